// The C that `memseg build` adds to a module: symbols for inline functions and macros, wrappers of
// destructors, and functions for callbacks, so that none has to be compiled at run time.

import { resolve } from 'node:path';
import { isCpp as isCppFile } from '../files.js';
import { needsGlue } from '../plan/selection.js';
import { declarationOf } from '../read/header.js';
import { externDefinitions } from './externs.js';

/** @import { Plan } from '../plan/module.js' */
/** @import { CFunction } from '../read/header.js' */

/** How many callbacks of one Wasm type can be open where the engine compiles no Wasm. */
const POOL_SIZE = 32;

/** @type {Record<string, string>} */
const C_TYPES = { v: 'void', i: 'int', j: 'long long', f: 'float', d: 'double' };

/** @param {string} wasm */
function poolOf(wasm) {
  const [result, ...types] = [...wasm].map((letter) => C_TYPES[letter]);
  const parameters = types.map((type, i) => `${type} memseg_${i}`).join(', ') || 'void';
  const numbers = Array.from({ length: POOL_SIZE }, (_, number) => number);
  const call = (/** @type {number} */ number) =>
    `memseg_import_${wasm}(${[number, ...types.map((_, i) => `memseg_${i}`)].join(', ')})`;
  return `__attribute__((import_module("memseg_callbacks"), import_name("${wasm}")))
${result} memseg_import_${wasm}(${['int', ...types].join(', ')});
${numbers.map((n) => `static ${result} memseg_${wasm}_${n}(${parameters}) { ${result === 'void' ? '' : 'return '}${call(n)}; }`).join('\n')}
__attribute__((export_name("memseg_callback_${wasm}"))) void *memseg_callback_${wasm}(int memseg_number) {
    static void *const memseg_all[] = {${numbers.map((n) => `(void *)memseg_${wasm}_${n}`).join(', ')}};
    return memseg_number < ${POOL_SIZE} ? memseg_all[memseg_number] : 0;
}`;
}

/** @type {(it: CFunction, symbol: string, isCpp: boolean) => string} */
function definitionOf({ name, prototype, parameters, type, isStatic, symbol: own }, symbol, isCpp) {
  if (prototype) {
    const call = `${name}(${parameters.map((it) => it.name).join(', ')})`;
    return `${declarationOf(prototype, 'memseg_macro_')} { ${type.of?.type.kind === 'void' ? '' : 'return '}${call}; }`;
  }
  const kept = `#undef ${name}\n__attribute__((used)) static __typeof__(${name}) *const memseg_kept_${name} = ${name};`;
  if (isStatic)
    return `${kept}\nextern __typeof__(${name}) ${symbol} __attribute__((alias("${own}")));`;
  // In C, only a declaration that says `extern` makes an inline function a definition.
  return isCpp ? kept : `#undef ${name}\nextern __typeof__(${name}) ${name};`;
}

/**
 * A wrapper that passes a destructor the address of its argument. It declares the destructor under
 * another name, because no header need declare it.
 * @type {(plan: Plan, it: CFunction, symbol: string) => string}
 */
function freeWrapperOf(plan, it, symbol) {
  const { kind } = it.type.of?.type ?? {};
  const result = kind === 'void' ? 'void' : kind === 'pointer' ? 'void *' : 'int';
  return `${result} ${symbol}_callee(void **) __asm__("${plan.symbolOf(it)}");
void ${symbol}(void *memseg_it) { ${symbol}_callee(&memseg_it); }`;
}

/**
 * @param {Plan} plan
 * @param {string[]} headers
 * @param {object} options
 * @param {string[]} options.pooled
 * @param {string} [options.fingerprint] an export to define
 * @param {boolean} [options.definesHeaders] whether the headers hold definitions that no source compiles
 * @returns {string} nothing if the module needs none
 */
export function writeGlue(plan, headers, { pooled, fingerprint, definesHeaders }) {
  const isCpp = headers.some(isCppFile);
  const needed = [
    ...new Set([...plan.functions.map(({ from }) => from), ...plan.frees.functions]),
  ].filter(needsGlue);
  // Macros come first, since the others undefine their own names.
  needed.sort((a, b) => Number(!a.prototype) - Number(!b.prototype));
  const definitions = [
    ...needed.map((it) => definitionOf(it, plan.symbolOf(it), isCpp)),
    ...[...plan.frees.wrappers].map(([it, symbol]) => freeWrapperOf(plan, it, symbol)),
    ...externDefinitions(plan, isCpp),
    ...pooled.map(poolOf),
    ...(fingerprint
      ? [`__attribute__((export_name("${fingerprint}"))) void ${fingerprint}(void) {}`]
      : []),
  ];
  if (definitions.length === 0 && !definesHeaders) return '';
  // A source may define such a function too.
  const weak = needed
    .filter((it) => !isCpp && !it.prototype && !it.isStatic)
    .map(({ name }) => `#pragma weak ${name}`);
  const includes =
    needed.length > 0 || definesHeaders
      ? headers.map((file) => `#include "${resolve(file).replaceAll('\\', '/')}"`)
      : [];
  const body = definitions.join('\n');
  return `${['#pragma clang diagnostic ignored "-Weverything"', ...weak, ...includes, isCpp ? `extern "C" {\n${body}\n}` : body].join('\n')}\n`;
}

/**
 * The symbols that a module must export.
 * @param {Plan} plan
 */
export const symbolsOf = (plan) => [
  ...new Set([
    ...[...plan.functions, ...plan.variables].map(({ symbol }) => symbol),
    ...[...plan.frees.functions].map((it) => plan.symbolOf(it)),
    ...plan.frees.wrappers.values(),
  ]),
];
