// A session over the JavaScript workloads, in Node or in a browser.
//
// A workload takes `{ rt, module, size, emscripten }`, and gives `{ operations, variants }`, or nothing if
// it cannot run. A variant is `{ make, run, output? }`: `make(arena)` gives new inputs,
// `run(inputs, turns)` does the work, and `output(inputs)` is the typed array that it left. Inputs
// are arguments, so that the engine cannot compile one variant for one particular array.
import { load } from 'memseg';
import { access } from './access.js';
import { arena } from './arena.js';
import { bind } from './bind.js';
import { bulk } from './bulk.js';
import { calls } from './calls.js';
import { digest, timeEach } from './common.js';
import { crossing } from './crossing.js';
import { disturbances } from './disturb.js';
import { handles } from './handles.js';
import { span } from './span.js';
import { strings } from './strings.js';

const workloads = {
  ...span,
  ...access,
  ...bulk,
  ...arena,
  ...bind,
  ...calls,
  ...crossing,
  ...handles,
  ...strings,
};
const CHECKED_TURNS = 3;

export function jsSession(module, emscripten) {
  let rt;
  let lifetime;
  let variants;
  let inputs;

  function run(index, turns) {
    inputs[index] ??= variants[index].make(lifetime);
    return variants[index].run(inputs[index], turns);
  }

  return {
    async open(name, size, after) {
      rt ??= await load(module);
      lifetime?.close();
      lifetime = rt.arena();
      const workload = await workloads[name]({ rt, module, size, emscripten });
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

    check(index) {
      inputs[index] = undefined;
      const result = run(index, CHECKED_TURNS);
      const output = variants[index].output?.(inputs[index]);
      return `${result}/${output && digest(output)}`;
    },

    time: (schedule) => timeEach(schedule, run),

    /** The bytes of linear memory, which never shrinks. */
    memoryBytes: () => rt.exports.memory.buffer.byteLength,
  };
}
