import { openInviteDialog } from '../invite/invite_dialog.js';
import { openForm } from '../look/dialog.js';
import { checkField, field, html, select } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */

const SIZES = Array.from({ length: 22 }, (_, index) => 5 + index);

/** @param {Link} link */
export function openCreateDialog(link) {
  const rule = select([
    ['freestyle', t('Freestyle: five or more win')],
    ['standard', t('Standard: exactly five win')],
  ]);
  const size = select(
    SIZES.map((lines) => [lines, `${lines}×${lines}`]),
    15,
  );
  const color = select([
    ['black', t('Black, who moves first')],
    ['white', t('White')],
    ['random', t('Random')],
  ]);
  const password = html('input', {
    maxlength: 128,
    autocomplete: 'off',
    autocapitalize: 'off',
    placeholder: t('None'),
  });
  const undo = html('input', { type: 'checkbox', checked: true });
  const listed = html('input', { type: 'checkbox', checked: true });

  async function create() {
    const settings = { rule: rule.value, size: Number(size.value), undo: undo.checked, public: listed.checked };
    await link.create({ ...settings, password: password.value || undefined }, color.value);
    if (link.room) openInviteDialog(link, link.room.code);
  }
  openForm(
    t('Create a room'),
    t('Create'),
    create,
    field(t('Rule'), rule),
    html('div', { class: 'pair' }, field(t('Board size'), size), field(t('My colour'), color)),
    field(t('Password'), password),
    checkField(t('Allow undo, with consent'), undo),
    checkField(t('Show in the list of public rooms'), listed),
  );
}
