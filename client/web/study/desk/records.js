// Records that are opened, pasted or dropped. The server reads them.

import { RULES } from '../../home/games.js';
import { asRefusal } from '../../link/protocol.js';
import { openDialog, openForm } from '../../look/dialog.js';
import { button, field, html, select } from '../../look/dom.js';
import { language, t } from '../../words/language.js';
import { ruleName } from '../../words/rules.js';
import { describeRefusal } from '../../words/trouble.js';
import { fetchWithUpload, refusalSaying } from '../requests.js';
import { endOfLine, movesTo, treesIn } from '../tree.js';

/** @import { Rule } from '../../link/schema.js' */
/** @import { Options } from '../../look/dom.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Desk } from './desk.js' */

/** @param {string[]} warnings */
function showWarnings(warnings) {
  const list = html('ul', { class: 'record-warnings' }, ...warnings.map((warning) => html('li', {}, warning)));
  const ok = button(t('OK'), () => dialog.close(), 'primary');
  const dialog = openDialog(t('Opened, with warnings'), html('div', { class: 'stack' }, list, ok));
}

/**
 * Adds its games as chapters. Rejects with a Refusal.
 * @param {Desk} desk
 * @param {string | Blob} record
 * @param {Rule} [rule]
 */
async function openRecord({ link, workbook }, record, rule) {
  const request = /** @type {const} */ ({ type: 'read_record', rule, language: language() });
  const { content, warnings } = await fetchWithUpload(link, record, request, 'record').catch((error) => {
    const { cause, message } = asRefusal(error);
    throw cause === 'record' ? refusalSaying(t('This record cannot be read: {message}', { message })) : error;
  });
  const trees = treesIn(content);
  workbook.addChapters(trees, movesTo(endOfLine(trees[0].root)));
  if (warnings.length > 0) showWarnings(warnings);
}

/** @param {Desk} desk */
export function openRecordDialog(desk) {
  const text = html('textarea', { class: 'long-text', rows: 4, spellcheck: 'false', placeholder: 'h8 i9 j8 …' });
  const file = html('input', { type: 'file' });
  text.addEventListener('input', () => (file.value = ''));
  /** @type {Options} */
  const rules = RULES.map((each) => [each, ruleName(each)]);
  const rule = select([['', t('As the record says')], ...rules]);

  function submit() {
    const record = file.files?.[0] ?? text.value.trim();
    if (!record) throw refusalSaying(t('Paste a record, or choose a file.'));
    return openRecord(desk, record, /** @type {Rule} */ (rule.value) || undefined);
  }
  const dialog = openForm(
    t('Open a record'),
    t('Open|record'),
    submit,
    field(t('Paste moves, SGF or PSQ'), text),
    field(t('Or choose a file, which may be from RenLib too'), file),
    field(t('Rule'), rule),
  );
  dialog.classList.add('record-dialog');
}

/** Opens what is dropped on the page, or pasted outside its fields. @param {Desk} desk @param {Scope} scope */
export function takeDroppedRecords(desk, scope) {
  const isForField = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.matches('input:not([type="radio"], [type="checkbox"]), textarea');

  /** @param {Event} event @param {DataTransfer | null} data */
  async function take(event, data) {
    const record = data?.files[0] ?? (isForField(event) ? '' : data?.getData('text').trim());
    if (!record || document.querySelector('dialog[open] input[type="file"]') === event.target) return;
    event.preventDefault();
    desk.set({ warning: '' });
    try {
      await openRecord(desk, record);
    } catch (error) {
      desk.set({ warning: describeRefusal(asRefusal(error)) });
    }
  }
  scope.listen(window, 'dragover', (event) => event.dataTransfer.types.includes('Files') && event.preventDefault());
  scope.listen(window, 'drop', (event) => take(event, event.dataTransfer));
  scope.listen(window, 'paste', (event) => isForField(event) || take(event, event.clipboardData));
}
