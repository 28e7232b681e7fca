/// <reference lib="esnext.disposable" preserve="true" />

export { Arena } from './arena.js';
export * as c from './c.js';
export { SegmentError } from './errors.js';
export { load } from './load.js';
export { Runtime } from './runtime.js';
export { Segment } from './segment.js';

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
