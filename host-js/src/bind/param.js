// How one parameter or result crosses, where a layout alone does not say.

/** @import { Layout } from '../layout/layout.js' */

/**
 * A number of elements, or a function of the declared parameters that gives one.
 * @typedef {number | ((...parameters: any[]) => number | bigint)} Count
 */

export class Param {
  /** @type {'void'|'status'|'string'|'segment'|'arena'|'buffer'|'length'|'value'|'array'} */
  kind = 'void';
  /** The element of a buffer or an array; the type of a length or an out-value. @type {any} */
  of = null;
  /** Whether C reads, and writes, a buffer or an out-value. */
  reads = false;
  writes = false;
  /** @type {Count | undefined} */
  count = undefined;
  counted = false;
  nullable = false;
  /** The parameter that a length measures. */
  source = -1;
  /** Who frees a result. @type {string | ((address: number) => unknown) | undefined} */
  free = undefined;
  /** What it takes in memory: a pointer's room, unless it is a handle. */
  byteLength = 4;

  /** @param {Partial<Param>} parts */
  constructor(parts) {
    Object.freeze(Object.assign(this, parts));
  }
}

/** @typedef {Layout | Param} Type */
