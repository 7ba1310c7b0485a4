/** A tuning: what it gained on fresh fights, how the search went, and what it changed. */

import { html } from "../dom.js";
import { counted, number, percent, signed } from "../format.js";
import { differences, levels } from "./charts/intervals.js";
import { line } from "./charts/line.js";
import { terse } from "./charts/scale.js";
import { MEASURES, players } from "./documents.js";
import { breakable, fold, panel, table } from "./parts.js";

/** @import { Contrast, Heading, Standing, Study } from "./documents.js" */

/**
 * @typedef {object} Tuning
 * @property {string} archetype
 * @property {string} name
 * @property {{side: string, win_rate: number} | null} target
 * @property {{path: string, from: number, to: number}[]} changes
 * @property {{fights: number, value: number}[]} progress
 * @property {(Contrast & {fights: number, original: Standing, tuned: Standing}) | null} test
 */

/** @param {Heading & Study & Tuning} report */
export function tune(report) {
  const { archetype, name, test, changes, progress } = report;
  const measure = MEASURES[report.measure];
  const rows = changes.map(({ path, from, to }) => [
    html("code", {}, breakable(path)),
    number(from),
    html("b", {}, number(to)),
    signed(to - from),
  ]);
  const sheet = table(["", "From", "To", "Change"], rows);
  return [
    test &&
      panel(
        `Difference from ${archetype}`,
        `In ${measure.unit}, on ${counted(test.fights, "fight")} that the search never saw, with a 95% interval.`,
        differences([[name, test]], measure),
      ),
    test &&
      panel(
        measure.title,
        `For ${report.target?.side ?? players(report)}, on those same fights.`,
        levels(
          [
            [archetype, test.original],
            [name, test.tuned],
          ],
          measure,
        ),
      ),
    progress.length > 0 &&
      panel(
        "The search",
        "Each point is the mean of one generation of trials, and the line is their moving average. Only the test on fresh fights counts as evidence.",
        course(report),
      ),
    panel(
      "What changed",
      changes.length === 0 && "Nothing.",
      changes.length > 0 && [sheet, fold(sheet.querySelectorAll("tbody tr"), 14)],
    ),
  ];
}

/** @param {Study & Tuning} report */
function course({ measure, progress, target, test, archetype }) {
  const { title, level, read } = MEASURES[measure];
  const points = progress.map(({ fights, value }) => {
    return { x: fights, y: value, title: `${level(value)} after ${counted(fights, "fight")}` };
  });
  const guides = [
    target && { value: target.win_rate, label: `target ${terse(percent(target.win_rate))}` },
    test && { value: read(test.original).value, label: `${archetype}, in the test` },
  ];
  return line({
    points,
    smoothing: Math.ceil(points.length / 12),
    x: { title: "Fights played", format: (fights) => fights.toLocaleString("en-US") },
    y: { title, format: level, guides: guides.filter((guide) => guide !== null) },
  });
}
