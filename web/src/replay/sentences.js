/** Events in words. */

import { html } from "../dom.js";
import { capital, counted, number, roundName, signed, square, words } from "../format.js";
import { named } from "../sides.js";

/** @import { Piece } from "../dom.js" */
/** @import { Fight } from "./fight.js" */
/** @import { Action, Decision, Event, Intent } from "./log.js" */

/**
 * What is said of an event's subject. `who` turns a name into its place in a sentence.
 * @typedef {(event: Event, who: (name: string) => Piece) => Piece[]} Predicate
 */

/** Deeds with no roll of their own. `$` stands for the thing used, and the target comes last. */
const DEEDS = {
  draw_weapon: "draws the $",
  drop: "drops the $",
  load: "loads the $",
  fetch: "takes out the $",
  pick_up: "picks up the $",
  stand_up: "stands up",
  leave: "escapes by the exit",
  total_defense: "gives itself over to defence",
  charge: "charges",
  cleave: "cleaves on into",
  coup_de_grace: "deals a coup de grace to",
  trip: "tries to trip",
  grapple: "tries to grab",
  disarm: "tries to disarm",
  bull_rush: "bull rushes",
  aid_attack: "tries to aid the attack of",
  aid_defense: "tries to shield",
  stabilize: "tends the wounds of",
  begin_casting: "begins casting $",
  hold_charge: "holds the charge of $",
  disrupted: "fails to use $",
};

/** @type {Record<string, string>} */
const PHRASES = {
  step: "steps",
  withdraw: "withdraws",
  run: "runs",
  charge: "rushes",
  forced: "shifts",
  fort: "Fortitude",
  ref: "Reflex",
  will: "Will",
  all_beaten: "every side is beaten",
  standoff: "a standoff",
  round_limit: "the rounds ran out",
  scripted: "the scenario ended it",
};

/** @type {Record<string, [happens: string, otherwise: string]>} */
const CHANCES = {
  stabilize: ["stops bleeding", "keeps bleeding"],
  spell_failure: ["fumbles the spell", "gets the spell right"],
  avert_gaze: ["keeps from meeting the gaze", "meets the gaze all the same"],
};

/** Conditions that other events tell of already, or that everyone starts with. */
const UNTOLD = new Set(["flat_footed", "charging", "running", "total_defense"]);

/** @type {Record<string, Predicate>} */
const TOLD = {
  arrive: ({ at }) => [`arrives at ${square(at)}`],
  move: ({ pace, feet, to }) => [`${PHRASES[pace] ?? "moves"} ${feet} ft to ${square(to)}`],
  attack,
  decision: (event, who) => decision(/** @type {Event & Decision} */ (event), who),
  cast: (event, who) => usage("casts", event.spell, event, who),
  use_item: (event, who) => usage("uses the", event.item, event, who),
  use_special: (event, who) => usage("uses", event.special, event, who),
  save: (event) => [
    `${event.success ? "makes" : "fails"} a ${PHRASES[event.save] ?? event.save} save`,
    aside(`${total(event)} vs DC ${event.dc}`),
  ],
  check: (event) => [`rolls for ${words(event.check)}: `, ...outcome(event, `DC ${event.dc}`)],
  contest: (event, who) => [
    `rolls for ${words(event.check)} against `,
    who(event.target),
    ": ",
    ...outcome(event, total(event.opposed)),
  ],
  chance: ({ chance, happens, roll, percent }) => [
    CHANCES[chance]?.[happens ? 0 : 1] ?? `rolls for ${words(chance)}`,
    aside(`${roll} against ${percent}%`),
  ],
  turning: (event) => [
    `turns up to ${event.max_hit_dice} Hit Dice each and ${event.total_hit_dice} in all`,
    aside(total(event)),
  ],
  unaffected: ({ by, why }) => [
    why === "evasion" ? "evades it" : `is not affected by ${words(by)}`,
  ],
  damage: ({ amount, nonlethal, hp, source }) => {
    if (amount === 0) return ["takes no damage"];
    if (nonlethal === amount) return ["takes ", toned("bad", `${amount} nonlethal damage`)];
    const [verb, noun] = source === null ? ["loses ", "hp"] : ["takes ", "damage"];
    return [verb, toned("bad", `${amount} ${noun}`), aside(`${number(hp)} hp`)];
  },
  heal: ({ amount, nonlethal, hp }) =>
    amount === 0 && nonlethal > 0
      ? [`recovers from ${nonlethal} nonlethal damage`]
      : ["regains ", toned("good", `${amount} hp`), aside(`${number(hp)} hp`)],
  ability_damage: (event) => [
    `loses ${event.amount} ${capital(event.ability)}, down to ${event.score}`,
  ],
  negative_levels: ({ amount, level }) => [`loses ${counted(amount, "level")}, down to ${level}`],
  max_hp: ({ hp, max_hp }) => [`now has ${number(hp)}/${max_hp} hp`],
  condition: ({ condition, active }) =>
    active ? ["is ", html("b", {}, words(condition))] : [`is no longer ${words(condition)}`],
  effect: ({ effect, active }) => [`is ${active ? "" : "no longer "}under ${words(effect)}`],
  zone: ({ effect, active }) => [`The ${words(effect)} ${active ? "fills the area" : "is gone"}`],
  trigger: ({ trigger }) => ["Trigger: ", html("b", {}, trigger)],
  refused: ({ reason }) => [`cannot go on as planned: ${reason}`],
  start: () => ["The sides take their places"],
  round: ({ round }) => [`${roundName(round)} begins`],
  turn: () => ["takes its turn"],
  end: (event) => [html("b", {}, verdict(event))],
};

const PREDICATES = new Map(Object.entries(TOLD));
for (const [kind, deed] of Object.entries(DEEDS)) {
  PREDICATES.set(kind, ({ using, target }, who) => [
    deed.replace("$", () => words(using)),
    ...(target ? [" ", who(target)] : []),
  ]);
}

/**
 * Kinds of event may be added, and the page skips those that it does not know.
 * @param {Event} event
 */
export function isKnown({ event }) {
  return event === "initiative" || PREDICATES.has(event);
}

/**
 * Whether an event is worth a sentence.
 * @param {Event} event
 */
export function isTold(event) {
  if (event.event !== "condition") return PREDICATES.has(event.event);
  return !event.implied && !UNTOLD.has(event.condition);
}

/**
 * @param {Fight} fight
 * @param {Event} event one that `isTold`
 * @param {string} [understood] a subject that need not be named
 * @returns {Piece[]}
 */
export function sentence(fight, event, understood) {
  /** @param {string} name */
  const who = (name) => named(fight.fighter(name).side, name);
  const subject = event.actor ?? event.target;
  const predicate = PREDICATES.get(event.event)?.(event, who) ?? [];
  return subject && subject !== understood ? [who(subject), " ", ...predicate] : predicate;
}

/**
 * The modifiers, dice or scores behind an event's numbers, if it has any.
 * @param {Event} event
 */
export function workings({ modifiers, ac_modifiers, parts, actions, against }) {
  if (actions) return contenders(actions);
  /** @param {{name: string, amount: number}[]} [sum] */
  const list = (sum = []) =>
    sum.map(({ name, amount }) => `${words(name)} ${signed(amount)}`).join(", ");
  /** @param {Record<string, any>} part */
  const dice = ({ dice, sneak_attack, type, halved }) =>
    `${dice}${sneak_attack ? ` + ${sneak_attack} sneak attack` : ""} ${words(type)}${halved ? ", halved" : ""}`;
  const armor = ac_modifiers && `AC: ${list(ac_modifiers).replace("base +", "")}`;
  return [
    against && `against ${words(against)}`,
    list(modifiers),
    armor,
    parts?.map(dice).join("; "),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * What an option uses, and on whom.
 * @param {Intent} intent
 */
export function describe({ using, target }) {
  return [words(using), target && `→ ${target}`].filter(Boolean).join(" ");
}

/** @param {Event} end */
export function verdict({ winner, draw, round }) {
  const after = `after ${counted(Math.max(round, 1), "round")}`;
  return winner === null
    ? `A draw ${after}: ${PHRASES[draw] ?? words(draw)}`
    : `Victory for ${winner} ${after}`;
}

/** @type {Predicate} */
function attack(event, who) {
  const { hit, critical, concealed, opportunity, ranged } = event;
  const verb = opportunity
    ? ["takes an ", toned("warning", "attack of opportunity"), " on "]
    : [ranged ? "shoots at " : "attacks "];
  const miss = concealed ? "miss, through concealment" : "miss";
  return [
    ...verb,
    who(event.target),
    ` with ${words(event.using)}: `,
    hit ? html("b", {}, critical ? "critical hit" : "hit") : miss,
    aside(`${total(event)} vs ${event.touch ? "touch " : ""}AC ${event.ac}`),
  ];
}

/**
 * @param {Decision} decided
 * @param {(name: string) => Piece} who
 */
function decision({ chosen, target, actor }, who) {
  if (chosen === "end_turn") return ["ends its turn"];

  const whom = target && target !== actor ? [" → ", who(target)] : [];
  return ["chooses ", html("b", {}, chosen), ...whom];
}

/**
 * @param {string} verb
 * @param {string} power
 * @param {Event} event
 * @param {(name: string) => Piece} who
 */
function usage(verb, power, { actor, targets, defensively }, who) {
  /** @type {string[]} */
  const others = targets.length === 1 && targets[0] === actor ? [] : targets;
  const whom =
    others.length > 5
      ? [` on ${counted(others.length, "creature")}`]
      : others.flatMap((name, index) => [index ? " " : " on ", who(name)]);
  return [`${verb} `, toned("magic", words(power)), defensively && " defensively", ...whom];
}

/** @param {Action[]} actions */
function contenders(actions) {
  const keen = actions.filter(({ available, score }) => available && score > 0);
  keen.sort((one, other) => other.rank - one.rank || other.score - one.score);
  const scores = keen.slice(0, 4).map(({ action, score }) => `${action}\u00a0${number(score)}`);
  return scores.join(" · ") || "Nothing else scores above 0";
}

/** @param {Record<string, any>} rolled */
function total({ roll, bonus }) {
  return `${roll}${signed(bonus)} = ${number(roll + bonus)}`;
}

/**
 * @param {Event} event
 * @param {string} against
 */
function outcome(event, against) {
  return [event.success ? "success" : "failure", aside(`${total(event)} vs ${against}`)];
}

/** @param {string} text */
function aside(text) {
  return html("span", "aside", " ", html("span", "number", `(${text})`));
}

/**
 * @param {string} tone
 * @param {string} text
 */
function toned(tone, text) {
  return html("b", tone, text);
}
