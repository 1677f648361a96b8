// A study's tasks, with the reader's own results, or for the owner with everyone's.

import { drawEmptyBoard, drawStones } from '../../board/drawing.js';
import { moverOf, stonesOf } from '../../board/position.js';
import { button, html, iconButton, setText } from '../../look/dom.js';
import { confirmAct } from '../../manage/dialogs.js';
import { card, named, routeLink, row, rowList } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { colorName, mention, moveName } from '../../words/names.js';
import { BIN } from '../desk/chapters.js';
import { describeTry, resultsTable } from './results.js';
import { openPositionDialog, openPuzzlesDialog } from './task_dialogs.js';

/** @import { Diagram, Task, TaskResult } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { LiveStudy } from './live_study.js' */

/** @param {Diagram} position */
function thumbnail(position) {
  const board = drawEmptyBoard(position.size, false);
  board.classList.add('thumbnail');
  board.append(...drawStones(stonesOf(position), position.size));
  return board;
}

/** @param {LiveStudy} live @param {Task} task @param {string} name */
function removeButton({ link, id }, { task }, name) {
  const title = t('Remove the task');
  const remove = () => link.ask({ type: 'remove_task', study: id, task });
  return iconButton(`${title}: ${name}`, BIN, () => confirmAct(title, title, t('Its results go with it.'), remove));
}

/** @param {LiveStudy} live @param {{ task: Task, number: number, result?: TaskResult, showsKey: boolean }} item */
function taskRow(live, { task, number, result, showsKey }) {
  const { title, position, answers, solution } = task;
  const name = title ? `${number}. ${title}` : t('Task {number}', { number });
  const route = { screen: 'puzzles', study: live.id, task: String(task.task) };
  const mover = t('{color} to play', { color: colorName(moverOf(position, position.moves.length)) });
  const key = showsKey && (answers ?? solution?.line.slice(0, 1))?.map(moveName).join(', ');
  const outcome = html('span', { class: result?.solved && 'gain' }, describeTry(result));
  const facts = live.isMine ? [mover, key && t('Answer: {moves}', { moves: key })] : [mover, outcome];
  const item = row([routeLink(named(name), route, 'task-link')], facts, live.isMine && removeButton(live, task, name));
  item.prepend(thumbnail(position));
  return item;
}

/** @param {LiveStudy} live @param {Scope} scope */
export function homeworkCard(live, scope) {
  const list = rowList((/** @type {Parameters<taskRow>[1]} */ item) => taskRow(live, item));
  const results = live.isMine ? resultsTable(live, scope) : null;
  const note = html('p', { class: 'muted' });
  const ways = html(
    'div',
    { class: 'controls' },
    button(t('Set this position'), () => openPositionDialog(live)),
    button(t('Set puzzles'), () => openPuzzlesDialog(live)),
  );
  const element = card(t('Homework'), null, live.isMine && ways, !live.isMine && note, results?.element, list.element);
  element.classList.add('homework');

  function show() {
    if (!live.state) return;
    const { tasks, results: own, owner } = live.state;
    const items = tasks.map((task, index) => ({
      task,
      number: index + 1,
      result: own.find((result) => result.task === task.task),
      showsKey: !live.lecture.isShowing, // In a lesson, her screen may be on the wall.
    }));
    list.show(items, t('No homework is set here.'));
    results?.show();
    element.classList.toggle('due', !live.isMine && tasks.length > 0);
    note.hidden = tasks.length === 0;
    setText(note, t('{name} sees your name and your results.', { name: mention(owner) }));
  }
  return { element, show };
}
