import { profileOf } from '../link/address.js';
import { routeLink, tag } from '../manage/rows.js';
import { nameTag } from '../players/name_tag.js';
import { t } from '../words/language.js';

/** @import { Person } from '../link/schema.js' */

/** A guest may take any name, so staff must see who is one. @param {Person} person */
export function personTitle(person) {
  const name = nameTag(person);
  return person.account ? [routeLink(name, profileOf(person))] : [name, tag(t('Guest'))];
}

/** @param {string} role A later server may have more. */
export const roleName = (role) =>
  ({ member: t('Member'), moderator: t('Moderator'), admin: t('Admin|role') })[role] ?? role;
