// The next round, for the arbiter to look at and change before it starts.

import { asRefusal } from '../../link/protocol.js';
import { openForm } from '../../look/dialog.js';
import { button, field, html, select, setOptions, setText } from '../../look/dom.js';
import { oneAtATime, problemLine, showProblem } from '../../look/problems.js';
import { hint } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { ROOM_IN_A_REQUEST, sizeOf } from '../requests.js';
import { inOwnWords } from '../words/refusals.js';
import { byeName } from '../words/terms.js';
import { openFinishDialog } from './dialogs.js';
import { Draft } from './draft.js';
import { draftList } from './draft_list.js';

/** @import { Bye, Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */

/** All that a pairing depends on. @param {Tournament} event */
const basisOf = ({ entrants, pairings }) =>
  JSON.stringify([
    entrants.map(({ rating, withdrawn, checked_in: isHere, byes }) => [rating, withdrawn, isHere, byes]),
    pairings.map(({ games }) => games.map(({ result }) => result)),
  ]);

/** @param {Tournament} event @param {(bye: Bye) => void} give */
function byeFields(event, give) {
  const who = select();
  const kind = select(['half', 'full', 'zero'].map((each) => [each, byeName(each)]));
  const pairOthers = () => give({ entrant: Number(who.value), kind: /** @type {Bye['kind']} */ (kind.value) });
  const fields = html('div', { class: 'pair' }, field(t('For whom'), who), field(t('Bye'), kind));
  const content = html('div', { class: 'stack' }, fields, button(t('Pair the others anew'), pairOthers));
  setOptions(
    who,
    event.entrants.filter(({ withdrawn }) => !withdrawn).map(({ number, name }) => [number, name]),
  );
  return html('details', {}, html('summary', {}, t('Give a bye')), content);
}

/** @param {LiveEvent} live @param {() => void} onStart */
export function openRoundDialog(live, onStart) {
  const { link, id, state: first } = live;
  if (!first) return;
  const round = first.round + 1;
  const problem = problemLine();
  const attempt = oneAtATime();
  const advice = html('p', { class: 'muted', role: 'status' }, t('Pairing…'));
  const list = draftList();
  const finish = button(t('End the tournament now'), () => (dialog.close(), openFinishDialog(live)), 'grave');
  const deadEnd = html(
    'div',
    { class: 'prompt', hidden: true },
    html(
      'p',
      {},
      t('No pairing is left that keeps the rules.'),
      ' ',
      t('Pair this round by hand, or end the tournament.'),
    ),
    finish,
  );
  /** @type {Draft | undefined} */
  let draft;
  /** @type {Bye[]} Those that the arbiter has given. */
  let byes = [];
  let basis = '';

  /** @param {Bye[]} wanted */
  async function preview(wanted) {
    const event = await live.refresh();
    const asking = link.fetch({ type: 'preview_round', tournament: id, byes: wanted }, 'round_preview');
    const proposal = await inOwnWords(asking).catch((error) => {
      if (asRefusal(error).cause === 'no_legal_pairing') return undefined;
      if (!draft) setText(advice, '');
      throw error;
    });
    [draft, byes, basis] = [new Draft(event, proposal), wanted, basisOf(event)];
    deadEnd.hidden = Boolean(proposal);
    setText(
      advice,
      t('The player on the left opens. Choose two players to swap them, or to pair them if neither has a game.'),
    );
    list.show(event, draft);
  }

  /** @param {string} text */
  function refuse(text) {
    showProblem(problem, text);
    return false;
  }

  async function start() {
    const event = await live.refresh();
    if (event.round >= round) return onStart(); // A deputy or the clock was quicker, or the answer was lost.
    if (!draft) return preview(byes).then(() => false);
    if (basis !== basisOf(event)) {
      await preview(byes.filter(({ entrant }) => !event.entrants[entrant - 1].withdrawn));
      return refuse(t('The entrants or the results have changed, so the round was paired anew. Look again.'));
    }
    if (draft.pairs.length === 0) return refuse(t('Pair at least two players.'));
    const wish = draft.isChanged
      ? { pairs: draft.pairs, byes: draft.byes.filter(({ kind }) => kind !== 'zero') }
      : { byes };
    if (sizeOf(wish) > ROOM_IN_A_REQUEST) return refuse(t('A round of this size cannot be changed by hand.'));
    await live.ask({ type: 'pair_round', ...wish });
    return onStart();
  }

  const giveBye = (/** @type {Bye} */ bye) =>
    attempt(problem, () => preview([...byes.filter(({ entrant }) => entrant !== bye.entrant), bye]));
  const dialog = openForm(
    t('Pairings of round {round}', { round }),
    t('Start round {round}', { round }),
    () => attempt(problem, start),
    deadEnd,
    advice,
    list.element,
    first.system === 'swiss' && byeFields(first, giveBye),
    first.system === 'round_robin' && hint(t('Later rounds follow the schedule, whatever you change here.')),
    problem,
  );
  dialog.classList.add('roomy');
  list.element.addEventListener('click', () => showProblem(problem, ''));
  attempt(problem, () => preview([]));
}
