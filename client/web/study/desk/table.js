import { moverOf } from '../../board/position.js';
import { Refusal } from '../../link/protocol.js';
import { preferences } from '../../look/preferences.js';
import { StatusLine } from '../../room/status_line.js';
import { t } from '../../words/language.js';
import { colorName, moveName } from '../../words/names.js';
import { ruleName } from '../../words/rules.js';
import { AnnotatedBoard } from '../annotated_board.js';
import { analyses, computerMoves, judgements } from '../inquiries.js';
import { describeBar, describeEnd, describeSilence, percent } from '../words.js';
import { putSign } from './notes.js';

/** @import { AnalysisMessage, Diagram, PositionMessage } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Hint, Notes } from '../annotated_board.js' */
/** @import { Desk } from './desk.js' */

/** @param {AnalysisMessage} analysis @returns {Notes} */
function notesOf({ win, loss, moves }) {
  const proof = win ?? loss;
  if (proof) return { proof: proof.line };
  const hints = moves.map(({ chance, line }, index) => {
    const meaning = `${percent(chance)}%`;
    const text = meaning.slice(0, 2); // One digit has room for the sign, and without it would pass for a move's number.
    return /** @type {Hint} */ ({ at: line[0], look: index === 0 ? 'best' : 'good', text, meaning });
  });
  return { hints };
}

/** The desk's board and its status line, with all that the server says of the position. */
export class Table {
  /** @type {PositionMessage | undefined} */
  judged;
  /** @type {AnalysisMessage | undefined} */
  analysis;
  #desk;
  #judge;
  #analyst;
  #computer;

  /** @param {Desk} desk @param {Scope} scope */
  constructor(desk, scope) {
    const { link } = desk;
    this.#desk = desk;
    this.#judge = judgements(link, scope);
    this.#analyst = analyses(link, scope);
    this.#computer = computerMoves(link, scope);
    this.status = new StatusLine(scope, () => link.changed());
    this.board = new AnnotatedBoard({
      chosen: (point) => (desk.tool === 'stone' ? desk.play(point) : putSign(desk, point)),
      barred: (point) => this.status.notify(describeBar(point, this.judged?.forbidden)),
      aimed: () => {
        this.status.notify('');
        link.changed();
      },
    });
  }

  /** True once the server has said that a move can follow. */
  get isOpen() {
    return Boolean(this.judged && !this.judged.result);
  }

  /** Why the engine cannot be used. Empty if it can. */
  get hindrance() {
    const { link } = this.#desk;
    const off = link.session.welcome?.analysis === false ? new Refusal('analysis_disabled') : null;
    return describeSilence(link, off ?? this.#judge.refusal ?? this.#analyst.refusal);
  }

  show() {
    const desk = this.#desk;
    const { position } = desk.workbook;
    this.judged = this.#judge.about(position);
    const task = this.isOpen ? desk.taskOfComputer : null;
    const reply = this.#computer.about(task);
    if (reply) return desk.reply(reply);
    this.analysis = this.#analyst.about(desk.isAnalysing && this.isOpen ? position : null);
    this.#draw(position, Boolean(task));
    this.status.show(...this.#describe(position, Boolean(task)));
  }

  /** @param {Diagram} position @param {boolean} isWaiting For the computer. */
  #draw(position, isWaiting) {
    const { tool, opponent, workbook } = this.#desk;
    const { signs, children } = workbook.step;
    const playsStones = tool === 'stone';
    /** @type {Hint[]} */
    const branches = children.map(({ move }) => ({ at: move, look: 'branch', meaning: t('variation') }));
    /** @type {Notes} */
    const notes = this.analysis ? notesOf(this.analysis) : { hints: branches.length > 1 ? branches : [] };
    const view = {
      ...position,
      numbers: preferences.replayNumbers && !this.analysis,
      forbidden: this.judged?.forbidden,
      winningLine: this.judged?.result?.line,
      inHand: playsStones && this.isOpen && !isWaiting ? this.judged?.stone : undefined,
      picksFreely: !opponent || !playsStones,
      picksAny: !playsStones,
    };
    this.board.show(view, { signs, ...notes });
  }

  /** @param {Diagram} position @param {boolean} isWaiting @returns {[headline: string, detail: string]} */
  #describe(position, isWaiting) {
    const { rule, size, moves } = position;
    const { unconfirmed } = this.board;
    if (this.judged?.result) return describeEnd(this.judged.result, moves.length);
    const headline = t('{color} to play', { color: colorName(moverOf(position, moves.length)) });
    const silence = describeSilence(this.#desk.link, this.#judge.refusal ?? this.#computer.refusal);
    if (silence) return [headline, silence];
    if (isWaiting) return [headline, t('The computer is thinking…')];
    if (unconfirmed) return [headline, t('Tap {point} again to play there.', { point: moveName(unconfirmed) })];
    const passer = moves.at(-1) === 'pass' && colorName(moverOf(position, moves.length - 1));
    return [headline, passer ? t('{color} passed.', { color: passer }) : `${ruleName(rule)} · ${size}×${size}`];
  }
}
