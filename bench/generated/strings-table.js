// A string with no note, whose copy waits for a scan of memory, against one that lives for the call.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runtimeOf } from 'memseg';
import { time } from '../../cli/bench/format.js';
import { seeded } from '../../cli/bench/workload.js';
import { folder, memseg, write } from './build.js';

const SOURCE = `
/** @memseg borrowed text */
int noted(const char *text) { return text[0]; }
int unnoted(const char *text) { return text[0]; }
`;

/** The two take turns in slices of this many calls, so that both meet the same noise. */
const SLICE = 1000;

/** Of 4 to 67 bytes, decoded as text from a file is. */
const texts = Array.from({ length: 64 }, (_, i) =>
  new TextDecoder().decode(
    seeded(new Uint8Array(4 + ((i * 37) % 64)), i).map((n) => 97 + (n % 26)),
  ),
);

/** Takes memory from malloc, and fills it with small numbers, or with bytes that look like pointers. */
function fill({ malloc, memory }, size, isRandom) {
  const address = malloc(size) >>> 0;
  const words = new Uint32Array(memory.buffer, address, size / 4);
  for (let i = 0, x = 1; i < words.length; i++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    words[i] = isRandom ? x : x & 0xfff;
  }
}

async function rowOf(size, isRandom, calls) {
  const url = `${pathToFileURL(join(folder, 'strings.js'))}?${size}${isRandom}`;
  const api = await (await import(url)).default();
  const { exports } = runtimeOf(api);
  fill(exports, size * 2 ** 20 - 2 ** 18, isRandom);
  const { noted, unnoted } = api;
  const slices = [
    () => {
      for (let i = 0; i < SLICE; i++) noted(texts[i % 64]);
    },
    () => {
      for (let i = 0; i < SLICE; i++) unnoted(texts[i % 64]);
    },
  ];
  const totals = [0, 0];
  let pause = 0;
  for (let done = 0; done < calls; done += SLICE) {
    for (const [i, slice] of slices.entries()) {
      const start = performance.now();
      slice();
      const taken = (performance.now() - start) * 1e6;
      totals[i] += taken;
      if (i === 1) pause = Math.max(pause, taken);
    }
  }
  return [
    `${size} MiB${isRandom ? ' of random bytes' : ''}`,
    ...totals.map((total) => time(total / calls)),
    (totals[1] / totals[0]).toFixed(2),
    time(pause),
    `${(exports.memory.buffer.byteLength / 2 ** 20).toFixed(1)} MiB`,
  ];
}

export async function stringsTable({ heaps, calls }) {
  write('strings.c', SOURCE);
  await memseg('build', 'strings.c');
  const rows = [];
  for (const size of heaps) rows.push(await rowOf(size, false, calls));
  rows.push(await rowOf(heaps.at(-1), true, calls));
  return {
    title: 'Strings that C may keep',
    head: ['Heap', 'With a note', 'With none', 'Ratio', 'Longest pause', 'Memory at the end'],
    rows,
  };
}
