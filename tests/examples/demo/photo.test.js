import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { inTemporaryFolder } from '../../../tools/lib/index.js';
import {
  answers,
  drop,
  dropAll,
  outcome,
  overflow,
  overrides,
  PAGES,
  text,
  visit,
} from './site.js';

const DONE = 'done: Both ways gave the same bytes.';

const grey = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: '#646464' } });

const firstPixel = (page, id) =>
  page.$eval(`#${id} canvas`, (canvas) => [
    ...canvas.getContext('2d').getImageData(0, 0, 1, 1).data,
  ]);

async function assertSepia(page) {
  assert.deepEqual(await firstPixel(page, 'original'), [100, 100, 100, 255]);
  for (const id of ['copy', 'view'])
    assert.deepEqual(await firstPixel(page, id), [135, 120, 94, 255]);
}

test('the page converts a picture both ways, and shows the cost of each', async () => {
  const { page, problems } = await visit(PAGES.Photo);
  assert.equal(await outcome(page), DONE);
  assert.equal(await text(page, '#copy .copied'), (2 * 1920 * 1080 * 4).toLocaleString('en'));
  assert.equal(await text(page, '#view .copied'), '0');
  for (const id of ['copy', 'view'])
    assert.match(await text(page, `#${id} .time`), /^\d+\.\d\d ms$/);
  assert.deepEqual(problems, []);
});

test('a photo chosen by keyboard is converted upright, and its name stays text', () =>
  inTemporaryFolder(async (folder) => {
    const { page, problems } = await visit(PAGES.Photo);
    const photo = join(folder, '<b>grey.jpg');
    await grey(2, 1).withMetadata({ orientation: 6 }).toFile(photo);
    // Puppeteer takes a moment to start watching, and would miss a key that came at once.
    const chooser = page.waitForFileChooser();
    await outcome(page);
    await page.focus('input');
    await page.keyboard.press('Space');
    await (await chooser).accept([photo]);
    await page.waitForFunction(() => document.querySelector('.name').textContent.endsWith('.jpg'));
    assert.equal(await text(page, '.name'), '<b>grey.jpg');
    assert.equal(await text(page, '.size'), '1 × 2');
    await assertSepia(page);
    assert.deepEqual(problems, []);
  }));

test('what cannot be converted is named, and spoils neither the last photo nor the next', async () => {
  const { page, problems } = await visit(PAGES.Photo, { width: 390 });
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  const busy = () => sharp({ create: { width: 200, height: 200, channels: 3, noise } });
  const half = (bytes) => bytes.subarray(0, bytes.length / 2);
  const unreadable = /it is not a picture that this browser can read/;
  assert.equal(await drop(page, 'first.png', await grey(3, 5).png().toBuffer()), DONE);
  for (const [name, bytes, reason] of [
    [`<i>${'long'.repeat(60)}.png`, 'not a picture', unreadable],
    ['cut.jpg', half(await busy().jpeg().toBuffer()), unreadable],
    ['cut.png', half(await busy().png().toBuffer()), unreadable],
    ['logo', '\ufeff<?xml version="1.0"?>\r\n<svg\r\nwidth="2"/>', /is an SVG drawing, which this/],
    ['wide.png', await grey(70_000, 10).png().toBuffer(), /at 70000 × 10 it is too large/],
    ['tall.png', await grey(1, 40_000).png().toBuffer(), /at 1 × 40000 it is too large/],
  ]) {
    const said = await drop(page, name, bytes);
    assert.ok(said.startsWith(`failed: Cannot convert ${name}: `), said);
    assert.match(said, reason);
    assert.equal(await text(page, '.size'), '3 × 5');
    assert.equal(await overflow(page), 0);
  }
  const link = { 'text/uri-list': 'photo.jpg' };
  assert.match(await dropAll(page, [], link), /^failed: That is a link, .* drop its file here/);
  assert.match(await dropAll(page, [], { 'text/plain': 'words' }), /^failed: That is not a file/);
  const next = ['next.png', await grey(32_767, 1).png().toBuffer()];
  assert.equal(
    await dropAll(page, [next, ['second.png', ''], ['third.png', '']]),
    `${DONE} The page takes one picture at a time, so 2 other files were left out.`,
  );
  await assertSepia(page);
  assert.deepEqual(problems, []);
});

test('a file of the page that does not arrive is not blamed on the photo, and is fetched again', async () => {
  const { page } = await visit(PAGES.Photo);
  const photo = await grey(3, 5).png().toBuffer();
  for (const [file, answer, what] of [
    ['convert.wasm', answers.dropped, 'The WebAssembly module'],
    ['convert.wasm', answers.missing, 'The WebAssembly module'],
    ['decode.js', answers.dropped, 'A script'],
  ]) {
    overrides.set(file, answer);
    assert.match(await drop(page, 'a.png', photo), new RegExp(`^failed: ${what} did not load\\.`));
    overrides.clear();
  }
  assert.equal(await drop(page, 'a.png', photo), DONE);
});
