// The comment on a position, and its marks and labels.

import { html, segments } from '../../look/dom.js';
import { numbersSwitch } from '../../replay/stepping.js';
import { t } from '../../words/language.js';
import { markNames } from '../annotated_board.js';
import { asLine } from '../save_dialog.js';

/** @import { Desk } from './desk.js' */

const MOST_IN_A_LABEL = 4;
const SYMBOLS = { stone: '●', triangle: '△', square: '□', circle: '○', cross: '×', label: 'A' };

/** A letter or a number counts on. @param {string} label */
function labelAfter(label) {
  if (/^[a-y]$/i.test(label)) return String.fromCharCode(label.charCodeAt(0) + 1);
  return /^\d{1,3}$/.test(label) ? String(Number(label) + 1) : label;
}

/** Uses the desk's tool on a point, or takes away what that has put there. @param {Desk} desk @param {string} at */
export function putSign(desk, at) {
  const { tool, workbook } = desk;
  const old = workbook.step.signs.find((sign) => sign.at === at);
  const label = asLine(desk.label) || 'A';
  if (tool === 'label' ? old?.label : old?.mark === tool) {
    workbook.setSign(at, null);
  } else if (tool === 'label') {
    workbook.setSign(at, { at, label });
    desk.set({ label: labelAfter(label) });
  } else if (tool !== 'stone') {
    workbook.setSign(at, { at, mark: tool });
  }
}

/** @param {Desk} desk */
export function notesPane(desk) {
  const { workbook } = desk;
  const tools = segments(t('A click on the board puts'), Object.entries(SYMBOLS), desk.tool, () =>
    desk.set({ tool: /** @type {Desk['tool']} */ (tools.read()) }),
  );
  /** @type {Record<string, string>} */
  const names = { stone: t('Stone'), ...markNames(), label: t('Label') };
  const radios = [...tools.element.querySelectorAll('input')];
  for (const radio of radios) radio.setAttribute('aria-label', (radio.title = names[radio.value]));
  const label = html('input', {
    maxlength: MOST_IN_A_LABEL,
    'aria-label': t('Text of the next label'),
  });
  const comment = html('textarea', {
    class: 'long-text',
    rows: 3,
    dir: 'auto',
    'aria-label': t('Comment'),
    placeholder: t('A comment on this position'),
  });
  label.addEventListener('input', () => desk.set({ label: label.value }));
  comment.addEventListener('input', () => workbook.setComment(comment.value));
  const signs = html('div', { class: 'sign-tools' }, tools.element, label);
  const element = html('section', { class: 'card' }, signs, comment, numbersSwitch());

  function show() {
    for (const radio of radios) radio.checked = radio.value === desk.tool;
    label.hidden = desk.tool !== 'label';
    if (label.value !== desk.label) label.value = desk.label;
    if (comment.value !== workbook.step.comment) comment.value = workbook.step.comment;
  }
  return { element, show };
}
