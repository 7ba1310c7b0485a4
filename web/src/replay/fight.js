/** A log cut into steps, with how each combatant stands after each of them. */

import { flattened } from "./log.js";
import { monograms } from "./monograms.js";

/** @import { Decision, Event, Period, Start, State, Zone } from "./log.js" */

/**
 * @typedef {object} Fighter
 * @property {string} name
 * @property {string} monogram
 * @property {number} side
 * @property {State} entry as the roster has it
 * @property {number} joins the step from which it is part of the fight
 * @property {Fighter | null} parent who summoned it, or whom it split from
 * @property {boolean} isSummoned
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
 * @property {Zone[]} zones
 */

/** @typedef {{step: number, fighter: Fighter, died: boolean}} Fall */

/** These belong to the step of whatever caused them. */
const CONSEQUENCES = new Set(
  `initiative save check contest chance turning unaffected damage heal ability_damage
  negative_levels max_hp condition effect zone zone_damage drop disrupted summon form gear_damage restore
  lose_gear lose_limb regrow lose_decoy wake swallow get_out vanish hide found obey break_control
  stop_concentrating dispel trigger_limit newcomer_limit unknown`.split(/\s+/),
);

/** After these it is somebody else's turn, or nobody's. */
const OPENINGS = new Set(["start", "round", "turn", "rout", "aftermath", "end"]);

export class Fight {
  /** @type {Step[]} */
  steps = [];
  /** @type {Fall[]} */
  falls = [];
  /** @type {Fighter[]} The roster, and then the newcomers as they join. */
  fighters = [];
  /** @type {Fighter[]} In the order of initiative. */
  order = [];
  /** @type {Map<string, Fighter>} */
  byName = new Map();

  /** @param {Event[]} events */
  constructor(events) {
    this.start = /** @type {Event & Start} */ (events[0]);
    for (const entry of this.start.roster) this.#enrol(entry, 0);
    for (const event of events) this.#follow(event, this.#stepFor(event));
    const letters = monograms(this.fighters.map(({ name }) => name));
    this.fighters.forEach((fighter, index) => (fighter.monogram = letters[index]));
    for (const fighter of this.fighters.filter(({ initiative }) => initiative === null)) {
      // A newcomer acts right after whoever brought it in.
      const place = fighter.parent ? this.order.indexOf(fighter.parent) + 1 : this.order.length;
      this.order.splice(place, 0, fighter);
    }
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

  /**
   * Those who have joined the fight by a step.
   * @param {number} step
   */
  joinedBy(step) {
    return this.fighters.filter(({ joins }) => joins <= step);
  }

  /**
   * The side that a combatant has been made to fight for, if any. Its master may obey another in turn.
   * @param {Fighter} fighter
   * @param {number} step
   */
  sideObeyed(fighter, step) {
    const chain = new Set([fighter]);
    for (const one of chain) {
      const { obeys } = stateAt(one, step);
      if (obeys) chain.add(this.fighter(obeys));
    }
    return chain.size > 1 ? [...chain][chain.size - 1].side : null;
  }

  /**
   * @param {State} entry
   * @param {number} step
   * @param {Fighter | null} [parent]
   */
  #enrol(entry, step, parent = null, isSummoned = false) {
    const fighter = {
      name: entry.name,
      monogram: "",
      side: this.start.sides.indexOf(entry.side),
      entry,
      joins: step,
      parent,
      isSummoned,
      initiative: null,
      history: [{ step, state: entry }],
    };
    this.fighters.push(fighter);
    this.byName.set(fighter.name, fighter);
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
    } else if (event.event === "summon") {
      const parent = this.fighter(event.actor);
      const isSummoned = !event.split || parent.isSummoned;
      for (const entry of event.roster) this.#enrol(entry, step.index, parent, isSummoned);
    } else if (event.event === "form") {
      amend(this.fighter(event.target), step, { size: event.size });
    } else if (event.event === "zone_damage") {
      const lost = new Set(event.lost.map(String));
      step.zones = step.zones.map((zone) =>
        zone.effect === event.effect
          ? { ...zone, area: zone.area.filter((at) => !lost.has(`${at}`)) }
          : zone,
      );
    } else if (event.event === "zone") {
      const { effect, area, solid, fog } = event;
      const ended = step.zones.find(
        (zone) => zone.effect === effect && `${zone.area}` === `${area}`,
      );
      step.zones = event.active
        ? [...step.zones, { effect, area, solid, fog }]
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
 * Its plight in two parts: the conditions, and the rest, such as its height.
 * @param {State} state
 */
export function plightOf({ plight, conditions }) {
  const named = plight.filter((word) => conditions.some(({ name }) => name === word));
  return { conditions: named, rest: plight.filter((word) => !named.includes(word)) };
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
  // The move that follows says where the swallowed comes out.
  if (kind === "move" && step.events.at(-1)?.event === "get_out") return true;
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
