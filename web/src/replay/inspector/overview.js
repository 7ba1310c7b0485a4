/** What the inspector shows where there is no decision: how the sides stand. */

import { html } from "../../dom.js";
import { named } from "../../sides.js";
import { stateAt } from "../fight.js";
import { healthBar } from "../order.js";
import { sentence } from "../sentence.js";

/** @import { Playhead } from "../playhead.js" */

/**
 * @param {Playhead} playhead
 * @param {number | null} fullIn the round from which the page had no room for decisions
 */
export function overview(playhead, fullIn) {
  const { fight, step, index } = playhead;
  const caveats = fight.start.left_out.map((caveat) => html("p", {}, caveat));
  const end = step.events.find(({ event }) => event === "end");
  const title = end ? sentence(fight, end.told[0]) : step.period.title;
  const isAhead = fight.steps.some((one) => one.index > index && one.ruling);
  const onclick = () => playhead.skip("decision", 1);
  const note = absence(playhead, fullIn);
  return [
    html("header", {}, html("h2", {}, index === 0 ? "The line-up" : title)),
    end && caveats.length > 0 && html("div", "notice", caveats),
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
    ...fight.start.sides.map((_, side) => roster(playhead, side, end?.casualties[side])),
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
 * @param {string} [casualties] what has become of it, at the end
 */
function roster(playhead, side, casualties) {
  const { start } = playhead.fight;
  const rows = playhead.fight
    .joinedBy(playhead.index)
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
          state.plight.map((word) => [html("span", "chip soft", word), " "]),
        ),
        healthBar(state),
        html(
          "span",
          "number",
          !state.dead && state.presence !== "vanished" && `${state.hp}/${state.max_hp}`,
        ),
      );
    });
  const title = html(
    "h3",
    {},
    named(side, start.sides[side]),
    casualties && html("span", "casualties-line soft", casualties),
  );
  return html("section", "roster", title, rows);
}
