// What `memseg_add_module(BINDINGS)` runs before it compiles: see cmake/bindings.cmake. It writes the
// .js and .d.ts, the C that they need, the linker's list of exports, and the files that they depend on.

import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { reportingFailure } from './failure.js';
import { inWorkFolder } from './files.js';
import { parseOptions } from './options.js';
import { planOf, readNotes } from './plan/from-files.js';
import { callbackTypes, fingerprintOf } from './plan/needs.js';
import { findToolchain } from './toolchain/find.js';
import { exportList } from './toolchain/link.js';
import { declaredTypes } from './toolchain/linked.js';
import { symbolsOf, writeGlue } from './write/glue.js';
import { outputStem, writeOutput } from './write/output.js';

/**
 * A target's option may be a group of arguments, which CMake writes after "SHELL:".
 * @param {string} option
 */
function argumentsIn(option) {
  if (!option.startsWith('SHELL:')) return [option];
  const words = option.slice('SHELL:'.length).match(/(?:"[^"]*"|'[^']*'|\\.|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, '$1$2$3'));
}

await reportingFailure(async () => {
  const parsed = parseOptions('build', '', process.argv.slice(2), {
    output: { type: 'string' },
    header: { type: 'string', multiple: true },
    notes: { type: 'string', multiple: true },
    compiler: { type: 'string' },
    glue: { type: 'string' },
    exports: { type: 'string' },
    threads: { type: 'boolean' },
    strict: { type: 'boolean' },
  });
  if (!parsed) return;
  const { values, files: sources } = parsed;
  const flags = parsed.flags.flatMap(argumentsIn);
  const { header: headers = [], glue = '', exports = '', threads } = values;
  const inputs = { sources, headers, notes: values.notes ?? [] };
  const notes = readNotes(inputs);
  const stem = outputStem(values.output, sources[0]);
  const toolchain = await findToolchain(values.compiler);
  const { isEmscripten } = toolchain;
  // Emscripten's own libc knows of threads.
  const settings = { toolchain, flags, threads: threads && !isEmscripten };
  const plan = await inWorkFolder((folder) => planOf({ ...settings, folder }, inputs, notes));
  const pooled = threads || isEmscripten ? [] : callbackTypes(plan);
  const fingerprint = isEmscripten ? undefined : fingerprintOf(plan);
  const source = writeGlue(plan, headers, { pooled, fingerprint });
  writeFileSync(glue, source || 'typedef int memseg_no_glue;\n');
  writeFileSync(`${stem}.types`, JSON.stringify(declaredTypes(plan)));
  writeFileSync(exports, exportList(symbolsOf(plan)));
  const escaped = (/** @type {string} */ path) =>
    path.replace(/[ #]/g, '\\$&').replaceAll('$', '$$$$');
  writeFileSync(`${stem}.d`, `${escaped(glue)}: ${plan.files.map(escaped).join(' ')}\n`);
  const from = [...(headers.length ? headers : sources), ...inputs.notes].map((file) =>
    basename(file),
  );
  const wasm = isEmscripten ? undefined : `${basename(stem)}.wasm`;
  const start = isEmscripten ? 'attach' : threads ? 'shared' : 'core';
  writeOutput(
    stem,
    plan,
    { start, wasm, from, pooled, fingerprint, hasCore: true },
    { offersNotes: false, isStrict: values.strict },
  );
});
