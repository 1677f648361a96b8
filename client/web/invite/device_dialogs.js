import { becomePlayer } from '../frame/gate_views.js';
import { openForm, openWideDialog } from '../look/dialog.js';
import { field, html } from '../look/dom.js';
import { attempt } from '../look/problems.js';
import { Scope } from '../look/scope.js';
import { t } from '../words/language.js';
import { addressPicker } from './address_picker.js';
import { qrCode } from './qr_code.js';

/** @import { Link } from '../link/link.js' */

/**
 * Shows the code and QR code with which another device becomes this player.
 * @param {Link} link
 */
export function openGiveCodeDialog(link) {
  let device = '';
  let isOver = false;
  const scope = new Scope();
  const expiry = scope.timer(() => finish(t('The code has expired. Open this again for a new one.')));
  const code = html('p', { class: 'device-code' });
  const status = html('p', { class: 'notice', role: 'status' });
  const qr = qrCode(link, scope);
  const showQrCode = () => qr.show(device && address.linkFor({ code: link.room?.code, device }));
  const address = addressPicker(link.session, showQrCode);
  const advice = html(
    'p',
    {},
    t('Scan this with your phone, or enter the code there. That device then plays as you, so show it to nobody else.'),
  );
  openWideDialog(
    scope,
    t('Continue on another device'),
    address.element,
    html('div', { class: 'sharing' }, html('div', { class: 'stack' }, advice, code, status), qr.element),
  );

  /** @param {string} newCode @param {string} words */
  function show(newCode, words) {
    expiry.stop();
    device = newCode;
    code.textContent = device.replace(/^.{4}/, '$&-');
    status.textContent = words;
    showQrCode();
  }

  /** @param {string} words */
  function finish(words) {
    isOver = true;
    show('', words);
    for (const part of [address.element, advice, code, qr.element]) part.remove();
  }

  async function askForCode() {
    show('', '');
    const given = await link.fetch({ type: 'share_player' }, 'device_code');
    show(given.code, t('It works once, within {minutes} minutes.', { minutes: Math.round(given.ms / 60000) }));
    expiry.start(given.ms);
  }

  link.listen(scope, ({ type }) => {
    // After a drop, nobody can tell whether a restart has ended the code. Asking for a new one surely does.
    if (type === 'welcome' && !isOver) attempt(status, askForCode);
    if (type !== 'device_linked') return;
    address.noteArrival();
    finish(t('Done: the other device now plays as you too.'));
  });
  attempt(status, askForCode);
}

/**
 * Takes such a code, and makes this browser that player.
 * @param {Link} link
 */
export function openTakeCodeDialog(link) {
  const code = html('input', {
    required: true,
    placeholder: 'XXXX-XXXX',
    autocomplete: 'off',
    autocapitalize: 'characters',
  });
  const advice = html(
    'p',
    {},
    t('On your other device, choose “Continue on another device”, and enter its code here.'),
  );
  openForm(
    t('Continue from another device'),
    t('Continue'),
    () => becomePlayer(link, { device: code.value }),
    advice,
    field(t('Code'), code),
  );
}
