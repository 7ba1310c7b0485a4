/** The log in words, which follows the playhead, and the caption under the map. */

import { assign, classes, fill, html, reveal } from "../dom.js";
import { named } from "../sides.js";
import { sentence } from "./sentence.js";

/** @import { Step } from "./fight.js" */
/** @import { Playhead } from "./playhead.js" */

/** In a fight of more steps than this, only the round at hand is open. */
const SHORT_FIGHT = 400;

/** @param {Playhead} playhead */
export function story(playhead) {
  const { steps } = playhead.fight;
  const isShort = steps.length <= SHORT_FIGHT;
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();

  const groups = Map.groupBy(steps, ({ period }) => period);
  const chapters = [...groups].map(([period, own]) => {
    const title = html("summary", "label", period.title);
    const open = () => {
      element.open = true;
      if (rows.has(own[0].index)) return;
      for (const step of own) rows.set(step.index, element.appendChild(row(playhead, step)));
    };
    /** @type {HTMLDetailsElement} */
    const element = html("details", { ontoggle: () => element.open && open() }, title);
    if (isShort) open();
    return { first: own[0].index, element, open };
  });
  const box = html(
    "div",
    "story",
    chapters.map(({ element }) => element),
  );

  let [chapter, shown] = [chapters[0], -1];
  const follow = () => {
    const current = rows.get(playhead.index);
    if (current) reveal(box, current);
  };
  new ResizeObserver(follow).observe(box);
  playhead.watch(() => {
    if (playhead.index === shown) return;
    const next = chapters.findLast(({ first }) => first <= playhead.index) ?? chapter;
    if (next !== chapter && !isShort) chapter.element.open = false;
    (chapter = next).open();
    rows.get(shown)?.removeAttribute("aria-current");
    rows.get((shown = playhead.index))?.setAttribute("aria-current", "step");
    requestAnimationFrame(follow);
  });
  return box;
}

/** @param {Playhead} playhead */
export function caption(playhead) {
  const element = html("div", "caption");
  playhead.watch(() => {
    const { fight, step } = playhead;
    const deeds = step.events.filter(({ event }) => event !== "turn").flatMap(({ told }) => told);
    const told = deeds.length > 0 ? deeds : step.events.flatMap(({ told }) => told);
    const [first, ...rest] = told.map((one) => sentence(fight, one));
    const details = told.length <= 2 ? told.map((one) => one.details).filter(Boolean) : [];
    const sequel = [...rest, ...details].flatMap((pieces) => [" · ", pieces]).flat();
    assign(element, { "aria-live": playhead.playing ? "off" : "polite" });
    fill(element, html("p", {}, first, html("span", "sequel soft", sequel)));
  });
  return element;
}

/**
 * @param {Playhead} playhead
 * @param {Step} step
 */
function row(playhead, { index, events, actor }) {
  // The actor goes without saying until somebody else has been spoken of.
  let understood = actor?.name;
  const lines = events.flatMap(({ event, told }) =>
    told.map((one, place) => {
      if (event === "turn" && place === 0 && actor) {
        return html("span", "turn", named(actor.side, actor.name));
      }
      if (one.subject !== understood) understood = undefined;
      const kind = classes("line", event === "decision" && "choice");
      const text = sentence(playhead.fight, one, understood);
      return html("span", { class: kind, title: one.details || null }, text);
    }),
  );
  const attributes = { "data-step": index, tabindex: -1, onclick: () => playhead.seek(index) };
  return html("button", attributes, lines);
}
