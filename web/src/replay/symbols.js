/** The key to what is drawn on the map and the timeline. */

import { html, svg } from "../dom.js";
import { sideMark, sideShape } from "../sides.js";
import { arrow, region } from "./map/deeds.js";
import { heightTag, underlay } from "./map/token.js";
import { zone } from "./map/zones.js";

export function symbols() {
  /** @param {string} kind */
  const blow = (kind) =>
    sample(arrow({ x: 4, y: 30, radius: 0 }, { x: 74, y: 30, radius: 0 }, kind));
  /** @type {[Element, string][]} */
  const entries = [
    [blow("side-0"), "a hit"],
    [blow("side-0 miss"), "a miss"],
    [blow("opportunity"), "an attack of opportunity"],
    [blow("magic"), "a spell, item or special"],
    [sample(region([[0, 0], [1, 0]], "area")), "its area"], // prettier-ignore
    [blow("planned"), "the selected action's aim"],
    [html("span", "chip warning", "!"), "has a condition"],
    [html("span", "chip magic", "✦"), "is under an effect"],
    [token("", { height: 20 }), "is so many feet up"],
    [token("burrowed", { height: -5 }), "is under the floor"],
    [token("invisible"), "is invisible"],
    [html("span", "chip", "?"), "is hidden from its enemies"],
    [token("", { decoys: 2 }), "has images, and a count of them"],
    [token("", {}, 1), "obeys the side of the outer shape"],
    [patch({ solid: true }), "a wall that a power has made"],
    [patch({ fog: true }), "fog"],
    [patch({}), "any other zone"],
    [html("span", "health sample", html("span", { class: "nonlethal", "--at": 0, "--size": 1 })), "nonlethal damage"], // prettier-ignore
    [html("span", "fall", sideMark(0)), "a fall, on the timeline"],
    [html("span", "fall death", sideMark(0)), "a death, on the timeline"],
  ];
  return entries.map(([symbol, meaning]) => html("li", {}, html("span", {}, symbol), meaning));
}

/** @param {SVGElement} drawing */
function sample(drawing) {
  return svg("svg", { class: "sample", viewBox: "0 0 80 40" }, drawing);
}

/**
 * @param {string} kind its classes
 * @param {{height?: number, decoys?: number}} [state]
 * @param {number | null} [obeyed]
 */
function token(kind, { height = 0, decoys = 0 } = {}, obeyed = null) {
  const attributes = { class: `token-sample side-0 ${kind}`, transform: "translate(40 22)" };
  const body = svg("g", "body", sideShape(0, obeyed === null ? 16 : 12));
  const tag = height !== 0 && heightTag(height, -6);
  return sample(svg("g", attributes, underlay(0, 18, { height, decoys }, obeyed), body, tag));
}

/** @param {{solid?: boolean, fog?: boolean}} kind */
function patch({ solid = false, fog = false }) {
  return sample(zone({ effect: "", area: [[0, 0], [1, 0]], solid, fog })); // prettier-ignore
}
