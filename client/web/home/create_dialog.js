import { checkField, field, html } from '../look/dom.js';
import { dueInvite } from '../look/drafts.js';
import { t } from '../words/language.js';
import { delayField } from './delay_field.js';
import { colorSelect, gameFields } from './game_fields.js';
import { PRESETS } from './games.js';
import { openPlayerForm } from './player_form.js';

/** @import { Link } from '../link/link.js' */

/** @param {Link} link */
export function open(link) {
  const delay = delayField(0);
  const game = gameFields(PRESETS[0], delay.element);
  const color = colorSelect('black');
  const password = html('input', {
    maxlength: 128,
    autocomplete: 'off',
    autocapitalize: 'off',
    placeholder: t('None'),
  });
  const listed = html('input', { type: 'checkbox', checked: true });
  const rated = html('input', { type: 'checkbox' });

  async function create() {
    const settings = {
      ...game.read(),
      rated: rated.checked,
      public: listed.checked,
      spectator_delay_ms: delay.read(),
      password: password.value || undefined,
    };
    dueInvite.write(true);
    try {
      await link.table.create({ settings, color: color.read() });
    } catch (error) {
      dueInvite.drop();
      throw error;
    }
  }
  openPlayerForm(
    link,
    t('Create a room'),
    t('Create'),
    create,
    ...game.elements,
    html('div', { class: 'pair' }, field(t('My colour'), color.element), field(t('Password'), password)),
    link.account.isActive && checkField(t('Rated game'), rated),
    checkField(t('Show in the list of public rooms'), listed),
  );
}
