// The faults. Each is struck at a server, lasts for one of its spans of seconds, and is over when `strike` returns.

import { sleep } from '../support/waiting.js';
import { cut } from './network.js';

/** A lease lasts 6 s, a turn 7 s, and a server that alone lacks NATS closes its clients after 10 s. */
const SHORT = [0.3, 3];
const PAST_THE_LEASE = [6.5, 8.5];
const VERY_LONG = [11, 12];

const restart = (signal, status) => async (server, _, ms) => {
  const got = await server.stop(signal);
  if (got !== status) throw new Error(`a server answered ${signal} with ${got}`);
  await sleep(ms);
  await server.launch();
};

async function freeze(server, _, ms) {
  server.signal('SIGSTOP');
  await sleep(ms);
  server.signal('SIGCONT');
}

const cutOff = (service, isAlone) => async (_, index, ms) => {
  const mend = await cut(service, isAlone ? index : undefined);
  await sleep(ms);
  await mend();
};

/**
 * `limitMs` is the longest pause that it may cause by itself. A server does not start without its services, so a fault
 * that `restarts` one does not go with one that `cutsAll`.
 * @type {{name: string, spans: number[][], strike: Function, limitMs?: number, restarts?: true, cutsAll?: true}[]}
 */
export const KINDS = [
  { name: 'SIGKILL', spans: [[0, 2]], strike: restart('SIGKILL', 'SIGKILL'), restarts: true, limitMs: 15_000 },
  { name: 'SIGTERM', spans: [[0, 1]], strike: restart('SIGTERM', 0), restarts: true },
  { name: 'SIGSTOP, short', spans: [SHORT], strike: freeze },
  { name: 'SIGSTOP past the lease', spans: [PAST_THE_LEASE], strike: freeze, limitMs: 15_000 },
  { name: 'one cut from PostgreSQL', spans: [SHORT, PAST_THE_LEASE], strike: cutOff('postgresql', true) },
  {
    name: 'all cut from PostgreSQL',
    spans: [SHORT, PAST_THE_LEASE],
    strike: cutOff('postgresql', false),
    cutsAll: true,
  },
  { name: 'one cut from NATS', spans: [SHORT, SHORT, PAST_THE_LEASE, VERY_LONG], strike: cutOff('nats', true) },
  { name: 'all cut from NATS', spans: [SHORT, PAST_THE_LEASE], strike: cutOff('nats', false), cutsAll: true },
];

/**
 * Returns rounds of one fault, or of two that overlap. Every kind comes once before any comes again.
 * @param {number} count Of faults.
 * @param {number} servers
 * @param {() => number} random
 * @returns {{kind: (typeof KINDS)[number], server: number, ms: number, delayMs: number}[][]}
 */
export function plan(count, servers, random) {
  const below = (limit) => Math.floor(random() * limit);
  const clash = (a, b) => a.server === b.server || a.kind === b.kind || (a.kind.restarts && b.kind.cutsAll);
  const rounds = [];
  const deck = [];
  for (let made = 0; made < count; made++) {
    if (deck.length === 0) deck.push(...KINDS);
    const [kind] = deck.splice(below(deck.length), 1);
    const [least, most] = kind.spans[below(kind.spans.length)];
    const fault = {
      kind,
      server: below(servers),
      ms: Math.round(1000 * (least + random() * (most - least))),
      delayMs: 0,
    };
    const [other, third] = rounds.at(-1) ?? [];
    if (random() < 0.6 && other && !third && !clash(fault, other) && !clash(other, fault))
      rounds.at(-1).push({ ...fault, delayMs: below(1500) });
    else rounds.push([fault]);
  }
  return rounds;
}
