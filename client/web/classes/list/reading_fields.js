import { checkField, html, segments } from '../../look/dom.js';
import { t } from '../../words/language.js';

/** @import { Reading } from './columns.js' */
/** @import { NameList } from './name_list.js' */

/**
 * Lets the user say which columns of a pasted table hold the names.
 * @param {Omit<NameList, 'entries'>} list @param {(reading: Reading) => void} choose
 */
export function readingFields({ columns, reading, isGuess }, choose) {
  const boxes = columns.map(({ column }) =>
    html('input', { type: 'checkbox', checked: reading.columns.includes(column) }),
  );
  const layout = segments(
    t('People in a line'),
    [
      ['one', t('One a line')],
      ['several', t('Several a line')],
    ],
    reading.isJoined ? 'one' : 'several',
    report,
  );

  function report() {
    const ticked = columns.filter((_, index) => boxes[index].checked).map(({ column }) => column);
    choose({ columns: ticked, isJoined: layout.read() === 'one' });
  }
  const choices = html(
    'fieldset',
    { class: 'column-choice', onchange: report },
    html('legend', { class: 'muted' }, t('Take the names from these columns')),
    ...columns.map(({ label }, index) => checkField(label, boxes[index])),
  );
  return html(
    'details',
    { open: isGuess },
    html('summary', {}, isGuess ? t('This list can be read in several ways') : t('Choose other columns')),
    html('div', { class: 'stack' }, layout.element, choices),
  );
}
