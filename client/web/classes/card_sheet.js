// The login cards that were just made, to print or to read out.

import { addressPicker } from '../invite/address_picker.js';
import { qrCode } from '../invite/qr_code.js';
import { button, html, setText } from '../look/dom.js';
import { confirmAct, hint } from '../manage/dialogs.js';
import { card } from '../manage/rows.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';

/** @import { Link } from '../link/link.js' */
/** @import { ClassMessage, LoginCard } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */
/** @import { CardRun } from './card_run.js' */

/** Well within the requests that a connection may make. */
const QR_RETRY = { ms: 2000, count: 50 };

/** @param {string} caption @param {HTMLElement} value */
const cardLine = (caption, value) => html('div', {}, html('dt', {}, caption), value);

/** @param {Link} link @param {Scope} scope @param {string} password */
function loginCard(link, scope, password) {
  const { accessCode } = link.session;
  const heading = html('p', { class: 'login-class' });
  const name = html('dd', { class: 'login-name' });
  const address = html('dd', { class: 'login-address' });
  const qr = qrCode(link, scope);
  const lines = html(
    'dl',
    {},
    cardLine(t('Name'), name),
    cardLine(t('Password'), html('dd', { class: 'login-secret' }, password)),
    Boolean(accessCode) && cardLine(t('Access code'), html('dd', { class: 'login-secret' }, accessCode)),
  );
  const where = html('dl', { class: 'login-where' }, cardLine(t('Sign in at'), address));

  /** @param {string} className @param {string} pupil @param {string} url Empty while it is not known. */
  function show(className, pupil, url) {
    setText(heading, `${t('Gomoku')} · ${className}`);
    setText(name, pupil);
    setText(address, url.replace(/[?#].*/, ''));
    qr.show(url);
  }
  return { element: html('li', { class: 'login-card' }, heading, lines, qr.element, where), qr, show };
}

/** @param {CardRun} run */
function progressLine(run) {
  const bar = html('progress', { 'aria-label': t('Login cards') });
  const status = html('p', { role: 'status' });
  const problem = html('p', { class: 'problem', role: 'alert' });
  const retry = button(t('Try again'), () => run.retry(), 'primary');
  const buttons = html(
    'div',
    { class: 'buttons' },
    button(t('Leave them out'), () => run.giveUp()),
    retry,
  );
  const element = html('div', { class: 'stack' }, bar, status, problem, buttons);

  function show() {
    const { remaining, cards, refusal, waitingNames } = run;
    element.hidden = remaining === 0;
    Object.assign(bar, { max: cards.length + remaining, value: cards.length });
    setText(status, t('Cards still to make: {count}', { count: remaining }));
    const names = waitingNames.length > 0 && t('Without an account: {names}', { names: waitingNames.join(' · ') });
    setText(problem, refusal ? [describeRefusal(refusal), names].filter(Boolean).join(' ') : '');
    buttons.hidden = !refusal;
  }
  return { element, show };
}

/** @param {CardRun} run */
function openDoneDialog(run) {
  const consequence = t('These passwords cannot be shown again. If a card is lost, you can make a new one.');
  const dialog = confirmAct(t('Put the cards away'), t('Put them away'), consequence, () => run.dropCards());
  // The button that opened it has gone with the cards.
  dialog.addEventListener('close', () => run.cards.length > 0 || document.querySelector('main')?.focus());
}

/** @param {Link} link @param {Scope} scope @param {CardRun} run */
export function cardSheet(link, scope, run) {
  const address = addressPicker(link.session, () => link.changed());
  address.element.addEventListener('change', address.remember);
  const progress = progressLine(run);
  const sheet = html('ul', { class: 'login-cards' });
  const warning = hint(
    t('Print them now: the passwords are shown only in this tab, and only until you put them away.'),
  );
  const printButton = button(t('Print'), () => print(), 'primary');
  const buttons = html(
    'div',
    { class: 'buttons' },
    button(t('Put them away'), () => openDoneDialog(run)),
    printButton,
  );
  const element = card(t('Login cards'), buttons, progress.element, warning, address.element, sheet);
  element.classList.add('card-sheet');
  element.tabIndex = -1;
  /** @type {Map<LoginCard, ReturnType<loginCard>>} */
  let views = new Map();
  let { remaining } = run;

  // A code that was refused, or lost in a drop, is asked for again.
  scope.every(QR_RETRY.ms, () => {
    const blanks = [...views.values()].filter(({ qr }) => !qr.element.hasChildNodes());
    for (const { qr } of blanks.slice(0, QR_RETRY.count)) qr.show('');
    if (blanks.length > 0) link.changed();
  });

  /** @param {ClassMessage} details */
  function showCards(details) {
    const before = views;
    views = new Map(run.cards.map((each) => [each, before.get(each) ?? loginCard(link, scope, each.password)]));
    for (const [each, view] of before) if (!views.has(each)) view.element.remove();
    for (const [{ id, name: first }, view] of views) {
      const name = details.pupils.find((pupil) => pupil.id === id)?.name ?? first;
      view.show(details.class.name, name, address.linkFor({ screen: 'account', name }));
      if (!view.element.parentNode) sheet.append(view.element);
    }
  }

  /** @param {ClassMessage} details */
  function show(details) {
    element.hidden = run.cards.length + run.remaining === 0;
    buttons.hidden = warning.hidden = run.remaining > 0;
    printButton.disabled = !address.linkFor({});
    progress.show();
    showCards(details);
    // After the dialog that began the work has given the focus back.
    if (run.remaining > remaining) setTimeout(() => (element.focus({ preventScroll: true }), scrollTo(0, 0)));
    ({ remaining } = run);
  }
  return { element, show };
}
