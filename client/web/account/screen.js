import { loadingView } from '../frame/notices.js';
import { navigate } from '../link/address.js';
import { isSameName } from '../link/players.js';
import { t } from '../words/language.js';
import { entranceView } from './entrance.js';
import { overview } from './overview.js';
import { recoveryView } from './recovery.js';

/** @type {import('../routes.js').Open} It also stands in for other screens: see main.js. */
export function open({ link }) {
  const { account, session } = link;
  return (route) => {
    if (account.recoveryCode) return [`recovery ${account.recoveryCode}`, () => recoveryView(link)];
    const { way, back = {} } = history.state?.entrance ?? {}; // From goToEntrance().
    const { name, account: hasAccount } = session.player;
    const isForAnother = way || (route.name && !isSameName(route.name, name));
    if (!isForAnother && account.info) return [`account ${link.switches}`, (scope) => overview(link, scope)];
    if (!isForAnother && hasAccount && session.trouble?.code !== 'banned') return ['loading', loadingView];

    const isStandIn = route.screen !== 'account';
    const address = location.href;
    function onDone() {
      if (isStandIn || location.href !== address) return;
      history.replaceState(null, '', location.pathname); // Back should not ask again.
      navigate(back);
    }
    const text = isStandIn ? t('This server is for players with an account.') : '';
    return [`entrance ${address} ${way}`, () => entranceView(link, { text, way, onDone })];
  };
}
