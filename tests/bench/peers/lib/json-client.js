'use strict';
// Client for the plain JSON protocol of servers/ws.js, which servers/floor.cpp relays.
const WebSocket = require('ws');

function join({ port, room, seat, onMove, onError }) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${room.name}`, { perMessageDeflate: false });
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on('error', onError).on('close', () => onError(new Error('connection closed')));
  socket.on('open', () => send({ type: 'join', room: room.name, seat }));
  return new Promise((resolve) => {
    socket.once('message', () => {
      socket.on('message', (data) => {
        const { type, x, y, ply } = JSON.parse(data);
        if (type !== 'error') onMove(x, y, ply);
      });
      resolve({ move: (x, y, ply) => send({ type: 'move', x, y, ply }), close: () => socket.terminate() });
    });
  });
}

module.exports = { join };
