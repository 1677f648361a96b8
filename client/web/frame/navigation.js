import { currentRoute, followLink, linkTo } from '../link/address.js';
import { html, icon } from '../look/dom.js';
import { SCREENS } from '../routes.js';
import { t } from '../words/language.js';

/** @import { Account } from '../link/account.js' */

/** A link for each screen that has a tab. @param {Account} account */
export function navigationBar(account) {
  const tabs = Object.entries(SCREENS).flatMap(([screen, { tab }]) => {
    if (!tab) return [];
    const onclick = (/** @type {MouseEvent} */ event) => followLink(event, { screen });
    return {
      screen,
      tab,
      anchor: html('a', { href: linkTo({ screen }), title: tab.label(), onclick }, icon(tab.icon), tab.label()),
    };
  });
  const element = html('nav', { 'aria-label': t('Sections') }, ...tabs.map(({ anchor }) => anchor));

  function update() {
    const route = currentRoute();
    const lit = SCREENS[route.screen].under?.(route) ?? route.screen;
    for (const { screen, tab, anchor } of tabs) {
      anchor.hidden = tab.isFor?.(account) === false;
      anchor.setAttribute('aria-current', screen === route.screen ? 'page' : String(screen === lit));
    }
    element.classList.toggle('crowded', tabs.filter(({ anchor }) => !anchor.hidden).length > 5);
  }
  return { element, update };
}
