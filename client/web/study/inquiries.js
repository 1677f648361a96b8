// What the server says of whatever is on the board.

import { asRefusal } from '../link/protocol.js';
import { Scope } from '../look/scope.js';
import { checked } from './requests.js';

/** @import { Link } from '../link/link.js' */
/** @import { Refusal } from '../link/protocol.js' */
/** @import { AnalysisMessage, Diagram, Review, ReviewMessage } from '../link/schema.js' */

const RETRY_AFTER = 4000;
const MOST_ANSWERS = 1000;
/** Positions that are only stepped through are not analysed. */
const PAUSE_BEFORE_ANALYSIS = 250;

let lastTag = 0;

/**
 * One question at a time, which is asked again after a drop or a passing refusal. Its answers are remembered.
 * @template Subject, Answer
 */
class Inquiry {
  /** @type {Refusal | null} About the present subject. */
  refusal = null;
  /** @type {Map<string, Answer>} */
  #answers = new Map();
  #asked = '';
  #asking = new Scope();
  #link;
  #load;
  #pause;

  /**
   * @param {Link} link
   * @param {Scope} scope
   * @param {(subject: Subject, asking: Scope) => Promise<Answer>} load `asking` ends when the answer is no longer
   *   wanted.
   * @param {number} [pause] For which a subject must stay before it is asked about.
   */
  constructor(link, scope, load, pause = 0) {
    this.#link = link;
    this.#load = load;
    this.#pause = pause;
    scope.onEnd(() => this.#asking.end());
  }

  /** For each update of the view. @param {Subject | null} subject @returns {Answer | undefined} */
  about(subject) {
    const key = JSON.stringify(subject);
    const due = subject && this.#link.session.connected && !this.#answers.has(key) ? key : '';
    if (due !== this.#asked) {
      this.#asking.end();
      const asking = (this.#asking = new Scope());
      this.#asked = due;
      this.refusal = null;
      if (subject && due) this.#askUntilAnswered(subject, asking);
    }
    return this.#answers.get(key);
  }

  /** @param {Subject} subject @param {Scope} asking */
  #askUntilAnswered(subject, asking) {
    const timer = asking.timer(async () => {
      try {
        const answer = await this.#load(subject, asking);
        if (this.#answers.size >= MOST_ANSWERS) this.#answers.clear();
        this.#answers.set(JSON.stringify(subject), answer);
      } catch (error) {
        const refusal = asRefusal(error);
        if (!asking.hasEnded) this.refusal = refusal;
        if (refusal.isTemporary || refusal.cause === 'competing') timer.start(RETRY_AFTER);
      }
      this.#link.changed();
    });
    timer.start(this.#pause);
  }
}

/** A record may end in a foul, so fouls lose. @param {Link} link @param {Diagram} position */
export const judge = (link, position) => link.fetch(checked({ type: 'judge', ...position, fouls: 'lose' }), 'position');

/** @param {Link} link @param {Scope} scope */
export const judgements = (link, scope) =>
  new Inquiry(link, scope, (/** @type {Diagram} */ position) => judge(link, position));

/** @param {Link} link @param {Scope} scope */
export const computerMoves = (link, scope) =>
  new Inquiry(link, scope, async (/** @type {Diagram & { level: number }} */ task) => {
    return (await link.fetch(checked({ type: 'ask_computer', ...task }), 'computer_move')).at;
  });

/** @param {Link} link @param {Scope} scope */
export function analyses(link, scope) {
  /** @param {Diagram} position @param {Scope} asking @returns {Promise<AnalysisMessage>} */
  async function load(position, asking) {
    const tag = ++lastTag;
    const analysis = new Promise((resolve) => {
      link.listen(asking, (message) => message.type === 'analysis' && message.tag === tag && resolve(message));
    });
    asking.onEnd(() => link.session.connected && link.tell({ type: 'unwatch_analysis' }));
    await link.ask(checked({ type: 'watch_analysis', ...position, tag }));
    return analysis;
  }
  return new Inquiry(link, scope, load, PAUSE_BEFORE_ANALYSIS);
}

/** @typedef {{ game: string } | { position: Diagram }} Reviewed */

/** @param {Link} link @param {Scope} scope @param {(progress: ReviewMessage) => void} onProgress */
export function reviews(link, scope, onProgress) {
  /** @param {Reviewed} subject @param {Scope} asking @returns {Promise<Review>} */
  async function load(subject, asking) {
    asking.onEnd(() => link.session.connected && link.tell({ type: 'unwatch_review' }));
    // What came before the last message ahead of the reply may be about an earlier subject.
    const first = await link.fetch(checked({ type: 'watch_review', ...subject }), 'review');
    return new Promise((resolve) => {
      const take = (/** @type {ReviewMessage} */ news) => (news.review ? resolve(news.review) : onProgress(news));
      link.listen(asking, (message) => message.type === 'review' && take(message));
      take(first);
    });
  }
  return new Inquiry(link, scope, load);
}
