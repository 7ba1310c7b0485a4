/** A decision laid open: every action with its score, and why one of them won. */

import { classes, fill, html } from "../../dom.js";
import { iconButton } from "../../icons.js";
import { named } from "../../sides.js";
import { flattened } from "../log.js";
import { sentence } from "../sentence.js";
import { Ruler } from "./bars.js";
import { lookAhead } from "./look_ahead.js";
import { overview } from "./overview.js";
import { drawnFrom, workings } from "./workings.js";

/** @import { Action, Band, Decision } from "../log.js" */
/** @import { Playhead } from "../playhead.js" */

/** @typedef {{playhead: Playhead, tints: Map<string, string>}} Context */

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
  const { actor, archetype, told, reasons, band, actions, look_ahead } = decision;
  const context = { playhead, tints: new Map() };
  const open = actions.filter(({ unavailable }) => !unavailable);
  const barred = actions.filter(({ unavailable }) => unavailable);
  const who = named(playhead.fight.fighter(actor).side, actor);
  const header = html(
    "header",
    {},
    html("h2", {}, who, html("span", "soft", ` as ${archetype}`)),
    iconButton("back", "Previous decision", () => playhead.skip("decision", -1)),
    iconButton("forward", "Next decision", () => playhead.skip("decision", 1)),
  );
  const choice = html("p", "choice", sentence(playhead.fight, told[0], actor));
  return [
    header,
    html("div", "ruling", choice, html("p", "soft", reasons.join(" "))),
    look_ahead.length > 0 && lookAhead(look_ahead),
    list(context, open, band),
    barred.length > 0 && html("h3", "label", "Unavailable"),
    list(context, barred, band),
  ];
}

/**
 * @param {Context} context
 * @param {Action[]} actions
 * @param {Band} band that of their group
 * @returns {HTMLElement}
 */
function list(context, actions, band) {
  const { playhead, tints } = context;
  const ruler = new Ruler(actions, tints);
  const items = actions.map((action) => {
    const { name, chosen, unavailable, pick_rule } = action;
    const isOpen = name === playhead.actionName;
    const onclick = () => playhead.inspect(isOpen ? null : name);
    const button = html(
      "button",
      { "data-action": name, "aria-expanded": isOpen, onclick },
      unavailable
        ? [html("span", "name", name), html("span", "reason soft", withCode(unavailable))]
        : summary(ruler, action, band, isOpen),
    );
    const isUnfolded =
      !unavailable || flattened([action]).some((one) => one.name === playhead.actionName);
    const children = isUnfolded ? action.actions : [];
    return html(
      "li",
      classes(
        "action",
        chosen && "chosen",
        unavailable && "barred",
        action === playhead.action && "selected",
      ),
      button,
      isOpen ? workings(action, ruler) : chosen && drawnFrom(action),
      children.some(({ in_draw }) => in_draw) && html("p", "soft group-draw", pick_rule),
      children.length > 0 && list(context, children, action.band),
    );
  });
  return html("ol", "actions", items);
}

/**
 * @param {Ruler} ruler
 * @param {Action} action
 * @param {Band} band
 * @param {boolean} isOpen
 */
function summary(ruler, action, band, isOpen) {
  const { name, chosen, in_draw, rank, candidates, figure, parts, formula } = action;
  const headline = html(
    "span",
    "headline",
    html("b", "name", name),
    chosen && html("span", "chip accent", "chosen"),
    !chosen && in_draw && html("span", "chip soft", "in the band"),
    rank !== 0 && html("span", "chip soft", `rank ${rank}`),
    html("span", "option soft", candidates.length > 1 && "best: ", candidates[0]?.aim),
    html("b", "score number", figure),
  );
  return parts.length === 0 && !formula
    ? [headline]
    : [headline, ruler.bar(action, band), !isOpen && ruler.legend(action)];
}

/**
 * Sets what a text has between backticks as code.
 * @param {string} text
 */
function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}
