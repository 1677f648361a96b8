// An event's tables, one at a time, and the same on paper.

import { button, html, segments } from '../look/dom.js';
import { formatDate, t } from '../words/language.js';
import { directs } from './facts.js';
import { bracketTab } from './tables/bracket.js';
import { crosstableTab } from './tables/crosstable.js';
import { entrantsTab } from './tables/entrants.js';
import { ActLog, logTab } from './tables/log.js';
import { pairingsTab } from './tables/pairings.js';
import { standingsTab } from './tables/standings.js';
import { wallTab } from './tables/wall.js';
import { describeStatus } from './words/terms.js';

/** @import { Tournament } from '../link/schema.js' */
/** @import { Child } from '../look/dom.js' */
/** @import { Scope } from '../look/scope.js' */
/** @import { LiveEvent } from './live_event.js' */

/**
 * @typedef {object} Tab
 * @property {HTMLElement} element
 * @property {(event: Tournament) => void} show
 * @property {(event: Tournament) => Child[]} [print] All of its rows, for paper.
 */

/** @param {LiveEvent} live @param {Scope} scope @param {Tournament} first */
export function tabsCard(live, scope, { system, online }) {
  const acts = new ActLog(live);
  /** @type {Record<string, [label: string, tab: Tab] | false>} */
  const all = {
    standings: [t('Standings'), standingsTab(live)],
    pairings: [system === 'arena' ? t('Games|tournament') : t('Pairings'), pairingsTab(live, acts)],
    crosstable: (system === 'swiss' || system === 'round_robin') && [t('Crosstable'), crosstableTab(live)],
    bracket: system === 'knockout' && [t('Bracket'), bracketTab(live)],
    boards: online && [t('Boards'), wallTab(live, scope)],
    entrants: [t('Entrants'), entrantsTab(live)],
    log: [t('Log|tournament'), logTab(acts)],
  };
  const tabs = new Map(Object.entries(all).flatMap(([key, entry]) => (entry ? [[key, entry]] : [])));
  const options = [...tabs].map(([key, [label]]) => /** @type {[string, string]} */ ([key, label]));
  const choice = segments(t('Tables'), options, '', () => turnTo(choice.read()));
  const place = html('div');
  const printButton = button(t('Print'), () => print());
  const element = html(
    'section',
    { class: 'card stack event-tabs' },
    choice.element,
    place,
    html('div', { class: 'buttons' }, printButton),
  );
  const paper = html('div', { class: 'paper' });
  /** @type {Tab | undefined} */
  let shown;

  /** The choice outlasts a reload, and a visit to a board. @param {string} tab */
  function turnTo(tab) {
    history.replaceState({ ...history.state, tab }, '');
    live.link.changed();
  }

  /** @param {Tournament} event */
  function usualTab(event) {
    if (event.status === 'open') return 'entrants';
    return event.status === 'running' && (!online || directs(live.link, event)) ? 'pairings' : 'standings';
  }

  /** @param {Tournament} event */
  function show(event) {
    const key = tabs.has(history.state?.tab) ? history.state.tab : usualTab(event);
    const tab = tabs.get(key)?.[1];
    if (tab && tab !== shown) place.replaceChildren(tab.element);
    shown = tab;
    for (const radio of choice.element.querySelectorAll('input')) radio.checked = radio.value === key;
    if (key !== 'boards') live.watchBoards(undefined);
    printButton.hidden = !tab?.print;
    acts.keepUp(event);
    tab?.show(event);
  }

  scope.listen(window, 'beforeprint', () => {
    const event = live.state;
    paper.replaceChildren();
    if (!event || !shown?.print) return;
    const facts = html('p', {}, `${describeStatus(event)} · ${formatDate(Date.now())}`);
    paper.append(html('div', {}, html('h1', {}, event.name), facts, ...shown.print(event)));
  });
  scope.listen(window, 'afterprint', () => paper.replaceChildren());
  return { element, paper, show, turnTo };
}
