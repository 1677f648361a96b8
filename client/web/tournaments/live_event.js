import { fetchJson } from '../link/api.js';
import { Refusal, asRefusal } from '../link/protocol.js';
import { Stopwatch } from '../link/stopwatch.js';
import { directs } from './facts.js';
import { inOwnWords } from './words/refusals.js';

/** @import { Link } from '../link/link.js' */
/** @import { Message, Request, Tournament, TournamentRequest } from '../link/schema.js' */
/** @import { TournamentBoardsMessage, TournamentUpdateMessage } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

/**
 * A request without its `tournament`.
 * @typedef {TournamentRequest extends infer Each ? (Each extends object ? Omit<Each, 'tournament'> : never) : never}
 *   Wish
 */

/** A state grows with its entrants, and so does its audience. */
const PAUSE_PER_ENTRANT = 25;
const RETRY = 3000;

/** @type {LiveEvent | undefined} A connection watches one event, and a screen opens before the last has ended. */
let watcher;

/** @param {Tournament} event @param {TournamentUpdateMessage} update @returns {Tournament} */
function withUpdate(event, { layout, revision, status, next_round_ms, round, results, standings: leaders }) {
  const known = leaders.filter(({ entrant }) => entrant <= event.entrants.length);
  const listed = new Set(known.map(({ entrant }) => entrant));
  const standings = [...known, ...event.standings.filter(({ entrant }) => !listed.has(entrant))];
  const pairings = event.pairings.map((pairing, index) =>
    index + 1 === round && results.length >= pairing.games.length
      ? { ...pairing, games: pairing.games.map((game) => ({ ...game, result: results[game.board - 1] })) }
      : pairing,
  );
  return { ...event, standings, pairings, ...(layout <= event.revision && { revision, status, next_round_ms }) };
}

/** A tournament that is watched. Its state is fetched anew only for what an update cannot tell. */
export class LiveEvent {
  /** @type {Tournament | undefined} Another object after each change. */
  state;
  /** @type {Refusal | null} Why there is no state. */
  refusal = null;
  /** @type {TournamentBoardsMessage | undefined} */
  wall;
  sinceWall = new Stopwatch();
  /** How many places of the standings are up to date. */
  freshPlaces = Infinity;

  /** @type {Tournament | undefined} */
  #fetched;
  #fetchedAt = -Infinity;
  /** @type {TournamentUpdateMessage | undefined} */
  #update;
  /** @type {Promise<unknown>} */
  #fetching = Promise.resolve();
  /** @type {Promise<Tournament> | undefined} The fetch that has not begun yet. */
  #queued;
  /** @type {number | undefined} */
  #firstBoard;
  #isWatched = false;
  #isPlanned = false;
  #timer;

  /** @param {Link} link @param {Scope} scope @param {string} id */
  constructor(link, scope, id) {
    this.link = link;
    this.id = id;
    this.#timer = scope.timer(() => this.refresh().catch(asRefusal));
    link.listen(scope, (message) => this.#take(message));
    scope.onEnd(() => watcher === this && link.tell({ type: 'unwatch_tournament' }));
  }

  /** For each update of the view. */
  keepUp() {
    const { connected } = this.link.session;
    this.sinceWall.hold(!connected);
    if (!connected || this.#isWatched) return;
    this.#isWatched = true;
    watcher = this;
    this.link.tell({ type: 'watch_tournament', tournament: this.id, boards: this.#firstBoard });
    if (!this.#fetched) this.refresh().catch(asRefusal);
  }

  /** @param {number | undefined} firstBoard Of the wall, if that is wanted. */
  watchBoards(firstBoard) {
    if (firstBoard === this.#firstBoard) return;
    this.#firstBoard = firstBoard;
    this.#isWatched = false;
    if (!firstBoard) this.wall = undefined;
    this.keepUp();
  }

  /** @returns {Promise<Tournament>} The state as of now or later. Rejects with a Refusal. */
  refresh() {
    this.#queued ??= this.#fetching.then(() => this.#fetch());
    this.#fetching = this.#queued.catch(asRefusal);
    return this.#queued;
  }

  /** Asks for a change, and settles once the state shows how things stand. @param {Wish} request */
  async ask(request) {
    try {
      await inOwnWords(this.link.ask(/** @type {Request} */ ({ ...request, tournament: this.id })));
    } finally {
      await this.refresh().catch(asRefusal);
    }
  }

  async #fetch() {
    this.#queued = undefined;
    this.#isPlanned = true;
    this.#timer.stop();
    try {
      /** @type {Tournament} */
      const event = await fetchJson(this.link.session, `tournaments/${encodeURIComponent(this.id)}`);
      this.#fetched = event;
      this.#fetchedAt = performance.now();
      this.refusal = null;
      this.#isPlanned = false;
      this.#merge();
      return event;
    } catch (error) {
      this.refusal = asRefusal(error);
      if (this.refusal.isTemporary) this.#timer.start(RETRY);
      else this.state = this.#fetched = undefined;
      throw error;
    } finally {
      this.link.changed();
    }
  }

  #merge() {
    const [event, update] = [this.#fetched, this.#update];
    if (!event) return;
    const isNewer = update && update.revision > event.revision;
    this.state = isNewer ? withUpdate(event, update) : event;
    this.freshPlaces = isNewer ? update.standings.length : Infinity;
    if (!update || update.layout <= event.revision || this.#isPlanned) return;
    const pause = directs(this.link, event) ? 0 : event.entrant_count * PAUSE_PER_ENTRANT;
    this.#isPlanned = true;
    // With jitter, since all viewers hear of a change at once.
    this.#timer.start(Math.max(0, this.#fetchedAt + pause - performance.now()) + (Math.random() * pause) / 5);
  }

  /** @param {Message} message */
  #take(message) {
    if (message.type === 'welcome') this.#isWatched = false;
    if (!('tournament' in message) || message.tournament !== this.id) return;
    if (message.type === 'tournament_update') {
      this.#update = message;
      this.#merge();
    } else if (message.type === 'tournament_boards') {
      this.wall = message;
      this.sinceWall.restart();
    } else if (message.type === 'tournament_deleted') {
      this.state = this.#fetched = undefined;
      this.refusal = new Refusal('no_such_tournament');
    }
  }
}
