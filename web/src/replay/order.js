/** The order of initiative, and how many of each side are standing. */

import { assign, classes, fill, html, reveal } from "../dom.js";
import { named, sideClass, sideMark } from "../sides.js";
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

  const { field, narrow } = search(playhead, seats, list);

  /** @type {Fighter | null} */
  let actor = null;
  playhead.watch(() => {
    narrow();
    for (const seat of seats) {
      const { fighter, button } = seat;
      const state = stateAt(fighter, playhead.index);
      if (state !== seat.shown && fighter.joins <= playhead.index) {
        draw(
          button,
          fighter,
          (seat.shown = state),
          playhead.fight.sideObeyed(fighter, playhead.index),
        );
      }
      if ((fighter === playhead.step.actor) === (fighter === actor)) continue;
      assign(button, { "aria-current": fighter === actor ? null : "true" });
      if (fighter !== actor) requestAnimationFrame(() => reveal(list, button));
    }
    actor = playhead.step.actor;
  });
  return html("div", "order-bar", field, list);
}

/**
 * A field that narrows the order to those who have joined and whose names hold its text. Enter opens
 * the first one's card.
 * @param {Playhead} playhead
 * @param {{fighter: Fighter, item: HTMLElement}[]} seats
 * @param {HTMLElement} list
 */
function search(playhead, seats, list) {
  const narrow = () => {
    const text = searchable(field.value);
    for (const { fighter, item } of seats) {
      const isSought = !text || searchable(fighter.name).includes(text);
      item.hidden = !isSought || fighter.joins > playhead.index;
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
  return { field, narrow };
}

/**
 * The summoned are counted apart, as they are no part of a side's losses.
 * @param {Playhead} playhead
 */
export function tally(playhead) {
  const { fight } = playhead;
  const entries = fight.start.sides.map((name, side) => {
    const count = html("b", "number");
    const extra = html("span", { class: "number soft", title: "Summoned" });
    playhead.watch(() => {
      const all = fight.joinedBy(playhead.index).filter((fighter) => fighter.side === side);
      const own = all.filter(({ isSummoned }) => !isSummoned);
      const standing = all.filter((fighter) => stateAt(fighter, playhead.index).standing);
      const summoned = standing.filter(({ isSummoned }) => isSummoned).length;
      fill(count, `${standing.length - summoned}/${own.length}`);
      fill(extra, summoned > 0 && ` +${summoned}`);
    });
    return html("span", { title: "How many are standing" }, named(side, name), " ", count, extra);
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
export function health({ hp, max_hp, nonlethal, presence }) {
  const [left, sound] = [hp, hp - nonlethal].map((points) =>
    presence === "vanished" ? 0 : Math.max(0, Math.min(1, points / Math.max(max_hp, 1))),
  );
  return { left, sound, tone: ["bad", "warning"][Math.max(0, Math.ceil(sound * 4) - 1)] ?? "good" };
}

/**
 * @param {HTMLElement} button
 * @param {Fighter} fighter
 * @param {State} state
 * @param {number | null} obeyed the side that controls it
 */
function draw(button, { side, name, initiative }, state, obeyed) {
  const facts = [state.health, ...state.plight, initiative !== null && `initiative ${initiative}`];
  const title = `${name}: ${facts.filter(Boolean).join(", ")}`;
  assign(button, { class: classes("seat", sideClass(side), !state.standing && "down"), title });
  const hp = html("span", "number", `${state.hp}/${state.max_hp}`);
  const master = obeyed !== null && html("span", "obeyed", sideMark(obeyed));
  const note = html("span", "note", hp, html("span", {}, state.plight.join(", ")));
  fill(button, named(side, name), healthBar(state), note, master);
}
