import { Refusal, asRefusal } from '../../link/protocol.js';
import { draft } from '../../look/drafts.js';
import { t } from '../../words/language.js';
import { Desk } from '../desk/desk.js';
import { fetchWithUpload } from '../requests.js';
import { contentOf, treesIn } from '../tree.js';
import { BEGINNING } from '../workbook.js';
import { Lecture } from './lecture.js';
import { merge } from './merge.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Message, StudyMessage } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Place } from '../workbook.js' */

const PAUSE_BEFORE_SAVING = 700;
const RETRY_AFTER = 4000;

/** A study as the server has it, and the desk at which it is read. Its owner's changes are saved as she goes. */
export class LiveStudy {
  /** @type {Omit<StudyMessage, 'type'> | null} Its `content` may be of an earlier revision. */
  state = null;
  /** @type {Refusal | null} Of the last loading or saving. */
  refusal = null;
  /** What the workbook's content grew from. */
  #base = { content: '', revision: 0 };
  #isWatched = false;
  /** True while a pause, a change or a new connection must come before the next request. */
  #isResting = false;
  /** @type {Promise<void> | null} */
  #work = null;
  /** @type {Place} Where the first content is opened. */
  #firstPlace;
  #rest;
  #draft;
  #switches;

  /** @param {Link} link @param {Scope} scope @param {string} id @param {Place} [place] */
  constructor(link, scope, id, place = BEGINNING) {
    this.link = link;
    this.id = id;
    this.#switches = link.switches;
    this.desk = new Desk(link, id, () => this.#onUse());
    this.lecture = new Lecture(link, scope, id, this.desk);
    this.#rest = scope.timer(() => {
      this.#isResting = false;
      link.changed();
    });
    this.#draft = draft(`study-${id}`, { place, content: '', base: this.#base });
    const kept = this.#draft.read();
    this.#firstPlace = kept.place;
    if (kept.content) {
      this.#base = kept.base;
      this.desk.workbook.load(treesIn(kept.content), kept.place, true);
    }
    link.listen(scope, (message) => this.#take(message));
    scope.listen(window, 'beforeunload', (event) => this.isUnsaved && event.preventDefault());
    scope.onEnd(() => this.#leave());
  }

  get isMine() {
    return this.state?.owner.id === this.link.session.player.id;
  }

  get isUnsaved() {
    return this.isMine && this.desk.workbook.isEdited;
  }

  /** True once there is something to show. */
  get isOpen() {
    return Boolean(this.state && this.#base.revision);
  }

  /** For each update of the view. */
  keepUp() {
    const { connected } = this.link.session;
    if (!connected) this.#isWatched = this.#isResting = false;
    this.lecture.keepUp(this.#isWatched);
    if (!connected || this.#isResting || this.#work) return;
    // A reader's own moves are not swept away by the owner's next change.
    const isBehind = this.state?.revision !== this.#base.revision && (this.isMine || !this.desk.workbook.isEdited);
    if (!this.#isWatched || isBehind) this.#run(() => this.#load());
    else if (this.isUnsaved) this.#run(() => this.#save());
  }

  /** Gives up a reader's own changes. */
  revert() {
    this.desk.workbook.isEdited = false;
    this.#base = { ...this.#base, revision: -1 };
    this.#keepDraft();
    this.link.changed();
  }

  #onUse() {
    this.lecture.isFollowing = false;
    this.#keepDraft();
    if (this.isUnsaved) this.#restFor(PAUSE_BEFORE_SAVING);
  }

  /** @param {number} ms */
  #restFor(ms) {
    this.#isResting = true;
    this.#rest.start(ms);
  }

  #keepDraft() {
    if (this.#switches !== this.link.switches) return;
    const { place, content, isEdited } = this.desk.workbook;
    const base = isEdited ? this.#base : { content: '', revision: 0 };
    this.#draft.write({ place, content: isEdited ? content : '', base });
  }

  /** @param {Message} message */
  #take(message) {
    if (!('study' in message) || message.study !== this.id) return;
    if (message.type === 'study') this.state = message;
    else if (message.type === 'study_changed' && this.state) this.state = { ...this.state, ...message };
    else if (message.type === 'study_deleted') this.#onRefusal(new Refusal('no_such_study'));
  }

  /** @param {() => Promise<void>} act */
  #run(act) {
    this.#work = act()
      .then(
        () => void (this.refusal = null),
        (error) => this.#onRefusal(asRefusal(error)),
      )
      .finally(() => {
        this.#work = null;
        this.link.changed();
      });
  }

  /** @param {Refusal} refusal */
  #onRefusal(refusal) {
    if (refusal.code === 'stale') return void (this.#isWatched = false);
    this.refusal = refusal;
    this.#isResting = true;
    if (refusal.isTemporary) this.#restFor(RETRY_AFTER);
  }

  async #load() {
    const { workbook } = this.desk;
    const { content, revision } = await this.link.fetch({ type: 'watch_study', study: this.id }, 'study');
    this.#isWatched = true;
    if (revision === this.#base.revision || (workbook.isEdited && !this.isMine)) return;
    const theirs = treesIn(content);
    const saved = contentOf(theirs);
    const { chapters, hasTwins } = workbook.isEdited
      ? merge(treesIn(this.#base.content), workbook.chapters, theirs)
      : { chapters: theirs, hasTwins: false };
    const place = this.#base.revision ? workbook.place : this.#firstPlace;
    const chapter = chapters.includes(workbook.chapter) ? chapters.indexOf(workbook.chapter) : place.chapter;
    workbook.load(chapters, { ...place, chapter }, contentOf(chapters) !== saved);
    this.#base = { content: saved, revision };
    this.#keepDraft();
    this.lecture.follow();
    if (hasTwins) this.desk.set({ warning: t('This chapter was changed elsewhere too. Both versions are kept.') });
  }

  async #save() {
    const { workbook } = this.desk;
    const { content } = workbook;
    const request = /** @type {const} */ ({ type: 'save_study', study: this.id, revision: this.#base.revision });
    const { revision } = await fetchWithUpload(this.link, content, request, 'study_changed');
    this.#base = { content, revision };
    workbook.isEdited = workbook.content !== content;
    this.#keepDraft();
  }

  /** What cannot be saved now stays in the tab, for the next visit. */
  async #leave() {
    if (this.link.session.connected) this.link.tell({ type: 'unwatch_study' });
    await this.#work;
    if (this.isUnsaved) await this.#save().catch(asRefusal);
  }
}
