// The audio example's processor, run in Node, where a profiler can count what it allocates.
import { Session } from 'node:inspector/promises';
import { assert, readBytes, test } from '../support/index.js';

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
    import('../../../examples/audio/processor.js').catch(fail);
  });
  assert.equal(failure, null);
  return processor;
}

/** The bytes that a call of `body` allocates on average, garbage included. */
async function allocatedBy(body, calls = 20_000) {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  for (let i = 0; i < calls; i++) body();
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  const total = ({ selfSize, children }) =>
    children.reduce((sum, node) => sum + total(node), selfSize);
  return total(profile.head) / calls;
}

test('a block of audio allocates nothing', async () => {
  const processor = await startProcessor();
  const inputs = [[new Float32Array(128).fill(0.25)]];
  const outputs = [[new Float32Array(128)]];
  const bytes = await allocatedBy(() => processor.process(inputs, outputs));
  // Compiling the functions takes a little, once. The smallest object would add 16 bytes a block.
  assert.ok(bytes < 4, `${bytes} bytes a block`);
  assert.ok(outputs[0][0][0] > 0.49);
});

test('the profiler sees even one short-lived object a call', async () => {
  const kept = [];
  assert.ok((await allocatedBy(() => kept.splice(0, 1, {}))) >= 16);
});
