// What the server says that a player may ask for. A game's buttons keep their places, and are disabled meanwhile.

import { openInviteDialog } from '../invite/invite_dialog.js';
import { followLink, goToEntrance, linkTo } from '../link/address.js';
import { hasComputer, hasFreeSeat, may, maySit } from '../link/protocol.js';
import { openForm } from '../look/dialog.js';
import { button, html } from '../look/dom.js';
import { playerField } from '../players/player_field.js';
import { routeOfGame } from '../study/position_link.js';
import { t } from '../words/language.js';
import { confirmAbort, confirmPass, confirmResignation, confirmRestart } from './confirmations.js';
import { isOpponentAway } from './prompts.js';

/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Room } from '../link/protocol.js' */
/** @import { OfferKind, Request } from '../link/schema.js' */

/** @param {Link} link @param {string} code */
function takeSeat(link, code) {
  const who = playerField(link);
  openForm(
    t('Take the free seat'),
    t('Play'),
    async () => (await who.use()) && link.table.join(code, 'player'),
    who.element,
  );
}

/** A link, so that it also works once the room has closed. @param {string} text */
function afterGameLink(text) {
  /** @type {Route | null} */
  let target = null;
  const element = html('a', { class: 'button', onclick: (event) => target && followLink(event, target) }, text);

  /** @param {Route | null} route */
  function show(route) {
    target = route;
    element.hidden = !route;
    if (route) element.href = linkTo(route);
  }
  return { element, show };
}

/** @param {Link} link @param {string} code @param {(request: Request) => void} send */
export function controls(link, code, send) {
  const offer = (/** @type {OfferKind} */ kind) => () => send({ type: 'offer', kind });
  const undo = button(t('Undo'), offer('undo'));
  const draw = button(t('Draw'), offer('draw'));
  const resign = button(t('Resign'), () => confirmResignation(link));
  const pass = button(t('Pass'), () => confirmPass(link));
  const pause = button(t('Pause'), offer('pause'));
  const newGame = button(t('New game'), () => {
    if (link.room?.status === 'playing' && hasComputer(link.room)) confirmRestart(link);
    else send({ type: 'offer', kind: 'rematch' });
  });
  const invite = button(t('Invite a friend'), () => openInviteDialog(link, code), 'primary');
  const abort = button(t('Call the game off'), () => confirmAbort(link));
  const sit = button(t('Take the free seat'), () => takeSeat(link, code), 'primary');
  const signIn = button(t('Sign in to play'), () => goToEntrance('sign in'));
  const [review, replay, study] = [t('Review'), t('Replay'), t('Study board')].map(afterGameLink);
  const element = html(
    'fieldset',
    { class: 'controls' },
    invite,
    sit,
    signIn,
    undo,
    draw,
    resign,
    pass,
    pause,
    newGame,
    review.element,
    replay.element,
    study.element,
    abort,
  );

  /** @param {Room} room */
  function show(room) {
    const isSeated = room.you !== null;
    const isPlaying = room.status === 'playing';
    const isMyTurn = room.turn?.seat === room.you;
    element.disabled = !link.online;
    for (const control of [undo, draw, resign, pass, pause]) control.hidden = !isSeated || !isPlaying;
    undo.hidden ||= !room.settings.undo;
    pause.hidden ||= Boolean(room.tournament);
    pass.hidden ||= room.settings.rule !== 'renju';
    pass.disabled = !isMyTurn || room.paused || !room.turn?.pass;
    undo.disabled = !may(room, 'undo');
    draw.disabled = !may(room, 'draw');
    resign.disabled = !may(room, 'resign');
    pause.disabled = !may(room, 'pause');
    newGame.disabled = !may(room, 'rematch');
    newGame.hidden =
      newGame.disabled &&
      (!isSeated || hasFreeSeat(room) || (isPlaying && (room.moves.length === 0 || Boolean(room.settings.rated))));
    newGame.hidden ||= Boolean(room.tournament);
    newGame.classList.toggle('primary', !isPlaying && !room.offer);
    abort.hidden = !may(room, 'abort') || isOpponentAway(room); // The prompt for a claim has it then.
    const game = room.result && room.game;
    const hasMoves = room.moves.length > 0;
    review.show(game && hasMoves && link.session.welcome?.analysis ? { game, review: true } : null);
    replay.show(game ? { game } : null);
    const [black, white] = [room.seats[room.black], room.seats[1 - room.black]];
    study.show(game && hasMoves ? routeOfGame({ ...room, black, white }) : null);
    invite.hidden = !isSeated || !hasFreeSeat(room) || Boolean(room.invited);
    const isOpen = !isSeated && maySit(room, link.session.welcome?.player ?? '');
    sit.hidden = !isOpen || !link.account.mayPlay(room.settings);
    signIn.hidden = !isOpen || !sit.hidden || Boolean(link.account.info);
  }
  return { element, show };
}
