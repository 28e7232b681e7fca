// A generated module whose functions take only scalars, arrays and strings. It has its compiled calls
// and no interpreter, segments or layouts, which would be four fifths of what it ships.

import { checkOptions } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { Scratch } from '../bind/scratch.js';
import { BareInstance } from '../module/bare-instance.js';
import { startModule } from '../runtime/imports.js';
import { RUNTIME_OPTIONS } from '../runtime/options.js';
import { compileModule } from '../runtime/source.js';
import { behind, checkSource, lazyBindings } from './bindings.js';
import { Copy, callWithCopies } from './light-arguments.js';

/** @import { Store } from '../memory/store.js' */
/** @import { Entry } from './bindings.js' */

/** @type {(reads: boolean, writes: boolean) => (of: object, options?: object) => object} */
const buffer = (reads, writes) => (of, options) => ({
  ...options,
  kind: 'buffer',
  of,
  reads,
  writes,
});

/** The part of `c` that such a module uses, as plain data. Any other name is that of a layout. */
export const LIGHT_C = {
  in: /* @__PURE__ */ buffer(true, false),
  out: /* @__PURE__ */ buffer(false, true),
  inout: /* @__PURE__ */ buffer(true, true),
  nullable: (/** @type {object} */ type) => ({ ...type, nullable: true }),
  lengthOf: (/** @type {number} */ _, of = { kind: 'u32' }) => ({ of }),
  outValue: () => ({}),
  inoutValue: (/** @type {object} */ length) => length,
};

/** @type {(store: Store, value: unknown) => any} */
let findSegment = () => null;

/**
 * Takes the place of `directSegment`. Until a program asks for a runtime, there are no native segments.
 * @type {(store: Store, value: unknown) => any}
 */
export const lightSegment = (store, value) =>
  value instanceof Copy ? value : findSegment(store, value);

export class LightModule {
  /** @type {import('../runtime/runtime.js').Runtime | null} */
  runtime = null;
  /** Binds a function in the general way, once there is a runtime. @type {((entry: Entry, api: object) => Function) | null} */
  #bindFully = null;

  /**
   * @param {import('../module/instance.js').Parts} parts
   * @param {import('../runtime/options.js').RuntimeOptions} options
   */
  constructor(parts, options) {
    const {
      memseg_stack_save: save,
      memseg_enter: enter,
      __stack_pointer: pointer,
    } = parts.exports;
    if (!enter) fail('argument', 'the .wasm is not the one that these bindings were built with');
    this.options = options;
    this.instance = new BareInstance(parts, { mark: () => 0, unwind() {} }, options.onReport);
    this.instance.recovery.useStack({ save, enter, restore: (value) => (pointer.value = value) });
    this.scratch = new Scratch(this.instance);
  }

  /**
   * @param {import('../runtime/runtime.js').Runtime} runtime
   * @param {(entry: Entry, api: object) => Function} bindFully
   * @param {typeof findSegment} directSegment
   */
  useRuntime(runtime, bindFully, directSegment) {
    this.runtime = runtime;
    this.#bindFully = bindFully;
    findSegment = directSegment;
  }

  /** @type {(entry: Entry, api: object) => Function} */
  bind(entry, api) {
    const { instance, scratch } = this;
    const { name, symbol = name } = entry;
    const c = new Proxy(LIGHT_C, { get: (own, kind) => Reflect.get(own, kind) ?? { kind } });
    const [types, type] = entry.declare({ c, api, checks: null });
    const target = instance.parts.find(symbol);
    if (target?.length !== types.length)
      fail('argument', `the module exports no function "${symbol}" as declared`);
    const parameters = types.map((type, i) => ({ type, label: `parameter ${i} of ${name}` }));
    const site = {
      instance,
      scratch,
      target,
      name,
      parameters,
      result: { type, label: `the result of ${name}` },
    };
    /** @type {Function | undefined} */
    let fully;
    /** @type {Function} */
    const compiled = /** @type {Required<Entry>} */ (entry).compile(
      site,
      (/** @type {unknown[]} */ ...values) => {
        fully ??= this.#bindFully?.(entry, api);
        return fully ? fully(...values) : callWithCopies(site, compiled, values);
      },
    );
    return compiled;
  }
}

/**
 * @param {{ entries: Entry[], wasi?: typeof import('../runtime/wasi.js').wasiImports }} description
 * @param {unknown} source
 * @param {import('../runtime/load.js').LoadOptions} [options]
 */
export async function openLight({ entries, wasi }, source, options = {}) {
  checkOptions(options, { ...RUNTIME_OPTIONS, imports: 'object', wasi: 'object' });
  if (options.debug)
    fail('unsupported', 'these bindings have no debug mode; build them with --debug');
  const light = new LightModule(
    await startModule(await compileModule(await checkSource(source)), options, [], wasi),
    options,
  );
  const api = lazyBindings(entries, (entry, api) => light.bind(entry, api));
  behind.set(api, light);
  return api;
}
