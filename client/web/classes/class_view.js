import { Refusal } from '../link/protocol.js';
import { html, setText } from '../look/dom.js';
import { Feed } from '../manage/feed.js';
import { routeLink, whyEmpty } from '../manage/rows.js';
import { t } from '../words/language.js';
import { cardRunOf } from './card_run.js';
import { cardSheet } from './card_sheet.js';
import { gamesCard } from './games.js';
import { pupilsCard } from './pupils.js';
import { roomsCard } from './rooms.js';
import { settingsCard } from './settings.js';

/** @import { View } from '../frame/stage.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

/** @param {Link} link @param {Scope} scope @param {number} classId @returns {View} */
export function classView(link, scope, classId) {
  const feed = new Feed(link, scope, async () => {
    if (!Number.isSafeInteger(classId)) throw new Refusal('no_such_class');
    return link.fetch({ type: 'get_class', class: classId }, 'class');
  });
  const run = cardRunOf(link, classId);
  const sheet = cardSheet(link, scope, run);
  const games = gamesCard(link, scope);
  const pupils = pupilsCard(feed.ask, run, games.turnTo);
  const rooms = roomsCard(link);
  const settings = settingsCard(feed.ask, classId);

  const heading = html('h1', { dir: 'auto' });
  const status = html('p', { class: 'muted empty', role: 'status' });
  const body = html(
    'div',
    { class: 'class-body' },
    html('div', { class: 'stack' }, pupils.element),
    html('div', { class: 'stack class-side' }, rooms.element, games.element, settings.element),
  );
  const top = html('div', { class: 'class-title' }, heading, routeLink(t('All classes'), { screen: 'classes' }));
  const element = html('main', { class: 'columns class-view' }, top, status, sheet.element, body);
  let waiting = 0;

  function update() {
    if (run.waitingNames.length < waiting) feed.refresh(); // There are new pupils.
    waiting = run.waitingNames.length;
    feed.keepUp();
    run.keepUp();
    const details = feed.answer;
    setText(heading, details?.class.name ?? t('Classes'));
    setText(status, whyEmpty(feed, ''));
    body.hidden = sheet.element.hidden = !details;
    if (details) for (const part of [sheet, pupils, rooms, games, settings]) part.show(details);
    element.classList.toggle('has-cards', !sheet.element.hidden);
  }
  return {
    element,
    get title() {
      return heading.textContent ?? '';
    },
    update,
  };
}
