/** What the inspector shows where there is no decision: how the sides stand. */

import { html } from "../../dom.js";
import { number, roundName } from "../../format.js";
import { named } from "../../sides.js";
import { stateAt } from "../fight.js";
import { healthBar, plight } from "../order.js";
import { verdict } from "../sentences.js";

/** @import { Playhead } from "../playhead.js" */

/**
 * @param {Playhead} playhead
 * @param {number | null} fullIn the round from which the page had no room for decisions
 */
export function overview(playhead, fullIn) {
  const { fight, step, index } = playhead;
  const end = step.events.find(({ event }) => event === "end");
  const title = index === 0 ? "The line-up" : roundName(step.round);
  const isAhead = fight.steps.some((one) => one.index > index && one.ruling);
  const onclick = () => playhead.skip("decision", 1);
  const note = absence(playhead, fullIn);
  return [
    html("header", {}, html("h2", {}, end ? verdict(end) : title)),
    html(
      "div",
      "invitation",
      note && html("p", "soft", note),
      isAhead &&
        html(
          "button",
          { class: "button", onclick },
          `Inspect the ${index ? "next" : "first"} decision`,
        ),
    ),
    ...fight.start.sides.map((_, side) => roster(playhead, side)),
  ];
}

/**
 * Why there is no decision to show, where one might be expected.
 * @param {Playhead} playhead
 * @param {number | null} fullIn
 */
function absence({ fight, step }, fullIn) {
  if (fullIn !== null && step.round >= fullIn) {
    const advice = [
      "Choose some with ",
      html("code", {}, "--round"),
      " or ",
      html("code", {}, "--actor"),
      ".",
    ];
    return [`The page had no room for more decisions after round ${fullIn} began. `, ...advice];
  }
  if (!fight.steps.some(({ ruling }) => ruling)) {
    const advice = [
      "To see why each choice was made, save the log with ",
      html("code", {}, "--explain"),
      ".",
    ];
    return ["This log holds no decisions. ", ...advice];
  }
  return step.actor && [`The log holds no decision of ${step.actor.name} at this point.`];
}

/**
 * @param {Playhead} playhead
 * @param {number} side
 */
function roster(playhead, side) {
  const { fighters, start } = playhead.fight;
  const rows = fighters
    .filter((fighter) => fighter.side === side)
    .map((fighter) => {
      const state = stateAt(fighter, playhead.index);
      return html(
        "button",
        { class: state.standing ? null : "down", onclick: () => playhead.select(fighter) },
        html("span", "initials", fighter.monogram),
        html(
          "span",
          "who",
          fighter.name,
          " ",
          plight(state) && html("span", "chip soft", plight(state)),
        ),
        healthBar(state),
        html("span", "number", `${number(state.hp)}/${state.max_hp}`),
      );
    });
  return html("section", "roster", html("h3", {}, named(side, start.sides[side])), rows);
}
