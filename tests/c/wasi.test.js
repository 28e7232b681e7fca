// The C tests, built for WASI and opened by load().
import { readFileSync } from 'node:fs';
import { load } from 'memseg';
import { buildDir } from '../../tools/lib/index.js';
import { defineTests } from './harness/runner.js';

const bytes = readFileSync(buildDir('wasi', 'tests/c/memseg_tests.wasm'));
const module = new WebAssembly.Module(bytes);

// snprintf links the C library's streams, but no test may use one.
const refuse = (name) => () => {
  throw new Error(`a test called WASI's ${name}`);
};
const wasi = Object.fromEntries(
  WebAssembly.Module.imports(module).map(({ name }) => [name, refuse(name)]),
);

await defineTests((imports) =>
  load(module, { imports: { ...imports, wasi_snapshot_preview1: wasi } }),
);
