// The language's own view of a typed array. A caller can override `length`, `byteOffset`, `buffer`
// and `set` on an array, and a wrong size would overrun memory, so these are used instead.

const { prototype } = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array);

/** @type {(name: string | symbol) => (array: unknown) => any} */
const getter = (name) => Function.prototype.call.bind(prototype.__lookupGetter__(name));

/**
 * Such as 'Float32Array', or undefined for anything but a typed array.
 * @type {(value: unknown) => string | undefined}
 */
export const arrayName = /* @__PURE__ */ getter(Symbol.toStringTag);

/**
 * Node 20 can give a detached array's old length here: see Store. Asking for an element is safe.
 * @type {(array: unknown) => number}
 */
export const arrayLength = /* @__PURE__ */ getter('length');

/** @type {(array: unknown) => number} */
export const arraySize = /* @__PURE__ */ getter('byteLength');

/** @type {(array: unknown) => number} */
export const arrayOffset = /* @__PURE__ */ getter('byteOffset');

/**
 * This one is a call into the engine, and costs as much as a small copy.
 * @type {(array: unknown) => ArrayBufferLike}
 */
export const arrayBuffer = /* @__PURE__ */ getter('buffer');

/** @type {(to: unknown, from: unknown, index?: number) => void} */
export const arraySet = /* @__PURE__ */ Function.prototype.call.bind(prototype.set);
