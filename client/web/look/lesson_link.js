import { linkTo } from '../link/address.js';
import { t } from '../words/language.js';
import { html } from './dom.js';

/** @typedef {'five' | 'forks' | 'chains' | 'fouls' | 'openings'} Topic The id of a lesson. */

/**
 * To follow a text that uses the lesson's words. It opens in another tab, so that the game or the form in this one
 * stays.
 * @param {Topic} lesson
 * @param {string} [text] By default a question that the lesson answers.
 */
export function lessonLink(lesson, text) {
  const question = {
    five: t('How to win?'),
    forks: t('What is a fork?'),
    chains: t('What is a win by fours?'),
    fouls: t('What is forbidden?'),
    openings: t('Why openings?'),
  }[lesson];
  const link = new DocumentFragment();
  link.append(' ', html('a', { href: linkTo({ lesson }), target: '_blank', rel: 'noopener' }, text ?? question));
  return link;
}
