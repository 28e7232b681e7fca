// The layouts of the `c` namespace that have no parts. The others are in members/.

import { checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { POINTER } from '../base/pointers.js';
import { F32, F64, I8, I16, I32, I64, U8, U16, U32, U64 } from '../base/scalars.js';
import { scalarAccessors } from './accessors.js';
import { Layout } from './layout.js';
import { LEAVES } from './values.js';

/** @import { ScalarKind } from './types.js' */

/**
 * @template {ScalarKind} K
 * @param {K} kind
 * @param {import('../base/scalars.js').Scalar} type
 * @returns {Layout<K, undefined>}
 */
const scalar = (kind, type) =>
  new Layout({
    kind,
    _type: type,
    _family: { accessorsOf: scalarAccessors },
    byteLength: type.size,
    alignment: type.size,
  });

export const i8 = /* @__PURE__ */ scalar('i8', I8);
export const u8 = /* @__PURE__ */ scalar('u8', U8);
export const i16 = /* @__PURE__ */ scalar('i16', I16);
export const u16 = /* @__PURE__ */ scalar('u16', U16);
export const i32 = /* @__PURE__ */ scalar('i32', I32);
export const u32 = /* @__PURE__ */ scalar('u32', U32);
export const i64 = /* @__PURE__ */ scalar('i64', I64);
export const u64 = /* @__PURE__ */ scalar('u64', U64);
export const f32 = /* @__PURE__ */ scalar('f32', F32);
export const f64 = /* @__PURE__ */ scalar('f64', F64);
export const bool = /* @__PURE__ */ scalar('bool', U8);
/** A wasm32 address. `c.pointer.to(layout)` can also be followed. */
export const pointer = /* @__PURE__ */ scalar('pointer', POINTER);

// C's own names, as wasm32 has them.
export const int = i32;
export const uint = u32;
export const long = i32;
export const ulong = u32;
export const size_t = u32;

/**
 * Bytes that hold nothing.
 * @param {number} byteLength
 * @returns {Layout<'padding', undefined>}
 */
export function padding(byteLength) {
  checkSize(byteLength, 'padding');
  if (!byteLength) fail('argument', 'padding takes at least 1 byte');
  return new Layout({ kind: 'padding', byteLength, _family: LEAVES });
}
