import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { drop, PAGES, text, visit } from './site.js';

const jpeg = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();

/** Takes from the page's own thread every means of decoding or converting a picture. */
function disarm() {
  for (const name of ['WebAssembly', 'createImageBitmap', 'OffscreenCanvas', 'ImageData', 'Image'])
    delete globalThis[name];
}

test("a 24-megapixel photo is converted off the page's thread, which draws only previews", async () => {
  const { page, problems } = await visit(PAGES.Photo, { prepare: disarm });
  assert.match(await drop(page, 'large.jpg', await jpeg(6000, 4000)), /^done/);
  assert.equal(await text(page, '.size'), '6000 × 4000');
  assert.equal(await text(page, '#copy .copied'), '192,000,000');
  const widths = await page.$$eval('canvas', (all) => all.map(({ width }) => width));
  assert.deepEqual(widths, [1280, 1280, 1280]);
  assert.deepEqual(problems, []);
});

test('a photo of more pixels than the limit is too large, though each side would do', async () => {
  const { page } = await visit(PAGES.Photo);
  const said = await drop(page, 'huge.jpg', await jpeg(12_000, 12_000));
  assert.match(said, /^failed: Cannot convert huge\.jpg: at 12000 × 12000 it is too large/);
});
