// Shows the view that fits the address and the link, and keeps the address in step with the room.

import { header } from './header.js';
import { doorView } from './home/door.js';
import { accessView, deviceView, refusedView, renameView } from './home/gates.js';
import { homeView } from './home/home.js';
import { currentRoute, iconUrl, linkTo } from './link/address.js';
import { GameLookup } from './link/archive.js';
import { Link } from './link/link.js';
import { closeDialogs } from './look/dialog.js';
import { html, setText } from './look/dom.js';
import { clearPassedProblems } from './look/problems.js';
import { ignoreSecondClicks } from './look/stray_clicks.js';
import { chooseGameView } from './replay/game_views.js';
import { placeInReplay } from './replay/replay.js';
import { RoomView } from './room/room.js';
import { language, loadLanguage, t } from './words/language.js';
import { describeTrouble } from './words/trouble.js';

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {string} [title]
 * @property {() => void} [update]
 * @property {() => void} [dispose]
 * @property {() => unknown} [snapshot] What is not stored, but is to outlast a change of language.
 * @property {(snapshot: any) => void} [restore]
 */

const isTooOld = document.getElementById('too-old')?.hidden === false; // As browser_check.js has found.
const link = new Link(currentRoute(), render);
const banner = html('p', { class: 'banner', role: 'alert' });
const stage = document.body.appendChild(html('div', { class: 'stage' }));
/** @type {{ key: string, language: string, view: View, header: ReturnType<header> } | undefined} */
let shown;
/** @type {GameLookup | undefined} Of the game that the address names. */
let lookup;
/** @type {string | null | undefined} The game of the room that is followed, as last seen. */
let followedGame;
let wasOnline = false;

/**
 * A view is kept while its key stays the same.
 * @returns {[key: string, make: () => View]}
 */
function chooseView() {
  const route = currentRoute();
  const { room, session } = link;
  const { trouble } = session;
  if (route.device) return [`device ${route.device}`, () => deviceView(link, route)];
  if (lookup) return chooseGameView(link, lookup);
  // These stay while what was typed is being tried, to say how that went.
  const isOnTrial = (/** @type {string} */ key) => shown?.key === key && !session.connected;
  const who = link.switches;
  if (trouble?.code === 'bad_access_code' || isOnTrial('access')) {
    return ['access', () => accessView((access) => session.change({ access }))];
  }
  if ((trouble?.code === 'bad_request' && session.player.name) || isOnTrial(`rename ${who}`)) {
    return [`rename ${who}`, () => renameView(link)];
  }
  if (trouble && !trouble.isTemporary) return ['refused', () => refusedView(trouble)];
  if (room) return [`room ${room.code} ${route.bare}`, () => new RoomView(link, room, Boolean(route.bare))];

  const { code, watch } = route;
  return code
    ? [`door ${code} ${watch} ${who}`, () => doorView(link, code, Boolean(watch))]
    : [`home ${who}`, () => homeView(link)];
}

/** So that a reload returns to the same room, in the same role. A replay gives way only to a game of one's own. */
function keepAddressInStep() {
  const route = currentRoute();
  const isNewGame = link.room?.status === 'playing' && link.room.game !== followedGame;
  followedGame = link.followed?.game;
  if (!link.room || route.device) return;
  const { code, you } = link.room;
  if (route.game && !(isNewGame && you !== null)) return;
  const address = linkTo({ code, watch: you === null || route.bare, bare: route.bare });
  if (route.code !== code) history.pushState(null, '', address);
  else if (address !== location.href) history.replaceState(null, '', address);
}

/** Fetches what the address asks for. A stranger who has only come for a replay is not made a player. */
function followAddress() {
  const { game, access, device } = currentRoute();
  if (game !== lookup?.id) {
    if (lookup) placeInReplay.drop();
    lookup = game ? new GameLookup(link.session, game, render) : undefined;
    lookup?.start(access);
  }
  if (!game || device || link.session.player.name || link.followed) link.session.start();
}

function render() {
  if (isTooOld) return;
  keepAddressInStep();
  followAddress();
  const [key, make] = chooseView();
  let snapshot;
  if (key !== shown?.key || language() !== shown.language) {
    if (key === shown?.key) snapshot = shown.view.snapshot?.();
    const hadView = Boolean(shown);
    shown?.view.dispose?.();
    closeDialogs();
    shown = { key, language: language(), view: make(), header: header(link) };
    const { element } = shown.view;
    shown.header.element.hidden = element.classList.contains('bare');
    stage.replaceChildren(shown.header.element, banner, element);
    document.documentElement.lang = language();
    element.tabIndex = -1;
    if (hadView) element.focus({ preventScroll: true }); // A screen reader starts on the new view.
    scrollTo(0, 0);
  }
  if (link.online && !wasOnline) clearPassedProblems();
  wasOnline = link.online;
  shown.header.update();
  shown.view.update?.();
  if (snapshot !== undefined) shown.view.restore?.(snapshot);
  setText(banner, describeTrouble(link));
  document.title = [shown.view.title, t('Gomoku')].filter(Boolean).join(' – ');
}

// A browser looks for the icon anew whenever the address changes, and a relative URL would then lead elsewhere.
document.querySelector('link[rel="icon"]')?.setAttribute('href', iconUrl);

ignoreSecondClicks();
addEventListener('preferences', () => loadLanguage().then(render));
addEventListener('popstate', () => {
  // During a replay the room is still followed, so that the opponent sees nobody leave.
  const { code, game } = currentRoute();
  if (link.followed && link.followed.code !== code && !game) link.lookAway();
  render();
});

loadLanguage().then(render);
