// Text to bytes, in any encoding. Offsets may be above 2 GiB, so no bit operator ever sees one.

import { badArgument } from '../base/checks.js';
import { isPlain, isSurrogate, REPLACEMENT, UTF8 } from './encodings.js';
import { SHORT } from './engine.js';
import { encodeUtf8, engineEncoder, utf8Length } from './utf8.js';

/** @typedef {import('./encodings.js').Codec} Codec */

/**
 * The bytes that `encode` writes, without a terminator.
 * @param {string} text
 * @param {Codec} codec
 */
export function encodedLength(text, codec) {
  if (typeof text !== 'string') badArgument('the text', 'a string', text);
  if (codec === UTF8) return utf8Length(text);
  // Only UTF-16 takes two units for a surrogate pair.
  const pairs = codec.unit === 2 ? 0 : (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
  return (text.length - pairs) * codec.unit;
}

/**
 * Writes `text`, with no terminator, where the caller has made room. An unpaired surrogate is
 * written as U+FFFD, and a code point that the encoding lacks as "?".
 * @param {string} text
 * @param {Uint8Array} bytes
 * @param {number} at
 * @param {Codec} codec
 * @returns {number} The offset after the last byte.
 */
export function encode(text, bytes, at, codec) {
  if (codec === UTF8) {
    const encoder = text.length > SHORT && isPlain(bytes) && engineEncoder();
    if (!encoder) return encodeUtf8(text, bytes, at);
    // encodeInto misbehaves on a view that is longer than 2 GiB, so it gets a narrow one.
    return at + encoder.encodeInto(text, bytes.subarray(at, at + text.length * 3)).written;
  }
  const { unit, flip, max } = codec;
  for (let i = 0; i < text.length; i++) {
    let point = /** @type {number} */ (text.codePointAt(i));
    if (isSurrogate(point)) point = REPLACEMENT;
    if (point > 0xffff) i++;
    if (unit === 1) bytes[at++] = point <= max ? point : 0x3f;
    else {
      // UTF-16 takes a surrogate pair just as the string holds it.
      if (point > max) at = writeUnit(bytes, at, text.charCodeAt(i - 1), unit, flip);
      at = writeUnit(bytes, at, point > max ? text.charCodeAt(i) : point, unit, flip);
    }
  }
  return at;
}

/** @type {(bytes: Uint8Array, at: number, value: number, unit: number, flip: number) => number} */
const writeUnit = (bytes, at, value, unit, flip) => {
  for (let i = 0; i < unit; i++) bytes[at + (i ^ flip)] = value >> (8 * i);
  return at + unit;
};
