import { notice } from '../frame/notices.js';
import { root } from '../link/site.js';
import { copyRow } from '../look/copy_row.js';
import { button, html } from '../look/dom.js';
import { t } from '../words/language.js';
import { saveFile } from './save_file.js';

/** @import { Link } from '../link/link.js' */

/** A new recovery code, until the user says that it is safe. @param {Link} link */
export function recoveryView({ account, session }) {
  const code = account.recoveryCode;
  const status = html('p', { class: 'notice', role: 'status' });
  const row = copyRow(t('Recovery code'), status, t('Copied.'));
  row.show(code);
  row.element.classList.add('secret');
  const lines = [root.href, `${t('Name')}: ${session.player.name}`, `${t('Recovery code')}: ${code}`, ''];
  const title = t('Save your recovery code');
  const { element } = notice(
    title,
    t('There is no e-mail here. If you forget your password, this code lets you set a new one. It is shown only now.'),
    row.element,
    status,
    button(t('Download it'), () => saveFile('gomoku-recovery-code.txt', 'text/plain', lines.join('\n'))),
    button(t('I have saved it'), () => account.dropRecoveryCode(), 'primary large'),
  );
  element.classList.add('entrance');
  return { element, title };
}
