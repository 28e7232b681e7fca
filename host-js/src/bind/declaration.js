// A declared parameter or result, and what each kind of them provides.

import { checkFunction, checkSize } from '../base/checks.js';
import { COPY, SegmentError } from '../base/errors.js';
import { checkSized } from '../members/checks.js';
import { checkLayout } from '../memory/recognise.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Code } from './code.js' */
/** @import { Slot } from './signature.js' */
/** @import { Free } from './types.js' */

/**
 * A number of elements, or a function of the declared parameters that gives one.
 * @typedef {number | ((...parameters: any[]) => number | bigint)} Count
 */

/** @typedef {'parameter' | 'result' | 'callbackParameter' | 'callbackResult'} Place */

/**
 * One kind of parameter or result, and its lowering. It may appear only in the places that it
 * lists.
 * @typedef {object} Kind
 * @property {string} name for messages
 * @property {Place[]} places
 * @property {(type: any) => Passing | undefined} passing nothing if C cannot pass this type
 * @property {(type: any) => Cell} [cell] the room that a value takes in memory, if it can be stored
 * @property {(type: any) => boolean} [isFilledIn] whether the caller passes nothing for it
 * @property {(type: any) => boolean} [isBrief] whether a call of only such slots needs no scratch
 * @property {boolean} [isOutValue] whether a call returns the value of this parameter
 * @property {boolean} [hasNoValue] whether a call returns nothing for this result
 * @property {boolean} [hasLength] whether c.lengthOf may measure it
 * @property {boolean} [isSizedByRule] whether that length is known only once its size rule has run
 * @property {boolean} [isHandle] whether c.consumed and c.borrowed take it
 * @property {boolean} [hasLifetime] whether c.within and c.kept may name it
 * @property {boolean} [isNullable] whether c.nullable takes it
 * @property {boolean} [mayBeItem] whether c.in and c.array take it, for an array of pointers
 * @property {boolean} [mayBeWithin] whether c.within takes it
 * @property {boolean} [mayBeKept] whether c.kept takes it
 * @property {(type: Declaration, free?: Free) => Partial<Declaration>} [owned] what c.owned changes
 * @property {(type: Declaration) => Layout} [member] what it is in a struct, unless compounds.js says
 * @property {(type: Declaration) => unknown[]} [expand] the parameters that it stands for, if last
 * @property {(slot: Slot, code: Code) => void} [parameter] adds the steps of a call's parameter
 * @property {(slot: Slot, code: Code) => unknown} [placeResult] makes the room that C writes a
 *   result to, and gives its address. A kind that can pass a copy must have this.
 * @property {(slot: Slot, code: Code, raw: unknown) => unknown} [receive] gives the value of what C
 *   has given: a Wasm value, or the address of a copy
 * @property {(slot: Slot, code: Code, count: unknown, within: unknown) => [Function, ...unknown[]]} [follow]
 *   takes the place of `receive` where C gives a pointer. It returns the operation that follows one,
 *   and the operands after the call, the index and the address. `within` is what the value lives within.
 * @property {(slot: Slot, code: Code, value: unknown, address: unknown) => unknown} [answer] gives what
 *   C gets for a callback's result. A copy is written to the address.
 * @property {(type: any, onThrow: unknown) => unknown} [fallback] what C gets if the callback throws
 */

/**
 * What a modifier, such as c.kept, adds to a slot of any kind. Its steps follow the kind's own.
 * @typedef {object} Rider
 * @property {string} name
 * @property {(slot: Slot, code: Code) => void} [lower]
 * @property {{ value: unknown }} [fillsIn] the argument, which the caller then leaves out
 * @property {number} [parent] the index of the parameter that the value lives within
 * @property {boolean} [hidesValue] whether a call returns nothing for the result
 */

/**
 * A Wasm type by Emscripten's letter for it, `v` for none, or `copy` for the address of a copy.
 * @typedef {'i' | 'j' | 'f' | 'd' | 'v' | 'copy'} Passing
 */

/** @typedef {{ byteLength: number, alignment: number }} Cell */

/** Every place. @type {Place[]} */
export const ANYWHERE = ['parameter', 'result', 'callbackParameter', 'callbackResult'];

/**
 * The places allowed for a pointer that can come from C, but that a callback cannot return.
 * @type {Place[]}
 */
export const BOTH_WAYS = ['parameter', 'result', 'callbackParameter'];

/** How a parameter or a result crosses, where a layout alone does not say. */
export class Declaration {
  /** Null if this only adds riders to the layout `of`. @type {Kind} */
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
  /** The index of the parameter, or the name of the member, whose length this is; or -1. @type {any} */
  measures = -1;
  /** Who frees a result once it has been copied. @type {Free | undefined} */
  free = undefined;
  /** The index of the parameter that a result lives within, or -1. */
  within = -1;
  /** Whether C keeps the argument after the call, so that a copy must be a block of its own. */
  isKept = false;
  /** How many of the parameters before this one reach C through it, and not by themselves. */
  carries = 0;
  /** The places to which modifiers have limited it. @type {Place[] | null} */
  only = null;
  /** @type {Rider[]} */
  riders = [];
  /** What only its own kind reads. @type {any} */
  details = null;

  get [COPY]() {
    return SegmentError;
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

/** @type {(only: Place[] | null, places: Place[]) => Place[]} */
export const narrowed = (only, places) => places.filter((place) => only?.includes(place) ?? true);

/**
 * A modified copy of a declaration or a layout, which may appear only in the given places.
 * @type {(type: any, changes: Partial<Declaration>, places: Place[], rider?: Rider) => any}
 */
export function modify(type, changes, places, rider) {
  const base = type instanceof Declaration ? type : declare({ of: checkLayout(type) });
  const riders = rider ? [...base.riders, rider] : base.riders;
  return declare({ ...base, ...changes, only: narrowed(base.only, places), riders });
}

/**
 * The layout or declaration that says how a value crosses.
 * @type {(type: any) => any}
 */
export const withoutRiders = (type) => (type instanceof Declaration && !type.kind ? type.of : type);

/** @param {unknown} free */
export function checkFree(free) {
  if (typeof free !== 'string') checkFunction(free, "a free that is no export's name");
}

/** @type {(count: unknown) => void} */
export function checkCount(count) {
  if (typeof count !== 'function') checkSize(count, 'a count');
}

/**
 * Checks what a buffer or an array is declared with.
 * @type {(element: Layout, count: unknown) => void}
 */
export function checkElements(element, count) {
  checkSized(element);
  checkCount(count);
}
