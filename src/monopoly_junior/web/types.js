// The shapes that the server sends, for the type checker. No browser loads this file.

/** @typedef {"watch" | "count" | "pay" | "change"} Level */
/** @typedef {number | "bank" | "loose-change"} Party */
/** @typedef {{car: string, name?: string, bot?: string}} Player */
/** @typedef {{key: string, slots: Record<string, number | number[]>}} Line */
/** @typedef {{roll: number | null} | {booth: number | null} | {close: true}} Action */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @typedef {object} Space
 * @property {string} kind
 * @property {string} name
 * @property {string | null} key The catalogue's key, unless a family made the name up.
 * @property {string} picture
 * @property {string} [colour]
 * @property {number} price
 */

/**
 * @typedef {object} State
 * @property {boolean} over
 * @property {number | null} to_move
 * @property {number[]} choices
 * @property {number} turns
 * @property {number[]} cash
 * @property {number[]} position
 * @property {number[]} booths_left
 * @property {Record<number, number | undefined>} owners
 * @property {number} loose_change
 * @property {number | null} bankrupt
 * @property {number[]} winners
 */

/**
 * @typedef {object} Seat
 * @property {boolean} mine
 * @property {string | null} bot
 * @property {boolean} open
 * @property {"host" | "bot" | null} cover
 * @property {number | null} guest
 * @property {boolean} connected
 * @property {Level} level
 */

/**
 * @typedef {object} Guest
 * @property {number} number
 * @property {boolean} admitted
 * @property {boolean} knocking
 * @property {number | null} wish
 * @property {boolean} connected
 */

/**
 * @typedef {object} Company
 * @property {number} revision
 * @property {string} status
 * @property {boolean} host
 * @property {Seat[]} seats
 * @property {Guest[]} guests
 * @property {number | null} banker
 * @property {boolean} own_die
 * @property {number | null} minutes
 * @property {number | null} last_round
 * @property {string | null} next_game
 * @property {number} chosen_notes
 */

/**
 * @typedef {object} Scene
 * @property {string} id
 * @property {number} version
 * @property {State} state
 * @property {Player[]} players
 * @property {Space[]} spaces
 * @property {Record<string, unknown> & {closing_round?: number}} rules
 * @property {number[]} fees
 * @property {number} price
 * @property {number} payments
 * @property {number} round
 * @property {number} age
 * @property {Company} company
 */

/**
 * An event. Each type has only some of these fields; events.py says which.
 * @typedef {object} GameEvent
 * @property {string} type
 * @property {number} version
 * @property {number} seat
 * @property {number} face
 * @property {number} round
 * @property {number} origin
 * @property {number} space
 * @property {string} by
 * @property {Party} payer
 * @property {Party} payee
 * @property {number} amount
 * @property {number} owed
 * @property {number} price
 * @property {string} reason
 * @property {Handover & Extras} screen
 */

/** @typedef {{payment: number, given: number[], change: number[], received: number[]}} Handover */
/** @typedef {{free: boolean, spaces: number[]}} Card */
/** @typedef {{line: Line, card: Card, fees: number[], booths_left: number[]}} Extras */
/** @typedef {{version: number, state: State, events: GameEvent[]}} Answer */
/** @typedef {{link: string, qr: string[], reach: string, code?: string}} Link */
/** @typedef {{id: string, over: boolean, updated: number, host: boolean, players: Player[]}} Listed */
/** @typedef {import("./js/table/table.js").Table} Table */
/** @typedef {import("./js/core/pace.js").Pace} Pace */
