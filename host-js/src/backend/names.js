// C strings that the core and JavaScript pass each other.

import { fail } from '../errors.js';
import { decode, findTerminator } from '../text/decode.js';
import { encode } from '../text/encode.js';

/** @import { Machine } from '../machine.js' */

/** @type {(machine: Machine, address: number) => string} */
export function readName({ store }, address) {
  if (!address) return '';
  const bytes = store.reach(store.memory?.buffer.byteLength ?? 0);
  return decode(bytes, address, findTerminator(bytes, address, bytes.length));
}

/**
 * Calls `use` with the address of a temporary copy of `name`, or with 0 if that is empty.
 * @type {(machine: Machine, name: string, use: (address: number) => number) => number}
 */
export function withName(machine, name, use) {
  if (!name) return use(0);
  const size = 3 * name.length + 1;
  const address = machine.malloc(size) || fail('memory', 'there is no room for another arena');
  try {
    const bytes = machine.store.reach(address + size);
    bytes[encode(name, bytes, address)] = 0;
    return use(address);
  } finally {
    machine.parts.free(address);
  }
}
