// NUL-terminated UTF-8 in a module's memory.

import { fail, show } from '../base/errors.js';
import { alignUp } from '../base/pointers.js';
import { U8 } from '../base/scalars.js';
import { decode, decodeShortAscii } from '../text/decode.js';
import { isPlain } from '../text/encodings.js';
import { decodeByEngine, findZero, SHORT } from '../text/engine.js';
import { encodeUtf8, engineEncoder, utf8Length } from '../text/utf8.js';

/** @import { Store } from '../memory/store.js' */
/** @import { Instance } from './instance.js' */

/**
 * Whether the engine's text codecs accept views of a store's bytes. The answer is cached, because
 * reading a view's buffer costs as much as converting a short text.
 * @param {Store} store
 */
const takesCodecs = (store) => (store.isPlain ??= isPlain(store.bytes));

/**
 * The string that C points to, or null. With a size in bytes, it needs no terminator.
 * @type {(store: Store, address: number, size?: number) => string | null}
 */
export function readString(store, address, size) {
  if (address === 0) return null;
  if (size !== undefined) return textAt(store, address, size);
  let end = findZero(store.bytesTo(0), address);
  // Shared memory leaves old views short, so a string may run on past them.
  if (end < 0) end = findZero(store.bytesTo(store.memory?.buffer.byteLength ?? 0), address);
  if (end < 0) fail('unterminated', `the string at address ${address} runs off the end of memory`);
  return textAt(store, address, end - address);
}

/** @type {(store: Store, address: number, size: number) => string} */
function textAt(store, address, size) {
  const end = address + size;
  const bytes = store.bytesTo(end);
  const text =
    size > SHORT
      ? takesCodecs(store) && decodeByEngine(bytes, address, end)
      : decodeShortAscii(bytes, address, size);
  return text || decode(bytes, address, end);
}

/**
 * Writes text and a terminator where the caller has made room, and returns the text's size in
 * bytes.
 * @type {(instance: Pick<Instance, 'store' | 'scratch'>, address: number, room: number, text: string) => number}
 */
export function writeString({ store, scratch }, address, room, text) {
  const bytes = store.bytesTo(address + room);
  const encoder = text.length > SHORT && takesCodecs(store) ? engineEncoder() : undefined;
  // Most text goes to the start of the scratch, so a view of whole kibibytes can often be used again.
  const length = Math.min(alignUp(room, 1024), bytes.length - address);
  const size =
    encoder === undefined
      ? encodeUtf8(text, bytes, address) - address
      : encoder.encodeInto(text, scratch.text.over(store, U8, address, length)).written;
  bytes[address + size] = 0;
  return size;
}

/**
 * A copy of `text`, which the caller frees.
 * @type {(instance: Instance, text: string) => number}
 */
export function mallocString(instance, text) {
  const room = utf8Length(text) + 1;
  const address =
    instance.malloc(room) || fail('memory', `the module has no room for ${show(text)}`);
  writeString(instance, address, room, text);
  return address;
}

/** Up to this length text gets room for the worst case, which is quicker than measuring it. */
const UNMEASURED = 64 * 1024;

/**
 * Enough bytes for a text and its terminator.
 * @param {string} text
 */
export const roomForText = (text) =>
  (text.length > UNMEASURED ? utf8Length(text) : 3 * text.length) + 1;

/**
 * The bytes of the string that a held segment starts with.
 * @param {import('../memory/access.js').Range} segment
 */
export function stringSizeIn({ _life, _address: start, _size: size }) {
  const end = findZero(_life.store.bytesTo(start + size).subarray(start, start + size), 0);
  return end < 0 ? fail('unterminated', 'the segment holds no NUL') : end;
}
