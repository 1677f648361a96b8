import { root } from './site.js';

/** Remembers JSON values. Where the browser forbids storage, they last only as long as the page. */
class Store {
  /** @type {Map<string, unknown>} */
  #unstored = new Map();
  #storage;

  /** @param {() => Storage} storage Even naming it can throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @template T
   * @param {string} key
   * @param {T} fallback Also for a value of another type.
   * @returns {T}
   */
  get(key, fallback) {
    const value = this.#unstored.get(key) ?? this.#read(key) ?? fallback;
    return typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback) ? value : fallback;
  }

  /** @param {string} key @param {unknown} value Undefined removes it. */
  set(key, value) {
    try {
      if (value === undefined) this.#storage().removeItem(fullKey(key));
      else this.#storage().setItem(fullKey(key), JSON.stringify(value));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
  }

  clear() {
    this.#unstored.clear();
    try {
      const storage = this.#storage();
      for (const key of Object.keys(storage)) if (isOwn(key)) storage.removeItem(key);
    } catch {
      // Nothing was stored.
    }
  }

  /** @param {string} key */
  #read(key) {
    try {
      return JSON.parse(this.#storage().getItem(fullKey(key)) ?? 'null');
    } catch {
      return null;
    }
  }
}

/**
 * Two servers can share one origin.
 * @param {string} key
 */
const fullKey = (key) => `gomoku${root.pathname}${key}`;

/** Not one of a server under a deeper path. @param {string} key A full one. */
const isOwn = (key) =>
  key.startsWith(fullKey('')) && /^(password\/|draft\/)?[^/]+$/.test(key.slice(fullKey('').length));

export const browserStore = new Store(() => localStorage);
/** All in it belongs to the tab's player. */
export const tabStore = new Store(() => sessionStorage);
