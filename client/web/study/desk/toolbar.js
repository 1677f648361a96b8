// The ways through the tree, and what acts on the whole board.

import { html, iconButton } from '../../look/dom.js';
import { isForTheMoves } from '../../room/move_list.js';
import { t } from '../../words/language.js';
import { steps } from '../steps.js';
import { MIRROR, ROTATION } from '../symmetry.js';
import { descend } from '../tree.js';

/** @import { Scope } from '../../look/scope.js' */
/** @import { Workbook } from '../workbook.js' */
/** @import { Desk } from './desk.js' */

const BACK = 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3';
const TURN = 'M4 11h9v9H4zM9 5h4a6 6 0 0 1 6 6v3M16 11.5l3 3l3-3';
const FLIP = 'M12 3v18M8.5 7v11H3zM15.5 7v11H21z';

/** @type {Record<string, number | undefined>} */
const TO_SIBLING = { ArrowUp: -1, ArrowDown: 1 };

/** @param {Workbook} workbook @param {KeyboardEvent} event */
function onKey(workbook, event) {
  const isInField = event.target instanceof Element && event.target.closest('input, textarea, dialog');
  if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !isInField) return workbook.undo();
  const siblings = workbook.step.parent?.children ?? [];
  const offset = TO_SIBLING[event.key];
  if (!offset || siblings.length < 2 || !isForTheMoves(event)) return;
  event.preventDefault();
  workbook.goTo(siblings[(siblings.indexOf(workbook.step) + offset + siblings.length) % siblings.length]);
}

/** @param {Desk} desk @param {Scope} scope @param {HTMLElement} board */
export function toolbar({ workbook }, scope, board) {
  const stepping = steps(scope, board, {
    get shown() {
      return workbook.position.moves.length;
    },
    get count() {
      return workbook.line.moves.length;
    },
    stepTo(shown) {
      const [from, first] = shown > this.shown ? [workbook.step, this.shown] : [workbook.chapter.root, 0];
      workbook.goTo(descend(from, workbook.line.moves.slice(first, shown)));
    },
  });
  const undo = iconButton(t('Undo the last change'), BACK, () => workbook.undo());
  const element = html(
    'div',
    { class: 'steps toolbar' },
    stepping.first,
    stepping.previous,
    stepping.next,
    stepping.last,
    undo,
    iconButton(t('Rotate'), TURN, () => workbook.transform(ROTATION)),
    iconButton(t('Mirror'), FLIP, () => workbook.transform(MIRROR)),
  );
  scope.listen(window, 'keydown', (event) => onKey(workbook, event));

  function show() {
    stepping.show();
    undo.setAttribute('aria-disabled', String(!workbook.mayUndo));
  }
  return { element, show };
}
