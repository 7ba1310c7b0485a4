/** Finds and starts Chromium. */

import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { chromium } from "playwright-core";

export function launch() {
  const wanted = process.env.CHROMIUM ?? "chromium";
  const executablePath = process.env.PATH.split(delimiter)
    .map((place) => resolve(place, wanted))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error(`${wanted} is not on the path; set CHROMIUM to a browser`);
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}
