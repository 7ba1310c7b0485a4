/** Getting about in a replay: by link, keyboard, pointer and phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LAPTOP,
  assertFits,
  painted,
  replay,
  scenario,
  stepOf,
  stepTo,
  texts,
  visit,
} from "./support.js";

const staged = replay("run web/tests/staged.yaml");
const battle = replay("run battle --round 99");

async function reload(page) {
  await page.reload();
  await page.waitForSelector("body[data-ready]", { state: "attached" });
}

function tab(page, name) {
  return page.locator(".tabs").getByText(name);
}

function openTab(page) {
  return page.locator('.tabs [aria-pressed="true"]').textContent();
}

/** Those that match which something else covers in the middle, or which are out of the window. */
function covered(page, selector) {
  return page.locator(selector).evaluateAll((all) =>
    all.flatMap((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      return one.contains(top) ? [] : [one.outerHTML];
    }),
  );
}

test("the address keeps the tab and the card", () =>
  visit(
    staged.file,
    async (page) => {
      await tab(page, "Combatant").click();
      await page.waitForURL(/tab=combatant/);
      await reload(page);
      assert.equal(await openTab(page), "Combatant");

      await page.locator('.order [data-name="Mage"]').click();
      await tab(page, "Decision").click();
      await page.waitForURL(/who=Mage&tab=decision/);
      await reload(page);
      assert.deepEqual([await stepOf(page), await openTab(page)], [4, "Decision"]);
      await tab(page, "Combatant").click();
      assert.deepEqual(await texts(page, ".card h2"), ["Mage"]);
    },
    { hash: "#step=4" },
  ));

test("each part of a link works alone, and Back undoes it", () =>
  visit(staged.file, async (page) => {
    const change = async (how) => {
      await page.evaluate(
        (how) =>
          new Promise((done) => {
            addEventListener("hashchange", () => done(), { once: true });
            if (how) location.hash = how;
            else history.back();
          }),
        how,
      );
      return [await stepOf(page), await openTab(page)];
    };
    assert.deepEqual(await change("step=4&tab=combatant"), [4, "Combatant"]);
    assert.deepEqual(await change(null), [0, "Decision"]);
    assert.deepEqual(await change("who=runner"), [0, "Combatant"]);
    assert.deepEqual(await texts(page, ".card h2"), ["Runner"]);
    // In a wide window the log has a column, and no tab.
    assert.deepEqual(await change("tab=log"), [0, "Decision"]);
  }));

test("the theme outlasts a reload", () =>
  visit(staged.file, async (page) => {
    const theme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    for (const wanted of ["dark", "light dark"]) {
      await page.getByRole("button", { name: "light and dark" }).click();
      await reload(page);
      assert.equal(await theme(), wanted);
    }
  }));

test("Space presses the button that has the focus, and otherwise plays", () =>
  visit(staged.file, async (page) => {
    await page.getByRole("button", { name: "Step forward" }).press("Space");
    await tab(page, "Combatant").press("Space");
    await page.locator(".story summary").first().press("Space");
    assert.deepEqual([await stepOf(page), await openTab(page)], [1, "Combatant"]);
    assert.equal(await page.locator(".story details:not([open])").count(), 1);
    assert.equal(await page.locator(".play").getAttribute("title"), "Play");

    await page.locator(".story button:visible").first().click();
    await page.keyboard.press("Space");
    assert.equal(await page.locator(".play").getAttribute("title"), "Pause");
  }));

test("the map stays where it was put until the step changes", () =>
  visit(battle.file, async (page) => {
    const view = async () =>
      (await page.locator(".map").getAttribute("viewBox")).split(" ").map(Number);
    const middle = async () => {
      const [x, y, width, height] = await view();
      return [x + width / 2, y + height / 2].map(Math.round);
    };
    const zoomIn = () => page.getByRole("button", { name: "Zoom in" }).click();
    const { actor } = battle.log.find(
      ({ event, actor }) =>
        event === "turn" && battle.log[0].roster.find(({ name }) => name === actor).at[0] > 20,
    );
    await page.keyboard.press("ArrowRight");
    await stepTo(page, new RegExp(`^${actor}$`));
    for (let times = 0; times < 3; times += 1) await zoomIn();
    const { x, y, width, height } = await page.locator(".frame").boundingBox();
    for (let times = 0; times < 3; times += 1) {
      await page.mouse.move(x + 5, y + 5);
      await page.mouse.down();
      await page.mouse.move(x + width - 5, y + height - 5, { steps: 2 });
      await page.mouse.up();
    }
    const corner = await middle();
    assert.ok((await view())[0] < 0);
    await tab(page, "Combatant").click();
    await tab(page, "Decision").click();
    await zoomIn();
    assert.deepEqual(await middle(), corner);
    await page.keyboard.press("ArrowRight");
    assert.notDeepEqual(await middle(), corner);
  }));

test("a combatant can be found by name, and typing it moves nothing", () =>
  visit(battle.file, async (page) => {
    const { name } = battle.log[0].roster.at(-1);
    await page.keyboard.press("/");
    await page.keyboard.type(name.toLowerCase());
    assert.deepEqual(await texts(page, ".order li:visible bdi"), [name]);
    await page.keyboard.press("Enter");
    assert.deepEqual([await texts(page, ".card h2"), await stepOf(page)], [[name], 0]);
    await page.getByRole("searchbox").press("Escape");
    assert.equal(await page.locator(".order li:visible").count(), 80);
  }));

test("no mark on the timeline covers another, and each fall can be reached", async () => {
  const seen = [];
  for (const viewport of [LAPTOP, { width: 320, height: 900 }]) {
    const look = async (page) => {
      await painted(page);
      assert.deepEqual(await covered(page, ".falls .fall"), []);
      const marks = await page
        .locator(".falls .fall")
        .evaluateAll((all) =>
          all.map((one) => ({ title: one.title, ...one.getBoundingClientRect().toJSON() })),
        );
      const overlap = (one, other) =>
        one.left < other.right &&
        other.left < one.right &&
        one.top < other.bottom &&
        other.top < one.bottom;
      assert.ok(
        marks.every((one, index) => !marks.slice(index + 1).some((other) => overlap(one, other))),
      );
      seen.push(marks.flatMap(({ title }) => title.split("; ")).sort());
      if (viewport === LAPTOP) return;
      const several = page.locator(".falls .several").first();
      await several.click();
      const first = await stepOf(page);
      assert.ok(first > 0);
      const [, who] = /: (.*?) (falls|dies)/.exec(await several.getAttribute("title"));
      assert.ok((await texts(page, ".story [aria-current]"))[0].includes(who));
    };
    await visit(battle.file, look, { viewport });
  }
  assert.ok(seen[0].length > 60);
  assert.deepEqual(seen[0], seen[1]);
});

test("those who share a square can each be seen and clicked", async () => {
  const file = scenario({
    creatures: {
      hugger: { hit_dice: "9d8", size: "large", base_attack: 30, feats: ["improved_grapple"] },
      hero: { hit_dice: "9d8", base_attack: 30, weapons: [{ club: { damage: 12 } }] },
    },
    map: "8x4",
    max_rounds: 2,
    sides: {
      a: [
        { name: "Held", creature: "hero", at: [2, 1], archetype: "idle" },
        { name: "Victor", creature: "hero", at: [6, 3], archetype: "idle" },
      ],
      b: [
        { name: "Hugger", creature: "hugger", at: [0, 1], archetype: "idle" },
        { name: "Body", creature: "orc", at: [7, 3], archetype: "idle" },
      ],
    },
    script: {
      initiative: ["Hugger", "Victor"],
      rolls: { Hugger: [19, 20], Held: [1], Victor: [15] },
      orders: {
        Hugger: { 1: [{ grapple: "Held" }] },
        Victor: { 1: [{ attack: "Body" }, { move: [7, 3] }] },
      },
    },
  });
  await visit(replay(["run", file]).file, async (page) => {
    await page.keyboard.press("End");
    const box = (name) => page.locator(`.token[data-name="${name}"] .body`).boundingBox();
    for (const pair of [
      ["Held", "Hugger"],
      ["Body", "Victor"],
    ]) {
      const [one, other] = await Promise.all(pair.map(box));
      assert.ok(one.x < other.x + other.width && other.x < one.x + one.width, `${pair} are apart`);
    }
    for (const name of ["Held", "Hugger", "Body", "Victor"]) {
      const { x, y, width, height } = await box(name);
      await page.mouse.click(x + width / 2, y + height / 2);
      assert.deepEqual(await texts(page, ".card h2"), [name]);
    }
  });
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 320, height: 640 },
]) {
  test(`at ${viewport.width} pixels the map and the buttons stay in sight, and nothing sticks out`, () =>
    visit(
      replay("run dragon --round 1").file,
      async (page) => {
        await page.keyboard.press(".");
        for (const name of ["Log", "Combatant", "Decision"]) {
          await tab(page, name).dispatchEvent("click");
          await assertFits(page);
        }
        for (const top of [0, 500, 9999]) {
          await page.evaluate((top) => scrollTo(0, top), top);
          await painted(page);
          assert.deepEqual(await covered(page, ".frame, .buttons button, .speed select"), []);
        }
        assert.ok((await page.evaluate(() => scrollY)) > 400);
      },
      { viewport },
    ));
}
