// Takes a player to their board, and rings for an arbiter: once, and in one of the browser's tabs.

import { currentRoute, navigate } from '../link/address.js';
import { asRefusal } from '../link/protocol.js';
import { browserStore } from '../link/storage.js';
import { playSound } from '../look/sounds.js';

/** @import { EventNews } from '../link/events.js' */
/** @import { Link } from '../link/link.js' */
/** @import { PairedMessage } from '../link/schema.js' */

const TAB = Math.random();
const MOST_CLAIMS = 20;
/** Long enough for one tab to see what another has stored. */
const STEP = 120;
/** Calls from one entrant that are this close are the same call. */
const CALL_LIFE = 5000;

/** @typedef {{ key: string, tab: number, time: number }} Claim */

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * True in just one tab: the one in sight, and for choice the one that shows the event.
 * @param {string} key @param {boolean} showsEvent @param {number} life After this it can be claimed again.
 */
async function claim(key, showsEvent, life) {
  const claims = () => browserStore.get('claims', /** @type {Claim[]} */ ([]));
  const holder = () => claims().find((each) => each.key === key && Date.now() - each.time < life)?.tab;
  await pause(STEP * ((document.hidden ? 4 : 0) + (document.hasFocus() ? 0 : 2) + (showsEvent ? 0 : 1)));
  if (holder() !== undefined) return false;
  browserStore.set('claims', [{ key, tab: TAB, time: Date.now() }, ...claims()].slice(0, MOST_CLAIMS));
  await pause(STEP);
  return (holder() ?? TAB) === TAB;
}

/** @param {Link} link @param {PairedMessage} game Rejects with a Refusal. */
export async function goToBoard(link, game) {
  try {
    if (link.room?.code !== game.room) await link.table.join(game.room, 'player');
    navigate({ code: game.room });
  } catch (error) {
    if (asRefusal(error).code === 'no_such_room') link.events.drop((item) => item === game);
    throw error;
  }
}

/** @param {Link} link @param {PairedMessage} game */
async function lead(link, game) {
  const { room, table } = link;
  if (room?.code === game.room) return;
  const isPlaying = room?.status === 'playing' && room.you !== null && !table.end;
  if (!isPlaying) await goToBoard(link, game).catch(asRefusal);
  // A room rings by itself for a game that has no stone yet.
  if (link.room?.code !== game.room || link.room.moves.length > 0) playSound('offer');
}

/** @param {Link} link @param {EventNews} item */
async function heed(link, item) {
  const { id } = link.session.player;
  const showsEvent = [currentRoute().tournament, link.room?.tournament?.id].includes(item.tournament);
  const isMine = async (/** @type {string} */ key, /** @type {number} */ life) =>
    (await claim(`${id} ${key}`, showsEvent, life)) && link.session.player.id === id;
  if (item.type === 'paired') {
    if (await isMine(item.room, Infinity)) await lead(link, item);
    link.lobby.repeat(); // Outside a room, only the list of seats tells when the game is over.
  } else if (await isMine(`${item.tournament} ${item.type === 'arbiter_called' ? item.entrant : ''}`, CALL_LIFE)) {
    playSound('offer');
  }
}

/** @param {Link} link @returns What to call after each change of the link. */
export function usher(link) {
  /** @type {WeakSet<EventNews>} */
  const heeded = new WeakSet();
  return () => {
    if (!link.session.connected || currentRoute().bare) return;
    for (const item of link.events.news) {
      if (!heeded.has(item)) heed(link, item);
      heeded.add(item);
    }
  };
}
