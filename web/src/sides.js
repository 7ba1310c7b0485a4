/** How sides are told apart: by a shape, and by a colour as well. */

import { html, svg } from "./dom.js";

/** Outlines in a box from -1 to 1. */
const SHAPES = [
  "M0-1A1 1 0 010 1 1 1 0 010-1z",
  "M-.7-.92H.7Q.92-.92.92-.7V.7Q.92.92.7.92H-.7Q-.92.92-.92.7V-.7Q-.92-.92-.7-.92z",
  "M0-1.12L1.12 0 0 1.12-1.12 0z",
  "M-.95-.9H.95V.25L0 1.08-.95.25z",
  "M-.55-.92H.55L1.08 0 .55.92H-.55L-1.08 0z",
  "M0-1.08L.95-.25V.9H-.95V-.25z",
  "M-.5-.9H.5L1.05.9H-1.05z",
  "M-.5-1H.5V-.5H1V.5H.5V1H-.5V.5H-1V-.5H-.5z",
];

/** @param {number} side */
export function sideClass(side) {
  return `side-${side % SHAPES.length}`;
}

/**
 * A side's shape around the origin. Once the shapes run out, it also bears the side's number.
 * @param {number} side
 * @param {number} radius
 */
export function sideShape(side, radius) {
  const outline = svg("path", { class: "shape", d: SHAPES[side % SHAPES.length] });
  const badge =
    side >= SHAPES.length && svg("text", { class: "side-number", x: 0.8, y: -0.5 }, side + 1);
  return svg("g", { transform: `scale(${radius})` }, outline, badge);
}

/**
 * A side's shape, to stand in a line of text.
 * @param {number} side
 */
export function sideMark(side) {
  const attributes = { class: `mark ${sideClass(side)}`, viewBox: "-11 -11 22 22" };
  return svg("svg", { ...attributes, "aria-hidden": true }, sideShape(side, 9));
}

/**
 * A name after its side's mark.
 * @param {number} side
 * @param {string} name
 */
export function named(side, name) {
  return html("span", "named", sideMark(side), html("bdi", {}, name));
}
