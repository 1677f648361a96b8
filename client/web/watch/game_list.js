// Finished games: this player's, and everybody's.

import { RULES } from '../home/games.js';
import { linkTo } from '../link/address.js';
import { fetchGames } from '../link/archive.js';
import { asRefusal } from '../link/protocol.js';
import { button, html, segments, select, setText } from '../look/dom.js';
import { rearrange } from '../look/stray_clicks.js';
import { t } from '../words/language.js';
import { ruleName } from '../words/rules.js';
import { describeRefusal } from '../words/trouble.js';
import { ArchiveNews } from './archive_news.js';
import { gameRow } from './game_row.js';

/** @import { Link } from '../link/link.js' */
/** @import { Game, GamePage } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

/**
 * Where the user is in the list. The browser's history keeps it, so that Back returns there.
 * @typedef {object} Place
 * @property {string} [player] Who it was; for another it means nothing.
 * @property {boolean} isMine
 * @property {string} rule Empty for all.
 * @property {string[]} cursors Those that led to the page.
 * @property {string} [opened] The game whose replay was opened.
 */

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
  /** @type {Map<string, HTMLElement>} The rows by game. They are kept, and with them the focus. */
  #drawn = new Map();
  /** @type {Place} */
  #place;
  #session;
  #whose;

  /** @param {Link} link @param {Scope} scope */
  constructor(link, scope) {
    const { session } = link;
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
      html('h2', {}, t('Finished games')),
      html('div', { class: 'filters' }, this.#whose.element, rule),
      this.#rows,
      this.#status,
      this.#buttons,
    );
    this.#retry.hidden = this.#newer.hidden = this.#older.hidden = true;

    const news = new ArchiveNews(scope, this.element, this.#rows, () => this.#refresh());
    link.listen(scope, (message) => {
      if (message.type === 'archive_changed' && (message.mine || !this.#place.isMine)) news.hear(message.mine);
    });
  }

  /** Loads the list once the server has said who this is, and again when the link is back, since news was missed. */
  show() {
    const { connected, welcome } = this.#session;
    if (!connected) this.#loadedFor = undefined;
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
    // The last page stays until the next is there, so that the screen does not jump.
    this.#rows.setAttribute('aria-busy', 'true');
    this.#next = null;
    if (!this.#rows.hasChildNodes()) setText(this.#status, t('Loading…'));
    await this.#load();
    if (opened) [...this.#rows.querySelectorAll('a')].find((row) => row.href === linkTo({ game: opened }))?.focus();
  }

  /** New games come on the first page only. */
  #refresh() {
    if (this.#place.cursors.length === 0) this.#load();
  }

  async #load() {
    const place = this.#place;
    const request = ++this.#requests;
    const answer = await fetchGames(this.#session, { ...place, cursor: place.cursors.at(-1) }).catch(asRefusal);
    if (request !== this.#requests) return;

    rearrange(this.element, () => {
      const hasFailed = answer instanceof Error;
      this.#retry.hidden = !hasFailed;
      if (hasFailed) this.#showPage({ games: [], next: null }, describeRefusal(answer));
      else this.#showPage(answer, answer.games.length > 0 ? '' : describeEmptiness(place));
    });
  }

  /** @param {Game} game */
  #rowOf(game) {
    const onOpen = () => this.#remember({ ...this.#place, opened: game.id });
    return this.#drawn.get(game.id) ?? html('li', {}, gameRow(game, this.#place.player, onOpen));
  }

  /** @param {GamePage} page @param {string} status */
  #showPage({ games, next }, status) {
    const focused = this.#rows.querySelector('a:focus');
    this.#drawn = new Map(games.map((game) => [game.id, this.#rowOf(game)]));
    this.#rows.replaceChildren(...this.#drawn.values());
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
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
