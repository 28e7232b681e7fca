// A declared parameter or result, and what each kind of them provides.

import { checkLayout } from '../base/brands.js';
import { badArgument, checkFunction, checkSize } from '../base/checks.js';
import { CODES, COPY } from '../base/errors.js';
import { checkElement } from '../layout/elements.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Store } from '../memory/store.js' */
/** @import { Codec } from './codec.js' */
/** @import { Argument, Frame } from './frame.js' */
/** @import { Signature, Slot } from './signature.js' */
/** @import { Free } from './types.js' */

/**
 * A number of elements, or a function of the declared parameters that gives one.
 * @typedef {number | ((...parameters: any[]) => number | bigint)} Count
 */

/** @typedef {'parameter' | 'result' | 'callbackParameter' | 'callbackResult'} Place */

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
 * @property {boolean} [isSizedByRule] whether that length is known only once its size rule has run
 * @property {boolean} [hasLifetime] whether c.within and c.kept may name it
 * @property {boolean} [isNullable] whether c.nullable takes it
 * @property {boolean} [mayBeItem] whether c.in and c.array take it, for an array of pointers
 * @property {boolean} [mayBeWithin] whether c.within takes it
 * @property {boolean} [mayBeKept] whether c.kept takes it
 * @property {(type: Declaration, free?: Free) => Partial<Declaration>} [owned] what c.owned changes
 * @property {'buffer' | 'text' | 'length' | ((type: Declaration) => Layout)} [member] what it is in
 *   a struct: one of the forms in members/, or its own
 * @property {(type: Declaration) => unknown[]} [expand] the parameters that it stands for, if last
 * @property {(slot: Slot, signature: Signature) => Steps} [parameter]
 * @property {(slot: Slot, signature: Signature) => Output} [result] also of an out-value
 * @property {(slot: Slot, signature: Signature) => Output} [callbackParameter]
 * @property {(slot: Slot, signature: Signature) => Answer} [callbackResult]
 */

/**
 * What a modifier, such as c.kept, adds to a slot of any kind. Its steps follow the kind's own.
 * @typedef {object} Rider
 * @property {(slot: Slot, signature: Signature, rider: any) => Steps} steps
 * @property {boolean} [fillsIn] whether the caller passes nothing for the parameter
 * @property {boolean} [hidesValue] whether a call returns nothing for the result
 */

/**
 * A Wasm type by Emscripten's letter for it, `v` for none, or `copy` for the address of a copy.
 * @typedef {'i' | 'j' | 'f' | 'd' | 'v' | 'copy'} Passing
 */

/** @typedef {{ byteLength: number, alignment: number }} Cell */

/**
 * The stages of a call, in order. Every argument finishes one before any starts the next.
 * - `supply` gives a value to a parameter that the caller leaves out.
 * - `check` tests the argument's type, takes its size, and holds its memory.
 * - `read` runs the argument's own getters, and keeps what they give.
 * - `rule` applies a size rule. Nothing has been allocated or written so far.
 * - `place` copies what has no address into scratch.
 * - `measure` fills in a length. It comes before `rule` instead where a rule could read it.
 * - `fill` writes what depends on other arguments.
 * - `commit` does what cannot be undone, and does not fail. An asynchronous call then waits its turn.
 * - `start` comes just before C runs.
 * - `inspect` comes just after, and in debug mode looks for an overrun.
 * - `collect` copies outputs back, and reads results and out-values.
 * - `follow` copies what those point to. One of them may be the count of another.
 * - `verify` judges the finished values.
 * - `free` frees what C handed over, and hands over what C keeps.
 * @typedef {'supply' | 'check' | 'read' | 'rule' | 'place' | 'measure' | 'fill' | 'commit' | 'start'
 *   | 'inspect' | 'collect' | 'follow' | 'verify' | 'free'} Stage
 */

/** @typedef {(argument: Argument, frame: Frame) => void} Step */

/**
 * `discard` frees a value that the call would have returned, had it not thrown.
 * @typedef {Partial<Record<Stage, Step | false>> & { discard?: (value: any) => void }} Steps
 */

/**
 * How a value comes from C.
 * @typedef {object} Output
 * @property {(raw: any, frame?: Frame) => any} fromWasm from a Wasm value, or the address of a copy
 * @property {(address: number, frame?: Frame) => any} [load] from a cell
 * @property {(address: number, count: any, within?: any, values?: any[]) => unknown} [follow] where
 *   those two give an address: what is there. `within` is the argument that it lives within, or the
 *   Life of a callback.
 * @property {boolean} [seesValues] whether a callback gives `follow` the values of all its parameters
 * @property {Steps} [laterSteps] of a call, which make the value of that address
 * @property {Steps['discard']} [discard]
 */

/**
 * How a callback's result goes to C.
 * @typedef {object} Answer
 * @property {(value: any, address: number) => unknown} toWasm a copy is written to the address
 * @property {(error: unknown) => number} [onThrow] what C gets instead, if not zero
 */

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

/** @type {(only: Place[] | null, places: Place[]) => Place[]} */
export const narrowed = (only, places) => places.filter((place) => only?.includes(place) ?? true);

/**
 * A declaration or a layout with some changes, which may then stand only in those places.
 * @type {(type: any, changes: Partial<Declaration>, places: Place[], rider?: Rider & Record<string, unknown>) => any}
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

/** @type {(type: any, expected: string) => never} */
export const refuseType = (type, expected) =>
  badArgument('the type', expected, type?.[COPY] === CODES ? (type.kind?.name ?? type.kind) : type);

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
  if (!checkElement(element).byteLength) badArgument("an element's size", 'above 0', 0);
  checkCount(count);
}
