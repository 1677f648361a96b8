// Setting homework.

import { moverOf } from '../../board/position.js';
import { RULES } from '../../home/games.js';
import { asRefusal } from '../../link/protocol.js';
import { openForm } from '../../look/dialog.js';
import { field, html, segments, select } from '../../look/dom.js';
import { hint } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { moveName } from '../../words/names.js';
import { ruleName } from '../../words/rules.js';
import { AnnotatedBoard } from '../annotated_board.js';
import { checked, refusalSaying } from '../requests.js';
import { titleField } from '../save_dialog.js';

/** @import { Rule } from '../../link/schema.js' */
/** @import { Hint } from '../annotated_board.js' */
/** @import { LiveStudy } from './live_study.js' */

const MOST_PUZZLES = 10;
const USUAL_PUZZLES = 3;

/** @param {unknown} error Of add_task. @returns {never} */
function explain(error) {
  const { code, cause } = asRefusal(error);
  if (cause === 'no_win') throw refusalSaying(t('No forced win was found here. Choose the right moves instead.'));
  if (code === 'not_playing') throw refusalSaying(t('The game is over in this position.'));
  if (code === 'too_many') throw refusalSaying(t('The study has as many tasks as it may.'));
  throw error;
}

/** The answers begin as the moves that follow in the tree. @param {LiveStudy} live */
export function openPositionDialog({ link, id, desk }) {
  const { position, step } = desk.workbook;
  const title = titleField(t('Title, if you like'), '', false);
  const answers = new Set(step.children.map(({ move }) => move).filter((move) => move !== 'pass'));
  const kind = segments(
    t('The task'),
    [
      ['win', t('Win by force')],
      ['move', t('Find the move')],
    ],
    'win',
    show,
  );
  const advice = hint('');
  const board = new AnnotatedBoard({
    chosen(point) {
      if (!answers.delete(point)) answers.add(point);
      show();
    },
  });
  const isToWin = () => kind.read() === 'win';

  function show() {
    /** @type {Hint[]} */
    const hints = [...answers].map((at) => ({ at, look: 'best', text: '✓', meaning: t('a right move') }));
    const moves = [...answers].map(moveName).join(', ') || '–';
    advice.textContent = isToWin()
      ? t('Any move that keeps the forced win is right.')
      : t('Tap the right moves: {moves}. Others can read the study, so keep them out of its lines.', { moves });
    const hand = { inHand: isToWin() ? undefined : moverOf(position, position.moves.length), picksFreely: true };
    board.show({ ...position, ...hand }, { hints: isToWin() ? [] : hints });
  }

  function add() {
    if (!isToWin() && answers.size === 0) throw refusalSaying(t('Tap at least one right move.'));
    const task = { title: title.read() || undefined, position, answers: isToWin() ? undefined : [...answers] };
    return link.ask(checked({ type: 'add_task', study: id, ...task })).catch(explain);
  }
  show();
  const content = [kind.element, board.element, advice, title.element];
  openForm(t('Set this position'), t('Set as homework'), add, ...content).classList.add('task-dialog');
}

/** @param {string} word A puzzle's link or id. */
const puzzleIn = (word) => /([^/]*)\/?$/.exec(word.replace(/[?#].*/, ''))?.[1] ?? '';

/** @param {LiveStudy} live */
export function openPuzzlesDialog(live) {
  const { link, id, desk } = live;
  const links = html('input', { autocomplete: 'off', spellcheck: 'false' });
  const rule = select(
    RULES.map((each) => [each, ruleName(each)]),
    desk.workbook.chapter.start.rule,
  );
  const rating = select([
    [900, t('Easy|puzzles')],
    [1300, t('Medium|puzzles')],
    [1700, t('Hard|puzzles')],
    [2100, t('Very hard|puzzles')],
  ]);
  const count = html('input', { type: 'number', min: 1, max: MOST_PUZZLES, value: USUAL_PUZZLES, required: true });
  const drawing = html(
    'fieldset',
    { class: 'setup-fields' },
    field(t('How many'), count),
    field(t('Rule'), rule),
    field(t('Difficulty'), rating),
  );
  links.addEventListener('input', () => (drawing.disabled = Boolean(links.value.trim())));
  const add = (/** @type {string | undefined} */ puzzle) =>
    link.ask(checked({ type: 'add_task', study: id, puzzle })).catch(explain);

  /** After a refusal, the field holds those that are still to be set. @param {string[]} words */
  async function addNamed(words) {
    for (const [index, word] of words.entries()) {
      links.value = words.slice(index).join(' ');
      const puzzle = puzzleIn(word);
      await add(
        puzzle === 'daily' ? (await link.fetch({ type: 'open_puzzle', daily: true }, 'puzzle')).puzzle : puzzle,
      );
    }
  }

  /** Those that the study has already are passed over, while there are others. */
  async function addDrawn() {
    const wish = { rule: /** @type {Rule} */ (rule.value), rating: Number(rating.value) };
    const known = new Set(live.state?.tasks.map(({ position }) => JSON.stringify(position)));
    /** @type {string[]} */
    const except = [];
    for (let due = count.valueAsNumber; due > 0;) {
      const { puzzle = '', position } = await link.fetch({ type: 'open_puzzle', ...wish, except }, 'puzzle');
      if (except.includes(puzzle)) throw refusalSaying(t('There are no more puzzles of that kind.'));
      except.push(puzzle);
      if (known.has(JSON.stringify(position))) continue;
      await add(puzzle);
      due--;
    }
  }

  function submit() {
    const words = links.value.split(/[\s,，]+/).filter(Boolean);
    return words.length > 0 ? addNamed(words) : addDrawn();
  }
  openForm(t('Set puzzles'), t('Set as homework'), submit, drawing, field(t('Or paste links to puzzles'), links));
}
