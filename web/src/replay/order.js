/** The order of initiative, and how many of each side are standing. */

import { assign, classes, fill, html, reveal } from "../dom.js";
import { number, words } from "../format.js";
import { named, sideClass } from "../sides.js";
import { mainConditions, stateAt } from "./fight.js";

/** @import { Fighter, State } from "./fight.js" */
/** @import { Playhead } from "./playhead.js" */

/** @param {Playhead} playhead */
export function initiativeOrder(playhead) {
  const seats = playhead.fight.order.map((fighter) => {
    const onclick = () => playhead.select(fighter);
    const button = html("button", { "data-name": fighter.name, onclick });
    return { fighter, button, shown: /** @type {State | null} */ (null) };
  });
  const items = seats.map(({ button }) => html("li", {}, button));
  const list = html("ol", { class: "order", "aria-label": "Initiative order" }, items);

  /** @type {Fighter | null} */
  let actor = null;
  playhead.watch(() => {
    for (const seat of seats) {
      const { fighter, button } = seat;
      const state = stateAt(fighter, playhead.index);
      if (state !== seat.shown) draw(button, fighter, (seat.shown = state));
      if ((fighter === playhead.step.actor) === (fighter === actor)) continue;
      assign(button, { "aria-current": fighter === actor ? null : "true" });
      if (fighter !== actor) requestAnimationFrame(() => reveal(list, button));
    }
    actor = playhead.step.actor;
  });
  return list;
}

/** @param {Playhead} playhead */
export function tally(playhead) {
  const { fighters, start } = playhead.fight;
  const entries = start.sides.map((name, side) => {
    const own = fighters.filter((fighter) => fighter.side === side);
    const count = html("b", "number");
    playhead.watch(() => {
      const standing = own.filter((fighter) => stateAt(fighter, playhead.index).standing);
      fill(count, `${standing.length}/${own.length}`);
    });
    return html("span", { title: "How many are standing" }, named(side, name), " ", count);
  });
  return html("div", "tally", entries);
}

/**
 * A bar for hit points.
 * @param {State} state
 */
export function healthBar(state) {
  return html("span", { class: `health ${healthTone(state)}`, "--size": health(state) });
}

/** @param {State} state */
export function health({ hp, max_hp }) {
  return Math.max(0, Math.min(1, hp / Math.max(max_hp, 1)));
}

/** @param {State} state */
export function healthTone(state) {
  return ["bad", "warning"][Math.max(0, Math.ceil(health(state) * 4) - 1)] ?? "good";
}

/**
 * The one thing to say of how a combatant is, if there is anything.
 * @param {State} state
 */
export function plight(state) {
  if (state.presence !== "here") return state.presence === "left" ? "escaped" : "yet to arrive";
  return words(mainConditions(state)[0]);
}

/**
 * @param {HTMLElement} button
 * @param {Fighter} fighter
 * @param {State} state
 */
function draw(button, { side, name, initiative }, state) {
  const title = initiative === null ? name : `${name}, initiative ${initiative}`;
  assign(button, { class: classes("seat", sideClass(side), !state.standing && "down"), title });
  const hp = html("span", "number", `${number(state.hp)}/${state.max_hp}`);
  const note = html("span", "note", hp, html("span", {}, plight(state)));
  fill(button, named(side, name), healthBar(state), note);
}
