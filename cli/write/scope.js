// The top-level scope of a generated module. It records what the printed code uses, so that the
// module imports and declares nothing else.

import { literalOf } from '../../host-js/src/bind/printer/text.js';
import * as entry from '../../host-js/src/bundled/generated-2.js';
import * as flags from '../../host-js/src/calls/flags.js';
import { isLayout } from '../../host-js/src/memory/recognise.js';
import { recall } from '../plan/declared.js';

/** @import { Scope } from '../../host-js/src/bind/printer/print.js' */

/** The name of each operation, and of each other object that generated code can import. */
const NAMES = new Map(
  Object.entries(entry).map(([name, value]) => [/** @type {unknown} */ (value), name]),
);

const FLAGS = Object.entries(flags).sort(([, a], [, b]) => a - b);

/** What a function's factory receives after its site and its target. */
export const FURTHER_PARAMETERS = ['api', 'checks'];

/** @implements {Scope} */
export class ModuleScope {
  /** `c`, and names of `memseg/generated/2`. @type {Set<string>} */
  imports = new Set();
  /** The functions and constants that printed code shares. @type {string[]} */
  declarations = [];
  /** The name of each shared declaration, keyed by its source code. @type {Map<string, string>} */
  #declared = new Map();
  /** The names at the top that printed code may refer to. */
  #visible;
  #names;

  /** @param {import('../plan/module.js').Plan} plan */
  constructor({ names, catalog }) {
    this.#names = names;
    this.#visible = new Set([
      ...FURTHER_PARAMETERS,
      'Math',
      'Number',
      ...catalog.structs.map(({ source }) => source),
    ]);
  }

  has = (/** @type {string} */ name) => this.#visible.has(name) || this.imports.has(name);

  /** Returns a name, and records that it must be imported. @param {string} name */
  use(name) {
    this.imports.add(name);
    return name;
  }

  /** @param {import('../plan/declared.js').Declared} declared */
  sourceOf({ source, uses = [] }) {
    for (const name of uses) if (!FURTHER_PARAMETERS.includes(name)) this.use(name);
    return source;
  }

  /** @type {(wanted: string, key: string, declare: (name: string) => string) => string} */
  #declare(wanted, key, declare) {
    const known = this.#declared.get(key);
    if (known) return known;
    const name = this.#names.local(wanted);
    this.#declared.set(key, name);
    this.#visible.add(name);
    this.declarations.push(declare(name));
    return name;
  }

  /** @param {unknown} value */
  refer(value) {
    const name = NAMES.get(value);
    if (name) return this.use(name);
    const source = this.sourceOf(recall(value));
    if (!isLayout(value) || this.#visible.has(source)) return source;
    return this.#declare(value.kind, source, (local) => `const ${local} = ${source};`);
  }

  /** @type {Scope['flags']} */
  flags({ value }) {
    if (value === entry.RESULT) return this.use('RESULT');
    const set = FLAGS.filter(([, bit]) => value & bit);
    return set.map(([name]) => this.use(name)).join(' | ') || '0';
  }

  /** @type {Scope['define']} */
  define(wanted, rest) {
    return this.#declare(wanted, rest, (name) => `function ${name}${rest}`);
  }

  /**
   * Identifies a struct by name, so that a module that only passes it by value ships no layout.
   * @type {Scope['identify']}
   */
  identify({ _name }) {
    return _name && literalOf(_name);
  }
}
