/** Puts the parts of a replay together. */

import { assign, html } from "../dom.js";
import { capital } from "../format.js";
import { iconButton } from "../icons.js";
import { commandLine, copyButton } from "../page.js";
import { card } from "./card.js";
import { Fight } from "./fight.js";
import { inspector } from "./inspector/inspector.js";
import { bindKeys, helpSheet } from "./keys.js";
import { keepLink, linkTo } from "./link.js";
import { unpack } from "./log.js";
import { board } from "./map/board.js";
import { initiativeOrder, tally } from "./order.js";
import { Playhead, TABS } from "./playhead.js";
import { caption, story } from "./story.js";
import { symbols } from "./symbols.js";
import { transport } from "./transport.js";

/** @import { Packed } from "./log.js" */

/**
 * The viewer, and the parts of it that a page may put in a bar of its own.
 * @param {Packed} packed
 * @param {string | null} command the one that plays the fight again
 * @param {HTMLElement} [keyboard] the element within which keys count, if not the viewer alone
 * @param {string | null} [scenario] what links call it, on a page that has several
 */
export async function viewer(packed, command, keyboard, scenario = null) {
  const playhead = new Playhead(new Fight(await unpack(packed)));
  keepLink(playhead, scenario);
  const { start } = playhead.fight;
  const help = helpSheet([
    html("ul", "symbols", symbols()),
    command && html("h3", "label", "To play this fight again"),
    command && commandLine(command),
    html("p", "soft", `skirmish ${start.version} · inputs ${start.hash}`),
  ]);

  const tabs = TABS.map((tab) => {
    const button = html(
      "button",
      { "data-shows": tab, onclick: () => playhead.show(tab) },
      capital(tab),
    );
    playhead.watch(() => assign(button, { "aria-pressed": playhead.tab === tab }));
    return button;
  });
  const stage = [
    initiativeOrder(playhead),
    board(playhead),
    caption(playhead),
    transport(playhead),
  ];
  const layout = html(
    "div",
    "layout",
    html("section", "stage", stage),
    html("nav", "tabs", tabs),
    html("h2", "story-title", "Log"),
    [story(playhead), inspector(playhead, packed.full_in), card(playhead)],
  );
  playhead.watch(() => assign(layout, { "data-tab": playhead.tab }));
  // Where the log has a column of its own, it has no tab.
  const leaveHiddenTab = () => {
    const isHidden = playhead.tab === "log" && layout.isConnected && !tabs[2].checkVisibility();
    if (isHidden) playhead.show("decision");
  };
  new ResizeObserver(leaveHiddenTab).observe(layout);
  addEventListener("hashchange", leaveHiddenTab);

  const element = html("div", { class: "viewer", tabindex: -1 }, layout, help);
  bindKeys(keyboard ?? element, playhead, help);
  const tools = [
    copyButton("link", "Copy a link to this moment", () => linkTo(playhead, scenario)),
    iconButton("help", "Keys and symbols", () => help.showModal()),
  ];
  return { element, start, tools, tally: tally(playhead) };
}
