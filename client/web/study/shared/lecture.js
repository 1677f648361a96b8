import { asRefusal } from '../../link/protocol.js';
import { draft } from '../../look/drafts.js';
import { checked, fits } from '../requests.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Refusal } from '../../link/protocol.js' */
/** @import { Message, ShownBoard } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Desk } from '../desk/desk.js' */

/** The id of the study whose board this tab shows live. */
const shownStudy = draft('lecture', '');

/** A study's live board: the owner shows hers, and the others follow it. */
export class Lecture {
  /** @type {ShownBoard | null} What the owner shows, for the others. */
  board = null;
  isFollowing = false;
  /** How many others have the study open, for the owner. */
  audience = 0;
  /** @type {Refusal | null} Why the present board is not shown. */
  refusal = null;
  #isMine = false;
  #sent = 'null';
  #link;
  #id;
  #desk;

  /** @param {Link} link @param {Scope} scope @param {string} id @param {Desk} desk */
  constructor(link, scope, id, desk) {
    this.#link = link;
    this.#id = id;
    this.#desk = desk;
    link.listen(scope, (message) => this.#take(message));
    scope.onEnd(shownStudy.drop);
  }

  get isShowing() {
    return shownStudy.read() === this.#id;
  }

  toggleShowing() {
    shownStudy.write(this.isShowing ? '' : this.#id);
    this.#link.changed();
  }

  /** A reader's own moves then last until the owner's next change. */
  join() {
    this.isFollowing = true;
    this.#desk.workbook.isEdited = false;
    this.#desk.set({ opponent: null, reviewed: null, setup: null });
    this.follow();
    this.#faceBoard();
  }

  /** Puts the owner's board on the desk, unless the user has wandered off. */
  follow() {
    const { reviewed, setup, opponent, workbook } = this.#desk;
    if (reviewed || setup || opponent) this.isFollowing = false;
    if (this.board && this.isFollowing) workbook.mirror(this.board);
  }

  /** For each update of the view. @param {boolean} isWatched */
  keepUp(isWatched) {
    if (!this.#link.session.connected) this.#sent = 'null';
    if (!isWatched || !this.#isMine) return;
    const board = this.isShowing ? this.#ownBoard() : null;
    if (JSON.stringify(board) === this.#sent) return;
    this.#sent = JSON.stringify(board);
    this.#send(board);
  }

  /** On a phone, the list of homework has the board and its comments out of sight. */
  #faceBoard() {
    if (!this.isFollowing || this.#desk.pane !== 'homework') return;
    this.#desk.set({ pane: 'moves' });
    scrollTo(0, 0);
  }

  /** Long notes reach the others with the next revision instead. @returns {ShownBoard} */
  #ownBoard() {
    const { index: chapter, position, step } = this.#desk.workbook;
    const plain = { chapter, position };
    const signed = { ...plain, signs: step.signs };
    return [{ ...signed, comment: step.comment || undefined }, signed].find(fits) ?? plain;
  }

  /** @param {ShownBoard | null} board */
  async #send(board) {
    try {
      await this.#link.ask(checked({ type: 'show_board', board }));
      this.refusal = null;
    } catch (error) {
      this.refusal = asRefusal(error);
    }
    this.#link.changed();
  }

  /** @param {Message} message */
  #take(message) {
    if (!('study' in message) || message.study !== this.#id) return;
    if (message.type === 'study') this.#isMine = message.owner.id === this.#link.session.player.id;
    if (message.type === 'study_audience') this.audience = message.watching;
    if (message.type !== 'study_board') return;
    if (!this.#isMine) this.#takeBoard(message.board);
    else if (!message.board) this.#sent = 'null'; // Another tab of hers may have taken the board away.
  }

  /** @param {ShownBoard | null} board */
  #takeBoard(board) {
    const hasBegun = board && !this.board;
    if (hasBegun) this.isFollowing = !this.#desk.workbook.isEdited;
    this.board = board;
    this.follow();
    if (hasBegun) this.#faceBoard();
  }
}
