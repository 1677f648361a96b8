import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { Cluster } from './cluster.js';

/**
 * Runs tests in turn on one cluster of three, which is settled before each. At the end every server must stop cleanly,
 * so that a sanitizer's finding fails the suite.
 * @param {string} name
 * @param {string[]} flags
 * @param {Record<string, (cluster: Cluster, t: import('node:test').TestContext) => Promise<void>>} tests
 */
export function describeCluster(name, flags, tests) {
  describe(name, () => {
    let cluster;
    before(async () => (cluster = await Cluster.start({ flags })));
    after(() => cluster?.remove());

    const add = (title, test) =>
      it(title, async (t) => {
        try {
          await cluster.services.start();
          await cluster.revive();
          await test(cluster, t);
        } catch (error) {
          console.error(cluster.endsOfLogs());
          for (const server of cluster.servers) server.signal('SIGCONT');
          throw error;
        }
      });
    for (const [title, test] of Object.entries(tests)) add(title, test);

    add('the servers stop one by one, and have logged no secret', async ({ servers, services }) => {
      for (const server of servers) assert.equal(await server.stop('SIGTERM'), 0);
      const logs = servers.map(({ options }) => readFileSync(options.log, 'utf8')).join();
      for (const url of Object.values(services.variables)) assert.ok(!logs.includes(new URL(url).password));
    });
  });
}
