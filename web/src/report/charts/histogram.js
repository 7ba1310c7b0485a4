/** How many fights ended in each round. */

import { classes, html } from "../../dom.js";
import { share } from "./axis.js";

/** @import { Axis } from "../outline.js" */

/** @typedef {{label: string, value: number, text: string, title: string, is_median: boolean}} Bar */

/** @param {{axis: Axis, bars: Bar[]}} histogram */
export function histogram({ axis, bars }) {
  const columns = bars.map(({ label, value, text, title, is_median }) => {
    const kind = classes(value > 0 && "some", is_median && "median");
    const attributes = { class: kind, title, "--size": share(axis, value) };
    return html("li", attributes, html("span", "rounds", label), " ", html("span", "share", text));
  });
  const ticks = axis.ticks.map(({ value, text }) =>
    html("span", { class: "height", "--at": share(axis, value) }, text),
  );
  return html(
    "div",
    classes("histogram", bars.length > 7 && "crowded"),
    ticks,
    html("ol", {}, columns),
  );
}
