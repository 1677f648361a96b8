import { html, setText } from '../look/dom.js';
import { t } from '../words/language.js';
import { formatTime } from '../words/rules.js';

/** @import { Link } from '../link/link.js' */
/** @import { Room } from '../link/protocol.js' */

/** Time is low in the last 20 s, or in the last third of a shorter allowance. */
const LOW_TIME = 20000;

/**
 * One seat's clock, which runs on from what the server last said.
 * @param {Link} link
 * @param {number} seat
 * @param {() => void} onMineLow
 */
export function clockFace(link, seat, onMineLow) {
  const main = html('span');
  const ofTurn = html('small');
  const element = html('span', { class: 'clock', role: 'timer' }, main, ofTurn);

  /**
   * Also to be called as time passes.
   * @param {Room} room
   */
  function show({ clock, settings, you }) {
    element.hidden = !clock;
    if (!clock || !settings.clock) return;
    const isRunning = clock.running === seat;
    const allowance = Math.min(clock.ms[seat], clock.turn_ms ?? Infinity);
    const spent = isRunning ? Math.min(link.sinceClock.elapsed, allowance) : 0;
    const full = Math.min(settings.clock.initial_ms, settings.clock.move_ms ?? Infinity);
    const isLow = isRunning && allowance - spent <= Math.min(LOW_TIME, full / 3);

    setText(main, formatTime(clock.ms[seat] - spent));
    setText(
      ofTurn,
      isRunning && clock.turn_ms !== undefined ? t('Turn {time}', { time: formatTime(clock.turn_ms - spent) }) : '',
    );
    if (isLow && seat === you && !element.classList.contains('low')) onMineLow();
    element.classList.toggle('running', isRunning);
    element.classList.toggle('low', isLow);
  }
  return { element, show };
}
