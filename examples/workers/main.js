// LittleCMS converts one large image from sRGB to Lab, in place, on many workers. The image is in
// shared Wasm memory, and each worker borrows its own part of it.
//
//     node examples/workers/main.js [workers]     the default is one for each core, and at least two
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { loadShared, share } from 'memseg';
import * as c from 'memseg/c';

const WIDTH = 4001;
const HEIGHT = 2001;
const Pixel = c.sequence(c.u8, 3);

const count = Number(process.argv[2] ?? Math.max(2, availableParallelism()));
if (!Number.isInteger(count) || count < 1 || count > 64) {
  console.error('usage: node examples/workers/main.js [workers, from 1 to 64]');
  process.exit(1);
}

const rt = await loadShared();
const script = new URL('./worker.js', import.meta.url);
const workers = Array.from({ length: count }, () => new Worker(script, { workerData: share(rt) }));
await Promise.all(workers.map((worker) => once(worker, 'message')));

function paint(bytes) {
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    bytes[3 * i] = ~(i % WIDTH);
    bytes[3 * i + 1] = i / WIDTH;
    bytes[3 * i + 2] = i / 7;
  }
}

/** Paints a new image, converts it, and prints how long the conversion took. */
async function makeImage(arena, team, copy) {
  const image = arena.allocate(Pixel, WIDTH * HEIGHT);
  image.borrow(Uint8Array, paint, { mode: 'write' });
  const start = performance.now();
  const done = image.split(Pixel, team.length).map((part, i) => {
    team[i].postMessage({ part: share(part), copy });
    return once(team[i], 'message');
  });
  await Promise.all(done);
  const time = (performance.now() - start).toFixed(1);
  const who = team.length === 1 ? '1 worker' : `${team.length} workers`;
  console.log(`${who}, ${copy ? 'by copy' : 'direct'}: ${time} ms`);
  return image;
}

await rt.scope(
  async (arena) => {
    const alone = await makeImage(arena, workers.slice(0, 1), false);
    const others = [await makeImage(arena, workers, false), await makeImage(arena, workers, true)];
    const same = others.every((image) => image.mismatch(alone) === -1);
    const [L, a, b] = alone.asSlice(0, 3).copyOut();
    console.log(`red is Lab ${Math.round(L / 2.55)}, ${a - 128}, ${b - 128}`);
    console.log(same ? 'the three images are identical' : 'the images differ');
    if (!same) process.exitCode = 1;
  },
  { shared: true },
);
for (const worker of workers) worker.postMessage('stop');
