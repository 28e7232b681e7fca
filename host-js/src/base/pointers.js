// What follows from pointers of 32 bits. Layouts and segments need these too, so they stand below
// both; backend/abi.js has the core's structs, which depend on the same width.

import { isI32, isU32, U32 } from './scalars.js';

/** What holds a pointer or a size_t in memory. */
export const POINTER = U32;

/** One past the greatest address, and past the greatest size. */
export const ADDRESS_LIMIT = 2 ** 32;

/** The greatest alignment that an address can have. */
export const MAX_ALIGNMENT = 2 ** 31;

/**
 * The address or size that Wasm gave. From 2 GiB up, that arrives as a negative number.
 * @type {(raw: number) => number}
 */
export const fromWasm = (raw) => raw >>> 0;

/**
 * Whether a value is an address, unsigned or as Wasm gives it.
 * @type {(value: unknown) => boolean}
 */
export const isAddress = (value) => isI32(value) || isU32(value);

/**
 * Where an address is in a typed array over all of memory, whose elements have `1 << shift` bytes.
 * @type {(address: number, shift: number) => number}
 */
export const indexAt = (address, shift) => address >>> shift;

/**
 * Rounds up to a power of two. A bit operator would wrap a size of 4 GiB or more.
 * @type {(size: number, alignment: number) => number}
 */
export const alignUp = (size, alignment) => size + ((0 - size) & (alignment - 1));
