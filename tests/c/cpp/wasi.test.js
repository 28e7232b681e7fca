// The tests of memseg.hpp, built for WASI and opened by load().
import { readFileSync } from 'node:fs';
import { load } from 'memseg';
import { buildDir } from '../../../tools/lib/index.js';
import { defineEachTest } from '../harness/runner.js';

const bytes = readFileSync(buildDir('wasi', 'tests/c/cpp/memseg_cpp_tests.wasm'));
const module = new WebAssembly.Module(bytes);

await defineEachTest((imports) => load(module, { imports }));
