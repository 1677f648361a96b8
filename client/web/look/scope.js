/** The lifetime of a view, a dialog or a part of the link. Its listeners, timers and observers end with it. */
export class Scope {
  #ending = new AbortController();

  get hasEnded() {
    return this.#ending.signal.aborted;
  }

  end() {
    this.#ending.abort();
  }

  /** @param {() => unknown} cleanUp Runs at once if the scope has ended. */
  onEnd(cleanUp) {
    if (this.hasEnded) cleanUp();
    else this.#ending.signal.addEventListener('abort', cleanUp);
  }

  /** @param {EventTarget} target @param {string} type @param {(event: any) => unknown} listener */
  listen(target, type, listener, { capture = false } = {}) {
    target.addEventListener(type, listener, { capture, signal: this.#ending.signal });
  }

  /** @param {IntersectionObserver} observer @param {Element} element */
  observe(observer, element) {
    observer.observe(element);
    this.onEnd(() => observer.disconnect());
  }

  /** @param {number} ms @param {() => unknown} act */
  every(ms, act) {
    const interval = setInterval(act, ms);
    this.onEnd(() => clearInterval(interval));
  }

  /**
   * A timer that is not yet running. Starting it again replaces the earlier time.
   * @param {() => unknown} act
   */
  timer(act) {
    let timeout = 0;
    const stop = () => clearTimeout(timeout);
    const start = (/** @type {number} */ ms) => {
      stop();
      if (!this.hasEnded) timeout = setTimeout(act, ms);
    };
    this.onEnd(stop);
    return { start, stop };
  }
}
