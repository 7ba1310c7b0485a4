/** How many fights ended in each round. */

import { classes, html } from "../../dom.js";
import { counted, percent } from "../../format.js";
import { scale, terse } from "./scale.js";

/** Past this many rounds, several share a column. */
const COLUMNS = 32;

/** @param {{counts: number[], min: number, max: number, median: number}} rounds */
export function histogram({ counts, min, max, median }) {
  const [first, fights] = [Math.min(min, 1), sum(counts)];
  const width = Math.ceil((max - first + 1) / COLUMNS);
  const bins = Array.from({ length: Math.ceil((max - first + 1) / width) }, (_, index) => {
    const from = first + index * width;
    return { from, to: from + width - 1, count: sum(counts.slice(from, from + width)) };
  });
  const axis = scale([0, ...bins.map(({ count }) => count / fights)], 3);
  const every = Math.ceil(bins.length / 12);
  const columns = bins.map(({ from, to, count }, index) => {
    const when = width > 1 ? `rounds ${from} to ${to}` : `round ${from}`;
    const title = `${counted(count, "fight")} (${percent(count / fights)}) ended in ${when}`;
    const kind = classes(count > 0 && "some", from <= median && median <= to && "median");
    const attributes = {
      class: kind,
      title,
      "aria-label": title,
      "--size": axis.share(count / fights),
    };
    return html("li", attributes, html("span", {}, index % every === 0 && from));
  });
  const ticks = axis.ticks.map((tick) =>
    html("span", { class: "height", "--at": axis.share(tick) }, terse(percent(tick))),
  );
  return html("div", "histogram", ticks, html("ol", {}, columns));
}

/** @param {number[]} counts */
function sum(counts) {
  return counts.reduce((total, count) => total + count, 0);
}
