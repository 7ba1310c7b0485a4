/** The tiles on a card: a combatant's numbers, and how they have changed. */

import { html } from "../dom.js";
import { capital, signed, words } from "../format.js";

/** @import { Fighter } from "./fight.js" */
/** @import { State } from "./log.js" */

const SAVE_LABELS = new Map(Object.entries({ fort: "Fortitude", ref: "Reflex" }));

/**
 * A log has the SRD's figures under any ruleset. Under one that lacks the SRD's saves, they are shown
 * only where they differ from what everyone has by default.
 * @param {Fighter} fighter
 * @param {State} state
 */
export function figures({ entry, initiative }, state) {
  const [saves, firstSaves] = [state, entry].map(savesOf);
  const isSrd = "fort" in saves;
  const tiles = [
    tile("AC", state.ac, entry.ac),
    (isSrd || state.touch !== state.ac) && tile("Touch", state.touch, entry.touch),
    (isSrd || state.flat_footed !== state.ac) &&
      tile("Flat-footed", state.flat_footed, entry.flat_footed),
    tile("Speed", state.speed, entry.speed, feet),
    tile("Reach", state.reach, entry.reach, feet),
    Object.entries(saves).map(([name, bonus]) =>
      tile(SAVE_LABELS.get(name) ?? capital(words(name)), bonus, firstSaves[name], signed),
    ),
    isSrd && tile("Grapple", state.grapple, entry.grapple, signed),
    tile("Initiative", initiative, initiative),
  ];
  const abilities = Object.entries(state.abilities);
  const scores = abilities.map(([name, score]) =>
    tile(capital(name), score, entry.abilities[name]),
  );
  const hasScores = isSrd || abilities.some(([, score]) => score !== 10);
  return [html("dl", "tiles", tiles), hasScores && html("dl", "tiles abilities", scores)];
}

/**
 * @param {State} state
 * @returns {Record<string, number>}
 */
function savesOf({ saves, fort, ref, will }) {
  return saves ?? { fort, ref, will };
}

/**
 * @param {string} label
 * @param {number | null} now
 * @param {number | null} was
 * @param {(value: number) => string} [format]
 */
function tile(label, now, was, format = String) {
  const drift = now === null || was === null ? 0 : now - was;
  const note = drift !== 0 && html("small", drift > 0 ? "good" : "bad", signed(drift));
  const title = drift === 0 ? null : `${signed(drift)} since the start`;
  const value = html("dd", {}, now === null ? "–" : format(now), note);
  return html("div", { title }, html("dt", {}, label), value);
}

/** @param {number} value */
function feet(value) {
  return `${value} ft`;
}
