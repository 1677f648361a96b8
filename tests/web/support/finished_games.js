// Games for the archive, played over the protocol, which is far quicker than clicking.

import { visit } from './visitor.js';

export const BLACK_WINS = 'h8 i9 i7 g9 h9 h7 j8 g8 k9 g7 h6 g6 g5';

/** It runs in a browser, since Node 18 has no WebSocket. */
async function playInBrowser({ games, access }) {
  async function connect(name) {
    const socket = new WebSocket(new URL('ws', location).href.replace(/^http/, 'ws'));
    const client = { room: {} };
    let settle;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === 'room' || message.type === 'update') Object.assign(client.room, message);
      if (message.type === 'ok' || message.type === 'error') settle(message);
    };
    client.ask = async (request) => {
      socket.send(JSON.stringify({ ...request, id: 1 }));
      const reply = await new Promise((resolve) => (settle = resolve));
      if (reply.type === 'error') throw new Error(`${JSON.stringify(request)}: ${reply.message}`);
    };
    await new Promise((resolve) => (socket.onopen = resolve));
    await client.ask({ type: 'hello', protocol: 1, name, access });
    return client;
  }

  const ids = [];
  for (const { names, settings, turns } of games) {
    const seats = [await connect(names[0]), await connect(names[1])];
    await seats[0].ask({ type: 'create', settings });
    await seats[1].ask({ type: 'join', room: seats[0].room.code, password: settings?.password });
    let { room } = seats[1]; // Whoever was answered last knows the latest state.
    for (const request of turns) {
      const actor = seats[room.turn.seat];
      await actor.ask(request);
      room = actor.room;
    }
    ids.push(room.game);
  }
  return ids;
}

/** A word is a point, "pass" or "resign"; other turns are given as requests. */
function requestsOf(turn) {
  if (typeof turn !== 'string') return turn;
  return turn.split(' ').map((word) => (/\d/.test(word) ? { type: 'move', at: word } : { type: word }));
}

/** Plays each `{ names, settings, turns }` to its end, by default a win of Ada's over Bo. Gives the games' ids. */
export async function finishGames(t, server, games, access) {
  const { page } = await visit(t, `${server.url}healthz`);
  const filledIn = games.map(({ names = ['Ada', 'Bo'], settings, turns = [BLACK_WINS] }) => ({
    names,
    settings,
    turns: turns.flatMap(requestsOf),
  }));
  const ids = await page.evaluate(playInBrowser, { games: filledIn, access });
  await page.close();
  return ids;
}
