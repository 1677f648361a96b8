// Code that is fetched when it is needed, and the way back from a failure to fetch it.

import { Refusal } from '../link/protocol.js';
import { files } from '../link/site.js';
import { html } from '../look/dom.js';
import { loadTexts } from '../words/language.js';
import { loadRefusals } from '../words/trouble.js';

/** @import { Bundle } from '../words/language.js' */

const LOAD_TIMEOUT = 30000;
const PROBE_TIMEOUT = 8000;
/** Keeps a file that never loads from making the page reload without end. */
const LEAST_TIME_BETWEEN_RELOADS = 60000;

/** @type {Map<string, Promise<unknown>>} By path. */
const styles = new Map();

/** @param {string} path */
function loadStyle(path) {
  const href = new URL(path, files).href;
  const loading =
    styles.get(path) ??
    new Promise((onload, onerror) => document.head.append(html('link', { rel: 'stylesheet', href, onload, onerror })));
  styles.set(path, loading);
  return loading;
}

/** @template T @param {number} ms @param {Promise<T>} work @returns {Promise<T>} */
function within(ms, work) {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => reject(new Refusal('offline')), ms);
    work.then(resolve, reject).finally(() => clearTimeout(deadline));
  });
}

/**
 * The only cure for a module that has failed: browsers remember the failure, and an upgraded server no longer has this
 * version's files. With no server, though, a reload would leave the browser's own error page.
 * @param {{ isAsked: boolean }} why The user may ask at any time.
 * @returns {Promise<never>} Rejects with a Refusal, unless the page reloads.
 */
export async function reloadIfServed({ isAsked }) {
  const isTooSoon = !isAsked && Date.now() - (history.state?.reloaded ?? 0) < LEAST_TIME_BETWEEN_RELOADS;
  const probe = () => within(PROBE_TIMEOUT, fetch(location.href, { method: 'HEAD', cache: 'no-store' }));
  if (isTooSoon || !(await probe().catch(() => null))?.ok) throw new Refusal('offline');
  history.replaceState({ ...history.state, reloaded: Date.now() }, '');
  location.reload();
  return new Promise(() => {});
}

/**
 * A module with its style sheets and its texts.
 * @template Module
 */
export class OnDemand {
  /** @type {Module | undefined} */
  loaded;
  /** @type {Promise<Module> | undefined} */
  #loading;
  #import;
  #styles;
  #texts;

  /**
   * @param {() => Promise<Module>} importModule
   * @param {string[]} styles Within client/web/, in the cascade's order.
   * @param {Bundle[]} texts With `more` come the words for all refusals.
   */
  constructor(importModule, styles = [], texts = ['more']) {
    this.#texts = texts;
    this.#import = importModule;
    this.#styles = styles;
  }

  /** A failure shows only once the module is needed. */
  preload() {
    this.#fetch().catch(() => {});
  }

  /** @returns {Promise<Module>} If it cannot be had, the page reloads, or else this rejects with a Refusal. */
  async load() {
    try {
      return await within(LOAD_TIMEOUT, this.#fetch());
    } catch (error) {
      console.error(error);
      return reloadIfServed({ isAsked: false });
    }
  }

  #fetch() {
    this.#loading ??= Promise.all([
      this.#import(),
      loadTexts(this.#texts),
      this.#texts.includes('more') && loadRefusals(),
      ...this.#styles.map(loadStyle),
    ]).then(([module]) => (this.loaded = module));
    return this.#loading;
  }
}
