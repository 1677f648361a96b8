import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** Only a test that fails waits this long. */
export const PATIENCE_MS = 40_000;

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {string} what For the error.
 * @returns {Promise<T>}
 */
export function within(promise, what, ms = PATIENCE_MS) {
  let timer;
  const late = new Promise((_, reject) => (timer = setTimeout(() => reject(new Error(`no ${what} in ${ms} ms`)), ms)));
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/**
 * For what sends no event, such as a metric: asks until the answer is truthy, and returns that.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @param {string} what For the error.
 */
export async function eventually(ask, what, ms = PATIENCE_MS) {
  const deadline = performance.now() + ms;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (performance.now() > deadline) throw new Error(`no ${what} in ${ms} ms`);
    await sleep(50);
  }
}

/**
 * Runs `task` for each number below `count`, `width` at a time, and returns the results in order.
 * @template T
 * @param {number} count
 * @param {number} width
 * @param {(index: number) => Promise<T>} task
 * @returns {Promise<T[]>}
 */
export async function times(count, width, task) {
  const results = Array(count);
  const indices = results.keys();
  const work = async () => {
    for (const index of indices) results[index] = await task(index);
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}

/** @param {number[]} values @param {number} share 0.5 gives the median, and 1 the largest. */
export const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.round((values.length - 1) * share)];
