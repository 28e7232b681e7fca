var INSPECT = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");
var IS_LAYOUT = /* @__PURE__ */ Symbol();
var SEGMENT = /* @__PURE__ */ Symbol();
var RECORD_LAYOUT = /* @__PURE__ */ Symbol();
var CALLBACK = /* @__PURE__ */ Symbol();
var HANDLE_STATE = /* @__PURE__ */ Symbol();
var INSTANCE = /* @__PURE__ */ Symbol();
var CODES = [
  "ok",
  "bounds",
  "closed",
  "alignment",
  "readonly",
  "argument",
  "exhausted",
  "unterminated",
  "layout",
  "overflow",
  "path",
  "thread",
  "busy",
  "memory",
  "detached",
  "unsupported",
  "corrupt",
  "io"
];
var COPY = /* @__PURE__ */ Symbol.for("memseg.copy");
var SegmentError = class extends Error {
  constructor(code, message, options) {
    super(`${code}: ${message}`, options);
    this.name = "SegmentError";
    this.code = code;
    if (code === "user") this.status = options?.status;
  }
};
function fail(code, message, cause) {
  throw new SegmentError(code, message, cause === void 0 ? cause : { cause });
}
function show(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if ((value?.[COPY] ?? SegmentError) !== SegmentError) return "one from another copy of memseg";
  if (typeof value === "bigint") return `${value}n`;
  return Object(value) === value ? Object.prototype.toString.call(value).slice(8, -1) : String(value);
}
var located = (error, label) => error instanceof SegmentError ? new SegmentError(error.code, label + error.message.slice(error.code.length), {
  cause: error,
  status: error.status
}) : error;
function badArgument(what, expected, value) {
  fail("argument", `${what} must be ${expected}, not ${show(value)}`);
}
function checkSize(value, what) {
  if (typeof value === "number" && value >>> 0 === value) return;
  if (!Number.isSafeInteger(value) || value < 0) badArgument(what, "a whole number from 0", value);
}
function checkAlignment(value) {
  if (!(typeof value === "number" && value >>> 0 === value) || value === 0 || value & value - 1) badArgument("an alignment", "a power of two up to 2^31", value);
}
function checkFunction(value, what) {
  if (typeof value !== "function") badArgument(what, "a function", value);
}
function checkOptions(options, types) {
  if (typeof options !== "object" || !options) badArgument("options", "an object", options);
  for (const key in options) {
    const value = options[key];
    if (!Object.hasOwn(types, key)) badArgument("an option", Object.keys(types).join(" or "), key);
    if (value !== void 0 && typeof value !== types[key]) badArgument(key, `of type ${types[key]}`, value);
  }
}
function toCount(given) {
  const count = typeof given === "bigint" ? Number(given) : given;
  checkSize(count, "its count");
  return count;
}
function badMember(name, expected, value) {
  badArgument(name === void 0 ? "the value" : `member ${show(name)}`, expected, value);
}
var isI8 = (v) => typeof v === "number" && v << 24 >> 24 === v;
var isU8 = (v) => typeof v === "number" && (v & 255) === v;
var isI16 = (v) => typeof v === "number" && v << 16 >> 16 === v;
var isU16 = (v) => typeof v === "number" && (v & 65535) === v;
var isI32 = (v) => typeof v === "number" && (v | 0) === v;
var isU32 = (v) => typeof v === "number" && v >>> 0 === v;
var isI64 = (v) => typeof v === "bigint" && BigInt.asIntN(64, v) === v;
var isU64 = (v) => typeof v === "bigint" && BigInt.asUintN(64, v) === v;
var isFloat = (v) => typeof v === "number";
var isBool = (v) => typeof v === "boolean";
var isObject = (v) => typeof v === "object" && v !== null;
var scalar = (index, name, shift, Type, accepts) => ({
  index,
  name,
  size: 1 << shift,
  alignment: 1 << shift,
  shift,
  Iu: Type,
  C: Type.name,
  De: accepts
});
var I8 = /* @__PURE__ */ scalar(0, "i8", 0, Int8Array, isI8);
var U8 = /* @__PURE__ */ scalar(1, "u8", 0, Uint8Array, isU8);
var I16 = /* @__PURE__ */ scalar(2, "i16", 1, Int16Array, isI16);
var U16 = /* @__PURE__ */ scalar(3, "u16", 1, Uint16Array, isU16);
var I32 = /* @__PURE__ */ scalar(4, "i32", 2, Int32Array, isI32);
var U32 = /* @__PURE__ */ scalar(5, "u32", 2, Uint32Array, isU32);
var I64 = /* @__PURE__ */ scalar(6, "i64", 3, BigInt64Array, isI64);
var U64 = /* @__PURE__ */ scalar(7, "u64", 3, BigUint64Array, isU64);
var F32 = /* @__PURE__ */ scalar(8, "f32", 2, Float32Array, isFloat);
var F64 = /* @__PURE__ */ scalar(9, "f64", 3, Float64Array, isFloat);
var SCALARS = [
  I8,
  U8,
  I16,
  U16,
  I32,
  U32,
  I64,
  U64,
  F32,
  F64
];
function viewOf(Type, buffer, byteOffset, count) {
  return new Type(buffer, byteOffset, count);
}
function checkValue(type, value) {
  if (type.De(value)) return;
  badArgument("the value", `a ${type === I64 || type === U64 ? "bigint" : "number"} that fits ${type.name}`, value);
}
function countOf$1(Type, size) {
  const unit = typeof Type === "function" && Type.prototype?.BYTES_PER_ELEMENT;
  if (!unit) badArgument("the type", "a constructor such as Float32Array", Type);
  if (size % unit) badArgument("the size", `a multiple of ${unit}`, size);
  return size / unit;
}
var POINTER = U32;
var ADDRESS_LIMIT = 2 ** 32;
var MAX_ALIGNMENT = 2 ** 31;
var fromWasm = (raw) => raw >>> 0;
var isAddress = (value) => isI32(value) || isU32(value);
var indexAt = (address, shift) => address >>> shift;
var alignUp = (size, alignment) => size + (0 - size & alignment - 1);
var { prototype } = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array);
var getter = (name) => Function.prototype.call.bind(prototype.__lookupGetter__(name));
var arrayName = /* @__PURE__ */ getter(Symbol.toStringTag);
var arrayLength = /* @__PURE__ */ getter("length");
var arraySize = /* @__PURE__ */ getter("byteLength");
var arrayOffset = /* @__PURE__ */ getter("byteOffset");
var arrayBuffer = /* @__PURE__ */ getter("buffer");
var arraySet = /* @__PURE__ */ Function.prototype.call.bind(prototype.set);
var NO_BYTES = /* @__PURE__ */ new Uint8Array(0);
var Store = class {
  constructor(buffer, alignment, memory, view) {
    this.view = view;
    this.buffer = buffer;
    this.alignment = alignment;
    this.memory = memory;
    this.bytes = NO_BYTES;
    this.O = null;
    this.J = null;
    this.data = null;
    this.Xi = null;
    this.r = null;
    this.Es = null;
    this.Gi = memory && this;
  }
  g(end) {
    const bytes = this.bytes;
    if (end < bytes.length) return bytes;
    return renewed(this, end);
  }
  Ln(end) {
    this.g(end);
    return this.data;
  }
  Le(type) {
    return this.J[type.index] ?? newArray(this, type);
  }
  Jn() {
    this.g(0);
    return this.buffer;
  }
};
function newArray({ J: arrays, buffer, bytes }, { index, size, Iu: Type }) {
  arrays[index] = new Type(buffer, 0, Math.floor(bytes.length / size));
  return arrays[index];
}
function renewed(store, end) {
  const bytes = end && end === store.bytes.length ? store.bytes : store.view(store);
  if (end <= bytes.length) return bytes;
  const code = store.memory ? "bounds" : "detached";
  return fail(code, `${end} bytes are needed, but the buffer now has only ${bytes.length}`);
}
function scalarOfArray(value) {
  const name = arrayName(value);
  if (name === "Uint8Array" || name === "Uint8ClampedArray") return U8;
  return name === void 0 ? void 0 : SCALARS.find((type) => type.C === name);
}
function locate(source) {
  const isView = ArrayBuffer.isView(source);
  try {
    if (arrayName(source)) {
      if (source[0] === void 0) Uint8Array.prototype.at.call(source, 0);
      return [
        arrayBuffer(source),
        arrayOffset(source),
        arraySize(source)
      ];
    }
    const view = isView ? source : new DataView(source);
    const get = (name) => Reflect.get(DataView.prototype, name, view);
    return [
      get("buffer"),
      get("byteOffset"),
      get("byteLength")
    ];
  } catch {
    return isView || /^(Shared)?ArrayBuffer$/.test(show(source)) ? fail("detached", `the ${show(source)} has lost its bytes to a transfer, growth or resize`) : badArgument("the bytes", "a buffer, a view of one or a segment", source);
  }
}
var LOOP_LIMIT$1 = 64;
function outsideArraySize(store, array) {
  const size = arraySize(array);
  return (size > 4096 || arrayOffset(array) !== 0) && arrayBuffer(array) === store.Jn() ? 0 : size;
}
function failDetached() {
  fail("detached", "it lost its bytes to a transfer, growth or resize during the call");
}
function copyArrayIn(store, type, address, size, array) {
  const bytes = store.g(address + size);
  if (arraySize(array) !== size) failDetached();
  try {
    arraySet(type === U8 ? bytes : store.Le(type), array, indexAt(address, type.shift));
  } catch {
    failDetached();
  }
}
function zero(store, address, size) {
  const data = store.Ln(address + size);
  if (size > LOOP_LIMIT$1 || size % 4 !== 0) store.bytes.fill(0, address, address + size);
  else for (let i = 0; i < size; i += 4) data.setInt32(address + i, 0);
}
var KeptView = class {
  #view = NO_BYTES;
  #bytes = NO_BYTES;
  #address = 0;
  #count = 0;
  #type = U8;
  Go(store, type, address, count) {
    const bytes = store.g(address + count * type.size);
    if (!(address === this.#address && count === this.#count && type === this.#type) || bytes !== this.#bytes) {
      this.#view = type === U8 ? new Uint8Array(store.buffer, address, count) : new type.Iu(store.buffer, address, count);
      this.#bytes = bytes;
      this.#address = address;
      this.#count = count;
      this.#type = type;
    }
    return this.#view;
  }
};
var KEPT$1 = 32768;
var LINE = 64;
var Scratch = class {
  A = 0;
  #start = 0;
  G = 0;
  m = 0;
  Fo = new KeptView();
  text = new KeptView();
  constructor(instance) {
    this.r = instance;
  }
  take(size) {
    const { m: used } = this;
    if (size >= this.G - used) return 0;
    this.m = used + (size | 63) + 1;
    return this.#start + used;
  }
  Ao(size) {
    if (this.A === 0 && size < KEPT$1) {
      this.A = this.r.malloc(32832);
      this.#start = alignUp(this.A, 64);
      this.G = this.A && KEPT$1;
    }
    return this.take(size);
  }
};
function takeBlock(scratch) {
  const { A: block } = scratch;
  scratch.A = scratch.G = 0;
  return block;
}
var Block = class {
  constructor(instance, size, alignment) {
    const boundary = Math.max(alignment, 64);
    this.r = instance;
    this.size = size;
    this.start = instance.malloc(size + boundary) || fail("memory", `the module has no room for ${size} bytes`);
    this.address = alignUp(this.start, boundary);
  }
  release() {
    this.r.f.free(this.start);
  }
};
var RESULT = -1;
var NOWHERE = -2;
var SUSPENDED$1 = /* @__PURE__ */ Symbol();
var Site = class {
  constructor(instance, name, State = Call) {
    this.r = instance;
    this.name = name;
    const { t: recovery } = instance;
    this.t = recovery;
    this.i = recovery.i;
    this.l = recovery.l;
    this.own = new State(this, true);
    this.X = new Call(this, true);
    this.own.h = State === Call && instance.debug !== null;
  }
  N() {
    return this.r.debug?.N(this) ?? new Call(this);
  }
  V() {
    return callOf(this);
  }
  Zo(given, expected) {
    fail("argument", `${this.name} takes ${expected} arguments, not ${given}`);
  }
  P(index) {
    return `${index === -1 ? "the result" : `parameter ${index}`} of ${this.name}`;
  }
};
var Call = class {
  constructor(site, mayBeQuick = false) {
    this.p = site;
    const { store, t: recovery, u: scratch } = site.r;
    this.store = store;
    this.t = recovery;
    this.u = scratch;
    this.e = recovery.e;
    this.stack = recovery.R;
    this.l = 0;
    this.m = 0;
    this.y = 0;
    this.h = false;
    this.j = this.Rs = mayBeQuick;
    this.at = -2;
    this.Y = false;
    this.shared = 64;
    this.Mr = 0;
    this.n = null;
    this.o = null;
    this.S = null;
    this.F = null;
    this.D = null;
  }
  I(size, alignment, kept) {
    const { u: scratch, p: site } = this;
    return !kept && alignment <= this.shared && (scratch.take(size) || scratch.Ao(size)) || this.lend(new Block(site.r, size, alignment), kept).address;
  }
  lend(loan, argument = new Argument(this, this.at, null, 0)) {
    argument.H = loan;
    return loan;
  }
  Vs(error) {
    const { p: site, at } = this;
    this.t.add(at === -2 ? error : located(error, site.P(at)));
  }
  release() {
    const { t: recovery } = this;
    for (let argument = this.n; argument !== null; argument = argument.s) {
      const { H: loan, o: held } = argument;
      if (loan !== null) recovery.release(loan);
      if (held !== null) recovery.release(held);
    }
    this.n = null;
  }
  v() {
    const { t: recovery, o: held } = this;
    this.release();
    this.o = null;
    this.j = this.Rs;
    if (held !== null) recovery.release(held);
    if (this.e.length > this.y) this.#fail(recovery.take(this.y));
  }
  #fail(errors) {
    if (errors.length === 0) return;
    const { t: recovery } = this;
    for (let { D: gain } = this; gain !== null; gain = gain.s) gain.state.retire();
    recovery.take(this.y);
    recovery.U = this.F && [errors[0], ...this.F];
    this.F = this.S = this.D = null;
    this.at = -2;
    this.h = false;
    throw errors[0];
  }
};
var Argument = class {
  constructor(call, index, value, flags) {
    this.call = call;
    this.index = index;
    this.value = value;
    this.flags = flags;
    this.s = call.n;
    this.address = 0;
    this.count = 0;
    this.size = 0;
    this.z = null;
    this.array = null;
    this.origin = -1;
    this.Cs = null;
    this.Qo = null;
    this.segment = null;
    this.o = null;
    this.H = null;
    call.at = index;
    call.n = this;
  }
  hold(segment) {
    const life = segment.w;
    life.hold();
    this.o = life;
    this.segment = segment;
    this.size = segment.B;
    if (life.store.memory !== null) this.address = this.origin = segment.x;
    this.H = life.Gi.Ls?.hold(segment) ?? null;
  }
};
var callOf = (site) => site.own.h ? site.N() : site.own;
var newCall = (site) => site.N();
function beginCall(call, given, expected) {
  const { p: site, t: recovery, u: scratch } = call;
  if (given !== expected) site.Zo(given, expected);
  const usual = site.i;
  const enter = recovery.i;
  call.stack = enter === usual ? usual() : enter();
  call.l = site.l();
  call.y = call.e.length;
  call.m = scratch.m;
  scratch.m += 64;
  call.h = true;
}
function takeAllAsArguments(call) {
  call.j = false;
}
function endCall(call) {
  call.u.m = call.m;
  if (call.n !== null || call.o !== null || call.e.length > call.y) call.v();
  call.D = null;
  call.h = false;
}
var caught = (call, error) => call.Vs(error);
function trapped(call, error) {
  call.at = -2;
  error?.[SUSPENDED$1]?.(call);
  call.F = [error];
  call.t.T(error, call.stack, call.l);
}
var TYPE_CODES = {
  i: 127,
  j: 126,
  f: 125,
  d: 124
};
var leb = (n) => n < 128 ? [n] : [n & 127 | 128, ...leb(n >>> 7)];
var sized = (items) => [...leb(items.length), ...items];
var typeOf = (signature) => [96, ...[signature.slice(1), signature[0]].flatMap((letters) => sized([...letters].flatMap((letter) => TYPE_CODES[letter] ?? [])))];
var compile = (sections) => new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, ...sections));
function compilesWasmNow() {
  try {
    return !!compile([]);
  } catch {
    return false;
  }
}
var modules = /* @__PURE__ */ new Map();
function link$1(key, imported, sections) {
  const module = modules.get(key) ?? compile(sections());
  const { exports } = new WebAssembly.Instance(module, { "": { "": imported } });
  modules.set(key, module);
  return exports[""];
}
var withSignature = (signature, target) => link$1(signature, target, () => [
  1,
  ...sized([1, ...typeOf(signature)]),
  2,
  5,
  1,
  0,
  0,
  0,
  0,
  7,
  4,
  1,
  0,
  0,
  0
]);
function stackReader(source, frameSize) {
  const isGlobal = typeof source !== "function";
  return link$1(`${isGlobal}${frameSize}`, source, () => [
    1,
    ...sized([3, ...stackReaderTypes()]),
    2,
    ...sized([
      1,
      0,
      0,
      ...isGlobal ? [
        3,
        127,
        1
      ] : [0, 0]
    ]),
    3,
    2,
    1,
    0,
    4,
    4,
    1,
    112,
    0,
    1,
    7,
    4,
    1,
    0,
    0,
    isGlobal ? 0 : 1,
    10,
    ...sized([1, ...stackReaderCode([isGlobal ? 35 : 16, 0], 0, frameSize)])
  ]);
}
function stackReaderTypes() {
  const vectors = sized(Array(100).fill(123));
  return [
    ...typeOf("i"),
    96,
    0,
    ...vectors,
    96,
    ...vectors,
    0
  ];
}
function stackReaderCode(read, firstType, frameSize, table = 0) {
  const calls = (type) => Array(frameSize / 1600).fill([
    65,
    0,
    17,
    ...leb(firstType + type),
    table
  ]).flat();
  return sized([
    1,
    1,
    127,
    ...read,
    34,
    0,
    65,
    1,
    70,
    4,
    64,
    ...calls(1),
    ...calls(2),
    11,
    32,
    0,
    11
  ]);
}
var isWasmFunction = (target) => /^\d+$/.test(target.name);
function isOfType(target, signature) {
  try {
    return isWasmFunction(target) && !!withSignature(signature, target);
  } catch {
    return false;
  }
}
var jspi = WebAssembly;
var promising = (target) => jspi.promising?.(target) ?? target;
var suspending = (run) => jspi.Suspending ? new jspi.Suspending(run) : fail("unsupported", "an async callback needs an engine with JSPI");
var WASM_NAMES = {
  v: "void",
  i: "i32",
  j: "i64",
  f: "f32",
  d: "f64"
};
function findFunction({ f: parts }, target) {
  const found = typeof target === "string" ? parts.find(target) : target;
  return typeof found === "function" ? found : fail("argument", `the module exports no function ${show(target)}`);
}
function functionAt({ f: { table } }, address) {
  if (!table) fail("unsupported", "the module shows no table of functions; try wasmHook");
  return isAddress(address) && fromWasm(address) < table.length && table.get(fromWasm(address)) || fail("argument", `there is no function at address ${address}`);
}
var canCallAs = (target, wasm) => [...wasm[0] === "v" ? "vijfd" : wasm[0]].some((it) => isOfType(target, it + wasm.slice(1))) || target.length === wasm.length - 1 && !compilesWasmNow();
function printType(wasm) {
  const [result, ...parameters] = [...wasm].map((letter) => WASM_NAMES[letter]);
  return `(${parameters.join(", ")}) -> ${result}`;
}
function addToTable(table, added) {
  const address = table.grow(1);
  table.set(address, added);
  return address;
}
function perInstance(make) {
  const made = /* @__PURE__ */ new WeakMap();
  return (instance) => made.get(instance) ?? made.set(instance, make(instance)).get(instance);
}
var QUARANTINE = 256;
var Callee = class {
  address = 0;
  run = () => {
  };
  Xr = null;
  E = null;
  Ds = 0;
  next = null;
  constructor(wasm, closed) {
    this.wasm = wasm;
    this.closed = closed;
  }
  release() {
    const { closed } = this;
    this.Xr = null;
    if (closed.length++) closed.n.next = this;
    else closed.Kr = this;
    closed.n = this;
  }
};
var CallbackTable = class {
  #closed = {};
  #quarantine = QUARANTINE;
  Pr = null;
  constructor(parts) {
    this.f = parts;
  }
  take(wasm, suspending2) {
    const key = suspending2 ? `async ${wasm}` : wasm;
    this.#closed[key] ??= { length: 0 };
    const closed = this.#closed[key];
    if (closed.length > this.#quarantine) {
      const { Kr: first } = closed;
      closed.Kr = first.next;
      closed.length--;
      return first;
    }
    const callee = new Callee(wasm, closed);
    try {
      callee.address = !suspending2 && this.Pr?.(callee) || this.#add(callee, suspending2);
    } catch (error) {
      if (closed.length === 0) throw error;
      this.#quarantine = 0;
      return this.take(wasm, suspending2);
    }
    return callee;
  }
  #add(callee, suspending2) {
    const run = (...raws) => callee.run(callee, ...raws);
    const imported = suspending2?.(run) ?? run;
    let typed;
    try {
      typed = withSignature(callee.wasm, imported);
    } catch (error) {
      fail("unsupported", "this callback needs an engine that compiles Wasm at run time; `memseg build` adds synchronous ones", error);
    }
    const { table, Ge: addFunction } = this.f;
    return addFunction?.(typed, callee.wasm) ?? addToTable(table, typed);
  }
};
var callbackTableOf = /* @__PURE__ */ perInstance(({ f: parts }) => new CallbackTable(parts));
var CallQueue = class {
  n = null;
  length = 0;
  h = false;
  Ve = 0;
  Ou = -1;
};
async function takeTurn(queue) {
  const before = queue.n;
  let end;
  queue.n = new Promise((resolve) => {
    end = resolve;
  });
  queue.length++;
  await before;
  queue.h = true;
  return () => {
    queue.h = false;
    queue.length--;
    end();
  };
}
function waitFor(queue, ended) {
  queue.n = Promise.allSettled([queue.n, ended]);
}
var queues = /* @__PURE__ */ new WeakMap();
function queueOf({ f: { memory, Rr: glue = memory } }) {
  const queue = queues.get(memory) ?? queues.get(glue) ?? new CallQueue();
  queues.set(memory, queue).set(glue, queue);
  return queue;
}
var asOne = (errors) => errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];
function throwSince(recovery, length) {
  if (recovery.e.length <= length) return;
  const errors = recovery.take(length);
  if (errors.length > 0) throw asOne(errors);
}
function protect(recovery, call, argument) {
  const { length } = recovery.e;
  const stack = recovery.q();
  const mark = recovery.l();
  let result;
  try {
    result = call(argument);
  } catch (error) {
    recovery.T(error, stack, mark);
  }
  throwSince(recovery, length);
  return result;
}
var claimants = /* @__PURE__ */ new WeakMap();
function passOn(instance) {
  const { t: recovery, Hl: report } = instance;
  const claimant = claimants.get(instance);
  for (const error of recovery.take(0)) if (claimant) claimant.push(error);
  else report(error);
}
var due = /* @__PURE__ */ new WeakSet();
function postpone(instance, error) {
  instance.t.add(error);
  if (due.has(instance)) return;
  due.add(instance);
  Promise.resolve().then(() => due.delete(instance) && passOn(instance));
}
function runFree(instance, free, address, stack = instance.t.q()) {
  const { t: recovery } = instance;
  const mark = recovery.l();
  try {
    free(address);
  } catch (error) {
    const { length } = recovery.e;
    recovery.T(error, stack, mark);
    postpone(instance, asOne(recovery.take(length)));
  }
}
function runCleanup(instance, cleanup) {
  const { t: recovery } = instance;
  const { i: enter } = recovery;
  recovery.i = recovery.q;
  try {
    protect(recovery, () => cleanup());
  } catch (error) {
    postpone(instance, error);
  }
  recovery.i = enter;
}
var isJump$1 = (parts, error) => show(error) === "WebAssembly.Exception" || !!parts.Ri?.(error);
var isError = (thrown) => thrown instanceof Error || show(thrown) === "Error";
function keepFromC({ p: { r: instance, t: recovery }, stack, l: mark, y: earlier }, error) {
  const { U: lastCut } = recovery;
  const [thrown, cut] = lastCut ?? [];
  if (lastCut && error === thrown && (isJump$1(instance.f, cut) || !isError(cut))) {
    recovery.U = null;
    if (error !== cut) postpone(instance, error);
    throw cut;
  }
  if (isJump$1(instance.f, error)) throw error;
  recovery.T(error, stack, mark);
  const all = asOne(recovery.take(earlier));
  postpone(instance, all);
  return all;
}
var Upcall = class extends Call {
  Il = 0;
  Jl = 0;
  Vo = this.p.own?.Vo ?? queueOf(this.p.r);
};
function beginCallback(call) {
  const { p: site, t: recovery } = call;
  const usual = site.i;
  const enter = recovery.i;
  call.stack = enter === usual ? usual() : enter();
  recovery.k++;
  call.Vo.Ve++;
  call.l = site.l();
  call.y = call.e.length;
  call.h = true;
}
function handlerOf(call, callee) {
  const { Xr: handler, E: life } = callee;
  return handler !== null && (life === null || life.Sn === true) ? handler : checkedHandler(call, callee);
}
function checkedHandler(call, { E: life, Ds: keepers, Xr: handler }) {
  if (keepers === 0) life?.check();
  return handler ?? fail("closed", `${call.p.name} has ended; if C keeps it, declare it c.kept`);
}
function resultAt(call, raw, size) {
  call.Il = fromWasm(raw);
  call.Jl = size;
  return call.Il;
}
function checkAnswer(call, answer) {
  if (typeof answer === "object" || call.e.length > call.y) checkFinished(call, answer);
  call.at = -1;
}
function checkFinished(call, answer) {
  call.at = -2;
  throwSince(call.t, call.y);
  call.at = -1;
  if (typeof answer?.then === "function") fail("unsupported", "it is a promise, but C cannot wait");
}
function callbackFailed(call, error) {
  const { p: site, Jl: resultSize } = call;
  const { Er: fallback } = site.type;
  const thrown = keepFromC(call, call.at === -1 ? located(error, site.P(-1)) : error);
  if (resultSize > 0) zero(call.store, call.Il, resultSize);
  return typeof fallback === "function" ? fallback(thrown) : fallback;
}
function endCallback(call) {
  call.t.k--;
  call.Vo.Ve--;
  call.at = -2;
  call.D = null;
  call.h = false;
}
var CallbackSite = class extends Site {
  #run;
  #table;
  constructor(instance, name, type) {
    super(instance, name, Upcall);
    this.type = type;
    const run = type.Cr(this);
    this.#run = type.Mu?.Sr(this, run) ?? run;
    this.#table = callbackTableOf(instance);
  }
  N() {
    return new Upcall(this);
  }
  open(handler, life) {
    const callee = this.#table.take(this.type.wasm, this.type.Mu?.Cu);
    callee.run = this.#run;
    callee.Xr = handler;
    callee.E = life;
    return callee;
  }
};
function openDeferred(site, arena, handler, life) {
  let callee;
  arena.defer(() => callee?.release());
  callee = site.open(handler, life);
  return callee;
}
var split = (raw) => typeof raw === "bigint" ? [raw, raw >> 32n].map((half) => Number(BigInt.asIntN(32, half))) : raw;
var isAboutBigInt = (error) => error instanceof TypeError && /BigInt/.test(error.message);
function halvesOf({ name, r: instance }, found, wasm) {
  const { find, module } = instance.f;
  let isSplit = isWasmFunction(found) && !canCallAs(found, wasm);
  const splitType = wasm.replace(/^j/, "i").replaceAll("j", "ii");
  if (splitType === wasm || isSplit && !canCallAs(found, splitType)) return;
  const highHalf = find("getTempRet0") ?? find("_emscripten_tempret_get") ?? find("__get_temp_ret");
  const refuse = (cause) => fail("unsupported", `${name} has no 64-bit integers; check the declaration, give attach the glue's getTempRet0, or build with -sWASM_BIGINT`, cause);
  if (isSplit && (module || wasm[0] === "j" && !highHalf)) refuse();
  function call(target, raws) {
    try {
      return target(...isSplit ? raws.flatMap(split) : raws);
    } catch (error) {
      if (isSplit || !isAboutBigInt(error) || !wasm.includes("j", 1)) throw error;
      if (!highHalf) refuse(error);
      isSplit = true;
      return call(target, raws);
    }
  }
  const join2 = (raw) => wasm[0] === "j" && typeof raw === "number" && highHalf ? BigInt(highHalf() | 0) << 32n | BigInt(raw >>> 0) : raw;
  return {
    call,
    join: join2
  };
}
var next;
var returned;
var AWAKE = /* @__PURE__ */ Promise.resolve();
function ccall(glue, call) {
  if (!Object.hasOwn(glue, "_memseg_call")) {
    const value = () => {
      returned = next();
      return AWAKE;
    };
    Object.defineProperty(glue, "_memseg_call", {
      value,
      configurable: true
    });
  }
  next = call;
  return glue.ccall("memseg_call", "number", [], [], { async: true });
}
var throughCcall = (glue, target) => (...raws) => {
  const outcome = ccall(glue, () => target(...raws));
  return outcome === AWAKE ? returned : outcome;
};
function hasOnlyCcall({ Rr: glue = {}, Ne: asyncify }) {
  if (asyncify || !Object.keys(glue).includes("ccall")) return false;
  Object.defineProperty(glue, "_memseg_probe", {
    value: () => 0,
    configurable: true
  });
  try {
    return glue.ccall("memseg_probe", "number", [], [], { async: true }) instanceof Promise;
  } catch {
    return false;
  } finally {
    delete glue._memseg_probe;
  }
}
function takesBigInt(target, wasm) {
  try {
    target(...Array(wasm.indexOf("j", 1) - 1).fill(0), /* @__PURE__ */ Symbol());
  } catch (error) {
    return isAboutBigInt(error);
  }
  return false;
}
function resumable({ name, r: { f: parts } }, given, wasm) {
  const { Ne: asyncify, find, Rr: glue } = parts;
  const canResume = asyncify || hasOnlyCcall(parts);
  const isWrapper = !isWasmFunction(given);
  if (!canResume && !find("asyncify_start_unwind")) return isWrapper ? given : promising(given);
  if (!canResume || !isWrapper) fail("unsupported", `Asyncify can resume ${name} only as an export of a module object that has ccall or Asyncify`);
  const losesArguments = wasm.includes("j", 1) && !asyncify?.restoreRewindArguments && takesBigInt(given, wasm);
  const target = asyncify ? given : throughCcall(glue, given);
  return (...raws) => {
    if (asyncify?.currData) fail("busy", `${name} cannot start while a call of the glue's own is asleep`);
    if (!losesArguments) return target(...raws);
    fail("unsupported", `Asyncify cannot resume ${name}, which has a 64-bit parameter; pass it in two halves, or build with -sJSPI or -sWASM_BIGINT=0`);
  };
}
var segmentOf = (value) => value?.[SEGMENT];
var callbackOf = (value) => value?.[CALLBACK];
var isLayout = (value) => value?.[IS_LAYOUT] === true;
var checkLayout = (layout) => isLayout(layout) ? layout : badArgument("a layout", "one such as c.i32", layout);
function seeThroughStub(holder, key) {
  const property = Object.getOwnPropertyDescriptor(holder, key);
  const stub = property?.value ?? holder[key];
  if (!property?.configurable || !/^[\w$]+$/.test(key)) return stub;
  const start = /^(?:function\s*\(\)\s*\{\s*return|[\w$(),\s]+=>)\s*\((?:[\w$]+\s*=\s*)?/.source;
  const assignment = `[\\w$]+(?:\\.|\\[["'])${key.replaceAll("$", "\\$")}(?:["']\\])?\\s*=[^=]`;
  if (!new RegExp(start + assignment).test(Function.prototype.toString.call(stub))) return stub;
  let found = stub;
  Object.defineProperty(holder, key, { set(replacement) {
    found = replacement;
    throw found;
  } });
  try {
    stub();
  } catch {
  }
  Object.defineProperty(holder, key, property);
  return typeof found === "function" ? found : stub;
}
function abandon(call, done) {
  const { p: site, u: scratch, n: last, o: held } = call;
  const { r: instance, t: recovery } = site;
  const block = takeBlock(scratch);
  const queue = queueOf(instance);
  call.n = call.o = null;
  if (site.own === call) site.own = new Call(site);
  const release = () => {
    call.n = last;
    call.release();
    if (held) recovery.release(held);
  };
  const ended = Promise.resolve(done).catch(instance.Hl);
  waitFor(queue, ended.then(() => runCleanup(instance, release)));
  ended.then(async () => {
    const endTurn = await takeTurn(queue);
    if (block) runCleanup(instance, () => instance.f.free(block));
    endTurn();
  });
  fail("unsupported", `${site.P(-1)} is a promise, or C has suspended; use bindAsync`);
}
var observable = ({ r: { f: parts } }, target) => !isWasmFunction(target) && hasOnlyCcall(parts) ? throughCcall(parts.Rr, target) : target;
function adapt(site, given, wasm, resumable2, halves) {
  const { Ne: asyncify, He: afterCall } = site.r.f;
  const expected = wasm[0] === "j" ? "bigint" : "number";
  const target = (resumable2 ?? observable)(site, given, wasm);
  for (const it of [site.own, site.X]) it.j = it.Rs = false;
  function checked(raw) {
    afterCall?.();
    if (halves) raw = halves.join(raw);
    if (typeof raw === "boolean" && expected === "number") return +raw;
    if (typeof raw === expected || wasm[0] === "v") return wasm[0] === "i" ? raw | 0 : raw;
    return fail("unsupported", `${site.P(-1)} is no ${expected}; check the declaration, and Emscripten's -sWASM_BIGINT`);
  }
  return (...raws) => {
    const sleeping = asyncify?.currData;
    let raw = halves ? halves.call(target, raws) : target(...raws);
    if (asyncify?.currData && asyncify.currData !== sleeping) raw = asyncify.whenDone();
    if (typeof raw?.then !== "function") return checked(raw);
    if (resumable2) return raw.then(checked);
    throw { [SUSPENDED$1]: (call) => abandon(call, raw) };
  };
}
var READS = 1;
var WRITES = 2;
var NULLABLE = 4;
var KEPT = 8;
var COUNTED = 16;
var ALONE = 32;
var MEASURED = 64;
var SIZED = 128;
var CONSUMED = 256;
var FREES = 512;
var UNCLAIMED = 1024;
function addressIn(store, { w: life, x: _address }) {
  life.check();
  if (life.store === store) return _address;
  return fail("argument", life.store.memory ? "it is of another runtime" : "a heap segment has no address; declare it c.in, c.out or c.inout");
}
function checkPointer(call, index, value) {
  if (isAddress(value)) return value;
  if (value === null) return 0;
  call.at = index;
  const target = callbackOf(value) ?? segmentOf(value);
  if (target) return addressIn(call.store, target);
  return badArgument("it", "an address or a native segment, unless a note or c.in gives its size", value);
}
function takePointer(call, index, value, flags) {
  const address = checkPointer(call, index, value);
  const segment = typeof value === "object" && segmentOf(value);
  if (segment && !(call.j && !(flags & 8) && segment.Mt(call, false, U8))) new Argument(call, index, value, flags).hold(segment);
  return address;
}
var MOST_GUESSES = 1300;
function findTarget(instance, target) {
  const callback = callbackOf(target);
  const address = callback ? addressIn(instance.store, callback) : target;
  if (typeof address === "number") return [functionAt(instance, address), `function ${address}`];
  const found = findFunction(instance, target);
  if (typeof target === "string") return [found, target];
  const { exports } = instance.f;
  const name = Object.keys(exports).find((key) => exports[key] === found);
  if (name === void 0) return [found, `${found.name}` || "the function"];
  return [seeThroughStub(exports, name), name];
}
function guessType(target, declared) {
  const guesses = /* @__PURE__ */ new Set([declared.padEnd(target.length + 1, "i").slice(0, target.length + 1)]);
  for (const guess of guesses) {
    if (isOfType(target, guess)) return guess;
    for (let i = 0; i < guess.length && guesses.size < MOST_GUESSES; i++) for (const letter of i ? "ijfd" : "vijfd") guesses.add(guess.slice(0, i) + letter + guess.slice(i + 1));
  }
}
function checkTarget(site, target, wasm, resumable2, findHalves) {
  const { name, r: instance } = site;
  const { Ne: asyncify, He: afterCall } = instance.f;
  const isWasm = isWasmFunction(target);
  const fits = isWasm && canCallAs(target, wasm);
  if (fits && !(asyncify || afterCall || resumable2) && compilesWasmNow()) return target;
  const halves = findHalves?.(site, target, wasm);
  if (fits || halves || !isWasm) return adapt(site, target, wasm, resumable2, halves);
  const actual = guessType(target, wasm);
  const count = `${target.length} parameter${target.length === 1 ? "" : "s"}`;
  const found = `${actual ? printType(actual) : "of another type"}, with ${count}`;
  return fail("argument", `${name} is declared as ${printType(wasm)}, but in Wasm it is ${found}`);
}
function pointerType(wasm, factory) {
  const bound = /* @__PURE__ */ new WeakMap();
  return (instance, address) => {
    const target = functionAt(instance, address);
    if (!bound.has(target)) {
      const site = new Site(instance, `function ${address}`);
      bound.set(target, factory(site, checkTarget(site, target, wasm, void 0, halvesOf)));
    }
    return bound.get(target);
  };
}
function boundFunctionAt(call, index, address, type) {
  call.at = index;
  return address === 0 ? null : type(call.p.r, address);
}
var suspendable = (target) => isWasmFunction(target) ? promising(target) : target;
function joinQueue(call) {
  const { r: instance, name } = call.p;
  const { Ou: waitingAt, Ve: callbacks } = queueOf(instance);
  if (waitingAt === callbacks) fail("busy", `${name} would wait for ever for the call that is waiting for it`);
  call.Y = true;
  call.shared = 0;
  call.u.m = call.m;
}
async function waitTurn({ p: site, y: earlier }) {
  return {
    errors: site.t.take(earlier),
    end: await takeTurn(queueOf(site.r))
  };
}
function startTurn(call, { errors, end }) {
  const { t: recovery, u: scratch } = call;
  const { r: instance } = call.p;
  const first = call.n;
  call.at = -2;
  call.y = 0;
  call.m = scratch.m;
  passOn(instance);
  claimants.set(instance, errors);
  recovery.k++;
  call.lend({ release() {
    endWait(call);
    recovery.k--;
    end();
  } });
  call.stack = recovery.i();
  call.l = recovery.l();
  const all = [];
  for (let argument = first; argument !== null; argument = argument.s) all.push(argument);
  for (const argument of all.reverse()) holdAgain(argument);
}
function holdAgain(argument) {
  const { call, segment, o: held, H: loan } = argument;
  if (held === null) return;
  call.at = argument.index;
  const state = argument.value[HANDLE_STATE];
  const life = segment?.w ?? state?.Ol.E;
  if (life?.Ho === null || life?.Ho.Mi) life.check();
  if (state?.Mi) state.check();
  if (segment?.w.Gi.Ls && segment.isAlive) argument.H = segment.w.Gi.Ls.hold(segment, loan);
  else if (state?.Ui && state.E?.Ls && !(argument.flags & 256)) argument.H = state.E.Ls.Fi(false, loan);
}
function callWaiting({ p: site }, target, ...values) {
  const queue = queueOf(site.r);
  const { Ou: waitingAt } = queue;
  queue.Ou = queue.Ve;
  try {
    return target(...values);
  } finally {
    queue.Ou = waitingAt;
  }
}
function endWait({ p: { r: instance, t: recovery } }) {
  const errors = claimants.get(instance);
  if (!errors) return;
  passOn(instance);
  claimants.delete(instance);
  for (const error of errors) recovery.add(error);
}
var briefCallOf = (site) => site.t.k ? site.V() : site.X;
function beginBrief(call, given, expected) {
  if (given !== expected || call !== call.p.X) beginCall(call, given, expected);
}
var failed = (call, error) => (call.at === -2 ? trapped : caught)(call, error);
function endBrief(call) {
  if (call.t.k === 0 && call.n === null) return;
  if (call.h) endCall(call);
  else call.v();
}
function countBy(call, index, rule, ...values) {
  call.at = index;
  return toCount(rule(...values));
}
function checkEnough(call, index, value, count, needed) {
  if (count >= needed || value === null) return;
  call.at = index;
  fail("bounds", `it has ${count} elements, but ${needed} are needed`);
}
function checkShownSize(call, index, value, taken) {
  const size = typeof taken === "number" ? taken : taken.Cs ? -1 : taken.size ?? taken.B;
  if (value === null || size < 0) return;
  call.at = index;
  const isArray = arrayName(value) !== void 0;
  if (isArray && arraySize(value) !== size) failDetached();
  if (!(isArray ? value.byteLength === size && value.length === arrayLength(value) : value.byteLength === size || value[RECORD_LAYOUT])) fail("argument", `it has ${size} bytes, but shows a size rule another size`);
}
function shownAfter(value, taken) {
  if (typeof taken === "number") return value;
  const { call, origin, size } = taken;
  const scalar2 = origin >= 0 && scalarOfArray(value);
  if (!scalar2 || value[0] !== void 0) return value;
  return viewOf(scalar2.Iu, call.store.Jn(), origin, size / scalar2.size);
}
function countWritten(call, index, result, room) {
  if (result <= room) return Math.max(Number(result), 0);
  if (result >= (typeof result === "bigint" ? 2 ** 63 : 2 ** 31)) return 0;
  call.at = index;
  return fail("bounds", `C counted ${result} elements, in room for ${room}`);
}
function describe(segment) {
  const { Ho: owner, store } = segment.w;
  return `${/^(8|1[18](\d{3})*$)/.test(`${segment.B}`) ? "an" : "a"} ${segment.B}-byte ${store.memory ? "" : "heap "}segment${owner ? ` of ${owner.Fs}` : ""}`;
}
function checkBounds(segment, offset, size) {
  if (!Number.isInteger(offset)) checkSize(offset, "an offset or index");
  if (offset < 0 || offset + size > segment.B) fail("bounds", `${size} bytes at offset ${offset} do not fit ${describe(segment)}`);
}
function checkAligned(segment, offset, alignment) {
  if (alignment > segment.w.store.alignment || (segment.x + offset) % alignment) fail("alignment", `offset ${offset} of ${describe(segment)} is not aligned to ${alignment}`);
}
function checkAccess(segment, offset, size, writing) {
  segment.w.check();
  if (writing && segment.Pt) fail("readonly", `cannot write to ${describe(segment)}`);
  checkBounds(segment, offset, size);
  return segment.w.store.g(segment.x + offset + size);
}
function withBytes(segment, offset, size, writing, use) {
  const bytes = checkAccess(segment, offset, size, writing);
  const start = segment.x + offset;
  segment.w.hold();
  try {
    return use(bytes.subarray(start, start + size));
  } finally {
    segment.w.release();
  }
}
var CELL = /* @__PURE__ */ new Uint8Array(8);
var cells = {};
function access(segment, offset, type, writing = false, value = void 0) {
  const { size } = type;
  cells[type.name] ??= viewOf(type.Iu, CELL.buffer, 0, 1);
  const cell = cells[type.name];
  const life = segment.w;
  const { On: delegate } = life;
  const bytes = checkAccess(segment, offset, size, writing);
  const address = segment.x + offset;
  const at = delegate?.Yl ?? address;
  if (writing) {
    checkValue(type, value);
    cell[0] = value;
    for (let i = 0; i < size; i++) bytes[at + i] = CELL[i];
  }
  delegate?.access?.(address, size, writing);
  if (!writing) for (let i = 0; i < size; i++) CELL[i] = bytes[at + i];
  if (life.Sn && address % size === 0) life.Hu(type);
  return cell[0];
}
function elementOffset(index, size) {
  if (!Number.isInteger(index)) checkSize(index, "an index");
  return index * size;
}
var outOfLine = (cold) => new Proxy(cold, {});
var refuseRange = /* @__PURE__ */ outOfLine(checkAccess);
var refuseValue = /* @__PURE__ */ outOfLine((segment, type, value) => {
  checkAccess(segment, 0, 0, true);
  checkValue(type, value);
});
var LOOP_LIMIT = 16;
function holding({ w: _life }, work) {
  _life.hold();
  try {
    return work();
  } finally {
    _life.release();
  }
}
function fill(segment, value) {
  const { x: start, B: size } = segment;
  const bytes = checkAccess(segment, 0, size, true);
  if (typeof value !== "number" || (value & 255) !== value) checkValue(U8, value);
  if (segment.w.On) fillHeld(segment, bytes, value);
  else if (size > LOOP_LIMIT) bytes.fill(value, start, start + size);
  else for (let i = 0; i < size; i++) bytes[start + i] = value;
}
function fillHeld(segment, bytes, value) {
  holding(segment, () => bytes.fill(value, segment.x, segment.x + segment.B));
}
function move(to, at, from, start, size) {
  if (size === from.length) arraySet(to, from, at);
  else if (to === from) to.copyWithin(at, start, start + size);
  else arraySet(to, from.subarray(start, start + size), at);
}
function copy(to, offset, from) {
  const source = checkAccess(from, 0, from.B, false);
  const target = checkAccess(to, offset, from.B, true);
  const at = to.x + offset;
  if (to.w.On || from.w.On) copyHeld(to, from, target, at, source);
  else move(target, at, source, from.x, from.B);
}
function copyHeld(to, from, target, at, source) {
  holding(from, () => holding(to, () => move(target, at, source, from.x, from.B)));
}
function copyOut(segment, Type) {
  const count = countOf$1(Type, segment.B);
  const source = checkAccess(segment, 0, segment.B, false);
  const bytes = newBytes(segment.B);
  holding(segment, () => move(bytes, 0, source, segment.x, segment.B));
  return viewOf(Type, bytes.buffer, 0, count);
}
function newBytes(size) {
  try {
    return new Uint8Array(size);
  } catch (error) {
    return fail("memory", `JavaScript has no room for a copy of ${size} bytes`, error);
  }
}
function mismatch(a, b) {
  const left = checkAccess(a, 0, a.B, false);
  const right = checkAccess(b, 0, b.B, false);
  const common = Math.min(a.B, b.B);
  const kernels = a.w.store === b.w.store && a.w.store.Es;
  const same = holding(a, () => holding(b, () => {
    const { x: i } = a;
    const { x: j } = b;
    if (kernels && common > LOOP_LIMIT) return kernels.mismatch(i, j, common);
    let n = 0;
    while (n < common && left[i + n] === right[j + n]) n++;
    return n;
  }));
  return same === a.B && same === b.B ? -1 : same;
}
var LARGE = 16777216;
function checkArrayAt(call, index, address, size, alignment) {
  call.at = index;
  if (size >= ADDRESS_LIMIT) fail("overflow", `an array of ${size} bytes is too large`);
  if (address % alignment !== 0) fail("alignment", `address ${address} is not aligned to ${alignment}`);
  return call.store.g(address + size);
}
function arrayAt(call, index, address, count, scalar2) {
  const size = count * scalar2.size;
  const bytes = checkArrayAt(call, index, address, size, 1);
  if (address % scalar2.size === 0 && count < LARGE) {
    const start = indexAt(address, scalar2.shift);
    return call.store.Le(scalar2).slice(start, start + count);
  }
  const copy2 = newBytes(size);
  copy2.set(bytes.subarray(address, address + size));
  return new scalar2.Iu(copy2.buffer);
}
function valuesAt(call, index, address, count, element, readAll, scalar2) {
  checkArrayAt(call, index, address, count * element.size, element.alignment);
  const values = readAll(call, address, count);
  return scalar2 ? new scalar2.Iu(values) : values;
}
var freeFunction = ({ r: instance }, free) => findFunction(instance, free);
function freeOwned(call, index, free, address) {
  call.at = index;
  protect(call.t, free, address);
}
function takeFixed(call, size, alignment) {
  call.Mr = alignment <= call.shared ? call.u.take(size) : 0;
}
function takeCell(call, index, size, alignment, offset) {
  call.at = index;
  const address = call.Mr === 0 ? call.I(size, alignment) : call.Mr + offset;
  zero(call.store, address, size);
  return address;
}
function takeCells(call, index, size, alignment, count) {
  call.at = index;
  const address = call.I(size * count, alignment);
  zero(call.store, address, size * count);
  return address;
}
function placeWord(call, index, value) {
  call.at = index;
  const cell = call.shared >= 4 && call.u.take(4) || call.I(4, 4);
  dataOf(call, cell + 4).setUint32(cell, value, true);
  return cell;
}
function dataOf(call, end) {
  const { S: staged, store } = call;
  if (staged !== null) return staged;
  return end <= store.bytes.length ? store.data : store.Ln(end);
}
function putVariadic(call, block, offset, setter, value) {
  dataOf(call, block + offset + 1)[setter](block + offset, value, true);
}
function refuseScalar(call, index, value, kind) {
  call.at = index;
  badArgument("it", `${/[iu]64/.test(kind) ? "a bigint " : ""}of type ${kind}`, value);
}
function checkI8(call, index, value) {
  if (!isI8(value)) refuseScalar(call, index, value, "i8");
}
function checkU8(call, index, value) {
  if (!isU8(value)) refuseScalar(call, index, value, "u8");
}
function checkI16(call, index, value) {
  if (!isI16(value)) refuseScalar(call, index, value, "i16");
}
function checkU16(call, index, value) {
  if (!isU16(value)) refuseScalar(call, index, value, "u16");
}
function checkI32(call, index, value) {
  if (typeof value !== "number" || (value | 0) !== value) refuseScalar(call, index, value, "i32");
}
function checkU32(call, index, value) {
  if (!isU32(value)) refuseScalar(call, index, value, "u32");
}
function checkI64(call, index, value) {
  if (!isI64(value)) refuseScalar(call, index, value, "i64");
}
function checkU64(call, index, value) {
  if (!isU64(value)) refuseScalar(call, index, value, "u64");
}
function checkF32(call, index, value) {
  if (typeof value !== "number") refuseScalar(call, index, value, "f32");
}
function checkF64(call, index, value) {
  if (typeof value !== "number") refuseScalar(call, index, value, "f64");
}
function checkBool(call, index, value) {
  if (typeof value !== "boolean") refuseScalar(call, index, value, "bool");
}
function checkEnum(call, index, value, layout) {
  call.at = index;
  const number = layout.Ot?.check(call.store, value);
  call.at = -2;
  return number;
}
var toI8 = (raw) => raw << 24 >> 24;
var toU8 = (raw) => raw & 255;
var toI16 = (raw) => raw << 16 >> 16;
var toU16 = (raw) => raw & 65535;
var toU32 = (raw) => raw >>> 0;
var toU64 = (raw) => BigInt.asUintN(64, raw);
var toF32 = (raw) => Math.fround(raw);
var toBool = (raw) => (raw & 255) !== 0;
var toBigInt = (count) => BigInt(count);
function settle(resource, use, view) {
  try {
    resource.Tt = view === void 0 ? use(resource) : use(view, resource);
    if (isPromise(resource.Tt)) return later(resource, resource.Tt);
  } catch (error) {
    resource.Gt(true);
    throw error;
  }
  resource.Gt(false);
  return resource.Tt;
}
function later(resource, promise) {
  return Promise.resolve(promise).then((value) => {
    resource.Gt(false);
    return value;
  }, (error) => {
    resource.Gt(true);
    throw error;
  });
}
function isPromise(value) {
  return typeof value === "object" && typeof value?.then === "function";
}
var Views = class {
  constructor(from) {
    this.i8 = from?.i8 ?? /* @__PURE__ */ new Int8Array(0);
    this.u8 = from?.u8 ?? /* @__PURE__ */ new Uint8Array(0);
    this.i16 = from?.i16 ?? /* @__PURE__ */ new Int16Array(0);
    this.u16 = from?.u16 ?? /* @__PURE__ */ new Uint16Array(0);
    this.i32 = from?.i32 ?? /* @__PURE__ */ new Int32Array(0);
    this.u32 = from?.u32 ?? /* @__PURE__ */ new Uint32Array(0);
    this.i64 = from?.i64 ?? /* @__PURE__ */ new BigInt64Array(0);
    this.u64 = from?.u64 ?? /* @__PURE__ */ new BigUint64Array(0);
    this.f32 = from?.f32 ?? /* @__PURE__ */ new Float32Array(0);
    this.f64 = from?.f64 ?? /* @__PURE__ */ new Float64Array(0);
  }
  El({ bytes: { length }, buffer }, { name, size, Iu: Type }) {
    const count = Math.floor(length / size);
    if (this[name].length >= count || length > ADDRESS_LIMIT) return;
    this[name] = viewOf(Type, buffer, 0, count);
  }
  Fl(store) {
    for (const type of SCALARS) this.El(store, type);
  }
};
var NO_VIEWS = /* @__PURE__ */ new Views();
function viewsOf(store, needed) {
  if (store.O === null || needed && store.O === NO_VIEWS) {
    store.O = new Views(NO_VIEWS);
    if (store.memory && store.bytes.length > 0) store.O.Fl(store);
  }
  if (needed) store.O.El(store, needed);
  return store.O;
}
var Life = class {
  constructor(store, owner, ref) {
    this.Sn = true;
    this.K = 0;
    this.store = store;
    this.Ho = owner;
    this.On = null;
    this.Q = "";
    this.ref = ref;
    this.owned = null;
    this.Gi = this;
    this.Ls = null;
    this.Pu = null;
    this.So = null;
    const views = store.O ?? viewsOf(store);
    this.O = views;
    this.Ie = views;
  }
  Mn(delegate) {
    if (delegate) this.end("");
    this.On = delegate;
    return this;
  }
  Hu(needed) {
    this.O = viewsOf(this.store, needed);
    if (this.store.alignment >= 8) this.Ie = this.O;
  }
  To(poll) {
    if (!poll) return;
    this.end("");
    this.So = poll;
  }
  get isAlive() {
    try {
      this.So?.();
      this.On?.check();
      return !this.Q;
    } catch (error) {
      return error.code !== "closed";
    }
  }
  check() {
    if (this.Sn === true) return;
    this.So?.();
    if (this.On) this.On.check();
    else if (this.Q) fail("closed", this.Ho ? `${this.Ho.Fs} ${this.Q}` : this.Q);
  }
  hold() {
    if (this.Sn === true) this.K++;
    else if (this.On) this.On.hold();
    else {
      this.check();
      this.K++;
    }
  }
  release() {
    if (this.Sn === true) this.K--;
    else if (this.On) this.On.release();
    else if (--this.K === 0) this.Ho?.v();
    else this.owned?.Cl();
  }
  end(how) {
    this.O = this.Ie = NO_VIEWS;
    this.Sn = false;
    this.Q = how;
  }
  Gl() {
    if (!this.Q) return;
    this.Q = "";
    if (this.So) return;
    this.Hu();
    this.Sn = true;
  }
};
function lifeOfViews(handle) {
  if (handle.E === null) {
    const { store, f: parts } = handle.r;
    handle.E = new Life(store, handle, null);
    handle.E.owned = handle;
    handle.Wo = null;
    handle.E.To(parts.Or?.So);
  }
  if (handle.Q) handle.E.end(handle.Q);
  return handle.E;
}
var UTF8 = {
  unit: 1,
  max: 127,
  flip: 0
};
var CODECS = {
  utf8: UTF8,
  latin1: {
    unit: 1,
    max: 255,
    flip: 0
  },
  ascii: {
    unit: 1,
    max: 127,
    flip: 0
  },
  utf16le: {
    unit: 2,
    max: 65535,
    flip: 0
  },
  utf16be: {
    unit: 2,
    max: 65535,
    flip: 1
  },
  utf32le: {
    unit: 4,
    max: 1114111,
    flip: 0
  },
  utf32be: {
    unit: 4,
    max: 1114111,
    flip: 3
  }
};
var isSurrogate = (point) => point >>> 11 === 27;
var codecOf = (encoding = "utf8") => CODECS[encoding]?.unit ? CODECS[encoding] : fail("argument", `the encoding must be one of ${Object.keys(CODECS)}`);
var isPlain = ({ buffer }) => buffer instanceof ArrayBuffer && !buffer.resizable;
var findZero = (bytes, at) => bytes.indexOf(0, at);
var decoder;
function decodeByEngine(bytes, at, end) {
  decoder ??= globalThis.TextDecoder && new TextDecoder("utf-8", { ignoreBOM: true });
  return decoder?.decode(bytes.subarray(at, end));
}
var BATCH = 4096;
var readUnit = (bytes, at, { unit, flip }) => {
  let value = bytes[at + flip];
  for (let i = 1; i < unit; i++) value |= bytes[at + (i ^ flip)] << 8 * i;
  return value >>> 0;
};
function findTerminator(bytes, at, end, codec = UTF8) {
  const { unit } = codec;
  for (const start = at; at + unit <= end; at += unit) {
    if (unit === 1 && at - start > 64) {
      const found = findZero(bytes.subarray(at, end), 0);
      return found < 0 ? -1 : at + found;
    }
    if (!bytes[at] && !readUnit(bytes, at, codec)) return at;
  }
  return -1;
}
var lists = [];
function decodeShortAscii(bytes, at, size) {
  lists[size] ??= Array(size);
  const units = lists[size];
  for (let i = 0; i < size; i++) {
    const unit = bytes[at + i];
    if (unit > 127) return;
    units[i] = unit;
  }
  return String.fromCharCode(...units);
}
function decode(bytes, at, end, codec = UTF8) {
  if (codec === UTF8 && end - at > 64) {
    const text2 = isPlain(bytes) ? decodeByEngine(bytes, at, end) : decodeByEngine(bytes.slice(at, end), 0, end - at);
    if (text2) return text2;
  }
  const { unit, max } = codec;
  let text = "";
  let units = [];
  while (unit === 1 && at < end && bytes[at] < 128 && units.length < BATCH) units.push(bytes[at++]);
  while (at < end) {
    let point = at + unit > end ? 65533 : readUnit(bytes, at, codec);
    at += unit;
    if (codec === UTF8 && point >= 194 && point <= 244) {
      let low = point === 224 ? 160 : point === 240 ? 144 : 128;
      let high = point === 237 ? 159 : point === 244 ? 143 : 191;
      let rest = point < 224 ? 1 : point < 240 ? 2 : 3;
      point &= 63 >> rest;
      for (; rest && at < end && bytes[at] >= low && bytes[at] <= high; rest--) {
        point = point << 6 | bytes[at++] & 63;
        low = 128;
        high = 191;
      }
      if (rest) point = 65533;
    } else if (unit === 2 && point >> 10 === 54 && at + 2 <= end && readUnit(bytes, at, codec) >> 10 === 55) {
      units.push(point);
      point = readUnit(bytes, at, codec);
      at += 2;
    } else if (point > max || isSurrogate(point)) point = 65533;
    if (point > 65535) units.push(55232 + (point >> 10), 56320 | point & 1023);
    else units.push(point);
    if (units.length > BATCH) {
      text += String.fromCharCode(...units);
      units = [];
    }
  }
  return text + String.fromCharCode(...units);
}
var madeEncoder;
function engineEncoder() {
  madeEncoder ??= globalThis.TextEncoder && new TextEncoder();
  return madeEncoder;
}
var restOf = (point) => point < 128 ? 0 : point < 2048 ? 1 : point < 65536 ? 2 : 3;
function utf8Length(text) {
  if (text.length > 64 && !/[\x80-\uffff]/.test(text)) return text.length;
  let size = 0;
  for (let i = 0; i < text.length; i++) {
    const point = text.codePointAt(i);
    if (point > 65535) i++;
    size += 1 + restOf(point);
  }
  return size;
}
function encodeUtf8(text, bytes, at) {
  const { length } = text;
  const encoder = length > 64 && engineEncoder();
  if (encoder) {
    const encoded = encoder.encode(text);
    bytes.set(encoded, at);
    return at + encoded.length;
  }
  for (let i = 0; i < length; i++) {
    let point = text.charCodeAt(i);
    if (point < 128) bytes[at++] = point;
    else {
      point = text.codePointAt(i);
      if (isSurrogate(point)) point = 65533;
      if (point > 65535) i++;
      let rest = restOf(point);
      bytes[at++] = 65408 >> rest | point >> 6 * rest;
      while (rest--) bytes[at++] = 128 | point >> 6 * rest & 63;
    }
  }
  return at;
}
function encodedLength(text, codec) {
  if (typeof text !== "string") badArgument("the text", "a string", text);
  if (codec === UTF8) return utf8Length(text);
  const pairs = codec.unit === 2 ? 0 : text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0;
  return (text.length - pairs) * codec.unit;
}
function encode(text, bytes, at, codec) {
  if (codec === UTF8) {
    const encoder = text.length > 64 && isPlain(bytes) && engineEncoder();
    if (!encoder) return encodeUtf8(text, bytes, at);
    return at + encoder.encodeInto(text, bytes.subarray(at, at + text.length * 3)).written;
  }
  const { unit, flip, max } = codec;
  for (let i = 0; i < text.length; i++) {
    let point = text.codePointAt(i);
    if (isSurrogate(point)) point = 65533;
    if (point > 65535) i++;
    if (unit === 1) bytes[at++] = point <= max ? point : 63;
    else {
      if (point > max) at = writeUnit(bytes, at, text.charCodeAt(i - 1), unit, flip);
      at = writeUnit(bytes, at, point > max ? text.charCodeAt(i) : point, unit, flip);
    }
  }
  return at;
}
var writeUnit = (bytes, at, value, unit, flip) => {
  for (let i = 0; i < unit; i++) bytes[at + (i ^ flip)] = value >> 8 * i;
  return at + unit;
};
var WAITED = {
  Sr({ r: instance, name }, run) {
    const queue = queueOf(instance);
    return (...raws) => queue.h ? run(...raws) : fail("unsupported", `${name} is async, so C must be called through bindAsync`);
  },
  Cu: suspending
};
function resumeCallback(call) {
  call.y = call.e.length;
  call.l = call.p.l();
}
function waitedFailed(call, error) {
  resumeCallback(call);
  return callbackFailed(call, error);
}
var isNear = (place2, address) => (place2.address ^ address) >>> 3 === 0;
var Places = class {
  #buckets = Array(16).fill(null);
  #shift = 28;
  #count = 0;
  constructor({ f: { Or: frees } }) {
    this.Or = frees;
    frees?.Eu.push(this);
  }
  #bucketOf(address) {
    return Math.imul(address >>> 3, 2654435761) >>> this.#shift;
  }
  #link(place2) {
    const bucket = this.#bucketOf(place2.address);
    const next2 = this.#buckets[bucket];
    place2.s = null;
    place2.next = next2;
    if (next2 !== null) next2.s = place2;
    this.#buckets[bucket] = place2;
  }
  add(place2) {
    const { Or: frees } = this;
    frees?.So?.();
    if (++this.#count * 8 > this.#buckets.length) this.#grow();
    if (frees?.watch(place2.address) === 0) fail("memory", "the module has no room to watch it");
    this.#link(place2);
  }
  #grow() {
    const old = this.#buckets;
    this.#buckets = Array(2 * old.length).fill(null);
    this.#shift--;
    for (let place2 of old) while (place2 !== null) {
      const { next: next2 } = place2;
      this.#link(place2);
      place2 = next2;
    }
  }
  Dl(place2) {
    const { address, s: previous, next: next2 } = place2;
    place2.s = place2.next = place2;
    if (next2 !== null) next2.s = previous;
    if (previous !== null) previous.next = next2;
    else this.#buckets[this.#bucketOf(address)] = next2;
    this.#count--;
  }
  Lr(address) {
    return this.#buckets[this.#bucketOf(address)];
  }
};
function placesNear(places, address) {
  const all = [];
  for (let place2 = places.Lr(address); place2 !== null; place2 = place2.next) if (isNear(place2, address)) all.push(place2);
  return all;
}
var placesOf$1 = /* @__PURE__ */ perInstance((instance) => new Places(instance));
function findPlace(places, address, test) {
  places.Or?.So?.();
  let place2 = places.Lr(address);
  while (place2 !== null && !(isNear(place2, address) && test(place2))) place2 = place2.next;
  return place2;
}
var destructors = 0;
var isDestroying = () => destructors > 0;
function destroying(work) {
  destructors++;
  try {
    return work();
  } finally {
    destructors--;
  }
}
function runDestructor(instance, destroy, value) {
  destroying(() => runCleanup(instance, () => destroy(value)));
}
var Owner = class {
  Io = null;
  W = null;
  kept = null;
  Nu = null;
  constructor(instance) {
    this.r = instance;
  }
  get Z() {
    return false;
  }
  Gs() {
    if (this.Io === null) return;
    for (const parent of this.Io) parent.W?.delete(this);
    this.Io = null;
  }
  Fr() {
    if (this.W === null) return [this];
    const ordered = /* @__PURE__ */ new Set();
    const entered = /* @__PURE__ */ new Set();
    const stack = [this];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (entered.has(top)) ordered.add(stack.pop());
      else for (const child of top.W ?? []) stack.push(child);
      entered.add(top);
    }
    return [...ordered];
  }
  retire() {
    for (; ; ) {
      const family = this.Fr();
      const inUse = family.find((it) => it.Z);
      if (inUse) return inUse.Ws(this);
      if (family.every((it) => !it.Z && !it.W?.size && it.Qn())) return true;
    }
  }
  Ws(waiter) {
    this.Nu = [...this.Nu ?? [], waiter];
    return false;
  }
  Cl() {
    const { Nu: waiters } = this;
    if (waiters === null || this.Z) return;
    this.Nu = null;
    for (const waiter of waiters) waiter.retire();
  }
  Qn() {
    return true;
  }
};
function adopt(parent, child) {
  parent.W ??= /* @__PURE__ */ new Set();
  child.Io ??= /* @__PURE__ */ new Set();
  parent.W.add(child);
  child.Io.add(parent);
}
var LifeOwner = class extends Owner {
  Ds = /* @__PURE__ */ new Set();
  #isHolding = false;
  #isDestroying = false;
  constructor(instance, life) {
    super(instance);
    this.E = life;
    life.Ho?.defer?.(() => this.kept?.Is(this, true));
    life.owned = this;
  }
  get Z() {
    return this.E.K > this.Ds.size + +this.#isHolding;
  }
  Nr(how) {
    const handles = this.W;
    for (const handle of handles ?? []) handle.Nr(`was within an object that ${how}`);
    this.kept?.Nr();
  }
  Yn(mayWait) {
    if (this.#isDestroying) this.E.Ho.fail("busy");
    const family = new Set(mayWait ? [] : this.Fr());
    if (!mayWait && [...this.Ds].some(({ keeper }) => !keeper || !family.has(keeper)) || [...family].some((it) => it.Z)) return true;
    this.retire();
    return this.E.K > 0;
  }
  retire() {
    const { E: life } = this;
    const { Q: ended } = life;
    if (this.#isDestroying) return false;
    life.Gl();
    if (!this.#isHolding) life.hold();
    this.#isHolding = this.#isDestroying = true;
    const isDone = super.retire();
    this.#isDestroying = false;
    this.#isHolding = !isDone;
    if (ended) life.end(ended);
    if (isDone && !life.Ho) this.kept?.Is(this, true);
    if (isDone) life.release();
    return isDone;
  }
};
var elementOf = (name, size, alignment, takesBytes) => ({
  name,
  size,
  alignment,
  Gu: takesBytes
});
function findBytes(argument, alignment) {
  const { value, flags, call } = argument;
  const { store } = call;
  const segment = segmentOf(value);
  const home = segment?.w.store;
  if (segment) {
    if (home?.memory) addressIn(store, segment);
    segment.Dt((flags & 2) !== 0, home === store ? alignment : 1);
    argument.hold(segment);
    if (home === store) return;
  }
  const [buffer, offset, size] = segment && home ? [
    home.buffer,
    segment.x,
    segment.B
  ] : locate(value);
  argument.size = size;
  if (buffer === store.memory?.buffer) argument.origin = offset;
  else argument.array = new Uint8Array(buffer, offset, size);
}
function takeBuffer(call, index, value, flags, scalar2, element) {
  const argument = new Argument(call, index, value, flags);
  argument.z = element;
  if (value === null && flags & 4) return argument;
  findBytes(argument, element.alignment);
  const given = !argument.segment && arrayName(value)?.replace("Clamped", "") || scalar2.C;
  if (given !== scalar2.C && !(given === U8.C && element.Gu)) badArgument("it", `a buffer of ${element.name}`, value);
  const { size } = argument;
  if (size % element.size !== 0) badArgument("its size", `a multiple of ${element.size}`, size);
  argument.count = size / element.size;
  return argument;
}
var isNative = ({ segment, call }) => segment?.w.store === call.store;
function isViewInPlace({ call, value, flags, origin, size, z: element }) {
  if (flags & (8 | 16 | 32) || call.Y || origin % element.alignment) return false;
  if (call.o !== null) return false;
  for (let other = call.n; other !== null; other = other.s) if (!(other.origin < 0 || other.origin >= origin + size || other.origin + other.size <= origin) && other.value !== value && (flags | other.flags) & 2) return false;
  return true;
}
function twinCopy({ s: previous, value, flags, size, z: element }) {
  if (flags & (8 | 32)) return 0;
  for (let other = previous; other !== null; other = other.s) {
    const { address } = other;
    if (other.value === value && other.size === size && !(other.flags & 32) && address !== other.origin && address % element.alignment === 0) return address;
  }
  return 0;
}
function placeBuffer(argument) {
  const { call, flags, origin } = argument;
  if (argument.value === null || argument.address !== 0) return argument.address;
  call.at = argument.index;
  if (origin >= 0 && (isNative(argument) || isViewInPlace(argument))) argument.address = origin;
  else {
    argument.address = argument.s !== null && twinCopy(argument) || call.I(argument.size, argument.z.alignment, flags & 8 ? argument : void 0);
    if (flags & 1) copyIn(argument);
  }
  return argument.address;
}
function copyIn({ call, address, size, array, origin }) {
  const { store } = call;
  if (array !== null) copyArrayIn(store, U8, address, size, array);
  else if (origin >= 0) store.g(address + size).copyWithin(address, origin, origin + size);
}
function zeroBuffer(argument) {
  if (!argument.value || isNative(argument)) return;
  const { call, value, address } = argument;
  for (let other = argument.flags & 32 ? null : call.n; other; other = other.s) if (other.value === value && other.address === address && other.flags & 1) return;
  zero(call.store, address, argument.size);
}
function copyBack(argument, count = argument.count) {
  if (!argument.value || argument.Cs || argument.address === argument.origin) return;
  const { call, address, array, origin } = argument;
  const size = count * argument.z.size;
  call.at = argument.index;
  if (array !== null) copyArrayOut(call, U8, address, size, array);
  else call.store.g(address + size).copyWithin(origin, address, address + size);
}
function copyArrayOut(call, scalar2, address, size, array) {
  const view = call.u.Fo.Go(call.store, scalar2, address, size >>> scalar2.shift);
  try {
    arraySet(array, view);
  } catch {
    failDetached();
  }
}
function noteRepeats(call, ...buffers) {
  for (let i = 1; i < buffers.length; i++) for (let j = 0; j < i; j++) if (buffers[i] === buffers[j]) call.j = false;
}
var takeArray = (call, index, value, flags, scalar2) => call.j === true && arrayName(value) === scalar2.C && outsideArraySize(call.store, value) || takeOther(call, index, value, flags, scalar2, scalar2);
var takeOther = (call, index, value, flags, scalar2, element) => call.j && segmentOf(value)?.Mt(call, flags & 2, element) || takeBuffer(call, index, value, flags, scalar2, element);
function takeElements(call, index, value, flags, scalar2, element = scalar2) {
  if (flags & (8 | 32)) return takeBuffer(call, index, value, flags, scalar2, element);
  const size = call.j && arrayName(value) === scalar2.C && outsideArraySize(call.store, value);
  if (size && size % element.size === 0 && element.alignment <= 64) return size;
  return takeOther(call, index, value, flags, scalar2, element);
}
function placeArray(call, index, value, taken, read) {
  if (typeof taken !== "number") return taken.x ?? placeBuffer(taken);
  call.at = index;
  const { u: scratch, store } = call;
  const address = scratch.take(taken) || call.I(taken, 1);
  if (read !== void 0) copyArrayIn(store, read, address, taken, value);
  return address;
}
var ZEROS = /* @__PURE__ */ new Uint8Array(1024);
var zeros = /* @__PURE__ */ Array(1024);
function zeroArray({ store }, taken, address) {
  if (typeof taken !== "number") return zeroBuffer(taken);
  if (taken >= zeros.length) return zero(store, address, taken);
  zeros[taken] ??= ZEROS.subarray(0, taken);
  arraySet(store.g(address + taken), zeros[taken], address);
}
function returnArray(call, index, value, taken, address, scalar2, count, unit) {
  if (typeof taken !== "number") return copyBack(taken, count);
  call.at = index;
  copyArrayOut(call, scalar2, address, count === void 0 ? taken : count * unit, value);
}
var countOf = (taken, unit) => typeof taken === "number" ? taken / (unit ?? 1) : taken.count ?? taken.B / (unit ?? 1);
var anyArrayLike = (value) => ({
  ...U8,
  C: arrayName(value)?.replace("Clamped", "") ?? U8.C
});
function takeUntyped(call, index, value, flags) {
  const name = arrayName(value);
  return name === void 0 || name === U8.C ? takeElements(call, index, value, flags, U8) : takeBuffer(call, index, value, flags, anyArrayLike(value), U8);
}
function lendBuffer({ call, index }, value, flags, element, source) {
  const { kind, byteLength, alignment, order, Be: _type, _name } = element;
  const scalar2 = _type && order === "le" ? _type : void 0;
  const expected = !scalar2 || _name === "void" ? anyArrayLike(value) : scalar2;
  const described = elementOf(kind, byteLength, alignment, !scalar2);
  const argument = takeBuffer(call, index, value, flags | 32 | 2048, expected, described);
  if (source) {
    const { w: _life, x: _address } = source.original;
    _life.hold();
    call.lend(_life, argument);
    argument.address = _address;
    if (source.isChanged) copyIn(argument);
    return argument;
  }
  placeBuffer(argument);
  if (!(flags & 1)) zeroBuffer(argument);
  return argument;
}
var sorted = /* @__PURE__ */ new WeakMap();
function sortMembers(last) {
  const lists2 = [[], []];
  for (let it = last; it !== null; it = it.s) if (it.flags & 2048) lists2[+(typeof it.value === "function")].push(it);
  for (const list of lists2) list.sort((a, b) => a.address - b.address);
  sorted.set(last, lists2);
  return lists2;
}
function lentMemberAt({ n: last }, address, size, isFunction) {
  const list = last === null ? [] : (sorted.get(last) ?? sortMembers(last))[+isFunction];
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (list[middle].address <= address) low = middle + 1;
    else high = middle;
  }
  const found = list[low - 1];
  return found && address + size <= found.address + found.size ? found : void 0;
}
function returnMembers(call, index) {
  for (let it = call.n; it !== null; it = it.s) {
    if (it.index !== index || !(it.flags & 2048 && it.flags & 2)) continue;
    copyBack(it);
    afterReturn.get(it)?.();
  }
}
var afterReturn = /* @__PURE__ */ new WeakMap();
function refuseMember(kind, value, name) {
  const number = `a ${/[iu]64/.test(kind) ? "bigint" : "number"} that fits ${kind}`;
  badMember(name, kind === "struct" ? "an object" : kind === "bool" ? "a boolean" : number, value);
}
function addressForMember(home, value, name) {
  if (value === null || isAddress(value)) return fromWasm(value);
  const target = callbackOf(value) ?? segmentOf(value);
  if (!target?.w.store.memory || home.memory && home !== target.w.store) badMember(name, "an address, null, or a native segment or callback of the same runtime", value);
  target.w.check();
  return target.x;
}
function sequenceMember(value, count, name) {
  if (value?.length !== count) badMember(name, `an array of ${count}`, value);
  return value[RECORD_LAYOUT] ? [...value] : value;
}
var ONE_SCALAR = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));
function stage(argument, bytes, write, value) {
  const { call } = argument;
  argument.array = bytes;
  call.S = new DataView(bytes.buffer);
  write(call, 0, value);
  call.S = null;
}
function takeStruct(call, index, value, write, size, alignment, offset) {
  call.at = index;
  if (call.Mr === 0) return takeStaged(call, value, write, size, alignment);
  const address = call.Mr + offset;
  write(call, address, value);
  return address;
}
function takeStaged(call, value, write, size, alignment) {
  const argument = new Argument(call, call.at, value, 1 | 32);
  argument.z = elementOf("struct", size, alignment, true);
  argument.size = size;
  stage(argument, new Uint8Array(size), write, value);
  return argument;
}
var placeStruct = (taken) => typeof taken === "number" ? taken : placeBuffer(taken);
function reinterpret(call, index, value, write, read) {
  call.at = index;
  call.S = ONE_SCALAR;
  try {
    write(call, 0, value);
    return read(call, 0);
  } finally {
    call.S = null;
  }
}
function valueAt(call, index, address, read) {
  call.at = index;
  return read(call, address);
}
function copyRecord(call, at, record, size, struct) {
  const layout = record[RECORD_LAYOUT];
  if (layout !== struct && layout._name !== struct || layout.byteLength !== size) return false;
  record[SEGMENT].asSlice(0, size).copyTo(new Uint8Array(dataOf(call, at + size).buffer, at, size));
  return true;
}
function zeroPadding(data, start, end) {
  for (let at = start; at < end; at++) data.setInt8(at, 0);
}
var addressMember = (call, value, name) => addressForMember(call.store, value, name);
function isObjects(value) {
  if (Array.isArray(value)) return true;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  if (segmentOf(value)) return false;
  return Object.getPrototypeOf(value) === Object.prototype || show(value) === "Object";
}
var copyOfList = (array) => [].concat(array);
function takeObjects(call, index, value, flags, scalar2, element) {
  if (!isObjects(value)) return takeElements(call, index, value, flags, scalar2, element);
  const argument = new Argument(call, index, value, flags);
  argument.z = element ?? scalar2;
  argument.Cs = [];
  return argument;
}
function listObjects(argument) {
  if (!argument.Cs) return null;
  const { call, value } = argument;
  call.at = argument.index;
  const objects = Array.isArray(value) ? copyOfList(value) : [value];
  for (const item of argument.flags & 1 ? [] : objects) if (typeof item !== "object" || !item || Array.isArray(item) || ArrayBuffer.isView(item)) badArgument("a struct", "an object", item);
  argument.Cs = objects;
  argument.count = objects.length;
  argument.size = objects.length * argument.z.size;
  return objects;
}
function hasOwnCopy(argument) {
  const { call, value, flags } = argument;
  for (let other = flags & 32 ? null : call.n; other; other = other.s) if (other !== argument && other.value === value) return false;
  return !(flags & 8);
}
function readObjects(argument, writeAll) {
  const objects = listObjects(argument);
  if (objects === null) return;
  const { call, size, z: element } = argument;
  if (element.alignment <= call.shared && hasOwnCopy(argument)) argument.address = call.u.take(size);
  if (argument.address === 0) stage(argument, newBytes(size), writeAll, objects);
  else writeAll(call, argument.address, objects);
}
var placeObjects = (call, index, value, taken, read) => taken.Cs ? placeBuffer(taken) : placeArray(call, index, value, taken, read);
function assignObjects(argument, assignAll, count = argument.count) {
  const { call, Cs: items } = argument;
  if (!items) return;
  call.at = argument.index;
  assignAll(call, argument.address, items, count);
}
function assignMembers(object, members) {
  for (const [name, value] of Object.entries(members)) if (name !== "__proto__" || segmentOf(object)) object[name] = value;
  else Object.defineProperty(object, name, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
var errnoOf = ({ r: { f: parts } }) => fromWasm(parts.find("__errno_location")?.() ?? parts.Jr("errno")?.value ?? 0);
function exchange({ p: site }, address, value) {
  const data = site.r.store.Ln(address + 4);
  const before = data.getInt32(address, true);
  data.setInt32(address, value, true);
  return before;
}
var clearErrno = (call, address) => address && exchange(call, address, 0);
function takeErrno(call, address, before) {
  if (address === 0) return void 0;
  const errno = exchange(call, address, before);
  if (errno !== 0 && (call.Y || !queueOf(call.p.r).h)) exchange(call, address, errno);
  return errno;
}
function checkResult(call, check, result, errno, ...parameters) {
  if (call.F !== null) return;
  call.at = -1;
  check(result, new CheckedCall(call.p.name, parameters, errno));
}
var CheckedCall = class {
  #errno;
  constructor(name, parameters, errno) {
    this.name = name;
    this.parameters = parameters;
    this.#errno = errno;
  }
  get errno() {
    return this.#errno ?? fail("unsupported", "the module exports neither errno nor __errno_location");
  }
};
function checkNonNull(call, index, value) {
  call.at = index;
  if (value === null) fail("argument", "it is NULL, so the call has failed");
}
var FIRST_USER_STATUS = 65536;
var isUserNumber = (number) => (number & 65535) === number;
function checkStatus(call, raw) {
  if (raw === 0) return;
  call.at = -1;
  const status = raw - FIRST_USER_STATUS;
  if (isUserNumber(status)) throw new SegmentError("user", `C returned MSEG_USER_STATUS(${status})`, { status });
  const code = CODES[raw] ?? "argument";
  throw code === "corrupt" && call.p.r.core?.Fn() || new SegmentError(code, `C returned status ${raw}`);
}
var answerStatus = (value) => value === void 0 ? 0 : fail("argument", "return nothing, or throw");
function statusOf(error) {
  const { code, status = -1 } = error instanceof SegmentError ? error : {};
  if (code === "user" && isUserNumber(status)) return FIRST_USER_STATUS + status;
  if (code === "user" && isUserNumber(status - FIRST_USER_STATUS)) return status;
  const known = CODES.indexOf(code);
  return known > 0 ? known : CODES.indexOf("argument");
}
function guardedMalloc({ f: parts, store, t: recovery }, size) {
  try {
    return protect(recovery, parts.malloc, size);
  } catch (error) {
    if (error instanceof SegmentError) throw error;
    if (show(store.buffer) === "SharedArrayBuffer") {
      parts.malloc = () => fail("memory", "the module's malloc has aborted, and cannot be used again", error);
      parts.free = () => {
      };
    }
    return fail("memory", `the module's malloc threw when asked for ${size} bytes`, error);
  }
}
function guardedAdd({ table, find }, typed, wasm) {
  try {
    return addToTable(table, typed);
  } catch {
    try {
      return find("addFunction")(typed, wasm);
    } catch {
      return fail("unsupported", "a callback needs a table that can grow: give wasmHook the bytes or URL of the .wasm, or link with --export-table --growable-table, or with -sALLOW_TABLE_GROWTH -sEXPORTED_RUNTIME_METHODS=addFunction");
    }
  }
}
var isJump = ({ Rr: glue }, thrown) => thrown === Infinity && glue !== void 0 || /^(EmscriptenSjLj|CppException|ExitStatus)$/.test(thrown?.constructor?.name) || thrown?.name === "ExitStatus" || thrown instanceof WebAssembly.RuntimeError && thrown.message.startsWith("Aborted(");
var FEW_GROWTHS = 16;
var SUSPENDED = "C has tried to suspend; call it through bindAsync, with no JavaScript in between";
function guard(instance) {
  const { f: parts, store } = instance;
  let growths = 0;
  instance.allocate = (size) => {
    const address = guardedMalloc(instance, size);
    if (store.bytes.length === 0 && !parts.Rr && ++growths > FEW_GROWTHS) parts.free(parts.malloc(store.g(0).length >>> 3));
    return address;
  };
  parts.Ri = (thrown) => isJump(parts, thrown);
  parts.Ge = (typed, wasm) => guardedAdd(parts, typed, wasm);
  instance.t.Br = (error) => error?.name === "SuspendError" ? new SegmentError("unsupported", SUSPENDED, { cause: error }) : error;
  return instance;
}
var Chore = class {
  constructor(run) {
    this.run = run;
  }
};
var Recovery = class {
  e = [];
  q = null;
  i = null;
  L = null;
  M = "";
  R = 0;
  k = 1;
  U = null;
  l = () => 0;
  Br = (error) => error;
  constructor(instance) {
    this.r = instance;
  }
  Lu(stack, isWatched2) {
    Object.assign(this, stack);
    if (!isWatched2) return;
    this.R = this.q();
    this.k--;
  }
  add(error) {
    this.e.push(error);
    this.k++;
  }
  take(length) {
    const errors = [];
    const waiting2 = [];
    while (this.e.length > length) {
      const taken = this.e.splice(length);
      this.k -= taken.length;
      for (const it of taken) if (!(it instanceof Chore)) errors.push(it);
      else if (it.run()) waiting2.push(it);
    }
    for (const it of waiting2) this.add(it);
    return errors;
  }
  release(held) {
    try {
      held.release();
    } catch (error) {
      this.add(error);
    }
  }
  T(error, stack, mark) {
    if (error instanceof WebAssembly.RuntimeError && fromWasm(this.q()) > fromWasm(stack) + 2 ** 30) error.message += `; the C stack overflowed, so build with a larger ${this.M}`;
    this.add(this.Br(error));
    this.L(stack);
    this.r.core?.unwind(mark, stack);
  }
};
var pointedInto = ({ Gi: home }) => home?.r ?? fail("unsupported", "a heap segment has no memory for a pointer to point into");
function viewMemory(store) {
  const { buffer } = store.memory;
  store.buffer = buffer;
  store.bytes = new Uint8Array(buffer, 0, buffer.byteLength);
  store.data = new DataView(buffer, 0, store.bytes.length);
  store.J = [];
  store.Xi = null;
  store.O?.Fl(store);
  return store.bytes;
}
var Instance = class {
  constructor(parts, onReport, core = null, makeDebugger = void 0) {
    const { memory } = parts;
    this.f = parts;
    this.core = core;
    this.store = new Store(memory.buffer, MAX_ALIGNMENT, memory, viewMemory);
    this.store.r = this;
    this.Hl = onReport ?? ((error) => console.warn(error));
    this.allocate = parts.malloc;
    this.t = new Recovery(this);
    this.u = new Scratch(this);
    this.Kl = null;
    this.debug = makeDebugger?.(this) ?? null;
  }
  malloc(size) {
    return size < ADDRESS_LIMIT ? fromWasm(this.allocate(size)) : 0;
  }
};
var HEADROOM = 48e3;
var builtStack = ({ find }) => ({
  q: find("memseg_stack_save"),
  i: find("memseg_enter"),
  L: (value) => find("__stack_pointer").value = value,
  M: "--stack-size"
});
function stackOf(parts, getter2 = parts.Wl, setter = parts.Vl) {
  const stackPointer = parts.Jr("__stack_pointer");
  const global = stackPointer ?? new WebAssembly.Global({
    value: "i32",
    mutable: true
  });
  const hasFunctions = !stackPointer && getter2 && setter;
  const source = hasFunctions ? getter2 : global;
  const restoreStack = hasFunctions ? setter : (value) => global.value = value;
  if (parts.find("memseg_enter")) return {
    ...builtStack(parts),
    L: restoreStack
  };
  const setting = "STACK_SIZE";
  try {
    return {
      q: stackReader(source, 0),
      i: stackReader(source, 48e3),
      L: restoreStack,
      M: setting
    };
  } catch {
    const save = hasFunctions ? getter2 : () => global.value;
    return {
      q: save,
      i: save,
      L: restoreStack,
      M: setting
    };
  }
}
var behind = /* @__PURE__ */ new WeakMap();
var atOnce = (bind) => ({
  value: bind(),
  writable: true
});
function onFirstRead(bind) {
  let value;
  return {
    get: () => value ??= bind(),
    set: (given) => value = given
  };
}
var areMany = (count) => count > 64;
function bindAll(started, api, names, { waiting: waiting2, timing = atOnce }, bind) {
  const heir = Object.create(api);
  for (const [index, name] of names.entries()) {
    const property = timing(() => {
      const isAsync = !!waiting2?.includes(name);
      try {
        return bind(name, isAsync, index);
      } catch (error) {
        if (!(error instanceof SegmentError)) throw error;
        const refuse = () => {
          throw error;
        };
        return isAsync ? async () => refuse() : refuse;
      }
    });
    Object.defineProperty(api, name, {
      ...property,
      enumerable: true,
      configurable: true
    });
  }
  for (const _ in heir) break;
  behind.set(api, started);
  return api;
}
function bindingsOf(description, started) {
  const { functions, find } = description;
  const api = {};
  const { r: instance, options } = started;
  return bindAll(started, api, Object.keys(functions), description, (name, isAsync, index) => {
    const site = new Site(instance, name);
    const target = find?.(site, isAsync, index) ?? instance.f.find(name);
    return functions[name](site, target, api, options.checks);
  });
}
function observed(parts) {
  const watch = parts.find("mseg_watch");
  const tables = [];
  const listener = (address) => {
    for (const places of tables) for (const place2 of placesNear(places, address)) place2.Nr("was freed by C");
  };
  if (watch) parts.Or = {
    watch,
    Eu: tables,
    Ms: listener
  };
  return parts;
}
function startPolling({ Or: frees, find, memory }) {
  const deliver = find("mseg_watch_poll");
  if (!frees || !deliver) return void 0;
  const address = fromWasm(find("mseg_watch_start")()) || fail("memory", "the core has no room to start");
  let waiting2 = new Int32Array(memory.buffer, address, 1);
  frees.So = () => {
    if (waiting2[0] !== 0) deliver();
  };
  return () => {
    waiting2 = /* @__PURE__ */ new Int32Array(1);
  };
}
var takesCodecs = (store) => store.Xi ??= isPlain(store.bytes);
function readString(store, address, size) {
  if (address === 0) return null;
  if (size !== void 0) return textAt$1(store, address, size);
  let end = findZero(store.g(0), address);
  if (end < 0) end = findZero(store.g(store.memory?.buffer.byteLength ?? 0), address);
  if (end < 0) fail("unterminated", `the string at address ${address} runs off the end of memory`);
  return textAt$1(store, address, end - address);
}
function textAt$1(store, address, size) {
  const end = address + size;
  const bytes = store.g(end);
  return (size > 64 ? takesCodecs(store) && decodeByEngine(bytes, address, end) : decodeShortAscii(bytes, address, size)) || decode(bytes, address, end);
}
function writeString({ store, u: scratch }, address, room, text) {
  const bytes = store.g(address + room);
  const encoder = text.length > 64 && takesCodecs(store) ? engineEncoder() : void 0;
  const length = Math.min(alignUp(room, 1024), bytes.length - address);
  const size = encoder === void 0 ? encodeUtf8(text, bytes, address) - address : encoder.encodeInto(text, scratch.text.Go(store, U8, address, length)).written;
  bytes[address + size] = 0;
  return size;
}
function mallocString(instance, text) {
  const room = utf8Length(text) + 1;
  const address = instance.malloc(room) || fail("memory", `the module has no room for ${show(text)}`);
  writeString(instance, address, room, text);
  return address;
}
var UNMEASURED = 65536;
var roomForText = (text) => (text.length > UNMEASURED ? utf8Length(text) : 3 * text.length) + 1;
function stringSizeIn({ w: _life, x: start, B: size }) {
  const end = findZero(_life.store.g(start + size).subarray(start, start + size), 0);
  return end < 0 ? fail("unterminated", "the segment holds no NUL") : end;
}
var PAGE$1 = 4096;
var RangeIndex = class {
  #pages = /* @__PURE__ */ new Map();
  Ql(address, size) {
    const sets = [];
    for (let page = Math.floor(address / PAGE$1); page * PAGE$1 <= address + size; page++) {
      sets.push(this.#pages.get(page) ?? /* @__PURE__ */ new Set());
      this.#pages.set(page, sets[sets.length - 1]);
    }
    return sets;
  }
};
var RUNTIME_OPTIONS = {
  debug: "boolean",
  onReport: "function",
  compiler: "object"
};
var LOAD_OPTIONS = {
  debug: "boolean",
  onReport: "function",
  compiler: "object",
  imports: "object",
  wasi: "object"
};
var PAGE = 65536;
var ALIGNMENT = 16;
var MARGIN = 64;
var SIGN = 1836279143;
function pageAllocator(memory, region) {
  const holes = [];
  const sizes = /* @__PURE__ */ new Map();
  const margins = [];
  let words = /* @__PURE__ */ new Int32Array(0);
  const wordsTo = (end) => {
    if (words.length * 4 < end) words = new Int32Array(memory.buffer);
    return words;
  };
  function addHole(address2, size2) {
    const at = holes.findLastIndex((hole) => hole.address < address2) + 1;
    holes.splice(at, 0, {
      address: address2,
      size: size2
    });
    for (const i of [at, at - 1]) {
      const [hole, next2] = [holes[i], holes[i + 1]];
      if (hole && hole.address + hole.size === next2?.address) hole.size += holes.splice(i + 1, 1)[0].size;
    }
  }
  function grow(size2) {
    const added = alignUp(size2 + 128, PAGE);
    let start2;
    try {
      start2 = memory.grow(added / PAGE) * PAGE;
    } catch {
      return false;
    }
    const end = start2 + added - MARGIN;
    const follows = margins.at(-1) === start2 - MARGIN;
    if (follows) margins.pop();
    for (const margin of follows ? [end] : [start2, end]) {
      wordsTo(end + MARGIN).fill(SIGN, margin / 4, (margin + MARGIN) / 4);
      margins.push(margin);
    }
    start2 += follows ? -64 : MARGIN;
    addHole(start2, end - start2);
    return true;
  }
  function malloc(wanted) {
    const size2 = alignUp(wanted || 1, ALIGNMENT);
    const at = holes.findIndex((hole2) => hole2.size >= size2);
    if (at < 0) return !region && grow(size2) ? malloc(size2) : 0;
    const hole = holes[at];
    const { address: address2 } = hole;
    hole.address += size2;
    hole.size -= size2;
    if (hole.size === 0) holes.splice(at, 1);
    sizes.set(address2, size2);
    return address2;
  }
  function free(address2) {
    const size2 = sizes.get(address2);
    if (sizes.delete(address2)) addHole(address2, size2);
  }
  function afterCall() {
    for (const margin of margins) {
      const view = wordsTo(margin + MARGIN);
      for (let at = margin / 4; at < (margin + MARGIN) / 4; at++) if (view[at] !== SIGN) fail("corrupt", "C wrote to the pages that memseg added; give attach its malloc and free, or a heap");
    }
  }
  if (!region) return {
    malloc,
    free,
    He: afterCall
  };
  const { address, size } = region;
  checkSize(address, "a heap's address");
  checkSize(size, "a heap's size");
  if (address + size > memory.buffer.byteLength) fail("bounds", "the heap lies outside the memory");
  const start = alignUp(address || 1, ALIGNMENT);
  addHole(start, address + size - start);
  return {
    malloc,
    free
  };
}
var captured = /* @__PURE__ */ new WeakMap();
var SIGNS_OF_GLUE = [
  "_malloc",
  "_free",
  "calledRun",
  "ccall"
];
function peek(holder, key) {
  const property = Object.getOwnPropertyDescriptor(holder, key);
  return property?.enumerable && property.get ? holder[key] : property?.value;
}
var valuesOf = (holder) => Object.values(Object.getOwnPropertyDescriptors(holder)).map(({ value }) => value);
var exportsOf = (holder) => holder instanceof WebAssembly.Instance ? holder.exports : peek(holder, "exports");
function findParts(module) {
  const given = module;
  if (Object(given) !== given || given instanceof Promise || given instanceof WebAssembly.Module) badArgument("the module", "given, instantiated and awaited", module);
  const exports = exportsOf(given) ?? exportsOf(peek(given, "instance") ?? {});
  const holders = [given, exports ?? {}].flatMap((holder) => [
    holder,
    peek(holder, "wasmExports"),
    peek(holder, "asm"),
    ...captured.get(peek(holder, "instantiateWasm") ?? holder) ?? []
  ]).filter((holder) => Object(holder) === holder);
  const glue = holders.find((holder) => SIGNS_OF_GLUE.some((key) => peek(holder, key)));
  const find = (name) => {
    for (const holder of holders) for (const key of holder === glue ? [`_${name}`, name] : [name, `_${name}`]) {
      if (typeof peek(holder, key) !== "function") continue;
      const found = seeThroughStub(holder, key);
      return isWasmFunction(found) ? found : (...a) => holder[key](...a);
    }
  };
  const allNamed = (name) => holders.map((holder) => peek(holder, name));
  const search = (names, test) => [...names.flatMap(allNamed), ...holders.flatMap(valuesOf)].find(test);
  const missing = (name, flag) => {
    const hook = captured.has(given) || allNamed("instantiateWasm").some((it) => captured.has(it)) ? "" : " start it with { instantiateWasm: await wasmHook(wasm) },";
    return fail("unsupported", `the module shows no ${name}: pass { exports, ${name} },${hook} or build it with -sEXPORTED_${flag}`);
  };
  const [viaHeap] = holders.flatMap((holder) => Object.keys(holder).filter((key) => /^HEAP[UF]?\d+$/.test(key)).map((key) => ({ get buffer() {
    return holder[key].buffer;
  } })));
  const memory = search(["memory", "wasmMemory"], (value) => value instanceof WebAssembly.Memory) ?? viaHeap;
  const table = search(["table", "wasmTable"], (it) => it instanceof WebAssembly.Table && (typeof it.length === "bigint" || it.length && it.get(0) === null));
  function allocator() {
    const [malloc, free] = [find("malloc"), find("free")];
    const lacks = (name) => missing(name, "FUNCTIONS=_malloc,_free");
    if (malloc || free) return {
      malloc: malloc ?? lacks("malloc"),
      free: free ?? lacks("free")
    };
    const region = peek(given, "heap");
    if (!region && (glue || !(memory instanceof WebAssembly.Memory))) return {
      malloc: () => lacks("malloc"),
      free() {
      }
    };
    return pageAllocator(memory, region);
  }
  const parts = {
    find,
    Jr: (name) => allNamed(name).find((it) => it instanceof WebAssembly.Global),
    Rr: glue,
    Ne: glue && peek(glue, "Asyncify"),
    exports: glue ?? exports ?? holders.slice(1).find((it) => Object.keys(it).length > 0) ?? given,
    memory: memory ?? missing("memory", "RUNTIME_METHODS=HEAPU8"),
    ...allocator(),
    table,
    Wl: find("emscripten_stack_get_current") ?? find("stackSave"),
    Vl: find("_emscripten_stack_restore") ?? find("stackRestore")
  };
  if (typeof table?.length === "bigint" || isOfType(parts.malloc, "jj")) fail("unsupported", "the module has 64-bit addresses; build it for wasm32");
  return parts;
}
var hasCore = ({ Rr: glue, find }) => glue !== void 0 && find("mseg_abi_version") !== void 0;
var waiting = /* @__PURE__ */ new WeakMap();
var watched = /* @__PURE__ */ new WeakMap();
function placesOf({ call, Cs: items, array, address, origin, size }) {
  if (items) return items.map((object) => [
    object,
    0,
    1
  ]);
  if (array) return [[
    arrayBuffer(array),
    arrayOffset(array),
    size
  ]];
  return origin >= 0 && origin !== address ? [[
    call.store,
    origin,
    size
  ]] : [];
}
function watchInput(argument) {
  if (queueOf(argument.call.p.r).length === 0) return;
  const entries = placesOf(argument).map(([holder, start, size]) => {
    const index = waiting.get(holder) ?? new RangeIndex();
    waiting.set(holder, index);
    const input = {
      argument,
      start,
      end: start + size
    };
    return {
      input,
      sets: index.Ql(start, size).map((set) => set.add(input))
    };
  });
  watched.set(argument, () => {
    for (const { input, sets } of entries) for (const set of sets) set.delete(input);
  });
}
function announceOutput(argument) {
  if (queueOf(argument.call.p.r).length < 2) return;
  for (const [holder, start, size] of placesOf(argument)) for (const set of waiting.get(holder)?.Ql(start, size) ?? []) for (const input of set) {
    if (input.start >= start + size || input.end <= start) continue;
    watched.get(input.argument)?.();
    watched.set(input.argument, null);
  }
}
function refreshInput(argument, rewrite, operand) {
  const unwatch = watched.get(argument);
  if (unwatch !== null) return unwatch?.();
  argument.call.at = argument.index;
  if (argument.Cs) rewrite?.(argument, operand);
  else copyIn(argument);
}
var rewriteObjects = ({ call, address, Cs: items }, writeAll) => writeAll(call, address, items);
var Reader = class {
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }
  counted() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
  rest() {
    return this.bytes.subarray(this.at);
  }
};
function withSections(bytes, rewrite) {
  const reader = new Reader(bytes, 8);
  const pieces = [];
  const sizeOf = (parts) => parts.reduce((size, part) => size + part.length, 0);
  let copied = 0;
  while (reader.at < bytes.length) {
    const id = reader.number();
    const start = reader.at;
    const section = new Reader(reader.counted());
    if (reader.at > bytes.length) return bytes;
    const content = rewrite(id, section);
    if (!content) continue;
    pieces.push(bytes.subarray(copied, start), leb(sizeOf(content)), ...content);
    copied = reader.at;
  }
  if (copied === 0) return bytes;
  pieces.push(bytes.subarray(copied));
  const rewritten = new Uint8Array(sizeOf(pieces));
  let at = 0;
  for (const piece of pieces) {
    rewritten.set(piece, at);
    at += piece.length;
  }
  return rewritten;
}
var exportEntry = (name, kind, index) => [
  ...sized([...name].map((it) => it.charCodeAt(0))),
  kind,
  ...leb(index)
];
var TABLES = 4;
var EXPORTS = 7;
var FUNCREF = 112;
var TABLE_EXPORT = 1;
function withoutMaximum(section) {
  const count = section.number();
  if (!(count > 0 && section.number() === FUNCREF && section.number() === 1)) return void 0;
  const initial = section.number();
  section.number();
  return [[
    ...leb(count),
    FUNCREF,
    0,
    ...leb(initial)
  ], section.rest()];
}
function withTableExported(section) {
  const count = section.number();
  const entries = section.rest();
  for (let i = 0; i < count && section.at < section.bytes.length; i++) {
    section.counted();
    if (section.number() === TABLE_EXPORT) return void 0;
    section.number();
  }
  return [
    leb(count + 1),
    entries,
    exportEntry("__indirect_function_table", TABLE_EXPORT, 0)
  ];
}
function withOpenTable(source) {
  const bytes = ArrayBuffer.isView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);
  let hasTable = false;
  return withSections(bytes, (id, section) => {
    hasTable ||= id === TABLES && section.bytes[0] > 0;
    if (id === TABLES) return withoutMaximum(section);
    return id === EXPORTS && hasTable ? withTableExported(section) : void 0;
  });
}
async function fetchOrRead(location) {
  if (!globalThis.process?.versions?.node || /^(https?|data|blob):/.test(`${location}`)) return fetch(location);
  const system = await import(
    /* @vite-ignore */
    /* webpackIgnore: true */
    ["node", "fs/promises"].join(":")
  ).catch(() => null);
  if (!system) return fetch(location);
  return system.readFile(/^file:/.test(`${location}`) ? new URL(location) : location);
}
function failToLoad(code, message, cause) {
  if (compilesWasmNow()) fail(code, message, cause);
  fail("unsupported", "no Wasm compiles here: import the .wasm and pass that Module, or allow 'wasm-unsafe-eval'", cause);
}
var failToCompile = (name, error, advice) => failToLoad("argument", `${name} is not a Wasm module that this engine runs: ${error.message}${advice}`, error);
async function compileModule(source, rewrite) {
  if (source instanceof WebAssembly.Module) return source;
  const isLocation = typeof source === "string" || typeof source?.href === "string";
  const name = isLocation ? `${source}`.slice(0, 200) : source?.url || "the source";
  const advice = isLocation ? "; if a bundler has moved it, pass its bytes, build with --inline, or give Vite optimizeDeps.exclude" : "";
  let bytes = source;
  try {
    if (isLocation) bytes = await fetchOrRead(source);
    if (bytes?.ok === false) throw new Error(`the server answered ${bytes.status}`);
    if (bytes?.arrayBuffer) bytes = await bytes.arrayBuffer();
  } catch (error) {
    failToLoad("io", `${error.message}, for ${name}${advice}`, error);
  }
  if (bytes?.byteLength === void 0) badArgument("the source", "a URL, bytes, a Response or a Module (options come second)", source);
  return WebAssembly.compile(rewrite?.(bytes) ?? bytes).catch((error) => failToCompile(name, error, advice));
}
function compileModuleSync(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (source?.byteLength === void 0) badArgument("the source", "bytes or a Module, unless it was built with --inline", source);
  try {
    return new WebAssembly.Module(source);
  } catch (error) {
    return failToCompile("the source", error, "");
  }
}
var instantiate = (module, { imports, v: finish }) => WebAssembly.instantiate(module, imports).then(finish);
var initialize = (instance, { wasi }) => wasi ? wasi.initialize(instance) : instance.exports._initialize?.();
var partsOf = (module, { exports }, memory = exports.memory) => ({
  module,
  memory,
  exports,
  find: (name) => exports[name],
  Jr: (name) => exports[name],
  malloc: exports.malloc,
  free: exports.free,
  table: exports.__indirect_function_table
});
var exportsName = (module, name) => WebAssembly.Module.exports(module).some((it) => it.name === name);
function importsFor(module, sources) {
  const imports = /* @__PURE__ */ Object.create(null);
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const holder = sources.map((source) => source?.[from]).find((it) => it?.[name] !== void 0);
    if (!holder) {
      let advice = `pass it in the ${from.startsWith("wasi") ? "wasi" : "imports"} option`;
      if (kind === "memory") advice = "if that is shared, use loadShared";
      if (name.startsWith("mseg_")) advice = "update memseg";
      fail("unsupported", `the module imports the ${kind} ${from}.${name}; ${advice}`);
    }
    const isMethod = kind === "function" && !Object.hasOwn(holder, name) && typeof holder[name] === "function";
    imports[from] ??= /* @__PURE__ */ Object.create(null);
    imports[from][name] = isMethod ? holder[name].bind(holder) : holder[name];
  }
  return imports;
}
function link(module, options, ours, wasiImports, prepare) {
  const { wasi } = options;
  let memory;
  const system = wasiImports?.(wasi, () => memory);
  const unheard = { env: { emscripten_notify_memory_growth() {
  } } };
  const theirs = wasi ? [system, options.imports] : [options.imports, system];
  const imports = importsFor(module, [
    ...ours,
    ...theirs,
    unheard
  ]);
  return {
    imports,
    v(instance) {
      memory = instance.exports.memory ?? imports.env.memory;
      if (prepare) prepare(instance.exports);
      else initialize(instance, options);
      return partsOf(module, instance, memory);
    }
  };
}
var LACKS = {
  latin1: /[\u0100-\uffff]/,
  ascii: /[\u0080-\uffff]/
};
var TextForm = class {
  constructor(encoding = "utf8", inUnits = false) {
    this.encoding = encoding;
    this.codec = codecOf(encoding);
    this.unit = this.codec.unit;
    this.step = inUnits ? this.unit : 1;
  }
  sizeOf(text, mayHoldNul) {
    if (!mayHoldNul && text.includes("\0")) badArgument("a C string", "free of NUL", text);
    if (LACKS[this.encoding]?.test(text)) badArgument("the text", `within ${this.encoding}`, text);
    return encodedLength(text, this.codec);
  }
  write(store, address, size, text) {
    const bytes = store.g(address + size + this.unit);
    encode(text, bytes, address, this.codec);
    bytes.fill(0, address + size, address + size + this.unit);
  }
  sizeAt(store, address, room) {
    const end = findTerminator(store.g(address + room), address, address + room, this.codec);
    return end < 0 ? end : end - address;
  }
  read(store, address, size) {
    const rest = () => Math.max(0, (store.memory?.buffer.byteLength ?? 0) - address);
    size ??= this.sizeAt(store, address, rest());
    if (size < 0) fail("unterminated", `the string at address ${address} runs off the end of memory`);
    return decode(store.g(address + size), address, address + size, this.codec);
  }
};
function takeList(call, index, value, flags, take, a, b, c) {
  const list = new Argument(call, index, value, 32);
  if (value === null && flags & 4) return list;
  const items = Array.isArray(value) ? copyOfList(value) : badArgument("it", "an array", value);
  let i = 0;
  try {
    for (; i < items.length; i++) items[i] = take(call, index, items[i], a, b, c);
  } catch (error) {
    throw located(error, `item ${i}`);
  }
  list.Cs = items;
  list.count = items.length;
  return list;
}
function eachItem({ Cs: items }, operation, a, b) {
  if (items === null) return;
  let i = 0;
  try {
    for (; i < items.length; i++) operation(items[i], a, b);
  } catch (error) {
    throw located(error, `item ${i}`);
  }
}
function placeItems({ call, index, Cs: items }, place2) {
  if (items === null) return;
  for (let i = 0; i < items.length; i++) items[i] = place2(call, index, items[i]);
}
var checkCountOf = ({ call, index, value, count }, needed) => checkEnough(call, index, value, count, needed);
var checkShownSizeOf = (item) => checkShownSize(item.call, item.index, item.value, item);
function collectItems({ call, Cs: items }, operation, a, b) {
  for (const [i, item] of items?.entries() ?? []) try {
    operation(item, a, b);
  } catch (error) {
    call.Vs(located(error, `item ${i}`));
  }
}
function placeList({ call, index, Cs: items }) {
  if (items === null) return 0;
  call.at = index;
  const size = (items.length + 1) * POINTER.size;
  const address = call.I(size, POINTER.size);
  const data = call.store.Ln(address + size);
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    data.setInt32(address + i * POINTER.size, typeof item === "number" ? item : item.address, true);
  }
  data.setInt32(address + size - POINTER.size, 0);
  return address;
}
function listAt(call, index, address, count, free, follow, ...operands) {
  const { r: instance } = call.p;
  const { store } = call;
  call.at = index;
  if (address === 0 && count !== 0) fail("argument", `${call.p.P(index)} is NULL; declare it c.nullable`);
  const pointers = [];
  for (let at = address; pointers.length !== count; at += POINTER.size) {
    const pointer = store.Ln(at + POINTER.size).getUint32(at, true);
    if (pointer === 0 && count === void 0) break;
    pointers.push(pointer);
  }
  const earlier = call.D;
  call.D = null;
  try {
    return pointers.map((pointer) => follow(call, index, pointer, ...operands));
  } finally {
    let gain = call.D;
    for (call.D = earlier; gain !== null; gain = gain.s) call.D = {
      state: gain.state,
      s: call.D
    };
    for (const pointer of pointers) if (free && pointer) runFree(instance, free, pointer);
  }
}
function cursorMoved(call, index, cell, start, count, size = 1) {
  const bytes = dataOf(call, cell + 4).getUint32(cell, true) - start;
  if (bytes >= 0 && bytes <= count * size && bytes % size === 0) return bytes / size;
  call.at = index;
  return fail("bounds", `C moved the cursor by ${bytes} bytes, in ${count} elements of ${size}`);
}
var functionParameter = (site, index, wasm, factory, fallback, waited) => new CallbackSite(site.r, `the callback in ${site.P(index)}`, {
  wasm,
  Cr: factory,
  Er: fallback,
  Mu: waited
});
function takeFunction(call, index, value, flags, parameter) {
  if (value === null && flags & 4) return 0;
  const { r: instance, type } = parameter;
  const argument = new Argument(call, index, value, flags);
  if (typeof value === "function") return call.lend(parameter.open(value, null), argument).address;
  const callback = callbackOf(value);
  if (callback) {
    const address = addressIn(instance.store, callback);
    const { wasm } = callback.Ct;
    if (wasm !== type.wasm) fail("argument", `it must be ${printType(type.wasm)}, not ${printType(wasm)}`);
    callback.w.hold();
    argument.o = callback.w;
    return address;
  }
  if (!isAddress(value)) badArgument("it", "a function, a Callback or an address", value);
  const found = functionAt(instance, value);
  if (isWasmFunction(found) && !canCallAs(found, type.wasm)) fail("argument", `function ${value} is declared as ${printType(type.wasm)}, but is of another type`);
  return value;
}
var CHUNK = 32768;
var SHARE = 3;
var OVERHEAD = 128;
var PIECE = 65536;
function markFrom(words, low, marks) {
  const count = marks.length | 0;
  for (let i = 0; i < words.length; i += 4) {
    const a = words[i] - low >>> 3;
    const b = words[i + 1] - low >>> 3;
    const c = words[i + 2] - low >>> 3;
    const d = words[i + 3] - low >>> 3;
    if (a < count) marks[a] = 1;
    if (b < count) marks[b] = 1;
    if (c < count) marks[c] = 1;
    if (d < count) marks[d] = 1;
  }
}
var Retained = class {
  #blocks = [];
  #chunks = /* @__PURE__ */ new Set();
  #holes = [];
  #at = 0;
  #end = 0;
  Hn = 0;
  #share = 0;
  Ki = false;
  constructor(instance) {
    this.r = instance;
  }
  add(block) {
    this.#blocks.push(block);
    this.Hn -= block.size + OVERHEAD;
  }
  copy(text) {
    let room = 3 * text.length + 1;
    if (this.#at + room > this.#end) {
      room = utf8Length(text) + 1;
      while (this.#at + room > this.#end) this.#nextHole();
    }
    const address = this.#at;
    const taken = (writeString(this.r, address, room, text) | 7) + 1;
    this.#at += taken;
    this.Hn -= taken;
    return address;
  }
  #nextHole() {
    if (this.#holes.length === 0) {
      const chunk = new Block(this.r, CHUNK, 8);
      this.#blocks.push(chunk);
      this.#chunks.add(chunk);
      this.#holes.push(chunk.address + CHUNK, chunk.address);
    }
    this.Hn -= this.#end - this.#at;
    this.#at = this.#holes.pop();
    this.#end = this.#holes.pop();
  }
  Du(isNeeded) {
    const { buffer } = this.r.store.memory;
    const share = buffer.byteLength / SHARE;
    this.Hn += share - this.#share;
    this.#share = share;
    if (this.#blocks.length === 0 || this.Hn >= 0 && !isNeeded) return;
    const blocks = this.#blocks.sort((a, b) => a.address - b.address);
    const [{ address: low }, last] = [blocks[0], blocks[blocks.length - 1]];
    const marks = new Uint8Array((last.address + last.size - low >>> 3) + 1);
    let at = 0;
    for (const { start, size } of [...blocks, {
      start: buffer.byteLength,
      size: 0
    }]) {
      for (; at < start; at += PIECE) {
        const count = Math.min(start - at, PIECE) >>> 2;
        markFrom(new Int32Array(buffer, at, alignUp(count, 4)), low | 0, marks);
      }
      at = alignUp(start + size + 64 - 15, 16);
    }
    const bytes = new Uint8Array(buffer);
    this.#holes = [];
    this.#at = this.#end = 0;
    this.Hn = share;
    this.#blocks = blocks.filter((block) => {
      const first = (block.address - low) / 8;
      const own = marks.subarray(first, first + (block.size >>> 3) + 1);
      const isPointedAt = own.includes(1);
      if (!isPointedAt) {
        this.#chunks.delete(block);
        bytes.fill(0, block.start, block.start + block.size + 64);
        block.release();
      } else if (this.#chunks.has(block)) this.#findHoles(block.address, own);
      return isPointedAt;
    });
  }
  #findHoles(start, marks) {
    const bytes = this.r.store.g(start + CHUNK).subarray(start, start + CHUNK);
    let free = 0;
    for (let i = marks.indexOf(1); i >= 0; i = marks.indexOf(1, i + 1)) {
      const first = i && alignUp(bytes.lastIndexOf(0, 8 * i - 1) + 1, 8);
      if (first > free) this.#holes.push(start + first, start + free);
      free = alignUp(bytes.indexOf(0, 8 * i) + 1, 8) || CHUNK;
    }
    if (free < CHUNK) this.#holes.push(start + CHUNK, start + free);
  }
};
var retainedBy = (instance) => instance.Kl ??= new Retained(instance);
function takeString(call, index, value, flags) {
  return call.j && !(flags & (8 | 16)) && typeof value === "string" && !value.includes("\0") ? value : takeAnyString(call, index, value, flags);
}
function takeAnyString(call, index, value, flags) {
  const argument = new Argument(call, index, value, flags);
  if (typeof value === "string") {
    if (value.includes("\0")) badArgument("a C string", "free of NUL", value);
    const isMeasured = flags & 64 || call.p.r.debug !== null;
    if (isMeasured) argument.count = utf8Length(value);
    argument.size = isMeasured ? argument.count + 1 : roomForText(value);
  } else if (value !== null || !(flags & 4)) {
    const segment = segmentOf(value) ?? badArgument("it", "a string", value);
    addressIn(call.store, segment);
    argument.hold(segment);
    argument.count = stringSizeIn(segment);
  }
  return argument;
}
function placeString(call, index, taken) {
  call.at = index;
  if (typeof taken !== "string") return placeAnyString(taken);
  const room = roomForText(taken);
  const address = call.u.take(room) || call.I(room, 1);
  writeString(call, address, room, taken);
  return address;
}
function placeAnyString(argument) {
  const { call, value, size } = argument;
  if (typeof value !== "string") return argument.address;
  argument.address = call.I(size, 1, argument.flags & 8 ? argument : void 0);
  argument.count = writeString(call, argument.address, size, value);
  return argument.address;
}
function stringAt(call, index, address, size) {
  call.at = index;
  return readString(call.store, address, size);
}
var LONGEST_SHARING = 256;
function sweep(instance, used, isNeeded) {
  const queue = queueOf(instance);
  if (used > 0 || queue.Ve > 0 || queue.h) return false;
  retainedBy(instance).Du(isNeeded);
  return true;
}
function reclaimLater({ p: { r: instance } }) {
  const { Kl: retained, u: scratch } = instance;
  if (!retained || retained.Hn >= 0 || retained.Ki) return;
  retained.Ki = true;
  postpone(instance, new Chore(() => retained.Ki = !sweep(instance, scratch.m)));
}
function reclaim(call) {
  const { r: instance } = call.p;
  const { Kl: retained } = instance;
  if (retained && retained.Hn < 0 && !sweep(instance, call.m)) reclaimLater(call);
}
function takeLasting(call, index, value, flags) {
  reclaim(call);
  return takeString(call, index, value, value?.length > LONGEST_SHARING ? flags | 8 : flags);
}
function placeLasting(call, index, taken) {
  try {
    return place(call, index, taken);
  } catch {
    sweep(call.p.r, call.m, true);
    return place(call, index, taken);
  }
}
function place(call, index, taken) {
  call.at = index;
  if (typeof taken === "string") return placeInChunk(call, index, taken);
  const { value, flags } = taken;
  taken.flags |= 8;
  if (typeof value === "string" && call.shared !== 0 && !(flags & 8)) {
    taken.address = placeInChunk(call, index, value);
    taken.size = utf8Length(value) + 1;
  } else placeString(call, index, taken);
  const { H: loan } = taken;
  if (loan instanceof Block) {
    taken.H = null;
    call.lend({ release: () => retainedBy(call.p.r).add(loan) });
  }
  return taken.address;
}
function placeInChunk(call, index, text) {
  const address = retainedBy(call.p.r).copy(text);
  placeWord(call, index, address);
  return address;
}
var textForm = (encoding, inUnits) => new TextForm(encoding, inUnits);
function takeText(call, index, value, flags, form) {
  const { store } = call;
  const argument = new Argument(call, index, value, flags | 32);
  const isSized = (flags & 128) !== 0;
  if (typeof value === "string") argument.size = form.sizeOf(value, isSized);
  else if (isSized && arrayName(value) === "Uint8Array") findBytes(argument, 1);
  else if (value !== null || !(flags & 4)) {
    addressIn(store, segmentOf(value) ?? badArgument("it", "a string", value));
    findBytes(argument, form.unit);
    if (!isSized) argument.size = form.sizeAt(store, argument.origin, argument.size);
    if (argument.size < 0) fail("unterminated", "the segment holds no NUL");
  }
  const { size } = argument;
  if (size % form.unit !== 0) badArgument("its size", `a multiple of ${form.unit}`, size);
  argument.count = size / form.step;
  return argument;
}
function placeText(argument, form) {
  const { call, value, size } = argument;
  if (value === null || argument.segment !== null) return argument.address;
  call.at = argument.index;
  const kept = argument.flags & 8 ? argument : void 0;
  argument.address = call.I(size + form.unit, form.unit, kept);
  copyIn(argument);
  form.write(call.store, argument.address, size, typeof value === "string" ? value : "");
  return argument.address;
}
function textAt(call, index, address, form, count) {
  call.at = index;
  return address === 0 ? null : form.read(call.store, address, count && count * form.step);
}
function terminatedTextAt(call, index, address, form, room) {
  const { store } = call;
  call.at = index;
  const size = form.sizeAt(store, address, room * form.step);
  if (size < 0 && room > 0) fail("unterminated", "C filled it, and left no room for a terminator");
  return form.read(store, address, Math.max(size, 0));
}
function retainedRoom(instance, size) {
  const block = new Block(instance, size, 1);
  retainedBy(instance).add(block);
  return block.address;
}
var roomOfC = (instance, size) => instance.malloc(size) || fail("memory", `the module has no room for ${size} bytes`);
function answerString(call, value, isOwned) {
  call.at = -1;
  if (typeof value !== "string") return fromWasm(checkPointer(call, -1, value));
  if (value.includes("\0")) badArgument("a C string", "free of NUL", value);
  const size = utf8Length(value) + 1;
  const address = (isOwned ? roomOfC : retainedRoom)(call.p.r, size);
  writeString(call, address, size, value);
  return address;
}
function wipeCopy(argument) {
  const { call } = argument;
  call.lend({ release() {
    const { address, size, origin } = argument;
    if (address !== 0 && address !== origin) zero(call.store, address, size);
  } });
}
function wipeCell(call, address, size, count = 1) {
  call.lend({ release: () => zero(call.store, address, size * count) });
}
function callbackPool(types) {
  const taken = {};
  const imports = {};
  for (const wasm of types) {
    const callees = [];
    taken[wasm] = callees;
    imports[wasm] = (number, ...raws) => callees[number].run(callees[number], ...raws);
  }
  return {
    imports,
    serve(instance) {
      callbackTableOf(instance).Pr = (callee) => {
        const callees = taken[callee.wasm];
        const address = instance.f.find(`memseg_callback_${callee.wasm}`)?.(callees.length);
        if (address) callees.push(callee);
        return address;
      };
    }
  };
}
function takeOptions(description, source, given, types) {
  checkOptions(given, {
    ...source?.[INSTANCE] ? { compiler: "object" } : types,
    checks: "object"
  });
  description.checks?.(given.checks);
  return {
    ...given,
    debug: given.debug ?? description.debug
  };
}
var startedOf = (started, options) => ({
  r: started[INSTANCE] ?? started,
  runtime: started[INSTANCE] && started,
  options
});
var debuggingOf = ({ debugging }, { debug }) => debug ? debugging ?? fail("unsupported", "these bindings have no debug mode; generate them with --debug") : void 0;
var checksNamed = (names) => (checks) => {
  for (const name of names) checkFunction(checks?.[name], `the option checks.${name}`);
};
function startAttached(description, source, given = {}) {
  const options = takeOptions(description, source, given, RUNTIME_OPTIONS);
  if (source?.[INSTANCE]) return startedOf(source, options);
  const parts = findParts(source);
  if (hasCore(parts)) {
    const { attach } = description;
    if (!attach) fail("unsupported", "the module is linked with memseg; pass open attach(module)");
    const { checks, ...own } = options;
    return startedOf(attach(source, own), options);
  }
  const instance = new Instance(parts, options.onReport, null, debuggingOf(description, options));
  instance.t.Lu(stackOf(parts));
  return startedOf(guard(instance), options);
}
var isWatched = ({ imports, wasi, debug }) => !(imports || wasi || debug);
function instanceOf(parts, options, description) {
  const instance = new Instance(parts, options.onReport, null, debuggingOf(description, options));
  instance.t.Lu(builtStack(parts), isWatched(options));
  return instance;
}
var launchAlone = (module, options, [imports], description) => ({
  imports,
  v(instance) {
    initialize(instance, options);
    return instanceOf(partsOf(module, instance), options, description);
  }
});
function launchObserving(module, options, [imports], description) {
  let parts;
  const env = { mseg_import_freed: (address) => parts.Or.Ms(address) };
  return {
    imports: {
      ...imports,
      env
    },
    v(instance) {
      initialize(instance, options);
      parts = observed(partsOf(module, instance));
      return instanceOf(parts, options, description);
    }
  };
}
function launchImporting(module, options, ours, description) {
  let parts;
  const { imports, v: finish } = link(module, options, [{ env: { mseg_import_freed: (address) => parts.Or.Ms(address) } }, ...ours], description.wasi);
  let recovery = { k: 0 };
  let queue = { Ve: 0 };
  const system = isWatched(options) && imports.wasi_snapshot_preview1 || {};
  for (const [name, answer] of Object.entries(system)) system[name] = (...raws) => {
    recovery.k++;
    queue.Ve++;
    try {
      return answer(...raws);
    } finally {
      recovery.k--;
      queue.Ve--;
    }
  };
  return {
    imports,
    v(instance) {
      parts = observed(finish(instance));
      const started = guard(instanceOf(parts, options, description));
      ({ t: recovery } = started);
      queue = queueOf(started);
      return started;
    }
  };
}
function checkFingerprint({ fingerprint }, has) {
  if (fingerprint && !has(fingerprint)) fail("unsupported", "the .wasm is not the one that these bindings were generated with");
}
function launchOf(description, module, options) {
  checkFingerprint(description, (name) => exportsName(module, name));
  const { launch = launchAlone } = description;
  const pool = description.pool?.();
  const { imports, v: finish } = launch(module, options, [{ memseg_callbacks: pool?.imports }], description);
  return {
    imports,
    v(instance) {
      const started = startedOf(finish(instance), options);
      pool?.serve(started.r);
      return started;
    }
  };
}
function join(description, runtime, options) {
  checkFingerprint(description, runtime[INSTANCE].f.find);
  return startedOf(runtime, options);
}
async function startModule(description, source, given = {}) {
  if (source === null) fail("unsupported", "the .wasm has no URL here; pass open its Module, or build with --inline");
  source = await source;
  const options = takeOptions(description, source, given, LOAD_OPTIONS);
  if (source?.[INSTANCE]) return join(description, source, options);
  const module = await compileModule(source);
  return instantiate(module, launchOf(description, module, options));
}
function startModuleSync(description, source, given = {}) {
  const options = takeOptions(description, source, given, LOAD_OPTIONS);
  if (source?.[INSTANCE]) return join(description, source, options);
  const module = compileModuleSync(source);
  const { imports, v: finish } = launchOf(description, module, options);
  return finish(new WebAssembly.Instance(module, imports));
}
function inlined(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
var openModule = async (description, source, options) => bindingsOf(description, await startModule(description, source, options));
var openModuleSync = (description, source, options) => bindingsOf(description, startModuleSync(description, source, options));
var openAttached = (description, source, options) => bindingsOf(description, startAttached(description, source, options));
function checkLength(call, index, value, length, unit, note) {
  if (length < 0 || length >= (typeof length === "bigint" ? 2 ** 63 : 2 ** 31)) return;
  const isText = typeof value === "string";
  if (isText && length < value.length) return;
  const size = isText ? utf8Length(value) + 1 : segmentOf(value)?.B ?? Infinity;
  const count = Number(length);
  const advice = `write the note ${note}`;
  call.at = index;
  if (count * unit > size) fail("bounds", `it has ${isText ? size - 1 : size} bytes, but seems to be given a length of ${count}; ${advice}`);
  if (isText && count === value.length && count !== size - 1) fail("argument", `it has ${size - 1} bytes, but seems to be given its ${count} characters as its length; ${advice}`);
}
function closeDestroyed(call, value, note) {
  const how = `was passed to ${call.p.name}, which seems to free it; if it does not, write the note ${note}`;
  const segment = segmentOf(value);
  const object = segment ? segment.w.Ho : value?.[HANDLE_STATE];
  if (object?.Mi !== false || segment && segment.x !== object.address) return;
  object.Ll?.();
  object.Nr(how);
  object.kept?.Is(object, false);
}
function withMembers(value, layout) {
  if (value?.[HANDLE_STATE]) return value.record;
  if (Array.isArray(value)) return value[0];
  return layout && segmentOf(value) && !value[RECORD_LAYOUT] ? value.record(layout) : value;
}
function memberSize(value, path, layout) {
  const found = path.reduce((struct, name2) => struct?.[name2], withMembers(value, layout));
  const name = path.join(".");
  if (!Number.isInteger(found) && typeof found !== "bigint") badMember(name, "an integer", found);
  return found < 0 ? fail("bounds", `its size comes from member ${show(name)}, which is ${found}`) : Number(found);
}
function afterOpening(opened, step) {
  if (opened.then) return opened.then((api) => afterOpening(api, step));
  step(opened, behind.get(opened));
  return opened;
}
var withExterns = (open, types) => (description, source, options) => {
  const { externs = {}, ...others } = options ?? {};
  const names = Object.keys(types);
  for (const name of names) checkFunction(externs?.[name], `the option externs.${name}`);
  checkOptions(externs, Object.fromEntries(names.map((name) => [name, "function"])));
  return afterOpening(open(description, source, others), (_, { r: instance }) => {
    for (const name of names) {
      const [wasm, factory, fallback, waited] = types[name];
      const type = {
        wasm,
        Cr: factory,
        Er: fallback,
        Mu: waited
      };
      const { address } = new CallbackSite(instance, `the extern ${name}`, type).open(externs[name].bind(externs), null);
      findFunction(instance, `memseg_supply_${name}`)(address);
    }
  });
};
var renamed = (symbols) => ({ r: instance, name }) => findFunction(instance, Object.hasOwn(symbols, name) ? symbols[name] : name);
var ofTypes = (types, { find, resumable: resumable2, halvesOf: halvesOf2 } = {}) => (site, isAsync, index) => {
  const target = find?.(site, isAsync, index) ?? findFunction(site.r, site.name);
  return checkTarget(site, target, types[index], isAsync ? resumable2 : void 0, halvesOf2);
};
var SIGNS = [
  "emscripten_stack_get_current",
  "_emscripten_stack_restore",
  "stackSave"
];
function checkLibc({ f: parts }, libc, what) {
  const isEmscripten = parts.Rr !== void 0 || SIGNS.some((name) => parts.find(name));
  if (isEmscripten === (libc === "emscripten")) return;
  fail("unsupported", `${what}, which may differ between WASI and Emscripten. ${isEmscripten ? "Emscripten built this module; generate the bindings with --compiler emcc" : "this module is not Emscripten's; generate the bindings with clang"}`);
}
var withLibc = (open, libc, what) => (description, source, options) => afterOpening(open(description, source, options), (_, { r: instance }) => checkLibc(instance, libc, what));
var forLibc = (libc, cause, factory) => (site, ...rest) => {
  checkLibc(site.r, libc, `${site.name} depends on ${cause}`);
  return factory(site, ...rest);
};
function addressOf({ exports, Rr: glue }, symbol) {
  const found = Object.getOwnPropertyDescriptor(exports, glue ? `_${symbol}` : symbol)?.value;
  const address = found instanceof WebAssembly.Global ? found.value : found;
  return typeof address === "number" ? fromWasm(address) : fail("argument", `the module exports no variable "${symbol}"`);
}
function targetOf(parts, [symbol, , getter2]) {
  const address = addressOf(parts, symbol);
  return getter2 ? () => new DataView(parts.memory.buffer)[getter2](address, true) : () => address;
}
var withVariables = (open, variables) => (description, source, given) => afterOpening(open(description, source, given), (api, { r: instance, options }) => {
  for (const [name, variable] of Object.entries(variables)) {
    const [, factory] = variable;
    let read;
    const get = () => {
      read ??= factory(new Site(instance, name), targetOf(instance.f, variable), api, options.checks);
      return read();
    };
    Object.defineProperty(api, name, { get });
  }
});
export { ADDRESS_LIMIT, ALONE, Argument, Block, CALLBACK, CODES, CONSUMED, COPY, COUNTED, Call, CallbackSite, Chore, F32, F64, FREES, HANDLE_STATE, I16, I32, I64, I8, INSPECT, INSTANCE, IS_LAYOUT, Instance, KEPT, LOAD_OPTIONS, Life, LifeOwner, MAX_ALIGNMENT, MEASURED, NO_VIEWS, NULLABLE, Owner, POINTER, Places, READS, RECORD_LAYOUT, RESULT, RUNTIME_OPTIONS, RangeIndex, SCALARS, SEGMENT, SIZED, SegmentError, Site, Store, TextForm, U16, U32, U64, U8, UNCLAIMED, WAITED, WRITES, access, addressForMember, addressIn, addressMember, adopt, afterReturn, alignUp, announceOutput, answerStatus, answerString, areMany, arrayAt, arrayBuffer, arrayLength, arrayName, arrayOffset, arraySet, assignMembers, assignObjects, badArgument, badMember, beginBrief, beginCall, beginCallback, behind, bindAll, boundFunctionAt, briefCallOf, callOf, callWaiting, callbackFailed, callbackOf, callbackPool, canCallAs, captured, caught, checkAccess, checkAligned, checkAlignment, checkAnswer, checkArrayAt, checkBool, checkBounds, checkCountOf, checkEnough, checkEnum, checkF32, checkF64, checkFunction, checkI16, checkI32, checkI64, checkI8, checkLayout, checkLength, checkNonNull, checkOptions, checkPointer, checkResult, checkShownSize, checkShownSizeOf, checkSize, checkStatus, checkTarget, checkU16, checkU32, checkU64, checkU8, checksNamed, clearErrno, closeDestroyed, codecOf, collectItems, compileModule, copy, copyArrayIn, copyBack, copyOfList, copyOut, copyRecord, countBy, countOf, countOf$1, countWritten, cursorMoved, dataOf, decode, describe, destroying, eachItem, elementOf, elementOffset, encode, encodedLength, endBrief, endCall, endCallback, endWait, errnoOf, exportsName, fail, failed, fill, findFunction, findParts, findPlace, findTarget, findTerminator, forLibc, freeFunction, freeOwned, fromWasm, functionAt, functionParameter, guard, halvesOf, handlerOf, hasCore, holding, indexAt, initialize, inlined, instantiate, isAddress, isBool, isDestroying, isFloat, isI16, isI32, isI64, isI8, isLayout, isObject, isU16, isU32, isU64, isU8, isWasmFunction, joinQueue, launchImporting, launchObserving, lendBuffer, lentMemberAt, lifeOfViews, link, listAt, listObjects, locate, located, mallocString, memberSize, mismatch, move, newBytes, newCall, noteRepeats, observed, ofTypes, onFirstRead, openAttached, openDeferred, openModule, openModuleSync, outsideArraySize, perInstance, placeArray, placeBuffer, placeItems, placeLasting, placeList, placeObjects, placeString, placeStruct, placeText, placeWord, placesNear, placesOf$1 as placesOf, pointedInto, pointerType, postpone, printType, protect, putVariadic, readObjects, readString, reclaim, reclaimLater, refreshInput, refuseMember, refuseRange, refuseValue, reinterpret, renamed, resultAt, resumable, resumeCallback, retainedBy, returnArray, returnMembers, rewriteObjects, runCleanup, runDestructor, runFree, scalarOfArray, segmentOf, sequenceMember, settle, show, shownAfter, stackOf, startAttached, startModule, startPolling, startTurn, statusOf, stringAt, suspendable, takeAllAsArguments, takeArray, takeBlock, takeCell, takeCells, takeElements, takeErrno, takeFixed, takeFunction, takeLasting, takeList, takeObjects, takePointer, takeString, takeStruct, takeText, takeUntyped, terminatedTextAt, textAt, textForm, throwSince, toBigInt, toBool, toCount, toF32, toI16, toI8, toU16, toU32, toU64, toU8, trapped, valueAt, valuesAt, viewOf, viewsOf, waitTurn, waitedFailed, watchInput, wipeCell, wipeCopy, withBytes, withExterns, withLibc, withOpenTable, withVariables, zero, zeroArray, zeroBuffer, zeroPadding };

//# sourceMappingURL=calls.js.map