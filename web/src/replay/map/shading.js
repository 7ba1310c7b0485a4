/** An action's options on the map: each square shaded by its score, and the targets ringed. */

import { classes, html, svg } from "../../dom.js";
import { CELL, cover } from "../../terrain.js";
import { arrow, region, ring } from "./deeds.js";
import { spot } from "./places.js";

/** @import { Fight } from "../fight.js" */
/** @import { Action, Shading } from "../log.js" */
/** @import { Drawing } from "./deeds.js" */
/** @import { Place, Places } from "./places.js" */

/** How many targets have their scores written beside them. */
const LABELLED_TARGETS = 6;
/** Squares of fewer pixels than this have no room for their scores. */
const ROOM_FOR_FIGURES = 25;

/**
 * The action whose options stand for this one: for a group, its chosen or else its first child.
 * @param {Action} action
 * @returns {Action}
 */
export function deputy(action) {
  const children = action.actions.filter(({ unavailable }) => !unavailable);
  const child = children.find(({ chosen }) => chosen) ?? children[0];
  return child ? deputy(child) : action;
}

/**
 * @param {Fight} fight
 * @param {string} name the actor's
 * @param {Shading} options
 * @param {Places} places
 * @param {number} scale pixels to one unit of the picture
 * @returns {Drawing}
 */
export function shading(fight, name, options, places, scale) {
  /** @param {string} name */
  const place = (name) => /** @type {Place} */ (places.get(fight.fighter(name)));
  const { from, target, targets, area } = options;
  const { span } = place(name).state;
  const goal = spot(from, span);
  const frame = { x: from[0] * CELL, y: from[1] * CELL, width: span * CELL };
  const under = [
    heat(options, span, scale * CELL >= ROOM_FOR_FIGURES),
    svg("rect", { class: "best-square", ...frame, height: frame.width, rx: 4 }),
  ];
  if (area.length > 0) under.push(region(area, "area planned"));

  const over = targets.map((one) =>
    ring(place(one.name), classes("target", one.name === target && "best")),
  );
  const aim = target && target !== name ? [place(target)] : [];
  over.push(...aim.map((one) => arrow(goal, one, "planned")));
  const labelled = targets.filter((one, index) => index < LABELLED_TARGETS || one.name === target);
  const labels = labelled.map((one) => {
    const optional = one.name !== target;
    const kind = classes("accent", optional && "quiet");
    return { spot: place(one.name), text: one.figure, kind, above: true, optional };
  });
  return { under, over, labels, focus: [place(name), goal, ...aim] };
}

/**
 * What the shading means.
 * @param {Shading} options
 */
export function shadingKey({ title, range, squares, targets }) {
  if (squares.length === 0) return [];
  const [least, most] = range ?? [];
  const ramp = least === most ? [html("span", "ramp flat")] : [least, html("span", "ramp")];
  return [
    html("span", "key-title", html("b", {}, title), " score by square"),
    range && html("span", "key-entry number", ramp, most),
    squares.some(([, , figure]) => Number(figure) <= 0) &&
      html("span", "key-entry", html("span", "ramp barren"), "0 or less"),
    targets.length > 0 && html("span", "key-entry", html("span", "key-ring"), "target"),
  ];
}

/**
 * A big creature's score is shown where its middle would be.
 * @param {Shading} options
 * @param {number} span
 * @param {boolean} withFigures
 */
function heat({ range, squares }, span, withFigures) {
  const [least, most] = range?.map(Number) ?? [0, 0];
  const cells = squares.map(([column, row, figure, short]) => {
    const score = Number(figure);
    const { x, y } = spot([column, row], span);
    const share = most > least ? (score - least) / (most - least) : 0.6;
    const [half, side] = [CELL / 2 - 1, CELL - 2];
    const place = { x: x - half, y: y - half, width: side, height: side, rx: 3 };
    const look = score > 0 ? { "fill-opacity": 0.14 + 0.56 * share } : { class: "barren" };
    const title = svg("title", {}, `[${column}, ${row}] scores ${figure}`);
    return [svg("rect", { ...place, ...look }, title), withFigures && svg("text", { x, y }, short)];
  });
  // A veil over the terrain keeps the shades true and the figures legible.
  const offset = (span - 1) / 2;
  const veil = cover(squares.map(([x, y]) => [x + offset, y + offset]));
  return svg("g", "heat", svg("path", { d: veil }), cells);
}
