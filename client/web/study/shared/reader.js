// A study's controls for those who do not own it.

import { asRefusal } from '../../link/protocol.js';
import { button, html, setContent, setText } from '../../look/dom.js';
import { withTags } from '../../players/name_tag.js';
import { patiently } from '../../tournaments/requests.js';
import { t } from '../../words/language.js';
import { mention } from '../../words/names.js';
import { openSaveDialog } from '../save_dialog.js';
import { confirmDeletion, openShareDialog } from './owner.js';

/** @import { Link } from '../../link/link.js' */
/** @import { LiveStudy } from './live_study.js' */

/** @param {LiveStudy} live */
export function readerPrompt(live) {
  const { lecture, desk } = live;
  const text = html('p', { role: 'status' });
  const follow = button(t('Follow'), () => lecture.join(), 'primary');
  const revert = button(t('Drop my changes'), () => live.revert());
  const element = html('div', { class: 'prompt seek' }, text, follow, revert);

  function show() {
    const name = mention(live.state?.owner ?? null);
    element.hidden = lecture.board ? lecture.isFollowing : !desk.workbook.isEdited;
    follow.hidden = !lecture.board;
    revert.hidden = Boolean(lecture.board);
    setText(text, lecture.board ? t('{name} is showing a board.', { name }) : t('Only you see your changes.'));
  }
  return { element, show };
}

/** Rejects with a Refusal. @param {Link} link A teacher's. @param {string} player An id. */
async function hasPupil(link, player) {
  const { classes } = await link.fetch({ type: 'list_classes' }, 'classes');
  for (const { id } of classes) {
    const { pupils } = await patiently(() => link.fetch({ type: 'get_class', class: id }, 'class'));
    if (pupils.some((pupil) => pupil.id === player)) return true;
  }
  return false;
}

/** @param {LiveStudy} live */
export function readerCard(live) {
  const { link, desk } = live;
  const owner = html('p');
  const remove = button(t('Delete the study'), () => confirmDeletion(live), 'grave');
  const buttons = html(
    'div',
    { class: 'controls' },
    button(t('Share the study'), () => openShareDialog(live)),
    button(t('Save a copy'), () => openSaveDialog(link, t('Save a copy'), desk.workbook)),
    remove,
  );
  remove.hidden = !link.account.isStaff;
  if (remove.hidden && link.account.teaches && live.state)
    hasPupil(link, live.state.owner.id).then((isHers) => (remove.hidden = !isHers), asRefusal);

  function show() {
    setContent(owner, ...withTags((say) => t('A study by {name}', { name: say(live.state?.owner) })));
  }
  return { element: html('section', { class: 'card stack' }, owner, buttons), show };
}
