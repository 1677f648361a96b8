import { button, html, setContent } from '../../look/dom.js';
import { attempt, problemLine } from '../../look/problems.js';
import { t } from '../../words/language.js';
import { boardPowers } from '../desk/board_menu.js';
import { directs, seats } from '../facts.js';
import { LiveEvent } from '../live_event.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Room } from '../../link/protocol.js' */
/** @import { Entrant, TournamentRoom } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */

/**
 * Fills the element with the arbiter's powers over the board that she watches.
 * @param {Link} link @param {Scope} scope @param {TournamentRoom} place @param {HTMLElement} element
 * @returns {(room: Room) => void} Updates it.
 */
export function boardTools(link, scope, { id, round, board }, element) {
  const live = new LiveEvent(link, scope, id);
  const problem = problemLine();
  const [calls, powers] = [html('div'), html('div', { class: 'wide-buttons' })];
  element.className = 'board-tools';
  element.append(html('h2', {}, t('Arbiter')), calls, powers, problem);

  /** @param {Entrant} entrant */
  function callRow({ number, name }) {
    const answer = () => attempt(problem, () => live.ask({ type: 'set_entrant', entrant: number, calling: false }));
    return html(
      'div',
      { class: 'row' },
      html('strong', { class: 'loss' }, t('{name} calls the arbiter', { name })),
      button(t('Answered'), answer),
    );
  }

  return ({ code, paused }) => {
    live.keepUp();
    const event = live.state;
    const game = event?.pairings[round - 1]?.games[board - 1];
    // After a replay, the board is in another room.
    element.hidden = !event || !directs(link, event) || game?.room !== code;
    if (!event || !game) return;
    setContent(calls, ...event.entrants.filter(({ calling, number }) => calling && seats(game, number)).map(callRow));
    setContent(
      powers,
      ...boardPowers(live, round, board, problem, paused).map((item) => item && button(item[0], item[1])),
    );
  };
}
