import { openDialog, openForm } from '../look/dialog.js';
import { button, field, html, select } from '../look/dom.js';
import { t } from '../words/language.js';
import { mention } from '../words/names.js';

/** @import { Link } from '../link/link.js' */
/** @import { ReportCause } from '../link/schema.js' */

const MAX_TEXT_LENGTH = 500;

function thank() {
  const text = html('p', {}, t('The moderators have your report. The player is not told who made it.'));
  const dialog = openDialog(
    t('Thank you'),
    html(
      'div',
      { class: 'stack' },
      text,
      button(t('OK'), () => dialog.close(), 'primary'),
    ),
  );
}

/** @param {Link} link @param {{ id: string, name: string }} player */
export function openReportDialog(link, player) {
  const cause = select([
    ['chat', t('Rude in the chat')],
    ['name', t('An offensive or false name')],
    ['cheating', t('Cheating')],
    ['other', t('Something else')],
  ]);
  const text = html('input', { maxlength: MAX_TEXT_LENGTH, autocomplete: 'off' });

  async function send() {
    const details = text.value.replace(/\s+/g, ' ').trim() || undefined;
    await link.ask({
      type: 'report',
      player: player.id,
      cause: /** @type {ReportCause} */ (cause.value),
      text: details,
    });
    thank();
  }
  openForm(
    t('Report {name}', { name: mention(player) }),
    t('Send'),
    send,
    field(t('What is wrong?'), cause),
    field(t('Details, if you like'), text),
    link.room &&
      html('p', { class: 'muted' }, t('The game, and what you two have written in this room, are attached.')),
  );
}
