// memseg bind: the .js and .d.ts for a module that someone else built.

import { basename } from 'node:path';
import { Failure } from '../failure.js';
import { inWorkFolder } from '../files.js';
import { parseOptions } from '../options.js';
import { planOf, readNotes } from '../plan/from-files.js';
import { needsCore } from '../plan/needs.js';
import { findToolchain } from '../toolchain/find.js';
import { outputStem, writeOutput } from '../write/output.js';

const HELP = `Usage: memseg bind <header>... [options] [-- <compiler flags>]

Writes NAME.js and NAME.d.ts for a module that was built from these headers.

  -o, --output NAME    The path that the files start with; by default the first header's name
  --notes FILE         What C's types cannot say; may be given more than once
  --strict             Fail unless each function is checked, or marked raw by a note
  --debug              Open it in memseg's debug mode
  --compiler PROGRAM   The clang or emcc that reads the headers

Give the -D and -I flags that the module was built with after "--".`;

/** @param {string[]} args */
export async function run(args) {
  const parsed = parseOptions('bind', HELP, args, {
    output: { type: 'string', short: 'o' },
    notes: { type: 'string', multiple: true },
    strict: { type: 'boolean' },
    debug: { type: 'boolean' },
    compiler: { type: 'string' },
  });
  if (!parsed) return;
  const { values, files: headers, flags } = parsed;
  if (headers.length === 0) throw new Failure('name at least one header; see memseg bind --help');
  const inputs = { sources: [], headers, notes: values.notes ?? [] };
  const notes = readNotes(inputs);
  const stem = outputStem(values.output, headers[0]);
  const toolchain = await findToolchain(values.compiler);
  const plan = await inWorkFolder((folder) => planOf({ toolchain, flags, folder }, inputs, notes));
  const from = [...headers, ...inputs.notes].map((file) => basename(file));
  writeOutput(
    stem,
    plan,
    { start: 'attach', from, debug: values.debug, hasCore: needsCore(plan) },
    { offersNotes: inputs.notes.length === 0, isStrict: values.strict },
  );
}
