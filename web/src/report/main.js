/** The page for one of the laboratory's documents. */

import { html } from "../dom.js";
import { commandLine, open, topBar } from "../page.js";

open(async ({ document: report, command }) => {
  const main = html("main", "report", html("h1", {}, report.answer), commandLine(command));
  document.body.append(topBar(report.report), main);
});
