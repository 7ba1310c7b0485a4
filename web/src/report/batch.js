/** A batch: who wins, how long it takes, who dies and where, and what each combatant does. */

import { html } from "../dom.js";
import { capital, counted, fixed, number, percent, words } from "../format.js";
import { commandLine } from "../page.js";
import { named, sideClass } from "../sides.js";
import { histogram } from "./charts/histogram.js";
import { intervals } from "./charts/intervals.js";
import { mix, palette } from "./charts/mix.js";
import { tollMap } from "./charts/toll.js";
import { mean } from "./documents.js";
import { abreast, estimate, fold, panel, table } from "./parts.js";

/** @import { Heading, Interval, Standing } from "./documents.js" */
/** @import { Counts } from "./charts/mix.js" */

/**
 * @typedef {object} Fields
 * @property {string} scenario
 * @property {string} side
 * @property {number} draws
 * @property {Counts} draws_by_kind
 * @property {{mean: number, min: number, median: number, p95: number, max: number, counts: number[]}} rounds
 * @property {Record<string, Side>} sides
 * @property {Record<string, Combatant>} combatants
 * @property {Record<string, string[]>} never_chosen
 * @property {string[]} map
 * @property {{at: number[], side: string, downs: number, deaths: number}[]} squares
 * @property {Record<string, {fight: number, winner: string | null, rounds: number, command: string}>} notable
 * @property {{event: string, count: number, rate: number, rate_ci95: Interval, fights: number[], command: string | null} | null} find
 */
/** @typedef {Heading & Fields} Batch */
/** @typedef {Standing & {any_death_rate: number, any_death_rate_ci95: Interval, wipe_out_rate: number, wipe_out_rate_ci95: Interval, max_hp: number}} Side */

/**
 * @typedef {object} Combatant
 * @property {string} side
 * @property {number[]} at
 * @property {number} span
 * @property {string[]} unmodelled
 * @property {number} down_rate
 * @property {number} death_rate
 * @property {Interval} death_rate_ci95
 * @property {number} mean_damage_dealt
 * @property {number} mean_damage_taken
 * @property {number} mean_openings_given
 * @property {number} turns
 * @property {number} idle_turns
 * @property {Counts} actions
 * @property {Counts} spells
 * @property {Counts} items
 * @property {Counts} specials
 */

/** @typedef {Combatant & {name: string, own: number}} Member `own` is the number of its side. */

/** How many combatants a list shows at first. */
const LISTED = 12;

/**
 * @param {Heading & {batches: Batch[]}} report
 * @param {string[][]} sides the names of each batch's sides, in order
 */
export function batches(report, sides) {
  const rows = report.batches.map(({ scenario, side, sides }) => ({
    label: [scenario, html("small", "soft", side)],
    value: sides[side].win_rate,
    interval: sides[side].ci95,
  }));
  const chart = intervals(rows, { format: percent, limits: [1], bars: true });
  const chapters = report.batches.flatMap((one, index) => [
    html("header", "chapter", html("h2", {}, one.scenario), html("p", "soft", one.answer)),
    ...(one.fights > 0 ? batch(one, [sides[index]]) : []),
  ]);
  return [panel("Win rates", "In each scenario, with 95% intervals.", chart), ...chapters];
}

/**
 * @param {Batch} report
 * @param {string[][]} sides the names of its sides, in order
 */
export function batch(report, [sides]) {
  const members = Object.entries(report.combatants).map(([name, one]) => {
    return { ...one, name, own: sides.indexOf(one.side) };
  });
  const { mean, median, p95 } = report.rounds;
  const lengths = `${fixed(mean, 1)} rounds on average. Half are over by round ${median}, and 95% by round ${p95}.`;
  return [
    abreast(
      panel(
        "Who wins",
        "The share of the fights, with 95% intervals.",
        wins(report, sides),
        costs(report, sides),
      ),
      panel("How long it takes", lengths, histogram(report.rounds)),
    ),
    abreast(
      panel(
        "Who dies",
        "The solid bar is the chance to die, and the pale one the chance to go down.",
        deaths(members),
      ),
      panel(
        "Where",
        "A mark's area is its square's toll. The dashed outlines are where each starts.",
        tollMap(report, sides),
      ),
    ),
    panel(
      "What each one does",
      "Its choices, but for ending its turn.",
      actions(members, sides),
      unchosen(report),
    ),
    panel(
      "What each one deals and spends",
      "The means for a fight.",
      ledger(report, members),
      unmodelled(members),
    ),
    report.find && found(report.find),
    panel(
      "Fights worth watching",
      `As ${report.side} sees them. Add --html FILE to a command for its replay.`,
      notable(report),
    ),
  ];
}

/**
 * @param {Batch} report
 * @param {string[]} sides
 */
function wins({ sides: totals, draws, draws_by_kind, fights }, sides) {
  const rows = sides.map((name, side) => {
    const { win_rate, ci95 } = totals[name];
    return { label: named(side, name), value: win_rate, interval: ci95, tone: sideClass(side) };
  });
  const kinds = Object.entries(draws_by_kind).filter(([, count]) => count > 0);
  const why = html(
    "small",
    "soft",
    kinds.map(([kind, count]) => `${count} ${words(kind)}`).join(", "),
  );
  const drawn = draws > 0 ? [{ label: ["draws", why], value: draws / fights, tone: "soft" }] : [];
  return intervals([...rows, ...drawn], { format: percent, limits: [1], bars: true });
}

/**
 * @param {Batch} report
 * @param {string[]} sides
 */
function costs({ sides: totals }, sides) {
  const rows = sides.map((name, side) => {
    const own = totals[name];
    return [
      named(side, name),
      estimate(own.any_death_rate, own.any_death_rate_ci95, percent),
      estimate(own.wipe_out_rate, own.wipe_out_rate_ci95, percent),
      [html("b", {}, fixed(own.mean_hp_left, 1)), " ", html("span", "range", `of ${own.max_hp}`)],
    ];
  });
  return table(["", "Any death", "Wiped out", "Hit points left"], rows);
}

/** @param {Member[]} members */
function deaths(members) {
  const ranked = members.toSorted(
    (one, other) => other.death_rate - one.death_rate || other.down_rate - one.down_rate,
  );
  const rows = ranked.map(({ name, own, death_rate, death_rate_ci95, down_rate }) => ({
    label: named(own, name),
    value: death_rate,
    interval: death_rate_ci95,
    behind: down_rate,
    tone: sideClass(own),
  }));
  return intervals(rows, { format: percent, limits: [1], bars: true, most: LISTED });
}

/**
 * @param {Member[]} members
 * @param {string[]} sides
 */
function actions(members, sides) {
  const tints = palette(members.map((one) => one.actions));
  const lists = sides.map((_, side) => {
    const own = members.filter((one) => one.own === side);
    return mix(
      own.map(({ name, actions }) => ({ label: named(side, name), actions })),
      tints,
      LISTED / 2,
    );
  });
  return html("div", "columns", lists);
}

/** @param {Member[]} members */
function unmodelled(members) {
  const kin = (/** @type {Member} */ one) => one.name.replace(/ \d+$/, "");
  const lacks = (/** @type {Member} */ one) => one.unmodelled.join(", ");
  const lines = members
    .filter((one) => one.unmodelled.length > 0)
    .map((one) => {
      const namesakes = members.filter((other) => kin(other) === kin(one));
      const isTypical = namesakes.every((other) => lacks(other) === lacks(one));
      return `${isTypical ? kin(one) : one.name}: ${lacks(one)}.`;
    });
  const text = [...new Set(lines)].join(" ");
  return text !== "" && html("p", "call-out", `Not modelled, so not in these odds. ${text}`);
}

/** @param {Batch} report */
function unchosen({ never_chosen }) {
  const lines = Object.entries(never_chosen).filter(([, actions]) => actions.length > 0);
  return lines.map(([archetype, actions]) =>
    html(
      "p",
      "call-out",
      "Nobody who plays ",
      html("b", {}, archetype),
      ` ever chose ${actions.join(", ")}.`,
    ),
  );
}

/**
 * @param {Batch} report
 * @param {Member[]} members
 */
function ledger({ fights }, members) {
  const rows = members.map((one) => {
    const uses = [one.spells, one.items, one.specials]
      .flatMap(Object.entries)
      .filter(([, count]) => count > 0);
    uses.sort((some, other) => other[1] - some[1]);
    const used = uses.map(
      ([name, count]) =>
        `${words(name).replaceAll(" ", "\u00a0")}\u00a0${count / fights < 0.005 ? "<0.01" : mean(count / fights)}`,
    );
    return [
      named(one.own, one.name),
      percent(one.down_rate),
      fixed(one.mean_damage_dealt, 1),
      fixed(one.mean_damage_taken, 1),
      mean(one.mean_openings_given),
      one.turns > 0 ? percent(one.idle_turns / one.turns) : "–",
      html("span", "prose", used.join(", ")),
    ];
  });
  const titles = ["", "Goes down", "Damage dealt", "Damage taken", "Openings given", "Idle turns"];
  const sheet = table([...titles, html("span", "prose", "Spells, items and specials")], rows);
  return [sheet, fold(sheet.querySelectorAll("tbody tr"), LISTED)];
}

/** @param {NonNullable<Batch["find"]>} find */
function found({ event, count, rate, rate_ci95, fights, command }) {
  const listed =
    fights.length > 0 &&
    `${count > fights.length ? "The first are" : "They are"} ${fights.join(", ")}.`;
  return panel(
    "The fights that were looked for",
    html("code", {}, event),
    html("p", {}, `${counted(count, "fight")}, or `, estimate(rate, rate_ci95, percent)),
    listed && html("p", "soft", listed),
    command && commandLine(command),
  );
}

/** @param {Batch} report */
function notable(report) {
  return Object.entries(report.notable).map(([kind, { fight, winner, rounds, command }]) => {
    const result = `${winner === null ? "a draw" : `won by ${winner}`} in round ${number(rounds)}`;
    return html(
      "div",
      "example",
      html("p", {}, html("b", {}, capital(kind)), `: fight ${fight}, ${result}`),
      commandLine(command),
    );
  });
}
