// A click does nothing if it was aimed at whatever stood there before.

export const REACTION_TIME = 500;
/** In pixels: two taps this close are on one spot, and a button that has moved by less is still under the finger. */
const FINGER = 24;
/** Where clicks in quick succession are meant. */
const REPEATABLE = '[role="grid"], .steps, label';

/** The first click of two can bring a dialog, another view or another button under the pointer. */
export function ignoreSecondClicks() {
  let isTouch = false;
  /** @type {{ time: number, x: number, y: number, area: Element | null }} */
  let last = { time: -Infinity, x: 0, y: 0, area: null };

  /** @param {MouseEvent} event */
  function onClick(event) {
    const { detail, timeStamp: time, clientX: x, clientY: y, target } = event;
    if (detail === 0 || !(target instanceof Element)) return; // By a key or a script.
    const area = target.closest(REPEATABLE);
    const isSecondTap = time - last.time < REACTION_TIME && Math.hypot(x - last.x, y - last.y) < FINGER;
    const isSecond = isTouch ? isSecondTap : detail > 1; // Safari counts no taps.
    if (isSecond && (!area || area !== last.area)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { time, x, y, area };
    }
  }
  addEventListener('pointerdown', (event) => (isTouch = event.pointerType === 'touch'), true);
  addEventListener('click', onClick, true);
}

/** @type {WeakMap<Element, number>} */
const settlingTimers = new WeakMap();

/**
 * Makes it ignore the pointer for a moment.
 * @param {Element} control
 */
export function letSettle(control) {
  control.classList.add('settling');
  clearTimeout(settlingTimers.get(control));
  settlingTimers.set(
    control,
    setTimeout(() => control.classList.remove('settling'), REACTION_TIME),
  );
}

/** @param {Element} area @returns Where its visible buttons and links are. */
function placesIn(area) {
  const controls = [...area.querySelectorAll('button, a')].filter((control) => control.getClientRects().length > 0);
  return new Map(controls.map((control) => [control, control.getBoundingClientRect()]));
}

/**
 * Makes a change, and lets each button or link of the area settle that has appeared or moved by it.
 * @param {Element} area
 * @param {() => void} change
 */
export function rearrange(area, change) {
  const before = placesIn(area);
  change();
  for (const [control, { x, y }] of placesIn(area)) {
    const was = before.get(control);
    if (!was || Math.hypot(x - was.x, y - was.y) >= FINGER) letSettle(control);
  }
}
