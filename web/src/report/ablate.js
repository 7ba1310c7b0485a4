/** An ablation: what each part of an archetype is worth. */

import { html } from "../dom.js";
import { differences } from "./charts/intervals.js";
import { standings } from "./compare.js";
import { CORRECTED, MEASURES, players } from "./documents.js";
import { panel } from "./parts.js";

/** @import { Piece } from "../dom.js" */
/** @import { Contrast, Heading, Standing, Study } from "./documents.js" */

/** @typedef {Standing & Contrast & {path: string, kind: string}} Part */

/** A verdict is on the archetype without the part. */
const WORDING = { worse: "needed", better: "harmful" };

/** @param {Heading & Study & {archetype: string, baseline: Standing, parts: Part[]}} report */
export function ablate(report) {
  const { archetype, baseline, parts } = report;
  const measure = MEASURES[report.measure];
  const felt = parts.filter((part) => part.fights_better + part.fights_worse > 0);
  const unfelt = parts.filter((part) => !felt.includes(part));
  // An action stands for the inputs inside it.
  const idle = unfelt
    .filter(({ path }) => !unfelt.some((outer) => path.startsWith(`${outer.path}.`)))
    .map(name);
  /** @type {[Piece[], Part][]} */
  const rows = felt.map((part) => [[name(part), html("small", "soft", part.kind)], part]);
  return [
    rows.length > 0 &&
      panel(
        "Without each part",
        `The change for ${players(report)} in ${measure.unit}, with 95% intervals. ${parts.length > 1 ? CORRECTED : ""}`,
        differences(rows, measure, WORDING),
      ),
    idle.length > 0 &&
      panel(
        "Parts that made no difference",
        "Removing any one of these made no difference to this measure in these fights.",
        html(
          "div",
          "chips",
          idle.map((text) => html("code", "tag-word", text)),
        ),
      ),
    panel("With every part", null, standings("", [[archetype, baseline]])),
  ];
}

/**
 * `attack › flank` for `actions.attack.inputs.flank`.
 * @param {Part} part
 */
function name({ path }) {
  return path
    .split(".")
    .filter((_, index) => index % 2 === 1)
    .join(" › ");
}
