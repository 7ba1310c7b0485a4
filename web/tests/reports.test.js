/** The reports, held against their JSON documents. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertFits,
  assertNear,
  figure,
  onMap,
  panel,
  report,
  scratch,
  texts,
  visit,
} from "./support.js";

const DUEL = "tests/examples/duel.yaml";
const MELEE = "tests/examples/melee-4v4.yaml";

/** Tests one report: what all of them have, and then whatever `look` asks. */
function testReport(name, command, look) {
  test(name, async () => {
    const { file, document } = report(command);
    await visit(file, async (page) => {
      assert.deepEqual(await texts(page, "h1"), [document.answer]);
      assert.equal((await texts(page, ".panel:last-child .command")).at(-1), `skirmish ${command}`);
      await look(page, document);
    });
    await visit(file, assertFits, { viewport: PHONE, colorScheme: "dark" });
  });
}

/** Checks a chart's rows by their figures, and by reading their marks off its axis. */
async function assertIntervals(chart, expected, factor) {
  const { rows, ticks } = await chart.evaluate((element) => {
    const box = (one) => one.getBoundingClientRect();
    return {
      ticks: [...element.querySelectorAll(".axis .plot > *")].map((tick) => [
        tick.textContent,
        box(tick).x + box(tick).width / 2,
      ]),
      rows: [...element.querySelectorAll(".intervals li:has(.whisker)")].map((row) => ({
        label: row.querySelector(".subject bdi").textContent,
        value: row.querySelector(".estimate b").textContent,
        ends: [box(row.querySelector(".whisker")).left, box(row.querySelector(".whisker")).right],
      })),
    };
  });
  const [[least, left], [most, right]] = [ticks[0], ticks.at(-1)].map(([text, x]) => [
    figure(text),
    x,
  ]);
  assert.deepEqual(
    rows.map(({ label }) => label),
    expected.map(([label]) => label),
  );
  expected.forEach(([label, value, interval], index) => {
    assertNear(figure(rows[index].value), factor * value, factor === 1 ? 0.51 : 0.051, label);
    interval.forEach((end, which) => {
      const wanted = left + ((factor * end - least) / (most - least)) * (right - left);
      assertNear(rows[index].ends[which], wanted, 3, label);
    });
  });
}

const rates = (entries) =>
  Object.entries(entries).map(([name, one]) => [name, one.win_rate, one.ci95]);

testReport("a batch", `batch ${MELEE} -n 100 --seed 18446744073709551615`, async (page, batch) => {
  assert.match((await texts(page, ".lead"))[0], /100 fights, seed 18446744073709551615/);
  const draws = batch.draws > 0 ? [["(draw)", batch.draws / 100, []]] : [];
  await assertIntervals(panel(page, "Who wins"), [...rates(batch.sides), ...draws], 100);

  const columns = await page
    .locator(".histogram li")
    .evaluateAll((all) => all.map(({ title, offsetHeight }) => [title, offsetHeight]));
  const counts = columns.map(([title]) => {
    const [first, last = first] = title.split(" ").at(-1).split("-").map(Number);
    return batch.rounds.counts.slice(first, last + 1).reduce((sum, count) => sum + count);
  });
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    100,
  );
  assert.deepEqual(
    columns.map(([title]) => figure(title)),
    counts,
  );
  const unit = Math.max(...columns.map(([, height]) => height)) / Math.max(...counts);
  counts.forEach((count, index) => assertNear(columns[index][1], unit * count, 2));

  const members = Object.entries(batch.combatants);
  members.sort(
    ([, one], [, other]) => other.death_rate - one.death_rate || other.down_rate - one.down_rate,
  );
  await assertIntervals(
    panel(page, "Who dies"),
    members.map(([name, one]) => [name, one.death_rate, one.death_rate_ci95]),
    100,
  );
  for (const kind of ["deaths", "downs"]) {
    await page.getByRole("button", { name: kind, exact: true }).click();
    const marks = await onMap(page, ".losses .fallen", batch.map[0].length);
    const shown = marks.map(
      ({ middle, title }) => `${middle.map(Math.floor)} ${figure(title.split(":")[1])}`,
    );
    const squares = batch.squares
      .filter((one) => one[kind] > 0)
      .map((one) => `${one.at} ${one[kind]}`);
    assert.ok(squares.length > 0);
    assert.deepEqual(shown.sort(), squares.sort());
  }

  assertNear(
    figure((await texts(page, ".mix .parts > span")).find((text) => text.startsWith("attack"))),
    Object.values(batch.combatants)[0].actions.attack / 100,
    0.0051,
  );

  const { fight, winner, rounds } = batch.notable.typical;
  assert.match((await texts(page, ".screening .luck"))[0], new RegExp(`fight ${fight}$`));
  await page.getByRole("button", { name: "Inspect the first decision" }).click();
  assert.equal(await page.locator(".action.chosen").count(), 1);
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, ".caption p:first-child"), [
    `Victory for ${winner} after ${rounds} rounds.`,
  ]);
});

testReport(
  "a batch of several scenarios",
  `batch ${DUEL} ${MELEE} -n 20`,
  async (page, { batches }) => {
    const rows = batches.map(({ scenario, side, sides }) => [
      `${side} in ${scenario}`,
      sides[side].win_rate,
      sides[side].ci95,
    ]);
    await assertIntervals(panel(page, "Win rates"), rows, 100);
    assert.deepEqual(
      await texts(page, ".chapter .answer"),
      batches.map(({ answer }) => answer),
    );
  },
);

testReport(
  "a comparison",
  `compare ${MELEE} --side swords --archetypes mindless,average,idle -n 50`,
  async (page, { archetypes }) => {
    const challengers = Object.entries(archetypes).slice(1);
    const rows = challengers.map(([name, one]) => [name, one.difference, one.verdict_interval]);
    await assertIntervals(panel(page, "Difference from mindless"), rows, 100);
    assert.deepEqual(
      await texts(page, ".remark .chip"),
      challengers.map(([, one]) => one.verdict),
    );
    await assertIntervals(panel(page, "Win rate"), rates(archetypes), 100);
    assert.ok((await texts(page, ".command code")).includes(archetypes.idle.worse_fight.command));
  },
);

testReport(
  "a tournament",
  `tournament ${DUEL} --archetypes mindless,coward,idle -n 30`,
  async (page, { archetypes, matrix }) => {
    const ratings = Object.entries(archetypes).map(([name, one]) => [
      name,
      one.rating,
      one.rating_ci95,
    ]);
    await assertIntervals(panel(page, "Ratings"), ratings, 1);
    const cells = Object.values(matrix).flatMap(Object.values);
    const shown = await texts(page, ".heat-map td b");
    assert.equal(shown.length, 6);
    cells.forEach(({ win_rate }, index) => assertNear(figure(shown[index]), 100 * win_rate, 0.051));
  },
);

testReport(
  "a sweep of one value",
  `sweep ${DUEL} --vary sides.axe.0.hp=1,5,15 --target 70% -n 200`,
  async (page, { points, crossings }) => {
    const { dots, rules } = await page.locator(".line-chart").evaluate((chart) => {
      const middles = (selector) =>
        [...chart.querySelectorAll(selector)]
          .map((one) => one.getBoundingClientRect())
          .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
      return { dots: middles("circle"), rules: middles(".rule") };
    });
    const [bottom, top] = [rules[0][1], rules.at(-1)[1]];
    points.forEach(({ win_rate }, index) =>
      assertNear((bottom - dots[index][1]) / (bottom - top), win_rate, 0.005),
    );
    assertNear((dots[1][0] - dots[0][0]) / (dots[2][0] - dots[0][0]), 4 / 14, 0.005);
    const [target, crossing] = await texts(page, "text.guide");
    assert.equal(target, "target 70%");
    assertNear(figure(crossing), crossings[0].value, 0.0051);
  },
);

testReport(
  "a sweep of two values",
  `sweep ${DUEL} --vary sides.axe.0.hp=3,15 --vary sides.sword.0.hp=2,6,12 -n 50`,
  async (page, { points }) => {
    const heads = await texts(page, ".heat-map thead tr:last-child th");
    for (const { values, win_rate } of points) {
      const row = page.locator(".heat-map tbody tr", {
        has: page.locator(`th:text-is("${values[0]}")`),
      });
      const cell = row.locator("b").nth(heads.indexOf(String(values[1])) - 1);
      assertNear(figure(await cell.textContent()), 100 * win_rate, 0.051);
    }
  },
);

testReport(
  "a sweep of names",
  `sweep ${DUEL} --vary sides.sword.0.archetype=idle,slugger -n 50`,
  (page, { points }) =>
    assertIntervals(
      panel(page, "Win rate"),
      points.map((one) => [one.values[0], one.win_rate, one.ci95]),
      100,
    ),
);

testReport(
  "an ablation",
  `ablate ${DUEL} --side sword --archetype mindless -n 50`,
  async (page, { parts: [first] }) => {
    assert.equal(first.path, "actions.attack");
    await assertIntervals(
      panel(page, "Without each part"),
      [["attack", first.difference, first.verdict_interval]],
      100,
    );
    assert.deepEqual(await texts(page, ".remark .chip"), ["worse"]);
    assert.ok((await texts(page, ".list-item")).includes("attack.nearest"));
  },
);

testReport(
  "a tuning",
  `tune ${DUEL} --side sword --archetype slugger --set archetypes.slugger.actions.attack.base=-1 --budget 3000 --out ${scratch("yaml")}`,
  async (page, { archetype, name, test, progress, changes }) => {
    await assertIntervals(
      panel(page, "Win rate"),
      rates({ [archetype]: test.original, [name]: test.tuned }),
      100,
    );
    await assertIntervals(
      panel(page, "Difference"),
      [[name, test.difference, test.verdict_interval]],
      100,
    );
    const titles = await texts(page, ".line-chart circle title");
    assert.ok(progress.length > 1 && titles.length === progress.length);
    progress.forEach(({ value }, index) => assertNear(figure(titles[index]), 100 * value, 0.051));
    assert.ok(changes.length > 0);
    assert.deepEqual(
      await texts(panel(page, "What changed"), "tbody th"),
      changes.map(({ path }) => path),
    );
  },
);
