import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { readPicture } from '../../../examples/convert/picture-file.js';
import { inTemporaryFolder } from '../../../tools/lib/index.js';
import { encodePng } from './encode.js';

const [width, height] = [11, 9];
const level = (x, y) => (x * 23 + y * 7) % 256;

const read = (bytes) =>
  inTemporaryFolder((folder) => {
    writeFileSync(join(folder, 'a.png'), bytes);
    return readPicture(join(folder, 'a.png'));
  });

const palette = { PLTE: [1, 2, 3, 40, 50, 60, 255, 0, 9], tRNS: [255, 128] };
const paletteColours = [
  [1, 2, 3, 255],
  [40, 50, 60, 128],
  [255, 0, 9, 255],
];
const grey = (value, alpha = 255) => [value, value, value, alpha];

// Colour type, bit depth, the samples of a level, and the RGBA that they mean.
const kinds = {
  '1-bit grey': [0, 1, (v) => [v % 2], (v) => grey((v % 2) * 255)],
  '4-bit grey': [0, 4, (v) => [v % 16], (v) => grey((v % 16) * 17)],
  '8-bit grey': [0, 8, (v) => [v], (v) => grey(v)],
  '16-bit grey': [0, 16, (v) => [v * 257], (v) => grey(v)],
  'grey and alpha': [4, 8, (v) => [v, 255 - v], (v) => grey(v, 255 - v)],
  '2-bit palette': [3, 2, (v) => [v % 3], (v) => paletteColours[v % 3]],
  '8-bit palette': [3, 8, (v) => [v % 3], (v) => paletteColours[v % 3]],
  RGB: [2, 8, (v) => [v, 1, 255 - v], (v) => [v, 1, 255 - v, 255]],
  RGBA: [6, 8, (v) => [v, 1, 2, 255 - v], (v) => [v, 1, 2, 255 - v]],
  '16-bit RGBA': [6, 16, (v) => [v * 257, 0, 65535, v * 257], (v) => [v, 0, 255, v]],
};

function encode(kind, options) {
  const [colourType, depth, samples] = kinds[kind];
  const samplesAt = (x, y) => samples(level(x, y));
  const chunks = colourType === 3 ? palette : {};
  return encodePng({ width, height, colourType, depth, samplesAt, chunks, ...options });
}

for (const [kind, [, , , rgba]] of Object.entries(kinds)) {
  test(`a PNG of ${kind} reads as 8-bit RGBA, plain or interlaced`, async () => {
    const expected = Array.from({ length: width * height }, (_, i) =>
      rgba(level(i % width, Math.floor(i / width))),
    );
    for (const interlaced of [false, true]) {
      const picture = await read(encode(kind, { interlaced }));
      assert.deepEqual([picture.width, picture.height], [width, height]);
      assert.deepEqual([...picture.pixels], expected.flat());
    }
  });
}

test('bytes after the end of a PNG are ignored', async () => {
  const file = encode('RGB');
  assert.deepEqual(await read(Buffer.concat([file, Buffer.from('more')])), await read(file));
});

test('a PNG that is cut short anywhere, or has any byte changed, is refused', async () => {
  const file = encode('2-bit palette');
  for (let at = 0; at < file.length; at++) {
    await assert.rejects(read(file.subarray(0, at)), /^Error: [^\n]+$/, `cut at ${at}`);
    const changed = Buffer.from(file);
    changed[at] ^= 0x10;
    await assert.rejects(read(changed), /^\w*Error: [^\n]+$/, `changed at ${at}`);
  }
});

test('a PNG with sound checksums but missing pixels is refused', async () => {
  for (const interlaced of [false, true]) {
    const fewRows = (rows) => deflateSync(rows.subarray(0, -1));
    const cutStream = (rows) => deflateSync(rows).subarray(0, 40);
    await assert.rejects(read(encode('RGB', { interlaced, compress: fewRows })));
    await assert.rejects(read(encode('RGB', { interlaced, compress: cutStream })));
  }
});

test('a PNG with no pixels is refused', async () => {
  await assert.rejects(read(encode('RGB', { width: 0 })), /it is cut short or damaged/);
});

test('a PNG with more pixels than the limit is refused before it is decoded', async () => {
  const file = encode('RGB', { claimedSide: 20_000 });
  await assert.rejects(read(file), /it is 20000 x 20000, and may have at most/);
});

test('a PNG is read though its colour profile or its date is of no use', async () => {
  const iCCP = Buffer.concat([Buffer.from('icc\0\0'), deflateSync(Buffer.alloc(200, 7))]);
  for (const chunks of [{ iCCP }, { tIME: [0, 0, 0, 0, 0, 0, 0] }]) {
    assert.deepEqual(await read(encode('RGB', { chunks })), await read(encode('RGB')));
  }
});
