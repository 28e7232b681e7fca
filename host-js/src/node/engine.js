// text/engine.js for Node, Deno and Bun. The methods of Buffer work on any Uint8Array. In Node they
// find a terminator up to 30 times as fast as a typed array does, and decode with no view of the text.

import * as portable from '../text/engine.js';

const { Buffer, Deno } = /** @type {any} */ (globalThis);

// Deno's Buffer takes twice as long over a long text. A page that gets the CommonJS build has no
// Buffer, or an imitation that lacks `utf8Slice`.
const { indexOf, utf8Slice } = (!Deno && Buffer?.prototype) || {};

/** The longest array for those methods. Node gives wrong offsets from 2 GiB up. */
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
