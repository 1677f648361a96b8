import { moverOf } from '../../board/position.js';
import { browserStore } from '../../link/storage.js';
import { draft } from '../../look/drafts.js';
import { Workbook } from '../workbook.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Color } from '../../link/protocol.js' */
/** @import { Diagram, Sign } from '../../link/schema.js' */
/** @import { Step } from '../tree.js' */

const USUAL_LEVEL = 4;

export const lastLevel = () => browserStore.get('studyLevel', USUAL_LEVEL);

/** A workbook, and how the user is working at it. It outlasts the views. */
export class Desk {
  /** @type {'stone' | 'label' | NonNullable<Sign['mark']>} What a click puts on the board. */
  tool = 'stone';
  label = 'A';
  /** The one that a phone shows. */
  pane = 'moves';
  isAnalysing = false;
  /** @type {{ color: Color, level: number } | null} The computer, while it plays. */
  opponent = null;
  /** @type {Diagram | null} The line whose review is shown instead of the board. */
  reviewed = null;
  /** Stays until the user puts it away. */
  warning = '';
  /** @type {Step | null} The computer answers a move that is played, but not one that is stepped to. */
  #lastPlayed = null;
  #setup;

  /** @param {Link} link @param {string} name For its drafts. @param {() => void} onUse As for a Workbook. */
  constructor(link, name, onUse) {
    this.link = link;
    this.#setup = draft(`setup-${name}`, { position: /** @type {Diagram | null} */ (null) });
    this.workbook = new Workbook(() => {
      onUse();
      link.changed();
    });
  }

  /** The position in the editor, while that is shown instead of the board. */
  get setup() {
    return this.#setup.read().position;
  }

  set setup(position) {
    this.#setup.write({ position });
  }

  /** What the computer has to answer now, if anything. */
  get taskOfComputer() {
    const { position, step } = this.workbook;
    const isDue = step === this.#lastPlayed && moverOf(position, position.moves.length) === this.opponent?.color;
    return isDue && this.opponent ? { ...position, level: this.opponent.level } : null;
  }

  /**
   * @param {Partial<Pick<Desk, 'tool' | 'label' | 'pane' | 'isAnalysing' | 'opponent' | 'reviewed' | 'warning' |
   *   'setup'>>} changes
   */
  set(changes) {
    Object.assign(this, changes);
    this.link.changed();
  }

  /** @param {Color} color The computer's. */
  playComputer(color, level = lastLevel()) {
    browserStore.set('studyLevel', level);
    this.#lastPlayed = this.workbook.step;
    this.set({ opponent: { color, level }, tool: 'stone', reviewed: null, isAnalysing: false });
  }

  /** @param {string} move */
  play(move) {
    this.workbook.play([move]);
    this.#lastPlayed = this.workbook.step;
  }

  /** @param {string} move The computer's. */
  reply(move) {
    this.#lastPlayed = null;
    this.workbook.reply(move);
  }
}
