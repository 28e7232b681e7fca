// The bound function itself. Common calls run here, at the speed of hand-written glue; anything
// unusual, every bad argument included, starts again in call.js.
//
// It has a fixed arity, and closes over constants only. It and what it calls are kept small, so that
// an engine inlines them into the caller, and calls Wasm directly from there.

import { isU32 } from '../scalars.js';
import { Call, returned } from './call.js';
import { Lane } from './lane.js';
import { located } from './signature.js';
import { checkResult, SCALARS, stringAt, throwFirst } from './values.js';

/** @import { Site } from './bind.js' */
/** @import { Slot } from './signature.js' */

/** @typedef {(...given: unknown[]) => boolean} Enter */

const MOST_ARGUMENTS = 6;

/**
 * Whether the quick path knows all that a function declares.
 * @param {Site} site
 */
function isCommon({ machine, slots, result, arity }) {
  const plain = [...slots, result].every(({ type: { kind, of, source, counted, free, reads } }) => {
    if (kind === 'length')
      return of.byteLength === 4 && slots.filter(({ type }) => type.source === source).length === 1;
    if (kind === 'value')
      return !reads && of.array && of.kind !== 'bool' && !slots.some(({ type }) => type.count);
    return !counted && !free && !/struct|union|array|arena/.test(kind);
  });
  return plain && !result.indirect && !machine.debug && arity <= MOST_ARGUMENTS;
}

/**
 * Calls C with what the lanes hold.
 * @type {(target: Function, lanes: Lane[]) => () => unknown}
 */
function invoker(target, lanes) {
  const [a, b, c, d, e, f] = lanes;
  return (
    [
      () => target(),
      () => target(a.raw),
      () => target(a.raw, b.raw),
      () => target(a.raw, b.raw, c.raw),
      () => target(a.raw, b.raw, c.raw, d.raw),
      () => target(a.raw, b.raw, c.raw, d.raw, e.raw),
      () => target(a.raw, b.raw, c.raw, d.raw, e.raw, f.raw),
    ][lanes.length] ?? (() => target(...lanes.map(({ raw }) => raw)))
  );
}

/**
 * Gets the arguments ready, as far as the first that is not common.
 * @type {(lanes: Lane[]) => Enter}
 */
function enterer(lanes) {
  const [p, q, r, s, t, u] = lanes;
  /** @type {Enter[]} */
  const byArity = [
    () => true,
    (a) => p.enter(a),
    (a, b) => p.enter(a) && q.enter(b),
    (a, b, c) => p.enter(a) && q.enter(b) && r.enter(c),
    (a, b, c, d) => p.enter(a) && q.enter(b) && r.enter(c) && s.enter(d),
    (a, b, c, d, e) => p.enter(a) && q.enter(b) && r.enter(c) && s.enter(d) && t.enter(e),
    (a, b, c, d, e, f) =>
      p.enter(a) && q.enter(b) && r.enter(c) && s.enter(d) && t.enter(e) && u.enter(f),
  ];
  return byArity[lanes.length];
}

/**
 * Turns what C returned into the result.
 * @param {Site} site
 * @returns {(raw: any) => unknown}
 */
function converter({ machine, result, guard }) {
  const { kind } = result.type;
  const narrow =
    SCALARS[kind]?.[1] ??
    (kind === 'string' ? (/** @type {number} */ raw) => stringAt(machine, raw >>> 0) : () => {});
  /** @param {unknown} raw */
  const checked = (raw) => {
    try {
      checkResult(machine, result, raw);
      return narrow(raw);
    } catch (error) {
      throw located(error, result);
    }
  };
  if (kind === 'status') return (raw) => (raw === 0 ? undefined : checked(raw));
  // The type of a Wasm function was checked when it was bound.
  return guard && kind !== 'string' ? narrow : checked;
}

/**
 * Adds the size rules, or the out-values, to what gets the arguments ready.
 * @type {(slots: Slot[], lanes: Lane[], cells: [Lane, unknown][], enter: Enter) => Enter}
 */
function extend(slots, lanes, cells, enter) {
  if (cells.length)
    return (...given) => enter(...given) && cells.every(([lane, cell]) => lane.copy(cell));
  const ruled = slots.filter(({ type }) => type.count !== undefined);
  if (!ruled.length) return enter;
  return (...given) => {
    if (!enter(...given)) return false;
    const parameters = slots.map(({ position, index }) =>
      position < 0 ? lanes[index].raw : given[position],
    );
    return ruled.every(({ type: { count }, index }) => {
      const needed = typeof count === 'function' ? count(...parameters) : count;
      return isU32(needed) && needed <= lanes[index].count;
    });
  };
}

/**
 * Lets go of the arguments, from left to right.
 * @type {(lanes: Lane[]) => (ran: boolean) => void}
 */
function leaver([first, second, ...others]) {
  if (!second) return first ? (ran) => first.leave(ran) : () => {};
  return (ran) => {
    first.leave(ran);
    second.leave(ran);
    for (let i = 0; i < others.length; i++) others[i].leave(ran);
  };
}

/** @param {Site} site */
export function quick(site) {
  const slow = (/** @type {unknown[]} */ ...given) => new Call(site, given).run();
  if (!isCommon(site)) return slow;
  const { machine, slots, arity, guard } = site;
  const { scratch, thrown } = machine;

  const lanes = slots.map((slot) => new Lane(machine, slot));
  /** @type {Lane[]} */
  const given = [];
  for (const slot of slots.filter(({ position }) => position >= 0)) {
    const length = lanes[slots.findIndex(({ type }) => type.source === slot.index)];
    lanes[slot.index] = new Lane(machine, slot, given.at(-1), length);
    given.push(lanes[slot.index]);
  }
  // An out-value is an output array of one element.
  /** @type {[Lane, any][]} */
  const cells = lanes
    .filter(({ kind }) => kind === 'value')
    .map((lane) => [lane, new lane.Type(1)]);
  const enter = extend(slots, lanes, cells, enterer(given));
  const leave = leaver(lanes.filter((lane) => lane.takesSegment || lane.writes));
  /** @type {(result: unknown) => unknown} */
  const collect = cells.length
    ? (result) =>
        returned(
          site.result,
          result,
          cells.map(([, cell]) => cell[0]),
        )
    : (result) => result;
  const direct = invoker(guard?.call ?? site.target, lanes);
  const invoke = guard ? direct : () => machine.attempt(direct);
  const convert = converter(site);
  /** @param {unknown} error */
  const failed = (error) => {
    thrown.push(error);
    const stack = guard?.stack.value;
    if (!stack) return;
    guard.stack.value = 0;
    machine.recover(stack, guard.mark.value);
  };
  // The lanes serve one call at a time, so a call that re-enters takes the slow path.
  const state = { idle: true };

  /** @type {(count: number, ...given: unknown[]) => unknown} */
  const retry = (count, ...given) => {
    given.length = count;
    return state.idle && scratch.isAwake ? scratch.enlarged(given, bound, slow) : slow(...given);
  };

  /** @type {(...given: any[]) => unknown} */
  const bound = function (a, b, c, d, e, f) {
    // biome-ignore lint/complexity/noArguments: a rest parameter would make an array on each call.
    const count = arguments.length;
    if (count === arity && state.idle === true && scratch.isAwake === true) {
      const { top, end } = scratch;
      const before = thrown.length;
      let ran = false;
      let result;
      state.idle = false;
      try {
        ran = enter(a, b, c, d, e, f);
        if (ran === true) result = convert(invoke());
      } catch (error) {
        failed(error);
      } finally {
        leave(ran);
        // A callback's call may have made the block meanwhile, and `top` is no address in that.
        if (scratch.end === end) scratch.top = top;
        state.idle = true;
      }
      if (thrown.length > before) throwFirst(thrown, before);
      if (ran === true) return collect(result);
    }
    return retry(count, a, b, c, d, e, f);
  };
  return bound;
}
