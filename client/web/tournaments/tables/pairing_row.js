import { linkTo, navigate } from '../../link/address.js';
import { html } from '../../look/dom.js';
import { attempt } from '../../look/problems.js';
import { manageButton, named, routeLink, tag } from '../../manage/rows.js';
import { markedName } from '../../players/name_tag.js';
import { t } from '../../words/language.js';
import { openBoardMenu } from '../desk/board_menu.js';
import { isForfeit, scoreIn } from '../facts.js';
import { byeName, formatOutcome } from '../words/terms.js';

/** @import { Bye, Entrant, PairedGame } from '../../link/schema.js' */
/** @import { ResultEntry } from '../desk/result_entry.js' */
/** @import { LiveEvent } from '../live_event.js' */

/** @typedef {{ entrants: Entrant[], isMine: boolean, bye: Bye }} ByeItem */
/**
 * @typedef {object} GameItem
 * @property {Entrant[]} entrants The opener first.
 * @property {boolean} isMine
 * @property {PairedGame} game
 * @property {number} round
 * @property {boolean} isDirected The viewer directs the event.
 * @property {string[]} ownActs What an official who plays on this board has done to it.
 */

/** @param {ByeItem} item */
export function byeRow({ entrants: [entrant], bye, isMine }) {
  const who = html(
    'div',
    { class: 'pairing-names' },
    markedName(entrant),
    html('span', { class: 'muted' }, byeName(bye.kind)),
  );
  return html('li', { class: `entry pairing${isMine ? ' mine' : ''}` }, html('b', { class: 'board-number' }, '–'), who);
}

/**
 * To the room, or to the replay. An update tells a result, but not yet where the game is archived.
 * @param {LiveEvent} live @param {GameItem} item @param {Element} problem
 */
function gameLink(live, { game, round, isMine }, problem) {
  const { room, result, board } = game;
  if (!room || (result && isForfeit(result))) return null;
  if (!result) return routeLink(isMine ? t('Play') : t('Watch'), { code: room, watch: !isMine }, 'button');
  if (game.game) return routeLink(t('Replay'), { game: game.game }, 'button');
  const onclick = (/** @type {MouseEvent} */ click) => {
    click.preventDefault();
    attempt(problem, async () => {
      const archived = (await live.refresh()).pairings[round - 1].games[board - 1].game;
      navigate(archived ? { game: archived } : { code: room, watch: true });
    });
  };
  return html('a', { class: 'button', href: linkTo({ code: room, watch: true }), onclick }, t('Replay'));
}

/** @param {LiveEvent} live @param {GameItem} item @param {ResultEntry} entry @param {Element} problem */
export function gameRow(live, item, entry, problem) {
  const { game, round, entrants, isDirected } = item;
  const { board, result } = game;
  const isOnline = live.state?.online;
  const subject = t('Board {board}', { board });
  const names = entrants.map((entrant) =>
    html('span', { class: scoreIn(game, entrant.number) === 1 && 'winner' }, markedName(entrant)),
  );
  const marks = [
    game.decider && tag(t('Deciding game')),
    result && isForfeit(result) && tag(t('Forfeit')),
    isOnline && game.ruled && tag(t('Set by the arbiter')),
    entrants.some(({ calling }) => calling) && !result && tag(t('Calls the arbiter'), 'bad'),
  ].filter(Boolean);
  const ownActs = item.ownActs.map((act) =>
    html('p', { class: 'own-act' }, tag(t('Own game'), 'bad'), ' ', named(act)),
  );
  const hasButtons = isDirected && !isOnline && !(result && isForfeit(result));
  const way = gameLink(live, item, problem);
  way?.setAttribute('aria-label', `${way.textContent}: ${subject}`);
  return html(
    'li',
    { class: `entry pairing${item.isMine ? ' mine' : ''}` },
    html('b', { class: 'board-number' }, String(board)),
    html(
      'div',
      {},
      html('div', { class: 'pairing-names' }, ...names),
      marks.length > 0 && html('p', { class: 'entry-title' }, ...marks),
      ...ownActs,
    ),
    hasButtons
      ? entry.buttonsFor(round, game)
      : html('b', { class: 'pairing-result' }, result && formatOutcome(result)),
    way,
    isDirected && manageButton(subject, () => openBoardMenu(live, round, board, problem)),
  );
}
