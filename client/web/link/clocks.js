import { Stopwatch, whenTimeJumps } from './stopwatch.js';

/** @import { Link } from './link.js' */
/** @import { Message } from './schema.js' */

/** A player whose clock may be running should soon learn that the server is silent. */
const PROBE_INTERVAL = 2000;

/** How old the room's times are. They stand still while the server is waited for, and are then fetched anew. */
export class Clocks {
  /** Since `room.clock` came. */
  sinceClock = new Stopwatch();
  /** Since `room.claim_ms` came. */
  sinceClaim = new Stopwatch();
  #wasOverdue = false;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    whenTimeJumps(() => this.#refresh());
    setInterval(() => {
      const { room, session } = link;
      if (room?.clock && room.turn && room.you !== null) session.socket.probe();
    }, PROBE_INTERVAL);
  }

  /** True while the page cannot know how the clocks stand. */
  get areWaiting() {
    const { online, session, table } = this.#link;
    return !table.end && (!online || session.socket.isOverdue);
  }

  /** @param {Message} message */
  take(message) {
    if (message.type !== 'room' && message.type !== 'update') return;
    if ('clock' in message) this.sinceClock.restart();
    if ('claim_ms' in message) this.sinceClaim.restart();
  }

  settle() {
    const { isOverdue } = this.#link.session.socket;
    if (this.#wasOverdue && !isOverdue) this.#refresh();
    this.#wasOverdue = isOverdue;
    for (const stopwatch of [this.sinceClock, this.sinceClaim]) stopwatch.hold(!this.#link.online || isOverdue);
  }

  #refresh() {
    if (this.#link.room?.turn) this.#link.table.refresh();
  }
}
