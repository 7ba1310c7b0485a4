/** A decision laid open: every action with its score, and why one of them won. */

import { classes, fill, html } from "../../dom.js";
import { counted, number, square, words } from "../../format.js";
import { iconButton } from "../../icons.js";
import { named } from "../../sides.js";
import { flattened } from "../log.js";
import { describe } from "../sentences.js";
import { Ruler, isSum } from "./bars.js";
import { overview } from "./overview.js";
import { drawText, drawnFrom, workings } from "./workings.js";

/** @import { Action, Decision, Draw } from "../log.js" */
/** @import { Playhead } from "../playhead.js" */

/** @typedef {{playhead: Playhead, decision: Decision, tints: Map<string, string>}} Context */

/** @type {Record<string, string>} */
const INSISTENCES = {
  committed: "it is committed to this plan",
  finishes_spell: "it has a spell to finish",
  compelled: "fear compels it",
};

/**
 * @param {Playhead} playhead
 * @param {number | null} fullIn the round from which the page had no room for decisions
 */
export function inspector(playhead, fullIn) {
  const element = html("div", "inspector");
  /** @type {unknown[]} */
  let shown = [];
  playhead.watch(() => {
    const { step, actionName } = playhead;
    const wanted = [step.ruling ?? step, actionName];
    if (playhead.tab !== "decision" || wanted.every((one, index) => one === shown[index])) return;
    const focused = element.contains(document.activeElement) && document.activeElement;
    if (wanted[0] !== shown[0]) element.scrollTop = 0;
    shown = wanted;
    fill(
      element,
      step.ruling ? laidOpen(playhead, step.ruling.decision) : overview(playhead, fullIn),
    );
    if (focused) refocus(element, focused);
  });
  return element;
}

/**
 * Gives the focus to the button that has taken the place of the one that had it.
 * @param {HTMLElement} element
 * @param {Element} old
 */
function refocus(element, old) {
  /** @param {Element} button */
  const key = (button) => button.getAttribute("data-action") ?? button.getAttribute("title");
  const buttons = [...element.querySelectorAll("button")];
  (buttons.find((button) => key(button) === key(old)) ?? buttons[0])?.focus({
    preventScroll: true,
  });
}

/**
 * @param {Playhead} playhead
 * @param {Decision} decision
 */
function laidOpen(playhead, decision) {
  const { actor, archetype, chosen, insisted, actions } = decision;
  const context = { playhead, decision, tints: new Map() };
  const barred = actions.filter(({ available }) => !available);
  const why = insisted
    ? `Taken whatever the scores, since ${INSISTENCES[insisted] ?? words(insisted)}.`
    : drawText(decision, actions);
  const isRanked = ranked(actions).some(({ available, rank }) => available && rank !== 0);
  const who = named(playhead.fight.fighter(actor).side, actor);
  const header = html(
    "header",
    {},
    html("h2", {}, who, html("span", "soft", ` as ${archetype}`)),
    iconButton("back", "Previous decision", () => playhead.skip("decision", -1)),
    iconButton("forward", "Next decision", () => playhead.skip("decision", 1)),
  );
  const how = [describe(decision), chosen !== "end_turn" && `from ${square(decision.from)}`];
  return [
    header,
    html(
      "div",
      "ruling",
      html(
        "p",
        {},
        "Chooses ",
        html("b", {}, chosen),
        decision.using ? ": " : " ",
        how.filter(Boolean).join(" "),
      ),
      html("p", "soft", isRanked && !insisted && "Rank comes first. ", why),
    ),
    list(
      context,
      ranked(actions).filter(({ available }) => available),
      decision,
    ),
    barred.length > 0 && html("h3", "label", `${counted(barred.length, "action")} unavailable`),
    list(context, barred, decision),
  ];
}

/**
 * In the order in which a picker would have them.
 * @param {Action[]} actions
 */
function ranked(actions) {
  /** @param {Action} action */
  const appeals = ({ available, score }) => Number(available) + Number(available && score > 0);
  return actions.toSorted(
    (one, other) =>
      appeals(other) - appeals(one) || other.rank - one.rank || other.score - one.score,
  );
}

/**
 * @param {Context} context
 * @param {Action[]} actions
 * @param {Draw} draw that of their group
 * @returns {HTMLElement}
 */
function list(context, actions, draw) {
  const { playhead, decision, tints } = context;
  const ruler = new Ruler(actions, tints);
  const items = actions.map((action) => {
    const isOpen = action.action === playhead.actionName;
    const onclick = () => playhead.inspect(isOpen ? null : action.action);
    const button = html(
      "button",
      { "data-action": action.action, "aria-expanded": isOpen, onclick },
      action.available ? summary(ruler, action, draw, isOpen) : excuse(action),
    );
    const isUnfolded =
      action.available || flattened([action]).some((one) => one.action === playhead.actionName);
    const children = isUnfolded && action.actions;
    return html(
      "li",
      classes(
        "action",
        action.chosen && "chosen",
        !action.available && "barred",
        action === playhead.action && "selected",
      ),
      button,
      isOpen ? workings(decision, action, ruler) : action.chosen && drawnFrom(decision, action),
      children &&
        action.available &&
        action.pick !== "best" &&
        html("p", "soft group-draw", drawText(action, children)),
      children && list(context, ranked(children), action),
    );
  });
  return html("ol", "actions", items);
}

/**
 * @param {Ruler} ruler
 * @param {Action} action
 * @param {Draw} draw
 * @param {boolean} isOpen
 */
function summary(ruler, action, { pick, band }, isOpen) {
  const { chosen, in_band, rank, candidates, score } = action;
  const headline = html(
    "span",
    "headline",
    html("b", "name", action.action),
    chosen && html("span", "chip accent", "chosen"),
    !chosen && in_band && pick !== "best" && html("span", "chip soft", "in the band"),
    rank !== 0 && html("span", "chip soft", `rank ${rank}`),
    html(
      "span",
      "option soft",
      candidates.length > 1 && "best: ",
      candidates[0] && describe(candidates[0]),
    ),
    html("b", "score number", number(score)),
  );
  const isEmpty = isSum(action) && ruler.parts(action).length === 0;
  return isEmpty
    ? [headline]
    : [headline, ruler.bar(action, band), !isOpen && ruler.legend(action)];
}

/** @param {Action} action */
function excuse({ action, reason }) {
  return [html("span", "name", action), html("span", "reason soft", reason)];
}
