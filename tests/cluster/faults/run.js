// Three servers under load go through faults, and are judged by what their clients see. ./run test-faults starts this in
// a network namespace of its own. Usage: run.js [COUNT [SEED]]

import { createHash, randomInt } from 'node:crypto';
import { Cluster, Services, settled } from '../support/cluster.js';
import { quantile, sleep } from '../support/waiting.js';
import { Hall } from './hall.js';
import { plan } from './kinds.js';
import { buildNetwork } from './network.js';
import { Witness } from './witness.js';

const SERVERS = 3;
const seconds = (ms) => Number((ms / 1000).toFixed(1));

/** @param {string} seed @returns {() => number} Like Math.random. */
function seeded(seed) {
  let drawn = 0;
  return () => createHash('sha1').update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

/** Returns the longest pause of any table, and the time from the faults' end until all have played. */
async function endure(faults, { servers }, hall) {
  await Promise.all(
    faults.map(({ kind, server, ms, delayMs }) => sleep(delayMs).then(() => kind.strike(servers[server], server, ms))),
  );
  const mended = performance.now();
  const pause = await hall.resumed();
  const [{ kind }, second] = faults;
  if (!second && pause > kind.limitMs) hall.witness.object(`a table paused for ${seconds(pause)} s`);
  for (const [index, server] of servers.entries())
    if (!server.isRunning) hall.witness.object(`server ${index} exited with ${await server.exited}`);
  return { name: second ? 'two at once' : kind.name, pause, recovery: performance.now() - mended };
}

function printTimes(outcomes) {
  const row = (name) => {
    const some = outcomes.filter((outcome) => outcome.name === name);
    const at = (key, share) =>
      seconds(
        quantile(
          some.map((outcome) => outcome[key]),
          share,
        ),
      );
    const times = { 'pause, median': at('pause', 0.5), 'longest': at('pause', 1) };
    return [
      name,
      { rounds: some.length, ...times, 'recovery, median': at('recovery', 0.5), 'slowest': at('recovery', 1) },
    ];
  };
  console.log(
    'In seconds: the longest pause of any table, and the time from the mending until every table has played.',
  );
  console.table(Object.fromEntries([...new Set(outcomes.map(({ name }) => name))].sort().map(row)));
}

const [count = 100, seed = randomInt(1_000_000), ...extra] = process.argv.slice(2).map(Number);
if (![count, seed].every(Number.isInteger) || count < 1 || count > 10_000 || extra.length > 0) {
  console.error('usage: ./run test-faults [COUNT [SEED]], with whole numbers and 1 to 10000 faults');
  process.exit(2);
}
console.log(`${count} faults from seed ${seed}`);

const network = await buildNetwork(SERVERS);
const cluster = await Cluster.start({
  flags: ['--no-rate-limits', '--metrics-from', network.clients],
  services: new Services({ places: network.services }),
  places: network.servers,
});
const witness = new Witness();
const outcomes = [];
try {
  const hall = await Hall.open(cluster.servers, witness, seeded(`people ${seed}`));
  await hall.resumed();
  for (const faults of plan(count, SERVERS, seeded(`faults ${seed}`))) {
    if (witness.violations.length > 0) break;
    const names = faults.map(
      ({ kind, server, ms }) => `${kind.name} (${kind.cutsAll ? '' : `server ${server}, `}${seconds(ms)} s)`,
    );
    console.log(new Date().toISOString().slice(11, 23), names.join(' and '));
    outcomes.push(await endure(faults, cluster, hall));
  }
  if (witness.violations.length === 0) {
    await settled(cluster.servers);
    await hall.close(cluster.servers[0]);
  }
} catch (error) {
  witness.object(error.stack);
}

printTimes(outcomes);
const moves = [...witness.games.values()].reduce((sum, game) => sum + game.moves.length, 0);
console.log(`${witness.games.size} games and ${moves} moves in ${Math.round(performance.now() / 1000)} s`);
if (witness.violations.length === 0) {
  await cluster.remove();
  console.log('No room forked, no seen move was lost, each game was rated once, and nobody lost on time.');
  process.exit(0);
}
if (process.env.CI) console.log(cluster.endsOfLogs());
console.log(`FAILED with seed ${seed}. The logs and the database are in ${cluster.services.folder}`);
console.log(witness.violations.slice(0, 10).join('\n'));
process.exit(1);
