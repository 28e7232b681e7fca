// `npm run demo`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { root, run } from '../../../tools/lib/index.js';

const demo = spawn(process.execPath, ['tools/demo.js', '0'], {
  cwd: root,
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => demo.kill());
after(() => demo.kill());

async function printedUrl() {
  for await (const line of createInterface(demo.stdout)) {
    if (line.startsWith('Open ')) return new URL(line.split(' ')[1]);
  }
  throw new Error('the demo printed no URL');
}

const url = await printedUrl();

test("the server's root leads to the photo page, and a missing page links to the root", async () => {
  const home = await fetch(url.origin);
  assert.deepEqual([home.status, home.url], [200, url.href]);
  assert.match(await home.text(), /Choose a photo/);
  const missing = await fetch(new URL('/examples/', url));
  assert.equal(missing.status, 404);
  assert.match(await missing.text(), /<a href="\/">/);
});

test('a bad or busy port gets one line and a failing exit', async () => {
  for (const [port, message] of [
    ['http', /^usage: .*\n$/],
    [url.port, /^Cannot serve .*EADDRINUSE\n$/],
  ]) {
    const options = { quiet: true, check: false };
    const { status, stderr } = await run(process.execPath, ['tools/demo.js', port], options);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
