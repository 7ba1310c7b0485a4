/** The combatants on the map. */

import { fill, svg } from "../../dom.js";
import { stateAt } from "../fight.js";
import { overlaps, spot } from "./places.js";
import { drawToken } from "./token.js";

/** @import { Fighter } from "../fight.js" */
/** @import { Playhead } from "../playhead.js" */
/** @import { Place, Places } from "./places.js" */

export class Tokens {
  fallen = svg("g");
  standing = svg("g");
  /** @type {Map<Fighter, {element: SVGGElement, place: Place | null}>} */
  #tokens = new Map();
  /** @type {Animation[]} */
  #walks = [];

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
      token.place = place ?? null;
      if (!place) continue;
      const { state } = place;
      const isMoved = old?.x !== place.x || old.y !== place.y || old.radius !== place.radius;
      if (isMoved || old.state !== state) drawToken(element, fighter, place);
      element.classList.toggle("acting", fighter === step.actor);
      element.classList.toggle("selected", fighter === selected);
    }
    this.#stack();
    this.#animate();
  }

  /**
   * Puts the smaller over the larger, then the higher over the lower, and the fallen under the rest unless
   * that would hide them.
   */
  #stack() {
    const present = [...this.#tokens.values()]
      .flatMap(({ element, place }) =>
        place?.state.presence === "here" ? [{ element, place }] : [],
      )
      .sort(
        (one, other) =>
          other.place.radius - one.place.radius ||
          one.place.state.height - other.place.state.height,
      );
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
    const move = step.events.find(({ path, pace }) => path?.length > 0 && pace !== "teleport");
    for (const walk of this.#walks.splice(0)) walk.cancel();
    if (!move || !advanced || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { span } = stateAt(fight.fighter(move.actor), step.index);
    const spots = [move.from, ...move.path].map((at) => spot(at, span));
    const end = spots[spots.length - 1];
    const timing = { duration: 0.75 * duration, easing: "ease-in-out" };
    for (const [{ name }, { element, place }] of this.#tokens) {
      if (!place || (name !== move.actor && place.state.inside !== move.actor)) continue;
      const frames = spots.map(({ x, y }) => ({
        transform: `translate(${place.x + x - end.x}px, ${place.y + y - end.y}px)`,
      }));
      this.#walks.push(element.animate(frames, timing));
    }
  }
}
