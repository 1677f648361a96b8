// The players who have used this browser. Each tab keeps to its own, and a new tab takes the latest to be chosen.

import { browserStore, tabStore } from './storage.js';

/**
 * @typedef {object} Player
 * @property {string} name Empty until they have given one.
 * @property {string} token Empty until the first hello.
 * @property {string} [id] The server's, as of their last hello. Older pages did not keep it.
 * @property {string[]} [refused] Earlier tokens. Other tabs may hold one, or the server may have run on the wrong data.
 * @property {boolean} [account]
 * @property {boolean} [isPassing] Only this tab knows them, and only until it closes or changes hands.
 * @property {boolean} [isBriefed] A pupil who has read what the teacher sees.
 * @property {number} [used] When they last connected or were chosen, in Unix ms. Older pages did not keep it.
 */

/** @type {Player} */
export const NOBODY = { name: '', token: '' };

export const MAX_NAME_LENGTH = 32;
const MAX_TOKENS = 8;

/** @param {Player} player @returns The latest first. */
export const tokensOf = ({ token, refused = [] }) => [token, ...refused].filter(Boolean).slice(0, MAX_TOKENS);

/** @returns {Player[]} The latest first. */
function storedPlayers() {
  const players = browserStore.get('players', /** @type {Player[]} */ ([]));
  return players.filter((player) => typeof player?.name === 'string' && typeof player.token === 'string');
}

/** @returns {Player[]} The latest first. */
const knownPlayers = () => [...tabStore.get('passing', /** @type {Player[]} */ ([])), ...storedPlayers()];

/** @param {Player[]} players */
function keepPlayers(players) {
  tabStore.set(
    'passing',
    players.filter((player) => player.isPassing),
  );
  browserStore.set(
    'players',
    players.filter((player) => !player.isPassing),
  );
}

/** @returns {Player[]} The latest first. */
export const namedPlayers = () => knownPlayers().filter((player) => player.name);

/** @param {string} one @param {string} other */
export function isSameName(one, other) {
  const plain = (/** @type {string} */ name) => name.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  return plain(one) === plain(other);
}

/** @param {string} token The player's now, or an earlier one. */
export function playerWith(token) {
  const known = knownPlayers();
  return known.find((player) => player.token === token) ?? known.find((player) => tokensOf(player).includes(token));
}

/** The tab's own player, or else the latest, who gets nothing that a forgotten one has left in the tab. */
export function takeUpPlayer() {
  const token = tabStore.get('token', '');
  const own = playerWith(token);
  if (token && !own) tabStore.clear();
  return own ?? knownPlayers()[0] ?? NOBODY;
}

/**
 * The former player's room passwords and drafts go.
 * @param {Player} player
 */
export function handTabTo(player) {
  tabStore.clear();
  tabStore.set('token', player.token);
}

/**
 * A player has one entry, which gathers their tokens: each device code brings a new one.
 * @param {Player} player
 * @param {boolean} isChosen They become the latest. Otherwise the order stays.
 * @returns {Player} That entry.
 */
export function rememberPlayer(player, isChosen) {
  const known = knownPlayers();
  const isSame = (/** @type {Player} */ other) =>
    (player.id && other.id === player.id) || tokensOf(player).includes(other.token);
  const name = player.name || (namedPlayers().find(isSame)?.name ?? '');
  const [token, ...refused] = new Set([player, ...known.filter(isSame)].flatMap(tokensOf));
  const entry = { ...player, name, token, refused, used: Date.now() };
  // Whoever has no name holds no seat, so an older one can go.
  const players = known.filter((other) => !isSame(other) && (other.name || !isChosen));
  const place = known.some(isSame) ? known.findIndex(isSame) : players.length;
  players.splice(isChosen ? 0 : place, 0, entry);
  keepPlayers(players);
  tabStore.set('token', token);
  return entry;
}

/** @param {Player} player */
export function forgetPlayer(player) {
  keepPlayers(knownPlayers().filter((other) => other.token !== player.token));
}
