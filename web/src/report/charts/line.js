/** A line through some points, drawn afresh for each width so that its text keeps its size. */

import { fill, html, svg } from "../../dom.js";
import { share } from "./axis.js";

/** @import { Axis } from "../outline.js" */

/** @typedef {{title: string, axis: Axis, guides: {value: number, text: string}[]}} LineAxis */

/**
 * @typedef {object} Plot
 * @property {LineAxis} across
 * @property {LineAxis} up
 * @property {{x: number, y: number, ends: number[], title: string}[]} points from left to right
 * @property {number[] | null} trend the line's height at each point, if it does not go through them
 */

const HEIGHT = 320;
/** About how wide a digit is. */
const LETTER = 7;
const MARGIN = { left: 48, right: 20, top: 26, bottom: 44 };

/** @param {Plot} plot */
export function line(plot) {
  const frame = html("div", "line-chart");
  new ResizeObserver(() => fill(frame, picture(plot, frame.clientWidth))).observe(frame);
  return frame;
}

/**
 * @param {Plot} plot
 * @param {number} width
 */
function picture({ across, up, points, trend }, width) {
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  /** @param {number} value */
  const left = (value) => MARGIN.left + share(across.axis, value) * (right - MARGIN.left);
  /** @param {number} value */
  const top = (value) => bottom - share(up.axis, value) * (bottom - MARGIN.top);
  /** @param {number[]} heights */
  const outline = (heights) => heights.map((y, index) => `${left(points[index].x)},${top(y)}`);
  const [lows, highs] = [0, 1].map((end) => outline(points.map((point) => point.ends[end])));
  const { ticks } = across.axis;
  const longest = Math.max(...ticks.map(({ text }) => text.length));
  const every = Math.ceil(
    (ticks.length * (LETTER * longest + 12)) / Math.max(1, right - MARGIN.left),
  );
  // A guide's label goes on its far side from the line's end.
  const last = points[points.length - 1].y;
  const radius = points.length > width / 16 ? 2 : 4;
  return svg(
    "svg",
    {
      class: trend && "smoothed",
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": `${up.title} by ${across.title}`,
    },
    up.axis.ticks.map(({ value, text }) => [
      svg("path", { class: "rule", d: `M${MARGIN.left} ${top(value)}H${right}` }),
      svg("text", { class: "end", x: MARGIN.left - 8, y: top(value) + 4 }, text),
    ]),
    ticks
      .filter((_, index) => index % every === 0)
      .map(({ value, text }) => svg("text", { x: left(value), y: bottom + 18 }, text)),
    svg("text", { class: "title", x: (MARGIN.left + right) / 2, y: HEIGHT - 5 }, across.title),
    svg("text", { class: "title start", x: 0, y: 11 }, up.title),
    svg("polygon", { points: [...lows, ...highs.reverse()].join(" ") }),
    svg("polyline", { points: outline(trend ?? points.map((point) => point.y)).join(" ") }),
    points.map((point) =>
      svg(
        "circle",
        { cx: left(point.x), cy: top(point.y), r: radius },
        svg("title", {}, point.title),
      ),
    ),
    up.guides.map(({ value, text }) => [
      svg("path", { class: "guide", d: `M${MARGIN.left} ${top(value)}H${right}` }),
      svg(
        "text",
        {
          class: "guide end",
          x: right,
          y: top(value) + (value < last && top(value) < bottom - 16 ? 15 : -6),
        },
        text,
      ),
    ]),
    across.guides.map(({ value, text }) => [
      svg("path", { class: "guide", d: `M${left(value)} ${MARGIN.top}V${bottom}` }),
      svg("text", { class: "guide", x: left(value), y: MARGIN.top - 5 }, text),
    ]),
  );
}
