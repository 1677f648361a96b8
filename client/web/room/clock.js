import { html, setText } from '../look/dom.js';
import { t } from '../words/language.js';
import { formatTime } from '../words/turns.js';

/** @import { Link } from '../link/link.js' */
/** @import { Room } from '../link/protocol.js' */

/** Time is low in the last 20 s, or in the last third of a shorter allowance. */
const LOW_TIME = 20000;

/**
 * One seat's clock, which runs on from what the server last said, and stands while the server is waited for.
 * @param {Link} link
 * @param {number} seat
 * @param {() => void} onMineLow
 */
export function clockFace(link, seat, onMineLow) {
  const main = html('span');
  const remark = html('small');
  const element = html('span', { class: 'clock', role: 'timer' }, main, remark);

  /**
   * Also to be called as time passes.
   * @param {Room} room
   */
  function show({ clock, settings, you }) {
    element.hidden = !clock;
    if (!clock || !settings.clock) return;
    const isDue = clock.running === seat;
    const isRunning = isDue && !link.clocks.areWaiting;
    const allowance = Math.min(clock.ms[seat], clock.turn_ms ?? Infinity);
    const spent = isDue ? Math.min(link.clocks.sinceClock.elapsed, allowance) : 0;
    const full = Math.min(settings.clock.initial_ms, settings.clock.move_ms ?? Infinity);
    const isLow = isRunning && allowance - spent <= Math.min(LOW_TIME, full / 3);

    setText(main, formatTime(clock.ms[seat] - spent));
    const ofTurn = clock.turn_ms === undefined ? '' : t('Turn {time}', { time: formatTime(clock.turn_ms - spent) });
    if (isRunning) setText(remark, ofTurn);
    else setText(remark, isDue ? t('waiting…') : '');
    if (isLow && seat === you && !element.classList.contains('low')) onMineLow();
    element.classList.toggle('running', isRunning);
    element.classList.toggle('low', isLow);
  }
  return { element, show };
}
