/** An input's curve, and the point on it that was read. */

import { svg } from "../../dom.js";

/** @import { Axis, Curve } from "../log.js" */

const [WIDTH, HEIGHT] = [300, 112];
const PLOT = { left: 44, right: 288, top: 10, bottom: 92 };

/** @param {Curve} curve */
export function curvePlot({ points, across, up, label }) {
  /** @type {(value: number, axis: Axis, from: number, to: number) => number} */
  const along = (value, [, { value: least }, { value: most }], from, to) =>
    from + ((to - from) * (value - least)) / (most - least || 1);
  /** @param {number[]} point */
  const at = ([x, y]) => [
    along(x, across, PLOT.left, PLOT.right),
    along(y, up, PLOT.bottom, PLOT.top),
  ];
  const [x, y] = at([across[0].value, up[0].value]);
  return svg(
    "svg",
    { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("path", { class: "axes", d: `M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}` }),
    svg("path", { class: "guides", d: `M${x} ${PLOT.bottom}V${y}H${PLOT.left}` }),
    svg("polyline", { points: points.map(at).join(" ") }),
    svg("circle", { cx: x, cy: y, r: 4.5 }),
    figures(across, (value) => at([value, 0])[0], 36).map(([text, place, kind]) =>
      svg("text", { class: `under ${kind}`, x: place, y: HEIGHT - 5 }, text),
    ),
    figures(up, (value) => at([0, value])[1], 12).map(([text, place, kind]) =>
      svg("text", { class: `beside ${kind}`, x: PLOT.left - 7, y: place }, text),
    ),
  );
}

/**
 * The value that was read on one axis, and the axis's ends where they leave room for it.
 * @param {Axis} axis
 * @param {(value: number) => number} place
 * @param {number} room
 * @returns {[text: string, place: number, kind: string][]}
 */
function figures([read, ...ends], place, room) {
  const clear = ends.filter(({ value }) => Math.abs(place(value) - place(read.value)) >= room);
  return [read, ...clear].map((one, index) => [
    one.figure,
    place(one.value),
    index ? "end" : "read",
  ]);
}
