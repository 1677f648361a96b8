import { asRefusal } from '../link/protocol.js';

/** @import { Link } from '../link/link.js' */
/** @import { Refusal } from '../link/protocol.js' */
/** @import { Request } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

/** @typedef {(request: Request) => Promise<void>} Ask Rejects with a Refusal. */

const INTERVAL = 3000;

/**
 * An answer of the server's that is kept fresh: it is asked for again after a drop, and unless the tab is hidden, every
 * few seconds.
 * @template Answer
 */
export class Feed {
  /** @type {Answer | undefined} It outlasts a passing refusal. */
  answer;
  /** @type {Refusal | null} */
  refusal = null;
  /** Counts the requests, since only the latest one's answer is kept. */
  #requests = 0;
  #isStale = true;
  #link;
  #load;
  #timer;
  #interval;

  /**
   * @param {Link} link
   * @param {Scope} scope
   * @param {() => Promise<Answer>} load
   * @param {number} [interval]
   */
  constructor(link, scope, load, interval = INTERVAL) {
    this.#link = link;
    this.#load = load;
    this.#interval = interval;
    this.#timer = scope.timer(() => {
      this.#isStale = true;
      this.keepUp();
    });
    scope.listen(document, 'visibilitychange', () => this.keepUp());
  }

  /** For each update of the view. */
  keepUp() {
    if (!this.#link.session.connected) this.#isStale = true;
    else if (this.#isStale && (!document.hidden || !this.answer)) this.refresh();
  }

  async refresh() {
    const request = ++this.#requests;
    this.#timer.stop();
    this.#isStale = !this.#link.session.connected;
    if (this.#isStale) return;
    const answer = await this.#load().catch(asRefusal);
    if (request !== this.#requests) return;
    this.refusal = answer instanceof Error ? answer : null;
    if (!(answer instanceof Error)) this.answer = answer;
    else if (!answer.isTemporary) this.answer = undefined;
    this.#timer.start(this.#interval);
    this.#link.changed();
  }

  /** @type {Ask} Asks for a change, and settles once the answer shows how things stand. */
  ask = (request) => this.#link.ask(request).finally(() => this.refresh());
}
