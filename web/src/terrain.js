/** A map's ground, as a picture. */

import { html, svg } from "./dom.js";

/** The side of a square, in the units of a map's picture. */
export const CELL = 40;

/** Each kind of ground but floor: its name, and the strokes that mark a square of it. */
const KINDS = new Map([
  ["#", { name: "wall", strokes: "" }],
  ["~", { name: "difficult", strokes: "m7 16l4-6 4 6m9 14l4-6 4 6m-23 2h4m14-20h4" }],
  ["_", { name: "pit", strokes: "m0 20l20-20m-20 40l40-40m-20 40l20-20" }],
  [">", { name: "exit", strokes: "m14 12l9 8-9 8m8-16l9 8-9 8" }],
]);

/** @param {string[]} rows */
export function terrain(rows) {
  const [width, height] = [rows[0].length * CELL, rows.length * CELL];
  const lines = [
    ...rows.map((_, y) => `M0 ${y * CELL}h${width}`),
    ...[...rows[0]].map((_, x) => `M${x * CELL} 0v${height}`),
  ];
  const patches = [...KINDS].map(([symbol, { name, strokes }]) => {
    const squares = rows.flatMap((row, y) =>
      [...row].flatMap((own, x) => (own === symbol ? [[x, y]] : [])),
    );
    const marks = strokes ? squares.map(([x, y]) => `M${x * CELL} ${y * CELL}${strokes}`) : [];
    return svg(
      "g",
      `ground-${name}`,
      svg("path", { class: "patch", d: cover(squares) }),
      svg("path", { class: "strokes", d: marks.join("") }),
    );
  });
  const grid = svg("path", { class: "grid", d: lines.join("") });
  const [floor, edge] = ["floor", "edge"].map((name) =>
    svg("rect", { class: name, width, height }),
  );
  return svg("g", "terrain", floor, grid, patches, edge);
}

/**
 * A key to the kinds of ground that a map has.
 * @param {string[]} rows
 */
export function terrainKey(rows) {
  const present = [...KINDS].filter(([symbol]) => rows.some((row) => row.includes(symbol)));
  return present.map(([symbol, { name }]) => {
    const swatch = svg(
      "svg",
      { class: "swatch", viewBox: `0 0 ${CELL} ${CELL}` },
      terrain([symbol]),
    );
    return html("span", "key-entry", swatch, name === "difficult" ? "difficult ground" : name);
  });
}

/**
 * A path that fills some squares.
 * @param {number[][]} squares
 */
export function cover(squares) {
  return squares.map(([x, y]) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z`).join("");
}

/**
 * A path along the border of some squares.
 * @param {number[][]} squares
 */
export function border(squares) {
  const inside = new Set(squares.map(String));
  const edges = squares.flatMap(([x, y]) => [
    inside.has(`${x},${y - 1}`) ? "" : `M${x * CELL} ${y * CELL}h${CELL}`,
    inside.has(`${x},${y + 1}`) ? "" : `M${x * CELL} ${(y + 1) * CELL}h${CELL}`,
    inside.has(`${x - 1},${y}`) ? "" : `M${x * CELL} ${y * CELL}v${CELL}`,
    inside.has(`${x + 1},${y}`) ? "" : `M${(x + 1) * CELL} ${y * CELL}v${CELL}`,
  ]);
  return edges.join("");
}
