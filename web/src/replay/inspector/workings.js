/** All that went into one action's score, and the options that it had. */

import { classes, html } from "../../dom.js";
import { swatch } from "./bars.js";
import { curvePlot } from "./curve.js";

/** @import { Action, Option, Row } from "../log.js" */
/** @import { Ruler } from "./bars.js" */

/** How many options are listed before the rest are folded away. */
const LISTED = 5;

/**
 * @param {Action} action
 * @param {Ruler} ruler
 */
export function workings(action, ruler) {
  const { candidates, targets, requires, unavailable, pick_rule, ties } = action;
  return html(
    "div",
    "workings",
    requires && html("p", "soft", "Requires ", html("code", {}, requires)),
    inputs(action, ruler),
    unavailable && html("p", "soft", "Inputs that need an option could not be read."),
    candidates.length === 1 && only(candidates[0]),
    candidates.length > 1 && options("What to use", candidates, pick_rule),
    targets.length > 1 && options("Targets", targets, null),
    ties.map((tie) => html("p", "tie soft", tie)),
  );
}

/**
 * The best option of an action that has one thing to use, with its square and any new height.
 * @param {Option} option
 */
function only({ aim, place }) {
  return html("p", "best-option soft", "Best option: ", aim, aim && " ", place);
}

/**
 * The band that an action's picker drew from, if it had a choice.
 * @param {Action} action
 */
export function drawnFrom({ candidates, pick_rule }) {
  const band = candidates.filter(({ in_band }) => in_band);
  return band.length > 1 && html("div", "workings", options("What to use", band, pick_rule));
}

/**
 * @param {Action} action
 * @param {Ruler} ruler
 */
function inputs({ rows, formula, figure }, ruler) {
  const body = rows.flatMap((one) => {
    const tint = one.idle ? "tint-none" : ruler.tint(one.name);
    const dot = !formula && one.depth === 0 && swatch(tint, one.figure.startsWith("-"));
    const plot = one.curve && html("tr", "plot", html("td", { colspan: 4 }, curvePlot(one.curve)));
    return [row(one, dot), plot];
  });
  const titles = ["Input", "Value", "Weight", "Points"].map((title) => html("th", {}, title));
  return html(
    "table",
    "inputs",
    html("thead", {}, html("tr", {}, titles)),
    html("tbody", {}, body),
    html("tfoot", {}, row({ name: "score", figure }, false)),
  );
}

/**
 * @param {Partial<Row>} row
 * @param {HTMLElement | false} dot
 */
function row({ name, depth, value, weight, figure, idle }, dot) {
  const cells = [value, weight, figure].map((text) => html("td", {}, text));
  const attributes = { class: classes(idle && "idle"), "--depth": depth ?? 0 };
  return html("tr", attributes, html("th", { scope: "row" }, dot, name), cells);
}

/**
 * @param {string} title
 * @param {Option[]} all
 * @param {string | null} note how one is drawn, if these are what the picker sees
 */
function options(title, all, note) {
  const most = Math.max(all[0].score, 1e-9);
  const items = all.map(({ aim, place, score, figure, in_band, taken }) =>
    html(
      "li",
      { class: classes(in_band && "in-band"), "--size": Math.max(0, score / most) },
      html("span", {}, aim, " ", html("span", "square soft", place)),
      taken && html("span", "chip accent", "chosen"),
      html("span", "number", figure),
    ),
  );
  const shown = Math.max(LISTED, all.findLastIndex(({ in_band }) => in_band) + 1);
  const rest = items.length > shown + 1 ? items.splice(shown) : [];
  return html(
    "section",
    "options",
    html("h4", "label", title),
    note && html("p", "soft", note),
    html("ul", {}, items),
    rest.length > 0 &&
      html("details", {}, html("summary", {}, `${rest.length} more`), html("ul", {}, rest)),
  );
}
