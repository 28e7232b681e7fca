// Random sequences of operations, run on the library and on a plain reference side by side.
// MEMSEG_SEED picks other sequences, and MEMSEG_SECONDS runs them for that long in all.
import fc from 'fast-check';
import { assert, openRuntime, test } from '../support/index.js';
import { watchWay } from '../support/ways.js';
import { HandleWorld, handleOperations } from './handle-model.js';
import { operations, World } from './model.js';

const seconds = Number(process.env.MEMSEG_SECONDS ?? 0);
const settings = {
  seed: Number(process.env.MEMSEG_SEED ?? 1),
  numRuns: seconds ? Number.MAX_SAFE_INTEGER : 100,
  interruptAfterTimeLimit: seconds ? (seconds * 1000) / 10 : undefined,
};

const stepOf = (operations) =>
  fc.record({
    operation: fc.noBias(
      fc.constantFrom(
        ...Object.entries(operations).flatMap(([name, { weight = 1 }]) => Array(weight).fill(name)),
      ),
    ),
    choices: fc.array(fc.noBias(fc.nat(9999)), { minLength: 4, maxLength: 4 }),
  });

for (const core of [true, false]) {
  for (const debug of [false, true]) {
    const kind = `${core ? 'core' : 'attached'}${debug ? ', debug' : ''}`;
    test(`any sequence of operations agrees with the reference [${kind}]`, async (t) => {
      const outcomes = new Set();
      let steps = 0;
      const agrees = async (sequence) => {
        const rt = await openRuntime({ core, debug });
        const world = new World(rt, debug);
        for (const { operation, choices } of sequence) outcomes.add(world.run(operation, choices));
        world.finish();
        steps += sequence.length;
      };
      const sequences = fc.array(stepOf(operations), { maxLength: 150, size: 'max' });
      await fc.assert(fc.asyncProperty(sequences, agrees), settings);
      t.diagnostic(`${steps} steps`);
      // Sequences that reach none of these would agree with anything.
      for (const code of ['ok', 'closed', 'bounds', 'busy', 'readonly', 'memory', 'detached']) {
        assert.ok(outcomes.has(code), `no step ended with ${code}`);
      }
    });
  }
}

for (const core of [true, false]) {
  for (const way of ['printed', 'run', 'debug']) {
    test(`any sequence of operations on handles agrees with the reference [${core ? 'core' : 'attached'}, ${way}]`, async () => {
      const outcomes = new Set();
      const watch = way === 'debug' ? null : watchWay(way);
      const agrees = async (sequence) => {
        const options = watch?.options ?? { debug: true };
        const world = new HandleWorld(await openRuntime({ core, fixture: 'objects', ...options }));
        world.run([...sequence]);
        world.finish();
        for (const outcome of world.outcomes) outcomes.add(outcome);
      };
      const sequences = fc.array(stepOf(handleOperations), { maxLength: 150, size: 'max' });
      await fc.assert(fc.asyncProperty(sequences, agrees), settings);
      assert.deepEqual([...outcomes].sort(), ['busy', 'closed', 'waited']);
      watch?.check();
    });
  }
}
