// Finished games: this player's, and everybody's.

import { drawThumbnail } from '../board/drawing.js';
import { followLink, linkTo } from '../link/address.js';
import { fetchGames } from '../link/archive.js';
import { asRefusal, isComputer } from '../link/protocol.js';
import { button, html, segments, select, setText } from '../look/dom.js';
import { describeOutcome, formatDate } from '../words/archive.js';
import { mention, versus } from '../words/game.js';
import { t } from '../words/language.js';
import { describeSettings, ruleName } from '../words/rules.js';
import { describeRefusal } from '../words/trouble.js';
import { RULES } from './games.js';

/** @import { ArchivedGame, GamePage } from '../link/protocol.js' */
/** @import { Session } from '../link/session.js' */

/**
 * Where the user is in the list. The browser's history keeps it, so that Back returns there.
 * @typedef {object} Place
 * @property {string} [player] Who it was; for another it means nothing.
 * @property {boolean} isMine
 * @property {string} rule Empty for all.
 * @property {string[]} cursors Those that led to the page.
 * @property {string} [opened] The game whose replay was opened.
 */

/**
 * The result, as the player sees it if the game is theirs.
 * @param {ArchivedGame} game
 * @param {string | undefined} player
 */
function outcomeBadge({ result, black, white }, player) {
  const badge = (/** @type {string} */ text, look = '') => html('span', { class: `outcome ${look}` }, text);
  if (!result.winner) return badge(describeOutcome(result));
  const [winner, loser] = result.winner === 'black' ? [black, white] : [white, black];
  if (winner.id === player) return badge(t('You won'), 'won');
  if (loser.id === player) return badge(t('You lost'), 'lost');
  return badge(isComputer(winner) ? t('The computer won') : t('{name} won', { name: mention(winner) }));
}

/** @param {ArchivedGame} game @param {string | undefined} player @param {() => void} onOpen */
function gameRow(game, player, onOpen) {
  const { id, settings, moves } = game;
  const facts = [formatDate(game.began_ms), t('Moves: {count}', { count: moves.length })];
  if (game.locked || !settings.public) facts.push(t('Private'));
  const unbroken = facts.flatMap((fact, index) => [index > 0 && ' · ', html('span', {}, fact)]);
  const onclick = (/** @type {MouseEvent} */ event) => {
    onOpen();
    followLink(event, { game: id });
  };
  return html(
    'a',
    { href: linkTo({ game: id }), onclick },
    drawThumbnail({ size: settings.size, moves }),
    html('strong', {}, versus(game.black, game.white)),
    outcomeBadge(game, player),
    html('div', { class: 'muted' }, html('p', {}, describeSettings(settings)), html('p', {}, ...unbroken)),
  );
}

/** @param {Place} place */
function describeEmptiness({ isMine, rule, cursors }) {
  if (cursors.length > 0) return t('There are no older games.');
  if (rule) return t('No games with this rule yet.');
  return isMine ? t('Each game that you finish is kept here.') : t('No public game has been finished here yet.');
}

export class GameList {
  #rows = html('ul', { class: 'games' });
  #status = html('p', { class: 'muted empty', role: 'status' }, t('Loading…'));
  #retry = button(t('Try again'), () => this.#reload());
  #newer = button(t('Newer'), () => this.#turnTo(this.#place.cursors.slice(0, -1)));
  #older = button(t('Older'), () => this.#next && this.#turnTo([...this.#place.cursors, this.#next]));
  #buttons = html('div', { class: 'buttons', hidden: true }, this.#retry, this.#newer, this.#older);
  /** @type {string | null} */
  #next = null;
  /** Counts the requests, since only the latest one's answer is shown. */
  #requests = 0;
  /** @type {string | undefined} The player for whom the list was loaded. */
  #loadedFor;
  /** @type {Place} */
  #place;
  #session;
  #whose;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#place = history.state?.games ?? { isMine: Boolean(session.player.name), rule: '', cursors: [] };
    const filter = () => this.#goTo({ isMine: this.#whose.read() === 'mine', rule: rule.value, cursors: [] });
    this.#whose = segments(
      t('Finished games'),
      [
        ['mine', t('My games')],
        ['recent', t('Recent games')],
      ],
      this.#place.isMine ? 'mine' : 'recent',
      filter,
    );
    const rule = select([['', t('All rules')], ...RULES.map(ruleOption)], this.#place.rule);
    rule.setAttribute('aria-label', t('Filter by rule'));
    rule.addEventListener('change', filter);
    this.element = html(
      'section',
      { class: 'card stack archive' },
      html('h2', { class: 'unseen' }, t('Finished games')),
      html('div', { class: 'filters' }, this.#whose.element, rule),
      this.#rows,
      this.#status,
      this.#buttons,
    );
    this.#retry.hidden = this.#newer.hidden = this.#older.hidden = true;
  }

  /** Loads the list once the server has said who this is, and again after a failure when the link is back. */
  show() {
    const { connected, welcome } = this.#session;
    if (!connected && !this.#retry.hidden) this.#loadedFor = undefined;
    if (!connected || this.#loadedFor === welcome?.player) return;
    this.#loadedFor = welcome?.player;
    const { isMine, rule, player } = this.#place;
    this.#goTo(player === welcome?.player ? this.#place : { isMine, rule, cursors: [] });
  }

  /** The button that asked for it may go, so the focus returns to the top. */
  #reload() {
    this.#whose.focus();
    this.#goTo(this.#place);
  }

  /** @param {string[]} cursors */
  #turnTo(cursors) {
    this.#place = { ...this.#place, cursors };
    this.#reload();
  }

  /** @param {Place} place */
  async #goTo({ opened, ...place }) {
    this.#remember({ ...place, player: this.#session.welcome?.player });
    if (!this.#session.welcome) return;
    const request = ++this.#requests;
    // The last page stays until the next is there, so that the screen does not jump.
    this.#rows.setAttribute('aria-busy', 'true');
    this.#next = null;
    if (!this.#rows.hasChildNodes()) setText(this.#status, t('Loading…'));
    const answer = await fetchGames(this.#session, { ...place, cursor: place.cursors.at(-1) }).catch(asRefusal);
    if (request !== this.#requests) return;

    const hasFailed = answer instanceof Error;
    this.#retry.hidden = !hasFailed;
    if (hasFailed) this.#showPage({ games: [], next: null }, describeRefusal(answer));
    else this.#showPage(answer, answer.games.length > 0 ? '' : describeEmptiness(place));
    if (opened) [...this.#rows.querySelectorAll('a')].find((row) => row.href === linkTo({ game: opened }))?.focus();
  }

  /** @param {GamePage} page @param {string} status */
  #showPage({ games, next }, status) {
    const rowOf = (/** @type {ArchivedGame} */ game) =>
      gameRow(game, this.#place.player, () => this.#remember({ ...this.#place, opened: game.id }));
    this.#rows.replaceChildren(...games.map((game) => html('li', {}, rowOf(game))));
    this.#rows.removeAttribute('aria-busy');
    setText(this.#status, status);
    this.#next = next;
    this.#newer.hidden = this.#place.cursors.length === 0;
    this.#older.hidden = !next;
    this.#buttons.hidden = this.#retry.hidden && this.#newer.hidden && this.#older.hidden;
  }

  /** @param {Place} place */
  #remember(place) {
    this.#place = { ...place, opened: undefined };
    history.replaceState({ games: place }, '');
  }
}

/** @param {string} rule @returns {[string, string]} */
const ruleOption = (rule) => [rule, ruleName(rule)];
