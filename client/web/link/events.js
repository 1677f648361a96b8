/** @import { Link } from './link.js' */
/** @import { ArbiterCalledMessage, Message, PairedMessage, TournamentNoticeMessage } from './schema.js' */

/** @typedef {PairedMessage | TournamentNoticeMessage | ArbiterCalledMessage} EventNews */

/** What tournaments tell this player on any screen. */
export class Events {
  /** @type {EventNews[]} The games under way, and the notices and calls that have not been put away. */
  news = [];
  /** @type {WeakSet<EventNews>} */
  #held = new WeakSet();
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {(item: EventNews) => boolean} isDone */
  drop(isDone) {
    this.news = this.news.filter((item) => !isDone(item));
  }

  /** @param {Message} message */
  take(message) {
    const { type } = message;
    if (type === 'welcome') this.drop((item) => item.type === 'paired'); // Those under way come again.
    if (type !== 'paired' && type !== 'tournament_notice' && type !== 'arbiter_called') return;
    if (type !== 'arbiter_called') this.drop((item) => item.type === type && item.tournament === message.tournament);
    this.news.push(message);
  }

  /** A game is over once its room says so, or its seat is no longer held. The list of seats may lag behind `paired`. */
  settle() {
    const { room, seats } = this.#link;
    this.drop((item) => {
      if (item.type !== 'paired') return false;
      if (room?.code === item.room) return room.status === 'finished';
      if (seats.has(item.room)) this.#held.add(item);
      return this.#held.has(item) && (!seats.has(item.room) || seats.held.get(item.room)?.status === 'finished');
    });
  }

  /** Games go with each `welcome`, and the new player's may be here already. */
  forget() {
    this.drop((item) => item.type !== 'paired');
  }
}
