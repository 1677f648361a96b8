import { seekPrompt } from '../../home/seek_prompt.js';
import { navigate } from '../../link/address.js';
import { button, html, setContent, setText } from '../../look/dom.js';
import { lessonLink } from '../../look/lesson_link.js';
import { rearrange } from '../../look/stray_clicks.js';
import { stepButton } from '../../room/move_list.js';
import { t } from '../../words/language.js';
import { ruleName } from '../../words/rules.js';
import { describeRefusal } from '../../words/trouble.js';
import { PracticeBoard, keepingFocus } from '../practice_board.js';
import { choicesCard, homeworkCard, nameCard, ratingCard, routeOfTask, sourceCard } from './cards.js';
import { epilogues } from './epilogue.js';
import { pictureOfEnd, pictureOfPlay, solutionOf } from './picture.js';
import { DAILY } from './trainer.js';
import { describeAttempt } from './words.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Attempt } from './attempt.js' */
/** @import { Epilogue } from './epilogue.js' */
/** @import { Trainer } from './trainer.js' */

/** @param {Trainer} trainer */
function titleOf({ homework, wish }) {
  if (!homework) return wish.puzzle === DAILY ? t("Today's puzzle") : t('Puzzle');
  return homework.tasks[homework.index]?.title || t('Task {number}', { number: homework.index + 1 });
}

/** The trainer's puzzles, one after the other. */
export class PuzzleView {
  #board = new PracticeBoard(
    (point) => this.#attempt.play(point),
    () => this.update(),
  );
  #rule = html('span', { class: 'muted' });
  #stone = html('span');
  #headline = html('span');
  #detail = html('span');
  #lesson = html('span', { class: 'lesson-place' });
  #hint = button(t('Hint'), () => this.#mayPlay && this.#attempt.help(false));
  #solution = button(t('Solution'), () => this.#mayPlay && this.#attempt.help(true));
  #skip = button(t('Skip'), () => this.#goOn());
  #back = stepButton('‹', t('Previous move'), () => this.#step(-1));
  #forward = stepButton('›', t('Next move'), () => this.#step(1));
  #steps = html('div', { class: 'steps' }, this.#back, this.#forward);
  #again = button(t('Again'), () => this.#trainer.again());
  #next = button('', () => this.#goOn(), 'primary');
  /** How many of the solution's last moves the user has stepped back over. */
  #hidden = 0;
  #link;
  #trainer;
  #cards;
  #seek;
  #epilogueOf;

  /** @param {Link} link @param {Scope} scope @param {Trainer} trainer It has a puzzle. */
  constructor(link, scope, trainer) {
    this.#link = link;
    this.#trainer = trainer;
    this.#seek = seekPrompt(link);
    this.#epilogueOf = epilogues(link, scope);
    this.title = titleOf(trainer);
    const first = trainer.homework ? [nameCard(link), homeworkCard(trainer.homework)] : [ratingCard(link)];
    this.#cards = [...first, ...(trainer.isRun ? [choicesCard(trainer)] : []), sourceCard()];
    const headline = html('strong', {}, this.#stone, this.#headline);
    const status = html('p', { class: 'status', role: 'status' }, headline, ' ', this.#detail);
    const buttons = [this.#hint, this.#solution, this.#skip, this.#steps, this.#again, this.#next];
    this.element = html(
      'main',
      { class: 'room training' },
      html('div', { class: 'about' }, html('h1', {}, this.title), this.#rule, this.#lesson),
      this.#board.element,
      html('div', { class: 'play' }, status, html('div', { class: 'controls' }, ...buttons), this.#seek.element),
      html('div', { class: 'aside stack' }, ...this.#cards.map((card) => card.element)),
    );
    this.#draw();
  }

  get #attempt() {
    return /** @type {Attempt} */ (this.#trainer.attempt);
  }

  get #mayPlay() {
    return this.#attempt.mayAct && !this.#trainer.isLoading;
  }

  update() {
    keepingFocus(
      () => rearrange(this.element, () => this.#draw()),
      () => (this.#attempt.progress.end ? this.#next : this.#board),
    );
  }

  #draw() {
    const { progress } = this.#attempt;
    if (!progress.end) this.#hidden = 0;
    const epilogue = this.#epilogueOf(progress.end && progress.puzzle.by ? solutionOf(progress) : null);
    const [view, marks] = progress.end
      ? pictureOfEnd(progress, epilogue, this.#hidden)
      : pictureOfPlay(this.#attempt, this.#mayPlay);
    this.#board.show(view, marks);
    setText(this.#rule, ruleName(progress.puzzle.position.rule));
    const topic = this.#topic();
    setContent(this.#lesson, topic && lessonLink(topic));
    this.#showStatus(epilogue);
    this.#showButtons();
    for (const card of this.#cards) card.show(progress);
    this.#seek.show();
  }

  #topic() {
    const { puzzle } = this.#attempt.progress;
    if (Object.keys(puzzle.forbidden).length > 0) return 'fouls';
    if (!puzzle.by || puzzle.length === 1) return null;
    return puzzle.by === 'fours' ? 'chains' : 'forks';
  }

  /** @param {Epilogue | null} epilogue */
  #showStatus(epilogue) {
    const { headline, detail, tone = '' } = describeAttempt(this.#attempt, epilogue);
    const refusal = this.#trainer.failure ?? this.#attempt.refusal;
    const isPast = refusal?.code === 'offline' && this.#link.session.connected;
    const notice = this.#board.advice || (refusal && !isPast ? describeRefusal(refusal) : '');
    this.#stone.className = `stone ${this.#attempt.progress.puzzle.stone}`;
    this.#headline.className = tone;
    this.#detail.className = notice && 'notice';
    setText(this.#headline, headline);
    setText(this.#detail, notice || detail);
  }

  #showButtons() {
    const { homework, isRun } = this.#trainer;
    const { end, line } = this.#attempt.progress;
    this.#hint.hidden = this.#solution.hidden = Boolean(end);
    this.#skip.hidden = Boolean(end) || !(isRun || homework?.next);
    this.#again.hidden = this.#next.hidden = !end;
    this.#steps.hidden = !end || line.length === 1;
    // They keep the focus, which a disabled button would lose.
    for (const help of [this.#hint, this.#solution]) help.setAttribute('aria-disabled', String(!this.#mayPlay));
    this.#back.setAttribute('aria-disabled', String(this.#hidden === line.length));
    this.#forward.setAttribute('aria-disabled', String(this.#hidden === 0));
    if (homework) setContent(this.#next, homework.next ? t('Next task') : t('Back to the study'));
    else setContent(this.#next, isRun ? t('Next puzzle') : t('More puzzles'));
  }

  /** @param {number} moves */
  #step(moves) {
    this.#hidden = Math.min(Math.max(0, this.#hidden - moves), this.#attempt.progress.line.length);
    this.update();
  }

  #goOn() {
    const { homework, isRun, isLoading } = this.#trainer;
    if (homework) navigate(homework.next ? routeOfTask(homework, homework.next.task) : { studyId: homework.study });
    else if (!isRun) navigate({ screen: 'puzzles' });
    else if (!isLoading) this.#trainer.next();
  }
}
