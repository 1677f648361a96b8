import { delayField } from '../../home/delay_field.js';
import { field, html } from '../../look/dom.js';
import { t } from '../../words/language.js';
import { fold, tickBox } from './controls.js';

/** @import { Tournament } from '../../link/schema.js' */

/** Who may play, and who may watch. @param {Tournament} [event] */
export function accessFields(event) {
  const about = html('input', {
    maxlength: 500,
    value: event?.about,
    autocomplete: 'off',
    placeholder: t('Such as the place, or the prizes'),
  });
  const approval = tickBox(t('I approve each entry'), event?.entry === 'approval');
  const rated = tickBox(t('Rated games, for accounts only'), Boolean(event?.settings.rated));
  const listed = tickBox(t('Show in the list of tournaments'), Boolean(event?.settings.public ?? true));
  const delay = delayField(event?.settings.spectator_delay_ms ?? 0);
  const onlineOnly = html('div', { class: 'stack' }, approval.element, rated.element, delay.element);
  rated.box.disabled = Boolean(event?.online && event.entrants.length + event.applicants.length > 0);

  function read() {
    const isOnline = !onlineOnly.hidden;
    return {
      about: about.value.replace(/\s+/g, ' ').trim() || undefined,
      entry: /** @type {Tournament['entry']} */ (isOnline && approval.box.checked ? 'approval' : 'open'),
      settings: {
        public: listed.box.checked,
        rated: isOnline && rated.box.checked,
        spectator_delay_ms: isOnline ? delay.read() : 0,
      },
    };
  }
  return {
    element: fold(t('Entry and spectators'), field(t('A few words about it'), about), listed.element, onlineOnly),
    show: (/** @type {{ online: boolean }} */ { online }) => (onlineOnly.hidden = !online),
    read,
  };
}
