import { OnDemand } from '../frame/on_demand.js';
import { asRefusal } from '../link/protocol.js';
import { openDialog } from '../look/dialog.js';
import { html } from '../look/dom.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';

export const whoDialog = new OnDemand(() => import('./who_dialog.js'));
let isLoading = false;

/** @param {import('../link/link.js').Link} link */
export async function askWhoPlays(link) {
  if (isLoading) return;
  isLoading = true;
  const dialog = whoDialog.loaded ?? (await whoDialog.load().catch(asRefusal));
  isLoading = false;
  if (dialog instanceof Error) openDialog(t('Who is playing?'), html('p', {}, describeRefusal(dialog)));
  else dialog.open(link);
}
