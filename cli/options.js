// A command's arguments: its files, its options, and after `--` the compiler's own.

import { parseArgs } from 'node:util';
import { Failure } from './failure.js';

/**
 * Gives nothing if the user asked for help, which it has then printed.
 * @template {NonNullable<import('node:util').ParseArgsConfig['options']>} Options
 * @param {string} command
 * @param {string} help
 * @param {string[]} args
 * @param {Options} options
 */
export function parseOptions(command, help, args, options) {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const own = args.slice(0, end);
  if (own.includes('--help') || own.includes('-h')) return void console.log(help);
  try {
    const { values, positionals } = parseArgs({ args: own, options, allowPositionals: true });
    return { values, files: positionals, flags: args.slice(end + 1) };
  } catch (error) {
    const [problem] = /** @type {Error} */ (error).message.split(/\.\s/);
    throw new Failure(
      `${problem}. The compiler's flags go after "--"; see memseg ${command} --help`,
    );
  }
}
