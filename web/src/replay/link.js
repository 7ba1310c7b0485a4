/** The moment that a link opens at: `#step=12&action=trip&who=Mara&tab=decision`, or `#round=3`. */

import { TABS } from "./playhead.js";

/** @import { Playhead } from "./playhead.js" */

/** How long the playhead rests before the address follows it, in milliseconds. */
const REST = 300;

/**
 * The address of what is being shown.
 * @param {Playhead} playhead
 * @param {string | null} scenario which replay it is, on a page that has several
 */
export function linkTo({ index, actionName, selected, tab }, scenario) {
  const fields = new URLSearchParams(scenario === null ? {} : { scenario });
  fields.set("step", String(index));
  if (actionName !== null) fields.set("action", actionName);
  if (selected) fields.set("who", selected.name);
  if (tab !== (selected ? "combatant" : "decision")) fields.set("tab", tab);
  return new URL(`#${fields}`, location.href).href;
}

/**
 * Opens at the page's address, and keeps that address up to date from then on.
 * @param {Playhead} playhead
 * @param {string | null} scenario
 */
export function keepLink(playhead, scenario) {
  let [timer, written, index] = [0, "", 0];
  const read = () => {
    const fields = new URLSearchParams(location.hash.slice(1));
    if (fields.size === 0 || fields.get("scenario") === scenario) follow(playhead, fields);
    clearTimeout(timer);
    [written, index] = [linkTo(playhead, scenario), playhead.index];
  };
  const write = () => {
    const link = linkTo(playhead, scenario);
    if (link !== written) history.replaceState(null, "", (written = link));
  };
  read();
  addEventListener("hashchange", read);
  playhead.watch(() => {
    clearTimeout(timer);
    // Browsers refuse an address that changes as often as a step can.
    timer = setTimeout(write, playhead.index === index ? 0 : REST);
    index = playhead.index;
  });
}

/**
 * What a link leaves out is as it is at the start.
 * @param {Playhead} playhead
 * @param {URLSearchParams} fields
 */
function follow(playhead, fields) {
  const { fight } = playhead;
  const [step, round] = ["step", "round"].map((name) => parseInt(fields.get(name) ?? "", 10));
  const opening = fight.steps.find((one) => one.index > 0 && one.round >= round);
  if (!Number.isNaN(step)) playhead.seek(step);
  else playhead.seek(Number.isNaN(round) ? 0 : (opening?.index ?? playhead.last));
  playhead.actionName = fields.get("action");
  playhead.selected = fight.called(fields.get("who") ?? "");
  const tab = TABS.find((one) => one === fields.get("tab"));
  playhead.show(tab ?? (playhead.selected ? "combatant" : "decision"));
}
