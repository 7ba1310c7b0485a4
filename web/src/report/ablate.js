/** An ablation: what each part of an archetype is worth. */

import { html } from "../dom.js";
import { differences } from "./charts/intervals.js";
import { standings } from "./compare.js";
import { MEASURES, players } from "./documents.js";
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
  const idle = parts.filter((part) => !felt.includes(part)).map(name);
  /** @type {[Piece[], Part][]} */
  const rows = felt.map((part) => [[name(part), html("small", "soft", part.kind)], part]);
  return [
    rows.length > 0 &&
      panel(
        "What is lost without each part",
        `The change for ${players(report)} in ${measure.unit} when it is removed, with 95% intervals. Those that matter most come first.`,
        differences(rows, measure, WORDING),
      ),
    idle.length > 0 &&
      panel(
        "Parts that changed no result",
        "Without any one of these, every fight came out the same by this measure.",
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
