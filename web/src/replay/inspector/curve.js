/** An input's curve, and the point on it that was read. */

import { svg } from "../../dom.js";
import { number } from "../../format.js";

/** @import { Reading } from "../log.js" */

const [WIDTH, HEIGHT] = [300, 112];
const PLOT = { left: 44, right: 288, top: 10, bottom: 92 };

/** @param {Reading} reading */
export function curvePlot({ curve = [], raw, normalized, curved }) {
  const read = [normalized ?? raw, curved ?? 0];
  // A point that lies past either end of the curve extends it.
  const points = [...curve, read].sort((one, other) => one[0] - other[0]);
  const [across, up] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return axis === 0
      ? [values[0], values[values.length - 1]]
      : [Math.min(0, ...values), Math.max(...values)];
  });
  /** @type {(value: number, range: number[], from: number, to: number) => number} */
  const along = (value, [least, most], from, to) =>
    from + ((to - from) * (value - least)) / (most - least || 1);
  /** @param {number[]} point */
  const at = ([x, y]) => [
    along(x, across, PLOT.left, PLOT.right),
    along(y, up, PLOT.bottom, PLOT.top),
  ];
  const [x, y] = at(read);
  const label = `The curve gives ${number(read[1])} at ${number(read[0])}`;
  return svg(
    "svg",
    { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("path", { class: "axes", d: `M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}` }),
    svg("path", { class: "guides", d: `M${x} ${PLOT.bottom}V${y}H${PLOT.left}` }),
    svg("polyline", { points: points.map(at).join(" ") }),
    svg("circle", { cx: x, cy: y, r: 4.5 }),
    figures(across, read[0], (value) => at([value, 0])[0], 36).map(([text, place, kind]) =>
      svg("text", { class: `under ${kind}`, x: place, y: HEIGHT - 5 }, text),
    ),
    figures(up, read[1], (value) => at([0, value])[1], 12).map(([text, place, kind]) =>
      svg("text", { class: `beside ${kind}`, x: PLOT.left - 7, y: place }, text),
    ),
  );
}

/**
 * The value that was read on one axis, and the axis's ends where they leave room for it.
 * @param {number[]} ends
 * @param {number} value
 * @param {(value: number) => number} place
 * @param {number} room
 * @returns {[text: string, place: number, kind: string][]}
 */
function figures(ends, value, place, room) {
  const clear = ends.filter((end) => Math.abs(place(end) - place(value)) >= room);
  return [value, ...clear].map((one, index) => [number(one), place(one), index ? "end" : "read"]);
}
