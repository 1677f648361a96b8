// The players who have used this browser. Each tab keeps to its own, and a new tab takes the latest.

import { browserStore, tabStore } from './storage.js';

/** @typedef {{ name: string, token: string }} Player The name is empty for a guest, the token until the first hello. */

/** @type {Player} */
export const NOBODY = { name: '', token: '' };

export const MAX_NAME_LENGTH = 32;

/** @returns {Player[]} The latest first. */
export function knownPlayers() {
  const players = browserStore.get('players', /** @type {Player[]} */ ([]));
  return players.filter((player) => typeof player?.name === 'string' && typeof player.token === 'string');
}

export function currentPlayer() {
  const token = tabStore.get('token', '');
  const known = knownPlayers();
  return known.find((player) => player.token === token) ?? known[0] ?? NOBODY;
}

/** @param {Player} player */
export function rememberPlayer(player) {
  const named = knownPlayers().filter((other) => other.name); // A guest holds no seat, so an older one can go.
  const name = player.name || (named.find((other) => other.token === player.token)?.name ?? '');
  browserStore.set('players', [{ ...player, name }, ...named.filter((other) => other.token !== player.token)]);
  tabStore.set('token', player.token);
}

/** @param {Player} player */
export function forgetPlayer(player) {
  browserStore.set(
    'players',
    knownPlayers().filter((other) => other.token !== player.token),
  );
}
