/** Estimates with their intervals, a row each, along one axis. */

import { classes, html } from "../../dom.js";
import { chip, estimate, fold, verdictTone } from "../parts.js";
import { scale, terse } from "./scale.js";

/** @import { Piece } from "../../dom.js" */
/** @import { Contrast, Measure, Standing } from "../documents.js" */
/** @import { Scale } from "./scale.js" */

/**
 * @typedef {object} Row
 * @property {Piece | Piece[]} label
 * @property {number} value
 * @property {readonly number[]} [interval]
 * @property {string} [tone] the class that colours it
 * @property {number} [behind] a larger value, drawn as a paler bar
 * @property {Piece} [note]
 */

/**
 * @param {Row[]} rows
 * @param {object} options
 * @param {(value: number) => string} options.format
 * @param {readonly number[]} [options.limits] values that the axis must take in
 * @param {boolean} [options.bars] whether values are bars from 0, and not dots
 * @param {number} [options.most] how many rows show at first
 */
export function intervals(rows, { format, limits = [], bars = false, most = 24 }) {
  const ends = rows.flatMap(({ value, interval = [] }) => [value, ...interval]);
  const axis = scale([0, ...limits, ...ends], bars ? 4 : 6);
  const items = rows.map((row) =>
    html(
      "li",
      {},
      html("span", "subject", row.label),
      html("span", classes("plot", row.tone ?? "accent"), rules(axis), marks(row, axis, bars)),
      html("span", "estimate", estimate(row.value, row.interval, format)),
      html("span", "remark", row.note),
    ),
  );
  const ticks = axis.ticks.map((tick) =>
    html("span", { "--at": axis.share(tick) }, terse(format(tick))),
  );
  const foot = html("li", { class: "axis", "aria-hidden": true }, html("span", "plot", ticks));
  return html("div", "chart", html("ul", "intervals", items, foot), fold(items, most));
}

/**
 * How each of some variants fares.
 * @param {[label: string, standing: Standing][]} variants
 * @param {Measure} measure
 */
export function levels(variants, measure) {
  const rows = variants.map(([label, standing]) => ({ label, ...measure.read(standing) }));
  return intervals(rows, { format: measure.level, limits: measure.limits, bars: true });
}

/**
 * How each of some variants differs from a baseline.
 * @param {[label: Piece | Piece[], contrast: Contrast][]} variants
 * @param {Measure} measure
 * @param {Record<string, string>} [wording] for the verdicts
 */
export function differences(variants, measure, wording = {}) {
  const rows = variants.map(([label, { difference, difference_ci95, verdict }]) => {
    const tone = verdictTone(verdict);
    const note = chip(wording[verdict] ?? verdict, tone);
    return { label, value: difference, interval: difference_ci95, tone, note };
  });
  return intervals(rows, { format: measure.step });
}

/** @param {Scale} axis */
function rules({ ticks, share }) {
  return ticks.map((tick) =>
    html("span", { class: classes("rule", tick === 0 && "origin"), "--at": share(tick) }),
  );
}

/**
 * @param {Row} row
 * @param {Scale} axis
 * @param {boolean} isBar
 */
function marks({ value, interval, behind }, { share }, isBar) {
  /** @type {(kind: string, from: number, to: number) => HTMLElement} */
  const mark = (kind, from, to) =>
    html("span", { class: kind, "--at": share(from), "--size": share(to) - share(from) });
  return [
    behind !== undefined && mark("level pale", 0, behind),
    isBar && mark("level", 0, value),
    interval && mark(isBar ? "whisker over" : "whisker", interval[0], interval[1]),
    !isBar && mark("point", value, value),
  ];
}
