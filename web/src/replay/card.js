/** A combatant's card: its numbers, its gear, and what it has left. */

import { classes, fill, html } from "../dom.js";
import { capital, signed, words } from "../format.js";
import { iconButton } from "../icons.js";
import { named } from "../sides.js";
import { plightOf, stateAt } from "./fight.js";
import { figures } from "./figures.js";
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
    const release = iconButton("close", "Follow whoever is acting", () => playhead.select(null));
    const title = html("h2", {}, named(fighter.side, fighter.name));
    const header = html("header", {}, title, playhead.selected && release);
    if (fighter.joins > playhead.index) return fill(element, header, absence(playhead, fighter));
    const state = stateAt(fighter, playhead.index);
    fill(
      element,
      header,
      html("p", "soft", facts(fighter, state).join(" · ")),
      vitals(state),
      figures(fighter, state),
      section("Resources", resources(state, fighter.entry)),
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

/**
 * What stands for the card of a newcomer before it has joined.
 * @param {Playhead} playhead
 * @param {Fighter} fighter
 */
function absence(playhead, { joins }) {
  const onclick = () => playhead.seek(joins);
  return html(
    "div",
    "invitation",
    html("p", "soft", "It has not joined the fight yet."),
    html("button", { class: "button", onclick }, "Go to where it joins"),
  );
}

/**
 * @param {Fighter} fighter
 * @param {State} state
 */
function facts({ parent, isSummoned }, { size, creature, side, archetype }) {
  const verb = isSummoned && !parent?.isSummoned ? "summoned by" : "split from";
  const origin = parent ? [`${verb} ${parent.name}`] : [];
  return [
    `${capital(size)} ${words(creature)}`,
    `side ${side}`,
    ...origin,
    `plays as ${archetype}`,
  ];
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
  const circumstances = plightOf(state).rest.filter((word) => !notes.includes(word));
  const chips = [
    circumstances.map((word) => html("span", "chip accent", word)),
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
 * Those that it has any of. Everyone starts with all that it can hold.
 * @param {State} state
 * @param {State} entry
 */
function resources(state, entry) {
  return Object.entries(state.resources ?? {}).flatMap(([name, left]) => {
    const most = Math.max(left, entry.resources?.[name] ?? 0);
    if (most === 0) return [];
    const bar = html("span", { class: "health magic", "--size": left / most });
    const count = html("span", "number", `${left} of ${most}`);
    return [html("li", { "data-resource": name }, html("span", {}, words(name)), bar, count)];
  });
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
    // Another form may have other powers.
    const before =
      first[index]?.name === name ? first[index] : first.find((one) => one.name === name);
    const count =
      uses_left === null ? "at will" : `${uses_left} of ${before?.uses_left ?? uses_left}`;
    const left = ready || uses_left === 0 ? count : "not ready";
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
