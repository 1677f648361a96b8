import { openForm } from '../../look/dialog.js';
import { button, html, iconButton, select, setOptions } from '../../look/dom.js';
import { card } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { titleField } from '../save_dialog.js';
import { flattened } from '../tree.js';
import { openRecordDialog } from './records.js';

/** @import { Options } from '../../look/dom.js' */
/** @import { Workbook } from '../workbook.js' */
/** @import { Desk } from './desk.js' */

const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5';

/** @param {Desk} desk */
export function waysToAChapter(desk) {
  return html(
    'div',
    { class: 'controls' },
    button(t('Open a record'), () => openRecordDialog(desk)),
    button(t('Set up a position'), () => desk.set({ setup: flattened(desk.workbook.position) })),
  );
}

/** @param {Workbook} workbook */
function openRenameDialog(workbook) {
  const title = titleField(t('Title of the chapter'), workbook.chapter.title, false);
  openForm(t('Rename the chapter'), t('Save'), () => workbook.rename(title.read()), title.element);
}

/** The choice of a chapter, and the ways to a new one. @param {Desk} desk */
export function chaptersCard(desk) {
  const { workbook } = desk;
  const chapters = select();
  chapters.setAttribute('aria-label', t('Chapter'));
  chapters.addEventListener('change', () => workbook.turnTo(Number(chapters.value)));
  const choice = html(
    'div',
    { class: 'row chapter-choice' },
    chapters,
    iconButton(t('Rename the chapter'), PENCIL, () => openRenameDialog(workbook)),
    iconButton(t('Delete the chapter'), BIN, () => workbook.removeChapters([workbook.chapter])),
  );
  const element = card(t('Chapters'), null, choice, waysToAChapter(desk));
  let drawn = '';

  function show() {
    /** @type {Options} */
    const options = workbook.chapters.map(({ title }, index) => [
      index,
      title ? `${index + 1}. ${title}` : t('Chapter {number}', { number: index + 1 }),
    ]);
    if (drawn !== JSON.stringify(options)) setOptions(chapters, options);
    drawn = JSON.stringify(options);
    if (chapters.selectedIndex !== workbook.index) chapters.selectedIndex = workbook.index;
  }
  return { element, show };
}
