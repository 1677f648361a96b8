import { openGiveCodeDialog, openTakeCodeDialog } from './invite/device_dialogs.js';
import { followLink, iconUrl, root } from './link/address.js';
import { NOBODY, forgetPlayer, knownPlayers } from './link/players.js';
import { closeDialogs, openDialog, openForm } from './look/dialog.js';
import { button, checkField, field, html, select, setText, svg } from './look/dom.js';
import { preferences, setPreferences } from './look/preferences.js';
import { language, t } from './words/language.js';

/** @import { Link } from './link/link.js' */

const SPEAKER = 'M4 9v6h4l5 4V5L8 9z';
const WAVES = 'M16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11';
const CROSS = 'M16.5 9.5l5 5m0-5l-5 5';
const SLIDERS = 'M4 7h16M4 12h16M4 17h16M9 5v4M15 10v4M8 15v4';

/** @param {string} label @param {string} shape @param {() => void} onclick */
function iconButton(label, shape, onclick) {
  const icon = svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: shape }));
  return html('button', { type: 'button', class: 'quiet icon', title: label, 'aria-label': label, onclick }, icon);
}

/** @param {'sounds' | 'moveNumbers' | 'confirmClicks'} key @param {string} caption */
function preferenceSwitch(key, caption) {
  const box = html('input', {
    type: 'checkbox',
    checked: preferences[key],
  });
  box.addEventListener('change', () => setPreferences({ [key]: box.checked }));
  return checkField(caption, box);
}

function openSettingsDialog() {
  const theme = select(
    [
      ['', t('Same as the system')],
      ['light', t('Light')],
      ['dark', t('Dark')],
    ],
    preferences.theme,
  );
  theme.addEventListener('change', () => setPreferences({ theme: theme.value }));
  openDialog(
    t('Settings'),
    html(
      'div',
      { class: 'stack' },
      field(t('Colours'), theme),
      preferenceSwitch('sounds', t('Sounds')),
      preferenceSwitch('moveNumbers', t('Move numbers')),
      preferenceSwitch('confirmClicks', t('Confirm a move with a second click')),
    ),
  );
}

/** @param {Link} link */
function confirmForgetting(link) {
  const { player } = link.session;
  const forget = () => {
    forgetPlayer(player);
    link.session.switchTo(NOBODY);
  };
  const question = t('This browser will no longer be able to play as {name}, or return to those seats.', {
    name: player.name,
  });
  openForm(t('Forget this player'), t('Forget'), forget, html('p', {}, question));
}

/**
 * For a shared computer, and for one's other devices.
 * @param {Link} link
 */
function openPlayerDialog(link) {
  const { player } = link.session;
  const choice = (/** @type {string} */ text, /** @type {() => void} */ act) =>
    button(text, () => {
      closeDialogs();
      act();
    });
  const others = knownPlayers().filter((other) => other.name && other.token !== player.token);
  const isNamed = Boolean(player.name);
  openDialog(
    isNamed ? t('Playing as {name}', { name: player.name }) : t('Player'),
    html(
      'div',
      { class: 'stack' },
      isNamed && choice(t('Continue on another device'), () => openGiveCodeDialog(link)),
      choice(t('Continue from another device'), () => openTakeCodeDialog(link)),
      (isNamed || others.length > 0) && html('h3', {}, t('Switch player')),
      ...others.map((other) => choice(other.name, () => link.session.switchTo(other))),
      isNamed && choice(t('Someone new'), () => link.session.switchTo(NOBODY)),
      isNamed && choice(t('Forget this player'), () => confirmForgetting(link)),
    ),
  );
}

/** @param {Link} link */
export function header(link) {
  const goHome = (/** @type {MouseEvent} */ event) => followLink(event, {});
  const logo = html('img', { src: iconUrl, alt: '' });
  const player = button('', () => openPlayerDialog(link), 'quiet who');
  const mute = iconButton(t('Mute the sounds'), SPEAKER + WAVES, () => setPreferences({ sounds: false }));
  const unmute = iconButton(t('Turn the sounds on'), SPEAKER + CROSS, () => setPreferences({ sounds: true }));
  // The other language is named in itself, for those who cannot read this one.
  const other = language() === 'en' ? { tag: 'zh-CN', name: '中文' } : { tag: 'en', name: 'English' };
  const translate = button(other.name, () => setPreferences({ language: other.tag }), 'quiet');
  translate.lang = other.tag;
  const settings = iconButton(t('Settings'), SLIDERS, openSettingsDialog);
  const element = html(
    'header',
    {},
    html('a', { href: root.href, onclick: goHome }, logo, t('Gomoku')),
    player,
    translate,
    mute,
    unmute,
    settings,
  );

  function update() {
    const hadFocus = [mute, unmute].some((control) => control === document.activeElement);
    setText(player, link.session.player.name || t('Player'));
    mute.hidden = !preferences.sounds;
    unmute.hidden = preferences.sounds;
    if (hadFocus) (preferences.sounds ? mute : unmute).focus();
  }
  return { element, update };
}
