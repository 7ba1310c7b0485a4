/** The moment that a link opens at: `#step=12&action=trip&who=Mara`, or `#round=3`. */

/** @import { Playhead } from "./playhead.js" */

/**
 * The address of what is being shown.
 * @param {Playhead} playhead
 * @param {string | null} scenario which of a page's replays it is, if there are several
 */
export function linkTo({ index, actionName, selected, tab }, scenario) {
  const fields = new URLSearchParams({ ...(scenario && { scenario }), step: String(index) });
  if (actionName !== null) fields.set("action", actionName);
  if (selected && tab === "combatant") fields.set("who", selected.name);
  return new URL(`#${fields}`, location.href).href;
}

/**
 * Opens at the page's address, and keeps that address up to date from then on.
 * @param {Playhead} playhead
 * @param {string | null} scenario
 */
export function keepLink(playhead, scenario) {
  const link = () => linkTo(playhead, scenario);
  follow(playhead, scenario);
  addEventListener("hashchange", () => follow(playhead, scenario));
  let [timer, written] = [0, link()];
  playhead.watch(() => {
    // Browsers refuse an address that changes too often.
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (written !== link()) history.replaceState(null, "", (written = link()));
    }, 300);
  });
}

/**
 * @param {Playhead} playhead
 * @param {string | null} scenario
 */
function follow(playhead, scenario) {
  const { steps, byName } = playhead.fight;
  const fields = new URLSearchParams(location.hash.slice(1));
  if (fields.get("scenario") !== scenario) return;
  const [step, round] = ["step", "round"].map((name) => parseInt(fields.get(name) ?? "", 10));
  if (!Number.isNaN(step)) playhead.seek(step);
  else if (!Number.isNaN(round)) {
    playhead.seek(steps.find((one) => one.index > 0 && one.round >= round)?.index ?? playhead.last);
  } else return;
  playhead.actionName = fields.get("action");
  playhead.tab = "decision";
  playhead.select(byName.get(fields.get("who") ?? "") ?? null);
}
