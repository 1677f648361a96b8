// Debian's Firefox and WebKitGTK, which Playwright cannot drive, through the W3C WebDriver protocol.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 120000;

export const FIREFOX = {
  name: 'Firefox',
  driver: (port) => ['geckodriver', ['--host', '127.0.0.1', '--port', port, '--websocket-port', '0']],
  capabilities: {
    'moz:firefoxOptions': {
      binary: '/usr/bin/firefox-esr',
      prefs: { 'network.dns.disabled': true, 'network.proxy.failover_direct': false, 'network.trr.mode': 5 },
    },
  },
};

export const WEBKIT = {
  name: 'WebKit',
  driver: (port) => ['WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`]],
  capabilities: {},
};

/** WebDriver has no events, so this tries again until `attempt` no longer throws. */
async function eventually(attempt) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

/** A port that hangs up on everyone. */
async function startSink() {
  const sink = createServer((socket) => socket.destroy());
  await once(sink.listen(0, '127.0.0.1'), 'listening');
  return sink;
}

/** WebKitWebDriver cannot pick one itself. */
async function freePort() {
  const holder = await startSink();
  const { port } = holder.address();
  await once(holder.close(), 'close');
  return String(port);
}

async function request(method, url, body) {
  const headers = { 'Content-Type': 'application/json' };
  const answer = await fetch(url, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await answer.json();
  if (!answer.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** A fresh browser, which ends with the test. Whatever it asks of another host than 127.0.0.1 goes to a dead proxy. */
export async function openBrowser(t, { name, driver, capabilities }) {
  const home = mkdtempSync(join(tmpdir(), 'gomoku-'));
  const [sink, port] = [await startSink(), await freePort()];
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' };
  const child = spawn(...driver(port), { env, stdio: 'ignore', detached: true });
  t.after(() => {
    sink.close();
    if (child.pid) process.kill(-child.pid, 'SIGKILL');
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  await once(child, 'spawn');

  const root = `http://127.0.0.1:${port}`;
  await eventually(() => request('GET', `${root}/status`));
  const dead = `127.0.0.1:${sink.address().port}`;
  const proxy = { proxyType: 'manual', httpProxy: dead, sslProxy: dead, noProxy: ['127.0.0.1'] };
  const session = await request('POST', `${root}/session`, {
    capabilities: { alwaysMatch: { proxy, ...capabilities } },
  });
  return new Browser(name, `${root}/session/${session.sessionId}`);
}

/** Elements are named by XPath, and waited for. */
class Browser {
  constructor(name, session) {
    this.name = name;
    this.session = session;
  }

  #post(path, body = {}) {
    return request('POST', `${this.session}/${path}`, body);
  }

  /** Calls `act` with the path of the first such element that is displayed. */
  #withElement(xpath, act) {
    return eventually(async () => {
      for (const found of await this.#post('elements', { using: 'xpath', value: xpath })) {
        const element = `element/${Object.values(found)[0]}`;
        if (await request('GET', `${this.session}/${element}/displayed`)) return act(element);
      }
      throw new Error(`${this.name} shows no ${xpath} in:\n${await this.evaluate('document.body.innerText')}`);
    });
  }

  open(url) {
    return this.#post('url', { url });
  }

  evaluate(expression) {
    return this.#post('execute/sync', { script: `return ${expression}`, args: [] });
  }

  shows(xpath) {
    return this.#withElement(xpath, () => {});
  }

  click(xpath) {
    return this.#withElement(xpath, (element) => this.#post(`${element}/click`));
  }

  type(xpath, text) {
    return this.#withElement(xpath, (element) => this.#post(`${element}/value`, { text }));
  }

  /** Only if GOMOKU_SCREENSHOTS names a folder for it. */
  async screenshot(name) {
    const folder = process.env.GOMOKU_SCREENSHOTS;
    if (folder)
      writeFileSync(join(folder, `${name}.png`), await request('GET', `${this.session}/screenshot`), 'base64');
  }
}
