/** What holds for every page. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, assertFits, replay, report, scenario, texts, visit } from "./support.js";

const MARKUP = '</script><b id="x"><!--<img src=x onerror=alert(1)>&amp;';

test("names stay text, in a replay and in each report", async () => {
  const [side, who, foe] = [`side ${MARKUP}`, `who ${MARKUP}`, "__proto__"];
  const file = scenario({
    name: `</title>${MARKUP}`,
    map: "4x2",
    sides: {
      [side]: [{ name: who, creature: "orc", at: [0, 0] }],
      7: [{ name: foe, creature: "orc", at: [3, 1] }],
    },
  });
  const assertText = async (page) => {
    assert.equal(await page.locator("#x, img").count(), 0);
    assert.ok((await page.locator("main").textContent()).includes(MARKUP));
    await assertFits(page);
  };
  const look = async (page) => {
    assert.equal(await page.title(), `</title>${MARKUP} · skirmish`);
    assert.deepEqual((await texts(page, ".order bdi")).sort(), [foe, who]);
    for (const key of [".", "ArrowRight", "Shift+ArrowRight", "End"]) {
      await page.keyboard.press(key);
      await assertText(page);
    }
    await page.getByRole("button", { name: "Combatant" }).click();
    await assertText(page);
  };
  await visit(replay(["run", file]).file, look, { viewport: PHONE });

  const commands = [
    ["batch", file],
    ["compare", file, "--side", side, "--who", who, "--archetypes", "idle,mindless"],
    ["tournament", file, "--archetypes", "idle,mindless"],
    ["sweep", file, "--side", side, "--vary", "max_rounds=1,9"],
    ["ablate", file, "--side", side, "--archetype", "mindless"],
  ];
  for (const command of commands) {
    await visit(report([...command, "-n", "10"]).file, assertText, { viewport: PHONE });
  }
});

test("no character of a name turns the text around it", async () => {
  const names = ["a\u202e", "a\u2067", "a\u200f"];
  const entries = names.map((name, x) => [name, [{ name, creature: "orc", at: [x, 0] }]]);
  const file = scenario({ name: names[0], map: "3x1", sides: Object.fromEntries(entries) });
  const assertPlain = async (page) => {
    const shown = await page.evaluate(() => {
      const labels = [...document.querySelectorAll("[title], [aria-label]")].map(
        (one) => `${one.title} ${one.ariaLabel}`,
      );
      return [document.title, document.querySelector("main").textContent, ...labels].join();
    });
    assert.match(shown, /a\ufffd/);
    assert.doesNotMatch(shown, /[\u202e\u2067\u200f]/);
  };
  await visit(replay(["run", file]).file, async (page) => {
    assert.equal(await page.locator(".token").count(), 3);
    for (const key of [".", "ArrowRight", "End"]) {
      await page.keyboard.press(key);
      await assertPlain(page);
    }
  });
  await visit(report(["batch", file, "-n", "10"]).file, assertPlain);
});

test("no two sides look the same without colour", async () => {
  const sides = Array.from({ length: 10 }, (_, x) => [
    `side_${x}`,
    [{ creature: "orc", at: [x, 0] }],
  ]);
  const file = scenario({ map: "10x1", max_rounds: 1, sides: Object.fromEntries(sides) });
  await visit(replay(["run", file]).file, async (page) => {
    for (const selector of [".token .body", ".tally .mark"]) {
      const looks = await page
        .locator(selector)
        .evaluateAll((all) =>
          all.map((one) => one.querySelector("path").getAttribute("d") + one.textContent),
        );
      assert.equal(new Set(looks).size, 10);
    }
  });
});

test("a replay fits a laptop and a phone, in light and in dark", async () => {
  const { file } = replay("run orc_raid");
  for (const [viewport, colorScheme] of [
    [LAPTOP, "light"],
    [PHONE, "dark"],
  ]) {
    const look = async (page) => {
      const isDark = () =>
        page.evaluate(
          () => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) < 128,
        );
      assert.equal(await isDark(), colorScheme === "dark");
      await page.getByRole("button", { name: "light and dark" }).click();
      assert.equal(await isDark(), colorScheme !== "dark");

      await page.keyboard.press(".");
      for (const [tab, pane] of [
        ["Log", ".story"],
        ["Combatant", ".card"],
        ["Decision", ".inspector"],
      ]) {
        if (viewport === PHONE || tab !== "Log") await page.locator(".tabs").getByText(tab).click();
        assert.ok(await page.locator(pane).isVisible());
        assert.equal(
          await page.locator(pane).evaluate((one) => one.scrollWidth - one.clientWidth),
          0,
        );
        await assertFits(page);
      }
    };
    await visit(file, look, { viewport, colorScheme });
  }
});

test("a page refuses any script but its own, and these tests hear of it", async () => {
  const { file } = replay("run tests/examples/duel.yaml");
  const intrude = async (page) => {
    const outcome = await page.evaluate(() => {
      try {
        document.body.appendChild(document.createElement("script")).text = "window.ran = true";
      } catch {
        // The policy may refuse the text itself.
      }
      return window.ran;
    });
    assert.equal(outcome, undefined);
  };
  await assert.rejects(visit(file, intrude), /TrustedScript|Content.Security.Policy/);
});
