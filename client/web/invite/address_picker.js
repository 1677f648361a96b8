import { linkTo } from '../link/address.js';
import { fetchPublicUrl } from '../link/archive.js';
import { root } from '../link/site.js';
import { browserStore } from '../link/storage.js';
import { button, field, html } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { Route } from '../link/address.js' */
/** @import { Session } from '../link/session.js' */

/** Nobody scans a QR code and arrives sooner than this after the last key. */
const LEAST_TIME_TO_ARRIVE = 3000;

/**
 * True for an address that means "this computer", and so is of no use to anyone else.
 * @param {string} address
 */
function isThisComputer(address) {
  return /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(new URL(address).hostname);
}

/**
 * Reads host, host:port or a URL. A bare host gets this page's port and path. Null if it is no use to others.
 * @param {string} typed
 */
function parseAddress(typed) {
  const text = typed.normalize('NFKC').trim();
  const hasScheme = /^https?:\/\//i.test(text);
  try {
    const url = new URL(hasScheme ? text : `${root.protocol}//${text}`);
    if (!hasScheme && !/:\d+(\/|$)/.test(text)) url.port = root.port;
    if (!hasScheme && url.pathname === '/') url.pathname = root.pathname;
    // A URL reads "192.168.1" as 192.168.0.1.
    const isCutShort = /[.:-]$/.test(text) || (/^[\d.]+$/.test(url.hostname) && !text.includes(url.hostname));
    return isCutShort || /\s/.test(text) || isThisComputer(url.href) ? null : url.origin + url.pathname;
  } catch {
    return null;
  }
}

/** @returns {Promise<{ urls: string[], loopback_only: boolean }>} What the server knows; in a container, nothing. */
function askServer() {
  const unknown = { urls: [], loopback_only: false };
  return fetch(new URL('api/addresses', root)).then(
    (answer) => (answer.ok ? answer.json() : unknown),
    () => unknown,
  );
}

function howToFindIt() {
  const way = (/** @type {string} */ system, /** @type {string} */ command) =>
    html('li', {}, `${system}: `, html('code', {}, command));
  return html(
    'div',
    { class: 'muted' },
    html('p', {}, t("For friends on your network it is this computer's IP address, which a terminal shows:")),
    html('ul', {}, way('Windows', 'ipconfig'), way('macOS', 'ipconfig getifaddr en0'), way('Linux', 'hostname -I')),
    html('p', {}, t('For a friend elsewhere, type the address that your router or tunnel gives you.')),
  );
}

/**
 * Gives the server's address as another device needs it: the public one, or else this page's. Where that is "this
 * computer", it asks for a better one, which it remembers once a link with it has been used.
 * @param {Session} session @param {() => void} onChange
 */
export function addressPicker(session, onChange) {
  let known = ''; // Until the server has said.
  let typedAt = -Infinity;
  const stored = browserStore.get('outside', '');
  const remembered = parseAddress(stored) ? stored : '';
  const suggestions = html('datalist', { id: 'addresses' });
  const input = html('input', {
    value: remembered,
    list: suggestions.id,
    placeholder: '192.168.1.20',
    autocapitalize: 'off',
    spellcheck: 'false',
    oninput: () => {
      typedAt = performance.now();
      onChange();
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && remember(),
  });
  const warning = html('p', { class: 'problem' });
  const question = html(
    'div',
    { class: 'stack question', hidden: Boolean(remembered) },
    field(t('“localhost” works on this computer only. Which address will other devices use?'), input),
    suggestions,
    warning,
    howToFindIt(),
  );
  const change = button(
    t('Change the address'),
    () => {
      question.hidden = false;
      input.focus();
      change.remove();
    },
    'quiet',
  );
  const element = html('div', { hidden: true }, question, Boolean(remembered) && change);

  function remember() {
    if (parseAddress(input.value)) browserStore.set('outside', input.value);
  }

  /** Someone has come, by the address or, while it was still being typed, by another way. */
  function noteArrival() {
    if (performance.now() - typedAt >= LEAST_TIME_TO_ARRIVE) remember();
  }

  async function suggest() {
    const { urls, loopback_only: isLoopbackOnly } = await askServer();
    suggestions.append(...urls.map((value) => html('option', { value })));
    if (isLoopbackOnly)
      warning.textContent = t('This server listens on this computer only. Start it without --host to let others in.');
    if (input.value || urls.length === 0) return;
    input.value = urls[0];
    remember();
    onChange();
  }

  async function begin() {
    const publicUrl = await (session.welcome ? session.welcome.public_url : fetchPublicUrl(session));
    known = publicUrl ?? root.href;
    element.hidden = !isThisComputer(known);
    onChange();
    if (!element.hidden) await suggest();
  }

  /**
   * Empty while what is typed is no address.
   * @param {Route} route
   */
  function linkFor(route) {
    const base = element.hidden ? known : parseAddress(input.value);
    return base ? linkTo({ ...route, access: session.accessCode }, base) : '';
  }

  begin();
  return { element, linkFor, remember, noteArrival };
}
