// Accounts, made and used as a person would.

import { readFileSync } from 'node:fs';

import { LARGE, visit } from './visitor.js';

export const PASSWORD = 'five stones in a row';

/** Waits until the page plays as that account. */
export const playsAs = ({ page }, name) =>
  page.locator('header .account-name').getByText(name, { exact: true }).waitFor();

/** A field of this very label. */
export const exactField = (visitor, label) => visitor.front.getByLabel(label, { exact: true });

/** Presses a choice of the dialog behind the name at the top. */
export async function chooseFromMenu(visitor, choice) {
  const name = visitor.page.locator('header .who');
  await name.waitFor();
  await visitor.page.locator('main.late').waitFor({ state: 'detached' }); // The screen's coming closes any dialog.
  await (visitor.hasTouch ? visitor.tap(name) : name.click());
  await visitor.page.getByRole('dialog').waitFor();
  await visitor.press(choice);
}

/** Fills in the form that is shown, and sends it by Enter. */
export async function submitCredentials({ page }, name, password = PASSWORD) {
  await page.locator('[autocomplete="username"]').fill(name);
  await page.locator('[type="password"]').fill(password);
  await page.keyboard.press('Enter');
}

/** From any screen. Gives the recovery code. */
export async function register(visitor, name) {
  await chooseFromMenu(visitor, 'Create an account');
  await submitCredentials(visitor, name);
  const code = await exactField(visitor, 'Recovery code').inputValue();
  await visitor.press('I have saved it');
  await playsAs(visitor, name);
  return code;
}

/** From any screen. */
export async function signIn(visitor, name, password) {
  await chooseFromMenu(visitor, 'Sign in');
  await submitCredentials(visitor, name, password);
  await playsAs(visitor, name);
}

/** Someone with a new account, at the start page of a browser of their own. */
export async function member(t, server, name, screen = LARGE) {
  const visitor = await visit(t, server.url, screen);
  await register(visitor, name);
  return visitor;
}

/** The text of the file that this button downloads. */
export async function downloadBy(visitor, button) {
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), visitor.press(button)]);
  return readFileSync(await download.path(), 'utf8');
}

/** All that the page has stored, for this tab and for the browser. */
export const storedIn = ({ page }) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

/**
 * A connection of its own, for what is only a test's setting. It runs in a browser, since Node 18 has no WebSocket.
 * Gives a function that makes a request, and gives the messages that came until its reply, by type.
 */
export async function connect(t, server, hello) {
  const { page } = await visit(t, `${server.url}healthz`);
  const socket = await page.evaluateHandle(async () => {
    const opening = new WebSocket(new URL('ws', location).href.replace(/^http/, 'ws'));
    await new Promise((resolve) => (opening.onopen = resolve));
    return opening;
  });
  async function ask(request) {
    const messages = await socket.evaluate(
      (open, text) => {
        const came = {};
        open.send(text);
        return new Promise((resolve) => {
          open.onmessage = ({ data }) => {
            const message = JSON.parse(data);
            came[message.type] = message;
            if (came.ok || came.error) resolve(came);
          };
        });
      },
      JSON.stringify({ ...request, id: 1 }),
    );
    if (messages.error) throw new Error(`${request.type}: ${messages.error.message}`);
    return messages;
  }
  await ask({ type: 'hello', protocol: 1, ...hello });
  return ask;
}

/** The same, as the server's first admin. */
export async function connectAdmin(t, server, name = 'Ms Lee') {
  const ask = await connect(t, server, { name });
  await ask({ type: 'register', name, password: PASSWORD, setup: server.setupCode });
  return ask;
}
