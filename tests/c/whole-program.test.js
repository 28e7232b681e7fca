// The tests of loops, built for WASI with the library's own sources under link-time optimisation.
import { readFileSync } from 'node:fs';
import { load } from 'memseg';
import { buildDir } from '../../tools/lib/index.js';
import { defineEachTest } from './harness/runner.js';

const bytes = readFileSync(buildDir('wasi', 'tests/c/memseg_whole_program.wasm'));
const module = new WebAssembly.Module(bytes);

await defineEachTest((imports) => load(module, { imports }));
