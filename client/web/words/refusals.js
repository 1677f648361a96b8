// The refusals that the start page cannot meet. describeRefusal() in trouble.js is the way to them.

import { formatDate, t, withCause } from './language.js';

/** @import { Refusal } from '../link/protocol.js' */

/** @param {string} sentence @param {Refusal['sanction']} sanction Its end and its reason are added. */
export function withSanction(sentence, sanction) {
  const { reason, until_ms: end } = sanction ?? {};
  const parts = [
    sentence,
    end && t('This ends on {date}.', { date: formatDate(end) }),
    reason && t('Reason: {reason}', { reason }),
  ];
  return parts.filter(Boolean).join(' ');
}

/** @param {string} cause Of an error. @returns Nothing for an unknown one. */
function describeCause(cause) {
  return {
    short: t('A password needs at least 8 characters.'),
    long: t('A password can have at most 128 characters.'),
    name: t('The password cannot be the name.'),
    common: t('That password is too easy to guess. Choose another.'),
    engines: t('You have as many engines as you may. Remove one first.'),
    blocks: t('You have blocked as many players as you may.'),
    classes: t('You have as many classes as you may.'),
    pupils: t('The class has no room for so many pupils.'),
    challenges: t('That player has too many challenges waiting.'),
    reports: t('Too many of your reports are still open.'),
    name_fixed: t('A moderator has chosen your name. You cannot change it for now.'),
    has_account: t('You have an account already.'),
    last_admin: t('The server needs an admin. Name another first.'),
    has_classes: t('That account still has classes. Delete them first.'),
    has_pupils: t('The class still has pupils.'),
    myself: t('You cannot do that to yourself.'),
    is_pupil: t("That is not possible for a pupil's account."),
    is_engine: t("That is not possible for an engine's account."),
    not_pupil: t('That player is not a pupil.'),
    not_banned: t('That player is not banned.'),
    not_muted: t('That player is not muted.'),
    competing: t('Finish your rated or tournament game first.'),
    not_pending: t('That account is not waiting for approval.'),
    several_servers: t('With several servers, the host makes backups by a command.'),
  }[cause];
}

/** @param {Refusal} refusal @returns Nothing for a code that is not known here. */
export function explain({ code, message, cause, sanction }) {
  switch (code) {
    case 'bad_login':
      return t('The name, the password or the code is wrong.');
    case 'account_needed':
      return t('That needs an account.');
    case 'not_permitted':
      return describeCause(cause) ?? t('You are not allowed to do that.');
    case 'registration_closed':
      return t('This server takes no new accounts. Ask its host for one.');
    case 'name_taken':
      return t('That name is taken. Choose another.');
    case 'no_such_player':
      return t('There is no such player.');
    case 'ambiguous_name':
      return t('Several players have that name.');
    case 'no_such_class':
      return t('There is no such class.');
    case 'no_such_tournament':
      return t('There is no such tournament.');
    case 'no_such_study':
      return t('There is no such study.');
    case 'no_such_puzzle':
      return t('There is no such puzzle.');
    case 'analysis_disabled':
      return t('Analysis is switched off on this server.');
    case 'no_such_report':
      return t('There is no such report.');
    case 'no_such_device':
      return t('That device is signed out already.');
    case 'kept_to_class':
      return t('Pupils of that class play only with each other.');
    case 'blocked':
      return t('One of you has blocked the other.');
    case 'muted':
      return withSanction(t('You have been muted.'), sanction);
    case 'refused':
      return withCause(t('The server could not answer that.'), message);
    case 'bad_request':
      return withCause(t('The server does not accept that. Check what you typed.'), message);
    case 'bad_settings':
      return withCause(t('The server does not offer a game with those settings.'), message);
    case 'bad_token':
      return t('The server no longer knows this player.');
    case 'not_in_room':
      return t('You are no longer in that room.');
    case 'chat_disabled':
      return cause === 'class' ? t('Chat is switched off for your class.') : t('Chat is switched off on this server.');
    case 'unsupported_protocol':
      return t('The server has changed. Reload the page.');
    case 'banned':
      return withSanction(t("The server's host has banned you."), sanction);
    case 'seek_ended':
      return t('The quick match was stopped in another tab, or on another device.');
    case 'bad_access_code':
      return t('That is not the access code.');
    case 'bad_device_code':
      return t('That code is wrong, used or expired. Ask the other device for a new one.');
    case 'no_such_room':
      return withCause(
        t('There is no room with that code. It may have closed.'),
        message.includes('damaged') ? message : '',
      );
    case 'no_such_game':
      return t('The server does not have this game. It may have been deleted.');
    case 'bad_password':
      return t("That is not the room's password.");
    case 'room_full':
      return t('No seat is open to you, but you can watch.');
    case 'too_many_seats':
      return t('You hold too many seats. Leave one of your rooms first.');
    case 'not_a_player':
      return t('Only the two players can do that.');
    case 'not_playing':
      return t('No game is being played.');
    case 'stale':
      return t('The game moved on just before that. Look again.');
    case 'not_your_turn':
      return t('It is not your turn.');
    case 'weak_password':
    case 'too_many':
    case 'wrong_action':
      return describeCause(cause) ?? t('That is not possible now.');
    case 'off_board':
      return t('That point is off the board.');
    case 'occupied':
      return t('That point is taken.');
    case 'paused':
      return t('The game is paused.');
    case 'not_allowed':
      return t('The opening does not allow that.');
    case 'forbidden':
      return t('That point is forbidden to black.');
    case 'undo_disabled':
      return t('This game allows no more undo.');
    case 'nothing_to_undo':
      return t('You have no move to take back.');
    case 'offer_pending':
      return t('Another offer is waiting for its answer.');
    case 'too_soon':
      return t('Wait a little before you ask that again.');
    case 'no_such_offer':
      return t('That offer is no longer open.');
  }
}
