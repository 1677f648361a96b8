/** @import { Bye, RoundPreviewMessage, Tournament } from '../../link/schema.js' */

/** A round as the arbiter is arranging it. Each entrant who takes part is in one pair, or has one bye. */
export class Draft {
  /** @type {number[][]} Each with its opener first. */
  pairs;
  /** @type {Bye[]} */
  byes;
  isChanged = false;

  /**
   * @param {Tournament} event
   * @param {Pick<RoundPreviewMessage, 'games' | 'byes'>} [proposal] Without one, nobody is paired.
   */
  constructor({ entrants, round, check_in_from_ms: checkIn }, proposal) {
    const present = entrants.filter((each) => !each.withdrawn && (round > 0 || checkIn === null || each.checked_in));
    const asked = present.map(({ number, byes }) => ({
      entrant: number,
      kind: byes?.find((bye) => bye.round === round + 1)?.kind ?? 'zero',
    }));
    const numbers = new Set(present.map(({ number }) => number));
    this.pairs = proposal?.games.map(({ opener, other }) => [opener, other]) ?? [];
    this.byes = (proposal?.byes ?? asked).filter(({ entrant }) => numbers.has(entrant));
    this.isChanged = !proposal;
  }

  /** Two who have no game get one. Any other two change places. @param {number} one @param {number} other */
  combine(one, other) {
    const rest = this.byes.filter(({ entrant }) => entrant !== one && entrant !== other);
    const swapped = (/** @type {number} */ entrant) => (entrant === one ? other : entrant === other ? one : entrant);
    if (rest.length === this.byes.length - 2) {
      this.pairs.push([one, other]);
      this.byes = rest;
    } else {
      this.pairs = this.pairs.map((pair) => pair.map(swapped));
      this.byes = this.byes.map(({ entrant, kind }) => ({ entrant: swapped(entrant), kind }));
    }
    this.isChanged = true;
  }

  /** @param {number} index Of a pair, whose players are left without a game. */
  part(index) {
    for (const entrant of this.pairs.splice(index, 1)[0]) this.byes.push({ entrant, kind: 'zero' });
    this.isChanged = true;
  }

  /** @param {number} entrant @param {Bye['kind']} kind */
  setBye(entrant, kind) {
    this.byes = this.byes.map((bye) => (bye.entrant === entrant ? { entrant, kind } : bye));
    this.isChanged = true;
  }
}
