import { drawThumbnail } from '../board/drawing.js';
import { OnDemand } from '../frame/on_demand.js';
import { navigate, routeOf } from '../link/address.js';
import { asRefusal, normalCode } from '../link/protocol.js';
import { button, form, html } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { checkedField, oneAtATime, problemLine } from '../look/problems.js';
import { rearrange } from '../look/stray_clicks.js';
import { playerField } from '../players/player_field.js';
import { liveList } from '../watch/live_list.js';
import { t } from '../words/language.js';
import { quickMatch } from './quick_match.js';
import { roomList } from './room_list.js';

/** @import { Visit } from '../frame/visit.js' */
/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */

const EMBLEM = { size: 7, moves: 'd4 d5 c3 e4 e5 c4 b2 f3 f6'.split(' '), winningLine: 'b2 c3 d4 e5 f6'.split(' ') };

const createDialog = new OnDemand(() => import('./create_dialog.js'));
const computerDialog = new OnDemand(() => import('./computer_dialog.js'));

function joinByCode() {
  const input = html('input', {
    placeholder: 'K7PX2M',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
  });
  const typed = keepDraft('roomCode', input);
  const { element, refuse } = checkedField(t('Room code'), input, html('button', {}, t('Go to room')));

  function enter() {
    const pasted = /https?:\/\/[\w.:[\]-]+\/\S*/.exec(input.value)?.[0];
    /** @type {Route} */
    const route = pasted ? routeOf(new URL(pasted)) : { code: normalCode(input.value) };
    if (!route.game && !/^[0-9A-Z]{6}$/.test(route.code ?? '')) {
      refuse(t('A room code has six letters and digits, such as K7PX2M.'));
      return;
    }
    typed.drop();
    navigate(route);
  }
  return form(enter, {}, element);
}

/**
 * The ways into a game.
 * @param {Visit} visit It outlasts the view, which a change of player replaces.
 */
function homeView({ link, scope }) {
  const who = playerField(link);
  const problem = problemLine();
  const attempt = oneAtATime();
  const asPlayer = (/** @type {Element} */ line, /** @type {() => unknown} */ act) =>
    attempt(line, async () => (await who.use()) && act());

  /**
   * The room's door asks for what is missing, and explains a refusal.
   * @param {string} code
   */
  function play(code) {
    const knock = () => navigate({ code });
    const room = link.lobby.page?.rooms.find((listed) => listed.code === code);
    if (who.isBlank() || (room && !link.account.mayPlay(room.settings))) knock();
    else asPlayer(problem, () => link.table.join(code).catch((error) => asRefusal(error) && knock()));
  }

  /** @param {OnDemand<{ open: (link: Link) => void }>} dialog */
  function askAbout(dialog) {
    return asPlayer(problem, async () => {
      const { open } = await dialog.load();
      if (!scope.hasEnded) open(link);
    });
  }
  const preloadDialogs = () => [createDialog, computerDialog].forEach((dialog) => dialog.preload());
  const quick = quickMatch(link, asPlayer);
  const lists = [roomList(link, play), liveList(link, { showsEmpty: false })];
  const column = html('div', { class: 'stack' }, ...lists.map((list) => list.element));
  const masthead = html(
    'div',
    { class: 'masthead' },
    drawThumbnail(EMBLEM),
    html(
      'div',
      {},
      html('h1', {}, t('Five in a row')),
      html('p', { class: 'muted' }, t('Send a friend a link, or take on the computer.')),
    ),
  );
  const create = form(
    () => askAbout(createDialog),
    { class: 'stack', onpointerdown: preloadDialogs, onkeydown: preloadDialogs },
    who.element,
    html('button', { class: 'primary large' }, t('Create a room')),
    button(t('Play the computer'), () => askAbout(computerDialog), 'primary large'),
  );
  const element = html(
    'main',
    { class: 'columns home' },
    html('section', { class: 'card stack' }, masthead, create, problem, html('hr'), quick.element, joinByCode()),
    column,
  );
  const update = () => rearrange(column, () => [who, quick, ...lists].forEach((part) => part.show()));
  return { element, update };
}

/** @type {import('../routes.js').Open} */
export function open(visit) {
  return () => [`home ${visit.link.switches}`, () => homeView(visit)];
}
