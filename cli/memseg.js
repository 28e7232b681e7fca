#!/usr/bin/env node
// The `memseg` command.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from './failure.js';
import { packageRoot } from './files.js';

const USAGE = `Usage: memseg <command> [options]

  build   Compile C to .wasm, and write its .js and .d.ts
  bind    Write the .js and .d.ts for a module that someone else built
  bench   Measure whether your function's data should be copied or viewed

"memseg <command> --help" has each command's options.`;

/** @type {Record<string, () => Promise<{ run(args: string[]): Promise<void> }>>} */
const COMMANDS = {
  build: () => import('./commands/build.js'),
  bind: () => import('./commands/bind.js'),
  bench: () => import('./commands/bench.js'),
};

const [name = '', ...args] = process.argv.slice(2);
try {
  if (Object.hasOwn(COMMANDS, name)) await (await COMMANDS[name]()).run(args);
  else if (['help', '--help', '-h'].includes(name)) console.log(USAGE);
  else if (name !== '--version')
    throw new Failure(name ? `there is no command "${name}"; see memseg --help` : USAGE);
  else console.log(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version);
} catch (error) {
  // A system call that fails, as on a full disk, names its own file.
  if (!(error instanceof Failure || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(`memseg: ${error.message}`);
  process.exitCode = 1;
}
