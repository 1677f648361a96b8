// A network namespace for each server and service, and a bridge for each kind of link. They have no names, and so end with
// their processes.

import { once } from 'node:events';
import { run, spawnBound } from '../support/cluster.js';

const SUBNETS = { clients: '10.78.0', postgresql: '10.78.1', nats: '10.78.2' };
/** A server's number on each bridge is its index and 1. This is that of the service, or on their bridge the clients'. */
const HUB = 100;

const ip = (words, launcher = []) => run([...launcher, 'ip', ...words.split(' ')]);

/** @param {string[]} bridges @param {number} number @returns {Promise<import('../support/cluster.js').Place>} */
async function addHost(bridges, number) {
  const holder = spawnBound(['unshare', '--net', 'sh', '-c', 'echo && exec sleep infinity'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(holder.stdout, 'data');
  const launcher = ['nsenter', '--target', `${holder.pid}`, '--net'];
  await ip('link set lo up', launcher);
  for (const bridge of bridges) {
    await ip(`link add name ${bridge}${number} type veth peer name ${bridge} netns ${holder.pid}`);
    await ip(`link set ${bridge}${number} master ${bridge} up`);
    await ip(`address add ${SUBNETS[bridge]}.${number}/24 dev ${bridge}`, launcher);
    await ip(`link set ${bridge} up`, launcher);
  }
  return { address: `${SUBNETS[bridges[0]]}.${number}`, launcher };
}

/** Precondition: this process has a network namespace of its own. @param {number} count Of servers. */
export async function buildNetwork(count) {
  if (JSON.parse((await ip('-json route')).stdout).length > 0) throw new Error('start this by ./run test-faults');
  const bridges = Object.keys(SUBNETS);
  for (const bridge of bridges) await ip(`link add name ${bridge} up type bridge`);
  await ip(`address add ${SUBNETS.clients}.${HUB}/24 dev clients`);
  return {
    clients: `${SUBNETS.clients}.${HUB}`,
    servers: await Promise.all(Array.from({ length: count }, (_, index) => addHost(bridges, index + 1))),
    services: { postgresql: await addHost(['postgresql'], HUB), nats: await addHost(['nats'], HUB) },
  };
}

/**
 * Drops all packets between a service and one server or else all, and tells neither side. Returns what mends it.
 * @param {'postgresql' | 'nats'} service
 * @param {number} [server]
 */
export async function cut(service, server) {
  const port = `${service}${server === undefined ? HUB : server + 1}`;
  await ip(`link set ${port} nomaster`);
  return () => ip(`link set ${port} master ${service}`);
}
