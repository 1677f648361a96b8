import { doorView } from './door.js';
import { RoomView } from './room.js';

/** @type {import('../routes.js').Open} A room's door until the room is entered. */
export function open({ link }) {
  return ({ code = '', watch = false, bare = false }) => {
    const { room } = link;
    if (room) return [`room ${room.code} ${bare}`, (scope) => new RoomView(link, scope, room, bare)];
    return [`door ${code} ${watch} ${link.switches}`, (scope) => doorView(link, scope, code, watch)];
  };
}
