// Uses the library as an audio worklet would, with no text codecs from before it is imported.
import { fileUrl, readBytes } from '../support/platform.js';
import { parent } from '../support/workers.js';

const { post } = parent();
const core = await readBytes('host-js/dist/memseg.wasm');
delete globalThis.TextEncoder;
delete globalThis.TextDecoder;
const { load } = await import(fileUrl('host-js/src/index.js'));

(await load(core)).scope((arena) => {
  const floats = arena.copyIn(new Float32Array(128).map((_, i) => i / 2)).copyOut(Float32Array);
  const text = ['é', 'é'.repeat(100)].map((each) => arena.allocateString(each).getString());
  post({ floats: floats.length, last: floats[127], text });
});
