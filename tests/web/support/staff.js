// For the tests of the teacher's and the admin's screens: accounts, and players who need no page.

import { readFileSync, readdirSync } from 'node:fs';

import { submitCredentials } from './accounts.js';
import { LARGE, PHONE, visit } from './visitor.js';

const TEXTS = new URL('../../../client/texts/', import.meta.url);
const CHINESE = Object.assign(
  {},
  ...readdirSync(TEXTS)
    .filter((file) => /^zh-CN.*json$/.test(file))
    .flatMap((file) => Object.values(JSON.parse(readFileSync(new URL(file, TEXTS), 'utf8')))),
);

const fillIn = (text, values = {}) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const inEnglish = (english, values) => fillIn(english.split('|')[0], values);
export const inChinese = (english, values) => fillIn(CHINESE[english], values);

/** Each has a description, a browser's options, and the way to its words from those of the source. */
export const SETUPS = [
  ['on a large screen, in English', { ...LARGE, colorScheme: 'light' }, inEnglish],
  ['on a dark phone, in Chinese', { ...PHONE, colorScheme: 'dark', locale: 'zh-CN' }, inChinese],
];

/** By the host's command. Gives its login. */
export function makeAccount(server, name, ...flags) {
  const card = String(server.administer('create-account', name, ...flags));
  return { name, password: card.trim().split('\t').at(-1) };
}

/** Signs in at a screen that asks for it. */
export async function visitAs(t, url, { name, password }, options = PHONE) {
  const visitor = await visit(t, url, options);
  await submitCredentials(visitor, name, password);
  return visitor;
}

/** Picks an act from the menu of a row. */
export async function manage(visitor, name, act, say = inEnglish) {
  await visitor.press(`${say('Manage')}: ${name}`);
  await visitor.press(say(act));
}

/** Presses the button that ends a dialog, and waits until the server has done it. */
export async function confirm(visitor, action) {
  await visitor.press(action);
  await visitor.page.locator('dialog').waitFor({ state: 'detached' });
}

/** It runs in a browser, since Node 18 has no WebSocket. */
async function openSocket() {
  const socket = new WebSocket(new URL('ws', location).href.replace(/^http/, 'ws'));
  let answers;
  let settle;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    answers[message.type] = message;
    if (message.type === 'ok' || message.type === 'error') settle(answers);
  };
  await new Promise((resolve) => (socket.onopen = resolve));
  return (request) => {
    answers = {};
    socket.send(JSON.stringify({ ...request, id: 1 }));
    return new Promise((resolve) => (settle = resolve));
  };
}

/**
 * Gives a function that says a hello on a new connection, and gives that connection's `ask`. This gives the messages up
 * to the reply, by type, or throws the error's code.
 */
export async function startClients(t, server) {
  const { page } = await visit(t, `${server.url}healthz`);
  return async (hello) => {
    const send = await page.evaluateHandle(openSocket);
    async function ask(request) {
      const answers = await send.evaluate((sender, text) => sender(text), request);
      if (answers.error) throw new Error(answers.error.code);
      return answers;
    }
    const { welcome } = await ask({ type: 'hello', protocol: 1, ...hello });
    return { id: welcome.player, welcome, ask };
  };
}

/** Seats two clients at a new game, which the first opens. Gives the room's state. */
export async function seat(one, other, settings) {
  const { room } = await one.ask({ type: 'create', settings, color: 'black' });
  return (await other.ask({ type: 'join', room: room.code, password: settings?.password })).room;
}

/** Two clients play these moves in turn. */
export async function play(mover, other, moves) {
  for (const [index, at] of moves.split(' ').entries()) await (index % 2 ? other : mover).ask({ type: 'move', at });
}
