// The C tests of every target, built by Emscripten and opened by attach.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { attach } from 'memseg';
import { buildDir } from '../../../tools/lib/index.js';
import { defineTests } from '../../c/harness/runner.js';

const path = buildDir('emscripten', 'tests/c/memseg_tests');
const { default: createModule } = await import(pathToFileURL(`${path}.mjs`));
const module = await WebAssembly.compile(readFileSync(`${path}.wasm`));

await defineTests(async (testImports) => {
  function instantiateWasm(imports, done) {
    done(new WebAssembly.Instance(module, { ...imports, ...testImports }), module);
    return {};
  }
  return attach(await createModule({ instantiateWasm }));
});
