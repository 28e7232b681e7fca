// memseg build: from C to a .wasm, with its .js and .d.ts.

import { writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Failure, shown } from '../failure.js';
import { inWorkFolder, isCpp } from '../files.js';
import { parseOptions } from '../options.js';
import { planOf, readNotes } from '../plan/from-files.js';
import { callbackTypes, fingerprintOf, needsCore } from '../plan/needs.js';
import { needsGlue } from '../plan/selection.js';
import { hasWatched } from '../plan/watched.js';
import { compile, usesCore } from '../toolchain/compile.js';
import { findToolchain } from '../toolchain/find.js';
import { sortInputs } from '../toolchain/inputs.js';
import { link } from '../toolchain/link.js';
import { checkTypes, declaredTypes, exportedTypes, importsOf } from '../toolchain/linked.js';
import { symbolsOf, writeGlue } from '../write/glue.js';
import { outputStem, writeOutput } from '../write/output.js';
import { withSourceMap } from '../write/source-map.js';
import { withStackReaders } from '../write/stack-readers.js';

const HELP = `Usage: memseg build <input>... [options] [-- <compiler flags>]

Compiles C, and C++ behind extern "C", and writes NAME.wasm, NAME.js and NAME.d.ts. An input is a
source, an archive or object for Wasm, or a header that holds its own definitions.

  -o, --output NAME    The path that the files start with; by default the first input's name
  --header FILE        Bind what this declares, and not the sources' own functions; may be repeated
  --notes FILE         What C's types cannot say; may be repeated
  --debug              Check each load and store of the C, and give faults a file and a line
  --strict             Fail unless each function is checked, or marked raw by a note
  --inline             Put the Wasm inside NAME.js, and write no NAME.wasm
  --threads            A memory that workers can share
  --stack-size BYTES   65536 by default
  --max-memory BYTES   A multiple of 65536; 4 GiB by default
  --compiler PROGRAM   A clang or emcc; by default that of WASI_SDK_PATH, then the system's clang, then emcc`;

/** @type {(option: string, given: string | undefined, unit: number) => number | undefined} */
function sizeOf(option, given, unit) {
  if (given === undefined) return undefined;
  const size = Number(given);
  if (/^[1-9]\d*$/.test(given) && size % unit === 0 && size <= 2 ** 32) return size;
  throw new Failure(
    `--${option} is "${given}", but must be a number of bytes, a multiple of ${unit} and at most 4294967296`,
  );
}

/** @type {(it: { module: string, name: string }) => boolean} */
const isSystemCall = ({ module, name }) =>
  module.startsWith('wasi_') || name.startsWith('__syscall_');

/**
 * Prints what else the user must supply to open the module.
 * @param {Uint8Array} wasm
 */
function printNeeds(wasm) {
  const own = importsOf(wasm).filter(
    (it) =>
      it.kind === 'function' &&
      !isSystemCall(it) &&
      !it.module.startsWith('memseg_') &&
      !/^(mseg_|emscripten_notify)/.test(it.name),
  );
  const names = own.map((it) => `${it.module}.${it.name}`).join(', ');
  if (names) console.log(`open needs these in its imports option: ${names}`);
  if (!WebAssembly.validate(/** @type {BufferSource} */ (wasm)))
    console.log(
      `Node ${process.versions.node} cannot open it, since it lacks a feature of Wasm that the flags turn on.`,
    );
}

/** @param {string[]} args */
export async function run(args) {
  const parsed = parseOptions('build', HELP, args, {
    output: { type: 'string', short: 'o' },
    header: { type: 'string', multiple: true },
    notes: { type: 'string', multiple: true },
    debug: { type: 'boolean' },
    strict: { type: 'boolean' },
    inline: { type: 'boolean' },
    threads: { type: 'boolean' },
    'stack-size': { type: 'string' },
    'max-memory': { type: 'string' },
    compiler: { type: 'string' },
  });
  if (!parsed) return;
  const { values, files, flags } = parsed;
  const { debug, threads } = values;
  const stackSize = sizeOf('stack-size', values['stack-size'], 16);
  const maxMemory = sizeOf('max-memory', values['max-memory'], 65536);
  const { sources, archives, headers, compiledHeaders } = sortInputs(files, values.header ?? []);
  const inputs = { sources, headers, notes: values.notes ?? [], isBuilt: true };
  const notes = readNotes(inputs);
  const stem = outputStem(values.output, files[0] ?? headers[0]);
  const toolchain = await findToolchain(values.compiler);

  await inWorkFolder(async (folder) => {
    const settings = { toolchain, flags, folder, debug, threads, stackSize, maxMemory };
    const plan = await planOf(settings, inputs, notes);
    // A worker's instance is started by joinRuntime, which knows nothing of a pool's imports.
    const pooled = threads ? [] : callbackTypes(plan);
    const glue = writeGlue(plan, headers, { pooled, definesHeaders: compiledHeaders.length > 0 });
    const glueFile = join(folder, headers.some(isCpp) ? 'glue.cpp' : 'glue.c');
    writeFileSync(glueFile, glue);
    const compiled = [
      ...(await compile(settings, glue ? [...sources, glueFile] : sources)),
      ...archives.map((path) => ({ source: path, object: resolve(path) })),
    ];
    const withCore = threads || usesCore(compiled) || needsCore(plan);
    const needs = { core: withCore, frees: hasWatched(plan) };
    const linked = await link(settings, compiled, symbolsOf(plan), needs);

    const imports = importsOf(linked);
    const types = exportedTypes(linked);
    const declared = plan.functions.filter(({ from }) => !needsGlue(from));
    if (
      sources.length === 0 &&
      declared.length > 0 &&
      !declared.some((it) => types.has(it.symbol))
    ) {
      throw new Failure(
        `nothing defines the functions of ${shown(headers[0])}. Name its sources, with the header after --header, or give the -D that turns its definitions on after "--".`,
      );
    }
    plan.omit(({ symbol, signature, from }) => {
      if (!types.has(symbol)) return 'no source defines it';
      // If the mismatch cannot come from a header's prototype, the command has misjudged the type.
      const isDoubtful = headers.length === 0 || /\(\s*\)$/.test(from.text);
      const isOther = (types.get(symbol) ?? signature.wasm) !== signature.wasm;
      return isDoubtful && isOther ? 'C passes its arguments in another way' : undefined;
    });
    plan.omit(
      ({ symbol }) => (types.has(symbol) ? undefined : 'no source defines it'),
      'variables',
    );
    checkTypes(declaredTypes(plan), types);
    const fingerprint = fingerprintOf(plan);
    const imported = imports.filter(({ kind }) => kind === 'function').length;
    const whole = withStackReaders(linked, imported, fingerprint);
    const wasm = debug ? withSourceMap(whole, linked, folder) : whole;
    /** @type {import('../write/opening.js').Target} */
    const target = {
      start: threads ? 'shared' : withCore ? 'core' : 'plain',
      inlined: values.inline ? wasm : undefined,
      fingerprint,
      wasm: `${basename(stem)}.wasm`,
      hasImports: imports.some(
        (it) => it.module !== 'memseg_callbacks' && it.name !== 'mseg_import_freed',
      ),
      observesFrees: needs.frees,
      systemCalls: imports.filter(isSystemCall).map(({ name }) => name),
      from: [...(headers.length ? headers : sources), ...inputs.notes].map((file) =>
        basename(file),
      ),
      debug,
      pooled,
    };
    writeOutput(stem, plan, target, {
      wasm: values.inline ? undefined : wasm,
      isStrict: values.strict,
      offersNotes: inputs.notes.length === 0,
    });
    printNeeds(wasm);
  });
}
