/** What a replay says, held against the text of the same fight and against fights that are staged. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { replay, scenario, skirmish, stepTo, texts, viewed, visit } from "./support.js";

/** Each line of the log without its subject, which the text often leaves out, and with its details. */
function logLines(page) {
  return page.evaluate(() => {
    for (const chapter of document.querySelectorAll(".story details")) {
      chapter.open = true;
      chapter.dispatchEvent(new Event("toggle"));
    }
    return [...document.querySelectorAll(".story .line:not(.choice)")].map((line) => {
      const subject = line.firstChild.matches?.(".named") ? `${line.firstChild.textContent} ` : "";
      return line.textContent.slice(subject.length) + (line.title && `  [${line.title}]`);
    });
  });
}

for (const name of ["dragon", "giants_pass", "goblin_warren", "medusa_lair", "troll_fen"]) {
  test(`the log of ${name} has the sentences of its text, in order`, async () => {
    const text = skirmish(["run", name]).split("\n");
    const isSentence = (line) => /^ {4,}(?!does nothing)[^\d\s]/.test(line);
    const { file } = replay(["run", name, "--round", "99"]);
    await visit(file, async (page) => {
      const shown = await logLines(page);
      const wanted = shown.filter((line) => !/^(The sides take|.*[Rr]ound.* begins)/.test(line));
      const unshown = text.filter(
        (line) => !(wanted.length > 0 && line.endsWith(wanted[0]) && wanted.shift()),
      );
      assert.ok(shown.length > 50);
      assert.deepEqual(wanted, []);
      assert.deepEqual(unshown.filter(isSentence), []);
    });
  });
}

test("a thrown weapon, evasion and resistance are told, by run and by view", async () => {
  const file = scenario({
    creatures: {
      mage: {
        hit_dice: "9d4",
        abilities: { int: 18 },
        caster: { level: 9, ability: "int" },
        spells: { fireball: 1 },
      },
      dodger: { hit_dice: "9d8", switches: ["evasion"] },
      warded: { hit_dice: "9d8", hp: 200, resistances: { fire: 3 } },
      thrower: { hit_dice: "1d8", weapons: ["javelin"] },
    },
    map: "14x3",
    max_rounds: 1,
    sides: {
      a: [
        { name: "Mage", creature: "mage", at: [0, 0] },
        { name: "Thrower", creature: "thrower", at: [2, 2] },
      ],
      b: [
        { name: "Dodger", creature: "dodger", at: [10, 0], archetype: "idle" },
        { name: "Warded", creature: "warded", at: [10, 1], archetype: "idle" },
      ],
    },
    script: {
      initiative: ["Mage", "Thrower"],
      rolls: { Dodger: [20], Warded: [1] },
      orders: {
        Mage: { 1: [{ cast: { spell: "fireball", at: [11, 1] } }] },
        Thrower: { 1: [{ attack: "Warded" }] },
      },
    },
  });
  const fight = replay(["run", file]);
  const { rolled } = fight.log.find(({ event }) => event === "damage").parts[0];
  for (const one of [fight.file, viewed(fight.log)]) {
    await visit(one, async (page) => {
      const lines = (await logLines(page)).join("\n");
      assert.match(lines, /^evades it entirely$/m);
      assert.match(lines, /^throws the javelin at Warded: /m);
      assert.ok(lines.includes(`[9d6 fire, rolled ${rolled}, 3 stopped]`), lines);
    });
  }
});

/** One scripted blow of a club, on a foe with these keys. */
function blow(damage, foe, entry = {}) {
  const club = { club: { damage, multiplier: 1 } };
  const file = scenario({
    creatures: {
      hero: { hit_dice: "5d10", base_attack: 20, weapons: [club], archetype: "idle" },
      foe: { hit_dice: "2d10", hp: 20, archetype: "idle", ...foe },
    },
    map: "4x2",
    max_rounds: 1,
    sides: {
      heroes: [{ name: "Hero", creature: "hero", at: [0, 0] }],
      foes: [{ name: "Foe", creature: "foe", at: [1, 0], ...entry }],
    },
    script: {
      initiative: ["Hero"],
      rolls: { Hero: [15] },
      orders: { Hero: { 1: [{ attack: "Foe" }] } },
    },
  });
  return (seed = 0) => replay(["run", file, "--seed", String(seed)]);
}

const MENDER = { regeneration: { amount: 5, except: ["fire"] } };

test("one who is knocked out is called so first, and its bar shows the nonlethal damage", async () => {
  const { file, log } = blow(30, MENDER, { conditions: ["blinded"] })();
  // A log of version 0.1.0 does not describe the conditions.
  const stored = viewed(log.with(0, { ...log[0], conditions: undefined }));
  for (const one of [file, stored]) {
    await visit(one, async (page) => {
      await stepTo(page, "is not beaten");
      const seat = '.seat[data-name="Foe"]';
      assert.deepEqual(await texts(page, `${seat} .note > :last-child`), [
        "unconscious, blinded, will rise",
      ]);
      const [bar, hatched] = await Promise.all(
        [".health", ".nonlethal"].map((part) => page.locator(`${seat} ${part}`).boundingBox()),
      );
      assert.deepEqual(hatched, bar);
      assert.equal(
        await page.locator(`${seat} .health.bad`).getAttribute("title"),
        "20/20 hp, 30 nonlethal",
      );
    });
  }
});

test("nonlethal damage takes its share of a token's bar", () =>
  visit(blow(5, MENDER)().file, async (page) => {
    await stepTo(page, "5 nonlethal damage");
    const widths = await page
      .locator('.token[data-name="Foe"] rect')
      .evaluateAll((all) => all.map((one) => one.width.baseVal.value));
    assert.deepEqual(
      widths.map((width) => width / widths[0]),
      [1, 1, 0.75],
    );
  }));

test("the summary, the card and the timeline count a death after the fight", async () => {
  const play = blow(29, { unmodelled: ["mimicry"] });
  const { file, log } = [0, 1, 2].map(play).find(({ log }) => log.at(-2).dead.length > 0);
  for (const one of [file, viewed(log)]) {
    await visit(one, async (page) => {
      assert.deepEqual(await texts(page, ".left-out"), ["Not modelled for Foe: mimicry."]);
      await page.keyboard.press("End");
      assert.deepEqual(await texts(page, ".inspector h2, .inspector .notice, .casualties-line"), [
        "Victory for heroes after 1 round.",
        "Not modelled for Foe: mimicry.",
        "1 standing",
        "1 dead",
      ]);
      await page.locator('.token[data-name="Foe"]').click();
      assert.deepEqual(await texts(page, ".card .chips .chip"), ["dead"]);
      await page.getByRole("button", { name: "After the fight: Foe dies" }).click();
      assert.deepEqual(await texts(page, ".caption"), ["Foe dies of its wounds"]);
      await page.keyboard.press("ArrowLeft");
      assert.ok((await texts(page, ".card .chips .chip")).includes("dying"));
    });
  }
});

test("a rout is a step of its own, and takes the side off the map", async () => {
  const file = scenario({
    rules: { standoff_rounds: 3 },
    creatures: { hunter: { hit_dice: "9d8", speed: 10, weapons: ["club"], archetype: "mindless" } },
    archetypes: {
      runaway: { actions: { withdraw: { base: 1, inputs: { far: { value: "option.x" } } } } },
    },
    map: "90x2",
    sides: {
      hunters: [{ creature: "hunter", at: [0, 0] }],
      prey: [0, 1].map((y) => ({ creature: "orc", at: [6, y], archetype: "runaway" })),
    },
  });
  await visit(replay(["run", file]).file, async (page) => {
    await stepTo(page, "is routed");
    assert.match((await texts(page, ".caption"))[0], /^Orc . is routed: .* Orc . is routed: /);
    assert.equal(await page.locator(".token").count(), 1);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, ".inspector h2, .casualties-line"), [
      "Victory for hunters after 3 rounds, with prey routed.",
      "1 standing",
      "2 routed",
    ]);
  });
});

test("a surprise round has one name", () =>
  visit(replay("run ambush --round 99 --set max_rounds=1").file, async (page) => {
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, ".round-span, .place b"), [
      "Surprise round",
      "Round 1",
      "Surprise round",
    ]);
    assert.doesNotMatch(await page.locator("main").innerHTML(), /round 0/i);
  }));

test("a log of version 0.1.0 is told, with no guess at what it does not record", async () => {
  const log = readFileSync(new URL("../../tests/format-1/log.jsonl", import.meta.url), "utf8");
  const events = log
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  await visit(viewed(events), async (page) => {
    const lines = (await logLines(page)).join("\n");
    assert.match(lines, /makes a ranged attack on /);
    assert.match((await texts(page, ".left-out"))[0], /does not record/);
    for (const { actor } of events.filter(({ event }) => event === "decision").slice(0, 3)) {
      await page.keyboard.press(".");
      assert.deepEqual(await texts(page, ".inspector h2 bdi"), [actor]);
    }
  });
});
