// `node wasm-child.js PROGRAM`: runs a WASI program, and describes its trap on file descriptor 3, apart
// from what the program itself prints.
import { writeSync } from 'node:fs';

const MOST_FUNCTIONS = 8;

/** The C functions in an error's stack, innermost first. @param {Error} error */
const functionsOf = ({ stack = '' }) =>
  [...stack.matchAll(/^ +at (?:\S+\.wasm\.)?(.+) \(wasm:\/\//gm)]
    .map(([, name]) => name.replace(/^(__original_main|__main_argc_argv)$/, 'main'))
    .filter((name, i, all) => name !== all[i - 1] && !/^(_start|__main_void)/.test(name))
    .slice(0, MOST_FUNCTIONS);

try {
  await import(new URL('../../wasm/wasi/run.mjs', import.meta.url).href);
} catch (error) {
  // A C++ exception is not an Error.
  const what = error instanceof Error ? error.message : 'nothing caught an exception';
  const where = error instanceof Error ? functionsOf(error).join(', called from ') : '';
  writeSync(3, where ? `${what}, in ${where}` : what);
  process.exitCode = 1;
}
