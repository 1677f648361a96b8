// The making of login cards for a class. The server tells a password only once, so the work and its cards are kept in
// the tab's storage, where they outlast a drop and a reload.

import { asRefusal } from '../link/protocol.js';
import { draft } from '../look/drafts.js';
import { takePupil } from './list/name_list.js';

/** @import { Link } from '../link/link.js' */
/** @import { Refusal } from '../link/protocol.js' */
/** @import { LoginCard } from '../link/schema.js' */

/** Each costs the server a slow hash, during which it answers no ping of ours. */
const MOST_NAMES_A_REQUEST = 10;

/**
 * @typedef {object} Work
 * @property {string[]} names Those that still need an account.
 * @property {string[]} resets The ids of those that still need a new password.
 * @property {{ count: number, earlier: string[] } | null} sent While no answer has come: for how many of `names` a
 *   request went out, and which pupils the class had before it.
 * @property {LoginCard[]} cards
 */

/** @type {Work} */
const NO_WORK = { names: [], resets: [], sent: null, cards: [] };

/** @type {Map<string, CardRun>} They go on when the teacher looks elsewhere. */
const runs = new Map();

/** @param {Link} link @param {number} classId */
export function cardRunOf(link, classId) {
  const key = `${link.switches} ${classId}`;
  const run = runs.get(key) ?? new CardRun(link, classId);
  runs.set(key, run);
  return run;
}

export class CardRun {
  /** @type {Refusal | null} Why it has stopped. A drop is none, since it goes on by itself after that. */
  refusal = null;
  #isRunning = false;
  #link;
  #classId;
  #switches;
  #store;
  #work;

  /** @param {Link} link @param {number} classId */
  constructor(link, classId) {
    this.#link = link;
    this.#classId = classId;
    this.#switches = link.switches;
    this.#store = draft(`cards-${classId}`, NO_WORK);
    this.#work = this.#store.read();
  }

  get cards() {
    return this.#work.cards;
  }

  get waitingNames() {
    return this.#work.names;
  }

  /** How many cards are still to come. */
  get remaining() {
    return this.#work.names.length + this.#work.resets.length;
  }

  /** @param {string[]} names */
  add(names) {
    this.#change({ names: [...this.#work.names, ...names] });
    this.retry();
  }

  /** @param {string[]} ids */
  reset(ids) {
    const cards = this.cards.filter(({ id }) => !ids.includes(id));
    this.#change({ resets: [...new Set([...this.#work.resets, ...ids])], cards });
    this.retry();
  }

  retry() {
    this.refusal = null;
    this.keepUp();
  }

  /** After a refusal. */
  giveUp() {
    this.refusal = null;
    this.#change({ ...NO_WORK, cards: this.cards });
  }

  /** @param {string} [pupil] Without one, all go. */
  dropCards(pupil) {
    this.#change({ cards: this.cards.filter(({ id }) => pupil && id !== pupil) });
  }

  /** For each update of the view. */
  async keepUp() {
    if (this.#isRunning || this.refusal || !this.#canGoOn) return;
    this.#isRunning = true;
    try {
      while (this.#canGoOn) await (this.#work.names.length > 0 ? this.#addSome() : this.#resetOne());
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.code !== 'offline') this.refusal = refusal;
      // It is closing, and has not said so yet.
      else if (this.#link.session.connected) this.#link.session.socket.fail();
    }
    this.#isRunning = false;
    this.#link.changed();
  }

  get #canGoOn() {
    return this.remaining > 0 && this.#link.session.connected && this.#link.switches === this.#switches;
  }

  /** @param {Partial<Work>} changes */
  #change(changes) {
    this.#work = { ...this.#work, ...changes };
    if (this.#link.switches === this.#switches) this.#store.write(this.#work);
    this.#link.changed();
  }

  async #addSome() {
    const { pupils } = await this.#link.fetch({ type: 'get_class', class: this.#classId }, 'class');
    if (this.#work.sent) return this.#recover(this.#work.sent, pupils);
    const names = this.#work.names.slice(0, MOST_NAMES_A_REQUEST);
    this.#change({ sent: { count: names.length, earlier: pupils.map(({ id }) => id) } });
    const { cards } = await this.#link.fetch({ type: 'add_pupils', class: this.#classId, names }, 'login_cards');
    this.#change({ sent: null, names: this.#work.names.slice(names.length), cards: [...this.cards, ...cards] });
  }

  /**
   * The answer was lost. Whoever got an account all the same gets a new password instead of a second account.
   * @param {NonNullable<Work['sent']>} sent @param {{ id: string, name: string }[]} pupils
   */
  #recover({ count, earlier }, pupils) {
    const newcomers = pupils.filter(({ id }) => !earlier.includes(id));
    const made = this.#work.names.slice(0, count).map((name) => takePupil(newcomers, name));
    this.#change({
      sent: null,
      names: this.#work.names.filter((_, index) => !made[index]),
      resets: [...this.#work.resets, ...made.flatMap((pupil) => pupil?.id ?? [])],
    });
  }

  async #resetOne() {
    const [player] = this.#work.resets;
    const { cards } = await this.#link.fetch({ type: 'reset_password', player }, 'login_cards').catch((error) => {
      if (asRefusal(error).code !== 'no_such_player') throw error;
      return { cards: [] };
    });
    this.#change({ resets: this.#work.resets.slice(1), cards: [...this.cards, ...cards] });
  }
}
