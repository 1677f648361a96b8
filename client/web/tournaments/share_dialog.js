import { addressPicker } from '../invite/address_picker.js';
import { qrCode } from '../invite/qr_code.js';
import { copyRow } from '../look/copy_row.js';
import { openWideDialog } from '../look/dialog.js';
import { html } from '../look/dom.js';
import { Scope } from '../look/scope.js';
import { hint } from '../manage/dialogs.js';
import { t } from '../words/language.js';
import { isPublic } from './facts.js';

/** @import { LiveEvent } from './live_event.js' */

/** @param {LiveEvent} live */
function describeUse(live) {
  if (!isPublic(live)) return t('Players must sign in to open this link.');
  return live.state?.online
    ? t('Players enter by this link, and anyone can follow the games there.')
    : t('Players can follow the pairings and the standings by this link.');
}

/** The event's link and its QR code. @param {LiveEvent} live */
export function openShareDialog(live) {
  const { link, id } = live;
  const scope = new Scope();
  const status = html('p', { class: 'notice', role: 'status' });
  const address = addressPicker(link.session, showLink);
  const row = copyRow(t('Link to the tournament'), status, t('The link is copied.'), address.remember);
  const qr = qrCode(link, scope);
  const text = html('div', { class: 'stack' }, row.element, hint(describeUse(live)), status);
  openWideDialog(scope, t('Invite'), address.element, html('div', { class: 'sharing' }, text, qr.element));

  function showLink() {
    row.show(address.linkFor({ tournament: id }));
    qr.show(row.input.value);
  }
}
