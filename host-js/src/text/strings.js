import { encode, encodedLength } from './encode.js';
import { codecOf } from './encodings.js';

/**
 * @param {import('../arena.js').Arena} arena
 * @param {string} text
 * @param {import('./encodings.js').Encoding} [encoding]
 */
export function allocateString(arena, text, encoding) {
  const codec = codecOf(encoding);
  const segment = arena.allocate(encodedLength(text, codec) + codec.unit, codec.unit);
  segment.borrow(Uint8Array, (bytes) => encode(text, bytes, 0, codec));
  return segment;
}
