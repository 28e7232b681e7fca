import { compileModule, notLoaded } from '../pages/download.js';

/** Gives a mono AudioWorkletNode that echoes its input after `seconds`, once it is ready. */
export async function createEcho(context, seconds, signal) {
  // A worklet cannot fetch, so it is handed the compiled module.
  const module = await compileModule('examples/audio/audio_echo.wasm', signal);
  await context.audioWorklet
    .addModule(new URL('./processor.js', import.meta.url))
    .catch((error) => {
      throw notLoaded('A script', error);
    });
  const node = new AudioWorkletNode(context, 'echo', {
    channelCount: 1,
    channelCountMode: 'explicit',
    processorOptions: { module, seconds },
  });
  const failure = await new Promise((done) => {
    node.port.onmessage = ({ data }) => done(data);
    node.onprocessorerror = () => done('The echo failed as it started.');
  });
  if (failure) throw new Error(failure);
  return node;
}
