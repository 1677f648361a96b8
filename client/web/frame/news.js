// What reaches the player on any screen: tournaments, challenges, the admin's notice, and a word about their account.

import { goToEntrance, navigate } from '../link/address.js';
import { button, html, keyedList, setContent } from '../look/dom.js';
import { draft } from '../look/drafts.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { playSound } from '../look/sounds.js';
import { rearrange } from '../look/stray_clicks.js';
import { withTags } from '../players/name_tag.js';
import { language, t } from '../words/language.js';
import { describeSettings } from '../words/rules.js';
import { eventItems } from './event_news.js';
import { announcement, strip } from './strip.js';
import { usher } from './usher.js';

/** @import { Link } from '../link/link.js' */
/** @import { Listing } from '../link/schema.js' */
/** @import { Item } from './strip.js' */

const MOST_CHALLENGES = 3;
const readNotice = draft('readNotice', '');

/** @param {Link} link @param {Listing} room */
function challenge(link, { code, seats, settings }) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const accept = () => link.table.join(code, 'player').then(() => navigate({ code }));
  const decline = () => link.ask({ type: 'decline_challenge', room: code });
  const who = html('strong');
  setContent(who, ...withTags((say) => t('{name} challenges you', { name: say(seats[0] ?? seats[1]) })));
  return strip(
    html('div', {}, who, html('p', { class: 'muted' }, describeSettings(settings)), problem),
    button(t('Accept|challenge'), () => attempt(problem, accept), 'primary'),
    button(t('Decline'), () => attempt(problem, decline)),
  );
}

/** @param {Link} link @returns {Item[]} */
function itemsFor(link) {
  const { account, session } = link;
  const ok = (/** @type {() => void} */ act) => button(t('OK'), () => (act(), link.changed()));
  /** @type {Item[]} */
  const items = [];
  if (session.wasSignedOut) {
    const text = html('p', {}, t('This browser has been signed out.'));
    const signIn = button(t('Sign in'), () => goToEntrance('sign in'), 'primary');
    items.push({
      code: 'signed out',
      build: () =>
        strip(
          text,
          signIn,
          ok(() => (session.wasSignedOut = false)),
        ),
    });
  }
  if (!account.isKnown) return items;
  items.push(...eventItems(link));
  for (const room of account.challenges.slice(0, MOST_CHALLENGES)) {
    items.push({ code: `${room.code} ${room.seats.map((seat) => seat?.name)}`, build: () => challenge(link, room) });
  }
  const { notice } = account;
  const { name, teacher } = account.info?.class ?? {};
  if (name && teacher && !session.player.isBriefed) {
    const text = t('You are in class {name}, and {teacher} can see your games.', { name, teacher });
    items.push({
      code: text,
      build: () =>
        strip(
          html('p', {}, text),
          ok(() => session.note({ isBriefed: true })),
        ),
    });
  }
  if (notice && notice !== readNotice.read()) {
    const text = announcement([t('From the host:')], notice);
    items.push({
      code: `notice ${notice}`,
      build: () =>
        strip(
          text,
          ok(() => readNotice.write(notice)),
        ),
    });
  }
  return items;
}

/** @param {Link} link @param {HTMLElement} area @returns What updates it. */
export function showNews(link, area) {
  const showItems = keyedList(area, () => {
    const element = html('div');
    return { element, show: (/** @type {Item} */ item) => element.hasChildNodes() || element.append(item.build()) };
  });
  const heard = new Set();
  const heedEvents = usher(link);
  let shown = '';

  return () => {
    heedEvents();
    const items = itemsFor(link).map((item) => ({ ...item, code: `${language()} ${item.code}` }));
    const codes = JSON.stringify(items.map(({ code }) => code));
    if (codes === shown) return;
    shown = codes;
    rearrange(document.body, () => showItems(items));
    for (const { code } of link.account.challenges) {
      if (!heard.has(code)) playSound('offer');
      heard.add(code);
    }
  };
}
