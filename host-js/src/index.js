/// <reference lib="esnext.disposable" preserve="true" />

export { Arena } from './arena/arena.js';
export { SegmentError } from './base/errors.js';
export { compiler } from './bind/compiler.js';
export * as c from './c.js';
export { statusOf } from './calls/checked.js';
export { runtimeOf } from './generated/runtime-of.js';
export { atomics } from './layout/atomics.js';
export { copyElements } from './layout/copy-elements.js';
export { prefixAllocator, slicingAllocator } from './memory/allocators.js';
export { Segment } from './memory/segment.js';
export { attach } from './runtime/attach.js';
export { layoutOf } from './runtime/description.js';
export { wasmHook } from './runtime/hook.js';
export { load } from './runtime/load.js';
export { Runtime } from './runtime/runtime.js';
export { readInto, toStream } from './runtime/streams.js';
export { joinRuntime, leaveRuntime, loadShared, receive, share } from './runtime/threads.js';

/** @typedef {import('./runtime/runtime.js').ArenaOptions} ArenaOptions */
/**
 * @template {TypedArray} T
 * @typedef {import('./memory/borrow.js').Borrow<T>} Borrow
 */
/** @typedef {import('./memory/borrow.js').BorrowOptions} BorrowOptions */
/** @typedef {import('./base/errors.js').ErrorCode} ErrorCode */
/** @typedef {import('./runtime/options.js').LoadOptions} LoadOptions */
/** @typedef {import('./runtime/options.js').RuntimeOptions} RuntimeOptions */
/** @typedef {import('./memory/allocators.js').Allocator} Allocator */
/** @typedef {import('./memory/callback.js').Callback} Callback */
/** @typedef {import('./bind/types.js').CheckedCall} CheckedCall */
/** @typedef {import('./text/encodings.js').Encoding} Encoding */
/**
 * @template {string} [Name=string]
 * @template [L=unknown]
 * @typedef {import('./handles/handle.js').Handle<Name, L>} Handle
 */
/**
 * @template {import('./layout/types.js').LayoutKind} [K=import('./layout/types.js').LayoutKind]
 * @template [Inner=unknown]
 * @typedef {import('./layout/layout.js').Layout<K, Inner>} Layout
 */
/** @template L @typedef {import('./layout/types.js').ValueOf<L>} ValueOf */
/** @template L @typedef {import('./layout/types.js').InputOf<L>} InputOf */
/** @template L @typedef {import('./layout/types.js').RecordOf<L>} RecordOf */
/** @template T @typedef {import('./runtime/threads.js').Ticket<T>} Ticket */

// A wrapper that exports a layout, a declaration or a bound function has these in its own types.

/** @typedef {import('./base/scalars.js').TypedArray} TypedArray */
/**
 * @template {TypedArray} [T=TypedArray]
 * @typedef {import('./base/scalars.js').ArrayType<T>} ArrayType
 */
/** @typedef {import('./memory/heap.js').Bytes} Bytes */
/** @typedef {import('./bind/compiler.js').Compiler} Compiler */
/** @typedef {import('./layout/types.js').LayoutKind} LayoutKind */
/** @typedef {import('./layout/types.js').Member} Member */
/** @template T @typedef {import('./layout/types.js').Elements<T>} Elements */
/** @template E @typedef {import('./layout/types.js').LiveArray<E>} LiveArray */
/**
 * @template [L=Layout]
 * @template {number[]} [Indices=number[]]
 * @typedef {import('./layout/types.js').Path<L, Indices>} Path
 */
/** @template Roles @typedef {import('./layout/types.js').Declared<Roles>} Declared */
/** @template L @typedef {import('./bind/types.js').BufferType<L>} BufferType */
/**
 * @template {readonly import('./bind/types.js').Parameter[]} List
 * @template {import('./bind/types.js').Result} R
 * @typedef {import('./bind/types.js').Bound<List, R>} Bound
 */
/**
 * @template {readonly import('./bind/types.js').Parameter[]} List
 * @template {import('./bind/types.js').Result} R
 * @typedef {import('./bind/types.js').BoundAsync<List, R>} BoundAsync
 */
/**
 * @template {string} Name
 * @template [L=unknown]
 * @typedef {import('./bind/types.js').HandleType<Name, L>} HandleType
 */
/**
 * @template {string} Name
 * @template L
 * @typedef {import('./bind/types.js').IdType<Name, L>} IdType
 */
/** @template L @typedef {import('./layout/types.js').ConditionalLayout<L>} ConditionalLayout */
/** @template L @typedef {import('./layout/types.js').TaggedLayout<L>} TaggedLayout */
/** @template L @typedef {import('./bind/types.js').RecordType<L>} RecordType */
/** @template Item @typedef {import('./bind/types.js').ListType<Item>} ListType */
/** @template H @typedef {import('./bind/types.js').ConsumedType<H>} ConsumedType */
/** @template L @typedef {import('./layout/types.js').PartialLayout<L>} PartialLayout */
/** @template Values, Flags @typedef {import('./layout/types.js').EnumLayout<Values, Flags>} EnumLayout */
/**
 * @template {LayoutKind} K
 * @template Value, Input
 * @template [Shown=Value]
 * @typedef {import('./layout/types.js').LeafLayout<K, Value, Input, Shown>} LeafLayout
 */
/**
 * @template {readonly any[]} Parameters
 * @template R, Options
 * @typedef {import('./bind/types.js').FunctionType<Parameters, R, Options>} FunctionType
 */
/**
 * @template {readonly import('./bind/types.js').CallbackParameter[]} Parameters
 * @template {import('./bind/types.js').CallbackResult} R
 * @template [Options={}]
 * @typedef {import('./bind/types.js').Handler<Parameters, R, Options>} Handler
 */
