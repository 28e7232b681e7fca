import { ALONE, CODES, COPY, Call, Chore, INSPECT, INSTANCE, Instance, Life, RESULT, RUNTIME_OPTIONS, RangeIndex, SegmentError, WRITES, alignUp, arrayBuffer, arrayOffset, badArgument, behind, captured, checkAccess, checkAlignment, checkFunction, checkLayout, checkOptions, checkSize, compileModule, decode, describe, exportsName, fail, findParts, fromWasm, guard, hasCore, initialize, link, located, postpone, readString, runCleanup, settle, show, stackOf, throwSince, viewsOf, withOpenTable } from "./calls.js";
import { Arena, ArenaState, Core, arenaOf, bind, openArena, passedByAddress, published, wordAt } from "./bind.js";
import { checkSegment, segmentAt, sharedBytes, toSegment } from "./segments.js";
import { f32, f64, groupOf, i16, i32, i64, i8, memberNamed, packedTo, pointer, sequenceOf, u16, u32, u64, u8 } from "./layouts.js";
import { Handle } from "./handles.js";
var CHUNK_SIZES = [
  768,
  6144,
  49152,
  65536
];
var LARGE = 16384;
var Contents = class {
  Gn = /* @__PURE__ */ new Uint32Array(1);
  An = [];
  Bn = 0;
  Te = [];
  Dn = [];
  Zi = false;
  Zn = 0;
  start(state) {
    if (this.An.length > 0 && !state.Yr) this.#useNextChunk(state);
  }
  Tn({ f: parts }, kept) {
    while (this.An.length > kept) parts.free(this.An.pop().address);
  }
  allocate(state, size, alignment, zeroed) {
    if (this.Gn[0] + size > state.budget) return 0;
    if (size + alignment > LARGE || state.Yr) return this.#block(state, size, alignment, zeroed);
    let address = 0;
    while (!address && this.#hasNextChunk(state.r, size + alignment)) {
      this.#useNextChunk(state);
      address = state.Ue(size, alignment, zeroed);
    }
    return address;
  }
  #hasNextChunk(instance, room) {
    const { An: chunks } = this;
    if (this.Bn < chunks.length) return true;
    const size = Math.max(room, CHUNK_SIZES[Math.min(chunks.length, CHUNK_SIZES.length - 1)]);
    const address = instance.malloc(size);
    if (address) chunks.push({
      address,
      size
    });
    return address !== 0;
  }
  #useNextChunk(state) {
    const { address, size } = this.An[this.Bn++];
    state.r.store.g(address + size);
    state.Sl(address, address + size, this.Gn, 0);
  }
  #block({ r: instance, debug }, size, alignment, zeroed) {
    const margin = debug?.Ur ?? 0;
    const base = instance.malloc(size + alignment + 2 * margin);
    if (!base) return 0;
    const address = alignUp(base + margin, alignment);
    const guards = debug?.Tr(address, size);
    this.Te.push({
      base,
      guards
    });
    this.Gn[0] += size;
    if (zeroed) instance.store.g(address + size).fill(0, address, address + size);
    guards?.set();
    return address;
  }
  defer(cleanup) {
    this.Dn.push(cleanup);
  }
  empty(state) {
    const { An: chunks } = this;
    if (this.Dn.length + this.Te.length > 0) this.#cleanUp(state);
    this.Gn[0] = this.Bn = 0;
    const kept = ++this.Zn > 4 && chunks[0]?.size === CHUNK_SIZES[0] ? 1 : 0;
    if (state.closed && chunks.length > kept) this.Tn(state.r, kept);
  }
  #cleanUp(state) {
    const { r: instance } = state;
    const { Dn: cleanups, Te: blocks } = this;
    this.Zi = !state.closed;
    for (let next = cleanups.pop(); next; next = cleanups.pop()) runCleanup(instance, next);
    let corruption;
    for (let block = blocks.pop(); block; block = blocks.pop()) {
      const { guards } = block;
      const problem = guards?.Pn();
      if (guards && problem) corruption = state.debug?.Fn(state, problem, guards);
      guards?.Ro();
      instance.f.free(block.base);
    }
    this.Zi = false;
    if (corruption) postpone(instance, corruption);
  }
};
var Foreign = class {
  name = "attached";
  r = null;
  compiler = null;
  #older = /* @__PURE__ */ new Set();
  #newest = null;
  #spare = null;
  #global = null;
  start(instance, compiler) {
    this.r = instance;
    this.compiler = compiler;
    viewsOf(instance.store);
    this.#global = new ArenaState(this, "global", Infinity, true);
    this.open(this.#global);
    this.#newest = null;
  }
  open(state) {
    const { store, debug } = this.r;
    state.Bo(this.#spare ?? new Contents(), new Life(store, state, null), debug !== null);
    this.#spare = null;
    state.data.start(state);
    if (this.#newest !== null) this.#older.add(this.#newest);
    this.#newest = state;
  }
  global() {
    return this.#global;
  }
  Us(state) {
    if (state.data.Zi) state.fail("busy");
    return new Life(this.r.store, state, null);
  }
  allocate(state, size, alignment, zeroed) {
    return state.data.allocate(state, size, alignment, zeroed);
  }
  lend(state, range) {
    checkAccess(range, 0, range.B, false);
    return new Life(range.w.store, state, null).Mn(state.In());
  }
  defer(state, cleanup) {
    state.data.defer(cleanup);
  }
  end(state, ending) {
    if (state.data.Zi) state.fail("busy");
    if (state === this.#global || state.shared && ending === 2) state.fail("unsupported");
    if (!state.Yn(ending)) this.v(state);
    else if (ending !== 1) state.fail("busy");
  }
  v(state) {
    const { t: recovery } = this.r;
    const { length } = recovery.e;
    state.data.empty(state);
    if (state.closed) {
      if (state === this.#newest) this.#newest = null;
      else this.#older.delete(state);
      this.#spare?.Tn(this.r, 0);
      this.#spare = state.data;
    }
    throwSince(recovery, length);
  }
  liveBytes(state) {
    return state.data.Gn[0];
  }
  #all() {
    return this.#newest ? [...this.#older, this.#newest] : [...this.#older];
  }
  stats() {
    const states = this.#all();
    return {
      liveBytes: states.reduce((sum, state) => sum + this.liveBytes(state), 0),
      openArenas: states.length
    };
  }
  list() {
    return this.#all().filter((state) => !state.closed);
  }
};
var OPTIONS = {
  name: "string",
  budget: "number",
  shared: "boolean"
};
function openWith(backend, options) {
  checkOptions(options, OPTIONS);
  const { name = "", budget = Infinity, shared = false } = options;
  if (budget !== Infinity) checkSize(budget, "a budget");
  if (name.includes("\0")) badArgument("a name", "free of NUL", name);
  return openArena(backend, name, budget, shared);
}
var Runtime = class {
  #global;
  #hasShownExports = false;
  constructor(instance, backend, { compiler } = {}) {
    if (!backend?.start) fail("argument", "use load or attach, not new");
    if (compiler && !compiler._compile) badArgument("compiler", "memseg's own, or null", compiler);
    this._instance = instance;
    this._backend = backend;
    backend.start(instance, compiler);
  }
  get [INSTANCE]() {
    return this._instance;
  }
  get exports() {
    if (!this.#hasShownExports) this._instance.t.k++;
    this.#hasShownExports = true;
    return this._instance.f.exports;
  }
  get globalArena() {
    this.#global ??= arenaOf(this._backend.global());
    return this.#global;
  }
  arena(options) {
    const backend = this._backend;
    return options === void 0 ? openArena(backend, "", Infinity, false) : openWith(backend, options);
  }
  scope(use, options) {
    checkFunction(use, "a scope");
    const arena = this.arena(options);
    return settle(arena, use);
  }
  bind(target, parameters, result) {
    return bind(this._backend, target, parameters, result);
  }
  bindAsync(target, parameters, result) {
    return bind(this._backend, target, parameters, result, { Y: true });
  }
  stats() {
    return this._backend.stats();
  }
  listArenas() {
    return this._backend.list().map((state) => ({
      name: state.name,
      liveBytes: state.liveBytes,
      origin: state.debug?.Eo(state) ?? ""
    }));
  }
  get [COPY]() {
    return SegmentError;
  }
  [INSPECT]() {
    const { debug, f: parts } = this._instance;
    return `Runtime(${`${this._backend.name}${debug ? ", debug" : ""}`}, ${parts.memory.buffer.byteLength} bytes of memory)`;
  }
};
var instanceOf = (runtime) => runtime instanceof Runtime ? runtime._instance : badArgument("a runtime", "a Runtime", runtime);
function startRuntime(parts, options, debugging2, core) {
  core?.Xs(parts);
  const instance = new Instance(parts, options.onReport, core, options.debug ? debugging2 : void 0);
  guard(instance);
  if (!core) instance.t.Lu(stackOf(parts));
  return new Runtime(instance, core ?? new Foreign(), options);
}
function runtimeFor(started) {
  started.runtime ??= new Runtime(guard(started.r), new Foreign(), started.options);
  return started.runtime;
}
function runtimeOf(bindings) {
  return runtimeFor(behind.get(bindings) ?? badArgument("the bindings", "what a generated module's open gave", bindings));
}
var GUARD_SIZE = 16;
var GUARD_BYTE = 253;
var POISON_BYTE = 221;
var Guards = class {
  constructor(store, address, size, width = 16) {
    this.store = store;
    this.address = address;
    this.size = size;
    this.width = width;
  }
  #bytes(offset, size) {
    const start = this.address + offset;
    return this.store.g(start + size).subarray(start, start + size);
  }
  set() {
    for (const offset of [this.size, -this.width]) this.#bytes(offset, this.width).fill(GUARD_BYTE);
  }
  Ir() {
    for (const offset of [this.size, -this.width]) {
      const at = this.#bytes(offset, this.width).findLastIndex((byte) => byte !== GUARD_BYTE);
      if (at >= 0) return offset + at;
    }
  }
  Pn() {
    const offset = this.Ir();
    if (offset === void 0) return "";
    return offset < 0 ? "write before the start" : "write past the end";
  }
  Ro() {
    this.#bytes(0, this.size).fill(POISON_BYTE);
  }
};
var LEAST_GUARD = 256;
var MOST_GUARD = 2 ** 22;
var STACK_MARGIN = 1024;
var placeOf$1 = ({ array, origin }) => array ? [arrayBuffer(array), arrayOffset(array)] : [null, origin];
var DebugCall = class extends Call {
  #copies = [];
  #isInspected = false;
  #debug;
  #stackEnd;
  #stackBytes;
  constructor(site, debug) {
    super(site);
    this.shared = 0;
    this.#debug = debug;
    this.#stackEnd = fromWasm(debug.stackEnd() ?? 0);
    this.#stackBytes = this.#lastOfStack().slice();
    this.lend({ release() {
    } });
  }
  #lastOfStack() {
    const end = this.#stackEnd && this.#stackEnd + STACK_MARGIN;
    return this.store.g(end).subarray(this.#stackEnd, end);
  }
  I(size, alignment, kept) {
    const index = this.at;
    const width = alignUp(Math.min(size, MOST_GUARD) + LEAST_GUARD, Math.max(alignment, 64));
    const start = super.I(size + 2 * width, alignment, kept);
    const guards = new Guards(this.store, start + width, size, width);
    guards.set();
    this.#copies.push({
      index,
      guards,
      kept
    });
    const name = `copy of ${index === -2 ? "an argument" : this.p.P(index)}`;
    this.#debug.checker?.narrow(guards.address, size, name, !kept);
    return guards.address;
  }
  Vs(error) {
    const { at } = this;
    this.#inspect();
    this.at = at;
    super.Vs(at === -1 ? this.#debug.checker?.takeReport(error) ?? error : error);
  }
  release() {
    this.#inspect();
    for (const { guards, kept } of this.#copies) if (kept?.H !== null) guards.Ro();
    super.release();
    this.#debug.checker?.passOnReports();
  }
  #inspect() {
    if (this.#isInspected) return;
    this.#isInspected = true;
    const all = [];
    for (let it = this.n; it !== null; it = it.s) all.push(it);
    all.reverse();
    this.#reportOverlaps(all.filter(({ flags, Cs: items2 }) => !(flags & 32) && items2 === null));
    this.#check(-1, void 0, () => {
      if (this.#lastOfStack().some((byte, i) => byte !== this.#stackBytes[i])) fail("corrupt", "the C stack overflowed; build with a larger one");
    });
    const items = /* @__PURE__ */ new Map();
    for (const list of all.filter(({ flags }) => flags === 32)) for (const [i, item] of list.Cs?.entries() ?? []) items.set(item.address ?? item, i);
    for (const { index, guards } of this.#copies) this.#check(index, items.get(guards.address), () => {
      const offset = guards.Ir();
      if (offset !== void 0) fail("corrupt", `C wrote at offset ${offset}, outside its ${guards.size} bytes`);
    });
    for (const { index, segment, address } of all) this.#check(index, items.get(address), () => {
      const damage = segment && this.#debug.inspect(segment);
      if (damage) throw damage;
    });
    this.at = -2;
  }
  #check(index, item, check) {
    this.at = index;
    try {
      check();
    } catch (error) {
      super.Vs(item === void 0 ? error : located(error, `item ${item}`));
    }
  }
  #reportOverlaps(all) {
    const { r: instance } = this.p;
    for (const [i, one] of all.entries()) for (const other of all.slice(0, i)) {
      const [[buffer, start], [otherBuffer, otherStart]] = [one, other].map(placeOf$1);
      const overlap = Math.min(start + one.size, otherStart + other.size) - Math.max(start, otherStart);
      const isSame = start === otherStart && one.size === other.size && one.address === other.address;
      if (!(buffer === otherBuffer && Math.min(start, otherStart) >= 0 && overlap > 0) || isSame || !((one.flags | other.flags) & 2)) continue;
      const message = `${this.p.P(one.index)} shares ${overlap} bytes with parameter ${other.index}, and one writes`;
      instance.Hl(new SegmentError("corrupt", message));
    }
  }
};
function here() {
  const errors = Error;
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = 20;
  const { stack } = /* @__PURE__ */ new Error();
  errors.stackTraceLimit = limit;
  return stack;
}
function placeOf(stack, bound) {
  const folder = String(import.meta.url).match(/^\w+:\/\/(.*\/host-js\/)(src|dist)\//)?.[1];
  const frames = stack?.split("\n").filter((line) => /:\d+:\d+\)?$/.test(line)) ?? [];
  const isBound = (line) => bound.has(/([\w$]+?)_?(@| \(| \[)/.exec(line)?.[1] ?? "");
  const own = folder && frames.find((line) => !line.includes(folder) && !isBound(line));
  return (own ? [own] : frames).map((line) => line.trim().replace(/^at /, "")).join(" < ");
}
var Debugger = class {
  #traces = /* @__PURE__ */ new WeakMap();
  #origins = /* @__PURE__ */ new WeakMap();
  #handles = /* @__PURE__ */ new WeakMap();
  #borrowed = new RangeIndex();
  #bound = /* @__PURE__ */ new Set();
  checker;
  Ur = 16;
  constructor(instance) {
    if (!globalThis.WeakRef) fail("unsupported", "debug mode needs WeakRef; in workerd, set the flag enable_weak_ref");
    this.r = instance;
    const { find, Jr: findGlobal } = instance.f;
    const stackLow = findGlobal("__stack_low");
    this.stackEnd = find("emscripten_stack_get_end") ?? (() => stackLow?.value);
    this.borrows = /* @__PURE__ */ new Map();
    this.collected = new FinalizationRegistry((state) => {
      if (state.closed || state.E?.isAlive === false) return;
      const reason = `was garbage-collected while open, with ${state.liveBytes} live bytes`;
      instance.Hl(new SegmentError("memory", state.Br(reason)));
    });
    this.collectedHandles = new FinalizationRegistry((state) => {
      if (state.Q || state.Io !== null || this.#handles.get(state)?.deref()) return;
      const reason = `was garbage-collected while open${this.#madeAt(state)}`;
      instance.Hl(new SegmentError("memory", `${state.Fs} ${reason}`));
    });
  }
  #placeOf(stack) {
    return placeOf(stack, this.#bound);
  }
  #traceOf(state) {
    const trace = this.#traces.get(state) ?? { allocations: new RangeIndex() };
    this.#traces.set(state, trace);
    return trace;
  }
  N(site) {
    this.#bound.add(site.name);
    return new DebugCall(site, this);
  }
  Tr(address, size) {
    return new Guards(this.r.store, address, size);
  }
  Bo(arena, state) {
    this.#traceOf(state).Bo = here();
    this.collected.register(arena, state, state);
  }
  Yn(state, isReset) {
    const trace = this.#traceOf(state);
    trace.Q = here();
    trace.verb = isReset ? "reset" : "closed";
    trace.freeing = trace.allocations;
    trace.allocations = new RangeIndex();
    if (!isReset) this.collected.unregister(state);
  }
  Wr(state) {
    const known = this.#handles.get(state)?.deref();
    if (known) return known;
    const handle = new Handle(state);
    this.#handles.set(state, new WeakRef(handle));
    if (!this.#origins.has(state)) this.#origins.set(state, here());
    if (state.Wi) this.collectedHandles.register(handle, state, state);
    return handle;
  }
  Vr(state) {
    this.collectedHandles.unregister(state);
    return `${this.#madeAt(state)}
  closed at ${this.#placeOf(here())}`;
  }
  #madeAt(state) {
    return `
  made at ${this.#placeOf(this.#origins.get(state))}`;
  }
  Eo(state) {
    return this.checker?.Eo(state.data) || this.#placeOf(this.#traces.get(state)?.Bo);
  }
  Ei(state) {
    const trace = this.#traces.get(state);
    return (trace?.Bo ? `
  opened at ${this.#placeOf(trace.Bo)}` : "") + (trace?.Q ? `
  ${trace.verb} at ${this.#placeOf(trace.Q)}` : "");
  }
  Je(state, address, size) {
    const allocation = {
      address,
      size,
      origin: here()
    };
    for (const set of this.#traceOf(state).allocations.Ql(address, size)) set.add(allocation);
    if (state.Yr) this.checker?.narrow(address, size, `allocation of ${state.Fs}`);
  }
  Fn(state, problem, { address, size }) {
    const { allocations, freeing } = this.#traceOf(state);
    const origin = (allocationAt(allocations, address) ?? allocationAt(freeing, address))?.origin;
    const what = `the ${size}-byte allocation at address ${address} of ${state.Fs}`;
    const where = origin ? `
  allocated at ${this.#placeOf(origin)}` : "";
    return new SegmentError("corrupt", `${problem} of ${what}${where}`);
  }
  inspect(segment) {
    const { x: _address } = segment;
    const { store } = segment.w;
    const owner = segment.w.Ho;
    if (!store.memory || !owner?.Yr) return;
    const found = allocationAt(this.#traceOf(owner).allocations, _address);
    if (!found) return;
    const guards = this.Tr(found.address, found.size);
    const problem = guards.Pn();
    if (!problem) return;
    guards.set();
    return this.Fn(owner, problem, guards);
  }
  #near({ Ut: _segment }) {
    return this.#borrowed.Ql(_segment.x, _segment.B);
  }
  Xe(borrow) {
    const { Ut: a, Ce: _writes } = borrow;
    for (const other of this.#near(borrow).flatMap((set) => [...set])) {
      const overlap = sharedBytes(a, other.Ut);
      if (overlap > 0 && (_writes || other.Ce)) fail("corrupt", `${overlap} bytes of ${describe(a)} are borrowed twice, once for writing`);
    }
  }
  Re(borrow) {
    for (const set of this.#near(borrow)) set.add(borrow);
    this.borrows.set(borrow, borrow.Ce ? null : bytesOf(borrow.view).slice());
  }
  Xn(borrow) {
    const before = this.borrows.get(borrow);
    const { view, Et: copy } = borrow;
    this.borrows.delete(borrow);
    for (const set of this.#near(borrow)) set.delete(borrow);
    if (view[0] === void 0) return;
    const changed = before ? bytesOf(view).findIndex((byte, i) => byte !== before[i]) : -1;
    if (copy?.buffer.transfer) copy.buffer.transfer(0);
    else if (copy) globalThis.structuredClone?.(0, { transfer: [copy.buffer] });
    if (changed >= 0) fail("corrupt", `byte ${changed} of ${describe(borrow.Ut)} was written in a read borrow`);
  }
};
var debugging = (instance) => new Debugger(instance);
var allocationAt = (allocations, at) => [...allocations?.Ql(at, 0)[0] ?? []].find(({ address, size }) => address <= at && at <= address + size);
function bytesOf(view) {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
var failLeftOut = (what) => fail("unsupported", `${what} is left out of bundles; import attach from 'memseg/full'`);
function attachWith({ debugging: debugging2, Core: Core2 }, module, options = {}) {
  checkOptions(options, RUNTIME_OPTIONS);
  if (options.debug && !debugging2) failLeftOut("debug mode");
  const parts = findParts(module);
  const { Rr: glue } = parts;
  if (!glue || !hasCore(parts)) return startRuntime(parts, options, debugging2);
  if (!Core2) failLeftOut("the support for a module that is linked with memseg");
  if (Object.keys(glue).includes("memsegImports")) fail("busy", "the module is attached already; use that runtime");
  const core = new Core2();
  const runtime = startRuntime(parts, options, debugging2, core);
  glue.memsegImports = core.imports;
  return runtime;
}
function attach(module, options = {}) {
  return attachWith({
    debugging,
    Core
  }, module, options);
}
var VERSION = 1;
var UNION = 13;
var DESCRIPTION_WORDS = 7;
var MEMBER_WORDS = 9;
function parse(memory, address, depth) {
  const words = (at, count2) => memory.get(sequenceOf(u32, count2), at);
  const [version, group, , byteLength, alignment, count, first] = words(address, DESCRIPTION_WORDS);
  if (version !== VERSION) fail("unsupported", `description version ${version}; update memseg`);
  if (depth >= 64) fail("layout", "the description is nested too deeply");
  checkAlignment(alignment);
  const members = [];
  for (let i = 0; i < count; i++) {
    const [label, offset, size, kind, nested, rank, ...counts] = words(first + i * MEMBER_WORDS * 4, MEMBER_WORDS);
    const name = memory.getString(label);
    let layout = [
      i8,
      u8,
      i16,
      u16,
      i32,
      u32,
      i64,
      u64,
      f32,
      f64,
      pointer
    ][kind - 1] ?? parse(memory, nested, depth + 1);
    const bits = offset | alignment;
    layout = packedTo(layout, (bits & -bits) >>> 0);
    layout = counts.slice(0, rank).reduceRight(sequenceOf, layout);
    if (layout.byteLength !== size || offset + size > byteLength) fail("layout", `the description of member ${show(name)} contradicts itself`);
    members.push({
      name,
      offset,
      layout
    });
  }
  members.sort((a, b) => a.offset - b.offset);
  return groupOf({
    kind: group === UNION ? "union" : "struct",
    byteLength,
    alignment,
    members
  });
}
function compare(inC, inJs, where) {
  const agree = (what, c, js) => {
    if (c !== js) fail("layout", `${what} is ${c ?? "missing"} in C, but ${js ?? "missing"} in JavaScript`);
  };
  agree(where, inC.kind, inC.kind === "u8" && inJs.kind === "bool" ? "u8" : inJs.kind);
  agree(`the length of ${where}`, inC.count, inJs.count);
  if (inC.kind === "sequence") compare(inC.inner, inJs.inner, `${where}[]`);
  for (const { name, layout } of [...inC.It, ...inJs.It]) {
    const [c, js] = [inC, inJs].map((side) => memberNamed(side, name));
    agree(`the offset of ${where}.${name}`, c?.offset, js?.offset);
    if (c?.layout === layout && js) compare(layout, js.layout, `${where}.${name}`);
  }
  agree(`the size of ${where}`, inC.byteLength, inJs.byteLength);
  if (!where.includes(".")) agree(`the alignment of ${where}`, inC.alignment, inJs.alignment);
}
function layoutOf(runtime, name, expected) {
  const instance = instanceOf(runtime);
  const key = `mseg_describe_${name}`;
  const describe2 = runtime.exports[key] ?? runtime.exports[`_${key}`];
  if (!describe2) fail("argument", `the module exports no ${key}; add MSEG_EXPORT_DESCRIPTION(${name})`);
  const address = fromWasm(describe2());
  const layout = parse(segmentAt(instance.store, 0, instance.f.memory.buffer.byteLength), address, 0);
  if (expected !== void 0) compare(layout, checkLayout(expected), name);
  const described = expected ?? layout;
  if (instance.f.find(`mseg_passing_${name}`)?.length === 1) passedByAddress.add(described);
  return published(described);
}
function listeningForHighHalves(imports, seen) {
  const set = imports.env && Object.hasOwn(imports.env, "setTempRet0") && imports.env.setTempRet0;
  if (typeof set !== "function") return imports;
  let high = 0;
  seen.push({ getTempRet0: () => high });
  const value = (half) => {
    high = half;
    return set(half);
  };
  return {
    ...imports,
    env: Object.create(imports.env, { setTempRet0: { value } })
  };
}
async function wasmHook(source) {
  const module = await compileModule(await source, withOpenTable);
  return function hook(given, done) {
    if (captured.has(hook)) fail("busy", "this hook has been used; make one for each instance");
    const seen = Object.values(given);
    const imports = listeningForHighHalves(given, seen);
    captured.set(hook, seen);
    const finish = (instance) => {
      seen.unshift(instance.exports);
      return done(instance, module) ?? instance.exports;
    };
    try {
      return finish(new WebAssembly.Instance(module, imports));
    } catch (error) {
      if (!(error instanceof RangeError && /main thread/.test(error.message))) {
        const { message } = error;
        fail("argument", `the .wasm does not start with this glue; is it of the same build? ${message}`, error);
      }
    }
    WebAssembly.instantiate(module, imports).then(finish);
    return {};
  };
}
var DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var FRAME = /wasm-function\[\d+\]:(0x[\da-f]+)/g;
function sourceMapOf(module) {
  const [section] = WebAssembly.Module.customSections(module, "sourceMappingURL");
  if (!section) return {
    sources: [],
    mappings: ""
  };
  const url = new Uint8Array(section);
  const text = atob(decode(url, url.lastIndexOf(44) + 1, url.length));
  const bytes2 = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return JSON.parse(decode(bytes2, 0, bytes2.length));
}
function numbersOf(segment) {
  const numbers = [];
  let [value, shift] = [0, 0];
  for (const letter of segment) {
    const digit = DIGITS.indexOf(letter);
    value |= (digit & 31) << shift;
    shift += 5;
    if (digit & 32) continue;
    numbers.push(value & 1 ? -(value >>> 1) : value >>> 1);
    [value, shift] = [0, 0];
  }
  return numbers;
}
var Lines$1 = class {
  #offsets = [];
  #places = [];
  constructor(module) {
    const { sources, mappings } = sourceMapOf(module);
    const sums = [
      0,
      0,
      0,
      0
    ];
    for (const segment of mappings.split(",")) {
      const numbers = numbersOf(segment);
      for (const [i, number] of numbers.entries()) sums[i] += number;
      this.#offsets.push(sums[0]);
      this.#places.push(numbers.length > 1 ? `${sources[sums[1]]}:${sums[2] + 1}` : "");
    }
  }
  #placeAt(offset) {
    let [low, high] = [0, this.#offsets.length];
    while (low < high) {
      const middle = low + high >>> 1;
      if (this.#offsets[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return this.#places[low - 1];
  }
  placesIn(stack = "") {
    const frames = [...stack.matchAll(FRAME)];
    if (frames.length === 0) return void 0;
    return frames.map(([, offset]) => this.#placeAt(Number(offset))).filter(Boolean);
  }
};
var [READS, FREES] = [0, 2];
var [IS_FREED, IS_NARROWED] = [1, 2];
var REMEMBERED = 16384;
var PLACES_SHOWN = 4;
var bytes = (count) => `${count} byte${count === 1 ? "" : "s"}`;
var Checker = class {
  #instance = null;
  #module;
  #lines;
  #blocks = [];
  #located = /* @__PURE__ */ new WeakSet();
  #reports = [];
  imports = {
    mseg_import_violation: (...raws) => {
      throw this.#violation(raws.map(fromWasm));
    },
    mseg_import_quarantined: (serial) => {
      this.#blockOf(fromWasm(serial)).Nr = /* @__PURE__ */ new Error();
    },
    mseg_import_report: (...raws) => this.#hear(raws.map(fromWasm))
  };
  constructor(module) {
    this.#module = module;
  }
  serve(instance) {
    this.#instance = instance;
    if (instance.debug) instance.debug.checker = this;
    const { t: recovery } = instance;
    const recover = recovery.T.bind(recovery);
    recovery.T = (error, stack, mark) => {
      recover(error, stack, mark);
      if (error instanceof WebAssembly.RuntimeError || error instanceof SegmentError) this.#locate(error, error.stack);
    };
  }
  #placesIn(stack) {
    this.#lines ??= new Lines$1(this.#module);
    return this.#lines.placesIn(stack)?.slice(0, PLACES_SHOWN);
  }
  #locate(error, stack, more = "") {
    if (this.#located.has(error)) return error;
    this.#located.add(error);
    const places = this.#placesIn(stack)?.join(" < ");
    const { message, stack: own = "" } = error;
    error.message += (places ? `
  at ${places}` : "") + more;
    error.stack = own.replace(message, () => error.message);
    return error;
  }
  #blockOf(serial) {
    const slot = serial % REMEMBERED;
    if (this.#blocks[slot]?.serial !== serial) this.#blocks[slot] = { serial };
    return this.#blocks[slot];
  }
  narrow(address, size, name, isCopy) {
    const serial = fromWasm(this.#instance.f.exports.mseg_check_narrow(address, size));
    Object.assign(this.#blockOf(serial), {
      name,
      isCopy
    });
  }
  #violation([action, address, size, start, room, serial, state]) {
    const deed = action === FREES ? "C freed" : `C ${action === READS ? "read" : "wrote"} ${bytes(size)} at`;
    const { name, isCopy, Nr: freed } = this.#blockOf(serial);
    const block = `the ${room}-byte ${name ?? (state & IS_NARROWED ? "allocation of an arena" : "block from malloc")}`;
    let problem = `${deed} offset ${address - start} of ${block}`;
    if (start === 0) problem = `${deed} address ${address}, ${action === FREES ? "which malloc did not give" : "through a null pointer"}`;
    else if (state & IS_FREED && isCopy) problem += ', after that call had ended; if C keeps the argument, give it a "kept" note';
    else if (state & IS_FREED) problem = action === FREES && address === start ? `C freed ${block} twice` : `${problem}, after it was freed`;
    const [freedAt] = state & IS_FREED && !isCopy && this.#placesIn(freed?.stack) || [];
    const error = new SegmentError("corrupt", problem);
    return this.#locate(error, here(), freedAt ? `
  freed at ${freedAt}` : "");
  }
  #hear([status, ...rest]) {
    const stack = here();
    if (this.#placesIn(stack)?.length === 0) return;
    const [problem, arena, opened, ended] = rest.slice(0, 4).map((address2) => readString(this.#instance.store, address2));
    const [address, size] = rest.slice(4);
    const details = [
      address && `${bytes(size)} at address ${address}`,
      arena && `arena ${JSON.stringify(arena)}`,
      opened && `opened at ${opened}`,
      ended && `ended at ${ended}`
    ].map((line) => line ? `
  ${line}` : "");
    const error = new SegmentError(CODES[status], `${problem}`);
    if (this.#reports.push(this.#locate(error, stack, details.join(""))) === 1) Promise.resolve().then(() => this.passOnReports());
  }
  takeReport(error) {
    const code = error instanceof SegmentError && error.code;
    const index = this.#reports.findLastIndex((report) => report.code === code);
    return index < 0 ? error : this.#reports.splice(index, 1)[0];
  }
  passOnReports() {
    for (const report of this.#reports.splice(0)) this.#instance.Hl(report);
  }
  Eo({ cell }) {
    const { f: parts, store } = this.#instance;
    return cell && readString(store, fromWasm(parts.exports.mseg_check_origin(cell))) || "";
  }
};
var withChecks = (launch) => ((module, options, ours = [], how = void 0) => {
  if (!exportsName(module, "mseg_check_narrow")) return launch(module, options, ours, how);
  const checker = new Checker(module);
  const { imports, v: finish } = launch(module, options, [{ env: checker.imports }, ...ours], how);
  return {
    imports,
    v(instance) {
      const started = finish(instance);
      checker.serve(started[INSTANCE] ?? started);
      return started;
    }
  };
});
var SIZE = 1024;
var WANTED = 1025;
var isUndisturbed = ({ k: doubts, e: pending }) => doubts - pending.length === 1;
var ReadAhead = class {
  #address = 0;
  #isDue = false;
  #ending = new Chore(() => this.#startOver());
  #core;
  #readExactly;
  constructor(core, imports) {
    this.#core = core;
    this.#readExactly = imports.env.mseg_import_read;
    for (const group of Object.values(imports)) for (const [name, it] of Object.entries(group)) group[name] = this.#watch(it);
    imports.env.mseg_import_read = this.#read.bind(this);
  }
  start() {
    const { f: parts, t: recovery } = this.#core.r;
    const { l: mark } = recovery;
    this.#address = fromWasm(parts.exports.mseg_js_read_ahead(this.#core.result(21)));
    recovery.l = () => {
      if (this.#isDue) this.#interrupt();
      return mark();
    };
  }
  #words() {
    return this.#core.words(wordAt(this.#address) + WANTED + 1);
  }
  #empty() {
    this.#words()[wordAt(this.#address) + SIZE] = 0;
  }
  #startOver() {
    this.#empty();
    this.#isDue = false;
  }
  #interrupt() {
    if (isUndisturbed(this.#core.r.t)) this.#startOver();
    else this.#empty();
  }
  #watch(run) {
    return (...raws) => {
      if (this.#address === 0) return run(...raws);
      const { t: recovery } = this.#core.r;
      this.#empty();
      recovery.k++;
      try {
        return run(...raws);
      } finally {
        recovery.k--;
      }
    };
  }
  #read(storage, offset, address, size) {
    if (fromWasm(address) === this.#address && this.#grant(storage, offset)) return 0;
    return this.#readExactly(storage, offset, address, size);
  }
  #grant(storage, offset) {
    const { r: instance, storages } = this.#core;
    if (!isUndisturbed(instance.t) || storages.storageOf(storage).isShared) return false;
    const at = wordAt(this.#address);
    const wanted = this.#words()[at + WANTED];
    if (this.#readExactly(storage, offset, this.#address, wanted) !== 0) return false;
    if (!this.#isDue) instance.t.add(this.#ending);
    this.#isDue = true;
    this.#words()[at + SIZE] = wanted;
    return true;
  }
};
var SUCCESS = 0;
var BAD_FILE = 8;
var INVALID = 28;
var NOT_SEEKABLE = 70;
var STDIN = 0;
var STDOUT = 1;
var STDERR = 2;
var TERMINAL = 2;
var NEWLINE = 10;
var RANDOM_CHUNK = 65536;
var Lines = class {
  #bytes = [];
  #willFlush = false;
  constructor(print) {
    this.print = print;
  }
  write(bytes2) {
    for (const byte of bytes2) if (byte === NEWLINE) this.#endLine();
    else this.#bytes.push(byte);
    if (!this.#willFlush) Promise.resolve().then(() => this.flush());
    this.#willFlush = true;
  }
  flush() {
    this.#willFlush = false;
    if (this.#bytes.length > 0) this.#endLine();
  }
  #endLine() {
    const bytes2 = Uint8Array.from(this.#bytes.splice(0));
    this.print(decode(bytes2, 0, bytes2.length));
  }
};
function describeAsTerminal(data, address) {
  for (let at = 0; at < 24; at += 4) data.setUint32(fromWasm(address) + at, at ? 0 : TERMINAL, true);
  return SUCCESS;
}
function wasiOutput(data) {
  const streams = {
    [1]: new Lines((line) => console.log("%s", line)),
    [STDERR]: new Lines((line) => console.error("%s", line))
  };
  return {
    fd_write(fd, vectors, count, written) {
      const stream = streams[fd];
      if (!stream) return 8;
      let total = 0;
      for (let i = 0, at = fromWasm(vectors); i < count; i++, at += 8) {
        const size = data().getUint32(at + 4, true);
        stream.write(new Uint8Array(data().buffer, data().getUint32(at, true), size).slice());
        total += size;
      }
      data().setUint32(fromWasm(written), total, true);
      return SUCCESS;
    },
    fd_fdstat_get: (fd, address) => streams[fd] ? describeAsTerminal(data(), address) : 8,
    fd_seek: (fd) => streams[fd] ? NOT_SEEKABLE : 8,
    fd_close: (fd) => streams[fd] ? SUCCESS : 8,
    fd_sync: (fd) => streams[fd] ? streams[fd].flush() ?? SUCCESS : 8
  };
}
function wasiInput(data) {
  const none = (...addresses) => {
    for (const address of addresses) data().setUint32(fromWasm(address), 0, true);
    return SUCCESS;
  };
  return {
    args_sizes_get: none,
    args_get: () => SUCCESS,
    environ_sizes_get: none,
    environ_get: () => SUCCESS,
    fd_read: (fd, _vectors, _count, read) => fd === STDIN ? none(read) : 8
  };
}
var [REALTIME, MONOTONIC, LAST_CLOCK] = [
  0,
  1,
  3
];
function nanosecondsOf(clock) {
  const timer = clock === REALTIME ? Date : globalThis.performance ?? Date;
  const milliseconds = timer.now() + (clock === MONOTONIC && timer.timeOrigin || 0);
  return BigInt(Math.round(milliseconds * 1e3)) * 1000n;
}
function wasiClocks(data) {
  const giveTime = (clock, address, nanoseconds) => {
    if (clock > LAST_CLOCK) return INVALID;
    data().setBigUint64(fromWasm(address), nanoseconds, true);
    return SUCCESS;
  };
  return {
    clock_res_get: (clock, address) => giveTime(clock, address, 1000000n),
    clock_time_get: (clock, _precision, address) => giveTime(clock, address, nanosecondsOf(clock))
  };
}
var [SUBSCRIPTION_SIZE, EVENT_SIZE] = [48, 32];
var wasiSleep = (data) => ({
  sched_yield: () => SUCCESS,
  poll_oneoff(subscriptions, events, count, happened) {
    const view = data();
    const waits = Array.from({ length: count }, (_, i) => {
      const at = fromWasm(subscriptions) + i * SUBSCRIPTION_SIZE;
      const [type, isAbsolute] = [view.getUint8(at + 8), view.getUint8(at + 40) & 1];
      const clock = isAbsolute ? view.getUint32(at + 16, true) : MONOTONIC;
      const end = (isAbsolute ? 0n : nanosecondsOf(clock)) + view.getBigUint64(at + 24, true);
      return {
        at,
        type,
        isOver: () => type !== 0 || nanosecondsOf(clock) >= end
      };
    });
    if (count === 0) return INVALID;
    let first;
    while (!first) first = waits.find(({ isOver }) => isOver());
    const event = fromWasm(events);
    new Uint8Array(view.buffer, event, EVENT_SIZE).fill(0);
    view.setBigUint64(event, view.getBigUint64(first.at, true), true);
    view.setUint8(event + 8, first.type && 8);
    view.setUint8(event + 10, first.type);
    view.setUint32(fromWasm(happened), 1, true);
    return SUCCESS;
  }
});
var wasiRandom = (data) => ({ random_get(address, size) {
  const bytes2 = new Uint8Array(data().buffer, fromWasm(address), fromWasm(size));
  for (let at = 0; at < bytes2.length; at += RANDOM_CHUNK) {
    const chunk = new Uint8Array(Math.min(RANDOM_CHUNK, bytes2.length - at));
    bytes2.set(crypto.getRandomValues(chunk), at);
  }
  return SUCCESS;
} });
var wasiExit = (_data, all) => ({ proc_exit(status) {
  for (const fd of [1, STDERR]) all.fd_sync?.(fd);
  const problem = `C called exit(${status}), but has no process to end`;
  throw Object.assign(new SegmentError("unsupported", problem), {
    name: "ExitStatus",
    status
  });
} });
var NOT_SUPPORTED = 52;
var orFailing = (functions, errorOf) => new Proxy(functions, { get(_, name) {
  const error = errorOf(name);
  return functions[name] ?? (error ? () => error : void 0);
} });
function wrapWasi(given, data, { proc_exit }) {
  const wrapped = Object.entries(given).map(([name, call]) => [name, (...args) => call(...args)]);
  return {
    ...Object.fromEntries(wrapped),
    proc_exit,
    fd_fdstat_get: (fd, address) => fd === 1 ? describeAsTerminal(data(), address) : given.fd_fdstat_get(fd, address)
  };
}
var wasiWith = (groups) => (wasi, memory) => {
  const data = () => new DataView(memory().buffer);
  const own = {};
  for (const group of groups) Object.assign(own, group(data, own));
  return {
    wasi_snapshot_preview1: wasi ? wrapWasi(wasi.wasiImport, data, own) : orFailing(own, (name) => /^(fd|path|sock)_/.test(name) ? 8 : NOT_SUPPORTED),
    env: orFailing({}, (name) => name.startsWith("__syscall_") && -52)
  };
};
var WASI_GROUPS = {
  wasiOutput,
  wasiInput,
  wasiClocks,
  wasiSleep,
  wasiRandom,
  wasiExit
};
var wasiImports = (wasi, memory) => wasiWith(Object.values(WASI_GROUPS))(wasi, memory);
function launchCore(module, options, more = [], { prepare } = {}) {
  if (!exportsName(module, "mseg_abi_version")) fail("unsupported", "the module lacks the memseg core: build it with memseg_add_module, or instantiate it and use attach");
  const core = new Core();
  const { imports, v: finish } = link(module, options, [{ env: core.imports }, ...more], wasiImports, prepare);
  const readAhead = !(options.imports || options.wasi) && exportsName(module, "mseg_js_read_ahead") ? new ReadAhead(core, imports) : null;
  return {
    imports,
    v(instance) {
      const runtime = startRuntime(finish(instance), options, debugging, core);
      readAhead?.start();
      return runtime;
    }
  };
}
var memoryIds = /* @__PURE__ */ new WeakMap();
function checkIsolated() {
  if (globalThis.crossOriginIsolated !== false) return;
  fail("unsupported", "serve the page with Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp");
}
var NO_LIMITS = [-1, 0];
function launchShared(module, options, more = []) {
  checkIsolated();
  const [size, maximum] = new Uint32Array(WebAssembly.Module.customSections(module, "memseg.memory")[0] ?? fail("unsupported", "the module was not built with THREADS; use load"));
  let memory;
  try {
    memory = new WebAssembly.Memory({
      initial: Math.ceil(size / 65536),
      maximum,
      shared: true
    });
  } catch (error) {
    fail("memory", "there is no room for the memory; build with a lower MAX_MEMORY", error);
  }
  memoryIds.set(memory, Math.random());
  return launchCore(module, options, [{ env: { memory } }, ...more], { prepare(exports) {
    exports.__set_stack_limits?.(...NO_LIMITS);
    initialize({ exports }, options);
  } });
}
var CHUNK = 65536;
async function* chunksOf(stream) {
  const reader = stream.getReader();
  let next;
  try {
    for (next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    if (!next?.done) {
      reader.cancel().catch(() => {
      });
      reader.releaseLock();
    }
  }
}
async function readInto(target, source) {
  const { ok, status, headers, body, bodyUsed, size, stream } = Object(source);
  if (ok === false) fail("io", `the response has status ${status}`);
  if (bodyUsed) fail("io", "the response was read already");
  const input = ok ? body ?? new Blob().stream() : typeof stream === "function" ? stream.call(source) : source;
  if (!input?.getReader && !input?.[Symbol.asyncIterator]) badArgument("the source", "a Blob, a Response or a stream", source);
  const stated = ok && !headers.has("content-encoding") ? headers.get("content-length") : size;
  const segment = target instanceof Arena ? target.allocate(+(stated ?? fail("argument", "the source states no size; give a segment"))) : checkSegment(target);
  checkAccess(segment, 0, size ?? 0, true);
  let filled = 0;
  try {
    for await (const chunk of input.getReader ? chunksOf(input) : input) {
      const bytes2 = toSegment(chunk);
      segment.copyFrom(bytes2, filled);
      filled += bytes2.B;
    }
  } catch (error) {
    if (error instanceof SegmentError) throw error;
    fail("io", `the source failed after ${filled} bytes`, error);
  }
  return segment.asSlice(0, filled);
}
function toStream(segment) {
  checkAccess(checkSegment(segment), 0, 0, false);
  let sent = 0;
  return new ReadableStream({ pull(controller) {
    const size = Math.min(CHUNK, segment.B - sent);
    if (size) controller.enqueue(segment.asSlice(sent, size).copyOut());
    sent += size;
    if (sent === segment.B) controller.close();
  } }, { highWaterMark: 0 });
}
export { NO_LIMITS, Runtime, attach, attachWith, checkIsolated, debugging, instanceOf, launchCore, launchShared, layoutOf, memoryIds, readInto, runtimeFor, runtimeOf, toStream, wasiClocks, wasiExit, wasiImports, wasiInput, wasiOutput, wasiRandom, wasiSleep, wasiWith, wasmHook, withChecks };

//# sourceMappingURL=runtime.js.map