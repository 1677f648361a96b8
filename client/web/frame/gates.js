// What stands before all other views. Few visits meet a gate, so their views are loaded like a screen.

import { SCREENS } from '../routes.js';
import { OnDemand } from './on_demand.js';

/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */

/** @typedef {'device' | 'access' | 'rename' | 'refused'} Gate */

/** @type {import('../routes.js').Screen} */
export const GATE_SCREEN = { path: '', module: new OnDemand(() => import('./gate_views.js')) };

/** @type {{ gate: Gate | null, switches: number }} */
let last = { gate: null, switches: 0 };

/** @param {Link} link @param {Route & { screen: string }} route @returns {Gate | null} */
function findGate({ session, switches }, route) {
  const { trouble } = session;
  if (route.device) return 'device';
  if (SCREENS[route.screen].needsNoPlayer) return null;
  // These stay while what was typed is being tried, to say how that went.
  const onTrial = session.connected ? null : last.gate;
  if (trouble?.code === 'bad_access_code' || onTrial === 'access') return 'access';
  if (trouble?.code === 'bad_request' && session.player.name) return 'rename';
  if (onTrial === 'rename' && switches === last.switches) return 'rename';
  // Somebody else at this computer may still sign in.
  const isPassable = !trouble || trouble.isTemporary || (trouble.code === 'banned' && route.screen === 'account');
  return isPassable ? null : 'refused';
}

/**
 * @param {Link} link
 * @param {Route & { screen: string }} route
 * @returns Null if the way to the route's screen is free.
 */
export function chooseGate(link, route) {
  last = { gate: findGate(link, route), switches: link.switches };
  return last.gate;
}
