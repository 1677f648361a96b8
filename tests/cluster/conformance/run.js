// Runs the protocol's conformance checks against three servers.
// Usage: node --experimental-websocket run.js FOLDER_OF_THE_CHECKS GROUP…

import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SERVER, Services, inProject } from '../support/cluster.js';

/** To share their data is just what the servers of a cluster do. */
const ABOUT_A_DATA_FOLDER = ['a second server on the same data is refused'];

/** Prints how the rooms' people were spread, and returns whether nearly all were apart. */
function reportSeating(file) {
  const rooms = new Map();
  for (const line of readFileSync(file, 'utf8').split('\n').filter(Boolean)) {
    const { room, seat, server } = JSON.parse(line);
    rooms.set(room, { [seat ?? 'spectator']: server, ...rooms.get(room) });
  }
  const count = (roles) => {
    const filled = [...rooms.values()].filter((room) => roles.every((role) => role in room));
    const apart = filled.filter((room) => new Set(roles.map((role) => room[role])).size === roles.length);
    return [apart.length, filled.length];
  };
  const [players, watched] = [count([0, 1]), count([0, 1, 'spectator'])];
  console.log(`The players were on two servers in ${players.join(' of ')} rooms.`);
  console.log(`They and the first spectator were on three in ${watched.join(' of ')}.`);
  return players[0] >= 0.9 * players[1];
}

const [checks, ...groups] = process.argv.slice(2);
if (groups.length === 0) throw new Error('name the folder of the checks, and at least one group');
const load = (name) => import(resolve(checks, `${name}.mjs`));
const cases = Object.assign({}, ...(await Promise.all(groups.map(load))).map((group) => group.default));
for (const name of ABOUT_A_DATA_FOLDER) delete cases[name];

const services = new Services();
await services.start();
const seating = join(services.folder, 'seating.jsonl');
writeFileSync(seating, '');
Object.assign(process.env, services.variables, { GOMOKU_SEATING: seating });

// The checks look for gomoku-record beside the server.
const program = join(services.folder, 'three-servers');
symlinkSync(inProject('tests/cluster/conformance/three_servers.js'), program);
symlinkSync(resolve(dirname(SERVER), 'gomoku-record'), join(services.folder, 'gomoku-record'));

// The harness ends by process.exit().
process.on('exit', () => {
  if (!reportSeating(seating)) process.exitCode = 1;
  execFileSync(inProject('server/share/local-services'), ['stop', services.folder, '--abruptly']);
  rmSync(services.folder, { recursive: true });
});
(await load('harness')).run(program, cases);
