/** How often each one did each of some things, as the shares of one bar. */

import { html } from "../../dom.js";
import { fold, label } from "../parts.js";

/** @import { Label } from "../outline.js" */

/** @typedef {{label: Label, parts: {name: string, count: number, text: string}[]}} Tally */

const TINTS = 8;

/** @param {Tally[]} rows */
export function tallies(rows) {
  const names = ranking(rows);
  /** @param {string} name */
  const tint = (name) => `tint-${names.indexOf(name) < TINTS ? names.indexOf(name) : "base"}`;
  const items = rows.map((row) => {
    const segments = row.parts
      .toSorted((one, other) => names.indexOf(one.name) - names.indexOf(other.name))
      .map(({ name, count, text }) =>
        html("span", { class: tint(name), "--size": count, title: text }),
      );
    const legend = row.parts.map(({ name, text }) =>
      html("span", {}, html("span", `dot ${tint(name)}`), text),
    );
    const bar = html("span", {}, html("span", "shares", segments), html("span", "parts", legend));
    return html("li", {}, html("span", "subject", label(row.label)), bar);
  });
  return html("div", "chart", html("ul", "mix", items), fold(items));
}

/**
 * Everything that anyone did, the commonest first. Each keeps its colour and its place in every bar.
 * @param {Tally[]} rows
 */
function ranking(rows) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const { name, count } of rows.flatMap((row) => row.parts)) {
    totals.set(name, (totals.get(name) ?? 0) + count);
  }
  return [...totals].sort((one, other) => other[1] - one[1]).map(([name]) => name);
}
