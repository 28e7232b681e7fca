// What there is to measure, and where. A name is the same workload in every language that has it.
import { sweepSizes } from '../../cli/bench/sweep.js';

export const KiB = 1024;
export const MiB = KiB * KiB;

const C = ['gcc', 'clang', 'wasm'];
const JS = ['node', 'node26'];
const TUNED = ['gcc-native', 'clang-native'];
const LOOPS = [...C, ...TUNED, ...JS, 'jdk'];

export const platformNames = [...LOOPS, 'chromium'];
/** The everyday shapes of call, in js/shapes.js. */
// biome-ignore format: a list
export const shapeNames = [
  'bytes', 'large-bytes', 'string', 'long-string', 'string-out', 'structs', 'objects',
  'sized-output', 'seven-arguments', 'owned-array', 'callback', 'scope',
];
export const directions = ['in', 'out', 'inout'];

/** A row, and the same in JavaScript once memory has grown and once errors have been caught. */
const alsoDisturbed = (name, on) => [
  { name, on },
  ...['growth', 'errors'].map((after) => {
    return { name: `${name}/after-${after}`, workload: name, after, on: JS };
  }),
];

const bulk = (work) => [
  { name: `${work}/mixed`, on: [...C, 'jdk'] },
  { name: `${work}/random`, on: [...C, 'jdk'] },
  { name: `${work}/small`, on: C, sizes: [...Array(65).keys()], quick: [0, 3, 7, 16, 32, 64] },
  {
    name: `${work}/large`,
    on: work === 'mismatch' ? C : [...C, ...JS],
    sizes: [4 * KiB, 64 * KiB, MiB, 16 * MiB],
    quick: [4 * KiB, MiB],
  },
];

const crossing = (kernel) =>
  directions.map((direction) => ({
    name: `crossing/${kernel}/${direction}`,
    on: ['gcc', 'wasm', 'node'],
    sizes: sweepSizes,
    quick: [16, KiB, 64 * KiB, MiB],
  }));

const calls = { on: JS, sizes: [16, KiB] };

// `workload` defaults to the name. `quick` replaces `sizes` under --quick; false leaves the row out.
const rows = [
  ...['sum-i64', 'add-i64', 'add-f64'].flatMap((loop) => alsoDisturbed(`span/${loop}`, LOOPS)),
  {
    name: 'long-span',
    workload: 'span/add-f64',
    only: ['span', 'shared'],
    on: C,
    sizes: [128 * KiB],
  },
  ...['sum-i64', 'add-i64'].map((loop) => ({ name: `loop/${loop}`, on: [...C, ...TUNED, 'jdk'] })),
  { name: 'loop/add-f64', on: C },
  ...alsoDisturbed('access/add', [...C, ...JS]),
  ...alsoDisturbed('access/sequence', JS),
  { name: 'access/add', on: ['chromium'], quick: false },
  { name: 'access/resizable', on: ['chromium'], quick: false },
  { name: 'access/read', on: C },
  { name: 'access/unhoisted', on: ['gcc', 'clang'] },
  { name: 'layout/member', on: [...C, ...JS] },
  { name: 'layout/swap', on: C },
  { name: 'strings/read', on: JS, sizes: [4, 16, 32, 48, KiB], quick: [16] },
  { name: 'strings/write', on: JS, sizes: [4, 16, 32, 48, KiB], quick: [16] },
  ...['fill', 'copy', 'mismatch'].flatMap(bulk),
  { name: 'arena/confined', on: [...C, ...JS, 'jdk'], sizes: [1, 100] },
  { name: 'arena/shared', on: [...C, 'jdk'], sizes: [1] },
  { name: 'append', on: C, sizes: [1_000_000] },
  { name: 'reader', on: ['wasm'], sizes: [MiB], quick: [64 * KiB] },
  { name: 'bind/in', ...calls },
  { name: 'bind/in-out', ...calls, sizes: [16, KiB, MiB] },
  { name: 'bind/in-out/crowded', ...calls, workload: 'bind/in-out', after: 'crowd' },
  { name: 'bind/native', ...calls, sizes: [16, MiB] },
  { name: 'bind/ccall', ...calls },
  ...['bind/strings', 'handles/call', 'handles/open-close'].map((name) => ({
    name,
    on: [...JS, 'chromium'],
    quick: false,
  })),
  ...shapeNames.flatMap((shape) => [
    {
      name: `calls/${shape}/core`,
      on: [...JS, 'chromium'],
      quick: shape === 'structs' && undefined,
    },
    { name: `calls/${shape}/attached`, on: JS, quick: false },
  ]),
  { name: 'threads/image', on: ['gcc'], quick: false },
  ...['light', 'heavy'].flatMap(crossing),
  {
    name: 'sustained',
    workload: 'span/add-f64',
    only: ['raw', 'span'],
    seconds: 30,
    on: ['gcc', 'wasm', 'node'],
    quick: false,
  },
];

/** Whether a filter names a row: `span`, `span/add-f64` and `add-f64` all name span/add-f64. */
const names = (filter, row) => `/${row.name}/`.includes(`/${filter}/`);

export const isKnownFilter = (filter) =>
  platformNames.includes(filter) || rows.some((row) => names(filter, row));

export const groupNames = () => [...new Set(rows.map(({ name }) => name.split('/')[0]))];

/** The measurements to make, each `{ platform, name, workload, size?, ... }`, by platform. */
export function selectJobs({ filters, quick }) {
  const platforms = platformNames.filter((name) => filters.includes(name));
  const wanted = filters.filter((name) => !platforms.includes(name));
  const chosen = rows
    .filter((row) => !wanted.length || wanted.some((filter) => names(filter, row)))
    .filter((row) => !quick || row.quick !== false);
  return (platforms.length ? platforms : platformNames).flatMap((platform) =>
    chosen.flatMap(({ on, sizes = [undefined], quick: fewer = sizes, ...row }) => {
      if (!on.includes(platform)) return [];
      return (quick ? fewer : sizes).map((size) => ({
        platform,
        workload: row.name,
        size,
        ...row,
      }));
    }),
  );
}
