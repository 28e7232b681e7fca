// The options of a generated module's `open`.

import { INSTANCE } from '../base/brands.js';
import { badArgument, checkFunction, checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';

/** @import { LoadOptions } from '../runtime/options.js' */
/** @import { Description, Started } from './description.js' */

/**
 * Checks the options, and gives what finishes starting with them.
 * @param {Description} description
 * @param {any} source
 * @param {any} given
 * @param {(options: unknown) => void} check of those that are not `checks`
 * @returns {[LoadOptions, (started: any) => Started]}
 */
export function takeOptions(description, source, given, check) {
  if (Object(given) !== given) badArgument('options', 'an object', given);
  const { checks, ...options } = given;
  for (const name of description.checks ?? [])
    checkFunction(checks?.[name], `the option checks.${name}`);
  if (source?.[INSTANCE]) checkOptions(options, { compiler: 'object' });
  else check(options);
  options.debug ??= description.debug;
  return [
    options,
    (started) => {
      const runtime = started[INSTANCE] ? started : null;
      return { instance: started[INSTANCE] ?? started, runtime, options, checks };
    },
  ];
}

/**
 * What makes an instance's debugger, if the options ask for one.
 * @type {(description: Description, options: LoadOptions) => Description['debugging']}
 */
export const debuggingOf = ({ debugging }, { debug }) =>
  debug
    ? (debugging ??
      fail('unsupported', 'these bindings have no debug mode; generate them with --debug'))
    : undefined;
