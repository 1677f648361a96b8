import { playerRecord } from '../records.js';

/** Which steps of which lessons the player has solved. */
export class Progress {
  #record;

  /** @param {import('../../link/session.js').Session} session */
  constructor(session) {
    this.#record = playerRecord(session, 'lessons', { solved: /** @type {string[]} */ ([]) });
  }

  /** @param {string} lesson @param {number} step */
  has(lesson, step) {
    return this.#record.read().solved.includes(`${lesson} ${step}`);
  }

  /** @param {string} lesson @param {number} step */
  add(lesson, step) {
    if (!this.has(lesson, step)) this.#record.write({ solved: [...this.#record.read().solved, `${lesson} ${step}`] });
  }
}
