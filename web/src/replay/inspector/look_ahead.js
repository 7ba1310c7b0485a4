/** The options that look-ahead has played out, and how each fared. */

import { html } from "../../dom.js";

/** @import { Prospect } from "../log.js" */

/** @param {Prospect[]} prospects the choice of the scores first */
export function lookAhead(prospects) {
  const titles = ["Look-ahead", "Score", "Wins", "Worth", "Rollouts"];
  const header = titles.map((title) => html("th", {}, title));
  return html(
    "section",
    "look-ahead",
    html(
      "table",
      "inputs",
      html("thead", {}, html("tr", {}, header)),
      html("tbody", {}, prospects.map(row)),
    ),
  );
}

/**
 * @param {Prospect} prospect
 * @param {number} index
 */
function row({ action, aim, place, figures, taken }, index) {
  const name = html(
    "th",
    { scope: "row" },
    html("b", {}, action),
    " ",
    taken && html("span", "chip accent", "chosen"),
    index === 0 && !taken && html("span", "chip soft", "overruled"),
    html("div", "soft", aim, " ", place),
  );
  const cells = figures.map((figure) => html("td", {}, figure));
  return html("tr", {}, name, cells);
}
