// A study's controls for its owner.

import { navigate } from '../../link/address.js';
import { openForm } from '../../look/dialog.js';
import { button, field, html, select, setText } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { confirmAct, hint } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { describeRefusal } from '../../words/trouble.js';
import { openLinkDialog } from '../link_dialog.js';
import { titleField } from '../save_dialog.js';

/** @import { Options } from '../../look/dom.js' */
/** @import { LiveStudy } from './live_study.js' */

/** @param {LiveStudy} live */
export function openShareDialog({ link, id }) {
  const advice = t('Whoever has it can read the study, follow its live board and do its homework.');
  openLinkDialog(link, t('Link to the study'), { studyId: id }, advice);
}

/** @param {LiveStudy} live */
export function confirmDeletion({ link, id, desk }) {
  confirmAct(
    t('Delete the study'),
    t('Delete for good'),
    t('Its chapters, tasks and results go with it.'),
    async () => {
      await link.ask({ type: 'delete_study', study: id });
      desk.workbook.isEdited = false;
      navigate({ screen: 'study' });
    },
  );
}

/** Rejects with a Refusal. @param {LiveStudy} live */
async function openSettingsDialog({ link, id, state }) {
  const { classes } = link.account.teaches ? await link.fetch({ type: 'list_classes' }, 'classes') : { classes: [] };
  const name = titleField(t('Name of the study'), state?.name ?? '', true);
  /** @type {Options} */
  const options = classes.map((each) => [each.id, each.name]);
  const chosen = select([['', t('No class')], ...options], state?.class ?? '');
  const classField = [field(t('Class'), chosen), hint(t('Its pupils find the study and its homework under Study.'))];
  const save = () =>
    link.ask({ type: 'set_study', study: id, name: name.read(), class: chosen.value ? Number(chosen.value) : null });
  openForm(settingsName(link.account), t('Save'), save, name.element, ...(classes.length > 0 ? classField : []));
}

/** @param {{ teaches: boolean }} account */
const settingsName = ({ teaches }) => (teaches ? t('Name and class') : t('Rename the study'));

/** @param {LiveStudy} live */
export function ownerCard(live) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const buttons = html(
    'div',
    { class: 'controls' },
    button(t('Share the study'), () => openShareDialog(live), 'primary'),
    button(settingsName(live.link.account), () => attempt(problem, () => openSettingsDialog(live))),
    button(t('Delete the study'), () => confirmDeletion(live), 'grave'),
  );
  return { element: html('section', { class: 'card stack' }, buttons, problem), show() {} };
}

/** The live board's switch, and whatever keeps the study from the others. @param {LiveStudy} live */
export function ownerPrompt(live) {
  const { lecture } = live;
  const audience = html('p', { role: 'status' });
  const toggle = button('', () => lecture.toggleShowing());
  const problem = problemLine();
  const element = html('div', { class: 'prompt seek' }, audience, toggle, problem);

  function show() {
    const unsaved = live.isUnsaved && live.refusal;
    setText(audience, t('Watching: {count}', { count: lecture.audience }));
    setText(toggle, lecture.isShowing ? t('Stop showing my board') : t('Show my board live'));
    toggle.classList.toggle('primary', lecture.isShowing);
    if (unsaved) setText(problem, t('Not saved yet. {cause}', { cause: describeRefusal(unsaved) }));
    else setText(problem, lecture.isShowing && lecture.refusal ? describeRefusal(lecture.refusal) : '');
  }
  return { element, show };
}
