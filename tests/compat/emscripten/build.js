// Builds a source of this folder as a module that knows nothing of memseg.
import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { buildDir, emcc, emscriptenEnv, run } from '../../../tools/lib/index.js';

export const output = (name) => buildDir('emscripten-control', name);
mkdirSync(output(''), { recursive: true });

/** Gives the module's factory. Later flags win over the usual ones. */
export async function build(name, source, flags, methods = '') {
  const settings = [
    '-O1',
    '-sASSERTIONS=0',
    '-sALLOW_TABLE_GROWTH',
    '-sEXPORTED_FUNCTIONS=_malloc,_free',
  ];
  settings.push(`-sEXPORTED_RUNTIME_METHODS=HEAPU8,addFunction,stackSave,stackRestore${methods}`);
  const args = [
    ...settings,
    ...flags,
    `tests/compat/emscripten/${source}`,
    '-o',
    output(`${name}.mjs`),
  ];
  await run(emcc(), args, { env: emscriptenEnv(), quiet: true });
  return (await import(pathToFileURL(output(`${name}.mjs`)))).default;
}
