// That `npm run bench:generated` runs and has all its rows. Nothing here asserts a time.
import assert from 'node:assert/strict';
import { capture } from '../lib/index.js';

/** The start of a row that has a figure, and how many tables have it. */
const ROWS = [
  ...['scalars', 'floats-16', 'floats-262144', 'string-in', 'string-out', 'struct'].map((name) => [
    name,
    2,
  ]),
  ['scalars-among-600', 2],
  ['A cursor call, 64 B each way', 1],
  ['A struct of callbacks, called 2 times', 1],
  ['`open()` beyond instantiation', 1],
  ['Importing the generated JS', 1],
  ["The README's `scale`", 1],
  ['Five functions, memseg', 1],
  ['Five functions, Embind', 1],
  ["`memseg build` of the README's `scale`, warm", 1],
  ['The larger ÷ the smaller', 1],
];

export default [
  {
    name: 'bench-generated',
    all: true,
    needs: ['wasi', 'binaryen', 'emscripten', 'chromium'],
    async run() {
      // It fails if the bindings, the glue and Embind give different results for any call.
      const output = await capture(process.execPath, ['bench/generated/run.js', '--quick']);
      const rows = output.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
      for (const [name, count] of ROWS) {
        const found = rows.filter(([, first, figure]) => first === name && /^-?\d/.test(figure));
        assert.equal(found.length, count, `${name}, in:\n${output}`);
      }
      assert.doesNotMatch(output, /NaN|undefined|Infinity/);
    },
  },
];
