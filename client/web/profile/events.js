import { OnDemand } from '../frame/on_demand.js';
import { fetchJson } from '../link/api.js';
import { asRefusal } from '../link/protocol.js';
import { html } from '../look/dom.js';
import { EVENT_TEXTS } from '../routes.js';

/** @import { Link } from '../link/link.js' */
/** @import { Profile, TournamentPage } from '../link/schema.js' */

const STYLES = ['manage/manage.css', 'tournaments/tournaments.css'];
const card = new OnDemand(() => import('../tournaments/list/profile_card.js'), STYLES, EVENT_TEXTS);

/** Stays hidden unless the player has had a tournament. @param {Link} link @param {Profile} profile */
export function eventsPlace({ session }, { id }) {
  const element = html('div', { hidden: true });

  async function fill() {
    /** @type {TournamentPage} */
    const page = await fetchJson(session, 'tournaments', { player: id });
    if (page.tournaments.length === 0) return;
    element.replaceWith((await card.load()).profileCard(session, id, page));
  }
  fill().catch(asRefusal);
  return element;
}
