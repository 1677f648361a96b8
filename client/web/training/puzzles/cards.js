// What stands beside a puzzle's board. Each card has an element, and `show` to bring it up to date.

import { RULES } from '../../home/games.js';
import { goToEntrance, linkTo } from '../../link/address.js';
import { copyRow } from '../../look/copy_row.js';
import { button, field, form, html, segments, select, setContent } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { routeLink } from '../../manage/rows.js';
import { ratingTag } from '../../players/name_tag.js';
import { playerField } from '../../players/player_field.js';
import { boardRoute } from '../../study/position_link.js';
import { t } from '../../words/language.js';
import { ruleName } from '../../words/rules.js';
import { solutionOf } from './picture.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Progress } from './attempt.js' */
/** @import { Homework } from './homework.js' */
/** @import { Trainer } from './trainer.js' */

/** @param {Homework} homework @param {number} task */
export const routeOfTask = ({ study }, task) => ({ screen: 'puzzles', study, task: String(task) });

/** An account's puzzle rating, or for a guest the way to one. @param {Link} link */
export function ratingCard({ account, session }) {
  const rating = html('p', { class: 'puzzle-rating', role: 'status' });
  const note = html('p', { class: 'muted' });
  const register = button(t('Create an account'), () => goToEntrance('register'));
  const element = html('section', { class: 'card stack' }, rating, note, register);

  /** @param {Progress} progress */
  function describeStake({ puzzle, mine, end, hasSlipped }) {
    if (!mine) return t('The puzzles adapt to you. With an account, you also get a puzzle rating.');
    if (puzzle.was_solved !== undefined) return t('You have tried this puzzle before, so it is not rated.');
    if (end || hasSlipped) return t('Puzzles rated: {count}', { count: mine.puzzles });
    return t('A wrong move, a hint or the solution counts as a loss.');
  }

  /** @param {Progress} progress */
  function show(progress) {
    const { mine } = progress;
    rating.hidden = !mine;
    const change = mine?.change || undefined; // A loss that costs nothing would look like a gain.
    setContent(rating, t('Your puzzle rating'), ' ', mine && ratingTag({ ...mine, rating_change: change }));
    setContent(note, describeStake(progress));
    register.hidden = Boolean(account.info) || session.welcome?.registration === 'closed';
  }
  return { element, show };
}

/** A change brings another puzzle. @param {Trainer} trainer */
export function choicesCard(trainer) {
  const { choices } = trainer.habits;
  const rule = select(
    RULES.map((each) => [each, ruleName(each)]),
    choices.rule,
  );
  /** @type {import('../../look/dom.js').Options} */
  const difficulties = [
    ['easier', t('Easier')],
    ['normal', t('My level')],
    ['harder', t('Harder')],
  ];
  const difficulty = segments(t('Difficulty'), difficulties, choices.difficulty, choose);
  rule.addEventListener('change', choose);

  function choose() {
    trainer.habits.choose({ rule: rule.value, difficulty: difficulty.read() });
    trainer.next();
  }
  return { element: html('section', { class: 'card stack' }, field(t('Rule'), rule), difficulty.element), show() {} };
}

/** For a newcomer with homework, whose results would otherwise bear a made-up name. @param {Link} link */
export function nameCard(link) {
  const who = playerField(link);
  const problem = problemLine();
  const attempt = oneAtATime();
  const element = form(
    () => attempt(problem, who.use),
    { class: 'card stack' },
    html('p', {}, t('Give your name, so that the teacher knows who solved these.')),
    who.element,
    html('button', {}, t('Save')),
    problem,
  );

  function show() {
    element.hidden = Boolean(link.session.player.name);
    who.show();
  }
  return { element, show };
}

/** The study's tasks, and the way back to it. @param {Homework} homework */
export function homeworkCard(homework) {
  const tasks = html('ol', { class: 'step-list', 'aria-label': t('Tasks') });
  const back = routeLink(t('Back to {name}', { name: homework.name }), { studyId: homework.study });

  function show() {
    const items = homework.tasks.map(({ task }, index) => {
      const [number, isSolved] = [index + 1, homework.isSolved(task)];
      const link = routeLink(String(number), routeOfTask(homework, task), isSolved ? 'button done' : 'button');
      const label = isSolved ? t('Task {number}, solved', { number }) : t('Task {number}', { number });
      link.setAttribute('aria-label', label);
      link.setAttribute('aria-current', String(task === homework.number));
      return html('li', {}, link);
    });
    setContent(tasks, ...items);
  }
  return { element: html('section', { class: 'card stack' }, tasks, back), show };
}

/** A link to the puzzle, and once it is over, what would have given it away. */
export function sourceCard() {
  const facts = html('div', { class: 'stack' });
  const copied = html('p', { class: 'notice', role: 'status' });
  const share = copyRow(t('Link to this puzzle'), copied, t('The link is copied.'));
  const element = html('section', { class: 'card stack' }, facts, share.element, copied);

  /** @param {Progress} progress */
  function show(progress) {
    const { puzzle: id, rating, game } = progress.puzzle;
    const address = id ? linkTo({ puzzle: id }) : '';
    if (address !== share.input.value) copied.textContent = '';
    share.show(address);
    share.element.hidden = !id;
    facts.hidden = !progress.end;
    element.hidden = !id && !progress.end;
    if (!progress.end) return;
    setContent(
      facts,
      rating !== undefined && html('p', {}, t('This puzzle is rated {rating}.', { rating })),
      routeLink(t('Open in the study board'), boardRoute(solutionOf(progress))),
      game && routeLink(t('The game that it comes from'), { game }),
    );
  }
  return { element, show };
}
