/** How one combatant looks on the map. */

import { assign, classes, fill, svg } from "../../dom.js";
import { sideClass, sideShape } from "../../sides.js";
import { CELL } from "../../terrain.js";
import { plightOf } from "../fight.js";
import { health } from "../order.js";

/** @import { Fighter } from "../fight.js" */
/** @import { State } from "../log.js" */
/** @import { Place, Spot } from "./places.js" */

/** The half width of a token that fills one square. */
const HALF = CELL / 2;

/**
 * @param {SVGGElement} element
 * @param {Fighter} fighter
 * @param {Place} place
 */
export function drawToken(element, { name, side, monogram }, { x, y, radius, obeyed, state }) {
  const summary = [state.health, ...state.plight, ...state.effects];
  assign(element, {
    class: classes("token", sideClass(side), !state.standing && "down", looks(state)),
    transform: `translate(${x} ${y})`,
  });
  // The body fills the creature's space, and the trimmings on it grow more slowly.
  const scale = (radius / HALF) ** (radius > HALF ? 0.35 : 1);
  const half = radius / scale;
  const letters = {
    y: -1,
    "font-size": Math.min(17, 42 / monogram.length) * Math.sqrt(half / HALF),
  };
  const upright = obeyed === null ? half - 2 : 0.68 * half;
  const parts = [
    underlay(side, half, state, state.standing ? obeyed : null),
    [
      svg("g", "halo", sideShape(side, half + 1)),
      svg("g", "body", sideShape(side, state.standing ? upright : 0.8 * half)),
      state.dead
        ? svg("path", { class: "cross", d: "M-6-6L6 6M6-6L-6 6" })
        : svg("text", { class: "monogram", ...letters }, monogram),
    ],
    state.standing && trimmings(half, state),
  ];
  fill(
    element,
    svg("title", {}, `${name} (${state.side}): ${summary.join(", ")}`),
    svg("g", { transform: `scale(${scale})` }, parts),
    state.height !== 0 && heightTag(state.height, -radius),
  );
}

/**
 * The classes for what is unusual about a body.
 * @param {State} state
 */
function looks({ height, invisible, inside }) {
  return classes(height < 0 && "burrowed", invisible && "invisible", inside && "swallowed");
}

/**
 * What lies behind a body: a flier's shadow, its images, and the shape of a side that controls it.
 * @param {number} side
 * @param {number} half
 * @param {Pick<State, "height" | "decoys">} state
 * @param {number | null} obeyed
 */
export function underlay(side, half, { height, decoys }, obeyed) {
  /** @type {(kind: string, x: number, y: number) => SVGElement} */
  const copy = (kind, x, y) =>
    svg("g", { class: kind, transform: `translate(${x} ${y})` }, sideShape(side, half - 2));
  const images = [-6, 6].slice(0, decoys ?? 0).map((x) => copy("decoy", x, 0));
  const collar =
    obeyed !== null && svg("g", `collar ${sideClass(obeyed)}`, sideShape(obeyed, half));
  return [height > 0 && copy("shadow", 4, 6), ...images, collar];
}

/**
 * @param {number} half
 * @param {State} state
 */
function trimmings(half, state) {
  const { left, sound, tone } = health(state);
  const bar = { x: 5 - half, y: half - 6, height: 4.5, rx: 2, width: 2 * half - 10 };
  return [
    svg("rect", { ...bar, class: "health-track" }),
    left > sound && svg("rect", { ...bar, class: "health-nonlethal", width: bar.width * left }),
    svg("rect", { ...bar, class: `health-left ${tone}`, width: bar.width * sound }),
    plightOf(state).conditions.length > 0 && badge("warning", half - 6, 6 - half, "!"),
    state.effects.length > 0 && badge("magic", 6 - half, 6 - half, "✦"),
    state.hidden && badge("unplaced", 2 - half, half - 12, "?"),
    !!state.decoys && badge("images", half - 2, half - 12, state.decoys),
  ];
}

/**
 * @param {string} kind
 * @param {number} x
 * @param {number} y
 * @param {string | number} symbol
 */
function badge(kind, x, y, symbol) {
  const attributes = { class: `badge ${kind}`, transform: `translate(${x} ${y})` };
  return svg("g", attributes, svg("circle", { r: 6 }), svg("text", {}, symbol));
}

/**
 * The room that a height tag takes above its token, which labels should leave free.
 * @param {Place} place
 * @returns {Spot[]}
 */
export function heightTagRoom({ x, y, radius, state }) {
  return state.height === 0 ? [] : [{ x, y: y - radius - 4, radius: 12 }];
}

/**
 * @param {number} feet
 * @param {number} y
 */
export function heightTag(feet, y) {
  const text = feet > 0 ? `↑${feet}` : "↓";
  const width = 6 * text.length + 6;
  const plate = svg("rect", { x: -width / 2, y: -10, width, height: 12, rx: 4 });
  const tag = svg("g", "height", plate, svg("text", { y: -4 }, text));
  return svg("g", { transform: `translate(0 ${y + 2})` }, tag);
}
