/** Win rates in a table whose cells are shaded by how far they are from a pivot. */

import { html } from "../../dom.js";
import { breakable } from "../parts.js";

/** @typedef {{text: string, range: string, draws: string | null, shade: number} | null} Cell */

/**
 * @typedef {object} Grid
 * @property {string} row_title
 * @property {string} column_title
 * @property {string[]} columns
 * @property {[name: string, cells: Cell[]][]} rows
 * @property {[least: string, pivot: string, most: string]} key
 */

/** Past this many columns the cells have no room for their intervals. */
const WIDE = 7;

/** @param {Grid} grid */
export function grid({ row_title, column_title, columns, rows, key: [least, pivot, most] }) {
  /** @param {Cell} cell */
  const shaded = (cell) => {
    if (!cell) return html("td", "blank", "-");
    const { text, range, draws, shade } = cell;
    return html(
      "td",
      { class: shade < 0 ? "under" : "above", "--size": Math.abs(shade), title: range },
      html("b", {}, text),
      columns.length <= WIDE && html("small", {}, range),
      draws && html("small", "drawn", draws),
    );
  };
  const title = html("th", { class: "title", colspan: columns.length }, column_title);
  const names = columns.map((name) =>
    html("th", {}, html("span", name.length > 5 ? "long" : "", name)),
  );
  const head = [
    column_title && html("tr", {}, html("td"), title),
    html("tr", {}, html("th", "title corner", breakable(row_title)), names),
  ];
  const body = rows.map(([name, cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), cells.map(shaded)),
  );
  const sheet = html("table", "heat-map", html("thead", {}, head), html("tbody", {}, body));
  const ramps = [least, html("span", "ramp under"), pivot, html("span", "ramp above"), most];
  return [html("div", "scroller", sheet), html("div", "key", html("span", "key-entry", ramps))];
}
