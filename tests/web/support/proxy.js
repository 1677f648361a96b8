import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

/**
 * A proxy that puts the server under /games/five/. Gives that URL.
 * `intercept` gets each request's path within that, and the response, and gives true if it sees to the answer itself.
 */
export async function startProxy(t, server, intercept = () => false) {
  const prefix = '/games/five';
  const proxy = createServer(({ url, headers }, response) => {
    if (!url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    if (intercept(url.slice(prefix.length + 1), response)) return;
    const target = { host: '127.0.0.1', port: server.port, path: url.slice(prefix.length), headers };
    request(target, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))).end();
  });
  proxy.on('upgrade', ({ url, headers }, outer) => {
    const inner = connect(server.port, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    inner.write(`GET ${url.slice(prefix.length)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const [from, to] of [
      [outer, inner],
      [inner, outer],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => proxy.close());
  return `http://gomoku.test:${proxy.address().port}${prefix}/`;
}
