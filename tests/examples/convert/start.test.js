import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { readPicture, writePicture } from '../../../examples/convert/picture-file.js';
import { inTemporaryFolder, root, run } from '../../../tools/lib/index.js';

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
  assert.equal((await readPicture(stdout.match(/Wrote (.*)/)[1])).width, 1920);
});

test('npm start takes paths from the folder that it was called in, as plain text', () =>
  inTemporaryFolder(async (folder) => {
    const name = "it's $HOME; é.png";
    await writePicture(join(folder, name), picture);
    const { status, stderr } = await start(folder, name, 'new/result.png');
    assert.equal(status, 0, stderr);
    const { pixels } = await readPicture(join(folder, 'new/result.png'));
    assert.deepEqual([...pixels], [100, 89, 69, 255, 255, 255, 239, 7]);
  }));

const jpeg = await sharp({ create: { width: 16, height: 8, channels: 3, background: '#646464' } })
  .withMetadata({ orientation: 6 })
  .jpeg()
  .toBuffer();

test("npm start converts a camera's JPEG, upright", () =>
  inTemporaryFolder(async (folder) => {
    writeFileSync(join(folder, 'IMG_0001.JPG'), jpeg);
    const { status, stderr } = await start(folder, 'IMG_0001.JPG', 'result.png');
    assert.equal(status, 0, stderr);
    const { width, height, pixels } = await readPicture(join(folder, 'result.png'));
    assert.deepEqual([width, height, ...pixels.subarray(0, 4)], [8, 16, 135, 120, 94, 255]);
  }));

test('npm start answers a bad file or argument with one line, and writes nothing', () =>
  inTemporaryFolder(async (folder) => {
    await writePicture(join(folder, 'good.png'), picture);
    const good = readFileSync(join(folder, 'good.png'));
    writeFileSync(join(folder, 'cut.jpg'), jpeg.subarray(0, -4));
    writeFileSync(join(folder, 'text.png'), 'hello');
    mkdirSync(join(folder, 'folder.png'));
    for (const [args, message] of [
      [['none.png', 'result.png'], /none\.png: there is no such file/],
      [['cut.jpg', 'result.png'], /cut\.jpg: it is cut short/],
      [['text.png', 'result.png'], /text\.png: it is not a JPEG, PNG/],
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
