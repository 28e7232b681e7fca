// Answers the requests of lib/session.js: `serve.js wasm MODULE` for the C workloads in Wasm,
// `serve.js js MODULE [EMSCRIPTEN_MODULE]` for the JavaScript ones, and `serve.js browser MODULE` for
// those in Chromium.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { jsSession } from './session.js';
import { wasmSession } from './wasm.js';

const [kind, file, emscripten] = process.argv.slice(2);
const compile = () => WebAssembly.compile(readFileSync(file));
const sessions = {
  wasm: async () => wasmSession(await compile()),
  js: async () => jsSession(await compile(), emscripten && pathToFileURL(emscripten)),
  browser: async () => (await import('./in-browser.js')).browserSession(file),
};
const session = await sessions[kind]();

const requests = {
  async open(name, size, after) {
    const { operations, variants } = await session.open(name, Number(size), after);
    return [operations, ...variants];
  },
  check: async (variant) => [await session.check(Number(variant))],
  time: (...words) =>
    session.time(words.flatMap((word, i) => (i % 2 ? [] : [[Number(word), Number(words[i + 1])]]))),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [request, ...words] = line.trim().split(' ');
  console.log((await requests[request](...words)).join(' '));
}
await session.end?.();
