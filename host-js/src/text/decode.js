// Bytes to text. Offsets may be above 2 GiB, so no bit operator ever sees one.

import { isPlain, isSurrogate, REPLACEMENT, UTF8 } from './encodings.js';
import { decodeByEngine, findZero, SHORT } from './engine.js';

/** @typedef {import('./encodings.js').Codec} Codec */

/** Far below any engine's limit on the arguments of a call. */
const BATCH = 4096;

/** @type {(bytes: Uint8Array, at: number, codec: Codec) => number} */
const readUnit = (bytes, at, { unit, flip }) => {
  let value = bytes[at + flip];
  for (let i = 1; i < unit; i++) value |= bytes[at + (i ^ flip)] << (8 * i);
  return value >>> 0;
};

/**
 * The offset of the first zero code unit that lies wholly in [at, end), or -1.
 * @param {Uint8Array} bytes
 * @param {number} at
 * @param {number} end
 * @param {Codec} [codec]
 */
export function findTerminator(bytes, at, end, codec = UTF8) {
  const { unit } = codec;
  for (const start = at; at + unit <= end; at += unit) {
    if (unit === 1 && at - start > SHORT) {
      const found = findZero(bytes.subarray(at, end), 0);
      return found < 0 ? -1 : at + found;
    }
    if (!bytes[at] && !readUnit(bytes, at, codec)) return at;
  }
  return -1;
}

/** A list of each short length. Filling one again takes half as long as making one. @type {number[][]} */
const lists = [];

/**
 * The text of no more than SHORT bytes, if they are all ASCII.
 * @type {(bytes: Uint8Array, at: number, size: number) => string | undefined}
 */
export function decodeShortAscii(bytes, at, size) {
  lists[size] ??= Array(size);
  const units = lists[size];
  for (let i = 0; i < size; i++) {
    const unit = bytes[at + i];
    if (unit > 0x7f) return;
    units[i] = unit;
  }
  return String.fromCharCode(...units);
}

/**
 * The text in [at, end). Malformed input becomes U+FFFD, one for each maximal subpart as Unicode
 * advises, and U+FEFF is kept.
 * @param {Uint8Array} bytes
 * @param {number} at
 * @param {number} end
 * @param {Codec} [codec]
 */
export function decode(bytes, at, end, codec = UTF8) {
  if (codec === UTF8 && end - at > SHORT) {
    const text = isPlain(bytes)
      ? decodeByEngine(bytes, at, end)
      : decodeByEngine(bytes.slice(at, end), 0, end - at);
    if (text) return text;
  }
  const { unit, max } = codec;
  let text = '';
  let units = [];
  while (unit === 1 && at < end && bytes[at] < 0x80 && units.length < BATCH)
    units.push(bytes[at++]);
  while (at < end) {
    let point = at + unit > end ? REPLACEMENT : readUnit(bytes, at, codec);
    at += unit;
    if (codec === UTF8 && point >= 0xc2 && point <= 0xf4) {
      // The range of the second byte rules out overlong forms, surrogates and U+110000 upwards.
      let low = point === 0xe0 ? 0xa0 : point === 0xf0 ? 0x90 : 0x80;
      let high = point === 0xed ? 0x9f : point === 0xf4 ? 0x8f : 0xbf;
      let rest = point < 0xe0 ? 1 : point < 0xf0 ? 2 : 3;
      point &= 0x3f >> rest;
      for (; rest && at < end && bytes[at] >= low && bytes[at] <= high; rest--) {
        point = (point << 6) | (bytes[at++] & 0x3f);
        low = 0x80;
        high = 0xbf;
      }
      if (rest) point = REPLACEMENT;
    } else if (
      unit === 2 &&
      point >> 10 === 0x36 &&
      at + 2 <= end &&
      readUnit(bytes, at, codec) >> 10 === 0x37
    ) {
      units.push(point);
      point = readUnit(bytes, at, codec);
      at += 2;
    } else if (point > max || isSurrogate(point)) point = REPLACEMENT;

    if (point > 0xffff) units.push(0xd7c0 + (point >> 10), 0xdc00 | (point & 0x3ff));
    else units.push(point);
    if (units.length > BATCH) {
      text += String.fromCharCode(...units);
      units = [];
    }
  }
  return text + String.fromCharCode(...units);
}
