/** Opens pages in the browser that `SKIRMISH_BROWSER` names: `chromium`, the default, or `firefox`. */

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium, firefox } from "playwright-core";

export const BROWSER = process.env.SKIRMISH_BROWSER ?? "chromium";

/** Those that have been started. */
const browsers = new Map();

/** A page with no network and no animation. The options are those of Playwright's `newPage`. */
export async function newPage({ colorScheme = "light", ...options }) {
  if (BROWSER === "chromium") {
    const browser = await started(BROWSER, launchChromium);
    return browser.newPage({ offline: true, reducedMotion: "reduce", colorScheme, ...options });
  }
  if (BROWSER !== "firefox") throw new Error("SKIRMISH_BROWSER must be chromium or firefox");
  // Firefox cannot emulate media features for one page, so each colour scheme has its own browser.
  const browser = await started(colorScheme, () => launchFirefox(colorScheme));
  const features = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
  return browser.newPage({ offline: true, ...features, ...options });
}

export async function closeBrowsers() {
  for (const browser of browsers.values()) await browser.close();
}

export function launchChromium() {
  const executablePath = find("CHROMIUM", ["chromium"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

function launchFirefox(colorScheme) {
  return firefox.launch({
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
    // This channel drives an ordinary Firefox, over WebDriver BiDi.
    channel: "moz-firefox",
    firefoxUserPrefs: {
      "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
      "ui.prefersReducedMotion": 1,
    },
  });
}

async function started(key, launch) {
  if (!browsers.has(key)) browsers.set(key, await launch());
  return browsers.get(key);
}

/** The program that an environment variable names, or else the first of the usual ones on the path. */
function find(variable, usual) {
  const names = process.env[variable] ? [process.env[variable]] : usual;
  const places = process.env.PATH.split(delimiter);
  const path = names
    .flatMap((name) => places.map((place) => resolve(place, name)))
    .find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the path; set ${variable} to the browser`);
  return path;
}
