import { html } from '../look/dom.js';
import { t } from '../words/language.js';
import { nameOf } from './facts.js';
import { formatPoints } from './words/terms.js';

/** @import { Tournament } from '../link/schema.js' */

/** An event that is ended early can have any number of equals. */
const MOST_ON_A_STEP = 4;

/** The first three places. Equals share a step. @param {Tournament} event */
export function podium(event) {
  const steps = [1, 2, 3].map((rank) => {
    const places = event.standings.filter((place) => place.rank === rank);
    if (places.length === 0) return null;
    const names = places.slice(0, MOST_ON_A_STEP).map(({ entrant }) => html('bdi', {}, nameOf(event, entrant)));
    const points = t('Points: {points}', { points: formatPoints(places[0].points) });
    return html(
      'li',
      { class: `place-${rank}` },
      ...names,
      places.length > MOST_ON_A_STEP && '…',
      html('div', {}, html('strong', {}, String(rank)), event.system !== 'knockout' && html('small', {}, points)),
    );
  });
  return html('ol', { class: 'podium card', 'aria-label': t('Podium') }, ...steps);
}
