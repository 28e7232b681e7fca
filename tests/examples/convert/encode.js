// Writes the kinds of PNG that sharp reads but cannot write, and broken ones.
import { deflateSync } from 'node:zlib';
import Crc from 'pngjs/lib/crc.js';

// First column and row, then the steps across and down, of each pass.
const PLAIN = [[0, 0, 1, 1]];
const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'].map((pass) =>
  [...pass].map(Number),
);

function chunk(type, data) {
  const bytes = Buffer.concat([
    Buffer.alloc(4),
    Buffer.from(type),
    Buffer.from(data),
    Buffer.alloc(4),
  ]);
  bytes.writeUInt32BE(data.length);
  bytes.writeInt32BE(Crc.crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function packRow(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

/** `samplesAt(x, y)` gives a pixel's samples; `compress` and `claimedSide` may spoil the file. */
export function encodePng(options) {
  const { width, height, colourType, depth, samplesAt, interlaced, chunks = {} } = options;
  const { compress = deflateSync, claimedSide } = options;
  const rows = [];
  for (const [left, top, across, down] of interlaced ? ADAM7 : PLAIN) {
    for (let y = top; y < height && left < width; y += down) {
      const samples = [];
      for (let x = left; x < width; x += across) samples.push(...samplesAt(x, y));
      rows.push(0, ...packRow(samples, depth));
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, interlaced ? 1 : 0]);
  header.writeUInt32BE(claimedSide ?? width, 0);
  header.writeUInt32BE(claimedSide ?? height, 4);
  const all = { IHDR: header, ...chunks, IDAT: compress(Buffer.from(rows)), IEND: [] };
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([
    signature,
    ...Object.entries(all).map(([type, data]) => chunk(type, data)),
  ]);
}
