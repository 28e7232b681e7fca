// Photos as cameras and editors save them.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import { readPicture, writePicture } from '../../../examples/convert/picture-file.js';
import { inTemporaryFolder } from '../../../tools/lib/index.js';

const [width, height] = [64, 32];
const COLOURS = { r: [200, 60, 50], g: [70, 160, 80], b: [80, 110, 160], w: [235, 235, 235] };

/** Four quarters, which read r g b w along the rows. */
function photo() {
  const pixels = Array.from({ length: width * height }, (_, i) => {
    const quarter = Number(i % width >= width / 2) + 2 * Number(i >= (width * height) / 2);
    return Object.values(COLOURS)[quarter];
  });
  return sharp(Uint8Array.from(pixels.flat()), { raw: { width, height, channels: 3 } });
}

const read = (bytes, options) =>
  inTemporaryFolder((folder) => {
    writeFileSync(join(folder, 'PHOTO.PNG'), bytes);
    return readPicture(join(folder, 'PHOTO.PNG'), options);
  });

/** The RGBA at the middle of each quarter. */
const middles = ({ width, height, pixels }) =>
  [0.25, 0.75].flatMap((down) =>
    [0.25, 0.75].map((across) => {
      const at = 4 * (down * height * width + across * width);
      return [...pixels.subarray(at, at + 4)];
    }),
  );

/** The letter of each quarter's colour, or ? where none is within the tolerance. */
const quarters = (picture, tolerance = 4) =>
  middles(picture)
    .map((pixel) => {
      const isNear = (name) =>
        [...COLOURS[name], 255].every((value, i) => Math.abs(value - pixel[i]) <= tolerance);
      return Object.keys(COLOURS).find(isNear) ?? '?';
    })
    .join('');

const kinds = {
  'a baseline JPEG': () => photo().jpeg(),
  'a progressive JPEG': () => photo().jpeg({ progressive: true }),
  'a JPEG in Display P3': () => photo().withIccProfile('p3').jpeg(),
  'a WebP': () => photo().webp({ lossless: true }),
  'a TIFF': () => photo().tiff({ compression: 'lzw' }),
  'an AVIF': () => photo().avif({ lossless: true, effort: 0 }),
  'a GIF': () => photo().gif(),
};

for (const [kind, make] of Object.entries(kinds)) {
  test(`${kind} is read whatever its name, and is refused in one line if cut short`, async () => {
    const file = await make().toBuffer();
    assert.equal(quarters(await read(file)), 'rgbw');
    for (const length of [20, file.length / 2, file.length - 10]) {
      await assert.rejects(read(file.subarray(0, length)), /^Error: it is [^\n]+$/, `${length}`);
    }
  });
}

test('a colour profile can be ignored, for a caller that applies it itself', async () => {
  const file = await photo().withIccProfile('p3').png().toBuffer();
  assert.match(quarters(await read(file, { ignoreIcc: true })), /^\?/);
});

test('each of the eight EXIF orientations is turned upright', async () => {
  const upright = ['rgbw', 'grwb', 'wbgr', 'bwrg', 'rbgw', 'brwg', 'wgbr', 'gwrb'];
  for (const [i, expected] of upright.entries()) {
    const file = photo().withMetadata({ orientation: i + 1 });
    const picture = await read(await file.jpeg().toBuffer());
    assert.deepEqual([quarters(picture), picture.width], [expected, i < 4 ? width : height]);
  }
});

test('a greyscale JPEG is read as grey RGBA', async () => {
  const file = await photo().toColourspace('b-w').jpeg().toBuffer();
  assert.equal((await sharp(file).metadata()).channels, 1);
  const picture = await read(file);
  assert.equal(quarters(picture), '???w');
  for (const [r, ...rest] of middles(picture)) assert.deepEqual(rest, [r, r, 255]);
});

test('a CMYK JPEG is read in its colours, with a profile or without', async () => {
  for (const image of [photo(), photo().withIccProfile('cmyk')]) {
    const file = await image.toColourspace('cmyk').jpeg().toBuffer();
    assert.equal((await sharp(file).metadata()).space, 'cmyk');
    // Inks cannot give every colour of a screen.
    assert.equal(quarters(await read(file), 20), 'rgbw');
  }
});

test('what follows a JPEG, as the video of a motion photo does, is ignored', async () => {
  const file = await photo().jpeg().toBuffer();
  assert.deepEqual(
    await read(Buffer.concat([file, Buffer.from('ftypmp42'), file])),
    await read(file),
  );
});

test('a JPEG that lacks a piece of its middle is refused', async () => {
  const file = await photo().resize(640, 320).jpeg().toBuffer();
  const holed = Buffer.concat([file.subarray(0, file.length / 2), file.subarray(-100)]);
  await assert.rejects(read(holed), /^Error: it is cut short or damaged \([^\n]+\)$/);
});

test('a result is a JPEG if it is named as one, and otherwise a PNG', () =>
  inTemporaryFolder(async (folder) => {
    const picture = await read(await photo().png().toBuffer());
    for (const [name, format] of Object.entries({ 'a.JPG': 'jpeg', 'a.png': 'png', a: 'png' })) {
      await writePicture(join(folder, name), picture);
      assert.equal((await sharp(readFileSync(join(folder, name))).metadata()).format, format);
      assert.equal(quarters(await readPicture(join(folder, name))), 'rgbw');
    }
  }));
