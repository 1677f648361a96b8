import { asRefusal } from '../link/protocol.js';
import { html, svg } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

const QUIET_ZONE = 4;

/** One request when the typing of an address pauses, not one for each key. */
const TYPING_PAUSE = 200;

/** @param {string[]} rows */
function draw(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => (module === '1' ? `M${x} ${y}h1v1h-1z` : '')));
  const attributes = {
    viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
    role: 'img',
    'aria-label': t('QR code'),
  };
  return svg('svg', attributes, svg('path', { d: squares.join('') }));
}

/**
 * A text as a QR code, which the server encodes. It stays blank if that is refused.
 * @param {Link} link
 * @param {Scope} scope
 */
export function qrCode(link, scope) {
  const element = html('div', { class: 'qr' });
  let wanted = '';
  const typing = scope.timer(() => load().catch(asRefusal));

  async function load() {
    const { text, rows } = await link.fetch({ type: 'qr', text: wanted }, 'qr');
    if (text === wanted) element.replaceChildren(draw(rows));
  }

  /** @param {string} text */
  function show(text) {
    if (text === wanted) return;
    wanted = text;
    element.replaceChildren();
    if (text) typing.start(TYPING_PAUSE);
    else typing.stop();
  }
  return { element, show };
}
