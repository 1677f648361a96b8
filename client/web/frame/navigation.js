import { currentRoute, followLink, linkTo } from '../link/address.js';
import { html, icon } from '../look/dom.js';
import { SCREENS } from '../routes.js';
import { t } from '../words/language.js';

/** A link for each screen that has a tab. */
export function navigationBar() {
  const tabs = Object.entries(SCREENS).flatMap(([screen, { tab }]) => {
    if (!tab) return [];
    const onclick = (/** @type {MouseEvent} */ event) => followLink(event, { screen });
    return { screen, anchor: html('a', { href: linkTo({ screen }), onclick }, icon(tab.icon), tab.label()) };
  });
  const element = html('nav', { 'aria-label': t('Sections') }, ...tabs.map(({ anchor }) => anchor));

  function update() {
    const route = currentRoute();
    const lit = SCREENS[route.screen].under?.(route) ?? route.screen;
    for (const { screen, anchor } of tabs) {
      anchor.setAttribute('aria-current', screen === route.screen ? 'page' : String(screen === lit));
    }
  }
  return { element, update };
}
