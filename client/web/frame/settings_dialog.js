import { openDialog } from '../look/dialog.js';
import { checkField, field, html, select } from '../look/dom.js';
import { preferences, setPreferences } from '../look/preferences.js';
import { notificationSwitch } from '../notifications/switch.js';
import { t } from '../words/language.js';

/** @param {'sounds' | 'moveNumbers' | 'confirmClicks'} key @param {string} caption */
function preferenceSwitch(key, caption) {
  const box = html('input', {
    type: 'checkbox',
    checked: preferences[key],
  });
  box.addEventListener('change', () => setPreferences({ [key]: box.checked }));
  return checkField(caption, box);
}

export function open() {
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
      notificationSwitch(),
    ),
  );
}
