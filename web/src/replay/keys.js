/** The keyboard, and the sheet that explains it and the map's symbols. */

import { html } from "../dom.js";
import { iconButton } from "../icons.js";
import { SPEEDS } from "./playhead.js";

/** @import { Content } from "../dom.js" */
/** @import { Playhead } from "./playhead.js" */

/**
 * Each has one key, or a key for back and a key for forward.
 * @type {{keys: string[], does: string, act: (playhead: Playhead, direction: 1 | -1, viewer: Element) => void}[]}
 */
const BINDINGS = [
  { keys: ["Space"], does: "Play or pause", act: (head) => head.toggle() },
  { keys: ["←", "→"], does: "Step", act: (head, way) => head.seek(head.index + way) },
  { keys: ["Shift ←", "Shift →"], does: "Turn", act: (head, way) => head.skip("turn", way) },
  { keys: [",", "."], does: "Decision", act: (head, way) => head.skip("decision", way) },
  { keys: ["PageUp", "PageDown"], does: "Round", act: (head, way) => head.skip("round", way) },
  { keys: ["Home", "End"], does: "Start, end", act: (head, way) => head.seek(way * head.last) },
  {
    keys: ["-", "+"],
    does: "Slower, faster",
    act: (head, way) => head.setSpeed(SPEEDS[SPEEDS.indexOf(head.speed) + way]),
  },
  {
    keys: ["/"],
    does: "Find a combatant",
    act: (_head, _way, viewer) => findField(viewer)?.focus(),
  },
  { keys: ["Escape"], does: "Select nobody", act: (head) => head.select(null) },
];

const NAMES = new Map(Object.entries({ " ": "Space", ArrowLeft: "←", ArrowRight: "→", "=": "+" }));

/**
 * @param {HTMLElement} listener the element within which keys count
 * @param {Playhead} playhead
 * @param {HTMLDialogElement} help
 */
export function bindKeys(listener, playhead, help) {
  listener.addEventListener("keydown", (event) => {
    if (isForControl(event) || help.open || event.ctrlKey || event.metaKey || event.altKey) return;
    const shift = event.shiftKey && event.key.startsWith("Arrow") ? "Shift " : "";
    const key = shift + (NAMES.get(event.key) ?? event.key);
    const binding = BINDINGS.find(({ keys }) => keys.includes(key));
    if (binding) binding.act(playhead, binding.keys[0] === key ? -1 : 1, listener);
    else if (key === "?") help.showModal();
    else return;
    event.preventDefault();
  });
}

/**
 * Whether a key belongs to the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isForControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  const isPressed = key === " " && target.matches(":is(button, summary):not([tabindex='-1'])");
  return isPressed || target.matches("select, [type=search]");
}

/**
 * @param {Element} viewer
 * @returns {HTMLInputElement | null}
 */
function findField(viewer) {
  return viewer.querySelector("[type=search]");
}

/** @param {Content} more what follows the keys */
export function helpSheet(more) {
  const rows = BINDINGS.map(({ keys, does }) => [
    html("dt", {}, does),
    html(
      "dd",
      {},
      keys.map((key) => html("kbd", {}, key)),
    ),
  ]);
  const close = iconButton("close", "Close", () => sheet.close());
  /** @type {HTMLDialogElement} */
  const sheet = html(
    "dialog",
    { class: "help", onclick: (event) => event.target === sheet && sheet.close() },
    html(
      "div",
      {},
      html("header", {}, html("h2", {}, "Keys and symbols"), close),
      html("dl", "keys", rows),
      more,
    ),
  );
  return sheet;
}
