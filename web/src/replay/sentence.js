/** Shows a sentence that the program has worded. */

import { html } from "../dom.js";
import { named } from "../sides.js";

/** @import { Piece } from "../dom.js" */
/** @import { Fight } from "./fight.js" */
/** @import { Sentence } from "./log.js" */

/**
 * @param {Fight} fight
 * @param {Sentence} told
 * @param {string} [understood] a subject that need not be named
 * @returns {Piece[]}
 */
export function sentence(fight, { subject, pieces }, understood) {
  /** @param {string} name */
  const who = (name) => named(fight.fighter(name).side, name);
  const predicate = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if ("name" in piece) return who(piece.name);
    return html(piece.tone === "soft" ? "span" : "b", piece.tone, piece.text);
  });
  return subject !== null && subject !== understood ? [who(subject), " ", ...predicate] : predicate;
}
