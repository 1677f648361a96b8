import { asRefusal } from '../link/protocol.js';
import { button } from '../look/dom.js';
import { Scope } from '../look/scope.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { loadingView, notice } from './notices.js';
import { reloadIfServed } from './on_demand.js';

/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Refusal } from '../link/protocol.js' */
/** @import { Screen } from '../routes.js' */
/** @import { Choice } from './stage.js' */

/** A stay at one path. It loads the screen's module, and stands in for the screen until that is there. */
export class Visit {
  /** Ends when the address's path changes. */
  scope = new Scope();
  /** @type {((route: Route) => Choice) | undefined} */
  #choose;
  /** @type {Refusal | null} */
  #failure = null;
  #module;

  /**
   * @param {string} path
   * @param {Screen} screen
   * @param {Link} link
   * @param {() => void} refresh Has the view chosen and updated again, as any change of the link does.
   */
  constructor(path, screen, link, refresh) {
    const { module } = screen;
    this.path = path;
    this.screen = screen;
    this.link = link;
    this.refresh = refresh;
    this.#module = module;
    if (!module.loaded) this.#await(module.load());
    link.listen(this.scope, ({ type }) => type === 'welcome' && this.#failure && this.#retry({ isAsked: false }));
  }

  /** @param {Route} route @returns {Choice} */
  chooseView(route) {
    this.#choose ??= this.#module.loaded?.open(this);
    if (this.#choose) return this.#choose(route);
    const failure = this.#failure;
    return failure ? ['not loaded', () => this.#failedView(failure)] : ['loading', loadingView];
  }

  /** @param {Refusal} failure */
  #failedView(failure) {
    const retry = button(t('Try again'), () => this.#retry({ isAsked: true }), 'primary large');
    return notice(t('This page could not be loaded'), describeRefusal(failure), retry);
  }

  /** @param {{ isAsked: boolean }} why */
  #retry(why) {
    this.#failure = null;
    this.#await(reloadIfServed(why));
    this.refresh();
  }

  /** @param {Promise<unknown>} loading */
  async #await(loading) {
    this.#failure = await loading.then(() => null, asRefusal);
    this.refresh();
  }
}
