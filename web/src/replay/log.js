/** A fight's events, as docs/events.md describes them, and how a page holds them. */

/** @typedef {[x: number, y: number]} Square */

/**
 * The fields beyond these depend on its kind.
 * @typedef {{event: string, round: number, changes?: Record<string, Partial<Entry>>} & Record<string, any>} Event
 */

/**
 * @typedef {object} Start
 * @property {string} scenario
 * @property {string} version
 * @property {string} hash
 * @property {number | string} seed
 * @property {number | string} fight
 * @property {string[]} map
 * @property {string[]} sides
 * @property {Entry[]} roster
 */

/**
 * @typedef {object} Entry One combatant of the roster.
 * @property {string} name
 * @property {string} side
 * @property {string} creature
 * @property {string} archetype
 * @property {string} size
 * @property {number} span
 * @property {Square} at
 * @property {number} hp
 * @property {number} max_hp
 * @property {string[]} conditions
 * @property {boolean} arrives_later
 * @property {boolean} standing
 * @property {number} nonlethal
 * @property {number} temporary_hp
 * @property {number} ac
 * @property {number} touch
 * @property {number} flat_footed
 * @property {number} fort
 * @property {number} ref
 * @property {number} will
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

/** @typedef {{name: string, bonus: number, damage: string | null, ranged: boolean, in_hand: boolean, dropped: boolean, uses_left: number | null}} Attack */
/** @typedef {{name: string, uses_left: number | null, ready: boolean}} Power */

/** @typedef {"best" | "weighted" | {within: number} | {top: number}} Picker */
/** @typedef {{using: string | null, target: string | null, from: Square}} Intent */
/** @typedef {Intent & {score: number, in_band: boolean}} Option */
/** @typedef {{pick: Picker, band: [number, number] | null}} Draw */
/** @typedef {Intent & Draw & {actor: string, archetype: string, chosen: string, insisted: string | null, actions: Action[]}} Decision */

/**
 * @typedef {object} Action
 * @property {string} action
 * @property {number} score
 * @property {boolean} available
 * @property {string | null} reason
 * @property {string | null} requires
 * @property {boolean} chosen
 * @property {boolean} in_band
 * @property {number} rank
 * @property {number} base
 * @property {number} momentum
 * @property {Record<string, Reading>} readings
 * @property {Reading} total
 * @property {Picker} pick
 * @property {[number, number] | null} band
 * @property {Option[]} candidates
 * @property {Option[]} targets
 * @property {[x: number, y: number, score: number][]} squares
 * @property {Square[]} area
 * @property {Action[]} [actions]
 */

/**
 * @typedef {object} Reading
 * @property {number} raw
 * @property {number | null} normalized
 * @property {number | null} curved
 * @property {number} weight
 * @property {number} points
 * @property {boolean} [holds]
 * @property {[number, number][]} [curve]
 * @property {string} [combine]
 * @property {Record<string, Reading>} [readings]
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
  // A seed may have more digits than a number can keep.
  lines[0] = lines[0].replace(/([{,]\s*"(?:seed|fight)":\s*)(\d{16,})/g, '$1"$2"');
  return lines.map((line) => JSON.parse(line));
}

/**
 * Some actions, each followed by those in its group.
 * @param {Action[]} actions
 * @returns {Action[]}
 */
export function flattened(actions) {
  return actions.flatMap((action) => [action, ...flattened(action.actions ?? [])]);
}
