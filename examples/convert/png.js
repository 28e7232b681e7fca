// PNG files as `{ width, height, pixels }`, with 8-bit RGBA pixels whatever the file holds.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const MAX_PIXELS = 2 ** 28;

/** Finds the compressed pixels and the end of the image: some editors append data of their own. */
function scanChunks(file) {
  const compressed = [];
  for (let at = SIGNATURE.length; at + 12 <= file.length; ) {
    const type = file.toString('latin1', at + 4, at + 8);
    const end = at + 12 + file.readUInt32BE(at);
    if (type === 'IDAT') compressed.push(file.subarray(at + 8, end - 4));
    if (type === 'IEND') return { compressed: Buffer.concat(compressed), end };
    at = end;
  }
  throw new Error('the file is cut short');
}

/** Reads a file, or throws an error whose message is one line. */
export function readPng(path) {
  const file = readFileSync(path);
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) throw new Error('it is not a PNG');
  const { compressed, end } = scanChunks(file);
  if (file.toString('latin1', 12, 16) !== 'IHDR') throw new Error('it has no header');
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  if (width * height === 0 || width * height > MAX_PIXELS) {
    throw new Error(`it is ${width} x ${height}, and must have 1 to ${MAX_PIXELS} pixels`);
  }
  // pngjs would make up the rows that a plain image lacks. It does check an interlaced one.
  const rowBytes = 1 + Math.ceil((width * CHANNELS[file[25]] * file[24]) / 8);
  if (inflateSync(compressed).length < rowBytes * height && !file[28]) {
    throw new Error('it has fewer pixels than its header says');
  }
  try {
    return { width, height, pixels: PNG.sync.read(file.subarray(0, end)).data };
  } catch (error) {
    throw new Error(`it is damaged (${error.message})`);
  }
}

export function writePng(path, { width, height, pixels }) {
  mkdirSync(dirname(path), { recursive: true });
  const data = Buffer.from(pixels.buffer, pixels.byteOffset, pixels.length);
  writeFileSync(path, PNG.sync.write({ width, height, data }));
}
