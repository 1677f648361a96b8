// What staff may do to a player, wherever they find them.

import { openForm } from '../look/dialog.js';
import { checkField, field, html } from '../look/dom.js';
import { DAY, confirmAct, hint, lengthField, nameInput, reasonField } from '../manage/dialogs.js';
import { t } from '../words/language.js';

/** @import { Child } from '../look/dom.js' */
/** @import { Subject } from '../manage/dialogs.js' */
/** @import { Ask } from '../manage/feed.js' */

/** @param {Ask} ask @param {Subject & { account?: boolean }} subject @param {Child} [remark] */
export function openRenameDialog(ask, { id, name, account }, remark) {
  const input = Object.assign(nameInput(), { required: false, placeholder: t('“Player” and a number') });
  const reason = reasonField(t('Reason, for the log'));
  const length = account ? null : lengthField(t('For how long the guest must keep it'), 7 * DAY);
  const wishes = () => ({ name: input.value.trim() || undefined, reason: reason.read(), for_ms: length?.read() });
  openForm(
    t('Rename {name}', { name }),
    t('Rename'),
    () => ask({ type: 'rename', player: id, ...wishes() }),
    html('p', {}, t('The old name goes from rooms, chat, lists and finished games.')),
    field(t('New name'), input),
    account && hint(t('They will need the new name to sign in.')),
    reason.element,
    length?.element,
    remark,
  );
}

/** @param {Ask} ask @param {Subject} subject @param {Child} [remark] @param {boolean} [removesName] */
export function openBanDialog(ask, { id, name }, remark, removesName = false) {
  const reason = reasonField(t('Reason, which they will see'));
  const length = lengthField(t('For how long'), DAY);
  const removal = html('input', { type: 'checkbox', checked: removesName });
  openForm(
    t('Ban {name}', { name }),
    t('Ban'),
    () => ask({ type: 'ban', player: id, reason: reason.read(), for_ms: length.read(), remove_name: removal.checked }),
    html('p', {}, t('They are disconnected at once, and cannot come back until it ends.')),
    reason.element,
    length.element,
    checkField(t('Also remove the name, from finished games too'), removal),
    remark,
  );
}

/** @param {Ask} ask @param {string} address */
export function openAddressBanDialog(ask, address) {
  const reason = reasonField(t('Reason, which they will see'));
  const length = lengthField(t('For how long'), DAY);
  openForm(
    t('Ban {name}', { name: address }),
    t('Ban'),
    () => ask({ type: 'ban_address', address, reason: reason.read(), for_ms: length.read() }),
    html('p', {}, t('This shuts out everyone at that address, which may be a whole school or household.')),
    reason.element,
    length.element,
  );
}

/** @param {string} name @param {() => Promise<void>} lift */
export function openUnbanDialog(name, lift) {
  confirmAct(t('Lift the ban on {name}', { name }), t('Lift the ban'), t('They can come back at once.'), lift);
}
