/** Win rates in a table whose cells are shaded by how far they are from a pivot. */

import { html } from "../../dom.js";
import { fixed, percent } from "../../format.js";
import { breakable } from "../parts.js";
import { terse } from "./scale.js";

/** @typedef {{win_rate: number, ci95: readonly number[], draw_rate: number}} Cell */

/** Past this many columns the cells have no room for their intervals. */
const WIDE = 7;
/** A share of draws that a reader of the win rate needs to know of. */
const MANY_DRAWS = 0.1;

/**
 * @param {{title: string, names: string[]}} rows
 * @param {{title: string, names: string[]}} columns
 * @param {(row: number, column: number) => Cell | undefined} cell
 * @param {number} pivot
 */
export function grid(rows, columns, cell, pivot) {
  /** @param {Cell | undefined} one */
  const shaded = (one) => {
    if (!one) return html("td", "blank", "–");
    const { win_rate, ci95, draw_rate } = one;
    const lead = (win_rate - pivot) / Math.max(pivot, 1 - pivot);
    const range = ci95.map((end) => percent(end)).join(" to ");
    const attributes = {
      class: lead < 0 ? "under" : "above",
      "--size": Math.abs(lead),
      title: range,
    };
    const brief = columns.names.length <= WIDE && html("small", {}, range.replaceAll("%", ""));
    const drawn =
      draw_rate >= MANY_DRAWS && html("small", "drawn", `${fixed(100 * draw_rate, 0)}% drawn`);
    return html("td", attributes, html("b", {}, percent(win_rate)), brief, drawn);
  };
  const head = [
    html(
      "tr",
      {},
      html("td"),
      html("th", { class: "title", colspan: columns.names.length }, columns.title),
    ),
    html(
      "tr",
      {},
      html("th", "title corner", breakable(rows.title)),
      columns.names.map((name) =>
        html("th", {}, html("span", name.length > 5 ? "long" : "", name)),
      ),
    ),
  ];
  const body = rows.names.map((name, row) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      columns.names.map((_, column) => shaded(cell(row, column))),
    ),
  );
  const key = html(
    "div",
    "key",
    html(
      "span",
      "key-entry",
      "0%",
      html("span", "ramp under"),
      terse(percent(pivot)),
      html("span", "ramp above"),
      "100%",
    ),
  );
  return [
    html(
      "div",
      "scroller",
      html("table", "heat-map", html("thead", {}, head), html("tbody", {}, body)),
    ),
    key,
  ];
}
