// Text to UTF-8, which is all that most programs need. Offsets may be above 2 GiB, so no bit operator
// ever sees one.

import { isSurrogate, REPLACEMENT } from './encodings.js';
import { SHORT } from './engine.js';

/** @type {TextEncoder | undefined} */
let madeEncoder;

/** The engine's own encoder, if it has one. An audio worklet has none. */
export function engineEncoder() {
  madeEncoder ??= globalThis.TextEncoder && new TextEncoder();
  return madeEncoder;
}

/** How many bytes of a code point follow its first. @param {number} point */
const restOf = (point) => (point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3);

/** @param {string} text */
export function utf8Length(text) {
  if (text.length > SHORT && !/[\x80-\uffff]/.test(text)) return text.length;
  let size = 0;
  for (let i = 0; i < text.length; i++) {
    const point = /** @type {number} */ (text.codePointAt(i));
    if (point > 0xffff) i++;
    size += 1 + restOf(point);
  }
  return size;
}

/**
 * Writes `text` where the caller has made room, and returns the offset after its last byte. An
 * unpaired surrogate is written as U+FFFD. For long text and plain bytes, `encodeInto` is faster.
 * @type {(text: string, bytes: Uint8Array, at: number) => number}
 */
export function encodeUtf8(text, bytes, at) {
  const { length } = text;
  const encoder = length > SHORT && engineEncoder();
  if (encoder) {
    const encoded = encoder.encode(text);
    bytes.set(encoded, at);
    return at + encoded.length;
  }
  for (let i = 0; i < length; i++) {
    let point = text.charCodeAt(i);
    if (point < 0x80) bytes[at++] = point;
    else {
      point = /** @type {number} */ (text.codePointAt(i));
      if (isSurrogate(point)) point = REPLACEMENT;
      if (point > 0xffff) i++;
      let rest = restOf(point);
      bytes[at++] = (0xff80 >> rest) | (point >> (6 * rest));
      while (rest--) bytes[at++] = 0x80 | ((point >> (6 * rest)) & 0x3f);
    }
  }
  return at;
}
