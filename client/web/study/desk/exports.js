// The ways to take a position, or all chapters, along.

import { saveFile } from '../../account/save_file.js';
import { button, html } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { card } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { openLinkDialog } from '../link_dialog.js';
import { boardRoute } from '../position_link.js';
import { fetchWithUpload } from '../requests.js';
import { photograph } from './picture.js';

/** @import { Desk } from './desk.js' */
/** @import { Table } from './table.js' */

/** @param {Desk} desk @param {Table} table */
export function exportsCard({ link, workbook }, table) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const fileName = (/** @type {string} */ ending) => `${workbook.chapter.title || 'gomoku'}.${ending}`;

  function shareLink() {
    const advice = t('It holds the stones and the moves up to here, but no variations or comments.');
    openLinkDialog(link, t('Link to this position'), boardRoute(workbook.position), advice);
  }

  async function savePicture() {
    const drawing = /** @type {SVGSVGElement} */ (table.board.element.querySelector('svg'));
    saveFile(fileName('png'), 'image/png', await photograph(drawing));
  }

  async function saveRecord() {
    const { sgf } = await fetchWithUpload(link, workbook.content, { type: 'write_record' }, 'record_file');
    saveFile(fileName('sgf'), 'application/x-go-sgf', sgf);
  }
  const buttons = html(
    'div',
    { class: 'controls' },
    button(t('Link to this position'), shareLink),
    button(t('Picture'), savePicture),
    button(t('Download {format}', { format: 'SGF' }), () => attempt(problem, saveRecord)),
  );
  return card(t('Share and save'), null, buttons, problem);
}
