import { navigate } from '../../link/address.js';
import { button, html, setText } from '../../look/dom.js';
import { rearrange } from '../../look/stray_clicks.js';
import { routeLink } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { optionName } from '../../words/turns.js';
import { LESSONS } from '../course/course.js';
import { PracticeBoard, keepingFocus } from '../practice_board.js';
import { Exercise } from './exercise.js';
import { Progress } from './progress.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Scope } from '../../look/scope.js' */

/** One lesson, from its first step that is not yet solved. */
export class LessonView {
  #board = new PracticeBoard(
    (point) => this.#exercise.answer(point),
    () => this.update(),
  );
  #stone = html('span');
  #task = html('span');
  #verdict = html('p', { class: 'verdict', role: 'status' });
  #colours = ['black', 'white'].map((colour) => button(optionName(colour), () => this.#exercise.answer(colour)));
  #hint = button(t('Show me'), () => {
    this.#exercise.isHinted = true;
    this.update();
  });
  #next = button('', () => this.#goOn(), 'primary');
  #id;
  #steps;
  #stepButtons;
  #index;
  #exercise;
  #progress;
  #scope;

  /** @param {Link} link @param {Scope} scope @param {string} id One of LESSONS. */
  constructor(link, scope, id) {
    const { title, steps } = LESSONS[id]();
    this.title = title;
    this.#id = id;
    this.#steps = steps;
    this.#scope = scope;
    this.#progress = new Progress(link.session);
    const firstUnsolved = steps.findIndex((_, index) => !this.#progress.has(id, index));
    this.#index = Math.max(0, firstUnsolved);
    this.#exercise = this.#makeExercise();
    this.#stepButtons = steps.map((_, index) => button(String(index + 1), () => this.#goTo(index)));
    const stepList = html('ol', { class: 'step-list' }, ...this.#stepButtons.map((each) => html('li', {}, each)));
    this.element = html(
      'main',
      { class: 'room training lesson' },
      html('div', { class: 'about' }, html('h1', {}, title), routeLink(t('All lessons'), { screen: 'learn' })),
      this.#board.element,
      html(
        'div',
        { class: 'play' },
        html('p', { class: 'task', 'aria-live': 'polite' }, this.#stone, this.#task),
        this.#verdict,
        html('div', { class: 'controls' }, ...this.#colours, this.#hint, this.#next),
      ),
      html('div', { class: 'aside' }, stepList),
    );
    this.#draw();
  }

  update() {
    const heir = () => [this.#next, ...this.#colours].find((each) => !each.hidden) ?? this.#board;
    keepingFocus(() => rearrange(this.element, () => this.#draw()), heir);
  }

  snapshot() {
    return { index: this.#index, line: this.#exercise.isSolved ? this.#exercise.line : [] };
  }

  /** @param {{ index: number, line: string[] }} snapshot */
  restore({ index, line }) {
    this.#goTo(index);
    this.#exercise.line = line;
    this.update();
  }

  #makeExercise() {
    const index = this.#index;
    const exercise = new Exercise(this.#steps[index], this.#scope, () => {
      if (exercise.isSolved) this.#progress.add(this.#id, index);
      this.update();
      if (exercise === this.#exercise) this.#verdict.scrollIntoView({ block: 'nearest' });
    });
    return exercise;
  }

  get #isLastStep() {
    return this.#index === this.#steps.length - 1;
  }

  get #nextLesson() {
    const ids = Object.keys(LESSONS);
    return /** @type {string | undefined} */ (ids[ids.indexOf(this.#id) + 1]);
  }

  #draw() {
    const { step, isSolved, objection, picture } = this.#exercise;
    this.#board.show(...picture);
    const advice = step.asks === 'point' && this.#board.aimed ? t('Tap it again to choose it.') : this.#board.advice;
    this.#stone.className = `stone ${step.side}`;
    this.#stone.hidden = step.asks === 'colour';
    setText(this.#task, step.task);
    setText(this.#verdict, advice || (isSolved ? step.right : objection));
    this.#verdict.dataset.tone = advice ? 'advice' : isSolved ? 'right' : 'wrong';
    this.element.classList.toggle('solved', isSolved);

    for (const colour of this.#colours) colour.hidden = isSolved || step.asks !== 'colour';
    this.#hint.hidden = isSolved || step.asks === 'colour' || !objection;
    this.#next.hidden = !isSolved;
    const onwards = this.#nextLesson ? t('Next lesson') : t('Finish the course');
    setText(this.#next, this.#isLastStep ? onwards : t('Next step'));
    this.#stepButtons.forEach((each, index) => {
      const [number, isDone] = [index + 1, this.#progress.has(this.#id, index)];
      each.classList.toggle('done', isDone);
      each.setAttribute('aria-label', isDone ? t('Step {number}, solved', { number }) : t('Step {number}', { number }));
      each.setAttribute('aria-current', String(index === this.#index));
    });
  }

  /** @param {number} index */
  #goTo(index) {
    this.#index = index;
    this.#exercise = this.#makeExercise();
    this.update();
    scrollTo(0, 0);
  }

  #goOn() {
    const lesson = this.#nextLesson;
    if (!this.#isLastStep) this.#goTo(this.#index + 1);
    else navigate({ screen: 'learn', lesson }, { hasFinishedCourse: !lesson });
  }
}
