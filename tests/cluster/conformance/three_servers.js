#!/usr/bin/env node
// Stands in for gomoku-server, as three of them behind a balancer. Each --data folder stands for a database of its own.
// It needs GOMOKU_DATABASE, GOMOKU_NATS and psql. It notes in the file GOMOKU_SEATING who follows which room from where.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Server, settled } from '../support/cluster.js';
import { createBalancer } from './balancer.js';

const flags = process.argv.slice(2);
const [host, port, data] = ['--host', '--port', '--data'].map((name) => flags.splice(flags.indexOf(name), 2)[1]);

/** @param {URL} url @param {string} statement */
function execute({ hostname, port, username, password, pathname }, statement) {
  const env = { PATH: process.env.PATH, PGHOST: hostname, PGPORT: port, PGUSER: username, PGPASSWORD: password };
  execFileSync('psql', ['--no-psqlrc', '--command', statement, pathname.slice(1)], { env });
}

function prepareDatabase() {
  const name = `check_${createHash('sha1').update(data).digest('hex')}`;
  const url = new URL(`/${name}`, process.env.GOMOKU_DATABASE);
  const marker = join(data, name);
  if (existsSync(marker)) {
    // The servers of the last run are dead. Waiting out their leases would add 6 s to each of some twenty restarts.
    execute(url, 'UPDATE nodes SET expires_ms = 0');
  } else {
    execute(new URL(process.env.GOMOKU_DATABASE), `CREATE DATABASE ${name}`);
    mkdirSync(data, { recursive: true });
    writeFileSync(marker, '');
  }
  return url.href;
}

const variables = { GOMOKU_DATABASE: prepareDatabase() };
const servers = [0, 1, 2].map((index) => new Server({ data: join(data, `server-${index}`), flags, variables }));
await Promise.all(servers.map((server) => server.launch()));

let isStopping = false;
process.on('SIGTERM', async () => {
  isStopping = true;
  const statuses = await Promise.all(servers.map((server) => server.stop('SIGTERM')));
  process.exit(statuses.every((status) => status === 0) ? 0 : 1);
});
for (const server of servers) server.exited.then(() => isStopping || process.exit(1));
await settled(servers);

const balancer = createBalancer(servers, ({ code, you }, server) =>
  appendFileSync(process.env.GOMOKU_SEATING, `${JSON.stringify({ room: data + code, seat: you, server })}\n`),
);
await once(balancer.listen(Number(port), host), 'listening');
console.log(`listening on http://${host}:${balancer.address().port}`);
