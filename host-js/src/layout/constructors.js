// The layouts of the `c` namespace.

import { checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { POINTER } from '../base/pointers.js';
import { F32, F64, I8, I16, I32, I64, U8, U16, U32, U64 } from '../base/scalars.js';
import { group } from './compose.js';
import { checkElement } from './elements.js';
import { Layout } from './layout.js';

/** @import { Fields, Members, ScalarKind } from './types.js' */

/**
 * @template {ScalarKind} K
 * @param {K} kind
 * @param {import('../base/scalars.js').Scalar} type
 * @returns {Layout<K, undefined>}
 */
const scalar = (kind, type) =>
  new Layout({ kind, _type: type, byteLength: type.size, alignment: type.size });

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

/**
 * Bytes that hold nothing.
 * @param {number} byteLength
 * @returns {Layout<'padding', undefined>}
 */
export function padding(byteLength) {
  checkSize(byteLength, 'padding');
  if (!byteLength) fail('argument', 'padding takes at least 1 byte');
  return new Layout({ kind: 'padding', byteLength });
}

/**
 * A C array.
 * @template {Layout} Element
 * @param {Element} element
 * @param {number} count
 * @returns {Layout<'sequence', Element>}
 */
export function sequence(element, count) {
  const { byteLength, alignment } = checkElement(element);
  checkSize(count, 'count');
  return new Layout({
    kind: 'sequence',
    byteLength: byteLength * count,
    alignment,
    inner: element,
    count,
  });
}

/**
 * A struct, padded between its members and at its end as C does.
 * @type {<const M extends Members>(members: M) => Layout<'struct', Fields<M>>}
 */
export const struct = (members) => group('struct', members, true);

/**
 * A union, its size rounded up to its alignment as C does.
 * @type {<const M extends Members>(members: M) => Layout<'union', Fields<M>>}
 */
export const union = (members) => group('union', members, true);

/**
 * The JDK's struct: members end to end, with only the padding that is written out.
 * @type {<const M extends Members>(members: M) => Layout<'struct', Fields<M>>}
 */
export const explicitStruct = (members) => group('struct', members, false);

/**
 * The JDK's union: exactly as large as its largest member.
 * @type {<const M extends Members>(members: M) => Layout<'union', Fields<M>>}
 */
export const explicitUnion = (members) => group('union', members, false);
