/** Other people's games end all the time on a busy server. */
const LEAST_INTERVAL = 30000;

/** Says when a list of finished games is to be fetched anew. */
export class ArchiveNews {
  /** @type {'mine' | 'others' | null} Whose games the list lacks. */
  #missing = null;
  #isInSight = false;
  #isPointedAt = false;
  #rest = 0;
  #watching = new AbortController();
  #refresh;

  /** @param {HTMLElement} card @param {HTMLElement} rows @param {() => void} refresh */
  constructor(card, rows, refresh) {
    this.#refresh = refresh;
    const { signal } = this.#watching;
    const sight = new IntersectionObserver((entries) => {
      this.#isInSight = entries[entries.length - 1].isIntersecting;
      this.#act();
    });
    sight.observe(card);
    signal.addEventListener('abort', () => sight.disconnect());
    document.addEventListener('visibilitychange', () => this.#act(), { signal });
    rows.addEventListener('pointerenter', () => (this.#isPointedAt = true));
    rows.addEventListener('pointerleave', () => {
      this.#isPointedAt = false;
      this.#act();
    });
  }

  /** @param {boolean} isMine */
  hear(isMine) {
    if (isMine) this.#missing = 'mine';
    else this.#missing ??= 'others';
    this.#act();
  }

  stop() {
    this.#watching.abort();
    this.#missing = null;
    clearTimeout(this.#rest);
  }

  /** Others' games also wait while the pointer is on a row, which they would push away. */
  #act() {
    if (!this.#missing) return;
    if (this.#missing === 'others') {
      if (this.#rest || !this.#isInSight || document.hidden || this.#isPointedAt) return;
      this.#rest = setTimeout(() => {
        this.#rest = 0;
        this.#act();
      }, LEAST_INTERVAL);
    }
    this.#missing = null;
    this.#refresh();
  }
}
