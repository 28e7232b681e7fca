import { ADDRESS_LIMIT, ALONE, Argument, CALLBACK, CODES, CONSUMED, COPY, COUNTED, CallbackSite, FREES, HANDLE_STATE, INSPECT, KEPT, Life, LifeOwner, MEASURED, NO_VIEWS, NULLABLE, Owner, POINTER, READS, RECORD_LAYOUT, RESULT, SCALARS, SIZED, SegmentError, Site, TextForm, U8, UNCLAIMED, WAITED, WRITES, addressIn, addressMember, adopt, alignUp, announceOutput, answerStatus, answerString, arrayAt, assignMembers, assignObjects, badArgument, badMember, beginBrief, beginCall, beginCallback, boundFunctionAt, briefCallOf, callOf, callWaiting, callbackFailed, caught, checkAccess, checkAlignment, checkAnswer, checkBool, checkCountOf, checkEnough, checkEnum, checkF32, checkF64, checkFunction, checkI16, checkI32, checkI64, checkI8, checkLayout, checkNonNull, checkOptions, checkPointer, checkResult, checkShownSize, checkShownSizeOf, checkSize, checkStatus, checkTarget, checkU16, checkU32, checkU64, checkU8, clearErrno, codecOf, collectItems, copy, copyArrayIn, copyBack, copyOfList, copyRecord, countBy, countOf, countWritten, cursorMoved, dataOf, eachItem, elementOf, encodedLength, endBrief, endCall, endCallback, endWait, errnoOf, fail, failed, findTarget, freeFunction, freeOwned, fromWasm, functionParameter, halvesOf, handlerOf, holding, indexAt, isAddress, isBool, isFloat, isLayout, isObject, joinQueue, listAt, listObjects, located, mallocString, move, newCall, noteRepeats, observed, openDeferred, outsideArraySize, placeArray, placeBuffer, placeItems, placeList, placeObjects, placeString, placeStruct, placeText, placeWord, pointedInto, pointerType, protect, putVariadic, readObjects, readString, reclaim, reclaimLater, refreshInput, refuseMember, reinterpret, resultAt, resumable, resumeCallback, returnArray, returnMembers, rewriteObjects, runCleanup, runDestructor, scalarOfArray, segmentOf, sequenceMember, show, shownAfter, stackOf, startPolling, startTurn, statusOf, stringAt, suspendable, takeAllAsArguments, takeArray, takeCell, takeCells, takeElements, takeErrno, takeFixed, takeFunction, takeList, takeObjects, takePointer, takeString, takeStruct, takeText, takeUntyped, terminatedTextAt, textAt, textForm, toBigInt, toBool, toF32, toI16, toI8, toU16, toU32, toU64, toU8, trapped, valueAt as valueAt$1, valuesAt, viewsOf, waitTurn, waitedFailed, watchInput, wipeCell, wipeCopy, zeroArray, zeroBuffer, zeroPadding } from "./calls.js";
import { Segment, checkLendable, endLoan, givenCount, heapStore, isTooLargeToView, lent, lentBufferAt, lentLife, partOfArgument, putString, rebase, recordAt, segmentAt, takeRecord, toSegment, viewAt } from "./segments.js";
import { GROUPS, Layout, abandonIfFailed, borrowedId, bufferMember, callBeingRead, checkSized, contextMember, errorCount, functionMember, groupOf, groupParts, handleMember, idDestructor, idMember, idOf, idType, isInteger, leafLayout, lenderOf, lengthMember, madeAddress, madeHandle, memberLabel, ownedId, pairsOf, placeMade, planObjects, planStruct, pointerLeaf, pointerMember, read, readerOf, refuseType, replanObjects, resolve as resolve$1, resultReader, sequenceOf, sizedMember, storePlanned, structAt, textMember, toNumber, u32, untypedByte, whenMember, writerOf } from "./layouts.js";
import { addressOf, answerHandle, bequeath, checkConsumable, checkKeepable, checkNotFreed, checkParent, consume, endWithArgument, handToKeeper, handleAt, handleType, holdHandle, inside, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, takeHandle, tieToParent } from "./handles.js";
var Variable = class {
  constructor(name, initial = 0) {
    this.name = name;
    this.initial = initial;
  }
};
var Expression = class {
  constructor(operation, ...operands) {
    this.Do = operation;
    this.Co = operands;
  }
};
var Alias = class {
  constructor(target) {
    this.target = target;
  }
  set(target) {
    this.target = target;
  }
};
var resolve = (operand) => operand instanceof Alias ? resolve(operand.target) : operand;
var Constant = class {
  valueOf() {
  }
};
var Named = class extends Constant {
  constructor(value) {
    super();
    this.value = value;
  }
  valueOf() {
    return this.value;
  }
};
var listOf = (...values) => values;
var Procedure = class {
  p = new Variable("site");
  target = new Variable("target");
  call = new Variable("call");
  parameters = [];
  Rl = [];
  state = () => {
  };
  Qe = () => {
  };
  Zl = [];
  Ml = void 0;
  Ys = () => {
  };
  Cn = [];
  end = () => {
  };
  constructor({ name, Ji: isCallback, Y: isAsync }) {
    this.name = name;
    this.Ji = isCallback;
    this.Y = isAsync;
  }
};
var flagsOf = ({ type, Si: isKept, Qi: isItem }, more = 0) => new Named((type.Xo ? 1 : 0) | (type.Qu ? 2 : 0) | (type.nullable ? 4 : 0) | (isKept ? 8 : 0) | (type.counted ? 16 : 0) | (isItem ? 32 : 0) | more);
var Code = class {
  Xl = /* @__PURE__ */ new Map();
  constructor(signature) {
    this.Ul = signature;
    this.Uo = new Procedure(signature);
    this.call = this.Uo.call;
    this.p = this.Uo.p;
  }
  Au(...stages) {
    return stages.flatMap((stage) => this.Xl.get(stage) ?? []);
  }
  Vn(stage, operation, operands, { name, initial, ...options } = {}) {
    const into = name === void 0 ? void 0 : new Variable(name, initial);
    const steps = this.Xl.get(stage) ?? [];
    this.Xl.set(stage, steps);
    steps.push({
      Do: operation,
      Co: operands,
      Hi: into,
      ...options
    });
    return into;
  }
  Wn(slot, stage, operation, operands, options) {
    return this.Vn(stage, operation, [
      this.call,
      slot.at,
      ...operands
    ], options);
  }
  once(name, operation, ...operands) {
    const { Rl: setUp } = this.Uo;
    const same = setUp.find((it) => it.Do === operation && it.Co.every((own2, i) => own2 === operands[i]));
    const into = same?.Hi ?? new Variable(name);
    if (!same) setUp.push({
      Do: operation,
      Co: operands,
      Hi: into
    });
    return into;
  }
  take(slot, operation, ...operands) {
    const name = `${slot.name}Arg`;
    slot.Fu.set(this.Wn(slot, "check", operation, [slot.value, ...operands], { name }));
    return slot.Fu.target;
  }
  hold(stage, operation, operands, name, release) {
    const held = this.Vn(stage, operation, operands, {
      name,
      initial: null
    });
    this.Vn("release", release, [this.call, held]);
    return held;
  }
  use(slot, stage, operation, ...operands) {
    this.Vn(stage, operation, [slot.Fu, ...operands]);
  }
  Lo(slot, stage, operation, ...operands) {
    const name = `${slot.name}At`;
    slot.raw.set(this.Vn(stage, operation, [slot.Fu, ...operands], { name }));
  }
  Mo(slot, operation, ...operands) {
    slot.raw.set(this.Wn(slot, "place", operation, operands, { name: `${slot.name}At` }));
  }
  count(slot, stage, count, unless) {
    if (typeof count !== "function") return count;
    const { parameters, result, Ji: isCallback } = this.Ul;
    const length = count.Wt?.(parameters);
    if (length) return length.value;
    const values = parameters.map((it) => stage === "rule" ? it.value : it.Tl);
    if (stage === "follow" && !isCallback && slot !== result && count.length > values.length) values.push(result.Hr);
    const options = {
      name: `${slot.name}Count`,
      Ju: unless
    };
    return this.Wn(slot, stage, countBy, [count, ...values], options);
  }
};
var ANYWHERE = [
  "parameter",
  "result",
  "callbackParameter",
  "callbackResult"
];
var BOTH_WAYS = [
  "parameter",
  "result",
  "callbackParameter"
];
var Declaration = class {
  kind = null;
  of = null;
  Xo = false;
  Qu = false;
  count = void 0;
  counted = false;
  nullable = false;
  Ts = -1;
  free = void 0;
  within = -1;
  Si = false;
  We = 0;
  Zs = null;
  Nl = [];
  details = null;
  get [COPY]() {
    return SegmentError;
  }
  constructor(parts) {
    Object.freeze(Object.assign(this, parts));
  }
};
var declare = (parts) => new Declaration(parts);
var narrowed = (only, places) => places.filter((place) => only?.includes(place) ?? true);
function modify(type, changes, places, rider) {
  const base = type instanceof Declaration ? type : declare({ of: checkLayout(type) });
  const riders = rider ? [...base.Nl, rider] : base.Nl;
  return declare({
    ...base,
    ...changes,
    Zs: narrowed(base.Zs, places),
    Nl: riders
  });
}
var withoutRiders = (type) => type instanceof Declaration && !type.kind ? type.of : type;
function checkFree(free) {
  if (typeof free !== "string") checkFunction(free, "a free that is no export's name");
}
function checkCount(count) {
  if (typeof count !== "function") checkSize(count, "a count");
}
function checkElements(element, count) {
  checkSized(element);
  checkCount(count);
}
var blocks = /* @__PURE__ */ new WeakMap();
function addBlock(code) {
  const block = {
    size: new Alias(0),
    alignment: new Alias(1)
  };
  code.Vn("check", takeFixed, [
    code.call,
    block.size,
    block.alignment
  ]);
  blocks.set(code.Uo, block);
  return block;
}
function fixedRoom(code, { byteLength, alignment }) {
  const block = blocks.get(code.Uo) ?? addBlock(code);
  const offset = alignUp(Number(block.size.target), alignment);
  block.size.set(offset + (byteLength || 1));
  block.alignment.set(Math.max(alignment, Number(block.alignment.target)));
  return [
    byteLength,
    alignment,
    offset
  ];
}
var pointerCell = () => ({
  byteLength: POINTER.size,
  alignment: POINTER.size
});
var freedOnceCopied = ({ Zs: only }, free = "free") => ({
  free,
  Zs: narrowed(only, ["result"])
});
var cellOf = ({ kind, type }) => kind.cell?.(type);
function placeCell(slot, code, cell = cellOf(slot)) {
  const options = { name: `${slot.name}At` };
  slot.raw.set(code.Wn(slot, "place", takeCell, fixedRoom(code, cell), options));
  return slot.raw;
}
function receive$1(slot, code, raw) {
  const { kind, type, name } = slot;
  if (!kind.follow) return slot.Hr.set(kind.Yo?.(slot, code, raw));
  const address = new Expression(toU32, raw);
  const unless = [raw, 0];
  const count = code.count(slot, "follow", type.count, unless);
  const within2 = code.Ul.parameters[type.within]?.value;
  const [follow, ...operands] = kind.follow(slot, code, count, within2);
  const options = {
    name,
    initial: null,
    Ju: unless
  };
  slot.Hr.set(code.Wn(slot, "follow", follow, [address, ...operands], options));
  if (type.free === void 0) return;
  const free = code.once("free", freeFunction, code.p, type.free);
  code.Wn(slot, "free", freeOwned, [free, address], { Ju: unless });
}
var ON_STACK = {
  i8: [
    "i",
    checkI8,
    toI8
  ],
  u8: [
    "i",
    checkU8,
    toU8
  ],
  i16: [
    "i",
    checkI16,
    toI16
  ],
  u16: [
    "i",
    checkU16,
    toU16
  ],
  i32: ["i", checkI32],
  u32: [
    "i",
    checkU32,
    toU32
  ],
  i64: ["j", checkI64],
  u64: [
    "j",
    checkU64,
    toU64
  ],
  f32: ["f", checkF32],
  f64: ["d", checkF64],
  bool: [
    "i",
    checkBool,
    toBool
  ],
  pointer: [
    "i",
    checkPointer,
    toU32
  ]
};
var passingOf = ({ kind }) => ON_STACK[kind][0];
var checkOf = ({ kind }) => ON_STACK[kind][1];
function fromStack({ kind }, raw) {
  const [, , convert] = ON_STACK[kind];
  return convert ? new Expression(convert, raw) : raw;
}
function isValueOf({ kind, Be: _type }, value) {
  if (kind === "pointer") return isAddress(value);
  return kind === "bool" ? typeof value === "boolean" : _type?.De(value) === true;
}
var receive = ({ type }, _, raw) => fromStack(type.Ot?.Bu ?? type, raw);
function fallback(type, onThrow) {
  if (onThrow === void 0 || onThrow === null && type.kind === "pointer") return void 0;
  return isValueOf(type, onThrow) ? onThrow : badArgument("onThrow", `of type ${type.kind}`, onThrow);
}
var scalarKind = {
  name: "scalar",
  Oo: ANYWHERE,
  Ko: passingOf,
  cell: (type) => type,
  Ii: () => true,
  parameter: (slot, code) => code.Wn(slot, "check", checkOf(slot.type), [slot.value]),
  Yo: receive,
  answer(slot, code, value) {
    code.Wn(slot, "answer", checkOf(slot.type), [value]);
    return value;
  },
  Er: fallback
};
var pointerKind = {
  name: "pointer",
  Oo: ANYWHERE,
  Ko: passingOf,
  cell: (type) => type,
  Ai: true,
  Qs: true,
  parameter: (slot, code) => slot.raw.set(code.take(slot, takePointer, flagsOf(slot))),
  Yo: receive,
  answer: (slot, code, value) => code.Wn(slot, "answer", checkPointer, [value], { name: "raw" }),
  Er: fallback
};
var enumKind = {
  name: "enum",
  Oo: ANYWHERE,
  Ko: (type) => passingOf(type.Ot.Bu),
  cell: (type) => type,
  Ii: () => true,
  parameter(slot, code) {
    const given = slot.value.target;
    slot.value.set(code.Wn(slot, "check", checkEnum, [given, slot.type], { name: slot.name }));
  },
  Yo: receive,
  answer: (slot, code, value) => code.Wn(slot, "answer", checkEnum, [value, slot.type], { name: "raw" }),
  Er: (type, onThrow) => onThrow === void 0 ? onThrow : type.Ot.check(null, onThrow)
};
function kindOf(type) {
  if (type instanceof Declaration) return type.kind;
  if (!isLayout(type)) return void 0;
  if (type.array) return type.kind === "pointer" ? pointerKind : scalarKind;
  if (type.kind === "enum") return enumKind;
  return type.Ht.Os?.kind;
}
var rulesOf = ({ type }) => [type.count, type.of?.count].filter((count) => typeof count === "function");
function newOperands() {
  const value = new Alias(0);
  const final = new Alias(value);
  const [shown, taken, raw, count] = [
    final,
    0,
    value,
    0
  ].map((target) => new Alias(target));
  return {
    value,
    Hr: final,
    Tl: shown,
    Fu: taken,
    raw,
    count
  };
}
function slotOf(declared, place, known) {
  const type = withoutRiders(declared);
  const kind = kindOf(type);
  if (!kind && !isLayout(type)) badArgument(known.Fs, "a type of c", type);
  const passing = kind?.Oo.includes(place) && (declared.Zs?.includes(place) ?? true) && kind?.Ko(type);
  if (!kind || !passing) fail("argument", `${known.Fs} cannot be this ${type.kind.name ?? type.kind}`);
  const { Nl: riders = [], Si: isKept = false } = declared;
  return Object.assign(newOperands(), known, {
    type,
    kind,
    Ko: passing,
    Nl: riders,
    Si: isKept
  });
}
function signatureOf(name, declared, resultType, { Y: isAsync, Ji: isCallback, names }) {
  if (!Array.isArray(declared)) badArgument(`the parameters of ${name}`, "an array", declared);
  const last = declared.at(-1);
  const types = last?.kind?.Ar ? [...declared.slice(0, -1), ...last.kind.Ar(last)] : declared;
  const parameters = Array.from(types, (type, index) => slotOf(type, isCallback ? "callbackParameter" : "parameter", {
    index,
    at: index,
    name: names?.[index] ?? `arg${index}`,
    Fs: `parameter ${index} of ${name}`
  }));
  const result = slotOf(resultType, isCallback ? "callbackResult" : "result", {
    index: parameters.length,
    at: new Named(-1),
    name: "result",
    Fs: `the result of ${name}`
  });
  for (const { type, Fs: label } of parameters) if (type.Ts >= 0 && !parameters[type.Ts]?.kind.Zr) fail("argument", `${label} measures parameter ${type.Ts}, which has no length`);
  const passed = [...parameters];
  const carried = parameters.at(-1)?.type.We ?? 0;
  passed.splice(-1 - carried, carried);
  if (result.Ko === "copy") passed.unshift(result);
  const letters = passed.map(({ Ko: passing }) => passing === "copy" ? "i" : passing);
  return {
    name,
    parameters,
    Qr: parameters.filter(({ kind, type, Nl: riders }) => !kind.Li?.(type) && !riders.some((it) => it.Gr)),
    Jo: passed,
    result,
    wasm: (result.Ko === "copy" ? "v" : result.Ko) + letters.join(""),
    Ci: parameters.some((slot) => rulesOf(slot).some((rule) => !rule.Wt?.(parameters))),
    Y: isAsync,
    Ji: isCallback
  };
}
var lengthSlotOf = ({ index }, { parameters }) => parameters.find(({ type }) => type.Ts === index);
var returnedBy = ({ result, parameters }) => [...result.kind.Bi || result.Nl.some((it) => it.Di) ? [] : [result], ...parameters.filter(({ kind }) => kind.Vi)];
function callTarget(code) {
  const { call, Uo: procedure, Ul: signature } = code;
  const { result, Jo: passed, Y: isAsync } = signature;
  const raws = passed.map(({ raw: raw2 }) => raw2);
  const hasValue = result.Ko !== "v" && result.Ko !== "copy";
  const initial = result.Ko === "j" ? 0n : 0;
  const options = {
    name: hasValue ? "raw" : void 0,
    initial,
    Sr: trapped
  };
  if (!isAsync) return code.Vn("call", procedure.target, raws, options);
  code.Vn("check", joinQueue, [call]);
  const turn = code.Vn("wait", waitTurn, [call], {
    name: "turn",
    Oe: true
  });
  code.Vn("wait", startTurn, [call, turn]);
  const target = code.once("waiting", suspendable, procedure.target);
  const raw = code.Vn("call", callWaiting, [
    call,
    target,
    ...raws
  ], {
    ...options,
    Oe: true
  });
  code.Vn("call", endWait, [call]);
  return raw;
}
function lowerCall(name, types, resultType, options = {}) {
  const signature = signatureOf(name, types, resultType, options);
  const { parameters, Qr: given, result, Y: isAsync } = signature;
  const code = new Code(signature);
  const { Uo: procedure } = code;
  procedure.parameters = given.map((slot) => new Variable(slot.name));
  for (const [i, slot] of given.entries()) slot.value.set(procedure.parameters[i]);
  for (const { Nl: riders, value } of parameters) for (const { Gr: fillsIn } of riders) if (fillsIn) value.set(fillsIn.value);
  const raw = callTarget(code);
  if (result.Ko !== "v") receive$1(result, code, result.Ko === "copy" ? result.kind.No?.(result, code) : raw);
  for (const slot of parameters) slot.kind.parameter?.(slot, code);
  const slots = [result, ...parameters];
  for (const slot of slots) for (const rider of slot.Nl) rider.Ns?.(slot, code);
  const after = code.Au("inspect", "collect", "follow", "verify", "free");
  for (const step of after.slice(0, -1)) if (!step.As) step.Sr = caught;
  procedure.Zl = [
    ...code.Au("check", "read", "measure", "rule", "place", "fill", "commit"),
    ...code.Au("wait", "start", "call"),
    ...after
  ];
  const values = returnedBy(signature).map(({ Hr: final }) => final);
  procedure.Ml = values.length > 1 ? new Expression(listOf, ...values) : values[0];
  const isBrief = !isAsync && after.length === 0 && parameters.every(({ kind, type, Nl: riders }) => kind.Ii?.(type) && riders.every((it) => it.Gr));
  procedure.state = isAsync ? newCall : isBrief ? briefCallOf : callOf;
  procedure.Qe = isBrief ? beginBrief : beginCall;
  if (isBrief) for (const step of code.Au("call")) step.Sr = void 0;
  procedure.Ys = isBrief ? failed : caught;
  procedure.Cn = code.Au("release").reverse();
  procedure.end = isBrief ? endBrief : endCall;
  return {
    Ul: signature,
    Uo: procedure
  };
}
var hasRule = (slot) => rulesOf(slot).length > 0;
function lowerArgument(slot, code, raw, life) {
  const { kind, type, Ko: passing, name } = slot;
  const address = new Expression(toU32, raw);
  if (!kind.follow) return slot.value.set(kind.Yo?.(slot, code, passing === "copy" ? address : raw));
  slot.value.set(address);
  const unless = type.nullable ? [raw, 0] : void 0;
  const length = type.count === void 0 && lengthSlotOf(slot, code.Ul);
  let count = length ? length.value : code.count(slot, "follow", type.count, unless);
  if (length && !/^u(8|16|32)$/.test(length.type.of.kind)) count = code.Vn("follow", givenCount, [count], {
    name: `${name}Count`,
    Ju: unless
  });
  const [follow, ...operands] = kind.follow(slot, code, count, life);
  const options = {
    name: `${name}Value`,
    initial: null,
    Ju: unless
  };
  slot.Hr.set(code.Wn(slot, "follow", follow, [address, ...operands], options));
  if (hasRule(slot)) slot.Tl.set(address);
}
function fallbackOf({ kind, type, Ko: passing, Fs: label }, onThrow) {
  if (onThrow !== void 0 && (!kind.Er || kind.Bi)) fail("argument", "onThrow needs a scalar result");
  try {
    return kind.Er?.(type, onThrow) ?? (passing === "j" ? 0n : 0);
  } catch (error) {
    throw located(error, label);
  }
}
function lowerCallback(name, types, resultType, options = {}, names = void 0) {
  checkOptions(options, {
    onThrow: typeof options?.onThrow,
    async: "boolean"
  });
  const isAsync = options.async === true;
  const signature = signatureOf(name, types, resultType, {
    Ji: true,
    Y: isAsync,
    names
  });
  const { Jo: passed, Qr: given, result } = signature;
  const code = new Code(signature);
  const { Uo: procedure, call } = code;
  const callee = new Variable("callee");
  const raws = passed.map((slot) => new Variable(slot.name));
  procedure.parameters = [callee, ...raws];
  const address = result.Ko === "copy" && code.Vn("check", resultAt, [
    call,
    raws[0],
    cellOf(result).byteLength
  ], { name: "resultAt" });
  const handler = code.Vn("check", handlerOf, [call, callee], { name: "handler" });
  const life = passed.some(({ kind, type }) => (type.of?.kind?.Ps ? type.of.kind : kind).Ai && kind.follow) && code.hold("check", lentLife, [call], "life", endLoan);
  for (const isLast of [false, true]) for (const [i, slot] of passed.entries()) if (slot !== result && hasRule(slot) === isLast) lowerArgument(slot, code, raws[i], life);
  const values = given.map(({ Hr: final }) => final);
  const answer = isAsync ? code.Vn("call", callWaiting, [
    call,
    handler,
    ...values
  ], {
    name: "answer",
    Oe: true
  }) : code.Vn("call", handler, values, { name: "answer" });
  if (isAsync) code.Vn("call", resumeCallback, [call]);
  code.Vn("answer", checkAnswer, [call, answer]);
  procedure.Ml = result.kind.answer?.(result, code, answer, address);
  procedure.state = callOf;
  procedure.Qe = beginCallback;
  procedure.Zl = code.Au("check", "collect", "follow", "call", "answer");
  procedure.Ys = isAsync ? waitedFailed : callbackFailed;
  procedure.Cn = code.Au("release");
  procedure.end = endCallback;
  return {
    Ul: signature,
    Uo: procedure,
    Er: fallbackOf(result, options.onThrow),
    Mu: isAsync ? WAITED : void 0
  };
}
var APPLYING = [
  (op, to) => (r) => {
    r[to] = op();
  },
  (op, to, a) => (r) => {
    r[to] = op(r[a]);
  },
  (op, to, a, b) => (r) => {
    r[to] = op(r[a], r[b]);
  },
  (op, to, a, b, c) => (r) => {
    r[to] = op(r[a], r[b], r[c]);
  },
  (op, to, a, b, c, d) => (r) => {
    r[to] = op(r[a], r[b], r[c], r[d]);
  },
  (op, to, a, b, c, d, e) => (r) => {
    r[to] = op(r[a], r[b], r[c], r[d], r[e]);
  },
  (op, to, a, b, c, d, e, f) => (r) => {
    r[to] = op(r[a], r[b], r[c], r[d], r[e], r[f]);
  },
  (op, to, a, b, c, d, e, f, g) => (r) => {
    r[to] = op(r[a], r[b], r[c], r[d], r[e], r[f], r[g]);
  }
];
var IN_TURN = [
  () => () => {
  },
  (a) => a,
  (a, b) => (r) => {
    a(r);
    b(r);
  },
  (a, b, c) => (r) => {
    a(r);
    b(r);
    c(r);
  },
  (a, b, c, d) => (r) => {
    a(r);
    b(r);
    c(r);
    d(r);
  },
  (a, b, c, d, e) => (r) => {
    a(r);
    b(r);
    c(r);
    d(r);
    e(r);
  },
  (a, b, c, d, e, f) => (r) => {
    a(r);
    b(r);
    c(r);
    d(r);
    e(r);
    f(r);
  },
  (a, b, c, d, e, f, g) => (r) => {
    a(r);
    b(r);
    c(r);
    d(r);
    e(r);
    f(r);
    g(r);
  },
  (a, b, c, d, e, f, g, h) => (r) => {
    a(r);
    b(r);
    c(r);
    d(r);
    e(r);
    f(r);
    g(r);
    h(r);
  }
];
var applying = (operation, to, from) => APPLYING[from.length]?.(operation, to, ...from) ?? ((r) => {
  r[to] = operation(...from.map((i) => r[i]));
});
function inTurn(actions) {
  if (actions.length < IN_TURN.length) return IN_TURN[actions.length](...actions);
  const half = actions.length >> 1;
  return inTurn([actions.slice(0, half), actions.slice(half)].map(inTurn));
}
var skipping = (action, register, absent) => (r) => {
  if (r[register] !== absent) action(r);
};
var guarding = (action, guard, register) => (r) => {
  try {
    action(r);
  } catch (error) {
    guard(r[register], error);
  }
};
var UNUSED = 0;
var CALL = 1;
var SITE = 2;
var TARGET = 3;
var FIRST_PARAMETER = 4;
var invoke = (operation, ...values) => operation(...values);
var Assembler = class {
  Bl = [];
  #numbers = /* @__PURE__ */ new Map();
  constructor({ call, p: site, target, parameters }) {
    for (const it of [
      new Variable(""),
      call,
      site,
      target,
      ...parameters
    ]) this.Al(it, []);
  }
  Al(given, list) {
    let operand = resolve(given);
    if (operand instanceof Expression) {
      const into = new Variable("");
      this.#add({
        ...operand,
        Hi: into
      }, list);
      operand = into;
    }
    const known = this.#numbers.get(operand);
    if (known !== void 0) return known;
    if (operand instanceof Variable) this.#numbers.set(operand, this.Bl.length);
    return this.Bl.push(firstValueOf(operand)) - 1;
  }
  #add({ Do: operation, Co: operands, Hi: variable, Ju: unless, Sr: guard, Oe: awaits }, list) {
    const from = operands.slice(0, operands.findLastIndex((it) => resolve(it) !== void 0) + 1).map((it) => this.Al(it, list));
    const into = variable ? this.Al(variable, list) : UNUSED;
    const to = awaits ? UNUSED : into;
    const register = this.Al(operation, list);
    const known = this.Bl[register];
    let action = typeof known === "function" ? applying(known, to, from) : applying(invoke, to, [register, ...from]);
    if (unless) action = skipping(action, this.Al(unless[0], list), unless[1]);
    list.push({
      Fe: action,
      Hi: into,
      Sr: guard,
      Oe: awaits
    });
  }
  Me(steps) {
    const list = [];
    for (const step of steps) this.#add(step, list);
    return list;
  }
};
function firstValueOf(operand) {
  if (operand instanceof Variable) return operand.initial;
  if (operand instanceof Constant) return operand.valueOf();
  return operand instanceof Procedure ? run(operand) : operand;
}
var actionOf = (list) => inTurn(list.map(({ Fe: action, Sr: guard }) => guard ? guarding(action, guard, CALL) : action));
function registersOf(first, call, values, count) {
  const registers = first.slice();
  registers[CALL] = call;
  for (let i = 0; i < count; i++) registers[FIRST_PARAMETER + i] = values[i];
  return registers;
}
var run = (procedure) => (site, target) => {
  const { parameters, state, Qe: begin, Ys: onError, end: end2 } = procedure;
  const { length } = parameters;
  const assembler = new Assembler(procedure);
  const first = assembler.Bl;
  first[SITE] = site;
  first[TARGET] = target;
  actionOf(assembler.Me(procedure.Rl))(first);
  const steps = assembler.Me(procedure.Zl);
  const returned = assembler.Al(procedure.Ml, steps);
  const cleanUp = actionOf(assembler.Me(procedure.Cn));
  if (procedure.Y) return async (...values) => {
    const call = state(site);
    const registers = registersOf(first, call, values, length);
    begin(call, values.length, length);
    try {
      for (const { Fe: action, Hi: into, Sr: guard, Oe: awaits } of steps) try {
        action(registers);
        if (awaits) registers[into] = await registers[UNUSED];
      } catch (error) {
        if (!guard) throw error;
        guard(call, error);
      }
      return registers[returned];
    } catch (error) {
      return onError(call, error);
    } finally {
      cleanUp(registers);
      end2(call);
    }
  };
  const perform = actionOf(steps);
  if (procedure.Ji) return (...values) => {
    const call = state(site);
    const registers = registersOf(first, call, values, length);
    begin(call);
    try {
      perform(registers);
      return registers[returned];
    } catch (error) {
      return onError(call, error);
    } finally {
      cleanUp(registers);
      end2(call);
    }
  };
  return (...values) => {
    const call = state(site);
    const registers = registersOf(first, call, values, length);
    begin(call, values.length, length);
    try {
      perform(registers);
    } catch (error) {
      onError(call, error);
    }
    cleanUp(registers);
    end2.call(null, call);
    return registers[returned];
  };
};
var factoryOf = ({ compiler: compiler2 }, procedure) => compiler2?._compile(procedure, run) ?? run(procedure);
function bind(binder, what, parameters, result, { Y: isAsync = false, name } = {}) {
  const [found, ownName] = findTarget(binder.r, what);
  const site = new Site(binder.r, name ?? ownName);
  const { Ul: signature, Uo: procedure } = lowerCall(site.name, parameters, result, { Y: isAsync });
  const factory = factoryOf(binder, procedure);
  let target;
  try {
    target = checkTarget(site, found, signature.wasm, isAsync ? resumable : void 0, halvesOf);
  } catch (error) {
    run(procedure)(site, found);
    throw error;
  }
  return factory(site, target);
}
function declareCallback(binder, parameters, result, handler, options) {
  const name = "a callback";
  checkFunction(handler, name);
  const types = [
    result,
    options,
    Array.isArray(parameters) && parameters.length
  ].concat(parameters);
  if (!options && binder.n?.types.every((it, i) => it === types[i])) return binder.n.p;
  const { Ul: signature, Uo: procedure, ...rest } = lowerCallback(name, parameters, result, options);
  const type = {
    ...rest,
    wasm: signature.wasm,
    Cr: factoryOf(binder, procedure)
  };
  binder.n = {
    types,
    p: new CallbackSite(binder.r, name, type)
  };
  return binder.n.p;
}
var Callback = class {
  #isCallback = true;
  constructor(life, callee) {
    this.w = life;
    this.x = callee.address;
    this.Ct = callee;
  }
  get [CALLBACK]() {
    return #isCallback in this ? this : void 0;
  }
  get [COPY]() {
    return SegmentError;
  }
  get address() {
    this.w.check();
    return this.x;
  }
};
var OwnedValue = class extends Owner {
  constructor(instance, value, destructor) {
    super(instance);
    this.value = value;
    this.Rn = destructor;
  }
  Qn() {
    if (this.Io === null) return true;
    this.Gs();
    runDestructor(this.r, this.Rn, this.value);
    return true;
  }
};
function destroyHandle(state, destroy) {
  state.Rn = null;
  state.Q = "";
  runDestructor(state.r, destroy, state.handle);
  state.free = null;
  if (state.Z) return false;
  state.Qn();
  state.kept?.Is(state, true);
  return true;
}
function prepareHandle(instance, state, destroy) {
  if (instance !== state.r) fail("argument", `${state.Fs} is of another runtime`);
  state.check();
  if (destroy) state.Rn = () => destroyHandle(state, destroy);
  state.Ye();
}
function own(state, value, destroy) {
  const { r: instance } = state;
  const life = state.In();
  const handle2 = value?.[HANDLE_STATE];
  if (state.shared) state.fail("unsupported");
  if (destroy !== void 0) checkFunction(destroy, "a destructor");
  if (value === null) return;
  if (handle2) prepareHandle(instance, handle2, destroy);
  else if (!destroy) checkFunction(value?.[Symbol.dispose], "the destructor of what is no handle");
  const child = handle2 ?? new OwnedValue(instance, value, destroy ?? ((it) => it[Symbol.dispose]()));
  adopt(life.owned ?? new LifeOwner(instance, life), child);
}
function printArena(arena2) {
  const { name, budget } = arena2;
  return `Arena(${[
    name && JSON.stringify(name),
    arena2.isShared && "shared",
    arena2.isAlive ? `${arena2.liveBytes} live bytes` : "closed",
    budget < Infinity && `budget ${budget}`
  ].filter(Boolean).join(", ")})`;
}
var RETIRE = 1;
var RESET = 2;
var LARGEST = 2 ** 31 - 2 ** 17;
var REASONS = {
  closed: "was closed",
  busy: "is in use by a borrow, a call, a handle that keeps its memory, or its own ending; finish that first, or retire it",
  thread: "is confined to another thread; open it with { shared: true }",
  memory: "has run out of memory",
  unsupported: "is shared or global, and cannot do that"
};
var ArenaState = class {
  constructor(backend, name, budget, shared) {
    const { r: instance } = backend;
    this.Pe = backend;
    this.r = instance;
    this.name = name;
    this.budget = budget;
    this.shared = shared;
    this.Xi = name === "" && budget === Infinity && !shared && instance.debug === null;
    this.closed = false;
    this.Kn = 0;
    this.Ks = 0;
    this.Su = 0;
    this.Gn = NO_VIEWS.u32;
    this.Ku = 0;
    this.E = null;
    this.data = null;
    this.Yr = false;
    this.arena = null;
  }
  get debug() {
    return this.r.debug;
  }
  get Ni() {
    return this.shared && this.Pe.global() === this;
  }
  get liveBytes() {
    return this.Pe.liveBytes(this);
  }
  get Fs() {
    return this.name ? `arena ${JSON.stringify(this.name)}` : "an unnamed arena";
  }
  Bo(data, life, hasGuards) {
    this.data = data;
    this.E = life;
    this.Yr = hasGuards;
  }
  Pl(arena2) {
    this.arena = this.debug ? new WeakRef(arena2) : arena2;
  }
  In() {
    if (this.E?.Sn === true) return this.E;
    if (this.closed) this.fail("closed");
    this.E ??= this.Pe.Us(this);
    this.E.check();
    return this.E;
  }
  Sl(cursor2, limit, counts, usedAt) {
    this.Kn = cursor2;
    this.Ks = limit;
    this.Su = cursor2;
    this.Gn = counts;
    this.Ku = usedAt;
  }
  Ue(size, alignment, zeroed) {
    const { Kn: cursor2, Gn: counts, Ku: usedAt } = this;
    const address = cursor2 + (0 - cursor2 & alignment - 1);
    if (address + size >= this.Ks || usedAt >= counts.length) return 0;
    const used = counts[usedAt] + size;
    if (used > this.budget) return 0;
    if (zeroed === true && address + size > this.Su) this.Ru(address + size, used);
    this.Kn = address + size;
    counts[usedAt] = used;
    return address;
  }
  allocate(size, alignment, zeroed) {
    const address = this.Ue(size, alignment, zeroed);
    if (address === 0) return this.#allocateSlowly(size, alignment, zeroed);
    return new Segment(this.E, address, size, false);
  }
  #allocateSlowly(size, alignment, zeroed) {
    const life = this.In();
    this.r.t.i();
    const address = size < ADDRESS_LIMIT ? this.Pe.allocate(this, size, alignment, zeroed) : 0;
    if (address === 0) this.Dr(size);
    life.store.g(address + size);
    this.debug?.Je(this, address, size);
    return new Segment(life, address, size, false);
  }
  Ke(life, size, alignment) {
    return life === this.E ? this.allocate(size, alignment, false) : null;
  }
  Ru(end2, used) {
    const to = Math.min(end2 + 256 + 4 * used, this.Ks);
    this.r.store.g(to).fill(0, Math.max(this.Su, this.Kn), to);
    this.Su = to;
  }
  Yn(ending) {
    const { E: life } = this;
    const { debug } = this;
    const held = life !== null && (life.owned?.Yn(ending === 1) ?? life.K > 0);
    if (held && ending !== 1) return true;
    const how = ending === 2 ? "was reset" : "was closed";
    debug?.Yn(this, ending === 2);
    life?.end(debug ? how + debug.Ei(this) : how);
    this.E = null;
    this.Kn = this.Ks = 0;
    this.closed = ending !== 2;
    return held;
  }
  defer(cleanup) {
    this.In();
    if (this.shared) this.fail("unsupported");
    this.Pe.defer(this, cleanup);
  }
  end(ending) {
    const { Pe: backend, r: instance } = this;
    if (this.E?.owned) protect(instance.t, () => backend.end(this, ending));
    else backend.end(this, ending);
  }
  v() {
    this.Pe.v(this);
  }
  Br(reason) {
    return `${this.Fs} ${reason}${this.debug?.Ei(this) ?? ""}`;
  }
  fail(code) {
    fail(code, this.Br(REASONS[code] ?? "failed"));
  }
  Dr(size) {
    const live = this.liveBytes;
    let limit = "the module's memory cannot grow that far";
    if (size > LARGEST) limit = "one allocation must be under 2 GiB";
    if (live + size > this.budget) limit = `its budget is ${this.budget}; reset it, or raise the budget`;
    fail("memory", `${this.Fs} has ${live} live bytes and no room for ${size} more: ${limit}`);
  }
};
var DEFAULT_ALIGNMENT = 16;
var Arena = class {
  #isArena = true;
  constructor(state) {
    if (state?.Xi === void 0) fail("argument", "use runtime.arena, not new");
    this.Yt = state;
    this.Tt = void 0;
    state.Pl(this);
  }
  static _is(value) {
    return typeof value === "object" && value !== null && #isArena in value;
  }
  get name() {
    return this.Yt.name;
  }
  get budget() {
    return this.Yt.budget;
  }
  get isShared() {
    return this.Yt.shared;
  }
  get isAlive() {
    const { closed, E: life } = this.Yt;
    return !closed && (life?.isAlive ?? true);
  }
  get liveBytes() {
    return this.Yt.closed ? 0 : this.Yt.liveBytes;
  }
  allocate(size, alignment) {
    return typeof size === "object" && size?.alignment ? allocateArray(this.Yt, size, alignment) : allocate(this.Yt, size, alignment, true);
  }
  allocateUnzeroed(size, alignment) {
    return allocate(this.Yt, size, alignment, false);
  }
  allocateFrom(layout, value) {
    const plan = checkLayout(layout).At.plan(this.Yt.r.store, value);
    const segment2 = allocate(this.Yt, plan.size, layout.alignment, true);
    plan.store(segment2, 0);
    return segment2;
  }
  allocateString(text2, encoding) {
    const codec = codecOf(encoding);
    const segment2 = this.allocateUnzeroed(encodedLength(text2, codec) + codec.unit, codec.unit);
    putString(segment2, 0, segment2.B, text2, codec, codec.unit);
    return segment2;
  }
  copyIn(source) {
    const state = this.Yt;
    const { r: instance } = state;
    const type = state.shared ? void 0 : scalarOfArray(source);
    const size = type === void 0 ? 0 : outsideArraySize(instance.store, source);
    if (type === void 0 || size === 0) return copySegmentIn(state, rebase(instance.store, toSegment(source)));
    const to = state.allocate(size, DEFAULT_ALIGNMENT, false);
    copyArrayIn(instance.store, type, to.x, size, source);
    return to;
  }
  wrap(address, size) {
    checkSize(size, "a size");
    if (!isAddress(address) || address === 0 && size > 0) badArgument("an address", "a pointer", address);
    const life = this.Yt.In();
    life.store.g(fromWasm(address) + size);
    return new Segment(life, fromWasm(address), size, false);
  }
  adopt(address, size, cleanup) {
    checkFunction(cleanup, "a cleanup");
    const segment2 = this.wrap(address, size);
    this.defer(() => cleanup(segment2.x));
    return segment2;
  }
  lend(source) {
    const state = this.Yt;
    const segment2 = toSegment(source);
    if (segment2.isNative) badArgument("what is lent", "a buffer or a heap segment", source);
    const life = state.In();
    if (state.shared) state.fail("unsupported");
    const { x: _address, B: _size, Pt: _readOnly, w: _life } = rebase(life.store, segment2);
    if (_life.store.memory) return new Segment(life, _address, _size, _readOnly);
    return new Segment(state.Pe.lend(state, segment2), _address, _size, _readOnly);
  }
  defer(cleanup) {
    checkFunction(cleanup, "a cleanup");
    this.Yt.defer(cleanup);
  }
  own(value, destroy) {
    own(this.Yt, value, destroy);
    return value;
  }
  callback(parameters, result, handler, options) {
    const state = this.Yt;
    const site = declareCallback(state.Pe, parameters, result, handler, options);
    const life = state.In();
    return new Callback(life, openDeferred(site, state, handler, life));
  }
  close() {
    end(this.Yt, 0);
  }
  retire() {
    end(this.Yt, 1);
  }
  reset() {
    end(this.Yt, 2);
  }
  toString() {
    return printArena(this);
  }
  get [COPY]() {
    return SegmentError;
  }
  [INSPECT]() {
    return printArena(this);
  }
  [Symbol.dispose]() {
    this.Gt(false);
  }
  Gt(failed2) {
    const { closed, shared, r: instance } = this.Yt;
    try {
      if (!closed) this.Yt.end(1);
    } catch (error) {
      if (shared && error?.code === "closed") return;
      if (!failed2) throw error;
      instance.Hl(error);
    }
  }
};
function openArena(backend, name, budget, shared) {
  backend.r.t.i();
  const state = new ArenaState(backend, name, budget, shared);
  backend.open(state);
  const arena2 = new Arena(state);
  state.debug?.Bo(arena2, state);
  return arena2;
}
function arenaOf(state) {
  const { arena: arena2 } = state;
  return arena2 instanceof Arena ? arena2 : arena2?.deref() ?? new Arena(state);
}
function allocate(state, size, alignment = DEFAULT_ALIGNMENT, zeroed) {
  checkSize(size, "a size");
  checkAlignment(alignment);
  return state.allocate(size, alignment, zeroed);
}
function allocateArray(state, { byteLength, alignment }, count = 1) {
  checkSize(count, "a count");
  if (count > 1 && byteLength % alignment) fail("layout", `elements of ${byteLength} bytes cannot all be aligned to ${alignment}`);
  return allocate(state, Math.min(byteLength * count, Number.MAX_SAFE_INTEGER), alignment, true);
}
function copySegmentIn(state, from) {
  checkAccess(from, 0, from.B, false);
  return holding(from, () => {
    const to = allocate(state, from.B, DEFAULT_ALIGNMENT, false);
    copy(to, 0, from);
    return to;
  });
}
function end(state, ending) {
  if (state.closed) state.fail("closed");
  state.r.t.i();
  state.end(ending);
}
function isSimple({ kind, inner, It: fields, Ot: _leaf, Nt: _isPartial }) {
  if (kind === "padding" || _leaf || _isPartial) return false;
  if (kind === "sequence") return isSimple(inner);
  return fields.every(({ name, offset, layout }, i) => name !== "__proto__" && isSimple(layout) && offset + layout.byteLength <= (fields[i + 1]?.offset ?? Infinity));
}
function filledBytes({ array: array2, byteLength, kind, count, inner, It: _fields }) {
  if (array2) return byteLength;
  if (kind === "sequence") return count * filledBytes(inner);
  return _fields.reduce((sum, { layout }) => sum + filledBytes(layout), 0);
}
var KINDS = /* @__PURE__ */ "f32 f64 i32 u32 pointer i16 u16 i8 u8 bool i64 u64".split(" ");
var GROUP = -1;
var SEQUENCE = -2;
function shapeOf(layout, name, offset = 0, next = null) {
  const isSequence = layout.kind === "sequence";
  let inner = isSequence ? shapeOf(layout.inner, name) : null;
  for (const field of [...layout.It].reverse()) inner = shapeOf(field.layout, field.name, field.offset, inner);
  return {
    layout,
    code: isSequence ? SEQUENCE : KINDS.indexOf(layout.kind),
    order: layout.order,
    name,
    offset,
    inner,
    next
  };
}
function packScalar(shape, call, at2, value) {
  const { code } = shape;
  const isLittle = shape.order === "le";
  const number = typeof value === "number" && (code < 2 || code === 2 && (value | 0) === value) ? value : toNumber(call.store, shape.layout, value, shape.name);
  const data = dataOf(call, at2 + 1);
  if (code === 0) data.setFloat32(at2, number, isLittle);
  else if (code === 1) data.setFloat64(at2, number, isLittle);
  else if (code < 5) data.setInt32(at2, number, isLittle);
  else if (code < 7) data.setInt16(at2, number, isLittle);
  else if (code < 10) data.setInt8(at2, number);
  else data.setBigInt64(at2, number, isLittle);
}
function pack(shape, call, at2, value) {
  if (shape.code === GROUP) {
    if (!isObject(value)) refuseMember("struct", value, shape.name);
    for (let part = shape.inner; part !== null; part = part.next) if (part.code >= 0) packScalar(part, call, at2 + part.offset, value[part.name]);
    else pack(part, call, at2 + part.offset, value[part.name]);
  } else if (shape.code === SEQUENCE) {
    const element = shape.inner;
    const { count } = shape.layout;
    const items = sequenceMember(value, count, shape.name);
    for (let i = 0; i < count; i++) pack(element, call, at2 + i * element.layout.byteLength, items[i]);
  } else packScalar(shape, call, at2, value);
}
function unpack(shape, data, at2) {
  const isLittle = shape.order === "le";
  switch (shape.code) {
    case 0:
      return data.getFloat32(at2, isLittle);
    case 1:
      return data.getFloat64(at2, isLittle);
    case 2:
      return data.getInt32(at2, isLittle);
    case 3:
    case 4:
      return data.getUint32(at2, isLittle);
    case 5:
      return data.getInt16(at2, isLittle);
    case 6:
      return data.getUint16(at2, isLittle);
    case 7:
      return data.getInt8(at2);
    case 8:
      return data.getUint8(at2);
    case 9:
      return data.getUint8(at2) !== 0;
    case 10:
      return data.getBigInt64(at2, isLittle);
    case 11:
      return data.getBigUint64(at2, isLittle);
    case GROUP:
      return unpackMembers(shape, data, at2);
    default:
      return unpackElements(shape, data, at2);
  }
}
function unpackMembers(shape, data, at2) {
  const value = {};
  for (let part = shape.inner; part !== null; part = part.next) value[part.name] = unpack(part, data, at2 + part.offset);
  return value;
}
function unpackElements({ inner, layout }, data, at2) {
  const element = inner;
  const values = [];
  for (let i = 0; i < layout.count; i++) values.push(unpack(element, data, at2 + i * element.layout.byteLength));
  return values;
}
function simpleWriter(layout, shape) {
  const size = layout.byteLength;
  const isPadded = filledBytes(layout) < size;
  return (call, at2, value) => {
    if (shape.code < 0 && value?.[RECORD_LAYOUT] && copyRecord(call, at2, value, size, layout)) return;
    if (isPadded) zeroPadding(dataOf(call, at2 + size), at2, at2 + size);
    pack(shape, call, at2, value);
  };
}
function moverOf(layout, job) {
  const size = layout.byteLength;
  const shape = isSimple(layout) ? shapeOf(layout) : null;
  const read2 = shape ? (call, at2) => unpack(shape, dataOf(call, at2 + size), at2) : readerOf(layout);
  const write = shape ? simpleWriter(layout, shape) : writerOf(layout);
  return {
    read: read2,
    write,
    readAll: (call, at2, count) => Array.from({ length: count }, (_, i) => read2(call, at2 + i * size)),
    writeAll(call, at2, values) {
      for (let i = 0; i < values.length; i++) write(call, at2 + i * size, values[i]);
    },
    assignAll(call, at2, objects, count) {
      for (let i = 0; i < count; i++, at2 += size) {
        const object = objects[i];
        if (shape === null) assignMembers(object, read2(call, at2));
        else for (let part = shape.inner; part !== null; part = part.next) object[part.name] = unpack(part, dataOf(call, at2 + size), at2 + part.offset);
      }
    }
  }[job];
}
var Mover = class extends Constant {
  constructor(layout, job) {
    super();
    this.layout = layout;
    this.job = job;
  }
  valueOf() {
    return moverOf(this.layout, this.job);
  }
};
var load = (code, name, layout, address, stage = "collect") => code.Vn(stage, new Mover(layout, "read"), [code.call, address], {
  name,
  As: true
});
var RESERVED = /* @__PURE__ */ new Set(/* @__PURE__ */ `arguments await break case catch class const continue debugger default delete do else enum
  eval export extends false finally for function if implements import in instanceof interface let new null
  package private protected public return static super switch this throw true try typeof undefined var void
  while with yield Infinity NaN`.split(/\s+/));
var isIdentifier = (name) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);
function literalOf(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "string") return Object.is(value, -0) ? "-0" : `${value}`;
  const quoted = JSON.stringify(value).replace(/[<\u2028\u2029]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return /['"]/.test(value) ? quoted : `'${quoted.slice(1, -1)}'`;
}
function keyOf(name) {
  if (name === "__proto__") return `['${name}']`;
  return isIdentifier(name) ? name : literalOf(name);
}
var memberOf = (object, name) => isIdentifier(name) ? `${object}.${name}` : `${object}[${literalOf(name)}]`;
var indented = (lines) => lines.map((line) => line.replace(/^/gm, "  "));
var Names = class {
  #own = /* @__PURE__ */ new Set();
  constructor(isOutside = () => false) {
    this.isOutside = isOutside;
  }
  has(name) {
    return this.#own.has(name) || RESERVED.has(name) || this.isOutside(name);
  }
  claim(wanted) {
    let name = isIdentifier(wanted) ? wanted : "unnamed";
    while (this.has(name)) name += "_";
    this.#own.add(name);
    return name;
  }
};
var MOST_SCALARS = 128;
var OWN_NAMES = /^(call|at|value|data)$/;
function countScalars({ array: array2, kind, count, inner, It: _fields }) {
  if (array2) return 1;
  if (kind === "sequence") return count * Math.max(1, countScalars(inner));
  return _fields.reduce((sum, { layout }) => sum + countScalars(layout), 0);
}
var isPrintable = (layout) => isSimple(layout) && countScalars(layout) <= MOST_SCALARS;
var at = (offset) => offset === 0 ? "at" : `at + ${offset}`;
function access(verb, { Be: _type, byteLength, order }, ...operands) {
  if (byteLength > 1) operands.push(`${order === "le"}`);
  return `data.${verb}${_type?.C.replace("Array", "")}(${operands.join(", ")})`;
}
function partsOf({ kind, inner, count, It: _fields }, offset) {
  if (kind !== "sequence") return _fields.map((it) => [
    it.name,
    it.layout,
    offset + it.offset
  ]);
  const element = inner;
  return Array.from({ length: count }, (_, i) => [
    i,
    element,
    offset + i * element.byteLength
  ]);
}
function valueAt(layout, offset) {
  if (layout.array) return access("get", layout, at(offset)) + (layout.kind === "bool" ? " !== 0" : "");
  const parts = partsOf(layout, offset).map(([name, ...part]) => `${typeof name === "string" ? `${keyOf(name)}: ` : ""}${valueAt(...part)},`);
  const [open, close] = layout.kind === "sequence" ? "[]" : "{}";
  return [
    open,
    ...indented(parts),
    close
  ].join("\n");
}
var WriterBody = class {
  lines = [];
  #scalars = [];
  constructor(scope) {
    this.scope = scope;
    this.names = new Names((name) => OWN_NAMES.test(name) || scope.has(name));
  }
  #check({ kind, count, Be: _type }, value, name) {
    const { scope, lines } = this;
    const label = name === void 0 ? "" : `, ${literalOf(name)}`;
    let source = value;
    if (kind === "pointer") source = `${scope.refer(addressMember)}(call, ${value}${label})`;
    if (kind === "sequence") source = `${scope.refer(sequenceMember)}(${value}, ${count}${label})`;
    const variable = source === "value" ? source : this.names.claim(name ?? "checked");
    if (variable !== source) lines.push(`const ${variable} = ${source};`);
    if (source !== value) return variable;
    const accepts = kind === "bool" ? isBool : _type?.De ?? isObject;
    const isWrong = accepts === isFloat ? `typeof ${variable} !== 'number'` : `!${scope.refer(accepts)}(${variable})`;
    const refusal = `${scope.refer(refuseMember)}('${_type ? kind : "struct"}', ${variable}${label})`;
    lines.push(`if (${isWrong}) ${refusal};`);
    return variable;
  }
  read(layout, value, offset, name) {
    const { array: array2 } = layout;
    const variable = this.#check(layout, value, name);
    if (array2) this.#scalars.push({
      layout,
      offset,
      variable
    });
    for (const [key, part, start] of array2 ? [] : partsOf(layout, offset)) if (typeof key === "string") this.read(part, memberOf(variable, key), start, key);
    else this.read(part, `${variable}[${key}]`, start, name);
  }
  write(size) {
    const { scope, lines } = this;
    let filled = 0;
    const padTo = (end2) => {
      if (end2 > filled) lines.push(`${scope.refer(zeroPadding)}(data, ${at(filled)}, ${at(end2)});`);
    };
    lines.push(`const data = ${scope.refer(dataOf)}(call, ${at(size)});`);
    for (const { layout, offset, variable } of this.#scalars) {
      padTo(offset);
      lines.push(`${access("set", layout, at(offset), variable)};`);
      filled = offset + layout.byteLength;
    }
    padTo(size);
  }
};
function writerLines(layout, scope) {
  const size = layout.byteLength;
  const body = new WriterBody(scope);
  const struct2 = !layout.array && scope.identify(layout);
  if (struct2) {
    const copy2 = `${scope.refer(copyRecord)}(call, at, value, ${size}, ${struct2})`;
    body.lines.push(`if (value?.[${scope.refer(RECORD_LAYOUT)}] && ${copy2}) return;`);
  }
  body.read(layout, "value", 0);
  body.write(size);
  return body.lines;
}
var JOBS = {
  read: ["", (layout, scope) => isPrintable(layout) ? [`const data = ${scope.refer(dataOf)}(call, ${at(layout.byteLength)});`, `return ${valueAt(layout, 0)};`] : [`return ${scope.refer(readerOf)}(${scope.refer(layout)})(call, at);`]],
  write: [", value", (layout, scope) => {
    if (!isPrintable(layout)) return [`${scope.refer(writerOf)}(${scope.refer(layout)})(call, at, value);`];
    writerLines(layout, scope);
    return writerLines(layout, scope);
  }],
  readAll: [", count", (layout, scope) => [
    "const values = [];",
    `for (let i = 0; i < count; i++, at += ${layout.byteLength}) values.push(${printMover(layout, "read", scope)}(call, at));`,
    "return values;"
  ]],
  writeAll: [", values", (layout, scope) => [`for (let i = 0; i < values.length; i++, at += ${layout.byteLength}) ${printMover(layout, "write", scope)}(call, at, values[i]);`]],
  assignAll: [", objects, count", (layout, scope) => [
    `for (let i = 0; i < count; i++, at += ${layout.byteLength}) {`,
    ...indented([`const value = ${printMover(layout, "read", scope)}(call, at), object = objects[i];`, ...isPrintable(layout) ? layout.It.map(({ name }) => `${memberOf("object", name)} = ${memberOf("value", name)};`) : [`${scope.refer(assignMembers)}(object, value);`]]),
    "}"
  ]]
};
function printMover(layout, job, scope) {
  const [parameters, linesOf] = JOBS[job];
  const rest = [
    `(call, at${parameters}) {`,
    ...indented(linesOf(layout, scope)),
    "}"
  ];
  return scope.define(`${job}_${layout._name ?? layout.kind}`, rest.join("\n"));
}
var ARGUMENT_COUNT = /* @__PURE__ */ new Variable("");
var beginningOf = ({ state, Qe: begin, p: site, parameters, Ji: isCallback, call }) => [{
  Do: state,
  Co: [site],
  Hi: call
}, {
  Do: begin,
  Co: isCallback ? [call] : [
    call,
    ARGUMENT_COUNT,
    parameters.length
  ]
}];
function variablesIn(given, found = /* @__PURE__ */ new Set()) {
  const operand = resolve(given);
  if (operand instanceof Variable) found.add(operand);
  if (operand instanceof Expression) for (const it of operand.Co) variablesIn(it, found);
  return found;
}
function variablesToDeclare({ Zl: steps, Ml: returned, Cn: cleanup, Ji: isCallback }) {
  const used = isCallback ? /* @__PURE__ */ new Set() : variablesIn(returned);
  for (const it of cleanup.flatMap(({ Co: operands }) => operands)) variablesIn(it, used);
  return steps.flatMap(({ Co: operands, Hi: into, Ju: unless, Sr: guard }) => {
    for (const it of operands) variablesIn(it, used);
    return into && (unless || guard || used.has(into)) ? [into] : [];
  });
}
var Printer = class {
  #names = /* @__PURE__ */ new Map();
  #setUp = [];
  constructor(procedure, scope) {
    this.Uo = procedure;
    this.scope = scope;
    this.free = new Names(scope.has);
    this.#names.set(ARGUMENT_COUNT, "arguments.length");
    this.parameters = procedure.parameters.map((it) => this.operand(it));
    this.error = this.free.claim("error");
    this.declared = variablesToDeclare(procedure);
  }
  operand(given) {
    const operand = resolve(given);
    if (typeof operand !== "symbol" && Object(operand) !== operand) return literalOf(operand);
    if (operand instanceof Expression) return operand.Do === listOf ? `[${this.#list(operand.Co)}]` : this.#apply(operand);
    if (operand instanceof Named) return this.scope.flags(operand);
    const name = this.#names.get(operand) ?? this.#introduce(operand);
    this.#names.set(operand, name);
    return name;
  }
  #introduce(operand) {
    const { scope } = this;
    if (operand instanceof Variable) return this.free.claim(operand.name);
    if (operand instanceof Mover) return printMover(operand.layout, operand.job, scope);
    if (operand instanceof Procedure) return print(operand, scope);
    const source = scope.refer(operand);
    if (isIdentifier(source)) return source;
    const name = this.free.claim("given");
    this.#setUp.push(`const ${name} = ${source};`);
    return name;
  }
  #list(operands) {
    const end2 = operands.findLastIndex((it) => resolve(it) !== void 0) + 1;
    return operands.slice(0, end2).map((it) => this.operand(it)).join(", ");
  }
  #apply({ Do: operation, Co: operands }) {
    return `${this.operand(operation)}(${this.#list(operands)})`;
  }
  #catching(operation) {
    return `${this.operand(operation)}(${this.operand(this.Uo.call)}, ${this.error});`;
  }
  #statement(step) {
    const { Hi: into, Ju: unless, Sr: guard, Oe: awaits } = step;
    let line = `${awaits ? "await " : ""}${this.#apply(step)};`;
    if (into) line = `${this.declared.includes(into) ? "" : "const "}${this.operand(into)} = ${line}`;
    if (unless) line = `if (${this.operand(unless[0])} !== ${unless[1]}) ${line}`;
    return guard ? `try { ${line} } catch (${this.error}) { ${this.#catching(guard)} }` : line;
  }
  #body() {
    const { Zl: steps, Ml: returned, Ys: onError, Cn: cleanup, end: end2, call, Ji: isCallback } = this.Uo;
    const first = beginningOf(this.Uo).map((it) => this.#statement(it));
    const firstValues = this.declared.map((it) => `${this.operand(it)} = ${literalOf(it.initial)}`);
    if (firstValues.length > 0) first.push(`let ${firstValues.join(", ")};`);
    const lines = steps.map((step2) => this.#statement(step2));
    const ending = [...cleanup, {
      Do: end2,
      Co: [call]
    }].map((it) => this.#statement(it));
    const answer = resolve(returned) === void 0 ? [] : [`return ${this.operand(returned)};`];
    const [catching, handling] = [`} catch (${this.error}) {`, this.#catching(onError)];
    if (!isCallback) return [
      ...first,
      "try {",
      ...indented(lines),
      `${catching} ${handling} }`,
      ...ending,
      ...answer
    ];
    const last = `${catching} return ${handling} } finally { ${ending.join(" ")} }`;
    const step = steps[steps.length - 1];
    const { Hi: into, Oe: awaits } = step;
    if (into && into === resolve(returned) && !awaits && !this.declared.includes(into)) lines.splice(-1, 1, `return ${this.#apply(step)};`);
    else lines.push(...answer);
    return [
      ...first,
      "try {",
      ...indented(lines),
      last
    ];
  }
  Cr(more) {
    const { p: site, target, Rl: setUp, Y: isAsync, Ji: isCallback } = this.Uo;
    const name = isCallback ? "callback" : this.Uo.name;
    for (const step of setUp) this.#setUp.push(this.#statement(step));
    const body = this.#body();
    const head = `${isAsync ? "async " : ""}function ${this.free.claim(name)}(${this.parameters.join(", ")}) {`;
    const given = [site, ...this.#names.has(target) || more.length > 0 ? [target] : []].map((it) => this.operand(it));
    given.push(...more);
    const lines = [
      head,
      ...indented(body),
      "}"
    ].join("\n");
    if (this.#setUp.length === 0) return `(${given.join(", ")}) => ${lines}`;
    return [
      `(${given.join(", ")}) => {`,
      ...indented([...this.#setUp, `return ${lines};`]),
      "}"
    ].join("\n");
  }
};
function print(procedure, scope, more = []) {
  new Printer(procedure, scope).Cr(more);
  return new Printer(procedure, scope).Cr(more);
}
var MANY = 256;
var Parameters = class {
  #names = new Names();
  values = /* @__PURE__ */ new Map();
  functions = /* @__PURE__ */ new Map();
  has = (name) => this.#names.has(name);
  refer(value) {
    const name = this.values.get(value) ?? this.#names.claim(`$${this.values.size}`);
    this.values.set(value, name);
    return name;
  }
  flags({ value }) {
    return `${value}`;
  }
  define(wanted, rest) {
    const name = this.functions.get(rest) ?? this.#names.claim(wanted);
    this.functions.set(rest, name);
    return name;
  }
  identify(layout) {
    return this.refer(layout);
  }
};
var Compiler = class {
  #isForbidden = false;
  #count = 0;
  #callbacks = 0;
  #shared = /* @__PURE__ */ new Map();
  _compile(procedure, otherwise) {
    if (this.#isForbidden) return otherwise(procedure);
    const scope = new Parameters();
    const factory = print(procedure, scope);
    const source = [
      `return (${[...scope.values.values()]}) => {`,
      ...[...scope.functions].map(([rest, name]) => `function ${name}${rest}`),
      `return ${factory}; };`
    ].join("\n");
    const make = this.#shared.get(source) ?? this.#evaluate(source);
    if (!make) return otherwise(procedure);
    if (procedure.Ji && ++this.#callbacks > MANY) {
      if (this.#shared.size === MANY) this.#shared.clear();
      this.#shared.set(source, make);
    }
    return make(...scope.values.keys());
  }
  #evaluate(source) {
    try {
      return new Function(`'use strict'; // ${this.#count++}
${source}`)();
    } catch (error) {
      if (error instanceof SyntaxError || error instanceof RangeError) throw error;
      this.#isForbidden = true;
      return;
    }
  }
};
var compiler = /* @__PURE__ */ new Compiler();
var ABI_VERSION = 1;
var SEGMENT_REF = 2;
var CELL_SIZE = 16;
var CURSOR = 8;
var LIMIT = 9;
var USED = 10;
var READONLY = 1;
var HEAP = 2;
var SHARED = 4;
var FOREVER = 8;
var DEBUG = 16;
var LIFE_FLAGS = 252;
var ALIGNMENT_SHIFT = 8;
var X_ARENA = 8;
var X_VALUE = 12;
var X_NAME = 14;
var X_LIVE_BYTES = 15;
var X_BUDGET = 16;
var X_OPEN_ARENAS = 17;
var X_PROBLEM = 18;
var X_PROBLEM_ADDRESS = 19;
var X_PROBLEM_SIZE = 20;
var X_HOST = 21;
var X_SERIAL = 22;
var X_END = 23;
var NO_BUDGET = ADDRESS_LIMIT - 1;
var wordAt = (address) => indexAt(address, 2);
var refIn$1 = (words, index) => ({
  cell: words[index + 2],
  flags: words[index] & 252,
  generation: words[index + 1] | 0,
  storage: 0
});
var FIRST_ADDRESS = 256;
var DETACHED = 14;
function cross(to, at2, from, start, size) {
  if (size > 8) move(to, at2, from, start, size);
  else for (let i = 0; i < size; i++) to[at2 + i] = from[start + i];
}
function coreImports(core) {
  const crossing = (use) => (storage, offset, address, size) => {
    let heap;
    try {
      heap = core.storages.storageOf(storage).g(fromWasm(offset) + fromWasm(size));
    } catch {
      return DETACHED;
    }
    use(heap, fromWasm(offset), fromWasm(address), fromWasm(size));
    return 0;
  };
  const memory = (end2) => core.r.store.g(end2);
  const compareExchange = crossing((heap, offset, address, size) => {
    const { buffer } = memory(address + 16);
    const Type = size === 4 ? Uint32Array : BigUint64Array;
    const values = new Type(buffer, address, 16 / size);
    values[0] = Atomics.compareExchange(new Type(heap.buffer, heap.byteOffset + offset, 1), 0, values[0], values[8 / size]);
  });
  return {
    mseg_import_read: crossing((heap, offset, address, size) => cross(memory(address + size), address, heap, offset, size)),
    mseg_import_write: crossing((heap, offset, address, size) => cross(heap, offset, memory(address + size), address, size)),
    mseg_import_compare_exchange: (storage, offset, size, values) => compareExchange(storage, offset, values, size),
    mseg_import_cleanup: (number) => runCleanup(core.r, core.Dn.take(number)),
    mseg_import_ending: (cell, ending) => +core.Yn(fromWasm(cell), ending),
    mseg_import_freed: (address) => core.r.f.Or.Ms(address),
    mseg_import_fault: (index, count) => fail("bounds", `C used index ${fromWasm(index)} of a span of ${fromWasm(count)} elements`)
  };
}
var Numbered = class {
  #values = [void 0];
  #free = [];
  add(value) {
    const number = this.#free.pop() ?? this.#values.length;
    this.#values[number] = value;
    return number;
  }
  get(number) {
    return this.#values[number];
  }
  take(number) {
    const value = this.get(number);
    this.#values[number] = void 0;
    this.#free.push(number);
    return value;
  }
};
var SPARE_SIZE = 7168;
var SpareArena = class {
  user = null;
  constructor(store, first, start, openFlag) {
    this.store = store;
    this.arena = first.data;
    this.segments = first.In().ref;
    this.start = start;
    this.openFlag = openFlag;
    this.O = viewsOf(store);
    this.Ku = wordAt(this.arena.cell) + 10;
    this.putBack();
  }
  lendTo(state) {
    const { store, start } = this;
    store.g(start + 7168)[this.openFlag] = 1;
    this.user = state;
    state.Bo(this.arena, new Life(store, state, this.segments), false);
    state.Sl(start, start + 7168, this.O.u32, this.Ku);
  }
  putBack() {
    this.store.g(0)[this.openFlag] = 0;
    this.O.u32[this.Ku] = 0;
    this.user = null;
  }
};
var REACH = ADDRESS_LIMIT - 2;
var MARGIN$1 = 2 ** 30;
var Storage = class {
  number = 0;
  start = Infinity;
  end = 0;
  constructor(store, buffer, base) {
    this.store = store;
    this.buffer = buffer;
    this.base = base;
    this.isShared = show(store.buffer) === "SharedArrayBuffer";
    this.isWhole = !isTooLargeToView(store);
  }
  reaches(start, end2) {
    return start >= this.base && end2 - this.base <= REACH;
  }
  g(count) {
    const { store, base } = this;
    return this.isWhole ? store.g(count) : new Uint8Array(store.buffer, base, count);
  }
};
function baseFor(store, start, end2) {
  if (!isTooLargeToView(store)) return 0;
  const base = Math.max(0, start - MARGIN$1, Math.min(start, end2 - REACH + 8));
  return base - base % 8;
}
var Storages = class {
  #buffers = new Numbered();
  #numbers = /* @__PURE__ */ new Map();
  #storages = new Numbered();
  lend(store) {
    const number = this.#numbers.get(store.buffer) ?? this.#buffers.add({
      store,
      loans: 0,
      storages: []
    });
    this.#numbers.set(store.buffer, number);
    this.#buffers.get(number).loans++;
    return number;
  }
  release(buffer) {
    if (--this.#buffers.get(buffer).loans > 0) return;
    const { store, storages } = this.#buffers.take(buffer);
    this.#numbers.delete(store.buffer);
    for (const { number } of storages) this.#storages.take(number);
  }
  storageOf(number) {
    return this.#storages.get(number);
  }
  storageFor(buffer, start, end2) {
    const { store, storages } = this.#buffers.get(buffer);
    const [met, other] = storages.filter((it) => it.start < end2 && start < it.end);
    const storage = met ?? storages.find((it) => it.reaches(start, end2)) ?? new Storage(store, buffer, baseFor(store, start, end2));
    if (other || !storage.reaches(start, end2)) fail("unsupported", `${met ? "the parts of a buffer that overlap" : "a segment"} must lie within 4 GiB, which is as far as C in Wasm reaches`);
    if (storage.number === 0) {
      storage.number = this.#storages.add(storage);
      storages.push(storage);
    }
    storage.start = Math.min(storage.start, start);
    storage.end = Math.max(storage.end, end2);
    return storage;
  }
};
var SMALL = 640;
var WINDOW = 4096;
var MARGIN = 64;
var Core = class {
  name = "core";
  r = null;
  compiler = null;
  c = {};
  exchange = 0;
  Pu = /* @__PURE__ */ new Map();
  Dn = new Numbered();
  storages = new Storages();
  K = 0;
  #global;
  #spare = null;
  #closesUntilSpare = 4;
  #patience = 4;
  #stopPolling;
  imports = coreImports(this);
  Xs(parts) {
    this.#stopPolling = startPolling(observed(parts));
  }
  start(instance, compiler2) {
    const { exports } = instance.f;
    const find = (name) => exports[name] ?? exports[`_${name}`];
    const version = find("mseg_abi_version")();
    if (version > 1) fail("unsupported", `the module has version ${version} of the core's ABI; update memseg`);
    const c = Object.fromEntries("start describe open global next stats allocate defer end check hold unhold access mismatch swap unwind open_flag".split(" ").map((name) => [name, find(`mseg_js_${name}`)]));
    this.c = c;
    this.r = instance;
    this.compiler = compiler2;
    const accessors = ["save", "restore"].map((verb) => find(`mseg_js_stack_${verb}`));
    instance.t.Lu(stackOf(instance.f, ...accessors));
    instance.store.Es = {
      mismatch: (a, b, size) => fromWasm(c.mismatch(a, b, size)),
      swap: (to, from, size, unit) => c.swap(to, from, size, unit)
    };
    this.exchange = wordAt(c.start()) || fail("memory", "the core has no room to start");
    instance.t.l = this.#markReader(wordAt(this.result(22)));
  }
  shutDown(refuse) {
    for (const name in this.c) this.c[name] = refuse;
    const { f: parts, t: recovery } = this.r;
    parts.malloc = refuse;
    this.#stopPolling?.();
    recovery.Lu({
      q: refuse,
      i: refuse,
      L() {
      },
      M: ""
    });
  }
  words(count = this.exchange + 23) {
    const { store } = this.r;
    const views = viewsOf(store);
    if (count > views.u32.length) store.g(4 * count);
    return views.u32;
  }
  result(field) {
    return this.words()[this.exchange + field];
  }
  refAt(index) {
    return refIn$1(this.words(index + 3), index);
  }
  call(call, { cell, flags, generation }, argument) {
    if (argument === void 0) return call(cell, flags, generation);
    return call(cell, flags, generation, argument);
  }
  Fn(state) {
    const problem = readString(this.r.store, this.result(18)) || "debug mode found a fault";
    const address = this.result(19);
    const size = this.result(20);
    this.words()[this.exchange + 18] = 0;
    return state?.debug?.Fn(state, problem, {
      address,
      size
    }) ?? new SegmentError("corrupt", `${problem}: ${size} bytes at address ${address}`);
  }
  expect(state, status2) {
    if (status2 === 0) return;
    const code = CODES[status2];
    if (code === "corrupt") throw this.Fn(state);
    state.fail(code);
  }
  protect(state, call, ref, argument) {
    protect(this.r.t, () => this.expect(state, this.call(call, ref, argument)));
  }
  open(state) {
    const spare = this.#spare;
    if (spare !== null && spare.user === null && state.Xi) spare.lendTo(state);
    else this.#openInC(state);
  }
  #openInC(state) {
    const { r: instance } = this;
    const budget = Math.min(state.budget, NO_BUDGET);
    const name = state.name === "" ? 0 : mallocString(instance, state.name);
    const status2 = this.c.open(name, budget, +state.shared, +(instance.debug !== null));
    if (name !== 0) instance.f.free(name);
    this.expect(state, status2);
    this.#adopt(state);
    if (state.Xi && this.#closesUntilSpare <= 0 && this.c.open_flag) this.#makeSpare(state);
  }
  #makeSpare(state) {
    const start = this.allocate(state, 7168, 16, false);
    if (start === 0) return;
    if (this.#spare !== null) this.#patience *= 2;
    this.expose(this.#spare?.user);
    const { cell } = state.data;
    this.Pu.set(cell, void 0);
    this.#spare = new SpareArena(this.r.store, state, start, fromWasm(this.c.open_flag(cell)));
    this.#spare.lendTo(state);
    this.#closesUntilSpare = this.#patience;
  }
  expose(state) {
    if (!state || this.#spare?.user !== state) return;
    this.Pu.set(state.data.cell, state);
    this.#spare = null;
  }
  #adopt(state) {
    const arena2 = this.refAt(this.exchange + 8);
    const segments = this.refAt(this.exchange + 2);
    const delegate = state.shared ? this.#delegate(state, segments) : null;
    const life = new Life(this.r.store, state, segments).Mn(delegate);
    state.Bo(arena2, life, (segments.flags & 16) !== 0);
    if (!state.shared) this.Pu.set(arena2.cell, state);
    return life;
  }
  #delegate(state, ref) {
    const { c } = this;
    const { cell, flags, generation } = ref;
    if (flags & 8) return null;
    return {
      check: () => this.expect(state, c.check(cell, flags, generation)),
      hold: () => {
        this.expect(state, c.hold(cell, flags, generation));
        this.K++;
      },
      release: () => {
        this.K--;
        this.protect(state, c.unhold, ref);
      },
      access: (address, size, writing) => this.expect(state, c.access(cell, flags, generation, address, size, +writing)),
      Yl: 4 * (this.exchange + 12)
    };
  }
  #describe(ref, read2) {
    if (this.call(this.c.describe, ref) !== 0) return;
    try {
      return read2();
    } finally {
      protect(this.r.t, () => this.call(this.c.unhold, ref));
    }
  }
  stateOf(ref) {
    const { r: instance } = this;
    const described = this.#describe(ref, () => {
      const known = this.Pu.get(this.result(8 + 2));
      if (known) return known;
      const budget = this.result(16);
      const state2 = new ArenaState(this, readString(instance.store, this.result(14)) ?? "", budget === NO_BUDGET ? Infinity : budget, (ref.flags & 4) !== 0);
      this.#adopt(state2);
      return state2;
    });
    if (described) return described;
    const state = new ArenaState(this, "", Infinity, (ref.flags & 4) !== 0);
    state.Bo(ref, new Life(instance.store, state, ref).Mn(this.#delegate(state, ref)), false);
    return state;
  }
  global() {
    if (!this.#global) this.c.global();
    this.#global ??= this.stateOf(this.refAt(this.exchange + 8));
    return this.#global;
  }
  Us(state) {
    return this.#describe(state.data, () => this.#adopt(state)) ?? state.fail("busy");
  }
  allocate(state, size, alignment, zeroed) {
    state.Gn = this.words();
    const inWindow = state.Ue(size, alignment, zeroed);
    if (inWindow !== 0) return inWindow;
    this.expose(state);
    const { cell, flags, generation } = state.data;
    if (flags === 0 && size + alignment <= SMALL) {
      this.#openWindow(state);
      const bumped = state.Ue(size, alignment, zeroed);
      if (bumped !== 0) return bumped;
    }
    const address = fromWasm(this.c.allocate(cell, flags, generation, size, alignment, +zeroed));
    if (address < 256) {
      if (CODES[address] !== "memory") this.expect(state, address);
      return 0;
    }
    return address;
  }
  #openWindow(state) {
    const head = wordAt(state.data.cell);
    const words = this.words(head + 10 + 1);
    const cursor2 = words[head + 8];
    const limit = Math.min(cursor2 + WINDOW, words[head + 9] - MARGIN);
    if (limit <= cursor2) return;
    words[head + 8] = limit;
    state.Sl(cursor2, limit, words, head + 10);
  }
  defer(state, cleanup) {
    this.expose(state);
    const number = this.Dn.add(cleanup);
    const status2 = this.call(this.c.defer, state.data, number);
    if (status2 !== 0) this.Dn.take(number);
    this.expect(state, status2);
  }
  end(state, ending) {
    const spare = this.#spare;
    if (spare !== null && spare.user === state && ending !== 2 && state.E?.K === 0) {
      state.Yn(ending);
      spare.putBack();
    } else this.#endInC(state, ending);
  }
  #endInC(state, ending) {
    this.expose(state);
    if (state.Xi && ending !== 2) this.#closesUntilSpare--;
    protect(this.r.t, () => {
      const status2 = this.call(this.c.end, state.data, ending);
      if ((status2 === 0 || CODES[status2] === "corrupt") && state.shared) state.debug?.Yn(state, false);
      this.expect(state, status2);
    });
  }
  Yn(cell, ending) {
    const state = this.Pu.get(cell);
    const held = state.Yn(ending);
    if (state.closed) this.Pu.set(cell, void 0);
    return held;
  }
  v(state) {
    this.protect(state, this.c.unhold, state.data);
  }
  liveBytes(state) {
    return this.#describe(state.data, () => this.result(15)) ?? 0;
  }
  stats() {
    protect(this.r.t, () => this.c.stats());
    return {
      liveBytes: this.result(15),
      openArenas: this.result(17)
    };
  }
  list() {
    const states = [];
    this.expose(this.#spare?.user);
    for (let at2 = this.c.next(0); at2 !== 0; at2 = this.c.next(at2)) {
      const ref = this.refAt(this.exchange + 8);
      if (!(ref.cell === this.#spare?.arena.cell) && this.call(this.c.check, ref) === 0) states.push(this.stateOf(ref));
    }
    return states.reverse();
  }
  lend(state, range) {
    const { store } = range.w;
    checkLendable(range);
    let storage = 0;
    this.defer(state, () => this.storages.release(storage));
    storage = this.storages.lend(store);
    const life = state.In();
    return new Life(store, state, {
      ...life.ref,
      storage
    }).Mn(life);
  }
  #markReader(at2) {
    const views = viewsOf(this.r.store);
    const readSlowly = () => this.words(at2 + 2)[at2] + views.u32[at2 + 1] * 2 ** 32;
    return () => {
      const { u32: u322 } = views;
      return at2 + 1 < u322.length && u322[at2 + 1] === 0 ? u322[at2] : readSlowly();
    };
  }
  unwind(mark, stack) {
    const { t: recovery } = this.r;
    for (; ; ) try {
      this.c.unwind(mark);
      return;
    } catch (error) {
      if (/^(Range|Internal)Error$/.test(error?.name)) throw error;
      recovery.add(error);
      recovery.L(stack);
    }
  }
};
var coreOf$1 = ({ core }, what) => core instanceof Core ? core : fail("unsupported", `${what} needs a module that is linked with memseg`);
function tracksArguments({ Ul: signature, Xl: stages, call }, counts) {
  if (signature.Ji || !signature.parameters.some(({ kind }) => counts(kind))) return false;
  const checks = stages.get("check") ?? [];
  if (!checks.some(({ Do: operation }) => operation === takeAllAsArguments)) stages.set("check", [{
    Do: takeAllAsArguments,
    Co: [call]
  }, ...checks]);
  return true;
}
var passedByAddress = /* @__PURE__ */ new WeakSet();
var isCounted = ({ name, layout }) => layout.byteLength > 0 && (name !== null || !layout.Ot?.bits);
function onlyScalarOf(layout) {
  if (layout.array) return layout;
  if (layout.Ot?.Bu) return layout.Ot.Bu;
  if (layout.Jt) return void 0;
  const parts = layout.kind === "sequence" ? [layout.inner] : layout.members.filter(isCounted).map((member) => member.layout);
  const found = parts.length === 1 ? onlyScalarOf(parts[0]) : void 0;
  const only = (layout.kind !== "sequence" || layout.count === 1) && found?.byteLength === layout.byteLength ? found : void 0;
  if (only && passedByAddress.has(layout)) fail("argument", `C passes ${layout} by address, for a member that is not described; declare a c.in`);
  const last = layout.members.at(-1)?.layout;
  if (only && last?.kind === "sequence" && last.count === 0) fail("argument", `C passes ${layout} as a scalar if it ends in an array of [0], and by address if in one of []; declare the scalar, or a c.in`);
  return only;
}
var stackScalarOf = (layout) => onlyScalarOf(layout).withOrder("le");
function placeCopy(slot, code, layout) {
  const { Lt: _hasPointers } = layout;
  const [take, ...operands] = _hasPointers ? [planStruct, layout] : [
    takeStruct,
    new Mover(layout, "write"),
    ...fixedRoom(code, layout)
  ];
  const options = { name: `${slot.name}Arg` };
  slot.Fu.set(code.Wn(slot, "read", take, [slot.value, ...operands], options));
  code.Lo(slot, "place", _hasPointers ? placeBuffer : placeStruct);
  if (_hasPointers) placePlanned(slot, code, layout);
}
var mayHoldOutput = ({ kind, inner, members }) => kind === "buffer" || kind === "when" || (kind === "sequence" ? mayHoldOutput(inner) : members.some((it) => mayHoldOutput(it.layout)));
function placePlanned(slot, code, layout) {
  code.use(slot, "place", storePlanned);
  if (mayHoldOutput(layout)) code.Wn(slot, "collect", returnMembers, []);
}
function readerFor({ type, Nl: riders }, { Ul: signature }) {
  const read2 = new Mover(type, "read");
  if (!mayHoldOutput(type) || signature.Ji) return read2;
  const parent = riders.find((it) => it.parent !== void 0)?.parent;
  return new Expression(resultReader, read2, signature.parameters[parent ?? -1]?.value);
}
function toStack(slot, code, stage, value) {
  const movers = [new Mover(slot.type, "write"), new Mover(stackScalarOf(slot.type), "read")];
  return code.Wn(slot, stage, reinterpret, [value, ...movers], { name: `${slot.name}Raw` });
}
var structKind = {
  name: "struct",
  Oo: ANYWHERE,
  Ko(type) {
    if (!type.members.some(isCounted) || type.Jt) return void 0;
    const only = onlyScalarOf(type);
    return only ? passingOf(only) : "copy";
  },
  cell: (type) => type,
  No: placeCell,
  parameter(slot, code) {
    const { type, Ko: passing, raw, name } = slot;
    if (passing !== "copy" && !type.Lt) return raw.set(toStack(slot, code, "read", slot.value));
    placeCopy(slot, code, type);
    if (passing !== "copy") raw.set(load(code, `${name}Raw`, stackScalarOf(type), raw.target, "fill"));
  },
  Yo(slot, code, raw) {
    const { type, Ko: passing, name } = slot;
    const read2 = readerFor(slot, code);
    if (type.Lt) tracksArguments(code, (kind) => kind.Ai || kind.Zr);
    if (passing === "copy") {
      if (isSimple(type)) return load(code, name, type, raw);
      return code.Wn(slot, "collect", valueAt$1, [raw, read2], { name });
    }
    const scalar = stackScalarOf(type);
    const operands = [
      fromStack(scalar, raw),
      new Mover(scalar, "write"),
      read2
    ];
    return code.Wn(slot, "collect", reinterpret, operands, { name });
  },
  answer(slot, code, value, address) {
    if (slot.Ko !== "copy") return toStack(slot, code, "answer", value);
    code.Vn("answer", new Mover(slot.type, "write"), [
      code.call,
      address,
      value
    ]);
  }
};
var OBJECTS = {
  take: (slot, code, operands) => code.take(slot, takeObjects, ...operands),
  Po: placeObjects,
  read(slot, code) {
    const { of: element, Xo: reads } = slot.type;
    const writeAll = new Mover(element, "writeAll");
    if (!reads) code.use(slot, "read", listObjects);
    else if (element.Lt) code.use(slot, "read", planObjects, element);
    else code.use(slot, "read", readObjects, writeAll);
    return element.Lt ? [replanObjects, element] : [rewriteObjects, writeAll];
  },
  Lo(slot, code) {
    if (slot.type.Xo && slot.type.of.Lt) placePlanned(slot, code, slot.type.of);
  },
  collect: (slot, code, count) => code.use(slot, "collect", assignObjects, new Mover(slot.type.of, "assignAll"), count)
};
function published(layout) {
  GROUPS.resolve = resolve$1;
  GROUPS.Os ??= {
    kind: structKind,
    objects: OBJECTS
  };
  return layout;
}
function takeValues(call, index, value, flags, layout) {
  const { kind, byteLength, alignment } = layout;
  const argument = new Argument(call, index, value, flags | 32);
  argument.z = elementOf(kind, byteLength, alignment, false);
  if (value === null && flags & 4) return argument;
  if (!Array.isArray(value)) badArgument("it", `an array of ${kind}s`, value);
  if (flags & 2 && !Object.isExtensible(value)) badArgument("it", "an array that can be changed", value);
  argument.Cs = [value];
  argument.count = value.length;
  argument.size = value.length * byteLength;
  return argument;
}
var takeValue = (call, index, value, layout) => takeValues(call, index, value === null ? null : [value], 1 | 4, layout);
function planValues(argument, layout) {
  const { Cs: items } = argument;
  planObjects(argument, layout);
  argument.Cs = items;
}
function replanValues(argument, layout) {
  argument.Cs = Array.from({ length: argument.count }, (_, i) => argument.value[i]);
  replanObjects(argument, layout);
}
function assignValues(argument, layout, count = argument.count) {
  const { call, value, address } = argument;
  if (value === null) return;
  call.at = argument.index;
  const read2 = readerOf(layout);
  const values = Array.from({ length: count }, (_, i) => read2(call, address + i * layout.byteLength));
  for (let i = 0; i < count; i++) value[i] = values[i];
}
function lentValuesAt(call, index, address, flags, life, layout, count = 1) {
  const bytes = lentBufferAt(call, index, address, flags, life, layout.byteLength, count);
  return bytes && sequenceOf(layout, count).Qt(bytes, 0);
}
var loansOfCalls = /* @__PURE__ */ new WeakMap();
var holderOf = ({ w: { store } }) => store.memory ?? store.buffer;
var endOf = ({ x: _address, B: _size }) => _address + _size;
function outermost(segments) {
  let end2 = -1;
  segments.sort((a, b) => a.x - b.x || b.B - a.B);
  return segments.filter((it) => {
    const reachesFurther = endOf(it) > end2;
    if (reachesFurther) end2 = endOf(it);
    return reachesFurther;
  });
}
var Loans = class {
  #originals = /* @__PURE__ */ new Map();
  constructor(call, core) {
    this.call = call;
    this.arena = openArena(core, call.p.name, Infinity, false);
    loansOfCalls.set(call, this);
  }
  add(segment2) {
    const { x: _address, B: _size, Pt: _readOnly, w: _life } = segment2;
    const lent2 = _life.store.memory ? this.arena.wrap(_address, _size) : this.arena.lend(segment2);
    const segments = this.#originals.get(holderOf(segment2))?.segments ?? [];
    segments.push(segment2);
    this.#originals.set(holderOf(segment2), {
      segments,
      isSorted: false
    });
    return _readOnly ? lent2.asReadOnly() : lent2;
  }
  originalOf(part) {
    const originals = this.#originals.get(holderOf(part));
    if (!originals) return void 0;
    if (!originals.isSorted) originals.segments = outermost(originals.segments);
    originals.isSorted = true;
    const { segments } = originals;
    let [low, high] = [0, segments.length];
    while (low < high) {
      const middle = low + high >> 1;
      if (segments[middle].x <= part.x) low = middle + 1;
      else high = middle;
    }
    const found = segments[low - 1];
    return found && endOf(part) <= endOf(found) ? found : void 0;
  }
  release() {
    loansOfCalls.delete(this.call);
    this.arena.Gt(false);
  }
};
var lend = (call, core, segment2) => (loansOfCalls.get(call) ?? call.lend(new Loans(call, core))).add(segment2);
function pastLoans(call, given) {
  const loans = call && loansOfCalls.get(call);
  const original = given.w.Ho === loans?.arena.Yt && loans.originalOf(given);
  if (!original) return given;
  const { x: _address, B: _size, Pt: _readOnly } = given;
  return new Segment(original.w, _address, _size, _readOnly);
}
var wordsAt = (core, address, size) => core.words(wordAt(address + size)).slice(wordAt(address), wordAt(address + size));
function putWords(core, address, words) {
  const index = wordAt(address);
  const memory = core.words(index + words.length);
  for (let i = 0; i < words.length; i++) memory[index + i] = words[i];
}
function refIn(core, words, index) {
  const ref = refIn$1(words, index);
  const { memory } = core.r.f;
  const end2 = ref.cell + 16;
  return (end2 <= 4 * core.words().length || end2 <= memory.buffer.byteLength) && ref.cell % 8 === 0 ? ref : {
    ...ref,
    cell: 0,
    flags: 0
  };
}
function wordsOfSegment(core, { w: life, x: _address, B: _size, Pt: _readOnly }) {
  const { cell, flags, generation, storage } = life.ref;
  life.check();
  core.expose(life.Ho);
  const key = flags | (_readOnly ? 1 : 0);
  if (!storage) return [
    _address,
    _size,
    key,
    generation,
    cell,
    0,
    0
  ];
  const { base, number } = core.storages.storageFor(storage, _address, _address + _size);
  const heap = 2 | Math.log2(life.store.alignment) << 8;
  return [
    _address - base,
    _size,
    key | heap,
    generation,
    cell,
    core.result(21),
    number
  ];
}
function segmentOfWords(core, words) {
  const ref = refIn(core, words, 2);
  const [start, size, key, , , host, storage] = words;
  const state = ref.flags & 8 ? core.global() : core.stateOf(ref);
  const life = state.E ?? state.In();
  const isReadOnly = (key & 1) !== 0;
  if (!(key & 2)) return new Segment(life, start, size, isReadOnly);
  if (life.isAlive && host !== core.result(21)) fail("unsupported", "the heap segment belongs to a host written in C; copy it in first");
  const known = life.Sn ? core.storages.storageOf(storage) : void 0;
  const buffer = known?.store.buffer ?? /* @__PURE__ */ new ArrayBuffer(0);
  const store = heapStore(buffer, 2 ** (key >>> 8));
  const lent2 = new Life(store, state, {
    ...ref,
    storage: known?.buffer ?? 0
  }).Mn(life);
  return new Segment(lent2, (known?.base ?? 0) + start, size, isReadOnly);
}
function wordsOfArena(core, { Yt: state }) {
  state.In();
  core.expose(state);
  const { cell, flags, generation } = state.data;
  return [
    flags,
    generation,
    cell
  ];
}
var arenaOfWords = (core, words) => arenaOf(core.stateOf(refIn(core, words, 0)));
var coreFor = (site, index) => coreOf$1(site.r, site.P(index));
var isKnownToCore = (core, { w: _life }) => _life.ref !== null && _life.Ho?.r === core.r;
function checkSegment(store, value) {
  const segment2 = rebase(store, segmentOf(value) ?? Segment.of(value));
  if (segment2.w.store.memory) addressIn(store, segment2);
  checkLendable(segment2);
  return segment2;
}
function takeSegment(call, index, value) {
  const argument = new Argument(call, index, value, 32);
  argument.hold(checkSegment(call.store, value));
  argument.count = argument.size;
  return argument;
}
function wordsOfArgument(argument, core) {
  const { call } = argument;
  const segment2 = argument.segment;
  call.at = argument.index;
  return wordsOfSegment(core, isKnownToCore(core, segment2) ? segment2 : lend(call, core, segment2));
}
var putSegment = (argument, address, core) => putWords(core, address, wordsOfArgument(argument, core));
function segmentGivenAt(call, index, address, core) {
  call.at = index;
  return pastLoans(call, segmentOfWords(core, wordsAt(core, address, 32)));
}
function answerSegment(value, address, core) {
  if (!value || segmentOf(value) !== value || !isKnownToCore(core, value)) badArgument("it", "a segment of an arena of this runtime", value);
  putWords(core, address, wordsOfSegment(core, value));
}
function checkOpenArena(core, value) {
  if (!Arena._is(value) || value.Yt.Pe !== core) badArgument("it", "an arena of this runtime", value);
  value.Yt.In();
  return value;
}
function checkArena(call, index, value, core) {
  call.at = index;
  checkOpenArena(core, value);
}
function putArena(call, index, arena2, address, core) {
  call.at = index;
  putWords(core, address, wordsOfArena(core, arena2));
}
function arenaGivenAt(call, index, address, core) {
  call.at = index;
  return arenaOfWords(core, wordsAt(core, address, 16));
}
function checkSingle(call, index, length, note) {
  call.at = index;
  if (length > 1) fail("bounds", `it is one element, but seems to be given a length of ${length}; write the note ${note}`);
}
var buffers = /* @__PURE__ */ new WeakMap();
function listMember(element, direction2, least = 0, length = void 0) {
  const { byteLength, alignment } = element;
  const isLone = element.members.length === 0;
  const struct2 = isLone ? structAt("struct", void 0, byteLength, alignment, () => [[
    "item",
    0,
    element
  ]]) : element;
  const buffer = bufferMember(struct2, direction2, least, length).Ot;
  return pointerLeaf("buffer", {
    ...buffer,
    join: (given) => listMember(element, direction2, least, given),
    get(parent, offset) {
      const bytes = buffer.get(parent, offset);
      if (bytes === null) return null;
      if (Array.isArray(bytes)) return isLone ? bytes.map(({ item }) => item) : bytes;
      const { store } = pointedInto(parent.w.store);
      const all = bytes.isNative ? bytes : segmentAt(store, parent.getU32(offset), bytes.byteLength);
      const list = Array.from({ length: bytes.byteLength / byteLength }, (_, i) => {
        const value = read(all, element, i * byteLength);
        return element.Ot ? value : Object.freeze(value);
      });
      buffers.set(list, bytes);
      return Object.freeze(list);
    },
    check(home, value, name, parent) {
      const isList = Array.isArray(value);
      let given = isList ? buffers.get(value) : value;
      if (isList) given ??= isLone ? copyOfList(value).map((item) => ({ item })) : value;
      return {
        ...buffer.check(home, given, name, parent),
        bytes: isList ? null : value
      };
    },
    prepare(parent, checked2) {
      if (checked2.bytes !== null && lenderOf(parent)) badMember(checked2.name, "an array, or null", checked2.bytes);
      return buffer.prepare(parent, checked2);
    }
  });
}
function naming(name, convert) {
  try {
    return convert();
  } catch (error) {
    throw name === void 0 ? error : located(error, memberLabel(name));
  }
}
function coreLayout(kind, byteLength, { read: read2, isZero, check, wordsOf }) {
  const coreIn = (store) => coreOf$1(pointedInto(store), `an mseg_${kind}`);
  return leafLayout(kind, {
    name: kind,
    Yi: true,
    listMember,
    get(struct2, offset) {
      const words = new Uint32Array(byteLength / 4);
      for (let i = 0; i < words.length; i++) words[i] = struct2.getU32(offset + 4 * i);
      return read2(coreIn(struct2.w.store), words);
    },
    check: (home, value, name) => ({
      name,
      value: value === null || isZero(value) ? null : naming(name, () => check(coreIn(home), value))
    }),
    prepare: (struct2, { name, value }) => value === null ? [] : naming(name, () => wordsOf(coreIn(struct2.w.store), value, struct2)),
    store(struct2, offset, words) {
      for (let i = 0; i < byteLength / 4; i++) struct2.setU32(offset + 4 * i, words[i] >>> 0);
    }
  }, {
    byteLength,
    alignment: 8
  });
}
var segmentLayout = /* @__PURE__ */ coreLayout("segment", 32, {
  read: (core, words) => pastLoans(callBeingRead(), segmentOfWords(core, words)),
  isZero: (value) => segmentOf(value)?.w.ref?.cell === 0,
  check: (core, value) => checkSegment(core.r.store, value),
  wordsOf(core, segment2, struct2) {
    const lender = lenderOf(struct2);
    if (lender) return wordsOfArgument(takeSegment(lender.call, lender.index, segment2), core);
    if (!isKnownToCore(core, segment2)) badArgument("it", "a segment of an arena of this runtime, as arena.lend gives", segment2);
    return wordsOfSegment(core, segment2);
  }
});
var arenaLayout = /* @__PURE__ */ coreLayout("arena", 16, {
  read: arenaOfWords,
  isZero: (value) => Arena._is(value) && value.Yt.data?.cell === 0,
  check: checkOpenArena,
  wordsOf: wordsOfArena
});
var coreOf = (slot, code) => code.once("core", coreFor, code.p, slot.at);
var receiving = (operation) => (slot, code, address) => code.Wn(slot, "collect", operation, [address, coreOf(slot, code)], { name: slot.name });
var segmentKind = {
  name: "segment",
  Oo: ANYWHERE,
  Ko: () => "copy",
  No: placeCell,
  cell: (type) => type,
  Zr: true,
  parameter(slot, code) {
    slot.count.set(new Expression(countOf, code.take(slot, takeSegment)));
    code.use(slot, "fill", putSegment, placeCell(slot, code), coreOf(slot, code));
  },
  Yo: /* @__PURE__ */ receiving(segmentGivenAt),
  answer: (slot, code, value, address) => code.Vn("answer", answerSegment, [
    value,
    address,
    coreOf(slot, code)
  ])
};
var arenaKind = {
  name: "arena",
  Oo: ANYWHERE,
  Ko: () => "copy",
  No: placeCell,
  cell: (type) => type,
  parameter(slot, code) {
    code.Wn(slot, "check", checkArena, [slot.value, coreOf(slot, code)]);
    code.Wn(slot, "fill", putArena, [
      slot.value,
      placeCell(slot, code),
      coreOf(slot, code)
    ]);
  },
  Yo: /* @__PURE__ */ receiving(arenaGivenAt),
  answer(slot, code, value, address) {
    code.Wn(slot, "answer", checkArena, [value, coreOf(slot, code)]);
    code.Wn(slot, "answer", putArena, [
      value,
      address,
      coreOf(slot, code)
    ]);
  }
};
var indirectKind = {
  name: "indirect",
  Oo: BOTH_WAYS,
  Ko: () => "i",
  cell: pointerCell,
  Ti: true,
  Ps: true,
  parameter(slot, code) {
    code.take(slot, takeValue, slot.type.of);
    code.use(slot, "read", planValues, slot.type.of);
    code.Lo(slot, "place", placeBuffer);
    code.use(slot, "place", storePlanned);
  },
  follow: (slot) => [valueAt$1, new Mover(slot.type.of, "read")]
};
var VALUES = {
  take: (slot, code) => code.take(slot, takeValues, flagsOf(slot), slot.type.of),
  Po: placeObjects,
  read(slot, code) {
    if (slot.type.Xo) code.use(slot, "read", planValues, slot.type.of);
    return [replanValues, slot.type.of];
  },
  Lo(slot, code) {
    if (slot.type.Xo) code.use(slot, "place", storePlanned);
  },
  collect: (slot, code, count) => code.use(slot, "collect", assignValues, slot.type.of, count),
  follow: (slot, _, count, life) => [
    lentValuesAt,
    flagsOf(slot),
    life,
    slot.type.of,
    count
  ]
};
var pointerTo = (of) => declare({
  kind: indirectKind,
  of,
  nullable: true
});
var withLowering = (layout, kind) => new Layout({
  ...layout,
  Ht: {
    ...layout.Ht,
    Os: {
      kind,
      objects: VALUES,
      pointerTo
    }
  }
});
var segment = /* @__PURE__ */ withLowering(segmentLayout, segmentKind);
var arena = /* @__PURE__ */ withLowering(arenaLayout, arenaKind);
function listMemberOf({ Lt: _hasPointers, Ot: _leaf, kind, inner, members }) {
  if (!_hasPointers) return void 0;
  if (_leaf) return _leaf.listMember;
  if (kind === "sequence") return listMemberOf(inner);
  return members.map(({ layout }) => listMemberOf(layout)).find(Boolean);
}
var MEMBERS = {
  buffer({ of, Xo: reads, Qu: writes, count }) {
    const make = listMemberOf(of) ?? bufferMember;
    const direction2 = reads && writes ? "inout" : reads ? "in" : "out";
    return typeof count === "function" ? sizedMember(make(of, direction2), of.byteLength, count) : make(of, direction2, count);
  },
  string: () => textMember(),
  text: ({ details: { encoding, step }, count }) => textMember({
    encoding,
    units: step > 1,
    count
  }),
  length: ({ Ts: measures, of }) => lengthMember(measures, of)
};
function memberLayoutOf(type) {
  if (!(type instanceof Declaration)) return checkLayout(type).kind === "pointer" ? pointerMember(type) : type;
  const member = type.kind?.member ?? MEMBERS[type.kind?.name];
  const hasRule2 = typeof type.count === "function" && member !== MEMBERS.buffer;
  const isModified = type.Zs?.length || type.Nl.length || type.counted || hasRule2;
  if (!member || isModified) refuseType(type, "a layout, or a plain buffer, string, length, handle or function");
  return member(type);
}
function sequence(element, count) {
  return published(sequenceOf(memberLayoutOf(element), count));
}
function when(tag, cases, member) {
  return whenMember(tag, cases, memberLayoutOf(member));
}
function group(kind, members, padded, options = {}) {
  checkOptions(options, { pack: "number" });
  if (options.pack !== void 0) checkAlignment(options.pack);
  const layouts = pairsOf(members).map(([name, type]) => [name, memberLayoutOf(type)]);
  return published(groupOf(groupParts(kind, layouts, padded, options.pack)));
}
var struct = (members, options) => group("struct", members, true, options);
var union = (members, options) => group("union", members, true, options);
var explicitStruct = (members) => group("struct", members, false);
var explicitUnion = (members) => group("union", members, false);
function holds(scalar, { Be: _type, Ot: _leaf, order, kind, inner, members }) {
  if (_leaf?.Bu) return holds(scalar, _leaf.Bu);
  if (_type) return _type === scalar && order === "le";
  if (kind === "sequence") return holds(scalar, inner);
  return members.every(({ layout }) => holds(scalar, layout));
}
var arrayScalarOf = (element) => SCALARS.find((scalar) => holds(scalar, element)) ?? U8;
function describeElement(code, { kind, byteLength, alignment, order, Be: _type }) {
  const isLittle = _type !== void 0 && order === "le";
  if (isLittle && kind === _type.name && alignment === byteLength) return _type;
  return code.once("element", elementOf, kind, byteLength, alignment, !isLittle);
}
function itemOf(list) {
  const { of: type } = list.type;
  return {
    ...list,
    ...newOperands(),
    value: list.value,
    type,
    kind: type.kind,
    Qi: true
  };
}
var failModified = ({ Fs: label }) => fail("argument", `${label} cannot have items that are modified in this way`);
function forEachItem(list, code) {
  const use = (_, stage, operation, ...operands) => code.use(list, stage, stage === "collect" ? collectItems : eachItem, operation, ...operands);
  const own2 = {
    take: (_, operation, ...operands) => code.take(list, takeList, flagsOf(list), operation, ...operands),
    use,
    Lo: use,
    Mo: (_, operation) => code.use(list, "place", placeItems, operation),
    count: (_, stage, count) => code.count(list, stage, count, [list.value, null])
  };
  return Object.assign(Object.create(code), own2);
}
var listKind = {
  name: "array of pointers",
  Oo: ["parameter", "callbackParameter"],
  Ko: () => "i",
  Zr: true,
  Ti: true,
  parameter(slot, code) {
    const { of, count } = slot.type;
    if (of.Nl.length > 0 || of.counted || of.Zs?.includes("parameter") === false) failModified(slot);
    const needed = code.count(slot, "rule", count, [slot.value, null]);
    if (needed !== void 0) code.use(slot, "rule", checkCountOf, needed);
    of.kind.parameter(itemOf(slot), forEachItem(slot, code));
    slot.count.set(new Expression(countOf, slot.Fu));
    code.Lo(slot, "fill", placeList);
  },
  follow(slot, code, count, within2) {
    const item = itemOf(slot);
    if (item.type.Zs?.includes("callbackParameter") === false) failModified(slot);
    const each = code.count(slot, "follow", item.type.count);
    return [
      listAt,
      count,
      null,
      ...item.type.kind.follow(item, code, each, within2)
    ];
  }
};
function copyingOut(code, element, count) {
  const { Be: scalar, order } = element;
  if (scalar && order === "le") return [
    arrayAt,
    count,
    scalar
  ];
  return [
    valuesAt,
    count,
    describeElement(code, element),
    new Mover(element, "readAll"),
    scalar
  ];
}
var arrayKind = {
  name: "array",
  Oo: ["result"],
  Ko: () => "i",
  cell: pointerCell,
  owned: freedOnceCopied,
  follow(slot, code, count, within2) {
    const { of } = slot.type;
    if (!(of instanceof Declaration)) return copyingOut(code, of, count);
    const free = of.free === void 0 ? null : code.once("free", freeFunction, code.p, of.free);
    return [
      listAt,
      count,
      free,
      ...of.kind.follow?.(itemOf(slot), code, of.count, within2) ?? []
    ];
  }
};
function array(element, count) {
  if (!element?.kind?.Ps) {
    checkElements(element, count);
    return declare({
      kind: arrayKind,
      of: element,
      count
    });
  }
  const { kind, Zs: only, Nl: riders, within: within2 } = element;
  const isPlain = riders.length === +(within2 >= 0) && typeof element.count !== "function";
  if (!kind.Oo.includes("result") || only?.includes("result") === false || !isPlain) refuseType(element, "a string, a handle or a record");
  if (count !== void 0) checkCount(count);
  return declare({
    kind: arrayKind,
    of: element,
    count,
    Zs: only,
    Nl: riders,
    within: within2
  });
}
var voidKind = {
  name: "void",
  Oo: ["result", "callbackResult"],
  Ko: () => "v",
  Bi: true,
  Ii: () => true
};
var none = /* @__PURE__ */ declare({ kind: voidKind });
var objectsOf = ({ type: { of } }) => of.kind === "sequence" ? void 0 : of.Ht.Os?.objects;
function lowerItem(slot, code, needed) {
  const { Xo: reads, Qu: writes } = slot.type;
  if (code.Ul.Ci) code.use(slot, "measure", checkShownSizeOf);
  if (needed !== void 0) code.use(slot, "rule", checkCountOf, needed);
  code.Lo(slot, "place", placeBuffer);
  if (!reads) code.use(slot, "commit", zeroBuffer);
  if (writes) code.use(slot, "collect", copyBack);
}
function lowerWhole(slot, code, needed, scalar, objects) {
  const { value, Fu: taken, raw, count, name } = slot;
  const { of: element, Xo: reads, Qu: writes, counted } = slot.type;
  const { Ci: hasRules, result } = code.Ul;
  if (hasRules) code.Wn(slot, "measure", checkShownSize, [value, taken]);
  if (needed !== void 0) code.Wn(slot, "rule", checkEnough, [
    value,
    count,
    needed
  ]);
  code.Mo(slot, objects?.Po ?? placeArray, value, taken, reads ? scalar : void 0);
  if (!reads) code.Vn("commit", zeroArray, [
    code.call,
    taken,
    raw
  ]);
  if (counted && !isInteger(result.type)) fail("argument", `${slot.Fs} needs an integer result`);
  const options = {
    name: `${name}Written`,
    Ju: [value, null]
  };
  const written = counted ? code.Wn(slot, "collect", countWritten, [result.Hr, count], options) : slot.written;
  const operands = [
    value,
    taken,
    raw,
    scalar,
    written,
    written && element.byteLength
  ];
  if (writes) code.Wn(slot, "collect", returnArray, operands);
  return written;
}
function noteRepeatsBefore(slot, code) {
  const buffers2 = code.Ul.parameters.filter(({ kind }) => kind === bufferKind);
  if (slot === buffers2[0] && buffers2.length > 1 && !code.Ul.Y) code.Vn("check", noteRepeats, [code.call, ...buffers2.map(({ value }) => value)], { As: true });
}
var bufferKind = {
  name: "buffer",
  Oo: ["parameter", "callbackParameter"],
  Ko: () => "i",
  Zr: true,
  Ai: true,
  Ti: true,
  Ps: true,
  Qs: true,
  parameter(slot, code) {
    const { of: element, Xo: reads, Qu: writes, count, nullable: nullable2 } = slot.type;
    const { Y: isAsync } = code.Ul;
    const objects = objectsOf(slot);
    const scalar = arrayScalarOf(element);
    const described = describeElement(code, element);
    noteRepeatsBefore(slot, code);
    const operands = [
      flagsOf(slot),
      scalar,
      described === scalar ? void 0 : described
    ];
    const isPlain = described === scalar && !slot.Si && !slot.Qi;
    const take = element === untypedByte ? takeUntyped : isPlain ? takeArray : takeElements;
    const taken = objects ? objects.take(slot, code, operands) : code.take(slot, take, ...operands);
    slot.count.set(new Expression(countOf, taken, element.byteLength > 1 ? element.byteLength : void 0));
    slot.Tl.set(new Expression(shownAfter, slot.value, taken));
    const rereading = objects?.read(slot, code) ?? [];
    const needed = code.count(slot, "rule", count, nullable2 ? [slot.value, null] : void 0);
    if (writes && isAsync) code.use(slot, "collect", announceOutput);
    const written = (slot.Qi ? lowerItem : lowerWhole)(slot, code, needed, scalar, objects);
    objects?.Lo(slot, code);
    if (writes) objects?.collect(slot, code, written);
    if (!reads || !isAsync) return;
    code.use(slot, "commit", watchInput);
    code.use(slot, "start", refreshInput, ...rereading);
  },
  follow: (slot, code, count, life) => objectsOf(slot)?.follow?.(slot, code, count, life) ?? [
    lentBufferAt,
    flagsOf(slot),
    life,
    slot.type.of.byteLength,
    count ?? 1
  ]
};
var direction = (reads, writes) => (element, options = {}) => {
  const anyCount = { count: typeof options?.count };
  checkOptions(options, writes ? {
    ...anyCount,
    counted: "boolean"
  } : anyCount);
  const { count, counted = false } = options;
  if (element?.kind?.Ps) {
    if (writes) fail("argument", "an array of pointers is a c.in; its buffers may be c.out or c.inout");
    checkCount(count ?? 0);
    return declare({
      kind: listKind,
      of: element,
      count
    });
  }
  const of = element === none ? untypedByte : element;
  checkElements(of, count === void 0 ? 0 : count);
  return declare({
    kind: bufferKind,
    of,
    Xo: reads,
    Qu: writes,
    count,
    counted
  });
};
var input = /* @__PURE__ */ direction(true, false);
var out = /* @__PURE__ */ direction(false, true);
var inout = /* @__PURE__ */ direction(true, true);
var contextKind = {
  name: "context",
  Oo: ["parameter", "callbackParameter"],
  Ko: () => "i",
  Li: () => true,
  Ii: () => true,
  member: contextMember
};
var context = /* @__PURE__ */ declare({ kind: contextKind });
function measure(slot, code) {
  const { of, Ts: measures } = slot.type;
  const { parameters, Ci: hasRules } = code.Ul;
  const { count, kind } = parameters[measures];
  slot.value.set(passingOf(of) === "j" ? new Expression(toBigInt, count) : count);
  if (/^(u32|.64)$/.test(of.kind)) return;
  code.Wn(slot, hasRules && !kind.Bs ? "measure" : "fill", checkOf(of), [slot.value]);
}
var lengthKind = {
  name: "length",
  Oo: ["parameter", "callbackParameter"],
  Ko: ({ of }) => passingOf(of),
  Li: () => true,
  parameter: measure,
  Yo: ({ type }, _, raw) => fromStack(type.of, raw)
};
function lengthOf(index, type = u32) {
  const isMember = typeof index === "string";
  if (!isMember) checkSize(index, "an index");
  if (!isInteger(type)) refuseType(type, "an integer");
  return declare({
    kind: lengthKind,
    Ts: index,
    of: type,
    Zs: isMember ? [] : null
  });
}
var storedKindOf = (type) => kindOf(type) ?? (isLayout(type) && type.kind === "chars" ? structKind : void 0);
function placeLength(slot, code) {
  const { type, name, raw, value } = slot;
  measure(slot, code);
  if (type.of.byteLength === 4 && type.of.order === "le") raw.set(code.Wn(slot, "fill", placeWord, [value], { name: `${name}At` }));
  else code.Vn("fill", new Mover(type.of, "write"), [
    code.call,
    placeCell(slot, code, type.of),
    value
  ]);
}
var outValueKind = {
  name: "value",
  Oo: ["parameter"],
  Ko: () => "i",
  Li: ({ Xo: reads, Ts: measures }) => !reads || measures >= 0,
  Vi: true,
  parameter(slot, code) {
    const { of: type, Xo: reads, Ts: measures } = slot.type;
    const pointee = {
      ...slot,
      type,
      kind: storedKindOf(type),
      Ko: "copy"
    };
    if (measures >= 0) placeLength(slot, code);
    else if (reads) placeCopy(slot, code, type);
    else placeCell(pointee, code);
    const { kind, name, raw, Hr: final } = pointee;
    if (kind.follow) receive$1(pointee, code, load(code, `${name}Pointer`, u32, raw));
    else if (kind === structKind || kind.Ko(type) === "copy" || !isLayout(type)) receive$1(pointee, code, raw);
    else final.set(load(code, name, type.Ot?.Bu ?? type, raw));
  }
};
var outValue = (type) => {
  const of = withoutRiders(type);
  if (!storedKindOf(of)?.cell || type.Zs?.includes("result") === false) refuseType(type, "a result");
  return declare({
    kind: outValueKind,
    Qu: true,
    of,
    Nl: type.Nl ?? []
  });
};
var inoutValue = (type) => {
  const isLength = kindOf(type) === lengthKind && !type.Zs;
  if (!isLength && !(isLayout(type) && storedKindOf(type))) refuseType(type, "a layout or a length");
  const start = isLength ? {
    Ts: type.Ts,
    of: type.of
  } : { of: type };
  return declare({
    kind: outValueKind,
    Xo: true,
    Qu: true,
    ...start
  });
};
var cursorKind = {
  name: "cursor",
  Oo: ["parameter"],
  Ko: () => "i",
  Vi: true,
  Zr: true,
  parameter(slot, code) {
    const { name, count } = slot;
    const { buffer } = slot.type.details;
    const size = buffer.of.byteLength;
    const start = new Alias(0);
    slot.raw.set(code.Wn(slot, "fill", placeWord, [start], { name: `${name}Cell` }));
    const operands = [
      slot.raw,
      start,
      count,
      size > 1 ? size : void 0
    ];
    const written = code.Wn(slot, "collect", cursorMoved, operands, { name: `${name}Moved` });
    slot.Hr.set(written);
    const inner = {
      ...slot,
      type: buffer,
      kind: buffer.kind,
      raw: start,
      Tl: new Alias(0)
    };
    buffer.kind.parameter({
      ...inner,
      written
    }, code);
  }
};
var remainderKind = {
  name: "count of a cursor",
  Oo: ["parameter"],
  Ko: () => "i",
  Li: () => true,
  parameter: placeLength
};
function cursor(type) {
  const isPlain = type instanceof Declaration && !type.Zs && !type.counted;
  if (isPlain && type.kind === lengthKind) return declare({
    ...type,
    kind: remainderKind
  });
  if (!isPlain || type.kind.name !== "buffer") refuseType(type, "a plain buffer or a c.lengthOf");
  return declare({
    kind: cursorKind,
    details: { buffer: type }
  });
}
var callbackNames = /* @__PURE__ */ new WeakMap();
var lowerHandler = ({ details }, name) => lowerCallback(name, details.parameters, details.result, details.options, callbackNames.get(details));
var functionKind = {
  name: "function",
  Oo: BOTH_WAYS,
  Ko: () => "i",
  cell: pointerCell,
  Ti: true,
  Qs: true,
  member(type) {
    const { Ul: signature, Uo: procedure, Er: fallback2, Mu: waited } = lowerHandler(type, "the callback in a member");
    return functionMember(signature.wasm, run(procedure), fallback2, waited);
  },
  parameter(slot, code) {
    const { Ul: signature, Uo: procedure, Er: fallback2, Mu: waited } = lowerHandler(slot.type, `the callback in ${slot.Fs}`);
    const operands = [
      slot.at,
      signature.wasm,
      procedure,
      fallback2,
      waited
    ];
    const parameter = code.once(`${slot.name}Type`, functionParameter, code.p, ...operands);
    slot.raw.set(code.take(slot, takeFunction, flagsOf(slot), parameter));
  },
  follow({ type: { details }, Fs: label, name }, code) {
    const names = callbackNames.get(details);
    const { Ul: signature, Uo: procedure } = lowerCall(label, details.parameters, details.result, { names });
    return [boundFunctionAt, code.once(`${name}Type`, pointerType, signature.wasm, procedure)];
  }
};
function functionPointer(parameters, result, options) {
  if (!Array.isArray(parameters)) badArgument("the parameters", "an array", parameters);
  return declare({
    kind: functionKind,
    details: {
      parameters: [...parameters],
      result,
      options
    }
  });
}
function typeOf$1({ type }, code) {
  const { name } = type.details;
  return code.once(`${name}Type`, handleType, code.p, name);
}
var isHandle = ({ kind, type }) => (kind.Vi ? type.of?.kind : kind)?.isHandle;
function lowerConsumed(slot, code, handles) {
  const { name, result, parameters } = code.Ul;
  const isFree = slot.type.details.free === name;
  const flags = flagsOf(slot, isFree ? 256 | 512 : 256);
  code.take(slot, holdHandle, flags, handles);
  code.use(slot, "fill", checkConsumable);
  code.Lo(slot, "commit", consume);
  const heirs = [result, ...parameters].filter((it) => isHandle(it) && !it.type.details?.isConsumed);
  if (!isFree && heirs.length > 0) code.use(slot, "free", bequeath, ...heirs.map((it) => it.Hr));
}
function lowerUsed(slot, code, handles) {
  const { parameters, Ci: hasRules } = code.Ul;
  const operands = [flagsOf(slot), handles];
  if (slot.Qi) return void code.take(slot, holdHandle, ...operands);
  const taking = [
    code.call,
    slot.at,
    slot.value,
    ...operands
  ];
  const state = code.hold("check", takeHandle, taking, `${slot.name}Arg`, releaseHandle);
  slot.raw.set(new Expression(addressOf, state));
  const hasGetters = parameters.some(({ type }) => (type.of ?? type).members?.length > 0);
  if (hasRules || hasGetters) code.Wn(slot, "fill", checkNotFreed, [state]);
}
var lowerHandle = (slot, code, handles) => (slot.type.details.isConsumed ? lowerConsumed : lowerUsed)(slot, code, handles);
var ownedHandle = ({ details, Zs: only }, free = details.free) => ({
  details: {
    ...details,
    free,
    Wi: true
  },
  Zs: narrowed(only, ["result", "callbackParameter"])
});
var answerFlagsOf = (slot) => flagsOf(slot, slot.type.details.isConsumed ? 256 : 0);
var handleKind = {
  name: "handle",
  Oo: ANYWHERE,
  Ko: () => "i",
  cell: pointerCell,
  Ii: ({ details }) => !details.isConsumed,
  Ti: true,
  Ai: true,
  Ps: true,
  Ss: true,
  isHandle: true,
  owned: ownedHandle,
  member: ({ details }) => handleMember(details.name, details.layout),
  parameter: (slot, code) => lowerHandle(slot, code, typeOf$1(slot, code)),
  follow(slot, code, _, within2) {
    const { Wi: isOwned, isBorrowed, isCollected, free, layout } = slot.type.details;
    const type = typeOf$1(slot, code);
    const isFree = !within2 || isOwned && slot.type.within < 0;
    const parent = isFree ? void 0 : new Expression(parentOf, code.call, within2);
    if (!slot.Qi && tracksArguments(code, (kind) => kind.Ai && !kind.isHandle)) code.Wn(slot, "verify", endWithArgument, [slot.Hr]);
    const flags = new Named(isFree && !isBorrowed && free !== void 0 ? 1024 : 0);
    if (!isOwned) return [
      handleAt,
      type,
      flags,
      layout,
      parent
    ];
    const found = free === void 0 ? null : code.once("free", freeFunction, code.p, free);
    const collect = isCollected ? makeCollected : void 0;
    return [
      parent || collect ? ownedChildAt : ownedHandleAt,
      type,
      found,
      layout,
      parent,
      collect
    ];
  },
  answer(slot, code, value) {
    return code.Vn("answer", answerHandle, [
      code.call,
      value,
      answerFlagsOf(slot),
      typeOf$1(slot, code)
    ], { name: "raw" });
  },
  Er: (_, onThrow) => onThrow === void 0 || onThrow === null ? 0 : badArgument("onThrow", "null", onThrow)
};
function handle(name, options = {}) {
  if (typeof name !== "string" || !name) badArgument("a handle's type", "a name", name);
  checkOptions(options, {
    free: typeof options?.free,
    layout: typeof options?.layout,
    collected: "boolean"
  });
  const { free, layout, collected: isCollected } = options;
  if (free !== void 0 || isCollected) checkFree(free);
  if (layout !== void 0 && typeof layout !== "function") checkLayout(layout);
  return declare({
    kind: handleKind,
    details: {
      name,
      free,
      layout,
      isCollected
    }
  });
}
var consumed = (type) => type instanceof Declaration && type.kind?.isHandle ? modify(type, { details: {
  ...type.details,
  isConsumed: true
} }, ["parameter", "callbackResult"]) : refuseType(type, "a handle");
var borrowed = (type) => type instanceof Declaration && type.kind?.isHandle && !type.details.Wi ? modify(type, { details: {
  ...type.details,
  isBorrowed: true
} }, ["result", "callbackParameter"]) : refuseType(type, "a handle that is not owned");
function abandonOnFailure(slot, code) {
  const errors = code.Vn("inspect", errorCount, [code.call], {
    name: "errors",
    As: true
  });
  code.Vn("free", abandonIfFailed, [
    code.call,
    slot.Hr,
    errors
  ], { As: true });
}
function parentOperand({ within: within2 }, code) {
  const parent = code.Ul.parameters[within2];
  return parent && new Expression(parentOf, code.call, parent.value);
}
var outHandleKind = {
  name: "allocated handle",
  Oo: ["parameter"],
  Ko: () => "i",
  Li: () => true,
  Vi: true,
  parameter(slot, code) {
    const { of } = slot.type;
    const { name, free, layout, isCollected } = of.details;
    const struct2 = typeof layout === "function" ? layout() : layout;
    checkSized(struct2);
    code.Vn("rule", reclaim, [code.call]);
    const room = code.Wn(slot, "place", placeMade, [struct2.byteLength, struct2.alignment], { name: `${slot.name}Arg` });
    slot.raw.set(new Expression(madeAddress, room));
    const operands = [
      room,
      code.once(`${name}Type`, handleType, code.p, name),
      free === void 0 ? null : code.once("free", freeFunction, code.p, free),
      layout,
      parentOperand(of, code),
      isCollected ? makeCollected : void 0
    ];
    slot.Hr.set(code.Vn("collect", madeHandle, operands, {
      name: slot.name,
      initial: null
    }));
    abandonOnFailure(slot, code);
  }
};
function outHandle(type) {
  if (!(type instanceof Declaration && type.kind?.name === "handle") || !type.details.layout || type.details.isBorrowed || type.details.isConsumed) refuseType(type, "a handle that has a layout");
  return declare({
    kind: outHandleKind,
    of: type,
    Nl: type.Nl
  });
}
function plainSlotOf(slot) {
  const { id: type } = slot.type.details;
  return {
    ...slot,
    type,
    kind: kindOf(type),
    Nl: []
  };
}
var typeOf = ({ type: { details } }, code) => code.once(`${details.name}Type`, idType, code.p, details.name);
function destructorOf({ type: { details } }, code) {
  const { free, id: id2 } = details;
  if (typeof free !== "string") return free ?? null;
  const { Uo: procedure } = lowerCall(free, [id2], none, { names: ["id"] });
  return code.once("free", idDestructor, code.p, free, procedure);
}
var idKind = {
  name: "id",
  Oo: ANYWHERE,
  Ko: ({ details: { id: id2 } }) => kindOf(id2)?.Ko(id2),
  cell: ({ details }) => details.id,
  No: placeCell,
  Ii: ({ details }) => !details.isConsumed && !!details.id.array,
  isHandle: true,
  Ai: true,
  Ss: true,
  owned: ownedHandle,
  member: ({ details }) => idMember(details.name, details.id),
  parameter(slot, code) {
    lowerHandle({
      ...slot,
      raw: new Alias(0),
      Fu: new Alias(0)
    }, code, typeOf(slot, code));
    const plain = {
      ...plainSlotOf(slot),
      value: new Alias(new Expression(idOf, slot.value))
    };
    if (plain.type.array) slot.raw.set(plain.value);
    else plain.kind.parameter?.(plain, code);
  },
  Yo(slot, code, raw) {
    const { name, Ko: passing, type } = slot;
    const { Wi: isOwned, isBorrowed, free } = type.details;
    const plain = {
      ...plainSlotOf(slot),
      name: `${name}Id`
    };
    const id2 = passing === "copy" ? load(code, plain.name, plain.type, raw) : plain.kind.Yo?.(plain, code, raw);
    const parent = parentOperand(type, code);
    const flags = new Named(!parent && !isBorrowed && free !== void 0 ? 1024 : 0);
    const [make, how] = isOwned ? [ownedId, destructorOf(slot, code)] : [borrowedId, flags];
    if (isOwned && !code.Ul.Ji) abandonOnFailure(slot, code);
    const operands = [
      code.call,
      id2,
      typeOf(slot, code),
      how,
      parent
    ];
    return code.Vn("collect", make, operands, {
      name,
      initial: null
    });
  },
  answer(slot, code, value, address) {
    code.Vn("answer", answerHandle, [
      code.call,
      value,
      answerFlagsOf(slot),
      typeOf(slot, code)
    ]);
    const plain = plainSlotOf(slot);
    return plain.kind.answer?.(plain, code, new Expression(idOf, value), address);
  }
};
function id(name, layout, options = {}) {
  if (typeof name !== "string" || !name) badArgument("an id's type", "a name", name);
  checkOptions(options, { free: typeof options?.free });
  const { free } = options;
  if (free !== void 0) checkFree(free);
  if (!isInteger(layout) && !(checkLayout(layout).kind === "struct" && isSimple(layout))) refuseType(layout, "an integer, or a struct of numbers");
  return declare({
    kind: idKind,
    details: {
      name,
      free,
      id: layout
    }
  });
}
var describeText = (code, { encoding, step }) => code.once(encoding, textForm, encoding, step > 1);
var textKind = {
  name: "text",
  Oo: BOTH_WAYS,
  Ko: () => "i",
  cell: pointerCell,
  Zr: true,
  Ti: true,
  Ps: true,
  Qs: true,
  owned: freedOnceCopied,
  parameter(slot, code) {
    const { details, count } = slot.type;
    if (count !== void 0) fail("argument", `${slot.Fs} has its own length, and takes no count`);
    const isSized = !slot.Qi && lengthSlotOf(slot, code.Ul) !== void 0;
    const form = describeText(code, details);
    const argument = code.take(slot, takeText, flagsOf(slot, isSized ? 128 : 0), form);
    slot.count.set(new Expression(countOf, argument));
    code.Lo(slot, "place", placeText, form);
    if (!isSized || !code.Ul.Y) return;
    code.use(slot, "commit", watchInput);
    code.use(slot, "start", refreshInput);
  },
  follow: ({ type }, code, count) => [
    textAt,
    describeText(code, type.details),
    count
  ]
};
function text(options = {}) {
  checkOptions(options, {
    encoding: "string",
    units: "boolean",
    count: typeof options?.count
  });
  const { encoding, units, count } = options;
  if (count !== void 0) checkCount(count);
  return declare({
    kind: textKind,
    count,
    details: new TextForm(encoding, units)
  });
}
function counterOf(slot, { parameters, result }) {
  const { counted } = slot.type.details;
  const measuring = parameters.find(({ kind, type }) => kind.Vi && type.Ts === slot.index);
  if (counted === void 0) return measuring;
  if (counted === false) return;
  const counter = counted === true ? result : parameters[counted];
  if (!isInteger(counter === result ? result.type : counter?.kind.Vi && counter.type.of)) fail("argument", `${slot.Fs} must be counted by an integer result or out-value`);
  return counter;
}
var outArrayKind = {
  name: "allocated output",
  Oo: ["parameter"],
  Ko: () => "i",
  Li: () => true,
  Vi: true,
  Zr: true,
  Bs: true,
  parameter(slot, code) {
    const { name, type, raw } = slot;
    const { form } = type.details;
    const cell = form ? [form.step, form.unit] : [type.of.byteLength, type.of.alignment];
    const room = code.count(slot, "rule", type.count);
    slot.count.set(room);
    raw.set(code.Wn(slot, "place", takeCells, [...cell, room], { name: `${name}At` }));
    const counter = counterOf(slot, code.Ul);
    const count = counter ? code.Wn(slot, "follow", countWritten, [counter.Hr, room], { name: `${name}Written` }) : room;
    const [copy2, ...operands] = form ? [
      counter ? textAt : terminatedTextAt,
      describeText(code, form),
      count
    ] : copyingOut(code, type.of, count);
    slot.Hr.set(code.Wn(slot, "follow", copy2, [raw, ...operands], { name }));
  }
};
function declareOutput(count, counted, { of, form }) {
  checkCount(count);
  if (counted !== void 0 && typeof counted !== "boolean") checkSize(counted, "a `counted` that is no boolean");
  return declare({
    kind: outArrayKind,
    of,
    count,
    Qu: true,
    details: {
      counted,
      form
    }
  });
}
function outArray(element, count, options = {}) {
  checkElements(element, count);
  checkOptions(options, { counted: typeof options?.counted });
  return declareOutput(count, options.counted, { of: element });
}
function outText(count, options = {}) {
  checkOptions(options, {
    encoding: "string",
    units: "boolean",
    counted: typeof options?.counted
  });
  return declareOutput(count, options.counted, { form: new TextForm(options.encoding, options.units) });
}
var lifetimeOf = (code, within2) => [
  within2 && (code.Ul.Ji ? lent : inside),
  within2,
  tracksArguments(code, (kind) => kind.Qs || kind.Zr) ? partOfArgument : void 0
];
var recordKind = {
  name: "record",
  Oo: BOTH_WAYS,
  Ko: () => "i",
  cell: pointerCell,
  Ti: true,
  Ai: true,
  Ps: true,
  Ss: true,
  Qs: true,
  parameter: (slot, code) => slot.raw.set(code.take(slot, takeRecord, flagsOf(slot), slot.type.of)),
  follow: (slot, code, _, within2) => [
    recordAt,
    flagsOf(slot),
    slot.type.of,
    ...lifetimeOf(code, within2)
  ]
};
function record(layout, options = {}) {
  checkOptions(options, { readOnly: "boolean" });
  return declare({
    kind: recordKind,
    of: checkLayout(layout),
    Qu: !options.readOnly
  });
}
var viewKind = {
  name: "view",
  Oo: ["result"],
  Ko: () => "i",
  cell: pointerCell,
  Ss: true,
  follow(slot, code, count, within2) {
    const { of: element } = slot.type;
    const isLoose = element.array && element.order === "le";
    const described = describeElement(code, isLoose ? element.withAlignment(1) : element);
    return [
      viewAt,
      flagsOf(slot),
      described,
      count,
      ...lifetimeOf(code, within2)
    ];
  }
};
function view(element, count, options = {}) {
  checkElements(element, count);
  checkOptions(options, { readOnly: "boolean" });
  return declare({
    kind: viewKind,
    of: element,
    count,
    Qu: !options.readOnly
  });
}
var statusKind = {
  name: "status",
  Oo: ["result", "callbackResult"],
  Ko: () => "i",
  Bi: true,
  Yo: (_, code, raw) => code.Vn("collect", checkStatus, [code.call, raw]),
  answer: (_, code, value) => code.Vn("answer", answerStatus, [value], { name: "raw" }),
  Er: () => statusOf
};
var status = /* @__PURE__ */ declare({ kind: statusKind });
var stringKind = {
  name: "string",
  Oo: ANYWHERE,
  Ko: () => "i",
  cell: pointerCell,
  Zr: true,
  Ti: true,
  Ps: true,
  Qs: true,
  owned: ({ Zs: only }, free = "free") => ({
    free,
    Zs: narrowed(only, ["result", "callbackResult"])
  }),
  parameter(slot, code) {
    const isCounted2 = !slot.Qi && lengthSlotOf(slot, code.Ul) !== void 0;
    const counted = code.Ul.Ci ? 16 | 64 : 16;
    const [take, place] = slot.type.details?.operations ?? [takeString, placeString];
    const taken = code.take(slot, take, flagsOf(slot, isCounted2 ? counted : 0));
    slot.count.set(new Expression(countOf, taken));
    code.Mo(slot, place, slot.Fu);
  },
  follow: (_slot, _code, size) => [stringAt, size],
  answer({ type }, code, value) {
    const isOwned = type.free !== void 0 || void 0;
    if (!isOwned) code.Vn("release", reclaimLater, [code.call]);
    return code.Vn("answer", answerString, [
      code.call,
      value,
      isOwned
    ], { name: "raw" });
  }
};
var string = /* @__PURE__ */ declare({ kind: stringKind });
var SETTERS = {
  i: "setInt32",
  copy: "setInt32",
  j: "setBigInt64",
  f: "setFloat32",
  d: "setFloat64"
};
var variadicKind = {
  name: "list of variadic arguments",
  Oo: ["parameter"],
  Ko: () => "i",
  Li: () => true,
  Ar: ({ of }) => [...of, declare({
    kind: variadicKind,
    We: of.length
  })],
  parameter(slot, code) {
    const { index, type, raw: block } = slot;
    let size = 0;
    for (const extra of code.Ul.parameters.slice(index - type.We, index)) {
      const isPromoted = extra.type.kind === "f32";
      const setter = SETTERS[isPromoted ? "d" : extra.Ko];
      const width = setter.endsWith("64") ? 8 : 4;
      const offset = alignUp(size, width);
      const value = isPromoted ? new Expression(toF32, extra.raw) : extra.raw;
      code.Vn("commit", putVariadic, [
        code.call,
        block,
        offset,
        setter,
        value
      ]);
      size = offset + width;
    }
    placeCell(slot, code, {
      byteLength: size,
      alignment: 8
    });
  }
};
var variadic = (...types) => declare({
  kind: variadicKind,
  of: types,
  Zs: []
});
var nullable = (type) => type instanceof Declaration && type.kind?.Ti ? declare({
  ...type,
  nullable: true
}) : type?.Ht?.Os?.pointerTo?.(type) ?? refuseType(type, "a string, a buffer, a handle, a record or a function");
function owned(type, free) {
  if (!(type instanceof Declaration && type.kind?.owned)) refuseType(type, "c.string, c.array or a handle");
  if (free !== void 0) checkFree(free);
  return declare({
    ...type,
    ...type.kind.owned(type, free)
  });
}
var checking = (check) => (slot, code) => {
  const { call, Ul: signature } = code;
  if (slot !== signature.result) fail("argument", `${slot.Fs} cannot be checked; check the result`);
  const address = code.once("errnoAt", errnoOf, code.p);
  const before = code.Vn("start", clearErrno, [call, address], { name: "oldErrno" });
  const errno = code.Vn("inspect", takeErrno, [
    call,
    address,
    before
  ], {
    name: "errno",
    As: true
  });
  const value = slot.kind.Bi ? void 0 : slot.Hr;
  const values = signature.parameters.map(({ Hr: final }) => final);
  code.Vn("verify", checkResult, [
    call,
    check,
    value,
    errno,
    ...values
  ]);
};
function checked(type, check, options = {}) {
  checkFunction(check, "a check");
  checkOptions(options, { hidden: "boolean" });
  const hidesValue = options.hidden === true;
  if (hidesValue && type?.details?.Wi) fail("argument", "an owned handle must be returned");
  return modify(type, {}, ["result"], {
    name: "checked",
    Ns: checking(check),
    Di: hidesValue
  });
}
var NON_NULL = {
  name: "nonNull",
  Ns: (slot, code) => code.Wn(slot, "verify", checkNonNull, [slot.Hr])
};
var nonNull = (type) => type instanceof Declaration && type.kind?.cell === pointerCell ? modify(type, {}, ["result"], NON_NULL) : refuseType(type, "a result that may be null");
function constant(type, value) {
  const kind = kindOf(withoutRiders(type));
  if (!kind?.parameter || kind.Li) refuseType(type, "a parameter that takes an argument");
  return modify(type, {}, ["parameter"], {
    name: "constant",
    Gr: { value }
  });
}
var keeping = (keeper) => (slot, code) => {
  const { parameters, result } = code.Ul;
  const by = keeper === "result" ? result : parameters[keeper];
  const type = by?.kind.Vi ? by.type.of : by?.type;
  const isLater = by === result || by?.kind.Vi;
  const kind = type && kindOf(type);
  if (!(kind?.Ai && !type.details?.isConsumed && (!isLater || kind.Ss)) || by === slot) fail("argument", `${slot.Fs} cannot be kept by ${by?.Fs ?? `parameter ${keeper}`}`);
  const mustBeNative = !!(slot.type.Qu || slot.type.of?.Lt);
  if (!isLater) code.Wn(slot, "read", checkParent, [by.value, by.index]);
  code.Wn(slot, "read", checkKeepable, [
    slot.value,
    mustBeNative,
    isLater ? void 0 : by.value
  ]);
  code.Wn(slot, "free", handToKeeper, [slot.value, by.Hr]);
};
function kept(type, keeper) {
  if (keeper !== "result") checkSize(keeper, "a keeper that is not 'result'");
  if (!kindOf(withoutRiders(type))?.Qs || type.Si) refuseType(type, "a string, a buffer, a record, a function or c.pointer");
  return modify(type, { Si: true }, ["parameter"], {
    name: "kept",
    Ns: keeping(keeper)
  });
}
var SECRET = {
  name: "secret",
  Ns(slot, code) {
    const { kind, type, raw, count } = slot;
    if (!kind.Vi) return code.use(slot, "check", wipeCopy);
    const size = type.details?.form?.step ?? type.of.byteLength;
    code.Vn("commit", wipeCell, [
      code.call,
      raw,
      size,
      kind.Zr ? count : void 0
    ]);
  }
};
function secret(type) {
  const { kind, Si: isKept, Xo: reads, of } = type instanceof Declaration ? type : {};
  const isOutput = kind?.Vi && !reads && !(of instanceof Declaration);
  if (isKept || !(isOutput || kind?.Zr && kind.Qs)) refuseType(type, "a buffer, a string or an output that C does not keep");
  return modify(type, { Si: !isOutput }, ["parameter"], SECRET);
}
var livingWithin = (index) => (slot, code) => {
  const { parameters, result } = code.Ul;
  const parent = parameters[index];
  const isConsumed = [parent, slot].some((it) => it?.type.details?.isConsumed);
  if (!parent?.kind.Ai || isConsumed || parent === slot) fail("argument", `${slot.Fs} cannot live within parameter ${index}`);
  code.Wn(slot, "read", checkParent, [parent.value, index]);
  if (slot !== result && slot.kind.isHandle) code.Vn("commit", tieToParent, [
    code.call,
    slot.value,
    parent.value
  ]);
};
function within(type, index) {
  checkSize(index, "an index");
  if (!(type instanceof Declaration ? type.kind?.Ss && type.within < 0 : isLayout(type) && type.Lt && !type.Ot)) refuseType(type, "a handle, a record, a view or a struct with pointers");
  return modify(type, { within: index }, type.kind.isHandle ? ["result", "parameter"] : ["result"], {
    name: "within",
    parent: index,
    Ns: livingWithin(index)
  });
}
export { Arena, ArenaState, Core, answerSegment, arena, arenaGivenAt, arenaLayout, arenaOf, array, assignValues, bind, borrowed, checkArena, checkSingle, checked, compiler, constant, consumed, context, coreFor, coreOf$1 as coreOf, cursor, explicitStruct, explicitUnion, functionPointer, handle, id, inout, inoutValue, input, kept, lengthOf, lentValuesAt, listMember, memberLayoutOf, nonNull, none, nullable, openArena, out, outArray, outHandle, outText, outValue, owned, passedByAddress, planValues, published, putArena, putSegment, record, replanValues, secret, segment, segmentGivenAt, segmentLayout, sequence, status, string, struct, takeSegment, takeValue, takeValues, text, union, variadic, view, when, within, wordAt };

//# sourceMappingURL=bind.js.map