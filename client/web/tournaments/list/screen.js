import { seekPrompt } from '../../home/seek_prompt.js';
import { goToEntrance } from '../../link/address.js';
import { fetchJson } from '../../link/api.js';
import { button, html, setText } from '../../look/dom.js';
import { hint } from '../../manage/dialogs.js';
import { Feed } from '../../manage/feed.js';
import { card, rowList, whyEmpty } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { openCreateDialog } from '../plan/dialogs.js';
import { eventRow } from './event_row.js';
import { openImportDialog } from './import_dialog.js';

/** @import { Link } from '../../link/link.js' */
/** @import { ListedTournament, TournamentPage } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */

const INTERVAL = 15000;
const STATUSES = ['running', 'open', 'finished'];

/** @param {Link} link @param {number} pages @param {string} [player] @returns {Promise<TournamentPage>} Joined. */
async function fetchPages({ session }, pages, player) {
  /** @type {TournamentPage} */
  let all = { tournaments: [], next: '' };
  for (let count = 0; count < pages && all.next !== null; count++) {
    const page = await fetchJson(session, 'tournaments', { player, cursor: all.next });
    all = { tournaments: [...all.tournaments, ...page.tournaments], next: page.next };
  }
  return all;
}

/** @param {string} title */
function group(title) {
  const list = rowList(eventRow);
  const element = card(title, null, list.element);

  /** @param {ListedTournament[]} events */
  function show(events) {
    element.hidden = events.length === 0;
    list.show(events, '');
  }
  return { element, show };
}

function firstSteps() {
  const steps = [
    t('Choose a Swiss, a round robin, a knockout or an arena.'),
    t('Send the link to the players, or paste their names for a tournament on real boards.'),
    t('Start each round. The pairings and the standings are worked out for you.'),
  ];
  return html('ol', { class: 'first-steps' }, ...steps.map((step) => html('li', {}, step)));
}

/** @param {Link} link @param {Scope} scope */
function listView(link, scope) {
  const title = t('Tournaments');
  let pages = 1;
  const load = () => Promise.all([fetchPages(link, pages, link.session.player.id), fetchPages(link, pages)]);
  const feed = new Feed(link, scope, load, INTERVAL);
  const mine = group(t('My tournaments'));
  const others = [t('Under way'), t('Coming up'), t('Finished')].map(group);
  const status = html('p', { class: 'muted empty', role: 'status' });
  const older = button(t('Older'), () => (pages++, feed.refresh()));
  const seek = seekPrompt(link);
  const steps = firstSteps();
  const ways = html(
    'div',
    { class: 'wide-buttons' },
    button(t('New tournament'), () => openCreateDialog(link), 'primary'),
    button(t('Import a TRF file'), () => openImportDialog(link)),
  );
  const signIn = button(t('Sign in to hold a tournament'), () => goToEntrance('sign in'));
  const forGuests = html(
    'div',
    { class: 'stack' },
    signIn,
    hint(t('Holding one needs an account. Players need only a name.')),
  );
  const holding = card(t('Hold a tournament'), null, steps, ways, forGuests);
  const groups = [mine, ...others].map(({ element }) => element);
  const element = html(
    'main',
    { class: 'columns event-list' },
    html('h1', { class: 'unseen' }, title),
    seek.element,
    holding,
    status,
    ...groups,
    older,
  );

  function update() {
    feed.keepUp();
    seek.show();
    const [own = [], all = []] = feed.answer?.map(({ tournaments }) => tournaments) ?? [];
    const rest = all.filter(({ id }) => !own.some((event) => event.id === id));
    mine.show(STATUSES.flatMap((each) => own.filter((event) => event.status === each)));
    others.forEach((each, index) => each.show(rest.filter((event) => event.status === STATUSES[index])));
    const isEmpty = own.length + all.length === 0;
    setText(status, isEmpty ? whyEmpty(feed, t('There are no tournaments here yet.')) : '');
    steps.hidden = !isEmpty || !feed.answer;
    older.hidden = !feed.answer?.some(({ next }) => next);
    ways.hidden = !link.account.isActive;
    forGuests.hidden = Boolean(link.account.info) || !link.account.isKnown;
    holding.classList.toggle('last', ways.hidden && !isEmpty);
    holding.hidden = (ways.hidden && forGuests.hidden) || Boolean(link.account.info?.class?.kept_to_itself);
  }
  return { element, title, update };
}

/** @type {import('../../routes.js').Open} */
export function open({ link }) {
  return () => [`tournaments ${link.switches}`, (scope) => listView(link, scope)];
}
