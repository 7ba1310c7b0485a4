/** Estimates with their intervals, a row each, along one axis. */

import { classes, html } from "../../dom.js";
import { sideClass } from "../../sides.js";
import { fold, label } from "../parts.js";
import { share } from "./axis.js";

/** @import { Axis, Label } from "../outline.js" */

/**
 * @typedef {object} Row
 * @property {Label} label
 * @property {number} value
 * @property {[low: number, high: number]} ends
 * @property {string} text
 * @property {string} range
 * @property {number | null} behind a larger value, drawn as a paler bar
 * @property {"better" | "worse" | "unclear" | null} verdict
 */

const VERDICT_COLOURS = { better: "good", worse: "bad", unclear: "soft" };

/** @param {{axis: Axis, has_bars: boolean, rows: Row[]}} chart */
export function intervals({ axis, has_bars, rows }) {
  const items = rows.map((row) =>
    html(
      "li",
      {},
      html("span", "subject", label(row.label)),
      html("span", classes("plot", colour(row)), rules(axis), marks(row, axis, has_bars)),
      html(
        "span",
        "estimate",
        html("b", "number", row.text),
        " ",
        html("span", "range number", row.range),
      ),
      html(
        "span",
        "remark",
        row.verdict && html("span", classes("chip", colour(row)), row.verdict),
      ),
    ),
  );
  const ticks = axis.ticks.map(({ value, text }) =>
    html("span", { "--at": share(axis, value) }, text),
  );
  const foot = html("li", { class: "axis", "aria-hidden": true }, html("span", "plot", ticks));
  return html("div", "chart", html("ul", "intervals", items, foot), fold(items));
}

/** @param {Row} row */
function colour({ verdict, label: { side } }) {
  if (verdict) return VERDICT_COLOURS[verdict];
  return side === null ? "accent" : sideClass(side);
}

/** @param {Axis} axis */
function rules(axis) {
  return axis.ticks.map(({ value }) =>
    html("span", { class: classes("rule", value === 0 && "origin"), "--at": share(axis, value) }),
  );
}

/**
 * @param {Row} row
 * @param {Axis} axis
 * @param {boolean} isBar
 */
function marks({ value, ends: [low, high], behind }, axis, isBar) {
  /** @type {(kind: string, from: number, to: number) => HTMLElement} */
  const mark = (kind, from, to) =>
    html("span", {
      class: kind,
      "--at": share(axis, from),
      "--size": share(axis, to) - share(axis, from),
    });
  return [
    behind !== null && mark("level pale", 0, behind),
    isBar && mark("level", 0, value),
    mark(isBar ? "whisker over" : "whisker", low, high),
    !isBar && mark("point", value, value),
  ];
}
