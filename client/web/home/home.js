import { drawThumbnail } from '../board/drawing.js';
import { navigate, routeOf } from '../link/address.js';
import { Refusal, normalCode } from '../link/protocol.js';
import { attempt, problemLine } from '../look/dialog.js';
import { button, field, form, html, select, setText } from '../look/dom.js';
import { t } from '../words/language.js';
import { describeSettings } from '../words/rules.js';
import { openComputerDialog } from './computer_dialog.js';
import { openCreateDialog } from './create_dialog.js';
import { GameList } from './game_list.js';
import { PRESETS, presetOptions } from './games.js';
import { liveList, roomList } from './lists.js';
import { nameField } from './name_field.js';

/** @import { Link } from '../link/link.js' */

const EMBLEM = { size: 7, moves: 'd4 d5 c3 e4 e5 c4 b2 f3 f6'.split(' '), winningLine: 'b2 c3 d4 e5 f6'.split(' ') };

/** @param {Link} link @param {(act: () => unknown) => void} withName @param {Element} problem */
function quickMatch(link, withName, problem) {
  const game = select(presetOptions());
  const chosen = () => PRESETS[Number(game.value)];
  const summary = html('p', { class: 'muted' });
  const toggle = button('', () => {
    if (link.seeking) attempt(problem, () => link.cancelSeek());
    else withName(() => link.seek(chosen()));
  });
  const status = html('p', { class: 'notice', role: 'status' });
  const element = html('div', { class: 'quick' }, field(t('Play whoever comes next'), game), summary, toggle, status);
  game.addEventListener('change', show);

  function show() {
    if (link.seeking) game.value = String(PRESETS.indexOf(link.seeking));
    game.disabled = Boolean(link.seeking);
    setText(summary, describeSettings(chosen()));
    setText(toggle, link.seeking ? t('Stop looking') : t('Quick match'));
    setText(status, link.seeking ? t('Looking for an opponent who wants the same game…') : '');
  }
  return { element, show };
}

/** @param {Element} problem */
function joinByCode(problem) {
  const input = html('input', {
    placeholder: 'K7PX2M',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
  });
  const enter = () => {
    const pasted = /https?:\/\/[\w.:[\]-]+\/\S*/.exec(input.value)?.[0];
    const route = pasted ? routeOf(new URL(pasted)) : { code: normalCode(input.value) };
    if (route.game || /^[0-9A-Z]{6}$/.test(route.code ?? '')) navigate(route);
    else problem.textContent = t('A room code has six letters and digits, such as K7PX2M.');
  };
  return form(enter, { class: 'row' }, field(t('Room code'), input), html('button', {}, t('Go to room')));
}

/**
 * The ways into a game.
 * @param {Link} link
 */
export function homeView(link) {
  const name = nameField(link);
  const problem = problemLine();
  const withName = (/** @type {() => unknown} */ act) => attempt(problem, () => name.use().then(act));

  /**
   * The room's door asks for what is missing, and explains a refusal.
   * @param {string} code
   */
  const play = (code) =>
    name
      .use()
      .then(() => link.join(code))
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        navigate({ code });
      });
  const quick = quickMatch(link, withName, problem);
  const lists = [roomList(link, play), liveList(link), new GameList(link.session)];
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
    () => withName(() => openCreateDialog(link)),
    { class: 'stack' },
    name.element,
    html('button', { class: 'primary large' }, t('Create a room')),
    button(t('Play the computer'), () => withName(() => openComputerDialog(link)), 'primary large'),
  );
  const element = html(
    'main',
    { class: 'home' },
    html('section', { class: 'card stack' }, masthead, create, problem, html('hr'), quick.element, joinByCode(problem)),
    html('div', { class: 'stack' }, ...lists.map((list) => list.element)),
  );
  return { element, update: () => [quick, ...lists].forEach((part) => part.show()) };
}
