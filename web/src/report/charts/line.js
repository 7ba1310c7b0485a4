/** A line through some points, drawn afresh for each width so that its text keeps its size. */

import { fill, html, svg } from "../../dom.js";
import { scale, terse } from "./scale.js";

/** @typedef {{x: number, y: number, interval?: readonly number[], title: string}} Point */
/** @typedef {{value: number, label: string}} Guide */

/**
 * @typedef {object} Plot
 * @property {Point[]} points from left to right
 * @property {number} [smoothing] how many neighbours on each side the line is averaged over
 * @property {{title: string, format: (value: number) => string, guides?: Guide[]}} x
 * @property {{title: string, format: (value: number) => string, guides?: Guide[], limits?: readonly number[]}} y
 */

const HEIGHT = 320;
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
function picture({ points, smoothing = 0, x, y }, width) {
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const isWhole = points.every((point) => Number.isInteger(point.x));
  const across = scale(
    points.map((point) => point.x),
    Math.max(4, width / 90),
    Number(isWhole),
  );
  const heights = points.flatMap((point) => [point.y, ...(point.interval ?? [])]);
  const up = scale([
    ...heights,
    ...(y.limits ?? []),
    ...(y.guides ?? []).map(({ value }) => value),
  ]);
  /** @param {number} value */
  const left = (value) => MARGIN.left + across.share(value) * (right - MARGIN.left);
  /** @param {number} value */
  const top = (value) => bottom - up.share(value) * (bottom - MARGIN.top);
  /** @param {(point: Point, index: number) => number} height */
  const outline = (height) =>
    points.map((point, index) => `${left(point.x)},${top(height(point, index))}`);
  const trend = outline((_, index) => {
    const near = points.slice(Math.max(0, index - smoothing), index + smoothing + 1);
    return near.reduce((sum, point) => sum + point.y, 0) / near.length;
  });

  const [lows, highs] = [0, 1].map((end) => outline((point) => point.interval?.[end] ?? point.y));
  // A guide's label goes on its far side from the line's end.
  const last = points[points.length - 1].y;
  const radius = points.length > width / 16 ? 2 : 4;
  return svg(
    "svg",
    {
      class: smoothing > 0 && "smoothed",
      width,
      height: HEIGHT,
      role: "img",
      "aria-label": `${y.title} by ${x.title}`,
    },
    up.ticks.map((tick) => [
      svg("path", { class: "rule", d: `M${MARGIN.left} ${top(tick)}H${right}` }),
      svg("text", { class: "end", x: MARGIN.left - 8, y: top(tick) + 4 }, terse(y.format(tick))),
    ]),
    across.ticks.map((tick) => svg("text", { x: left(tick), y: bottom + 18 }, x.format(tick))),
    svg("text", { class: "title", x: (MARGIN.left + right) / 2, y: HEIGHT - 5 }, x.title),
    svg("text", { class: "title start", x: 0, y: 11 }, y.title),
    svg("polygon", { points: [...lows, ...highs.reverse()].join(" ") }),
    svg("polyline", { points: trend.join(" ") }),
    points.map((point) =>
      svg(
        "circle",
        { cx: left(point.x), cy: top(point.y), r: radius },
        svg("title", {}, point.title),
      ),
    ),
    (y.guides ?? []).map(({ value, label }) => [
      svg("path", { class: "guide", d: `M${MARGIN.left} ${top(value)}H${right}` }),
      svg(
        "text",
        {
          class: "guide end",
          x: right,
          y: top(value) + (value < last && top(value) < bottom - 16 ? 15 : -6),
        },
        label,
      ),
    ]),
    (x.guides ?? []).map(({ value, label }) => [
      svg("path", { class: "guide", d: `M${left(value)} ${MARGIN.top}V${bottom}` }),
      svg("text", { class: "guide", x: left(value), y: MARGIN.top - 5 }, label),
    ]),
  );
}
