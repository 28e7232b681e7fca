// `npm run bench:libraries [-- --docs --reuse NAME...]`: whole libraries at real work, built by `memseg build`, by emcc and
// natively; and what observing frees adds. With --docs it also puts its tables in the manual.
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { runtimeOf } from 'memseg';
import { quantile } from '../../cli/bench/measure.js';
import { capture, ensure, Failure, main } from '../../tools/lib/index.js';
import { publish } from '../lib/docs.js';
import { asMarkdown } from '../lib/tables.js';
import {
  buildNatively,
  buildWithEmcc,
  buildWithMemseg,
  FREEING,
  REUSE,
  WORKLOADS,
} from './build.js';

/** An engine optimises a function only between its calls, so the first runs are left out. */
const [WARM_UP, ROUNDS] = [6, 41];

const open = async (path) => (await import(pathToFileURL(path))).default();

/** A function that runs a workload, and gives its checksum and its time. */
const timing = (run) => () => {
  const start = performance.now();
  return [run() >>> 0, performance.now() - start];
};

/** Runs the variants in turn. Gives the first's median time, and the median of its ratio to each other's. */
async function compare(name, ...variants) {
  const rounds = [];
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    const results = [];
    for (const variant of variants) results.push(await variant());
    if (results.some(([sum]) => sum === 0 || sum !== results[0][0]))
      throw new Failure(`the checksums of ${name} are ${results.map(([sum]) => sum)}`);
    if (round >= 0) rounds.push(results.map(([, time]) => time));
  }
  return variants.map((_, i) =>
    quantile(
      rounds.map((times) => times[0] / (i ? times[i] : 1)),
      0.5,
    ),
  );
}

const geometricMean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);

async function speedTable(names) {
  const rows = [];
  for (const name of names) {
    const [ours, theirs] = [await buildWithMemseg(name), await buildWithEmcc(name)];
    const native = await buildNatively(name);
    const figures = await compare(
      name,
      timing((await open(`${ours}.js`)).run),
      timing((await open(`${theirs}.mjs`))._run),
      async () => JSON.parse(await capture(native)),
    );
    const [size, theirSize] = [ours, theirs].map((stem) => statSync(`${stem}.wasm`).size);
    rows.push([WORKLOADS[name].title, ...figures, size / theirSize]);
  }
  const means = [2, 3, 4].map((column) => geometricMean(rows.map((row) => row[column])));
  return {
    title: 'Whole libraries',
    head: ['Work', 'ms', 'Time ÷ emcc', 'Time ÷ native', '`.wasm` ÷ emcc'],
    rows: [...rows, ['Geometric mean', '', ...means]],
  };
}

/** Leaves 256 holes of 64 KiB in a module's heap, with a small block from `keep` before each. */
function makeHoles(api, keep) {
  const { malloc, free } = runtimeOf(api).exports;
  const pairs = Array.from({ length: 256 }, () => [keep(8), malloc(65536)]);
  for (const [, hole] of pairs) free(hole);
}

async function freesTable(names) {
  const rows = [];
  for (const name of names) {
    const observed = await open(`${await buildWithMemseg(name, true)}.js`);
    const plain = await open(`${await buildWithMemseg(name)}.js`);
    // Handles lie all over the heap, so that no free finds its part of memory unwatched. The other
    // module gets the same holes, since they change what malloc itself costs.
    makeHoles(observed, observed.thing_new);
    makeHoles(plain, runtimeOf(plain).exports.malloc);
    rows.push([
      FREEING[name].title,
      ...(await compare(name, timing(observed.run), timing(plain.run))),
    ]);
  }
  return { title: 'Observing frees', head: ['Work', 'ms', 'Time ÷ unobserved'], rows };
}

await main(async (args) => {
  const names = args.filter((arg) => arg !== REUSE && arg !== '--docs');
  const known = Object.keys({ ...WORKLOADS, ...FREEING });
  if (names.some((name) => !known.includes(name)))
    throw new Failure(
      `Usage: npm run bench:libraries [-- --docs --reuse NAME...], of: ${known.join(', ')}`,
    );
  await ensure('wasi', 'binaryen', 'emscripten', 'cmake', 'cc');
  for (const [place, all, measure] of [
    ['libraries', WORKLOADS, speedTable],
    ['frees', FREEING, freesTable],
  ]) {
    const chosen = Object.keys(all).filter((name) => names.length === 0 || names.includes(name));
    if (chosen.length === 0) continue;
    const { title, head, rows } = await measure(chosen);
    const cells = rows.map((row) => row.map((cell) => cell.toFixed?.(2) ?? cell));
    console.log(`## ${title}\n\n${asMarkdown({ head, rows: cells })}\n`);
    if (args.includes('--docs')) publish({ [place]: { head, rows: cells } });
  }
});
