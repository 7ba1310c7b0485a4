/** The page that replays one fight. */

import { html } from "../dom.js";
import { open, topBar } from "../page.js";
import { viewer } from "./viewer.js";

open(async ({ replay, command }) => {
  const { element, start, tools, tally } = await viewer(replay, command, document.documentElement);
  const luck = html("span", "soft luck", `seed ${start.seed} · fight ${start.fight}`);
  const bar = topBar([html("h1", {}, start.scenario), luck, tally], tools);
  const caveat =
    start.left_out.length > 0 && html("p", "notice left-out", start.left_out.join(" "));
  const head = html("div", {}, bar, caveat);
  document.body.append(html("div", "replay-page", head, html("main", {}, element)));
});
