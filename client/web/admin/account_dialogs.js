// What only an admin does to accounts.

import { copyRow } from '../look/copy_row.js';
import { openDialog, openForm } from '../look/dialog.js';
import { checkField, field, html, select, setText } from '../look/dom.js';
import { confirmAct, hint, nameInput } from '../manage/dialogs.js';
import { t } from '../words/language.js';
import { roleName } from './people.js';

/** @import { Link } from '../link/link.js' */
/** @import { AccountEntry, LoginCardsMessage, Role } from '../link/schema.js' */
/** @import { Ask } from '../manage/feed.js' */

/** @param {LoginCardsMessage} answer */
function showLogin({ cards: [{ name, password }] }) {
  const status = html('p', { class: 'notice', role: 'status' });
  const rows = [
    [t('Name'), name],
    [t('Password'), password],
  ].map(([caption, value]) => {
    const row = copyRow(caption, status, t('Copied.'));
    row.show(value);
    return row.element;
  });
  const advice = hint(t('Pass this on now: the password cannot be shown again.'));
  openDialog(t('Login for {name}', { name }), html('div', { class: 'stack' }, ...rows, status, advice));
}

/** @param {{ role: string, teaches?: boolean }} initial */
function roleFields(initial) {
  /** @type {Record<string, string>} */
  const meanings = {
    member: t('Plays, and has no say over others.'),
    moderator: t('Handles reports, approves accounts, and mutes, renames or bans members.'),
    admin: t('May do everything, to other admins too.'),
  };
  const role = select(
    Object.keys(meanings).map((each) => [each, roleName(each)]),
    initial.role,
  );
  const meaning = hint('');
  // Every admin teaches, which says nothing of what they should do in another role.
  const teaches = html('input', { type: 'checkbox', checked: initial.teaches && initial.role !== 'admin' });
  const teachesField = checkField(t('Teacher: may make classes'), teaches);

  function show() {
    setText(meaning, meanings[role.value]);
    teachesField.hidden = role.value === 'admin';
  }
  role.addEventListener('change', show);
  show();
  const read = () => ({ role: /** @type {Role} */ (role.value), teaches: teaches.checked });
  return { elements: [html('div', { class: 'field' }, field(t('Role'), role), meaning), teachesField], read };
}

/** @param {Link} link @param {() => void} onMade */
export function openCreateDialog(link, onMade) {
  const name = nameInput();
  const role = roleFields({ role: 'member' });

  async function create() {
    const login = await link.fetch({ type: 'create_account', name: name.value.trim(), ...role.read() }, 'login_cards');
    dialog.close();
    showLogin(login);
    onMade();
  }
  const dialog = openForm(t('New account'), t('Create'), create, field(t('Name'), name), ...role.elements);
}

/** @param {Ask} ask @param {AccountEntry} account */
export function openRoleDialog(ask, account) {
  const role = roleFields(account);
  const save = () => ask({ type: 'set_role', player: account.id, ...role.read() });
  openForm(t('Role of {name}', { name: account.name }), t('Save'), save, ...role.elements);
}

/** @param {Link} link @param {AccountEntry} account */
export function openResetDialog(link, { id, name }) {
  async function reset() {
    const login = await link.fetch({ type: 'reset_password', player: id }, 'login_cards');
    dialog.close();
    showLogin(login);
  }
  const consequence = t('The old password stops working, and they are signed out everywhere.');
  const dialog = confirmAct(t('New password for {name}', { name }), t('Reset the password'), consequence, reset);
}
