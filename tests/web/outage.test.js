import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { startDesktop, startServer } from './support/programs.js';
import { LOW_PHONE, visit } from './support/visitor.js';

/** What two clocks may differ by, for the time that a message is on its way on a busy machine. */
const SLACK_MS = 3000;

/** Gives a function for the clock that this spectator was sent last, and when it came. */
async function overhearClock(spectator) {
  let latest;
  spectator.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const { clock } = JSON.parse(payload);
      if (clock) latest = { ...clock, at: performance.now() };
    }),
  );
  await spectator.page.reload();
  await spectator.page.getByRole('grid').waitFor();
  return () => latest;
}

test('two windows, a phone and a spectator finish Soosõrv-8 through a freeze and a kill, losing no time', async (t) => {
  const server = await startServer(t);
  const ada = startDesktop(t, server.address, '--name', 'Ada');
  await ada('click', 'create');
  await ada('select', 'preset', 'Renju tournament');
  await ada('select', 'opening', 'Soosõrv-8');
  await ada('click', 'accept');
  const code = (await ada('await_text', 'room_title', ' ')).slice(-6);
  const bo = startDesktop(t, server.address, '--name', 'Bo', '--join', code);
  await bo('await_text', 'headline', 'Ada');
  await bo('menu', 'Continue on &another device…');
  const deviceCode = await bo('await_text', 'device_code', '-');
  const phone = await visit(t, `${server.url}r/${code}#device=${deviceCode}`, LOW_PHONE);
  await phone.press('Continue');
  await phone.sees('White · you');
  await bo('click', 'cancel');
  const cy = await visit(t, `${server.url}r/${code}?watch`);
  const clock = await overhearClock(cy);

  async function allSee(moves) {
    for (const window of [ada, bo]) await window('await_moves', moves);
    for (const page of [phone, cy]) await page.seesMoves(moves);
  }
  async function allWait(name) {
    for (const page of [phone, cy]) await page.sees('Waiting for the server');
    for (const window of [ada, bo]) await window('await_text', 'banner', 'Reconnecting');
    await phone.inspect(name, false);
    if (process.env.GOMOKU_SCREENSHOTS) await ada('picture', join(process.env.GOMOKU_SCREENSHOTS, `${name}.png`));
  }

  for (const point of ['h8', 'h9', 'h10']) await ada('point', point);
  await phone.press('Play white');
  await bo('point', 'h7');
  await bo('click', 'declare_2');
  await ada('await_text', 'instruction', 'propose: 2');
  await cy.sees('Ada is choosing');

  // The freeze lasts until every client has given up on its link, with Ada's clock running.
  const beforeFreeze = clock();
  assert.equal(beforeFreeze.running, 0);
  server.freeze();
  const frozenAt = performance.now();
  await allWait('frozen');
  const frozenFor = performance.now() - frozenAt;
  server.thaw();
  await ada('click', 'choose_black');
  await cy.sees('Ada is proposing');
  const afterFreeze = clock();
  assert.ok(frozenFor > 2 * SLACK_MS);
  assert.ok(beforeFreeze.ms[0] - afterFreeze.ms[0] < afterFreeze.at - beforeFreeze.at - frozenFor + SLACK_MS);
  assert.equal(afterFreeze.ms[1], beforeFreeze.ms[1]);

  await ada('await_text', 'propose', '0 of 2');
  for (const point of ['g8', 'i9']) await ada('mark', point);
  await ada('click', 'propose');
  await phone.play('g8');
  await allSee('h8 h9 h10 h7 g8');

  // Now it is Bo's clock that runs.
  const beforeKill = clock();
  assert.equal(beforeKill.running, 1);
  await server.kill();
  await allWait('killed');
  await server.launch();
  const launchedAt = performance.now();
  await bo('point', 'a1');
  await allSee('h8 h9 h10 h7 g8 a1');
  const afterKill = clock();
  assert.ok(beforeKill.ms[1] - afterKill.ms[1] < afterKill.at - launchedAt);
  assert.ok(beforeKill.ms[0] - afterKill.ms[0] < afterKill.at - launchedAt);
  t.diagnostic(JSON.stringify({ frozenFor, beforeFreeze, afterFreeze, beforeKill, afterKill }));

  await ada('point', 'f8');
  await phone.play('a3');
  await ada('point', 'e8');
  await bo('point', 'a5');
  await ada('point', 'd8');
  await ada('await_text', 'headline', 'You win!');
  for (const page of [phone, cy]) await page.sees('Ada wins');
  await phone.inspect('lost', false);
  await cy.inspect('after-outages');
});
