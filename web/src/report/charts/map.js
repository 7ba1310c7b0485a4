/** Where on the map combatants go down and die. */

import { assign, fill, html, svg } from "../../dom.js";
import { named, sideClass, sideShape } from "../../sides.js";
import { CELL, terrain, terrainKey } from "../../terrain.js";

/** @typedef {{at: number[], side: number, area: number, title: string}} Mark */

/**
 * @typedef {object} SquareMap
 * @property {string[]} rows
 * @property {string[]} sides
 * @property {{at: number[], span: number, side: number}[]} starts
 * @property {{name: string, key: string, marks: Mark[]}[]} layers
 */

/** No edge of the map has more numbers along it than this. */
const MOST_NUMBERS = 16;

/** @param {SquareMap} map */
export function squareMap({ rows, sides, starts, layers }) {
  const outlines = starts.map(({ at: [x, y], span, side }) => {
    const transform = `translate(${(x + span / 2) * CELL} ${(y + span / 2) * CELL})`;
    const shape = sideShape(side, (span * CELL) / 2 - 2);
    return svg("g", { class: `start ${sideClass(side)}`, transform }, shape);
  });
  const [marks, scale] = [svg("g"), html("span", "key-entry")];
  const buttons = layers.map((layer) => {
    const onclick = () => {
      for (const other of buttons) assign(other, { "aria-pressed": other === button });
      fill(marks, layer.marks.map(mark));
      fill(scale, layer.key);
    };
    /** @type {HTMLButtonElement} */
    const button = html("button", { onclick }, layer.name);
    return button;
  });
  buttons[
    Math.max(
      0,
      layers.findIndex((layer) => layer.marks.length > 0),
    )
  ].click();

  const [width, height] = [rows[0].length, rows.length];
  // A larger map is drawn smaller, so its numbers are made larger to stay legible.
  const size = Math.max(8, (CELL * Math.max(width, height)) / 36);
  const [left, top] = [2.4 * size, 1.6 * size];
  const attributes = {
    class: "losses",
    viewBox: `${-left} ${-top} ${width * CELL + left + size / 2} ${height * CELL + top + 1}`,
    role: "img",
    "aria-label": "The map",
    "--columns": width,
  };
  const key = [...sides.map((name, side) => named(side, name)), scale, ...terrainKey(rows)];
  return [
    html("div", "switch", buttons),
    svg("svg", attributes, terrain(rows), coordinates(width, height, size), outlines, marks),
    html("div", "key", key),
  ];
}

/** @param {Mark} mark */
function mark({ at: [x, y], side, area, title }) {
  const transform = `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;
  return svg(
    "g",
    { class: `fallen ${sideClass(side)}`, transform },
    svg("title", {}, title),
    sideShape(side, Math.max(3, 0.58 * CELL * Math.sqrt(area))),
  );
}

/**
 * The numbers of the columns above the map, and of the rows to its left.
 * @param {number} width
 * @param {number} height
 * @param {number} size that of the type
 */
function coordinates(width, height, size) {
  const steps = [1, 2, 5, 10, 20, 50];
  const step = steps.find((one) => one * MOST_NUMBERS >= Math.max(width, height)) ?? 100;
  /** @param {number} count */
  const numbers = (count) =>
    Array.from({ length: Math.ceil(count / step) }, (_, index) => index * step);
  return svg(
    "g",
    { class: "square-numbers", "font-size": size },
    numbers(width).map((x) =>
      svg("text", { class: "column", x: (x + 0.5) * CELL, y: -0.8 * size }, x),
    ),
    numbers(height).map((y) =>
      svg("text", { class: "row", x: -0.5 * size, y: (y + 0.5) * CELL }, y),
    ),
  );
}
