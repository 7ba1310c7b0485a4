/** Runs the program, and opens what it writes in a browser. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { closeBrowsers, newPage } from "./browser.js";

export const LAPTOP = { width: 1440, height: 900 };
export const PHONE = { width: 360, height: 740 };

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.SKIRMISH ?? join(root, "target/debug/skirmish");
const folder = mkdtempSync(join(tmpdir(), "skirmish-pages-"));
let files = 0;

after(async () => {
  await closeBrowsers();
  rmSync(folder, { recursive: true });
});

/** A path for a new file, which is removed when the tests end. */
export function scratch(extension) {
  return join(folder, `${(files += 1)}.${extension}`);
}

/** A scenario file, written as JSON. */
export function scenario(fields) {
  const file = scratch("yaml");
  writeFileSync(file, JSON.stringify(fields));
  return file;
}

/** What the program prints. The arguments are a list, or a line of them without quotes. */
export function skirmish(command, ...more) {
  const words = typeof command === "string" ? command.split(" ") : command;
  const options = { cwd: root, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" };
  return execFileSync(program, [...words, ...more], options);
}

/** A fight's page, and its events. */
export function replay(command) {
  const file = scratch("html");
  const lines = skirmish(command, "--html", file, "--explain", "--format", "jsonl");
  return {
    file,
    log: lines
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

/** The page that `view` makes of some events. */
export function viewed(log) {
  const [saved, file] = [scratch("jsonl"), scratch("html")];
  writeFileSync(saved, log.map((event) => `${JSON.stringify(event)}\n`).join(""));
  skirmish(["view", saved, "--html", file]);
  return file;
}

/** A report's page, and its document. */
export function report(command) {
  const file = scratch("html");
  return { file, document: JSON.parse(skirmish(command, "--html", file, "--format", "json")) };
}

/**
 * Opens a page from disk for `look`. It fails on anything in the console, on any request but for the
 * page itself, on any dialog, and on a figure that is no figure.
 */
export async function visit(file, look, { hash = "", viewport = LAPTOP, ...options } = {}) {
  const address = pathToFileURL(file).href;
  const page = await newPage({ viewport, ...options });
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "request",
    (request) => request.url().split("#")[0] === address || faults.push(request.url()),
  );
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  try {
    await page.goto(address + hash);
    await page.waitForSelector("body[data-ready], .failure", { state: "attached" });
    assert.deepEqual(faults, []);
    await painted(page);
    await look(page);
    const drawn = await page.locator("main").innerHTML();
    assert.doesNotMatch(drawn, /\b(undefined|NaN|Infinity)\b|\[object /);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** Waits until what depends on the layout has been drawn. */
export function painted(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/** The text of each element that matches, with plain spaces. */
export async function texts(page, selector) {
  const all = await page.locator(selector).allTextContents();
  return all.map((text) => text.replace(/\s+/g, " ").trim());
}

/** The step that a replay is at. */
export function stepOf(page) {
  return page.locator(".place .soft").textContent().then(figure);
}

/** Goes to the first step whose lines in the log have these words. */
export async function stepTo(page, words) {
  await page.locator(".story button", { hasText: words }).first().dispatchEvent("click");
}

/** The first panel of a report with this in its title. */
export function panel(page, title) {
  return page.locator(".panel", { has: page.getByRole("heading", { name: title }) }).first();
}

/** The first number in some text. */
export function figure(text) {
  return Number(/-?[\d.]+(e-?\d+)?/.exec(text.replace("−", "-"))[0]);
}

export function assertNear(actual, expected, tolerance, what = "") {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual} is not ${expected}`);
}

/** Where each element that matches is on the map, in squares, with its title. */
export function onMap(page, selector, columns) {
  return page.evaluate(
    ([selector, columns]) => {
      const floor = document.querySelector(":is(.map, .losses) .floor").getBoundingClientRect();
      const cell = floor.width / columns;
      return [...document.querySelectorAll(selector)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const owner = element.closest("[data-name]") ?? element;
        return {
          name: owner.dataset.name,
          title: owner.querySelector("title")?.textContent,
          middle: [(x + width / 2 - floor.x) / cell, (y + height / 2 - floor.y) / cell],
          width: width / cell,
        };
      });
    },
    [selector, columns],
  );
}

/** Checks that the page is no wider than its window. */
export async function assertFits(page) {
  const spare = await page.evaluate(() => innerWidth - document.documentElement.scrollWidth);
  assert.ok(spare >= 0, `the page is ${-spare} pixels too wide`);
}
