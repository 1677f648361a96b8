// Where the arbiter types or pastes the entrants, and sees what will be made of them.

import { readingFields } from '../../classes/list/reading_fields.js';
import { openForm } from '../../look/dialog.js';
import { field, html, select, setText } from '../../look/dom.js';
import { draft } from '../../look/drafts.js';
import { problemLine, showProblem } from '../../look/problems.js';
import { hint } from '../../manage/dialogs.js';
import { named } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { patiently } from '../requests.js';
import { inOwnWords } from '../words/refusals.js';
import { keyOf, readEntrantList } from './entrant_list.js';

/** @import { LiveEvent } from '../live_event.js' */
/** @import { Entry } from './entrant_list.js' */

const MOST_SHOWN = 400;

/** @param {Entry} entry */
function describeNote({ note, line }) {
  const notes = {
    heading: t('Looks like a heading'),
    no_name: t('Line {line} seems to have no name', { line }),
    entered: t('Entered already: tick it only for a namesake'),
    twice: t('Twice in the list: tick it only for a namesake'),
    too_long: t('Too long: shorten it in line {line}', { line }),
    bad_rating: t('The rating in line {line} is no number, and is left out', { line }),
  };
  return note && html('small', {}, notes[note]);
}

/** @param {Entry} entry Its box changes it. */
function entryRow(entry) {
  const box = html('input', { type: 'checkbox', checked: entry.isWanted, disabled: entry.note === 'too_long' });
  box.addEventListener('input', () => (entry.isWanted = box.checked));
  const rating = entry.rating !== undefined && html('span', { class: 'rating' }, String(entry.rating));
  const text = html('span', {}, named(entry.name), ' ', rating, ' ', describeNote(entry));
  return html('li', { class: entry.note && 'noted' }, html('label', { class: 'check' }, box, text));
}

/**
 * Adds those who are still missing, so that a second try after a lost answer adds nobody twice.
 * @param {LiveEvent} live @param {Entry[]} entries @param {number} before How many entrants there were without them.
 * @param {(done: number) => boolean} goesOn
 */
async function addAll(live, entries, before, goesOn) {
  const added = (await live.refresh()).entrants.slice(before).map(({ name }) => keyOf(name));
  for (const [done, { name, rating }] of entries.entries()) {
    if (!goesOn(done)) break;
    const index = added.indexOf(keyOf(name));
    if (index >= 0) added.splice(index, 1);
    else await inOwnWords(patiently(() => live.link.ask({ type: 'add_entrant', tournament: live.id, name, rating })));
  }
  await live.refresh();
}

/** @param {LiveEvent} live */
export function openAddDialog(live) {
  const kept = draft(`entrants-${live.id}`, '');
  const text = html('textarea', { rows: 6, spellcheck: 'false', autocomplete: 'off' }, kept.read());
  text.placeholder = t('Such as: Ann Lee 1850');
  const choices = html('div', { class: 'stack' });
  const summary = html('p', { class: 'tally', role: 'status' });
  const rows = html('ul', { class: 'name-preview', oninput: count });
  const fault = problemLine();
  /** @type {Entry[]} */
  let entries = [];
  /** @type {Parameters<readEntrantList>[2]} */
  let chosen = {};
  let before = 0;
  let reading = 0;
  const wanted = () => entries.filter(({ isWanted }) => isWanted);

  function count() {
    const { length } = wanted();
    const left = entries.length - length;
    const facts = [t('New entrants: {count}', { count: length }), left > 0 && t('Left out: {count}', { count: left })];
    setText(summary, entries.length > 0 ? facts.filter(Boolean).join(' · ') : '');
    showProblem(fault, '');
  }

  /** @param {typeof chosen} choice */
  function preview(choice) {
    const entrants = live.state?.entrants ?? [];
    const list = readEntrantList(text.value, entrants, choice);
    [entries, chosen, before] = [list.entries, choice, entrants.length];
    // What needs a look comes first.
    const sorted = [...entries.filter(({ note }) => note), ...entries.filter(({ note }) => !note)];
    rows.replaceChildren(...sorted.slice(0, MOST_SHOWN).map(entryRow));
    count();
    return list;
  }

  function readText() {
    clearTimeout(reading);
    reading = 0;
    kept.write(text.value);
    const list = preview({});
    const columns = list.otherColumns.map(({ column, label }) => /** @type {[number, string]} */ ([column, label]));
    const ratings = select([[-1, t('None')], ...columns], list.ratings);
    ratings.addEventListener('change', () => preview({ ...chosen, ratings: Number(ratings.value) }));
    choices.hidden = list.columns.length < 2;
    choices.replaceChildren(readingFields(list, (names) => preview({ ...chosen, reading: names })));
    if (columns.length > 0) choices.prepend(field(t('Take the ratings from this column'), ratings));
  }

  async function submit() {
    if (reading) readText();
    const due = wanted();
    if (due.length === 0) {
      showProblem(fault, t('There is no new name to add.'));
      return false;
    }
    text.readOnly = true;
    const goesOn = (/** @type {number} */ done) => {
      setText(summary, t('Added {done} of {count}', { done, count: due.length }));
      return dialog.open;
    };
    await addAll(live, due, before, goesOn).finally(() => (text.readOnly = false));
    if (dialog.open) kept.drop();
    return true;
  }

  // A phone's keyboard pastes with an event for each line.
  text.addEventListener('input', () => (reading ||= setTimeout(readText)));
  readText();
  const advice = hint(t('One on each line, with a rating if they have one. You can also paste from a spreadsheet.'));
  const dialog = openForm(
    t('Add entrants'),
    t('Add them'),
    submit,
    field(t('Names'), text),
    advice,
    choices,
    summary,
    rows,
    fault,
  );
  dialog.classList.add('pasted-list');
}
