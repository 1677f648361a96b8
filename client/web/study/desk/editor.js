// Setting up a position, which becomes a new chapter.

import { placeOf } from '../../board/drawing.js';
import { sizesFor } from '../../home/game_fields.js';
import { RULES } from '../../home/games.js';
import { button, field, html, segments, select, setOptions } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { t } from '../../words/language.js';
import { colorName } from '../../words/names.js';
import { ruleName } from '../../words/rules.js';
import { AnnotatedBoard } from '../annotated_board.js';
import { newTree } from '../tree.js';

/** @import { Color } from '../../link/protocol.js' */
/** @import { Diagram, Rule } from '../../link/schema.js' */
/** @import { Options } from '../../look/dom.js' */
/** @import { Desk } from './desk.js' */

const COLORS = /** @type {const} */ (['black', 'white']);

/**
 * Without the stones beyond its edge, which a larger board would bring back.
 * @param {Diagram} position
 * @returns {Diagram}
 */
function trimmed(position) {
  const { size } = position;
  const isOnBoard = (/** @type {string} */ point) => placeOf(point, size).x < size && placeOf(point, size).y >= 0;
  return { ...position, black: position.black.filter(isOnBoard), white: position.white.filter(isOnBoard) };
}

/** @param {Desk} desk @param {Diagram} initial */
export function editorView(desk, initial) {
  const title = t('Set up a position');
  let position = initial;
  /** @type {Options} */
  const colors = COLORS.map((color) => [color, colorName(color)]);
  const tool = segments(t('A click on the board puts'), [...colors, ['', t('Erase')]], 'black', update);
  const side = select(colors, position.side);
  const rule = select(
    RULES.map((each) => [each, ruleName(each)]),
    position.rule,
  );
  const size = select();
  const board = new AnnotatedBoard({ chosen: put });
  const problem = problemLine();
  const attempt = oneAtATime();

  /** @param {Partial<Diagram>} changes */
  function change(changes) {
    position = { ...position, ...changes };
    desk.set({ setup: position });
  }

  /** A stone of the tool's colour is taken away. @param {string} point */
  function put(point) {
    const [black, white] = COLORS.map((color) => {
      const others = position[color].filter((stone) => stone !== point);
      return color === tool.read() && !position[color].includes(point) ? [...others, point] : others;
    });
    change({ black, white });
  }

  function offerSizes() {
    const sizes = sizesFor(rule.value, 'free');
    setOptions(
      size,
      sizes.map((lines) => [lines, `${lines}×${lines}`]),
      position.size,
    );
  }

  function onchange() {
    position = { ...position, size: Number(size.value) };
    offerSizes();
    change({
      side: /** @type {Color} */ (side.value),
      rule: /** @type {Rule} */ (rule.value),
      size: Number(size.value),
    });
  }

  function finish() {
    desk.workbook.addChapters([newTree(trimmed(position))]);
    desk.set({ setup: null, opponent: null, pane: 'moves' });
  }

  function update() {
    board.show({ ...trimmed(position), picksAny: true, picksFreely: true });
  }
  offerSizes();
  const fields = [field(t('To play'), side), field(t('Rule'), rule), field(t('Board size'), size)];
  const buttons = html(
    'div',
    { class: 'controls' },
    button(t('Remove all stones'), () => change({ black: [], white: [] })),
    button(t('Cancel'), () => desk.set({ setup: null })),
    button(t('Use it'), () => attempt(problem, finish), 'primary'),
  );
  const element = html(
    'main',
    { class: 'workbench' },
    html('div', { class: 'bench-title' }, html('h1', {}, title)),
    board.element,
    html(
      'div',
      { class: 'bench-side' },
      tool.element,
      html('div', { class: 'setup-fields', onchange }, ...fields),
      problem,
      buttons,
    ),
  );
  return { element, title, update };
}
