import { asRefusal } from '../link/protocol.js';
import { closeDialogs } from '../look/dialog.js';
import { html, setText } from '../look/dom.js';
import { preferences } from '../look/preferences.js';
import { Scope } from '../look/scope.js';
import { language, t } from '../words/language.js';
import { describeTrouble } from '../words/trouble.js';
import { header } from './header.js';
import { OnDemand } from './on_demand.js';

/** @import { Link } from '../link/link.js' */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {string} [title]
 * @property {boolean} [isStandIn] It only waits for another view at its path, which keeps any open dialog.
 * @property {() => void} [update]
 * @property {() => unknown} [snapshot] What is not stored, but is to outlast a change of language.
 * @property {(snapshot: any) => void} [restore]
 */

/** @typedef {[key: string, make: (scope: Scope) => View]} Choice A view is kept while its key stays the same. */

const news = new OnDemand(() => import('./news.js'), ['frame/news.css']);
const notifications = new OnDemand(() => import('../notifications/notifier.js'));

/** Shows one view at a time, below the header. */
export class Stage {
  #element = document.body.appendChild(html('div', { class: 'stage' }));
  #banner = html('p', { class: 'banner', role: 'alert' });
  #news = html('div', { class: 'news-strip', 'aria-live': 'polite' });
  /** @type {Promise<(() => void) | undefined> | undefined} Gives what updates the strip. */
  #newsUpdater;
  /** @type {Promise<(() => void) | void> | undefined} */
  #notifier;
  /** @type {{ key: string, language: string, scope: Scope, view: View } | undefined} */
  #shown;
  /** @type {ReturnType<header> | undefined} */
  #header;
  /** False until the user has done something, and so may be anywhere with the keyboard or a screen reader. */
  #isInUse = false;
  /** As of the last `show`. */
  #path = '';
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    for (const type of ['click', 'keydown', 'popstate']) addEventListener(type, () => (this.#isInUse = true), true);
  }

  /** @param {Choice} choice */
  show([key, make]) {
    let shown = this.#shown;
    let snapshot;
    if (key !== shown?.key || language() !== shown.language) {
      if (key === shown?.key) snapshot = shown.view.snapshot?.();
      shown = this.#replaceView(key, make);
    }
    this.#path = location.pathname;
    this.#header?.update();
    shown.view.update?.();
    if (snapshot !== undefined) shown.view.restore?.(snapshot);
    this.#showNews();
    if (preferences.notifications) this.#notify();
    setText(this.#banner, describeTrouble(this.#link));
    document.title = [shown.view.title, t('Gomoku')].filter(Boolean).join(' – ');
  }

  /** Most visits have none, so its code comes with the first. */
  async #showNews() {
    const { account, events, session } = this.#link;
    const isOfAccount = account.challenges.length > 0 || account.notice || account.info?.class;
    if (isOfAccount || events.news.length > 0 || session.wasSignedOut) {
      this.#newsUpdater ??= news.load().then(
        ({ showNews }) => showNews(this.#link, this.#news),
        (error) => void asRefusal(error),
      );
    }
    (await this.#newsUpdater)?.();
  }

  async #notify() {
    this.#notifier ??= notifications.load().then(
      ({ notifier }) => notifier(this.#link),
      (error) => void asRefusal(error),
    );
    (await this.#notifier)?.();
  }

  /** @param {string} key @param {Choice[1]} make */
  #replaceView(key, make) {
    const old = this.#shown;
    const isTranslated = old?.language !== language();
    old?.scope.end();
    if (isTranslated || !old?.view.isStandIn || this.#path !== location.pathname) closeDialogs();
    const scope = new Scope();
    const view = make(scope);
    const { element } = view;
    if (isTranslated || !this.#header) {
      this.#header = header(this.#link);
      this.#element.replaceChildren(this.#header.element, this.#banner, this.#news);
    }
    this.#header.element.hidden = this.#news.hidden = element.classList.contains('bare');
    this.#element.classList.toggle('at-board', element.matches('.room, .workbench'));
    old?.view.element.remove();
    this.#element.append(element);
    document.documentElement.lang = language();
    element.tabIndex = -1;
    if (this.#isInUse) element.focus({ preventScroll: true }); // A screen reader starts on the new view.
    scrollTo(0, 0);
    return (this.#shown = { key, language: language(), scope, view });
  }
}
