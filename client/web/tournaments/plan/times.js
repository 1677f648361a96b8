import { button, field, html } from '../../look/dom.js';
import { hint } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { fold, minutesInput, offer, timeInput } from './controls.js';

/** @import { TournamentHeading } from '../../link/schema.js' */

const MINUTES_IN_A_DAY = 1440;
const MOST_TIMES = 30;

/** When rounds start, and how long they wait. @param {TournamentHeading} [event] */
export function timeFields(event) {
  /** @type {ReturnType<timeInput>[]} */
  const starts = [];
  const [first, later] = [html('div'), html('div', { class: 'stack' })];
  const another = button(t('Set a time for the next round'), () => addStart(null).focus());
  const rest = minutesInput(event?.break_ms ?? null, {
    min: 0,
    max: MINUTES_IN_A_DAY,
    placeholder: t('When I say so'),
  });
  const wait = minutesInput(event?.no_show_ms ?? 300000, { min: 0.02, max: 7 * MINUTES_IN_A_DAY, required: true });
  const checkIn = timeInput(event?.check_in_from_ms ?? null);
  const laterRounds = html(
    'div',
    { class: 'stack' },
    later,
    field(t('Minutes from the last result to the next round'), rest.input),
  );
  const waitField = field(t('Minutes until a player who has not come forfeits'), wait.input);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const element = fold(
    t('Times'),
    hint(
      t('Without a time, you start each round yourself. Times are in your zone, {zone}; players see their own.', {
        zone,
      }),
    ),
    first,
    laterRounds,
    field(t('Players must check in, from'), checkIn.input),
    waitField,
  );

  /** @param {number | null} ms */
  function addStart(ms) {
    const start = timeInput(ms);
    const round = starts.push(start);
    const labelled = field(t('Round {round} starts', { round }), start.input);
    if (round === 1) first.append(labelled);
    else another.before(labelled);
    another.hidden = round >= MOST_TIMES;
    return start.input;
  }

  function check() {
    const times = starts.map(({ read }) => read());
    starts.forEach(({ input, isChanged }, index) => {
      const time = times[index];
      const isEarly = time !== null && isChanged() && time < Math.max(Date.now(), times[index - 1] ?? 0);
      const isGap = time === null && times.slice(index).some(Boolean);
      const fault = isGap ? t('A later round has a time, so this one needs one too.') : '';
      input.setCustomValidity(isEarly ? t('That time has passed, or is before the round above.') : fault);
    });
    const isLate = times[0] && (checkIn.read() ?? 0) >= times[0];
    checkIn.input.setCustomValidity(isLate ? t('Check-in must open before the first round.') : '');
  }

  /** @param {{ system: string, online: boolean }} kind */
  function show({ system, online }) {
    offer(laterRounds, system !== 'arena');
    offer(waitField, online);
  }

  const read = () => ({
    starts_ms: starts.slice(0, laterRounds.hidden ? 1 : undefined).flatMap((start) => start.read() ?? []),
    break_ms: laterRounds.hidden ? null : rest.read(),
    check_in_from_ms: checkIn.read(),
    no_show_ms: (!waitField.hidden && wait.read()) || undefined,
  });
  later.append(another);
  for (const ms of event?.starts_ms.length ? event.starts_ms : [null]) addStart(ms);
  element.addEventListener('input', check);
  return { element, show, read };
}
