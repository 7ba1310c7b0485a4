/** What every page has: its data, the bar at its top, and a word for when it cannot be drawn. */

import { fill, html } from "./dom.js";
import { icon, iconButton } from "./icons.js";

/** @import { Content } from "./dom.js" */

/**
 * Draws the page from the data that is in it.
 * @param {(data: any) => Promise<void>} draw
 */
export function open(draw) {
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

function switchTheme() {
  const { dataset } = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = dataset.theme ? dataset.theme === "dark" : prefersDark;
  dataset.theme = isDark ? "light" : "dark";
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
