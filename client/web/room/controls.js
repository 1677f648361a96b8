// What a player may ask for, read off the room's state. The server still judges every request.

import { nameField } from '../home/name_field.js';
import { openInviteDialog } from '../invite/invite_dialog.js';
import { followLink, linkTo } from '../link/address.js';
import { hasComputer, hasFreeSeat } from '../link/protocol.js';
import { openForm } from '../look/dialog.js';
import { button, html } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */
/** @import { Message, Room } from '../link/protocol.js' */

/**
 * Offering what the opponent has just offered accepts it.
 * @param {Room} room
 * @param {string} kind
 */
const canOffer = ({ offer, you }, kind) => !offer || (offer.by !== you && offer.kind === kind);

/** @param {Link} link */
function confirmResignation(link) {
  // Taken now: if another game begins while the question is open, that one is not resigned.
  const game = link.room?.game;
  const question = html('p', {}, t('Resign this game? Your opponent wins it.'));
  openForm(t('Resign'), t('Resign'), () => link.ask({ type: 'resign', game }), question);
}

/** @param {Link} link */
function confirmPass(link) {
  const turn = link.room?.turn?.id;
  const question = html('p', {}, t('Place no stone this turn? Two passes in a row draw the game.'));
  openForm(t('Pass'), t('Pass'), () => link.ask({ type: 'pass', turn }), question);
}

/**
 * The computer agrees at once, so a slip of the finger would end the game.
 * @param {Link} link
 */
function confirmRestart(link) {
  const game = link.room?.game;
  const question = html('p', {}, t('Call this game off, and start again?'));
  openForm(t('New game'), t('New game'), () => link.ask({ type: 'offer', kind: 'rematch', game }), question);
}

/** @param {Link} link @param {string} code */
function takeSeat(link, code) {
  const name = nameField(link);
  const sit = async () => {
    await name.use();
    await link.join(code, 'player');
  };
  openForm(t('Take the free seat'), t('Play'), sit, name.element);
}

/** @param {Link} link @param {string} code @param {(request: Message) => void} send */
export function controls(link, code, send) {
  const offer = (/** @type {string} */ kind) => () => send({ type: 'offer', kind });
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
  const unseat = button(t('Free the other seat'), () => send({ type: 'unseat' }));
  const sit = button(t('Take the free seat'), () => takeSeat(link, code), 'primary');
  // A link, so that it also works once the room has closed.
  const replay = html('a', { class: 'button' }, t('Replay'));
  replay.addEventListener('click', (event) => followLink(event, { game: link.room?.game ?? undefined }));
  const element = html(
    'fieldset',
    { class: 'controls' },
    invite,
    sit,
    undo,
    draw,
    resign,
    pass,
    pause,
    newGame,
    replay,
    unseat,
  );

  /** @param {Room} room */
  function show(room) {
    const isSeated = room.you !== null;
    const isPlaying = room.status === 'playing';
    const isMyTurn = room.turn?.seat === room.you;
    const isUnbegun = isPlaying && room.moves.length === 0;
    element.disabled = !link.online;
    for (const control of [undo, draw, resign, pass, pause]) control.hidden = !isSeated || !isPlaying;
    undo.hidden ||= !room.settings.undo;
    undo.disabled = Boolean(room.offer) || room.paused || room.moves.length - room.opening_stones < (isMyTurn ? 2 : 1);
    pass.hidden ||= room.settings.rule !== 'renju';
    pass.disabled = !isMyTurn || room.paused || !room.turn?.pass;
    pause.disabled = room.paused || !canOffer(room, 'pause');
    draw.disabled = !canOffer(room, 'draw');
    newGame.hidden = !isSeated || hasFreeSeat(room) || isUnbegun;
    newGame.disabled = !canOffer(room, 'rematch');
    newGame.classList.toggle('primary', !isPlaying && !room.offer);
    unseat.hidden = room.you !== room.host || hasFreeSeat(room) || hasComputer(room) || (isPlaying && !isUnbegun);
    replay.hidden = !room.result || !room.game;
    replay.href = linkTo({ game: room.game ?? undefined });
    invite.hidden = !isSeated || !hasFreeSeat(room);
    sit.hidden = isSeated || !hasFreeSeat(room);
  }
  return { element, show };
}
