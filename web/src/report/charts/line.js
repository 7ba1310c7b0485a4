/** A line through some points, drawn afresh for each width so that its text keeps its size. */

import { fill, html, svg } from "../../dom.js";
import { scale, terse } from "./scale.js";

/** @typedef {{x: number, y: number, interval?: readonly number[], title: string}} Point */
/** @typedef {{value: number, label: string}} Guide */

/**
 * @typedef {object} Plot
 * @property {Point[]} points from left to right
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
function picture({ points, x, y }, width) {
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const isWhole = points.every((point) => Number.isInteger(point.x));
  const across = scale(
    points.map((point) => point.x),
    Math.max(3, width / 90),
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
  /** @param {(point: Point) => number} height */
  const outline = (height) => points.map((point) => `${left(point.x)},${top(height(point))}`);

  const [lows, highs] = [0, 1].map((end) => outline((point) => point.interval?.[end] ?? point.y));
  const levels = (y.guides ?? []).toSorted((one, other) => other.value - one.value);
  const radius = points.length > width / 16 ? 2 : 4;
  return svg(
    "svg",
    { width, height: HEIGHT, role: "img", "aria-label": `${y.title} by ${x.title}` },
    up.ticks.map((tick) => [
      svg("path", { class: "rule", d: `M${MARGIN.left} ${top(tick)}H${right}` }),
      svg("text", { class: "end", x: MARGIN.left - 8, y: top(tick) + 4 }, terse(y.format(tick))),
    ]),
    across.ticks.map((tick) => svg("text", { x: left(tick), y: bottom + 18 }, x.format(tick))),
    svg("text", { class: "title", x: (MARGIN.left + right) / 2, y: HEIGHT - 5 }, x.title),
    svg("text", { class: "title start", x: 0, y: 11 }, y.title),
    svg("polygon", { points: [...lows, ...highs.reverse()].join(" ") }),
    svg("polyline", { points: outline((point) => point.y).join(" ") }),
    points.map((point) =>
      svg(
        "circle",
        { cx: left(point.x), cy: top(point.y), r: radius },
        svg("title", {}, point.title),
      ),
    ),
    levels.map(({ value, label }, index) => [
      svg("path", { class: "guide", d: `M${MARGIN.left} ${top(value)}H${right}` }),
      svg("text", { class: "guide end", x: right, y: top(value) + (index ? 15 : -6) }, label),
    ]),
    (x.guides ?? []).map(({ value, label }) => [
      svg("path", { class: "guide", d: `M${left(value)} ${MARGIN.top}V${bottom}` }),
      svg("text", { class: "guide", x: left(value), y: MARGIN.top - 5 }, label),
    ]),
  );
}
