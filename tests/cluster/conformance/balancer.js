// Spreads the connections of the conformance checks over the servers.

import { createHash } from 'node:crypto';
import { connect, createServer } from 'node:net';
import { Opcode, streamReader } from '../support/websocket.js';

/** The checks open many tables at once, so taking turns would part these only by chance. */
const SERVER_OF = new Map([
  ['Ada', 0],
  ['小明', 1],
  ['Watcher', 2],
]);

function handshakeFor(request) {
  const [, key] = /^Sec-WebSocket-Key: (\S+)/im.exec(request);
  const accept = createHash('sha1').update(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`).digest('base64');
  return `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`;
}

/**
 * Each connection goes to the server after the last one's, but those of SERVER_OF to theirs. To learn the name, it answers
 * a WebSocket's handshake itself, unless that has an Origin for the server to judge. All else passes unchanged.
 * @param {{host: string, port: number}[]} servers
 * @param {(room: object, server: number) => void} onRoom Gets each `room` message, and the index of its sender.
 */
export function createBalancer(servers, onRoom) {
  let last = -1;

  function link(outer, sent, index, isAnswered) {
    const inner = connect({ host: servers[index].host, port: servers[index].port, noDelay: true });
    inner.on('error', () => outer.end());
    outer.on('close', () => inner.end());
    if (!isAnswered) {
      inner.write(sent);
      outer.pipe(inner).pipe(outer);
      return;
    }
    const endOfRequest = sent.indexOf('\r\n\r\n') + 4;
    const onMessage = (opcode, payload) => {
      if (opcode === Opcode.text && payload.includes('"type":"room"')) onRoom(JSON.parse(payload), index);
    };
    const onHead = (head) => {
      if (!head.startsWith('HTTP/1.1 101')) return outer.destroy();
      inner.write(sent.subarray(endOfRequest));
      outer.pipe(inner).pipe(outer);
    };
    // The server sends nothing between its handshake and the client's first message, so the pipe misses nothing.
    inner.on('data', streamReader(onHead, onMessage)).write(sent.subarray(0, endOfRequest));
  }

  return createServer({ noDelay: true }, (outer) => {
    const chunks = [];
    let isLinked = false;
    const choose = (name, isAnswered) => {
      if (isLinked) return;
      isLinked = true;
      outer.off('data', gather).pause();
      last = SERVER_OF.get(name) ?? (last + 1) % servers.length;
      link(outer, Buffer.concat(chunks), last, isAnswered);
    };
    const read = streamReader(
      (request) => {
        if (request.startsWith('GET /ws ') && !/^Origin:/im.test(request)) outer.write(handshakeFor(request));
        else choose(undefined, false);
      },
      (_, payload) => choose(/"name":"([^"]*)"/.exec(payload)?.[1], true),
    );
    const gather = (chunk) => {
      chunks.push(chunk);
      read(chunk);
    };
    outer.on('data', gather).on('error', () => outer.destroy());
  });
}
