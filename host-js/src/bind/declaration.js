// A declared parameter or result, and what each kind of them provides.

import { badArgument, checkSize } from '../base/checks.js';
import { CODES, COPY } from '../base/errors.js';
import { checkElement } from '../layout/elements.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Life } from '../memory/life.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { Codec } from './codec.js' */
/** @import { Argument, Frame } from './frame.js' */
/** @import { Signature, Slot } from './signature.js' */

/**
 * A number of elements, or a function of the declared parameters that gives one.
 * @typedef {number | ((...parameters: any[]) => number | bigint)} Count
 */

/**
 * One kind of parameter or result. It may stand only where it has the function for that place.
 * @typedef {object} Kind
 * @property {string} name for messages
 * @property {(type: any) => Passing | undefined} passing nothing if C cannot pass this type
 * @property {(type: any) => Cell} [cell] the room that a value takes in memory, if it can be stored
 * @property {(layout: Layout, home: Store) => Codec} [codec] for the elements of a buffer or an array
 * @property {(type: any) => boolean} [isFilledIn] whether the caller passes nothing for it
 * @property {boolean} [isOutValue] whether a call returns the value of this parameter
 * @property {boolean} [hasNoValue] whether a call returns nothing for this result
 * @property {boolean} [holdsNothing] whether a frame has nothing to release for this parameter
 * @property {boolean} [hasLength] whether c.lengthOf may measure it
 * @property {boolean} [isNullable] whether c.nullable takes it
 * @property {boolean} [isOwnable] whether c.owned takes it
 * @property {(slot: Slot, signature: Signature) => Steps} [parameter]
 * @property {(slot: Slot, signature: Signature) => Output} [result] also of an out-value
 * @property {(slot: Slot, signature: Signature) => Output} [callbackParameter]
 * @property {(slot: Slot, signature: Signature) => Answer} [callbackResult]
 */

/**
 * A Wasm type by Emscripten's letter for it, `v` for none, or `copy` for the address of a copy.
 * @typedef {'i' | 'j' | 'f' | 'd' | 'v' | 'copy'} Passing
 */

/** @typedef {{ byteLength: number, alignment: number }} Cell */

/**
 * The stages of a call, in order. Every argument finishes one before any starts the next.
 * - `check` tests the argument's type, takes its size, and holds its memory.
 * - `read` runs the argument's own getters, and keeps what they give.
 * - `rule` applies a size rule. Nothing has been allocated or written so far.
 * - `place` copies what has no address into scratch.
 * - `measure` fills in a length. It comes before `rule` instead where a rule could read it.
 * - `fill` writes what depends on other arguments. Then C runs.
 * - `inspect` looks for an overrun, in debug mode.
 * - `collect` copies outputs back, and reads results and out-values.
 * - `follow` copies what those point to. One of them may be the count of another.
 * - `free` frees what C handed over.
 * @typedef {'check' | 'read' | 'rule' | 'place' | 'measure' | 'fill' | 'inspect' | 'collect'
 *   | 'follow' | 'free'} Stage
 */

/** @typedef {(argument: Argument, frame: Frame) => void} Step */
/** @typedef {Partial<Record<Stage, Step | false>>} Steps */

/**
 * How a value comes from C.
 * @typedef {object} Output
 * @property {(raw: any, frame?: Frame) => any} fromWasm from a Wasm value, or the address of a copy
 * @property {(address: number, frame?: Frame) => any} [load] from a cell
 * @property {(address: number, count: any, life?: Life) => unknown} [follow] where those two give an
 *   address: what is there. A callback gives the life of what it is lent.
 * @property {Steps} [laterSteps] of a call, which make the value of that address
 */

/**
 * How a callback's result goes to C.
 * @typedef {object} Answer
 * @property {(value: any, address: number) => unknown} toWasm a copy is written to the address
 * @property {(error: unknown) => number} [onThrow] what C gets instead, if not zero
 */

/** How a parameter or a result crosses, where a layout alone does not say. */
export class Declaration {
  /** @type {Kind} */
  kind = /** @type {any} */ (null);
  /** The element of a buffer or an array; the type of a length or an out-value. @type {any} */
  of = null;
  /** Whether C reads, and writes, a buffer or an out-value. */
  reads = false;
  writes = false;
  /** @type {Count | undefined} */
  count = undefined;
  counted = false;
  nullable = false;
  /** The index of the parameter whose length this is, or -1. */
  measures = -1;
  /** Who frees a result. @type {string | ((address: number) => unknown) | undefined} */
  free = undefined;

  get [COPY]() {
    return CODES;
  }

  /** @param {Partial<Declaration>} parts */
  constructor(parts) {
    Object.freeze(Object.assign(this, parts));
  }
}

/**
 * Gives `any`, since the types that users see say more than this class does.
 * @type {(parts: Partial<Declaration>) => any}
 */
export const declare = (parts) => new Declaration(parts);

/** @type {(type: any, expected: string) => never} */
export const refuseType = (type, expected) =>
  badArgument('the type', expected, type?.[COPY] === CODES ? (type.kind?.name ?? type.kind) : type);

/**
 * Checks what a buffer or an array is declared with.
 * @type {(element: Layout, count: unknown) => void}
 */
export function checkElements(element, count) {
  if (!checkElement(element).byteLength) badArgument("an element's size", 'above 0', 0);
  if (typeof count !== 'function') checkSize(count, 'a count');
}

/**
 * Checks what a size rule gave.
 * @param {unknown} given
 */
export function toCount(given) {
  const count = typeof given === 'bigint' ? Number(given) : given;
  checkSize(count, 'its count');
  return count;
}
