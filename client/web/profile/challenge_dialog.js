import { colorSelect, gameFields } from '../home/game_fields.js';
import { PRESETS } from '../home/games.js';
import { navigate } from '../link/address.js';
import { openForm } from '../look/dialog.js';
import { checkField, field, html } from '../look/dom.js';
import { t } from '../words/language.js';
import { mention } from '../words/names.js';

/** @param {import('../link/link.js').Link} link @param {{ id: string, name: string }} player */
export function openChallengeDialog(link, player) {
  const game = gameFields(PRESETS[0]);
  const color = colorSelect('random');
  const rated = html('input', { type: 'checkbox' });
  const listed = html('input', { type: 'checkbox', checked: true });

  async function send() {
    const settings = { ...game.read(), rated: rated.checked, public: listed.checked };
    await link.table.challenge({ player: player.id, settings, color: color.read() });
    navigate({ code: link.room?.code });
  }
  openForm(
    t('Challenge {name}', { name: mention(player) }),
    t('Challenge'),
    send,
    ...game.elements,
    field(t('My colour'), color.element),
    checkField(t('Rated game'), rated),
    checkField(t('Show in the public lists'), listed),
  );
}
