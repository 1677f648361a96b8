import { navigate } from '../../link/address.js';
import { openForm } from '../../look/dialog.js';
import { t } from '../../words/language.js';
import { inOwnWords } from '../words/refusals.js';
import { planFields } from './fields.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */

/** @param {Link} link */
export function openCreateDialog(link) {
  const plan = planFields(link);

  async function create() {
    const { tournament } = await inOwnWords(link.fetch({ type: 'create_tournament', ...plan.read() }, 'tournament'));
    navigate({ tournament: tournament.id });
  }
  openForm(t('New tournament'), t('Create'), create, plan.element).classList.add('plan');
}

/** @param {LiveEvent} live @param {Tournament} event */
export function openEditDialog(live, event) {
  const plan = planFields(live.link, event);
  const save = () => live.ask({ type: 'set_tournament', ...plan.read() });
  openForm(t('Change the settings'), t('Save'), save, plan.element).classList.add('plan');
}
