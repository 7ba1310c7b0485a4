/** The log in words, which follows the playhead, and the caption under the map. */

import { assign, classes, fill, html, reveal } from "../dom.js";
import { roundName } from "../format.js";
import { named } from "../sides.js";
import { isTold, sentence, workings } from "./sentences.js";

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

  const groups = Map.groupBy(steps, ({ index, round }) => (index === 0 ? -1 : round));
  const chapters = [...groups].map(([round, own]) => {
    const title = html("summary", "label", round < 0 ? "Before the fight" : roundName(round));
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
    const told = playhead.step.events.filter(isTold);
    const events = told.length > 1 ? told.filter(({ event }) => event !== "turn") : told;
    const [first, ...rest] = events.map((event) => sentence(playhead.fight, event));
    const sequel = rest.map((pieces, index) => [index > 0 && " · ", ...pieces]);
    const sums = events.length <= 2 && events.map(workings).filter(Boolean).join(" · ");
    assign(element, { "aria-live": playhead.playing ? "off" : "polite" });
    fill(
      element,
      html("p", {}, first),
      html("p", "soft", sequel, sums && [rest.length > 0 && " · ", sums]),
    );
  });
  return element;
}

/**
 * @param {Playhead} playhead
 * @param {Step} step
 */
function row(playhead, { index, events, actor }) {
  const told = events.filter(isTold);
  const lines = told.map((event, place) => {
    if (event.event === "turn" && actor) return html("span", "turn", named(actor.side, actor.name));
    // The actor goes without saying until somebody else has been spoken of.
    const isFresh = told.slice(0, place).every((one) => (one.actor ?? one.target) === actor?.name);
    const text = sentence(playhead.fight, event, isFresh ? actor?.name : undefined);
    const kind = classes("line", event.event === "decision" && "choice");
    return html("span", { class: kind, title: workings(event) || null }, text);
  });
  const attributes = { "data-step": index, tabindex: -1, onclick: () => playhead.seek(index) };
  return html("button", attributes, lines);
}
