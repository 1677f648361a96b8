import { colorOfMove, hasComputer, may } from '../link/protocol.js';
import { button, html, setContent, setText } from '../look/dom.js';
import { draft } from '../look/drafts.js';
import { lessonLink } from '../look/lesson_link.js';
import { t } from '../words/language.js';
import { colorName } from '../words/names.js';
import { describeFifths, instruction, optionName } from '../words/turns.js';

/** @import { Link } from '../link/link.js' */
/** @import { Room } from '../link/protocol.js' */
/** @import { Turn } from '../link/schema.js' */

const keptMarks = draft('fifths', { turn: '', points: /** @type {string[]} */ ([]) });

/** @param {Room} room */
function describePause(room) {
  if (hasComputer(room)) return t('The computer waits until you resume.');
  return may(room, 'resume')
    ? t('Either of you can resume.')
    : t('While the other player is offline, you can resume once the pause is 24 hours old.');
}

/** What this player is to do in an opening or a pause, with the buttons for it. */
export class TurnPrompt {
  /** @type {string[]} The fifth moves that are marked, but not yet proposed. They last for the turn. */
  draft = [];

  #text = html('p', { role: 'status' });
  #buttons = html('div', { class: 'buttons' });
  #propose = button('', () => this.#report(this.#link.turns.play({ type: 'propose', points: this.draft })), 'primary');
  #resume = button(
    t('Resume'),
    () => this.#report(this.#link.ask({ type: 'resume', game: this.#link.table.game })),
    'primary',
  );
  #builtFor = { turn: '', paused: false };
  #fifths = 0;
  #link;
  #report;

  /** @param {Link} link @param {(request: Promise<void>) => void} report Shows a refusal. */
  constructor(link, report) {
    this.#link = link;
    this.#report = report;
    this.element = html('fieldset', { class: 'prompt' }, this.#text, this.#buttons);
  }

  /** @param {Room} room */
  show(room) {
    const { turn, paused } = room;
    this.element.hidden = paused
      ? room.you === null || Boolean(room.tournament)
      : !turn?.step || turn.seat !== room.you;
    this.element.disabled = !this.#link.online;
    if (!turn || this.element.hidden) return;

    const key = `${room.game} ${turn.id}`;
    if (key !== this.#builtFor.turn || paused !== this.#builtFor.paused) {
      this.#builtFor = { turn: key, paused };
      const kept = keptMarks.read();
      this.draft = kept.turn === key ? kept.points : [];
      this.#buttons.replaceChildren(...(paused ? [this.#resume] : this.#buttonsFor(turn)));
    }
    const next = colorName(colorOfMove(room.moves.length));
    const task = `${instruction(turn.step ?? '', next)} ${describeFifths(room)}`.trim();
    setContent(this.#text, paused ? describePause(room) : task, !paused && lessonLink('openings', t('Why?')));
    this.#resume.disabled = !may(room, 'resume');
    this.#fifths = room.fifths?.count ?? 0;
    setText(this.#propose, t('Propose ({marked} of {count})', { marked: this.draft.length, count: this.#fifths }));
    this.#propose.disabled = this.draft.length !== this.#fifths;
  }

  /**
   * Marks the point, or unmarks it. False if as many are marked as may be.
   * @param {string} point
   */
  toggle(point) {
    const isMarked = this.draft.includes(point);
    if (!isMarked && this.draft.length >= this.#fifths) return false;
    this.draft = isMarked ? this.draft.filter((other) => other !== point) : [...this.draft, point];
    keptMarks.write({ turn: this.#builtFor.turn, points: this.draft });
    return true;
  }

  /** @param {Turn} turn */
  #buttonsFor({ action, options = [], max }) {
    if (action === 'propose') return [this.#propose];
    const counts = Array.from({ length: max ?? 0 }, (_, index) => index + 1);
    return [
      ...options.map((option) =>
        button(optionName(option), () => this.#report(this.#link.turns.play({ type: 'choose', option }))),
      ),
      ...counts.map((count) =>
        button(String(count), () => this.#report(this.#link.turns.play({ type: 'declare', count }))),
      ),
    ];
  }
}
