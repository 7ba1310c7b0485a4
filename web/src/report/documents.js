/** The laboratory's documents, as docs/laboratory.md describes them, and how their measures read. */

import { fixed, percent, signed } from "../format.js";

/** @typedef {[low: number, high: number]} Interval */

/**
 * @typedef {object} Heading
 * @property {string} report
 * @property {string} answer
 * @property {boolean} partial
 * @property {string} stopped_by
 * @property {number} fights
 * @property {string} version
 * @property {string} hash
 * @property {string} [scenario]
 * @property {string[]} [scenarios]
 */

/**
 * @typedef {object} Standing How a side fares.
 * @property {number} win_rate
 * @property {Interval} ci95
 * @property {number} draw_rate
 * @property {number} mean_deaths
 * @property {Interval} mean_deaths_ci95
 * @property {number} mean_hp_left
 * @property {Interval} mean_hp_left_ci95
 * @property {number[]} win_rate_by_scenario
 */

/**
 * @typedef {object} Contrast How it differs from a baseline.
 * @property {number} difference
 * @property {Interval} difference_ci95
 * @property {"better" | "worse" | "unclear"} verdict
 * @property {number} fights_better
 * @property {number} fights_worse
 */

/** @typedef {{scenarios: string[], side: string, who: string | null, measure: keyof typeof MEASURES}} Study */

/**
 * @typedef {object} Measure
 * @property {string} title
 * @property {string} unit that of a difference
 * @property {(standing: Standing) => {value: number, interval: Interval}} read
 * @property {(value: number) => string} level
 * @property {(value: number) => string} step a difference, with its sign
 * @property {Interval | undefined} limits
 */

/** Why an interval may be clear of 0 beside a verdict of unclear. */
export const CORRECTED =
  "A verdict asks for more than its interval, since many are tested at once.";

/** @param {number} value */
export function mean(value) {
  return fixed(value, 2);
}

/** @satisfies {Record<string, Measure>} */
export const MEASURES = {
  wins: {
    title: "Win rate",
    unit: "percentage points",
    read: (one) => ({ value: one.win_rate, interval: one.ci95 }),
    level: percent,
    step: (value) => signed(100 * value, (points) => fixed(points, 1)),
    limits: [0, 1],
  },
  deaths: {
    title: "Deaths a fight",
    unit: "deaths a fight",
    read: (one) => ({ value: one.mean_deaths, interval: one.mean_deaths_ci95 }),
    level: mean,
    step: (value) => signed(value, mean),
    limits: undefined,
  },
  hp_left: {
    title: "Hit points left",
    unit: "hit points",
    read: (one) => ({ value: one.mean_hp_left, interval: one.mean_hp_left_ci95 }),
    level: mean,
    step: (value) => signed(value, mean),
    limits: undefined,
  },
};

/**
 * Those who play the archetypes under study.
 * @param {{side: string, who?: string | null}} study
 */
export function players({ side, who }) {
  return who ? `${who} of ${side}` : side;
}
