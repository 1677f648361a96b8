import { html, setContent, setText } from '../look/dom.js';
import { lessonLink } from '../look/lesson_link.js';

/** @import { Topic } from '../look/lesson_link.js' */
/** @import { Scope } from '../look/scope.js' */

const NOTICE_TIME = 6000;

/** A headline and a line below it. A passing notice takes that line's place, so that nothing moves for it. */
export class StatusLine {
  #headline = html('strong');
  #detail = html('span');
  element = html('p', { class: 'status', role: 'status', tabindex: -1 }, this.#headline, ' ', this.#detail);
  #notice = '';
  /** @type {Topic | undefined} */
  #topic;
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
    setContent(this.#detail, this.#notice || detail, this.#topic && lessonLink(this.#topic));
    this.#detail.classList.toggle('notice', Boolean(this.#notice));
  }

  /** @param {string} text Empty to end the last notice. @param {Topic} [topic] The lesson that explains it. */
  notify(text, topic) {
    if (!text && !this.#notice) return;
    [this.#notice, this.#topic] = [text, topic];
    this.#expiry.start(NOTICE_TIME);
    queueMicrotask(this.#onChange);
  }
}
