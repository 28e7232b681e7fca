/// <reference lib="esnext.disposable" preserve="true" />

export { prefixAllocator, slicingAllocator } from './allocators.js';
export { Arena } from './arena.js';
export { atomics } from './atomics.js';
export { attach, wasmHook } from './attach.js';
export * as c from './c.js';
export { copyElements } from './elements.js';
export { SegmentError } from './errors.js';
export { layoutOf } from './layout/description.js';
export { load } from './load.js';
export { Runtime } from './runtime.js';
export { Segment } from './segment.js';
export { readInto, toStream } from './streams.js';
export { joinRuntime, leaveRuntime, loadShared, receive, share } from './threads.js';

/** @import { TypedArray } from './scalars.js' */

/** @typedef {import('./runtime.js').ArenaOptions} ArenaOptions */
/**
 * @template {TypedArray} T
 * @typedef {import('./borrow.js').Borrow<T>} Borrow
 */
/** @typedef {import('./borrow.js').BorrowOptions} BorrowOptions */
/** @typedef {import('./errors.js').ErrorCode} ErrorCode */
/** @typedef {import('./load.js').LoadOptions} LoadOptions */
/** @typedef {import('./machine.js').RuntimeOptions} RuntimeOptions */
/** @typedef {import('./allocators.js').Allocator} Allocator */
/** @typedef {import('./bind/values.js').Callback} Callback */
/** @typedef {import('./text/encodings.js').Encoding} Encoding */
/**
 * @template {import('./layout/types.js').Kind} [K=import('./layout/types.js').Kind]
 * @template [Inner=unknown]
 * @typedef {import('./layout/layout.js').Layout<K, Inner>} Layout
 */
/** @template L @typedef {import('./layout/types.js').ValueOf<L>} ValueOf */
/** @template L @typedef {import('./layout/types.js').InputOf<L>} InputOf */
/** @template L @typedef {import('./layout/types.js').RecordOf<L>} RecordOf */
/** @template T @typedef {import('./threads.js').Ticket<T>} Ticket */
