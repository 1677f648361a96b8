/** @import { Scope } from '../look/scope.js' */

/** Other people's games end all the time on a busy server. */
const LEAST_INTERVAL = 30000;

/** Says when a list of finished games is to be fetched anew. */
export class ArchiveNews {
  /** @type {'mine' | 'others' | null} Whose games the list lacks. */
  #missing = null;
  #isInSight = false;
  #isPointedAt = false;
  #isResting = false;
  #rest;
  #refresh;

  /** @param {Scope} scope @param {HTMLElement} card @param {HTMLElement} rows @param {() => void} refresh */
  constructor(scope, card, rows, refresh) {
    this.#refresh = refresh;
    this.#rest = scope.timer(() => {
      this.#isResting = false;
      this.#act();
    });
    const sight = new IntersectionObserver((entries) => {
      this.#isInSight = entries[entries.length - 1].isIntersecting;
      this.#act();
    });
    scope.observe(sight, card);
    scope.listen(document, 'visibilitychange', () => this.#act());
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

  /** Others' games also wait while the pointer is on a row, which they would push away. */
  #act() {
    if (!this.#missing) return;
    if (this.#missing === 'others') {
      if (this.#isResting || !this.#isInSight || document.hidden || this.#isPointedAt) return;
      this.#isResting = true;
      this.#rest.start(LEAST_INTERVAL);
    }
    this.#missing = null;
    this.#refresh();
  }
}
