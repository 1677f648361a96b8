// A player's own part in an online event.

import { gameStrip } from '../frame/event_news.js';
import { goToEntrance } from '../link/address.js';
import { openForm } from '../look/dialog.js';
import { button, field, form, html, select, setContent, setText } from '../look/dom.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { rearrange } from '../look/stray_clicks.js';
import { confirmAct, hint } from '../manage/dialogs.js';
import { playerField } from '../players/player_field.js';
import { formatDate, t } from '../words/language.js';
import { asksCheckIn, directs, myEntrant, takesEntries } from './facts.js';
import { byeName, formatPoints } from './words/terms.js';

/** @import { Entrant, Tournament } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */
/** @import { LiveEvent } from './live_event.js' */

/** @param {Tournament} event @param {Entrant} me @returns Those for which a bye can be asked. */
function freeRounds({ system, round, rounds }, { byes = [] }) {
  const ahead = Array.from({ length: system === 'swiss' ? rounds - round : 0 }, (_, index) => round + index + 1);
  return ahead.filter((each) => !byes.some((bye) => bye.round === each));
}

/** @param {LiveEvent} live @param {number[]} rounds */
function openByeDialog(live, rounds) {
  const box = select(rounds.map((round) => [round, t('Round {round}', { round })]));
  const terms = hint(
    t('Your first bye is worth half a point, unless it is in the last round. Others are worth nothing.'),
  );
  const ask = () => live.ask({ type: 'request_bye', round: Number(box.value) });
  openForm(t('Sit out a round'), t('Ask for the bye'), ask, field(t('Which round'), box), terms);
}

/** @param {Tournament} event @param {Entrant} me */
function describeMe(event, me) {
  const place = event.standings.find(({ entrant }) => entrant === me.number);
  if (event.status !== 'finished' && me.withdrawn) {
    return me.barred ? t('The arbiter has withdrawn you.') : t('You are withdrawn, and will not be paired.');
  }
  if (event.status !== 'open' && place) {
    return t('You are in place {rank}. Points: {points}', { rank: place.rank, points: formatPoints(place.points) });
  }
  return me.checked_in ? t('You have checked in.') : t('You have entered.');
}

/** @param {Tournament} event @param {Entrant} me */
function adviceFor(event, me) {
  if (me.withdrawn || event.status === 'finished') return '';
  const from = event.check_in_from_ms ?? 0;
  if (asksCheckIn(event) && !me.checked_in) {
    if (from > Date.now()) return t('Come back to check in, from {time}.', { time: formatDate(from) });
    return t('Check in before the first round, or you will not be paired.');
  }
  const bye = event.pairings.at(-1)?.byes.find(({ entrant }) => entrant === me.number);
  if (event.system === 'knockout' && event.round > 0) return '';
  const wait = t('Have this page open when a round starts: it takes you to your board.');
  return bye
    ? `${t('You have no game in round {round}: {bye}.', { round: event.round, bye: byeName(bye.kind) })} ${wait}`
    : wait;
}

/** @param {LiveEvent} live @param {Scope} scope */
export function entryCard(live, scope) {
  const { link } = live;
  const problem = problemLine();
  const attempt = oneAtATime();
  const [state, advice, byes] = [html('strong', { role: 'status' }), hint(''), html('div', { class: 'stack my-byes' })];
  const who = playerField(link);
  const enterButton = html('button');
  const entrance = form(enter, { class: 'stack' }, who.element, enterButton);
  const signIn = button(t('Sign in to play'), () => goToEntrance('sign in'), 'primary');
  const sitOut = button(t('Sit out a round'), () => openByeDialog(live, roundsToSitOut));
  const withdraw = button(t('Withdraw|tournament'), () => {
    const text = t('You will not be paired any more. A game under way goes on.');
    confirmAct(t('Withdraw from the tournament'), t('Withdraw|tournament'), text, () =>
      live.ask({ type: 'leave_tournament' }),
    );
  });
  const game = html('div', { class: 'my-game' });
  const others = html('div', { class: 'wide-buttons' }, sitOut, withdraw);
  const content = [game, html('div', {}, state, advice), byes, entrance, signIn, others, problem];
  const element = html(
    'section',
    { class: 'card stack event-entry', 'aria-label': t('My entry'), hidden: true },
    ...content,
  );
  /** @type {number[]} */
  let roundsToSitOut = [];
  let shownRoom = '';

  function enter() {
    return attempt(problem, async () => {
      if (!(await who.use())) return false;
      link.session.confirm();
      return live.ask({ type: 'enter_tournament' });
    });
  }

  /** @param {NonNullable<Entrant['byes']>[number]} bye */
  function byeRow({ round, kind }) {
    const cancel = () => attempt(problem, () => live.ask({ type: 'request_bye', round, cancel: true }));
    const text = html('p', {}, `${t('Round {round}', { round })} · ${byeName(kind)}`);
    return html('div', { class: 'row' }, text, button(t('Play after all'), cancel, 'quiet'));
  }

  /** @param {Tournament} event @param {Entrant | undefined} me @param {boolean} hasApplied */
  function wayIn(event, me, hasApplied) {
    if (event.status === 'finished' || hasApplied || me?.barred) return '';
    if (me?.withdrawn) return t('Return to the tournament');
    if (me)
      return asksCheckIn(event) && !me.checked_in && (event.check_in_from_ms ?? 0) <= Date.now() ? t('Check in') : '';
    if (!takesEntries(event)) return '';
    return event.entry === 'approval' && !directs(link, event) ? t('Apply to play') : t('Enter|tournament');
  }

  /** @param {Tournament} event */
  function draw(event) {
    const me = myEntrant(link, event);
    const hasApplied = event.applicants.some(({ id }) => id === link.session.player.id);
    const way = wayIn(event, me, hasApplied);
    const needsAccount = Boolean(way) && !link.account.mayPlay(event.settings);
    const isIn = Boolean(me && !me.withdrawn && event.status !== 'finished');
    const [paired] = link.events.news.flatMap((item) =>
      item.type === 'paired' && item.tournament === event.id ? item : [],
    );
    if ((paired?.room ?? '') !== shownRoom) game.replaceChildren(paired ? gameStrip(link, paired) : '');
    shownRoom = paired?.room ?? '';
    game.hidden = !paired;

    element.hidden = !event.online || (!me && !hasApplied && !way && !paired);
    if (me) setText(state, describeMe(event, me));
    else if (hasApplied) setText(state, t('You have applied. The arbiter will decide.'));
    else if (!needsAccount) setText(state, t('Play in this tournament'));
    else if (link.account.info)
      setText(state, t('Your account is waiting for approval. You can play here after that.'));
    else setText(state, t('A rated tournament needs an account.'));
    setText(advice, me && !paired ? adviceFor(event, me) : '');
    setContent(byes, ...((isIn && me?.byes?.filter(({ round }) => round > event.round).map(byeRow)) || []));
    who.show();
    who.element.hidden = Boolean(me) && link.session.isConfirmed; // Somebody else may be at this computer now.
    setText(enterButton, way);
    enterButton.hidden = enterButton.disabled = !way;
    entrance.hidden = (!way && (!me || who.element.hidden)) || needsAccount;
    signIn.hidden = !needsAccount || Boolean(link.account.info);
    roundsToSitOut = me && isIn ? freeRounds(event, me) : [];
    sitOut.hidden = roundsToSitOut.length === 0;
    others.hidden = !isIn && !hasApplied;
    const isOptional = !me && directs(link, event);
    element.classList.toggle('optional', isOptional);
    enterButton.className = isOptional ? '' : 'primary large';
  }

  /** @param {Tournament} event */
  const show = (event) => (element.hidden ? draw(event) : rearrange(element, () => draw(event)));
  // Check-in opens by the clock alone.
  scope.every(1000, () => live.state && asksCheckIn(live.state) && show(live.state));
  return { element, show };
}
