import { followLink } from '../link/address.js';
import { asRefusal } from '../link/protocol.js';
import { iconUrl, root } from '../link/site.js';
import { button, html, iconButton, setContent } from '../look/dom.js';
import { preferences, setPreferences } from '../look/preferences.js';
import { markedName } from '../players/name_tag.js';
import { askWhoPlays } from '../players/who.js';
import { language, t } from '../words/language.js';
import { navigationBar } from './navigation.js';
import { OnDemand } from './on_demand.js';

/** @import { Link } from '../link/link.js' */

const SPEAKER = 'M4 9v6h4l5 4V5L8 9z';
const WAVES = 'M16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11';
const CROSS = 'M16.5 9.5l5 5m0-5l-5 5';
const SLIDERS = 'M4 7h16M4 12h16M4 17h16M9 5v4M15 10v4M8 15v4';

export const settingsDialog = new OnDemand(() => import('./settings_dialog.js'));

/** @param {Link} link */
export function header(link) {
  const goHome = (/** @type {MouseEvent} */ event) => followLink(event, {});
  const logo = html('img', { src: iconUrl, alt: '' });
  const navigation = navigationBar(link.account);
  const player = button('', () => askWhoPlays(link), 'quiet who');
  const mute = iconButton(t('Mute the sounds'), SPEAKER + WAVES, () => setPreferences({ sounds: false }));
  const unmute = iconButton(t('Turn the sounds on'), SPEAKER + CROSS, () => setPreferences({ sounds: true }));
  // The other language is named in itself, for those who cannot read this one.
  const other = language() === 'en' ? { tag: 'zh-CN', name: '中文' } : { tag: 'en', name: 'English' };
  const translate = button(other.name, () => setPreferences({ language: other.tag }), 'quiet');
  translate.lang = other.tag;
  const settings = iconButton(t('Settings'), SLIDERS, () =>
    settingsDialog.load().then(({ open }) => open(), asRefusal),
  );
  const element = html(
    'header',
    {},
    html('a', { class: 'brand', href: root.href, onclick: goHome }, logo, t('Gomoku')),
    navigation.element,
    player,
    translate,
    mute,
    unmute,
    settings,
  );

  function update() {
    const hadFocus = [mute, unmute].some((control) => control === document.activeElement);
    navigation.update();
    const { name, account } = link.session.player;
    setContent(player, markedName({ name: name || t('Guest'), account: account || undefined }));
    mute.hidden = !preferences.sounds;
    unmute.hidden = preferences.sounds;
    if (hadFocus) (preferences.sounds ? mute : unmute).focus();
  }
  return { element, update };
}
