// The common calls, at the speed of hand-written glue: scalars, pointers, strings, native segments,
// and typed arrays that fit the scratch that is already there.
//
// Each parameter is a link of a chain. A link puts what C gets into `raws`, calls the next, and
// cleans up after it; the last calls C. Links are closures of fixed arity over constants, so an
// engine can inline a whole chain into its caller. A link that meets anything unusual, every bad
// argument included, answers SLOW, and the call starts again in call.js.

import { fail } from '../errors.js';
import { Segment } from '../segment.js';
import { encode } from '../text/encode.js';
import { located } from './signature.js';
import { checkResult, SCALARS, stringAt, throwFirst } from './values.js';

/** @import { Site } from './bind.js' */
/** @import { Slot } from './signature.js' */

/** @typedef {(a?: any, b?: any, c?: any, d?: any, e?: any, f?: any) => any} Link */
/** @typedef {(site: Site, slot: Slot, raws: any[], length: number, next: Link) => Link} Linker */

export const SLOW = {};

const MOST_ARGUMENTS = 6;

/** @type {(n: number, a: any, b: any, c: any, d: any, e: any, f: any) => any} */
const pick = (n, a, b, c, d, e, f) =>
  n < 3 ? (n < 1 ? a : n < 2 ? b : c) : n < 4 ? d : n < 5 ? e : f;

/** @type {Linker} */
function scalarLink(_, { type, index, position }, raws, _length, next) {
  const [accepts] = SCALARS[type.kind];
  const isPointer = type.kind === 'pointer';
  return (a, b, c, d, e, f) => {
    const value = pick(position, a, b, c, d, e, f);
    if (accepts(value)) raws[index] = value;
    else if (isPointer && value === null) raws[index] = 0;
    else return SLOW;
    return next(a, b, c, d, e, f);
  };
}

/** @type {Linker} */
function stringLink({ machine: { store }, scratch }, { index, position }, raws, length, next) {
  return (a, b, c, d, e, f) => {
    const value = pick(position, a, b, c, d, e, f);
    const { top } = scratch;
    if (typeof value !== 'string' || top + 3 * value.length >= scratch.end || value.includes('\0'))
      return SLOW;
    const bytes = store.reach(scratch.end);
    const size = encode(value, bytes, top) - top;
    bytes[top + size] = 0;
    raws[index] = top;
    raws[length] = size;
    scratch.top += (size + 16) & -16;
    try {
      return next(a, b, c, d, e, f);
    } finally {
      scratch.top = top;
    }
  };
}

/** @type {Linker} */
function arrayLink({ machine: { store }, scratch }, slot, raws, length, next) {
  const { index, position } = slot;
  const { reads, writes, of } = slot.type;
  const { array: Type, byteLength: unit } = of;
  const name = of.order === 'le' && of.alignment <= 16 && Type?.name;
  // Making a view costs more than a small copy, so the last one is kept. Growth empties it.
  let kept = new Uint8Array(0);
  let keptAt = 0;
  /** @type {(at: number, count: number) => Uint8Array} */
  const viewAt = (at, count) => {
    if (keptAt !== at || kept.length !== count) {
      store.reach(scratch.end);
      kept = new Type(store.buffer, at, count);
      keptAt = at;
    }
    return kept;
  };
  return (a, b, c, d, e, f) => {
    const value = pick(position, a, b, c, d, e, f);
    if (!name || !ArrayBuffer.isView(value)) return SLOW;
    const array = /** @type {Uint8Array} */ (value);
    const count = array.length;
    const size = count * unit;
    const { top } = scratch;
    const uses =
      +(a === value) +
      +(b === value) +
      +(c === value) +
      +(d === value) +
      +(e === value) +
      +(f === value);
    if (array[Symbol.toStringTag] !== name || !count || top + size > scratch.end || uses > 1)
      return SLOW;
    if (reads) viewAt(top, count).set(array);
    else viewAt(top, count).fill(unit === 8 && name[0] === 'B' ? /** @type {any} */ (0n) : 0);
    raws[index] = top;
    raws[length] = count;
    scratch.top += (size + 15) & -16;
    let result;
    try {
      result = next(a, b, c, d, e, f);
      return result;
    } finally {
      scratch.top = top;
      if (writes && result !== SLOW) {
        if (array.length < count) fail('detached', `${slot.label} lost its bytes during the call`);
        array.set(viewAt(top, count));
      }
    }
  };
}

/**
 * Passes a native segment by address, and leaves anything else to `other`.
 * @type {(site: Site, slot: Slot, raws: any[], length: number, next: Link, other: Link) => Link}
 */
function nativeLink({ machine: { store } }, { type, index, position }, raws, length, next, other) {
  const { writes = false } = type;
  const { byteLength: unit = 1, alignment = 1 } = type.of ?? {};
  return (a, b, c, d, e, f) => {
    const value = pick(position, a, b, c, d, e, f);
    if (!(value instanceof Segment)) return other(a, b, c, d, e, f);
    const { _life: life, _address: address, _size: size } = value;
    if (life.store !== store || !life.direct || (writes && value._readOnly)) return SLOW;
    if (size % unit || size >= 2 ** 31 || address & (alignment - 1)) return SLOW;
    raws[index] = address;
    raws[length] = size / unit;
    life.holds++;
    try {
      return next(a, b, c, d, e, f);
    } finally {
      life.release();
    }
  };
}

/** @type {(site: Site, raws: any[]) => Link} */
function lastLink({ machine, target, slots, result }, r) {
  const { thrown, core, parts } = machine;
  const { kind } = result.type;
  const invoke =
    [
      () => target(),
      () => target(r[0]),
      () => target(r[0], r[1]),
      () => target(r[0], r[1], r[2]),
      () => target(r[0], r[1], r[2], r[3]),
      () => target(r[0], r[1], r[2], r[3], r[4]),
      () => target(r[0], r[1], r[2], r[3], r[4], r[5]),
    ][slots.length] ?? (() => target(...r.slice(0, -1)));
  const narrow =
    SCALARS[kind]?.[1] ??
    (kind === 'string' ? (/** @type {number} */ raw) => stringAt(machine, raw >>> 0) : () => {});
  const isNumber = !/^(.64|void|status)/.test(kind) || kind === 'f64';
  const usual = kind === 'status' ? 0 : undefined;
  const isVoid = kind === 'void';
  return () => {
    const before = thrown.length;
    const stack = parts.stackSave?.();
    const mark = core?.mark();
    let raw;
    try {
      raw = invoke();
    } catch (error) {
      thrown.push(error);
      machine.recover(stack, mark);
    }
    throwFirst(thrown, before);
    if (isNumber ? typeof raw !== 'number' : raw !== usual || (usual !== 0 && !isVoid)) {
      try {
        checkResult(machine, result, raw);
      } catch (error) {
        throw located(error, result);
      }
    }
    return narrow(raw);
  };
}

/**
 * The chain of a function, if its declaration allows one.
 * @param {Site} site
 * @returns {Link | undefined}
 */
export function chain(site) {
  const { slots, result, machine, arity } = site;
  const { kind, free } = result.type;
  if (
    machine.debug ||
    arity > MOST_ARGUMENTS ||
    free ||
    !(SCALARS[kind] || /^(void|status|string)/.test(kind))
  )
    return;
  // One more than there are parameters: lengths that nobody asked for go last.
  const raws = [...slots, result].map(() => null);
  let next = lastLink(site, raws);
  // The first parameter is innermost, so outputs are written back from left to right.
  for (const slot of slots) {
    const { kind, count, counted, of } = slot.type;
    const lengths = slots.filter(({ type }) => type.source === slot.index);
    const length = (lengths[0] ?? result).index;
    if (lengths.length > 1) return;
    if (kind === 'buffer' && count === undefined && !counted) {
      next = nativeLink(site, slot, raws, length, next, arrayLink(site, slot, raws, length, next));
    } else if (kind === 'pointer') {
      next = nativeLink(site, slot, raws, length, next, scalarLink(site, slot, raws, length, next));
    } else if (kind === 'string') next = stringLink(site, slot, raws, length, next);
    else if (SCALARS[kind]) next = scalarLink(site, slot, raws, length, next);
    else if (kind !== 'length' || of.byteLength !== 4) return;
  }
  return next;
}
