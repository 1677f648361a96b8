import { button } from '../../look/dom.js';
import { t } from '../../words/language.js';
import { ReviewView } from '../review/view.js';
import { opponentOf } from '../words.js';
import { editorView } from './editor.js';
import { deskView } from './view.js';

/** @import { Choice } from '../../frame/stage.js' */
/** @import { Diagram } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Desk } from './desk.js' */
/** @import { Frame } from './view.js' */

/** @param {Desk} desk @param {Scope} scope @param {Diagram} line */
function lineReview(desk, scope, line) {
  const { link, workbook } = desk;

  /** @param {string[]} moves */
  function returnTo(moves) {
    workbook.goTo(workbook.chapter.root);
    workbook.play(moves);
    desk.set({ reviewed: null });
  }
  return new ReviewView(link, scope, {
    title: workbook.chapter.title || t('Study board'),
    subject: { position: line },
    line,
    exits: (shown) => [button(t('Back to the board'), () => returnTo(line.moves.slice(0, shown())))],
    playOn({ moves }, color) {
      returnTo(moves);
      desk.playComputer(opponentOf(color));
    },
  });
}

/**
 * The board, or the editor or review that stands in its place.
 * @param {Desk} desk @param {string} key Of the desk. @param {(scope: Scope) => Frame} makeFrame
 * @returns {Choice}
 */
export function chooseDeskView(desk, key, makeFrame) {
  const { setup, reviewed } = desk;
  if (setup) return [`${key} editor`, () => editorView(desk, setup)];
  if (reviewed) return [`${key} review`, (scope) => lineReview(desk, scope, reviewed)];
  return [key, (scope) => deskView(desk, scope, makeFrame(scope))];
}
