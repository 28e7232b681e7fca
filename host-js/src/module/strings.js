// NUL-terminated UTF-8 in a module's memory.

import { fail, show } from '../base/errors.js';
import { decode } from '../text/decode.js';
import { encode, encodedLength } from '../text/encode.js';

/** @import { Store } from '../memory/store.js' */
/** @import { ModuleInstance } from './instance.js' */

/**
 * The string that C points to, or null. With a size in bytes, it needs no terminator.
 * @type {(store: Store, address: number, size?: number) => string | null}
 */
export function readString(store, address, size) {
  if (address === 0) return null;
  if (size !== undefined) return decode(store.bytesTo(address + size), address, address + size);
  let bytes = store.bytesTo(0);
  let end = bytes.indexOf(0, address);
  if (end < 0) {
    // Shared memory leaves old views short, so a string may run on past them.
    bytes = store.bytesTo(store.memory?.buffer.byteLength ?? 0);
    end = bytes.indexOf(0, address);
  }
  if (end < 0) fail('unterminated', `the string at address ${address} runs off the end of memory`);
  return decode(bytes, address, end);
}

/**
 * Writes text and a terminator where there is room for them, and gives the bytes of the text.
 * @type {(store: Store, address: number, room: number, text: string) => number}
 */
export function writeString(store, address, room, text) {
  const bytes = store.bytesTo(address + room);
  const end = encode(text, bytes, address);
  bytes[end] = 0;
  return end - address;
}

/**
 * A copy of `text`, which the caller frees.
 * @type {(instance: ModuleInstance, text: string) => number}
 */
export function mallocString(instance, text) {
  const room = encodedLength(text) + 1;
  const address =
    instance.malloc(room) || fail('memory', `the module has no room for ${show(text)}`);
  writeString(instance.store, address, room, text);
  return address;
}
