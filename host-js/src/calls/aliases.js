// Results that point into an argument. The call has an Argument for every pointer, because
// `takeAllAsArguments` has run.

import { fail } from '../base/errors.js';
import { MAX_ALIGNMENT } from '../base/pointers.js';
import { Segment } from '../memory/segment.js';

/** @import { Call } from './call.js' */

/**
 * The argument whose bytes, as passed to C, contain an address.
 * @type {(call: Call, address: number) => import('./call.js').Argument | null}
 */
export function argumentAround(call, address) {
  let argument = call.last;
  while (
    argument !== null &&
    !(address >= argument.address && address < argument.address + argument.size)
  )
    argument = argument.previous;
  return argument;
}

/**
 * A part of a native segment has that segment's lifetime. A part of a copy is itself copied,
 * because the copy ends with the call. With no size, the part is the rest of the argument.
 * @type {import('./records.js').Lookup}
 */
export function partOfArgument(call, address, given, readOnly) {
  const argument = argumentAround(call, address);
  if (argument === null) return undefined;
  const { store } = call;
  const { segment, index } = argument;
  const rest = argument.address + argument.size - address;
  const size = given ?? rest;
  // A record may be the first member of a larger struct, so only a copy has a known end.
  if (segment?._life.store === store)
    return new Segment(segment._life, address, size, readOnly || segment._readOnly);
  if (size > rest)
    fail('bounds', `it runs ${size - rest} bytes past the end of parameter ${index}`);
  const copy = Segment.of(store.bytesTo(address + size).slice(address, address + size));
  Object.assign(copy._life.store, { home: store, alignment: MAX_ALIGNMENT });
  return readOnly ? copy.asReadOnly() : copy;
}
