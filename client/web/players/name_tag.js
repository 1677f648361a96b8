// A name with what is known of its bearer. An account's is set on a ground of its own, which no typed name can imitate.

import { html, icon } from '../look/dom.js';
import { t } from '../words/language.js';
import { mention, signed } from '../words/names.js';

/** @import { Participant } from '../link/schema.js' */

/** @typedef {Omit<Participant, 'kind'> & { kind?: Participant['kind'], provisional?: boolean }} Bearer */

const PERSON = 'M12 11a4 4 0 1 0 0-8a4 4 0 0 0 0 8M4 21c0-4 3.5-7 8-7s8 3 8 7z';

/** @param {Pick<Bearer, 'name' | 'account'>} bearer @param {string} [text] Instead of the whole name. */
export function markedName({ name, account }, text = name) {
  if (!account) return html('bdi', {}, text);
  const mark = html('span', { role: 'img', 'aria-label': t('Account') }, icon(PERSON));
  return html('span', { class: 'account-name', title: t('Account') }, mark, html('bdi', {}, text));
}

/**
 * Such as "1662? +162". Null without a rating.
 * @param {Pick<Bearer, 'rating' | 'provisional' | 'rating_change'>} bearer
 */
export function ratingTag({ rating, provisional, rating_change: change }) {
  if (rating === undefined) return null;
  const title = provisional ? t('Provisional rating') : t('Rating');
  const element = html('span', { class: 'rating', title }, `${Math.round(rating)}${provisional ? '?' : ''}`);
  if (change !== undefined) {
    element.append(' ', html('b', { class: change < 0 ? 'loss' : 'gain' }, signed(change)));
  }
  return element;
}

/** @param {Bearer} bearer @param {string} [text] Instead of the whole name. */
export function nameTag(bearer, text) {
  const marks = [bearer.kind === 'bot' && html('span', { class: 'badge' }, t('bot')), ratingTag(bearer)];
  return html(
    'span',
    { class: bearer.account && 'name-tag' },
    markedName(bearer, text),
    ...marks.flatMap((mark) => (mark ? [' ', mark] : [])),
  );
}

/**
 * A sentence in which each player who is mentioned has a tag.
 * @param {(say: (player: any, text?: string) => string) => string} sentence
 */
export function withTags(sentence) {
  /** @type {(Node | string)[]} */
  const tags = [];
  const whole = sentence(
    (player, text = mention(player)) => `\0${tags.push(player ? nameTag(player, text) : '') - 1}\0`,
  );
  return whole.split('\0').map((part, index) => (index % 2 ? tags[Number(part)] : part));
}
