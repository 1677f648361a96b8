import { asRefusal } from '../../link/protocol.js';
import { button, html, setContent } from '../../look/dom.js';
import { hint } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { entrantOf, myEntrant, nameOf } from '../facts.js';
import { formatPoints, tiebreakWords } from '../words/terms.js';
import { cell, emptyLine, head, nameCell, scroller, table } from './cells.js';
import { finder } from './finder.js';

/** @import { Place, Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */
/** @import { Tab } from '../tabs.js' */

/** @param {Tournament} event */
function tiebreaksOf({ tiebreaks }) {
  const words = tiebreakWords();
  return tiebreaks.map((key) => {
    const [short, name, meaning] = words[key] ?? [key, key, ''];
    return { key, short, name, meaning };
  });
}

/** @param {Tournament} event @param {Place[]} places @param {number} [me] */
export function standingsTable(event, places, me) {
  const tiebreaks = tiebreaksOf(event);
  const heads = [
    head('#'),
    head(t('Name'), 'who'),
    head(event.system === 'knockout' ? t('Rounds won') : t('Points')),
    ...tiebreaks.map(({ short, name }) => head(html('abbr', { title: name }, short), 'minor')),
  ];
  const rows = places.map((place) =>
    html(
      'tr',
      { class: place.entrant === me && 'mine' },
      cell(String(place.rank)),
      nameCell(entrantOf(event, place.entrant)),
      cell(formatPoints(place.points), 'points'),
      ...tiebreaks.map(({ key }) => cell(String(place.tiebreaks[key] ?? ''), 'minor')),
    ),
  );
  return table(heads, rows);
}

/** @param {Tournament} event */
const legendOf = (event) =>
  tiebreaksOf(event).map(({ short, name, meaning }) =>
    html('p', { class: 'muted' }, html('b', {}, `${short} · ${name}`), ' ', meaning),
  );

/** @param {LiveEvent} live @returns {Tab} */
export function standingsTab(live) {
  const pages = finder(() => live.link.changed());
  const place = scroller(t('Standings'));
  const refresh = button(t('Bring them up to date'), () => live.refresh().catch(asRefusal));
  const staleness = html('div', { class: 'row' }, hint(t('Only the first 100 places change as games end.')), refresh);
  const meanings = html('div', { class: 'stack' });
  const legend = html('details', {}, html('summary', {}, t('How ties are broken')), meanings);

  /** @param {Tournament} event */
  function show(event) {
    const me = myEntrant(live.link, event)?.number;
    const places = pages.pick(
      event.standings,
      ({ entrant }) => nameOf(event, entrant),
      ({ entrant }) => entrant === me,
    );
    setContent(
      place,
      event.standings.length > 0 ? standingsTable(event, places, me) : emptyLine(t('Nobody has entered yet.')),
    );
    staleness.hidden = !places.some((each) => event.standings.indexOf(each) >= live.freshPlaces);
    legend.hidden = event.tiebreaks.length === 0;
    setContent(
      meanings,
      hint(t('Of those with equal points, the first of these that differs decides.')),
      ...legendOf(event),
    );
  }
  return {
    element: html('div', { class: 'stack' }, pages.top, staleness, place, pages.bottom, legend),
    show,
    print: (event) => [html('h2', {}, t('Standings')), standingsTable(event, event.standings), ...legendOf(event)],
  };
}
