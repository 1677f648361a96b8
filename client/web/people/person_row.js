import { followLink, linkTo, profileOf } from '../link/address.js';
import { html } from '../look/dom.js';
import { nameTag } from '../players/name_tag.js';
import { t } from '../words/language.js';

/** @import { Child } from '../look/dom.js' */
/** @import { Bearer } from '../players/name_tag.js' */

/** The name, which for an account leads to its profile. @param {Bearer} person @param {Node | string} [label] */
export function personLink(person, label = nameTag(person)) {
  if (!person.account) return label;
  const route = profileOf(person);
  return html('a', { class: 'person', href: linkTo(route), onclick: (event) => followLink(event, route) }, label);
}

/**
 * For a list of the class `people-list`.
 * @param {Child} subject @param {string} remark @param {Child[]} buttons
 */
export function entryRow(subject, remark, ...buttons) {
  const text = html('div', {}, html('strong', {}, subject), remark && html('p', { class: 'muted' }, remark));
  return html('li', {}, text, html('span', { class: 'buttons' }, ...buttons));
}

/** Where all are accounts, none needs the mark. @param {import('../link/schema.js').FoundPlayer} player */
export function listedAccount(player) {
  const dot =
    player.online && html('span', { class: 'online-dot', role: 'img', title: t('Online'), 'aria-label': t('Online') });
  const tag = nameTag({ ...player, account: undefined, rating: undefined });
  return html('span', {}, personLink({ ...player, account: true }, tag), dot);
}
