/// <reference lib="esnext.disposable" preserve="true" />

export { Arena } from './arena/arena.js';
export { SegmentError } from './base/errors.js';
export { compiler } from './bind/compile/compiler.js';
export * as c from './c.js';
export { atomics } from './layout/atomics.js';
export { copyElements } from './layout/copy-elements.js';
export { prefixAllocator, slicingAllocator } from './memory/allocators.js';
export { Segment } from './memory/segment.js';
export { attach, wasmHook } from './runtime/attach.js';
export { layoutOf } from './runtime/description.js';
export { load } from './runtime/load.js';
export { Runtime } from './runtime/runtime.js';
export { readInto, toStream } from './runtime/streams.js';
export { joinRuntime, leaveRuntime, loadShared, receive, share } from './runtime/threads.js';

/** @import { TypedArray } from './base/scalars.js' */

/** @typedef {import('./runtime/runtime.js').ArenaOptions} ArenaOptions */
/**
 * @template {TypedArray} T
 * @typedef {import('./memory/borrow.js').Borrow<T>} Borrow
 */
/** @typedef {import('./memory/borrow.js').BorrowOptions} BorrowOptions */
/** @typedef {import('./base/errors.js').ErrorCode} ErrorCode */
/** @typedef {import('./runtime/load.js').LoadOptions} LoadOptions */
/** @typedef {import('./runtime/options.js').RuntimeOptions} RuntimeOptions */
/** @typedef {import('./memory/allocators.js').Allocator} Allocator */
/** @typedef {import('./memory/callback.js').Callback} Callback */
/** @typedef {import('./text/encodings.js').Encoding} Encoding */
/**
 * @template {import('./layout/types.js').Kind} [K=import('./layout/types.js').Kind]
 * @template [Inner=unknown]
 * @typedef {import('./layout/layout.js').Layout<K, Inner>} Layout
 */
/** @template L @typedef {import('./layout/types.js').ValueOf<L>} ValueOf */
/** @template L @typedef {import('./layout/types.js').InputOf<L>} InputOf */
/** @template L @typedef {import('./layout/types.js').RecordOf<L>} RecordOf */
/** @template T @typedef {import('./runtime/threads.js').Ticket<T>} Ticket */
