// A session (see cli/bench/measure.js) over the shapes of call, in Node or in a browser.
import { digest, timeEach } from '../../cli/bench/workload.js';
import { handWritten } from './glue.js';
import { bareExports, importBindings, openEmbind, wasmBytes } from './modules.js';
import { shapes } from './shapes.js';

const CHECKED_TURNS = 4;

/** Each way of calling a module's functions, as an object that has them. */
async function waysInto(name) {
  const module = await WebAssembly.compile(await wasmBytes(name));
  // Each has its own copy of the bindings, as a program with one instance does.
  const open = async (copy) => (await importBindings(name, copy)).default(module);
  const { add, scale, text_size, season_name, vector_sum, counter_at, counter_value } =
    await open('plain');
  return {
    glue: handWritten(await bareExports(module)),
    generated: await open('generated'),
    plain: { add, scale, text_size, season_name, vector_sum, counter_at, counter_value },
    ...(name === 'five' && { embind: await openEmbind() }),
  };
}

export function callSession() {
  const variants = [];
  const inputs = [];

  function run(index, turns) {
    inputs[index] ??= variants[index].make();
    return variants[index].run(inputs[index], turns);
  }

  return {
    async open(name) {
      const ways = await waysInto(shapes[name].module ?? 'five');
      for (const [way, api] of Object.entries(ways)) {
        // Each way has its own copy of the loop, so that its call site sees one function.
        const own = await import(`./shapes.js?${way}`);
        variants.push(own.variantOf(own.shapes[name], api));
      }
      return { operations: 1, variants: Object.keys(ways) };
    },
    check(index) {
      inputs[index] = undefined;
      const result = run(index, CHECKED_TURNS);
      const output = variants[index].output?.(inputs[index]);
      return `${result}/${output && digest(output)}`;
    },
    time: (schedule) => timeEach(schedule, run),
  };
}
