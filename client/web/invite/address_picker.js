import { isThisComputer, linkTo, root } from '../link/address.js';
import { browserStore } from '../link/storage.js';
import { button, field, html } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Session } from '../link/session.js' */

/**
 * Reads host, host:port or a URL. A bare host gets this page's port and path.
 * @param {string} typed
 */
function parseAddress(typed) {
  const text = typed.normalize('NFKC').trim();
  const hasScheme = /^https?:\/\//i.test(text);
  try {
    const url = new URL(hasScheme ? text : `${root.protocol}//${text}`);
    if (!hasScheme && !/:\d+(\/|$)/.test(text)) url.port = root.port;
    if (!hasScheme && url.pathname === '/') url.pathname = root.pathname;
    return /\s/.test(text) ? null : url.origin + url.pathname;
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

/** @param {Session} session */
const knownAddress = (session) => session.welcome?.public_url ?? root.href;

/**
 * The best address for another device that is known without asking.
 * @param {Session} session
 */
export function addressForOthers(session) {
  const known = knownAddress(session);
  return (isThisComputer(known) && parseAddress(browserStore.get('outside', ''))) || known;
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
 * Gives the server's address as another device needs it. Where that is "this computer", it asks once for a better one.
 * @param {Link} link @param {() => void} onChange
 */
export function addressPicker(link, onChange) {
  const known = knownAddress(link.session);
  const remembered = browserStore.get('outside', '');
  const suggestions = html('datalist', { id: 'addresses' });
  const input = html('input', {
    value: remembered,
    list: suggestions.id,
    placeholder: '192.168.1.20',
    autocapitalize: 'off',
    spellcheck: 'false',
    oninput,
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

  function oninput() {
    if (parseAddress(input.value)) browserStore.set('outside', input.value);
    onChange();
  }

  async function suggest() {
    const { urls, loopback_only: isLoopbackOnly } = await askServer();
    suggestions.append(...urls.map((value) => html('option', { value })));
    if (isLoopbackOnly)
      warning.textContent = t('This server listens on this computer only. Start it without --host to let others in.');
    input.value ||= urls[0] ?? '';
    oninput();
  }

  /**
   * Empty while what is typed is no address.
   * @param {Route} route
   */
  function linkFor(route) {
    const base = isThisComputer(known) ? parseAddress(input.value) : known;
    return base ? linkTo({ ...route, access: link.session.accessCode }, base) : '';
  }

  if (isThisComputer(known)) suggest();
  return { element: html('div', { hidden: !isThisComputer(known) }, question, Boolean(remembered) && change), linkFor };
}
