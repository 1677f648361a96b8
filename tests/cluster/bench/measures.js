import { readFileSync, readdirSync } from 'node:fs';
import { sleep } from '../support/waiting.js';

const TICK_US = 10_000;

/** The fields of /proc/PID/stat from the third on, or none if that process has just ended. */
function statusOf(pid) {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return text
      .slice(text.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
  } catch (error) {
    if (error.code !== 'ENOENT' && error.code !== 'ESRCH') throw error;
    return [];
  }
}

/** The CPU time so far of these processes and their children, living or not, in microseconds. @param {number[]} pids */
export function cpuOf(pids) {
  let ticks = 0;
  for (const pid of readdirSync('/proc').map(Number).filter(Number.isInteger)) {
    const fields = statusOf(pid);
    const [parent, times] = [fields[1], fields.slice(11, 15)];
    if (pids.includes(pid) || pids.includes(parent)) ticks += times.reduce((sum, each) => sum + each, 0);
  }
  return ticks * TICK_US;
}

/**
 * Each table moves once in `periodMs`, each at its own moment, while `goesOn`. Returns each table's latencies.
 * @param {import('../support/client.js').Table[]} tables
 * @param {number} periodMs
 * @param {(round: number) => boolean} goesOn
 */
export function playPaced(tables, periodMs, goesOn) {
  const start = performance.now();
  return Promise.all(
    tables.map(async (table, index) => {
      const latencies = [];
      for (let round = 0; goesOn(round); round++) {
        await sleep(Math.max(0, start + (round + index / tables.length) * periodMs - performance.now()));
        latencies.push(await table.move());
      }
      return latencies;
    }),
  );
}
