// The tree of moves, with each variation set in after the move that it replaces.

import { moverOf } from '../../board/position.js';
import { button, html, setText } from '../../look/dom.js';
import { t } from '../../words/language.js';
import { moveName } from '../../words/names.js';
import { isBlank, pathTo } from '../tree.js';
import { waysToAChapter } from './chapters.js';

/** @import { Step } from '../tree.js' */
/** @import { Workbook } from '../workbook.js' */
/** @import { Desk } from './desk.js' */
/** @import { Table } from './table.js' */

/** @param {Workbook} workbook */
function treeList(workbook) {
  const element = html('div', { class: 'tree', role: 'group', tabindex: 0, 'aria-label': t('Moves') });
  /** @type {Map<Step, HTMLElement>} */
  const items = new Map();
  let drawn = '';
  /** @type {HTMLElement | undefined} */
  let current;
  const reveal = () => element.scrollTo(0, (current?.offsetTop ?? 0) - element.clientHeight / 3);
  new ResizeObserver(reveal).observe(element); // The analysis takes some of its room, and a phone hides it.

  /** @param {Step} step @param {number} index */
  function drawMove(step, index) {
    const isNoted = step.comment || step.signs.length > 0;
    const item = html(
      'span',
      { class: isNoted ? 'tree-move noted' : 'tree-move', onclick: () => workbook.goTo(step) },
      html('span', { class: `stone ${moverOf(workbook.chapter.start, index)}` }),
      html('small', {}, `${index + 1} `),
      `${moveName(step.move)} `,
    );
    items.set(step, item);
    return item;
  }

  /**
   * All that follows a step.
   * @param {HTMLElement} area
   * @param {Step} from
   * @param {number} first The next move's index.
   */
  function drawLine(area, from, first) {
    for (let step = from, index = first; step.children.length > 0; step = step.children[0], index++) {
      const [main, ...others] = step.children;
      area.append(drawMove(main, index));
      for (const other of others) {
        drawLine(area.appendChild(html('div', { class: 'variation' }, drawMove(other, index))), other, index + 1);
      }
    }
  }

  function show() {
    const { version, index, chapter, step } = workbook;
    if (drawn !== `${version} ${index}`) {
      drawn = `${version} ${index}`;
      items.clear();
      element.replaceChildren();
      drawLine(element, chapter.root, 0);
      if (items.size === 0) element.append(html('p', { class: 'muted' }, t('No moves yet. Place a stone.')));
    }
    if (current === items.get(step)) return;
    current?.removeAttribute('aria-current');
    current = items.get(step);
    current?.setAttribute('aria-current', 'step');
    requestAnimationFrame(reveal);
  }
  return { element, show };
}

/** @param {Desk} desk @param {Table} table */
export function movesPane(desk, table) {
  const { workbook } = desk;
  const comment = html('p', { class: 'comment', dir: 'auto' });
  const tree = treeList(workbook);
  const promote = button(t('Make main line'), () => workbook.promote());
  const prune = button(t('Delete from here'), () => workbook.prune());
  const pass = button(t('Pass'), () => desk.play('pass'));
  const buttons = html('div', { class: 'controls' }, promote, prune, pass);
  const beginnings = html('div', { class: 'beginnings' }, waysToAChapter(desk));
  const element = html('section', { class: 'card moves-pane' }, comment, tree.element, beginnings, buttons);

  function show() {
    const { step, chapter } = workbook;
    setText(comment, step.comment);
    tree.show();
    buttons.hidden = isBlank(chapter);
    beginnings.hidden = !buttons.hidden;
    promote.disabled = pathTo(step).every((each) => each.parent?.children[0] === each);
    prune.disabled = !step.parent;
    pass.hidden = chapter.start.rule !== 'renju' && !table.judged?.pass;
    pass.disabled = !table.judged?.pass || Boolean(desk.taskOfComputer);
  }
  return { element, show };
}
