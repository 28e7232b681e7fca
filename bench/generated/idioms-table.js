// A cursor call, a struct of callbacks and a stream through Brotli, against hand-written glue.
import { brotliCompressSync, constants } from 'node:zlib';
import { time } from '../../cli/bench/format.js';
import { efforts, measure } from '../../cli/bench/measure.js';
import { timeEach } from '../../cli/bench/workload.js';
import { Folder } from '../../tests/cli/support.js';
import { buildBrotli } from '../../tests/libraries/brotli.js';
import { buildDir } from '../../tools/lib/index.js';
import { handWrittenBrotli, handWrittenIdioms } from './idioms-glue.js';

const SOURCE = `#include <string.h>
typedef struct { int (*enter)(int depth, void *user), (*leave)(int depth, void *user); } handlers;
/** @memseg handlers { enter(context user), leave(context user) } */

/** @memseg in with, context user */
int walk(const handlers *with, int count, void *user) {
    int total = 0;
    while (count--) total += with->enter(count, user) + with->leave(count, user);
    return total;
}
/** @memseg cursor from[*left], out cursor to[*room] */
void pump(const unsigned char **from, size_t *left, unsigned char **to, size_t *room) {
    size_t size = *left < *room ? *left : *room;
    memcpy(*to, *from, size);
    *from += size, *to += size, *left -= size, *room -= size;
}`;

const folder = new Folder(buildDir('bench-idioms'));

const pumping = (size) => {
  const [from, to] = [new Uint8Array(size).fill(3), new Uint8Array(size)];
  return (api) => api.pump(from, to)[1] + to[size - 1];
};

const walking = (count) => {
  const handlers = { enter: (depth) => depth & 1, leave: () => 1 };
  return (api) => api.walk(handlers, count);
};

function decompressing() {
  const text = Buffer.from(Array.from({ length: 300_000 }, (_, i) => (i * i) % 100_003).join());
  const packed = brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
  const output = new Uint8Array(65536);
  return (api) => {
    const state = api.BrotliDecoderCreateInstance();
    let total = 0;
    for (let at = 0, result = 0; result !== 1; ) {
      const step = api.BrotliDecoderDecompressStream(
        state,
        packed.subarray(at, at + 65536),
        output,
      );
      result = step[0];
      at += step[1];
      total += step[2] + output[0];
    }
    api.BrotliDecoderDestroyInstance(state);
    return total;
  };
}

const ROWS = [
  ['A cursor call, 64 B each way', 'idioms', pumping(64)],
  ['A cursor call, 16 KiB each way', 'idioms', pumping(16384)],
  ['A struct of callbacks, called 2 times', 'idioms', walking(1)],
  ['A struct of callbacks, called 2,000 times', 'idioms', walking(1000)],
  ['Brotli decompresses 1.8 MB', 'lib/brotli', decompressing()],
];

async function rowOf([name, stem, use], effort) {
  const module = await WebAssembly.compile(folder.read(`${stem}.wasm`, null));
  const glue = stem === 'idioms' ? handWrittenIdioms : handWrittenBrotli;
  const apis = [glue(module), await (await folder.import(`${stem}.js`)).default(module)];
  function run(index, turns) {
    let total = 0;
    while (turns--) total += use(apis[index]);
    return total;
  }
  const session = {
    open: async () => ({ operations: 1, variants: ['glue', 'generated'] }),
    check: (index) => `${run(index, 1)}`,
    time: (schedule) => timeEach(schedule, run),
  };
  const timings = await measure(session, { name, workload: name }, effort);
  const [generated, peer] = [timings.generated.median, timings.glue.median];
  return [name, time(generated), time(peer), (generated / peer).toFixed(2)];
}

export async function idiomsTable(isQuick) {
  folder.write({ 'idioms.c': SOURCE }).run(['build', 'idioms.c', '--strict']);
  if (!isQuick) await buildBrotli(folder);
  const rows = [];
  for (const row of ROWS.filter(([, stem]) => !isQuick || stem === 'idioms'))
    rows.push(await rowOf(row, isQuick ? efforts.quick : efforts.full));
  return {
    title: 'Cursors and structs of callbacks',
    head: ['Work', 'Generated', 'Glue', '÷ glue'],
    rows,
  };
}
