/** The order of initiative, and how many of each side are standing. */

import { assign, classes, fill, html, reveal } from "../dom.js";
import { named, sideClass } from "../sides.js";
import { searchable, stateAt } from "./fight.js";

/** @import { Fighter } from "./fight.js" */
/** @import { State } from "./log.js" */
/** @import { Playhead } from "./playhead.js" */

/** @param {Playhead} playhead */
export function initiativeOrder(playhead) {
  const seats = playhead.fight.order.map((fighter) => {
    const onclick = () => playhead.select(fighter);
    const button = html("button", { "data-name": fighter.name, onclick });
    return {
      fighter,
      button,
      item: html("li", {}, button),
      shown: /** @type {State | null} */ (null),
    };
  });
  const items = seats.map(({ item }) => item);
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
  return html("div", "order-bar", search(playhead, seats, list), list);
}

/**
 * A field that narrows the order to the names that hold its text. Enter opens the first one's card.
 * @param {Playhead} playhead
 * @param {{fighter: Fighter, item: HTMLElement}[]} seats
 * @param {HTMLElement} list
 */
function search(playhead, seats, list) {
  const narrow = () => {
    for (const { fighter, item } of seats) {
      item.hidden = !searchable(fighter.name).includes(searchable(field.value));
    }
    assign(list, { "data-empty": seats.every(({ item }) => item.hidden) });
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => {
    const first = seats.find(({ item }) => !item.hidden)?.fighter;
    if (key === "Enter" && first) playhead.select(playhead.fight.called(field.value) ?? first);
    else if (key === "Escape") {
      field.value = "";
      narrow();
    } else return;
    /** @type {HTMLElement | null} */ (field.closest(".viewer"))?.focus({ preventScroll: true });
  };
  const look = { type: "search", placeholder: "Find", "aria-label": "Find a combatant by name" };
  /** @type {HTMLInputElement} */
  const field = html("input", { ...look, oninput: narrow, onkeydown });
  return field;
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
 * A bar for hit points, hatched where nonlethal damage cancels them.
 * @param {State} state
 */
export function healthBar(state) {
  const { left, sound, tone } = health(state);
  const hatching = { class: "nonlethal", "--at": sound, "--size": left - sound };
  const attributes = { class: `health ${tone}`, title: state.health, "--size": sound };
  return html("span", attributes, left > sound && html("span", hatching));
}

/**
 * The share of its hit points that is left, and the share that nonlethal damage leaves sound.
 * @param {State} state
 */
export function health({ hp, max_hp, nonlethal }) {
  const [left, sound] = [hp, hp - nonlethal].map((points) =>
    Math.max(0, Math.min(1, points / Math.max(max_hp, 1))),
  );
  return { left, sound, tone: ["bad", "warning"][Math.max(0, Math.ceil(sound * 4) - 1)] ?? "good" };
}

/**
 * @param {HTMLElement} button
 * @param {Fighter} fighter
 * @param {State} state
 */
function draw(button, { side, name, initiative }, state) {
  const facts = [state.health, ...state.plight, initiative !== null && `initiative ${initiative}`];
  const title = `${name}: ${facts.filter(Boolean).join(", ")}`;
  assign(button, { class: classes("seat", sideClass(side), !state.standing && "down"), title });
  const hp = html("span", "number", `${state.hp}/${state.max_hp}`);
  const note = html("span", "note", hp, html("span", {}, state.plight.join(", ")));
  fill(button, named(side, name), healthBar(state), note);
}
