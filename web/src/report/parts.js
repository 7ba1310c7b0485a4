/** The pieces that several kinds of block are made with. */

import { classes, html } from "../dom.js";
import { named } from "../sides.js";

/** @import { Label, Table } from "./outline.js" */

/** How many rows a long list shows at first. */
const LISTED = 12;

/** @param {Table} table */
export function table({ columns, rows }) {
  /** @param {number} column */
  const kind = (column) => classes(!columns[column].is_numeric && "words");
  const titles = columns.map(({ title }, column) =>
    html("th", { class: kind(column), scope: "col" }, breakable(title)),
  );
  const body = rows.map((row) =>
    html(
      "tr",
      {},
      html("th", { class: "words", scope: "row" }, label(row.label)),
      row.cells.map(({ text, range }, index) =>
        html("td", kind(index + 1), text, range && [" ", html("span", "range", range)]),
      ),
    ),
  );
  const head = html("thead", {}, html("tr", {}, titles));
  const sheet = html("table", "figures", head, html("tbody", {}, body));
  return html("div", {}, html("div", "scroller", sheet), fold(body));
}

/** @param {Label} label */
export function label({ text, side }) {
  return side === null ? breakable(text) : named(side, text);
}

/**
 * Hides all but the first rows of a long list until they are asked for, or printed.
 * @param {Element[]} rows
 */
export function fold(rows) {
  if (rows.length <= LISTED + 2) return null;
  const more = `Show all ${rows.length}`;
  /** @param {boolean} isOpen */
  const show = (isOpen) => {
    for (const row of rows.slice(LISTED)) row.classList.toggle("folded", !isOpen);
    button.textContent = isOpen ? "Show fewer" : more;
  };
  /** @type {HTMLButtonElement} */
  const button = html("button", {
    class: "more",
    onclick: () => show(button.textContent === more),
  });
  show(false);
  return button;
}

/**
 * A dotted path that may wrap after each dot between words.
 * @param {string} path
 */
export function breakable(path) {
  const parts = path.split(/(?<=\.)(?=\D)/).map((part) => [part, html("wbr")]);
  return html("bdi", {}, parts);
}
