// The real server and the real desktop client. Each ends with the test that started it.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const built = (path) => fileURLToPath(new URL(`../../../build/${path}`, import.meta.url));
const SERVER = process.env.GOMOKU_SERVER ?? built('bin/gomoku-server');
const PUPPET = process.env.GOMOKU_DESKTOP_PUPPET ?? built('tests/desktop-puppet');

function start(program, args) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'] });
  const exit = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    input: child.stdin,
    async readLine() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`${program} has ended`);
      return value;
    },
    signal: (name) => child.kill(name),
    kill() {
      child.kill('SIGKILL');
      return exit;
    },
  };
}

/** The server behind a relay, so that its port outlasts a restart and its connections can be silenced. */
export async function startServer(t, ...flags) {
  const data = mkdtempSync(join(tmpdir(), 'gomoku-'));
  const sockets = new Set();
  let program;
  let innerPort;
  let setupCode;
  let traffic = { requests: [], bytes: 0 };

  async function launch(folder = '.') {
    program = start(SERVER, ['--host', '127.0.0.1', '--port', '0', '--data', join(data, folder), ...flags]);
    let line = '';
    while (!line.includes('listening on')) {
      line = await program.readLine();
      setupCode = /#setup=(\S+)/.exec(line)?.[1] ?? setupCode;
    }
    innerPort = Number(/listening on http:\S+:(\d+)/.exec(line)[1]);
  }
  await launch();

  const relay = createServer((outer) => {
    const inner = connect(innerPort, '127.0.0.1');
    let isWebSocket = false;
    outer.on('data', (chunk) => {
      const request = /^(\w+ \S+) HTTP\//.exec(chunk)?.[1];
      isWebSocket ||= request === 'GET /ws';
      if (request && !isWebSocket) traffic.requests.push(request);
    });
    inner.on('data', (chunk) => isWebSocket || (traffic.bytes += chunk.length));
    for (const [from, to] of [
      [outer, inner],
      [inner, outer],
    ]) {
      sockets.add(from);
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .pipe(to);
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  t.after(async () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
    await program.kill();
    rmSync(data, { recursive: true });
  });

  const { port } = relay.address();
  return {
    port,
    /** An origin that browsers hold to be insecure, as on a school's network. */
    url: `http://gomoku.test:${port}/`,
    address: `127.0.0.1:${port}`,
    /** It makes the first admin. */
    get setupCode() {
      return setupCode;
    },
    kill: () => program.kill(),
    freeze: () => program.signal('SIGSTOP'),
    thaw: () => program.signal('SIGCONT'),
    launch,
    administer: (...words) => execFileSync(SERVER, ['admin', '--data', data, ...words]),
    /** Gives a running record of the HTTP requests from now on, WebSockets aside, and of the bytes that answer them. */
    countHttp: () => (traffic = { requests: [], bytes: 0 }),
    /** The open connections end, and both sides know. */
    cut: () => sockets.forEach((socket) => socket.destroy()),
    /** The open connections carry nothing more, and nobody is told. */
    silence: () => sockets.forEach((socket) => socket.unpipe()),
  };
}

/** Gives a function that has the window obey one command of desktop_puppet.cpp. */
export function startDesktop(t, ...args) {
  const program = start(PUPPET, args);
  t.after(() => program.kill());
  return async (...words) => {
    program.input.write(`${words.join('\t')}\n`);
    const [outcome, value] = (await program.readLine()).split('\t');
    if (outcome !== 'ok') throw new Error(`desktop ${words.join(' ')}: ${value}`);
    return value;
  };
}
