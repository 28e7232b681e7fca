// What any engine can do with text faster than a loop can. The builds for Node use node/engine.js
// in place of this file.

/**
 * Up to this length a loop beats a call to the engine's codec (bench: strings, calls/string).
 * @type {number}
 */
export const SHORT = 64;

/**
 * The index of the first zero from `at`, or -1.
 * @type {(bytes: Uint8Array, at: number) => number}
 */
export const findZero = (bytes, at) => bytes.indexOf(0, at);

/** @type {TextDecoder | undefined} */
let decoder;

/**
 * Decodes UTF-8 in plain bytes, if the engine has a decoder. An audio worklet has none.
 * @type {(bytes: Uint8Array, at: number, end: number) => string | undefined}
 */
export function decodeByEngine(bytes, at, end) {
  decoder ??= globalThis.TextDecoder && new TextDecoder('utf-8', { ignoreBOM: true });
  return decoder?.decode(bytes.subarray(at, end));
}
