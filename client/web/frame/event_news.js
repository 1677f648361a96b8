// A tournament's news, for the screens that do not show it themselves.

import { currentRoute, navigate } from '../link/address.js';
import { button, html } from '../look/dom.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { t } from '../words/language.js';
import { mention } from '../words/names.js';
import { announcement, strip } from './strip.js';
import { goToBoard } from './usher.js';

/** @import { EventNews } from '../link/events.js' */
/** @import { Link } from '../link/link.js' */
/** @import { PairedMessage } from '../link/schema.js' */
/** @import { Item } from './strip.js' */

const MOST_ITEMS = 3;

/** @param {Link} link @param {PairedMessage} game */
export function gameStrip(link, game) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const text = html('strong', {}, t('Your game in round {round} has begun.', { round: game.round }));
  const go = button(t('Go to my board'), () => attempt(problem, () => goToBoard(link, game)), 'primary');
  return strip(html('div', {}, text, problem), go);
}

/** @param {Link} link @param {EventNews} item */
function build(link, item) {
  if (item.type === 'paired') return gameStrip(link, item);
  const putAway = () => {
    link.events.drop((each) => each === item);
    link.changed();
  };
  const event = html('bdi', {}, item.name);
  if (item.type === 'tournament_notice') return strip(announcement([event, ' ·'], item.text), button(t('OK'), putAway));
  const call = html('strong', {}, t('{name} calls the arbiter', { name: mention({ name: item.entrant }) }));
  const route = item.room ? { code: item.room, watch: true } : { tournament: item.tournament };
  return strip(
    html('div', {}, call, html('p', { class: 'muted' }, event)),
    button(item.room ? t('Go to the board') : t('Go to the tournament'), () => navigate(route), 'primary'),
    button(t('Later'), putAway),
  );
}

/** @param {Link} link @param {EventNews} item */
function isOnScreen({ room }, item) {
  const { tournament, code } = currentRoute();
  if (item.type !== 'tournament_notice' && item.room === code) return true;
  const isInChat = room?.code === code && room?.status === 'playing' && room.tournament?.id === item.tournament;
  return item.tournament === tournament || (item.type === 'tournament_notice' && isInChat);
}

/** A notice or a call that a screen has shown is put away. @param {Link} link @returns {Item[]} The games first. */
export function eventItems(link) {
  link.events.drop((item) => item.type !== 'paired' && link.session.connected && isOnScreen(link, item));
  return link.events.news
    .filter((item) => !isOnScreen(link, item))
    .sort((one, other) => Number(other.type === 'paired') - Number(one.type === 'paired'))
    .slice(0, MOST_ITEMS)
    .map((item) => ({ code: JSON.stringify(item), build: () => build(link, item) }));
}
