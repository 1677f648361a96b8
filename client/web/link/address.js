// From an address to what it asks for, and back.

import { SCREENS } from '../routes.js';
import { normalCode } from './protocol.js';
import { root } from './site.js';

/**
 * What a link to the page can say.
 * @typedef {object} Route
 * @property {string} [screen] One of SCREENS. By default the one whose parameter is given, or else the start page.
 * @property {string} [code] A room.
 * @property {string} [game] The id of a finished game.
 * @property {string} [player] An account's name or id.
 * @property {string} [classId]
 * @property {string} [tournament]
 * @property {string} [studyId] A shared study.
 * @property {string} [puzzle] An id, or `daily`.
 * @property {string} [study] With `task`, the homework that the puzzles' screen is to show.
 * @property {string} [task]
 * @property {string} [lesson]
 * @property {string} [section] Of the admin page.
 * @property {boolean} [watch]
 * @property {boolean} [review] Of the finished game.
 * @property {boolean} [bare] For a projector: no header, and no controls.
 * @property {string} [access] A private server's code.
 * @property {string} [position] For the study board, as study/position_link.js writes it.
 * @property {string} [title] Of that position's chapter.
 * @property {string} [device] A code from another device.
 * @property {string} [setup] The code that makes the first admin.
 * @property {string} [name] The account that a login card is for.
 */

const START_SCREEN = 'play';
const QUERY_FIELDS = /** @type {const} */ (['study', 'task', 'access']);
/** These stand after the #, which reaches no server's log. */
const FRAGMENT_FIELDS = /** @type {const} */ (['device', 'setup', 'name', 'position', 'title']);

/** @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Only the path's end counts, since a pasted link may be one by way of another proxy.
 * @param {string} pathname
 * @returns {Route & { screen: string }}
 */
function placeAt(pathname) {
  const [last = '', beforeLast] = pathname.split('/').filter(Boolean).reverse();
  // Messengers take a sentence's punctuation into the link.
  const name = last.replace(/(%[89a-f][0-9a-f].*|[.,;:!)]+)$/i, '').replace(/%20/g, '');
  const screens = Object.entries(SCREENS);
  for (const [screen, { path, parameter }] of screens) {
    const value = parameter === 'player' ? unescaped(last) : name; // Any character may belong to a player's name.
    if (parameter && value && path === beforeLast) return { screen, [parameter]: value };
  }
  return {
    screen: screens.find(([, { path, parameter, tab }]) => (tab || !parameter) && path === last)?.[0] ?? START_SCREEN,
  };
}

/** @param {URL | Location} url @returns {Route & { screen: string }} */
export function routeOf(url) {
  const query = new URLSearchParams(url.search.replace(/\+/g, '%2B'));
  const place = placeAt(url.pathname.slice(url.origin === root.origin ? root.pathname.length : 0));
  const fragment = new URLSearchParams(url.hash.slice(1));
  return {
    ...place,
    code: place.code && normalCode(place.code),
    watch: query.has('watch') || query.has('bare'),
    bare: query.has('bare'),
    review: query.has('review'),
    ...Object.fromEntries(QUERY_FIELDS.map((key) => [key, query.get(key) ?? undefined])),
    ...Object.fromEntries(FRAGMENT_FIELDS.map((key) => [key, fragment.get(key) ?? undefined])),
  };
}

/** @param {Route} route @returns Below the root. */
export function pathOf(route) {
  const implied = Object.values(SCREENS).find(({ parameter }) => parameter && route[parameter]);
  const { path, parameter } = implied ?? SCREENS[route.screen ?? START_SCREEN];
  const value = parameter && route[parameter];
  return value ? `${path}/${parameter === 'player' ? encodeURIComponent(value) : value}` : path;
}

/** @param {Route} route @param {string} [base] */
export function linkTo(route, base = root.href) {
  /** @type {string[]} */
  const query = /** @type {const} */ (['watch', 'bare', 'review']).filter((flag) => route[flag]);
  // A full stop is encoded too, or one at the end would be taken for the end of a sentence.
  for (const key of QUERY_FIELDS)
    if (route[key]) query.push(`${key}=${encodeURIComponent(route[key]).replace(/\./g, '%2E')}`);
  const path = `${base.replace(/\/$/, '')}/${pathOf(route)}`;
  const fragment = FRAGMENT_FIELDS.flatMap((key) => (route[key] ? `${key}=${encodeURIComponent(route[key])}` : []));
  return path + (query.length ? `?${query.join('&')}` : '') + (fragment.length ? `#${fragment.join('&')}` : '');
}

/**
 * By the id where a browser or a proxy would take the name for more than one step of a path.
 * @param {{ id?: string, name: string }} account
 * @returns {Route}
 */
export const profileOf = ({ id, name }) => ({ player: id && /[/\\%]|^\.+$/.test(name) ? id : name });

export const currentRoute = () => routeOf(location);

/**
 * Goes to another view without loading the page anew.
 * @param {Route} route
 * @param {object} [state] For the browser's history.
 */
export function navigate(route, state) {
  if (linkTo(route) !== location.href) history.pushState(null, '', linkTo(route));
  if (state) history.replaceState(state, '');
  dispatchEvent(new PopStateEvent('popstate'));
}

/**
 * Goes to sign in or to register, from where the user is led back here.
 * @param {'sign in' | 'register'} way
 */
export function goToEntrance(way) {
  const route = currentRoute();
  navigate({ screen: 'account' }, { entrance: { way, back: route.screen === 'account' ? {} : route } });
}

/**
 * For the click of a link to this route. Opening it in another tab or window is left to the browser.
 * @param {MouseEvent} event
 * @param {Route} route
 */
export function followLink(event, route) {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(route);
}
