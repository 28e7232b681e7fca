// node examples/zlib/main.js zlib.wasm deflate|inflate < in > out
import { Readable, Writable } from 'node:stream';
import { load } from 'memseg';
import { zlibStreams } from './streams.js';

const [wasm, direction] = process.argv.slice(2);
try {
  if (direction !== 'deflate' && direction !== 'inflate') {
    throw new Error('usage: node examples/zlib/main.js zlib.wasm deflate|inflate < in > out');
  }
  const streams = zlibStreams(await load(wasm));
  await Readable.toWeb(process.stdin)
    .pipeThrough(streams[direction]())
    .pipeTo(Writable.toWeb(process.stdout));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
