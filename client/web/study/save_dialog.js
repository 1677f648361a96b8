import { goToEntrance, navigate } from '../link/address.js';
import { openDialog, openForm } from '../look/dialog.js';
import { button, field, html } from '../look/dom.js';
import { t } from '../words/language.js';
import { fetchWithUpload } from './requests.js';

/** @import { Link } from '../link/link.js' */
/** @import { Workbook } from './workbook.js' */

const MOST_CHARACTERS = 100;

/** As the server takes a name, a title or a label. @param {string} text */
export const asLine = (text) => text.replace(/[\p{Cc}\p{Cf}\p{Cs}\s]+/gu, ' ').trim();

/** @param {string} text */
export const asTitle = (text) => asLine([...text].slice(0, MOST_CHARACTERS).join(''));

/** For a study, a chapter or a task. @param {string} caption @param {string} value @param {boolean} required */
export function titleField(caption, value, required) {
  const pattern = required && '.*\\S.*';
  const input = html('input', { value, required, pattern, maxlength: MOST_CHARACTERS, autocomplete: 'off' });
  return { element: field(caption, input), read: () => asLine(input.value) };
}

function askForAccount() {
  const content = html(
    'div',
    { class: 'stack' },
    html('p', {}, t('A study is kept in an account. Your board will wait for you.')),
    button(t('Sign in'), () => goToEntrance('sign in'), 'primary'),
    button(t('Create an account'), () => goToEntrance('register')),
  );
  openDialog(t('Save as a study'), content);
}

/**
 * Makes a study of the chapters, and goes to it.
 * @param {Link} link @param {string} title @param {Workbook} workbook @param {() => void} [onSaved]
 */
export function openSaveDialog(link, title, workbook, onSaved) {
  if (!link.account.info) return askForAccount();
  const name = titleField(t('Name of the study'), workbook.chapters[0].title, true);

  async function save() {
    const { content, place } = workbook;
    const saved = await fetchWithUpload(link, content, { type: 'create_study', name: name.read() }, 'study_changed');
    onSaved?.();
    navigate({ studyId: saved.study }, { place });
  }
  openForm(title, t('Save'), save, name.element);
}
