/** A report's page says what its text does, and can be read on a phone and on paper. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertNear,
  figure,
  onMap,
  painted,
  panel,
  scratch,
  skirmish,
  texts,
  visit,
} from "./support.js";

const DUEL = "tests/examples/duel.yaml";
const MELEE = "tests/examples/melee-4v4.yaml";
const LEFT_OUT = "--set creatures.axeman.unmodelled=[gaze]";
const TUNE = `tune ${DUEL} --side sword --archetype slugger --budget 1000`;

/** A report's page, and its text. */
function both(command, ...more) {
  const file = scratch("html");
  return { file, text: skirmish(command, ...more, "--html", file) };
}

/** The sentences, cells and items of a text, without its bars and the quotes around flags. */
function pieces(text) {
  const all = text.replace(/#+$|`(?=--)|(?<=--[a-z-]+)`/gm, "").split(/\n| {2,}|[,:] |[,:]$/m);
  return all.map((piece) => piece.trim()).filter(Boolean);
}

for (const [name, command] of Object.entries({
  "a batch": `batch ${MELEE} -n 40 --set max_rounds=4 --find move`,
  "a batch of several scenarios": `batch ${DUEL} ${MELEE} -n 20`,
  "a comparison": `compare ${MELEE} --side swords --archetypes average,coward,idle -n 30`,
  "a tournament": `tournament ${DUEL} --archetypes slugger,coward,idle -n 20`,
  "a sweep": `sweep ${DUEL} --vary sides.axe.0.hp=1,5,15 --target 70% -n 50`,
  "a grid": `sweep ${DUEL} --vary sides.axe.0.hp=1,15 --vary max_rounds=2,50 --target 60% -n 50`,
  "an ablation": `ablate ${DUEL} --side sword --archetype mindless -n 20`,
  "a tuning": `${TUNE} --target 5% --out ${scratch("yaml")}`,
})) {
  test(`the page of ${name} has all that its text has, with what is left out under the answer`, async () => {
    const { file, text } = both(`${command} ${LEFT_OUT}`);
    await visit(file, async (page) => {
      const [shown] = await texts(page, "main");
      assert.ok(pieces(text).length > 20);
      assert.deepEqual(
        pieces(text).filter((piece) => !shown.includes(piece)),
        [],
      );
      const [answer, caveat] = text.split("\n").slice(2);
      assert.match(caveat, /^Not modelled for Axeman.*: gaze\.$/);
      assert.deepEqual(await texts(page, "h1, h1 + .notice"), [answer, caveat]);
    });
  });
}

test("a rate is rounded alike in the answer, the chart and the table", async () => {
  // An odd count of 16 is a rate that lies halfway between two tenths of a percent.
  const line = (seed) => `batch ${DUEL} -n 16 --seed ${seed}`;
  const wins = (seed) => JSON.parse(skirmish(line(seed), "--format", "json")).sides.sword.wins;
  const seed = [...Array(40).keys()].find((seed) => wins(seed) % 4 === 1);
  await visit(both(line(seed)).file, async (page) => {
    const [, rate] = /wins (\S+%)/.exec((await texts(page, "h1"))[0]);
    assertNear(figure(rate), (100 * wins(seed)) / 16, 0.051);
    assert.equal((await texts(panel(page, "Who wins"), ".estimate b"))[0], rate);
    assert.equal((await texts(panel(page, "Who wins"), "td"))[1], rate);
  });
});

test("a tuning to a target has no verdict", async () => {
  const ditherer = "--set archetypes.slugger.actions.attack.base=-1";
  const { file } = both(`${TUNE} ${ditherer} --target 50% --out ${scratch("yaml")}`);
  await visit(file, async (page) => {
    assert.equal(await panel(page, "Difference from").locator(".whisker").count(), 1);
    assert.doesNotMatch((await texts(page, "main"))[0], /better|worse|unclear/);
  });
});

test("a side's deaths are called the side's, on an axis of even steps", async () => {
  const who = "--side swords --who Swordsman_1 --archetypes average,idle --measure deaths";
  await visit(both(`compare ${MELEE} ${who} -n 60`).file, async (page) => {
    const headers = await texts(page, ".panel > header");
    assert.ok(headers.some((header) => header.startsWith("Deaths a fight for swords")));
    assert.ok(headers.every((header) => !header.includes("Swordsman")));
    const ticks = (await texts(panel(page, "Difference from"), ".axis .plot > *")).map(figure);
    assert.ok(ticks.length > 2);
    ticks.forEach((tick, index) =>
      assertNear(tick, ticks[0] + index * (ticks[1] - ticks[0]), 1e-9),
    );
  });
});

test("a name cannot turn the headline around", async () => {
  const sides = 'sides={"a\\u202e": [{creature: orc, at: [0,0]}], b: [{creature: orc, at: [1,0]}]}';
  await visit(both(`batch ${DUEL} -n 10 --set`, sides).file, async (page) => {
    assert.match((await texts(page, "h1"))[0], /^(Most .*; )?a\ufffd wins /);
    assert.doesNotMatch((await page.title()) + (await texts(page, "main"))[0], /\u202e/);
  });
});

const batch = both(`batch ${MELEE} -n 20`).file;

test("names stay in sight while a table scrolls on a phone", async () => {
  const look = async (page) => {
    const scroller = panel(page, "What each one deals").locator(".scroller");
    const name = scroller.locator("tbody th").first();
    const before = await name.boundingBox();
    assert.ok((await scroller.evaluate((one) => (one.scrollBy(9999, 0), one.scrollLeft))) > 100);
    await painted(page);
    assertNear((await name.boundingBox()).x, before.x, 1);
  };
  await visit(batch, look, { viewport: { width: 390, height: 844 } });
});

test("the map's columns and rows are numbered", async () => {
  const { map } = JSON.parse(skirmish(`batch ${MELEE} -n 1 --format json`));
  await visit(batch, async (page) => {
    for (const [axis, kind] of ["column", "row"].entries()) {
      const selector = `.square-numbers .${kind}`;
      const places = await onMap(page, selector, map[0].length);
      assert.ok(places.length > 2);
      assert.deepEqual(
        places.map(({ middle }) => String(Math.floor(middle[axis]))),
        await texts(page, selector),
      );
    }
  });
});

test("bars are printed though backgrounds are not", async () => {
  await visit(batch, async (page) => {
    const ways = await page
      .locator(".level, .histogram li, .shares > *")
      .evaluateAll((all) =>
        all.map((one) => getComputedStyle(one).getPropertyValue("print-color-adjust")),
      );
    assert.deepEqual(new Set(ways), new Set(["exact"]));
  });
});

test("each of several scenarios has a link, and a typical fight with links of its own", async () => {
  const { file } = both(`batch ${DUEL} ${MELEE} -n 10`);
  const captions = (page) => texts(page, ".screening .caption");
  let link, shown;
  await visit(file, async (page) => {
    const names = await texts(page, ".chapter h2");
    assert.deepEqual(await texts(page, ".contents a"), names);
    const replayed = await texts(page, ".screening .luck");
    assert.deepEqual(
      replayed.map((text) => text.split(" · ")[0]),
      names,
    );

    await page.locator(".contents a").last().click();
    assertNear((await page.locator(".chapter").last().boundingBox()).y, 0, 60);

    const before = await captions(page);
    await page.locator(".viewer").last().press("End");
    await page.waitForFunction(() => location.hash.includes("step="));
    [link, shown] = [await page.evaluate(() => location.hash), await captions(page)];
    assert.deepEqual(
      shown.map((text, index) => text === before[index]),
      [true, false],
    );
  });
  await visit(file, async (page) => assert.deepEqual(await captions(page), shown), { hash: link });
});
