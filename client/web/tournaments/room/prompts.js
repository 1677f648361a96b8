// What a tournament tells the players at their board.

import { navigate } from '../../link/address.js';
import { fetchJson } from '../../link/api.js';
import { asRefusal } from '../../link/protocol.js';
import { button, html, setContent, setText } from '../../look/dom.js';
import { draft } from '../../look/drafts.js';
import { t } from '../../words/language.js';
import { shortName } from '../../words/names.js';
import { SECOND, formatSpan } from '../../words/spans.js';
import { describeAct } from '../words/acts.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Room } from '../../link/protocol.js' */
/** @import { TournamentLog, TournamentRoom } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */

const SECONDS_TO_RETURN = 6;

/** @param {Node} text @param {HTMLElement[]} buttons */
const prompt = (text, ...buttons) =>
  html('div', { class: 'prompt event-prompt', hidden: true }, text, html('div', { class: 'buttons' }, ...buttons));

/** While the opponent has not come. @param {TournamentRoom} place */
export function absencePrompt(place) {
  const text = html('p');
  const element = prompt(text);
  const metIn = draft('met', '');

  /** @param {Room} room */
  function show(room) {
    const other = 1 - (room.you ?? 0);
    const hasOpened = other === 0 && room.moves.length > 0;
    if (room.seats[other]?.online || room.claim_ms !== null || hasOpened) metIn.write(room.code);
    element.hidden = room.you === null || room.status !== 'playing' || metIn.read() === room.code;
    const [name, time] = [shortName(room, other), formatSpan(place.no_show_ms)];
    setText(text, t('{name} has not come yet, and forfeits {time} after the start.', { name, time }));
  }
  return { element, show };
}

/** The arbiter's latest line, since the chat may be out of sight. @param {Link} link */
export function arbiterPrompt(link) {
  const read = draft('arbiter', '');
  const text = html('p', { role: 'alert', tabindex: 0 });
  let key = '';
  const element = prompt(
    text,
    button(t('OK'), () => (read.write(key), link.changed())),
  );
  element.classList.add('spoken');

  /** @param {Room} room */
  function show({ code, you }) {
    const lines = link.chat.lines.filter(({ channel }) => channel === 'arbiter');
    const line = lines.at(-1);
    key = `${code} ${lines.length} ${line?.text}`;
    element.hidden = !line || you === null || read.read() === key;
    setContent(text, line && html('strong', {}, t('From the arbiter:')), ' ', line && html('bdi', {}, line.text));
  }
  return { element, show };
}

/**
 * The latest act on this board by an official who plays on it.
 * @param {Link} link @param {Scope} scope @param {TournamentRoom} place
 */
export function ownGamePrompt(link, scope, { id, round, board }) {
  const text = html('p');
  const element = prompt(
    text,
    button(t('OK'), () => ((element.hidden = true), link.changed())),
  );

  async function lookUp() {
    if (!link.room?.seats.some((seat) => seat?.account)) return; // An official has an account.
    /** @type {TournamentLog} */
    const { log } = await fetchJson(link.session, `tournaments/${id}/log`);
    const act = log.find((each) => each.round === round && each.board === board);
    if (!act?.own_game || scope.hasEnded) return;
    const name = act.entrant ? t('one player') : ''; // The room does not know the entrants' numbers.
    setContent(text, html('strong', { class: 'loss' }, t('Own game')), ' ', html('bdi', {}, describeAct(act, name)));
    element.hidden = false;
    link.changed();
  }
  link.listen(scope, (message) => {
    const isRuling =
      message.type === 'update' &&
      message.by === null &&
      ['ruling', 'pause', 'resume', 'clock'].includes(message.event);
    if (isRuling) lookUp().catch(asRefusal);
  });
  if (link.room?.result?.reason === 'arbiter') lookUp().catch(asRefusal);
  return { element, show() {} };
}

/**
 * Leads a player back, once the game has ended before their eyes.
 * @param {Link} link @param {Scope} scope @param {TournamentRoom} place
 */
export function returnPrompt(link, scope, { id }) {
  const text = html('p', { role: 'timer' });
  const leave = () => navigate({ tournament: id }, { tab: 'standings' });
  const stay = button(t('Stay here'), () => count(0));
  const element = prompt(text, button(t('Back to the standings'), leave, 'primary'), stay);
  let seconds = 0;
  let wasPlaying = false;
  const tick = scope.timer(() => {
    const isBusy = document.querySelector('dialog[open], .chat input:focus:not(:placeholder-shown)');
    if (isBusy) count(0);
    else if (seconds > 1) count(seconds - 1);
    else leave();
  });

  /** @param {number} left Zero stops it. */
  function count(left) {
    seconds = left;
    text.hidden = stay.hidden = seconds === 0;
    setText(text, t('Going back in {seconds} s.', { seconds }));
    if (seconds > 0) tick.start(SECOND);
    else tick.stop();
  }

  /** @param {Room} room */
  function show({ status, you }) {
    element.hidden = status === 'playing' || you === null;
    if (wasPlaying && !element.hidden) count(SECONDS_TO_RETURN);
    wasPlaying = status === 'playing';
  }
  count(0);
  return { element, show };
}
