import { addressPicker } from '../invite/address_picker.js';
import { qrCode } from '../invite/qr_code.js';
import { copyRow } from '../look/copy_row.js';
import { openWideDialog } from '../look/dialog.js';
import { html } from '../look/dom.js';
import { Scope } from '../look/scope.js';
import { t } from '../words/language.js';

/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */

/**
 * A link to copy, and its QR code.
 * @param {Link} link
 * @param {string} title
 * @param {Route} route
 * @param {string} advice
 */
export function openLinkDialog(link, title, route, advice) {
  const scope = new Scope();
  const status = html('p', { class: 'notice', role: 'status' });
  const address = addressPicker(link.session, showLink);
  const row = copyRow(title, status, t('The link is copied.'), address.remember);
  const qr = qrCode(link, scope);
  const text = html('div', { class: 'stack' }, row.element, html('p', { class: 'muted' }, advice), status);
  openWideDialog(scope, title, address.element, html('div', { class: 'sharing' }, text, qr.element));

  function showLink() {
    row.show(address.linkFor(route));
    qr.show(row.input.value);
  }
}
