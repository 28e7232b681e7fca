// An asynchronous call copies its inputs at once, and then waits. If a call ahead of it writes to one
// of them, that copy is made again, so that the calls see each other's results as they would in a
// native segment.

import { arrayBuffer, arrayOffset } from '../base/intrinsics.js';
import { RangeIndex } from '../base/ranges.js';
import { copyIn } from './buffers.js';
import { queueOf } from './queue.js';

/** @import { Argument } from './call.js' */

/** @typedef {{ argument: Argument, start: number, end: number }} Input */

/** The inputs that are waiting, by the buffer or the object that they were copied from. @type {WeakMap<object, RangeIndex<Input>>} */
const waiting = /* @__PURE__ */ new WeakMap();

/**
 * For each waiting input, the function that stops watching it. An overwritten input has none.
 * @type {WeakMap<Argument, (() => void) | null>}
 */
const watched = /* @__PURE__ */ new WeakMap();

/**
 * Where the original of an argument's copy is, in the caller's memory.
 * @type {(argument: Argument) => [holder: object, start: number, size: number][]}
 */
function placesOf({ call, items, array, address, origin, size }) {
  if (items) return items.map((object) => [object, 0, 1]);
  if (array) return [[arrayBuffer(array), arrayOffset(array), size]];
  return origin >= 0 && origin !== address ? [[call.store, origin, size]] : [];
}

/** @param {Argument} argument that has been copied */
export function watchInput(argument) {
  if (queueOf(argument.call.site.instance).length === 0) return;
  const entries = placesOf(argument).map(([holder, start, size]) => {
    const index = waiting.get(holder) ?? new RangeIndex();
    waiting.set(holder, index);
    const input = { argument, start, end: start + size };
    return { input, sets: index.setsAt(start, size).map((set) => set.add(input)) };
  });
  watched.set(argument, () => {
    for (const { input, sets } of entries) for (const set of sets) set.delete(input);
  });
}

/** @param {Argument} argument that is being copied back */
export function announceOutput(argument) {
  if (queueOf(argument.call.site.instance).length < 2) return;
  for (const [holder, start, size] of placesOf(argument)) {
    for (const set of waiting.get(holder)?.setsAt(start, size) ?? []) {
      for (const input of set) {
        if (input.start >= start + size || input.end <= start) continue;
        watched.get(input.argument)?.();
        watched.set(input.argument, null);
      }
    }
  }
}

/**
 * Copies an input again if it was overwritten.
 * @param {Argument} argument
 * @param {(argument: Argument, operand: any) => void} [rewrite] reads its objects again
 * @param {unknown} [operand]
 */
export function refreshInput(argument, rewrite, operand) {
  const unwatch = watched.get(argument);
  if (unwatch !== null) return unwatch?.();
  argument.call.at = argument.index;
  if (argument.items) rewrite?.(argument, operand);
  else copyIn(argument);
}

/** @type {(argument: Argument, writeAll: import('./structs.js').Writer) => void} */
export const rewriteObjects = ({ call, address, items }, writeAll) =>
  writeAll(call, address, items);
