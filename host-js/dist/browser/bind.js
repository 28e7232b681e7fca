import { ADDRESS_LIMIT, ALONE, Argument, CALLBACK, CODES, CONSUMED, COPY, COUNTED, CallbackSite, FREES, HANDLE_STATE, INSPECT, KEPT, Life, MEASURED, NO_VIEWS, NULLABLE, POINTER, READS, RECORD_LAYOUT, RESULT, SCALARS, SIZED, SegmentError, Site, Store, TextForm, U8, UNCLAIMED, WAITED, WRITES, addressIn, addressMember, alignUp, announceOutput, answerStatus, answerString, arrayAt, assignMembers, assignObjects, badArgument, beginAnew, beginBrief, beginCall, beginCallback, boundFunctionAt, callAsyncHandler, callWaiting, callbackFailed, caught, checkAccess, checkAlignment, checkAnswer, checkBool, checkCountOf, checkEnough, checkEnum, checkF32, checkF64, checkFunction, checkI16, checkI32, checkI64, checkI8, checkLayout, checkNonNull, checkOptions, checkPending, checkPointer, checkResult, checkShownSize, checkShownSizeOf, checkSize, checkStatus, checkTarget, checkU16, checkU32, checkU64, checkU8, clearErrno, codecOf, collectItems, copy, copyArrayIn, copyBack, copyRecord, countBy, countOf, countWritten, cursorMoved, dataOf, eachItem, elementOf, encodedLength, endBrief, endCall, endCallback, endWait, errnoOf, fail, failed, findTarget, freeFunction, freeOwned, fromWasm, functionParameter, handlerOf, holding, indexAt, isAddress, isBool, isLayout, isObject, joinQueue, listAt, listObjects, located, mallocString, move, noteRepeats, observed, outsideArraySize, placeArray, placeBuffer, placeItems, placeList, placeString, placeStruct, placeText, placeWord, pointerType, protect, putVariadic, readObjects, readString, reclaim, reclaimLater, refreshInput, refuseMember, reinterpret, resultAt, returnArray, returnMembers, rewriteObjects, runCleanup, scalarOfArray, segmentOf, sequenceMember, shownAfter, stackOf, startPolling, startTurn, statusOf, stringAt, suspendable, takeAllAsArguments, takeArray, takeCell, takeErrno, takeFunction, takeList, takeObjects, takePointer, takeString, takeStruct, takeText, takeUntyped, terminatedTextAt, textAt, textForm, toBigInt, toBool, toF32, toI16, toI8, toU16, toU32, toU64, toU8, trapped, valueAt as valueAt$1, valuesAt, viewsOf, waitTurn, watchInput, wipeCell, wipeCopy, zeroArray, zeroBuffer, zeroPadding } from "./calls.js";
import { Segment, endLoan, givenCount, lent, lentBufferAt, lentLife, partOfArgument, putString, rebase, recordAt, takeRecord, toSegment, viewAt, viewHeap } from "./segments.js";
import { GROUPS, abandonIfFailed, borrowedId, bufferMember, checkSized, contextMember, errorCount, functionMember, groupOf, groupParts, handleMember, idDestructor, idMember, idOf, idType, isInteger, lengthMember, madeAddress, madeHandle, ownedId, pairsOf, placeMade, planObjects, planStruct, pointerMember, readerOf, refuseType, replanObjects, resolve as resolve$1, resultReader, sequenceOf, storePlanned, textMember, toNumber, u32, untypedByte, whenMember, writerOf } from "./layouts.js";
import { LifeOwner, Owner, addressOf, adopt, answerHandle, bequeath, checkConsumable, checkKeepable, checkNotFreed, checkParent, consume, endWithArgument, handToKeeper, handleAt, handleType, holdHandle, inside, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, runDestructor, takeHandle } from "./handles.js";
var Variable = class {
  constructor(name, initial = 0) {
    this.name = name;
    this.initial = initial;
  }
};
var Expression = class {
  constructor(operation, ...operands) {
    this.Cf = operation;
    this.Bf = operands;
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
const resolve = (operand) => operand instanceof Alias ? resolve(operand.target) : operand;
var Constant = class {
  valueOf() {
  }
};
var Named = class extends Constant {
  constructor(parts) {
    super();
    this.names = Object.keys(parts).filter((name) => parts[name]);
    this.value = this.names.reduce((all, name) => all | Number(parts[name]), 0);
  }
  valueOf() {
    return this.value;
  }
};
const listOf = (...values) => values;
var Procedure = class {
  Tg = new Variable("site");
  target = new Variable("target");
  Ja = new Variable("arguments.length");
  call = new Variable("call");
  parameters = [];
  Pg = [];
  begin = null;
  steps = [];
  Ig = void 0;
  Xe = () => {
  };
  Se = false;
  Db = [];
  end = () => {
  };
  constructor({ name, Ed: isCallback }) {
    this.name = isCallback ? "callback" : name;
    this.Ed = isCallback;
  }
  get Cd() {
    return this.steps.some(({ Na: awaits }) => awaits);
  }
};
const flagsOf = ({ type, Md: isKept, Kd: isItem }, more) => new Named({
  READS: type.reads && 1,
  WRITES: type.writes && 2,
  NULLABLE: type.nullable && 4,
  KEPT: isKept && 8,
  COUNTED: type.counted && 16,
  ALONE: isItem && 32,
  ...more
});
var Code = class {
  Xg = /* @__PURE__ */ new Map();
  constructor(signature) {
    this.signature = signature;
    this.Rf = new Procedure(signature);
    this.call = this.Rf.call;
    this.Tg = this.Rf.Tg;
  }
  Zg(...stages) {
    return stages.flatMap((stage) => this.Xg.get(stage) ?? []);
  }
  emit(stage, operation, operands, { name, initial, ...options } = {}) {
    const into = name === void 0 ? void 0 : new Variable(name, initial);
    const steps = this.Xg.get(stage) ?? [];
    this.Xg.set(stage, steps);
    steps.push({
      Cf: operation,
      Bf: operands,
      Bd: into,
      ...options
    });
    return into;
  }
  Ub(slot, stage, operation, operands, options) {
    return this.emit(stage, operation, [
      this.call,
      slot.at,
      ...operands
    ], options);
  }
  once(name, operation, ...operands) {
    const { Pg: setUp } = this.Rf;
    const same = setUp.find((it) => it.Cf === operation && it.Bf.every((own2, i) => own2 === operands[i]));
    const into = same?.Bd ?? new Variable(name);
    if (!same) setUp.push({
      Cf: operation,
      Bf: operands,
      Bd: into
    });
    return into;
  }
  take(slot, operation, ...operands) {
    const name = `${slot.name}Arg`;
    slot.Ch.set(this.Ub(slot, "check", operation, [slot.value, ...operands], { name }));
    return slot.Ch.target;
  }
  hold(stage, operation, operands, name, release) {
    const held = this.emit(stage, operation, operands, {
      name,
      initial: null
    });
    this.emit("release", release, [this.call, held]);
    return held;
  }
  Fh(counts = (kind) => kind.Qe || kind.Rc) {
    const { parameters, Ed: isCallback } = this.signature;
    const mayAlias = !isCallback && parameters.some(({ kind }) => counts(kind));
    const checks = this.Zg("check");
    if (mayAlias && !checks.some(({ Cf: operation }) => operation === takeAllAsArguments)) this.Xg.set("check", [{
      Cf: takeAllAsArguments,
      Bf: [this.call]
    }, ...checks]);
    return mayAlias;
  }
  use(slot, stage, operation, ...operands) {
    this.emit(stage, operation, [slot.Ch, ...operands]);
  }
  Mf(slot, stage, operation, ...operands) {
    const name = `${slot.name}At`;
    slot.raw.set(this.emit(stage, operation, [slot.Ch, ...operands], { name }));
  }
  placeAt(slot, operation, ...operands) {
    slot.raw.set(this.Ub(slot, "place", operation, operands, { name: `${slot.name}At` }));
  }
  count(slot, stage, count, unless) {
    if (typeof count !== "function") return count;
    const length = count._slotIn?.(this.signature.parameters);
    if (length) return length.value;
    const values = this.signature.parameters.map((it) => stage === "rule" ? it.value : it.Sg);
    const options = {
      name: `${slot.name}Count`,
      Gh: unless
    };
    return this.Ub(slot, stage, countBy, [count, ...values], options);
  }
};
const ANYWHERE = [
  "parameter",
  "result",
  "callbackParameter",
  "callbackResult"
];
const BOTH_WAYS = [
  "parameter",
  "result",
  "callbackParameter"
];
var Declaration = class {
  kind = null;
  of = null;
  reads = false;
  writes = false;
  count = void 0;
  counted = false;
  nullable = false;
  Te = -1;
  free = void 0;
  within = -1;
  Md = false;
  Wa = 0;
  Ye = null;
  Jg = [];
  details = null;
  get [COPY]() {
    return SegmentError;
  }
  constructor(parts) {
    Object.freeze(Object.assign(this, parts));
  }
};
const declare = (parts) => new Declaration(parts);
const narrowed = (only, places) => places.filter((place) => only?.includes(place) ?? true);
function modify(type, changes, places, rider) {
  const base = type instanceof Declaration ? type : declare({ of: checkLayout(type) });
  const riders = rider ? [...base.Jg, rider] : base.Jg;
  return declare({
    ...base,
    ...changes,
    Ye: narrowed(base.Ye, places),
    Jg: riders
  });
}
const withoutRiders = (type) => type instanceof Declaration && !type.kind ? type.of : type;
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
const pointerCell = () => ({
  byteLength: POINTER.size,
  alignment: POINTER.size
});
const freedOnceCopied = ({ Ye: only }, free = "free") => ({
  free,
  Ye: narrowed(only, ["result"])
});
const cellOf = ({ kind, type }) => kind.cell?.(type);
function placeCell(slot, code, { byteLength, alignment } = cellOf(slot)) {
  const options = { name: `${slot.name}At` };
  slot.raw.set(code.Ub(slot, "place", takeCell, [byteLength, alignment], options));
  return slot.raw;
}
function receive$1(slot, code, raw) {
  const { kind, type, name } = slot;
  if (!kind.follow) return slot.Fc.set(kind.receive?.(slot, code, raw));
  const address = new Expression(toU32, raw);
  const unless = [raw, 0];
  const count = code.count(slot, "follow", type.count, unless);
  const within2 = code.signature.parameters[type.within]?.value;
  const [follow, ...operands] = kind.follow(slot, code, count, within2);
  const options = {
    name,
    initial: null,
    Gh: unless
  };
  slot.Fc.set(code.Ub(slot, "follow", follow, [address, ...operands], options));
  if (type.free === void 0) return;
  const free = code.once("free", freeFunction, code.Tg, type.free);
  code.Ub(slot, "free", freeOwned, [free, address], { Gh: unless });
}
const ON_STACK = {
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
const passingOf = ({ kind }) => ON_STACK[kind][0];
const checkOf = ({ kind }) => ON_STACK[kind][1];
function fromStack({ kind }, raw) {
  const [, , convert] = ON_STACK[kind];
  return convert ? new Expression(convert, raw) : raw;
}
function isValueOf({ kind, Da: _type }, value) {
  if (kind === "pointer") return isAddress(value);
  return kind === "bool" ? typeof value === "boolean" : _type?.Fa(value) === true;
}
const receive = ({ type }, _, raw) => fromStack(type.P?.stored ?? type, raw);
function fallback(type, onThrow) {
  if (onThrow === void 0 || onThrow === null && type.kind === "pointer") return void 0;
  return isValueOf(type, onThrow) ? onThrow : badArgument("onThrow", `of type ${type.kind}`, onThrow);
}
const scalarKind = {
  name: "scalar",
  Nf: ANYWHERE,
  Kf: passingOf,
  cell: (type) => type,
  Dd: () => true,
  parameter: (slot, code) => code.Ub(slot, "check", checkOf(slot.type), [slot.value]),
  receive,
  answer(slot, code, value) {
    code.Ub(slot, "answer", checkOf(slot.type), [value]);
    return value;
  },
  Cc: fallback
};
const pointerKind = {
  name: "pointer",
  Nf: ANYWHERE,
  Kf: passingOf,
  cell: (type) => type,
  Sc: true,
  Qe: true,
  parameter: (slot, code) => slot.raw.set(code.take(slot, takePointer, flagsOf(slot))),
  receive,
  answer: (slot, code, value) => code.Ub(slot, "answer", checkPointer, [value], { name: "raw" }),
  Cc: fallback
};
const enumKind = {
  name: "enum",
  Nf: ANYWHERE,
  Kf: (type) => passingOf(type.P.stored),
  cell: (type) => type,
  Dd: () => true,
  parameter(slot, code) {
    const given = slot.value.target;
    slot.value.set(code.Ub(slot, "check", checkEnum, [given, slot.type], { name: slot.name }));
  },
  receive,
  answer: (slot, code, value) => code.Ub(slot, "answer", checkEnum, [value, slot.type], { name: "raw" }),
  Cc: (type, onThrow) => onThrow === void 0 ? onThrow : type.P.check(null, onThrow)
};
function kindOf(type) {
  if (type instanceof Declaration) return type.kind;
  if (!isLayout(type)) return void 0;
  if (type.array) return type.kind === "pointer" ? pointerKind : scalarKind;
  if (type.kind === "enum") return enumKind;
  return type.I.lowering?.kind;
}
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
    Fc: final,
    Sg: shown,
    Ch: taken,
    raw,
    count
  };
}
function slotOf(declared, place, known) {
  const type = withoutRiders(declared);
  const kind = kindOf(type);
  if (!kind && !isLayout(type)) badArgument(known.Ce, "a type of c", type);
  const passing = kind?.Nf.includes(place) && (declared.Ye?.includes(place) ?? true) && kind?.Kf(type);
  if (!kind || !passing) fail("argument", `${known.Ce} cannot be this ${type.kind.name ?? type.kind}`);
  const { Jg: riders = [], Md: isKept = false } = declared;
  return {
    ...known,
    type,
    kind,
    Kf: passing,
    Jg: riders,
    Md: isKept,
    ...newOperands()
  };
}
function signatureOf(name, declared, resultType, { Cd: isAsync, Ed: isCallback, names }) {
  if (!Array.isArray(declared)) badArgument(`the parameters of ${name}`, "an array", declared);
  const last = declared.at(-1);
  const types = last?.kind?.expand ? [...declared.slice(0, -1), ...last.kind.expand(last)] : declared;
  const parameters = Array.from(types, (type, index) => slotOf(type, isCallback ? "callbackParameter" : "parameter", {
    index,
    at: index,
    name: names?.[index] ?? `arg${index}`,
    Ce: `parameter ${index} of ${name}`
  }));
  const result = slotOf(resultType, isCallback ? "callbackResult" : "result", {
    index: parameters.length,
    at: new Named({ RESULT: -1 }),
    name: "result",
    Ce: `the result of ${name}`
  });
  for (const { type, Ce: label } of parameters) if (type.Te >= 0 && !parameters[type.Te]?.kind.Rc) fail("argument", `${label} measures parameter ${type.Te}, which has no length`);
  const passed = [...parameters];
  const carried = parameters.at(-1)?.type.Wa ?? 0;
  passed.splice(-1 - carried, carried);
  if (result.Kf === "copy") passed.unshift(result);
  const letters = passed.map(({ Kf: passing }) => passing === "copy" ? "i" : passing);
  return {
    name,
    parameters,
    Mc: parameters.filter(({ kind, type, Jg: riders }) => !kind.Fd?.(type) && !riders.some((it) => it.Ec)),
    Jf: passed,
    result,
    wasm: (result.Kf === "copy" ? "v" : result.Kf) + letters.join(""),
    Uc: parameters.some(({ type }) => [type.count, type.of?.count].some((count) => typeof count === "function" && !count._slotIn?.(parameters))),
    Cd: isAsync === true,
    Ed: isCallback === true
  };
}
const lengthSlotOf = ({ index }, { parameters }) => parameters.find(({ type }) => type.Te === index);
const returnedBy = ({ result, parameters }) => [...result.kind.Tc || result.Jg.some((it) => it.Wc) ? [] : [result], ...parameters.filter(({ kind }) => kind.Pd)];
function callTarget(code) {
  const { call, Rf: procedure, signature } = code;
  const { result, Jf: passed, Cd: isAsync } = signature;
  const raws = passed.map(({ raw: raw2 }) => raw2);
  const hasValue = result.Kf !== "v" && result.Kf !== "copy";
  const initial = result.Kf === "j" ? 0n : 0;
  const options = {
    name: hasValue ? "raw" : void 0,
    initial,
    guard: trapped
  };
  if (!isAsync) return code.emit("call", procedure.target, raws, options);
  code.emit("check", joinQueue, [call]);
  const turn = code.emit("wait", waitTurn, [call], {
    name: "turn",
    Na: true
  });
  code.emit("wait", startTurn, [call, turn]);
  const target = code.once("waiting", suspendable, procedure.target);
  const raw = code.emit("call", callWaiting, [
    call,
    target,
    ...raws
  ], {
    ...options,
    Na: true
  });
  code.emit("call", endWait, [call]);
  return raw;
}
function lowerCall(name, types, resultType, options = {}) {
  const signature = signatureOf(name, types, resultType, options);
  const { parameters, Mc: given, result, Cd: isAsync } = signature;
  const code = new Code(signature);
  const { Rf: procedure } = code;
  procedure.parameters = given.map((slot) => new Variable(slot.name));
  for (const [i, slot] of given.entries()) slot.value.set(procedure.parameters[i]);
  for (const { Jg: riders, value } of parameters) for (const { Ec: fillsIn } of riders) if (fillsIn) value.set(fillsIn.value);
  const raw = callTarget(code);
  if (result.Kf !== "v") receive$1(result, code, result.Kf === "copy" ? placeCell(result, code) : raw);
  for (const slot of parameters) slot.kind.parameter?.(slot, code);
  const slots = [result, ...parameters];
  for (const slot of slots) for (const rider of slot.Jg) rider.lower?.(slot, code);
  const after = code.Zg("inspect", "collect", "follow", "verify", "free");
  for (const step of after.slice(0, -1)) if (!step.Wd) step.guard = caught;
  procedure.steps = [
    ...code.Zg("check", "read", "measure", "rule", "place", "fill", "commit"),
    ...code.Zg("wait", "start", "call"),
    ...after
  ];
  const values = returnedBy(signature).map(({ Fc: final }) => final);
  procedure.Ig = values.length > 1 ? new Expression(listOf, ...values) : values[0];
  const isBrief = !isAsync && after.length === 0 && parameters.every(({ kind, type, Jg: riders }) => kind.Dd?.(type) && riders.every((it) => it.Ec));
  const operands = [
    code.Tg,
    procedure.Ja,
    given.length
  ];
  procedure.begin = {
    Cf: isAsync ? beginAnew : isBrief ? beginBrief : beginCall,
    Bf: operands,
    Bd: code.call
  };
  if (isBrief) for (const step of code.Zg("call")) step.guard = void 0;
  procedure.Xe = isBrief ? failed : caught;
  procedure.Db = code.Zg("release").reverse();
  procedure.end = isBrief ? endBrief : endCall;
  procedure.Se = isBrief && procedure.Db.length > 0;
  return {
    signature,
    Rf: procedure
  };
}
function lowerArgument(slot, code, raw, life) {
  const { kind, type, Kf: passing, name } = slot;
  const address = new Expression(toU32, raw);
  if (!kind.follow) return slot.value.set(kind.receive?.(slot, code, passing === "copy" ? address : raw));
  slot.value.set(address);
  const unless = type.nullable ? [raw, 0] : void 0;
  const length = type.count === void 0 && lengthSlotOf(slot, code.signature);
  let count = length ? length.value : code.count(slot, "follow", type.count, unless);
  if (length && !/^u(8|16|32)$/.test(length.type.of.kind)) count = code.emit("follow", givenCount, [count], {
    name: `${name}Count`,
    Gh: unless
  });
  const [follow, ...operands] = kind.follow(slot, code, count, life);
  const options = {
    name: `${name}Value`,
    initial: null,
    Gh: unless
  };
  slot.Fc.set(code.Ub(slot, "follow", follow, [address, ...operands], options));
  slot.Sg.set(address);
}
function fallbackOf({ kind, type, Kf: passing, Ce: label }, onThrow) {
  if (onThrow !== void 0 && (!kind.Cc || kind.Tc)) fail("argument", "onThrow needs a scalar result");
  try {
    return kind.Cc?.(type, onThrow) ?? (passing === "j" ? 0n : 0);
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
    Ed: true,
    Cd: isAsync,
    names
  });
  const { Jf: passed, Mc: given, result } = signature;
  const code = new Code(signature);
  const { Rf: procedure, call } = code;
  const callee = new Variable("callee");
  const raws = passed.map((slot) => new Variable(slot.name));
  procedure.parameters = [callee, ...raws];
  const address = result.Kf === "copy" && code.emit("check", resultAt, [
    call,
    raws[0],
    cellOf(result).byteLength
  ], { name: "resultAt" });
  const handler = code.emit("check", handlerOf, [call, callee], { name: "handler" });
  const life = passed.some(({ kind, type }) => (type.of?.kind?.Pe ? type.of.kind : kind).Sc && kind.follow) && code.hold("check", lentLife, [call], "life", endLoan);
  for (const [i, slot] of passed.entries()) if (slot !== result) lowerArgument(slot, code, raws[i], life);
  const values = given.map(({ Fc: final }) => final);
  const answer = isAsync ? code.emit("call", callAsyncHandler, [
    call,
    handler,
    ...values
  ], {
    name: "answer",
    Na: true
  }) : code.emit("call", handler, values, { name: "answer" });
  code.emit("answer", checkAnswer, [call, answer]);
  procedure.Ig = result.kind.answer?.(result, code, answer, address);
  if (!isAsync) code.emit("answer", checkPending, [call]);
  procedure.begin = {
    Cf: beginCallback,
    Bf: [code.Tg],
    Bd: call
  };
  procedure.steps = code.Zg("check", "collect", "follow", "call", "answer");
  procedure.Xe = callbackFailed;
  procedure.Se = true;
  procedure.Db = code.Zg("release");
  procedure.end = endCallback;
  return {
    signature,
    Rf: procedure,
    Cc: fallbackOf(result, options.onThrow),
    Mh: isAsync ? WAITED : void 0
  };
}
const [UNUSED, CALL, COUNT, SITE, TARGET, FIRST_PARAMETER] = [
  0,
  1,
  2,
  3,
  4,
  5
];
function perform({ Cf: operation, callee, count, a, b, c, from: o }, r) {
  const f = operation ?? r[callee];
  switch (count) {
    case 1:
      return f(r[a]);
    case 2:
      return f(r[a], r[b]);
    case 3:
      return f(r[a], r[b], r[c]);
    case 4:
      return f(r[a], r[b], r[c], r[o[3]]);
    case 5:
      return f(r[a], r[b], r[c], r[o[3]], r[o[4]]);
    case 6:
      return f(r[a], r[b], r[c], r[o[3]], r[o[4]], r[o[5]]);
    case 7:
      return f(r[a], r[b], r[c], r[o[3]], r[o[4]], r[o[5]], r[o[6]]);
    default:
      return performLong(f, o, r);
  }
}
const performLong = (f, from, registers) => f(...from.map((i) => registers[i]));
function performAll(instructions, registers, start) {
  for (let i = start; i < instructions.length; i++) {
    const it = instructions[i];
    if (it.Na) return i;
    if (it.Gh >= 0 && registers[it.Gh] === it.absent) continue;
    try {
      registers[it.Bd] = perform(it, registers);
    } catch (error) {
      it.guard(registers[CALL], error);
    }
  }
  return instructions.length;
}
var Assembler = class {
  Xf = [];
  #numbers = /* @__PURE__ */ new Map();
  constructor({ call, Ja: argumentCount, Tg: site, target, parameters }) {
    for (const it of [
      new Variable(""),
      call,
      argumentCount,
      site,
      target,
      ...parameters
    ]) this.Wf(it, []);
  }
  Wf(given, before) {
    let operand = resolve(given);
    if (operand instanceof Expression) {
      const into = new Variable("");
      before.push(...this.assemble({
        ...operand,
        Bd: into
      }));
      operand = into;
    }
    const known = this.#numbers.get(operand);
    if (known !== void 0) return known;
    if (operand instanceof Variable) this.#numbers.set(operand, this.Xf.length);
    return this.Xf.push(firstValueOf(operand)) - 1;
  }
  assemble({ Cf: operation, Bf: operands, Bd: into, Gh: unless, guard, Na: awaits }) {
    const all = [];
    const isVariable = operation instanceof Variable;
    const from = operands.slice(0, operands.findLastIndex((it) => resolve(it) !== void 0) + 1).map((it) => this.Wf(it, all));
    const [a = UNUSED, b = UNUSED, c = UNUSED] = from;
    const instruction = {
      Cf: isVariable ? null : firstValueOf(operation),
      callee: isVariable ? this.Wf(operation, all) : UNUSED,
      from,
      count: from.length,
      a,
      b,
      c,
      Bd: into ? this.Wf(into, all) : UNUSED,
      Gh: unless ? this.Wf(unless[0], all) : -1,
      absent: unless?.[1],
      guard: guard ?? rethrow,
      Na: awaits === true
    };
    return [...all, instruction];
  }
};
function firstValueOf(operand) {
  if (operand instanceof Variable) return operand.initial;
  if (operand instanceof Constant) return operand.valueOf();
  return operand instanceof Procedure ? run(operand) : operand;
}
function rethrow(_, error) {
  throw error;
}
function run(procedure) {
  const { parameters, Xe: onError, end: end2 } = procedure;
  const assembler = new Assembler(procedure);
  const setUp = procedure.Pg.flatMap((step) => assembler.assemble(step));
  const [begin] = assembler.assemble(procedure.begin);
  const steps = procedure.steps.flatMap((step) => assembler.assemble(step));
  const returned = assembler.Wf(procedure.Ig, steps);
  const cleanup = procedure.Db.flatMap((step) => assembler.assemble(step));
  return (site, target) => {
    const first = [...assembler.Xf];
    first[SITE] = site;
    first[TARGET] = target;
    performAll(setUp, first, 0);
    function start(values) {
      const registers = first.slice();
      registers[COUNT] = values.length;
      for (let i = 0; i < parameters.length; i++) registers[FIRST_PARAMETER + i] = values[i];
      registers[CALL] = perform(begin, registers);
      return registers;
    }
    if (procedure.Cd) return async (...values) => {
      const registers = start(values);
      try {
        let i = performAll(steps, registers, 0);
        for (; i < steps.length; i = performAll(steps, registers, i + 1)) try {
          registers[steps[i].Bd] = await perform(steps[i], registers);
        } catch (error) {
          steps[i].guard(registers[CALL], error);
        }
        return registers[returned];
      } catch (error) {
        return onError(registers[CALL], error);
      } finally {
        performAll(cleanup, registers, 0);
        end2(registers[CALL]);
      }
    };
    return (...values) => {
      const registers = start(values);
      try {
        performAll(steps, registers, 0);
        return registers[returned];
      } catch (error) {
        return onError(registers[CALL], error);
      } finally {
        if (cleanup.length > 0) performAll(cleanup, registers, 0);
        end2(registers[CALL]);
      }
    };
  };
}
const factoryOf = ({ compiler: compiler2 }, procedure) => compiler2?._compile(procedure, run) ?? run(procedure);
function bind(binder, what, parameters, result, { Cd: isAsync = false, name } = {}) {
  const [found, ownName] = findTarget(binder.instance, what);
  const site = new Site(binder.instance, name ?? ownName);
  const { signature, Rf: procedure } = lowerCall(site.name, parameters, result, { Cd: isAsync });
  const factory = factoryOf(binder, procedure);
  let target;
  try {
    target = checkTarget(site, found, signature.wasm, isAsync);
  } catch (error) {
    run(procedure)(site, found);
    throw error;
  }
  return factory(site, target);
}
function declareCallback(binder, parameters, result, handler, options) {
  const name = "a callback";
  checkFunction(handler, name);
  const { signature, Rf: procedure, ...rest } = lowerCallback(name, parameters, result, options);
  const type = {
    ...rest,
    wasm: signature.wasm,
    Ac: factoryOf(binder, procedure)
  };
  return new CallbackSite(binder.instance, name, type);
}
var Callback = class {
  #isCallback = true;
  constructor(life, callee) {
    this.Q = life;
    this.C = callee.address;
    this.D = callee;
  }
  get [CALLBACK]() {
    return #isCallback in this ? this : void 0;
  }
  get [COPY]() {
    return SegmentError;
  }
  get address() {
    this.Q.check();
    return this.C;
  }
};
var OwnedValue = class extends Owner {
  constructor(instance, value, destructor) {
    super(instance);
    this.value = value;
    this.Pb = destructor;
  }
  Ob() {
    if (this.Hf === null) return true;
    this.Ge();
    runDestructor(this.instance, this.Pb, this.value);
    return true;
  }
};
function destroyHandle(state, destroy) {
  state.Pb = null;
  state.Wb = "";
  runDestructor(state.instance, destroy, state.handle);
  state.free = null;
  if (state.Jd) return false;
  state.Ob();
  state.kept?.Ie(state, true);
  return true;
}
function prepareHandle(instance, state, destroy) {
  if (instance !== state.instance) fail("argument", `${state.Ce} is of another runtime`);
  state.check();
  if (destroy) state.Pb = () => destroyHandle(state, destroy);
  state.Ya();
}
function own(state, value, destroy) {
  const { instance } = state;
  const life = state.Hb();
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
const RETIRE = 1;
const RESET = 2;
const REASONS = {
  closed: "was closed",
  busy: "is in use by a borrow, a call, a handle that keeps its memory, or its own ending; finish that first, or retire it",
  thread: "is confined to another thread; open it with { shared: true }",
  memory: "has run out of memory",
  unsupported: "is shared or global, and cannot do that"
};
var ArenaState = class {
  constructor(backend, name, budget, shared) {
    const { instance } = backend;
    this.Oa = backend;
    this.instance = instance;
    this.name = name;
    this.budget = budget;
    this.shared = shared;
    this.Rd = name === "" && budget === Infinity && !shared && instance.debug === null;
    this.closed = false;
    this.Jb = 0;
    this.limit = 0;
    this.Rh = 0;
    this.Gb = NO_VIEWS.u32;
    this.Kh = 0;
    this.Je = null;
    this.data = null;
    this.Qc = false;
    this.arena = null;
  }
  get debug() {
    return this.instance.debug;
  }
  get Hd() {
    return this.shared && this.Oa.global() === this;
  }
  get liveBytes() {
    return this.Oa.liveBytes(this);
  }
  get Ce() {
    return this.name ? `arena ${JSON.stringify(this.name)}` : "an unnamed arena";
  }
  Af(data, life, hasGuards) {
    this.data = data;
    this.Je = life;
    this.Qc = hasGuards;
  }
  Ng(arena2) {
    this.arena = this.debug ? new WeakRef(arena2) : arena2;
  }
  Hb() {
    if (this.Je?.Qb === true) return this.Je;
    if (this.closed) this.fail("closed");
    this.Je ??= this.Oa.Ve(this);
    this.Je.check();
    return this.Je;
  }
  Qg(cursor2, limit, counts, usedAt) {
    this.Jb = cursor2;
    this.limit = limit;
    this.Rh = cursor2;
    this.Gb = counts;
    this.Kh = usedAt;
  }
  Og(counts) {
    this.Gb = counts;
  }
  Ta(size, alignment, zeroed) {
    const { Jb: cursor2, Gb: counts, Kh: usedAt } = this;
    const address = cursor2 + (0 - cursor2 & alignment - 1);
    if (address + size >= this.limit || usedAt >= counts.length) return 0;
    const used = counts[usedAt] + size;
    if (used > this.budget) return 0;
    if (zeroed === true && address + size > this.Rh) this.Qh(address + size, used);
    this.Jb = address + size;
    counts[usedAt] = used;
    return address;
  }
  allocate(size, alignment, zeroed) {
    const address = this.Ta(size, alignment, zeroed);
    if (address === 0) return this.#allocateSlowly(size, alignment, zeroed);
    return new Segment(this.Je, address, size, false);
  }
  #allocateSlowly(size, alignment, zeroed) {
    const life = this.Hb();
    this.instance.Vf.Yb();
    const address = size < ADDRESS_LIMIT ? this.Oa.allocate(this, size, alignment, zeroed) : 0;
    if (address === 0) this.Bc(size);
    life.store.Ua(address + size);
    this.debug?.allocated(this, address, size);
    return new Segment(life, address, size, false);
  }
  Ia(life, size, alignment) {
    return life === this.Je ? this.allocate(size, alignment, false) : null;
  }
  Qh(end2, used) {
    const to = Math.min(end2 + 256 + 4 * used, this.limit);
    this.instance.store.Ua(to).fill(0, Math.max(this.Rh, this.Jb), to);
    this.Rh = to;
  }
  Xb(ending) {
    const { Je: life } = this;
    const { debug } = this;
    const held = life !== null && (life.owned?.Xb(ending === 1) ?? life.Zc > 0);
    if (held && ending !== 1) return true;
    const how = ending === 2 ? "was reset" : "was closed";
    debug?.Xb(this, ending === 2);
    life?.end(debug ? how + debug.history(this) : how);
    this.Je = null;
    this.Jb = this.limit = 0;
    this.closed = ending !== 2;
    return held;
  }
  defer(cleanup) {
    this.Hb();
    if (this.shared) this.fail("unsupported");
    this.Oa.defer(this, cleanup);
  }
  end(ending) {
    const { Oa: backend, instance } = this;
    if (this.Je?.owned) protect(instance.Vf, () => backend.end(this, ending));
    else backend.end(this, ending);
  }
  Gc() {
    this.Oa.Gc(this);
  }
  Zb(reason) {
    return `${this.Ce} ${reason}${this.debug?.history(this) ?? ""}`;
  }
  fail(code) {
    fail(code, this.Zb(REASONS[code] ?? "failed"));
  }
  Bc(size) {
    const live = this.liveBytes;
    const limit = live + size > this.budget ? `its budget is ${this.budget}; reset it, or raise the budget` : "the module's memory cannot grow that far";
    fail("memory", `${this.Ce} has ${live} live bytes and no room for ${size} more: ${limit}`);
  }
};
const DEFAULT_ALIGNMENT = 16;
var Arena = class {
  #isArena = true;
  constructor(state) {
    if (state?.Rd === void 0) fail("argument", "use runtime.arena, not new");
    this.Aa = state;
    this.V = void 0;
    state.Ng(this);
  }
  static _is(value) {
    return typeof value === "object" && value !== null && #isArena in value;
  }
  get name() {
    return this.Aa.name;
  }
  get budget() {
    return this.Aa.budget;
  }
  get isShared() {
    return this.Aa.shared;
  }
  get isAlive() {
    const { closed, Je: life } = this.Aa;
    return !closed && (life?.isAlive ?? true);
  }
  get liveBytes() {
    return this.Aa.closed ? 0 : this.Aa.liveBytes;
  }
  allocate(size, alignment) {
    return typeof size === "object" && size?.alignment ? allocateArray(this.Aa, size, alignment) : allocate(this.Aa, size, alignment, true);
  }
  allocateUnzeroed(size, alignment) {
    return allocate(this.Aa, size, alignment, false);
  }
  allocateFrom(layout, value) {
    const plan = checkLayout(layout).A.plan(this.Aa.instance.store, value);
    const segment2 = allocate(this.Aa, plan.size, layout.alignment, true);
    plan.store(segment2, 0);
    return segment2;
  }
  allocateString(text2, encoding) {
    const codec = codecOf(encoding);
    const segment2 = this.allocateUnzeroed(encodedLength(text2, codec) + codec.unit, codec.unit);
    putString(segment2, 0, segment2.X, text2, codec, codec.unit);
    return segment2;
  }
  copyIn(source) {
    const state = this.Aa;
    const { instance } = state;
    const type = state.shared ? void 0 : scalarOfArray(source);
    const size = type === void 0 ? 0 : outsideArraySize(instance.store, source);
    if (type === void 0 || size === 0) return copySegmentIn(state, rebase(instance.store, toSegment(source)));
    const to = state.allocate(size, DEFAULT_ALIGNMENT, false);
    copyArrayIn(instance.store, type, to.C, size, source);
    return to;
  }
  wrap(address, size) {
    checkSize(size, "a size");
    if (!isAddress(address) || address === 0 && size > 0) badArgument("an address", "a pointer", address);
    const life = this.Aa.Hb();
    life.store.Ua(fromWasm(address) + size);
    return new Segment(life, fromWasm(address), size, false);
  }
  adopt(address, size, cleanup) {
    checkFunction(cleanup, "a cleanup");
    const segment2 = this.wrap(address, size);
    this.defer(() => cleanup(segment2.C));
    return segment2;
  }
  lend(source) {
    const state = this.Aa;
    const segment2 = toSegment(source);
    if (segment2.isNative) badArgument("what is lent", "a buffer or a heap segment", source);
    checkAccess(segment2, 0, segment2.X, false);
    const life = state.Hb();
    if (state.shared) state.fail("unsupported");
    const { C: _address, X: _size, R: _readOnly, Q: _life } = rebase(life.store, segment2);
    if (_life.store.memory) return new Segment(life, _address, _size, _readOnly);
    return new Segment(state.Oa.lend(state, _life.store), _address, _size, _readOnly);
  }
  defer(cleanup) {
    checkFunction(cleanup, "a cleanup");
    this.Aa.defer(cleanup);
  }
  own(value, destroy) {
    own(this.Aa, value, destroy);
    return value;
  }
  callback(parameters, result, handler, options) {
    const state = this.Aa;
    const site = declareCallback(state.Oa, parameters, result, handler, options);
    let callee;
    state.defer(() => callee?.release());
    callee = site.open(handler, state.Hb());
    return new Callback(state.Hb(), callee);
  }
  close() {
    end(this.Aa, 0);
  }
  retire() {
    end(this.Aa, 1);
  }
  reset() {
    end(this.Aa, 2);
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
    this.H(false);
  }
  H(failed2) {
    const { closed, shared, instance } = this.Aa;
    try {
      if (!closed) this.Aa.end(1);
    } catch (error) {
      if (shared && error?.code === "closed") return;
      if (!failed2) throw error;
      instance.Bg(error);
    }
  }
};
function openArena(backend, name, budget, shared) {
  backend.instance.Vf.Yb();
  const state = new ArenaState(backend, name, budget, shared);
  backend.open(state);
  const arena2 = new Arena(state);
  state.debug?.Af(arena2, state);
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
  checkAccess(from, 0, from.X, false);
  return holding(from, () => {
    const to = allocate(state, from.X, DEFAULT_ALIGNMENT, false);
    copy(to, 0, from);
    return to;
  });
}
function end(state, ending) {
  if (state.closed) state.fail("closed");
  state.instance.Vf.Yb();
  state.end(ending);
}
function isSimple({ kind, inner, J: fields, P: _leaf, O: _isPartial }) {
  if (kind === "padding" || _leaf || _isPartial) return false;
  if (kind === "sequence") return isSimple(inner);
  return fields.every(({ name, offset, layout }, i) => name !== "__proto__" && isSimple(layout) && offset + layout.byteLength <= (fields[i + 1]?.offset ?? Infinity));
}
function filledBytes({ array: array2, byteLength, kind, count, inner, J: _fields }) {
  if (array2) return byteLength;
  if (kind === "sequence") return count * filledBytes(inner);
  return _fields.reduce((sum, { layout }) => sum + filledBytes(layout), 0);
}
const KINDS = /* @__PURE__ */ "f32 f64 i32 u32 pointer i16 u16 i8 u8 bool i64 u64".split(" ");
const GROUP = -1;
const SEQUENCE = -2;
function shapeOf(layout, name, offset = 0) {
  const isSequence = layout.kind === "sequence";
  return {
    layout,
    code: isSequence ? SEQUENCE : KINDS.indexOf(layout.kind),
    isLittle: layout.order === "le",
    name,
    offset,
    If: isSequence ? [shapeOf(layout.inner, name)] : layout.J.map((field) => shapeOf(field.layout, field.name, field.offset))
  };
}
function packScalar({ code, isLittle, layout, name }, call, at2, value) {
  const number = typeof value === "number" && (code < 2 || code === 2 && (value | 0) === value) ? value : toNumber(call.store, layout, value, name);
  const data = dataOf(call, at2 + 1);
  if (code === 0) data.setFloat32(at2, number, isLittle);
  else if (code === 1) data.setFloat64(at2, number, isLittle);
  else if (code < 5) data.setInt32(at2, number, isLittle);
  else if (code < 7) data.setInt16(at2, number, isLittle);
  else if (code < 10) data.setInt8(at2, number);
  else data.setBigInt64(at2, number, isLittle);
}
function pack(shape, call, at2, value) {
  const { code, If: parts, layout, name } = shape;
  if (code === GROUP) {
    if (!isObject(value)) refuseMember("struct", value, name);
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (part.code >= 0) packScalar(part, call, at2 + part.offset, value[part.name]);
      else pack(part, call, at2 + part.offset, value[part.name]);
    }
  } else if (code === SEQUENCE) {
    const items = sequenceMember(value, layout.count, name);
    const stride = parts[0].layout.byteLength;
    for (let i = 0; i < layout.count; i++) pack(parts[0], call, at2 + i * stride, items[i]);
  } else packScalar(shape, call, at2, value);
}
function unpack(shape, data, at2) {
  const { isLittle } = shape;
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
    default:
      return unpackParts(shape, data, at2);
  }
}
function unpackParts({ code, If: parts, layout }, data, at2) {
  const value = code === GROUP ? {} : [];
  if (code === GROUP) for (const part of parts) value[part.name] = unpack(part, data, at2 + part.offset);
  for (let i = 0; i < layout.count; i++) value.push(unpack(parts[0], data, at2 + i * parts[0].layout.byteLength));
  return value;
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
  const read = shape ? (call, at2) => unpack(shape, dataOf(call, at2 + size), at2) : readerOf(layout);
  const write = shape ? simpleWriter(layout, shape) : writerOf(layout);
  return {
    read,
    write,
    readAll: (call, at2, count) => Array.from({ length: count }, (_, i) => read(call, at2 + i * size)),
    writeAll(call, at2, values) {
      for (let i = 0; i < values.length; i++) write(call, at2 + i * size, values[i]);
    },
    assignAll(call, at2, objects, count) {
      for (let i = 0; i < count; i++, at2 += size) if (shape === null) assignMembers(objects[i], read(call, at2));
      else for (const part of shape.If) objects[i][part.name] = unpack(part, dataOf(call, at2 + size), at2 + part.offset);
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
const load = (code, name, layout, address, stage = "collect") => code.emit(stage, new Mover(layout, "read"), [code.call, address], {
  name,
  Wd: true
});
const RESERVED = /* @__PURE__ */ new Set(/* @__PURE__ */ `arguments await break case catch class const continue debugger default delete do else enum
  eval export extends false finally for function if implements import in instanceof interface let new null
  package private protected public return static super switch this throw true try typeof undefined var void
  while with yield Infinity NaN`.split(/\s+/));
const isIdentifier = (name) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);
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
const memberOf = (object, name) => isIdentifier(name) ? `${object}.${name}` : `${object}[${literalOf(name)}]`;
const indented = (lines) => lines.map((line) => line.replace(/^/gm, "  "));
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
const MOST_SCALARS = 128;
const OWN_NAMES = /^(call|at|value|data)$/;
function countScalars({ array: array2, kind, count, inner, J: _fields }) {
  if (array2) return 1;
  if (kind === "sequence") return count * Math.max(1, countScalars(inner));
  return _fields.reduce((sum, { layout }) => sum + countScalars(layout), 0);
}
const isPrintable = (layout) => isSimple(layout) && countScalars(layout) <= MOST_SCALARS;
const at = (offset) => offset === 0 ? "at" : `at + ${offset}`;
function access(verb, { Da: _type, byteLength, order }, ...operands) {
  if (byteLength > 1) operands.push(`${order === "le"}`);
  return `data.${verb}${_type?.Ka.replace("Array", "")}(${operands.join(", ")})`;
}
function partsOf({ kind, inner, count, J: _fields }, offset) {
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
  #check({ kind, count, Da: _type }, value, name) {
    const { scope, lines } = this;
    const label = name === void 0 ? "" : `, ${literalOf(name)}`;
    let source = value;
    if (kind === "pointer") source = `${scope.refer(addressMember)}(call, ${value}${label})`;
    if (kind === "sequence") source = `${scope.refer(sequenceMember)}(${value}, ${count}${label})`;
    const variable = source === "value" ? source : this.names.claim(name ?? "checked");
    if (variable !== source) lines.push(`const ${variable} = ${source};`);
    if (source !== value) return variable;
    const test = scope.refer(kind === "bool" ? isBool : _type?.Fa ?? isObject);
    const refusal = `${scope.refer(refuseMember)}('${_type ? kind : "struct"}', ${variable}${label})`;
    lines.push(`if (!${test}(${variable})) ${refusal};`);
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
const JOBS = {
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
    ...indented([`const value = ${printMover(layout, "read", scope)}(call, at), object = objects[i];`, ...isPrintable(layout) ? layout.J.map(({ name }) => `${memberOf("object", name)} = ${memberOf("value", name)};`) : [`${scope.refer(assignMembers)}(object, value);`]]),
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
function variablesIn(given, found = /* @__PURE__ */ new Set()) {
  const operand = resolve(given);
  if (operand instanceof Variable) found.add(operand);
  if (operand instanceof Expression) for (const it of operand.Bf) variablesIn(it, found);
  return found;
}
function variablesToDeclare({ steps, Ig: returned, Db: cleanup, Se: mayThrowOn }) {
  const used = mayThrowOn ? /* @__PURE__ */ new Set() : variablesIn(returned);
  for (const it of cleanup.flatMap(({ Bf: operands }) => operands)) variablesIn(it, used);
  return steps.flatMap(({ Bf: operands, Bd: into, Gh: unless, guard }) => {
    for (const it of operands) variablesIn(it, used);
    return into && (unless || guard || used.has(into)) ? [into] : [];
  });
}
var Printer = class {
  #names = /* @__PURE__ */ new Map();
  #setUp = [];
  constructor(procedure, scope) {
    this.Rf = procedure;
    this.scope = scope;
    this.free = new Names(scope.has);
    this.#names.set(procedure.Ja, "arguments.length");
    this.parameters = procedure.parameters.map((it) => this.operand(it));
    this.error = this.free.claim("error");
    this.declared = variablesToDeclare(procedure);
  }
  operand(given) {
    const operand = resolve(given);
    if (typeof operand !== "symbol" && Object(operand) !== operand) return literalOf(operand);
    if (operand instanceof Expression) return operand.Cf === listOf ? `[${this.#list(operand.Bf)}]` : this.#apply(operand);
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
  #apply({ Cf: operation, Bf: operands }) {
    return `${this.operand(operation)}(${this.#list(operands)})`;
  }
  #catching(operation) {
    return `${this.operand(operation)}(${this.operand(this.Rf.call)}, ${this.error});`;
  }
  #statement(step) {
    const { Bd: into, Gh: unless, guard, Na: awaits } = step;
    let line = `${awaits ? "await " : ""}${this.#apply(step)};`;
    if (into) line = `${this.declared.includes(into) ? "" : "const "}${this.operand(into)} = ${line}`;
    if (unless) line = `if (${this.operand(unless[0])} !== ${unless[1]}) ${line}`;
    return guard ? `try { ${line} } catch (${this.error}) { ${this.#catching(guard)} }` : line;
  }
  #body() {
    const { begin, steps, Ig: returned, Xe: onError, Db: cleanup, end: end2, call, Se: mayThrowOn } = this.Rf;
    const first = [this.#statement(begin)];
    const firstValues = this.declared.map((it) => `${this.operand(it)} = ${literalOf(it.initial)}`);
    if (firstValues.length > 0) first.push(`let ${firstValues.join(", ")};`);
    const lines = steps.map((step) => this.#statement(step));
    const ending = [...cleanup, {
      Cf: end2,
      Bf: [call]
    }].map((it) => this.#statement(it));
    const answer = resolve(returned) === void 0 ? [] : [`return ${this.operand(returned)};`];
    const [catching, handling] = [`} catch (${this.error}) {`, this.#catching(onError)];
    if (!mayThrowOn) return [
      ...first,
      "try {",
      ...indented(lines),
      `${catching} ${handling} }`,
      ...ending,
      ...answer
    ];
    const last = `${catching} return ${handling} } finally { ${ending.join(" ")} }`;
    return [
      ...first,
      "try {",
      ...indented([...lines, ...answer]),
      last
    ];
  }
  Ac(more) {
    const { name, Tg: site, target, Pg: setUp, Cd: isAsync } = this.Rf;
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
  new Printer(procedure, scope).Ac(more);
  return new Printer(procedure, scope).Ac(more);
}
const MOST_SHARED = 256;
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
  #shared = /* @__PURE__ */ new Map();
  _compile(procedure, otherwise) {
    if (this.#isForbidden) return otherwise(procedure);
    const scope = new Parameters();
    const factory = print(procedure, scope);
    const source = [
      `const [${[...scope.values.values()]}] = values;`,
      ...[...scope.functions].map(([rest, name]) => `function ${name}${rest}`),
      `return ${factory};`
    ].join("\n");
    const make = this.#shared.get(source) ?? this.#evaluate(source);
    if (!make) return otherwise(procedure);
    if (procedure.Ed) {
      if (this.#shared.size === MOST_SHARED) this.#shared.clear();
      this.#shared.set(source, make);
    }
    return make([...scope.values.keys()]);
  }
  #evaluate(source) {
    try {
      return new Function("values", `'use strict'; // ${this.#count++}
${source}`);
    } catch (error) {
      if (error instanceof SyntaxError || error instanceof RangeError) throw error;
      this.#isForbidden = true;
      return;
    }
  }
};
const compiler = /* @__PURE__ */ new Compiler();
const ABI_VERSION = 1;
const ADDRESS = 0;
const SIZE = 1;
const SEGMENT_REF = 2;
const HOST = 5;
const STORAGE = 6;
const CURSOR = 8;
const LIMIT = 9;
const USED = 10;
const READONLY = 1;
const HEAP = 2;
const SHARED = 4;
const FOREVER = 8;
const DEBUG = 16;
const LIFE_FLAGS = 252;
const ALIGNMENT_SHIFT = 8;
const X_ARENA = 8;
const X_VALUE = 12;
const X_NAME = 14;
const X_LIVE_BYTES = 15;
const X_BUDGET = 16;
const X_OPEN_ARENAS = 17;
const X_PROBLEM = 18;
const X_PROBLEM_ADDRESS = 19;
const X_PROBLEM_SIZE = 20;
const X_HOST = 21;
const X_SERIAL = 22;
const X_END = 23;
const NO_BUDGET = ADDRESS_LIMIT - 1;
const wordAt = (address) => indexAt(address, 2);
const FIRST_ADDRESS = 256;
const DETACHED = 14;
function coreImports(core) {
  const crossing = (use) => (storage, offset, address, size) => {
    let heap;
    try {
      heap = core.storages.get(storage).store.Ua(fromWasm(offset) + fromWasm(size));
    } catch {
      return DETACHED;
    }
    use(heap, fromWasm(offset), fromWasm(address), fromWasm(size));
    return 0;
  };
  const memory = (end2) => core.instance.store.Ua(end2);
  const compareExchange = crossing((heap, offset, address, size) => {
    const { buffer } = memory(address + 16);
    const Type = size === 4 ? Uint32Array : BigUint64Array;
    const values = new Type(buffer, address, 16 / size);
    values[0] = Atomics.compareExchange(new Type(heap.buffer, offset, 1), 0, values[0], values[8 / size]);
  });
  return {
    mseg_import_read: crossing((heap, offset, address, size) => move(memory(address + size), address, heap, offset, size)),
    mseg_import_write: crossing((heap, offset, address, size) => move(heap, offset, memory(address + size), address, size)),
    mseg_import_compare_exchange: (storage, offset, size, values) => compareExchange(storage, offset, values, size),
    mseg_import_cleanup: (number) => runCleanup(core.instance, core.Eb.take(number)),
    mseg_import_ending: (cell, ending) => +core.Xb(fromWasm(cell), ending),
    mseg_import_freed: (address) => core.instance.If.Jc.Me(address),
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
const SPARE_SIZE = 7168;
var SpareArena = class {
  user = null;
  constructor(store, first, start, openFlag) {
    this.store = store;
    this.arena = first.data;
    this.segments = first.Hb().ref;
    this.start = start;
    this.openFlag = openFlag;
    this.Kh = wordAt(this.arena.cell) + 10;
    this.putBack();
  }
  lendTo(state) {
    const { store, start } = this;
    store.Ua(start + SPARE_SIZE)[this.openFlag] = 1;
    this.user = state;
    state.Af(this.arena, new Life(store, state, null, this.segments), false);
    state.Qg(start, start + SPARE_SIZE, viewsOf(store).u32, this.Kh);
  }
  putBack() {
    const { store } = this;
    store.Ua(0)[this.openFlag] = 0;
    viewsOf(store).u32[this.Kh] = 0;
    this.user = null;
  }
};
const SMALL = 640;
const WINDOW = 4096;
const MARGIN = 64;
var Core = class {
  name = "core";
  instance = null;
  compiler = null;
  c = {};
  exchange = 0;
  Ph = /* @__PURE__ */ new Map();
  Eb = new Numbered();
  storages = new Numbered();
  storageNumbers = /* @__PURE__ */ new Map();
  Zc = 0;
  #global;
  #spare = null;
  #closesUntilSpare = 4;
  #patience = 4;
  #stopPolling;
  imports = coreImports(this);
  observe(parts) {
    this.#stopPolling = startPolling(observed(parts));
  }
  start(instance, compiler2) {
    const { exports } = instance.If;
    const find = (name) => exports[name] ?? exports[`_${name}`];
    const version = find("mseg_abi_version")();
    if (version > 1) fail("unsupported", `the module has version ${version} of the core's ABI; update memseg`);
    const c = Object.fromEntries("start describe open global next stats allocate defer end check hold unhold access mismatch swap unwind open_flag".split(" ").map((name) => [name, find(`mseg_js_${name}`)]));
    this.c = c;
    this.instance = instance;
    this.compiler = compiler2;
    const accessors = ["save", "restore"].map((verb) => find(`mseg_js_stack_${verb}`));
    instance.Vf.Ih(stackOf(instance.If, ...accessors));
    instance.store.Be = {
      mismatch: (a, b, size) => fromWasm(c.mismatch(a, b, size)),
      swap: (to, from, size, unit) => c.swap(to, from, size, unit)
    };
    this.exchange = wordAt(c.start()) || fail("memory", "the core has no room to start");
    instance.Vf.Oe = this.#markReader(wordAt(this.result(22)));
  }
  shutDown(refuse) {
    for (const name in this.c) this.c[name] = refuse;
    const { If: parts, Vf: recovery } = this.instance;
    parts.malloc = refuse;
    this.#stopPolling?.();
    recovery.Ih({
      Lg: refuse,
      Yb: refuse,
      Dg() {
      },
      Rg: ""
    });
  }
  words(count = this.exchange + 23) {
    const { store } = this.instance;
    const views = viewsOf(store);
    if (count > views.u32.length) store.Ua(4 * count);
    return views.u32;
  }
  result(field) {
    return this.words()[this.exchange + field];
  }
  refAt(index) {
    const words = this.words(index + 3);
    const flags = words[index] & 252;
    return {
      cell: words[index + 2],
      flags,
      generation: words[index + 1] | 0,
      storage: 0
    };
  }
  call(call, { cell, flags, generation }, argument) {
    if (argument === void 0) return call(cell, flags, generation);
    return call(cell, flags, generation, argument);
  }
  corruption(state) {
    const problem = readString(this.instance.store, this.result(18)) || "debug mode found a fault";
    const address = this.result(19);
    const size = this.result(20);
    this.words()[this.exchange + 18] = 0;
    return state?.debug?.corruption(state, problem, {
      address,
      size
    }) ?? new SegmentError("corrupt", `${problem}: ${size} bytes at address ${address}`);
  }
  expect(state, status2) {
    if (status2 === 0) return;
    const code = CODES[status2];
    if (code === "corrupt") throw this.corruption(state);
    state.fail(code);
  }
  protect(state, call, ref, argument) {
    protect(this.instance.Vf, () => this.expect(state, this.call(call, ref, argument)));
  }
  open(state) {
    const spare = this.#spare;
    if (spare !== null && spare.user === null && state.Rd) spare.lendTo(state);
    else this.#openInC(state);
  }
  #openInC(state) {
    const { instance } = this;
    const budget = Math.min(state.budget, NO_BUDGET);
    const name = state.name === "" ? 0 : mallocString(instance, state.name);
    const status2 = this.c.open(name, budget, +state.shared, +(instance.debug !== null));
    if (name !== 0) instance.If.free(name);
    this.expect(state, status2);
    this.#adopt(state);
    if (state.Rd && this.#closesUntilSpare <= 0 && this.c.open_flag) this.#makeSpare(state);
  }
  #makeSpare(state) {
    const start = this.allocate(state, SPARE_SIZE, 16, false);
    if (start === 0) return;
    if (this.#spare !== null) this.#patience *= 2;
    this.expose(this.#spare?.user);
    const { cell } = state.data;
    this.Ph.set(cell, void 0);
    this.#spare = new SpareArena(this.instance.store, state, start, fromWasm(this.c.open_flag(cell)));
    this.#spare.lendTo(state);
    this.#closesUntilSpare = this.#patience;
  }
  expose(state) {
    if (!state || this.#spare?.user !== state) return;
    this.Ph.set(state.data.cell, state);
    this.#spare = null;
  }
  #adopt(state) {
    const arena2 = this.refAt(this.exchange + 8);
    const segments = this.refAt(this.exchange + 2);
    const delegate = state.shared ? this.#delegate(state, segments) : null;
    const life = new Life(this.instance.store, state, delegate, segments);
    state.Af(arena2, life, (segments.flags & 16) !== 0);
    if (!state.shared) this.Ph.set(arena2.cell, state);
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
        this.Zc++;
      },
      release: () => {
        this.Zc--;
        this.protect(state, c.unhold, ref);
      },
      access: (address, size, writing) => this.expect(state, c.access(cell, flags, generation, address, size, +writing)),
      Yg: 4 * (this.exchange + 12)
    };
  }
  #describe(ref, read) {
    if (this.call(this.c.describe, ref) !== 0) return;
    try {
      return read();
    } finally {
      protect(this.instance.Vf, () => this.call(this.c.unhold, ref));
    }
  }
  stateOf(ref) {
    const { instance } = this;
    const described = this.#describe(ref, () => {
      const known = this.Ph.get(this.result(8 + 2));
      if (known) return known;
      const budget = this.result(16);
      const state2 = new ArenaState(this, readString(instance.store, this.result(14)) ?? "", budget === NO_BUDGET ? Infinity : budget, (ref.flags & 4) !== 0);
      this.#adopt(state2);
      return state2;
    });
    if (described) return described;
    const state = new ArenaState(this, "", Infinity, (ref.flags & 4) !== 0);
    state.Af(ref, new Life(instance.store, state, this.#delegate(state, ref), ref), false);
    return state;
  }
  global() {
    if (!this.#global) this.c.global();
    this.#global ??= this.stateOf(this.refAt(this.exchange + 8));
    return this.#global;
  }
  Ve(state) {
    return this.#describe(state.data, () => this.#adopt(state)) ?? state.fail("busy");
  }
  allocate(state, size, alignment, zeroed) {
    state.Og(this.words());
    const inWindow = state.Ta(size, alignment, zeroed);
    if (inWindow !== 0) return inWindow;
    this.expose(state);
    const { cell, flags, generation } = state.data;
    if (flags === 0 && size + alignment <= SMALL) {
      this.#openWindow(state);
      const bumped = state.Ta(size, alignment, zeroed);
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
    state.Qg(cursor2, limit, words, head + 10);
  }
  defer(state, cleanup) {
    this.expose(state);
    const number = this.Eb.add(cleanup);
    const status2 = this.call(this.c.defer, state.data, number);
    if (status2 !== 0) this.Eb.take(number);
    this.expect(state, status2);
  }
  end(state, ending) {
    const spare = this.#spare;
    if (spare !== null && spare.user === state && ending !== 2 && state.Je?.Zc === 0) {
      state.Xb(ending);
      spare.putBack();
    } else this.#endInC(state, ending);
  }
  #endInC(state, ending) {
    this.expose(state);
    if (state.Rd && ending !== 2) this.#closesUntilSpare--;
    protect(this.instance.Vf, () => {
      const status2 = this.call(this.c.end, state.data, ending);
      if ((status2 === 0 || CODES[status2] === "corrupt") && state.shared) state.debug?.Xb(state, false);
      this.expect(state, status2);
    });
  }
  Xb(cell, ending) {
    const state = this.Ph.get(cell);
    const held = state.Xb(ending);
    if (state.closed) this.Ph.set(cell, void 0);
    return held;
  }
  Gc(state) {
    this.protect(state, this.c.unhold, state.data);
  }
  liveBytes(state) {
    return this.#describe(state.data, () => this.result(15)) ?? 0;
  }
  stats() {
    protect(this.instance.Vf, () => this.c.stats());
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
  lend(state, store) {
    const { storages, storageNumbers } = this;
    let storage = 0;
    this.defer(state, () => {
      if (--storages.get(storage).loans === 0) storageNumbers.delete(storages.take(storage).store.buffer);
    });
    storage = storageNumbers.get(store.buffer) ?? storages.add({
      store,
      loans: 0
    });
    storageNumbers.set(store.buffer, storage);
    storages.get(storage).loans++;
    const life = state.Hb();
    return new Life(store, state, life, {
      ...life.ref,
      storage
    });
  }
  #markReader(at2) {
    let serial = NO_VIEWS.u32;
    const readSlowly = () => {
      if (serial.length === 0) serial = this.words(at2 + 2).subarray(at2, at2 + 2);
      return serial[0] + serial[1] * 2 ** 32;
    };
    return () => serial[1] === 0 ? serial[0] : readSlowly();
  }
  unwind(mark, stack) {
    const { Vf: recovery } = this.instance;
    for (; ; ) try {
      this.c.unwind(mark);
      return;
    } catch (error) {
      if (/^(Range|Internal)Error$/.test(error?.name)) throw error;
      recovery.Lf.push(error);
      recovery.Dg(stack);
    }
  }
};
const coreOf$1 = ({ core }, what) => core instanceof Core ? core : fail("unsupported", `${what} needs a module that is linked with memseg`);
const passedByAddress = /* @__PURE__ */ new WeakSet();
const isCounted = ({ name, layout }) => layout.byteLength > 0 && (name !== null || !layout.P?.bits);
function onlyScalarOf(layout) {
  if (layout.array) return layout;
  if (layout.P?.stored) return layout.P.stored;
  if (layout.K) return void 0;
  const parts = layout.kind === "sequence" ? [layout.inner] : layout.members.filter(isCounted).map((member) => member.layout);
  const found = parts.length === 1 ? onlyScalarOf(parts[0]) : void 0;
  const only = (layout.kind !== "sequence" || layout.count === 1) && found?.byteLength === layout.byteLength ? found : void 0;
  if (only && passedByAddress.has(layout)) fail("argument", `C passes ${layout} by address, for a member that is not described; declare a c.in`);
  const last = layout.members.at(-1)?.layout;
  if (only && last?.kind === "sequence" && last.count === 0) fail("argument", `C passes ${layout} as a scalar if it ends in an array of [0], and by address if in one of []; declare the scalar, or a c.in`);
  return only;
}
const stackScalarOf = (layout) => onlyScalarOf(layout).withOrder("le");
function placeCopy(slot, code, layout) {
  const { byteLength, alignment, M: _hasPointers } = layout;
  const [take, ...operands] = _hasPointers ? [planStruct, layout] : [
    takeStruct,
    new Mover(layout, "write"),
    byteLength,
    alignment
  ];
  const options = { name: `${slot.name}Arg` };
  slot.Ch.set(code.Ub(slot, "read", take, [slot.value, ...operands], options));
  code.Mf(slot, "place", _hasPointers ? placeBuffer : placeStruct);
  if (_hasPointers) placePlanned(slot, code, layout);
}
const mayHoldOutput = ({ kind, inner, members }) => kind === "buffer" || kind === "when" || (kind === "sequence" ? mayHoldOutput(inner) : members.some((it) => mayHoldOutput(it.layout)));
function placePlanned(slot, code, layout) {
  code.use(slot, "place", storePlanned);
  if (mayHoldOutput(layout)) code.Ub(slot, "collect", returnMembers, []);
}
function readerFor({ type, Jg: riders }, { signature }) {
  const read = new Mover(type, "read");
  if (!mayHoldOutput(type) || signature.Ed) return read;
  const parent = riders.find((it) => it.parent !== void 0)?.parent;
  return new Expression(resultReader, read, signature.parameters[parent ?? -1]?.value);
}
function toStack(slot, code, stage, value) {
  const movers = [new Mover(slot.type, "write"), new Mover(stackScalarOf(slot.type), "read")];
  return code.Ub(slot, stage, reinterpret, [value, ...movers], { name: `${slot.name}Raw` });
}
const structKind = {
  name: "struct",
  Nf: ANYWHERE,
  Kf(type) {
    if (!type.members.some(isCounted) || type.K) return void 0;
    const only = onlyScalarOf(type);
    return only ? passingOf(only) : "copy";
  },
  cell: (type) => type,
  parameter(slot, code) {
    const { type, Kf: passing, raw, name } = slot;
    if (passing !== "copy" && !type.M) return raw.set(toStack(slot, code, "read", slot.value));
    placeCopy(slot, code, type);
    if (passing !== "copy") raw.set(load(code, `${name}Raw`, stackScalarOf(type), raw.target, "fill"));
  },
  receive(slot, code, raw) {
    const { type, Kf: passing, name } = slot;
    const read = readerFor(slot, code);
    if (type.M) code.Fh((kind) => kind.Sc || kind.Rc);
    if (passing === "copy") {
      if (isSimple(type)) return load(code, name, type, raw);
      return code.Ub(slot, "collect", valueAt$1, [raw, read], { name });
    }
    const scalar = stackScalarOf(type);
    const operands = [
      fromStack(scalar, raw),
      new Mover(scalar, "write"),
      read
    ];
    return code.Ub(slot, "collect", reinterpret, operands, { name });
  },
  answer(slot, code, value, address) {
    if (slot.Kf !== "copy") return toStack(slot, code, "answer", value);
    code.emit("answer", new Mover(slot.type, "write"), [
      code.call,
      address,
      value
    ]);
  }
};
const OBJECTS = {
  take: takeObjects,
  read(slot, code) {
    const { of: element, reads } = slot.type;
    const writeAll = new Mover(element, "writeAll");
    if (!reads) code.use(slot, "read", listObjects);
    else if (element.M) code.use(slot, "read", planObjects, element);
    else code.use(slot, "read", readObjects, writeAll);
    return element.M ? [replanObjects, element] : [rewriteObjects, writeAll];
  },
  Mf(slot, code) {
    if (slot.type.reads && slot.type.of.M) placePlanned(slot, code, slot.type.of);
  },
  collect: (slot, code, count) => code.use(slot, "collect", assignObjects, new Mover(slot.type.of, "assignAll"), count)
};
function published(layout) {
  GROUPS.resolve = resolve$1;
  GROUPS.lowering ??= {
    kind: structKind,
    objects: OBJECTS
  };
  return layout;
}
function writeRef(words, index, ref, flags) {
  words[index] = ref.flags | flags;
  words[index + 1] = ref.generation;
  words[index + 2] = ref.cell;
}
function writeSegment(core, address, { Q: life, C: _address, X: _size, R: _readOnly }) {
  const ref = life.ref;
  const { storage } = ref;
  life.check();
  core.expose(life.Gf);
  if (storage && _address + _size >= ADDRESS_LIMIT - 1) fail("unsupported", "C in Wasm reaches only the first 4 GiB of a buffer");
  const host = storage && core.result(21);
  const heap = storage && 2 | Math.log2(life.store.alignment) << 8;
  const index = wordAt(address);
  const words = core.words(index + 7);
  words[index + 0] = _address;
  words[index + 1] = _size;
  writeRef(words, index + 2, ref, heap | (_readOnly ? 1 : 0));
  words[index + 5] = host;
  words[index + 6] = storage;
}
function readSegment(core, address) {
  const index = wordAt(address);
  const ref = core.refAt(index + 2);
  const [start, size, flags, , , host, storage] = core.words(index + 7).slice(index, index + 7);
  const state = flags & 8 ? core.global() : core.stateOf(ref);
  let life = state.Je ?? state.Hb();
  if (flags & 2) {
    if (host !== core.result(21)) fail("unsupported", "the heap segment belongs to a host written in C; copy it in first");
    const buffer = life.Qb ? core.storages.get(storage).store.buffer : /* @__PURE__ */ new ArrayBuffer(0);
    const store = new Store(buffer, 2 ** (flags >>> 8), null, viewHeap);
    life = new Life(store, state, life, {
      ...ref,
      storage
    });
  }
  return new Segment(life, start, size, (flags & 1) !== 0);
}
function writeArena(core, address, arena2) {
  arena2.Aa.Hb();
  core.expose(arena2.Aa);
  writeRef(core.words(wordAt(address) + 3), wordAt(address), arena2.Aa.data, 0);
}
function readArena(core, address) {
  return arenaOf(core.stateOf(core.refAt(wordAt(address))));
}
const coreFor = (site, index) => coreOf$1(site.instance, site.De(index));
var Loans = class {
  constructor(arena2) {
    this.arena = arena2;
  }
  release() {
    this.arena.H(false);
  }
};
function* argumentsOf(call) {
  for (let argument = call.Ee; argument !== null; argument = argument.Qf) yield argument;
}
const loansOf = (call) => [...argumentsOf(call)].find(({ Ne: loan }) => loan instanceof Loans)?.Ne;
const isKnownToCore = (core, { Q: _life }) => _life.ref !== null && _life.Gf?.instance === core.instance;
function takeSegment(call, index, value) {
  const { store } = call;
  const argument = new Argument(call, index, value, 32);
  const segment2 = rebase(store, segmentOf(value) ?? Segment.of(value));
  if (segment2.Q.store.memory) addressIn(store, segment2);
  segment2.E(false, 1);
  argument.hold(segment2);
  argument.count = segment2.X;
  return argument;
}
function putSegment(argument, address, core) {
  const { call } = argument;
  const segment2 = argument.segment;
  call.at = argument.index;
  writeSegment(core, address, isKnownToCore(core, segment2) ? segment2 : lend(call, core, segment2));
}
function lend(call, core, segment2) {
  const { arena: arena2 } = loansOf(call) ?? call.lend(new Loans(openArena(core, call.Tg.name, Infinity, false)));
  const { C: _address, X: _size, R: _readOnly, Q: _life } = segment2;
  const lent2 = _life.store.memory ? arena2.wrap(_address, _size) : arena2.lend(segment2);
  return _readOnly ? lent2.asReadOnly() : lent2;
}
function segmentGivenAt(call, index, address, core) {
  call.at = index;
  const given = readSegment(core, address);
  const { C: start, X: size, Q: life, R: _readOnly } = given;
  if (life.Gf !== loansOf(call)?.arena.Aa) return given;
  const original = [...argumentsOf(call)].findLast(({ segment: segment2 }) => segment2?.Q.store.buffer === life.store.buffer && segment2.C <= start && start + size <= segment2.C + segment2.X)?.segment;
  return original ? new Segment(original.Q, start, size, _readOnly) : given;
}
function answerSegment(value, address, core) {
  if (!value || segmentOf(value) !== value || !isKnownToCore(core, value)) badArgument("it", "a segment of an arena of this runtime", value);
  writeSegment(core, address, value);
}
function checkArena(call, index, value, core) {
  call.at = index;
  if (!Arena._is(value) || value.Aa.Oa !== core) badArgument("it", "an arena of this runtime", value);
  value.Aa.Hb();
}
function putArena(call, index, arena2, address, core) {
  call.at = index;
  writeArena(core, address, arena2);
}
function arenaGivenAt(call, index, address, core) {
  call.at = index;
  return readArena(core, address);
}
const coreOf = (slot, code) => code.once("core", coreFor, code.Tg, slot.at);
const receiving = (operation) => (slot, code, address) => code.Ub(slot, "collect", operation, [address, coreOf(slot, code)], { name: slot.name });
const segmentKind = {
  name: "segment",
  Nf: ANYWHERE,
  Kf: () => "copy",
  cell: () => ({
    byteLength: 32,
    alignment: 8
  }),
  Rc: true,
  parameter(slot, code) {
    slot.count.set(new Expression(countOf, code.take(slot, takeSegment)));
    code.use(slot, "fill", putSegment, placeCell(slot, code), coreOf(slot, code));
  },
  receive: /* @__PURE__ */ receiving(segmentGivenAt),
  answer: (slot, code, value, address) => code.emit("answer", answerSegment, [
    value,
    address,
    coreOf(slot, code)
  ])
};
const arenaKind = {
  name: "arena",
  Nf: ANYWHERE,
  Kf: () => "copy",
  cell: () => ({
    byteLength: 16,
    alignment: 8
  }),
  parameter(slot, code) {
    code.Ub(slot, "check", checkArena, [slot.value, coreOf(slot, code)]);
    code.Ub(slot, "fill", putArena, [
      slot.value,
      placeCell(slot, code),
      coreOf(slot, code)
    ]);
  },
  receive: /* @__PURE__ */ receiving(arenaGivenAt),
  answer(slot, code, value, address) {
    code.Ub(slot, "answer", checkArena, [value, coreOf(slot, code)]);
    code.Ub(slot, "answer", putArena, [
      value,
      address,
      coreOf(slot, code)
    ]);
  }
};
const segment = /* @__PURE__ */ declare({ kind: segmentKind });
const arena = /* @__PURE__ */ declare({ kind: arenaKind });
const MEMBERS = {
  buffer: ({ of, reads, writes, count }) => bufferMember(of, reads && writes ? "inout" : reads ? "in" : "out", count),
  string: () => textMember(),
  text: ({ details: { encoding, step }, count }) => textMember({
    encoding,
    units: step > 1,
    count
  }),
  length: ({ Te: measures, of }) => lengthMember(measures, of)
};
function memberLayoutOf(type) {
  if (!(type instanceof Declaration)) return checkLayout(type).kind === "pointer" ? pointerMember(type) : type;
  const member = type.kind?.member ?? MEMBERS[type.kind?.name];
  const isModified = type.Ye?.length || type.Jg.length || type.counted || typeof type.count === "function";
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
const struct = (members, options) => group("struct", members, true, options);
const union = (members, options) => group("union", members, true, options);
const explicitStruct = (members) => group("struct", members, false);
const explicitUnion = (members) => group("union", members, false);
function holds(scalar, { Da: _type, P: _leaf, order, kind, inner, members }) {
  if (_leaf?.stored) return holds(scalar, _leaf.stored);
  if (_type) return _type === scalar && order === "le";
  if (kind === "sequence") return holds(scalar, inner);
  return members.every(({ layout }) => holds(scalar, layout));
}
const arrayScalarOf = (element) => SCALARS.find((scalar) => holds(scalar, element)) ?? U8;
function describeElement(code, { kind, byteLength, alignment, order, Da: _type }) {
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
    Kd: true
  };
}
const failModified = ({ Ce: label }) => fail("argument", `${label} cannot have items that are modified in this way`);
function forEachItem(list, code) {
  const use = (_, stage, operation, ...operands) => code.use(list, stage, stage === "collect" ? collectItems : eachItem, operation, ...operands);
  const own2 = {
    take: (_, operation, ...operands) => code.take(list, takeList, flagsOf(list), operation, ...operands),
    use,
    Mf: use,
    placeAt: (_, operation) => code.use(list, "place", placeItems, operation),
    count: (_, stage, count) => code.count(list, stage, count, [list.value, null])
  };
  return Object.assign(Object.create(code), own2);
}
const listKind = {
  name: "array of pointers",
  Nf: ["parameter", "callbackParameter"],
  Kf: () => "i",
  Rc: true,
  Nd: true,
  parameter(slot, code) {
    const { of, count } = slot.type;
    if (of.Jg.length > 0 || of.counted || of.Ye?.includes("parameter") === false) failModified(slot);
    const needed = code.count(slot, "rule", count, [slot.value, null]);
    if (needed !== void 0) code.use(slot, "rule", checkCountOf, needed);
    of.kind.parameter(itemOf(slot), forEachItem(slot, code));
    slot.count.set(new Expression(countOf, slot.Ch));
    code.Mf(slot, "fill", placeList);
  },
  follow(slot, code, count, within2) {
    const item = itemOf(slot);
    if (item.type.Ye?.includes("callbackParameter") === false) failModified(slot);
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
  const { Da: scalar, order } = element;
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
const arrayKind = {
  name: "array",
  Nf: ["result"],
  Kf: () => "i",
  cell: pointerCell,
  owned: freedOnceCopied,
  follow(slot, code, count, within2) {
    const { of } = slot.type;
    if (!(of instanceof Declaration)) return copyingOut(code, of, count);
    const free = of.free === void 0 ? null : code.once("free", freeFunction, code.Tg, of.free);
    return [
      listAt,
      count,
      free,
      ...of.kind.follow?.(itemOf(slot), code, of.count, within2) ?? []
    ];
  }
};
function array(element, count) {
  if (!element?.kind?.Pe) {
    checkElements(element, count);
    return declare({
      kind: arrayKind,
      of: element,
      count
    });
  }
  const { kind, Ye: only, Jg: riders, within: within2 } = element;
  const isPlain = riders.length === +(within2 >= 0) && typeof element.count !== "function";
  if (!kind.Nf.includes("result") || only?.includes("result") === false || !isPlain) refuseType(element, "a string, a handle or a record");
  if (count !== void 0) checkCount(count);
  return declare({
    kind: arrayKind,
    of: element,
    count,
    Ye: only,
    Jg: riders,
    within: within2
  });
}
const voidKind = {
  name: "void",
  Nf: ["result", "callbackResult"],
  Kf: () => "v",
  Tc: true,
  Dd: () => true
};
const none = /* @__PURE__ */ declare({ kind: voidKind });
function lowerItem(slot, code, needed) {
  const { reads, writes } = slot.type;
  if (code.signature.Uc) code.use(slot, "measure", checkShownSizeOf);
  if (needed !== void 0) code.use(slot, "rule", checkCountOf, needed);
  code.Mf(slot, "place", placeBuffer);
  if (!reads) code.use(slot, "commit", zeroBuffer);
  if (writes) code.use(slot, "collect", copyBack);
}
function lowerWhole(slot, code, needed, scalar) {
  const { value, Ch: taken, raw, count, name } = slot;
  const { of: element, reads, writes, counted } = slot.type;
  const { Uc: hasRules, result } = code.signature;
  if (hasRules) code.Ub(slot, "measure", checkShownSize, [value, taken]);
  if (needed !== void 0) code.Ub(slot, "rule", checkEnough, [
    value,
    count,
    needed
  ]);
  code.placeAt(slot, placeArray, value, taken, reads ? scalar : void 0);
  if (!reads) code.emit("commit", zeroArray, [
    code.call,
    taken,
    raw
  ]);
  if (counted && !isInteger(result.type)) fail("argument", `${slot.Ce} needs an integer result`);
  const options = {
    name: `${name}Written`,
    Gh: [value, null]
  };
  const written = counted ? code.Ub(slot, "collect", countWritten, [result.Fc, count], options) : slot.written;
  const operands = [
    value,
    taken,
    raw,
    scalar,
    written,
    written && element.byteLength
  ];
  if (writes) code.Ub(slot, "collect", returnArray, operands);
  return written;
}
function noteRepeatsBefore(slot, code) {
  const buffers = code.signature.parameters.filter(({ kind }) => kind === bufferKind);
  if (slot === buffers[0] && buffers.length > 1 && !code.signature.Cd) code.emit("check", noteRepeats, [code.call, ...buffers.map(({ value }) => value)], { Wd: true });
}
const bufferKind = {
  name: "buffer",
  Nf: ["parameter", "callbackParameter"],
  Kf: () => "i",
  Rc: true,
  Sc: true,
  Nd: true,
  Pe: true,
  Qe: true,
  parameter(slot, code) {
    const { of: element, reads, writes, count, nullable: nullable2 } = slot.type;
    const { Cd: isAsync } = code.signature;
    const objects = element.members.length > 0 ? element.I.lowering.objects : void 0;
    const scalar = arrayScalarOf(element);
    const described = describeElement(code, element);
    noteRepeatsBefore(slot, code);
    const operands = [
      flagsOf(slot),
      scalar,
      described === scalar ? void 0 : described
    ];
    const take = element === untypedByte ? takeUntyped : objects?.take ?? takeArray;
    const taken = code.take(slot, take, ...operands);
    slot.count.set(new Expression(countOf, taken, element.byteLength > 1 ? element.byteLength : void 0));
    slot.Sg.set(new Expression(shownAfter, slot.value, taken));
    const rereading = objects?.read(slot, code) ?? [];
    const needed = code.count(slot, "rule", count, nullable2 ? [slot.value, null] : void 0);
    if (writes && isAsync) code.use(slot, "collect", announceOutput);
    const written = (slot.Kd ? lowerItem : lowerWhole)(slot, code, needed, scalar);
    objects?.Mf(slot, code);
    if (writes) objects?.collect(slot, code, written);
    if (!reads || !isAsync) return;
    code.use(slot, "commit", watchInput);
    code.use(slot, "start", refreshInput, ...rereading);
  },
  follow: (slot, _, count, life) => [
    lentBufferAt,
    flagsOf(slot),
    life,
    slot.type.of.byteLength,
    count
  ]
};
const direction = (reads, writes) => (element, options = {}) => {
  const anyCount = { count: typeof options?.count };
  checkOptions(options, writes ? {
    ...anyCount,
    counted: "boolean"
  } : anyCount);
  const { count, counted = false } = options;
  if (element?.kind?.Pe) {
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
    reads,
    writes,
    count,
    counted
  });
};
const input = /* @__PURE__ */ direction(true, false);
const out = /* @__PURE__ */ direction(false, true);
const inout = /* @__PURE__ */ direction(true, true);
const contextKind = {
  name: "context",
  Nf: ["parameter", "callbackParameter"],
  Kf: () => "i",
  Fd: () => true,
  Dd: () => true,
  member: contextMember
};
const context = /* @__PURE__ */ declare({ kind: contextKind });
function measure(slot, code) {
  const { of, Te: measures } = slot.type;
  const { parameters, Uc: hasRules } = code.signature;
  const { count, kind } = parameters[measures];
  slot.value.set(passingOf(of) === "j" ? new Expression(toBigInt, count) : count);
  if (/^(u32|.64)$/.test(of.kind)) return;
  code.Ub(slot, hasRules && !kind.Xd ? "measure" : "fill", checkOf(of), [slot.value]);
}
const lengthKind = {
  name: "length",
  Nf: ["parameter", "callbackParameter"],
  Kf: ({ of }) => passingOf(of),
  Fd: () => true,
  parameter: measure,
  receive: ({ type }, _, raw) => fromStack(type.of, raw)
};
function lengthOf(index, type = u32) {
  const isMember = typeof index === "string";
  if (!isMember) checkSize(index, "an index");
  if (!isInteger(type)) refuseType(type, "an integer");
  return declare({
    kind: lengthKind,
    Te: index,
    of: type,
    Ye: isMember ? [] : null
  });
}
const cursorKind = {
  name: "cursor",
  Nf: ["parameter"],
  Kf: () => "i",
  Pd: true,
  Rc: true,
  parameter(slot, code) {
    const { name, count } = slot;
    const { buffer } = slot.type.details;
    const size = buffer.of.byteLength;
    const start = new Alias(0);
    slot.raw.set(code.Ub(slot, "fill", placeWord, [start], { name: `${name}Cell` }));
    const operands = [
      slot.raw,
      start,
      count,
      size > 1 ? size : void 0
    ];
    const written = code.Ub(slot, "collect", cursorMoved, operands, { name: `${name}Moved` });
    slot.Fc.set(written);
    const inner = {
      ...slot,
      type: buffer,
      kind: buffer.kind,
      raw: start,
      Sg: new Alias(0)
    };
    buffer.kind.parameter({
      ...inner,
      written
    }, code);
  }
};
const remainderKind = {
  name: "count of a cursor",
  Nf: ["parameter"],
  Kf: () => "i",
  Fd: () => true,
  parameter(slot, code) {
    const { of: type } = slot.type;
    measure(slot, code);
    if (type.byteLength === 4) return slot.raw.set(code.Ub(slot, "fill", placeWord, [slot.value], { name: `${slot.name}At` }));
    code.emit("fill", new Mover(type, "write"), [
      code.call,
      placeCell(slot, code, type),
      slot.value
    ]);
  }
};
function cursor(type) {
  const isPlain = type instanceof Declaration && !type.Ye && !type.counted;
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
const callbackNames = /* @__PURE__ */ new WeakMap();
const lowerHandler = ({ details }, name) => lowerCallback(name, details.parameters, details.result, details.options, callbackNames.get(details));
const functionKind = {
  name: "function",
  Nf: BOTH_WAYS,
  Kf: () => "i",
  cell: pointerCell,
  Nd: true,
  Qe: true,
  member(type) {
    const { signature, Rf: procedure, Cc: fallback2, Mh: waited } = lowerHandler(type, "the callback in a member");
    return functionMember(signature.wasm, run(procedure), fallback2, waited);
  },
  parameter(slot, code) {
    const { signature, Rf: procedure, Cc: fallback2, Mh: waited } = lowerHandler(slot.type, `the callback in ${slot.Ce}`);
    const operands = [
      slot.at,
      signature.wasm,
      procedure,
      fallback2,
      waited
    ];
    const parameter = code.once(`${slot.name}Type`, functionParameter, code.Tg, ...operands);
    slot.raw.set(code.take(slot, takeFunction, flagsOf(slot), parameter));
  },
  follow({ type: { details }, Ce: label, name }, code) {
    const names = callbackNames.get(details);
    const { signature, Rf: procedure } = lowerCall(label, details.parameters, details.result, { names });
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
  return code.once(`${name}Type`, handleType, code.Tg, name);
}
const isHandle = ({ kind, type }) => (kind.Pd ? type.of?.kind : kind)?.isHandle;
function lowerConsumed(slot, code, handles) {
  const { name, result, parameters } = code.signature;
  const isFree = slot.type.details.free === name;
  const flags = flagsOf(slot, {
    CONSUMED: 256,
    FREES: isFree && 512
  });
  code.take(slot, holdHandle, flags, handles);
  code.use(slot, "fill", checkConsumable);
  code.Mf(slot, "commit", consume);
  const heirs = [result, ...parameters].filter((it) => isHandle(it) && !it.type.details?.isConsumed);
  if (!isFree && heirs.length > 0) code.use(slot, "free", bequeath, ...heirs.map((it) => it.Fc));
}
function lowerUsed(slot, code, handles) {
  const { parameters, Uc: hasRules } = code.signature;
  const operands = [flagsOf(slot), handles];
  if (slot.Kd) return void code.take(slot, holdHandle, ...operands);
  const taking = [
    code.call,
    slot.at,
    slot.value,
    ...operands
  ];
  const state = code.hold("check", takeHandle, taking, `${slot.name}Arg`, releaseHandle);
  slot.raw.set(new Expression(addressOf, state));
  const hasGetters = parameters.some(({ type }) => (type.of ?? type).members?.length > 0);
  if (hasRules || hasGetters) code.Ub(slot, "fill", checkNotFreed, [state]);
}
const lowerHandle = (slot, code, handles) => (slot.type.details.isConsumed ? lowerConsumed : lowerUsed)(slot, code, handles);
const ownedHandle = ({ details, Ye: only }, free = details.free) => ({
  details: {
    ...details,
    free,
    Qd: true
  },
  Ye: narrowed(only, ["result", "callbackParameter"])
});
const answerFlagsOf = (slot) => flagsOf(slot, { CONSUMED: slot.type.details.isConsumed && 256 });
const handleKind = {
  name: "handle",
  Nf: ANYWHERE,
  Kf: () => "i",
  cell: pointerCell,
  Dd: ({ details }) => !details.isConsumed,
  Nd: true,
  Sc: true,
  Pe: true,
  Re: true,
  isHandle: true,
  owned: ownedHandle,
  member: ({ details }) => handleMember(details.name, details.layout),
  parameter: (slot, code) => lowerHandle(slot, code, typeOf$1(slot, code)),
  follow(slot, code, _, within2) {
    const { Qd: isOwned, isBorrowed, isCollected, free, layout } = slot.type.details;
    const type = typeOf$1(slot, code);
    const isFree = !within2 || isOwned && slot.type.within < 0;
    const parent = isFree ? void 0 : new Expression(parentOf, code.call, within2);
    if (!slot.Kd && code.Fh((kind) => kind.Sc && !kind.isHandle)) code.Ub(slot, "verify", endWithArgument, [slot.Fc]);
    const flags = new Named({ UNCLAIMED: isFree && !isBorrowed && free !== void 0 && 1024 });
    if (!isOwned) return [
      handleAt,
      type,
      flags,
      layout,
      parent
    ];
    const found = free === void 0 ? null : code.once("free", freeFunction, code.Tg, free);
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
    return code.emit("answer", answerHandle, [
      code.call,
      value,
      answerFlagsOf(slot),
      typeOf$1(slot, code)
    ], { name: "raw" });
  },
  Cc: (_, onThrow) => onThrow === void 0 || onThrow === null ? 0 : badArgument("onThrow", "null", onThrow)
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
const consumed = (type) => type instanceof Declaration && type.kind?.isHandle ? modify(type, { details: {
  ...type.details,
  isConsumed: true
} }, ["parameter", "callbackResult"]) : refuseType(type, "a handle");
const borrowed = (type) => type instanceof Declaration && type.kind?.isHandle && !type.details.Qd ? modify(type, { details: {
  ...type.details,
  isBorrowed: true
} }, ["result", "callbackParameter"]) : refuseType(type, "a handle that is not owned");
function abandonOnFailure(slot, code) {
  const errors = code.emit("inspect", errorCount, [code.call], {
    name: "errors",
    Wd: true
  });
  code.emit("free", abandonIfFailed, [
    code.call,
    slot.Fc,
    errors
  ], { Wd: true });
}
function parentOperand({ within: within2 }, code) {
  const parent = code.signature.parameters[within2];
  return parent && new Expression(parentOf, code.call, parent.value);
}
const outHandleKind = {
  name: "allocated handle",
  Nf: ["parameter"],
  Kf: () => "i",
  Fd: () => true,
  Pd: true,
  parameter(slot, code) {
    const { of } = slot.type;
    const { name, free, layout, isCollected } = of.details;
    const struct2 = typeof layout === "function" ? layout() : layout;
    checkSized(struct2);
    code.emit("rule", reclaim, [code.call]);
    const room = code.Ub(slot, "place", placeMade, [struct2.byteLength, struct2.alignment], { name: `${slot.name}Arg` });
    slot.raw.set(new Expression(madeAddress, room));
    const operands = [
      room,
      code.once(`${name}Type`, handleType, code.Tg, name),
      free === void 0 ? null : code.once("free", freeFunction, code.Tg, free),
      layout,
      parentOperand(of, code),
      isCollected ? makeCollected : void 0
    ];
    slot.Fc.set(code.emit("collect", madeHandle, operands, {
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
    Jg: type.Jg
  });
}
function plainSlotOf(slot) {
  const { id: type } = slot.type.details;
  return {
    ...slot,
    type,
    kind: kindOf(type),
    Jg: []
  };
}
const typeOf = ({ type: { details } }, code) => code.once(`${details.name}Type`, idType, code.Tg, details.name);
function destructorOf({ type: { details } }, code) {
  const { free, id: id2 } = details;
  if (typeof free !== "string") return free ?? null;
  const { Rf: procedure } = lowerCall(free, [id2], none, { names: ["id"] });
  return code.once("free", idDestructor, code.Tg, free, procedure);
}
const idKind = {
  name: "id",
  Nf: ANYWHERE,
  Kf: ({ details: { id: id2 } }) => kindOf(id2)?.Kf(id2),
  cell: ({ details }) => details.id,
  Dd: ({ details }) => !details.isConsumed && !!details.id.array,
  isHandle: true,
  Sc: true,
  Re: true,
  owned: ownedHandle,
  member: ({ details }) => idMember(details.name, details.id),
  parameter(slot, code) {
    lowerHandle({
      ...slot,
      raw: new Alias(0),
      Ch: new Alias(0)
    }, code, typeOf(slot, code));
    const plain = {
      ...plainSlotOf(slot),
      value: new Alias(new Expression(idOf, slot.value))
    };
    if (plain.type.array) slot.raw.set(plain.value);
    else plain.kind.parameter?.(plain, code);
  },
  receive(slot, code, raw) {
    const { name, Kf: passing, type } = slot;
    const { Qd: isOwned, isBorrowed, free } = type.details;
    const plain = {
      ...plainSlotOf(slot),
      name: `${name}Id`
    };
    const id2 = passing === "copy" ? load(code, plain.name, plain.type, raw) : plain.kind.receive?.(plain, code, raw);
    const parent = parentOperand(type, code);
    const flags = new Named({ UNCLAIMED: !parent && !isBorrowed && free !== void 0 && 1024 });
    const [make, how] = isOwned ? [ownedId, destructorOf(slot, code)] : [borrowedId, flags];
    if (isOwned && !code.signature.Ed) abandonOnFailure(slot, code);
    const operands = [
      code.call,
      id2,
      typeOf(slot, code),
      how,
      parent
    ];
    return code.emit("collect", make, operands, {
      name,
      initial: null
    });
  },
  answer(slot, code, value, address) {
    code.emit("answer", answerHandle, [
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
const describeText = (code, { encoding, step }) => code.once(encoding, textForm, encoding, step > 1);
const textKind = {
  name: "text",
  Nf: BOTH_WAYS,
  Kf: () => "i",
  cell: pointerCell,
  Rc: true,
  Nd: true,
  Pe: true,
  Qe: true,
  owned: freedOnceCopied,
  parameter(slot, code) {
    const { details, count } = slot.type;
    if (count !== void 0) fail("argument", `${slot.Ce} has its own length, and takes no count`);
    const isSized = !slot.Kd && lengthSlotOf(slot, code.signature) !== void 0;
    const form = describeText(code, details);
    const argument = code.take(slot, takeText, flagsOf(slot, { SIZED: isSized && 128 }), form);
    slot.count.set(new Expression(countOf, argument));
    code.Mf(slot, "place", placeText, form);
    if (!isSized || !code.signature.Cd) return;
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
  const measuring = parameters.find(({ kind, type }) => kind.Pd && type.Te === slot.index);
  if (counted === void 0) return measuring;
  if (counted === false) return;
  const counter = counted === true ? result : parameters[counted];
  if (!isInteger(counter === result ? result.type : counter?.kind.Pd && counter.type.of)) fail("argument", `${slot.Ce} must be counted by an integer result or out-value`);
  return counter;
}
const outArrayKind = {
  name: "allocated output",
  Nf: ["parameter"],
  Kf: () => "i",
  Fd: () => true,
  Pd: true,
  Rc: true,
  Xd: true,
  parameter(slot, code) {
    const { name, type, raw } = slot;
    const { form } = type.details;
    const cell = form ? [form.step, form.unit] : [type.of.byteLength, type.of.alignment];
    const room = code.count(slot, "rule", type.count);
    slot.count.set(room);
    raw.set(code.Ub(slot, "place", takeCell, [...cell, room], { name: `${name}At` }));
    const counter = counterOf(slot, code.signature);
    const count = counter ? code.Ub(slot, "follow", countWritten, [counter.Fc, room], { name: `${name}Written` }) : room;
    const [copy2, ...operands] = form ? [
      counter ? textAt : terminatedTextAt,
      describeText(code, form),
      count
    ] : copyingOut(code, type.of, count);
    slot.Fc.set(code.Ub(slot, "follow", copy2, [raw, ...operands], { name }));
  }
};
function declareOutput(count, counted, { of, form }) {
  checkCount(count);
  if (counted !== void 0 && typeof counted !== "boolean") checkSize(counted, "a `counted` that is no boolean");
  return declare({
    kind: outArrayKind,
    of,
    count,
    writes: true,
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
const storedKindOf = (type) => kindOf(type) ?? (isLayout(type) && type.kind === "chars" ? structKind : void 0);
const outValueKind = {
  name: "value",
  Nf: ["parameter"],
  Kf: () => "i",
  Fd: ({ reads, Te: measures }) => !reads || measures >= 0,
  Pd: true,
  parameter(slot, code) {
    const { of: type, reads, Te: measures } = slot.type;
    const pointee = {
      ...slot,
      type,
      kind: storedKindOf(type),
      Kf: "copy"
    };
    if (reads && measures < 0) placeCopy(slot, code, type);
    else placeCell(pointee, code);
    if (measures >= 0) {
      measure(slot, code);
      code.emit("fill", new Mover(type, "write"), [
        code.call,
        slot.raw,
        slot.value
      ]);
    }
    const { kind, name, raw, Fc: final } = pointee;
    if (kind.follow) receive$1(pointee, code, load(code, `${name}Pointer`, u32, raw));
    else if (kind === structKind || !isLayout(type)) receive$1(pointee, code, raw);
    else final.set(load(code, name, type.P?.stored ?? type, raw));
  }
};
const outValue = (type) => {
  const of = withoutRiders(type);
  if (!storedKindOf(of)?.cell || type.Ye?.includes("result") === false) refuseType(type, "a result");
  return declare({
    kind: outValueKind,
    writes: true,
    of,
    Jg: type.Jg ?? []
  });
};
const inoutValue = (type) => {
  const isLength = kindOf(type) === lengthKind && !type.Ye;
  if (!isLength && !(isLayout(type) && storedKindOf(type))) refuseType(type, "a layout or a length");
  const start = isLength ? {
    Te: type.Te,
    of: type.of
  } : { of: type };
  return declare({
    kind: outValueKind,
    reads: true,
    writes: true,
    ...start
  });
};
const lifetimeOf = (code, within2) => [
  within2 && (code.signature.Ed ? lent : inside),
  within2,
  code.Fh() ? partOfArgument : void 0
];
const recordKind = {
  name: "record",
  Nf: BOTH_WAYS,
  Kf: () => "i",
  cell: pointerCell,
  Nd: true,
  Sc: true,
  Pe: true,
  Re: true,
  Qe: true,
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
    writes: !options.readOnly
  });
}
const viewKind = {
  name: "view",
  Nf: ["result"],
  Kf: () => "i",
  cell: pointerCell,
  Re: true,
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
    writes: !options.readOnly
  });
}
const statusKind = {
  name: "status",
  Nf: ["result", "callbackResult"],
  Kf: () => "i",
  Tc: true,
  receive: (_, code, raw) => code.emit("collect", checkStatus, [code.call, raw]),
  answer: (_, code, value) => code.emit("answer", answerStatus, [value], { name: "raw" }),
  Cc: () => statusOf
};
const status = /* @__PURE__ */ declare({ kind: statusKind });
const stringKind = {
  name: "string",
  Nf: ANYWHERE,
  Kf: () => "i",
  cell: pointerCell,
  Rc: true,
  Nd: true,
  Pe: true,
  Qe: true,
  owned: ({ Ye: only }, free = "free") => ({
    free,
    Ye: narrowed(only, ["result", "callbackResult"])
  }),
  parameter(slot, code) {
    const isCounted2 = !slot.Kd && lengthSlotOf(slot, code.signature) !== void 0;
    const measured = isCounted2 && code.signature.Uc && 64;
    const [take, place] = slot.type.details?.operations ?? [takeString, placeString];
    const taken = code.take(slot, take, flagsOf(slot, {
      COUNTED: isCounted2 && 16,
      MEASURED: measured
    }));
    slot.count.set(new Expression(countOf, taken));
    code.placeAt(slot, place, slot.Ch);
  },
  follow: (_slot, _code, size) => [stringAt, size],
  answer({ type }, code, value) {
    const isOwned = type.free !== void 0 || void 0;
    if (!isOwned) code.emit("release", reclaimLater, [code.call]);
    return code.emit("answer", answerString, [
      code.call,
      value,
      isOwned
    ], { name: "raw" });
  }
};
const string = /* @__PURE__ */ declare({ kind: stringKind });
const SETTERS = {
  i: "setInt32",
  copy: "setInt32",
  j: "setBigInt64",
  f: "setFloat32",
  d: "setFloat64"
};
const variadicKind = {
  name: "list of variadic arguments",
  Nf: ["parameter"],
  Kf: () => "i",
  Fd: () => true,
  expand: ({ of }) => [...of, declare({
    kind: variadicKind,
    Wa: of.length
  })],
  parameter(slot, code) {
    const { index, type, raw: block } = slot;
    let size = 0;
    for (const extra of code.signature.parameters.slice(index - type.Wa, index)) {
      const isPromoted = extra.type.kind === "f32";
      const setter = SETTERS[isPromoted ? "d" : extra.Kf];
      const width = setter.endsWith("64") ? 8 : 4;
      const offset = alignUp(size, width);
      const value = isPromoted ? new Expression(toF32, extra.raw) : extra.raw;
      code.emit("commit", putVariadic, [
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
const variadic = (...types) => declare({
  kind: variadicKind,
  of: types,
  Ye: []
});
const nullable = (type) => type instanceof Declaration && type.kind?.Nd ? declare({
  ...type,
  nullable: true
}) : refuseType(type, "a string, a buffer, a handle, a record or a function");
function owned(type, free) {
  if (!(type instanceof Declaration && type.kind?.owned)) refuseType(type, "c.string, c.array or a handle");
  if (free !== void 0) checkFree(free);
  return declare({
    ...type,
    ...type.kind.owned(type, free)
  });
}
const checking = (check) => (slot, code) => {
  const { call, signature } = code;
  if (slot !== signature.result) fail("argument", `${slot.Ce} cannot be checked; check the result`);
  const address = code.once("errnoAt", errnoOf, code.Tg);
  const before = code.emit("start", clearErrno, [call, address], { name: "oldErrno" });
  const errno = code.emit("inspect", takeErrno, [
    call,
    address,
    before
  ], {
    name: "errno",
    Wd: true
  });
  const value = slot.kind.Tc ? void 0 : slot.Fc;
  const values = signature.parameters.map(({ Fc: final }) => final);
  code.emit("verify", checkResult, [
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
  if (hidesValue && type?.details?.Qd) fail("argument", "an owned handle must be returned");
  return modify(type, {}, ["result"], {
    name: "checked",
    lower: checking(check),
    Wc: hidesValue
  });
}
const NON_NULL = {
  name: "nonNull",
  lower: (slot, code) => code.Ub(slot, "verify", checkNonNull, [slot.Fc])
};
const nonNull = (type) => type instanceof Declaration && type.kind?.cell === pointerCell ? modify(type, {}, ["result"], NON_NULL) : refuseType(type, "a result that may be null");
function constant(type, value) {
  const kind = kindOf(withoutRiders(type));
  if (!kind?.parameter || kind.Fd) refuseType(type, "a parameter that takes an argument");
  return modify(type, {}, ["parameter"], {
    name: "constant",
    Ec: { value }
  });
}
const keeping = (keeper) => (slot, code) => {
  const { parameters, result } = code.signature;
  const by = keeper === "result" ? result : parameters[keeper];
  const type = by?.kind.Pd ? by.type.of : by?.type;
  const isLater = by === result || by?.kind.Pd;
  const kind = type && kindOf(type);
  if (!(kind?.Sc && !type.details?.isConsumed && (!isLater || kind.Re)) || by === slot) fail("argument", `${slot.Ce} cannot be kept by ${by?.Ce ?? `parameter ${keeper}`}`);
  const mustBeNative = !!(slot.type.writes || slot.type.of?.M);
  if (!isLater) code.Ub(slot, "read", checkParent, [by.value, by.index]);
  code.Ub(slot, "read", checkKeepable, [
    slot.value,
    mustBeNative,
    isLater ? void 0 : by.value
  ]);
  code.Ub(slot, "free", handToKeeper, [slot.value, by.Fc]);
};
function kept(type, keeper) {
  if (keeper !== "result") checkSize(keeper, "a keeper that is not 'result'");
  if (!kindOf(withoutRiders(type))?.Qe || type.Md) refuseType(type, "a string, a buffer, a record, a function or c.pointer");
  return modify(type, { Md: true }, ["parameter"], {
    name: "kept",
    lower: keeping(keeper)
  });
}
const SECRET = {
  name: "secret",
  lower(slot, code) {
    const { kind, type, raw, count } = slot;
    if (!kind.Pd) return code.use(slot, "check", wipeCopy);
    const size = type.details?.form?.step ?? type.of.byteLength;
    code.emit("commit", wipeCell, [
      code.call,
      raw,
      size,
      kind.Rc ? count : void 0
    ]);
  }
};
function secret(type) {
  const { kind, Md: isKept, reads, of } = type instanceof Declaration ? type : {};
  const isOutput = kind?.Pd && !reads && !(of instanceof Declaration);
  if (isKept || !(isOutput || kind?.Rc && kind.Qe)) refuseType(type, "a buffer, a string or an output that C does not keep");
  return modify(type, { Md: !isOutput }, ["parameter"], SECRET);
}
const livingWithin = (index) => (slot, code) => {
  const parent = code.signature.parameters[index];
  if (!parent?.kind.Sc || parent.type.details?.isConsumed) fail("argument", `${slot.Ce} cannot live within parameter ${index}`);
  code.Ub(slot, "read", checkParent, [parent.value, index]);
};
function within(type, index) {
  checkSize(index, "an index");
  if (!(type instanceof Declaration ? type.kind?.Re && type.within < 0 : isLayout(type) && type.M && !type.P)) refuseType(type, "a handle, a record, a view or a struct with pointers");
  return modify(type, { within: index }, ["result"], {
    name: "within",
    parent: index,
    lower: livingWithin(index)
  });
}
export { Arena, ArenaState, Core, answerSegment, arena, arenaGivenAt, arenaOf, array, bind, borrowed, checkArena, checked, compiler, constant, consumed, context, coreFor, coreOf$1 as coreOf, cursor, explicitStruct, explicitUnion, functionPointer, handle, id, inout, inoutValue, input, kept, lengthOf, memberLayoutOf, nonNull, none, nullable, openArena, out, outArray, outHandle, outText, outValue, owned, passedByAddress, published, putArena, putSegment, record, secret, segment, segmentGivenAt, sequence, status, string, struct, takeSegment, text, union, variadic, view, when, within };

//# sourceMappingURL=bind.js.map