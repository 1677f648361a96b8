import { openForm } from '../look/dialog.js';
import { button, html, setText } from '../look/dom.js';
import { t } from '../words/language.js';
import { card, hint } from './card.js';
import { knownName, passwordField } from './credentials.js';

/** @import { Link } from '../link/link.js' */

/** @param {Link} link @param {() => void} reload */
export function passwordCard(link, reload) {
  const status = html('p', { class: 'notice', role: 'status' });

  function changePassword() {
    const old = passwordField(t('Current password'), 'current-password');
    const fresh = passwordField(t('New password'), 'new-password');
    async function change() {
      await link.askWithPassword({ type: 'change_password', old: old.read(), new: fresh.read() });
      setText(status, t('Your password is changed.'));
      reload();
    }
    setText(status, '');
    const note = hint(t('Your other devices will be signed out.'));
    openForm(
      t('Change the password'),
      t('Change'),
      change,
      knownName(link.session.player.name),
      old.element,
      fresh.element,
      note,
    );
  }

  function renewCode() {
    const password = passwordField(t('Password'), 'current-password');
    const renew = () => link.askWithPassword({ type: 'renew_recovery_code', password: password.read() });
    const note = hint(t('The old code will no longer work.'));
    openForm(t('New recovery code'), t('Continue'), renew, knownName(link.session.player.name), password.element, note);
  }
  const buttons = [button(t('Change the password'), changePassword), button(t('New recovery code'), renewCode)];
  return card(t('Password'), html('div', { class: 'actions' }, ...buttons), status);
}
