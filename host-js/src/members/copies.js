// The buffers of a struct that a call returns by value. They are copies, because nothing says how
// long C's originals last. If the struct is passed back to C, for example to free it, C gets its
// original pointer.

import { Segment } from '../memory/segment.js';

/** @typedef {{ original: Segment, before: Uint8Array | null }} Source with the bytes that the copy began with, if it can change */

/** @type {WeakMap<object, Source>} */
const sources = /* @__PURE__ */ new WeakMap();

/** @param {Segment} original */
export function copyOf(original) {
  const { _address, _size, _readOnly, _life } = original;
  const bytes = _life.store.bytesTo(_address + _size).slice(_address, _address + _size);
  const copy = _readOnly ? Segment.of(bytes).asReadOnly() : Segment.of(bytes);
  sources.set(copy, { original, before: _readOnly ? null : bytes.slice() });
  return copy;
}

/**
 * The memory that a value was copied from, unless that memory is known to be freed.
 * @param {any} value
 */
export function sourceOf(value) {
  const source = sources.get(value);
  if (!source?.original.isAlive) return undefined;
  const { original, before } = source;
  const now = before && new Uint8Array(value._life.store.buffer);
  return { original, isChanged: !!now?.some((byte, i) => byte !== before?.[i]) };
}

/** Records that a copy and its source are the same again. @param {any} value */
export function synchronised(value) {
  sources.get(value)?.before?.set(new Uint8Array(value._life.store.buffer));
}
