import { OnDemand } from '../frame/on_demand.js';
import { goToEntrance, navigate, profileOf } from '../link/address.js';
import { isSameName, namedPlayers } from '../link/players.js';
import { closeDialogs, openDialog, openForm } from '../look/dialog.js';
import { button, html } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { formatDate, t } from '../words/language.js';
import { nameEntry } from './name_entry.js';
import { markedName } from './name_tag.js';

/** @import { Link } from '../link/link.js' */
/** @import { Player } from '../link/players.js' */
/** @import { Session } from '../link/session.js' */

const deviceDialogs = new OnDemand(() => import('../invite/device_dialogs.js'), ['invite/invite.css']);

/** @param {Session} session */
function askNewcomer(session) {
  const entry = nameEntry(session, 'a new player');
  const typed = keepDraft('newcomer', entry.input);
  const proceed = async () => (await entry.use()) && typed.drop();
  openForm(t('Someone else'), t('Continue'), proceed, entry.element);
}

/** @param {Session} session */
function askNewName(session) {
  const { name } = session.player;
  const entry = nameEntry(session, 'this player');
  entry.input.value = name;
  const note = html('p', {}, t('The seats and games of {name} stay yours.', { name }));
  openForm(t('Change my name'), t('Change'), entry.use, note, entry.element);
}

/** @param {Session} session */
function confirmForgetting(session) {
  const { player } = session;
  const question = t('This browser will no longer be able to play as {name}, or return to those seats.', {
    name: player.name,
  });
  openForm(t('Forget this player'), t('Forget'), () => session.forget(), html('p', {}, question));
}

/** @param {string} text @param {() => unknown} act @param {string} [look] */
function choice(text, act, look) {
  const choose = () => {
    closeDialogs();
    act();
  };
  return button(text, choose, look);
}

/** @param {Player} player */
const lastUse = ({ used }) => (typeof used === 'number' ? formatDate(used) : '');

/**
 * Namesakes are told apart by their last use or, where that does not do it, by a number.
 * @param {Player} player
 * @param {Player[]} players
 */
function captionOf(player, players) {
  const { name, token } = player;
  const namesakes = players.filter(
    (other) => other !== player && !other.account === !player.account && isSameName(other.name, name),
  );
  if (namesakes.length === 0) return name;
  const date = lastUse(player);
  if (date && !namesakes.map(lastUse).includes(date)) return t('{name} (last used {date})', { name, date });
  const number = 1 + namesakes.filter((other) => other.token < token).length; // The list's order would change it.
  return t('{name} (no. {number})', { name, number });
}

/** @param {Session} session */
function playerChoices(session) {
  const players = namedPlayers();
  return players.map((player) => {
    const isCurrent = player.token === session.player.token;
    const element = choice(
      captionOf(player, players),
      () => session.switchTo(player),
      isCurrent ? 'primary' : undefined,
    );
    if (player.account) element.replaceChildren(markedName({ name: player.name, account: true }));
    element.setAttribute('aria-current', String(isCurrent));
    element.toggleAttribute('autofocus', isCurrent);
    return element;
  });
}

/**
 * The players of this browser and, apart from them, what can be done about the present one.
 * @param {Link} link
 */
export function open(link) {
  const { session } = link;
  const { name, account } = session.player;
  const problem = problemLine();
  const attempt = oneAtATime();
  deviceDialogs.preload();

  /** @param {string} text @param {'openGiveCodeDialog' | 'openTakeCodeDialog'} opener */
  function deviceChoice(text, opener) {
    const choose = async () => {
      const dialogs = await deviceDialogs.load();
      if (!problem.isConnected) return; // The user has not waited.
      closeDialogs();
      dialogs[opener](link);
    };
    return button(text, () => attempt(problem, choose));
  }
  const toOtherDevice = deviceChoice(t('Continue on another device'), 'openGiveCodeDialog');
  const mayRegister = session.welcome?.registration !== 'closed';
  const register = mayRegister && choice(t('Create an account'), () => goToEntrance('register'));
  const own = account
    ? [
        link.account.isActive && choice(t('My profile'), () => navigate(profileOf(session.player))),
        choice(t('My account'), () => navigate({ screen: 'account' }, {})),
        toOtherDevice,
        choice(t('Sign out'), () => link.account.signOut().then(() => navigate({}))),
      ]
    : [
        register,
        choice(t('Change my name'), () => askNewName(session)),
        toOtherDevice,
        choice(t('Forget this player'), () => confirmForgetting(session)),
      ];
  openDialog(
    t('Who is playing?'),
    html(
      'div',
      { class: 'stack' },
      ...playerChoices(session),
      html(
        'div',
        { class: 'pair' },
        choice(t('Someone else'), () => askNewcomer(session)),
        choice(t('Sign in'), () => goToEntrance('sign in')),
      ),
      deviceChoice(t('Continue from another device'), 'openTakeCodeDialog'),
      ...(name ? [html('hr'), html('h3', {}, t('Playing as {name}', { name })), ...own] : [register]),
      problem,
    ),
  );
}
