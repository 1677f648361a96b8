import { navigate, profileOf } from '../link/address.js';
import { openForm } from '../look/dialog.js';
import { button, field, html, setText } from '../look/dom.js';
import { confirmAct, describeEnd, hint, nameInput, openMenu } from '../manage/dialogs.js';
import { openMuteDialog, openRemoveDialog, openUnmuteDialog } from '../manage/dialogs.js';
import { card, factLine, manageButton, named, row, rowList, tag, watchLink } from '../manage/rows.js';
import { formatDate, language, t } from '../words/language.js';
import { mention } from '../words/names.js';
import { openAddDialog } from './add_dialog.js';

/** @import { ClassMessage, Listing, Pupil } from '../link/schema.js' */
/** @import { Ask } from '../manage/feed.js' */
/** @import { CardRun } from './card_run.js' */

/** @typedef {Pupil & { game?: { code: string, opponent: string } }} PupilEntry */

/** @param {Pupil} pupil @param {Listing[]} rooms @returns {PupilEntry} */
function withGame(pupil, rooms) {
  const room = rooms.find(
    ({ status, seats }) => status === 'playing' && seats.some((seat) => seat?.id === pupil.id && seat.online),
  );
  const opponent = room?.seats.find((seat) => seat?.id !== pupil.id) ?? null;
  return { ...pupil, game: room && { code: room.code, opponent: mention(opponent) } };
}

/** @param {PupilEntry} pupil */
function factsOf({ online, seen_ms: seen, games, game }) {
  const absence = seen ? t('Last here {time}', { time: formatDate(seen) }) : t('Has not signed in yet');
  return [
    game && t('Playing against {name}', { name: game.opponent }),
    !online && absence,
    !game && games > 0 && t('Games: {count}', { count: games }),
  ];
}

/** @param {Ask} ask @param {Pupil} pupil */
function openRenameDialog(ask, { id, name }) {
  const input = nameInput(name);
  const rename = () => input.value.trim() === name || ask({ type: 'rename', player: id, name: input.value.trim() });
  const meaning = hint(t('From now on they sign in with this name. Their password and their games stay.'));
  openForm(t('Rename {name}', { name }), t('Rename'), rename, field(t('New name'), input), meaning);
  input.select();
}

/** @param {Ask} ask @param {Pupil} pupil */
function openReleaseDialog(ask, { id, name }) {
  const consequence = t(
    'They keep their account and their games, and can then play and chat with anyone on this server. You cannot take them back.',
  );
  confirmAct(t('Release {name}', { name }), t('Release'), consequence, () =>
    ask({ type: 'release_pupil', player: id }),
  );
}

/** @param {CardRun} run @param {Pupil} pupil */
function openResetDialog(run, { id, name }) {
  const consequence = t('The old password stops working, and they are signed out everywhere.');
  confirmAct(t('New password for {name}', { name }), t('Make a new card'), consequence, () => run.reset([id]));
}

/** @param {CardRun} run @param {Pupil[]} pupils */
function openResetAllDialog(run, pupils) {
  const consequence = t('Every pupil gets a new password and is signed out. The old cards stop working.');
  confirmAct(t('New cards for all'), t('Make new cards'), consequence, () => run.reset(pupils.map(({ id }) => id)));
}

/** @param {Ask} ask @param {CardRun} run @param {(pupil: string) => void} showGames */
export function pupilsCard(ask, run, showGames) {
  /** @type {ClassMessage} */
  let details;

  /** @param {PupilEntry} pupil */
  function openActs(pupil) {
    const { muted } = pupil;
    /** @type {Ask} */
    const askAndDropCard = (request) => ask(request).then(() => run.dropCards(pupil.id));
    openMenu(pupil.name, factLine([...factsOf(pupil), muted && `${t('Muted')}: ${describeEnd(muted)}`]), [
      [t('Show their games'), () => showGames(pupil.id)],
      [t('Open their profile'), () => navigate(profileOf(pupil))],
      [t('Reset the password'), () => openResetDialog(run, pupil)],
      [t('Rename'), () => openRenameDialog(ask, pupil)],
      muted
        ? [t('Unmute|player'), () => openUnmuteDialog(ask, pupil)]
        : [t('Mute|player'), () => openMuteDialog(ask, pupil)],
      [t('Release from the class'), () => openReleaseDialog(ask, pupil)],
      [t('Delete the account'), () => openRemoveDialog(askAndDropCard, pupil), 'grave'],
    ]);
  }

  /** @param {PupilEntry} pupil */
  function draw(pupil) {
    const { name, online, muted, game } = pupil;
    const title = [named(name), online && tag(t('Online'), 'good'), muted && tag(t('Muted'), 'bad')];
    const manage = manageButton(name, () => openActs(pupil));
    return row(title, factsOf(pupil), game && watchLink(game.code, name), manage);
  }

  const sorted = () => [...details.pupils].sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  const list = rowList(draw);
  const tally = html('p', { class: 'muted' });
  const add = button(t('Add pupils'), () => openAddDialog(details.class.id, () => details.pupils, run));
  const resetAll = button(t('New cards for all'), () => openResetAllDialog(run, sorted()));
  const buttons = html('div', { class: 'buttons' }, resetAll);

  /** @param {ClassMessage} latest */
  function show(latest) {
    details = latest;
    const { pupils, rooms } = details;
    const entries = sorted().map((pupil) => withGame(pupil, rooms));
    list.show(entries, t('No pupils yet. Paste your list of names, and each gets an account and a login card.'));
    const online = pupils.filter((pupil) => pupil.online).length;
    setText(tally, t('{online} of {all} online', { online, all: pupils.length }));
    tally.hidden = buttons.hidden = pupils.length === 0;
    add.classList.toggle('primary', pupils.length === 0);
  }
  return { element: card(t('Pupils'), add, tally, list.element, buttons), show };
}
