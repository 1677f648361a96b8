import { normalCode } from './protocol.js';

/** The folder of this version's files. Ends in a slash. */
const files = new URL('..', import.meta.url);

/** Where the server is, under whatever path a proxy has put it. Ends in a slash. */
export const root = new URL(files.href.replace(/app\/([0-9a-f]+\/)?$/, ''));

export const iconUrl = new URL('look/icon.svg', files).href;

export const socketUrl = new URL('ws', root).href.replace(/^http/, 'ws');

/**
 * What a link to the page can say.
 * @typedef {object} Route
 * @property {string} [code] A room.
 * @property {string} [game] The id of a finished game.
 * @property {boolean} [watch]
 * @property {boolean} [bare] Only the board and the players.
 * @property {string} [access] A private server's code.
 * @property {string} [device] A code from another device.
 */

/** @param {URL | Location} url @returns {Route} */
export function routeOf(url) {
  const query = new URLSearchParams(url.search.replace(/\+/g, '%2B'));
  const path = url.pathname.slice(url.origin === root.origin ? root.pathname.length - 1 : 0);
  const [, kind, segment] = /\/([rg])\/([^/]+)\/?$/.exec(path) ?? [];
  // Messengers take a sentence's punctuation into the link.
  const name = segment?.replace(/(%[89a-f][0-9a-f].*|[.,;:!)]+)$/i, '').replace(/%20/g, '');
  return {
    code: kind === 'r' && name ? normalCode(name) : undefined,
    game: kind === 'g' && name ? name : undefined,
    watch: query.has('watch') || query.has('bare'),
    bare: query.has('bare'),
    access: query.get('access') ?? undefined,
    device: new URLSearchParams(url.hash.slice(1)).get('device') ?? undefined,
  };
}

/** @param {Route} route @param {string} [base] */
export function linkTo(route, base = root.href) {
  const query = [];
  if (route.watch) query.push('watch');
  if (route.bare) query.push('bare');
  // A full stop is encoded too, or one at the end would be taken for the end of a sentence.
  if (route.access) query.push(`access=${encodeURIComponent(route.access).replace(/\./g, '%2E')}`);
  let path = `${base.replace(/\/$/, '')}/`;
  if (route.code) path += `r/${route.code}`;
  else if (route.game) path += `g/${route.game}`;
  return path + (query.length ? `?${query.join('&')}` : '') + (route.device ? `#device=${route.device}` : '');
}

export const currentRoute = () => routeOf(location);

/**
 * Goes to another view without loading the page anew.
 * @param {Route} route
 */
export function navigate(route) {
  history.pushState(null, '', linkTo(route));
  dispatchEvent(new PopStateEvent('popstate'));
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

/**
 * True for an address that means "this computer", and so is of no use to anyone else.
 * @param {string} address
 */
export function isThisComputer(address) {
  return /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(new URL(address).hostname);
}
