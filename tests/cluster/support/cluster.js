// Real servers, PostgreSQL and NATS. None of them outlives this process, however it ends.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { eventually, within } from './waiting.js';

/** @param {string} path */
export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const SERVER =
  process.env.GOMOKU_TEST_SERVER ?? process.env.GOMOKU_SERVER ?? inProject('build/bin/gomoku-server');
const SHARDS = 32;

/** @param {string[]} command */
export const run = ([program, ...args]) => promisify(execFile)(program, args);

/** Starts a program that dies with this process. @param {string[]} command @param {object} options */
export const spawnBound = (command, options) => spawn('setpriv', ['--pdeathsig', 'KILL', ...command], options);

/**
 * Where a program runs: its address, and the words that put a command into its network namespace.
 * @typedef {{address: string, launcher: string[]}} Place
 * @type {Place}
 */
const HERE = { address: '127.0.0.1', launcher: [] };

export class Services {
  folder = mkdtempSync(join(tmpdir(), 'gomoku-cluster-'));

  /** @param {{syncs?: boolean, places?: Record<string, Place>}} options */
  constructor({ syncs = false, places = {} } = {}) {
    this.syncs = syncs;
    this.places = { postgresql: HERE, nats: HERE, ...places };
  }

  #command(action, name, ...flags) {
    const script = inProject('server/share/local-services');
    return run([...this.places[name].launcher, script, action, this.folder, name, ...flags]);
  }

  /** @param {string[]} names */
  async start(names = Object.keys(this.places)) {
    const flags = ['--while', `${process.pid}`, ...(this.syncs ? [] : ['--no-fsync'])];
    await Promise.all(
      names.map((name) => this.#command('start', name, '--address', this.places[name].address, ...flags)),
    );
  }

  /** As in a crash. @param {string[]} names */
  async stop(names = Object.keys(this.places)) {
    await Promise.all(names.map((name) => this.#command('stop', name, '--abruptly')));
  }

  /** @param {string} name */
  pid(name) {
    return Number(readFileSync(join(this.folder, `${name}.pid`), 'utf8'));
  }

  /** What leads a server to them. */
  get variables() {
    const url = (name) => readFileSync(join(this.folder, `${name}.url`), 'utf8').trim();
    return { GOMOKU_DATABASE: url('postgresql'), GOMOKU_NATS: url('nats') };
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export class Server {
  /** It changes with each launch. */
  port = 0;
  isRunning = false;

  /** @param {{data: string, flags: string[], variables: object, log?: string, place?: Place}} options */
  constructor(options) {
    this.options = { place: HERE, ...options };
    this.host = this.options.place.address;
  }

  /** Returns once it listens, which is before it is ready. */
  async launch() {
    const { data, flags, variables, log, place } = this.options;
    this.child = spawnBound([...place.launcher, SERVER, '--host', this.host, '--port', '0', '--data', data, ...flags], {
      env: { ...process.env, ...variables },
      stdio: ['ignore', 'pipe', log ? openSync(log, 'a') : 'inherit'],
    });
    this.isRunning = true;
    /** Its exit code, or the signal that ended it. */
    this.exited = once(this.child, 'exit').then(([code, signal]) => {
      this.isRunning = false;
      return code ?? signal;
    });
    const port = new Promise((resolve, reject) => {
      createInterface({ input: this.child.stdout }).on('line', (line) => {
        const match = /listening on http:\S+:(\d+)/.exec(line);
        if (match) resolve(Number(match[1]));
      });
      this.exited.then((status) => reject(new Error(`a server exited with ${status}\n${this.endOfLog()}`)));
    });
    this.port = await within(port, 'line "listening on"');
  }

  /** @param {string} name */
  signal(name) {
    this.child.kill(name);
  }

  /** Returns its exit code. @param {string} signal */
  stop(signal) {
    this.signal(signal);
    return within(this.exited, 'exit');
  }

  endOfLog() {
    const { log } = this.options;
    return log ? readFileSync(log, 'utf8').split('\n').slice(-60).join('\n') : '';
  }

  /** @param {string} path */
  fetch(path) {
    return fetch(`http://${this.host}:${this.port}${path}`, { signal: AbortSignal.timeout(30_000) });
  }

  /** @param {string} path */
  async status(path) {
    const response = await this.fetch(path);
    await response.text();
    return response.status;
  }

  /** @param {string} path */
  async get(path) {
    const response = await this.fetch(path);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }

  /** @returns {Promise<Record<string, number>>} By their names without `gomoku_`. */
  async metrics() {
    const text = await (await this.fetch('/metrics')).text();
    return Object.fromEntries(
      [...text.matchAll(/^gomoku_(\w+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
    );
  }

  /** @param {string[]} words */
  administer(...words) {
    return run([SERVER, 'admin', '--data', this.options.data, ...words]);
  }
}

/** Waits until these servers know just each other, are ready, and have shared out all shards. @param {Server[]} servers */
export function settled(servers) {
  const share = Math.ceil(SHARDS / servers.length);
  return eventually(async () => {
    const all = await Promise.all(servers.map((server) => server.metrics()));
    const isFair = (each) => each.servers === servers.length && each.ownerless_shards === 0 && each.shards <= share;
    if (!all.every(isFair) || all.reduce((sum, { shards }) => sum + shards, 0) !== SHARDS) return false;
    return (await Promise.all(servers.map((server) => server.status('/readyz')))).every((status) => status === 200);
  }, `settled cluster of ${servers.length}`);
}

export class Cluster {
  /** @param {{count?: number, flags?: string[], services?: Services, places?: Place[]}} options */
  static async start({ count = 3, flags = ['--no-rate-limits'], services = new Services(), places = [] } = {}) {
    await services.start();
    const servers = Array.from({ length: count }, (_, index) => {
      const data = join(services.folder, `server-${index}`);
      return new Server({
        data,
        flags,
        variables: services.variables,
        log: `${data}.log`,
        place: places[index] ?? HERE,
      });
    });
    const cluster = new Cluster(services, servers);
    try {
      await cluster.revive();
    } catch (error) {
      console.error(cluster.endsOfLogs());
      await cluster.remove();
      throw error;
    }
    return cluster;
  }

  /** @param {Services} services @param {Server[]} servers */
  constructor(services, servers) {
    this.services = services;
    this.servers = servers;
  }

  /** Launches each server that is not running, and waits until all are settled. */
  async revive() {
    await Promise.all(this.servers.filter((server) => !server.isRunning).map((server) => server.launch()));
    await settled(this.servers);
  }

  endsOfLogs() {
    return this.servers.map((server, index) => `--- server ${index}\n${server.endOfLog()}`).join('\n');
  }

  async kill() {
    await Promise.all(this.servers.map((server) => server.stop('SIGKILL')));
  }

  async remove() {
    await this.kill();
    await this.services.remove();
  }
}
