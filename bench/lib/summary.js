// The tables of loops and of arenas in the manual. Each cell is a time, and its ratio to a peer's.
import { time } from './format.js';

// [work, row, our variant in each language, size?]
// biome-ignore format: a table
const LOOPS = [
  ['A sum over a span', 'span/sum-i64', ['span']],
  ['`a[i] += b[i]` over spans', 'span/add-f64', ['span']],
  ['A sum by single reads', 'loop/sum-i64', ['index']],
  ['`a[i] += b[i]` by single accesses', 'loop/add-i64', ['index']],
  ['One add at a random index', 'access/add', ['memseg']],
];

// biome-ignore format: a table
const ARENAS = [
  ['One allocation', 'arena/confined', ['memseg', 'segment'], 1],
  ['100 allocations', 'arena/confined', ['memseg', 'segment'], 100],
  ['One, in a shared arena', 'arena/shared', ['memseg', 'segment'], 1],
  ['A million pushes onto an array', 'append', ['array'], 1_000_000],
];

const NAMES = { gcc: 'GCC', clang: 'Clang', wasm: 'Wasm', jdk: 'JDK', chromium: 'Chromium' };

export const platformName = ({ platforms }, name) =>
  NAMES[name] ?? platforms[name].version.match(/^\w+ \d+/)[0];

function tableOf(record, works, peers) {
  const platforms = ['gcc', 'clang', 'wasm', 'node', 'jdk'].filter((it) => record.platforms[it]);
  function cell(platform, [, name, ours, size]) {
    const isWanted = (it) => it.platform === platform && it.name === name && it.size === size;
    const { variants = {} } = record.results.find(isWanted) ?? {};
    const fastest = (names) => Math.min(...names.flatMap((it) => variants[it]?.median ?? []));
    if (fastest(ours) === Infinity) return '';
    return `${time(fastest(ours))}, ${(fastest(ours) / fastest(peers)).toFixed(2)}×`;
  }
  return {
    head: ['Work', ...platforms.map((name) => platformName(record, name))],
    rows: works.map((work) => [work[0], ...platforms.map((name) => cell(name, work))]),
  };
}

export const loopTable = (record) => tableOf(record, LOOPS, ['raw']);

export const arenaTable = (record) =>
  tableOf(record, ARENAS, ['malloc', 'calloc', 'realloc', 'raw']);
