import { homeButton, loadingView, notice } from '../frame/notices.js';
import { currentRoute, navigate } from '../link/address.js';
import { Refusal } from '../link/protocol.js';
import { button, html } from '../look/dom.js';
import { latestOnly } from '../people/latest.js';
import { roomPrompt } from '../room/room_prompt.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { eventsPlace } from './events.js';
import { gameSearch } from './game_search.js';
import { ratingsCard } from './ratings.js';
import { summaryCard } from './summary.js';

/** @import { Link } from '../link/link.js' */
/** @import { Profile } from '../link/schema.js' */

/** @param {Link} link @param {Profile} profile */
function profileView(link, profile) {
  const room = roomPrompt(link);
  const games = gameSearch(link, profile);
  const column = html(
    'div',
    { class: 'stack' },
    room.element,
    summaryCard(link, profile, games.showOurs),
    ratingsCard(profile),
    eventsPlace(link, profile),
  );
  return {
    element: html('main', { class: 'columns profile' }, column, games.element),
    title: profile.name,
    update: room.show,
  };
}

function missingView() {
  const search = button(t('Find a player'), () => navigate({ screen: 'players' }), 'primary large');
  return notice(
    t('There is no such player'),
    t('Only accounts have a profile. The name may also have changed.'),
    search,
  );
}

/** @type {import('../routes.js').Open} The profile as the present player may see it, or what stands in its way. */
export function open({ link, refresh }) {
  const ask = latestOnly(link.session);
  const path = `players/${encodeURIComponent(currentRoute().player ?? '')}`;
  /** @type {Profile | Refusal | null} */
  let found = null;
  let askedAs = -1;

  async function load() {
    askedAs = link.switches;
    found = null;
    found = (await ask(path)) ?? found;
    refresh();
  }

  /** @param {Refusal} refusal */
  function failedView(refusal) {
    const retry = button(t('Try again'), () => (load(), refresh()), 'primary large');
    return notice(t('This page could not be loaded'), describeRefusal(refusal), retry, homeButton('quiet'));
  }

  return () => {
    if (link.session.connected && askedAs !== link.switches) load();
    const answer = askedAs === link.switches ? found : null;
    if (!answer) return ['loading', loadingView];
    if (!(answer instanceof Refusal)) return [`${path} ${askedAs}`, () => profileView(link, answer)];
    return [`profile ${answer.code}`, answer.code === 'no_such_player' ? missingView : () => failedView(answer)];
  };
}
