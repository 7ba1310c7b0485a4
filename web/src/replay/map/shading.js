/** An action's options on the map: each square shaded by its score, and the targets ringed. */

import { classes, html, svg } from "../../dom.js";
import { fixed, number, square } from "../../format.js";
import { CELL, cover } from "../../terrain.js";
import { arrow, region, ring } from "./deeds.js";
import { spot } from "./places.js";

/** @import { Fight } from "../fight.js" */
/** @import { Action, Decision } from "../log.js" */
/** @import { Drawing } from "./deeds.js" */
/** @import { Place, Places } from "./places.js" */

/** How many targets have their scores written beside them. */
const LABELLED_TARGETS = 6;
/** Squares of fewer pixels than this have no room for their scores. */
const ROOM_FOR_FIGURES = 25;

/**
 * The action whose options stand for this one: for a group, its chosen or else its best child.
 * @param {Action} action
 * @returns {Action}
 */
export function deputy(action) {
  const children = (action.actions ?? []).filter(({ available }) => available);
  const best = children.toSorted((one, other) => other.score - one.score)[0];
  return best ? deputy(children.find(({ chosen }) => chosen) ?? best) : action;
}

/**
 * @param {Fight} fight
 * @param {Decision} decision
 * @param {Action} action
 * @param {Places} places
 * @param {number} scale pixels to one unit of the picture
 * @returns {Drawing}
 */
export function shading(fight, decision, action, places, scale) {
  /** @param {string} name */
  const place = (name) => /** @type {Place} */ (places.get(fight.fighter(name)));
  const best = action.chosen ? decision : action.candidates[0];
  if (!best) return { under: [], over: [], labels: [], focus: [] };

  const { span } = fight.fighter(decision.actor).entry;
  const [actor, goal] = [place(decision.actor), spot(best.from, span)];
  const frame = { x: best.from[0] * CELL, y: best.from[1] * CELL, width: span * CELL };
  const under = [
    heat(action, span, scale * CELL >= ROOM_FOR_FIGURES),
    svg("rect", { class: "best-square", ...frame, height: frame.width, rx: 4 }),
  ];
  const hasArea = action.area.length > 0 && best.using === action.candidates[0].using;
  if (hasArea) under.push(region(action.area, "area planned"));

  const targets = action.targets.map(({ target, score }) => ({ name: target ?? "", score }));
  const over = targets.map(({ name }) =>
    ring(place(name), classes("target", name === best.target && "best")),
  );
  const aim = best.target && best.target !== decision.actor ? [place(best.target)] : [];
  over.push(...aim.map((target) => arrow(goal, target, "planned")));
  const labels = targets.slice(0, LABELLED_TARGETS).map(({ name, score }) => {
    const optional = name !== best.target;
    const kind = classes("accent", optional && "quiet");
    return { spot: place(name), text: number(score), kind, above: true, optional };
  });
  return { under, over, labels, focus: [actor, goal, ...aim] };
}

/**
 * What the shading means.
 * @param {Action} action
 */
export function shadingKey(action) {
  if (action.squares.length === 0) return [];
  const [least, most] = range(action);
  const ramp = [number(least), html("span", "ramp"), number(most)];
  return [
    html("span", "key-title", html("b", {}, action.action), " score by square"),
    most > 0 &&
      html(
        "span",
        "key-entry number",
        least < most ? ramp : [html("span", "ramp flat"), number(most)],
      ),
    action.squares.some(([, , score]) => score <= 0) &&
      html("span", "key-entry", html("span", "ramp barren"), "0 or less"),
    action.targets.length > 0 && html("span", "key-entry", html("span", "key-ring"), "target"),
  ];
}

/**
 * The least and the most of the scores that could be picked. The squares come best first.
 * @param {Action} action
 */
function range({ squares }) {
  return [squares.findLast(([, , score]) => score > 0)?.[2] ?? 0, squares[0]?.[2] ?? 0];
}

/**
 * A big creature's score is shown where its middle would be.
 * @param {Action} action
 * @param {number} span
 * @param {boolean} withFigures
 */
function heat(action, span, withFigures) {
  const [least, most] = range(action);
  const decimals = most < 1 ? 2 : Number(most < 100 && most - least < 8);
  const cells = action.squares.map(([column, row, score]) => {
    const { x, y } = spot([column, row], span);
    const share = most > least ? (score - least) / (most - least) : 0.6;
    const [half, side] = [CELL / 2 - 1, CELL - 2];
    const place = { x: x - half, y: y - half, width: side, height: side, rx: 3 };
    const look = score > 0 ? { "fill-opacity": 0.14 + 0.56 * share } : { class: "barren" };
    const title = svg("title", {}, `${square([column, row])} scores ${number(score)}`);
    const figure = withFigures && svg("text", { x, y }, fixed(score, decimals));
    return [svg("rect", { ...place, ...look }, title), figure];
  });
  // A veil over the terrain keeps the shades true and the figures legible.
  const offset = (span - 1) / 2;
  const veil = cover(action.squares.map(([x, y]) => [x + offset, y + offset]));
  return svg("g", "heat", svg("path", { d: veil }), cells);
}
