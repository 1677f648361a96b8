// What a teacher decides for the whole class.

import { navigate } from '../link/address.js';
import { openForm } from '../look/dialog.js';
import { button, checkField, field, html } from '../look/dom.js';
import { attempt, problemLine, showProblem } from '../look/problems.js';
import { confirmAct, hint, nameInput } from '../manage/dialogs.js';
import { card } from '../manage/rows.js';
import { t } from '../words/language.js';

/** @import { ClassInfo, ClassMessage } from '../link/schema.js' */
/** @import { Ask } from '../manage/feed.js' */

/** @param {string} caption @param {string} meaning */
function explainedSwitch(caption, meaning) {
  const box = html('input', { type: 'checkbox', checked: true });
  return { element: html('div', { class: 'explained' }, checkField(caption, box), hint(meaning)), box };
}

export const keptSwitch = () =>
  explainedSwitch(t('Keep the class to itself'), t('Its pupils play only each other, and strangers cannot see them.'));

export const chatSwitch = () =>
  explainedSwitch(t('Allow chat'), t('Without it, the pupils neither write nor read any messages.'));

/** @param {Ask} ask @param {ClassInfo} info */
function openRenameDialog(ask, { id, name }) {
  const input = nameInput(name);
  const rename = () => ask({ type: 'set_class', class: id, name: input.value.trim() });
  openForm(t('Rename the class'), t('Rename'), rename, field(t('Name of the class'), input));
  input.select();
}

/** @param {Ask} ask @param {ClassInfo} info */
function openDeleteDialog(ask, { id, name }) {
  confirmAct(t('Delete the class'), t('Delete for good'), t('{name} has no pupils. Delete it?', { name }), async () => {
    await ask({ type: 'delete_class', class: id });
    navigate({ screen: 'classes' });
  });
}

/** @param {Ask} ask @param {number} classId */
export function settingsCard(ask, classId) {
  const switches = { kept_to_itself: keptSwitch(), chat: chatSwitch() };
  const keys = /** @type {const} */ (['kept_to_itself', 'chat']);
  const problem = problemLine();
  /** @type {ClassMessage} */
  let details;
  /** While any change is on its way, an older answer must not move the switches back. */
  let changes = 0;

  for (const key of keys) {
    const { box } = switches[key];
    box.addEventListener('change', async () => {
      changes++;
      await attempt(problem, () => ask({ type: 'set_class', class: classId, [key]: box.checked }));
      changes--;
      show(details);
    });
  }

  function remove() {
    if (details.pupils.length === 0) openDeleteDialog(ask, details.class);
    else showProblem(problem, t('Only an empty class can be deleted. Release its pupils, or delete their accounts.'));
  }

  /** @param {ClassMessage} latest */
  function show(latest) {
    if (latest.pupils.length !== details?.pupils.length) showProblem(problem, '');
    details = latest;
    if (changes === 0) for (const key of keys) switches[key].box.checked = details.class[key];
  }
  const rename = button(t('Rename the class'), () => openRenameDialog(ask, details.class));
  const buttons = html('div', { class: 'wide-buttons' }, rename, button(t('Delete the class'), remove, 'grave'));
  const content = [switches.kept_to_itself.element, switches.chat.element, buttons, problem];
  return { element: card(t('Class settings'), null, ...content), show };
}
