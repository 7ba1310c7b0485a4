/** A score as a bar that is built from its parts. */

import { classes, html } from "../../dom.js";
import { number, signed } from "../../format.js";

/** @import { Action, Draw } from "../log.js" */

/** @typedef {{name: string, points: number, tint: string}} Part */

const TINTS = 8;

/** The scale that the bars of rival actions share. */
export class Ruler {
  #tints;

  /**
   * @param {Action[]} rivals
   * @param {Map<string, string>} tints each input's colour so far, which all of a decision shares
   */
  constructor(rivals, tints) {
    this.#tints = tints;
    const actions = rivals.filter(({ available }) => available);
    const ends = actions.map((action) => Math.max(gains(this.parts(action)), action.score));
    this.least = Math.min(0, ...actions.map(({ score }) => score));
    this.most = Math.max(this.least + 1e-9, 0, ...ends);
  }

  /**
   * The class that colours an input.
   * @param {string} name
   */
  tint(name) {
    if (!this.#tints.has(name)) this.#tints.set(name, `tint-${this.#tints.size % TINTS}`);
    return this.#tints.get(name) ?? "";
  }

  /**
   * What adds up to an action's score. Inputs that do not simply add are one part.
   * @param {Action} action
   * @returns {Part[]}
   */
  parts(action) {
    const { base, momentum, readings, total, score } = action;
    const inputs = Object.entries(readings).filter(([, { points }]) => points !== 0);
    const own = isSum(action)
      ? [
          { name: "base", points: base, tint: "tint-base" },
          ...inputs.map(([name, { points }]) => ({ name, points, tint: this.tint(name) })),
        ]
      : [{ name: total.combine ?? "inputs", points: score - momentum, tint: "tint-whole" }];
    const parts = [...own, { name: "momentum", points: momentum, tint: "tint-momentum" }];
    return parts.filter(({ points }) => Math.abs(points) > 1e-9);
  }

  /**
   * Gains run to the right from zero, and losses run back from where the gains end.
   * @param {Action} action
   * @param {Draw["band"]} band
   */
  bar(action, band) {
    const parts = this.parts(action).sort(
      (one, other) => Number(one.points < 0) - Number(other.points < 0),
    );
    let reached = 0;
    const segments = parts.map(({ name, points, tint }) => {
      const stretch = this.#stretch(reached, (reached += points));
      const title = `${name} ${signed(points)}`;
      return html("span", {
        class: classes("segment", tint, points < 0 && "loss"),
        title,
        ...stretch,
      });
    });
    return html(
      "span",
      "bar",
      band && band[0] < band[1] && html("span", { class: "band", ...this.#stretch(...band) }),
      segments,
      this.least < 0 && html("span", { class: "zero", ...this.#stretch(0, 0) }),
      html("span", { class: "tip", ...this.#stretch(action.score, action.score) }),
    );
  }

  /**
   * The parts of a bar by name.
   * @param {Action} action
   */
  legend(action) {
    if (!isSum(action)) {
      const inputs = Object.entries(action.readings).map(
        ([name, one]) => `${name} ${number(one.points)}`,
      );
      return html("span", "parts", `${action.total.combine}: ${inputs.join(", ")}`);
    }
    const entries = this.parts(action).map(({ name, points, tint }) =>
      html("span", {}, swatch(tint, points), `${name} `, html("span", "number", signed(points))),
    );
    return html("span", "parts", entries);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #stretch(from, to) {
    const width = this.most - this.least;
    return {
      "--at": (Math.min(from, to) - this.least) / width,
      "--size": Math.abs(to - from) / width,
    };
  }
}

/**
 * @param {string} tint
 * @param {number} points
 */
export function swatch(tint, points) {
  return html("span", classes("dot", tint, points < 0 && "loss"));
}

/**
 * Whether an action's score is its base, its inputs and its momentum, added up.
 * @param {Action} action
 */
export function isSum({ total }) {
  const isShaped = total.normalized !== null || total.curved !== null;
  return (total.combine ?? "add") === "add" && !isShaped;
}

/** @param {Part[]} parts */
function gains(parts) {
  return parts.reduce((sum, { points }) => sum + Math.max(points, 0), 0);
}
