import { linkTo } from '../link/address.js';
import { hasFreeSeat } from '../link/protocol.js';
import { openDialog } from '../look/dialog.js';
import { button, field, html } from '../look/dom.js';
import { t } from '../words/language.js';
import { addressPicker } from './address_picker.js';
import { qrCode } from './qr_code.js';

/** @import { Link } from '../link/link.js' */

/**
 * Over plain http there is no clipboard API, but the older way works.
 * @param {HTMLInputElement} input
 */
async function copyFrom(input) {
  input.focus();
  input.setSelectionRange(0, input.value.length);
  if (document.execCommand('copy')) return true;
  return (
    (await navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    )) ?? false
  );
}

/** @param {string} caption @param {Element} status @param {string} [look] */
function linkRow(caption, status, look) {
  const input = html('input', { readonly: true, placeholder: t('Needs the address above') });
  const copy = button(
    t('Copy'),
    async () => {
      status.textContent = (await copyFrom(input))
        ? t('Copied. Now send it to your friend.')
        : t('Copy the selected link by hand.');
    },
    look,
  );
  copy.setAttribute('aria-label', `${t('Copy')}: ${caption}`);

  /** @param {string} url */
  function show(url) {
    input.value = url;
    copy.disabled = !url;
  }
  return { element: html('div', { class: 'row' }, field(caption, input), copy), show };
}

/**
 * The room's link to play, its link to watch, and a QR code.
 * @param {Link} link
 * @param {string} code
 */
export function openInviteDialog(link, code) {
  const status = html('p', { class: 'notice', role: 'status' });
  const toPlay = linkRow(t('Link to play'), status, 'primary');
  const toWatch = linkRow(t('Link to watch'), status);
  const qr = qrCode(link);
  const address = addressPicker(link, showLinks);
  const bare = html(
    'a',
    { href: linkTo({ code, watch: true, bare: true, access: link.session.accessCode }), target: '_blank' },
    t('Open the bare board, for a projector or a stream'),
  );
  const reminder = link.room?.locked && html('p', { class: 'muted' }, t('Send the password too.'));
  const links = html('div', { class: 'stack' }, toPlay.element, toWatch.element, reminder, status, bare);
  const dialog = openDialog(
    t('Invite a friend'),
    address.element,
    html('div', { class: 'sharing' }, links, qr.element),
  );

  function showLinks() {
    toPlay.show(address.linkFor({ code }));
    toWatch.show(address.linkFor({ code, watch: true }));
    qr.show(address.linkFor({ code }));
  }
  showLinks();

  // It makes way for the game that it was opened for.
  const wasWaiting = link.room && hasFreeSeat(link.room);
  const stopListening = link.listen(() => wasWaiting && link.room?.status === 'playing' && dialog.close());
  dialog.addEventListener('close', stopListening);
}
