// The time to open a module of 600 functions.
import { quantile } from '../../cli/bench/measure.js';

const STEPS = [
  ['Bare instantiation', (ms) => ms('instantiate')],
  ['`open()`', (ms) => ms('open')],
  ['`open()` beyond instantiation', (ms) => ms('open') - ms('instantiate')],
  ['Importing the library', (ms) => ms('library')],
  ['Importing the generated JS', (ms) => ms('import')],
  ['The first call', (ms) => ms('first')],
  ['Binding all the other functions', (ms) => ms('all')],
];

/** Gives the column of one engine: its name, and then a median for each step. */
export async function openingColumn(engine, runs) {
  const samples = [];
  for (let run = 0; run < runs; run++)
    samples.push({ ...(await engine.opening('bare')), ...(await engine.opening('generated')) });
  const timesOf = (step) => samples.map((sample) => sample[step]);
  const median = (step) => quantile(timesOf(step), 0.5);
  return [engine.name, ...STEPS.map(([, figure]) => `${figure(median).toFixed(1)} ms`)];
}

export const openingTable = (columns) => ({
  title: 'Opening a module of 600 functions',
  head: ['Step', ...columns.map(([name]) => name)],
  rows: STEPS.map(([step], i) => [step, ...columns.map((column) => column[i + 1])]),
});
