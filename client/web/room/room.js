import { Board } from '../board/board.js';
import { openInviteDialog } from '../invite/invite_dialog.js';
import { navigate } from '../link/address.js';
import { asRefusal, colorOfMove } from '../link/protocol.js';
import { openForm } from '../look/dialog.js';
import { button, html, setText } from '../look/dom.js';
import { preferences } from '../look/preferences.js';
import {
  colorName,
  describeEvent,
  describeOffer,
  describeSettings,
  detail,
  headline,
  moveName,
  shortName,
} from '../words/game.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { chatPanel } from './chat.js';
import { controls } from './controls.js';
import { MoveList } from './move_list.js';
import { playerCard } from './players.js';
import { claimPrompt, offerPrompt } from './prompts.js';
import { soundChange } from './sounds.js';

/** @import { BoardView } from '../board/board.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Message, Room } from '../link/protocol.js' */

const NOTICE_TIME = 6000;
const TICK = 100;

/** The board and all around it. */
export class RoomView {
  #headline = html('strong');
  #detail = html('span');
  #notice = html('p', { class: 'notice', role: 'status' });
  #announcement = html('p', { class: 'unseen', 'aria-live': 'polite' });
  #facts = html('p', { class: 'muted' });
  #moves = new MoveList(() => this.update());
  #noticeExpiry = 0;
  /** @type {Room | null} */
  #shown = null;
  #link;
  #isBare;
  #board;
  #parts;

  /** @param {Link} link @param {Room} room @param {boolean} isBare Only the board and the players, to be looked at. */
  constructor(link, room, isBare) {
    this.#link = link;
    this.#isBare = isBare;
    this.#board = new Board(room.settings.size, {
      chosen: (at) => this.#report(link.takeTurn({ type: 'move', at })),
      aimed: () => this.update(),
    });
    const send = (/** @type {Message} */ request) =>
      this.#report(link.ask({ ...request, game: link.room?.game ?? undefined }));
    const cards = [playerCard(0), playerCard(1)];
    const claim = claimPrompt(link, send);
    const actions = [offerPrompt(link, send), claim, controls(link, room.code, send)];
    const chat = chatPanel(link);
    this.#parts = [...cards, ...actions, chat];

    const players = html('div', { class: 'players' }, ...cards.map((card) => card.element));
    const status = html('p', { class: 'status', role: 'status' }, this.#headline, ' ', this.#detail);
    const title = html('h1', { class: isBare && 'unseen' }, t('Room {code}', { code: room.code }));
    this.element = isBare
      ? html('main', { class: 'bare' }, title, players, this.#board.element, status)
      : html(
          'main',
          { class: 'room' },
          players,
          this.#board.element,
          html(
            'div',
            { class: 'play' },
            status,
            this.#announcement,
            this.#notice,
            ...actions.map((part) => part.element),
          ),
          this.#moves.element,
          this.#buildAbout(title, room.code),
          chat.element,
        );

    const onKey = (/** @type {KeyboardEvent} */ event) => this.#moves.onKey(event);
    const stopListening = link.listen((message) => this.#onMessage(message));
    const ticking = setInterval(() => link.room && claim.show(link.room), TICK);
    addEventListener('keydown', onKey);
    this.dispose = () => {
      stopListening();
      clearInterval(ticking);
      removeEventListener('keydown', onKey);
    };
  }

  get title() {
    const { room } = this.#link;
    if (!room) return '';
    return room.turn?.seat === room.you ? `${headline(room)} – ${room.code}` : room.code;
  }

  update() {
    if (!this.#link.room) return;
    const room = this.#isBare ? { ...this.#link.room, you: null } : this.#link.room;
    const focused = document.activeElement;
    this.#moves.show(room.moves);
    this.#board.show(this.#boardView(room));
    for (const part of this.#parts) part.show(room);
    setText(this.#headline, headline(room));
    setText(this.#detail, this.#describe(room));
    setText(this.#facts, `${describeSettings(room.settings)} · ${t('Watching: {count}', { count: room.spectators })}`);
    if (this.element.contains(focused) && focused?.closest('[hidden], :disabled')) this.#board.focus();

    soundChange(this.#shown, room);
    if (this.#shown) this.#announce(this.#shown, room);
    this.#shown = room;
  }

  /** @param {HTMLElement} title @param {string} code */
  #buildAbout(title, code) {
    const invite = button(t('Invite'), () => openInviteDialog(this.#link, code));
    const leave = button(t('Leave'), () => this.#leave(), 'quiet');
    return html('div', { class: 'about' }, html('div', { class: 'heading' }, title, invite, leave), this.#facts);
  }

  /** @param {Room} room @returns {BoardView} */
  #boardView(room) {
    const { lookingBackTo } = this.#moves;
    const view = { size: room.settings.size, moves: room.moves, numbers: preferences.moveNumbers };
    if (lookingBackTo !== null) return { ...view, moves: room.moves.slice(0, lookingBackTo) };
    const isMyTurn = room.turn?.seat === room.you && this.#link.online;
    return {
      ...view,
      winningLine: room.result?.line,
      undoPlies: room.offer?.plies,
      inHand: isMyTurn ? room.turn?.stone : undefined,
    };
  }

  /** @param {Room} room */
  #describe(room) {
    const { lookingBackTo } = this.#moves;
    const { unconfirmed } = this.#board;
    if (unconfirmed) return t('Tap {point} again to play there.', { point: moveName(unconfirmed) });
    if (lookingBackTo === null) return detail(room);
    return t('Looking back at move {number} of {count}', { number: lookingBackTo, count: room.moves.length });
  }

  /** Tells a screen reader what the eye sees at once. @param {Room} before @param {Room} room */
  #announce(before, room) {
    const last = room.moves.length - 1;
    if (room.offer && room.offer.id !== before.offer?.id) {
      this.#announcement.textContent = describeOffer(room, room.offer);
    } else if (last >= before.moves.length) {
      this.#announcement.textContent = `${colorName(colorOfMove(last))} ${moveName(room.moves[last])}`;
    }
    if (before.you !== null && room.you === null) this.#notify(t('You no longer have a seat here, but you can watch.'));
  }

  /** @param {Message} message */
  #onMessage({ type, event, by }) {
    const { room } = this.#link;
    if (type !== 'update' || !room || typeof by !== 'number' || event === 'presence') return;
    this.#notify(by === room.you ? '' : describeEvent(event, shortName(room, by)));
  }

  /** @param {Promise<void>} request */
  #report(request) {
    request.catch((error) => this.#notify(describeRefusal(asRefusal(error))));
  }

  /** @param {string} text */
  #notify(text) {
    this.#notice.textContent = text;
    clearTimeout(this.#noticeExpiry);
    this.#noticeExpiry = setTimeout(() => (this.#notice.textContent = ''), NOTICE_TIME);
  }

  #leave() {
    const link = this.#link;
    const leave = () => {
      link.leave();
      navigate({});
    };
    if (link.room?.status !== 'playing' || link.room.you === null || !link.online) {
      leave();
      return;
    }
    const question = t('Leave while the game goes on? Your seat is kept, and the start page leads back to it.');
    openForm(t('Leave'), t('Leave'), leave, html('p', {}, question));
  }
}
