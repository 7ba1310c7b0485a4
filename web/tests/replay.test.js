/** The replay, held against the log of the same fight. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertNear,
  figure,
  onMap,
  painted,
  replay,
  stepOf,
  stepTo,
  texts,
  viewed,
  visit,
} from "./support.js";

const dragon = replay("run dragon");
const deadly = replay("run dragon --seed 4");
const staged = replay("run web/tests/staged.yaml");

/** Who is on the map after some events, by a reading of the log that shares nothing with the page. */
function situation([start, ...events]) {
  const all = new Map(start.roster.map((one) => [one.name, { ...one, away: one.arrives_later }]));
  for (const { event, actor, target, to, at, hp } of events) {
    if (event === "move") all.get(actor).at = to;
    if (event === "arrive") Object.assign(all.get(actor), { at, away: false });
    if (event === "leave" || event === "rout") all.get(actor).away = true;
    if (hp !== undefined) all.get(target).hp = hp;
  }
  return [...all.values()].filter(({ away }) => !away);
}

async function assertTokens(page, events) {
  const tokens = await onMap(page, ".token .body", events[0].map[0].length);
  const expected = situation(events);
  assert.deepEqual(tokens.map(({ name }) => name).sort(), expected.map(({ name }) => name).sort());
  for (const { name, side, at, span, hp } of expected) {
    const { middle, width, title } = tokens.find((token) => token.name === name);
    // Those who have one middle each move towards a corner of their space.
    const middleOf = (one) => `${one.at.map((place) => place + one.span / 2)}`;
    const isAlone = expected.filter((one) => middleOf(one) === middleOf({ at, span })).length === 1;
    middle.forEach((place, axis) =>
      assertNear(place, at[axis] + span / 2, isAlone ? 0.01 : 0.3 * span, name),
    );
    assert.ok(width <= span && width > (isAlone ? 0.6 : 0.4) * span, `${name} is ${width} wide`);
    assert.ok(title.startsWith(`${name} (${side}): ${hp}/`), `${title} at ${hp} hp`);
  }
}

async function assertScores(page, { actor, chosen, actions }) {
  const shown = await page
    .locator(".action > button")
    .evaluateAll((buttons) =>
      buttons.map((button) => [
        button.dataset.action,
        button.querySelector(".score, .reason").textContent,
      ]),
    );
  assert.equal(shown.length, actions.length);
  for (const { action, available, score, reason, requires } of actions) {
    const text = new Map(shown).get(action);
    if (available) assertNear(figure(text), score, 0.0051, action);
    else assert.ok(text.startsWith(reason) || text === `it requires ${requires}`, text);
  }
  assert.deepEqual(await texts(page, ".inspector h2 bdi, .chosen .name"), [actor, chosen]);
}

for (const [name, { file, log }] of Object.entries({ dragon, staged })) {
  test(`tokens and scores agree with the log at each decision of ${name}`, () =>
    visit(file, async (page) => {
      const decisions = log.filter(({ event }) => event === "decision");
      assert.ok(decisions.length > 3);
      await assertTokens(page, log.slice(0, 1));
      for (const decision of decisions) {
        await page.keyboard.press(".");
        await assertTokens(page, log.slice(0, log.indexOf(decision)));
        await assertScores(page, decision);
      }
      await page.keyboard.press("End");
      await assertTokens(page, log);
      assert.match(
        (await texts(page, ".caption"))[0],
        new RegExp(`Victory for ${log.at(-1).winner}`),
      );

      await page.keyboard.press(",");
      await page.keyboard.press(",");
      await assertTokens(page, log.slice(0, log.indexOf(decisions.at(-2))));
      await assertScores(page, decisions.at(-2));
    }));
}

test("paths, blows, openings, areas and conditions are drawn as they happen", () =>
  visit(staged.file, async (page) => {
    const { log } = staged;
    const columns = log[0].map[0].length;
    await stepTo(page, "attack of opportunity");
    assert.equal(await page.locator(".map .arrow.opportunity.miss").count(), 1);
    assert.deepEqual(await texts(page, ".tag:not(.name)"), ["opportunity", "miss"]);

    await stepTo(page, /moves \d+ ft/);
    const points = await page.locator(".trail polyline").getAttribute("points");
    const { from, path } = log.find(({ event }) => event === "move");
    const middles = [from, ...path].map((at) => at.map((value) => 40 * value + 20));
    assert.equal(points, middles.join(" "));

    await stepTo(page, "casts web");
    const { area } = log.find(({ spell }) => spell === "web");
    const cover = await page.locator(".map .area .inside").getAttribute("d");
    const squares = [...cover.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => [x / 40, y / 40]);
    assert.deepEqual(squares, area);
    const tokens = await onMap(page, ".token .badge.warning", columns);
    assert.match(tokens.find(({ name }) => name === "Brute").title, /entangled|stuck/);

    await page.keyboard.press("Shift+ArrowRight");
    assert.deepEqual(await texts(page, ".map .zone title, .map .area"), ["web"]);
  }));

test("it plays, pauses, changes speed and stops at the end", () =>
  visit(dragon.file, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const played = async (milliseconds) => {
      await page.keyboard.press("Home");
      await page.getByRole("button", { name: "Play", exact: true }).click();
      await page.clock.runFor(milliseconds);
      return stepOf(page);
    };
    const slow = await played(8000);
    assert.ok(slow > 3);
    await page.keyboard.press("Space");
    await page.clock.runFor(8000);
    assert.equal(await stepOf(page), slow);

    await page.keyboard.press("+");
    await page.keyboard.press("+");
    assert.equal(await page.getByLabel("Speed").inputValue(), "4×");
    assert.equal(await played(2000), slow);
    await page.clock.runFor(60_000);
    assert.match((await texts(page, ".caption"))[0], /^Victory/);
    assert.equal(await page.locator(".play").getAttribute("title"), "Play");
  }));

test("the order, the timeline and the log tell of the same fight", () =>
  visit(deadly.file, async (page) => {
    const { log } = deadly;
    const of = (kind) => log.filter(({ event }) => event === kind);
    assert.deepEqual(
      await texts(page, ".order bdi"),
      of("initiative").map(({ actor }) => actor),
    );
    assert.deepEqual(
      await texts(page, ".round-span"),
      of("round").map(({ round }) => `Round ${round}`),
    );

    const deaths = [
      ...of("condition")
        .filter(({ condition }) => condition === "dead")
        .map(({ target, round }) => `Round ${round}: ${target} dies`),
      ...of("aftermath").flatMap(({ dead }) => dead.map((name) => `After the fight: ${name} dies`)),
    ];
    const marks = page.locator(".falls .death");
    assert.ok(deaths.length > 0);
    const titles = await marks.evaluateAll((all) => all.map(({ title }) => title));
    assert.deepEqual(titles.sort(), deaths.sort());
    await marks.last().click();
    await painted(page);
    const [row, box] = [page.locator(".story [aria-current]"), page.locator(".story")];
    assert.match(await row.textContent(), /is killed|dies of its wounds/);
    const [inner, outer] = [await row.boundingBox(), await box.boundingBox()];
    assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height);

    await page.locator(".story button:has(.turn)").nth(1).click();
    assert.deepEqual(await texts(page, ".order [aria-current] bdi"), [of("turn")[1].actor]);
    await page.getByLabel("Timeline").fill("40");
    assert.equal(await row.getAttribute("data-step"), "40");
  }));

test("a link opens at the moment that it was made at", async () => {
  let hash, picture;
  const seen = (page) => texts(page, ".caption, .inspector, .map .tag");
  await visit(dragon.file, async (page) => {
    await page.keyboard.press("PageDown");
    await page.keyboard.press("PageDown");
    await page.keyboard.press(".");
    await page.locator(".action > button").nth(1).click();
    await page.waitForURL(/action=/);
    [hash, picture] = [new URL(page.url()).hash, await seen(page)];
  });
  await visit(dragon.file, async (page) => assert.deepEqual(await seen(page), picture), { hash });
  for (const [hash, caption] of [
    ["#round=3", /^Round 3 begins/],
    ["#step=99999", /^Victory/],
    ["#step=x&who=y", /places/],
  ]) {
    await visit(
      dragon.file,
      async (page) => assert.match((await texts(page, ".caption"))[0], caption),
      { hash },
    );
  }
});

test("a card has the numbers and gear, and counts down potions and spells", () =>
  visit(staged.file, async (page) => {
    const left = (name) => texts(page, `[data-power=${name}] .number`);
    await page.locator('.token[data-name="Scout"]').click();
    assert.deepEqual(await left("potion_of_cure_light_wounds"), ["2 of 2"]);
    // 10, and 4 for a chain shirt, and 2 for Dexterity.
    assert.deepEqual((await texts(page, ".tiles div")).slice(0, 3), [
      "AC16",
      "Touch12",
      "Flat-footed14",
    ]);
    assert.match((await texts(page, ".card"))[0], /longswordin hand.*chain shirt/);
    await stepTo(page, "drinks the potion");
    assert.deepEqual(await left("potion_of_cure_light_wounds"), ["1 of 2"]);

    await page.locator('.order [data-name="Mage"]').click();
    assert.deepEqual(await left("web"), ["0 of 1"]);
    await page.keyboard.press("Home");
    assert.deepEqual(await left("web"), ["1 of 1"]);
  }));

test("view replays a log that has no decisions, and skips events that it does not know", async () => {
  const stranger = { event: "constructor", round: 1, actor: "A stranger" };
  const events = dragon.log.filter(({ event }) => event !== "decision");
  const file = viewed(events.toSpliced(30, 0, stranger));
  await visit(file, async (page) => {
    assert.match((await texts(page, ".inspector"))[0], /no decisions.*--explain/);
    await page.keyboard.press("End");
    await assertTokens(page, dragon.log);
  });
});

test("a large fight can be followed to its end, and zoomed", async () => {
  const { file, log } = replay("run battle --round 2 --set max_rounds=2");
  await visit(file, async (page) => {
    assert.equal(log[0].roster.length, 80);
    await page.keyboard.press("End");
    await assertTokens(page, log);
    const width = async () => (await page.locator(".map .floor").boundingBox()).width;
    const before = await width();
    await page.getByRole("button", { name: "Zoom in" }).click();
    assertNear((await width()) / before, 1.4, 0.01);
    await assertTokens(page, log);
  });
});
