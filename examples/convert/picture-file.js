// Picture files as `{ width, height, pixels }`: upright, with 8-bit RGBA pixels whatever the file holds.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import sharp from 'sharp';
import { checkPngChunks } from './png-chunks.js';

const MAX_PIXELS = 2 ** 28;

/** The first line of the decoder's reason, without the names of its own parts. */
function damaged({ message }) {
  const reason = message.split('\n').find((line) => !line.includes('failOn')) ?? message;
  return new Error(`it is cut short or damaged (${reason.replace(/^.*: (?=\S)/, '').trim()})`);
}

async function checkHeader(file) {
  const header = await sharp(file, { limitInputPixels: false })
    .metadata()
    .catch((error) => {
      if (!error.message.includes('unsupported image format')) throw damaged(error);
      throw new Error('it is not a JPEG, PNG, WebP, AVIF, TIFF or GIF picture');
    });
  const { width, height, format, compression } = header;
  if (compression === 'hevc') throw new Error('it is a HEIC photo; save it as a JPEG first');
  if (width * height > MAX_PIXELS) {
    throw new Error(`it is ${width} x ${height}, and may have at most ${MAX_PIXELS} pixels`);
  }
  if (format === 'png') checkPngChunks(file);
}

/**
 * Reads a file of any name, or rejects with an error whose message is one line. Its colours are
 * converted to sRGB from the profile that it carries, unless `ignoreIcc` is set.
 */
export async function readPicture(path, { ignoreIcc = false } = {}) {
  const file = await readFile(path);
  if (!file.length) throw new Error('it is empty');
  await checkHeader(file);
  // A decoder only warns of missing data, and makes up the pixels.
  const options = { failOn: 'warning', autoOrient: true, limitInputPixels: false, ignoreIcc };
  const { data, info } = await sharp(file, options)
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch((error) => {
      throw damaged(error);
    });
  return { width: info.width, height: info.height, pixels: data };
}

/** Writes a JPEG, on white, if the name ends as one does, and otherwise a PNG. */
export async function writePicture(path, { width, height, pixels }) {
  const image = sharp(pixels, { raw: { width, height, channels: 4 }, limitInputPixels: false });
  if (/\.jpe?g$/i.test(path)) image.flatten({ background: 'white' }).jpeg({ quality: 92 });
  else image.png();
  const file = await image.toBuffer();
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, file);
}
