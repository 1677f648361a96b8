// The shapes of the server's messages, as proto/README.md gives them.

/**
 * @typedef {'black' | 'white'} Color
 * @typedef {{ id: string, name: string, kind: string, level?: number }} Participant
 * @typedef {Participant & { online: boolean }} Occupant
 * @typedef {{ initial_ms: number, increment_ms: number, move_ms: number | null }} TimeControl
 * @typedef {{ ms: number[], running: number | null, turn_ms?: number }} Clock
 * @typedef {{ id: number, kind: string, by: number, plies?: number }} Offer
 * @typedef {{ winner: Color | null, reason: string, cause?: string, line?: string[] }} Result
 * @typedef {{ from: { id: string, name: string }, channel: string, text: string }} ChatLine
 * @typedef {{ type: string, [field: string]: any }} Message
 */

/**
 * @typedef {object} Settings
 * @property {string} rule
 * @property {number} size
 * @property {string} opening
 * @property {TimeControl | null} clock
 * @property {boolean} undo
 * @property {string} fouls
 */

/**
 * @typedef {object} Turn
 * @property {number} id
 * @property {number} seat
 * @property {string} action
 * @property {Color} [stone]
 * @property {string} [step]
 * @property {string[]} [only]
 * @property {Record<string, string>} [forbidden]
 * @property {boolean} [pass]
 * @property {string[]} [options]
 * @property {number} [max]
 * @property {string[][]} [same]
 */

/**
 * @typedef {object} Listing
 * @property {string} code
 * @property {string} status
 * @property {Settings} settings
 * @property {(Occupant | null)[]} seats
 * @property {number} spectators
 * @property {boolean} locked
 */

/** @typedef {Listing & { black: number, moves: string[] }} LiveGame */
/** @typedef {Listing & { you: number, to_act: number | null }} HeldSeat */

/**
 * @typedef {object} Play
 * @property {number} seq
 * @property {number | null} you
 * @property {number} host
 * @property {string | null} game
 * @property {number[]} score
 * @property {Turn | null} turn
 * @property {number} opening_stones
 * @property {{ count: number, points: string[] } | null} fifths
 * @property {boolean} paused
 * @property {boolean} [abortable]
 * @property {Clock | null} clock
 * @property {Offer | null} offer
 * @property {Result | null} result
 * @property {number | null} claim_ms
 */

/** @typedef {LiveGame & Play} Room */

/**
 * @typedef {object} OpeningTurn
 * @property {string} type
 * @property {Color} by The colour that its player held at the end.
 * @property {string} [at]
 * @property {string} [option]
 * @property {number} [count]
 * @property {string[]} [points]
 */

/**
 * @typedef {object} ArchivedGame
 * @property {string} id
 * @property {Settings & { public: boolean }} settings
 * @property {boolean} locked
 * @property {number} began_ms
 * @property {number} ended_ms
 * @property {Participant} black
 * @property {Participant} white
 * @property {OpeningTurn[]} opening
 * @property {string[]} moves
 * @property {number[]} move_ms
 * @property {Result} result
 */

/** @typedef {{ games: ArchivedGame[], next: string | null }} GamePage */

/**
 * @typedef {object} Welcome
 * @property {string} player
 * @property {string} name
 * @property {string} token
 * @property {string[]} rooms
 * @property {string | null} public_url
 * @property {boolean} chat
 */

/** An `error` from the server, or with the code `offline` a request that could not get through. */
export class Refusal extends Error {
  /** @param {string} code @param {string} [message] */
  constructor(code, message = code) {
    super(message);
    this.code = code;
  }

  /** True if trying again later may work. */
  get isTemporary() {
    return ['offline', 'unavailable', 'rate_limited'].includes(this.code);
  }
}

/**
 * Lets any other exception, which is a bug, go on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {Room} room @param {Message} update @returns {Room} */
export function withUpdate(room, update) {
  const { keep, add = [], ...fields } = update;
  return { ...room, ...fields, moves: [...room.moves.slice(0, keep), ...add] };
}

/** @param {{ black: number }} room @param {number} seat @returns {Color} */
export const colorOf = (room, seat) => (seat === room.black ? 'black' : 'white');

/** @param {number} index In the list of moves. @returns {Color} */
export const colorOfMove = (index) => (index % 2 === 0 ? 'black' : 'white');

/** @param {Listing} room */
export const hasFreeSeat = (room) => room.seats.includes(null);

/** @param {Participant | null} player */
export const isComputer = (player) => player?.kind === 'computer';

/** @param {Listing} room */
export const hasComputer = (room) => room.seats.some(isComputer);

/**
 * A room's or a device's code as the server spells it.
 * @param {string} typed
 */
export function normalCode(typed) {
  return typed.normalize('NFKC').toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
}
