/** Where in a fight the viewer is and what is selected, and the clock that moves it on. */

import { flattened } from "./log.js";

/** @import { Fight, Fighter, Step } from "./fight.js" */

/** @typedef {"decision" | "combatant" | "log"} Tab */

/** @type {Tab[]} */
export const TABS = ["decision", "combatant", "log"];

export const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** What can be skipped to, and how to know one. */
const STOPS = {
  /** @param {Step} step */
  turn: (step) => step.turn === step.index,
  /** @param {Step} step */
  round: (step) => step.events.some(({ event }) => event === "round"),
  /** @param {Step} step */
  decision: (step) => step.ruling?.step === step.index,
};

export class Playhead {
  index = 0;
  playing = false;
  speed = 1;
  /** Whether the last change was one step forward, which is the only kind that is animated. */
  advanced = false;
  /** @type {Tab} */
  tab = "decision";
  /** @type {Fighter | null} */
  selected = null;
  /** @type {string | null} The action to inspect, if it is not the chosen one. */
  actionName = null;
  /** @type {(() => void)[]} */
  #watchers = [];
  #timer = 0;

  /** @param {Fight} fight */
  constructor(fight) {
    this.fight = fight;
    this.last = fight.steps.length - 1;
  }

  get step() {
    return this.fight.steps[this.index];
  }

  /** The action that is being inspected. */
  get action() {
    const decision = this.step.ruling?.decision;
    const actions = flattened(decision?.actions ?? []);
    /** @param {string | null | undefined} name */
    const find = (name) => actions.find((action) => action.name === name);
    return find(this.actionName) ?? find(decision?.chosen);
  }

  /** How long the step takes to play, in milliseconds. */
  get duration() {
    return lengthOf(this.step) / this.speed;
  }

  /** @param {() => void} watcher called now, and after each change */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /**
   * Goes to a step and stops there.
   * @param {number} index
   */
  seek(index) {
    this.playing = false;
    this.#go(index);
  }

  /**
   * Goes to the next or last stop of a kind, or else to the end or start.
   * @param {keyof typeof STOPS} kind
   * @param {1 | -1} direction
   */
  skip(kind, direction) {
    let index = this.index + direction;
    while (index > 0 && index < this.last && !STOPS[kind](this.fight.steps[index])) {
      index += direction;
    }
    this.seek(index);
  }

  toggle() {
    this.playing = !this.playing;
    if (this.playing) this.#go(this.index < this.last ? this.index + 1 : 0);
    else this.#announce();
  }

  /** @param {number | undefined} speed */
  setSpeed(speed) {
    this.speed = speed ?? this.speed;
    this.#announce();
  }

  /** @param {Tab} tab */
  show(tab) {
    this.tab = tab;
    this.#announce();
  }

  /** @param {Fighter | null} fighter whose card to show; with none, it is the actor's */
  select(fighter) {
    this.selected = fighter;
    this.show(fighter ? "combatant" : this.tab);
  }

  /**
   * Goes back to the turn's latest decision, to look at one of its actions.
   * @param {string | null} name
   */
  inspect(name) {
    this.actionName = name;
    this.seek(this.step.ruling?.step ?? this.index);
  }

  /** @param {number} index */
  #go(index) {
    const [from, ruling] = [this.index, this.step.ruling];
    this.index = Math.max(0, Math.min(this.last, index));
    if (this.step.ruling !== ruling) this.actionName = null;
    this.playing &&= this.index < this.last;
    this.#announce(this.index === from + 1);
  }

  #announce(advanced = false) {
    this.advanced = advanced;
    clearTimeout(this.#timer);
    if (this.playing) this.#timer = setTimeout(() => this.#go(this.index + 1), this.duration);
    for (const watcher of this.#watchers) watcher();
  }
}

/**
 * In milliseconds at the normal speed.
 * @param {Step} step
 */
function lengthOf({ events, ruling, index }) {
  if (ruling?.step === index) return ruling.decision.chosen === "end_turn" ? 200 : 650;
  const move = events.find(({ event }) => event === "move");
  if (move) return 350 + 70 * Math.min(move.path.length, 12);
  return Math.min(400 + 300 * events.length, 1900);
}
