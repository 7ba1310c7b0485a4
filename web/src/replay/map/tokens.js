/** The combatants on the map. */

import { assign, classes, fill, svg } from "../../dom.js";
import { sideClass, sideShape } from "../../sides.js";
import { CELL } from "../../terrain.js";
import { health } from "../order.js";
import { overlaps, spot } from "./places.js";

/** @import { Fighter } from "../fight.js" */
/** @import { Playhead } from "../playhead.js" */
/** @import { Place, Places } from "./places.js" */

/** The half width of a token that fills one square. */
const HALF = CELL / 2;

export class Tokens {
  fallen = svg("g");
  standing = svg("g");
  /** @type {Map<Fighter, {element: SVGGElement, place: Place | null}>} */
  #tokens = new Map();
  /** @type {Animation | undefined} */
  #walk;

  /** @param {Playhead} playhead */
  constructor(playhead) {
    this.playhead = playhead;
    for (const fighter of playhead.fight.fighters) {
      const element = svg("g", { "data-name": fighter.name });
      this.#tokens.set(fighter, { element, place: null });
    }
  }

  /**
   * Whose token is under a click, though shading may lie over it.
   * @param {MouseEvent} event
   */
  clicked({ target, x, y }) {
    const struck = [/** @type {Element} */ (target), ...document.elementsFromPoint(x, y)];
    const name = struck
      .map((one) => one.closest(".token"))
      .find(Boolean)
      ?.getAttribute("data-name");
    return typeof name === "string" && this.playhead.fight.fighter(name);
  }

  /** @param {Places} places */
  update(places) {
    const { step, selected } = this.playhead;
    for (const [fighter, token] of this.#tokens) {
      const [{ element, place: old }, place] = [token, places.get(fighter)];
      if (!place) continue;
      const { state } = (token.place = place);
      const isMoved = old?.x !== place.x || old.y !== place.y || old.radius !== place.radius;
      if (isMoved || old.state !== state) draw(element, fighter, place);
      element.classList.toggle("acting", fighter === step.actor);
      element.classList.toggle("selected", fighter === selected);
    }
    this.#stack();
    this.#animate();
  }

  /** Puts the smaller over the larger, and the fallen under the rest unless that would hide them. */
  #stack() {
    const present = [...this.#tokens.values()]
      .flatMap(({ element, place }) =>
        place?.state.presence === "here" ? [{ element, place }] : [],
      )
      .sort((one, other) => other.place.radius - one.place.radius);
    const standing = present.map(({ place }) => place).filter(({ state }) => state.standing);
    const layers = Map.groupBy(present, ({ place }) => {
      const isOnTop =
        place.state.standing ||
        standing.some((other) => other.radius >= place.radius && overlaps(place, other));
      return isOnTop ? this.standing : this.fallen;
    });
    for (const layer of [this.fallen, this.standing]) {
      const [wanted, now] = [
        (layers.get(layer) ?? []).map(({ element }) => element),
        layer.children,
      ];
      if (wanted.length !== now.length || wanted.some((element, index) => element !== now[index])) {
        fill(layer, wanted);
      }
    }
  }

  #animate() {
    const { step, fight, advanced, duration } = this.playhead;
    const move = step.events.find(({ event }) => event === "move");
    this.#walk?.cancel();
    if (!move || !advanced || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const fighter = fight.fighter(move.actor);
    const frames = [move.from, ...move.path].map((at) => {
      const { x, y } = spot(at, fighter.entry.span);
      return { transform: `translate(${x}px, ${y}px)` };
    });
    const timing = { duration: 0.75 * duration, easing: "ease-in-out" };
    this.#walk = this.#tokens.get(fighter)?.element.animate(frames, timing);
  }
}

/**
 * @param {SVGGElement} element
 * @param {Fighter} fighter
 * @param {Place} place
 */
function draw(element, { name, side, monogram }, { x, y, radius, state }) {
  const summary = [state.health, ...state.plight, ...state.effects];
  const { left, sound, tone } = health(state);
  assign(element, {
    class: classes("token", sideClass(side), !state.standing && "down"),
    transform: `translate(${x} ${y})`,
  });
  // The body fills the creature's space, and the trimmings on it grow more slowly.
  const scale = (radius / HALF) ** (radius > HALF ? 0.35 : 1);
  const half = radius / scale;
  const bar = { x: 5 - half, y: half - 6, height: 4.5, rx: 2, width: 2 * half - 10 };
  const letters = {
    y: -1,
    "font-size": Math.min(17, 42 / monogram.length) * Math.sqrt(half / HALF),
  };
  const trimmings = [
    svg("rect", { ...bar, class: "health-track" }),
    left > sound && svg("rect", { ...bar, class: "health-nonlethal", width: bar.width * left }),
    svg("rect", { ...bar, class: `health-left ${tone}`, width: bar.width * sound }),
    state.plight.length > 0 && badge("warning", half - 6, 6 - half, "!"),
    state.effects.length > 0 && badge("magic", 6 - half, 6 - half, "✦"),
  ];
  const parts = [
    svg("g", "halo", sideShape(side, half + 1)),
    svg("g", "body", sideShape(side, state.standing ? half - 2 : 0.8 * half)),
    state.dead
      ? svg("path", { class: "cross", d: "M-6-6L6 6M6-6L-6 6" })
      : svg("text", { class: "monogram", ...letters }, monogram),
    state.standing && trimmings,
  ];
  fill(
    element,
    svg("title", {}, `${name} (${state.side}): ${summary.join(", ")}`),
    svg("g", { transform: `scale(${scale})` }, parts),
  );
}

/**
 * @param {string} tone
 * @param {number} x
 * @param {number} y
 * @param {string} symbol
 */
function badge(tone, x, y, symbol) {
  const attributes = { class: `badge ${tone}`, transform: `translate(${x} ${y})` };
  return svg("g", attributes, svg("circle", { r: 6 }), svg("text", {}, symbol));
}
