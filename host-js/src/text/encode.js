// Text to bytes. Offsets may be above 2 GiB, so no bit operator ever sees one.

import { fail } from '../base/errors.js';
import { isPlain, isSurrogate, REPLACEMENT, SHORT, UTF8 } from './encodings.js';

/** @typedef {import('./encodings.js').Codec} Codec */

/** @type {TextEncoder | undefined} */
let madeEncoder;

/** The engine's own, if it has one: an audio worklet has none. */
export function engineEncoder() {
  madeEncoder ??= globalThis.TextEncoder && new TextEncoder();
  return madeEncoder;
}

/**
 * @param {number} point
 * @param {Codec} codec
 * @returns {number} How many code units the code point takes.
 */
const unitsOf = (point, codec) => {
  if (point <= codec.max) return 1;
  if (codec !== UTF8) return codec.unit;
  return point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
};

/**
 * The bytes that `encode` writes, without a terminator.
 * @param {string} text
 * @param {Codec} [codec]
 */
export function encodedLength(text, codec = UTF8) {
  if (typeof text !== 'string') fail('argument', `the text must be a string, not ${typeof text}`);
  if (text.length > SHORT && !/[\x80-\uffff]/.test(text)) return text.length * codec.unit;
  let units = 0;
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) < 0x80) units++;
    else {
      const point = /** @type {number} */ (text.codePointAt(i));
      if (point > 0xffff) i++;
      units += unitsOf(point, codec);
    }
  }
  return units * codec.unit;
}

/**
 * Writes `text`, with no terminator, where the caller has made room. An unpaired surrogate is
 * written as U+FFFD, and a code point that the encoding lacks as "?".
 * @param {string} text
 * @param {Uint8Array} bytes
 * @param {number} at
 * @param {Codec} [codec]
 * @returns {number} The offset after the last byte.
 */
export function encode(text, bytes, at, codec = UTF8) {
  const encoder = codec === UTF8 && text.length > SHORT && engineEncoder();
  if (encoder) {
    // encodeInto misbehaves on a view that is longer than 2 GiB, so it gets a narrow one.
    if (isPlain(bytes)) {
      return at + encoder.encodeInto(text, bytes.subarray(at, at + text.length * 3)).written;
    }
    const encoded = encoder.encode(text);
    bytes.set(encoded, at);
    return at + encoded.length;
  }
  const { unit, flip, max } = codec;
  let i = unit === 1 ? encodeAscii(text, bytes, at) : 0;
  at += i;
  for (; i < text.length; i++) {
    let point = /** @type {number} */ (text.codePointAt(i));
    if (isSurrogate(point)) point = REPLACEMENT;
    if (unit > 1) {
      // UTF-16 takes a surrogate pair just as the string holds it.
      if (point > max) {
        at = writeUnit(bytes, at, text.charCodeAt(i++), unit, flip);
        point = text.charCodeAt(i);
      }
      at = writeUnit(bytes, at, point, unit, flip);
    } else if (point <= max) bytes[at++] = point;
    else if (codec !== UTF8) bytes[at++] = 0x3f;
    else {
      let rest = unitsOf(point, codec) - 1;
      bytes[at++] = (0xff80 >> rest) | (point >> (6 * rest));
      while (rest--) bytes[at++] = 0x80 | ((point >> (6 * rest)) & 0x3f);
    }
    if (point > 0xffff) i++;
  }
  return at;
}

/** @type {(bytes: Uint8Array, at: number, value: number, unit: number, flip: number) => number} */
const writeUnit = (bytes, at, value, unit, flip) => {
  for (let i = 0; i < unit; i++) bytes[at + (i ^ flip)] = value >> (8 * i);
  return at + unit;
};

/**
 * Writes the ASCII that a text starts with, and gives its length.
 * @type {(text: string, bytes: Uint8Array, at: number) => number}
 */
export function encodeAscii(text, bytes, at) {
  const { length } = text;
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x80) return i;
    bytes[at + i] = code;
  }
  return length;
}
