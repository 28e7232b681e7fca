// Receives reports of C's frees, in a module that observes them. This is the other half of
// wasm/heap/frees.c.

import { fail } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { placesNear } from './places.js';

/**
 * @typedef {object} Frees
 * @property {(address: number) => number} watch marks the 8 bytes that hold an address. It may grow
 *   memory, and gives 0 if there is none.
 * @property {import('./places.js').Places[]} tables of the places that have been watched
 * @property {(address: number) => void} listener is told the start of each marked 8 bytes that C
 *   releases, perhaps as a negative number. It must not throw or call Wasm.
 * @property {() => void} [poll] with threads, tells the listener what other threads have released
 */

/** @typedef {import('./instance.js').Parts & { frees?: Frees }} Parts */

/**
 * Adds `frees` to a module's parts, if the module observes them.
 * @param {Parts} parts
 */
export function observed(parts) {
  const watch = parts.find('mseg_watch');
  /** @type {Frees['tables']} */
  const tables = [];
  /** @param {number} address */
  const listener = (address) => {
    for (const places of tables)
      for (const place of placesNear(places, address)) place.freed('was freed by C');
  };
  if (watch) parts.frees = { watch, tables, listener };
  return parts;
}

/**
 * Makes a thread ready to watch, if the module has threads and observes frees.
 * @param {Parts} parts
 * @returns {(() => void) | undefined} what to call when the thread can run C no longer
 */
export function startPolling({ frees, find, memory }) {
  const deliver = find('mseg_watch_poll');
  if (!frees || !deliver) return undefined;
  const address =
    fromWasm(find('mseg_watch_start')()) || fail('memory', 'the core has no room to start');
  let waiting = new Int32Array(memory.buffer, address, 1);
  frees.poll = () => {
    if (waiting[0] !== 0) deliver();
  };
  return () => {
    waiting = new Int32Array(1);
  };
}
