// Answers the requests of a child session: `serve.js wasm MODULE` for the C workloads in Wasm,
// `serve.js js MODULE [EMSCRIPTEN_MODULE]` for the JavaScript ones, and `serve.js browser MODULE` for
// those in Chromium.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { answerRequests } from '../../cli/bench/requests.js';
import { jsSession } from './session.js';
import { wasmSession } from './wasm.js';

const [kind, file, emscripten] = process.argv.slice(2);
const compile = () => WebAssembly.compile(readFileSync(file));
const sessions = {
  wasm: async () => wasmSession(await compile()),
  js: async () => jsSession(await compile(), emscripten && pathToFileURL(emscripten)),
  browser: async () => (await import('./in-browser.js')).browserSession(file),
};
await answerRequests(await sessions[kind]());
