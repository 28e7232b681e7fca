import { bind, memberLayoutOf, published } from "./bind.js";
import * as c from "./c.js";
import { areMany, bindAll, callbackPool, checksNamed, launchImporting, onFirstRead, startAttached, startModule } from "./calls.js";
import { attach, debugging, launchCore, launchShared, runtimeFor, wasiImports } from "./runtime.js";
import { structAt as structAt$1 } from "./layouts.js";
var startPlain = void 0;
async function openBindings({ entries, start, pooled, checks = [], ...rest }, source, options) {
  const pool = pooled && (() => callbackPool(pooled));
  const description = {
    ...rest,
    checks: checksNamed(checks),
    launch: start ?? launchImporting,
    pool,
    attach,
    debugging
  };
  const started = start === attach ? startAttached(description, await source, options) : await startModule(description, source, options);
  const api = {};
  const byName = new Map(entries.map((it) => [it.name, it]));
  const waiting = [...byName.keys()].filter((name) => byName.get(name).Y);
  const timing = areMany(byName.size) ? onFirstRead : void 0;
  return bindAll(started, api, [...byName.keys()], {
    waiting,
    timing
  }, (name, isAsync) => {
    const { symbol = name, declare } = byName.get(name);
    const [parameters, result] = declare({
      c,
      api,
      checks: started.options.checks
    });
    return bind(runtimeFor(started)._backend, symbol, parameters, result, {
      name,
      Y: isAsync
    });
  });
}
var structAt = (kind, size, alignment, list) => published(structAt$1(kind, void 0, size, alignment, () => list().map(([name, offset, type, bit]) => [
  name,
  offset,
  memberLayoutOf(type),
  bit
])));
var none = void 0;
export { none as ArrayOutput, none as CheckedCall, none as Consuming, none as Errno, none as FunctionParameter, none as Handle, none as Life, none as ON_STACK, none as RECORD_LAYOUT, none as SCALARS, none as Staging, none as Suspension, none as addressOfFunction, none as arrayLength, none as arrayName, none as arraySet, none as checkArena, none as checkArrayAt, none as checkConsumable, none as checkEnough, none as checkKeepable, none as checkRecord, none as checkShownSize, none as codecFor, none as copyOfList, none as countWritten, none as directSegment, none as encodedLength, none as endLoan, none as enumCheckOf, none as failDetached, none as failNull, none as findFunction, none as fromWasm, none as handToKeeper, none as isAddress, none as isKnownToCore, none as isObjects, none as isOpenCallback, none as itemsMakerOf, none as itemsOf, none as layouts, none as lightSegment, none as listObjects, none as located, none as outputOf, none as pointeeOf, none as prepareParent, none as readString, none as refuse, none as refuseScalar, none as roomForText, none as roomForTexts, none as stringSizeIn, none as tableOf, none as tableSize, none as toCount, none as toNumber, none as trimmerOf, none as viewsMemory, none as writeArena, none as writeSegment, none as writeString, none as writeTexts, none as zero, attach, launchCore as load, launchShared as loadShared, openBindings, openBindings as openLight, startPlain, structAt, wasiImports };

//# sourceMappingURL=generated-1.js.map