// What went wrong, in plain words.

import { t, withCause } from './language.js';

/** @import { Link } from '../link/link.js' */
/** @import { Refusal } from '../link/protocol.js' */

/** @type {typeof import('./refusals.js') | undefined} */
let refusals;

/** Until then, only a refusal that passes has words of its own. */
export async function loadRefusals() {
  refusals = await import('./refusals.js');
}

/** @param {Refusal} refusal */
export function describeRefusal(refusal) {
  const { code, message, wording } = refusal;
  if (wording) return wording;
  switch (code) {
    case 'hello_first':
    case 'offline':
      return t('The server cannot be reached just now.');
    case 'rate_limited':
      return withCause(t('That was too fast. Wait a moment and try again.'), message);
    case 'unavailable':
      return withCause(t('The server cannot do that just now. Try again in a while.'), message);
    default:
      return refusals?.explain(refusal) ?? t('The server refused: {message}', { message });
  }
}

/**
 * Why requests cannot get through, and what will happen next. Empty while nothing is wrong.
 * @param {Link} link
 */
export function describeTrouble({ table, session }) {
  if (table.end) return describeRoomEnd(table.end);
  if (session.socket.halted) {
    return t('The server cannot store moves just now. Nothing is lost, and play will go on by itself.');
  }
  if (!session.trouble?.isTemporary) return '';
  return t('Reconnecting… {cause}', { cause: describeRefusal(session.trouble) });
}

/** @param {Refusal} end */
function describeRoomEnd(end) {
  if (end.code === 'bad_password') return t("To go on watching, reload the page and enter the room's password.");
  if (end.message === 'empty') return t('The room has closed: both players have left.');
  if (end.message === 'declined') return t('The challenge was declined, and the room has closed.');
  if (end.code === 'kept_to_class') return describeRefusal(end);
  if (end.message === 'admin') return t("The server's host has closed this room.");
  return t('The room has closed.');
}
