import { ADDRESS_LIMIT, ALONE, Argument, Block, COPY, CallbackSite, F32, F64, HANDLE_STATE, I16, I32, I64, I8, INSPECT, IS_LAYOUT, Life, POINTER, READS, RECORD_LAYOUT, RangeIndex, SEGMENT, SegmentError, Site, TextForm, U16, U32, U64, U8, UNCLAIMED, WRITES, addressForMember, addressIn, afterReturn, alignUp, assignMembers, badArgument, badMember, callbackOf, canCallAs, checkAccess, checkAligned, checkAlignment, checkBounds, checkLayout, checkOptions, checkSize, copyRecord, dataOf, decode, describe, destroying, elementOf, encode, fail, findFunction, findTerminator, functionAt, indexAt, isAddress, isBool, isDestroying, isLayout, isWasmFunction, lendBuffer, lentMemberAt, lifeOfViews, listObjects, locate, located, openDeferred, placeBuffer, pointedInto, printType, refuseMember, retainedBy, runCleanup, segmentOf, show, takeObjects, toCount, viewOf, withBytes, zero } from "./calls.js";
import { Segment, checkPlace, checkSegment, lastByteOf, lifeAt, overlap, partOfArgument, segmentAt } from "./segments.js";
import { HandleState, IdState, borrow, borrowId, checkHandle, handleTypeOf, idTypeOf, inside, lifeBehind, lifeGivenBy, liveWithin } from "./handles.js";
var VIEWS = {
  i8: [
    (v) => v.i8.length,
    (v, i) => v.i8[i],
    (v, i, x) => v.i8[i] = x
  ],
  u8: [
    (v) => v.u8.length,
    (v, i) => v.u8[i],
    (v, i, x) => v.u8[i] = x
  ],
  i16: [
    (v) => v.i16.length,
    (v, i) => v.i16[i],
    (v, i, x) => v.i16[i] = x
  ],
  u16: [
    (v) => v.u16.length,
    (v, i) => v.u16[i],
    (v, i, x) => v.u16[i] = x
  ],
  i32: [
    (v) => v.i32.length,
    (v, i) => v.i32[i],
    (v, i, x) => v.i32[i] = x
  ],
  u32: [
    (v) => v.u32.length,
    (v, i) => v.u32[i],
    (v, i, x) => v.u32[i] = x
  ],
  i64: [
    (v) => v.i64.length,
    (v, i) => v.i64[i],
    (v, i, x) => v.i64[i] = x
  ],
  u64: [
    (v) => v.u64.length,
    (v, i) => v.u64[i],
    (v, i, x) => v.u64[i] = x
  ],
  f32: [
    (v) => v.f32.length,
    (v, i) => v.f32[i],
    (v, i, x) => v.f32[i] = x
  ],
  f64: [
    (v) => v.f64.length,
    (v, i) => v.f64[i],
    (v, i, x) => v.f64[i] = x
  ]
};
function quicken(path, root, offset, open) {
  const { Be: type, kind, order, alignment: own } = path.layout;
  if (!type || kind === "bool" || order === "be" || own < type.size || open.length > 1) return path;
  const [lengthOf, load, store] = VIEWS[type.name];
  const { De: accepts, shift } = type;
  const mask = root.alignment - 1;
  const start = offset;
  const size = root.byteLength;
  const rank = open.length;
  const { count, stride } = open[0] ?? {};
  const fits = (segment, base, index) => segment !== void 0 && segment !== null && typeof base === "number" && base >>> 0 === base && base <= segment.B - size && (segment.x + base & mask) === 0 && (mask < 8 || mask < segment.w.store.alignment) && (!rank || typeof index === "number" && index >>> 0 === index && index < count);
  return {
    layout: path.layout,
    offset: path.offset,
    slice: path.slice,
    get(segment, base = 0, ...rest) {
      if (rest.length === rank && fits(segment, base, rank && rest[0])) {
        const views = segment.w.Ie;
        const slot = indexAt(segment.x + base + start + (rank && rest[0] * stride), shift);
        if (slot < lengthOf(views) >>> 0) return load(views, slot);
      }
      return path.get(segment, base, ...rest);
    },
    set(segment, base, ...rest) {
      if (rest.length === rank + 1 && fits(segment, base, rest[0]) && !segment.Pt) {
        const views = segment.w.Ie;
        const slot = indexAt(segment.x + base + start + (rank && rest[0] * stride), shift);
        const value = rank ? rest[1] : rest[0];
        if (slot < lengthOf(views) >>> 0 && accepts(value)) return void store(views, slot, value);
      }
      path.set(segment, base, ...rest);
    }
  };
}
var checkIndex = (index, count) => {
  if (typeof index !== "number" || index >>> 0 !== index || index >= count) {
    if (!Number.isInteger(index)) checkSize(index, "an index");
    if (index < 0 || index >= count) fail("bounds", `index ${index} is outside ${count} elements`);
  }
  return index;
};
var membersByName = /* @__PURE__ */ new WeakMap();
function memberNamed(layout, name) {
  const byName = membersByName.get(layout) ?? new Map(layout.members.map((it) => [it.name, it]));
  membersByName.set(layout, byName);
  return name === null ? void 0 : byName.get(name);
}
var failStep = (layout, step) => fail("path", `${layout} has no ${show(step?.member ?? step)}`);
function resolveEmpty(root, steps) {
  const path = pathTo(root, root, 0, []);
  if (steps[0] === "->" && root.inner) return through(path, 0, steps.slice(1));
  return steps.length > 0 ? failStep(root, steps[0]) : path;
}
function through(head, rank, steps) {
  const tail = head.layout.Ae().path(...steps);
  const following = (method) => (segment, base, ...rest) => {
    const target = head.slice(segment, base, ...rest.splice(0, rank)).follow(head.layout);
    return tail[method](target ?? fail("bounds", "the path meets a NULL"), 0, ...rest);
  };
  return {
    layout: tail.layout,
    offset: () => fail("path", "a path that follows a pointer has no offset"),
    slice: following("slice"),
    get: following("get"),
    set: following("set")
  };
}
function strideOf(sequence, { start, step }) {
  const { count, inner } = sequence;
  if (!Number.isInteger(start) || start < 0 || start >= count || !Number.isInteger(step) || !step) fail("path", `${sequence} has no elements from ${show(start)} in steps of ${show(step)}`);
  return {
    count: Math.ceil((step > 0 ? count - start : start + 1) / Math.abs(step)),
    stride: step * inner.byteLength
  };
}
function resolve(root, steps) {
  let layout = root;
  let offset = 0;
  const open = [];
  for (const [i, step] of steps.entries()) {
    const { kind, count, members } = layout;
    const position = step?.member;
    const member = typeof position === "number" ? members[position] : memberNamed(layout, step);
    if (member) {
      offset += member.offset;
      layout = member.layout;
    } else if (kind === "sequence" && (step === "*" || Number.isInteger(step) && +step >= 0 && +step < count)) {
      layout = layout.inner;
      if (step === "*") open.push({
        count,
        stride: layout.byteLength
      });
      else offset += +step * layout.byteLength;
    } else if (kind === "sequence" && typeof step === "object" && step && "step" in step) {
      open.push(strideOf(layout, step));
      layout = layout.inner;
      offset += step.start * layout.byteLength;
    } else if (step === "->" && kind === "pointer" && layout.inner) return through(pathTo(root, layout, offset, open), open.length, steps.slice(i + 1));
    else failStep(layout, step);
  }
  return quicken(pathTo(root, layout, offset, open), root, offset, open);
}
function pathTo(root, layout, start, open) {
  const { get, set } = layout.At;
  const offset = (indices) => {
    if (indices.length !== open.length) badArgument("the number of indices", `${open.length}`, indices.length);
    let sum = start;
    for (let i = 0; i < open.length; i++) sum += checkIndex(indices[i], open[i].count) * open[i].stride;
    return sum;
  };
  const place = (segment, base, indices) => {
    checkPlace(segment, root, base);
    return base + offset(indices);
  };
  return {
    layout,
    offset: (...indices) => offset(indices),
    slice: (segment, base = 0, ...indices) => checkSegment(segment).asSlice(place(segment, base, indices), layout.byteLength),
    get: (segment, base = 0, ...indices) => get.call(segment, place(segment, base, indices)),
    set(segment, base, ...rest) {
      const value = rest.pop();
      set.call(segment, place(segment, base, rest), value);
    }
  };
}
var prototypes = /* @__PURE__ */ new WeakMap();
function targetOf({ kind, inner }) {
  if (kind !== "pointer" || !inner) fail("argument", "only a c.pointer.to(layout) can be followed");
  return checkLayout(typeof inner === "function" ? inner() : inner);
}
function follow(segment, pointer2, offset, count) {
  checkPlace(segment, pointer2, offset);
  const target = targetOf(pointer2);
  if (count !== Infinity) checkSize(count, "a count");
  if (!segment.w.store.memory) fail("unsupported", "a heap segment has no memory for a pointer to point into");
  const address = pointer2.At.get.call(segment, offset);
  if (!address) return null;
  return segmentOver(pointer2.Ht.Js?.(segment, offset, address) ?? segment.w, address, target, count, segment.Pt);
}
function segmentOver(life, address, layout, count, readOnly) {
  const { store } = life;
  const over = (size) => {
    store.g(address + size);
    return new Segment(life, address, size, readOnly);
  };
  const rest = () => Math.max(0, (store.memory?.buffer.byteLength ?? 0) - address);
  const segment = over(count === Infinity ? rest() : layout.byteLength * count);
  checkAligned(segment, 0, layout.alignment);
  return count === 1 && layout.Jt ? over(layout.Vt(segment, 0)) : segment;
}
function getterOf(layout) {
  const live = layout.Ot?.live;
  if (live) return function(offset) {
    return live(this, offset);
  };
  if (!layout.inner) return layout.At.get;
  return function(offset) {
    if (!layout.array) return recordOf(this.asSlice(offset, layout.byteLength), layout);
    const target = follow(this, layout, offset, 1);
    return target && recordOf(target, targetOf(layout));
  };
}
var indexed = (length, item) => ({
  length,
  get(index) {
    return item.call(this, checkIndex(index, length));
  },
  *[Symbol.iterator]() {
    for (let i = 0; i < length; i++) yield item.call(this, i);
  }
});
function defineMembers(prototype, layout) {
  for (const { name, offset, layout: part } of layout.It) {
    const get = getterOf(part);
    const { set } = part.At;
    Object.defineProperty(prototype, name, {
      enumerable: true,
      get() {
        return get.call(this[SEGMENT], offset);
      },
      set(value) {
        set.call(this[SEGMENT], offset, value, name);
      }
    });
  }
}
function prototypeOf(layout) {
  const prototype = {
    [COPY]: SegmentError,
    [RECORD_LAYOUT]: layout,
    toJSON() {
      return layout.At.get.call(this[SEGMENT], 0);
    },
    [INSPECT]() {
      const segment = this[SEGMENT];
      try {
        return layout.At.get.call(segment, 0);
      } catch {
        return segment;
      }
    }
  };
  if (layout.kind === "struct" || layout.kind === "union") layout.Ht.Nn?.(prototype, layout);
  else {
    const isSequence = layout.kind === "sequence";
    const element = isSequence ? layout.inner : layout;
    const count = isSequence ? layout.count : 1;
    const { byteLength } = element;
    const get = getterOf(element);
    const { set } = element.At;
    Object.assign(prototype, indexed(count, function(index) {
      return get.call(this[SEGMENT], index * byteLength);
    }));
    prototype.set = function(index, value) {
      set.call(this[SEGMENT], checkIndex(index, count) * byteLength, value);
    };
  }
  prototypes.set(layout, prototype);
  return prototype;
}
function recordOf(segment, layout) {
  const record = Object.create(prototypes.get(layout) ?? prototypeOf(layout));
  record[SEGMENT] = segment;
  return Object.preventExtensions(record);
}
function checkElement(element) {
  const { byteLength, alignment } = checkLayout(element);
  if (element.Jt) fail("layout", "a struct with a flexible array has no one size; pass it as a c.record");
  if (byteLength % alignment) fail("layout", `${byteLength}-byte elements cannot all be aligned to ${alignment}`);
  return element;
}
function countElements(segment, layout) {
  const { byteLength, alignment } = checkElement(layout);
  if (!byteLength || segment.B % byteLength) fail("argument", `${describe(segment)} is not made of ${byteLength}-byte elements`);
  checkAligned(segment, 0, alignment);
  return segment.B / byteLength;
}
var elements = (segment, layout) => indexed(countElements(segment, layout), (i) => segment.asSlice(i * layout.byteLength, layout.byteLength));
function split(segment, layout, parts) {
  const count = countElements(segment, layout);
  if (typeof parts !== "number" || parts >>> 0 !== parts || !parts) badArgument("parts", "a whole number from 1", parts);
  const start = (i) => (i * Math.floor(count / parts) + Math.min(i, count % parts)) * layout.byteLength;
  return Array.from({ length: parts }, (_, i) => segment.asSlice(start(i), start(i + 1) - start(i)));
}
var isInteger = (type) => isLayout(type) && /^[iu]\d/.test(type.kind);
var refuseType = (type, expected) => badArgument("the type", expected, type?.[COPY] === SegmentError ? type.kind?.name ?? type.kind : type);
function checkSized(element) {
  if (!checkElement(element).byteLength) badArgument("an element's size", "above 0", 0);
}
function segmentFor(call, at, size) {
  if (!call.S) return segmentAt(call.store, at, size);
  const segment = Segment.of(dataOf(call, 0)).asSlice(at, size);
  segment.w.store.Gi = call.store;
  return segment;
}
var reading = null;
var callBeingRead = () => reading;
var parentOfResult;
var parentBeingRead = () => parentOfResult;
var resultReader = (read2, parent = null) => (call, at) => {
  parentOfResult = parent;
  try {
    return read2(call, at);
  } finally {
    parentOfResult = void 0;
  }
};
var readerOf$1 = (layout) => (call, at) => {
  const { byteLength, At: _access } = layout;
  const segment = segmentFor(call, at, byteLength);
  reading = call;
  try {
    return _access.get.call(segment, 0);
  } finally {
    reading = null;
  }
};
var writerOf = (layout) => (call, at, value) => {
  const { byteLength, At: _access, Lt: _hasPointers } = layout;
  const { store } = call;
  if (!_hasPointers && value?.[RECORD_LAYOUT] && copyRecord(call, at, value, byteLength, layout)) return;
  _access.plan(store, value, true).store(segmentFor(call, at, byteLength).fill(0), 0);
};
function plan(argument, values, { At: _access }) {
  const { store } = argument.call;
  argument.Qo = values.map((value) => _access.plan(store, value, true));
}
function planStruct(call, index, value, layout) {
  const argument = new Argument(call, index, value, 1 | 32);
  argument.z = elementOf(layout.kind, layout.byteLength, layout.alignment, true);
  argument.size = layout.byteLength;
  plan(argument, [value], layout);
  return argument;
}
function planObjects(argument, layout) {
  const objects = listObjects(argument);
  if (objects !== null) plan(argument, objects, layout);
}
function lendObjects({ call, index }, objects, flags, element) {
  const { kind, byteLength, alignment } = element;
  const described = elementOf(kind, byteLength, alignment, true);
  const argument = takeObjects(call, index, objects, flags | 32 | 2048, described);
  const items = listObjects(argument);
  plan(argument, flags & 1 ? items : [], element);
  placeBuffer(argument);
  storePlanned(argument);
  afterReturn.set(argument, () => {
    for (const [i, item] of items.entries()) assignMembers(item, readerOf$1(element)(call, argument.address + i * byteLength));
  });
  return argument;
}
function storePlanned(argument) {
  const { Qo: planned } = argument;
  if (!planned) return;
  const { call, address, size, z: element } = argument;
  const { r: instance } = call.p;
  const { store } = call;
  call.at = argument.index;
  const holder = {
    call,
    index: argument.index,
    lendMember: (value, flags, of, source) => Array.isArray(value) ? lendObjects(argument, value, flags, of) : lendBuffer(argument, value, flags, of, source),
    Fs: "a copy",
    r: instance,
    v() {
    },
    Ke: (_, room, alignment) => segmentAt(store, call.lend(new Block(instance, room, alignment)).address, room)
  };
  const life = new Life(store, holder, null);
  const segment = new Segment(life, address, size, false).fill(0);
  for (const [i, it] of planned.entries()) it.store(segment, i * element.size);
  const holds = life.Ls?.hold(segment);
  if (holds) call.lend(holds);
}
function replanObjects(argument, layout) {
  plan(argument, argument.Cs ?? [], layout);
  storePlanned(argument);
}
var same = (value) => value;
var swapping = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));
function swapper(from, to) {
  const nameOf = (type) => type.C.replace("Array", "");
  const put = swapping[`set${nameOf(from)}`];
  const take = swapping[`get${nameOf(to)}`];
  return (value) => {
    put.call(swapping, 0, value, true);
    return take.call(swapping, 0, false);
  };
}
function scalarAccessors(layout) {
  const type = layout.Be;
  const { kind } = layout;
  const swaps = layout.order === "be" && type.size > 1;
  const raw = swaps ? [
    U16,
    U32,
    U64
  ][type.size >> 2] : type;
  const [load, store] = ["get", "set"].map((verb) => Segment.prototype[verb + raw.name.toUpperCase()]);
  const decode2 = swaps ? swapper(raw, type) : kind === "bool" ? Boolean : same;
  const encode2 = swaps ? swapper(type, raw) : same;
  const isPlain = !swaps && kind === type.name;
  return {
    raw,
    decode: decode2,
    encode: encode2,
    store,
    plan(home, value) {
      const number = encode2(toNumber(home, layout, value));
      return {
        size: type.size,
        store: (segment, offset) => store.call(segment, offset, number)
      };
    },
    get: isPlain ? load : function(offset) {
      return decode2(load.call(this, offset));
    },
    set: isPlain ? store : function(offset, value, name) {
      store.call(this, offset, encode2(toNumber(this.w.store, layout, value, name)));
    }
  };
}
function toNumber(store, { kind, Be: _type }, value, name) {
  if (kind === "bool") return isBool(value) ? +value : refuseMember(kind, value, name);
  if (kind === "pointer") return addressForMember(store, value, name);
  return _type?.De(value) ? value : refuseMember(kind, value, name);
}
function run(operation, segment, layout, offset, ...operands) {
  checkPlace(segment, layout, offset);
  if (!/^([iu](32|64)|pointer)$/.test(layout.kind)) badArgument("the layout", "a 32- or 64-bit integer", layout.kind);
  const { raw, encode: encode2, decode: decode2 } = layout.At;
  checkAligned(segment, offset, raw.size);
  const [a, b] = operands.map((value) => encode2(toNumber(segment.w.store, layout, value)));
  return withBytes(segment, offset, raw.size, operation !== "load", (bytes) => {
    const cell = viewOf(raw.Iu, bytes.buffer, bytes.byteOffset, 1);
    if (operation !== "add" || layout.order === "le") return decode2(Atomics[operation](cell, 0, a, b));
    for (; ; ) {
      const old = Atomics.load(cell, 0);
      const sum = encode2(decode2(old) + decode2(a));
      if (Atomics.compareExchange(cell, 0, old, sum) === old) return decode2(old);
    }
  });
}
var atomics = {
  load: (segment, layout, offset) => run("load", segment, layout, offset),
  store: (segment, layout, offset, value) => void run("exchange", segment, layout, offset, value),
  swap: (segment, layout, offset, value) => run("exchange", segment, layout, offset, value),
  add: (segment, layout, offset, value) => run("add", segment, layout, offset, value),
  and: (segment, layout, offset, value) => run("and", segment, layout, offset, value),
  or: (segment, layout, offset, value) => run("or", segment, layout, offset, value),
  xor: (segment, layout, offset, value) => run("xor", segment, layout, offset, value),
  compareExchange: (segment, layout, offset, expected, value) => run("compareExchange", segment, layout, offset, expected, value),
  compareAndSet: (segment, layout, offset, expected, value) => run("compareExchange", segment, layout, offset, expected, value) === toNumber(segment.w.store, layout, expected)
};
function swapAll({ buffer, byteOffset, length }, unit) {
  const view = new DataView(buffer, byteOffset, length);
  for (let at = 0; at < length; at += unit) if (unit === 2) view.setUint16(at, view.getUint16(at, true));
  else {
    const first = view.getUint32(at, true);
    if (unit === 8) view.setUint32(at, view.getUint32(at + 4, true));
    view.setUint32(at + unit - 4, first);
  }
}
function copyElements(to, toOffset, toLayout, from, fromOffset, fromLayout, count) {
  const unit = checkElement(toLayout).byteLength;
  if (checkElement(fromLayout).byteLength !== unit || !toLayout.array || !fromLayout.array) fail("argument", `${fromLayout} and ${toLayout} are not scalars of one size`);
  checkSize(count, "a count");
  const size = Math.min(count * unit, Number.MAX_SAFE_INTEGER);
  const source = checkSegment(from).asSlice(fromOffset, size, fromLayout.alignment);
  const target = checkSegment(to).asSlice(toOffset, size, toLayout.alignment);
  const swaps = unit > 1 && toLayout.order !== fromLayout.order;
  const { store } = to.w;
  const kernels = swaps && store.Es;
  withBytes(target, 0, size, true, (bytes) => withBytes(source, 0, size, false, (original) => {
    const apart = kernels && from.w.store === store && !overlap(target, source);
    if (!apart) bytes.set(original);
    if (kernels) kernels.swap(target.x, (apart ? source : target).x, size, unit);
    else if (swaps) swapAll(bytes, unit);
  }));
}
function isSameLayout(a, b, met) {
  if (a === b || met.get(a)?.has(b)) return true;
  met.set(a, (met.get(a) ?? /* @__PURE__ */ new Set()).add(b));
  const facts = (it) => `${[
    it.kind,
    it.byteLength,
    it.alignment,
    it.order,
    it.count,
    it.members.length,
    !it.inner,
    it.Ot?.name
  ]}`;
  if (facts(a) !== facts(b)) return false;
  const innerOf = (it) => it.array ? it.Ae() : it.inner;
  if (a.inner && (a.array || a.kind === "sequence")) return isSameLayout(innerOf(a), innerOf(b), met);
  return a.members.every(({ name, offset, layout }, i) => {
    const other = b.members[i];
    return name === other.name && offset === other.offset && isSameLayout(layout, other.layout, met);
  });
}
function printLayout(layout, levels) {
  const { kind, members } = layout;
  if (layout.array) return layout.order === "be" ? `${kind}be` : kind;
  if (layout.Ot) return layout.Ot.name;
  if (kind === "padding") return `padding(${layout.byteLength})`;
  if (kind === "sequence") return `[${layout.count}]${printLayout(layout.inner, levels)}`;
  if (!levels) return kind;
  return `${kind} { ${members.map((m) => `${m.name === null ? "" : `${m.name}: `}${printLayout(m.layout, levels - 1)} @${m.offset}`).join(", ")} }`;
}
var MAX_DEPTH = 64;
var Layout = class Layout2 {
  constructor({ kind, byteLength = 0, alignment = 1, order = "le", Be: _type, Ht: _family, Ot: _leaf, Jt: _flexible, Nt: _isPartial = false, _name, inner, count = 0, members = [] }) {
    const parts = kind === "sequence" ? [checkLayout(inner)] : members.map(({ layout }) => layout);
    const isGroup = kind === "struct" || kind === "union";
    const depth = parts.reduce((most, part) => Math.max(most, part.depth + 1), +isGroup);
    const fields = members.filter(({ name, layout }) => name !== null && layout.kind !== "padding");
    if (parts.some((part) => part.alignment > alignment)) fail("layout", `a part of this ${kind} needs more alignment than ${alignment}`);
    if (depth > 64) fail("layout", `layouts nest at most ${64} deep`);
    if (byteLength >= ADDRESS_LIMIT) fail("overflow", `a ${kind} of ${byteLength} bytes is too large`);
    this.kind = kind;
    this.byteLength = byteLength;
    this.alignment = alignment;
    this.order = order;
    this.array = _type?.Iu;
    this.Be = _type;
    this.inner = isGroup ? Object.freeze(Object.fromEntries(fields.map(({ name, layout }) => [name, layout]))) : inner;
    this.count = count;
    this.members = Object.freeze(members.map((member) => Object.freeze(member)));
    this.It = fields;
    this.depth = depth;
    this.Ht = _family;
    this.Ot = _leaf;
    this.Jt = _flexible;
    this.Nt = _isPartial;
    this.Lt = _leaf?.Yi ?? parts.some((part) => part.Lt);
    this._name = _name;
    this.At = this.Ht.Ee(this);
    Object.freeze(this);
  }
  withAlignment(alignment) {
    checkAlignment(alignment);
    return new Layout2({
      ...this,
      alignment
    });
  }
  withOrder(order) {
    if (!this.array || order !== "le" && order !== "be") fail("argument", `only a scalar has an order, 'le' or 'be'`);
    return new Layout2({
      ...this,
      order
    });
  }
  to(target) {
    if (this.kind !== "pointer") fail("argument", "only a pointer has a target");
    return new Layout2({
      ...this,
      inner: typeof target === "function" ? target : checkLayout(target)
    });
  }
  path(...steps) {
    return Object.freeze((this.Ht.resolve ?? resolveEmpty)(this, steps));
  }
  equals(other) {
    return other instanceof Layout2 && isSameLayout(this, other, /* @__PURE__ */ new Map());
  }
  toString() {
    return printLayout(this, 2);
  }
  get [IS_LAYOUT]() {
    return true;
  }
  Ft(segment) {
    return elements(segment, this);
  }
  Xt(segment, parts) {
    return split(segment, this, parts);
  }
  Qt(segment, offset) {
    return recordOf(segment.asSlice(offset, this.Jt ? void 0 : this.byteLength), this);
  }
  Rt(life, address, readOnly) {
    return recordOf(segmentOver(life, address, this, 1, readOnly), this);
  }
  St(handle, address) {
    return this.Rt(lifeOfViews(handle), address, false);
  }
  Vt(segment, offset) {
    return this.Jt?.(segment, offset) ?? this.byteLength;
  }
  Ae() {
    return targetOf(this);
  }
  Kt(segment, offset, count) {
    return follow(segment, this, offset, count);
  }
  get [COPY]() {
    return SegmentError;
  }
  [INSPECT]() {
    return `Layout(${this}, ${this.byteLength} bytes, aligned to ${this.alignment})`;
  }
};
function pairsOf(members) {
  if (Array.isArray(members)) return Array.from(members, (pair) => [pair?.[0], pair?.[1]]);
  if (typeof members !== "object" || !members || members instanceof Layout || Symbol.iterator in members || Object.keys(members).some((name) => /^\d+$/.test(name))) fail("argument", "give members as [name, layout] pairs, or as an object with no integer or literal __proto__ key");
  return Object.entries(members);
}
var packedTo = (layout, most) => layout.alignment <= most ? layout : new Layout({
  ...layout,
  alignment: most,
  inner: layout.kind === "sequence" ? packedTo(layout.inner, most) : layout.inner,
  members: layout.members.map((member) => ({
    ...member,
    layout: packedTo(member.layout, most)
  }))
});
function groupParts(kind, pairs, padded, pack = Infinity) {
  let end = 0;
  let alignment = 1;
  const names = /* @__PURE__ */ new Set();
  const members = pairs.map(([name, given], index) => {
    if (name !== null && (typeof name !== "string" || names.has(name))) fail("argument", `member ${index} needs a name of its own, or null`);
    names.add(name);
    const bits2 = checkLayout(given).Ot?.bits;
    const free = kind === "union" ? 0 : end;
    const own = Math.min(given.alignment, pack);
    const [start, layout] = bits2 ? bits2.Mo(free, pack !== Infinity) : [8 * alignUp(Math.ceil(free / 8), own), packedTo(given, pack)];
    const offset = Math.floor(start / 8);
    const gap = offset - Math.ceil(free / 8);
    if (!padded && gap > 0) fail("layout", `member ${name ?? index} needs c.padding(${gap}) before it`);
    if (bits2?.width === 0 && name !== null) fail("layout", `member ${name} has no bits, and so can have no name`);
    end = Math.max(end, start + (bits2 ? bits2.width : 8 * layout.byteLength));
    if (!bits2 || name !== null) alignment = Math.max(alignment, own);
    return {
      name,
      offset,
      layout
    };
  });
  return {
    kind,
    byteLength: alignUp(Math.ceil(end / 8), padded ? alignment : 1),
    alignment,
    members
  };
}
function read(segment, layout, offset) {
  if (layout.array) return layout.At.get.call(segment, offset);
  segment.w.check();
  if (layout.Ot) return layout.Ot.get(segment, offset);
  const inner = layout.inner;
  if (layout.kind === "sequence") {
    const items = [];
    for (let i = 0; i < layout.count; i++) items.push(read(segment, inner, offset + i * inner.byteLength));
    return items;
  }
  const value = inner && { ...inner };
  for (const { name, layout: part, offset: at } of layout.It) {
    value[name] = read(segment, part, offset + at);
    if (value[name] === void 0) delete value[name];
  }
  return value;
}
function extentOf({ offset, layout: { byteLength, Ot: _leaf } }) {
  const bits2 = _leaf?.bits;
  const start = offset + (bits2?.shift ?? 0) / 8;
  return [start, start + (bits2 ? bits2.width / 8 : byteLength)];
}
var Plan = class {
  pieces = [];
  partials = [];
  overlaps = false;
  #isInPartial = false;
  constructor(home, size) {
    this.Gi = home;
    this.size = size;
  }
  add(layout, offset, value, mayOverlap, name, parent) {
    const inner = layout.inner;
    const { Ot: leaf, Nt: isPartial } = layout;
    const viewed = inner && value?.[RECORD_LAYOUT];
    if (layout.array) this.pieces.push({
      layout,
      offset,
      number: toNumber(this.Gi, layout, value, name),
      value,
      name
    });
    else if (leaf) {
      const number = leaf.check(this.Gi, value, name, parent);
      this.pieces.push({
        layout,
        offset,
        number
      });
      this.size = Math.max(this.size, offset + (leaf.sizeOf?.(number) ?? 0));
    } else if (viewed && !viewed.array) this.add(layout, offset, read(value[SEGMENT], viewed, 0), true, name);
    else if (layout.kind === "sequence") {
      const count = this.#isInPartial && value?.length < layout.count ? value.length : layout.count;
      if (value?.length !== count) badMember(name, `an array of ${count}`, value);
      const items = viewed ? [...value] : value;
      for (let i = 0; i < count; i++) this.add(inner, offset + i * inner.byteLength, items[i], mayOverlap, name);
    } else if (inner) {
      if (typeof value !== "object" || !value) badMember(name, "an object", value);
      const wasInPartial = this.#isInPartial;
      if (isPartial) this.partials.push({
        layout,
        offset
      });
      this.#isInPartial ||= isPartial;
      this.#addMembers(layout, offset, value, mayOverlap);
      this.#isInPartial = wasInPartial;
    }
  }
  #addMembers(layout, offset, value, mayOverlap) {
    const fields = layout.It;
    for (const key of this.#isInPartial ? Object.keys(value) : []) if (!Object.hasOwn(layout.inner, key)) fail("argument", `${layout} has no member ${show(key)}`);
    let written = 0;
    for (let i = 0; i < fields.length; i++) {
      const { name: key, layout: part } = fields[i];
      const [start, end] = extentOf(fields[i]);
      if (start < written || i + 1 < fields.length && extentOf(fields[i + 1])[0] < end) {
        if (!Object.hasOwn(value, key)) continue;
        this.overlaps ||= start < written;
        if (start < written && !mayOverlap) fail("argument", `member ${show(key)} overlaps another; give only one`);
      }
      written = Math.max(written, end);
      const measured = part.Ot?.Ts;
      if (measured !== void 0 && value[measured] !== void 0) continue;
      const member = value[key];
      if (member === void 0 && this.#isInPartial) continue;
      this.add(part, offset + fields[i].offset, member, mayOverlap, key, value);
    }
  }
  reconcile() {
    const disagree = () => fail("argument", "the members of a union disagree; give only one");
    if (this.pieces.some(({ layout }) => layout.Ot?.Yi)) disagree();
    const isVague = ({ layout, number }) => +(layout.kind === "bool" || Number.isNaN(number));
    this.pieces.sort((a, b) => isVague(b) - isVague(a));
    const trial = Segment.of(new ArrayBuffer(this.size));
    this.store(trial, 0);
    for (const { layout, offset, number } of this.pieces) {
      const given = layout.kind === "f32" ? Math.fround(number) : number;
      const stored = read(trial, layout, offset);
      const found = layout.Ot?.check(this.Gi, stored) ?? toNumber(this.Gi, layout, stored);
      if (found !== given && !Object.is(found, given)) disagree();
    }
  }
  store(segment, base) {
    for (const piece of this.pieces) {
      const prepare = piece.layout.Ot?.prepare;
      if (prepare) piece.number = prepare(segment, piece.number);
    }
    for (const { layout, offset } of this.partials) segment.asSlice(base + offset, layout.byteLength).fill(0);
    for (const { layout, offset, number, value, name } of this.pieces) {
      const { store, encode: encode2, assigned } = layout.At;
      if (layout.array) store.call(segment, base + offset, encode2(number));
      else layout.Ot?.store(segment, base + offset, number);
      assigned?.(segment, base + offset, value, name);
    }
  }
};
function planWrite(home, layout, value, mayOverlap, name) {
  const plan2 = new Plan(home, layout.byteLength);
  plan2.add(layout, 0, value, mayOverlap, name);
  if (plan2.overlaps) plan2.reconcile();
  return plan2;
}
var groupAccessors = (layout) => ({
  get(offset) {
    return read(this, layout, offset);
  },
  set(offset, value, name) {
    const plan2 = planWrite(this.w.store, layout, value, false, name);
    withBytes(this, offset, plan2.size, true, () => plan2.store(this, offset));
  },
  plan: (home, value, mayOverlap = false) => planWrite(home, layout, value, mayOverlap)
});
var LEAVES = { Ee: groupAccessors };
var GROUPS = {
  Ee: groupAccessors,
  Nn: defineMembers
};
function sequenceOf(element, count) {
  const { byteLength, alignment, kind } = checkElement(element);
  checkSize(count, "count");
  if (kind === "bits" || kind === "length") fail("layout", `${element} stands only in a struct`);
  const parts = {
    byteLength: byteLength * count,
    alignment,
    inner: element,
    count
  };
  return new Layout({
    kind: "sequence",
    ...parts,
    Ht: GROUPS
  });
}
function groupOf(parts) {
  const { kind, byteLength } = parts;
  const members = [...parts.members];
  const measured = /* @__PURE__ */ new Set();
  for (const [index, { layout }] of parts.members.entries()) layout.Ot?.joinIn?.(kind, members, index, measured);
  const tail = members.find(({ layout }) => layout.Jt);
  if (tail && (tail !== members.at(-1) || kind === "union" || tail.layout.kind !== "flexible")) fail("layout", "a flexible array must be the last member of the outermost struct");
  const _flexible = tail && ((segment, offset) => Math.max(byteLength, tail.offset + tail.layout.Vt(segment, offset + tail.offset)));
  return new Layout({
    ...parts,
    members,
    Jt: _flexible,
    Ht: GROUPS
  });
}
function structAt(kind, name, byteLength, alignment, list) {
  return groupOf({
    kind,
    byteLength,
    alignment,
    members: list().map(([name2, offset, layout, bit = 0]) => {
      const most = (offset | alignment) & -(offset | alignment);
      return {
        name: name2,
        offset,
        layout: layout.Ot?.bits?.Mo(bit, true)[1] ?? packedTo(layout, most)
      };
    }),
    _name: name
  });
}
function partial(layout) {
  if (!/^(struct|union)$/.test(checkLayout(layout).kind)) refuseType(layout, "a struct or a union");
  return new Layout({
    ...layout,
    Nt: true
  });
}
var scalar = (kind, type) => new Layout({
  kind,
  Be: type,
  Ht: { Ee: scalarAccessors },
  byteLength: type.size,
  alignment: type.size
});
var i8 = /* @__PURE__ */ scalar("i8", I8);
var u8 = /* @__PURE__ */ scalar("u8", U8);
var i16 = /* @__PURE__ */ scalar("i16", I16);
var u16 = /* @__PURE__ */ scalar("u16", U16);
var i32 = /* @__PURE__ */ scalar("i32", I32);
var u32 = /* @__PURE__ */ scalar("u32", U32);
var i64 = /* @__PURE__ */ scalar("i64", I64);
var u64 = /* @__PURE__ */ scalar("u64", U64);
var f32 = /* @__PURE__ */ scalar("f32", F32);
var f64 = /* @__PURE__ */ scalar("f64", F64);
var bool = /* @__PURE__ */ scalar("bool", U8);
var pointer = /* @__PURE__ */ scalar("pointer", POINTER);
var int = i32;
var uint = u32;
var long = i32;
var ulong = u32;
var size_t = u32;
function padding(byteLength) {
  checkSize(byteLength, "padding");
  if (!byteLength) fail("argument", "padding takes at least 1 byte");
  return new Layout({
    kind: "padding",
    byteLength,
    Ht: LEAVES
  });
}
function leafLayout(kind, leaf, parts) {
  const { byteLength, alignment } = leaf.Bu ?? {};
  return new Layout({
    kind,
    byteLength,
    alignment,
    ...parts,
    Ht: LEAVES,
    Ot: leaf
  });
}
var memberLabel = (name) => name === void 0 ? "a member" : `member ${show(name)}`;
function checkTargetSegment(home, value, name, expected) {
  const segment = segmentOf(value);
  if (segment?.w.store !== pointedInto(home).store) badMember(name, expected, value);
  segment.w.check();
  return segment;
}
function lenderOf({ w: _life }) {
  const owner = _life.Ho;
  return owner?.lendMember && owner;
}
var pointerLeaf = (kind, leaf) => leafLayout(kind, {
  ...leaf,
  Bu: pointer,
  Yi: true
});
var sources = /* @__PURE__ */ new WeakMap();
function copyOf(original) {
  const { x: _address, B: _size, Pt: _readOnly, w: _life } = original;
  const bytes = _life.store.g(_address + _size).slice(_address, _address + _size);
  const copy = _readOnly ? Segment.of(bytes).asReadOnly() : Segment.of(bytes);
  sources.set(copy, {
    original,
    before: _readOnly ? null : bytes.slice()
  });
  return copy;
}
function sourceOf(value) {
  const source = sources.get(value);
  if (!source?.original.isAlive) return void 0;
  const { original, before } = source;
  return {
    original,
    isChanged: !!(before && new Uint8Array(value.w.store.buffer))?.some((byte, i) => byte !== before?.[i])
  };
}
function synchronised(value) {
  sources.get(value)?.before?.set(new Uint8Array(value.w.store.buffer));
}
var BLOCK = 64;
var contains = (target, address, size) => target instanceof Segment && address >= target.x && address + size <= target.x + target.B;
var running = /* @__PURE__ */ new Set();
function heldSegmentAt(store, address, size) {
  for (const holds of running) {
    const found = holds.r.store === store && holds.segmentAt(address, size);
    if (found) return found;
  }
}
var lifetimeOf = (target) => target instanceof Segment ? target.w : target;
var allOf = (life) => ({
  w: life,
  x: 0,
  B: ADDRESS_LIMIT,
  Pt: false
});
var Holds = class {
  targets = /* @__PURE__ */ new Set();
  #index = null;
  #earlier = null;
  constructor(segment, earlier) {
    this.r = pointedInto(segment.w.store);
    running.add(this);
    const met = /* @__PURE__ */ new Set();
    const segments = [segment];
    try {
      for (const next of segments) for (const link2 of next.w.Gi.Ls?.within(next) ?? []) {
        const target = met.has(link2) ? null : this.#hold(link2, earlier);
        met.add(link2);
        const reached = target instanceof Segment ? target : target?.E?.Ls && allOf(target.E);
        if (reached) segments.push(reached);
      }
    } catch (error) {
      this.release();
      throw error;
    }
    this.#earlier = earlier;
  }
  #hold(link2, earlier) {
    const { w: life, x: _address, B: _size } = link2.struct;
    if (life.Ho?.Mi) return null;
    const target = link2.verify(life.Gi === life ? link2.struct : new Segment(life.Gi, _address, _size, false));
    if (target === null) return null;
    if (earlier?.targets.has(target) || this.targets.has(target)) return target;
    try {
      lifetimeOf(target).check();
    } catch (error) {
      throw located(error, link2.Fs);
    }
    lifetimeOf(target).hold();
    this.targets.add(target);
    return target;
  }
  segmentAt(address, size) {
    if (this.#index === null) {
      this.#index = new RangeIndex();
      for (const it of this.targets) if (it instanceof Segment) for (const set of this.#index.Ql(it.x, it.B)) set.add(it);
    }
    for (const it of this.#index.Ql(address, 0)[0]) if (contains(it, address, size)) return it;
  }
  release() {
    running.delete(this);
    this.#earlier?.release();
    for (const target of this.targets) this.r.t.release(lifetimeOf(target));
  }
};
var Links = class {
  #blocks = /* @__PURE__ */ new Map();
  #toCheck = 0;
  constructor(life) {
    this.E = life;
  }
  set(link2) {
    const block = Math.floor(link2.address / BLOCK);
    const links = this.#blocks.get(block) ?? [];
    const old = links.find(({ address }) => address === link2.address);
    this.#toCheck += +!link2.isInner - +(old?.isInner === false);
    this.#blocks.set(block, [...links.filter((it) => it !== old), link2]);
  }
  targetAt(address) {
    const link2 = this.#blocks.get(Math.floor(address / BLOCK))?.find((it) => it.address === address);
    return link2?.struct.w.Ho?.Mi ? void 0 : link2?.target;
  }
  within({ x: start, B: size }) {
    const found = [];
    const look = (links = []) => {
      for (const link2 of links) if (link2.address >= start && link2.address < start + size) found.push(link2);
    };
    if (size / BLOCK > this.#blocks.size) this.#blocks.forEach(look);
    else for (let at = Math.floor(start / BLOCK); at * BLOCK < start + size; at++) look(this.#blocks.get(at));
    return found;
  }
  hold(segment, earlier = null) {
    return this.#toCheck === 0 || this.within(segment).length === 0 ? earlier : new Holds(segment, earlier);
  }
  Fi(isEnding, earlier) {
    const hold = () => this.hold(allOf(this.E), earlier);
    return isEnding ? destroying(hold) : hold();
  }
  Un() {
    const { E: life } = this;
    const { Q: ended } = life;
    life.Gl();
    runCleanup(pointedInto(life.store), () => this.Fi(true)?.release());
    if (ended) life.end(ended);
  }
};
function link(struct, offset, target, label, verify, isInner = false) {
  const { Gi: home } = struct.w;
  home.Ls ??= new Links(home);
  const address = struct.x + offset;
  home.Ls.set({
    address,
    struct,
    target,
    Fs: label,
    verify,
    isInner
  });
}
var targetAt = ({ w: _life, x: _address }, offset) => _life.Gi.Ls?.targetAt(_address + offset);
var EXPECTED = "a native segment of this runtime, or null";
function partOfLent({ value, address: start, size: whole }, address, size, unit) {
  const offset = address - start;
  if (offset === 0 && size === whole) return value;
  if (Array.isArray(value)) return value.slice(offset / unit, (offset + size) / unit);
  const step = value.BYTES_PER_ELEMENT;
  if (offset % step === 0 && size % step === 0) return value.subarray(offset / step, (offset + size) / step);
  return (segmentOf(value) ?? Segment.of(value)).asSlice(offset, size);
}
function bufferMember(element, direction, least = 0, length = void 0) {
  const { byteLength, alignment } = element;
  const writes = direction !== "in";
  const flags = (direction === "out" ? 0 : 1) | (writes ? 2 : 0);
  const sizeAt = (struct, offset) => (length ? length.read(struct, offset) : least) * byteLength;
  function linkTo(struct, offset, target, name) {
    link(struct, offset, target, memberLabel(name), (struct2) => {
      const address = struct2.getU32(offset);
      const size = sizeAt(struct2, offset);
      if (length ? size === 0 : address === 0) return null;
      if (target === null && address !== 0) return null;
      if (isDestroying() && !target?.isAlive) {
        struct2.setU32(offset, 0);
        length?.write(struct2, offset, 0);
        return null;
      }
      if (target === null) fail("bounds", `${memberLabel(name)} is NULL, but ${length?.name} is not 0`);
      if (!contains(target, address, size)) fail("bounds", `${memberLabel(name)} has ${size} bytes at offset ${address - target.x}, outside ${describe(target)}`);
      return target;
    });
  }
  function sizeOutside(value, name) {
    if (typeof value !== "object") badMember(name, "a buffer, a native segment or null", value);
    if (Array.isArray(value) && element.members.length > 0) return value.length * byteLength;
    try {
      return segmentOf(value)?.B ?? locate(value)[2];
    } catch (error) {
      throw located(error, memberLabel(name));
    }
  }
  function givenBy(call, address, size) {
    const [parent, last] = [parentBeingRead(), lastByteOf(address, size)];
    const life = parent ? inside(call, last, parent) : lifeGivenBy(call, last);
    const original = new Segment(life, address, size, !writes);
    return parent === null && original.isAlive ? copyOf(original) : original;
  }
  return pointerLeaf("buffer", {
    name: `${direction}(${element}${least ? `, ${least}` : ""})`,
    join: (given) => bufferMember(element, direction, least, given),
    get(struct, offset) {
      const instance = pointedInto(struct.w.store);
      const { store } = instance;
      const address = struct.getU32(offset);
      if (address === 0) return null;
      const size = sizeAt(struct, offset);
      const call = callBeingRead();
      const lent = parentBeingRead() === void 0 && call && lentMemberAt(call, address, size, false);
      if (lent) return partOfLent(lent, address, length ? size : lent.address + lent.size - address, byteLength);
      const assigned = targetAt(struct, offset);
      const target = contains(assigned, address, 0) ? assigned : heldSegmentAt(store, address, size);
      if (target) return target.asSlice(address - target.x, length || least ? size : void 0);
      store.g(address + size);
      if (call) return partOfArgument(call, address, size, !writes) ?? givenBy(call, address, size);
      const last = lastByteOf(address, size);
      const life = struct.isNative ? lifeBehind(instance, last, struct.w) : lifeAt(instance, last);
      return new Segment(life, address, size, !writes);
    },
    check(home, value, name, parent) {
      const isNative = value === null || segmentOf(value)?.w.store.memory;
      const target = isNative && value !== null ? checkTargetSegment(home, value, name, EXPECTED) : null;
      const size = isNative ? target?.B ?? 0 : sizeOutside(value, name);
      const count = size / byteLength;
      if (writes && target?.Pt) fail("readonly", `C writes to ${memberLabel(name)}`);
      if (!Number.isInteger(count)) badMember(name, `a multiple of ${byteLength} bytes`, size);
      if (target !== null) checkAligned(target, 0, alignment);
      if (value !== null && count < least) fail("bounds", `${memberLabel(name)} has ${count} elements, but ${least} are needed`);
      return {
        target,
        outside: isNative ? null : value,
        size,
        name,
        count: length?.choose(home, parent, count)
      };
    },
    prepare(struct, checked) {
      const { outside, size, name } = checked;
      if (outside === null) return checked;
      const [lender, source] = [lenderOf(struct), sourceOf(outside)];
      if (!lender && source && !source.isChanged) return {
        ...checked,
        target: source.original
      };
      if (!lender) badMember(name, EXPECTED, outside);
      try {
        const lent = lender.lendMember(outside, flags, element, source);
        if (lent.size !== size) fail("detached", "it has changed its size during the call");
        if (source) afterReturn.set(lent, () => synchronised(outside));
        return {
          ...checked,
          address: lent.address
        };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    store(struct, offset, { target, name, count, address = target?.x ?? 0 }) {
      length?.write(struct, offset, count);
      struct.setU32(offset, address);
      linkTo(struct, offset, target, name);
    },
    watch(struct, offset, name) {
      if (targetAt(struct, offset) === void 0) linkTo(struct, offset, null, name);
    }
  });
}
var Length = class {
  constructor(name, type, distance) {
    this.name = name;
    this.type = type;
    this.distance = distance;
  }
  read(segment, offset) {
    const count = Number(read(segment, this.type, offset + this.distance));
    return count >= 0 ? count : fail("bounds", `member ${show(this.name)} is ${count}`);
  }
  write(segment, offset, count) {
    this.type.At.set.call(segment, offset + this.distance, this.#toValue(count));
  }
  #toValue(count) {
    return this.type.byteLength === 8 ? BigInt(count) : count;
  }
  choose(home, parent, most) {
    const count = Number(toNumber(home, this.type, parent?.[this.name] ?? this.#toValue(most), this.name));
    if (count < 0 || count > most) fail("bounds", `member ${show(this.name)} is ${count}, of ${most} elements`);
    return count;
  }
};
var lengthMember = (measures, type, onSet) => leafLayout("length", {
  name: `${type} length of ${measures}`,
  Bu: type,
  Ts: measures,
  joinIn,
  get: (segment, offset) => read(segment, type, offset),
  check: (home, value, name) => toNumber(home, type, value, name),
  store(segment, offset, number) {
    type.At.set.call(segment, offset, number);
    onSet?.(segment, offset);
  }
});
function joinIn(kind, members, index, measured) {
  const { name, offset, layout } = members[index];
  const { Ts: measures, Bu: stored } = layout.Ot;
  const at = members.findIndex((member) => member.name === measures);
  const join = members[at]?.layout.Ot?.join;
  if (!join || name === null || kind === "union" || measured.has(at)) fail("layout", `member ${name ?? index} cannot be the length of ${show(measures)}`);
  measured.add(at);
  const distance = offset - members[at].offset;
  const joined = join(new Length(name, stored, distance));
  const { watch } = joined.Ot;
  const replace = (i, layout2) => {
    members[i] = {
      ...members[i],
      layout: packedTo(layout2, members[i].layout.alignment)
    };
  };
  replace(at, joined);
  replace(index, lengthMember(measures, stored, (segment, own) => watch?.(segment, own - distance, `${measures}`)));
}
function accessorsOf(layout) {
  const plain = scalarAccessors(layout);
  function assigned(struct, offset, value, name) {
    const segment = segmentOf(value);
    const target = segment?.w.store === struct.w.store ? segment : null;
    if (target === null && targetAt(struct, offset) === void 0) return;
    const verify = (it) => {
      if (!contains(target, plain.get.call(it, offset), 0)) return null;
      if (!isDestroying() || target?.isAlive) return target;
      it.setU32(offset, 0);
      return null;
    };
    link(struct, offset, target, memberLabel(name), verify, !target || target.w === struct.w);
  }
  return {
    ...plain,
    assigned,
    set(offset, value, name) {
      plain.set.call(this, offset, value, name);
      assigned(this, offset, value, name);
    }
  };
}
var POINTER_MEMBERS = {
  Ee: accessorsOf,
  Js(struct, offset, address) {
    const target = targetAt(struct, offset);
    if (contains(target, address, 0)) return target.w;
    return lifeBehind(struct.w.store.r, address, struct.w);
  }
};
var pointerMember = (pointer2) => new Layout({
  ...pointer2,
  Ht: POINTER_MEMBERS
});
var isVisible = ({ name, layout }) => name !== null && /^([iu]\d+|bits|enum|length|struct)$/.test(layout.kind);
function readerOf(members) {
  const visible = members.filter(isVisible).map((member) => ({
    ...member,
    inner: member.layout.kind === "struct" ? readerOf(member.layout.It) : void 0
  }));
  return (segment, start) => Object.fromEntries(visible.map(({ name, offset, layout, inner }) => [name, inner ? inner(segment, start + offset) : read(segment, layout, start + offset)]));
}
var lengthBy = (rule, own, integersAt) => ({
  name: "its size rule",
  read(segment, offset) {
    if (segment.getU32(offset) === 0) return 0;
    const integers = integersAt(segment, offset - own.offset);
    try {
      return toCount(rule(integers));
    } catch (error) {
      throw located(error, memberLabel(`${own.name}`));
    }
  },
  write(_segment, _offset, _count) {
  },
  choose: (_home, _parent, most) => most
});
var storeChecked = (buffer, length, unit) => (struct, offset, checked) => {
  buffer.store(struct, offset, checked);
  if (checked.target !== null || checked.outside === null) return;
  const [label, count] = [memberLabel(checked.name), checked.size / unit];
  link(struct, offset, null, label, (struct2) => {
    const needed = length.read(struct2, offset);
    if (count < needed) fail("bounds", `${label} has ${count} elements, but ${needed} are needed`);
    return null;
  });
};
function sizedMember(member, unit, rule) {
  const { name, join } = member.Ot;
  const alone = () => fail("layout", "a buffer with a size rule stands only in a struct");
  return pointerLeaf("buffer", {
    name,
    get: alone,
    check: alone,
    store: alone,
    joinIn(kind, members, index) {
      if (kind === "union") alone();
      const own = members[index];
      const length = lengthBy(rule, own, readerOf(members));
      const buffer = join(length).Ot;
      const layout = pointerLeaf("buffer", {
        ...buffer,
        join: void 0,
        store: storeChecked(buffer, length, unit)
      });
      members[index] = {
        ...own,
        layout: packedTo(layout, own.layout.alignment)
      };
    }
  });
}
function textMember(options, length) {
  const form = new TextForm(options?.encoding, options?.units);
  const { unit, step } = form;
  const fixed = length ? void 0 : options?.count;
  return pointerLeaf("string", {
    name: options ? `text(${form.encoding}${step > 1 ? ", units" : ""})` : "string",
    join: (given) => textMember(options, given),
    get(struct, offset) {
      const { store } = pointedInto(struct.w.store);
      const address = struct.getU32(offset);
      if (address === 0) return null;
      const assigned = targetAt(struct, offset);
      const count = length?.read(struct, offset) ?? fixed;
      if (contains(assigned, address, 0)) checkAccess(assigned, address - assigned.x, (count ?? 0) * step, false);
      return form.read(store, address, count && count * step);
    },
    check(home, value, name, parent) {
      pointedInto(home);
      const text = typeof value === "string" ? value : null;
      const target = text !== null || value === null ? null : checkTargetSegment(home, value, name, "a string, a native segment or null");
      let size = text === null ? 0 : form.sizeOf(text, (length ?? fixed) !== void 0);
      if (target !== null) {
        const { w: _life, x: _address, B: _size } = target;
        size = fixed === void 0 ? form.sizeAt(_life.store, _address, _size) : _size;
      }
      if (size < 0) fail("unterminated", `the segment for ${memberLabel(name)} holds no NUL`);
      if (value !== null && fixed && size < fixed * step) fail("bounds", `${memberLabel(name)} has ${size} bytes, but ${fixed * step} are needed`);
      return {
        text,
        target,
        size,
        name,
        count: length?.choose(home, parent, size / step)
      };
    },
    prepare(struct, checked) {
      const { text, size, name } = checked;
      if (text === null) return checked;
      const target = struct.w.Gi.Ho?.Ke?.(struct.w.Gi, size + unit, unit) ?? fail("argument", `nothing would own a string in ${memberLabel(name)}; assign it a native segment`);
      form.write(target.w.store, target.x, size, text);
      return {
        ...checked,
        target
      };
    },
    store(struct, offset, { target, name, count }) {
      length?.write(struct, offset, count);
      struct.setU32(offset, target?.x ?? 0);
      link(struct, offset, target, memberLabel(name), (struct2) => {
        const address = struct2.getU32(offset);
        if (!contains(target, address, 0)) return null;
        if (isDestroying() && !target?.isAlive) {
          struct2.setU32(offset, 0);
          length?.write(struct2, offset, 0);
          return null;
        }
        if (length && !contains(target, address, length.read(struct2, offset) * step)) fail("bounds", `${memberLabel(name)} is shorter than ${length.name} says`);
        return target;
      });
    }
  });
}
var Tag = class {
  constructor(name, layout, distance, isShared) {
    this.name = name;
    this.layout = layout;
    this.distance = distance;
    this.isShared = isShared;
  }
  read({ w: _life, x: _address }, offset) {
    const { layout } = this;
    const own = new Segment(_life, _address + offset + this.distance, layout.byteLength, true);
    return read(own, layout, 0);
  }
  givenIn(home, parent) {
    const given = parent[this.name] ?? 0;
    return this.layout.kind === "enum" ? this.layout.Ot?.check(home, given, this.name) : given;
  }
  check(name, values, value) {
    if (!isAmong(value, values)) fail("argument", `member ${show(name)} is not in use while ${this.name} is ${value}`);
  }
};
var isAmong = (value, values = []) => values.some((it) => `${it}` === `${value}`);
function guarded(layout, tag, description, checkInUse, readers) {
  const { byteLength, alignment, Lt: isPointer } = layout;
  const leaf = {
    ...readers,
    name: `${layout} when ${tag.name} is ${description}`,
    Yi: isPointer,
    check(home, value, name, parent) {
      const plan2 = planWrite(home, layout, value, false, name);
      if (parent && !tag.isShared) checkInUse(value, name, tag.givenIn(home, parent));
      return {
        plan: plan2,
        value,
        name,
        isChecked: !!parent || tag.isShared
      };
    },
    store(segment, offset, { plan: plan2, value, name, isChecked }) {
      if (!isChecked) checkInUse(value, name, tag.read(segment, offset));
      plan2.store(segment, offset);
    }
  };
  return leafLayout("when", leaf, {
    byteLength,
    alignment
  });
}
function conditional(layout, name, tag, values) {
  const live = getterOf(layout);
  return guarded(layout, tag, `${values}`, (_, __, tagValue) => tag.check(name, values, tagValue), {
    get: (segment, offset) => isAmong(tag.read(segment, offset), values) ? read(segment, layout, offset) : void 0,
    live(segment, offset) {
      tag.check(name, values, tag.read(segment, offset));
      return live.call(segment, offset);
    }
  });
}
function selecting(union, tag, cases) {
  const members = union.It.map(({ name, offset, layout }) => ({
    name,
    offset,
    layout: conditional(layout, name, new Tag(tag.name, tag.layout, tag.distance - offset, false), cases.get(name))
  }));
  const inUse = new Layout({
    ...union,
    members
  });
  const live = getterOf(inUse);
  const checkInUse = (value, _, tagValue) => {
    for (const { name } of members) if (Object.hasOwn(value, name)) tag.check(name, cases.get(name), tagValue);
  };
  return guarded(union, tag, [...cases].join(" "), checkInUse, {
    get: (segment, offset) => read(segment, inUse, offset),
    live: (segment, offset) => live.call(segment, offset)
  });
}
function whenMember(tagName, cases, layout) {
  const byName = Array.isArray(cases) ? void 0 : new Map(Object.entries(cases ?? {}));
  for (const [name, values] of byName ?? []) {
    if (layout.kind !== "union" || !layout.It.some((it) => it.name === name)) fail("layout", `${layout} is no union that has a member ${show(name)}`);
    if (!Array.isArray(values)) badArgument(`the case ${show(name)}`, "an array", values);
  }
  const joinIn2 = (kind, members, index) => {
    const { name, offset, layout: placed } = members[index];
    const found = members.find((it) => it.name === tagName);
    const stored = found?.layout.Ot?.Bu ?? found?.layout;
    if (!found || !/^([iu]\d+|bool)$/.test(stored?.kind ?? "") || name === null) fail("layout", `member ${name ?? index} needs an integer member ${show(tagName)} for its tag`);
    const distance = found.offset - offset;
    const isShared = kind === "union" || distance >= 0 && distance < layout.byteLength;
    const tag = new Tag(tagName, found.layout, distance, isShared);
    const inner = packedTo(layout, placed.alignment);
    members[index] = {
      name,
      offset,
      layout: byName ? selecting(inner, tag, byName) : conditional(inner, name, tag, cases)
    };
  };
  const alone = () => fail("layout", "c.when stands only in a struct or a union");
  const leaf = {
    name: `${layout} when ${tagName}`,
    joinIn: joinIn2,
    get: alone,
    check: alone,
    store: alone
  };
  return leafLayout("when", leaf, {
    byteLength: layout.byteLength,
    alignment: layout.alignment
  });
}
var untypedByte = /* @__PURE__ */ (() => new Layout({
  ...u8,
  _name: "void"
}))();
var contextMember = () => leafLayout("context", {
  name: "context",
  Bu: pointer,
  get() {
  },
  check() {
  },
  store: (struct, offset) => struct.setU32(offset, 0)
});
function checkedAddress(instance, wasm, value) {
  const callback = callbackOf(value);
  const address = callback ? addressIn(instance.store, callback) : value;
  const found = callback || address === 0 ? void 0 : functionAt(instance, address);
  return (callback ? callback.Ct.wasm !== wasm : !!found && isWasmFunction(found) && !canCallAs(found, wasm)) ? fail("argument", `it must be a function of the type ${printType(wasm)}`) : address;
}
function functionMember(wasm, factory, fallback, waited) {
  const type = {
    wasm,
    Cr: factory,
    Er: fallback,
    Mu: waited
  };
  const made = /* @__PURE__ */ new WeakMap();
  function siteFor(instance, name, caller, index = 0) {
    const sites = made.get(caller ?? instance) ?? [];
    const known = sites.find((it) => it.index === index && it.name === name);
    if (known) return known.p;
    const of = caller ? ` of ${caller.P(index)}` : "";
    const site = new CallbackSite(instance, `the callback in ${memberLabel(name)}${of}`, type);
    made.set(caller ?? instance, [...sites, {
      index,
      name,
      p: site
    }]);
    return site;
  }
  function openInArena({ w: { Gi: home } }, name, handler) {
    const { Ho: owner } = home;
    if (!owner?.defer) fail("argument", `nothing would own a function in ${memberLabel(name)}; assign it a Callback`);
    const site = siteFor(pointedInto(home.store), name);
    return openDeferred(site, owner, handler, null);
  }
  return pointerLeaf("function", {
    name: printType(wasm),
    get(struct, offset) {
      const [address, call] = [struct.getU32(offset), callBeingRead()];
      return address === 0 ? null : (call && lentMemberAt(call, address, 0, true)?.value) ?? address;
    },
    check(home, value, name, parent) {
      if (typeof value === "function") return {
        name,
        Xr: value,
        parent
      };
      if (value !== null && !isAddress(value) && !callbackOf(value)) badMember(name, "a function, a Callback, an address or null", value);
      try {
        return { address: checkedAddress(pointedInto(home), wasm, value ?? 0) };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    prepare(struct, checked) {
      const { name, Xr: handler, parent } = checked;
      if (!handler) return checked;
      const lender = lenderOf(struct);
      if (!lender) return openInArena(struct, name, handler.bind(parent));
      const { call, index } = lender;
      const argument = new Argument(call, index, handler, 2048);
      const site = siteFor(call.p.r, name, call.p, index);
      argument.address = call.lend(site.open(handler.bind(parent), null), argument).address;
      return argument;
    },
    store: (struct, offset, { address }) => struct.setU32(offset, address >>> 0)
  });
}
function handleMember(typeName, layout) {
  const typeIn = (store) => handleTypeOf(pointedInto(store), typeName);
  return pointerLeaf("handle", {
    name: `${typeName} *`,
    get(struct, offset) {
      const type = typeIn(struct.w.store);
      const address = struct.getU32(offset);
      const assigned = targetAt(struct, offset);
      if (assigned instanceof HandleState && assigned.address === address) return assigned.handle;
      const { owned } = struct.w.Gi;
      return address === 0 ? null : borrow(type, address, layout, owned instanceof HandleState ? owned : void 0).handle;
    },
    check(home, value, name) {
      try {
        return {
          name,
          state: value === null ? null : checkHandle(typeIn(home), value)
        };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    store(struct, offset, { state, name }) {
      struct.setU32(offset, state?.address ?? 0);
      link(struct, offset, state, memberLabel(name), (it) => state?.address === it.getU32(offset) ? state : null);
    }
  });
}
var idType = ({ r: instance }, name) => idTypeOf(instance, name);
var idOf = (handle) => handle[HANDLE_STATE].id;
var idDestructor = ({ r: instance }, name, factory) => factory(new Site(instance, name), findFunction(instance, name));
var borrowedId = (call, id, type, flags, parent) => call.F === null ? borrowId(type, id, parent, (flags & 1024) !== 0).handle : null;
function ownedId(call, id, type, free, parent) {
  const state = new IdState(type, id, true, free);
  call.D = {
    state,
    s: call.D
  };
  if (parent) liveWithin(state, parent);
  return state.handle;
}
function scalarIn(layout) {
  const [only, other] = layout.members;
  if (layout.array) return layout;
  return only?.layout.byteLength === layout.byteLength && !other ? scalarIn(only.layout) : void 0;
}
function idMember(typeName, layout) {
  const { byteLength, alignment } = layout;
  const typeIn = (store) => idTypeOf(pointedInto(store), typeName);
  const holds = (struct, offset, state) => state?.isId?.(read(struct, layout, offset)) ?? false;
  const leaf = {
    name: `id ${typeName}`,
    Bu: scalarIn(layout),
    Yi: true,
    get(struct, offset) {
      const assigned = targetAt(struct, offset);
      if (holds(struct, offset, assigned)) return assigned.handle;
      return borrowId(typeIn(struct.w.store), read(struct, layout, offset)).handle;
    },
    check(home, value, name) {
      try {
        return {
          name,
          state: checkHandle(typeIn(home), value)
        };
      } catch (error) {
        throw located(error, memberLabel(name));
      }
    },
    store(struct, offset, { state, name }) {
      layout.At.set.call(struct, offset, state.id);
      link(struct, offset, state, memberLabel(name), (it) => holds(it, offset, state) ? state : null);
    }
  };
  return leafLayout("handle", leaf, {
    byteLength,
    alignment
  });
}
var MadeState = class extends HandleState {
  #block;
  constructor(type, block, destructor, layout) {
    const free = (address) => {
      try {
        destructor?.(address);
      } finally {
        block.release();
      }
    };
    super(type, block.address, true, free, layout);
    this.#block = block;
  }
  abandon() {
    this.free = () => this.#block.release();
  }
  consumed(isFreed) {
    super.consumed(isFreed);
    if (isFreed) this.#block.release();
    else retainedBy(this.r).add(this.#block);
  }
};
function placeMade(call, index, size, alignment) {
  const argument = new Argument(call, index, null, 0);
  argument.address = call.lend(new Block(call.p.r, size, alignment), argument).address;
  zero(call.store, argument.address, size);
  return argument;
}
var madeAddress = ({ address }) => address;
function madeHandle(argument, type, destructor, layout, parent, collect) {
  const { call, H: loan } = argument;
  const state = new MadeState(type, loan, destructor, layout);
  argument.H = null;
  call.at = argument.index;
  call.D = {
    state,
    s: call.D
  };
  type.Oo.add(state);
  if (parent) liveWithin(state, parent);
  collect?.(state);
  return state.handle;
}
var errorCount = ({ e: pending }) => pending.length;
function abandonIfFailed({ F: cut, e: pending }, handle, errors) {
  if (handle && (cut !== null || pending.length > errors)) handle[HANDLE_STATE].abandon();
}
function loadBits(segment, offset, shift, width) {
  let span = 0;
  for (let i = Math.ceil((shift + width) / 8) - 1; i >= 0; i--) span = span * 256 + segment.getU8(offset + i);
  return Math.floor(span / 2 ** shift) % 2 ** width;
}
function storeBits(segment, offset, shift, width, unsigned) {
  let mask = (2 ** width - 1) * 2 ** shift;
  for (let span = unsigned * 2 ** shift, at = offset; mask >= 1; span /= 256, mask /= 256, at++) segment.setU8(at, segment.getU8(at) & ~mask & 255 | span & 255);
}
var narrowAccess = (isSigned, shift, width) => ({
  get(segment, offset) {
    const unsigned = loadBits(segment, offset, shift, width);
    return isSigned && unsigned >= 2 ** (width - 1) ? unsigned - 2 ** width : unsigned;
  },
  store: (segment, offset, number) => storeBits(segment, offset, shift, width, number < 0 ? number + 2 ** width : number)
});
function wideAccess(isSigned, shift, width) {
  const low = Math.min(width, 32);
  return {
    get(segment, offset) {
      const high = width > low ? loadBits(segment, offset + 4, shift, width - low) : 0;
      const unsigned = BigInt(high) << 32n | BigInt(loadBits(segment, offset, shift, low));
      return isSigned ? BigInt.asIntN(width, unsigned) : unsigned;
    },
    store(segment, offset, number) {
      const unsigned = BigInt.asUintN(width, number);
      storeBits(segment, offset, shift, low, Number(unsigned & 4294967295n));
      if (width > low) storeBits(segment, offset + 4, shift, width - low, Number(unsigned >> 32n));
    }
  };
}
function bitField(type, width, shift, cell) {
  const scalar2 = type.Ot?.Bu ?? type;
  const isSigned = scalar2.kind[0] === "i";
  const limit = 2 ** (isSigned ? width - 1 : width);
  const { get, store } = (scalar2.byteLength === 8 ? wideAccess : narrowAccess)(isSigned, shift, width);
  const unit = 8 * scalar2.byteLength;
  const leaf = {
    name: `${type}:${width}${shift ? ` from bit ${shift}` : ""}`,
    Bu: scalar2.kind === "bool" ? u8 : scalar2,
    bits: {
      width,
      shift,
      Mo(free, isPacked) {
        const start = width === 0 || !isPacked && free % unit + width > unit ? Math.ceil(free / unit) * unit : free;
        const byteLength = Math.ceil((start % 8 + width) / 8);
        return [start, bitField(type, width, start % 8, {
          byteLength,
          alignment: 1
        })];
      }
    },
    get: scalar2.kind === "bool" ? (segment, offset) => get(segment, offset) !== 0 : get,
    check(home, value, name) {
      const number = type.Ot?.check(home, value, name) ?? toNumber(home, type, value, name);
      return number < limit && number >= (isSigned ? -limit : 0) ? number : badMember(name, `within ${width} ${isSigned ? "signed " : ""}bits`, value);
    },
    store
  };
  return leafLayout("bits", leaf, {
    byteLength: cell.byteLength,
    alignment: cell.alignment
  });
}
function bits(type, width) {
  const { kind, order, byteLength } = checkLayout(type);
  if (!(isInteger(type) || kind === "bool" || kind === "enum") || order !== "le") refuseType(type, "a little-endian integer, c.bool or an enum");
  checkSize(width, "a width");
  if (width > (kind === "bool" ? 1 : 8 * byteLength)) fail("layout", `${type} has no ${width} bits`);
  return bitField(type, width, 0, type);
}
function chars(count, options = {}) {
  checkSize(count, "a count");
  checkOptions(options, {
    encoding: "string",
    terminated: "boolean"
  });
  const { encoding, terminated = true } = options;
  const form = new TextForm(encoding);
  const { unit, codec } = form;
  const byteLength = count * unit;
  const room = terminated ? byteLength - unit : byteLength;
  if (count === 0) fail("layout", "c.chars takes at least 1 unit");
  const leaf = {
    name: `chars(${count}${encoding ? `, ${encoding}` : ""})`,
    Bu: [
      u8,
      u16,
      u32
    ][unit >> 1],
    get: (segment, offset) => withBytes(segment, offset, byteLength, false, (bytes) => {
      const end = findTerminator(bytes, 0, byteLength, codec);
      return decode(bytes, 0, end < 0 ? byteLength : end, codec);
    }),
    check(_, text, name) {
      if (typeof text !== "string") badMember(name, "a string", text);
      const size = form.sizeOf(text, false);
      if (size <= room) return text;
      return fail("bounds", `${name === void 0 ? "the text" : `member ${show(name)}`} has room for ${room} bytes, not ${size}`);
    },
    store: (segment, offset, text) => withBytes(segment, offset, byteLength, true, (bytes) => void bytes.fill(0, encode(text, bytes, 0, codec)))
  };
  return leafLayout("chars", leaf, { byteLength });
}
function enumeration(values, options = {}) {
  checkOptions(options, {
    type: "object",
    flags: "boolean"
  });
  const { type = i32, flags = false } = options;
  if (!isInteger(type)) refuseType(type, "an integer");
  if (Object(values) !== values) badArgument("an enum's values", "an object", values);
  const { De: accepts } = type.Be;
  const byName = new Map(Object.entries(values));
  const byEither = new Map(byName);
  let allBits = 0n;
  for (const [name, value] of byName) {
    if (!accepts(value)) badArgument(`enum value ${show(name)}`, `of type ${type.kind}`, value);
    byEither.set(value, value);
    allBits |= BigInt(value);
  }
  const names = [...byName.keys()];
  const expected = `${flags ? "a combination" : "one"} of ${names.slice(0, 8).join(", ")}${names.length > 8 ? ", ..." : ""}`;
  return leafLayout("enum", {
    name: `enum ${type} { ${[...byName].map((pair) => pair.join(" = ")).join(flags ? " | " : ", ")} }`,
    Bu: type,
    get: (segment, offset) => read(segment, type, offset),
    check(_, value, name) {
      return flags && accepts(value) && (BigInt(value) & ~allBits) === 0n ? value : byEither.get(value) ?? badMember(name, expected, value);
    },
    store: (segment, offset, number) => type.At.set.call(segment, offset, number)
  });
}
function flexibleOf(element, length) {
  const { byteLength, alignment } = element;
  let last = sequenceOf(element, 0);
  const sequenceFor = (count) => {
    if (last.count !== count) last = sequenceOf(element, count);
    return last;
  };
  const countAt = (segment, offset) => length ? length.read(segment, offset) : Math.floor((segment.B - offset) / byteLength);
  const layoutAt = (segment, offset) => {
    const count = countAt(segment, offset);
    checkBounds(segment, offset, count * byteLength);
    return packedTo(sequenceFor(count), segment.asSlice(offset).maxAlignment);
  };
  const leaf = {
    name: `[${length?.name ?? ""}]${element}`,
    Yi: element.Lt,
    join: (given) => flexibleOf(element, given),
    get: (segment, offset) => read(segment, layoutAt(segment, offset), offset),
    live: (segment, offset) => layoutAt(segment, offset).Qt(segment, offset),
    check(home, items, name, parent) {
      if (typeof items !== "object" || !Number.isInteger(items?.length)) badMember(name, "an array", items);
      const count = items.length;
      if (length && length.choose(home, parent, count) !== count) fail("argument", `member ${show(length.name)} must be ${count}, or be left out`);
      return {
        count,
        plan: planWrite(home, sequenceFor(count), items, false, name)
      };
    },
    sizeOf: ({ plan: plan2 }) => plan2.size,
    store(segment, offset, { count, plan: plan2 }) {
      plan2.store(segment, offset);
      length?.write(segment, offset, count);
    }
  };
  return leafLayout("flexible", leaf, {
    byteLength: 0,
    alignment,
    Jt: (segment, offset) => countAt(segment, offset) * byteLength
  });
}
function flexible(element) {
  checkSized(element);
  return flexibleOf(element);
}
export { GROUPS, Layout, abandonIfFailed, atomics, bits, bool, borrowedId, bufferMember, callBeingRead, chars, checkSized, contextMember, copyElements, enumeration, errorCount, f32, f64, flexible, functionMember, groupOf, groupParts, handleMember, i16, i32, i64, i8, idDestructor, idMember, idOf, idType, int, isInteger, leafLayout, lenderOf, lengthMember, long, madeAddress, madeHandle, memberLabel, memberNamed, ownedId, packedTo, padding, pairsOf, partial, placeMade, planObjects, planStruct, pointer, pointerLeaf, pointerMember, read, readerOf$1 as readerOf, refuseType, replanObjects, resolve, resultReader, sequenceOf, size_t, sizedMember, storePlanned, structAt, textMember, toNumber, u16, u32, u64, u8, uint, ulong, untypedByte, whenMember, writerOf };

//# sourceMappingURL=layouts.js.map