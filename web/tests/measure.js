/**
 * Says what a replay costs Chromium: `node tests/measure.js PAGE`. It counts the processor time of
 * the page's main thread, so other work on the machine matters little.
 */

import { pathToFileURL } from "node:url";
import { launchChromium } from "./browser.js";

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

async function milliseconds() {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
}

await page.goto(pathToFileURL(process.argv[2]).href);
await page.waitForSelector("body[data-ready]", { state: "attached" });
let spent = await milliseconds();
console.log(`opening: ${spent.toFixed(0)} ms`);

const costs = [];
const steps = Number(await page.getByLabel("Timeline").getAttribute("max"));
while (costs.length < steps) {
  await page.evaluate(() => {
    document.querySelector("[title='Step forward']").click();
    return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  });
  const now = await milliseconds();
  costs.push(now - spent);
  spent = now;
}
costs.sort((one, other) => one - other);
const [median, high, most] = [0.5, 0.95, 1].map((share) =>
  costs[Math.ceil(share * steps) - 1].toFixed(1),
);
console.log(`${steps} steps: median ${median} ms, 95% within ${high} ms, the slowest ${most} ms`);
await browser.close();
