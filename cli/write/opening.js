// The part of the generated .js that opens the module: its description, `open` and `openSync`.

import { keyOf } from '../../host-js/src/bind/printer/text.js';
import { sourceOf } from '../plan/declared.js';
import { wrapped } from './wrapped.js';

/** @import { Plan } from '../plan/module.js' */
/** @import { ModuleScope } from './scope.js' */

/**
 * @typedef {object} Target
 * @property {'plain' | 'core' | 'shared' | 'attach'} start how the module is started
 * @property {string} [wasm] its file, beside the .js
 * @property {Uint8Array} [inlined] its bytes, if they go inside the .js instead
 * @property {string} [fingerprint] the export that it is recognised by
 * @property {boolean} [needsWasi]
 * @property {boolean} [hasImports] whether it imports anything but its callbacks and the report of a free
 * @property {boolean} [observesFrees]
 * @property {boolean} [hasCore] whether a module that is attached is known to have the core
 * @property {boolean} [debug]
 * @property {string[]} [pooled] the Wasm types of the callbacks that it has functions for
 * @property {string[]} from the names of the files that were read
 */

/** @type {(entries: [string, string][]) => string} */
function tableOf(entries) {
  const pairs = entries.map(([key, value]) => `${keyOf(key)}: ${sourceOf(value)},`);
  return `{\n${wrapped(pairs, '  ')}\n}`;
}

/** @param {Iterable<string>} words */
const listOf = (words) => `[${[...words].map(sourceOf).join(', ')}]`;

/**
 * The members of the module's Description: see host-js/src/generated/description.js.
 * @type {(plan: Plan, target: Target, scope: ModuleScope) => string[]}
 */
export function descriptionLines({ functions, checks }, target, scope) {
  const { start, fingerprint, needsWasi, hasImports, hasCore, debug, pooled = [] } = target;
  const renamed = functions.filter(({ name, symbol }) => name !== symbol);
  const waiting = functions.filter(({ isAsync }) => isAsync).map(({ name }) => name);
  const isAttached = start === 'attach';
  const symbols =
    renamed.length > 0 &&
    `${scope.use('renamed')}(${tableOf(renamed.map((it) => [it.name, it.symbol]))})`;
  const types = tableOf(functions.map((it) => [it.name, it.signature.wasm]));
  const find = isAttached
    ? `${scope.use('ofTypes')}(${types}${symbols ? `, ${symbols}` : ''})`
    : symbols;
  const lines = [
    'functions',
    find && `find: ${find}`,
    waiting.length > 0 && `waiting: ${listOf(waiting)}`,
    checks.size > 0 && `checks: ${scope.use('checksNamed')}(${listOf(checks)})`,
    fingerprint && `fingerprint: ${sourceOf(fingerprint)}`,
    isAttached && hasCore && scope.use('attach'),
    start === 'core' && `launch: ${scope.use('launchCore')}`,
    start === 'shared' && `launch: ${scope.use('launchShared')}`,
    start === 'plain' && hasImports && `launch: ${scope.use('launchImporting')}`,
    start === 'plain' &&
      !hasImports &&
      target.observesFrees &&
      `launch: ${scope.use('launchObserving')}`,
    start === 'plain' && needsWasi && `wasi: ${scope.use('wasiImports')}`,
    pooled.length > 0 && `pool: () => ${scope.use('callbackPool')}(${listOf(pooled)})`,
    debug && `${scope.use('debugging')},\ndebug: true`,
  ];
  return lines.flatMap((line) => (line ? [`${line},`] : []));
}

/** @type {(target: Target, scope: ModuleScope) => string[]} */
export function openingLines({ start, wasm = '', inlined }, scope) {
  /** @type {(head: string, source: string, opener: string, given?: string) => string} */
  const opening = (head, source, opener, given = 'source') =>
    `export ${head}(${source}, options) {\n  return ${scope.use(opener)}(description, ${given}, options);\n}`;
  if (start === 'attach') {
    return [
      opening('default async function open', 'source', 'openAttached', 'await source'),
      opening('function openSync', 'source', 'openAttached'),
    ];
  }
  const own = inlined && `source = ${scope.use('inlined')}(wasm)`;
  const beside = `source = import.meta.url ? new URL(${sourceOf(`./${encodeURIComponent(wasm)}`)}, import.meta.url) : null`;
  return [
    opening('default function open', own ?? beside, 'openModule'),
    opening('function openSync', own ?? 'source', 'openModuleSync'),
  ];
}
