/** The pieces that reports are laid out with. */

import { classes, html } from "../dom.js";

/** @import { Content, Piece } from "../dom.js" */

/**
 * @param {string} title
 * @param {Piece | Piece[]} note how to read it
 * @param {...Content} content
 */
export function panel(title, note, ...content) {
  const heading = html("header", {}, html("h2", {}, title), note && html("p", "soft", note));
  return html("section", "panel", heading, ...content);
}

/**
 * Panels side by side, where there is room.
 * @param {...Piece} panels
 */
export function abreast(...panels) {
  return html("div", "abreast", panels);
}

/**
 * A table whose first column names its rows.
 * @param {Piece[]} titles
 * @param {(Piece | Piece[])[][]} rows
 */
export function table(titles, rows) {
  const body = rows.map(([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      cells.map((cell) => html("td", {}, cell)),
    ),
  );
  const head = html(
    "thead",
    {},
    html(
      "tr",
      {},
      titles.map((title) => html("th", {}, typeof title === "string" ? breakable(title) : title)),
    ),
  );
  return html("div", "scroller", html("table", "figures", head, html("tbody", {}, body)));
}

/**
 * A figure, and after it the interval around it.
 * @param {number} value
 * @param {readonly number[] | undefined} interval
 * @param {(value: number) => string} format
 */
export function estimate(value, interval, format) {
  const range =
    interval && html("span", "range number", interval.map((end) => format(end)).join(" to "));
  return [html("b", "number", format(value)), " ", range];
}

/**
 * Hides all but the first rows of a long list until they are asked for.
 * @param {Iterable<Element>} rows
 * @param {number} most
 */
export function fold(rows, most) {
  const all = [...rows];
  if (all.length <= most + 2) return null;
  const more = `Show all ${all.length}`;
  /** @param {boolean} isOpen */
  const show = (isOpen) => {
    for (const row of all.slice(most)) row.toggleAttribute("hidden", !isOpen);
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

/** @param {string} verdict */
export function verdictTone(verdict) {
  return { better: "good", worse: "bad" }[verdict] ?? "soft";
}

/**
 * @param {string} text
 * @param {string} tone
 */
export function chip(text, tone) {
  return html("span", classes("chip", tone), text);
}

/**
 * A dotted path that may wrap after each dot.
 * @param {string} path
 */
export function breakable(path) {
  return html(
    "span",
    {},
    path.split(/(?<=\.)/).map((part) => [part, html("wbr")]),
  );
}
