// Where a teacher pastes her list, and sees what will be made of it.

import { openForm } from '../look/dialog.js';
import { field, html, setText } from '../look/dom.js';
import { draft } from '../look/drafts.js';
import { problemLine, showProblem } from '../look/problems.js';
import { hint } from '../manage/dialogs.js';
import { named } from '../manage/rows.js';
import { t } from '../words/language.js';
import { LONGEST_NAME, isTooLong, readNameList } from './list/name_list.js';
import { readingFields } from './list/reading_fields.js';

/** @import { CardRun } from './card_run.js' */
/** @import { Reading } from './list/columns.js' */
/** @import { Entry } from './list/name_list.js' */

const MOST_PUPILS = 200;
/** Keeps the preview quick if a whole school's register is pasted. */
const MOST_SHOWN = 2 * MOST_PUPILS;

/** @param {Entry} entry */
function describeNote({ note, line }) {
  switch (note) {
    case 'heading':
      return t('Looks like a heading');
    case 'no_name':
      return t('Line {line} seems to have no name', { line });
    case 'in_class':
      return t('Already in the class');
    case 'twice':
      return t('Twice in the list: this one gets a number');
    case 'too_long':
      return t('Too long: shorten it in line {line}', { line });
    default:
      return '';
  }
}

/** @param {Entry} entry Its box changes it. */
function entryRow(entry) {
  const box = html('input', { type: 'checkbox', checked: entry.isWanted });
  box.addEventListener('input', () => (entry.isWanted = box.checked));
  const note = entry.note && html('small', { class: entry.note === 'too_long' && 'fault' }, describeNote(entry));
  return html(
    'li',
    { class: note && 'noted' },
    html('label', { class: 'check' }, box, html('span', {}, named(entry.name), ' ', note)),
  );
}

/** @param {Entry[]} wanted @param {number} places @returns Empty if accounts can be made of them. */
function findFault(wanted, places) {
  const long = wanted.find(({ name }) => isTooLong(name));
  if (long)
    return t('Line {line}: a name can have {most} characters at most.', { line: long.line, most: LONGEST_NAME });
  if (wanted.length <= places) return '';
  return t('A class can have {most} pupils, so there is room for {places} more.', { most: MOST_PUPILS, places });
}

/** @param {number} classId @param {() => { name: string }[]} pupils Those that the class has. @param {CardRun} run */
export function openAddDialog(classId, pupils, run) {
  const kept = draft(`pupils-${classId}`, '');
  const text = html('textarea', { rows: 6, spellcheck: 'false', autocomplete: 'off' }, kept.read());
  text.placeholder = t('One name on each line, or paste from a spreadsheet');
  const readings = html('div');
  const summary = html('p', { class: 'tally', role: 'status' });
  const rows = html('ul', { class: 'name-preview', oninput: count });
  const fault = problemLine();
  /** @type {Entry[]} */
  let entries = [];
  const wanted = () => entries.filter(({ isWanted }) => isWanted);
  const taken = () => [...pupils(), ...run.waitingNames.map((name) => ({ name }))];
  const faultOfList = () => findFault(wanted(), MOST_PUPILS - taken().length);

  function count() {
    const { length } = wanted();
    const left = entries.length - length;
    const facts = [t('New accounts: {count}', { count: length }), left > 0 && t('Left out: {count}', { count: left })];
    setText(summary, entries.length > 0 ? facts.filter(Boolean).join(' · ') : '');
    showProblem(fault, faultOfList());
  }

  /** @param {Reading} [reading] */
  function preview(reading) {
    const list = readNameList(text.value, taken(), reading);
    entries = list.entries;
    // What needs a look comes first.
    const sorted = [...entries.filter(({ note }) => note), ...entries.filter(({ note }) => !note)];
    rows.replaceChildren(...sorted.slice(0, MOST_SHOWN).map(entryRow));
    count();
    return list;
  }

  function readText() {
    kept.write(text.value);
    const list = preview();
    readings.hidden = list.columns.length < 2;
    readings.replaceChildren(readingFields(list, preview));
  }

  function submit() {
    const why = wanted().length > 0 ? faultOfList() : t('There is no new name to add.');
    showProblem(fault, why);
    if (why) return false;
    run.add(wanted().map(({ name }) => name));
    entries = [];
    kept.drop();
    return true;
  }

  text.addEventListener('input', readText);
  readText();
  const advice = hint(t('Pupils sign in with these names, and play under them. First names are enough.'));
  const content = [field(t('Names'), text), advice, readings, summary, rows, fault];
  openForm(t('Add pupils'), t('Make the accounts'), submit, ...content).classList.add('pasted-list');
}
