// The part of the generated .js that opens the module: its description, `open` and `openSync`.

import { keyOf } from '../../host-js/src/bind/printer/text.js';
import { areMany } from '../../host-js/src/generated/bindings.js';
import { WASI_GROUPS } from '../../host-js/src/runtime/wasi.js';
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
 * @property {string[]} [systemCalls] the names of what it imports from WASI, or from Emscripten's system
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

/** @type {(systemCalls: string[], scope: ModuleScope) => string} */
function wasiOf(systemCalls, scope) {
  const groups = Object.entries(WASI_GROUPS).filter(([, group]) =>
    Object.keys(group(() => new DataView(new ArrayBuffer(0)), {})).some((name) =>
      systemCalls.includes(name),
    ),
  );
  return `${scope.use('wasiWith')}([${groups.map(([name]) => scope.use(name)).join(', ')}])`;
}

/** The function that starts the module, if it is not the default one. @param {Target} target */
function launcherOf({ start, hasImports, observesFrees }) {
  if (start !== 'plain') return { core: 'launchCore', shared: 'launchShared', attach: '' }[start];
  return hasImports ? 'launchImporting' : observesFrees && 'launchObserving';
}

/**
 * The source of what finds each function of an attached module, and checks its Wasm type.
 * @type {(functions: Plan['functions'], symbols: string | false, scope: ModuleScope) => string}
 */
function typesOf(functions, symbols, scope) {
  const words = functions.map((it) => `${sourceOf(it.signature.wasm)},`);
  const types = `[\n${wrapped(words, '  ')}\n]`;
  const needs = [
    symbols && `find: ${symbols}`,
    functions.some((it) => it.isAsync) && scope.use('resumable'),
    functions.some((it) => it.signature.wasm.includes('j')) && scope.use('halvesOf'),
  ].filter(Boolean);
  return `${scope.use('ofTypes')}(${types}${needs.length > 0 ? `, { ${needs.join(', ')} }` : ''})`;
}

/**
 * The members of the module's Description: see host-js/src/generated/description.js.
 * @type {(plan: Plan, target: Target, scope: ModuleScope) => string[]}
 */
export function descriptionLines({ functions, checks }, target, scope) {
  const { start, fingerprint, systemCalls = [], hasCore, debug, pooled = [] } = target;
  const renamed = functions.filter(({ name, symbol }) => name !== symbol);
  const waiting = functions.filter(({ isAsync }) => isAsync).map(({ name }) => name);
  const isAttached = start === 'attach';
  const symbols =
    renamed.length > 0 &&
    `${scope.use('renamed')}(${tableOf(renamed.map((it) => [it.name, it.symbol]))})`;
  const find = isAttached ? typesOf(functions, symbols, scope) : symbols;
  const launcher = launcherOf(target);
  const launch = launcher && scope.use(launcher);
  const lines = [
    'functions',
    find && `find: ${find}`,
    waiting.length > 0 && `waiting: ${listOf(waiting)}`,
    areMany(functions.length) && `timing: ${scope.use('onFirstRead')}`,
    checks.size > 0 && `checks: ${scope.use('checksNamed')}(${listOf(checks)})`,
    fingerprint && `fingerprint: ${sourceOf(fingerprint)}`,
    isAttached && hasCore && scope.use('attach'),
    launch && `launch: ${debug ? `${scope.use('withChecks')}(${launch})` : launch}`,
    start === 'plain' && systemCalls.length > 0 && `wasi: ${wasiOf(systemCalls, scope)}`,
    pooled.length > 0 && `pool: () => ${scope.use('callbackPool')}(${listOf(pooled)})`,
    debug && `${scope.use('debugging')},\ndebug: true`,
  ];
  return lines.flatMap((line) => (line ? [`${line},`] : []));
}

/**
 * @param {Target} target
 * @param {ModuleScope} scope
 * @param {(opener: string) => string} [through] wraps the function that opens the module
 */
export function openingLines({ start, wasm = '', inlined }, scope, through = (opener) => opener) {
  /** @type {(head: string, source: string, opener: string, given?: string) => string} */
  const opening = (head, source, opener, given = 'source') =>
    `export ${head}(${source}, options) {\n  return ${through(scope.use(opener))}(description, ${given}, options);\n}`;
  if (start === 'attach') {
    return [
      opening('default async function open', 'source', 'openAttached', 'await source'),
      opening('function openSync', 'source', 'openAttached'),
    ];
  }
  const own = inlined && `source = ${scope.use('inlined')}(wasm)`;
  const beside = `source = import.meta.url ? new URL(${sourceOf(`./${encodeURIComponent(wasm)}`)}, import.meta.url) : null`;
  // An exception from a wrapper must reject the promise.
  const isWrapped = through('openModule') !== 'openModule';
  return [
    opening(`default ${isWrapped ? 'async ' : ''}function open`, own ?? beside, 'openModule'),
    opening('function openSync', own ?? 'source', 'openModuleSync'),
  ];
}
