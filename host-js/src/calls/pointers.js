// c.pointer: an address, or something that has one in the module.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { isAddress } from '../base/pointers.js';
import { U8 } from '../base/scalars.js';
import { callbackOf, segmentOf } from '../memory/recognise.js';
import { Argument } from './call.js';
import { KEPT } from './flags.js';

/** @import { Life } from '../memory/life.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { Call } from './call.js' */

/**
 * Checks that a segment or a callback is alive, and has an address in this memory.
 * @type {(store: Store, value: { _life: Life, _address: number }) => number}
 */
export function addressIn(store, { _life: life, _address }) {
  life.check();
  if (life.store === store) return _address;
  return fail(
    'argument',
    life.store.memory
      ? 'it is of another runtime'
      : 'a heap segment has no address; declare it c.in, c.out or c.inout',
  );
}

/**
 * The address that a value stands for. Nothing is held, so this is also for a callback's result.
 * @type {(call: Call, index: number, value: any) => number}
 */
export function checkPointer(call, index, value) {
  if (isAddress(value)) return value;
  if (value === null) return 0;
  call.at = index;
  const target = callbackOf(value) ?? segmentOf(value);
  if (target) return addressIn(call.store, target);
  return badArgument(
    'it',
    'an address or a native segment, unless a note or c.in gives its size',
    value,
  );
}

/** @type {(call: Call, index: number, value: any, flags: number) => number} */
export function takePointer(call, index, value, flags) {
  const address = checkPointer(call, index, value);
  const segment = typeof value === 'object' && segmentOf(value);
  if (segment && !(call.isQuick && !(flags & KEPT) && segment._holdFor(call, false, U8)))
    new Argument(call, index, value, flags).hold(segment);
  return address;
}
