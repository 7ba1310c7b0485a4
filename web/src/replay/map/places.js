/** Where on the picture each combatant is drawn. */

import { CELL } from "../../terrain.js";
import { stateAt } from "../fight.js";

/** @import { Fight, Fighter } from "../fight.js" */
/** @import { State } from "../log.js" */
/** @import { Box } from "./camera.js" */

/** @typedef {{x: number, y: number, radius: number}} Spot */
/** @typedef {Spot & {side: number, obeyed: number | null, state: State}} Place */
/** @typedef {Map<Fighter, Place>} Places */

/** How much of its square a creature of less than medium size is drawn to fill. */
const SMALL = new Map(Object.entries({ small: 0.86, tiny: 0.66, diminutive: 0.56, fine: 0.5 }));

/**
 * The middle and half the width of a space.
 * @param {readonly number[]} at its top left square
 * @param {number} span
 * @returns {Spot}
 */
export function spot([x, y], span) {
  return { x: (x + span / 2) * CELL, y: (y + span / 2) * CELL, radius: (span * CELL) / 2 };
}

/**
 * @param {Spot[]} spots
 * @returns {Box}
 */
export function boxAround(spots) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y, radius } of spots) {
    [box.left, box.right] = [Math.min(box.left, x - radius), Math.max(box.right, x + radius)];
    [box.top, box.bottom] = [Math.min(box.top, y - radius), Math.max(box.bottom, y + radius)];
  }
  return box;
}

/**
 * The places of all who have come onto the map. Those who are in one square share it, and the swallowed
 * are within their hosts.
 * @param {Fight} fight
 * @param {number} step
 * @returns {Places}
 */
export function placesAt(fight, step) {
  /** @type {Places} */
  const places = new Map();
  for (const fighter of fight.joinedBy(step)) {
    const state = stateAt(fighter, step);
    const { x, y, radius } = spot(state.at, state.span);
    places.set(fighter, {
      x,
      y,
      radius: radius * (SMALL.get(state.size) ?? 1),
      side: fighter.side,
      obeyed: fight.sideObeyed(fighter, step),
      state,
    });
  }
  const present = [...places.values()].filter(({ state }) => state.presence === "here");
  const byHost = Map.groupBy(present, ({ state }) => state.inside);
  const outside = byHost.get(null) ?? [];
  for (const crowd of Map.groupBy(outside, ({ x, y }) => `${x},${y}`).values()) {
    if (crowd.length > 1) spread(crowd);
  }
  for (const host of outside) nest(host, byHost);
  return places;
}

/**
 * Sets those whom one has swallowed around its middle, small enough to fit within it.
 * @param {Place} host
 * @param {Map<string | null, Place[]>} byHost
 */
function nest(host, byHost) {
  byHost.get(host.state.name)?.forEach((place, index, { length }) => {
    const slots = Math.max(length, 4);
    const angle = 2 * Math.PI * (index / slots - 1 / 8);
    place.x = host.x + 0.66 * host.radius * Math.cos(angle);
    place.y = host.y + 0.66 * host.radius * Math.sin(angle);
    const share = Math.min(0.28, 0.55 * Math.sin(Math.PI / slots));
    place.radius = Math.min(0.8 * place.radius, share * host.radius);
    nest(place, byHost);
  });
}

/**
 * Moves those who have one middle apart, and shrinks them until each one's middle shows.
 * @param {Place[]} crowd
 */
function spread(crowd) {
  const share = Math.min(0.64, 0.9 * Math.sin(Math.PI / crowd.length));
  const isOverOne = crowd.length === 2 && crowd[0].state.standing !== crowd[1].state.standing;
  crowd.forEach((place, index) => {
    const angle = 2 * Math.PI * (index / crowd.length + 5 / 8);
    const half = (place.state.span * CELL) / 2;
    // One who stands over a body keeps most of its square.
    const [offset, size] = isOverOne && place.state.standing ? [0.25, 0.82] : [0.52, share];
    place.x += offset * half * Math.cos(angle);
    place.y += offset * half * Math.sin(angle);
    place.radius = Math.min(place.radius, size * half);
  });
}

/**
 * Whether one place is partly hidden if another is drawn over it.
 * @param {Spot} one
 * @param {Spot} other
 */
export function overlaps(one, other) {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) < one.radius + other.radius;
}
