import { linkTo } from '../link/address.js';
import { hasFreeSeat } from '../link/protocol.js';
import { copyRow } from '../look/copy_row.js';
import { openWideDialog } from '../look/dialog.js';
import { html } from '../look/dom.js';
import { Scope } from '../look/scope.js';
import { t } from '../words/language.js';
import { addressPicker } from './address_picker.js';
import { qrCode } from './qr_code.js';

/** @import { Link } from '../link/link.js' */

/** @param {string} caption @param {Element} status @param {() => void} onCopy @param {string} [look] */
function linkRow(caption, status, onCopy, look = '') {
  const row = copyRow(caption, status, t('Copied. Now send it to your friend.'), onCopy);
  row.input.placeholder = t('Needs the address above');
  row.copy.className = look;
  return row;
}

/**
 * The room's link to play, its link to watch, and a QR code.
 * @param {Link} link
 * @param {string} code
 */
export function openInviteDialog(link, code) {
  const scope = new Scope();
  const status = html('p', { class: 'notice', role: 'status' });
  const address = addressPicker(link.session, showLinks);
  const toPlay = linkRow(t('Link to play'), status, address.remember, 'primary');
  const toWatch = linkRow(t('Link to watch'), status, address.remember);
  const qr = qrCode(link, scope);
  const bare = html(
    'a',
    { href: linkTo({ code, watch: true, bare: true, access: link.session.accessCode }), target: '_blank' },
    t('Open the bare board, for a projector or a stream'),
  );
  const reminder = link.room?.locked && html('p', { class: 'muted' }, t('Send the password too.'));
  const links = html('div', { class: 'stack' }, toPlay.element, toWatch.element, reminder, status, bare);
  const dialog = openWideDialog(
    scope,
    t('Invite a friend'),
    address.element,
    html('div', { class: 'sharing' }, links, qr.element),
  );

  function showLinks() {
    toPlay.show(address.linkFor({ code }));
    toWatch.show(address.linkFor({ code, watch: true }));
    qr.show(address.linkFor({ code }));
  }

  // It makes way for the game that it was opened for.
  const wasWaiting = link.room && hasFreeSeat(link.room);
  link.listen(scope, () => {
    if (!wasWaiting || link.room?.status !== 'playing') return;
    address.noteArrival();
    dialog.close();
  });
}
