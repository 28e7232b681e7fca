// Answers the requests of lib/session.js: `serve.js wasm MODULE` for the C workloads in Wasm, and
// `serve.js js MODULE [EMSCRIPTEN_MODULE]` for the JavaScript ones.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { jsSession } from './session.js';
import { wasmSession } from './wasm.js';

const [kind, file, emscripten] = process.argv.slice(2);
const module = await WebAssembly.compile(readFileSync(file));
const session =
  kind === 'wasm'
    ? await wasmSession(module)
    : jsSession(module, emscripten && pathToFileURL(emscripten));

const requests = {
  async open(name, size, after) {
    const { operations, variants } = await session.open(name, Number(size), after);
    return [operations, ...variants];
  },
  check: (variant) => [session.check(Number(variant))],
  time: (...words) =>
    session.time(words.flatMap((word, i) => (i % 2 ? [] : [[Number(word), Number(words[i + 1])]]))),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [request, ...words] = line.trim().split(' ');
  console.log((await requests[request](...words)).join(' '));
}
