/** Which part of a map is in view, and the gestures that change it. */

import { assign } from "../../dom.js";
import { CELL } from "../../terrain.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** The size of a square on screen, in pixels: the least that is chosen unasked, and the most. */
const LEGIBLE = 19;
const LARGEST = 88;
/** The room around a map for the labels at its edge, in pixels. */
const MARGIN = 12;

export class Camera {
  /** Pixels to one unit of the picture. */
  scale = 1;
  /** Whether the last press of a pointer moved the map, and so was no click. */
  dragged = false;
  #center = { x: 0, y: 0 };
  #size = { width: 1, height: 1 };
  #isUsers = false;

  /**
   * @param {SVGSVGElement} picture
   * @param {Box} whole the map
   * @param {Box} scene the part of it in which anything happens
   * @param {(reframes: boolean) => void} onChange told whether the view is a new one, and not the user's
   */
  constructor(picture, whole, scene, onChange) {
    this.picture = picture;
    this.whole = whole;
    this.onChange = onChange;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0 || contentRect.height === 0) return;
      this.#size = { width: contentRect.width, height: contentRect.height };
      if (this.#isUsers) return this.#zoomTo(this.scale);
      const box = this.#fitting(whole) * CELL >= 1.5 * LEGIBLE ? whole : scene;
      this.#center = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
      this.#zoomTo(Math.max(this.#fitting(box), LEGIBLE / CELL));
    }).observe(picture.parentElement ?? picture);
    this.#listen();
  }

  /** @returns {Box} */
  get view() {
    const { x, y } = this.#center;
    const [across, down] = [this.#size.width / this.scale / 2, this.#size.height / this.scale / 2];
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  /** @param {number} factor 0 shows the whole map */
  zoom(factor) {
    this.#isUsers = true;
    this.#zoomTo(this.scale * factor);
  }

  /** @param {{x: number, y: number}} point */
  shows({ x, y }) {
    const { left, top, right, bottom } = this.view;
    return left < x && x < right && top < y && y < bottom;
  }

  /**
   * Moves no more than it takes to have a box in view.
   * @param {Box} box
   */
  include(box) {
    const { left, top, right, bottom } = this.view;
    /** @type {(before: number, after: number) => number} */
    const shift = (before, after) => Math.min(before - CELL, Math.max(0, after + CELL));
    this.#pan(shift(box.left - left, box.right - right), shift(box.top - top, box.bottom - bottom));
  }

  /** @param {Box} box */
  #fitting({ left, top, right, bottom }) {
    const { width, height } = this.#size;
    const [across, down] = [width - 2 * MARGIN, height - 2 * MARGIN];
    return Math.max(0.01, Math.min(across / (right - left), down / (bottom - top), LARGEST / CELL));
  }

  /** @param {number} scale */
  #zoomTo(scale) {
    this.scale = Math.max(this.#fitting(this.whole), Math.min(scale, LARGEST / CELL));
    const isCropped = this.scale > this.#fitting(this.whole) * 1.001;
    assign(this.picture, { "--unit": 1 / this.scale, "data-cropped": isCropped });
    this.#pan(0, 0);
    this.onChange(!this.#isUsers);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  #pan(dx, dy) {
    /** @type {(center: number, pixels: number, length: number) => number} */
    const kept = (center, pixels, length) => {
      const half = Math.min((pixels / 2 - MARGIN) / this.scale, length / 2);
      return Math.max(half, Math.min(length - half, center));
    };
    this.#center = {
      x: kept(this.#center.x + dx, this.#size.width, this.whole.right),
      y: kept(this.#center.y + dy, this.#size.height, this.whole.bottom),
    };
    const { left, top, right, bottom } = this.view;
    const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
    if (viewBox !== this.picture.getAttribute("viewBox")) assign(this.picture, { viewBox });
  }

  #listen() {
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    /** @type {(one: PointerEvent, other: PointerEvent) => number} */
    const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
    this.picture.addEventListener("pointerdown", (event) => {
      pointers.set(event.pointerId, event);
      this.dragged = false;
    });
    addEventListener("pointermove", (event) => {
      const last = pointers.get(event.pointerId);
      if (!last || (!this.dragged && gap(last, event) < 5)) return;
      const other = [...pointers.values()].find((one) => one !== last);
      pointers.set(event.pointerId, event);
      this.dragged = this.#isUsers = true;
      if (other) this.zoom(gap(event, other) / Math.max(gap(last, other), 1));
      else this.#pan((last.x - event.x) / this.scale, (last.y - event.y) / this.scale);
    });
    /** @param {PointerEvent} event */
    const release = ({ pointerId }) =>
      pointers.delete(pointerId) && this.dragged && this.onChange(false);
    addEventListener("pointerup", release);
    addEventListener("pointercancel", release);
    // A pinch on a touchpad comes as a wheel with Ctrl.
    const onWheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100));
    };
    this.picture.addEventListener("wheel", onWheel, { passive: false });
  }
}
