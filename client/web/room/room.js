import { Board } from '../board/board.js';
import { seekPrompt } from '../home/seek_prompt.js';
import { openInviteDialog } from '../invite/invite_dialog.js';
import { asRefusal, hasFreeSeat } from '../link/protocol.js';
import { html } from '../look/dom.js';
import { dueInvite } from '../look/drafts.js';
import { preferences } from '../look/preferences.js';
import { playSound } from '../look/sounds.js';
import { rearrange } from '../look/stray_clicks.js';
import { describeEvent, describeSwap, detail, headline } from '../words/game.js';
import { t } from '../words/language.js';
import { mention, moveName } from '../words/names.js';
import { describeRefusal } from '../words/trouble.js';
import { describeFoul } from '../words/turns.js';
import { aboutRoom } from './about.js';
import { announcement } from './announcements.js';
import { liveBoard } from './board_view.js';
import { chatPanel } from './chat.js';
import { clockFace } from './clock.js';
import { controls } from './controls.js';
import { MoveList } from './move_list.js';
import { seatCard } from './players.js';
import { challengePrompt, claimPrompt, offerPrompt } from './prompts.js';
import { soundChange } from './sounds.js';
import { StatusLine } from './status_line.js';
import { TurnPrompt } from './turn_prompt.js';

/** @import { BoardView } from '../board/board.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Room } from '../link/protocol.js' */
/** @import { Message, Request } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */
/** @import { EventPanel } from '../tournaments/room/panel.js' */

const TICK = 50;

/**
 * True if the keyboard can do nothing where it is.
 * @param {Element | null} holder What had the focus last.
 */
function hasLostFocus(holder) {
  if (!holder?.isConnected || holder.matches('body, main, .status')) return true;
  return Boolean(holder.closest('[hidden], :disabled, dialog:not([open])'));
}

/** The board and all around it. */
export class RoomView {
  #announcement = html('p', { class: 'unseen', 'aria-live': 'polite' });
  #moves = new MoveList(() => this.#onGesture());
  /** The status and the prompts, which stay in sight together. */
  #dock = html('div', { class: 'dock' });
  /** @type {Room | null} */
  #shown = null;
  /** The notice of an offer that has lapsed since the room was last shown. */
  #lapse = '';
  #link;
  #scope;
  #status;
  #isBare;
  #board;
  #turn;
  #chat;
  #parts;

  /**
   * @param {Link} link
   * @param {Scope} scope
   * @param {Room} room
   * @param {boolean} isBare Only the board and the players, to be looked at.
   * @param {EventPanel} [event] In a tournament.
   */
  constructor(link, scope, room, isBare, event) {
    this.#link = link;
    this.#scope = scope;
    this.#isBare = isBare;
    this.#status = new StatusLine(scope, () => this.update());
    this.#board = new Board(room.settings.size, {
      chosen: (point) => this.#place(point),
      barred: (point) => this.#explainBar(point),
      aimed: () => this.#onGesture(),
      emptyHanded: () => this.#explainLookingBack(),
    });
    const send = (/** @type {Request} */ request) => {
      const aboutThisGame = { ...request, game: link.table.game };
      this.#report(link.ask(/** @type {Request} */ (aboutThisGame)));
    };
    this.#turn = new TurnPrompt(link, (request) => this.#report(request));
    const clocks = [0, 1].map((seat) => clockFace(link, seat, () => this.#warnOfTime()));
    const cards = clocks.map((clock, seat) => seatCard(link, seat, clock.element));
    const claim = claimPrompt(link, send);
    /** @type {{ element: HTMLElement, show: (room: Room) => void }[]} */
    const prompts = [this.#turn, claim, offerPrompt(link, send), challengePrompt(link), seekPrompt(link)];
    if (event) prompts.push(...event.prompts);
    const buttons = controls(link, room.code, send);
    const chat = (this.#chat = chatPanel(link, scope, room.code));
    const title = html('h1', { class: isBare && 'unseen' }, event?.title ?? t('Room {code}', { code: room.code }));
    const about = aboutRoom(link, title, room, event?.element);
    this.#parts = [...cards, ...clocks, ...prompts, buttons, chat, about];

    const players = html('div', { class: 'players' }, ...cards.map((card) => card.element));
    const news = html('div', { class: 'news' }, this.#status.element, chat.unread);
    this.#dock.append(news, ...prompts.map((part) => part.element));
    const play = html('div', { class: 'play' }, this.#dock, this.#announcement, buttons.element);
    this.element = isBare
      ? html('main', { class: 'bare' }, title, players, this.#board.element, this.#status.element)
      : html(
          'main',
          { class: 'room' },
          players,
          this.#board.element,
          play,
          this.#moves.element,
          about.element,
          chat.element,
        );

    link.listen(scope, (message) => this.#onMessage(message));
    scope.every(TICK, () => [claim, ...clocks].forEach((part) => this.#shown && part.show(this.#shown)));
    scope.listen(window, 'keydown', (event) => this.#moves.onKey(event));
    // A dialog gives the focus back to its button, which may be gone.
    scope.listen(window, 'close', () => hasLostFocus(document.activeElement) && this.#refocus(), { capture: true });
  }

  get title() {
    const { room } = this.#link;
    if (!room) return '';
    return room.turn?.seat === room.you ? `${headline(room)} – ${room.code}` : room.code;
  }

  update() {
    if (!this.#link.room || this.#scope.hasEnded) return;
    const room = this.#isBare ? { ...this.#link.room, you: null } : this.#link.room;
    const focused = document.activeElement;
    const hadFocus = focused !== this.element && this.element.contains(focused);
    if (this.#shown) rearrange(this.element, () => this.#draw(room));
    else this.#draw(room);
    if (hadFocus && hasLostFocus(focused)) this.#refocus();

    soundChange(this.#shown, room);
    if (this.#shown) this.#announce(this.#shown, room);
    this.#shown = room;
    this.#lapse = '';
    if (!dueInvite.read()) return;
    dueInvite.drop();
    if (hasFreeSeat(room)) openInviteDialog(this.#link, room.code);
  }

  snapshot() {
    return this.#moves.lookingBackTo;
  }

  /** @param {number | null} lookingBackTo */
  restore(lookingBackTo) {
    if (lookingBackTo !== null) this.#moves.stepTo(lookingBackTo);
  }

  /** @param {Room} room */
  #draw(room) {
    this.#moves.show(room.moves);
    for (const part of this.#parts) part.show(room);
    this.#board.show({ ...this.#boardView(room), numbers: preferences.moveNumbers });
    this.#status.show(...this.#describe(room));
    this.#dock.classList.toggle('prompting', Boolean(this.#dock.querySelector('.prompt:not([hidden])')));
    this.element.classList.toggle('with-aside', !this.#chat.element.hidden);
  }

  #refocus() {
    const { room } = this.#link;
    if (room?.turn && room.you !== null) this.#board.focus();
    else this.#status.element.focus({ preventScroll: true });
  }

  /** The user has moved on from whatever the last notice was about. */
  #onGesture() {
    this.#status.notify('');
    this.update();
  }

  /** @param {Room} room @returns {BoardView} */
  #boardView(room) {
    const { lookingBackTo } = this.#moves;
    if (lookingBackTo === null) return liveBoard(room, this.#link.online, this.#turn.draft);
    return { size: room.settings.size, moves: room.moves.slice(0, lookingBackTo) };
  }

  /** @param {string} at */
  #place(at) {
    if (this.#shown?.turn?.action !== 'propose') this.#report(this.#link.turns.play({ type: 'move', at }));
    else if (this.#turn.toggle(at)) this.update();
    else this.#status.notify(t('You have marked enough. Click a marked point to free it.'));
  }

  /** @param {string} point */
  #explainBar(point) {
    const { forbidden, only } = this.#shown?.turn ?? {};
    if (forbidden?.[point]) {
      this.#status.notify(
        t('{point} is forbidden to black: {reason}.', {
          point: moveName(point),
          reason: describeFoul(forbidden[point]),
        }),
        'fouls',
      );
    } else {
      this.#status.notify(
        only ? t('Only the shaded points are allowed now.') : t('That point is symmetric to one that you have marked.'),
      );
    }
  }

  #explainLookingBack() {
    const isLookingBack = this.#moves.lookingBackTo !== null;
    if (isLookingBack && this.#shown?.turn && this.#shown.you !== null) {
      this.#status.notify(t('This is an earlier position. Press Live to play on.'));
    }
  }

  /** @param {Room} room @returns {[headline: string, detail: string]} */
  #describe(room) {
    const { lookingBackTo } = this.#moves;
    const { unconfirmed } = this.#board;
    if (this.#link.table.end?.message === 'declined')
      return [t('{name} declined.', { name: mention(room.invited) }), ''];
    if (lookingBackTo !== null) {
      const place = t('Looking back at move {number} of {count}', { number: lookingBackTo, count: room.moves.length });
      const isMyTurn = room.turn?.seat === room.you && !room.paused;
      return [place, isMyTurn ? t('The game waits for you: press Live.') : headline(room)];
    }
    if (unconfirmed) return [headline(room), t('Tap {point} again to play there.', { point: moveName(unconfirmed) })];
    return [headline(room), room.turn && this.#link.clocks.areWaiting ? t('Waiting for the server…') : detail(room)];
  }

  /** @param {Room} before @param {Room} room */
  #announce(before, room) {
    const news = announcement(before, room);
    if (news) this.#announcement.textContent = news;
    if (room.turn && before.game === room.game && before.black !== room.black)
      this.#status.notify(`${describeSwap(room)} ${this.#lapse}`.trim());
    if (before.you !== null && room.you === null)
      this.#status.notify(t('You no longer have a seat here, but you can watch.'));
  }

  #warnOfTime() {
    playSound('lowTime');
    this.#announcement.textContent = t('Your time is running low.');
  }

  /** @param {Message} message */
  #onMessage(message) {
    const { room } = this.#link;
    if (message.type === 'chat') this.#chat.hear(message);
    if (message.type === 'welcome' || (message.type === 'update' && message.result)) this.#status.notify('');
    if (message.type !== 'update') return;
    const { event, by } = message;
    if (event === 'resume' && by === null) this.#status.notify(t('The arbiter has resumed the game.'));
    const hasGained = message.clock?.ms.some((ms, seat) => ms > (this.#shown?.clock?.ms[seat] ?? ms));
    if (event === 'clock' && room?.tournament && hasGained) this.#status.notify(t('The arbiter has added time.'));
    if (!room || by === null || event === 'presence') return;
    const hasLapsed = ['move', 'decision'].includes(event) && this.#shown?.offer && !room.offer && room.turn;
    if (hasLapsed) this.#status.notify((this.#lapse = t('The offer has lapsed.')));
    else this.#status.notify(by === room.you ? '' : describeEvent(event, room.seats[by]));
  }

  /** @param {Promise<void>} request */
  #report(request) {
    request.catch((error) => this.#status.notify(describeRefusal(asRefusal(error))));
  }
}
