/** @import { Link } from './link.js' */
/** @import { ArbiterCalledMessage, Message, PairedMessage, TournamentNoticeMessage } from './schema.js' */

/** @typedef {PairedMessage | TournamentNoticeMessage | ArbiterCalledMessage} EventNews */

/** What tournaments tell this player on any screen. */
export class Events {
  /** @type {EventNews[]} The games under way, and the notices and calls that have not been put away. */
  news = [];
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

  settle() {
    const { room, seats } = this.#link;
    const isOver = (/** @type {string} */ code) =>
      (room?.code === code ? room : seats.held.get(code))?.status === 'finished';
    this.drop((item) => item.type === 'paired' && isOver(item.room));
  }

  forget() {
    this.news = [];
  }
}
