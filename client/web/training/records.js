// What the browser keeps of each player's training.

import { browserStore } from '../link/storage.js';

/** @import { Session } from '../link/session.js' */

const MOST_PLAYERS = 60;

/**
 * The present player's record. What was done before the browser had a player goes to the first who has none.
 * @template {object} T
 * @param {Session} session
 * @param {string} name
 * @param {T} blank
 */
export function playerRecord(session, name, blank) {
  const all = () => browserStore.get(name, /** @type {(T & { player: string })[]} */ ([])).filter(Boolean);
  const of = (/** @type {string} */ id) => all().find(({ player }) => player === id);
  const own = () => of(session.player.id ?? '') ?? of('');
  return {
    /** @returns {T} */
    read: () => ({ ...blank, ...own() }),
    /** @param {Partial<T>} changes */
    write(changes) {
      const before = own();
      const others = all().filter(({ player }) => player !== before?.player);
      const record = { ...before, ...changes, player: session.player.id ?? '' };
      browserStore.set(name, [record, ...others].slice(0, MOST_PLAYERS));
    },
  };
}
