#!/usr/bin/env node
// The `memseg` command.

import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { Failure, reportingFailure } from './failure.js';
import { packageRoot } from './files.js';

const USAGE = `Usage: memseg <command> [options]

  build   Compile C to .wasm, and write its .js and .d.ts
  bind    Write the .js and .d.ts for a module that someone else built
  test    Run a C program natively and in Wasm, and compare what it prints
  bench   Measure whether your function's data should be copied or viewed

"memseg <command> --help" has each command's options.`;

/** @type {Record<string, () => Promise<{ run(args: string[]): Promise<void> }>>} */
const COMMANDS = {
  build: () => import('./commands/build.js'),
  bind: () => import('./commands/bind.js'),
  test: () => import('./commands/test.js'),
  bench: () => import('./commands/bench.js'),
};

// A signal then waits until the output is whole, and work folders are removed.
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM']))
  process.on(signal, () => process.exit(128 + constants.signals[signal]));

const [name = '', ...args] = process.argv.slice(2);
await reportingFailure(async () => {
  if (Object.hasOwn(COMMANDS, name)) await (await COMMANDS[name]()).run(args);
  else if (['help', '--help', '-h'].includes(name)) console.log(USAGE);
  else if (name !== '--version')
    throw new Failure(name ? `there is no command "${name}"; see memseg --help` : USAGE);
  else console.log(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version);
});
