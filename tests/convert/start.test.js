import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readPng, writePng } from '../../examples/convert/png.js';
import { inTemporaryFolder, root, run } from '../../tools/lib/index.js';

const start = (cwd, ...args) =>
  run('npm', ['--prefix', root, '--silent', 'start', '--', ...args], {
    cwd,
    quiet: true,
    check: false,
  });

const picture = { width: 2, height: 1, pixels: Uint8Array.of(255, 0, 0, 255, 255, 255, 255, 7) };

test('npm start converts a generated picture in four ways', async () => {
  const { status, stdout, stderr } = await start(root);
  assert.equal(status, 0, stderr);
  assert.equal(stdout.match(/, by copy +[\d.]+ ms +16,588,800$/gm).length, 2);
  assert.equal(stdout.match(/, by shared view +[\d.]+ ms +0$/gm).length, 2);
  assert.equal(readPng(stdout.match(/Wrote (.*)/)[1]).width, 1920);
});

test('npm start takes paths from the folder that it was called in, as plain text', () =>
  inTemporaryFolder(async (folder) => {
    const name = "it's $HOME; é.png";
    writePng(join(folder, name), picture);
    const { status, stderr } = await start(folder, name, 'new/result.png');
    assert.equal(status, 0, stderr);
    const { pixels } = readPng(join(folder, 'new/result.png'));
    assert.deepEqual([...pixels], [100, 89, 69, 255, 255, 255, 239, 7]);
  }));

test('npm start answers a bad file or argument with one line, and writes nothing', () =>
  inTemporaryFolder(async (folder) => {
    writePng(join(folder, 'good.png'), picture);
    const good = readFileSync(join(folder, 'good.png'));
    writeFileSync(join(folder, 'cut.png'), good.subarray(0, 40));
    writeFileSync(join(folder, 'text.png'), 'hello');
    mkdirSync(join(folder, 'folder.png'));
    for (const [args, message] of [
      [['none.png', 'result.png'], /none\.png: there is no such file/],
      [['cut.png', 'result.png'], /cut\.png: the file is cut short/],
      [['text.png', 'result.png'], /text\.png: it is not a PNG/],
      [['folder.png', 'result.png'], /folder\.png: it is a folder/],
      [['good.png', './good.png'], /good\.png: it is the input/],
      [['--fast'], /^usage/],
    ]) {
      const { status, stderr } = await start(folder, ...args);
      assert.equal(status, 1);
      assert.match(stderr, /^.+\n$/);
      assert.match(stderr, message);
    }
    assert.equal(readdirSync(folder).length, 4);
    assert.deepEqual(readFileSync(join(folder, 'good.png')), good);
  }));
