/** The page for one of the laboratory's documents. It leads with the answer. */

import { html } from "../dom.js";
import { counted } from "../format.js";
import { commandLine, open, topBar } from "../page.js";
import { viewer } from "../replay/viewer.js";
import { ablate } from "./ablate.js";
import { batch, batches } from "./batch.js";
import { compare } from "./compare.js";
import { panel } from "./parts.js";
import { sweep } from "./sweep.js";
import { tournament } from "./tournament.js";
import { tune } from "./tune.js";

/** @import { Piece } from "../dom.js" */
/** @import { Packed } from "../replay/log.js" */
/** @import { Heading } from "./documents.js" */

/** @type {Record<string, [title: string, draw: (report: any, sides: string[][]) => Piece[]]>} */
const KINDS = {
  batch: ["Batch", batch],
  batches: ["Batch", batches],
  compare: ["Comparison", compare],
  tournament: ["Tournament", tournament],
  sweep: ["Sweep", sweep],
  ablate: ["Ablation", ablate],
  tune: ["Tuning", tune],
};

/** @type {Record<string, string>} */
const STOPS = { precision: "stopped once precise enough", clear: "stopped once clear" };

open(async ({ document: report, seed, sides, command, replay }) => {
  const [title, draw] = KINDS[report.report];
  const made = `skirmish ${report.version} · seed ${seed} · inputs ${report.hash}`;
  const main = html(
    "main",
    "report",
    lead(report, seed),
    report.fights > 0 && draw(report, sides),
    replay && (await typicalFight(replay)),
    panel(
      "To reproduce this",
      command
        ? "The same version and files give the same figures."
        : "It was interrupted, and no command stops at the same point.",
      command && commandLine(command),
      html("p", "soft made", made),
    ),
  );
  document.body.append(topBar(html("span", "soft", title)), main);
  if (location.hash) main.querySelector(".screening")?.scrollIntoView();
});

/**
 * @param {Heading} report
 * @param {string} seed
 */
function lead({ report, answer, scenario, scenarios, fights, partial, stopped_by }, seed) {
  const isPooled = (scenarios?.length ?? 1) > 1 && report !== "tune";
  const each = `${isPooled ? " of each scenario" : ""}${report === "tournament" ? " for each pair, from each side" : ""}`;
  const facts = [counted(fights, "fight") + each, `seed ${seed}`, STOPS[stopped_by]];
  return html(
    "header",
    "lead",
    html("p", "label", scenario ?? scenarios?.join(" · ")),
    html("h1", {}, answer),
    html("p", "soft", facts.filter(Boolean).join(" · ")),
    partial && html("p", "notice", "This run was interrupted, so its results are partial."),
  );
}

/** @param {Packed} replay */
async function typicalFight(replay) {
  const { element, start, tools, tally } = await viewer(replay, null);
  const which = html("span", "soft luck", `${start.scenario} · fight ${start.fight}`);
  const bar = html(
    "header",
    "top-bar",
    html("h2", {}, "A typical fight"),
    which,
    tally,
    html("span", "tools", tools),
  );
  return html("section", "screening replay-page", bar, element);
}
