// The arbiter's card: what is to be done next, and who waits for her.

import { button, html, setText } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { rearrange } from '../../look/stray_clicks.js';
import { confirmAct, openMenu } from '../../manage/dialogs.js';
import { card, row, rowButton, rowList, tag, watchLink } from '../../manage/rows.js';
import { markedName } from '../../players/name_tag.js';
import { t } from '../../words/language.js';
import { asksCheckIn, directs, openGames, presides, seats, takesEntries } from '../facts.js';
import { openEditDialog } from '../plan/dialogs.js';
import { openShareDialog } from '../share_dialog.js';
import { describeCause } from '../words/refusals.js';
import { openAddDialog } from './add_dialog.js';
import { openDeleteDialog, openDeputiesDialog, openFinishDialog, openTellDialog, openUnpairDialog } from './dialogs.js';
import { openRoundDialog } from './round_dialog.js';

/** @import { Entrant, Person, Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */

const MOST_WAITING = 30;
/** A Swiss with fewer players than this beyond its rounds often runs out of pairings. */
const SPARE_PLAYERS = 3;

/** @param {Tournament} event */
function adviceFor(event) {
  const active = event.entrants.filter(({ withdrawn }) => !withdrawn);
  if (event.status === 'finished') return t('A result can still be corrected, among the pairings.');
  if (event.stuck) return `${t('The round could not be paired.')} ${describeCause(event.stuck) ?? ''}`;
  if (event.status !== 'open') {
    return !event.online && openGames(event).length > 0 ? t('Enter the results among the pairings.') : '';
  }
  if (active.length < 2) return event.online ? t('First invite the players.') : t('First add the players.');
  const absent = asksCheckIn(event) ? active.filter((entrant) => !entrant.checked_in).length : 0;
  if (absent > 0) return t('Not checked in, and left out if you start now: {absent}', { absent });
  if (event.system !== 'swiss' || event.rounds <= Math.max(1, active.length - SPARE_PLAYERS)) return '';
  return t(
    'With so few players for its rounds, a Swiss can run out of pairings. Set fewer rounds, or hold a round robin.',
  );
}

/** @param {LiveEvent} live @param {(tab: string) => void} turnTo */
export function deskCard(live, turnTo) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const ask = (/** @type {Parameters<LiveEvent['ask']>[0]} */ wish) => attempt(problem, () => live.ask(wish));
  const advice = html('p');
  const waiting = rowList(waitingRow);
  const start = button('', startRound, 'primary large');
  const add = button(t('Add entrants'), () => openAddDialog(live));
  const invite = button(t('Invite players'), () => openShareDialog(live));
  const tell = button(t('Tell everyone'), () => openTellDialog(live));
  const pause = button('', () => ask({ type: 'pause_games', paused: !live.state?.paused }));
  const printPairings = button(t('Print the pairings'), () => (turnTo('pairings'), setTimeout(print)));
  const more = button(t('More…'), () => live.state && openMore(live.state));
  const buttons = html('div', { class: 'wide-buttons' }, printPairings, add, invite, tell, pause, more);
  const element = card(t('Arbiter'), null, waiting.element, advice, start, buttons, problem);
  element.classList.add('event-desk');
  element.hidden = true;

  function startRound() {
    if (live.state?.system !== 'arena') return openRoundDialog(live, () => turnTo('pairings'));
    const text = t('Its time starts to run, and all entrants who are online are paired.');
    return confirmAct(t('Start the arena'), t('Start'), text, () => live.ask({ type: 'pair_round' }));
  }

  /** @param {Tournament} event */
  function openMore(event) {
    const isChief = presides(live.link, event);
    const mayDelete = live.link.account.isStaff || (isChief && (!event.online || event.round === 0));
    const { round } = event;
    openMenu(t('Arbiter'), null, [
      [t('Change the settings'), () => openEditDialog(live, event)],
      isChief && [t('Deputies'), () => openDeputiesDialog(live)],
      !event.online &&
        round > 0 &&
        !event.closed && [t('Take back round {round}', { round }), () => openUnpairDialog(live, round)],
      event.status === 'running' && [t('End the tournament now'), () => openFinishDialog(live), 'grave'],
      mayDelete && [t('Delete the tournament'), () => openDeleteDialog(live), 'grave'],
    ]);
  }

  /** @param {{ applicant: Person } | { caller: Entrant, room?: string | null }} item */
  function waitingRow(item) {
    if ('applicant' in item) {
      const { id, name } = item.applicant;
      const decide = (/** @type {boolean} */ accept) => () => ask({ type: 'admit_entrant', player: id, accept });
      const answers = [
        rowButton(t('Admit'), name, decide(true), 'primary'),
        rowButton(t('Decline'), name, decide(false)),
      ];
      return row([markedName(item.applicant)], [t('Applies to play')], ...answers);
    }
    const { number, name } = item.caller;
    const answered = rowButton(t('Answered'), name, () =>
      ask({ type: 'set_entrant', entrant: number, calling: false }),
    );
    return row(
      [markedName(item.caller), tag(t('Calls the arbiter'), 'bad')],
      [],
      item.room && watchLink(item.room, name),
      answered,
    );
  }

  /** @param {Tournament} event */
  function draw(event) {
    const { status, online, system } = event;
    const roomOf = (/** @type {Entrant} */ { number }) => openGames(event).find((game) => seats(game, number))?.room;
    const calls = event.entrants.filter(({ calling }) => calling).map((caller) => ({ caller, room: roomOf(caller) }));
    const items = [...calls, ...event.applicants.map((applicant) => ({ applicant }))];
    waiting.show(items.slice(0, MOST_WAITING), '');
    waiting.element.hidden = items.length === 0;
    setText(advice, adviceFor(event));
    advice.hidden = !advice.textContent;
    const isReady = system === 'arena' ? status === 'open' : openGames(event).length === 0 && event.entrants.length > 1;
    start.hidden = status === 'finished' || !isReady;
    setText(start, system === 'arena' ? t('Start the arena') : t('Pair round {round}', { round: event.round + 1 }));
    printPairings.hidden = online || openGames(event).length === 0;
    add.hidden = online || !takesEntries(event);
    invite.hidden = !online || status !== 'open';
    for (const each of [add, invite]) each.classList.toggle('primary', start.hidden && status === 'open');
    tell.hidden = status === 'finished';
    const runsByItself = event.starts_ms.length > 0 || event.break_ms !== null;
    pause.hidden = status === 'finished' || !(event.paused || runsByItself || (online && status === 'running'));
    setText(pause, event.paused ? t('Resume the tournament') : t('Pause the tournament'));
  }

  /** @param {Tournament} event */
  function show(event) {
    const wasHidden = element.hidden;
    element.hidden = !directs(live.link, event);
    if (element.hidden) return;
    if (wasHidden) draw(event);
    else rearrange(element, () => draw(event));
  }
  return { element, show };
}
