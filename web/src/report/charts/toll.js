/** Where on the map combatants go down and die. */

import { assign, fill, html, svg } from "../../dom.js";
import { counted, square } from "../../format.js";
import { named, sideClass, sideShape } from "../../sides.js";
import { CELL, terrain, terrainKey } from "../../terrain.js";

/** @import { Batch } from "../batch.js" */

/**
 * @param {Batch} batch
 * @param {string[]} sides
 */
export function tollMap(batch, sides) {
  const { map, squares, combatants } = batch;
  const [columns, rows] = [map[0].length, map.length];
  const starts = Object.values(combatants).map(({ at: [x, y], span, side }) => {
    const transform = `translate(${(x + span / 2) * CELL} ${(y + span / 2) * CELL})`;
    const own = sides.indexOf(side);
    return svg(
      "g",
      { class: `start ${sideClass(own)}`, transform },
      sideShape(own, (span * CELL) / 2 - 2),
    );
  });
  const [marks, scale] = [svg("g"), html("span", "key-entry")];
  const buttons = /** @type {const} */ (["deaths", "downs"]).map((kind) => {
    const onclick = () => {
      for (const other of buttons) assign(other, { "aria-pressed": other === button });
      const most = squares.reduce((top, one) => Math.max(top, one[kind]), 0);
      fill(marks, tolls(squares, kind, most, sides));
      fill(scale, most ? `largest mark: ${counted(most, kind.slice(0, -1))}` : `no ${kind}`);
    };
    /** @type {HTMLButtonElement} */
    const button = html("button", { onclick }, kind);
    return button;
  });
  buttons[squares.some(({ deaths }) => deaths > 0) ? 0 : 1].click();

  const viewBox = `-1 -1 ${columns * CELL + 2} ${rows * CELL + 2}`;
  const attributes = {
    class: "toll",
    viewBox,
    role: "img",
    "aria-label": "The map",
    "--columns": columns,
  };
  return [
    html("div", "switch", buttons),
    svg("svg", attributes, terrain(map), starts, marks),
    html(
      "div",
      "key",
      sides.map((name, side) => named(side, name)),
      scale,
      terrainKey(map),
    ),
  ];
}

/**
 * Each square's toll as a shape of that area, the smaller on top of the larger.
 * @param {Batch["squares"]} squares
 * @param {"deaths" | "downs"} kind
 * @param {number} most
 * @param {string[]} sides
 */
function tolls(squares, kind, most, sides) {
  const some = squares.filter((one) => one[kind] > 0).sort((one, other) => other[kind] - one[kind]);
  return some.map(({ at: [x, y], side, [kind]: count }) => {
    const own = sides.indexOf(side);
    const transform = `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;
    return svg(
      "g",
      { class: `fallen ${sideClass(own)}`, transform },
      svg("title", {}, `${square([x, y])}: ${counted(count, kind.slice(0, -1))} of ${side}`),
      sideShape(own, Math.max(3, 0.58 * CELL * Math.sqrt(count / most))),
    );
  });
}
