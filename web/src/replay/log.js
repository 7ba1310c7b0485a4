/** A fight's events as a page holds them: those of docs/events.md, as src/report/html words them. */

/** @typedef {[x: number, y: number]} Square */

/** @typedef {string | {name: string} | {text: string, tone: string}} Phrase */
/** @typedef {{subject: string | null, pieces: Phrase[], details: string}} Sentence */
/** @typedef {{name: string, text: string, tone: string, result: boolean}} MapLabel */
/** @typedef {{title: string, mark: string}} Period A round, or the time before or after them. */

/**
 * The fields beyond these depend on its kind.
 * @typedef {{event: string, round: number, told: Sentence[], labels: MapLabel[], changes: Record<string, Partial<State>>, period?: Period} & Record<string, any>} Event
 */

/**
 * @typedef {object} Start
 * @property {string} scenario
 * @property {string} version
 * @property {string} hash
 * @property {string} seed
 * @property {string} fight
 * @property {string[]} map
 * @property {string[]} sides
 * @property {State[]} roster
 * @property {string[]} left_out
 */

/**
 * @typedef {object} State How one combatant is: its entry in the roster, with the changes so far.
 * @property {string} name
 * @property {string} side
 * @property {string} creature
 * @property {string} archetype
 * @property {string} size
 * @property {number} span
 * @property {Square} at
 * @property {number} height in feet, and below 0 under the floor
 * @property {string | null} inside who has swallowed it
 * @property {string | null} obeys who controls it
 * @property {boolean} hidden
 * @property {boolean} invisible
 * @property {number} [decoys]
 * @property {number} hp
 * @property {number} max_hp
 * @property {"awaited" | "here" | "fled" | "routed" | "vanished"} presence
 * @property {{name: string, implied: boolean}[]} conditions
 * @property {string[]} effects
 * @property {string} health its hit points in words
 * @property {string[]} plight what else there is to say of it, the gravest first
 * @property {boolean} dead
 * @property {boolean} standing
 * @property {boolean} [will_rise]
 * @property {number} nonlethal
 * @property {number} temporary_hp
 * @property {number} ac
 * @property {number} touch
 * @property {number} flat_footed
 * @property {number} fort
 * @property {number} ref
 * @property {number} will
 * @property {Record<string, number>} [saves] by the ruleset's names; older logs have only the three above
 * @property {Record<string, number>} [resources]
 * @property {number} grapple
 * @property {number} speed
 * @property {number} reach
 * @property {Record<string, number | null>} abilities
 * @property {Attack[]} attacks
 * @property {{name: string, enhancement: number}[]} armor
 * @property {string[]} worn
 * @property {string[]} feats
 * @property {Power[]} spells
 * @property {Power[]} items
 * @property {Power[]} specials
 */

/** @typedef {{effect: string, area: Square[], solid: boolean, fog: boolean}} Zone */
/** @typedef {{name: string, bonus: number, damage: string | null, ranged: boolean, in_hand: boolean, dropped: boolean, uses_left: number | null}} Attack */
/** @typedef {{name: string, uses_left: number | null, ready: boolean}} Power */

/** @typedef {[least: number, most: number] | null} Band The scores that a picker draws from. */
/** @typedef {{actor: string, archetype: string, chosen: string, told: Sentence[], reasons: string[], band: Band, actions: Action[], look_ahead: Prospect[]}} Decision */
/** @typedef {{action: string, aim: string, place: string, figures: string[], taken: boolean}} Prospect An option that look-ahead has played out. */
/** @typedef {{aim: string, place: string, score: number, figure: string, in_band: boolean, taken: boolean}} Option */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {number} score
 * @property {string} figure its score as text
 * @property {string | null} unavailable why, if it is
 * @property {string | null} requires
 * @property {boolean} chosen
 * @property {boolean} in_draw
 * @property {number} rank
 * @property {Band} band
 * @property {string | null} pick_rule
 * @property {string[]} ties
 * @property {{name: string, points: number, figure: string}[]} parts
 * @property {string | null} formula its inputs, if they do not simply add
 * @property {Row[]} rows
 * @property {Option[]} candidates
 * @property {Option[]} targets
 * @property {Shading | null} shading
 * @property {Action[]} actions
 */

/** @typedef {{name: string, depth: number, value: string | null, weight: string | null, figure: string, idle: boolean, curve: Curve | null}} Row */
/** @typedef {[read: Tick, least: Tick, most: Tick]} Axis */
/** @typedef {{value: number, figure: string}} Tick */
/** @typedef {{points: [number, number][], across: Axis, up: Axis, label: string}} Curve */

/**
 * @typedef {object} Shading The option that an action takes or would take, among its rivals.
 * @property {string} title
 * @property {Square} from
 * @property {string | null} target
 * @property {Square[]} area
 * @property {[least: string, most: string] | null} range of the scores above 0
 * @property {[x: number, y: number, figure: string, short: string][]} squares
 * @property {{name: string, figure: string}[]} targets
 */

/** @typedef {{log: string, full_in: number | null}} Packed */

/**
 * @param {Packed} packed gzipped JSON Lines, in Base64
 * @returns {Promise<Event[]>}
 */
export async function unpack({ log }) {
  const bytes = Uint8Array.from(atob(log), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const lines = (await new Response(stream).text()).trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/**
 * Some actions, each followed by those in its group.
 * @param {Action[]} actions
 * @returns {Action[]}
 */
export function flattened(actions) {
  return actions.flatMap((action) => [action, ...flattened(action.actions)]);
}
