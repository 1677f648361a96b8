import { profileOf } from '../../link/address.js';
import { html, setText } from '../../look/dom.js';
import { attempt, problemLine } from '../../look/problems.js';
import { manageButton, routeLink, row, rowButton, rowList, tag } from '../../manage/rows.js';
import { markedName } from '../../players/name_tag.js';
import { t } from '../../words/language.js';
import { openEntrantMenu } from '../desk/entrant_menu.js';
import { asksCheckIn, directs, myEntrant } from '../facts.js';
import { byeName } from '../words/terms.js';
import { cell, head, nameCell, table } from './cells.js';
import { finder } from './finder.js';

/** @import { Entrant, Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */
/** @import { Tab } from '../tabs.js' */

/** @param {Tournament} event @param {Entrant[]} entrants */
export function entrantsTable(event, entrants = event.entrants) {
  const rows = entrants.map((entrant) => html('tr', {}, cell(String(entrant.number)), nameCell(entrant)));
  return table([head('#'), head(t('Name'), 'who')], rows);
}

/** @param {LiveEvent} live @returns {Tab} */
export function entrantsTab(live) {
  const pages = finder(() => live.link.changed());
  const tally = html('p', { class: 'muted' });
  const problem = problemLine();
  const list = rowList(entrantRow);

  /** @param {{ entrant: Entrant, isMine: boolean, isDirected: boolean, checksIn: boolean, round: number }} item */
  function entrantRow({ entrant, isMine, isDirected, checksIn, round }) {
    const { number, name, player, rating, withdrawn, checked_in: isHere, byes = [] } = entrant;
    const title = [
      html('span', { class: 'muted' }, String(number)),
      entrant.account && player ? routeLink(markedName(entrant), profileOf({ id: player, name })) : markedName(entrant),
      rating !== null && html('span', { class: 'rating' }, String(rating)),
      withdrawn && tag(t('withdrawn')),
      checksIn && isHere && !withdrawn && tag(t('checked in'), 'good'),
    ];
    const facts = byes
      .filter((bye) => bye.round > round)
      .map((bye) => `${t('Round {round}', { round: bye.round })}: ${byeName(bye.kind)}`);
    const checkIn = () => attempt(problem, () => live.ask({ type: 'set_entrant', entrant: number, checked_in: true }));
    const element = row(
      title,
      facts,
      isDirected && checksIn && !isHere && !withdrawn && rowButton(t('Check in'), name, checkIn),
      isDirected && manageButton(name, () => openEntrantMenu(live, number, problem)),
    );
    element.classList.toggle('mine', isMine);
    return element;
  }

  /** @param {Tournament} event */
  function show(event) {
    const me = myEntrant(live.link, event);
    const common = { isDirected: directs(live.link, event), checksIn: asksCheckIn(event), round: event.round };
    const entrants = pages.pick(
      event.entrants,
      ({ name }) => name,
      (entrant) => entrant === me,
    );
    const items = entrants.map((entrant) => ({ entrant, isMine: entrant === me, ...common }));
    list.show(items, event.entrants.length > 0 ? '' : t('Nobody has entered yet.'));
    const active = event.entrants.filter(({ withdrawn }) => !withdrawn);
    const present =
      common.checksIn && t('Checked in: {count}', { count: active.filter((each) => each.checked_in).length });
    setText(tally, [t('Entrants: {count}', { count: active.length }), present].filter(Boolean).join(' · '));
    tally.hidden = event.entrants.length === 0;
  }
  return {
    element: html('div', { class: 'stack' }, pages.top, tally, problem, list.element, pages.bottom),
    show,
    print: (event) => [html('h2', {}, t('Entrants')), entrantsTable(event)],
  };
}
