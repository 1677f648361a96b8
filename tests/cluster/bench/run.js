// What several servers cost, and how soon they take over. PostgreSQL syncs every commit.
// Usage: run.js [cpu] [latency] [takeover] [handover]. It exits with 1 if a target is missed.

import { randomInt } from 'node:crypto';
import { Table } from '../support/client.js';
import { Cluster, Services } from '../support/cluster.js';
import { quantile, sleep, times } from '../support/waiting.js';
import { cpuOf, playPaced } from './measures.js';

const ROOMS = 5000;
const anyOf = (servers) => servers[randomInt(servers.length)];

function judge(what, value, unit, target) {
  const isMet = value <= target;
  console.log(`${what}: ${value.toFixed(2)}${unit}; the target of ${target}${unit} is ${isMet ? 'met' : 'MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

async function withCluster(count, measure) {
  const flags = ['--no-rate-limits', '--log-level', 'warn'];
  const cluster = await Cluster.start({ count, flags, services: new Services({ syncs: true }) });
  try {
    return await measure(cluster);
  } catch (error) {
    console.error(cluster.endsOfLogs());
    throw error;
  } finally {
    await cluster.remove();
  }
}

/** Each player dials a server at random, and as always a room opens on its creator's. */
async function cpuPerMove({ servers, services }) {
  const [count, periodMs, rounds] = [300, 500, 24];
  const tables = await times(count, 20, () => {
    const owner = anyOf(servers);
    return Table.ownedBy(owner, [owner, anyOf(servers)]);
  });
  await playPaced(tables, periodMs, (round) => round < 2);

  const parts = [servers.map(({ child }) => child.pid), [services.pid('postgresql')], [services.pid('nats')]];
  const before = parts.map(cpuOf);
  const latencies = (await playPaced(tables, periodMs, (round) => round < rounds)).flat();
  const [own, postgresql, nats] = parts.map((pids, index) =>
    Math.round((cpuOf(pids) - before[index]) / latencies.length),
  );
  const total = own + postgresql + nats;
  console.log(
    `${servers.length} at ${(1000 * count) / periodMs} moves a second: ${total} µs a move (servers ${own}, ` +
      `PostgreSQL ${postgresql}, NATS ${nats}); median latency ${quantile(latencies, 0.5).toFixed(2)} ms`,
  );
  return total;
}

async function relayLatency({ servers: [owner, other] }) {
  const isRelayed = (index) => index % 2 === 1;
  const tables = await times(40, 10, (index) => Table.ownedBy(owner, Array(2).fill(isRelayed(index) ? other : owner)));
  const latencies = await playPaced(tables, 200, (round) => round < 75);
  const [direct, relayed] = [false, true].map((wanted) => {
    const some = latencies.filter((_, index) => isRelayed(index) === wanted).flat();
    const [median, p99] = [0.5, 0.99].map((share) => quantile(some, share));
    console.log(
      `Players on ${wanted ? 'another server' : 'the owner'}: median ${median.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms`,
    );
    return median;
  });
  judge('Relaying adds', relayed - direct, ' ms', 2);
}

/** Games of four moves, all in the first server's rooms, whose players are on the others. */
async function fillFirstServer([owner, ...others]) {
  const tables = await times(ROOMS, 100, async () => {
    const table = await Table.ownedBy(owner, [anyOf(others), anyOf(others)], { clock: { initial_ms: 600_000 } });
    await table.play(4);
    return table;
  });
  const { rooms } = await owner.metrics();
  if (rooms !== ROOMS) throw new Error(`the first server has ${rooms} rooms`);
  return tables;
}

async function takeover({ servers }) {
  const tables = await fillFirstServer(servers);
  const start = performance.now();
  await servers[0].stop('SIGKILL');
  const ends = await Promise.all(tables.map((table) => table.move().then(() => (performance.now() - start) / 1000)));
  console.log(`After a kill, the first of ${ROOMS} rooms has its next move in ${Math.min(...ends).toFixed(2)} s`);
  judge('The last', Math.max(...ends), ' s', 15);
}

async function handover({ servers }) {
  const tables = await fillFirstServer(servers);
  let isOver = false;
  const stop = async () => {
    await sleep(1000);
    const start = performance.now();
    const status = await servers[0].stop('SIGTERM');
    console.log(
      `After SIGTERM, a server of ${ROOMS} rooms exits with ${status} in ${((performance.now() - start) / 1000).toFixed(2)} s`,
    );
    await sleep(1000);
    isOver = true;
  };
  const [latencies] = await Promise.all([playPaced(tables.slice(-100), 200, () => !isOver), stop()]);
  judge('The longest pause in 100 of them, at 5 moves a second', quantile(latencies.flat(), 1) / 1000, ' s', 2);
}

const BENCHMARKS = {
  async cpu() {
    const totals = {};
    for (const count of [1, 2, 4]) totals[count] = await withCluster(count, cpuPerMove);
    judge('4 servers against 2', totals[4] / totals[2], ' times', 1.3);
  },
  latency: () => withCluster(2, relayLatency),
  takeover: () => withCluster(3, takeover),
  handover: () => withCluster(3, handover),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`the benchmarks are: ${Object.keys(BENCHMARKS).join(' ')}`);
  process.exit(2);
}
for (const name of names) {
  console.log(`== cluster: ${name}`);
  await BENCHMARKS[name]();
}
