/** Lays out a report's panels, and draws each kind of block. */

import { html } from "../dom.js";
import { commandLine } from "../page.js";
import { grid } from "./charts/grid.js";
import { histogram } from "./charts/histogram.js";
import { intervals } from "./charts/intervals.js";
import { line } from "./charts/line.js";
import { squareMap } from "./charts/map.js";
import { tallies } from "./charts/tallies.js";
import { table } from "./parts.js";

/** @import { Content, Piece } from "../dom.js" */
/** @import { Block, Panel } from "./outline.js" */

/** @type {Record<string, (content: any) => Piece | Piece[]>} */
const BLOCKS = {
  sentence,
  command: commandLine,
  list,
  table,
  grid,
  histogram,
  tallies,
  fights,
  chart: block,
  page_only: block,
  intervals,
  line,
  map: squareMap,
};

/**
 * Narrow panels that follow one another stand side by side, where there is room.
 * @param {Panel[]} all
 */
export function panels(all) {
  /** @type {HTMLElement[]} */
  const rows = [];
  all.forEach(({ title, help, is_narrow, blocks }, index) => {
    const element = panel(title, help, blocks.map(block));
    if (!is_narrow) rows.push(element);
    else if (all[index - 1]?.is_narrow) rows.at(-1)?.append(element);
    else rows.push(html("div", "abreast", element));
  });
  return rows;
}

/**
 * @param {string} title
 * @param {string | null} help how to read it
 * @param {...Content} content
 */
export function panel(title, help, ...content) {
  const heading = html("header", {}, html("h2", {}, title), help && html("p", "soft", help));
  return html("section", "panel", heading, ...content);
}

/**
 * @param {Block} block
 * @returns {Piece | Piece[]}
 */
function block({ kind, of }) {
  return BLOCKS[kind](of);
}

/**
 * A flag in backticks is set as code.
 * @param {string} text
 */
function sentence(text) {
  const parts = text.split(/`(--[a-z-]+)`/);
  return html(
    "p",
    {},
    parts.map((part, index) => (index % 2 ? html("code", "flag", part) : part)),
  );
}

/** @param {{label: string, items: string[]}} list */
function list({ label, items }) {
  const words = items.map((item) => [" ", html("bdi", "list-item", item)]);
  return html("p", "list", `${label}:`, words);
}

/** @param {{label: string, result: string, command: string}[]} all */
function fights(all) {
  return all.map(({ label, result, command }) =>
    html("div", "example", html("p", {}, html("b", {}, label), " ", result), commandLine(command)),
  );
}
