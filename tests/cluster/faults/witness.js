// Holds what clients were shown against each other, and at the end against the archive and the ratings.

import { isDeepStrictEqual } from 'node:util';

const ENDS_BY_PLAY = ['five', 'board_full', 'resign'];
const KEPT_HISTORY = 200;

/** @typedef {{game: string, moves: string[], result: {winner: string | null, reason: string} | null}} View */

const beginsWith = (whole, part) => part.every((move, ply) => whole[ply] === move);
const outcome = (result) => result && [result.winner, result.reason];

export class Witness {
  /** @type {string[]} */
  violations = [];
  /** @type {Map<string, View & {number: number}>} The most that anyone saw of each game, in the order of their starts. */
  games = new Map();
  /** @type {Map<string, View>} What each viewer saw last, on any of its connections. */
  #views = new Map();

  /** @param {string} what */
  object(what) {
    this.violations.push(what);
  }

  /** Precondition: nobody undoes a move, and a viewer keeps to one room. @param {string} viewer @param {View} view */
  saw(viewer, { game, moves, result }) {
    if (!this.games.has(game)) this.games.set(game, { game, moves: [], result: null, number: this.games.size });
    const known = this.games.get(game);
    const view = { game, moves, result };
    const complain = (what, other) =>
      this.object(`${what}: ${viewer} saw ${JSON.stringify(view)} after ${JSON.stringify(other)}`);

    const agrees = beginsWith(known.moves, moves) || beginsWith(moves, known.moves);
    const passesAnEnd =
      (known.result && moves.length > known.moves.length) || (result && moves.length < known.moves.length);
    const endsOtherwise = known.result && result && !isDeepStrictEqual(outcome(known.result), outcome(result));
    if (!agrees || passesAnEnd || endsOtherwise) complain('a fork', known);
    if (result && !known.result && !ENDS_BY_PLAY.includes(result.reason)) complain(`an end by ${result.reason}`, known);

    const last = this.#views.get(viewer);
    if (last && this.#isBehind(view, last)) complain('a step back', last);
    this.#views.set(viewer, view);
    if (moves.length > known.moves.length) known.moves = moves;
    known.result ??= result;
  }

  #isBehind(view, last) {
    if (view.game !== last.game) return this.games.get(view.game).number < this.games.get(last.game).number;
    return view.moves.length < last.moves.length || (last.result && !view.result);
  }

  /** Precondition: every game has ended. @param {object[]} archive All finished games, each once. */
  compareArchive(archive) {
    const stored = new Map(archive.map((game) => [game.id, game]));
    if (stored.size < archive.length) this.object('a game is in the archive twice');
    for (const id of stored.keys()) if (!this.games.has(id)) this.object(`a game that nobody saw: ${id}`);
    for (const [id, seen] of this.games) {
      const game = stored.get(id);
      if (!isDeepStrictEqual([game?.moves, outcome(game?.result)], [seen.moves, outcome(seen.result)]))
        this.object(`a loss: ${JSON.stringify(seen)} was seen, and the archive has ${JSON.stringify(game)}`);
    }
  }

  /**
   * Each game must begin with the rating that the one before left, and the profile must have just those steps.
   * @param {object} profile
   * @param {object[]} games That account's, oldest first. All were rated, and freestyle.
   */
  compareRatings({ id, name, ratings, history }, games) {
    const complain = (what) => this.object(`a wrong rating: ${name} ${what}`);
    const differs = (a, b) => !(Math.abs(a - b) <= 1); // The rating and its change are rounded apart.
    const { games: count = 0, rating = 1500 } = ratings.freestyle ?? {};
    if (count !== games.length) complain(`has ${count} rated games, and ${games.length} in the archive`);

    const steps = [1500];
    for (const game of games) {
      const side = game.black.id === id ? game.black : game.white;
      if (!Number.isInteger(side.rating_change)) complain(`was not rated for ${game.id}`);
      else if (differs(side.rating, steps.at(-1)))
        complain(`began ${game.id} with ${side.rating}, not ${steps.at(-1)}`);
      steps.push(side.rating + side.rating_change);
    }
    if (differs(rating, steps.at(-1))) complain(`has ${rating}, and the archive leads to ${steps.at(-1)}`);

    const [shown, due] = [history.freestyle ?? [], steps.slice(1).slice(-KEPT_HISTORY)];
    if (shown.length !== due.length || shown.some((point, index) => differs(point.rating, due[index])))
      complain(`has the history ${shown.map((point) => point.rating)}, and the archive gives ${due}`);
  }
}
