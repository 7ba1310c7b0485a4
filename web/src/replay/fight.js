/** A log cut into steps, with how each combatant stands after each of them. */

import { flattened } from "./log.js";
import { monograms } from "./monograms.js";

/** @import { Decision, Event, Period, Square, Start, State } from "./log.js" */

/**
 * @typedef {object} Fighter
 * @property {string} name
 * @property {string} monogram
 * @property {number} side
 * @property {State} entry as the roster has it
 * @property {number | null} initiative
 * @property {{step: number, state: State}[]} history each state that it came into, and when
 */

/**
 * @typedef {object} Step A deed or a decision, and what came of it.
 * @property {number} index
 * @property {number} round
 * @property {Period} period
 * @property {Event[]} events
 * @property {Fighter | null} actor whose turn it is
 * @property {number} turn the step that opened the turn, or else the round
 * @property {{step: number, decision: Decision} | null} ruling the turn's latest decision
 * @property {{effect: string, area: Square[]}[]} zones
 */

/** @typedef {{step: number, fighter: Fighter, died: boolean}} Fall */

/** These belong to the step of whatever caused them. */
const CONSEQUENCES = new Set(
  `initiative save check contest chance turning unaffected damage heal ability_damage
  negative_levels max_hp condition effect zone drop disrupted unknown`.split(/\s+/),
);

/** After these it is somebody else's turn, or nobody's. */
const OPENINGS = new Set(["start", "round", "turn", "rout", "aftermath", "end"]);

export class Fight {
  /** @type {Step[]} */
  steps = [];
  /** @type {Fall[]} */
  falls = [];
  /** @type {Fighter[]} In the order of initiative. */
  order = [];

  /** @param {Event[]} events */
  constructor(events) {
    this.start = /** @type {Event & Start} */ (events[0]);
    const letters = monograms(this.start.roster.map(({ name }) => name));
    /** @type {Fighter[]} */
    this.fighters = this.start.roster.map((entry, index) => {
      const history = [{ step: 0, state: entry }];
      const side = this.start.sides.indexOf(entry.side);
      return /** @type {Fighter} */ ({
        name: entry.name,
        monogram: letters[index],
        side,
        entry,
        initiative: null,
        history,
      });
    });
    this.byName = new Map(this.fighters.map((fighter) => [fighter.name, fighter]));
    for (const event of events) this.#follow(event, this.#stepFor(event));
    this.order.push(...this.fighters.filter((fighter) => fighter.initiative === null));
    this.falls = this.fighters.flatMap(fallsOf).sort((one, other) => one.step - other.step);
  }

  /** @param {string} name */
  fighter(name) {
    const fighter = this.byName.get(name);
    if (!fighter) throw new Error(`the roster has no ${name}`);
    return fighter;
  }

  /**
   * The combatant whose name a user has typed, if any has it.
   * @param {string} typed
   */
  called(typed) {
    const alike = this.fighters.find(({ name }) => searchable(name) === searchable(typed));
    return this.byName.get(typed) ?? alike ?? null;
  }

  /** @param {Event} event */
  #stepFor(event) {
    const last = this.steps.at(-1);
    if (!last || !joins(event, last)) {
      const index = this.steps.length;
      const blank = {
        round: 0,
        period: this.start.period,
        actor: null,
        turn: 0,
        ruling: null,
        zones: [],
      };
      this.steps.push(/** @type {Step} */ ({ ...(last ?? blank), index, events: [] }));
    }
    const step = this.steps[this.steps.length - 1];
    step.events.push(event);
    step.period = event.period ?? step.period;
    if (OPENINGS.has(event.event)) {
      const actor = event.event === "turn" ? this.fighter(event.actor) : null;
      Object.assign(step, { round: event.round, actor, turn: step.index, ruling: null });
    }
    return step;
  }

  /**
   * @param {Event} event
   * @param {Step} step
   */
  #follow(event, step) {
    if (event.event === "initiative") {
      this.fighter(event.actor).initiative = event.roll + event.bonus;
      this.order.push(this.fighter(event.actor));
    } else if (event.event === "decision") {
      step.ruling = { step: step.index, decision: /** @type {Event & Decision} */ (event) };
    } else if (event.targets && step.ruling) {
      supplyArea(step.ruling.decision, event);
    } else if (event.event === "zone") {
      const { effect, area } = event;
      const ended = step.zones.find(
        (zone) => zone.effect === effect && `${zone.area}` === `${area}`,
      );
      step.zones = event.active
        ? [...step.zones, { effect, area }]
        : step.zones.filter((zone) => zone !== ended);
    }
    for (const [name, fields] of Object.entries(event.changes)) {
      amend(this.fighter(name), step, fields);
    }
  }
}

/**
 * How a combatant stands once a step is over.
 * @param {Fighter} fighter
 * @param {number} step
 */
export function stateAt({ history }, step) {
  return (history.findLast((entry) => entry.step <= step) ?? history[0]).state;
}

/**
 * A name without its case, accents and spacing.
 * @param {string} name
 */
export function searchable(name) {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\s_-]/gu, "")
    .toLowerCase();
}

/**
 * Whether an event is part of the step before it. A decision is always the last thing in its step,
 * so that the map shows what the combatant saw.
 * @param {Event} event
 * @param {Step} step
 */
function joins({ event: kind }, step) {
  if (kind === "rout" && step.events[0].event === "rout") return true;
  if (OPENINGS.has(kind)) return isSilent(step);
  if (step.index === 0) return true;
  if (step.ruling?.step === step.index) return false;
  if (kind === "decision" && step.turn === step.index && step.actor) return true;
  return CONSEQUENCES.has(kind) || isSilent(step);
}

/**
 * A log of version 0.1.0 has the area of a power that was drawn only where that power is used.
 * @param {Decision} decision
 * @param {Event} use
 */
function supplyArea({ actions }, { labels, area }) {
  const shading = flattened(actions).findLast(({ chosen }) => chosen)?.shading;
  if (shading?.area.length === 0 && shading.title === labels[0]?.text) shading.area = area;
}

/** @param {Step} step */
function isSilent(step) {
  return step.events.every(({ told }) => told.length === 0);
}

/**
 * @param {Fighter} fighter
 * @param {Step} step
 * @param {Partial<State>} fields
 */
function amend({ history }, step, fields) {
  const last = history[history.length - 1];
  const state = { ...last.state, ...fields };
  if (last.step === step.index) last.state = state;
  else history.push({ step: step.index, state });
}

/**
 * @param {Fighter} fighter
 * @returns {Fall[]}
 */
function fallsOf(fighter) {
  return fighter.history.slice(1).flatMap(({ step, state }, index) => {
    const before = fighter.history[index].state;
    const died = state.dead && !before.dead;
    const fell = before.standing && !state.standing && state.presence === "here";
    return died || fell ? [{ step, fighter, died }] : [];
  });
}
