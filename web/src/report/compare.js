/** A comparison: how each archetype fares, how it differs from the baseline, and what it chooses. */

import { html } from "../dom.js";
import { percent } from "../format.js";
import { commandLine } from "../page.js";
import { differences, levels } from "./charts/intervals.js";
import { mix, palette } from "./charts/mix.js";
import { CORRECTED, MEASURES, players } from "./documents.js";
import { estimate, panel, table } from "./parts.js";

/** @import { Contrast, Heading, Standing, Study } from "./documents.js" */

/** @typedef {{scenario: string, fight: number, command: string, baseline_command: string} | null} Example */
/** @typedef {Standing & Contrast & {actions: Record<string, number>, better_fight: Example, worse_fight: Example}} Archetype */

/** @param {Heading & Study & {baseline: string, archetypes: Record<string, Archetype>}} report */
export function compare(report) {
  const { baseline, scenarios } = report;
  const measure = MEASURES[report.measure];
  const entries = Object.entries(report.archetypes);
  const challengers = entries.filter(([, one]) => "verdict" in one);
  const all = [...entries.filter(([, one]) => !("verdict" in one)), ...challengers];
  const choices = all.map(([label, { actions }]) => ({ label, actions }));
  const byScenario = scenarios.map((name, index) => [
    name,
    ...all.map(([, one]) => percent(one.win_rate_by_scenario[index])),
  ]);
  const examples = challengers.flatMap(([name, one]) => [
    example(name, baseline, "better", one.better_fight),
    example(name, baseline, "worse", one.worse_fight),
  ]);
  return [
    panel(
      `Difference from ${baseline}`,
      `In ${measure.unit}, on the same fights, with 95% intervals. ${challengers.length > 1 ? CORRECTED : ""}`,
      differences(challengers, measure),
    ),
    panel(
      measure.title,
      `For ${players(report)}, with 95% intervals.`,
      levels(all, measure),
      standings("", all),
    ),
    scenarios.length > 1 &&
      panel("Win rate by scenario", null, table(["", ...all.map(([name]) => name)], byScenario)),
    panel(
      "What each one does",
      "Its choices, but for ending its turn.",
      mix(choices, palette(choices.map((one) => one.actions))),
    ),
    examples.some(Boolean) &&
      panel(
        "Fights that went differently",
        "Add --html FILE to a command for its replay.",
        html("div", "examples", examples),
      ),
  ];
}

/**
 * Every measure of some variants, as a table.
 * @param {string} title that of the first column
 * @param {[label: string, standing: Standing][]} variants
 */
export function standings(title, variants) {
  const measures = Object.values(MEASURES);
  const rows = variants.map(([label, standing]) => [
    label,
    ...measures.map(({ read, level }) =>
      estimate(read(standing).value, read(standing).interval, level),
    ),
    percent(standing.draw_rate),
  ]);
  return table([title, ...measures.map((measure) => measure.title), "Draws"], rows);
}

/**
 * @param {string} name
 * @param {string} baseline
 * @param {string} way
 * @param {Example} fight
 */
function example(name, baseline, way, fight) {
  if (!fight) return null;
  const text = ` does ${way} than ${baseline} in fight ${fight.fight} of ${fight.scenario}`;
  const commands = [fight.command, fight.baseline_command].map(commandLine);
  return html(
    "details",
    {},
    html("summary", {}, html("b", {}, name), text),
    html("div", "example", commands),
  );
}
