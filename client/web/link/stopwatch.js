// The page measures time by performance.now(), which no change of the device's date misleads.

const CHECK_INTERVAL = 500;
const TOLERANCE = 500;

/** The time since the server said something. */
export class Stopwatch {
  #start = performance.now();
  /** @type {number | null} */
  #heldSince = null;

  /** In milliseconds. */
  get elapsed() {
    return (this.#heldSince ?? performance.now()) - this.#start;
  }

  restart() {
    this.#start = performance.now();
    if (this.#heldSince !== null) this.#heldSince = this.#start;
  }

  /** @param {boolean} isHeld */
  hold(isHeld) {
    if (isHeld) {
      this.#heldSince ??= performance.now();
    } else if (this.#heldSince !== null) {
      this.#start = performance.now() - this.elapsed;
      this.#heldSince = null;
    }
  }
}

/**
 * On many devices performance.now() stands still during sleep, while the date goes on. The page cannot tell that from a
 * change of the date, so after either only the server knows how much time has passed.
 * @param {() => void} listener
 */
export function whenTimeJumps(listener) {
  const measureOffset = () => Date.now() - performance.now();
  let offset = measureOffset();
  setInterval(() => {
    if (Math.abs(measureOffset() - offset) <= TOLERANCE) return;
    offset = measureOffset();
    listener();
  }, CHECK_INTERVAL);
}
