// Tells the worker which boards wait for this tab's player, and goes to the one whose notification is clicked.

import { currentRoute, linkTo, navigate, routeOf } from '../link/address.js';
import { t } from '../words/language.js';
import { describePlayers } from '../words/names.js';
import { canNotify, startWorker } from './registration.js';

/** @import { Link } from '../link/link.js' */
/** @import { Listing } from '../link/schema.js' */

/** @param {object} word As worker.js describes it. */
function tell(word) {
  if (Notification.permission === 'granted') startWorker().then((worker) => worker?.postMessage(word), console.error);
}

/** @param {Link} link @returns {Map<string, Listing>} By code, the rooms where it is the player's turn. */
function turnsDue({ room, seats }) {
  const due = new Map();
  for (const [code, seat] of seats.held) if (seat && seat.to_act === seat.you) due.set(code, seat);
  if (room) due.delete(room.code); // Its own state is newer than the list of seats.
  if (room?.turn && room.turn.seat === room.you && !room.paused) due.set(room.code, room);
  return due;
}

/** @param {Link} link @returns What to call after each change of the link. */
export function notifier(link) {
  if (!canNotify()) return () => {};
  /** @type {ReturnType<turnsDue>} */
  let told = new Map();
  /** The rooms of the rounds that have begun. The server names them again after each drop. */
  const rounds = new Set();

  /** @param {string} code @param {string} title @param {string} body */
  const call = (code, title, body) => tell({ url: linkTo({ code }), title, body, isAtBoard: link.room?.code === code });

  navigator.serviceWorker.onmessage = ({ data: url }) => {
    link.session.confirm();
    navigate({ code: routeOf(new URL(url)).code });
  };
  addEventListener('focus', () => tell({}));
  if (document.hasFocus()) tell({}); // This also starts the worker while the server is known to be there.

  return () => {
    if (currentRoute().bare) return;
    const due = turnsDue(link);
    for (const code of told.keys()) if (!due.has(code)) tell({ url: linkTo({ code }) });
    for (const [code, room] of due) if (!told.has(code)) call(code, t('Your turn'), describePlayers(room));
    told = due;
    for (const item of link.events.news) {
      if (item.type !== 'paired' || rounds.has(item.room)) continue;
      rounds.add(item.room);
      call(item.room, t('Your game in round {round} has begun.', { round: item.round }), t('Go to my board'));
    }
  };
}
