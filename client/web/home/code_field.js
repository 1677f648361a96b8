import { navigate, routeOf } from '../link/address.js';
import { normalCode } from '../link/protocol.js';
import { form, html } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { checkedField } from '../look/problems.js';
import { t } from '../words/language.js';

/** @import { Route } from '../link/address.js' */

/** Leads to the room whose code is typed, or to the room or game whose link is pasted. */
export function codeField() {
  const input = html('input', {
    placeholder: 'K7PX2M',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
  });
  const typed = keepDraft('roomCode', input);
  const { element, refuse } = checkedField(t('Room code'), input, html('button', {}, t('Go to room')));

  function enter() {
    const pasted = /https?:\/\/[\w.:[\]-]+\/\S*/.exec(input.value)?.[0];
    /** @type {Route} */
    const route = pasted ? routeOf(new URL(pasted)) : { code: normalCode(input.value) };
    if (!route.game && !/^[0-9A-Z]{6}$/.test(route.code ?? '')) {
      refuse(t('A room code has six letters and digits, such as K7PX2M.'));
      return;
    }
    typed.drop();
    navigate(route);
  }
  return form(enter, {}, element);
}
