/** The rounds of a fight along a line, with a mark for each fall and each death. */

import { assign, classes, fill, html } from "../dom.js";
import { sideMark } from "../sides.js";

/** @import { Fall } from "./fight.js" */
/** @import { Playhead } from "./playhead.js" */

/** The width and the height that a mark has to itself, in pixels. */
const SLOT = 14;
/** How high marks are stacked, and how many columns one may be moved to find room. */
const ROWS = 4;
const DRIFT = 3;

/** @param {Playhead} playhead */
export function timeline(playhead) {
  const { fight, last } = playhead;
  const openings = fight.steps.filter((step) => step.events.some(({ event }) => event === "round"));
  const rounds = openings.map(({ index, period: { title, mark } }, place) => {
    const [from, to] = [place === 0 ? 0 : index, openings[place + 1]?.index ?? last];
    const span = { "--at": from / last, "--size": (to - from) / last };
    const kind = classes("round-span", title.length > 9 && "long");
    return html(
      "span",
      { class: kind, "data-mark": mark, title, ...span },
      html("span", {}, title),
    );
  });
  const slider = html("input", {
    type: "range",
    max: last,
    "aria-label": "Timeline",
    oninput: () => playhead.seek(slider.valueAsNumber),
  });
  const done = html("span", "done");
  playhead.watch(() => {
    slider.valueAsNumber = playhead.index;
    assign(slider, { title: playhead.step.period.title });
    assign(done, { "--size": playhead.index / last });
  });
  return html("div", "timeline", falls(playhead), html("div", "track", done, rounds, slider));
}

/** @param {Playhead} playhead */
function falls(playhead) {
  const element = html("div", "falls");
  let count = 0;
  const draw = () => {
    const fitting = Math.max(1, Math.floor(element.clientWidth / SLOT));
    if (fitting === count) return;
    const columns = stacked(playhead.fight.falls, (count = fitting), playhead.last);
    const marks = columns.flatMap((column, x) =>
      column.map((own, y) =>
        assign(mark(playhead, own), { "--at": (x + 0.5) / count, "--row": y }),
      ),
    );
    const rows = Math.max(1, ...columns.map(({ length }) => length));
    fill(assign(element, { "--rows": rows, "--slot": `${SLOT}px` }), marks);
  };
  // It changes its own height, which an observer may not do at once.
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(element);
  return element;
}

/**
 * Gives each fall a slot near its step. Those for which there is none share the top of their column.
 * @param {Fall[]} all in order
 * @param {number} count how many columns there are
 * @param {number} last the last step
 * @returns {Fall[][][]} by column and row
 */
function stacked(all, count, last) {
  /** @type {Fall[][][]} */
  const columns = Array.from({ length: count }, () => []);
  for (const fall of all) {
    const own = Math.min(count - 1, Math.floor((count * fall.step) / last));
    const after = columns.slice(own, own + DRIFT + 1);
    const before = columns.slice(Math.max(0, own - DRIFT), own).reverse();
    const free = [...after, ...before].find(({ length }) => length < ROWS);
    if (free) free.push([fall]);
    else columns[own][ROWS - 1].push(fall);
  }
  return columns;
}

/**
 * A mark that stands for several falls has their number, and goes to each of them in turn.
 * @param {Playhead} playhead
 * @param {Fall[]} own
 */
function mark(playhead, own) {
  const lines = own.map(({ step, fighter, died }) => {
    const { title } = playhead.fight.steps[step].period;
    return `${title}: ${fighter.name} ${died ? "dies" : "falls"}`;
  });
  const [title, [first]] = [lines.join("; "), own];
  const onclick = () =>
    playhead.seek((own.find(({ step }) => step > playhead.index) ?? first).step);
  const kind = classes("fall", own.length > 1 ? "several" : first.died && "death");
  const attributes = { class: kind, title, "aria-label": title, onclick, tabindex: -1 };
  return html("button", attributes, own.length > 1 ? own.length : sideMark(first.fighter.side));
}
