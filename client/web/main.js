// Shows the view that fits the address and the link, and keeps the address in step with the room.

import { GATE_SCREEN, chooseGate } from './frame/gates.js';
import { settingsDialog } from './frame/header.js';
import { reloadIfServed } from './frame/on_demand.js';
import { Stage } from './frame/stage.js';
import { Visit } from './frame/visit.js';
import { currentRoute, linkTo, pathOf } from './link/address.js';
import { Link } from './link/link.js';
import { asRefusal } from './link/protocol.js';
import { allowSounds } from './look/audio.js';
import { clearPassedProblems } from './look/problems.js';
import { ignoreSecondClicks } from './look/stray_clicks.js';
import { whoDialog } from './players/who.js';
import { SCREENS } from './routes.js';
import { language, loadLanguage, wantedLanguage } from './words/language.js';

const isTooOld = document.getElementById('too-old')?.hidden === false; // As browser_check.js has found.
const link = new Link(currentRoute(), render);
const stage = new Stage(link);
/** @type {Visit | undefined} */
let visit;
/** @type {string | null | undefined} The game of the room that is followed, as last seen. */
let followedGame;
let wasOnline = false;
let hasLanguage = false;

const isAside = () => Boolean(SCREENS[currentRoute().screen].isAside);

/** So that a reload returns to the same room, in the same role. A replay gives way only to a game of one's own. */
function keepAddressInStep() {
  const route = currentRoute();
  const isNewGame = link.room?.status === 'playing' && link.room.game !== followedGame;
  followedGame = link.table.followed?.game;
  if (!link.room || route.device) return;
  const { code, you } = link.room;
  if (isAside() && !(isNewGame && you !== null)) return;
  const address = linkTo({ code, watch: you === null || route.bare, bare: route.bare });
  if (route.code !== code) history.pushState(null, '', address);
  else if (address !== location.href) history.replaceState(null, '', address);
}

/**
 * A gate stands in for the route's screen. So does the account's, until the player may be there, and has seen a new
 * recovery code.
 * @param {ReturnType<currentRoute>} route
 */
function screenAt(route) {
  if (chooseGate(link, route)) return GATE_SCREEN;
  const { isShutOut, recoveryCode } = link.account;
  const screen = SCREENS[route.screen];
  return recoveryCode || (isShutOut && !route.setup && !screen.needsNoPlayer) ? SCREENS.account : screen;
}

function render() {
  if (isTooOld || !hasLanguage) return;
  keepAddressInStep();
  const route = currentRoute();
  const screen = screenAt(route);
  if (visit?.path !== pathOf(route) || visit.screen !== screen) {
    visit?.scope.end();
    visit = new Visit(pathOf(route), screen, link, render);
  }
  // A stranger who has only come for a replay is not made a player.
  if (!screen.needsNoPlayer || route.device || link.session.player.name || link.table.followed) link.session.start();
  if (link.online && !wasOnline) {
    clearPassedProblems();
    if (language() !== wantedLanguage()) followPreferences();
  }
  wasOnline = link.online;
  stage.show(visit.chooseView(route));
}

async function followPreferences() {
  const wanted = wantedLanguage();
  await loadLanguage();
  hasLanguage = true;
  render();
  // The texts of this version go with an upgrade of the server, like its modules.
  if (wanted === wantedLanguage() && wanted !== language()) reloadIfServed({ isAsked: false }).catch(asRefusal);
}

// A browser looks for these anew after the address has changed, and a relative URL would then lead elsewhere.
for (const each of document.querySelectorAll('link'))
  if (each.rel !== 'stylesheet') each.setAttribute('href', each.href);

ignoreSecondClicks();
allowSounds();
// Every way into a room begins with one of these, so the room's code is there before a clock runs.
// The player and the settings, too, can then be changed while the server is away.
for (const gesture of ['pointerdown', 'click', 'keydown']) {
  addEventListener(
    gesture,
    () => [SCREENS.room.module, whoDialog, settingsDialog].forEach((module) => module.preload()),
    {
      capture: true,
      once: true,
    },
  );
}
addEventListener('preferences', followPreferences);
addEventListener('popstate', () => {
  // During a replay the room is still followed, so that the opponent sees nobody leave.
  const { followed } = link.table;
  if (followed && followed.code !== currentRoute().code && !isAside()) link.table.lookAway();
  render();
});

if (isAside()) link.table.recall();
SCREENS[currentRoute().screen].module.preload(); // At the same time as the texts.
followPreferences();
