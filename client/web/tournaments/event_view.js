import { html, setContent, setText } from '../look/dom.js';
import { routeLink } from '../manage/rows.js';
import { roomPrompt } from '../room/room_prompt.js';
import { t } from '../words/language.js';
import { aboutCard } from './about.js';
import { deskCard } from './desk/desk.js';
import { entryCard } from './entry_card.js';
import { podium } from './podium.js';
import { progressLine } from './progress.js';
import { tabsCard } from './tabs.js';
import { describeFormat } from './words/terms.js';

/** @import { View } from '../frame/stage.js' */
/** @import { Tournament } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */
/** @import { LiveEvent } from './live_event.js' */

/** @param {Tournament} event */
export const noticeOf = ({ notice }) =>
  Boolean(notice) &&
  html('p', { class: 'event-notice' }, html('strong', {}, t('From the arbiter:')), ' ', html('bdi', {}, notice));

/** @param {LiveEvent} live @param {Scope} scope @param {Tournament} first @returns {View} */
export function eventView(live, scope, first) {
  const { link } = live;
  const heading = html('h1', { dir: 'auto' });
  const format = html('p', { class: 'muted' });
  const progress = progressLine(scope);
  const news = html('div', { class: 'event-news stack', 'aria-live': 'polite' });
  const room = roomPrompt(link);
  const entry = entryCard(live, scope);
  const tabs = tabsCard(live, scope, first);
  const desk = deskCard(live, tabs.turnTo);
  const about = aboutCard(live);
  const back = routeLink(t('All tournaments'), { screen: 'tournaments' });
  const element = html(
    'main',
    { class: 'columns event' },
    tabs.paper,
    html('div', { class: 'event-title' }, html('div', {}, heading, format), back, progress.element),
    html('div', { class: 'event-side' }, room.element, entry.element, desk.element, about.element),
    html('div', { class: 'event-main' }, news, tabs.element),
  );

  function update() {
    const event = live.state ?? first;
    setText(heading, event.name);
    setText(format, describeFormat(event));
    setContent(news, event.status === 'finished' ? podium(event) : noticeOf(event));
    room.show();
    room.element.hidden ||= link.room?.tournament?.id === event.id; // The player's card leads there.
    for (const part of [progress, entry, desk, tabs, about]) part.show(event);
  }
  return {
    element,
    get title() {
      return heading.textContent ?? '';
    },
    update,
  };
}
