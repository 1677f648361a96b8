// Which puzzle a player gets next. The server rates an account; for a guest, the browser keeps a rating of its own.

import { RULES } from '../../home/games.js';
import { playerRecord } from '../records.js';

/** @import { Request, Rule } from '../../link/schema.js' */
/** @import { Session } from '../../link/session.js' */

/** What each choice adds to the rating. @type {Record<string, number | undefined>} */
const OFFSETS = { easier: -400, harder: 400 };
const HIGHEST_RATING = 4000;
/** As many ids as fit in a request. */
const MOST_SEEN = 250;
/** A guest's rating moves by at most the first of these, and by less with each puzzle, down to the second. */
const [FIRST_STEP, LAST_STEP] = [400, 60];

const BLANK = { rule: 'freestyle', difficulty: 'normal', rating: 1200, count: 0, seen: /** @type {string[]} */ ([]) };

export class Habits {
  #record;

  /** @param {Session} session */
  constructor(session) {
    this.#record = playerRecord(session, 'puzzles', BLANK);
  }

  get choices() {
    const { rule, difficulty } = this.#record.read();
    return { rule: /** @type {Rule} */ (RULES.includes(rule) ? rule : BLANK.rule), difficulty };
  }

  /** @param {{ rule: string, difficulty: string }} choices */
  choose(choices) {
    this.#record.write(choices);
  }

  /** @param {boolean} isRated @returns {Request} */
  nextRequest(isRated) {
    const { rating, seen, difficulty } = this.#record.read();
    const offset = OFFSETS[difficulty] ?? 0;
    const wanted = Math.min(Math.max(0, Math.round(rating + offset)), HIGHEST_RATING);
    return {
      type: 'open_puzzle',
      rule: this.choices.rule,
      rating: isRated && offset === 0 ? undefined : wanted,
      except: seen,
    };
  }

  /** @param {string} id @returns True the first time. */
  see(id) {
    const { seen } = this.#record.read();
    this.#record.write({ seen: [id, ...seen.filter((other) => other !== id)].slice(0, MOST_SEEN) });
    return !seen.includes(id);
  }

  /** @param {number} rating An account's, by the server. */
  follow(rating) {
    this.#record.write({ rating });
  }

  /** A guest's first try, by Elo's formula. @param {number} puzzleRating @param {boolean} isWon */
  count(puzzleRating, isWon) {
    const { rating, count } = this.#record.read();
    const expected = 1 / (1 + 10 ** ((puzzleRating - rating) / 400));
    const step = Math.max(LAST_STEP, FIRST_STEP / (1 + count / 4));
    this.#record.write({ rating: Math.round(rating + step * (Number(isWon) - expected)), count: count + 1 });
  }
}
