// The audio example's processor, run in Node, where the heap can be watched byte by byte.
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { assert, readBytes, test } from '../js/support/index.js';

// Code is then optimised as soon as it is hot, however busy the machine is.
setFlagsFromString('--no-concurrent-recompilation');

async function startProcessor() {
  const bytes = await readBytes('build/wasi/examples/audio/audio_echo.wasm');
  const processorOptions = { module: await WebAssembly.compile(bytes), seconds: 0.25 };
  let processor;
  const failure = await new Promise((postMessage, fail) => {
    globalThis.sampleRate = 48_000;
    globalThis.AudioWorkletProcessor = class {
      port = { postMessage };
    };
    globalThis.registerProcessor = (_, Processor) => {
      processor = new Processor({ processorOptions });
    };
    import('../../examples/audio/processor.js').catch(fail);
  });
  assert.equal(failure, null);
  return processor;
}

const youngBytes = () =>
  getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;

test('a block of audio allocates nothing', async () => {
  const processor = await startProcessor();
  const inputs = [[new Float32Array(128).fill(0.25)]];
  const outputs = [[new Float32Array(128)]];
  const blocks = 10_000;
  const allocatedBy = (count) => {
    globalThis.gc();
    const before = youngBytes();
    for (let i = 0; i < count; i++) processor.process(inputs, outputs);
    return youngBytes() - before;
  };
  // Until an engine has optimised a function, it boxes numbers and makes argument lists.
  for (let turn = 0; turn < 5; turn++) allocatedBy(blocks);
  // The smallest object would make 8 bytes a block; reading the statistics takes a few thousand.
  const allocated = allocatedBy(blocks);
  assert.ok(allocated >= 0 && allocated < 4 * blocks, `${allocated / blocks} bytes a block`);
  assert.ok(outputs[0][0][0] > 0.49);
});
