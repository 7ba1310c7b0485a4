/** The moment that a link opens at: `#step=12&action=trip&who=Mara`, or `#round=3`. */

/** @import { Playhead } from "./playhead.js" */

/**
 * The address of what is being shown.
 * @param {Playhead} playhead
 */
export function linkTo({ index, actionName, selected, tab }) {
  const fields = new URLSearchParams({ step: String(index) });
  if (actionName !== null) fields.set("action", actionName);
  if (selected && tab === "combatant") fields.set("who", selected.name);
  return new URL(`#${fields}`, location.href).href;
}

/**
 * Opens at the page's address, and keeps that address up to date from then on.
 * @param {Playhead} playhead
 */
export function keepLink(playhead) {
  follow(playhead);
  addEventListener("hashchange", () => follow(playhead));
  let [timer, written] = [0, linkTo(playhead)];
  playhead.watch(() => {
    // Browsers refuse an address that changes too often.
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (written !== linkTo(playhead))
        history.replaceState(null, "", (written = linkTo(playhead)));
    }, 300);
  });
}

/** @param {Playhead} playhead */
function follow(playhead) {
  const { steps, byName } = playhead.fight;
  const fields = new URLSearchParams(location.hash.slice(1));
  const [step, round] = ["step", "round"].map((name) => parseInt(fields.get(name) ?? "", 10));
  if (!Number.isNaN(step)) playhead.seek(step);
  else if (!Number.isNaN(round)) {
    playhead.seek(steps.find((one) => one.index > 0 && one.round >= round)?.index ?? playhead.last);
  } else return;
  playhead.actionName = fields.get("action");
  playhead.tab = "decision";
  playhead.select(byName.get(fields.get("who") ?? "") ?? null);
}
