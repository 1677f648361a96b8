import { MAX_NAME_LENGTH } from '../link/players.js';
import { root } from '../link/site.js';
import { copyRow } from '../look/copy_row.js';
import { openDialog, openForm } from '../look/dialog.js';
import { button, field, html } from '../look/dom.js';
import { entryRow, personLink } from '../people/person_row.js';
import { t } from '../words/language.js';
import { card, hint } from './card.js';
import { saveFile } from './save_file.js';

/** @import { Link } from '../link/link.js' */
/** @import { AccountDetailsMessage, EngineTokenMessage, Person } from '../link/schema.js' */

const TOKEN_FILE = 'gomoku-token.txt';

/** @param {EngineTokenMessage} made */
function showToken({ name, token }) {
  const status = html('p', { class: 'notice', role: 'status' });
  const row = copyRow(t('Token'), status, t('Copied.'));
  row.show(token);
  const content = [
    html('p', {}, t('It is shown only now. Whoever has it can play as this engine.')),
    row.element,
    status,
    button(t('Download it'), () => saveFile(TOKEN_FILE, 'text/plain', `${token}\n`)),
    hint(t('Give the bot that file, or put the token in the environment variable GOMOKU_TOKEN:')),
    html('code', {}, `gomoku-bot --server ${root.href} --token-file ${TOKEN_FILE} --engine …`),
    button(t('I have saved it'), () => dialog.close(), 'primary'),
  ];
  const dialog = openDialog(t('The token of {name}', { name }), html('div', { class: 'stack' }, ...content));
}

/** The accounts under which my programs play. @param {Link} link @param {() => void} reload */
export function enginesCard(link, reload) {
  const rows = html('ul', { class: 'people-list' });

  /** @param {string} name */
  async function makeToken(name) {
    showToken(await link.fetch({ type: 'make_engine_token', name }, 'engine_token'));
    reload();
  }

  function add() {
    const name = html('input', { required: true, maxlength: MAX_NAME_LENGTH, autocomplete: 'off' });
    openForm(
      t('Add an engine'),
      t('Make a token'),
      () => makeToken(name.value.trim()),
      field(t("The engine's name"), name),
    );
  }

  /** @param {Person} engine */
  function row(engine) {
    const { id, name } = engine;
    const renew = () =>
      openForm(
        t('New token'),
        t('Make a token'),
        () => makeToken(name),
        html('p', {}, t('The old token of {name} will no longer work.', { name })),
      );
    const erase = () => link.ask({ type: 'remove_account', player: id }).then(reload);
    const remove = () =>
      openForm(
        t('Remove'),
        t('Remove'),
        erase,
        html('p', {}, t('Remove {name} and its ratings? This cannot be undone.', { name })),
      );
    return entryRow(personLink(engine), '', button(t('New token'), renew), button(t('Remove'), remove));
  }
  const about = hint(t('With a token, gomoku-bot plays under an account of its own, and earns a rating.'));
  return {
    element: card(t('Engines'), about, rows, button(t('Add an engine'), add)),
    show: (/** @type {AccountDetailsMessage} */ { engines }) => rows.replaceChildren(...engines.map(row)),
  };
}
