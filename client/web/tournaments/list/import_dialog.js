// Goes on with an event that was begun elsewhere.

import { navigate } from '../../link/address.js';
import { Refusal, asRefusal } from '../../link/protocol.js';
import { openDialog, openForm } from '../../look/dialog.js';
import { button, field, html } from '../../look/dom.js';
import { hint } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { ROOM_IN_A_REQUEST, patiently, sizeOf } from '../requests.js';

/** @import { Link } from '../../link/link.js' */

const MOST_BYTES = 1024 * 1024;

/** @param {string} text @returns {string[]} Each fits a request, and no character is cut. */
function piecesOf(text) {
  const pieces = [''];
  let size = 0;
  for (const [bit] of text.matchAll(/[^]{1,64}/gu)) {
    if (size + sizeOf(bit) > ROOM_IN_A_REQUEST) {
      pieces.push('');
      size = 0;
    }
    size += sizeOf(bit);
    pieces[pieces.length - 1] += bit;
  }
  return pieces;
}

/** @param {string} wording */
const refusal = (wording) => Object.assign(new Refusal('bad_request'), { wording });

/** @param {Link} link @param {string} text */
async function upload(link, text) {
  const pieces = piecesOf(text);
  let answer;
  try {
    for (const [index, piece] of pieces.entries()) {
      const place = { continues: index > 0, more: index < pieces.length - 1 };
      answer = await patiently(() =>
        link.fetch({ type: 'import_tournament', text: piece, ...place }, 'tournament_imported'),
      );
    }
  } catch (error) {
    const { code, message } = asRefusal(error);
    throw code === 'bad_request' ? refusal(t('This file cannot be imported: {message}', { message })) : error;
  }
  return /** @type {NonNullable<typeof answer>} */ (answer);
}

/** @param {string} tournament @param {string[]} warnings */
function showWarnings(tournament, warnings) {
  const list = html('ul', { class: 'warnings' }, ...warnings.map((warning) => html('li', {}, warning)));
  const proceed = button(t('Go to the tournament'), () => dialog.close(), 'primary');
  const dialog = openDialog(t('Imported, but check these'), html('div', { class: 'stack' }, list, proceed));
  dialog.addEventListener('close', () => navigate({ tournament }));
}

/** @param {Link} link */
export function openImportDialog(link) {
  const input = html('input', { type: 'file', required: true });

  async function submit() {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) throw refusal(t('The file is larger than 1 MiB.'));
    const bytes = await file
      .arrayBuffer()
      .catch(() => Promise.reject(refusal(t('The file could not be read. Choose it again.'))));
    const text = new TextDecoder().decode(bytes);
    const { tournament, warnings } = await upload(link, text);
    if (text.includes('\uFFFD'))
      warnings.unshift(t('The file is not in UTF-8, so some letters of the names are lost.'));
    if (warnings.length > 0) showWarnings(tournament, warnings);
    else navigate({ tournament });
  }
  const advice = hint(t('A Swiss or a round robin from another pairing program. It goes on here, on real boards.'));
  openForm(t('Import a tournament'), t('Import'), submit, field(t('TRF file'), input), advice);
}
