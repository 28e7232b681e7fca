// Strings in segments.

import { checkOptions, checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { decode, findTerminator } from '../text/decode.js';
import { encode, encodedLength } from '../text/encode.js';
import { codecOf } from '../text/encodings.js';
import { checkAccess, describe } from './access.js';

/** @import { Segment } from './segment.js' */
/** @import { Codec, Encoding } from '../text/encodings.js' */

/**
 * @param {Segment} segment
 * @param {number} offset
 * @param {Encoding} [encoding]
 * @param {number} [size]
 */
export function getString(segment, offset, encoding, size) {
  const codec = codecOf(encoding);
  if (size !== undefined) checkSize(size, 'a size');
  const { _life: life, _address: address } = segment;
  checkAccess(segment, offset, size ?? 0, false);
  const start = address + offset;
  let end = size === undefined ? address + segment._size : start + size;
  const bytes = life.store.bytesTo(end);
  life.hold();
  try {
    if (size === undefined) end = findTerminator(bytes, start, end, codec);
    if (end < 0)
      fail('unterminated', `no terminator after offset ${offset} of ${describe(segment)}`);
    return decode(bytes, start, end, codec);
  } finally {
    life.release();
  }
}

/**
 * Writes text and `terminator` zero bytes, for which `room` is enough, and returns their size.
 * @type {(segment: Segment, offset: number, room: number, text: string, codec: Codec, terminator: number) => number}
 */
export function putString(segment, offset, room, text, codec, terminator) {
  const bytes = checkAccess(segment, offset, room, true);
  const start = segment._address + offset;
  segment._life.hold();
  try {
    let end = encode(text, bytes, start, codec);
    while (terminator--) bytes[end++] = 0;
    return end - start;
  } finally {
    segment._life.release();
  }
}

/**
 * @param {Segment} segment
 * @param {number} offset
 * @param {string} text
 * @param {Encoding} [encoding]
 * @param {{ terminated?: boolean }} [options]
 */
export function setString(segment, offset, text, encoding, options) {
  const codec = codecOf(encoding);
  if (options !== undefined) checkOptions(options, { terminated: 'boolean' });
  const terminator = options?.terminated === false ? 0 : codec.unit;
  // Where the worst case fits, the text need not be measured.
  const fits = typeof text === 'string' && offset <= segment._size - text.length * 4 - terminator;
  const size = fits ? text.length * 4 : encodedLength(text, codec);
  return putString(segment, offset, size + terminator, text, codec, terminator);
}
