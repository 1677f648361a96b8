import { html } from '../../look/dom.js';
import { factLine, named, routeLink, tag } from '../../manage/rows.js';
import { formatDay, t } from '../../words/language.js';
import { ruleName } from '../../words/rules.js';
import { describeFormat, describeStatus } from '../words/terms.js';

/** @param {import('../../link/schema.js').ListedTournament} event */
export function eventRow(event) {
  const { status, rank, entrant_count: count } = event;
  const title = [
    named(event.name),
    status !== 'finished' && tag(describeStatus(event), status === 'running' ? 'good' : ''),
    rank !== undefined && tag(t('Place {rank} of {count}', { rank, count }), rank <= 3 ? 'good' : ''),
  ];
  const facts = factLine([
    status === 'finished' && formatDay(event.started_ms ?? event.created_ms),
    describeFormat(event),
    ruleName(event.settings.rule),
    t('Entrants: {count}', { count }),
    !event.settings.public && t('Private'),
  ]);
  const text = html('div', {}, html('p', { class: 'entry-title' }, ...title), facts);
  return html('li', {}, routeLink(text, { tournament: event.id }, 'entry event-link'));
}
