// WebKitGTK on a virtual display. Puppeteer cannot drive it, so this speaks WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensure } from './needs.js';
import { Failure } from './run.js';

const PATIENCE = 120_000;

const UNTIL_LOADED = `const [done] = arguments;
  if (document.readyState === 'complete') done();
  else addEventListener('load', () => done());`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/** Starts the driver, and gives `{ send(method, path, body), stop() }` once it answers. */
async function startDriver(env) {
  const port = await freePort();
  const args = ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', args, {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1', ...env },
  });
  let log = '';
  driver.stderr.on('data', (text) => {
    log += text;
  });
  const interrupted = () => process.exit(130);
  function stop() {
    process.off('exit', stop).off('SIGINT', interrupted);
    if (driver.exitCode === null) process.kill(-driver.pid);
    driver.stderr.destroy();
  }
  process.on('exit', stop).on('SIGINT', interrupted);

  async function send(method, path, body) {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (response.ok) return value;
    throw new Failure(`WebKit answered ${path} with ${value.error}: ${value.message}\n${log}`);
  }

  const deadline = Date.now() + PATIENCE;
  while (!(await send('GET', '/status').catch(() => null))) {
    if (driver.exitCode !== null || Date.now() > deadline) {
      stop();
      throw new Failure(`WebKitWebDriver did not start\n${log}`);
    }
    await sleep(100);
  }
  return { send, stop };
}

/**
 * Starts WebKit with these variables, and gives `{ evaluate, close }`. The caller closes it.
 * `evaluate(url, body, ...args)` opens the URL, and gives what `body` gives there.
 */
export async function launchWebKit(env) {
  await ensure('webkit');
  const { send, stop } = await startDriver(env);
  const alwaysMatch = { timeouts: { script: PATIENCE, pageLoad: PATIENCE } };
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } }).catch(
    (error) => {
      stop();
      throw error;
    },
  );
  const command = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
  return {
    async evaluate(url, body, ...args) {
      await command('POST', '/url', { url });
      // The driver can answer that before the page's modules have run.
      await command('POST', '/execute/async', { script: UNTIL_LOADED, args: [] });
      const script = `return (${body})(...arguments);`;
      return command('POST', '/execute/sync', { script, args });
    },
    close: () => command('DELETE', '').finally(stop),
  };
}
