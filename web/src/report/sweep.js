/** A sweep: the win rate as a curve along one value, or as a heat map over two. */

import { html } from "../dom.js";
import { number, percent } from "../format.js";
import { grid } from "./charts/grid.js";
import { levels } from "./charts/intervals.js";
import { line } from "./charts/line.js";
import { terse } from "./charts/scale.js";
import { standings } from "./compare.js";
import { MEASURES } from "./documents.js";
import { fold, panel, table } from "./parts.js";

/** @import { Heading, Standing } from "./documents.js" */

/** @typedef {number | string} Setting */
/** @typedef {{given: Setting | null, between: Setting[], value: number | null, value_ci95: (number | null)[], nearest: Setting}} Crossing */

/**
 * @typedef {object} Sweep
 * @property {string} side
 * @property {{path: string, values: Setting[]}[]} vary
 * @property {(Standing & {values: Setting[]})[]} points the first value is the outer loop
 * @property {number | null} target
 * @property {Crossing[]} crossings
 */

/** @param {Heading & Sweep} report */
export function sweep(report) {
  const { side, vary, points, target, crossings } = report;
  /** @type {[string, Standing][]} */
  const labeled = points.map((point) => [point.values.join(", "), point]);
  const isCurve = points.length > 1 && vary[0].values.every((value) => typeof value === "number");
  const chart =
    vary.length > 1 ? heatMap(report) : isCurve ? curve(report) : levels(labeled, MEASURES.wins);
  const paths = vary.map(({ path }) => path);
  const sheet = standings(paths.join(", "), labeled);
  return [
    panel(
      `Win rate of ${side}`,
      `By ${paths.join(" and ")}, on the same fights, with 95% intervals.`,
      chart,
    ),
    target !== null &&
      crossings.length > 0 &&
      panel(
        `Where it crosses ${terse(percent(target))}`,
        `Along ${paths[0]}.`,
        crossingTable(report),
      ),
    panel("Each setting", null, sheet, fold(sheet.querySelectorAll("tbody tr"), 12)),
  ];
}

/** @param {Sweep} report */
function curve({ vary: [{ path }], points, target, crossings }) {
  const plotted = points.map(({ values: [value], win_rate, ci95 }) => {
    const title = `${value}: ${percent(win_rate)} (${ci95.map(percent).join(" to ")})`;
    return { x: Number(value), y: win_rate, interval: ci95, title };
  });
  // Many crossings would bury the curve, and the table has them all.
  const marked = crossings.length <= 3 ? crossings : [];
  const places = marked.flatMap(({ value }) =>
    value === null ? [] : [{ value, label: number(value) }],
  );
  const goal =
    target === null ? [] : [{ value: target, label: `target ${terse(percent(target))}` }];
  return line({
    points: plotted.sort((one, other) => one.x - other.x),
    x: { title: path, format: (value) => String(value).replace(/^-/, "−"), guides: places },
    y: { title: "Win rate", format: percent, limits: [0, 1], guides: goal },
  });
}

/** @param {Sweep} report */
function heatMap({ vary, points, target }) {
  const [rows, columns] = vary.map(({ path, values }) => ({
    title: path,
    names: values.map(String),
  }));
  return grid(
    rows,
    columns,
    (row, column) => points[row * columns.names.length + column],
    target ?? 0.5,
  );
}

/** @param {Sweep} report */
function crossingTable({ vary, crossings }) {
  const rows = crossings.map(({ given, between, value, value_ci95, nearest }) => [
    given === null ? "" : String(given),
    between.join(" and "),
    value === null ? "–" : html("b", {}, number(value)),
    value === null
      ? "–"
      : value_ci95.map((end) => (end === null ? "past the range" : number(end))).join(" to "),
    String(nearest),
  ]);
  const titles = [vary[1]?.path, "Between", "At about", "95% interval", "Nearest value"];
  const skipped = vary.length > 1 ? 0 : 1;
  return table(
    titles.slice(skipped),
    rows.map((row) => row.slice(skipped)),
  );
}
