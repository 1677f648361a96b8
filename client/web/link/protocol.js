// Small things that all readers of the protocol need. Its types are in schema.js.

/** @import { Listing, Participant, Permission, Result, RoomMessage, Sanction } from './schema.js' */
/** @import { ShownSettings, UpdateMessage } from './schema.js' */

/**
 * @typedef {Omit<RoomMessage, 'type'>} Room
 * @typedef {NonNullable<Result['winner']>} Color
 * @typedef {Pick<ShownSettings, 'rule' | 'size' | 'opening' | 'clock' | 'undo' | 'fouls'> & { rated?: boolean }}
 *   Settings Of the game alone.
 */

/** An `error` from the server, or with the code `offline` a request that could not get through. */
export class Refusal extends Error {
  /** What to tell the user, where whoever asked knows better than the code does. */
  wording = '';

  /** @param {string} code @param {string} [message] @param {{ cause?: string, sanction?: Sanction }} [details] */
  constructor(code, message = code, { cause = '', sanction } = {}) {
    super(message);
    this.code = code;
    this.cause = cause;
    this.sanction = sanction;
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

/** @param {Room} room @param {UpdateMessage} update @returns {Room} */
export function withUpdate(room, update) {
  const { keep, add = [], ...fields } = update;
  return { ...room, ...fields, moves: [...room.moves.slice(0, keep), ...add] };
}

/** @param {{ black: number }} room @param {number} seat @returns {Color} */
export const colorOf = (room, seat) => (seat === room.black ? 'black' : 'white');

/** @param {number} index In the list of moves. @returns {Color} */
export const colorOfMove = (index) => (index % 2 === 0 ? 'black' : 'white');

/** True if the server would take this from my seat now. @param {Room} room @param {Permission} request */
export const may = (room, request) => room.you !== null && room.may[room.you].includes(request);

/** @param {Room} room @param {string} player The id of one who watches. */
export function maySit({ may, barred, invited }, player) {
  return may.flat().includes('sit') && !barred.includes(player) && (!invited || invited.id === player);
}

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
