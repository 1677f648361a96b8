// The log of an event, which all may read.

import { fetchJson } from '../../link/api.js';
import { asRefusal } from '../../link/protocol.js';
import { button, html } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { named, row, rowList, tag } from '../../manage/rows.js';
import { formatDate, t } from '../../words/language.js';
import { nameOf } from '../facts.js';
import { describeAct, describePlace } from '../words/acts.js';

/** @import { Ruling, Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */
/** @import { Tab } from '../tabs.js' */

const PAGE = 100;
/** How far back the log is read unasked. */
const MOST_UNASKED = 1000;

/** The acts that are known, from the newest back, with no gap. */
export class ActLog {
  /** @type {Ruling[]} */
  acts = [];
  #isLoading = false;

  /** @param {LiveEvent} live */
  constructor(live) {
    this.live = live;
  }

  get hasOlder() {
    return (this.acts.at(-1)?.number ?? 1) > 1;
  }

  /**
   * Where an official plays, older acts are fetched too, so that their games keep their marks.
   * @param {Tournament} event
   */
  keepUp({ log, arbiter, deputies, entrants }) {
    const oldest = log.at(-1)?.number ?? 0;
    const isJoined = (this.acts[0]?.number ?? 0) >= oldest - 1;
    this.acts = [...log, ...this.acts.filter(({ number }) => isJoined && number < oldest)];
    if (!this.hasOlder || this.#isLoading || this.acts.length >= MOST_UNASKED) return;
    if (![arbiter, ...deputies].some(({ id }) => entrants.some(({ player }) => player === id))) return;
    this.#isLoading = true;
    this.loadOlder().then(() => (this.#isLoading = false), asRefusal);
  }

  async loadOlder() {
    const { link, id } = this.live;
    const before = this.acts.at(-1)?.number;
    const { log } = await fetchJson(link.session, `tournaments/${encodeURIComponent(id)}/log`, {
      before: String(before),
    });
    if (this.acts.at(-1)?.number === before) this.acts = [...this.acts, ...log];
    setTimeout(() => link.changed());
  }
}

/** @param {{ act: Ruling, name: string }} item */
function actRow({ act, name }) {
  const title = [named(describeAct(act, name)), act.own_game && tag(t('Own game'), 'bad')];
  return row(title, [describePlace(act), formatDate(act.time_ms)]);
}

/** @param {ActLog} log @returns {Tab} */
export function logTab(log) {
  const list = rowList(actRow, 'entries act-log');
  const problem = problemLine();
  const attempt = oneAtATime();
  let wanted = PAGE;
  const older = button(t('Older'), () =>
    attempt(problem, async () => {
      if (log.acts.length <= wanted) await log.loadOlder();
      wanted += PAGE;
      log.live.link.changed();
    }),
  );

  /** @param {Tournament} event */
  function show(event) {
    list.show(
      log.acts.slice(0, wanted).map((act) => ({ act, name: nameOf(event, act.entrant ?? 0) })),
      '',
    );
    older.hidden = !log.hasOlder && log.acts.length <= wanted;
  }
  return { element: html('div', { class: 'stack' }, list.element, older, problem), show };
}
