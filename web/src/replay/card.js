/** A combatant's card: its numbers, its gear, and what it has left. */

import { classes, fill, html } from "../dom.js";
import { capital, signed, words } from "../format.js";
import { iconButton } from "../icons.js";
import { named } from "../sides.js";
import { stateAt } from "./fight.js";
import { healthBar } from "./order.js";

/** @import { Content } from "../dom.js" */
/** @import { Fighter } from "./fight.js" */
/** @import { Attack, Power, State } from "./log.js" */
/** @import { Playhead } from "./playhead.js" */

/** @param {Playhead} playhead */
export function card(playhead) {
  const element = html("div", "card");
  playhead.watch(() => {
    if (playhead.tab !== "combatant") return;
    const fighter = playhead.selected ?? playhead.step.actor ?? playhead.fight.order[0];
    const state = stateAt(fighter, playhead.index);
    const release = iconButton("close", "Follow whoever is acting", () => playhead.select(null));
    const facts = [`${capital(state.size)} ${words(state.creature)}`, `side ${state.side}`];
    fill(
      element,
      html(
        "header",
        {},
        html("h2", {}, named(fighter.side, fighter.name)),
        playhead.selected && release,
      ),
      html("p", "soft", [...facts, `plays as ${state.archetype}`].join(" · ")),
      vitals(state),
      numbers(fighter, state),
      section("Attacks", state.attacks.map(attack)),
      section("Items left", powers(state.items, fighter.entry.items)),
      section("Specials", powers(state.specials, fighter.entry.specials)),
      section("Spells left", powers(state.spells, fighter.entry.spells)),
      section("Wearing", listed([...state.armor.map(armor), ...state.worn])),
      section("Feats", listed(state.feats)),
    );
  });
  return element;
}

/** @param {State} state */
function vitals(state) {
  const notes = [
    state.temporary_hp > 0 && `${state.temporary_hp} temporary`,
    state.nonlethal > 0 && `${state.nonlethal} nonlethal`,
    state.will_rise && "will rise",
    state.presence === "here" ? `at [${state.at.join(", ")}]` : state.plight[0],
  ];
  const hp = html("span", {}, html("b", "hp", state.hp), ` / ${state.max_hp} hp`);
  const chips = [
    state.conditions.map(({ name, implied }) =>
      html("span", classes("chip", implied ? "soft" : "warning"), name),
    ),
    state.effects.map((name) => html("span", "chip magic", name)),
  ];
  return html(
    "div",
    "vitals",
    html("p", {}, hp, html("span", "soft", notes.filter(Boolean).join(" · "))),
    healthBar(state),
    html("div", "chips", chips),
  );
}

/**
 * @param {Fighter} fighter
 * @param {State} state
 */
function numbers({ entry, initiative }, state) {
  /** @type {(label: string, now: number | null, was: number | null, format?: (value: number) => string) => HTMLElement} */
  const tile = (label, now, was, format = String) => {
    const drift = now === null || was === null ? 0 : now - was;
    const note = drift !== 0 && html("small", drift > 0 ? "good" : "bad", signed(drift));
    const title = drift === 0 ? null : `${signed(drift)} since the start`;
    const value = html("dd", {}, now === null ? "–" : format(now), note);
    return html("div", { title }, html("dt", {}, label), value);
  };
  /** @param {number} value */
  const feet = (value) => `${value} ft`;
  const tiles = [
    tile("AC", state.ac, entry.ac),
    tile("Touch", state.touch, entry.touch),
    tile("Flat-footed", state.flat_footed, entry.flat_footed),
    tile("Speed", state.speed, entry.speed, feet),
    tile("Reach", state.reach, entry.reach, feet),
    tile("Fortitude", state.fort, entry.fort, signed),
    tile("Reflex", state.ref, entry.ref, signed),
    tile("Will", state.will, entry.will, signed),
    tile("Grapple", state.grapple, entry.grapple, signed),
    tile("Initiative", initiative, initiative),
  ];
  const scores = Object.entries(state.abilities).map(([name, score]) =>
    tile(capital(name), score, entry.abilities[name]),
  );
  return [html("dl", "tiles", tiles), html("dl", "tiles abilities", scores)];
}

/** @param {Attack} attack */
function attack({ name, bonus, damage, ranged, in_hand, dropped, uses_left }) {
  const note = (dropped && "dropped") || (in_hand && "in hand");
  const supply = ranged && uses_left !== null && `${uses_left} left`;
  const chips = [note, supply].map((text) => text && html("span", "chip soft", text));
  const figures = `${signed(bonus)} ${ranged ? "ranged" : "melee"}${damage ? `, ${damage}` : ""}`;
  const title = html("span", {}, words(name), chips);
  return html("li", classes(dropped && "spent"), title, html("span", "number", figures));
}

/**
 * @param {Power[]} now
 * @param {Power[]} first
 */
function powers(now, first) {
  return now.map(({ name, uses_left, ready }, index) => {
    const count = uses_left === null ? "at will" : `${uses_left} of ${first[index].uses_left}`;
    const left = ready || uses_left === 0 ? count : "recharging";
    const attributes = { class: classes(!ready && "spent"), "data-power": name };
    return html("li", attributes, html("span", {}, words(name)), html("span", "number", left));
  });
}

/** @param {{name: string, enhancement: number}} armor */
function armor({ name, enhancement }) {
  return enhancement ? `${signed(enhancement)} ${name}` : name;
}

/** @param {string[]} names */
function listed(names) {
  return names.length > 0 ? [html("li", {}, names.map(words).join(", "))] : [];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 * @returns {Content}
 */
function section(title, rows) {
  return rows.length > 0 && html("section", {}, html("h3", "label", title), html("ul", {}, rows));
}
