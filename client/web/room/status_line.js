import { html, setText } from '../look/dom.js';

const NOTICE_TIME = 6000;

/** A headline and a line below it. A passing notice takes that line's place, so that nothing moves for it. */
export class StatusLine {
  #headline = html('strong');
  #detail = html('span');
  element = html('p', { class: 'status', role: 'status', tabindex: -1 }, this.#headline, ' ', this.#detail);
  #notice = '';
  #expiry = 0;
  #onChange;

  /** @param {() => void} onChange Is to call show(). */
  constructor(onChange) {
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
    clearTimeout(this.#expiry);
    if (text) this.#expiry = setTimeout(() => this.notify(''), NOTICE_TIME);
    queueMicrotask(this.#onChange);
  }
}
