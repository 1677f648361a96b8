// What a room has because it is a board of a tournament.

import { OnDemand } from '../../frame/on_demand.js';
import { fetchJson } from '../../link/api.js';
import { asRefusal } from '../../link/protocol.js';
import { button, html, setText } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { routeLink } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { directs } from '../facts.js';
import { inOwnWords } from '../words/refusals.js';
import { absencePrompt, arbiterPrompt, ownGamePrompt, returnPrompt } from './prompts.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Room } from '../../link/protocol.js' */
/** @import { TournamentRoom } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */

/** @typedef {ReturnType<eventPanel>} EventPanel */

const toolsModule = new OnDemand(() => import('./tools.js'), ['manage/manage.css', 'tournaments/tournaments.css']);

/** @param {Link} link @param {string} tournament */
function callButton(link, tournament) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const status = html('p', { class: 'notice', role: 'status' });
  const control = button(t('Call the arbiter'), async () => {
    const isHeard = await attempt(problem, () => inOwnWords(link.ask({ type: 'call_arbiter', tournament })));
    setText(status, isHeard ? t('The arbiter has been called.') : '');
  });
  return { control, lines: [status, problem] };
}

/**
 * Stays hidden unless a spectator turns out to direct the event.
 * @param {Link} link @param {Scope} scope @param {TournamentRoom} place
 */
function toolsPrompt(link, scope, place) {
  const element = html('div', { hidden: true });
  /** @type {((room: Room) => void) | undefined} */
  let showTools;
  let isAsked = false;

  async function ask() {
    if (!directs(link, await fetchJson(link.session, `tournaments/${place.id}`))) return;
    const { boardTools } = await toolsModule.load();
    if (scope.hasEnded) return;
    showTools = boardTools(link, scope, place, element);
    link.changed();
  }

  /** @param {Room} room */
  function show(room) {
    showTools?.(room);
    if (isAsked || room.you !== null || !link.account.isActive || !link.online) return;
    isAsked = true;
    ask().catch((error) => (isAsked = asRefusal(error).code !== 'offline'));
  }
  return { element, show };
}

/** @param {Link} link @param {Scope} scope @param {TournamentRoom} place */
export function eventPanel(link, scope, place) {
  const { id, round, board } = place;
  const call = callButton(link, id);
  const standings = routeLink(t('Standings'), { tournament: id }, 'button');
  const ways = html('div', { class: 'controls' }, standings, link.room?.you !== null && call.control);
  return {
    title: t('Round {round}, board {board}', { round, board }),
    element: html('div', { class: 'event-panel' }, html('p', { dir: 'auto' }, place.name), ways, ...call.lines),
    prompts: [
      absencePrompt(place),
      arbiterPrompt(link),
      ownGamePrompt(link, scope, place),
      returnPrompt(link, scope, place),
      toolsPrompt(link, scope, place),
    ],
  };
}
