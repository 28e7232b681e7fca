import { ADDRESS_LIMIT, Argument, COPY, F32, F64, I16, I32, I64, I8, INSPECT, Life, MAX_ALIGNMENT, NO_VIEWS, NULLABLE, RECORD_LAYOUT, SEGMENT, SegmentError, Store, U16, U32, U64, U8, WRITES, access, addressIn, alignUp, arrayLength, arrayName, arraySet, badArgument, checkAccess, checkAligned, checkAlignment, checkArrayAt, checkBounds, checkFunction, checkLayout, checkOptions, checkSize, codecOf, copy, copyOut, countOf$1 as countOf, decode, describe, elementOffset, encode, encodedLength, fail, fill, findPlace, findTerminator, isI16, isI32, isI64, isI8, isU16, isU32, isU64, isU8, locate, mismatch, move, newBytes, placesOf, refuseRange, refuseValue, segmentOf, settle, toCount, viewOf } from "./calls.js";
var OPTIONS = {
  mode: "string",
  copy: "boolean"
};
var Borrow = class {
  constructor(segment, Type, options) {
    if (options !== void 0) checkOptions(options, OPTIONS);
    const { w: life, x: address, B: size } = segment;
    const mode = options?.mode ?? (segment.Pt ? "read" : "readwrite");
    if (mode !== "readwrite" && mode !== "read" && mode !== "write") badArgument("mode", "read, write or readwrite", mode);
    const count = countOf(Type, size);
    const bytes = checkAccess(segment, 0, size, mode !== "read");
    checkAligned(segment, 0, Type.BYTES_PER_ELEMENT);
    life.Ho?.r.t.i();
    const debug = life.Ho?.r.debug;
    const copy2 = options?.copy ?? debug ? newBytes(size) : null;
    this.Ut = segment;
    this.Ce = mode !== "read";
    this.Et = copy2;
    this.Bt = true;
    this.Tt = void 0;
    this.view = viewOf(Type, copy2 ? copy2.buffer : life.store.buffer, copy2 ? 0 : address, count);
    debug?.Xe(this);
    life.hold();
    if (copy2 && mode !== "write") move(copy2, 0, bytes, address, size);
    debug?.Re(this);
  }
  get isCopy() {
    return this.Et !== null;
  }
  release() {
    if (!this.Bt) fail("closed", "the borrow was released already");
    this.Ut.w.Ho?.r.t.i();
    this.#release();
  }
  #release() {
    this.Bt = false;
    const { w: life, x: address, B: size } = this.Ut;
    const copy2 = this.Et;
    try {
      if ((!life.Ho || life.Ho.Mi) && (this.Ce || !copy2)) life.check();
      if (size > 0 && this.view[0] === void 0 && (this.Ce || !copy2)) {
        const advice = copy2 ? "do not transfer it" : "allocate first, or pass { copy: true }";
        fail("detached", `the view of ${describe(this.Ut)} was detached in use; ${advice}`);
      }
      if (copy2 && this.Ce) life.store.g(address + size).set(copy2, address);
    } finally {
      try {
        life.Ho?.r.debug?.Xn(this);
      } finally {
        life.release();
      }
    }
  }
  [Symbol.dispose]() {
    this.Gt(false);
  }
  Gt(failed) {
    try {
      if (this.Bt) this.#release();
    } catch (error) {
      if (!failed) throw error;
      if (error?.code !== "detached") this.Ut.w.Ho?.r.Hl(error);
    }
  }
};
var HEAP_ALIGNMENT = 8;
function viewHeap(store) {
  const buffer = store.buffer;
  try {
    const bytes = new Uint8Array(buffer);
    if (!(buffer.resizable || buffer.growable)) store.bytes = bytes;
    return bytes;
  } catch {
    if (buffer.byteLength) fail("unsupported", "the buffer is too large");
    return fail("detached", "the buffer was transferred, or its memory has grown");
  }
}
function heapStore(buffer, alignment) {
  const store = new Store(buffer, alignment, null, viewHeap);
  store.O = NO_VIEWS;
  return store;
}
var isTooLargeToView = ({ buffer, memory }) => !memory && buffer.byteLength >= ADDRESS_LIMIT - 1;
function checkLendable({ w: life, x: _address, B: _size }) {
  life.check();
  const end = _address + _size;
  if (!isTooLargeToView(life.store) || end > life.store.buffer.byteLength) life.store.g(end);
}
function heapRange(source, options) {
  const [buffer, address, size] = locate(source);
  if (options !== void 0) checkOptions(options, { alignment: "number" });
  const alignment = options?.alignment ?? HEAP_ALIGNMENT;
  checkAlignment(alignment);
  if (options?.alignment && (alignment > HEAP_ALIGNMENT || address % alignment)) fail("alignment", `a view at byte ${address} of its buffer cannot promise ${alignment}`);
  return {
    w: new Life(heapStore(buffer, alignment), null, null),
    x: address,
    B: size,
    Pt: false
  };
}
var byteArrayLength = (value) => arrayName(value) === "Uint8Array" && value[0] !== void 0 ? arrayLength(value) : 0;
var bufferOf = ({ w: { store } }) => (store.memory ?? store).buffer;
function sharedBytes(a, b) {
  if (bufferOf(a) !== bufferOf(b)) return 0;
  return Math.min(a.x + a.B, b.x + b.B) - Math.max(a.x, b.x);
}
var isSameRange = (a, b) => a.x === b.x && a.B === b.B && bufferOf(a) === bufferOf(b);
function overlap(a, b) {
  const size = sharedBytes(a, b);
  return size > 0 ? a.asSlice(Math.max(0, b.x - a.x), size) : null;
}
function offsetIn(view, segment) {
  const offset = bufferOf(view) === bufferOf(segment) ? view.x - segment.x : -1;
  if (offset < 0 || offset + view.B > segment.B) fail("bounds", `${describe(view)} does not lie inside ${describe(segment)}`);
  return offset;
}
var ROW = 16;
var hex = (value, digits) => value.toString(16).padStart(digits, "0");
var hexOf = (bytes) => Array.from(bytes, (byte) => hex(byte, 2)).join(" ");
function hexDump(segment) {
  const bytes = segment.copyOut();
  const rows = [];
  for (let at = 0; at < bytes.length; at += ROW) {
    const row = bytes.subarray(at, at + ROW);
    const text = String.fromCharCode(...row).replace(/[^ -~]/g, ".");
    rows.push(`${hex(at, 8)}  ${hexOf(row).padEnd(48)} |${text}|`);
  }
  return rows.join("\n");
}
function printSegment(segment) {
  const { B: size, w: life } = segment;
  let contents;
  try {
    contents = `<${hexOf(segment.asSlice(0, Math.min(size, ROW)).copyOut())}${size > ROW ? " ..." : ""}>`;
  } catch (error) {
    contents = error.code;
  }
  return `Segment(${[
    `${size} bytes ${segment.isNative ? `at 0x${hex(segment.x, 1)}` : "on the heap"}`,
    life.Ho?.Fs,
    segment.Pt && "read-only",
    contents
  ].filter(Boolean).join(", ")})`;
}
function getString(segment, offset, encoding, size) {
  const codec = codecOf(encoding);
  if (size !== void 0) checkSize(size, "a size");
  const { w: life, x: address } = segment;
  checkAccess(segment, offset, size ?? 0, false);
  const start = address + offset;
  let end = size === void 0 ? address + segment.B : start + size;
  const bytes = life.store.g(end);
  life.hold();
  try {
    if (size === void 0) end = findTerminator(bytes, start, end, codec);
    if (end < 0) fail("unterminated", `no terminator after offset ${offset} of ${describe(segment)}`);
    return decode(bytes, start, end, codec);
  } finally {
    life.release();
  }
}
function putString(segment, offset, room, text, codec, terminator) {
  const bytes = checkAccess(segment, offset, room, true);
  const start = segment.x + offset;
  segment.w.hold();
  try {
    let end = encode(text, bytes, start, codec);
    while (terminator--) bytes[end++] = 0;
    return end - start;
  } finally {
    segment.w.release();
  }
}
function setString(segment, offset, text, encoding, options) {
  const codec = codecOf(encoding);
  if (options !== void 0) checkOptions(options, { terminated: "boolean" });
  const terminator = options?.terminated === false ? 0 : codec.unit;
  return putString(segment, offset, (typeof text === "string" && offset <= segment.B - text.length * 4 - terminator ? text.length * 4 : encodedLength(text, codec)) + terminator, text, codec, terminator);
}
var { isInteger } = Number;
var indexOf = (segment, offset, shift, length) => {
  const size = 1 << shift;
  if (isInteger(offset) && offset >= 0 && offset + size <= segment.B) {
    const address = segment.x + offset;
    const index = address >>> shift;
    if ((address & size - 1) === 0 && index < length >>> 0) return index;
    if (segment.w.Q === "") return -1;
  }
  throw refuseRange(segment, offset, size, false);
};
var refuseNew = () => fail("argument", "use Segment.of or arena.allocate, not new");
var Segment = class Segment2 {
  #isSegment = true;
  constructor(life, address, size, readOnly) {
    if (typeof readOnly !== "boolean") refuseNew();
    this.w = life;
    this.x = address;
    this.B = size;
    this.Pt = readOnly;
  }
  get [SEGMENT]() {
    return #isSegment in this ? this : void 0;
  }
  Dt(writing, alignment) {
    checkAccess(this, 0, this.B, writing);
    if (alignment > 1) checkAligned(this, 0, alignment);
  }
  Mt(call, writing, { size, alignment }) {
    const life = this.w;
    const isFree = call.o === null && life.store === call.store && life.Sn && life.Gi.Ls === null;
    const isWhole = (this.x & alignment - 1) === 0 && (size === 1 || this.B % size === 0);
    if (!isFree || !isWhole || writing && this.Pt) return;
    life.K++;
    call.o = life;
    return this;
  }
  static of(source, options) {
    const { w: _life, x: _address, B: _size } = heapRange(source, options);
    return new Segment2(_life, _address, _size, false);
  }
  get byteLength() {
    return this.B;
  }
  get address() {
    return this.x;
  }
  get isNative() {
    return this.w.store.memory !== null;
  }
  get isReadOnly() {
    return this.Pt;
  }
  get isAlive() {
    return this.w.isAlive;
  }
  get maxAlignment() {
    const bits = this.x | this.w.store.alignment;
    return (bits & -bits) >>> 0;
  }
  asSlice(offset, size, alignment) {
    if (size !== void 0) checkSize(size, "a size");
    checkBounds(this, offset, size ?? 0);
    if (alignment !== void 0) {
      checkAlignment(alignment);
      checkAligned(this, offset, alignment);
    }
    const length = size ?? this.B - offset;
    return new Segment2(this.w, this.x + offset, length, this.Pt);
  }
  asReadOnly() {
    return new Segment2(this.w, this.x, this.B, true);
  }
  fill(value) {
    fill(this, value);
    return this;
  }
  copyFrom(source, offset = 0) {
    const length = this.w.Sn ? byteArrayLength(source) : 0;
    if (length === 0) copy(this, offset, toSegment(source));
    else arraySet(checkAccess(this, offset, length, true), source, this.x + offset);
    return this;
  }
  copyTo(target, offset = 0) {
    const size = this.B;
    if (offset === 0 && size > 0 && this.w.Sn && byteArrayLength(target) >= size) move(target, 0, checkAccess(this, 0, size, false), this.x, size);
    else copy(toSegment(target), offset, this);
  }
  copyOut(Type = Uint8Array) {
    return copyOut(this, Type);
  }
  mismatch(other) {
    return mismatch(this, toSegment(other));
  }
  borrow(Type, use, options) {
    if (typeof use !== "function") {
      if (options !== void 0) checkFunction(use, "the second of three arguments");
      return new Borrow(this, Type, use);
    }
    const borrow = new Borrow(this, Type, options);
    return settle(borrow, use, borrow.view);
  }
  equals(other) {
    return other instanceof Segment2 && #isSegment in other && isSameRange(this, other);
  }
  overlap(other) {
    return overlap(this, checkSegment(other));
  }
  offsetIn(segment) {
    return offsetIn(this, checkSegment(segment));
  }
  elements(layout) {
    return checkLayout(layout).Ft(this);
  }
  split(layout, parts) {
    return checkLayout(layout).Xt(this, parts);
  }
  get(layout, offset = 0) {
    checkPlace(this, layout, offset);
    return layout.At.get.call(this, offset);
  }
  set(layout, offset, value) {
    checkPlace(this, layout, offset);
    layout.At.set.call(this, offset, value);
  }
  getAt(layout, index) {
    return this.get(layout, elementOffset(index, checkLayout(layout).byteLength));
  }
  setAt(layout, index, value) {
    this.set(layout, elementOffset(index, checkLayout(layout).byteLength), value);
  }
  record(layout, offset = 0) {
    checkPlace(this, layout, offset);
    return layout.Qt(this, offset);
  }
  follow(pointer, offset = 0, count = 1) {
    return checkLayout(pointer).Kt(this, offset, count);
  }
  getString(offset = 0, encoding, size) {
    return getString(this, offset, encoding, size);
  }
  setString(offset, text, encoding, options) {
    return setString(this, offset, text, encoding, options);
  }
  hexDump() {
    return hexDump(this);
  }
  toString() {
    return printSegment(this);
  }
  get [COPY]() {
    return SegmentError;
  }
  [INSPECT]() {
    return printSegment(this);
  }
  getI8(offset) {
    const view = this.w.O.i8;
    const i = indexOf(this, offset, 0, view.length);
    return i >= 0 ? view[i] : access(this, offset, I8);
  }
  setI8(offset, value) {
    const view = this.w.O.i8;
    const i = indexOf(this, offset, 0, view.length);
    if (this.Pt || !isI8(value)) throw refuseValue(this, I8, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, I8, true, value);
  }
  getI8At(index) {
    return this.getI8(index);
  }
  setI8At(index, value) {
    this.setI8(index, value);
  }
  getU8(offset) {
    const view = this.w.O.u8;
    const i = indexOf(this, offset, 0, view.length);
    return i >= 0 ? view[i] : access(this, offset, U8);
  }
  setU8(offset, value) {
    const view = this.w.O.u8;
    const i = indexOf(this, offset, 0, view.length);
    if (this.Pt || !isU8(value)) throw refuseValue(this, U8, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, U8, true, value);
  }
  getU8At(index) {
    return this.getU8(index);
  }
  setU8At(index, value) {
    this.setU8(index, value);
  }
  getI16(offset) {
    const view = this.w.O.i16;
    const i = indexOf(this, offset, 1, view.length);
    return i >= 0 ? view[i] : access(this, offset, I16);
  }
  setI16(offset, value) {
    const view = this.w.O.i16;
    const i = indexOf(this, offset, 1, view.length);
    if (this.Pt || !isI16(value)) throw refuseValue(this, I16, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, I16, true, value);
  }
  getI16At(index) {
    return this.getI16(isInteger(index) ? index * 2 : index);
  }
  setI16At(index, value) {
    this.setI16(isInteger(index) ? index * 2 : index, value);
  }
  getU16(offset) {
    const view = this.w.O.u16;
    const i = indexOf(this, offset, 1, view.length);
    return i >= 0 ? view[i] : access(this, offset, U16);
  }
  setU16(offset, value) {
    const view = this.w.O.u16;
    const i = indexOf(this, offset, 1, view.length);
    if (this.Pt || !isU16(value)) throw refuseValue(this, U16, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, U16, true, value);
  }
  getU16At(index) {
    return this.getU16(isInteger(index) ? index * 2 : index);
  }
  setU16At(index, value) {
    this.setU16(isInteger(index) ? index * 2 : index, value);
  }
  getI32(offset) {
    const view = this.w.O.i32;
    const i = indexOf(this, offset, 2, view.length);
    return i >= 0 ? view[i] : access(this, offset, I32);
  }
  setI32(offset, value) {
    const view = this.w.O.i32;
    const i = indexOf(this, offset, 2, view.length);
    if (this.Pt || !isI32(value)) throw refuseValue(this, I32, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, I32, true, value);
  }
  getI32At(index) {
    return this.getI32(isInteger(index) ? index * 4 : index);
  }
  setI32At(index, value) {
    this.setI32(isInteger(index) ? index * 4 : index, value);
  }
  getU32(offset) {
    const view = this.w.O.u32;
    const i = indexOf(this, offset, 2, view.length);
    return i >= 0 ? view[i] : access(this, offset, U32);
  }
  setU32(offset, value) {
    const view = this.w.O.u32;
    const i = indexOf(this, offset, 2, view.length);
    if (this.Pt || !isU32(value)) throw refuseValue(this, U32, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, U32, true, value);
  }
  getU32At(index) {
    return this.getU32(isInteger(index) ? index * 4 : index);
  }
  setU32At(index, value) {
    this.setU32(isInteger(index) ? index * 4 : index, value);
  }
  getI64(offset) {
    const view = this.w.O.i64;
    const i = indexOf(this, offset, 3, view.length);
    return i >= 0 ? view[i] : access(this, offset, I64);
  }
  setI64(offset, value) {
    const view = this.w.O.i64;
    const i = indexOf(this, offset, 3, view.length);
    if (this.Pt || !isI64(value)) throw refuseValue(this, I64, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, I64, true, value);
  }
  getI64At(index) {
    return this.getI64(isInteger(index) ? index * 8 : index);
  }
  setI64At(index, value) {
    this.setI64(isInteger(index) ? index * 8 : index, value);
  }
  getU64(offset) {
    const view = this.w.O.u64;
    const i = indexOf(this, offset, 3, view.length);
    return i >= 0 ? view[i] : access(this, offset, U64);
  }
  setU64(offset, value) {
    const view = this.w.O.u64;
    const i = indexOf(this, offset, 3, view.length);
    if (this.Pt || !isU64(value)) throw refuseValue(this, U64, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, U64, true, value);
  }
  getU64At(index) {
    return this.getU64(isInteger(index) ? index * 8 : index);
  }
  setU64At(index, value) {
    this.setU64(isInteger(index) ? index * 8 : index, value);
  }
  getF32(offset) {
    const view = this.w.O.f32;
    const i = indexOf(this, offset, 2, view.length);
    return i >= 0 ? view[i] : access(this, offset, F32);
  }
  setF32(offset, value) {
    const view = this.w.O.f32;
    const i = indexOf(this, offset, 2, view.length);
    if (this.Pt || typeof value !== "number") throw refuseValue(this, F32, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, F32, true, value);
  }
  getF32At(index) {
    return this.getF32(isInteger(index) ? index * 4 : index);
  }
  setF32At(index, value) {
    this.setF32(isInteger(index) ? index * 4 : index, value);
  }
  getF64(offset) {
    const view = this.w.O.f64;
    const i = indexOf(this, offset, 3, view.length);
    return i >= 0 ? view[i] : access(this, offset, F64);
  }
  setF64(offset, value) {
    const view = this.w.O.f64;
    const i = indexOf(this, offset, 3, view.length);
    if (this.Pt || typeof value !== "number") throw refuseValue(this, F64, value);
    if (i >= 0) view[i] = value;
    else access(this, offset, F64, true, value);
  }
  getF64At(index) {
    return this.getF64(isInteger(index) ? index * 8 : index);
  }
  setF64At(index, value) {
    this.setF64(isInteger(index) ? index * 8 : index, value);
  }
};
function checkSegment(segment) {
  return segment instanceof Segment ? segment : badArgument("a segment", "a Segment", segment);
}
function checkPlace(segment, layout, offset) {
  checkBounds(checkSegment(segment), offset, checkLayout(layout).byteLength);
  checkAligned(segment, offset, layout.alignment);
}
var toSegment = (source) => source instanceof Segment ? source : Segment.of(source);
var RETURNED = "the callback that was lent this segment has returned";
var lentLife = (call) => new Life(call.store, null, null);
function endLoan(call, life) {
  if (life === null) return;
  life.end(RETURNED);
  if (life.owned !== null || life.Pu !== null) endDependants(call, life);
}
function endDependants(call, { owned, Pu: watched }) {
  for (const memory of watched ?? []) {
    if (memory.Mi) continue;
    endLoan(call, memory.E);
    memory.Nr(RETURNED);
  }
  owned?.retire();
}
var givenCount = (given) => toCount(given);
function lentBufferAt(call, index, address, flags, life, unit, count) {
  if (flags & 4 && address === 0) return null;
  const size = count * unit;
  if (address === 0 || address + size > call.store.bytes.length) checkLent(call, index, address, size);
  return new Segment(life, address, size, !(flags & 2));
}
function checkLent(call, index, address, size) {
  if (address === 0 && size > 0) fail("argument", `${call.p.P(index)} is NULL; declare it c.nullable`);
  call.store.g(address + size);
}
var CMemory = class {
  next = null;
  s = null;
  Mi = false;
  Fs = "the block";
  constructor(instance, address) {
    this.r = instance;
    this.address = address;
    this.Ni = !instance.f.Or;
    this.E = new Life(instance.store, this, instance.core?.global().E?.ref ?? null);
    this.E.To(instance.f.Or?.So);
  }
  v() {
  }
  Nr(how) {
    if (this.r.f.Or) placesOf(this.r).Dl(this);
    this.Mi = true;
    this.E.end(how);
    this.E.owned?.Nr(how);
  }
};
function lifeAt(instance, address) {
  const places = instance.f.Or && placesOf(instance);
  const known = places && findPlace(places, address, (it) => it instanceof CMemory);
  const memory = known ?? new CMemory(instance, address);
  if (!known) places?.add(memory);
  return memory.E;
}
var segmentAt = (store, address, size) => new Segment(new Life(store, null, null), address, size, false);
function rebase(store, segment) {
  const { w: life, x: _address, B: _size, Pt: _readOnly } = segment;
  if (life.store.memory || life.store.buffer !== store.memory?.buffer) return segment;
  life.check();
  return new Segment(new Life(store, null, null), _address, _size, _readOnly);
}
function allocator(segment, advances) {
  checkAccess(checkSegment(segment), 0, 0, true);
  const { x: address } = segment;
  let used = 0;
  return { take(size, alignment = 1) {
    checkSize(size, "a size");
    checkAlignment(alignment);
    segment.w.check();
    const start = advances ? alignUp(address + used, alignment) - address : 0;
    if (start + size > segment.B) fail("exhausted", `${size} bytes at offset ${start} do not fit ${describe(segment)}`);
    const slice = segment.asSlice(start, size, alignment);
    used = start + size;
    return slice;
  } };
}
var slicingAllocator = (segment) => allocator(segment, true);
var prefixAllocator = (segment) => allocator(segment, false);
function argumentAround(call, address) {
  let argument = call.n;
  while (argument !== null && !(address >= argument.address && address < argument.address + argument.size)) argument = argument.s;
  return argument;
}
function partOfArgument(call, address, given, readOnly) {
  const argument = argumentAround(call, address);
  if (argument === null) return void 0;
  const { store } = call;
  const { segment, index } = argument;
  const rest = argument.address + argument.size - address;
  const size = given ?? rest;
  if (segment?.w.store === store) return new Segment(segment.w, address, size, readOnly || segment.Pt);
  if (size > rest) fail("bounds", `it runs ${size - rest} bytes past the end of parameter ${index}`);
  const copy2 = Segment.of(store.g(address + size).slice(address, address + size));
  Object.assign(copy2.w.store, {
    Gi: store,
    alignment: MAX_ALIGNMENT
  });
  return readOnly ? copy2.asReadOnly() : copy2;
}
function nameOf(layout) {
  const text = layout._name ?? `${layout}`;
  return text.length > 100 ? `${text.slice(0, 96)} ...` : text;
}
function takeRecord(call, index, value, flags, layout) {
  if (value === null && flags & 4) return 0;
  const argument = new Argument(call, index, value, flags);
  const segment = segmentOf(value);
  if (!segment?.w.store.memory) badArgument("it", "a record in native memory", value);
  const address = addressIn(call.store, segment);
  segment.Dt((flags & 2) !== 0, 1);
  argument.hold(segment);
  const given = value[RECORD_LAYOUT];
  if (given && given !== layout && !given.equals(layout)) fail("argument", `it must be a record of ${nameOf(layout)}, not of ${nameOf(given)}`);
  checkPlace(segment, layout, 0);
  checkBounds(segment, 0, layout.Vt(segment, 0));
  return address;
}
var alone = (call, address) => lifeAt(call.p.r, address);
function lent({ p: { r: instance } }, address, life) {
  if (!instance.f.Or) return life;
  const memory = new CMemory(instance, address);
  Object.assign(memory.E, {
    Ho: null,
    Gi: life,
    ref: null
  });
  life.Pu ??= [];
  life.Pu.push(memory);
  placesOf(instance).add(memory);
  return memory.E;
}
function recordAt(call, index, address, flags, layout, home = alone, parent, lookUp) {
  if (address === 0) return null;
  call.at = index;
  const readOnly = !(flags & 2);
  const part = lookUp?.(call, address, layout.Jt ? void 0 : layout.byteLength, readOnly);
  if (part) return layout.Rt(part.w, part.x, part.Pt);
  return layout.Rt(home(call, address, parent), address, readOnly);
}
function viewAt(call, index, address, flags, element, count, home = alone, parent, lookUp) {
  const size = count * element.size;
  const readOnly = !(flags & 2);
  checkArrayAt(call, index, address, size, element.alignment);
  return lookUp?.(call, address, size, readOnly) ?? new Segment(home(call, lastByteOf(address, size), parent), address, size, readOnly);
}
var lastByteOf = (address, size) => address + Math.max(size - 1, 0);
export { CMemory, Segment, argumentAround, checkLendable, checkPlace, checkSegment, endLoan, givenCount, heapStore, isTooLargeToView, lastByteOf, lent, lentBufferAt, lentLife, lifeAt, overlap, partOfArgument, prefixAllocator, putString, rebase, recordAt, segmentAt, sharedBytes, slicingAllocator, takeRecord, toSegment, viewAt };

//# sourceMappingURL=segments.js.map