// text/engine.js for Node, Deno and Bun. Their Buffer methods work on any Uint8Array. They find a
// terminator up to 30 times as fast as a typed array does, and decode without a view of the text.

import * as portable from '../text/engine.js';

/** A page may get the CommonJS build, with no Buffer or with an imitation that lacks `utf8Slice`. */
const { indexOf, utf8Slice } = /** @type {any} */ (globalThis).Buffer?.prototype ?? {};

/** Node gives wrong offsets from 2 GiB up. */
const LONGEST = utf8Slice ? 2 ** 31 - 1 : -1;

/** A call to a codec costs several times less here than in a browser. */
export const SHORT = 16;

/** @type {typeof portable.findZero} */
export const findZero = (bytes, at) =>
  bytes.length <= LONGEST ? indexOf.call(bytes, 0, at) : portable.findZero(bytes, at);

/** @type {typeof portable.decodeByEngine} */
export const decodeByEngine = (bytes, at, end) =>
  bytes.length <= LONGEST
    ? utf8Slice.call(bytes, at, end)
    : portable.decodeByEngine(bytes, at, end);
