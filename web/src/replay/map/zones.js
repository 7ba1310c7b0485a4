/** What powers have left on the map: walls, fog and other zones. */

import { html, svg } from "../../dom.js";
import { shortened, words } from "../../format.js";
import { CELL } from "../../terrain.js";
import { region } from "./deeds.js";
import { spot } from "./places.js";

/** @import { Zone } from "../log.js" */
/** @import { Label } from "./labels.js" */

/** From the lowest to the topmost: what the key calls each, and the strokes that mark a square of it. */
const KINDS = {
  plain: { meaning: "", strokes: "" },
  fog: { meaning: "fog", strokes: "m6 14q4-4 8 0t8 0m-4 14q4-4 8 0t8 0" },
  solid: { meaning: "solid", strokes: "m0 13h40m-40 14h40m-26-27v13m12 0v14m-12 0v13" },
};

/**
 * @param {Zone[]} all
 * @returns {{under: SVGElement[], labels: Label[]}}
 */
export function zones(all) {
  const layers = Object.keys(KINDS).flatMap((kind) => all.filter((zone) => kindOf(zone) === kind));
  const labels = all
    .filter(({ area }) => area.length > 0)
    .map(({ effect, area }) => ({
      spot: { ...spot(area[area.length >> 1], 1), radius: 1 },
      text: shortened(words(effect), 18),
      kind: "zone-name magic quiet",
      optional: true,
    }));
  return { under: layers.map(zone), labels };
}

/**
 * One entry for each power that has left a zone.
 * @param {Zone[]} all
 */
export function zoneKey(all) {
  return [...Map.groupBy(all, ({ effect }) => effect)].map(([effect, [first]]) => {
    const box = { class: "swatch", viewBox: `0 0 ${CELL} ${CELL}` };
    const { meaning } = KINDS[kindOf(first)];
    const swatch = svg("svg", box, zone({ ...first, effect: "", area: [[0, 0]] }));
    return html("span", "key-entry", swatch, words(effect), meaning && ` (${meaning})`);
  });
}

/** @param {Zone} one */
export function zone(one) {
  const kind = kindOf(one);
  const { strokes } = KINDS[kind];
  const element = region(one.area, `zone ${kind}`, words(one.effect));
  const marks = one.area.map(([x, y]) => `M${x * CELL} ${y * CELL}${strokes}`);
  if (strokes) element.append(svg("path", { class: "strokes", d: marks.join("") }));
  return element;
}

/** @param {Zone} zone */
function kindOf({ solid, fog }) {
  if (solid) return "solid";
  return fog ? "fog" : "plain";
}
