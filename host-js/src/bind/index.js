// The part of the `c` namespace that declares parameters and results.

import { ARENA_SIZE, SEGMENT_SIZE } from '../backend/abi.js';
import { badArgument, checkOptions, checkSize } from '../errors.js';
import { checkElement } from '../layout/compose.js';
import { u32 } from '../layout/index.js';
import { Param } from './param.js';

/** @import { Arena } from '../arena.js' */
/** @import { Bytes } from '../heap.js' */
/** @import { Layout } from '../layout/layout.js' */
/** @import { Segment } from '../segment.js' */
/** @import { Count } from './param.js' */
/** @import * as T from './types.js' */

/** @type {(parts: Partial<Param>) => any} */
const param = (parts) => new Param(parts);

/** @type {(type: any, kinds: RegExp, expected: string) => any} */
const expect = (type, kinds, expected) =>
  kinds.test(type?.kind ?? '') ? type : badArgument('the type', expected, type?.kind ?? type);

/** @type {(of: Layout, count: Count | undefined, parts: Partial<Param>) => any} */
function elements(of, count, parts) {
  if (!checkElement(of).byteLength) badArgument("an element's size", 'above 0', 0);
  if (typeof count !== 'function' && (count !== undefined || parts.kind === 'array')) {
    checkSize(count, 'a count');
  }
  return param({ ...parts, of, count });
}

/** @type {(reads: boolean, writes: boolean) => any} */
const direction =
  (reads, writes) =>
  (/** @type {Layout} */ element, /** @type {T.OutOptions} */ options = {}) => {
    // `count` has either of two types, and `elements` checks it.
    const count = typeof options?.count;
    checkOptions(options, writes ? { count, counted: 'boolean' } : { count });
    return elements(element, options.count, {
      kind: 'buffer',
      reads,
      writes,
      counted: !!options.counted,
    });
  };

/**
 * A buffer that C reads.
 * @type {<L extends Layout>(element: L, options?: T.InOptions) => T.BufferParam<L>}
 */
const input = /* @__PURE__ */ direction(true, false);

/**
 * A buffer that C fills. Its copy starts zeroed.
 * @type {<L extends Layout>(element: L, options?: T.OutOptions) => T.BufferParam<L>}
 */
export const out = /* @__PURE__ */ direction(false, true);

/**
 * A buffer that C reads and changes.
 * @type {<L extends Layout>(element: L, options?: T.OutOptions) => T.BufferParam<L>}
 */
export const inout = /* @__PURE__ */ direction(true, true);

/**
 * Filled in with the length of another parameter: a buffer's elements, or a string's or segment's
 * bytes.
 * @template {Layout<T.IntegerKind>} [L=Layout<'u32'>]
 * @param {number} index in the declared list
 * @param {L} [type] c.u32 by default, which is size_t
 * @returns {T.Declared<{ fills: T.Gives<L> }>}
 */
export function lengthOf(index, type = /** @type {any} */ (u32)) {
  checkSize(index, 'an index');
  return param({ kind: 'length', source: index, of: expect(type, /^[iu]\d/, 'an integer') });
}

/**
 * A pointer to one zeroed value, which the call returns. The caller passes nothing for it.
 * @type {<V extends T.Stored>(type: V) => T.Declared<{ returns: T.Gives<V> }>}
 */
export const outValue = (type) =>
  param({
    kind: 'value',
    writes: true,
    of: expect(type, /^(?!$|void|status|buffer|length|value|padding)/, 'a result'),
  });

/**
 * As outValue, but it starts as the caller's argument, or as a length.
 * @type {<V extends Layout | T.Declared<{ fills: unknown }>>(type: V) => T.InoutValue<V>}
 */
export const inoutValue = (type) => {
  const { kind, source, of } = expect(
    type,
    /\d|bool|pointer|struct|sequence|union|length/,
    'a layout or a length',
  );
  const parts = kind === 'length' ? { source, of } : { of: type };
  return param({ kind: 'value', reads: true, writes: true, ...parts });
};

/**
 * A string or a buffer that may also be null, which is NULL.
 * @type {<P extends T.Declared<{ takes: unknown, lends: unknown }>>(type: P) => T.Nullable<P>}
 */
export const nullable = (type) =>
  param({ ...expect(type, /^(string|buffer)/, 'c.string or a buffer'), nullable: true });

/**
 * A result that points to `count` elements, which are copied out.
 * @type {<L extends Layout>(element: L, count: Count) => T.Declared<{ gives: T.Copied<L> | null }>}
 */
export const array = (element, count) => elements(element, count, { kind: 'array' });

/**
 * A c.string or c.array result that the caller owns: it is copied out, and then freed.
 * @template {T.Declared<{ gives: unknown }>} R
 * @param {R} type
 * @param {string | ((address: number) => unknown)} [free] an export's name, or a function
 * @returns {T.Declared<{ gives: T.Gives<R> }>}
 */
export const owned = (type, free = 'free') =>
  param({ ...expect(type, /^(string|array)/, 'c.string or c.array'), free });

/**
 * NUL-terminated UTF-8. As a result it stays C's, and NULL is null.
 * @type {T.Declared<{ takes: string | Segment, lends: string | null, gives: string | null }>}
 */
export const string = /* @__PURE__ */ param({ kind: 'string' });

/**
 * An mseg_segment. A heap one is lent until the call returns.
 * @type {T.Declared<{ takes: Bytes, lends: Segment, gives: Segment, answer: Segment }>}
 */
export const segment = /* @__PURE__ */ param({ kind: 'segment', byteLength: SEGMENT_SIZE });

/**
 * An mseg_arena.
 * @type {T.Declared<{ takes: Arena, lends: Arena, gives: Arena, answer: Arena }>}
 */
export const arena = /* @__PURE__ */ param({ kind: 'arena', byteLength: ARENA_SIZE });

/**
 * An mseg_status result. Anything but MSEG_OK is thrown.
 * @type {T.Declared<{ answer: void }>}
 */
export const status = /* @__PURE__ */ param({ kind: 'status' });

/**
 * No result.
 * @type {T.Declared<{ answer: void }>}
 */
const none = /* @__PURE__ */ param({ kind: 'void' });

export { input as in, none as void };
