// The options of a generated module's `open`.

import { INSTANCE } from '../base/brands.js';
import { checkFunction, checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';

/** @import { LoadOptions } from '../runtime/options.js' */
/** @import { Description } from './description.js' */

/**
 * A module that has been started for a generated module's functions.
 * @typedef {object} Started
 * @property {import('../module/instance.js').Instance} instance
 * @property {import('../runtime/runtime.js').Runtime} [runtime] unless nothing has needed one yet
 * @property {LoadOptions & { checks?: any }} options
 */

/**
 * @param {Description} description
 * @param {any} source
 * @param {any} given
 * @param {Record<string, string>} types of the options that starting a module takes
 * @returns {LoadOptions & { checks?: object }}
 */
export function takeOptions(description, source, given, types) {
  checkOptions(given, {
    ...(source?.[INSTANCE] ? { compiler: 'object' } : types),
    checks: 'object',
  });
  description.checks?.(given.checks);
  return { ...given, debug: given.debug ?? description.debug };
}

/** @type {(started: any, options: LoadOptions) => Started} of a Runtime, or of an Instance */
export const startedOf = (started, options) => ({
  instance: started[INSTANCE] ?? started,
  runtime: started[INSTANCE] && started,
  options,
});

/**
 * Returns the factory for an instance's debugger, if the options ask for one.
 * @type {(description: Description, options: LoadOptions) => Description['debugging']}
 */
export const debuggingOf = ({ debugging }, { debug }) =>
  debug
    ? (debugging ??
      fail('unsupported', 'these bindings have no debug mode; generate them with --debug'))
    : undefined;

/** @type {(names: string[]) => Description['checks']} */
export const checksNamed = (names) => (checks) => {
  for (const name of names) checkFunction(checks?.[name], `the option checks.${name}`);
};
