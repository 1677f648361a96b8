// Playing the computer from a position.

import { moverOf } from '../../board/position.js';
import { levelField } from '../../home/computer_dialog.js';
import { openForm } from '../../look/dialog.js';
import { button, field, html, select, setText } from '../../look/dom.js';
import { t } from '../../words/language.js';
import { colorName } from '../../words/names.js';
import { opponentOf } from '../words.js';
import { lastLevel } from './desk.js';

/** @import { Color } from '../../link/protocol.js' */
/** @import { Desk } from './desk.js' */

/** @param {Desk} desk */
export function openComputerDialog(desk) {
  const { position } = desk.workbook;
  const level = levelField(lastLevel());
  const colors = /** @type {const} */ (['black', 'white']);
  const mine = select(
    colors.map((color) => [color, colorName(color)]),
    moverOf(position, position.moves.length),
  );
  const start = () => desk.playComputer(opponentOf(/** @type {Color} */ (mine.value)), level.read());
  openForm(t('Play the computer from here'), t('Start'), start, level.element, field(t('My colour'), mine));
  level.focus();
}

/** @param {Desk} desk */
export function computerPrompt(desk) {
  const text = html('p');
  const stop = button(t('Stop playing'), () => desk.set({ opponent: null }));
  const element = html('div', { class: 'prompt seek' }, text, stop);

  function show() {
    const { opponent } = desk;
    element.hidden = !opponent;
    if (!opponent) return;
    const color = colorName(opponent.color);
    setText(text, t('The computer plays {color}, at level {level}.', { color, level: opponent.level }));
  }
  return { element, show };
}
