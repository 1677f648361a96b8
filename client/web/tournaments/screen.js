import { loadingView, notice } from '../frame/notices.js';
import { currentRoute, goToEntrance, navigate } from '../link/address.js';
import { button } from '../look/dom.js';
import { Scope } from '../look/scope.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { eventView } from './event_view.js';
import { LiveEvent } from './live_event.js';
import { projectorView } from './projector.js';

/** @import { Link } from '../link/link.js' */
/** @import { Refusal } from '../link/protocol.js' */

/** @param {Link} link @param {Refusal} refusal */
function failedView({ account }, refusal) {
  if (refusal.code !== 'no_such_tournament')
    return notice(t('This page could not be loaded'), describeRefusal(refusal));
  const text = t("It may have been deleted, or the link is mistyped. A class's tournament is seen only by that class.");
  const ways = [button(t('All tournaments'), () => navigate({ screen: 'tournaments' }), 'primary large')];
  if (!account.info) ways.push(button(t('Sign in'), () => goToEntrance('sign in'), 'large'));
  return notice(t('There is no such tournament'), text, ...ways);
}

/** @type {import('../routes.js').Open} An event as the present player may see it. */
export function open({ link, scope: visit }) {
  const id = currentRoute().tournament ?? '';
  /** @type {{ live: LiveEvent, scope: Scope, switches: number } | undefined} */
  let watched;
  visit.onEnd(() => watched?.scope.end());

  return ({ bare }) => {
    if (watched?.switches !== link.switches) {
      watched?.scope.end();
      const scope = new Scope();
      watched = { live: new LiveEvent(link, scope, id), scope, switches: link.switches };
    }
    const { live } = watched;
    live.keepUp();
    // Of an event's rooms, only a game of one's own is followed from here.
    if (link.room?.tournament && (link.room.you === null || link.room.status !== 'playing')) link.table.leave();
    const { state, refusal } = live;
    const view = bare ? projectorView : eventView;
    if (state) return [`event ${id} ${bare} ${link.switches}`, (scope) => view(live, scope, state)];
    return refusal ? [`event ${refusal.code}`, () => failedView(link, refusal)] : ['loading', loadingView];
  };
}
