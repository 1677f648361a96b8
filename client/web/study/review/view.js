// A line's review: its graph, its marked moves, and a second try at each.

import { moverOf } from '../../board/position.js';
import { seekPrompt } from '../../home/seek_prompt.js';
import { button, html, setContent, setText } from '../../look/dom.js';
import { draft } from '../../look/drafts.js';
import { roomPrompt } from '../../room/room_prompt.js';
import { t } from '../../words/language.js';
import { moveName } from '../../words/names.js';
import { AnnotatedBoard } from '../annotated_board.js';
import { reviews } from '../inquiries.js';
import { steps } from '../steps.js';
import { describeBar, describeSilence, lapseName, lessonOnWin } from '../words.js';
import { chanceGraph } from './graph.js';
import { lesson } from './lesson.js';
import { Lapse, ofPosition } from './verdicts.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Color } from '../../link/protocol.js' */
/** @import { Diagram, Remark, Result, Review, ReviewMessage } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Reviewed } from '../inquiries.js' */
/** @import { Scene, Stage } from './lesson.js' */

/**
 * @typedef {object} Brief
 * @property {string} title
 * @property {Reviewed} subject
 * @property {Diagram} line Its last position.
 * @property {Result} [result] Of a finished game.
 * @property {(shown: () => number) => HTMLElement[]} exits Buttons that lead away.
 * @property {(position: Diagram, color: Color) => void} playOn The user plays that colour against the computer.
 */

const lastPlace = draft('review', { subject: '', shown: 0 });

/** @param {Diagram} line @param {Remark} remark @param {() => void} onclick */
function remarkButton(line, { move, lapse }, onclick) {
  return html(
    'button',
    { type: 'button', class: `remark ${lapse}`, onclick },
    html('span', { class: `stone ${moverOf(line, move)}` }),
    html('strong', {}, `${move + 1}. ${moveName(line.moves[move])} `),
    html('span', {}, lapseName(lapse)),
  );
}

/**
 * It is scrolled to, within its list.
 * @param {HTMLElement} list
 * @param {number} [index] Of the current item, if any.
 */
function showCurrent(list, index = -1) {
  const [old, item] = [list.querySelector('[aria-current]'), list.children[index]];
  if (old === item) return;
  old?.removeAttribute('aria-current');
  if (!(item instanceof HTMLElement)) return;
  item.setAttribute('aria-current', 'true');
  list.scrollTo(item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2, item.offsetTop - list.clientHeight / 2);
}

export class ReviewView {
  /** How many moves are on the board. */
  shown;
  /** @type {Stage} */
  #state = { stage: 'played' };
  /** @type {Review | undefined} */
  #review;
  /** @type {ReviewMessage | undefined} */
  #progress;
  /** @type {ReturnType<chanceGraph> | undefined} */
  #graph;
  /** @type {Scene | undefined} */
  #scene;
  /** Why the last tap placed no stone. */
  #bar = '';
  #meter = html('progress', { 'aria-label': t('Review') });
  #headline = html('strong');
  #detail = html('span');
  #remarks = html('div', { class: 'marked-moves', role: 'group', 'aria-label': t('Marked moves') });
  #buttons = {
    retry: button(t('Try it again'), () => this.#enter({ stage: 'trying' })),
    answer: button(t('Show the better move'), () => this.#enter({ stage: 'answer' })),
    playOn: button(t('Play on from here'), () => this.#playOn()),
  };
  #verdict = html(
    'section',
    {},
    html('p', { role: 'status' }, this.#headline, ' ', this.#detail),
    html('div', { class: 'controls' }, ...Object.values(this.#buttons)),
  );
  #board = new AnnotatedBoard({
    chosen: (move) => this.#enter({ stage: 'tried', move }),
    barred: (point) => (this.#bar = describeBar(point, this.#scene?.view.forbidden)),
    aimed: () => {
      this.#bar = '';
      this.#link.changed();
    },
  });
  #link;
  #brief;
  #reviews;
  #lesson;
  #parts;

  /** @param {Link} link @param {Scope} scope @param {Brief} brief */
  constructor(link, scope, brief) {
    this.#link = link;
    this.#brief = brief;
    this.title = `${t('Review')}: ${brief.title}`;
    this.count = this.shown = brief.line.moves.length;
    this.#reviews = reviews(link, scope, (progress) => {
      this.#progress = progress;
      link.changed();
    });
    this.#lesson = lesson(link, scope);
    const stepping = steps(scope, this.#board.element, this);
    const prompts = [roomPrompt(link), seekPrompt(link)];
    this.#parts = [stepping, ...prompts];
    const side = html(
      'div',
      { class: 'bench-side' },
      html('div', { class: 'steps timeline' }, stepping.previous, this.#meter, stepping.next),
      this.#verdict,
      this.#remarks,
      ...prompts.map((prompt) => prompt.element),
      html('div', { class: 'controls' }, ...brief.exits(() => this.shown)),
    );
    const title = html('div', { class: 'bench-title' }, html('h1', {}, this.title));
    this.element = html('main', { class: 'workbench review' }, title, this.#board.element, side);
  }

  /** @param {number} shown */
  stepTo(shown) {
    this.shown = shown;
    if (this.#review) lastPlace.write({ subject: JSON.stringify(this.#brief.subject), shown });
    this.#enter({ stage: 'played' });
  }

  update() {
    const { subject, line, result } = this.#brief;
    const review = this.#reviews.about(subject);
    if (review && !this.#review) this.#begin(review);
    const lapse = this.#lapse;
    const winningLine = this.shown === this.count ? result?.line : undefined;
    const position = { ...line, moves: line.moves.slice(0, this.shown), winningLine };
    const plain = { view: position, verdict: review ? ofPosition(line, review, this.shown) : this.#describeWait() };
    this.#scene = lapse ? this.#lesson(lapse, this.#state) : plain;
    this.#board.show(this.#scene.view, this.#scene.verdict.notes);
    this.#showVerdict(this.#scene.verdict, Boolean(lapse));
    this.#graph?.show(this.shown);
    showCurrent(
      this.#remarks,
      review?.remarks.findIndex((remark) => remark === lapse?.remark),
    );
    for (const part of this.#parts) part.show();
  }

  /** The move that was made last, if it is marked. */
  get #lapse() {
    const remark = this.#review?.remarks.find(({ move }) => move === this.shown - 1);
    return remark && this.#review && new Lapse(this.#brief.line, this.#review, remark);
  }

  /** @param {Stage} state */
  #enter(state) {
    this.#state = state;
    this.#bar = '';
    this.#link.changed();
  }

  #playOn() {
    const lapse = this.#lapse;
    if (!lapse) return;
    const move = this.#state.stage === 'tried' ? this.#state.move : lapse.remark.better;
    this.#brief.playOn(lapse.after(move), lapse.color);
  }

  /** Opens on the turning point, unless the user was here before. @param {Review} review */
  #begin(review) {
    const { subject, line } = this.#brief;
    const last = lastPlace.read();
    this.#review = review;
    const opening = review.turning_point ?? review.remarks[0]?.move ?? this.count - 1;
    this.shown = last.subject === JSON.stringify(subject) ? last.shown : opening + 1;
    this.#graph = chanceGraph(review, (shown) => this.stepTo(shown));
    this.#meter.replaceWith(this.#graph.element);
    this.#remarks.append(...review.remarks.map((each) => remarkButton(line, each, () => this.stepTo(each.move + 1))));
  }

  #describeWait() {
    const { ahead = 0, done = 0, total = this.count + 1 } = this.#progress ?? {};
    const silence = describeSilence(this.#link, this.#reviews.refusal);
    Object.assign(this.#meter, { max: total, value: done });
    if (silence) return { headline: t('There is no review just now'), detail: silence };
    const progress = t('{done} of {total} positions', { done, total });
    return { headline: t('Reviewing…'), detail: ahead ? t('Reviews ahead of this one: {ahead}', { ahead }) : progress };
  }

  /** @param {Scene['verdict']} verdict @param {boolean} isMarked */
  #showVerdict({ headline, detail, look = '', win }, isMarked) {
    const { retry, answer, playOn } = this.#buttons;
    const { stage } = this.#state;
    const { unconfirmed } = this.#board;
    const focused = document.activeElement;
    const aim = unconfirmed && t('Tap {point} again to play there.', { point: moveName(unconfirmed) });
    this.#verdict.className = `card judgement ${look}`;
    setText(this.#headline, headline);
    setContent(this.#detail, this.#bar || aim || detail, win && lessonOnWin(win));
    retry.hidden = !isMarked || stage === 'trying';
    retry.classList.toggle('primary', look !== 'holds');
    playOn.hidden = look !== 'holds' || Boolean(this.#scene?.view.winningLine);
    playOn.classList.add('primary');
    answer.hidden = !isMarked || !playOn.hidden;
    if (focused instanceof HTMLElement && focused.hidden) this.element.focus({ preventScroll: true });
  }
}
