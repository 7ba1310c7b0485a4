/** A tournament: the ratings, and each archetype against each other one. */

import { fixed, percent, signed } from "../format.js";
import { grid } from "./charts/grid.js";
import { intervals } from "./charts/intervals.js";
import { panel } from "./parts.js";

/** @import { Heading, Interval } from "./documents.js" */

/** @typedef {{win_rate: number, ci95: Interval, draw_rate: number}} Score */
/** @typedef {Score & {rating: number, rating_ci95: Interval}} Player */

/** @param {Heading & {archetypes: Record<string, Player>, matrix: Record<string, Record<string, Score>>}} report */
export function tournament({ archetypes, matrix }) {
  const ranked = Object.entries(archetypes).sort((one, other) => other[1].rating - one[1].rating);
  const names = ranked.map(([name]) => name);
  const ratings = ranked.map(([label, one]) => ({
    label,
    value: one.rating,
    interval: one.rating_ci95,
  }));
  /** @param {number} rating */
  const format = (rating) => signed(rating, (value) => fixed(value, 0));
  /** @type {(row: number, column: number) => Score | undefined} */
  const cell = (row, column) => (row === column ? undefined : matrix[names[row]][names[column]]);
  const overall = ranked.map(([label, { win_rate, ci95, draw_rate }]) => {
    return { label, value: win_rate, interval: ci95, behind: win_rate + draw_rate };
  });
  return [
    panel(
      "Ratings",
      "On the Elo scale, around a mean of 0, with 95% intervals.",
      intervals(ratings, { format }),
    ),
    panel(
      "Who beats whom",
      "How often a row wins against a column, from both sides of the map. A draw is a win for neither.",
      grid({ title: "Winner", names }, { title: "Against", names }, cell, 0.5),
    ),
    panel(
      "Against all the others",
      "The solid bar is the win rate, and the pale one adds the draws.",
      intervals(overall, { format: percent, limits: [1], bars: true }),
    ),
  ];
}
