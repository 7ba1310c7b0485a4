/** Words on the map, each put where it covers no other. */

import { html } from "../../dom.js";
import { boxAround } from "./places.js";

/** @import { Box } from "./camera.js" */
/** @import { Spot } from "./places.js" */

/**
 * @typedef {object} Label
 * @property {Spot} spot what it is about
 * @property {string} text
 * @property {string} kind its classes
 * @property {boolean} [above] whether it would rather be above than below
 * @property {boolean} [optional] whether it is left out sooner than cover a token
 */

/** In pixels. */
const HEIGHT = 17;
const PADDING = 5;

const ruler = html("canvas").getContext("2d");

/**
 * Finds each label a box, the first labels first.
 * @param {Label[]} labels
 * @param {Spot[]} tokens
 * @param {Box} view
 * @param {number} scale pixels to one unit of the picture
 */
export function arrange(labels, tokens, view, scale) {
  if (ruler && !ruler.font.includes("11px"))
    ruler.font = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  const obstacles = tokens.map((token) => boxAround([{ ...token, radius: 0.85 * token.radius }]));
  /** @type {(Label & Box)[]} */
  const placed = [];
  for (const label of labels) {
    if (overlap(boxAround([label.spot]), view) === 0) continue;
    const width = ((ruler?.measureText(label.text).width ?? 0) + 2 * PADDING) / scale;
    const free = choices(label, width, HEIGHT / scale)
      .map((box) => nudged(box, view))
      .filter((box) => placed.every((other) => overlap(box, other) === 0));
    const costs = free.map((box) => obstacles.reduce((sum, one) => sum + overlap(box, one), 0));
    const least = Math.min(...costs);
    if (free.length > 0 && (least === 0 || !label.optional)) {
      placed.push({ ...label, ...free[costs.indexOf(least)] });
    }
  }
  return placed;
}

/**
 * The boxes next to a label's spot, the best first.
 * @param {Label} label
 * @param {number} width
 * @param {number} height
 * @returns {Box[]}
 */
function choices({ spot: { x, y, radius }, above }, width, height) {
  const [across, down] = [radius + width / 2 + 1, (radius + height / 2 + 1) * (above ? -1 : 1)];
  const offsets = [[0, down], [0, -down], [across, 0], [-across, 0]]; // prettier-ignore
  const aside = Math.max(0, width / 2 - radius);
  offsets.push([aside, down], [-aside, down], [aside, -down], [-aside, -down]);
  return offsets.map(([dx, dy]) => {
    const [left, top] = [x + dx - width / 2, y + dy - height / 2];
    return { left, top, right: left + width, bottom: top + height };
  });
}

/**
 * @param {Box} box
 * @param {Box} view
 * @returns {Box}
 */
function nudged({ left, top, right, bottom }, view) {
  const dx = Math.max(0, view.left - left) + Math.min(0, view.right - right);
  const dy = Math.max(0, view.top - top) + Math.min(0, view.bottom - bottom);
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(0, across) * Math.max(0, down);
}
