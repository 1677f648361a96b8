import { Board } from '../board/board.js';
import { openInviteDialog } from '../invite/invite_dialog.js';
import { navigate } from '../link/address.js';
import { asRefusal, hasComputer } from '../link/protocol.js';
import { openForm } from '../look/dialog.js';
import { button, html, ignoreSecondClicks, setText } from '../look/dom.js';
import { preferences } from '../look/preferences.js';
import { describeEvent, detail, headline, moveName } from '../words/game.js';
import { t } from '../words/language.js';
import { describeFoul, describeSettings } from '../words/rules.js';
import { describeRefusal } from '../words/trouble.js';
import { announcement } from './announcements.js';
import { liveBoard } from './board_view.js';
import { chatPanel } from './chat.js';
import { clockFace } from './clock.js';
import { controls } from './controls.js';
import { MoveList } from './move_list.js';
import { seatCard } from './players.js';
import { claimPrompt, offerPrompt } from './prompts.js';
import { playSound, soundChange } from './sounds.js';
import { TurnPrompt } from './turn_prompt.js';

/** @import { BoardView } from '../board/board.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Message, Room } from '../link/protocol.js' */

const NOTICE_TIME = 6000;
const TICK = 50;

/** The board and all around it. */
export class RoomView {
  #headline = html('strong');
  #detail = html('span');
  #status = html('p', { class: 'status', role: 'status', tabindex: -1 }, this.#headline, ' ', this.#detail);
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
  #turn;
  #parts;

  /**
   * @param {Link} link
   * @param {Room} room
   * @param {boolean} isBare Only the board and the players, to be looked at.
   */
  constructor(link, room, isBare) {
    this.#link = link;
    this.#isBare = isBare;
    this.#board = new Board(room.settings.size, {
      chosen: (point) => this.#place(point),
      barred: (point) => this.#explainBar(point),
      aimed: () => this.update(),
    });
    const send = (/** @type {Message} */ request) =>
      this.#report(link.ask({ ...request, game: link.room?.game ?? undefined }));
    this.#turn = new TurnPrompt(link, (request) => this.#report(request));
    const clocks = [0, 1].map((seat) => clockFace(link, seat, () => this.#warnOfTime()));
    const cards = clocks.map((clock, seat) => seatCard(seat, clock.element));
    const claim = claimPrompt(link, send);
    const actions = [this.#turn, offerPrompt(link, send), claim, controls(link, room.code, send)];
    const chat = chatPanel(link);
    this.#parts = [...cards, ...clocks, ...actions, chat];

    const players = html('div', { class: 'players' }, ...cards.map((card) => card.element));
    const play = html(
      'div',
      { class: 'play' },
      this.#status,
      this.#announcement,
      this.#notice,
      ...actions.map((part) => part.element),
    );
    ignoreSecondClicks(play);
    const title = html('h1', { class: isBare && 'unseen' }, t('Room {code}', { code: room.code }));
    this.element = isBare
      ? html('main', { class: 'bare' }, title, players, this.#board.element, this.#status)
      : html(
          'main',
          { class: 'room' },
          players,
          this.#board.element,
          play,
          this.#moves.element,
          this.#buildAbout(title, room),
          chat.element,
        );

    const onKey = (/** @type {KeyboardEvent} */ event) => this.#moves.onKey(event);
    const stopListening = link.listen((message) => this.#onMessage(message));
    const ticking = setInterval(
      () => [claim, ...clocks].forEach((part) => this.#shown && part.show(this.#shown)),
      TICK,
    );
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
    const hadFocus = this.element.contains(focused);
    this.element.classList.toggle('with-aside', Boolean(this.#link.session.welcome?.chat));
    this.#moves.show(room.moves);
    for (const part of this.#parts) part.show(room);
    this.#board.show({ ...this.#boardView(room), numbers: preferences.moveNumbers });
    setText(this.#headline, headline(room));
    setText(this.#detail, this.#describe(room));
    setText(this.#facts, `${describeSettings(room.settings)} · ${t('Watching: {count}', { count: room.spectators })}`);
    // Not to the board, where a second Enter would place a stone.
    if (hadFocus && (!focused?.isConnected || focused.closest('[hidden], :disabled')))
      this.#status.focus({ preventScroll: true });

    soundChange(this.#shown, room);
    if (this.#shown) this.#announce(this.#shown, room);
    this.#shown = room;
  }

  /** @param {HTMLElement} title @param {Room} room */
  #buildAbout(title, room) {
    const invite = !hasComputer(room) && button(t('Invite'), () => openInviteDialog(this.#link, room.code));
    const leave = button(t('Leave'), () => this.#leave(), 'quiet');
    return html('div', { class: 'about' }, html('div', { class: 'heading' }, title, invite, leave), this.#facts);
  }

  /** @param {Room} room @returns {BoardView} */
  #boardView(room) {
    const { lookingBackTo } = this.#moves;
    if (lookingBackTo === null) return liveBoard(room, this.#link.online, this.#turn.draft);
    return { size: room.settings.size, moves: room.moves.slice(0, lookingBackTo) };
  }

  /** @param {string} at */
  #place(at) {
    this.#notify('');
    if (this.#shown?.turn?.action !== 'propose') this.#report(this.#link.takeTurn({ type: 'move', at }));
    else if (this.#turn.toggle(at)) this.update();
    else this.#notify(t('You have marked enough. Click a marked point to free it.'));
  }

  /** @param {string} point */
  #explainBar(point) {
    const { forbidden, only } = this.#shown?.turn ?? {};
    if (forbidden?.[point]) {
      this.#notify(
        t('{point} is forbidden to black: {reason}.', {
          point: moveName(point),
          reason: describeFoul(forbidden[point]),
        }),
      );
    } else {
      this.#notify(
        only ? t('Only the shaded points are allowed now.') : t('That point is symmetric to one that you have marked.'),
      );
    }
  }

  /** @param {Room} room */
  #describe(room) {
    const { lookingBackTo } = this.#moves;
    const { unconfirmed } = this.#board;
    if (unconfirmed) return t('Tap {point} again to play there.', { point: moveName(unconfirmed) });
    if (lookingBackTo === null) return detail(room);
    return t('Looking back at move {number} of {count}', { number: lookingBackTo, count: room.moves.length });
  }

  /** @param {Room} before @param {Room} room */
  #announce(before, room) {
    const news = announcement(before, room);
    if (news) this.#announcement.textContent = news;
    if (before.you !== null && room.you === null) this.#notify(t('You no longer have a seat here, but you can watch.'));
  }

  #warnOfTime() {
    playSound('lowTime');
    this.#announcement.textContent = t('Your time is running low.');
  }

  /** @param {Message} message */
  #onMessage({ type, event, by }) {
    const { room } = this.#link;
    if (type !== 'update' || !room || typeof by !== 'number' || event === 'presence') return;
    this.#notify(by === room.you ? '' : describeEvent(event, room.seats[by]));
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
