/** What every page has: its data, the bar at its top, and a word for when it cannot be drawn. */

import { assign, fill, html } from "./dom.js";
import { icon, iconButton } from "./icons.js";

/** @import { Content } from "./dom.js" */

/** Where a browser keeps the theme that its user chose. */
const THEME_KEY = "skirmish-theme";

/**
 * Draws the page from the data that is in it.
 * @param {(data: any) => Promise<void>} draw
 */
export function open(draw) {
  withStorage((storage) =>
    assign(document.documentElement, { "data-theme": storage.getItem(THEME_KEY) }),
  );
  draw(JSON.parse(document.getElementById("data")?.textContent ?? "")).then(
    () => (document.body.dataset.ready = "true"),
    (error) => {
      const advice = "It needs a browser from 2024 or later, and data as skirmish wrote it.";
      const lines = [advice, String(error)].map((line) => html("p", {}, line));
      fill(
        document.body,
        html("main", "failure", html("h1", {}, "This page cannot be shown"), lines),
      );
      throw error;
    },
  );
}

/**
 * @param {Content} content
 * @param {Content} [tools]
 */
export function topBar(content, tools) {
  return html(
    "header",
    "top-bar",
    html("span", "brand", icon("swords"), html("span", {}, "skirmish")),
    content,
    html("span", "tools", tools, iconButton("theme", "Switch between light and dark", switchTheme)),
  );
}

/** A switch back to the system's theme has the page follow the system again. */
function switchTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  assign(root, { "data-theme": next === system ? null : next });
  withStorage((storage) =>
    next === system ? storage.removeItem(THEME_KEY) : storage.setItem(THEME_KEY, next),
  );
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // A browser that blocks site data refuses it, and the theme then lasts until a reload.
  }
}

/**
 * A button that copies some text, or offers it for copying where the clipboard is closed.
 * @param {"link" | "copy"} name
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(name, label, text) {
  const button = iconButton(name, label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      fill(button, icon("check"));
      setTimeout(() => fill(button, icon(name)), 1500);
    } catch {
      prompt(label, text());
    }
  });
  return button;
}

/** @param {string} command */
export function commandLine(command) {
  const copy = copyButton("copy", "Copy the command", () => command);
  return html("div", "command", html("code", {}, command), copy);
}
