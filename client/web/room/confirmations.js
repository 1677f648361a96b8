// The questions before what cannot be taken back. Each notes the game or turn that it is about when it is asked, since
// another may begin while it is open.

import { navigate } from '../link/address.js';
import { Refusal } from '../link/protocol.js';
import { openForm } from '../look/dialog.js';
import { html } from '../look/dom.js';
import { t } from '../words/language.js';
import { mention } from '../words/names.js';

/** @import { Link } from '../link/link.js' */

/** @param {string} action @param {string} question @param {() => unknown} act */
const confirm = (action, question, act) => openForm(action, action, act, html('p', {}, question));

/** @param {Link} link */
export function confirmResignation(link) {
  const { game } = link.table;
  confirm(t('Resign'), t('Resign this game? Your opponent wins it.'), () => link.ask({ type: 'resign', game }));
}

/** @param {Link} link */
export function confirmAbort(link) {
  const { game } = link.table;
  const question = t('Call this game off? It counts for nobody.');
  confirm(t('Call the game off'), question, () => link.ask({ type: 'abort', game }));
}

/** @param {Link} link */
export function confirmPass(link) {
  const turn = link.room?.turn?.id;
  const question = t('Place no stone this turn? Two passes in a row draw the game.');
  confirm(t('Pass'), question, () => link.ask({ type: 'pass', turn }));
}

/**
 * The computer agrees at once, so a slip of the finger would end the game.
 * @param {Link} link
 */
export function confirmRestart(link) {
  const { game } = link.table;
  const question = t('Call this game off, and start again?');
  confirm(t('New game'), question, () => link.ask({ type: 'offer', kind: 'rematch', game }));
}

/** @param {Link} link @param {number} seat */
export function confirmUnseating(link, seat) {
  const occupant = link.room?.seats[seat] ?? null;
  const question = t('Take the seat from {name}, who may then only watch for 10 minutes?', { name: mention(occupant) });
  confirm(t('Free the other seat'), question, () => {
    if (link.room?.seats[seat]?.id !== occupant?.id) throw new Refusal('stale');
    return link.ask({ type: 'unseat' });
  });
}

/**
 * It asks only a player whose game goes on.
 * @param {Link} link
 */
export function confirmLeaving(link) {
  const leave = () => {
    link.table.leave();
    navigate({});
  };
  const question = t('Leave while the game goes on? Your seat is kept, and the start page leads back to it.');
  if (link.room?.status === 'playing' && link.room.you !== null && link.online) confirm(t('Leave'), question, leave);
  else leave();
}
