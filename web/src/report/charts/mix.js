/** How often each action was chosen, as the shares of one bar. */

import { html } from "../../dom.js";
import { counted, fixed } from "../../format.js";
import { fold } from "../parts.js";

/** @import { Piece } from "../../dom.js" */

/** @typedef {Record<string, number>} Counts */

const TINTS = 8;

/**
 * The class that colours each action, in the order of how common they are.
 * @param {Counts[]} everyone
 */
export function palette(everyone) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const [action, count] of everyone.flatMap(deeds)) {
    totals.set(action, (totals.get(action) ?? 0) + count);
  }
  const ranked = [...totals].sort((one, other) => other[1] - one[1]);
  return new Map(
    ranked.map(([action], place) => [action, place < TINTS ? `tint-${place}` : "tint-base"]),
  );
}

/**
 * @param {{label: Piece, actions: Counts}[]} rows
 * @param {Map<string, string>} tints
 * @param {number} [most] how many rows show at first
 */
export function mix(rows, tints, most = 24) {
  const items = rows.map(({ label, actions }) => {
    const own = new Map(deeds(actions));
    const total = [...own.values()].reduce((sum, count) => sum + count, 0);
    const parts = [...tints].flatMap(([action, tint]) => {
      const count = own.get(action);
      return count ? [{ action, tint, count, share: count / total }] : [];
    });
    const segments = parts.map(({ action, tint, count, share }) =>
      html("span", { class: tint, "--size": share, title: `${action}: ${counted(count, "time")}` }),
    );
    const legend = parts
      .toSorted((one, other) => other.count - one.count)
      .map(({ action, tint, share }) =>
        html(
          "span",
          {},
          html("span", `dot ${tint}`),
          `${action} ${share < 0.005 ? "<1" : fixed(100 * share, 0)}%`,
        ),
      );
    const bar = html(
      "span",
      {},
      html("span", "shares", segments),
      html("span", "parts", total ? legend : "It never acted."),
    );
    return html("li", {}, html("span", "subject", label), bar);
  });
  return html("div", "chart", html("ul", "mix", items), fold(items, most));
}

/**
 * The actions that were taken. Ending a turn is left out, since nearly every turn has it.
 * @param {Counts} actions
 */
function deeds(actions) {
  return Object.entries(actions).filter(([action, count]) => count > 0 && action !== "end_turn");
}
