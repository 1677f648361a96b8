import { html, setText } from '../look/dom.js';

/** @import { Scope } from '../look/scope.js' */

const NOTICE_TIME = 6000;

/** A headline and a line below it. A passing notice takes that line's place, so that nothing moves for it. */
export class StatusLine {
  #headline = html('strong');
  #detail = html('span');
  element = html('p', { class: 'status', role: 'status', tabindex: -1 }, this.#headline, ' ', this.#detail);
  #notice = '';
  #expiry;
  #onChange;

  /** @param {Scope} scope @param {() => void} onChange Is to call show(). */
  constructor(scope, onChange) {
    this.#expiry = scope.timer(() => this.notify(''));
    this.#onChange = onChange;
  }

  /** @param {string} headline @param {string} detail */
  show(headline, detail) {
    setText(this.#headline, headline);
    setText(this.#detail, this.#notice || detail);
    this.#detail.classList.toggle('notice', Boolean(this.#notice));
  }

  /** @param {string} text Empty to end the last notice. */
  notify(text) {
    if (!text && !this.#notice) return;
    this.#notice = text;
    this.#expiry.start(NOTICE_TIME);
    queueMicrotask(this.#onChange);
  }
}
