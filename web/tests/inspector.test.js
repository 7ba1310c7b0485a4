/** The inspector, held against decisions whose scores are known. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertNear,
  figure,
  onMap,
  replay,
  scenario,
  skirmish,
  texts,
  viewed,
  visit,
} from "./support.js";

/** Goes to the first decision that `wanted` picks out, and gives it. */
async function goTo(page, log, wanted) {
  await page.keyboard.press("Home");
  for (const decision of log.filter(({ event }) => event === "decision")) {
    await page.keyboard.press(".");
    if (wanted(decision)) return decision;
  }
  assert.fail("there is no such decision");
}

function boxes(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((all) =>
      all.map((one) => ({ title: one.title, ...one.getBoundingClientRect().toJSON() })),
    );
}

test("a bar is built from its inputs, and ends at the score", async () => {
  const { file, log } = replay("run tests/examples/melee-4v4.yaml");
  await visit(file, async (page) => {
    const hasLoser = ({ available, score }) => available && score < 0;
    const { actions } = await goTo(page, log, (decision) => decision.actions.some(hasLoser));
    const scored = actions.filter(({ available, score }) => available && score !== 0);
    assert.ok(scored.some(({ score }) => score < 0) && scored.some(({ score }) => score > 0));
    let unit;
    for (const { action, base, inputs, score } of scored) {
      const within = `[data-action=${action}]`;
      const parts = Object.entries({ base, ...inputs }).filter(([, points]) => points !== 0);
      const segments = await boxes(page, `${within} .segment`);
      const [zero, tip] = await boxes(page, `${within} :is(.zero, .tip)`);
      unit ??= (tip.x - zero.x) / score;
      assertNear(tip.x - zero.x, unit * score, 1, action);
      assert.equal(segments.length, parts.length);
      for (const [name, points] of parts) {
        const segment = segments.find(({ title }) => title.startsWith(`${name} `));
        assertNear(segment.width, unit * Math.abs(points), 1, `${action} ${name}`);
      }
    }
  });
});

test("selecting an action shades its squares and rings its targets", async () => {
  const { file, log } = replay("run tests/examples/melee-4v4.yaml");
  await visit(file, async (page) => {
    const { actions } = await goTo(page, log, ({ chosen }) => chosen === "attack");
    const several = actions.filter(({ squares }) => squares.length > 1);
    assert.ok(several.length > 1);
    await page.keyboard.press("ArrowRight");
    for (const { action, squares, targets } of several) {
      await page.locator(`[data-action=${action}]`).click();
      const cells = await onMap(page, ".heat rect", log[0].map[0].length);
      assert.equal(cells.length, squares.length);
      squares.forEach(([x, y, score], index) => {
        assertNear(
          Math.hypot(cells[index].middle[0] - x - 0.5, cells[index].middle[1] - y - 0.5),
          0,
          0.01,
        );
        assertNear(figure(cells[index].title.split("scores")[1]), score, 0.0051);
      });
      const shades = await page
        .locator(".heat rect:not(.barren)")
        .evaluateAll((all) => all.map((one) => Number(getComputedStyle(one).fillOpacity)));
      assert.deepEqual(
        shades,
        shades.toSorted((one, other) => other - one),
      );
      assert.equal(shades.length, squares.filter(([, , score]) => score > 0).length);
      const rings = await onMap(page, ".ring.target", 1);
      assert.deepEqual(
        rings.map(({ name }) => name),
        targets.map(({ target }) => target),
      );
    }
  });
});

test("the band that a picker drew from is shown, for actions and for what they use", async () => {
  const { file, log } = replay("run tests/articles/pickers.yaml");
  await visit(file, async (page) => {
    const { using } = await goTo(page, log, ({ actor }) => actor === "Banded");
    assert.match(
      (await texts(page, ".options p"))[0],
      /within 10% of the best: 2 in the band from 90 to 100/,
    );
    assert.deepEqual(await texts(page, ".options .in-band .number"), ["100", "92"]);
    assert.match(
      (await texts(page, ".options li:has(.chip)"))[0],
      new RegExp(`^${using.replace("_", " ")}`),
    );

    await goTo(page, log, ({ actor }) => actor === "Shortlisting");
    assert.deepEqual(await texts(page, ".headline:has(.chip) .name"), ["missile", "splash"]);
    const [band, bar] = await boxes(page, "[data-action=missile] :is(.band, .segment)");
    assertNear(band.width / bar.width, 0.8, 0.01);
  });
});

test("an input with a curve shows the curve and the point on it", async () => {
  const { file, log } = replay("run tests/articles/considerations-shaping.yaml");
  await visit(file, async (page) => {
    await goTo(page, log, ({ actor }) => actor === "Curver");
    await page.locator("[data-action=polynomial]").click();
    // 5 hit points of 20 are 0.25, and (0.25 - 1) squared is 0.5625, whose last half goes to the even digit.
    assert.deepEqual(await texts(page, ".curve .read"), ["0.25", "0.562"]);
    const [curve, point] = await boxes(page, ".curve :is(polyline, circle)");
    assertNear((point.x + point.width / 2 - curve.x) / curve.width, 0.25, 0.01);
    assertNear((curve.bottom - point.y - point.height / 2) / curve.height, 0.5625, 0.01);
  });
});

for (const article of [
  "aggregates-buckets",
  "aggregates-methods",
  "considerations-product",
  "momentum-and-cooldown",
]) {
  test(`every action of ${article} opens, and adds up to its score`, async () => {
    const { file, log } = replay(`run tests/articles/${article}.yaml`);
    const all = (actions) => actions.flatMap((one) => [one, ...all(one.actions ?? [])]);
    await visit(file, async (page) => {
      for (const { actions } of log.filter(({ event }) => event === "decision").slice(0, 4)) {
        await page.keyboard.press(".");
        for (const { action, score } of all(actions)) {
          await page.locator(`[data-action=${action}]`).dispatchEvent("click");
          assertNear(figure((await texts(page, ".inputs tfoot"))[0]), score, 0.0051, action);
        }
      }
    });
  });
}

/** A mage whose only action draws between a spell worth 100 and an area worth 92. */
const drawing = scenario({
  archetypes: {
    fickle: {
      actions: {
        cast: {
          pick: { within: "10%" },
          inputs: {
            missile: { if: "option.using.magic_missile", then: 100 },
            dust: { if: "option.using.glitterdust", then: 92 },
          },
        },
      },
    },
  },
  creatures: {
    mage: {
      hit_dice: "9d4",
      speed: 0,
      abilities: { int: 18 },
      caster: { level: 9, ability: "int" },
      spells: { magic_missile: 1, glitterdust: 1 },
      archetype: "fickle",
    },
  },
  map: "12x7",
  max_rounds: 1,
  sides: {
    a: [{ name: "Mage", creature: "mage", at: [0, 3] }],
    b: [{ name: "Post", creature: "ogre", at: [8, 3], archetype: "idle" }],
  },
  script: { initiative: ["Mage"] },
});

test("a spell that is drawn over a better one is told at the top, and is the one on the map", async () => {
  let fight;
  for (let seed = 0; !fight?.log.some(({ spell }) => spell === "glitterdust"); seed += 1) {
    assert.ok(seed < 20);
    fight = replay(["run", drawing, "--seed", String(seed)]);
  }
  // A log of version 0.1.0 has no `drawn`.
  const stored = viewed(fight.log.map((event) => ({ ...event, drawn: undefined })));
  for (const file of [fight.file, stored]) {
    await visit(file, async (page) => {
      await page.keyboard.press(".");
      assert.match(
        (await texts(page, ".ruling"))[0],
        /Glitterdust \(92\) was drawn within 10% of magic missile \(100\)\./,
      );
      assert.deepEqual(await texts(page, ".heat title, .tag.accent"), ["[0, 3] scores 92", "92"]);
      const cover = await page.locator(".map .area.planned .inside").getAttribute("d");
      assert.deepEqual(
        [...cover.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => [x / 40, y / 40]),
        fight.log.find(({ event }) => event === "cast").area,
      );
    });
  }
});

test("a tie is explained, and a score is rounded as in the text", async () => {
  const file = scenario({
    archetypes: { even: { actions: { approach: { base: 10.125 }, total_defense: { base: 20 } } } },
    map: "9x1",
    max_rounds: 1,
    sides: {
      a: [{ name: "Middle", creature: "orc", at: [4, 0], archetype: "even" }],
      b: [0, 8].map((x) => ({ name: `Orc ${x}`, creature: "orc", at: [x, 0], archetype: "idle" })),
    },
    script: { initiative: ["Middle"] },
  });
  const [, inText] = /approach +([\d.]+)/.exec(skirmish(["run", file, "--explain"]));
  await visit(replay(["run", file]).file, async (page) => {
    await page.keyboard.press(".");
    await page.locator("[data-action=approach]").click();
    assert.deepEqual(await texts(page, "[data-action=approach] .score"), [inText]);
    const [tie] = await texts(page, ".tie");
    assert.ok(tie.includes(`both score ${inText}.`), tie);
    assert.match(tie, /the same movement, so the tie went to Orc [08] by a seeded draw/);
  });
});

test("look-ahead lists each option with its chance of winning, and marks the one taken", async () => {
  const { file, log } = replay("run tests/format-1/habit.yaml");
  await visit(file, async (page) => {
    const decision = await goTo(page, log, (one) => one.look_ahead);
    const options = decision.look_ahead;
    assert.ok(options.length > 1);
    assert.deepEqual(
      await texts(page, ".look-ahead tbody b"),
      options.map(({ action }) => action),
    );
    const chances = await texts(page, ".look-ahead tbody td:nth-of-type(2)");
    options.forEach((option, at) => assertNear(figure(chances[at]), 100 * option.win_chance, 0.06));
    assert.deepEqual(await texts(page, ".look-ahead tr:has(.accent) b"), [decision.chosen]);
  });
});
