/** What happens in a step, drawn on the map: paths, blows, areas, and what came of them. */

import { classes, svg } from "../../dom.js";
import { sideClass, sideShape } from "../../sides.js";
import { CELL, border, cover } from "../../terrain.js";
import { stateAt } from "../fight.js";
import { spot } from "./places.js";

/** @import { Fight, Step } from "../fight.js" */
/** @import { Event, Square, State } from "../log.js" */
/** @import { Label } from "./labels.js" */
/** @import { Place, Places, Spot } from "./places.js" */

/**
 * What to draw under the tokens and over them, and what the camera should keep in view.
 * @typedef {{under: SVGElement[], over: SVGElement[], labels: Label[], focus: Spot[]}} Drawing
 */

/** These have an actor and a target, but follow from a deed that has its own arrow. */
const UNAIMED = new Set(["contest", "swallow", "get_out", "obey", "break_control", "dispel"]);

/**
 * @param {Fight} fight
 * @param {Step} step
 * @param {Places} places
 */
export function deeds(fight, step, places) {
  /** @type {Drawing} */
  const drawing = { under: [], over: [], labels: [], focus: [] };
  const { under, over, labels, focus } = drawing;
  /** @param {string} name */
  const place = (name) => /** @type {Place} */ (places.get(fight.fighter(name)));

  for (const { events, index } of fight.steps.slice(step.turn, step.index + 1)) {
    const moves = events.filter(({ event }) => event === "move");
    under.push(...moves.map((move) => trail(fight, move, index, index < step.index)));
  }
  for (const event of step.events) {
    const { actor, target, targets, area } = event;
    if (area?.length > 0 && targets) {
      under.push(region(area, "area"));
      focus.push(...area.map((/** @type {Square} */ at) => spot(at, 1)));
    } else if (event.event === "summon") {
      const newcomers = event.roster.map((/** @type {State} */ { name }) => place(name));
      over.push(...newcomers.map((/** @type {Place} */ one) => ring(one, "newcomer magic")));
      focus.push(...newcomers);
    } else if (event.event === "vanish") {
      over.push(ring(place(actor), `vanished ${sideClass(place(actor).side)}`));
      focus.push(place(actor));
    } else if (actor && !UNAIMED.has(event.event)) {
      /** @type {Set<string>} */
      const aimedAt = new Set(targets ?? (target ? [target] : []));
      const kind = targets ? "magic" : blow(fight, event);
      for (const name of aimedAt) {
        over.push(
          name === actor ? ring(place(name), kind) : arrow(place(actor), place(name), kind),
        );
        focus.push(place(name));
      }
    }
  }

  const all = step.index === 0 ? [] : step.events.flatMap((event) => event.labels);
  for (const { name, text, tone } of all.filter(({ result }) => !result)) {
    labels.push({ spot: place(name), text, kind: tone, above: true });
  }
  const results = all.filter(({ result }) => result);
  for (const [name, own] of Map.groupBy(results, ({ name }) => name)) {
    const text = own
      .slice(0, 3)
      .map(({ text }) => text)
      .join(" · ");
    const kind = own.find(({ tone }) => tone !== "soft")?.tone ?? "soft";
    labels.push({ spot: place(name), text, kind, above: true });
  }
  return drawing;
}

/**
 * An arrow from one token to another, bowed so that it shows between neighbours too.
 * @param {Spot} from
 * @param {Spot} to
 * @param {string} kind its classes
 */
export function arrow(from, to, kind) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bow = Math.min(0.4, (0.55 * CELL) / length);
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const isClose = length < from.radius + to.radius + CELL;
  const [start, end] = [from, to].map((one) =>
    towards(one, bend, one.radius * (isClose ? 0.55 : 0.9)),
  );
  const d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  const lines = ["casing", "shaft"].map((name) => svg("path", { class: name, d }));
  return svg("g", `arrow ${kind}`, lines, head(bend, end));
}

/**
 * An outline around a token.
 * @param {Place} place
 * @param {string} kind its classes
 * @returns {SVGElement}
 */
export function ring({ x, y, radius, side, state }, kind) {
  const attributes = {
    class: `ring ${kind}`,
    transform: `translate(${x} ${y})`,
    "data-name": state.name,
  };
  return svg("g", attributes, sideShape(side, radius + 4));
}

/**
 * @param {Square[]} area
 * @param {string} kind its classes
 * @param {string} [title]
 */
export function region(area, kind, title) {
  const inside = svg("path", { class: "inside", d: cover(area) });
  const rim = svg("path", { class: "rim", d: border(area) });
  return svg("g", `region ${kind}`, title && svg("title", {}, title), inside, rim);
}

/**
 * @param {Fight} fight
 * @param {Event} event
 */
function blow(fight, { event, actor, opportunity, hit }) {
  const missed = event === "attack" && !hit;
  return classes(
    sideClass(fight.fighter(actor).side),
    opportunity && "opportunity",
    missed && "miss",
  );
}

/**
 * @param {Fight} fight
 * @param {Event} move
 * @param {number} step
 * @param {boolean} isPast
 */
function trail(fight, { actor, from, path, pace, height }, step, isPast) {
  const fighter = fight.fighter(actor);
  const { span } = stateAt(fighter, step);
  const spots = [from, ...path].map((at) => spot(at, span));
  const isOffFloor = height !== 0 || pace === "teleport";
  return svg(
    "g",
    classes("trail", sideClass(fighter.side), isOffFloor && "off-floor", isPast && "past"),
    svg("polyline", { points: spots.map(({ x, y }) => `${x},${y}`).join(" ") }),
    svg("circle", { cx: spots[0].x, cy: spots[0].y, r: 5 }),
  );
}

/**
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 * @param {number} distance
 */
function towards(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} tip
 */
function head(from, tip) {
  const angle = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
  const transform = `translate(${tip.x} ${tip.y}) rotate(${angle})`;
  return svg("g", { transform }, svg("path", { class: "head", d: "M4 0L-7-5.5-5 0-7 5.5z" }));
}
