// Printed calls and the runner must agree: on what C sees, on what the caller gets, and on errors.
// tests/cli/agreement.test.js has the same for generated modules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { openRuntime } from '../support/index.js';
import { watchWay } from '../support/ways.js';
import { checkVariety, play, randomCalls, SEED } from './play.js';
import { chooser, randomDeclaration } from './random-calls.js';

const MODES = {
  plainly: { numRuns: 1000 },
  'in debug mode': { numRuns: 250, debug: true },
  'with bindAsync': { numRuns: 250, isAsync: true },
  'with bindAsync in debug mode': { numRuns: 100, debug: true, isAsync: true },
};

for (const [mode, { numRuns, debug, isAsync }] of Object.entries(MODES)) {
  test(`the two ways agree on random declarations and arguments, ${mode}`, async (t) => {
    const logs = [];
    const property = fc.asyncProperty(fc.gen(), async (generate) => {
      const choose = chooser(generate);
      const declaration = randomDeclaration(choose);
      const calls = randomCalls(choose, declaration);
      const core = choose.chance(2);
      for (const way of ['run', 'printed']) {
        const watch = watchWay(way);
        const rt = await openRuntime({ core, fixture: 'calls', debug, ...watch.options });
        const bindTo = (inC) =>
          rt[isAsync ? 'bindAsync' : 'bind'](inC, declaration.parameters, declaration.result);
        const log = await play(rt, declaration, calls, bindTo, isAsync);
        watch.check();
        if (way === 'run') logs.push(log);
        else assert.deepEqual(log, logs.at(-1));
      }
    });
    await fc.assert(property, { seed: SEED, numRuns, unbiased: true, endOnFailure: true });
    checkVariety(t, logs);
  });
}
