// A session (see measure.js) over JavaScript workloads, in Node or in a browser.
import { load } from 'memseg';
import { digest, timeEach } from './workload.js';

/** @import { Arena, Runtime } from 'memseg' */
/** @import { Variant, Workload } from './workload.js' */

const CHECKED_TURNS = 3;

/**
 * @param {WebAssembly.Module} module
 * @param {(rt: Runtime, name: string, size: number) => Promise<Workload | undefined> | Workload | undefined} prepare
 * @param {Record<string, (rt: Runtime, lifetime: Arena) => void>} [disturbances] what `after` may name
 * @param {{ debug?: boolean }} [options] for `load`
 */
export function workloadSession(module, prepare, disturbances = {}, options = {}) {
  /** @type {Runtime} */
  let rt;
  /** @type {Arena} */
  let lifetime;
  /** @type {Variant[]} */
  let variants;
  /** @type {unknown[]} */
  let inputs;

  /** @type {(index: number, turns: number) => unknown} */
  function run(index, turns) {
    inputs[index] ??= variants[index].make(lifetime);
    return variants[index].run(inputs[index], turns);
  }

  return {
    /** @type {import('./measure.js').Session['open']} */
    async open(name, size, after) {
      rt ??= await load(module, options);
      lifetime?.close();
      lifetime = rt.arena();
      const workload = await prepare(rt, name, size);
      variants = Object.values(workload?.variants ?? {});
      inputs = [];
      if (after) {
        // The code is to be optimised already when the disturbance comes.
        for (let i = 0; i < 300; i++) run(i % variants.length, 5);
        disturbances[after](rt, lifetime);
      }
      return {
        operations: workload?.operations ?? 0,
        variants: Object.keys(workload?.variants ?? {}),
      };
    },

    /** @param {number} index */
    check(index) {
      inputs[index] = undefined;
      const result = run(index, CHECKED_TURNS);
      const output = variants[index].output?.(inputs[index]);
      return `${result}/${output && digest(output)}`;
    },

    /** @param {number[][]} schedule */
    time: (schedule) => timeEach(schedule, run),

    /** The bytes of linear memory, which never shrinks. */
    memoryBytes: () => rt.exports.memory.buffer.byteLength,
  };
}
