import { loadingView } from '../frame/notices.js';
import { OnDemand } from '../frame/on_demand.js';
import { asRefusal } from '../link/protocol.js';
import { EVENT_TEXTS } from '../routes.js';
import { doorView } from './door.js';
import { RoomView } from './room.js';

const event = new OnDemand(() => import('../tournaments/room/panel.js'), ['tournaments/room/panel.css'], EVENT_TEXTS);

/** @type {import('../routes.js').Open} A room's door until the room is entered. */
export function open({ link, refresh }) {
  return ({ code = '', watch = false, bare = false }) => {
    const { room } = link;
    if (!room) return [`door ${code} ${watch} ${link.switches}`, (scope) => doorView(link, scope, code, watch)];
    const place = !bare && room.tournament;
    if (place && !event.loaded) {
      event.load().then(refresh, asRefusal);
      return ['loading', loadingView];
    }
    return [
      `room ${room.code} ${bare}`,
      (scope) =>
        new RoomView(link, scope, room, bare, place ? event.loaded?.eventPanel(link, scope, place) : undefined),
    ];
  };
}
