import { checkField, html, setText } from '../look/dom.js';
import { preferences, setPreferences } from '../look/preferences.js';
import { t } from '../words/language.js';
import { canNotify, startWorker } from './registration.js';

/** Why this browser shows none, or else nothing. */
function describeHindrance() {
  if (!isSecureContext) return t('Browsers allow notifications only at an https address, or at localhost.');
  if (!canNotify())
    return t('This browser shows no notifications. On an iPhone, add the page to the home screen first.');
  return Notification.permission === 'denied'
    ? t("Notifications are blocked in the browser's settings for this site.")
    : '';
}

/** The setting that turns notifications on. Only its click asks the browser's permission. */
export function notificationSwitch() {
  const box = html('input', { type: 'checkbox', disabled: !canNotify(), 'aria-describedby': 'about-notifications' });
  const note = html('p', { class: 'muted', id: 'about-notifications', role: 'status' });

  function show(trouble = describeHindrance()) {
    box.checked = preferences.notifications && canNotify() && Notification.permission === 'granted';
    setText(note, trouble || t('While the page is open, but not in front.'));
  }

  box.addEventListener('change', async () => {
    try {
      const isAllowed = box.checked && (await Notification.requestPermission()) === 'granted';
      if (isAllowed) await startWorker();
      setPreferences({ notifications: isAllowed && box.checked });
      show();
    } catch (error) {
      console.error(error);
      show(t('Notifications could not be turned on. Try again.'));
    }
  });
  show();
  return html('div', { class: 'field' }, checkField(t('Notify me of my turn and my round'), box), note);
}
