// What `memseg_add_module(BINDINGS)` runs after it links: see cmake/bindings.cmake. It takes the .wasm
// and the types that cmake-step.js wrote.

import { readFileSync, rmSync } from 'node:fs';
import { reportingFailure } from './failure.js';
import { checkTypes, exportedTypes } from './toolchain/linked.js';

await reportingFailure(async () => {
  const [wasm, types] = process.argv.slice(2);
  try {
    checkTypes(JSON.parse(readFileSync(types, 'utf8')), exportedTypes(readFileSync(wasm)));
  } catch (error) {
    // Otherwise the bindings would still open the module, and the next build would consider it up
    // to date.
    rmSync(wasm);
    throw error;
  }
});
