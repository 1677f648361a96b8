// The three ways into an account.

import { isSameName } from '../link/players.js';
import { button, checkField, html, setText } from '../look/dom.js';
import { askWhoPlays } from '../players/who.js';
import { t } from '../words/language.js';
import { nameField, passwordField, recoveryCodeField } from './credentials.js';

/** @import { Link } from '../link/link.js' */
/** @import { Child } from '../look/dom.js' */

/**
 * @typedef {object} EntranceForm
 * @property {Child[]} fields
 * @property {string} action
 * @property {() => Promise<unknown>} submit Rejects with a Refusal.
 * @property {() => void} [update]
 */

/** @param {boolean} checked */
function sharedComputer(checked) {
  const box = html('input', { type: 'checkbox', name: 'shared', checked });
  const element = checkField(t('Shared computer: forget me when this tab closes'), box);
  return { element, read: () => ({ isPassing: box.checked || undefined }) };
}

/**
 * @param {Link} link
 * @param {string} cardName From a login card, which is likely read at a school's computer.
 * @returns {EntranceForm}
 */
export function signInForm({ session }, cardName) {
  const name = nameField(cardName);
  const password = passwordField(t('Password'), 'current-password');
  const shared = sharedComputer(Boolean(cardName));
  const kept = html('p', { class: 'muted' });
  return {
    fields: [name.element, password.element, shared.element, kept],
    action: t('Sign in'),
    submit: () =>
      session.become({ login: { name: name.input.value.trim(), password: password.read() } }, shared.read()),
    update() {
      const { name, account } = session.player;
      kept.hidden = !name || Boolean(account);
      setText(kept, t('The guest {name} stays in this browser, with their seats and games.', { name }));
    },
  };
}

/** @param {Link} link @param {string} [setup] @returns {EntranceForm} */
export function registerForm(link, setup) {
  const { session } = link;
  const name = nameField(session.player.account ? '' : session.player.name);
  const shared = sharedComputer(false);
  const password = passwordField(t('Password'), 'new-password');
  const whose = html('span');
  const kept = html(
    'div',
    { class: 'playing-as' },
    whose,
    button(t('Not you?'), () => askWhoPlays(link)),
  );
  const approval = html('p', { class: 'muted' }, t('A moderator approves each new account here.'));

  async function submit() {
    const wanted = name.input.value.trim();
    const secret = password.read();
    await session.whenConnected();
    if (session.player.account && isSameName(session.player.name, wanted)) {
      // The first try has worked, but its answer, with the recovery code, was lost.
      await link.askWithPassword({ type: 'renew_recovery_code', password: secret });
    } else {
      if (session.player.account) await session.become({ name: wanted });
      await link.askWithPassword({ type: 'register', name: wanted, password: secret, setup });
    }
    session.note(shared.read());
    session.switchTo(session.player);
  }

  function update() {
    kept.hidden = !session.player.name || Boolean(session.player.account);
    approval.hidden = Boolean(setup) || session.welcome?.registration !== 'approval';
    setText(whose, t('The seats and games of {name} stay yours.', { name: session.player.name }));
  }
  return {
    fields: [kept, name.element, password.element, shared.element, approval],
    action: t('Create an account'),
    submit,
    update,
  };
}

/** @param {Link} link @returns {EntranceForm} */
export function recoverForm({ session }) {
  const name = nameField('');
  const code = recoveryCodeField();
  const password = passwordField(t('New password'), 'new-password');
  const shared = sharedComputer(false);
  const advice = t(
    'Enter the recovery code that you saved. If you have none, ask your teacher or the host for a new password.',
  );
  const read = () => ({ name: name.input.value.trim(), code: code.input.value.trim(), password: password.read() });
  return {
    fields: [html('p', { class: 'muted' }, advice), name.element, code.element, password.element, shared.element],
    action: t('Set the password'),
    submit: () => session.become({ recover: read() }, shared.read()),
  };
}
