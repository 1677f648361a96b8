// As much of WebSocket as these tests need. Debian 12's Node has none.

import { EventEmitter } from 'node:events';
import { connect } from 'node:net';

export const Opcode = { continuation: 0, text: 1, close: 8, ping: 9, pong: 10 };

/**
 * Gives a function to feed a connection's bytes to, from its first.
 * @param {(head: string) => void} onHead Gets the HTTP request or response with which it begins.
 * @param {(opcode: number, payload: Buffer) => void} onMessage
 * @returns {(chunk: Buffer) => void}
 */
export function streamReader(onHead, onMessage) {
  let rest = Buffer.alloc(0);
  let hasHead = false;
  let fragments = [];

  function readHead() {
    const end = rest.indexOf('\r\n\r\n');
    if (end < 0) return false;
    const head = rest.toString('latin1', 0, end);
    rest = rest.subarray(end + 4);
    hasHead = true;
    onHead(head);
    return true;
  }

  function readFrame() {
    if (rest.length < 2) return false;
    const [isLast, opcode, isMasked, shortLength] = [rest[0] & 0x80, rest[0] & 0x0f, rest[1] & 0x80, rest[1] & 0x7f];
    const lengthBytes = { 126: 2, 127: 8 }[shortLength] ?? 0;
    const start = 2 + lengthBytes + (isMasked ? 4 : 0);
    if (rest.length < start) return false;
    const length = lengthBytes
      ? rest.subarray(2, 2 + lengthBytes).reduce((sum, byte) => sum * 256 + byte)
      : shortLength;
    if (rest.length < start + length) return false;

    let payload = rest.subarray(start, start + length);
    if (isMasked) payload = payload.map((byte, index) => byte ^ rest[start - 4 + (index % 4)]);
    rest = rest.subarray(start + length);
    if (opcode >= Opcode.close) {
      onMessage(opcode, payload);
    } else if (isLast) {
      onMessage(Opcode.text, Buffer.concat([...fragments, payload]));
      fragments = [];
    } else {
      fragments.push(payload);
    }
    return true;
  }

  return (chunk) => {
    rest = rest.length ? Buffer.concat([rest, chunk]) : chunk;
    while (hasHead ? readFrame() : readHead());
  };
}

/** Emits 'open', 'text', and at last 'close' with the server's code or else 1006. */
export class Socket extends EventEmitter {
  /** When the server last sent anything, by performance.now(). */
  heardAt = performance.now();
  #stream;

  /** @param {{host: string, port: number}} server */
  constructor({ host, port }) {
    super();
    let code = 1006;
    const read = streamReader(
      (head) => (head.startsWith('HTTP/1.1 101') ? this.emit('open') : this.close()),
      (opcode, payload) => {
        if (opcode === Opcode.text) this.emit('text', payload.toString());
        if (opcode === Opcode.ping) this.#write(Opcode.pong, payload);
        if (opcode !== Opcode.close) return;
        if (payload.length) code = payload.readUInt16BE();
        this.#write(Opcode.close, payload);
        this.#stream.end();
      },
    );
    this.#stream = connect({ host, port, noDelay: true })
      .on('data', (chunk) => {
        this.heardAt = performance.now();
        read(chunk);
      })
      .on('error', () => this.close())
      .on('close', () => this.emit('close', code));
    this.#stream.write(
      `GET /ws HTTP/1.1\r\nHost: ${host}:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n',
    );
  }

  /** @param {string} text Under 64 KiB. */
  send(text) {
    this.#write(Opcode.text, Buffer.from(text));
  }

  ping() {
    this.#write(Opcode.ping, Buffer.alloc(0));
  }

  close() {
    this.#stream.destroy();
  }

  /** A mask of zeros leaves the payload as it is. */
  #write(opcode, payload) {
    const { length } = payload;
    const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
    if (this.#stream.writable)
      this.#stream.write(Buffer.concat([Buffer.from([0x80 | opcode, ...size, 0, 0, 0, 0]), payload]));
  }
}
