/** All that went into one action's score, and the options that it had. */

import { classes, html } from "../../dom.js";
import { number, signed, square } from "../../format.js";
import { describe } from "../sentences.js";
import { isSum, swatch } from "./bars.js";
import { curvePlot } from "./curve.js";

/** @import { Piece } from "../../dom.js" */
/** @import { Action, Decision, Draw, Option, Reading } from "../log.js" */
/** @import { Ruler } from "./bars.js" */

/** How many options are listed before the rest are folded away. */
const LISTED = 5;

/**
 * @param {Decision} decision
 * @param {Action} action
 * @param {Ruler} ruler
 */
export function workings(decision, action, ruler) {
  const { candidates, targets, requires, available } = action;

  return html(
    "div",
    "workings",
    requires && html("p", "soft", "Requires ", html("code", {}, requires)),
    inputs(action, ruler),
    !available && html("p", "soft", "Inputs that need an option could not be read."),
    candidates.length > 1 && things(decision, action, candidates),
    targets.length > 1 && options("Targets", targets),
  );
}

/**
 * The band that an action's picker drew from, if it had a choice.
 * @param {Decision} decision
 * @param {Action} action
 */
export function drawnFrom(decision, action) {
  const band = action.candidates.filter(({ in_band }) => in_band);
  return band.length > 1 && html("div", "workings", things(decision, action, band));
}

/**
 * @param {Decision} decision
 * @param {Action} action
 * @param {Option[]} candidates
 */
function things(decision, action, candidates) {
  // A weapon that can be swung or thrown is two things of one name.
  const drawn = candidates.find(
    ({ using, target, from }) =>
      action.chosen &&
      using === decision.using &&
      target === decision.target &&
      `${from}` === `${decision.from}`,
  );
  return options("What to use", candidates, drawn, drawText(action, candidates));
}

/**
 * How a picker chooses, and from what.
 * @param {Draw} draw
 * @param {{in_band: boolean}[]} rivals
 */
export function drawText({ pick, band }, rivals) {
  if (!band) return "Nothing scores above 0.";
  if (pick === "best") return "The highest score is taken.";
  const count = rivals.filter(({ in_band }) => in_band).length;
  const among = `${count} in the band from ${number(band[0])} to ${number(band[1])}`;
  if (pick === "weighted") return `Drawn in proportion to the scores: ${among}.`;
  if ("top" in pick) return `Drawn evenly from the top ${pick.top}: ${among}.`;
  return `Drawn evenly within ${number(100 * pick.within)}% of the best: ${among}.`;
}

/**
 * @param {Action} action
 * @param {Ruler} ruler
 */
function inputs(action, ruler) {
  const { base, momentum, readings, total, score } = action;
  const adds = isSum(action);
  /** @type {(name: string, points: number, tint: string) => HTMLElement | false} */
  const plain = (name, points, tint) =>
    points !== 0 && row([adds && swatch(tint, points), name], "", "", signed(points));
  const isCombined = (total.combine ?? "add") !== "add";
  const own = Object.entries(readings).flatMap(([name, reading]) => {
    const tint = reading.points === 0 ? "tint-none" : ruler.tint(name);
    return rows(
      [adds && swatch(tint, reading.points), name],
      reading,
      Number(isCombined),
      !isCombined,
    );
  });
  const body = [
    plain("base", base, "tint-base"),
    isCombined && row([`inputs (${total.combine})`], "", "", signed(total.raw - base)),
    own,
    (total.normalized ?? total.curved) !== null &&
      rows(["shaped"], { ...total, combine: undefined }, 0, false),
    plain("momentum", momentum, "tint-momentum"),
  ];
  const titles = ["Input", "Value", "Weight", "Points"].map((title) => html("th", {}, title));
  return html(
    "table",
    "inputs",
    html("thead", {}, html("tr", {}, titles)),
    html("tbody", {}, body),
    html("tfoot", {}, row(["score"], "", "", number(score))),
  );
}

/**
 * An input's row, its curve, and the rows of the inputs inside it.
 * @param {Piece[]} title
 * @param {Reading} reading
 * @param {number} depth
 * @param {boolean} adds whether its points are added to others
 * @returns {HTMLElement[]}
 */
function rows(title, reading, depth, adds) {
  const { raw, holds, normalized, curved, weight, points, combine, curve } = reading;
  const first = holds === undefined ? number(raw) : ["no", "yes"][Number(holds)];
  const later = [normalized, curved].filter((stage) => stage !== null).map(number);
  const own = row(
    [...title, combine && ` (${combine})`],
    [first, ...later].join(" → "),
    weight === 1 ? "" : `× ${number(weight)}`,
    adds && points !== 0 ? signed(points) : number(points),
  );
  own.classList.toggle("idle", points === 0 && adds);
  own.style.setProperty("--depth", String(depth));
  const plot = curve ? [html("tr", "plot", html("td", { colspan: 4 }, curvePlot(reading)))] : [];
  const inner = Object.entries(reading.readings ?? {});
  return [
    own,
    ...plot,
    ...inner.flatMap(([name, one]) => rows([name], one, depth + 1, combine === "add")),
  ];
}

/**
 * @param {Piece[]} title
 * @param {...string} figures
 */
function row(title, ...figures) {
  const cells = figures.map((figure) => html("td", {}, figure));
  return html("tr", {}, html("th", { scope: "row" }, title), cells);
}

/**
 * @param {string} title
 * @param {Option[]} all
 * @param {Option} [drawn]
 * @param {string} [note] how one is drawn, if these are what the picker sees
 */
function options(title, all, drawn, note) {
  const most = Math.max(all[0].score, 1e-9);
  const items = all.map((option) =>
    html(
      "li",
      { class: classes(option.in_band && "in-band"), "--size": Math.max(0, option.score / most) },
      html("span", {}, describe(option), html("span", "soft", ` from ${square(option.from)}`)),
      option === drawn && html("span", "chip accent", "chosen"),
      html("span", "number", number(option.score)),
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
