// The test driver and its setup, on a copy of tools/ with made-up suites and a made-up apt.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inTemporaryFolder, root, run } from '../../tools/lib/index.js';

/** Runs the driver. `programs` are shell scripts, and all that is on PATH. */
function drive(suites, { args = [], ci = '', programs = {}, files = {} } = {}) {
  return inTemporaryFolder(async (folder) => {
    for (const path of ['tools/lib', 'tools/test.js']) {
      cpSync(join(root, path), join(folder, path), { recursive: true });
    }
    const all = {
      'package.json': '{ "type": "module", "devDependencies": {} }',
      'tools/suites/a.js': `import { nodeTest, run } from '../lib/index.js'; export default ${suites};`,
      ...files,
    };
    for (const [name, body] of Object.entries(programs)) all[`bin/${name}`] = `#!/bin/sh\n${body}`;
    for (const [path, text] of Object.entries(all)) {
      mkdirSync(join(folder, path, '..'), { recursive: true });
      writeFileSync(join(folder, path), text, { mode: 0o755 });
    }
    const env = { PATH: join(folder, 'bin'), HOME: folder, CI: ci, NODE_TEST_CONTEXT: undefined };
    const options = { cwd: folder, env, quiet: true, check: false };
    const result = await run(process.execPath, ['tools/test.js', ...args], options);
    return { ...result, last: result.stdout.trim().split('\n').at(-1) };
  });
}

test('a suite that throws fails the run, and the suites after it still run', async () => {
  const suites = "[{ name: 'a', run() { throw new Error('no'); } }, { name: 'b', run() {} }]";
  const { status, last } = await drive(suites);
  assert.deepEqual([status, last], [1, '1 passed, 1 failed']);
});

test('a slow suite runs only with --all or by name, and an unknown name is an error', async () => {
  const suites = "[{ name: 'a', run() {} }, { name: 'b-slow', all: true, run() {} }]";
  assert.doesNotMatch((await drive(suites)).stdout, /b-slow/);
  assert.equal((await drive(suites, { args: ['--all'] })).last, '2 passed, 0 failed');
  assert.match((await drive(suites, { args: ['b'] })).stdout, /^b-slow .* ok/m);
  const { status, stderr } = await drive(suites, { args: ['c'] });
  assert.equal(status, 1);
  assert.match(stderr, /no suite "c"; there are: a, b-slow/);
});

test("a runner's tests are counted one by one, and a skipped one fails in CI", async () => {
  const tests = "test('a', () => {}); test('b', () => { throw 1; }); test.skip('c');";
  const files = { 't/a.test.js': `import { test } from 'node:test'; ${tests}` };
  const suite = "{ name: 'a', run: () => nodeTest('t') }";
  assert.equal((await drive(suite, { files })).last, '1 passed, 1 failed');
  assert.equal((await drive(suite, { files, ci: 'true' })).last, '1 passed, 2 failed');
});

test('a run prints failures, tests that did not run and a summary, unless it is verbose', async () => {
  const file = (tests) => `import { test } from 'node:test'; ${tests}`;
  const files = {
    'good/a.test.js': file("test('first is sound', () => console.log('chatter'));"),
    'bad/a.test.js': file(
      "test('second is sound', () => {}); test('breaks', () => { throw new Error('the reason'); });",
    ),
    'idle/a.test.js': file("test('third is sound', () => {}); test.skip('lacks a tool');"),
  };
  const suites = "['good', 'bad', 'idle'].map((name) => ({ name, run: () => nodeTest(name) }))";
  const { stdout, stderr } = await drive(suites, { files });
  assert.doesNotMatch(stdout + stderr, /is sound|chatter/);
  assert.match(stderr, /breaks.*the reason.*lacks a tool/s);
  assert.match(stdout, /^good .* ok +1 of 1$.*COULD NOT RUN: idle$.*^FAILED: bad$/ms);
  const verbose = await drive(suites, { files, args: ['--verbose'] });
  assert.match(verbose.stdout, /chatter.*first is sound/s);
});

test('a suite goes on while a server that it started keeps the output open', async () => {
  // It ends when the folder is removed.
  const server = `const { existsSync, writeFileSync } = require('node:fs');
    const poll = setInterval(() => existsSync('start.cjs') || process.exit(), 20);
    setTimeout(() => { writeFileSync('gave-up', ''); clearInterval(poll); }, 30_000);`;
  const files = {
    'server.cjs': server,
    'start.cjs':
      "require('node:child_process').fork('server.cjs', { stdio: 'inherit' }); process.exit();",
  };
  const suite = `{ name: 'a', async run() {
    const { existsSync } = await import('node:fs');
    await run(process.execPath, ['start.cjs']);
    if (existsSync('gave-up')) throw new Error('it waited for the server');
  } }`;
  assert.equal((await drive(suite, { files })).last, '1 passed, 0 failed');
});

test('a suite that cannot be set up says what to install, and fails only in CI', async () => {
  for (const [need, advice] of [
    ['wabt', /apt-get install wabt/],
    ['jdk', /Put micromamba on PATH/],
  ]) {
    const suite = `{ name: 'a', needs: ['${need}'], run() { throw new Error('ran'); } }`;
    const { status, stdout, stderr } = await drive(suite);
    assert.equal(status, 0);
    assert.match(stderr, advice);
    assert.match(stdout, /COULD NOT RUN/);
    assert.equal((await drive(suite, { ci: 'true' })).status, 1);
  }
});

test('setup says what it will install, and takes the best clang that apt offers', async () => {
  const programs = {
    sudo: 'shift; exec "$@"',
    'dpkg-query': 'exit 1',
    'apt-cache': "echo 'clang-14 - old'; echo 'clang-18 - newer'",
    'apt-get': 'echo "apt was told: $*"',
  };
  const suite = "{ name: 'a', needs: ['clang'], run() {} }";
  assert.match((await drive(suite, { programs })).stdout, /Installing system packages: /);
  const { stdout } = await drive(suite, { programs, args: ['--verbose'] });
  assert.match(
    stdout,
    /Installing system packages: .*\napt was told: install .* clang-18 llvm-18\n/,
  );
});
