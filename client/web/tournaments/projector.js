// An event for a hall's wall. Long lists turn their own pages.

import { addressPicker } from '../invite/address_picker.js';
import { qrCode } from '../invite/qr_code.js';
import { html, segments, setContent, setText } from '../look/dom.js';
import { t } from '../words/language.js';
import { noticeOf } from './event_view.js';
import { directs } from './facts.js';
import { podium } from './podium.js';
import { progressLine } from './progress.js';
import { entrantsTable } from './tables/entrants.js';
import { linesOf, pairingTable } from './tables/pairing_table.js';
import { standingsTable } from './tables/standings.js';
import { wallTab } from './tables/wall.js';

/** @import { View } from '../frame/stage.js' */
/** @import { Tournament } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */
/** @import { LiveEvent } from './live_event.js' */

const ROWS = 14;
const BOARDS = 6;
const PAGE_TIME = 10000;

/** The link, for the players' phones. @param {LiveEvent} live @param {Scope} scope */
function invitation({ link, id }, scope) {
  const qr = qrCode(link, scope);
  const text = html('p');
  const address = addressPicker(link.session, () => {
    setText(text, address.linkFor({ tournament: id }));
    qr.show(address.linkFor({ tournament: id }));
  });
  return html('div', { class: 'invitation' }, address.element, qr.element, text);
}

/** @param {LiveEvent} live @param {Scope} scope @param {Tournament} first @returns {View} */
export function projectorView(live, scope, first) {
  const heading = html('h1', { dir: 'auto' });
  const progress = progressLine(scope);
  const [news, left, right, lists] = [html('div'), html('section'), html('section'), html('div')];
  const wall = wallTab(live, scope, BOARDS);
  const invite = invitation(live, scope);
  const options = /** @type {[string, string][]} */ ([
    ['pairings', t('Pairings')],
    ['boards', t('Boards')],
  ]);
  const choice = segments(t('Tables'), options, history.state?.tab, () => {
    history.replaceState({ ...history.state, tab: choice.read() }, '');
    update();
  });
  const top = html('div', { class: 'projector-top' }, html('div', {}, heading, progress.element), choice.element);
  let turns = 0;

  /** @template Row @param {Row[]} rows */
  function pageOf(rows) {
    const page = turns % Math.max(1, Math.ceil(rows.length / ROWS));
    return rows.slice(page * ROWS, (page + 1) * ROWS);
  }

  function update() {
    const event = live.state ?? first;
    const { status } = event;
    setText(heading, event.name);
    progress.show(event);
    setContent(news, status !== 'finished' && noticeOf(event));
    const places = pageOf(event.standings.slice(0, live.freshPlaces));
    setContent(left, status === 'open' ? entrantsTable(event, pageOf(event.entrants)) : standingsTable(event, places));
    const wouldBeEarly = event.settings.spectator_delay_ms > 0 && directs(live.link, event); // Officials see live.
    choice.element.hidden = !event.online || status !== 'running' || wouldBeEarly;
    const showsWall = !choice.element.hidden && choice.read() === 'boards';
    const shown = showsWall ? wall.element : status === 'open' ? invite : lists;
    if (right.firstChild !== shown) right.replaceChildren(shown);
    if (showsWall) wall.show(event);
    else live.watchBoards(undefined);
    setContent(lists, status === 'finished' ? podium(event) : pairingTable(event, pageOf(linesOf(event, event.round))));
  }
  scope.every(PAGE_TIME, () => {
    turns++;
    wall.turnPage();
  });
  return { element: html('main', { class: 'bare projector' }, top, news, left, right), title: first.name, update };
}
