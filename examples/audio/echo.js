/** Gives a mono AudioWorkletNode that echoes its input after `seconds`, once it is ready. */
export async function createEcho(context, seconds) {
  // A worklet cannot fetch, so it is handed the compiled module.
  const wasm = new URL('../../build/wasi/examples/audio/audio_echo.wasm', import.meta.url);
  const module = await WebAssembly.compileStreaming(fetch(wasm));
  await context.audioWorklet.addModule(new URL('./processor.js', import.meta.url));
  const node = new AudioWorkletNode(context, 'echo', {
    channelCount: 1,
    channelCountMode: 'explicit',
    processorOptions: { module, seconds },
  });
  const failure = await new Promise((done) => {
    node.port.onmessage = ({ data }) => done(data);
  });
  if (failure) throw new Error(failure);
  return node;
}
