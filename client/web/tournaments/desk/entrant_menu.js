import { openForm } from '../../look/dialog.js';
import { field, html } from '../../look/dom.js';
import { attempt } from '../../look/problems.js';
import { confirmAct, nameInput, openMenu } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { asksCheckIn, entrantOf } from '../facts.js';
import { HIGHEST_RATING, LONGEST_NAME } from './entrant_list.js';

/** @import { Entrant } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */

/** @param {LiveEvent} live @param {Entrant} entrant */
function openEditDialog(live, entrant) {
  const name = Object.assign(nameInput(entrant.name), { maxLength: LONGEST_NAME });
  const rating = html('input', {
    type: 'number',
    min: 0,
    max: HIGHEST_RATING,
    value: entrant.rating ?? '',
    placeholder: t('None'),
  });
  const save = () =>
    live.ask({
      type: 'set_entrant',
      entrant: entrant.number,
      name: name.value.trim(),
      rating: rating.value ? Number(rating.value) : null,
    });
  openForm(t('Change the name or rating'), t('Save'), save, field(t('Name'), name), field(t('Rating'), rating));
}

/** @param {LiveEvent} live @param {number} number @param {Element} problem */
export function openEntrantMenu(live, number, problem) {
  const event = live.state;
  if (!event) return;
  const entrant = entrantOf(event, number);
  const { name, withdrawn, checked_in: isHere } = entrant;
  const set = (/** @type {{ withdrawn?: boolean, checked_in?: boolean }} */ changes) =>
    live.ask({ type: 'set_entrant', entrant: number, ...changes });
  const consequence = t('They are not paired until you take them back. Their results stay.');
  const withdraw = () =>
    confirmAct(t('Withdraw {name}', { name }), t('Withdraw|entrant'), consequence, () => set({ withdrawn: true }));
  const takeBack = () => attempt(problem, () => set({ withdrawn: false }));
  openMenu(name, null, [
    !event.online && [t('Change the name or rating'), () => openEditDialog(live, entrant)],
    asksCheckIn(event) && isHere && [t('Undo the check-in'), () => attempt(problem, () => set({ checked_in: false }))],
    withdrawn ? [t('Take back into the tournament'), takeBack] : [t('Withdraw|entrant'), withdraw, 'grave'],
  ]);
}
