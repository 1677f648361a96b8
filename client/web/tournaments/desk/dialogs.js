// What the arbiter is asked before she acts on the whole event.

import { navigate } from '../../link/address.js';
import { openDialog, openForm } from '../../look/dialog.js';
import { field, form, html } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { confirmAct, hint, nameInput } from '../../manage/dialogs.js';
import { row, rowButton, rowList } from '../../manage/rows.js';
import { markedName } from '../../players/name_tag.js';
import { t } from '../../words/language.js';

/** @import { Person } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */

/** @param {LiveEvent} live @param {number} [board] By default all. */
export function openTellDialog(live, board) {
  const input = html('input', { required: true, maxlength: 500, pattern: '.*\\S.*', autocomplete: 'off' });
  openForm(
    board ? t('Speak to board {board}', { board }) : t('Tell everyone'),
    t('Send'),
    () => live.ask({ type: 'tell_players', text: input.value.replace(/\s+/g, ' ').trim(), board }),
    field(t('Your message'), input),
    hint(
      board
        ? t('It enters the log, which all can read.')
        : t("It stays at the top of the tournament's page, until your next."),
    ),
  );
}

/** @param {LiveEvent} live */
export function openFinishDialog(live) {
  const text = t('No more rounds are played, and the standings are final. This cannot be undone.');
  confirmAct(t('End the tournament now'), t('End it'), text, () => live.ask({ type: 'finish_tournament' }));
}

/** @param {LiveEvent} live @param {number} round */
export function openUnpairDialog(live, round) {
  const text = t('Its pairings are dropped, and you can pair it anew.');
  confirmAct(t('Take back round {round}', { round }), t('Take it back'), text, () =>
    live.ask({ type: 'unpair_round', round }),
  );
}

/** @param {LiveEvent} live */
export function openDeleteDialog(live) {
  const text = t('Its entrants, pairings and standings are deleted. This cannot be undone.');
  confirmAct(t('Delete the tournament'), t('Delete for good'), text, async () => {
    await live.ask({ type: 'delete_tournament' });
    navigate({ screen: 'tournaments' });
  });
}

/** @param {LiveEvent} live */
export function openDeputiesDialog(live) {
  const input = nameInput();
  const problem = problemLine();
  const attempt = oneAtATime();
  const list = rowList((/** @type {Person} */ deputy) =>
    row(
      [markedName(deputy)],
      [],
      rowButton(t('Remove'), deputy.name, () => set(deputy.id, false)),
    ),
  );
  const show = () => list.show(live.state?.deputies ?? [], t('There are no deputies.'));

  /** @param {string} player @param {boolean} deputy */
  async function set(player, deputy) {
    if ((await attempt(problem, () => live.ask({ type: 'set_deputy', player, deputy }))) && deputy) input.value = '';
    show();
  }
  const add = html('button', { class: 'primary' }, t('Add|deputy'));
  const entry = form(() => set(input.value.trim(), true), { class: 'row' }, field(t("An account's name"), input), add);
  const powers = hint(t('A deputy can do all that you can, but name deputies and delete the tournament.'));
  openDialog(t('Deputies'), html('div', { class: 'stack' }, powers, entry, problem, list.element));
  show();
}
