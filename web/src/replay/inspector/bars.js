/** A score as a bar that is built from its parts. */

import { classes, html } from "../../dom.js";

/** @import { Action, Band } from "../log.js" */

const TINTS = 8;
/** The parts of a score that are no input of it, and have colours of their own. */
const OWN_TINTS = new Set(["base", "momentum", "inputs"]);

/** The scale that the bars of rival actions share. */
export class Ruler {
  #tints;

  /**
   * @param {Action[]} rivals
   * @param {Map<string, string>} tints each input's colour so far, which all of a decision shares
   */
  constructor(rivals, tints) {
    this.#tints = tints;
    const actions = rivals.filter(({ unavailable }) => !unavailable);
    const ends = actions.map((action) => Math.max(gains(action), action.score));
    this.least = Math.min(0, ...actions.map(({ score }) => score));
    this.most = Math.max(this.least + 1e-9, 0, ...ends);
  }

  /**
   * The class that colours an input.
   * @param {string} name
   */
  tint(name) {
    if (OWN_TINTS.has(name)) return `tint-${name}`;
    if (!this.#tints.has(name)) this.#tints.set(name, `tint-${this.#tints.size % TINTS}`);
    return this.#tints.get(name) ?? "";
  }

  /**
   * Gains run to the right from zero, and losses run back from where the gains end.
   * @param {Action} action
   * @param {Band} band
   */
  bar(action, band) {
    const parts = action.parts.toSorted(
      (one, other) => Number(one.points < 0) - Number(other.points < 0),
    );
    let reached = 0;
    const segments = parts.map(({ name, points, figure }) => {
      const stretch = this.#stretch(reached, (reached += points));
      const title = `${name} ${figure}`;
      return html("span", {
        class: classes("segment", this.tint(name), points < 0 && "loss"),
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
  legend({ formula, parts }) {
    if (formula) return html("span", "parts", formula);
    const entries = parts.map(({ name, points, figure }) =>
      html(
        "span",
        {},
        swatch(this.tint(name), points < 0),
        `${name} `,
        html("span", "number", figure),
      ),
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
 * @param {boolean} isLoss
 */
export function swatch(tint, isLoss) {
  return html("span", classes("dot", tint, isLoss && "loss"));
}

/** @param {Action} action */
function gains({ parts }) {
  return parts.reduce((sum, { points }) => sum + Math.max(points, 0), 0);
}
