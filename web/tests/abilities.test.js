/** Height, the unseen, the swallowed, newcomers and zones, as the replay shows them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertFits,
  assertNear,
  onMap,
  replay,
  scenario,
  stepTo,
  texts,
  viewed,
  visit,
} from "./support.js";

const unseen = replay("run web/tests/unseen.yaml");
const newcomers = replay("run web/tests/newcomers.yaml");
const zones = replay("run web/tests/zones.yaml");

const token = (name) => `.token[data-name="${name}"]`;
const count = (page, selector) => page.locator(selector).count();
const openCard = (page, name) => page.locator(`.seat[data-name="${name}"]`).click();

/** The names in the order of initiative. */
function seats(page) {
  return texts(page, ".order li:not([hidden]) .named");
}

/** The middle and the width of a body in `newcomers`, in squares. */
async function body(page, name) {
  return (await onMap(page, `${token(name)} .body`, 14))[0];
}

function style(page, selector, property) {
  return page.locator(selector).evaluate((one, name) => getComputedStyle(one)[name], property);
}

/** Goes to the start of a round. */
function toRound(page, round) {
  return stepTo(page, `Round ${round} begins`);
}

test("a flier has its height and a shadow, and a burrower is marked until it comes up", () =>
  visit(unseen.file, async (page) => {
    assert.equal(await count(page, ".map :is(.height, .shadow, .burrowed)"), 0);
    await toRound(page, 2);
    assert.deepEqual(await texts(page, `${token("Kite")} .height`), ["↑20"]);
    assert.deepEqual(await texts(page, `${token("Mole")}.burrowed .height`), ["↓"]);
    assert.equal(await count(page, `${token("Kite")} .shadow`), 1);
    assert.equal(await count(page, ".map .shadow, .map .badge.warning"), 1);
    await openCard(page, "Kite");
    assert.deepEqual(await texts(page, ".card .chips .chip"), ["20 ft up"]);

    // Kite ends this round over Sentry, and is drawn over it.
    await toRound(page, 3);
    const drawn = (await onMap(page, ".token", 12)).map(({ name }) => name);
    assert.ok(drawn.indexOf("Kite") > drawn.indexOf("Sentry"));
    await stepTo(page, /attacks .* with dagger/);
    assert.equal(await count(page, ".map .burrowed"), 0);
  }));

test("the invisible are hollow, and the hidden are marked, for as long as they are", () =>
  visit(unseen.file, async (page) => {
    const isHollow = async () =>
      Number(await style(page, `${token("Shade")} .body .shape`, "fillOpacity")) < 0.5;
    const look = async () => [await isHollow(), await texts(page, `${token("Shade")} .unplaced`)];
    assert.deepEqual(await look(), [false, []]);
    await stepTo(page, "casts fade");
    assert.deepEqual(await look(), [true, []]);
    await toRound(page, 2);
    assert.deepEqual(await look(), [true, ["?"]]);
    await page.keyboard.press("End");
    assert.deepEqual(await look(), [false, []]);
  }));

test("images are drawn and counted, and one is lost in the step of the attack", () =>
  visit(unseen.file, async (page) => {
    await stepTo(page, "casts doubles");
    assert.deepEqual(await texts(page, `${token("Juggler")} .images`), ["3"]);
    assert.equal(await count(page, ".map .decoy"), 2);
    await stepTo(page, "loses an image");
    assert.deepEqual(await texts(page, `${token("Juggler")} .images`), ["2"]);
    assert.equal(await count(page, ".map .arrow.miss"), 1);
  }));

test("the inspector gives the height of an option that changes it", () =>
  visit(unseen.file, async (page) => {
    // Mole has to come up to reach anyone.
    await stepTo(page, "chooses approach");
    await page.locator('[data-action="approach"]').click();
    assert.match((await texts(page, ".best-option"))[0], /\[\d+, \d+\], on the floor$/);
  }));

test("newcomers are on the map, in the order and in the count only once they have joined", async () => {
  const { file, log } = newcomers;
  const turns = log.filter(({ event, round }) => event === "turn" && round === 2);
  for (const one of [file, viewed(log)]) {
    await visit(one, async (page) => {
      const census = async () => [
        await count(page, ".token"),
        (await seats(page)).length,
        ...(await texts(page, ".tally > span")),
      ];
      assert.deepEqual(await census(), [6, 6, "grove 3/3", "marsh 3/3"]);
      await stepTo(page, "casts call hounds");
      assert.deepEqual(await census(), [8, 8, "grove 3/3 +2", "marsh 3/3"]);
      assert.equal(await count(page, ".ring.newcomer"), 2);
      assertNear((await body(page, "Hound 1")).middle[0], 3.5, 0.01);
      await toRound(page, 2);
      assert.deepEqual(await census(), [9, 9, "grove 3/3 +2", "marsh 4/4"]);
      assert.deepEqual(
        await seats(page),
        turns.map(({ actor }) => actor),
      );

      await stepTo(page, "vanishes");
      assert.deepEqual(await census(), [7, 9, "grove 3/3", "marsh 4/4"]);
      assert.ok((await count(page, ".ring.vanished")) > 0);
      assert.match((await texts(page, ".tag.name")).join(), /Hound \d · vanished/);
      assert.equal(await count(page, ".falls .fall"), 0);

      await page.keyboard.press("Home");
      assert.deepEqual(await census(), [6, 6, "grove 3/3", "marsh 3/3"]);
      assert.equal(await count(page, ".roster button"), 6);
      await page.getByRole("searchbox").fill("hound");
      assert.deepEqual(await seats(page), []);
    });
  }
});

test("a newcomer has no card before it joins, and then says where it came from", () =>
  visit(
    newcomers.file,
    async (page) => {
      assert.equal(await count(page, ".card .tiles"), 0);
      await page.getByRole("button", { name: "Go to where it joins" }).click();
      assert.match((await texts(page, ".card"))[0], /summoned by Caller.*12 \/ 12 hp/);
      await toRound(page, 2);
      await openCard(page, "Ooze 1");
      assert.match((await texts(page, ".card"))[0], /split from Ooze.*20 \/ 20 hp/);
    },
    { hash: "#who=Hound 1" },
  ));

test("the swallowed is within its host, goes with it, can be clicked, and comes out", () =>
  visit(newcomers.file, async (page) => {
    for (const [round, middle] of [
      [2, [9.5, 4.5]],
      [3, [11.5, 4.5]],
    ]) {
      await toRound(page, round);
      const [host, prey] = [await body(page, "Toad"), await body(page, "Morsel")];
      for (const axis of [0, 1]) {
        assertNear(host.middle[axis], middle[axis], 0.01);
        assertNear(prey.middle[axis], middle[axis], (host.width - prey.width) / 2);
      }
      assert.ok(host.width > 2.5 && prey.width < 0.8);
    }
    await page.locator(token("Morsel")).click();
    assert.match((await texts(page, ".card"))[0], /^Morsel.*inside Toad/);
    await stepTo(page, "gets out of");
    const { to } = newcomers.log.find(({ event, actor }) => event === "move" && actor === "Morsel");
    (await body(page, "Morsel")).middle.forEach((at, axis) => assertNear(at, to[axis] + 0.5, 0.01));
    assert.equal(await count(page, ".swallowed"), 0);
  }));

test("one who obeys another side has that side's shape around its own", () =>
  visit(newcomers.file, async (page) => {
    const marks = `${token("Thrall")}.side-1 .collar.side-0, .seat .obeyed .side-0`;
    assert.equal(await count(page, marks), 0);
    await stepTo(page, "casts command");
    assert.equal(await count(page, marks), 2);
    assert.equal(await count(page, ".map .arrow"), 1);
    await page.keyboard.press("End");
    assert.equal(await count(page, marks), 0);
  }));

test("one who has grown has its new size on the map, in its path and on its card", () =>
  visit(newcomers.file, async (page) => {
    await openCard(page, "Titan");
    await stepTo(page, "to [3, 5]");
    assertNear((await body(page, "Titan")).width, 1.9, 0.1);
    assert.match(await page.locator(".trail polyline").getAttribute("points"), / 160,240$/);
    assert.match((await texts(page, ".card > p"))[0], /^Large caller/);
    await page.keyboard.press("End");
    assertNear((await body(page, "Titan")).width, 0.9, 0.1);
    assert.match((await texts(page, ".card > p"))[0], /^Medium caller/);
  }));

test("walls, fog and other zones each have their look and their name while they last", () =>
  visit(zones.file, async (page) => {
    const key = () => texts(page, ".map-bar .key-entry");
    assert.deepEqual(await key(), []);
    await stepTo(page, "uses mire");
    assert.deepEqual(await key(), ["mist (fog)", "ice wall (solid)", "mire"]);
    assert.deepEqual((await texts(page, ".zone-name")).sort(), ["ice wall", "mire", "mist"]);
    const [wall] = await onMap(page, ".map .zone.solid .inside", 13);
    [5.5, 2.5].forEach((at, axis) => assertNear(wall.middle[axis], at, 0.01));
    assert.equal(await style(page, ".map .solid .inside", "fillOpacity"), "1");
    assert.equal(await count(page, ".map .zone.fog .strokes, .map .zone.plain"), 2);
    await page.keyboard.press("End");
    assert.deepEqual(await key(), ["mist (fog)", "mire"]);
    assert.equal(await count(page, ".map .solid"), 0);
  }));

test("a card has the ruleset's saves and resources, and none of the SRD's figures that it lacks", () =>
  visit(zones.file, async (page) => {
    const mana = () => texts(page, "[data-resource=mana] .number");
    await openCard(page, "Witch");
    const labels = ["AC", "Speed", "Reach", "Grit", "Wits", "Initiative"];
    assert.deepEqual(await texts(page, ".tiles dt"), labels);
    assert.deepEqual((await texts(page, ".tiles dd")).slice(3, 5), ["+1", "+4"]);
    assert.deepEqual(await mana(), ["10 of 10"]);
    // 3 for the wall and 1 for the mire.
    await stepTo(page, "uses mire");
    assert.deepEqual(await mana(), ["6 of 10"]);
    await stepTo(page, "uses meditate");
    assert.deepEqual(await mana(), ["10 of 10"]);
    await openCard(page, "Thug");
    assert.deepEqual(await mana(), []);
  }));

test("a log from before saves had names still has them on its cards", async () => {
  const log = structuredClone(unseen.log);
  for (const entry of log[0].roster) {
    for (const field of ["saves", "resources", "decoys", "invisible", "height"])
      delete entry[field];
  }
  await visit(viewed(log), async (page) => {
    await openCard(page, "Kite");
    assert.match((await texts(page, ".tiles dt")).join(), /Fortitude,Reflex,Will,Grapple.*Str/);
  });
});

test("the names of a host and of a master stay text", async () => {
  const name = "<img src=x>";
  const file = scenario({
    specials: {
      gulp: { affects: "target", range: 10, effects: [{ control: true }, { swallow: {} }] },
    },
    creatures: {
      toad: { size: "large", hit_dice: "8d8", specials: ["gulp"], archetype: "idle" },
      fly: { hit_dice: "1d8", archetype: "idle" },
    },
    map: "6x2",
    max_rounds: 1,
    sides: {
      toads: [{ name, creature: "toad", at: [0, 0] }],
      flies: [2, 5].map((x) => ({ name: `Fly ${x}`, creature: "fly", at: [x, 0] })),
    },
    script: { orders: { [name]: { 1: [{ use_special: { special: "gulp", target: "Fly 2" } }] } } },
  });
  await visit(replay(["run", file]).file, async (page) => {
    await page.keyboard.press("End");
    await openCard(page, "Fly 2");
    const chips = await texts(page, ".card .chip.accent");
    assert.deepEqual(chips.slice(0, 2), [`inside ${name}`, `obeys ${name}`]);
    assert.equal(await count(page, "img"), 0);
  });
});

for (const [name, { file }] of Object.entries({ unseen, newcomers, zones })) {
  test(`every step of ${name} fits a phone in the dark`, () =>
    visit(
      file,
      async (page) => {
        const last = Number(await page.getByRole("slider").getAttribute("max"));
        await page.locator('[data-shows="combatant"]').click();
        for (let step = 0; step < last; step += 1) {
          await page.keyboard.press("ArrowRight");
          await assertFits(page);
        }
      },
      { viewport: PHONE, colorScheme: "dark" },
    ));
}
