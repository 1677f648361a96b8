import { profileOf } from '../link/address.js';
import { named, routeLink, tag } from '../manage/rows.js';
import { t } from '../words/language.js';

/** @import { Person } from '../link/schema.js' */

/** A guest may take any name, so staff must see who is one. @param {Person} person */
export function personTitle(person) {
  const name = named(person.name);
  return [
    person.account ? routeLink(name, profileOf(person)) : name,
    !person.account && tag(t('Guest')),
    person.kind === 'bot' && tag(t('Engine')),
  ];
}

/** @param {string} role A later server may have more. */
export const roleName = (role) =>
  ({ member: t('Member'), moderator: t('Moderator'), admin: t('Admin|role') })[role] ?? role;
