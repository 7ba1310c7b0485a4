/** The page for one of the laboratory's reports. It leads with the answer. */

import { html } from "../dom.js";
import { commandLine, open, topBar } from "../page.js";
import { viewer } from "../replay/viewer.js";
import { panel, panels } from "./panels.js";

/** @import { Packed } from "../replay/log.js" */
/** @import { Chapter } from "./outline.js" */

/**
 * @typedef {object} Data
 * @property {{kind: string, chapters: Chapter[]}} outline
 * @property {(Packed | null)[]} replays by scenario
 * @property {string | null} command
 * @property {string} made the version, seed and inputs
 */

/** An answer of more letters than this is set smaller. */
const LONG_ANSWER = 180;

open(async (/** @type {Data} */ { outline: { kind, chapters }, replays, command, made }) => {
  const sections = chapters.map(async (chapter, index) => {
    const replay = chapter.replay !== null && replays[chapter.replay];
    return [
      heading(chapter, index),
      index === 0 && chapters.length > 1 && contents(chapters),
      ...panels(chapter.panels),
      replay && (await typicalFight(replay, index)),
    ];
  });
  const main = html(
    "main",
    "report",
    await Promise.all(sections),
    panel(
      "To reproduce this",
      command
        ? "The same version and files give the same figures."
        : "It was interrupted, and no command stops at the same point.",
      command && commandLine(command),
      html("p", "soft made", made),
    ),
  );
  document.body.append(topBar(html("span", "soft", kind)), main);
  scrollToLink();
});

/**
 * @param {Chapter} chapter
 * @param {number} index
 */
function heading({ title, subject, answer, caveats }, index) {
  return html(
    "header",
    index === 0 ? "lead" : { class: "chapter", id: `scenario-${index}` },
    index === 0
      ? [html("p", "label", title), html("h1", answer.length > LONG_ANSWER ? "long" : {}, answer)]
      : [html("h2", {}, title), html("p", "answer", answer)],
    caveats.length > 0 &&
      html(
        "div",
        "notice",
        caveats.map((caveat) => html("p", {}, caveat)),
      ),
    html("p", "soft", subject),
  );
}

/** @param {Chapter[]} chapters */
function contents(chapters) {
  const links = chapters.map(({ title }, index) =>
    html("a", { href: `#scenario-${index}` }, title),
  );
  return html("nav", { class: "contents", "aria-label": "Scenarios" }, links.slice(1));
}

/**
 * @param {Packed} replay
 * @param {number} chapter
 */
async function typicalFight(replay, chapter) {
  const scenario = chapter > 0 ? String(chapter) : null;
  const { element, start, tools, tally } = await viewer(replay, null, undefined, scenario);
  const bar = html(
    "header",
    "top-bar",
    html("h2", {}, "A typical fight"),
    html("span", "soft luck", `${start.scenario} · fight ${start.fight}`),
    tally,
    html("span", "tools", tools),
  );
  return html("section", { class: "screening replay-page", id: `replay-${chapter}` }, bar, element);
}

/** The browser looked for the address's target before the page was drawn. */
function scrollToLink() {
  const link = location.hash.slice(1);
  const replay = `replay-${new URLSearchParams(link).get("scenario") ?? 0}`;
  if (link) (document.getElementById(link) ?? document.getElementById(replay))?.scrollIntoView();
}
