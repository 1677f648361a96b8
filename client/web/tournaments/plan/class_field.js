import { asRefusal } from '../../link/protocol.js';
import { field, html, select } from '../../look/dom.js';
import { t } from '../../words/language.js';

/**
 * Offers a teacher her classes. One that is kept to itself is chosen at first, since it sees no other tournament.
 * @param {import('../../link/link.js').Link} link
 * @param {import('../../link/schema.js').Tournament} [event] Its class is fixed.
 */
export function classField(link, event) {
  const box = select([['', t('Anybody')]]);
  const element = Object.assign(field(t('Who may enter and watch'), box), { hidden: true });

  async function offerClasses() {
    const { classes } = await link.fetch({ type: 'list_classes' }, 'classes');
    const mine = classes.filter(({ teacher }) => teacher === link.account.info?.name);
    box.append(...mine.map(({ id, name }) => html('option', { value: id }, t('Only the class {name}', { name }))));
    box.value = String(mine.find((each) => each.kept_to_itself)?.id ?? '');
    element.hidden = mine.length === 0;
  }
  if (!event && link.account.teaches) offerClasses().catch(asRefusal);
  return { element, read: () => (event ? event.class : Number(box.value) || null) };
}
