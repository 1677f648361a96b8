import { stepByWheel } from '../replay/stepping.js';
import { isForTheMoves, stepButton } from '../room/move_list.js';
import { t } from '../words/language.js';

/** @import { Scope } from '../look/scope.js' */

/** @typedef {{ shown: number, count: number, stepTo: (shown: number) => void }} Line Its ends are never overstepped. */

/**
 * Buttons that step through a line. The keys do so too, and the wheel over the board.
 * @param {Scope} scope @param {HTMLElement} board @param {Line} line
 */
export function steps(scope, board, line) {
  /** @param {number} wanted */
  function stepTo(wanted) {
    const shown = Math.min(Math.max(wanted, 0), line.count);
    if (shown !== line.shown) line.stepTo(shown);
  }
  const first = stepButton('«', t('To the start'), () => stepTo(0));
  const previous = stepButton('‹', t('Previous move'), () => stepTo(line.shown - 1));
  const next = stepButton('›', t('Next move'), () => stepTo(line.shown + 1));
  const last = stepButton('»', t('Last move'), () => stepTo(line.count));
  /** @type {Record<string, HTMLElement | undefined>} */
  const keys = { Home: first, PageUp: previous, ArrowLeft: previous, PageDown: next, ArrowRight: next, End: last };
  scope.listen(window, 'keydown', (event) => {
    if (!isForTheMoves(event) || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.click();
  });
  stepByWheel(board, (step) => stepTo(line.shown + step));

  function show() {
    for (const back of [first, previous]) back.setAttribute('aria-disabled', String(line.shown === 0));
    for (const on of [next, last]) on.setAttribute('aria-disabled', String(line.shown === line.count));
  }
  return { first, previous, next, last, show };
}
