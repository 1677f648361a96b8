// Tournaments, as their arbiters and players use them.

import { submitCredentials } from './accounts.js';
import { startServer } from './programs.js';
import { confirm, makeAccount, startClients } from './staff.js';
import { LARGE, visit } from './visitor.js';

/**
 * A server, and its arbiter Sue: signed in at the list of tournaments, and with a connection for what is only setting.
 */
export async function startClub(t, screen = LARGE, ...flags) {
  const server = await startServer(t, ...flags);
  const login = makeAccount(server, 'Sue');
  const sue = await visit(t, `${server.url}account`, screen);
  await submitCredentials(sue, login.name, login.password);
  await sue.page.locator('header .account-name').waitFor();
  await sue.page.goto(`${server.url}tournaments`);
  const connect = await startClients(t, server);
  const desk = await connect({ login });

  /** Makes an event, with guests of these names who need no page, and shows it to Sue. */
  async function hold(plan, ...names) {
    const { tournament } = (await desk.ask({ type: 'create_tournament', name: 'Cup', ...plan })).tournament;
    const { id } = tournament;
    const ask = (request, client = desk) => client.ask({ ...request, tournament: id });
    const guests = {};
    for (const name of names) {
      if (plan.online === false) await ask({ type: 'add_entrant', name });
      else await ask({ type: 'enter_tournament' }, (guests[name] = await connect({ name })));
    }
    const url = `${server.url}t/${id}`;
    await sue.page.goto(url);
    return { id, url, ask, guests, state: () => stateOf(server, id) };
  }
  return { server, sue, desk, connect, hold };
}

export const stateOf = async (server, id) => (await fetch(`http://${server.address}/api/tournaments/${id}`)).json();

/** A guest who has entered by the event's link. */
export async function entrant(t, url, name, screen = LARGE) {
  const visitor = await visit(t, url, screen);
  await visitor.introduce(name);
  await visitor.press('Enter');
  await visitor.sees('Have this page open');
  return visitor;
}

/** `change` may rearrange the preview. */
export async function startRound(arbiter, round, change = () => {}) {
  await arbiter.press(`Pair round ${round}`);
  await arbiter.page.locator('.draft li').first().waitFor();
  await change();
  await confirm(arbiter, `Start round ${round}`);
}

export const atBoard = ({ page }, round) => page.getByRole('heading', { name: `Round ${round}, board` }).waitFor();

/** Waits until the table's first rows begin so, such as "1 Ada 2½". */
export function seesRows({ page }, ...rows) {
  return page.waitForFunction((wanted) => {
    const textOf = (row) => [...row.cells].map((cell) => cell.textContent.trim().replace(/\s+/g, ' ')).join(' ');
    const shown = [...document.querySelectorAll('.event-table tbody tr')].map(textOf);
    return wanted.every((row, index) => `${shown[index]} `.startsWith(`${row} `));
  }, rows);
}

/** From the event's pairings. */
export async function onBoard(arbiter, board, act) {
  await arbiter.press(`Manage: Board ${board}`);
  await arbiter.press(act);
}
