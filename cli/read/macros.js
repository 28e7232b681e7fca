// Expands a unit's own macros, to find those that may be expressions.

import { reaching } from '../reach.js';

/** @import { Macro, Unit } from './unit.js' */

/** These would change from run to run, or act on the compiler. */
const UNSTABLE =
  '__DATE__ __TIME__ __TIMESTAMP__ __FILE__ __BASE_FILE__ __FILE_NAME__ __LINE__ __COUNTER__ _Pragma';

/** C without its strings and characters. @param {string} text */
export const withoutLiterals = (text) =>
  text.replace(/"[^"\\]*(\\.[^"\\]*)*"|'[^'\\]*(\\.[^'\\]*)*'/g, '');

/**
 * Whether some C could be a complete expression. An incomplete one would swallow the probes after
 * it.
 * @param {string} code
 */
function isWhole(code) {
  let depth = 0;
  for (const letter of code)
    if (depth >= 0) depth += Number('([{'.includes(letter)) - Number(')]}'.includes(letter));
  return depth === 0 && !/[;"']/.test(code);
}

/**
 * The macros that no probe may use.
 * @param {Map<string, Macro>} macros
 */
function unfitMacros(macros) {
  const codes = [...macros.values()].map(({ name, body }) => [name, withoutLiterals(body)]);
  return reaching(
    [...UNSTABLE.split(' '), ...codes.flatMap(([name, code]) => (isWhole(code) ? [] : [name]))],
    codes.flatMap(([name, code]) =>
      (code.match(/[\w$]+/g) ?? []).map((word) => /** @type {[string, string]} */ ([name, word])),
    ),
  );
}

/** @type {(unit: Unit) => Promise<(Macro & { expansion?: string })[]>} */
export async function readMacros(unit) {
  const own = [...unit.macros.values()].filter(({ file }) => unit.ownFiles.has(file));
  const unfit = unfitMacros(unit.macros);
  const names = own
    .filter((it) => !it.isFunction && it.body && !unfit.has(it.name))
    .map((it) => it.name);
  const expansions = await unit.expand(names);
  return own.map((macro) => {
    const expansion = expansions.get(macro.name);
    // A list in braces has no type, unless a cast comes before it.
    return /^(\{|do\b)/.test(expansion ?? '') ? macro : { ...macro, expansion };
  });
}
