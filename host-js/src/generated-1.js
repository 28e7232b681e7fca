// `memseg/generated/1`: opens the modules that version 0.2 generated. Each holds a declaration and a
// compiled body for every function. This binds the declarations, and never runs the bodies.

import { bind } from './bind/bind.js';
import { memberLayoutOf } from './bind/compounds.js';
import { published } from './bind/published.js';
import * as c from './c.js';
import { callbackPool } from './callbacks/pool.js';
import { debugging } from './debug/debugger.js';
import { startAttached } from './generated/attached.js';
import { areMany, bindAll, onFirstRead } from './generated/bindings.js';
import { startModule } from './generated/open.js';
import { checksNamed } from './generated/options.js';
import { launchImporting } from './generated/plain.js';
import { runtimeFor } from './generated/runtime-of.js';
import * as groups from './members/groups.js';
import { attach } from './runtime/attach.js';

export { launchCore as load, launchShared as loadShared } from './runtime/launch.js';
export { wasiImports } from './runtime/wasi.js';
export { attach, openBindings as openLight };
export const startPlain = undefined;

/** @type {(description: any, source: unknown, options?: unknown) => Promise<object>} */
export async function openBindings(
  { entries, start, pooled, checks = [], ...rest },
  source,
  options,
) {
  const pool = pooled && (() => callbackPool(pooled));
  const description = {
    ...rest,
    checks: checksNamed(checks),
    launch: start ?? launchImporting,
    pool,
    attach,
    debugging,
  };
  const started =
    start === attach
      ? startAttached(description, await source, options)
      : await startModule(description, source, options);
  const api = {};
  /** @type {Map<string, any>} */
  const byName = new Map(entries.map((/** @type {any} */ it) => [it.name, it]));
  const waiting = [...byName.keys()].filter((name) => byName.get(name).isAsync);
  const timing = areMany(byName.size) ? onFirstRead : undefined;
  return bindAll(started, api, [...byName.keys()], { waiting, timing }, (name, isAsync) => {
    const { symbol = name, declare } = byName.get(name);
    const [parameters, result] = declare({ c, api, checks: started.options.checks });
    return bind(runtimeFor(started)._backend, symbol, parameters, result, { name, isAsync });
  });
}

/** @type {(kind: 'struct', size: number, alignment: number, list: () => any[][]) => unknown} */
export const structAt = (kind, size, alignment, list) =>
  published(
    groups.structAt(kind, undefined, size, alignment, () =>
      list().map(([name, offset, type, bit]) => [name, offset, memberLayoutOf(type), bit]),
    ),
  );

/** Only the compiled bodies use these names, but an import of a missing one would fail. */
const none = undefined;

// biome-ignore format: a list
export {
  none as ArrayOutput, none as CheckedCall, none as Consuming, none as Errno,
  none as FunctionParameter, none as Handle, none as Life, none as ON_STACK,
  none as RECORD_LAYOUT, none as SCALARS, none as Staging, none as Suspension,
  none as addressOfFunction, none as arrayLength, none as arrayName, none as arraySet,
  none as checkArena, none as checkArrayAt, none as checkConsumable, none as checkEnough,
  none as checkKeepable, none as checkRecord, none as checkShownSize, none as codecFor,
  none as copyOfList, none as countWritten, none as directSegment, none as encodedLength,
  none as endLoan, none as enumCheckOf, none as failDetached, none as failNull,
  none as findFunction, none as fromWasm, none as handToKeeper, none as isAddress,
  none as isKnownToCore, none as isObjects, none as isOpenCallback, none as itemsMakerOf,
  none as itemsOf, none as layouts, none as lightSegment, none as listObjects,
  none as located, none as outputOf, none as pointeeOf, none as prepareParent,
  none as readString, none as refuse, none as refuseScalar, none as roomForText,
  none as roomForTexts, none as stringSizeIn, none as tableOf, none as tableSize,
  none as toCount, none as toNumber, none as trimmerOf, none as viewsMemory,
  none as writeArena, none as writeSegment, none as writeString, none as writeTexts,
  none as zero,
};
