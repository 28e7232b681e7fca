"use strict";

var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) {
		__defProp(target, name, {
			get: all[name],
			enumerable: true
		});
	}
	if (!(flags & 1)) {
		__defProp(target, Symbol.toStringTag, { value: "Module" });
	}
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) {
			if (!__hasOwnProp.call(to, key) && key !== except) {
				desc = __getOwnPropDesc(from, key);
				__defProp(to, key, {
					get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
					enumerable: !desc || desc.enumerable
				});
			}
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));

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
var scalar$1 = (index, name, shift, Type, accepts) => ({
	index,
	name,
	size: 1 << shift,
	alignment: 1 << shift,
	shift,
	Type,
	arrayName: Type.name,
	accepts
});
var I8 = /* @__PURE__ */ scalar$1(0, "i8", 0, Int8Array, isI8);
var U8 = /* @__PURE__ */ scalar$1(1, "u8", 0, Uint8Array, isU8);
var I16 = /* @__PURE__ */ scalar$1(2, "i16", 1, Int16Array, isI16);
var U16 = /* @__PURE__ */ scalar$1(3, "u16", 1, Uint16Array, isU16);
var I32 = /* @__PURE__ */ scalar$1(4, "i32", 2, Int32Array, isI32);
var U32 = /* @__PURE__ */ scalar$1(5, "u32", 2, Uint32Array, isU32);
var I64 = /* @__PURE__ */ scalar$1(6, "i64", 3, BigInt64Array, isI64);
var U64 = /* @__PURE__ */ scalar$1(7, "u64", 3, BigUint64Array, isU64);
var F32 = /* @__PURE__ */ scalar$1(8, "f32", 2, Float32Array, isFloat);
var F64 = /* @__PURE__ */ scalar$1(9, "f64", 3, Float64Array, isFloat);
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
	if (type.accepts(value)) return;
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

var INSPECT = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");
var IS_LAYOUT = /* @__PURE__ */ Symbol();
var SEGMENT = /* @__PURE__ */ Symbol();
var RECORD_LAYOUT = /* @__PURE__ */ Symbol();
var CALLBACK = /* @__PURE__ */ Symbol();
var HANDLE_STATE = /* @__PURE__ */ Symbol();
var INSTANCE = /* @__PURE__ */ Symbol();

var { prototype } = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array);
var getter = (name) => Function.prototype.call.bind(prototype.__lookupGetter__(name));
var arrayName = /* @__PURE__ */ getter(Symbol.toStringTag);
var arrayLength = /* @__PURE__ */ getter("length");
var arraySize = /* @__PURE__ */ getter("byteLength");
var arrayOffset = /* @__PURE__ */ getter("byteOffset");
var arrayBuffer = /* @__PURE__ */ getter("buffer");
var arraySet = /* @__PURE__ */ Function.prototype.call.bind(prototype.set);

function settle(resource, use, view) {
	try {
		resource._result = view === void 0 ? use(resource) : use(view, resource);
		if (isPromise(resource._result)) return later(resource, resource._result);
	} catch (error) {
		resource._end(true);
		throw error;
	}
	resource._end(false);
	return resource._result;
}
function later(resource, promise) {
	return Promise.resolve(promise).then((value) => {
		resource._end(false);
		return value;
	}, (error) => {
		resource._end(true);
		throw error;
	});
}
function isPromise(value) {
	return typeof value === "object" && typeof value?.then === "function";
}

function describe(segment) {
	const { owner, store } = segment._life;
	return `${/^(8|1[18](\d{3})*$)/.test(`${segment._size}`) ? "an" : "a"} ${segment._size}-byte ${store.memory ? "" : "heap "}segment${owner ? ` of ${owner.label}` : ""}`;
}
function checkBounds(segment, offset, size) {
	if (!Number.isInteger(offset)) checkSize(offset, "an offset or index");
	if (offset < 0 || offset + size > segment._size) fail("bounds", `${size} bytes at offset ${offset} do not fit ${describe(segment)}`);
}
function checkAligned(segment, offset, alignment) {
	if (alignment > segment._life.store.alignment || (segment._address + offset) % alignment) fail("alignment", `offset ${offset} of ${describe(segment)} is not aligned to ${alignment}`);
}
function checkAccess(segment, offset, size, writing) {
	segment._life.check();
	if (writing && segment._readOnly) fail("readonly", `cannot write to ${describe(segment)}`);
	checkBounds(segment, offset, size);
	return segment._life.store.bytesTo(segment._address + offset + size);
}
function withBytes(segment, offset, size, writing, use) {
	const bytes = checkAccess(segment, offset, size, writing);
	const start = segment._address + offset;
	segment._life.hold();
	try {
		return use(bytes.subarray(start, start + size));
	} finally {
		segment._life.release();
	}
}
var CELL = /* @__PURE__ */ new Uint8Array(8);
var cells = {};
function access$1(segment, offset, type, writing = false, value = void 0) {
	const { size } = type;
	cells[type.name] ??= viewOf(type.Type, CELL.buffer, 0, 1);
	const cell = cells[type.name];
	const life = segment._life;
	const { delegate } = life;
	const bytes = checkAccess(segment, offset, size, writing);
	const address = segment._address + offset;
	const at = delegate?.staging ?? address;
	if (writing) {
		checkValue(type, value);
		cell[0] = value;
		for (let i = 0; i < size; i++) bytes[at + i] = CELL[i];
	}
	delegate?.access?.(address, size, writing);
	if (!writing) for (let i = 0; i < size; i++) CELL[i] = bytes[at + i];
	if (life.direct && address % size === 0) life.takeViews(type);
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

var LOOP_LIMIT$1 = 16;
function holding({ _life }, work) {
	_life.hold();
	try {
		return work();
	} finally {
		_life.release();
	}
}
function fill(segment, value) {
	const { _address: start, _size: size } = segment;
	const bytes = checkAccess(segment, 0, size, true);
	if (typeof value !== "number" || (value & 255) !== value) checkValue(U8, value);
	if (segment._life.delegate) fillHeld(segment, bytes, value);
	else if (size > LOOP_LIMIT$1) bytes.fill(value, start, start + size);
	else for (let i = 0; i < size; i++) bytes[start + i] = value;
}
function fillHeld(segment, bytes, value) {
	holding(segment, () => bytes.fill(value, segment._address, segment._address + segment._size));
}
function move(to, at, from, start, size) {
	if (size === from.length) arraySet(to, from, at);
	else if (to === from) to.copyWithin(at, start, start + size);
	else arraySet(to, from.subarray(start, start + size), at);
}
function copy(to, offset, from) {
	const source = checkAccess(from, 0, from._size, false);
	const target = checkAccess(to, offset, from._size, true);
	const at = to._address + offset;
	if (to._life.delegate || from._life.delegate) copyHeld(to, from, target, at, source);
	else move(target, at, source, from._address, from._size);
}
function copyHeld(to, from, target, at, source) {
	holding(from, () => holding(to, () => move(target, at, source, from._address, from._size)));
}
function copyOut(segment, Type) {
	const count = countOf$1(Type, segment._size);
	const source = checkAccess(segment, 0, segment._size, false);
	const bytes = newBytes(segment._size);
	holding(segment, () => move(bytes, 0, source, segment._address, segment._size));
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
	const left = checkAccess(a, 0, a._size, false);
	const right = checkAccess(b, 0, b._size, false);
	const common = Math.min(a._size, b._size);
	const kernels = a._life.store === b._life.store && a._life.store.kernels;
	const same = holding(a, () => holding(b, () => {
		const { _address: i } = a;
		const { _address: j } = b;
		if (kernels && common > LOOP_LIMIT$1) return kernels.mismatch(i, j, common);
		let n = 0;
		while (n < common && left[i + n] === right[j + n]) n++;
		return n;
	}));
	return same === a._size && same === b._size ? -1 : same;
}

var OPTIONS$1 = {
	mode: "string",
	copy: "boolean"
};
var Borrow = class {
	constructor(segment, Type, options) {
		if (options !== void 0) checkOptions(options, OPTIONS$1);
		const { _life: life, _address: address, _size: size } = segment;
		const mode = options?.mode ?? (segment._readOnly ? "read" : "readwrite");
		if (mode !== "readwrite" && mode !== "read" && mode !== "write") badArgument("mode", "read, write or readwrite", mode);
		const count = countOf$1(Type, size);
		const bytes = checkAccess(segment, 0, size, mode !== "read");
		checkAligned(segment, 0, Type.BYTES_PER_ELEMENT);
		life.owner?.instance.recovery.enter();
		const debug = life.owner?.instance.debug;
		const copy = options?.copy ?? debug ? newBytes(size) : null;
		this._segment = segment;
		this._writes = mode !== "read";
		this._copy = copy;
		this._active = true;
		this._result = void 0;
		this.view = viewOf(Type, copy ? copy.buffer : life.store.buffer, copy ? 0 : address, count);
		debug?.checkBorrow(this);
		life.hold();
		if (copy && mode !== "write") move(copy, 0, bytes, address, size);
		debug?.beginBorrow(this);
	}
	get isCopy() {
		return this._copy !== null;
	}
	release() {
		if (!this._active) fail("closed", "the borrow was released already");
		this._segment._life.owner?.instance.recovery.enter();
		this.#release();
	}
	#release() {
		this._active = false;
		const { _life: life, _address: address, _size: size } = this._segment;
		const copy = this._copy;
		try {
			if ((!life.owner || life.owner.isFreed) && (this._writes || !copy)) life.check();
			if (size > 0 && this.view[0] === void 0 && (this._writes || !copy)) {
				const advice = copy ? "do not transfer it" : "allocate first, or pass { copy: true }";
				fail("detached", `the view of ${describe(this._segment)} was detached in use; ${advice}`);
			}
			if (copy && this._writes) life.store.bytesTo(address + size).set(copy, address);
		} finally {
			try {
				life.owner?.instance.debug?.endBorrow(this);
			} finally {
				life.release();
			}
		}
	}
	[Symbol.dispose]() {
		this._end(false);
	}
	_end(failed) {
		try {
			if (this._active) this.#release();
		} catch (error) {
			if (!failed) throw error;
			if (error?.code !== "detached") this._segment._life.owner?.instance.report(error);
		}
	}
};

var NO_BYTES = /* @__PURE__ */ new Uint8Array(0);
var Store = class {
	constructor(buffer, alignment, memory, view) {
		this.view = view;
		this.buffer = buffer;
		this.alignment = alignment;
		this.memory = memory;
		this.bytes = NO_BYTES;
		this.views = null;
		this.arrays = null;
		this.data = null;
		this.isPlain = null;
		this.instance = null;
		this.kernels = null;
		this.home = memory && this;
	}
	bytesTo(end) {
		const bytes = this.bytes;
		if (end < bytes.length) return bytes;
		return renewed(this, end);
	}
	dataTo(end) {
		this.bytesTo(end);
		return this.data;
	}
	arrayOf(type) {
		return this.arrays[type.index] ?? newArray(this, type);
	}
	currentBuffer() {
		this.bytesTo(0);
		return this.buffer;
	}
};
function newArray({ arrays, buffer, bytes }, { index, size, Type }) {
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
	return name === void 0 ? void 0 : SCALARS.find((type) => type.arrayName === name);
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
var LOOP_LIMIT = 64;
function outsideArraySize(store, array) {
	const size = arraySize(array);
	return (size > 4096 || arrayOffset(array) !== 0) && arrayBuffer(array) === store.currentBuffer() ? 0 : size;
}
function failDetached() {
	fail("detached", "it lost its bytes to a transfer, growth or resize during the call");
}
function copyArrayIn(store, type, address, size, array) {
	const bytes = store.bytesTo(address + size);
	if (arraySize(array) !== size) failDetached();
	try {
		arraySet(type === U8 ? bytes : store.arrayOf(type), array, indexAt(address, type.shift));
	} catch {
		failDetached();
	}
}
function zero(store, address, size) {
	const data = store.dataTo(address + size);
	if (size > LOOP_LIMIT || size % 4 !== 0) store.bytes.fill(0, address, address + size);
	else for (let i = 0; i < size; i += 4) data.setInt32(address + i, 0);
}
var KeptView = class {
	#view = NO_BYTES;
	#bytes = NO_BYTES;
	#address = 0;
	#count = 0;
	#type = U8;
	over(store, type, address, count) {
		const bytes = store.bytesTo(address + count * type.size);
		if (!(address === this.#address && count === this.#count && type === this.#type) || bytes !== this.#bytes) {
			this.#view = type === U8 ? new Uint8Array(store.buffer, address, count) : new type.Type(store.buffer, address, count);
			this.#bytes = bytes;
			this.#address = address;
			this.#count = count;
			this.#type = type;
		}
		return this.#view;
	}
};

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
	renew({ bytes: { length }, buffer }, { name, size, Type }) {
		const count = Math.floor(length / size);
		if (this[name].length >= count || length > ADDRESS_LIMIT) return;
		this[name] = viewOf(Type, buffer, 0, count);
	}
	renewAll(store) {
		for (const type of SCALARS) this.renew(store, type);
	}
};
var NO_VIEWS = /* @__PURE__ */ new Views();
function viewsOf(store, needed) {
	if (store.views === null || needed && store.views === NO_VIEWS) {
		store.views = new Views(NO_VIEWS);
		if (store.memory && store.bytes.length > 0) store.views.renewAll(store);
	}
	if (needed) store.views.renew(store, needed);
	return store.views;
}

var Life = class {
	constructor(store, owner, ref) {
		this.direct = true;
		this.holds = 0;
		this.store = store;
		this.owner = owner;
		this.delegate = null;
		this.ended = "";
		this.ref = ref;
		this.owned = null;
		this.home = this;
		this.links = null;
		this.watched = null;
		this.poll = null;
		const views = store.views ?? viewsOf(store);
		this.views = views;
		this.alignedViews = views;
	}
	decidedBy(delegate) {
		if (delegate) this.end("");
		this.delegate = delegate;
		return this;
	}
	takeViews(needed) {
		this.views = viewsOf(this.store, needed);
		if (this.store.alignment >= 8) this.alignedViews = this.views;
	}
	pollBy(poll) {
		if (!poll) return;
		this.end("");
		this.poll = poll;
	}
	get isAlive() {
		try {
			this.poll?.();
			this.delegate?.check();
			return !this.ended;
		} catch (error) {
			return error.code !== "closed";
		}
	}
	check() {
		if (this.direct === true) return;
		this.poll?.();
		if (this.delegate) this.delegate.check();
		else if (this.ended) fail("closed", this.owner ? `${this.owner.label} ${this.ended}` : this.ended);
	}
	hold() {
		if (this.direct === true) this.holds++;
		else if (this.delegate) this.delegate.hold();
		else {
			this.check();
			this.holds++;
		}
	}
	release() {
		if (this.direct === true) this.holds--;
		else if (this.delegate) this.delegate.release();
		else if (--this.holds === 0) this.owner?.finish();
		else this.owned?.released();
	}
	end(how) {
		this.views = this.alignedViews = NO_VIEWS;
		this.direct = false;
		this.ended = how;
	}
	reopen() {
		if (!this.ended) return;
		this.ended = "";
		if (this.poll) return;
		this.takeViews();
		this.direct = true;
	}
};
function lifeOfViews(handle) {
	if (handle.life === null) {
		const { store, parts } = handle.instance;
		handle.life = new Life(store, handle, null);
		handle.life.owned = handle;
		handle.quickType = null;
		handle.life.pollBy(parts.frees?.poll);
	}
	if (handle.ended) handle.life.end(handle.ended);
	return handle.life;
}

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
	store.views = NO_VIEWS;
	return store;
}
var isTooLargeToView = ({ buffer, memory }) => !memory && buffer.byteLength >= ADDRESS_LIMIT - 1;
function checkLendable({ _life: life, _address, _size }) {
	life.check();
	const end = _address + _size;
	if (!isTooLargeToView(life.store) || end > life.store.buffer.byteLength) life.store.bytesTo(end);
}
function heapRange(source, options) {
	const [buffer, address, size] = locate(source);
	if (options !== void 0) checkOptions(options, { alignment: "number" });
	const alignment = options?.alignment ?? HEAP_ALIGNMENT;
	checkAlignment(alignment);
	if (options?.alignment && (alignment > HEAP_ALIGNMENT || address % alignment)) fail("alignment", `a view at byte ${address} of its buffer cannot promise ${alignment}`);
	return {
		_life: new Life(heapStore(buffer, alignment), null, null),
		_address: address,
		_size: size,
		_readOnly: false
	};
}
var byteArrayLength = (value) => arrayName(value) === "Uint8Array" && value[0] !== void 0 ? arrayLength(value) : 0;

var bufferOf = ({ _life: { store } }) => (store.memory ?? store).buffer;
function sharedBytes(a, b) {
	if (bufferOf(a) !== bufferOf(b)) return 0;
	return Math.min(a._address + a._size, b._address + b._size) - Math.max(a._address, b._address);
}
var isSameRange = (a, b) => a._address === b._address && a._size === b._size && bufferOf(a) === bufferOf(b);
function overlap(a, b) {
	const size = sharedBytes(a, b);
	return size > 0 ? a.asSlice(Math.max(0, b._address - a._address), size) : null;
}
function offsetIn(view, segment) {
	const offset = bufferOf(view) === bufferOf(segment) ? view._address - segment._address : -1;
	if (offset < 0 || offset + view._size > segment._size) fail("bounds", `${describe(view)} does not lie inside ${describe(segment)}`);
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
	const { _size: size, _life: life } = segment;
	let contents;
	try {
		contents = `<${hexOf(segment.asSlice(0, Math.min(size, ROW)).copyOut())}${size > ROW ? " ..." : ""}>`;
	} catch (error) {
		contents = error.code;
	}
	return `Segment(${[
		`${size} bytes ${segment.isNative ? `at 0x${hex(segment._address, 1)}` : "on the heap"}`,
		life.owner?.label,
		segment._readOnly && "read-only",
		contents
	].filter(Boolean).join(", ")})`;
}

var segmentOf = (value) => value?.[SEGMENT];
var callbackOf = (value) => value?.[CALLBACK];
var isLayout = (value) => value?.[IS_LAYOUT] === true;
var checkLayout = (layout) => isLayout(layout) ? layout : badArgument("a layout", "one such as c.i32", layout);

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
var REPLACEMENT = 65533;
var isSurrogate = (point) => point >>> 11 === 27;
var codecOf = (encoding = "utf8") => CODECS[encoding]?.unit ? CODECS[encoding] : fail("argument", `the encoding must be one of ${Object.keys(CODECS)}`);
var isPlain = ({ buffer }) => buffer instanceof ArrayBuffer && !buffer.resizable;

var findZero$1 = (bytes, at) => bytes.indexOf(0, at);
var decoder;
function decodeByEngine$1(bytes, at, end) {
	decoder ??= globalThis.TextDecoder && new TextDecoder("utf-8", { ignoreBOM: true });
	return decoder?.decode(bytes.subarray(at, end));
}

var { Buffer: Buffer$1, Deno } = globalThis;
var { indexOf: indexOf$1, utf8Slice } = !Deno && Buffer$1?.prototype || {};
var LONGEST = utf8Slice ? 2 ** 31 - 1 : -1;
var findZero = (bytes, at) => bytes.length <= LONGEST ? indexOf$1.call(bytes, 0, at) : findZero$1(bytes, at);
var decodeByEngine = (bytes, at, end) => bytes.length <= LONGEST ? utf8Slice.call(bytes, at, end) : decodeByEngine$1(bytes, at, end);

var BATCH = 4096;
var readUnit = (bytes, at, { unit, flip }) => {
	let value = bytes[at + flip];
	for (let i = 1; i < unit; i++) value |= bytes[at + (i ^ flip)] << 8 * i;
	return value >>> 0;
};
function findTerminator(bytes, at, end, codec = UTF8) {
	const { unit } = codec;
	for (const start = at; at + unit <= end; at += unit) {
		if (unit === 1 && at - start > 16) {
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
	if (codec === UTF8 && end - at > 16) {
		const text = isPlain(bytes) ? decodeByEngine(bytes, at, end) : decodeByEngine(bytes.slice(at, end), 0, end - at);
		if (text) return text;
	}
	const { unit, max } = codec;
	let text = "";
	let units = [];
	while (unit === 1 && at < end && bytes[at] < 128 && units.length < BATCH) units.push(bytes[at++]);
	while (at < end) {
		let point = at + unit > end ? REPLACEMENT : readUnit(bytes, at, codec);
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
			if (rest) point = REPLACEMENT;
		} else if (unit === 2 && point >> 10 === 54 && at + 2 <= end && readUnit(bytes, at, codec) >> 10 === 55) {
			units.push(point);
			point = readUnit(bytes, at, codec);
			at += 2;
		} else if (point > max || isSurrogate(point)) point = REPLACEMENT;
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
	if (text.length > 16 && !/[\x80-\uffff]/.test(text)) return text.length;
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
	const encoder = length > 16 && engineEncoder();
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
			if (isSurrogate(point)) point = REPLACEMENT;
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
		const encoder = text.length > 16 && isPlain(bytes) && engineEncoder();
		if (!encoder) return encodeUtf8(text, bytes, at);
		return at + encoder.encodeInto(text, bytes.subarray(at, at + text.length * 3)).written;
	}
	const { unit, flip, max } = codec;
	for (let i = 0; i < text.length; i++) {
		let point = text.codePointAt(i);
		if (isSurrogate(point)) point = REPLACEMENT;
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

function getString(segment, offset, encoding, size) {
	const codec = codecOf(encoding);
	if (size !== void 0) checkSize(size, "a size");
	const { _life: life, _address: address } = segment;
	checkAccess(segment, offset, size ?? 0, false);
	const start = address + offset;
	let end = size === void 0 ? address + segment._size : start + size;
	const bytes = life.store.bytesTo(end);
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
	const start = segment._address + offset;
	segment._life.hold();
	try {
		let end = encode(text, bytes, start, codec);
		while (terminator--) bytes[end++] = 0;
		return end - start;
	} finally {
		segment._life.release();
	}
}
function setString(segment, offset, text, encoding, options) {
	const codec = codecOf(encoding);
	if (options !== void 0) checkOptions(options, { terminated: "boolean" });
	const terminator = options?.terminated === false ? 0 : codec.unit;
	return putString(segment, offset, (typeof text === "string" && offset <= segment._size - text.length * 4 - terminator ? text.length * 4 : encodedLength(text, codec)) + terminator, text, codec, terminator);
}

var { isInteger: isInteger$1 } = Number;
var indexOf = (segment, offset, shift, length) => {
	const size = 1 << shift;
	if (isInteger$1(offset) && offset >= 0 && offset + size <= segment._size) {
		const address = segment._address + offset;
		const index = address >>> shift;
		if ((address & size - 1) === 0 && index < length >>> 0) return index;
		if (segment._life.ended === "") return -1;
	}
	throw refuseRange(segment, offset, size, false);
};
var refuseNew = () => fail("argument", "use Segment.of or arena.allocate, not new");
var Segment = class Segment {
	#isSegment = true;
	constructor(life, address, size, readOnly) {
		if (typeof readOnly !== "boolean") refuseNew();
		this._life = life;
		this._address = address;
		this._size = size;
		this._readOnly = readOnly;
	}
	get [SEGMENT]() {
		return #isSegment in this ? this : void 0;
	}
	_check(writing, alignment) {
		checkAccess(this, 0, this._size, writing);
		if (alignment > 1) checkAligned(this, 0, alignment);
	}
	_holdFor(call, writing, { size, alignment }) {
		const life = this._life;
		const isFree = call.held === null && life.store === call.store && life.direct && life.home.links === null;
		const isWhole = (this._address & alignment - 1) === 0 && (size === 1 || this._size % size === 0);
		if (!isFree || !isWhole || writing && this._readOnly) return;
		life.holds++;
		call.held = life;
		return this;
	}
	static of(source, options) {
		const { _life, _address, _size } = heapRange(source, options);
		return new Segment(_life, _address, _size, false);
	}
	get byteLength() {
		return this._size;
	}
	get address() {
		return this._address;
	}
	get isNative() {
		return this._life.store.memory !== null;
	}
	get isReadOnly() {
		return this._readOnly;
	}
	get isAlive() {
		return this._life.isAlive;
	}
	get maxAlignment() {
		const bits = this._address | this._life.store.alignment;
		return (bits & -bits) >>> 0;
	}
	asSlice(offset, size, alignment) {
		if (size !== void 0) checkSize(size, "a size");
		checkBounds(this, offset, size ?? 0);
		if (alignment !== void 0) {
			checkAlignment(alignment);
			checkAligned(this, offset, alignment);
		}
		const length = size ?? this._size - offset;
		return new Segment(this._life, this._address + offset, length, this._readOnly);
	}
	asReadOnly() {
		return new Segment(this._life, this._address, this._size, true);
	}
	fill(value) {
		fill(this, value);
		return this;
	}
	copyFrom(source, offset = 0) {
		const length = this._life.direct ? byteArrayLength(source) : 0;
		if (length === 0) copy(this, offset, toSegment(source));
		else arraySet(checkAccess(this, offset, length, true), source, this._address + offset);
		return this;
	}
	copyTo(target, offset = 0) {
		const size = this._size;
		if (offset === 0 && size > 0 && this._life.direct && byteArrayLength(target) >= size) move(target, 0, checkAccess(this, 0, size, false), this._address, size);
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
		return other instanceof Segment && #isSegment in other && isSameRange(this, other);
	}
	overlap(other) {
		return overlap(this, checkSegment$1(other));
	}
	offsetIn(segment) {
		return offsetIn(this, checkSegment$1(segment));
	}
	elements(layout) {
		return checkLayout(layout)._elements(this);
	}
	split(layout, parts) {
		return checkLayout(layout)._split(this, parts);
	}
	get(layout, offset = 0) {
		checkPlace(this, layout, offset);
		return layout._access.get.call(this, offset);
	}
	set(layout, offset, value) {
		checkPlace(this, layout, offset);
		layout._access.set.call(this, offset, value);
	}
	getAt(layout, index) {
		return this.get(layout, elementOffset(index, checkLayout(layout).byteLength));
	}
	setAt(layout, index, value) {
		this.set(layout, elementOffset(index, checkLayout(layout).byteLength), value);
	}
	record(layout, offset = 0) {
		checkPlace(this, layout, offset);
		return layout._record(this, offset);
	}
	follow(pointer, offset = 0, count = 1) {
		return checkLayout(pointer)._follow(this, offset, count);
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
		const view = this._life.views.i8;
		const i = indexOf(this, offset, 0, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, I8);
	}
	setI8(offset, value) {
		const view = this._life.views.i8;
		const i = indexOf(this, offset, 0, view.length);
		if (this._readOnly || !isI8(value)) throw refuseValue(this, I8, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, I8, true, value);
	}
	getI8At(index) {
		return this.getI8(index);
	}
	setI8At(index, value) {
		this.setI8(index, value);
	}
	getU8(offset) {
		const view = this._life.views.u8;
		const i = indexOf(this, offset, 0, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, U8);
	}
	setU8(offset, value) {
		const view = this._life.views.u8;
		const i = indexOf(this, offset, 0, view.length);
		if (this._readOnly || !isU8(value)) throw refuseValue(this, U8, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, U8, true, value);
	}
	getU8At(index) {
		return this.getU8(index);
	}
	setU8At(index, value) {
		this.setU8(index, value);
	}
	getI16(offset) {
		const view = this._life.views.i16;
		const i = indexOf(this, offset, 1, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, I16);
	}
	setI16(offset, value) {
		const view = this._life.views.i16;
		const i = indexOf(this, offset, 1, view.length);
		if (this._readOnly || !isI16(value)) throw refuseValue(this, I16, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, I16, true, value);
	}
	getI16At(index) {
		return this.getI16(isInteger$1(index) ? index * 2 : index);
	}
	setI16At(index, value) {
		this.setI16(isInteger$1(index) ? index * 2 : index, value);
	}
	getU16(offset) {
		const view = this._life.views.u16;
		const i = indexOf(this, offset, 1, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, U16);
	}
	setU16(offset, value) {
		const view = this._life.views.u16;
		const i = indexOf(this, offset, 1, view.length);
		if (this._readOnly || !isU16(value)) throw refuseValue(this, U16, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, U16, true, value);
	}
	getU16At(index) {
		return this.getU16(isInteger$1(index) ? index * 2 : index);
	}
	setU16At(index, value) {
		this.setU16(isInteger$1(index) ? index * 2 : index, value);
	}
	getI32(offset) {
		const view = this._life.views.i32;
		const i = indexOf(this, offset, 2, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, I32);
	}
	setI32(offset, value) {
		const view = this._life.views.i32;
		const i = indexOf(this, offset, 2, view.length);
		if (this._readOnly || !isI32(value)) throw refuseValue(this, I32, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, I32, true, value);
	}
	getI32At(index) {
		return this.getI32(isInteger$1(index) ? index * 4 : index);
	}
	setI32At(index, value) {
		this.setI32(isInteger$1(index) ? index * 4 : index, value);
	}
	getU32(offset) {
		const view = this._life.views.u32;
		const i = indexOf(this, offset, 2, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, U32);
	}
	setU32(offset, value) {
		const view = this._life.views.u32;
		const i = indexOf(this, offset, 2, view.length);
		if (this._readOnly || !isU32(value)) throw refuseValue(this, U32, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, U32, true, value);
	}
	getU32At(index) {
		return this.getU32(isInteger$1(index) ? index * 4 : index);
	}
	setU32At(index, value) {
		this.setU32(isInteger$1(index) ? index * 4 : index, value);
	}
	getI64(offset) {
		const view = this._life.views.i64;
		const i = indexOf(this, offset, 3, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, I64);
	}
	setI64(offset, value) {
		const view = this._life.views.i64;
		const i = indexOf(this, offset, 3, view.length);
		if (this._readOnly || !isI64(value)) throw refuseValue(this, I64, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, I64, true, value);
	}
	getI64At(index) {
		return this.getI64(isInteger$1(index) ? index * 8 : index);
	}
	setI64At(index, value) {
		this.setI64(isInteger$1(index) ? index * 8 : index, value);
	}
	getU64(offset) {
		const view = this._life.views.u64;
		const i = indexOf(this, offset, 3, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, U64);
	}
	setU64(offset, value) {
		const view = this._life.views.u64;
		const i = indexOf(this, offset, 3, view.length);
		if (this._readOnly || !isU64(value)) throw refuseValue(this, U64, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, U64, true, value);
	}
	getU64At(index) {
		return this.getU64(isInteger$1(index) ? index * 8 : index);
	}
	setU64At(index, value) {
		this.setU64(isInteger$1(index) ? index * 8 : index, value);
	}
	getF32(offset) {
		const view = this._life.views.f32;
		const i = indexOf(this, offset, 2, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, F32);
	}
	setF32(offset, value) {
		const view = this._life.views.f32;
		const i = indexOf(this, offset, 2, view.length);
		if (this._readOnly || typeof value !== "number") throw refuseValue(this, F32, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, F32, true, value);
	}
	getF32At(index) {
		return this.getF32(isInteger$1(index) ? index * 4 : index);
	}
	setF32At(index, value) {
		this.setF32(isInteger$1(index) ? index * 4 : index, value);
	}
	getF64(offset) {
		const view = this._life.views.f64;
		const i = indexOf(this, offset, 3, view.length);
		return i >= 0 ? view[i] : access$1(this, offset, F64);
	}
	setF64(offset, value) {
		const view = this._life.views.f64;
		const i = indexOf(this, offset, 3, view.length);
		if (this._readOnly || typeof value !== "number") throw refuseValue(this, F64, value);
		if (i >= 0) view[i] = value;
		else access$1(this, offset, F64, true, value);
	}
	getF64At(index) {
		return this.getF64(isInteger$1(index) ? index * 8 : index);
	}
	setF64At(index, value) {
		this.setF64(isInteger$1(index) ? index * 8 : index, value);
	}
};
function checkSegment$1(segment) {
	return segment instanceof Segment ? segment : badArgument("a segment", "a Segment", segment);
}
function checkPlace(segment, layout, offset) {
	checkBounds(checkSegment$1(segment), offset, checkLayout(layout).byteLength);
	checkAligned(segment, offset, layout.alignment);
}
var toSegment = (source) => source instanceof Segment ? source : Segment.of(source);

var asOne = (errors) => errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];
function throwSince(recovery, length) {
	if (recovery.pending.length <= length) return;
	const errors = recovery.take(length);
	if (errors.length > 0) throw asOne(errors);
}
function protect(recovery, call, argument) {
	const { length } = recovery.pending;
	const stack = recovery.saveStack();
	const mark = recovery.mark();
	let result;
	try {
		result = call(argument);
	} catch (error) {
		recovery.recover(error, stack, mark);
	}
	throwSince(recovery, length);
	return result;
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
		const { instance } = backend;
		this.backend = backend;
		this.instance = instance;
		this.name = name;
		this.budget = budget;
		this.shared = shared;
		this.isPlain = name === "" && budget === 1e400 && !shared && instance.debug === null;
		this.closed = false;
		this.cursor = 0;
		this.limit = 0;
		this.zeroedTo = 0;
		this.counts = NO_VIEWS.u32;
		this.usedAt = 0;
		this.life = null;
		this.data = null;
		this.hasGuards = false;
		this.arena = null;
	}
	get debug() {
		return this.instance.debug;
	}
	get isGlobal() {
		return this.shared && this.backend.global() === this;
	}
	get liveBytes() {
		return this.backend.liveBytes(this);
	}
	get label() {
		return this.name ? `arena ${JSON.stringify(this.name)}` : "an unnamed arena";
	}
	opened(data, life, hasGuards) {
		this.data = data;
		this.life = life;
		this.hasGuards = hasGuards;
	}
	setArena(arena) {
		this.arena = this.debug ? new WeakRef(arena) : arena;
	}
	current() {
		if (this.life?.direct === true) return this.life;
		if (this.closed) this.fail("closed");
		this.life ??= this.backend.newLife(this);
		this.life.check();
		return this.life;
	}
	setWindow(cursor, limit, counts, usedAt) {
		this.cursor = cursor;
		this.limit = limit;
		this.zeroedTo = cursor;
		this.counts = counts;
		this.usedAt = usedAt;
	}
	bump(size, alignment, zeroed) {
		const { cursor, counts, usedAt } = this;
		const address = cursor + (0 - cursor & alignment - 1);
		if (address + size >= this.limit || usedAt >= counts.length) return 0;
		const used = counts[usedAt] + size;
		if (used > this.budget) return 0;
		if (zeroed === true && address + size > this.zeroedTo) this.zeroAhead(address + size, used);
		this.cursor = address + size;
		counts[usedAt] = used;
		return address;
	}
	allocate(size, alignment, zeroed) {
		const address = this.bump(size, alignment, zeroed);
		if (address === 0) return this.#allocateSlowly(size, alignment, zeroed);
		return new Segment(this.life, address, size, false);
	}
	#allocateSlowly(size, alignment, zeroed) {
		const life = this.current();
		this.instance.recovery.enter();
		const address = size < ADDRESS_LIMIT ? this.backend.allocate(this, size, alignment, zeroed) : 0;
		if (address === 0) this.failToAllocate(size);
		life.store.bytesTo(address + size);
		this.debug?.allocated(this, address, size);
		return new Segment(life, address, size, false);
	}
	allocateFor(life, size, alignment) {
		return life === this.life ? this.allocate(size, alignment, false) : null;
	}
	zeroAhead(end, used) {
		const to = Math.min(end + 256 + 4 * used, this.limit);
		this.instance.store.bytesTo(to).fill(0, Math.max(this.zeroedTo, this.cursor), to);
		this.zeroedTo = to;
	}
	ending(ending) {
		const { life } = this;
		const { debug } = this;
		const held = life !== null && (life.owned?.ending(ending === 1) ?? life.holds > 0);
		if (held && ending !== 1) return true;
		const how = ending === 2 ? "was reset" : "was closed";
		debug?.ending(this, ending === 2);
		life?.end(debug ? how + debug.history(this) : how);
		this.life = null;
		this.cursor = this.limit = 0;
		this.closed = ending !== 2;
		return held;
	}
	defer(cleanup) {
		this.current();
		if (this.shared) this.fail("unsupported");
		this.backend.defer(this, cleanup);
	}
	end(ending) {
		const { backend, instance } = this;
		if (this.life?.owned) protect(instance.recovery, () => backend.end(this, ending));
		else backend.end(this, ending);
	}
	finish() {
		this.backend.finish(this);
	}
	explain(reason) {
		return `${this.label} ${reason}${this.debug?.history(this) ?? ""}`;
	}
	fail(code) {
		fail(code, this.explain(REASONS[code] ?? "failed"));
	}
	failToAllocate(size) {
		const live = this.liveBytes;
		let limit = "the module's memory cannot grow that far";
		if (size > LARGEST) limit = "one allocation must be under 2 GiB";
		if (live + size > this.budget) limit = `its budget is ${this.budget}; reset it, or raise the budget`;
		fail("memory", `${this.label} has ${live} live bytes and no room for ${size} more: ${limit}`);
	}
};

function perInstance(make) {
	const made = /* @__PURE__ */ new WeakMap();
	return (instance) => made.get(instance) ?? made.set(instance, make(instance)).get(instance);
}

var isNear = (place, address) => (place.address ^ address) >>> 3 === 0;
var Places = class {
	#buckets = Array(16).fill(null);
	#shift = 28;
	#count = 0;
	constructor({ parts: { frees } }) {
		this.frees = frees;
		frees?.tables.push(this);
	}
	#bucketOf(address) {
		return Math.imul(address >>> 3, 0x9e3779b1) >>> this.#shift;
	}
	#link(place) {
		const bucket = this.#bucketOf(place.address);
		const next = this.#buckets[bucket];
		place.previous = null;
		place.next = next;
		if (next !== null) next.previous = place;
		this.#buckets[bucket] = place;
	}
	add(place) {
		const { frees } = this;
		frees?.poll?.();
		if (++this.#count * 8 > this.#buckets.length) this.#grow();
		if (frees?.watch(place.address) === 0) fail("memory", "the module has no room to watch it");
		this.#link(place);
	}
	#grow() {
		const old = this.#buckets;
		this.#buckets = Array(2 * old.length).fill(null);
		this.#shift--;
		for (let place of old) while (place !== null) {
			const { next } = place;
			this.#link(place);
			place = next;
		}
	}
	remove(place) {
		const { address, previous, next } = place;
		place.previous = place.next = place;
		if (next !== null) next.previous = previous;
		if (previous !== null) previous.next = next;
		else this.#buckets[this.#bucketOf(address)] = next;
		this.#count--;
	}
	firstNear(address) {
		return this.#buckets[this.#bucketOf(address)];
	}
};
function placesNear(places, address) {
	const all = [];
	for (let place = places.firstNear(address); place !== null; place = place.next) if (isNear(place, address)) all.push(place);
	return all;
}
var placesOf$1 = /* @__PURE__ */ perInstance((instance) => new Places(instance));
function findPlace(places, address, test) {
	places.frees?.poll?.();
	let place = places.firstNear(address);
	while (place !== null && !(isNear(place, address) && test(place))) place = place.next;
	return place;
}

function observed(parts) {
	const watch = parts.find("mseg_watch");
	const tables = [];
	const listener = (address) => {
		for (const places of tables) for (const place of placesNear(places, address)) place.freed("was freed by C");
	};
	if (watch) parts.frees = {
		watch,
		tables,
		listener
	};
	return parts;
}
function startPolling({ frees, find, memory }) {
	const deliver = find("mseg_watch_poll");
	if (!frees || !deliver) return void 0;
	const address = fromWasm(find("mseg_watch_start")()) || fail("memory", "the core has no room to start");
	let waiting = new Int32Array(memory.buffer, address, 1);
	frees.poll = () => {
		if (waiting[0] !== 0) deliver();
	};
	return () => {
		waiting = /* @__PURE__ */ new Int32Array(1);
	};
}

var TYPE_CODES = {
	i: 127,
	j: 126,
	f: 125,
	d: 124
};
var leb = (n) => n < 128 ? [n] : [n & 127 | 128, ...leb(n >>> 7)];
var sized = (items) => [...leb(items.length), ...items];
var typeOf$2 = (signature) => [96, ...[signature.slice(1), signature[0]].flatMap((letters) => sized([...letters].flatMap((letter) => TYPE_CODES[letter] ?? [])))];
var compile = (sections) => new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, ...sections));
function compilesWasmNow() {
	try {
		return !!compile([]);
	} catch {
		return false;
	}
}
var modules = /* @__PURE__ */ new Map();
function link$2(key, imported, sections) {
	const module = modules.get(key) ?? compile(sections());
	const { exports } = new WebAssembly.Instance(module, { "": { "": imported } });
	modules.set(key, module);
	return exports[""];
}
var withSignature = (signature, target) => link$2(signature, target, () => [
	1,
	...sized([1, ...typeOf$2(signature)]),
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
	return link$2(`${isGlobal}${frameSize}`, source, () => [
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
		...typeOf$2("i"),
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

var HEADROOM = 48e3;
var builtStack = ({ find }) => ({
	saveStack: find("memseg_stack_save"),
	enter: find("memseg_enter"),
	restoreStack: (value) => find("__stack_pointer").value = value,
	setting: "--stack-size"
});
function stackOf(parts, getter = parts.stackSave, setter = parts.stackRestore) {
	const stackPointer = parts.findGlobal("__stack_pointer");
	const global = stackPointer ?? new WebAssembly.Global({
		value: "i32",
		mutable: true
	});
	const hasFunctions = !stackPointer && getter && setter;
	const source = hasFunctions ? getter : global;
	const restoreStack = hasFunctions ? setter : (value) => global.value = value;
	if (parts.find("memseg_enter")) return {
		...builtStack(parts),
		restoreStack
	};
	const setting = "STACK_SIZE";
	try {
		return {
			saveStack: stackReader(source, 0),
			enter: stackReader(source, HEADROOM),
			restoreStack,
			setting
		};
	} catch {
		const save = hasFunctions ? getter : () => global.value;
		return {
			saveStack: save,
			enter: save,
			restoreStack,
			setting
		};
	}
}

var takesCodecs = (store) => store.isPlain ??= isPlain(store.bytes);
function readString(store, address, size) {
	if (address === 0) return null;
	if (size !== void 0) return textAt$1(store, address, size);
	let end = findZero(store.bytesTo(0), address);
	if (end < 0) end = findZero(store.bytesTo(store.memory?.buffer.byteLength ?? 0), address);
	if (end < 0) fail("unterminated", `the string at address ${address} runs off the end of memory`);
	return textAt$1(store, address, end - address);
}
function textAt$1(store, address, size) {
	const end = address + size;
	const bytes = store.bytesTo(end);
	return (size > 16 ? takesCodecs(store) && decodeByEngine(bytes, address, end) : decodeShortAscii(bytes, address, size)) || decode(bytes, address, end);
}
function writeString({ store, scratch }, address, room, text) {
	const bytes = store.bytesTo(address + room);
	const encoder = text.length > 16 && takesCodecs(store) ? engineEncoder() : void 0;
	const length = Math.min(alignUp(room, 1024), bytes.length - address);
	const size = encoder === void 0 ? encodeUtf8(text, bytes, address) - address : encoder.encodeInto(text, scratch.text.over(store, U8, address, length)).written;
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
function stringSizeIn({ _life, _address: start, _size: size }) {
	const end = findZero(_life.store.bytesTo(start + size).subarray(start, start + size), 0);
	return end < 0 ? fail("unterminated", "the segment holds no NUL") : end;
}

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

var claimants = /* @__PURE__ */ new WeakMap();
function passOn(instance) {
	const { recovery, report } = instance;
	const claimant = claimants.get(instance);
	for (const error of recovery.take(0)) if (claimant) claimant.push(error);
	else report(error);
}
var due = /* @__PURE__ */ new WeakSet();
function postpone(instance, error) {
	instance.recovery.add(error);
	if (due.has(instance)) return;
	due.add(instance);
	Promise.resolve().then(() => due.delete(instance) && passOn(instance));
}
function runFree(instance, free, address, stack = instance.recovery.saveStack()) {
	const { recovery } = instance;
	const mark = recovery.mark();
	try {
		free(address);
	} catch (error) {
		const { length } = recovery.pending;
		recovery.recover(error, stack, mark);
		postpone(instance, asOne(recovery.take(length)));
	}
}
function runCleanup(instance, cleanup) {
	const { recovery } = instance;
	const { enter } = recovery;
	recovery.enter = recovery.saveStack;
	try {
		protect(recovery, () => cleanup());
	} catch (error) {
		postpone(instance, error);
	}
	recovery.enter = enter;
}

var DETACHED = 14;
function cross(to, at, from, start, size) {
	if (size > 8) move(to, at, from, start, size);
	else for (let i = 0; i < size; i++) to[at + i] = from[start + i];
}
function coreImports(core) {
	const crossing = (use) => (storage, offset, address, size) => {
		let heap;
		try {
			heap = core.storages.storageOf(storage).bytesTo(fromWasm(offset) + fromWasm(size));
		} catch {
			return DETACHED;
		}
		use(heap, fromWasm(offset), fromWasm(address), fromWasm(size));
		return 0;
	};
	const memory = (end) => core.instance.store.bytesTo(end);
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
		mseg_import_cleanup: (number) => runCleanup(core.instance, core.cleanups.take(number)),
		mseg_import_ending: (cell, ending) => +core.ending(fromWasm(cell), ending),
		mseg_import_freed: (address) => core.instance.parts.frees.listener(address),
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
		this.segments = first.current().ref;
		this.start = start;
		this.openFlag = openFlag;
		this.views = viewsOf(store);
		this.usedAt = wordAt(this.arena.cell) + 10;
		this.putBack();
	}
	lendTo(state) {
		const { store, start } = this;
		store.bytesTo(start + SPARE_SIZE)[this.openFlag] = 1;
		this.user = state;
		state.opened(this.arena, new Life(store, state, this.segments), false);
		state.setWindow(start, start + SPARE_SIZE, this.views.u32, this.usedAt);
	}
	putBack() {
		this.store.bytesTo(0)[this.openFlag] = 0;
		this.views.u32[this.usedAt] = 0;
		this.user = null;
	}
};

var REACH = ADDRESS_LIMIT - 2;
var MARGIN$2 = 2 ** 30;
var Storage = class {
	number = 0;
	start = 1e400;
	end = 0;
	constructor(store, buffer, base) {
		this.store = store;
		this.buffer = buffer;
		this.base = base;
		this.isShared = show(store.buffer) === "SharedArrayBuffer";
		this.isWhole = !isTooLargeToView(store);
	}
	reaches(start, end) {
		return start >= this.base && end - this.base <= REACH;
	}
	bytesTo(count) {
		const { store, base } = this;
		return this.isWhole ? store.bytesTo(count) : new Uint8Array(store.buffer, base, count);
	}
};
function baseFor(store, start, end) {
	if (!isTooLargeToView(store)) return 0;
	const base = Math.max(0, start - MARGIN$2, Math.min(start, end - REACH + 8));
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
	storageFor(buffer, start, end) {
		const { store, storages } = this.#buffers.get(buffer);
		const [met, other] = storages.filter((it) => it.start < end && start < it.end);
		const storage = met ?? storages.find((it) => it.reaches(start, end)) ?? new Storage(store, buffer, baseFor(store, start, end));
		if (other || !storage.reaches(start, end)) fail("unsupported", `${met ? "the parts of a buffer that overlap" : "a segment"} must lie within 4 GiB, which is as far as C in Wasm reaches`);
		if (storage.number === 0) {
			storage.number = this.#storages.add(storage);
			storages.push(storage);
		}
		storage.start = Math.min(storage.start, start);
		storage.end = Math.max(storage.end, end);
		return storage;
	}
};

var SMALL = 640;
var WINDOW = 4096;
var MARGIN$1 = 64;
var Core = class {
	name = "core";
	instance = null;
	compiler = null;
	c = {};
	exchange = 0;
	watched = /* @__PURE__ */ new Map();
	cleanups = new Numbered();
	storages = new Storages();
	holds = 0;
	#global;
	#spare = null;
	#closesUntilSpare = 4;
	#patience = 4;
	#stopPolling;
	imports = coreImports(this);
	observe(parts) {
		this.#stopPolling = startPolling(observed(parts));
	}
	start(instance, compiler) {
		const { exports } = instance.parts;
		const find = (name) => exports[name] ?? exports[`_${name}`];
		const version = find("mseg_abi_version")();
		if (version > 1) fail("unsupported", `the module has version ${version} of the core's ABI; update memseg`);
		const c = Object.fromEntries("start describe open global next stats allocate defer end check hold unhold access mismatch swap unwind open_flag".split(" ").map((name) => [name, find(`mseg_js_${name}`)]));
		this.c = c;
		this.instance = instance;
		this.compiler = compiler;
		const accessors = ["save", "restore"].map((verb) => find(`mseg_js_stack_${verb}`));
		instance.recovery.useStack(stackOf(instance.parts, ...accessors));
		instance.store.kernels = {
			mismatch: (a, b, size) => fromWasm(c.mismatch(a, b, size)),
			swap: (to, from, size, unit) => c.swap(to, from, size, unit)
		};
		this.exchange = wordAt(c.start()) || fail("memory", "the core has no room to start");
		instance.recovery.mark = this.#markReader(wordAt(this.result(22)));
	}
	shutDown(refuse) {
		for (const name in this.c) this.c[name] = refuse;
		const { parts, recovery } = this.instance;
		parts.malloc = refuse;
		this.#stopPolling?.();
		recovery.useStack({
			saveStack: refuse,
			enter: refuse,
			restoreStack() {},
			setting: ""
		});
	}
	words(count = this.exchange + 23) {
		const { store } = this.instance;
		const views = viewsOf(store);
		if (count > views.u32.length) store.bytesTo(4 * count);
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
	expect(state, status) {
		if (status === 0) return;
		const code = CODES[status];
		if (code === "corrupt") throw this.corruption(state);
		state.fail(code);
	}
	protect(state, call, ref, argument) {
		protect(this.instance.recovery, () => this.expect(state, this.call(call, ref, argument)));
	}
	open(state) {
		const spare = this.#spare;
		if (spare !== null && spare.user === null && state.isPlain) spare.lendTo(state);
		else this.#openInC(state);
	}
	#openInC(state) {
		const { instance } = this;
		const budget = Math.min(state.budget, NO_BUDGET);
		const name = state.name === "" ? 0 : mallocString(instance, state.name);
		const status = this.c.open(name, budget, +state.shared, +(instance.debug !== null));
		if (name !== 0) instance.parts.free(name);
		this.expect(state, status);
		this.#adopt(state);
		if (state.isPlain && this.#closesUntilSpare <= 0 && this.c.open_flag) this.#makeSpare(state);
	}
	#makeSpare(state) {
		const start = this.allocate(state, SPARE_SIZE, 16, false);
		if (start === 0) return;
		if (this.#spare !== null) this.#patience *= 2;
		this.expose(this.#spare?.user);
		const { cell } = state.data;
		this.watched.set(cell, void 0);
		this.#spare = new SpareArena(this.instance.store, state, start, fromWasm(this.c.open_flag(cell)));
		this.#spare.lendTo(state);
		this.#closesUntilSpare = this.#patience;
	}
	expose(state) {
		if (!state || this.#spare?.user !== state) return;
		this.watched.set(state.data.cell, state);
		this.#spare = null;
	}
	#adopt(state) {
		const arena = this.refAt(this.exchange + 8);
		const segments = this.refAt(this.exchange + 2);
		const delegate = state.shared ? this.#delegate(state, segments) : null;
		const life = new Life(this.instance.store, state, segments).decidedBy(delegate);
		state.opened(arena, life, (segments.flags & 16) !== 0);
		if (!state.shared) this.watched.set(arena.cell, state);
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
				this.holds++;
			},
			release: () => {
				this.holds--;
				this.protect(state, c.unhold, ref);
			},
			access: (address, size, writing) => this.expect(state, c.access(cell, flags, generation, address, size, +writing)),
			staging: 4 * (this.exchange + 12)
		};
	}
	#describe(ref, read) {
		if (this.call(this.c.describe, ref) !== 0) return;
		try {
			return read();
		} finally {
			protect(this.instance.recovery, () => this.call(this.c.unhold, ref));
		}
	}
	stateOf(ref) {
		const { instance } = this;
		const described = this.#describe(ref, () => {
			const known = this.watched.get(this.result(8 + 2));
			if (known) return known;
			const budget = this.result(16);
			const state = new ArenaState(this, readString(instance.store, this.result(14)) ?? "", budget === NO_BUDGET ? 1e400 : budget, (ref.flags & 4) !== 0);
			this.#adopt(state);
			return state;
		});
		if (described) return described;
		const state = new ArenaState(this, "", 1e400, (ref.flags & 4) !== 0);
		state.opened(ref, new Life(instance.store, state, ref).decidedBy(this.#delegate(state, ref)), false);
		return state;
	}
	global() {
		if (!this.#global) this.c.global();
		this.#global ??= this.stateOf(this.refAt(this.exchange + 8));
		return this.#global;
	}
	newLife(state) {
		return this.#describe(state.data, () => this.#adopt(state)) ?? state.fail("busy");
	}
	allocate(state, size, alignment, zeroed) {
		state.counts = this.words();
		const inWindow = state.bump(size, alignment, zeroed);
		if (inWindow !== 0) return inWindow;
		this.expose(state);
		const { cell, flags, generation } = state.data;
		if (flags === 0 && size + alignment <= SMALL) {
			this.#openWindow(state);
			const bumped = state.bump(size, alignment, zeroed);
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
		const cursor = words[head + 8];
		const limit = Math.min(cursor + WINDOW, words[head + 9] - MARGIN$1);
		if (limit <= cursor) return;
		words[head + 8] = limit;
		state.setWindow(cursor, limit, words, head + 10);
	}
	defer(state, cleanup) {
		this.expose(state);
		const number = this.cleanups.add(cleanup);
		const status = this.call(this.c.defer, state.data, number);
		if (status !== 0) this.cleanups.take(number);
		this.expect(state, status);
	}
	end(state, ending) {
		const spare = this.#spare;
		if (spare !== null && spare.user === state && ending !== 2 && state.life?.holds === 0) {
			state.ending(ending);
			spare.putBack();
		} else this.#endInC(state, ending);
	}
	#endInC(state, ending) {
		this.expose(state);
		if (state.isPlain && ending !== 2) this.#closesUntilSpare--;
		protect(this.instance.recovery, () => {
			const status = this.call(this.c.end, state.data, ending);
			if ((status === 0 || CODES[status] === "corrupt") && state.shared) state.debug?.ending(state, false);
			this.expect(state, status);
		});
	}
	ending(cell, ending) {
		const state = this.watched.get(cell);
		const held = state.ending(ending);
		if (state.closed) this.watched.set(cell, void 0);
		return held;
	}
	finish(state) {
		this.protect(state, this.c.unhold, state.data);
	}
	liveBytes(state) {
		return this.#describe(state.data, () => this.result(15)) ?? 0;
	}
	stats() {
		protect(this.instance.recovery, () => this.c.stats());
		return {
			liveBytes: this.result(15),
			openArenas: this.result(17)
		};
	}
	list() {
		const states = [];
		this.expose(this.#spare?.user);
		for (let at = this.c.next(0); at !== 0; at = this.c.next(at)) {
			const ref = this.refAt(this.exchange + 8);
			if (!(ref.cell === this.#spare?.arena.cell) && this.call(this.c.check, ref) === 0) states.push(this.stateOf(ref));
		}
		return states.reverse();
	}
	lend(state, range) {
		const { store } = range._life;
		checkLendable(range);
		let storage = 0;
		this.defer(state, () => this.storages.release(storage));
		storage = this.storages.lend(store);
		const life = state.current();
		return new Life(store, state, {
			...life.ref,
			storage
		}).decidedBy(life);
	}
	#markReader(at) {
		const views = viewsOf(this.instance.store);
		const readSlowly = () => this.words(at + 2)[at] + views.u32[at + 1] * 2 ** 32;
		return () => {
			const { u32 } = views;
			return at + 1 < u32.length && u32[at + 1] === 0 ? u32[at] : readSlowly();
		};
	}
	unwind(mark, stack) {
		const { recovery } = this.instance;
		for (;;) try {
			this.c.unwind(mark);
			return;
		} catch (error) {
			if (/^(Range|Internal)Error$/.test(error?.name)) throw error;
			recovery.add(error);
			recovery.restoreStack(stack);
		}
	}
};
var coreOf$1 = ({ core }, what) => core instanceof Core ? core : fail("unsupported", `${what} needs a module that is linked with memseg`);

var PAGE$1 = 4096;
var RangeIndex = class {
	#pages = /* @__PURE__ */ new Map();
	setsAt(address, size) {
		const sets = [];
		for (let page = Math.floor(address / PAGE$1); page * PAGE$1 <= address + size; page++) {
			sets.push(this.#pages.get(page) ?? /* @__PURE__ */ new Set());
			this.#pages.set(page, sets[sets.length - 1]);
		}
		return sets;
	}
};

var Handle = class {
	#state;
	constructor(state) {
		if (state?.isOwned === void 0) fail("argument", "a handle comes from a call, not new");
		this.#state = state;
	}
	static _stateOf(value) {
		try {
			return value.#state;
		} catch {
			return null;
		}
	}
	get type() {
		return this.#state.type.name;
	}
	get address() {
		this.#state.check();
		return this.#state.address;
	}
	get isAlive() {
		return this.#state.isOpen;
	}
	get record() {
		const { layout, label, address } = this.#state;
		if (!layout) fail("unsupported", `${label} has no layout`);
		this.#state.check();
		return checkLayout(typeof layout === "function" ? layout() : layout)._recordIn(this.#state, address);
	}
	close() {
		this.#state.check();
		this.#state.close(false);
	}
	[Symbol.dispose]() {
		if (this.#state.isOpen) this.#state.close(true);
	}
	toString() {
		const { type, address, isOwned, ended } = this.#state;
		return `Handle(${type.name} at ${address}${ended ? ", closed" : isOwned ? ", owned" : ""})`;
	}
	get [Symbol.toStringTag]() {
		return #state in this ? `a ${this.type} handle` : "Object";
	}
	get [HANDLE_STATE]() {
		return this.#state;
	}
	get [COPY]() {
		return SegmentError;
	}
	[INSPECT]() {
		return this.toString();
	}
};

var KEPT$1 = 32768;
var LINE = 64;
var Scratch = class {
	block = 0;
	#start = 0;
	room = 0;
	used = 0;
	output = new KeptView();
	text = new KeptView();
	constructor(instance) {
		this.instance = instance;
	}
	take(size) {
		const { used } = this;
		if (size >= this.room - used) return 0;
		this.used = used + (size | 63) + 1;
		return this.#start + used;
	}
	openAndTake(size) {
		if (this.block === 0 && size < KEPT$1) {
			this.block = this.instance.malloc(32832);
			this.#start = alignUp(this.block, 64);
			this.room = this.block && KEPT$1;
		}
		return this.take(size);
	}
};
function takeBlock(scratch) {
	const { block } = scratch;
	scratch.block = scratch.room = 0;
	return block;
}
var Block = class {
	constructor(instance, size, alignment) {
		const boundary = Math.max(alignment, 64);
		this.instance = instance;
		this.size = size;
		this.start = instance.malloc(size + boundary) || fail("memory", `the module has no room for ${size} bytes`);
		this.address = alignUp(this.start, boundary);
	}
	release() {
		this.instance.parts.free(this.start);
	}
};

var RESULT = -1;
var NOWHERE = -2;
var SUSPENDED$1 = /* @__PURE__ */ Symbol();
var Site = class {
	constructor(instance, name, State = Call) {
		this.instance = instance;
		this.name = name;
		const { recovery } = instance;
		this.recovery = recovery;
		this.enter = recovery.enter;
		this.mark = recovery.mark;
		this.own = new State(this, true);
		this.outermost = new Call(this, true);
		this.own.isRunning = State === Call && instance.debug !== null;
	}
	newCall() {
		return this.instance.debug?.newCall(this) ?? new Call(this);
	}
	nextCall() {
		return callOf(this);
	}
	refuseCount(given, expected) {
		fail("argument", `${this.name} takes ${expected} arguments, not ${given}`);
	}
	labelOf(index) {
		return `${index === -1 ? "the result" : `parameter ${index}`} of ${this.name}`;
	}
};
var Call = class {
	constructor(site, mayBeQuick = false) {
		this.site = site;
		const { store, recovery, scratch } = site.instance;
		this.store = store;
		this.recovery = recovery;
		this.scratch = scratch;
		this.pending = recovery.pending;
		this.stack = recovery.top;
		this.mark = 0;
		this.used = 0;
		this.earlier = 0;
		this.isRunning = false;
		this.isQuick = this.mayBeQuick = mayBeQuick;
		this.at = -2;
		this.isAsync = false;
		this.shared = 64;
		this.fixed = 0;
		this.last = null;
		this.held = null;
		this.staged = null;
		this.cut = null;
		this.gain = null;
	}
	reserve(size, alignment, kept) {
		const { scratch, site } = this;
		return !kept && alignment <= this.shared && (scratch.take(size) || scratch.openAndTake(size)) || this.lend(new Block(site.instance, size, alignment), kept).address;
	}
	lend(loan, argument = new Argument(this, this.at, null, 0)) {
		argument.loan = loan;
		return loan;
	}
	note(error) {
		const { site, at } = this;
		this.recovery.add(at === -2 ? error : located(error, site.labelOf(at)));
	}
	release() {
		const { recovery } = this;
		for (let argument = this.last; argument !== null; argument = argument.previous) {
			const { loan, held } = argument;
			if (loan !== null) recovery.release(loan);
			if (held !== null) recovery.release(held);
		}
		this.last = null;
	}
	finish() {
		const { recovery, held } = this;
		this.release();
		this.held = null;
		this.isQuick = this.mayBeQuick;
		if (held !== null) recovery.release(held);
		if (this.pending.length > this.earlier) this.#fail(recovery.take(this.earlier));
	}
	#fail(errors) {
		if (errors.length === 0) return;
		const { recovery } = this;
		for (let { gain } = this; gain !== null; gain = gain.previous) gain.state.retire();
		recovery.take(this.earlier);
		recovery.lastCut = this.cut && [errors[0], ...this.cut];
		this.cut = this.staged = this.gain = null;
		this.at = -2;
		this.isRunning = false;
		throw errors[0];
	}
};
var Argument = class {
	constructor(call, index, value, flags) {
		this.call = call;
		this.index = index;
		this.value = value;
		this.flags = flags;
		this.previous = call.last;
		this.address = 0;
		this.count = 0;
		this.size = 0;
		this.element = null;
		this.array = null;
		this.origin = -1;
		this.items = null;
		this.planned = null;
		this.segment = null;
		this.held = null;
		this.loan = null;
		call.at = index;
		call.last = this;
	}
	hold(segment) {
		const life = segment._life;
		life.hold();
		this.held = life;
		this.segment = segment;
		this.size = segment._size;
		if (life.store.memory !== null) this.address = this.origin = segment._address;
		this.loan = life.home.links?.hold(segment) ?? null;
	}
};
var callOf = (site) => site.own.isRunning ? site.newCall() : site.own;
var newCall = (site) => site.newCall();
function beginCall(call, given, expected) {
	const { site, recovery, scratch } = call;
	if (given !== expected) site.refuseCount(given, expected);
	const usual = site.enter;
	const enter = recovery.enter;
	call.stack = enter === usual ? usual() : enter();
	call.mark = site.mark();
	call.earlier = call.pending.length;
	call.used = scratch.used;
	scratch.used += 64;
	call.isRunning = true;
}
function takeAllAsArguments(call) {
	call.isQuick = false;
}
function endCall(call) {
	call.scratch.used = call.used;
	if (call.last !== null || call.held !== null || call.pending.length > call.earlier) call.finish();
	call.gain = null;
	call.isRunning = false;
}
var caught = (call, error) => call.note(error);
function trapped(call, error) {
	call.at = -2;
	error?.[SUSPENDED$1]?.(call);
	call.cut = [error];
	call.recovery.recover(error, call.stack, call.mark);
}

var READS$1 = 1;
var WRITES = 2;
var NULLABLE = 4;
var KEPT = 8;
var COUNTED = 16;
var ALONE = 32;
var MEASURED = 64;
var SIZED = 128;
var CONSUMED = 256;
var FREES$1 = 512;
var UNCLAIMED = 1024;
var MEMBER = 2048;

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
		return this.store.bytesTo(start + size).subarray(start, start + size);
	}
	set() {
		for (const offset of [this.size, -this.width]) this.#bytes(offset, this.width).fill(GUARD_BYTE);
	}
	findDamage() {
		for (const offset of [this.size, -this.width]) {
			const at = this.#bytes(offset, this.width).findLastIndex((byte) => byte !== GUARD_BYTE);
			if (at >= 0) return offset + at;
		}
	}
	describeDamage() {
		const offset = this.findDamage();
		if (offset === void 0) return "";
		return offset < 0 ? "write before the start" : "write past the end";
	}
	poison() {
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
		this.lend({ release() {} });
	}
	#lastOfStack() {
		const end = this.#stackEnd && this.#stackEnd + STACK_MARGIN;
		return this.store.bytesTo(end).subarray(this.#stackEnd, end);
	}
	reserve(size, alignment, kept) {
		const index = this.at;
		const width = alignUp(Math.min(size, MOST_GUARD) + LEAST_GUARD, Math.max(alignment, 64));
		const start = super.reserve(size + 2 * width, alignment, kept);
		const guards = new Guards(this.store, start + width, size, width);
		guards.set();
		this.#copies.push({
			index,
			guards,
			kept
		});
		const name = `copy of ${index === -2 ? "an argument" : this.site.labelOf(index)}`;
		this.#debug.checker?.narrow(guards.address, size, name, !kept);
		return guards.address;
	}
	note(error) {
		const { at } = this;
		this.#inspect();
		this.at = at;
		super.note(at === -1 ? this.#debug.checker?.takeReport(error) ?? error : error);
	}
	release() {
		this.#inspect();
		for (const { guards, kept } of this.#copies) if (kept?.loan !== null) guards.poison();
		super.release();
		this.#debug.checker?.passOnReports();
	}
	#inspect() {
		if (this.#isInspected) return;
		this.#isInspected = true;
		const all = [];
		for (let it = this.last; it !== null; it = it.previous) all.push(it);
		all.reverse();
		this.#reportOverlaps(all.filter(({ flags, items }) => !(flags & 32) && items === null));
		this.#check(-1, void 0, () => {
			if (this.#lastOfStack().some((byte, i) => byte !== this.#stackBytes[i])) fail("corrupt", "the C stack overflowed; build with a larger one");
		});
		const items = /* @__PURE__ */ new Map();
		for (const list of all.filter(({ flags }) => flags === 32)) for (const [i, item] of list.items?.entries() ?? []) items.set(item.address ?? item, i);
		for (const { index, guards } of this.#copies) this.#check(index, items.get(guards.address), () => {
			const offset = guards.findDamage();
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
			super.note(item === void 0 ? error : located(error, `item ${item}`));
		}
	}
	#reportOverlaps(all) {
		const { instance } = this.site;
		for (const [i, one] of all.entries()) for (const other of all.slice(0, i)) {
			const [[buffer, start], [otherBuffer, otherStart]] = [one, other].map(placeOf$1);
			const overlap = Math.min(start + one.size, otherStart + other.size) - Math.max(start, otherStart);
			const isSame = start === otherStart && one.size === other.size && one.address === other.address;
			if (!(buffer === otherBuffer && Math.min(start, otherStart) >= 0 && overlap > 0) || isSame || !((one.flags | other.flags) & 2)) continue;
			const message = `${this.site.labelOf(one.index)} shares ${overlap} bytes with parameter ${other.index}, and one writes`;
			instance.report(new SegmentError("corrupt", message));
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
	const folder = String(typeof __filename === "string" && "file://" + __filename).match(/^\w+:\/\/(.*\/host-js\/)(src|dist)\//)?.[1];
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
	guardSize = 16;
	constructor(instance) {
		if (!globalThis.WeakRef) fail("unsupported", "debug mode needs WeakRef; in workerd, set the flag enable_weak_ref");
		this.instance = instance;
		const { find, findGlobal } = instance.parts;
		const stackLow = findGlobal("__stack_low");
		this.stackEnd = find("emscripten_stack_get_end") ?? (() => stackLow?.value);
		this.borrows = /* @__PURE__ */ new Map();
		this.collected = new FinalizationRegistry((state) => {
			if (state.closed || state.life?.isAlive === false) return;
			const reason = `was garbage-collected while open, with ${state.liveBytes} live bytes`;
			instance.report(new SegmentError("memory", state.explain(reason)));
		});
		this.collectedHandles = new FinalizationRegistry((state) => {
			if (state.ended || state.parents !== null || this.#handles.get(state)?.deref()) return;
			const reason = `was garbage-collected while open${this.#madeAt(state)}`;
			instance.report(new SegmentError("memory", `${state.label} ${reason}`));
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
	newCall(site) {
		this.#bound.add(site.name);
		return new DebugCall(site, this);
	}
	guardsAround(address, size) {
		return new Guards(this.instance.store, address, size);
	}
	opened(arena, state) {
		this.#traceOf(state).opened = here();
		this.collected.register(arena, state, state);
	}
	ending(state, isReset) {
		const trace = this.#traceOf(state);
		trace.ended = here();
		trace.verb = isReset ? "reset" : "closed";
		trace.freeing = trace.allocations;
		trace.allocations = new RangeIndex();
		if (!isReset) this.collected.unregister(state);
	}
	handleOf(state) {
		const known = this.#handles.get(state)?.deref();
		if (known) return known;
		const handle = new Handle(state);
		this.#handles.set(state, new WeakRef(handle));
		if (!this.#origins.has(state)) this.#origins.set(state, here());
		if (state.isOwned) this.collectedHandles.register(handle, state, state);
		return handle;
	}
	handleEnded(state) {
		this.collectedHandles.unregister(state);
		return `${this.#madeAt(state)}\n  closed at ${this.#placeOf(here())}`;
	}
	#madeAt(state) {
		return `\n  made at ${this.#placeOf(this.#origins.get(state))}`;
	}
	originOf(state) {
		return this.checker?.originOf(state.data) || this.#placeOf(this.#traces.get(state)?.opened);
	}
	history(state) {
		const trace = this.#traces.get(state);
		return (trace?.opened ? `\n  opened at ${this.#placeOf(trace.opened)}` : "") + (trace?.ended ? `\n  ${trace.verb} at ${this.#placeOf(trace.ended)}` : "");
	}
	allocated(state, address, size) {
		const allocation = {
			address,
			size,
			origin: here()
		};
		for (const set of this.#traceOf(state).allocations.setsAt(address, size)) set.add(allocation);
		if (state.hasGuards) this.checker?.narrow(address, size, `allocation of ${state.label}`);
	}
	corruption(state, problem, { address, size }) {
		const { allocations, freeing } = this.#traceOf(state);
		const origin = (allocationAt(allocations, address) ?? allocationAt(freeing, address))?.origin;
		const what = `the ${size}-byte allocation at address ${address} of ${state.label}`;
		const where = origin ? `\n  allocated at ${this.#placeOf(origin)}` : "";
		return new SegmentError("corrupt", `${problem} of ${what}${where}`);
	}
	inspect(segment) {
		const { _address } = segment;
		const { store } = segment._life;
		const owner = segment._life.owner;
		if (!store.memory || !owner?.hasGuards) return;
		const found = allocationAt(this.#traceOf(owner).allocations, _address);
		if (!found) return;
		const guards = this.guardsAround(found.address, found.size);
		const problem = guards.describeDamage();
		if (!problem) return;
		guards.set();
		return this.corruption(owner, problem, guards);
	}
	#near({ _segment }) {
		return this.#borrowed.setsAt(_segment._address, _segment._size);
	}
	checkBorrow(borrow) {
		const { _segment: a, _writes } = borrow;
		for (const other of this.#near(borrow).flatMap((set) => [...set])) {
			const overlap = sharedBytes(a, other._segment);
			if (overlap > 0 && (_writes || other._writes)) fail("corrupt", `${overlap} bytes of ${describe(a)} are borrowed twice, once for writing`);
		}
	}
	beginBorrow(borrow) {
		for (const set of this.#near(borrow)) set.add(borrow);
		this.borrows.set(borrow, borrow._writes ? null : bytesOf$1(borrow.view).slice());
	}
	endBorrow(borrow) {
		const before = this.borrows.get(borrow);
		const { view, _copy: copy } = borrow;
		this.borrows.delete(borrow);
		for (const set of this.#near(borrow)) set.delete(borrow);
		if (view[0] === void 0) return;
		const changed = before ? bytesOf$1(view).findIndex((byte, i) => byte !== before[i]) : -1;
		if (copy?.buffer.transfer) copy.buffer.transfer(0);
		else if (copy) globalThis.structuredClone?.(0, { transfer: [copy.buffer] });
		if (changed >= 0) fail("corrupt", `byte ${changed} of ${describe(borrow._segment)} was written in a read borrow`);
	}
};
var debugging = (instance) => new Debugger(instance);
var allocationAt = (allocations, at) => [...allocations?.setsAt(at, 0)[0] ?? []].find(({ address, size }) => address <= at && at <= address + size);
function bytesOf$1(view) {
	return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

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
	} catch {}
	Object.defineProperty(holder, key, property);
	return typeof found === "function" ? found : stub;
}

var PAGE = 65536;
var ALIGNMENT = 16;
var MARGIN = 64;
var SIGN = 0x6d736567;
function pageAllocator(memory, region) {
	const holes = [];
	const sizes = /* @__PURE__ */ new Map();
	const margins = [];
	let words = /* @__PURE__ */ new Int32Array(0);
	const wordsTo = (end) => {
		if (words.length * 4 < end) words = new Int32Array(memory.buffer);
		return words;
	};
	function addHole(address, size) {
		const at = holes.findLastIndex((hole) => hole.address < address) + 1;
		holes.splice(at, 0, {
			address,
			size
		});
		for (const i of [at, at - 1]) {
			const [hole, next] = [holes[i], holes[i + 1]];
			if (hole && hole.address + hole.size === next?.address) hole.size += holes.splice(i + 1, 1)[0].size;
		}
	}
	function grow(size) {
		const added = alignUp(size + 128, PAGE);
		let start;
		try {
			start = memory.grow(added / PAGE) * PAGE;
		} catch {
			return false;
		}
		const end = start + added - MARGIN;
		const follows = margins.at(-1) === start - MARGIN;
		if (follows) margins.pop();
		for (const margin of follows ? [end] : [start, end]) {
			wordsTo(end + MARGIN).fill(SIGN, margin / 4, (margin + MARGIN) / 4);
			margins.push(margin);
		}
		start += follows ? -64 : MARGIN;
		addHole(start, end - start);
		return true;
	}
	function malloc(wanted) {
		const size = alignUp(wanted || 1, ALIGNMENT);
		const at = holes.findIndex((hole) => hole.size >= size);
		if (at < 0) return !region && grow(size) ? malloc(size) : 0;
		const hole = holes[at];
		const { address } = hole;
		hole.address += size;
		hole.size -= size;
		if (hole.size === 0) holes.splice(at, 1);
		sizes.set(address, size);
		return address;
	}
	function free(address) {
		const size = sizes.get(address);
		if (sizes.delete(address)) addHole(address, size);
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
		afterCall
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
			free() {}
		};
		return pageAllocator(memory, region);
	}
	const parts = {
		find,
		findGlobal: (name) => allNamed(name).find((it) => it instanceof WebAssembly.Global),
		glue,
		asyncify: glue && peek(glue, "Asyncify"),
		exports: glue ?? exports ?? holders.slice(1).find((it) => Object.keys(it).length > 0) ?? given,
		memory: memory ?? missing("memory", "RUNTIME_METHODS=HEAPU8"),
		...allocator(),
		table,
		stackSave: find("emscripten_stack_get_current") ?? find("stackSave"),
		stackRestore: find("_emscripten_stack_restore") ?? find("stackRestore")
	};
	if (typeof table?.length === "bigint" || isOfType(parts.malloc, "jj")) fail("unsupported", "the module has 64-bit addresses; build it for wasm32");
	return parts;
}
var hasCore = ({ glue, find }) => glue !== void 0 && find("mseg_abi_version") !== void 0;

var WASM_NAMES = {
	v: "void",
	i: "i32",
	j: "i64",
	f: "f32",
	d: "f64"
};
function findFunction({ parts }, target) {
	const found = typeof target === "string" ? parts.find(target) : target;
	return typeof found === "function" ? found : fail("argument", `the module exports no function ${show(target)}`);
}
function functionAt({ parts: { table } }, address) {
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

var QUARANTINE = 256;
var Callee = class {
	address = 0;
	run = () => {};
	handler = null;
	life = null;
	keepers = 0;
	next = null;
	constructor(wasm, closed) {
		this.wasm = wasm;
		this.closed = closed;
	}
	release() {
		const { closed } = this;
		this.handler = null;
		if (closed.length++) closed.last.next = this;
		else closed.first = this;
		closed.last = this;
	}
};
var CallbackTable = class {
	#closed = {};
	#quarantine = QUARANTINE;
	fromPool = null;
	constructor(parts) {
		this.parts = parts;
	}
	take(wasm, suspending) {
		const key = suspending ? `async ${wasm}` : wasm;
		this.#closed[key] ??= { length: 0 };
		const closed = this.#closed[key];
		if (closed.length > this.#quarantine) {
			const { first } = closed;
			closed.first = first.next;
			closed.length--;
			return first;
		}
		const callee = new Callee(wasm, closed);
		try {
			callee.address = !suspending && this.fromPool?.(callee) || this.#add(callee, suspending);
		} catch (error) {
			if (closed.length === 0) throw error;
			this.#quarantine = 0;
			return this.take(wasm, suspending);
		}
		return callee;
	}
	#add(callee, suspending) {
		const run = (...raws) => callee.run(callee, ...raws);
		const imported = suspending?.(run) ?? run;
		let typed;
		try {
			typed = withSignature(callee.wasm, imported);
		} catch (error) {
			fail("unsupported", "this callback needs an engine that compiles Wasm at run time; `memseg build` adds synchronous ones", error);
		}
		const { table, addFunction } = this.parts;
		return addFunction?.(typed, callee.wasm) ?? addToTable(table, typed);
	}
};
var callbackTableOf = /* @__PURE__ */ perInstance(({ parts }) => new CallbackTable(parts));

var CallQueue = class {
	last = null;
	length = 0;
	isRunning = false;
	callbacks = 0;
	waitingAt = -1;
};
async function takeTurn(queue) {
	const before = queue.last;
	let end;
	queue.last = new Promise((resolve) => {
		end = resolve;
	});
	queue.length++;
	await before;
	queue.isRunning = true;
	return () => {
		queue.isRunning = false;
		queue.length--;
		end();
	};
}
function waitFor(queue, ended) {
	queue.last = Promise.allSettled([queue.last, ended]);
}
var queues = /* @__PURE__ */ new WeakMap();
function queueOf({ parts: { memory, glue = memory } }) {
	const queue = queues.get(memory) ?? queues.get(glue) ?? new CallQueue();
	queues.set(memory, queue).set(glue, queue);
	return queue;
}

var isJump$1 = (parts, error) => show(error) === "WebAssembly.Exception" || !!parts.isJump?.(error);
var isError = (thrown) => thrown instanceof Error || show(thrown) === "Error";
function keepFromC({ site: { instance, recovery }, stack, mark, earlier }, error) {
	const { lastCut } = recovery;
	const [thrown, cut] = lastCut ?? [];
	if (lastCut && error === thrown && (isJump$1(instance.parts, cut) || !isError(cut))) {
		recovery.lastCut = null;
		if (error !== cut) postpone(instance, error);
		throw cut;
	}
	if (isJump$1(instance.parts, error)) throw error;
	recovery.recover(error, stack, mark);
	const all = asOne(recovery.take(earlier));
	postpone(instance, all);
	return all;
}

var Upcall = class extends Call {
	resultAt = 0;
	resultSize = 0;
	queue = this.site.own?.queue ?? queueOf(this.site.instance);
};
function beginCallback(call) {
	const { site, recovery } = call;
	const usual = site.enter;
	const enter = recovery.enter;
	call.stack = enter === usual ? usual() : enter();
	recovery.doubts++;
	call.queue.callbacks++;
	call.mark = site.mark();
	call.earlier = call.pending.length;
	call.isRunning = true;
}
function handlerOf(call, callee) {
	const { handler, life } = callee;
	return handler !== null && (life === null || life.direct === true) ? handler : checkedHandler(call, callee);
}
function checkedHandler(call, { life, keepers, handler }) {
	if (keepers === 0) life?.check();
	return handler ?? fail("closed", `${call.site.name} has ended; if C keeps it, declare it c.kept`);
}
function resultAt(call, raw, size) {
	call.resultAt = fromWasm(raw);
	call.resultSize = size;
	return call.resultAt;
}
function checkAnswer(call, answer) {
	if (typeof answer === "object" || call.pending.length > call.earlier) checkFinished(call, answer);
	call.at = -1;
}
function checkFinished(call, answer) {
	call.at = -2;
	throwSince(call.recovery, call.earlier);
	call.at = -1;
	if (typeof answer?.then === "function") fail("unsupported", "it is a promise, but C cannot wait");
}
function callbackFailed(call, error) {
	const { site, resultSize } = call;
	const { fallback } = site.type;
	const thrown = keepFromC(call, call.at === -1 ? located(error, site.labelOf(-1)) : error);
	if (resultSize > 0) zero(call.store, call.resultAt, resultSize);
	return typeof fallback === "function" ? fallback(thrown) : fallback;
}
function endCallback(call) {
	call.recovery.doubts--;
	call.queue.callbacks--;
	call.at = -2;
	call.gain = null;
	call.isRunning = false;
}

var CallbackSite = class extends Site {
	#run;
	#table;
	constructor(instance, name, type) {
		super(instance, name, Upcall);
		this.type = type;
		const run = type.factory(this);
		this.#run = type.waited?.guard(this, run) ?? run;
		this.#table = callbackTableOf(instance);
	}
	newCall() {
		return new Upcall(this);
	}
	open(handler, life) {
		const callee = this.#table.take(this.type.wasm, this.type.waited?.suspending);
		callee.run = this.#run;
		callee.handler = handler;
		callee.life = life;
		return callee;
	}
};
function openDeferred(site, arena, handler, life) {
	let callee;
	arena.defer(() => callee?.release());
	callee = site.open(handler, life);
	return callee;
}

var split$1 = (raw) => typeof raw === "bigint" ? [raw, raw >> 32n].map((half) => Number(BigInt.asIntN(32, half))) : raw;
var isAboutBigInt = (error) => error instanceof TypeError && /BigInt/.test(error.message);
function halvesOf({ name, instance }, found, wasm) {
	const { find, module } = instance.parts;
	let isSplit = isWasmFunction(found) && !canCallAs(found, wasm);
	const splitType = wasm.replace(/^j/, "i").replaceAll("j", "ii");
	if (splitType === wasm || isSplit && !canCallAs(found, splitType)) return;
	const highHalf = find("getTempRet0") ?? find("_emscripten_tempret_get") ?? find("__get_temp_ret");
	const refuse = (cause) => fail("unsupported", `${name} has no 64-bit integers; check the declaration, give attach the glue's getTempRet0, or build with -sWASM_BIGINT`, cause);
	if (isSplit && (module || wasm[0] === "j" && !highHalf)) refuse();
	function call(target, raws) {
		try {
			return target(...isSplit ? raws.flatMap(split$1) : raws);
		} catch (error) {
			if (isSplit || !isAboutBigInt(error) || !wasm.includes("j", 1)) throw error;
			if (!highHalf) refuse(error);
			isSplit = true;
			return call(target, raws);
		}
	}
	const join = (raw) => wasm[0] === "j" && typeof raw === "number" && highHalf ? BigInt(highHalf() | 0) << 32n | BigInt(raw >>> 0) : raw;
	return {
		call,
		join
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
function hasOnlyCcall({ glue = {}, asyncify }) {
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
		target(...Array(wasm.indexOf("j", 1) - 1).fill(0), Symbol());
	} catch (error) {
		return isAboutBigInt(error);
	}
	return false;
}
function resumable({ name, instance: { parts } }, given, wasm) {
	const { asyncify, find, glue } = parts;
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

function abandon(call, done) {
	const { site, scratch, last, held } = call;
	const { instance, recovery } = site;
	const block = takeBlock(scratch);
	const queue = queueOf(instance);
	call.last = call.held = null;
	if (site.own === call) site.own = new Call(site);
	const release = () => {
		call.last = last;
		call.release();
		if (held) recovery.release(held);
	};
	const ended = Promise.resolve(done).catch(instance.report);
	waitFor(queue, ended.then(() => runCleanup(instance, release)));
	ended.then(async () => {
		const endTurn = await takeTurn(queue);
		if (block) runCleanup(instance, () => instance.parts.free(block));
		endTurn();
	});
	fail("unsupported", `${site.labelOf(-1)} is a promise, or C has suspended; use bindAsync`);
}
var observable = ({ instance: { parts } }, target) => !isWasmFunction(target) && hasOnlyCcall(parts) ? throughCcall(parts.glue, target) : target;
function adapt(site, given, wasm, resumable, halves) {
	const { asyncify, afterCall } = site.instance.parts;
	const expected = wasm[0] === "j" ? "bigint" : "number";
	const target = (resumable ?? observable)(site, given, wasm);
	for (const it of [site.own, site.outermost]) it.isQuick = it.mayBeQuick = false;
	function checked(raw) {
		afterCall?.();
		if (halves) raw = halves.join(raw);
		if (typeof raw === "boolean" && expected === "number") return +raw;
		if (typeof raw === expected || wasm[0] === "v") return wasm[0] === "i" ? raw | 0 : raw;
		return fail("unsupported", `${site.labelOf(-1)} is no ${expected}; check the declaration, and Emscripten's -sWASM_BIGINT`);
	}
	return (...raws) => {
		const sleeping = asyncify?.currData;
		let raw = halves ? halves.call(target, raws) : target(...raws);
		if (asyncify?.currData && asyncify.currData !== sleeping) raw = asyncify.whenDone();
		if (typeof raw?.then !== "function") return checked(raw);
		if (resumable) return raw.then(checked);
		throw { [SUSPENDED$1]: (call) => abandon(call, raw) };
	};
}

function addressIn(store, { _life: life, _address }) {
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
	if (segment && !(call.isQuick && !(flags & 8) && segment._holdFor(call, false, U8))) new Argument(call, index, value, flags).hold(segment);
	return address;
}

var MOST_GUESSES = 1300;
function findTarget(instance, target) {
	const callback = callbackOf(target);
	const address = callback ? addressIn(instance.store, callback) : target;
	if (typeof address === "number") return [functionAt(instance, address), `function ${address}`];
	const found = findFunction(instance, target);
	if (typeof target === "string") return [found, target];
	const { exports } = instance.parts;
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
function checkTarget(site, target, wasm, resumable, findHalves) {
	const { name, instance } = site;
	const { asyncify, afterCall } = instance.parts;
	const isWasm = isWasmFunction(target);
	const fits = isWasm && canCallAs(target, wasm);
	if (fits && !(asyncify || afterCall || resumable) && compilesWasmNow()) return target;
	const halves = findHalves?.(site, target, wasm);
	if (fits || halves || !isWasm) return adapt(site, target, wasm, resumable, halves);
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
	return address === 0 ? null : type(call.site.instance, address);
}

var suspendable = (target) => isWasmFunction(target) ? promising(target) : target;
function joinQueue(call) {
	const { instance, name } = call.site;
	const { waitingAt, callbacks } = queueOf(instance);
	if (waitingAt === callbacks) fail("busy", `${name} would wait for ever for the call that is waiting for it`);
	call.isAsync = true;
	call.shared = 0;
	call.scratch.used = call.used;
}
async function waitTurn({ site, earlier }) {
	return {
		errors: site.recovery.take(earlier),
		end: await takeTurn(queueOf(site.instance))
	};
}
function startTurn(call, { errors, end }) {
	const { recovery, scratch } = call;
	const { instance } = call.site;
	const first = call.last;
	call.at = -2;
	call.earlier = 0;
	call.used = scratch.used;
	passOn(instance);
	claimants.set(instance, errors);
	recovery.doubts++;
	call.lend({ release() {
		endWait(call);
		recovery.doubts--;
		end();
	} });
	call.stack = recovery.enter();
	call.mark = recovery.mark();
	const all = [];
	for (let argument = first; argument !== null; argument = argument.previous) all.push(argument);
	for (const argument of all.reverse()) holdAgain(argument);
}
function holdAgain(argument) {
	const { call, segment, held, loan } = argument;
	if (held === null) return;
	call.at = argument.index;
	const state = argument.value[HANDLE_STATE];
	const life = segment?._life ?? state?.root.life;
	if (life?.owner === null || life?.owner.isFreed) life.check();
	if (state?.isFreed) state.check();
	if (segment?._life.home.links && segment.isAlive) argument.loan = segment._life.home.links.hold(segment, loan);
	else if (state?.isOpen && state.life?.links && !(argument.flags & 256)) argument.loan = state.life.links.holdAll(false, loan);
}
function callWaiting({ site }, target, ...values) {
	const queue = queueOf(site.instance);
	const { waitingAt } = queue;
	queue.waitingAt = queue.callbacks;
	try {
		return target(...values);
	} finally {
		queue.waitingAt = waitingAt;
	}
}
function endWait({ site: { instance, recovery } }) {
	const errors = claimants.get(instance);
	if (!errors) return;
	passOn(instance);
	claimants.delete(instance);
	for (const error of errors) recovery.add(error);
}

var briefCallOf = (site) => site.recovery.doubts ? site.nextCall() : site.outermost;
function beginBrief(call, given, expected) {
	if (given !== expected || call !== call.site.outermost) beginCall(call, given, expected);
}
var failed = (call, error) => (call.at === -2 ? trapped : caught)(call, error);
function endBrief(call) {
	if (call.recovery.doubts === 0 && call.last === null) return;
	if (call.isRunning) endCall(call);
	else call.finish();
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
	const size = typeof taken === "number" ? taken : taken.items ? -1 : taken.size ?? taken._size;
	if (value === null || size < 0) return;
	call.at = index;
	const isArray = arrayName(value) !== void 0;
	if (isArray && arraySize(value) !== size) failDetached();
	if (!(isArray ? value.byteLength === size && value.length === arrayLength(value) : value.byteLength === size || value[RECORD_LAYOUT])) fail("argument", `it has ${size} bytes, but shows a size rule another size`);
}
function shownAfter(value, taken) {
	if (typeof taken === "number") return value;
	const { call, origin, size } = taken;
	const scalar = origin >= 0 && scalarOfArray(value);
	if (!scalar || value[0] !== void 0) return value;
	return viewOf(scalar.Type, call.store.currentBuffer(), origin, size / scalar.size);
}
function countWritten(call, index, result, room) {
	if (result <= room) return Math.max(Number(result), 0);
	if (result >= (typeof result === "bigint" ? 2 ** 63 : 2 ** 31)) return 0;
	call.at = index;
	return fail("bounds", `C counted ${result} elements, in room for ${room}`);
}

var Variable = class {
	constructor(name, initial = 0) {
		this.name = name;
		this.initial = initial;
	}
};
var Expression = class {
	constructor(operation, ...operands) {
		this.operation = operation;
		this.operands = operands;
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
var resolve$1 = (operand) => operand instanceof Alias ? resolve$1(operand.target) : operand;
var Constant = class {
	valueOf() {}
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
	site = new Variable("site");
	target = new Variable("target");
	call = new Variable("call");
	parameters = [];
	setUp = [];
	state = () => {};
	begin = () => {};
	steps = [];
	returned = void 0;
	onError = () => {};
	cleanup = [];
	end = () => {};
	constructor({ name, isCallback, isAsync }) {
		this.name = name;
		this.isCallback = isCallback;
		this.isAsync = isAsync;
	}
};

var flagsOf = ({ type, isKept, isItem }, more = 0) => new Named((type.reads ? 1 : 0) | (type.writes ? 2 : 0) | (type.nullable ? 4 : 0) | (isKept ? 8 : 0) | (type.counted ? 16 : 0) | (isItem ? 32 : 0) | more);
var Code = class {
	stages = /* @__PURE__ */ new Map();
	constructor(signature) {
		this.signature = signature;
		this.procedure = new Procedure(signature);
		this.call = this.procedure.call;
		this.site = this.procedure.site;
	}
	stepsOf(...stages) {
		return stages.flatMap((stage) => this.stages.get(stage) ?? []);
	}
	emit(stage, operation, operands, { name, initial, ...options } = {}) {
		const into = name === void 0 ? void 0 : new Variable(name, initial);
		const steps = this.stages.get(stage) ?? [];
		this.stages.set(stage, steps);
		steps.push({
			operation,
			operands,
			into,
			...options
		});
		return into;
	}
	emitAt(slot, stage, operation, operands, options) {
		return this.emit(stage, operation, [
			this.call,
			slot.at,
			...operands
		], options);
	}
	once(name, operation, ...operands) {
		const { setUp } = this.procedure;
		const same = setUp.find((it) => it.operation === operation && it.operands.every((own, i) => own === operands[i]));
		const into = same?.into ?? new Variable(name);
		if (!same) setUp.push({
			operation,
			operands,
			into
		});
		return into;
	}
	take(slot, operation, ...operands) {
		const name = `${slot.name}Arg`;
		slot.taken.set(this.emitAt(slot, "check", operation, [slot.value, ...operands], { name }));
		return slot.taken.target;
	}
	hold(stage, operation, operands, name, release) {
		const held = this.emit(stage, operation, operands, {
			name,
			initial: null
		});
		this.emit("release", release, [this.call, held]);
		return held;
	}
	use(slot, stage, operation, ...operands) {
		this.emit(stage, operation, [slot.taken, ...operands]);
	}
	place(slot, stage, operation, ...operands) {
		const name = `${slot.name}At`;
		slot.raw.set(this.emit(stage, operation, [slot.taken, ...operands], { name }));
	}
	placeAt(slot, operation, ...operands) {
		slot.raw.set(this.emitAt(slot, "place", operation, operands, { name: `${slot.name}At` }));
	}
	count(slot, stage, count, unless) {
		if (typeof count !== "function") return count;
		const { parameters, result, isCallback } = this.signature;
		const length = count._slotIn?.(parameters);
		if (length) return length.value;
		const values = parameters.map((it) => stage === "rule" ? it.value : it.shown);
		if (stage === "follow" && !isCallback && slot !== result && count.length > values.length) values.push(result.final);
		const options = {
			name: `${slot.name}Count`,
			unless
		};
		return this.emitAt(slot, stage, countBy, [count, ...values], options);
	}
};

var LARGE$1 = 16777216;
function checkArrayAt(call, index, address, size, alignment) {
	call.at = index;
	if (size >= ADDRESS_LIMIT) fail("overflow", `an array of ${size} bytes is too large`);
	if (address % alignment !== 0) fail("alignment", `address ${address} is not aligned to ${alignment}`);
	return call.store.bytesTo(address + size);
}
function arrayAt(call, index, address, count, scalar) {
	const size = count * scalar.size;
	const bytes = checkArrayAt(call, index, address, size, 1);
	if (address % scalar.size === 0 && count < LARGE$1) {
		const start = indexAt(address, scalar.shift);
		return call.store.arrayOf(scalar).slice(start, start + count);
	}
	const copy = newBytes(size);
	copy.set(bytes.subarray(address, address + size));
	return new scalar.Type(copy.buffer);
}
function valuesAt(call, index, address, count, element, readAll, scalar) {
	checkArrayAt(call, index, address, count * element.size, element.alignment);
	const values = readAll(call, address, count);
	return scalar ? new scalar.Type(values) : values;
}
var freeFunction = ({ instance }, free) => findFunction(instance, free);
function freeOwned(call, index, free, address) {
	call.at = index;
	protect(call.recovery, free, address);
}

function takeFixed(call, size, alignment) {
	call.fixed = alignment <= call.shared ? call.scratch.take(size) : 0;
}
function takeCell(call, index, size, alignment, offset) {
	call.at = index;
	const address = call.fixed === 0 ? call.reserve(size, alignment) : call.fixed + offset;
	zero(call.store, address, size);
	return address;
}
function takeCells(call, index, size, alignment, count) {
	call.at = index;
	const address = call.reserve(size * count, alignment);
	zero(call.store, address, size * count);
	return address;
}
function placeWord(call, index, value) {
	call.at = index;
	const cell = call.shared >= 4 && call.scratch.take(4) || call.reserve(4, 4);
	dataOf(call, cell + 4).setUint32(cell, value, true);
	return cell;
}
function dataOf(call, end) {
	const { staged, store } = call;
	if (staged !== null) return staged;
	return end <= store.bytes.length ? store.data : store.dataTo(end);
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
	const number = layout._leaf?.check(call.store, value);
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
	const { _type: type, kind, order, alignment: own } = path.layout;
	if (!type || kind === "bool" || order === "be" || own < type.size || open.length > 1) return path;
	const [lengthOf, load, store] = VIEWS[type.name];
	const { accepts, shift } = type;
	const mask = root.alignment - 1;
	const start = offset;
	const size = root.byteLength;
	const rank = open.length;
	const { count, stride } = open[0] ?? {};
	const fits = (segment, base, index) => segment !== void 0 && segment !== null && typeof base === "number" && base >>> 0 === base && base <= segment._size - size && (segment._address + base & mask) === 0 && (mask < 8 || mask < segment._life.store.alignment) && (!rank || typeof index === "number" && index >>> 0 === index && index < count);
	return {
		layout: path.layout,
		offset: path.offset,
		slice: path.slice,
		get(segment, base = 0, ...rest) {
			if (rest.length === rank && fits(segment, base, rank && rest[0])) {
				const views = segment._life.alignedViews;
				const slot = indexAt(segment._address + base + start + (rank && rest[0] * stride), shift);
				if (slot < lengthOf(views) >>> 0) return load(views, slot);
			}
			return path.get(segment, base, ...rest);
		},
		set(segment, base, ...rest) {
			if (rest.length === rank + 1 && fits(segment, base, rest[0]) && !segment._readOnly) {
				const views = segment._life.alignedViews;
				const slot = indexAt(segment._address + base + start + (rank && rest[0] * stride), shift);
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
	const tail = head.layout._target().path(...steps);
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
	const { get, set } = layout._access;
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
		slice: (segment, base = 0, ...indices) => checkSegment$1(segment).asSlice(place(segment, base, indices), layout.byteLength),
		get: (segment, base = 0, ...indices) => get.call(segment, place(segment, base, indices)),
		set(segment, base, ...rest) {
			const value = rest.pop();
			set.call(segment, place(segment, base, rest), value);
		}
	};
}

var prototypes = /* @__PURE__ */ new WeakMap();
function targetOf$1({ kind, inner }) {
	if (kind !== "pointer" || !inner) fail("argument", "only a c.pointer.to(layout) can be followed");
	return checkLayout(typeof inner === "function" ? inner() : inner);
}
function follow(segment, pointer, offset, count) {
	checkPlace(segment, pointer, offset);
	const target = targetOf$1(pointer);
	if (count !== 1e400) checkSize(count, "a count");
	if (!segment._life.store.memory) fail("unsupported", "a heap segment has no memory for a pointer to point into");
	const address = pointer._access.get.call(segment, offset);
	if (!address) return null;
	return segmentOver(pointer._family.lifeBehind?.(segment, offset, address) ?? segment._life, address, target, count, segment._readOnly);
}
function segmentOver(life, address, layout, count, readOnly) {
	const { store } = life;
	const over = (size) => {
		store.bytesTo(address + size);
		return new Segment(life, address, size, readOnly);
	};
	const rest = () => Math.max(0, (store.memory?.buffer.byteLength ?? 0) - address);
	const segment = over(count === 1e400 ? rest() : layout.byteLength * count);
	checkAligned(segment, 0, layout.alignment);
	return count === 1 && layout._flexible ? over(layout._sizeAt(segment, 0)) : segment;
}
function getterOf(layout) {
	const live = layout._leaf?.live;
	if (live) return function(offset) {
		return live(this, offset);
	};
	if (!layout.inner) return layout._access.get;
	return function(offset) {
		if (!layout.array) return recordOf(this.asSlice(offset, layout.byteLength), layout);
		const target = follow(this, layout, offset, 1);
		return target && recordOf(target, targetOf$1(layout));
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
	for (const { name, offset, layout: part } of layout._fields) {
		const get = getterOf(part);
		const { set } = part._access;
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
			return layout._access.get.call(this[SEGMENT], 0);
		},
		[INSPECT]() {
			const segment = this[SEGMENT];
			try {
				return layout._access.get.call(segment, 0);
			} catch {
				return segment;
			}
		}
	};
	if (layout.kind === "struct" || layout.kind === "union") layout._family.defineMembers?.(prototype, layout);
	else {
		const isSequence = layout.kind === "sequence";
		const element = isSequence ? layout.inner : layout;
		const count = isSequence ? layout.count : 1;
		const { byteLength } = element;
		const get = getterOf(element);
		const { set } = element._access;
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
	if (element._flexible) fail("layout", "a struct with a flexible array has no one size; pass it as a c.record");
	if (byteLength % alignment) fail("layout", `${byteLength}-byte elements cannot all be aligned to ${alignment}`);
	return element;
}
function countElements(segment, layout) {
	const { byteLength, alignment } = checkElement(layout);
	if (!byteLength || segment._size % byteLength) fail("argument", `${describe(segment)} is not made of ${byteLength}-byte elements`);
	checkAligned(segment, 0, alignment);
	return segment._size / byteLength;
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
	reads = false;
	writes = false;
	count = void 0;
	counted = false;
	nullable = false;
	measures = -1;
	free = void 0;
	within = -1;
	isKept = false;
	carries = 0;
	only = null;
	riders = [];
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
	const riders = rider ? [...base.riders, rider] : base.riders;
	return declare({
		...base,
		...changes,
		only: narrowed(base.only, places),
		riders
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
	code.emit("check", takeFixed, [
		code.call,
		block.size,
		block.alignment
	]);
	blocks.set(code.procedure, block);
	return block;
}
function fixedRoom(code, { byteLength, alignment }) {
	const block = blocks.get(code.procedure) ?? addBlock(code);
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
var freedOnceCopied = ({ only }, free = "free") => ({
	free,
	only: narrowed(only, ["result"])
});
var cellOf = ({ kind, type }) => kind.cell?.(type);
function placeCell(slot, code, cell = cellOf(slot)) {
	const options = { name: `${slot.name}At` };
	slot.raw.set(code.emitAt(slot, "place", takeCell, fixedRoom(code, cell), options));
	return slot.raw;
}
function receive$2(slot, code, raw) {
	const { kind, type, name } = slot;
	if (!kind.follow) return slot.final.set(kind.receive?.(slot, code, raw));
	const address = new Expression(toU32, raw);
	const unless = [raw, 0];
	const count = code.count(slot, "follow", type.count, unless);
	const within = code.signature.parameters[type.within]?.value;
	const [follow, ...operands] = kind.follow(slot, code, count, within);
	const options = {
		name,
		initial: null,
		unless
	};
	slot.final.set(code.emitAt(slot, "follow", follow, [address, ...operands], options));
	if (type.free === void 0) return;
	const free = code.once("free", freeFunction, code.site, type.free);
	code.emitAt(slot, "free", freeOwned, [free, address], { unless });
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
function isValueOf({ kind, _type }, value) {
	if (kind === "pointer") return isAddress(value);
	return kind === "bool" ? typeof value === "boolean" : _type?.accepts(value) === true;
}
var receive$1 = ({ type }, _, raw) => fromStack(type._leaf?.stored ?? type, raw);
function fallback(type, onThrow) {
	if (onThrow === void 0 || onThrow === null && type.kind === "pointer") return void 0;
	return isValueOf(type, onThrow) ? onThrow : badArgument("onThrow", `of type ${type.kind}`, onThrow);
}
var scalarKind = {
	name: "scalar",
	places: ANYWHERE,
	passing: passingOf,
	cell: (type) => type,
	isBrief: () => true,
	parameter: (slot, code) => code.emitAt(slot, "check", checkOf(slot.type), [slot.value]),
	receive: receive$1,
	answer(slot, code, value) {
		code.emitAt(slot, "answer", checkOf(slot.type), [value]);
		return value;
	},
	fallback
};
var pointerKind = {
	name: "pointer",
	places: ANYWHERE,
	passing: passingOf,
	cell: (type) => type,
	hasLifetime: true,
	mayBeKept: true,
	parameter: (slot, code) => slot.raw.set(code.take(slot, takePointer, flagsOf(slot))),
	receive: receive$1,
	answer: (slot, code, value) => code.emitAt(slot, "answer", checkPointer, [value], { name: "raw" }),
	fallback
};
var enumKind = {
	name: "enum",
	places: ANYWHERE,
	passing: (type) => passingOf(type._leaf.stored),
	cell: (type) => type,
	isBrief: () => true,
	parameter(slot, code) {
		const given = slot.value.target;
		slot.value.set(code.emitAt(slot, "check", checkEnum, [given, slot.type], { name: slot.name }));
	},
	receive: receive$1,
	answer: (slot, code, value) => code.emitAt(slot, "answer", checkEnum, [value, slot.type], { name: "raw" }),
	fallback: (type, onThrow) => onThrow === void 0 ? onThrow : type._leaf.check(null, onThrow)
};

function kindOf(type) {
	if (type instanceof Declaration) return type.kind;
	if (!isLayout(type)) return void 0;
	if (type.array) return type.kind === "pointer" ? pointerKind : scalarKind;
	if (type.kind === "enum") return enumKind;
	return type._family.lowering?.kind;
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
		final,
		shown,
		taken,
		raw,
		count
	};
}
function slotOf(declared, place, known) {
	const type = withoutRiders(declared);
	const kind = kindOf(type);
	if (!kind && !isLayout(type)) badArgument(known.label, "a type of c", type);
	const passing = kind?.places.includes(place) && (declared.only?.includes(place) ?? true) && kind?.passing(type);
	if (!kind || !passing) fail("argument", `${known.label} cannot be this ${type.kind.name ?? type.kind}`);
	const { riders = [], isKept = false } = declared;
	return Object.assign(newOperands(), known, {
		type,
		kind,
		passing,
		riders,
		isKept
	});
}
function signatureOf(name, declared, resultType, { isAsync, isCallback, names }) {
	if (!Array.isArray(declared)) badArgument(`the parameters of ${name}`, "an array", declared);
	const last = declared.at(-1);
	const types = last?.kind?.expand ? [...declared.slice(0, -1), ...last.kind.expand(last)] : declared;
	const parameters = Array.from(types, (type, index) => slotOf(type, isCallback ? "callbackParameter" : "parameter", {
		index,
		at: index,
		name: names?.[index] ?? `arg${index}`,
		label: `parameter ${index} of ${name}`
	}));
	const result = slotOf(resultType, isCallback ? "callbackResult" : "result", {
		index: parameters.length,
		at: new Named(-1),
		name: "result",
		label: `the result of ${name}`
	});
	for (const { type, label } of parameters) if (type.measures >= 0 && !parameters[type.measures]?.kind.hasLength) fail("argument", `${label} measures parameter ${type.measures}, which has no length`);
	const passed = [...parameters];
	const carried = parameters.at(-1)?.type.carries ?? 0;
	passed.splice(-1 - carried, carried);
	if (result.passing === "copy") passed.unshift(result);
	const letters = passed.map(({ passing }) => passing === "copy" ? "i" : passing);
	return {
		name,
		parameters,
		given: parameters.filter(({ kind, type, riders }) => !kind.isFilledIn?.(type) && !riders.some((it) => it.fillsIn)),
		passed,
		result,
		wasm: (result.passing === "copy" ? "v" : result.passing) + letters.join(""),
		hasRules: parameters.some((slot) => rulesOf(slot).some((rule) => !rule._slotIn?.(parameters))),
		isAsync,
		isCallback
	};
}
var lengthSlotOf = ({ index }, { parameters }) => parameters.find(({ type }) => type.measures === index);
var returnedBy = ({ result, parameters }) => [...result.kind.hasNoValue || result.riders.some((it) => it.hidesValue) ? [] : [result], ...parameters.filter(({ kind }) => kind.isOutValue)];

function callTarget(code) {
	const { call, procedure, signature } = code;
	const { result, passed, isAsync } = signature;
	const raws = passed.map(({ raw }) => raw);
	const hasValue = result.passing !== "v" && result.passing !== "copy";
	const initial = result.passing === "j" ? 0n : 0;
	const options = {
		name: hasValue ? "raw" : void 0,
		initial,
		guard: trapped
	};
	if (!isAsync) return code.emit("call", procedure.target, raws, options);
	code.emit("check", joinQueue, [call]);
	const turn = code.emit("wait", waitTurn, [call], {
		name: "turn",
		awaits: true
	});
	code.emit("wait", startTurn, [call, turn]);
	const target = code.once("waiting", suspendable, procedure.target);
	const raw = code.emit("call", callWaiting, [
		call,
		target,
		...raws
	], {
		...options,
		awaits: true
	});
	code.emit("call", endWait, [call]);
	return raw;
}
function lowerCall(name, types, resultType, options = {}) {
	const signature = signatureOf(name, types, resultType, options);
	const { parameters, given, result, isAsync } = signature;
	const code = new Code(signature);
	const { procedure } = code;
	procedure.parameters = given.map((slot) => new Variable(slot.name));
	for (const [i, slot] of given.entries()) slot.value.set(procedure.parameters[i]);
	for (const { riders, value } of parameters) for (const { fillsIn } of riders) if (fillsIn) value.set(fillsIn.value);
	const raw = callTarget(code);
	if (result.passing !== "v") receive$2(result, code, result.passing === "copy" ? result.kind.placeResult?.(result, code) : raw);
	for (const slot of parameters) slot.kind.parameter?.(slot, code);
	const slots = [result, ...parameters];
	for (const slot of slots) for (const rider of slot.riders) rider.lower?.(slot, code);
	const after = code.stepsOf("inspect", "collect", "follow", "verify", "free");
	for (const step of after.slice(0, -1)) if (!step.isSafe) step.guard = caught;
	procedure.steps = [
		...code.stepsOf("check", "read", "measure", "rule", "place", "fill", "commit"),
		...code.stepsOf("wait", "start", "call"),
		...after
	];
	const values = returnedBy(signature).map(({ final }) => final);
	procedure.returned = values.length > 1 ? new Expression(listOf, ...values) : values[0];
	const isBrief = !isAsync && after.length === 0 && parameters.every(({ kind, type, riders }) => kind.isBrief?.(type) && riders.every((it) => it.fillsIn));
	procedure.state = isAsync ? newCall : isBrief ? briefCallOf : callOf;
	procedure.begin = isBrief ? beginBrief : beginCall;
	if (isBrief) for (const step of code.stepsOf("call")) step.guard = void 0;
	procedure.onError = isBrief ? failed : caught;
	procedure.cleanup = code.stepsOf("release").reverse();
	procedure.end = isBrief ? endBrief : endCall;
	return {
		signature,
		procedure
	};
}

var RETURNED = "the callback that was lent this segment has returned";
var lentLife = (call) => new Life(call.store, null, null);
function endLoan(call, life) {
	if (life === null) return;
	life.end(RETURNED);
	if (life.owned !== null || life.watched !== null) endDependants(call, life);
}
function endDependants(call, { owned, watched }) {
	for (const memory of watched ?? []) {
		if (memory.isFreed) continue;
		endLoan(call, memory.life);
		memory.freed(RETURNED);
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
	if (address === 0 && size > 0) fail("argument", `${call.site.labelOf(index)} is NULL; declare it c.nullable`);
	call.store.bytesTo(address + size);
}

var WAITED = {
	guard({ instance, name }, run) {
		const queue = queueOf(instance);
		return (...raws) => queue.isRunning ? run(...raws) : fail("unsupported", `${name} is async, so C must be called through bindAsync`);
	},
	suspending
};
function resumeCallback(call) {
	call.earlier = call.pending.length;
	call.mark = call.site.mark();
}
function waitedFailed(call, error) {
	resumeCallback(call);
	return callbackFailed(call, error);
}

var hasRule = (slot) => rulesOf(slot).length > 0;
function lowerArgument(slot, code, raw, life) {
	const { kind, type, passing, name } = slot;
	const address = new Expression(toU32, raw);
	if (!kind.follow) return slot.value.set(kind.receive?.(slot, code, passing === "copy" ? address : raw));
	slot.value.set(address);
	const unless = type.nullable ? [raw, 0] : void 0;
	const length = type.count === void 0 && lengthSlotOf(slot, code.signature);
	let count = length ? length.value : code.count(slot, "follow", type.count, unless);
	if (length && !/^u(8|16|32)$/.test(length.type.of.kind)) count = code.emit("follow", givenCount, [count], {
		name: `${name}Count`,
		unless
	});
	const [follow, ...operands] = kind.follow(slot, code, count, life);
	const options = {
		name: `${name}Value`,
		initial: null,
		unless
	};
	slot.final.set(code.emitAt(slot, "follow", follow, [address, ...operands], options));
	if (hasRule(slot)) slot.shown.set(address);
}
function fallbackOf({ kind, type, passing, label }, onThrow) {
	if (onThrow !== void 0 && (!kind.fallback || kind.hasNoValue)) fail("argument", "onThrow needs a scalar result");
	try {
		return kind.fallback?.(type, onThrow) ?? (passing === "j" ? 0n : 0);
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
		isCallback: true,
		isAsync,
		names
	});
	const { passed, given, result } = signature;
	const code = new Code(signature);
	const { procedure, call } = code;
	const callee = new Variable("callee");
	const raws = passed.map((slot) => new Variable(slot.name));
	procedure.parameters = [callee, ...raws];
	const address = result.passing === "copy" && code.emit("check", resultAt, [
		call,
		raws[0],
		cellOf(result).byteLength
	], { name: "resultAt" });
	const handler = code.emit("check", handlerOf, [call, callee], { name: "handler" });
	const life = passed.some(({ kind, type }) => (type.of?.kind?.mayBeItem ? type.of.kind : kind).hasLifetime && kind.follow) && code.hold("check", lentLife, [call], "life", endLoan);
	for (const isLast of [false, true]) for (const [i, slot] of passed.entries()) if (slot !== result && hasRule(slot) === isLast) lowerArgument(slot, code, raws[i], life);
	const values = given.map(({ final }) => final);
	const answer = isAsync ? code.emit("call", callWaiting, [
		call,
		handler,
		...values
	], {
		name: "answer",
		awaits: true
	}) : code.emit("call", handler, values, { name: "answer" });
	if (isAsync) code.emit("call", resumeCallback, [call]);
	code.emit("answer", checkAnswer, [call, answer]);
	procedure.returned = result.kind.answer?.(result, code, answer, address);
	procedure.state = callOf;
	procedure.begin = beginCallback;
	procedure.steps = code.stepsOf("check", "collect", "follow", "call", "answer");
	procedure.onError = isAsync ? waitedFailed : callbackFailed;
	procedure.cleanup = code.stepsOf("release");
	procedure.end = endCallback;
	return {
		signature,
		procedure,
		fallback: fallbackOf(result, options.onThrow),
		waited: isAsync ? WAITED : void 0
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
	() => () => {},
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
	registers = [];
	#numbers = /* @__PURE__ */ new Map();
	constructor({ call, site, target, parameters }) {
		for (const it of [
			new Variable(""),
			call,
			site,
			target,
			...parameters
		]) this.registerOf(it, []);
	}
	registerOf(given, list) {
		let operand = resolve$1(given);
		if (operand instanceof Expression) {
			const into = new Variable("");
			this.#add({
				...operand,
				into
			}, list);
			operand = into;
		}
		const known = this.#numbers.get(operand);
		if (known !== void 0) return known;
		if (operand instanceof Variable) this.#numbers.set(operand, this.registers.length);
		return this.registers.push(firstValueOf(operand)) - 1;
	}
	#add({ operation, operands, into: variable, unless, guard, awaits }, list) {
		const from = operands.slice(0, operands.findLastIndex((it) => resolve$1(it) !== void 0) + 1).map((it) => this.registerOf(it, list));
		const into = variable ? this.registerOf(variable, list) : UNUSED;
		const to = awaits ? UNUSED : into;
		const register = this.registerOf(operation, list);
		const known = this.registers[register];
		let action = typeof known === "function" ? applying(known, to, from) : applying(invoke, to, [register, ...from]);
		if (unless) action = skipping(action, this.registerOf(unless[0], list), unless[1]);
		list.push({
			action,
			into,
			guard,
			awaits
		});
	}
	assemble(steps) {
		const list = [];
		for (const step of steps) this.#add(step, list);
		return list;
	}
};
function firstValueOf(operand) {
	if (operand instanceof Variable) return operand.initial;
	if (operand instanceof Constant) return operand.valueOf();
	return operand instanceof Procedure ? run$1(operand) : operand;
}
var actionOf = (list) => inTurn(list.map(({ action, guard }) => guard ? guarding(action, guard, CALL) : action));
function registersOf(first, call, values, count) {
	const registers = first.slice();
	registers[CALL] = call;
	for (let i = 0; i < count; i++) registers[FIRST_PARAMETER + i] = values[i];
	return registers;
}
var run$1 = (procedure) => (site, target) => {
	const { parameters, state, begin, onError, end } = procedure;
	const { length } = parameters;
	const assembler = new Assembler(procedure);
	const first = assembler.registers;
	first[SITE] = site;
	first[TARGET] = target;
	actionOf(assembler.assemble(procedure.setUp))(first);
	const steps = assembler.assemble(procedure.steps);
	const returned = assembler.registerOf(procedure.returned, steps);
	const cleanUp = actionOf(assembler.assemble(procedure.cleanup));
	if (procedure.isAsync) return async (...values) => {
		const call = state(site);
		const registers = registersOf(first, call, values, length);
		begin(call, values.length, length);
		try {
			for (const { action, into, guard, awaits } of steps) try {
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
			end(call);
		}
	};
	const perform = actionOf(steps);
	if (procedure.isCallback) return (...values) => {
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
			end(call);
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
		end.call(null, call);
		return registers[returned];
	};
};

var factoryOf = ({ compiler }, procedure) => compiler?._compile(procedure, run$1) ?? run$1(procedure);
function bind(binder, what, parameters, result, { isAsync = false, name } = {}) {
	const [found, ownName] = findTarget(binder.instance, what);
	const site = new Site(binder.instance, name ?? ownName);
	const { signature, procedure } = lowerCall(site.name, parameters, result, { isAsync });
	const factory = factoryOf(binder, procedure);
	let target;
	try {
		target = checkTarget(site, found, signature.wasm, isAsync ? resumable : void 0, halvesOf);
	} catch (error) {
		run$1(procedure)(site, found);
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
	if (!options && binder.last?.types.every((it, i) => it === types[i])) return binder.last.site;
	const { signature, procedure, ...rest } = lowerCallback(name, parameters, result, options);
	const type = {
		...rest,
		wasm: signature.wasm,
		factory: factoryOf(binder, procedure)
	};
	binder.last = {
		types,
		site: new CallbackSite(binder.instance, name, type)
	};
	return binder.last.site;
}

var Callback = class {
	#isCallback = true;
	constructor(life, callee) {
		this._life = life;
		this._address = callee.address;
		this._callee = callee;
	}
	get [CALLBACK]() {
		return #isCallback in this ? this : void 0;
	}
	get [COPY]() {
		return SegmentError;
	}
	get address() {
		this._life.check();
		return this._address;
	}
};

var CMemory = class {
	next = null;
	previous = null;
	isFreed = false;
	label = "the block";
	constructor(instance, address) {
		this.instance = instance;
		this.address = address;
		this.isGlobal = !instance.parts.frees;
		this.life = new Life(instance.store, this, instance.core?.global().life?.ref ?? null);
		this.life.pollBy(instance.parts.frees?.poll);
	}
	finish() {}
	freed(how) {
		if (this.instance.parts.frees) placesOf$1(this.instance).remove(this);
		this.isFreed = true;
		this.life.end(how);
		this.life.owned?.freed(how);
	}
};
function lifeAt(instance, address) {
	const places = instance.parts.frees && placesOf$1(instance);
	const known = places && findPlace(places, address, (it) => it instanceof CMemory);
	const memory = known ?? new CMemory(instance, address);
	if (!known) places?.add(memory);
	return memory.life;
}
var segmentAt = (store, address, size) => new Segment(new Life(store, null, null), address, size, false);
function rebase(store, segment) {
	const { _life: life, _address, _size, _readOnly } = segment;
	if (life.store.memory || life.store.buffer !== store.memory?.buffer) return segment;
	life.check();
	return new Segment(new Life(store, null, null), _address, _size, _readOnly);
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
	parents = null;
	children = null;
	kept = null;
	waiters = null;
	constructor(instance) {
		this.instance = instance;
	}
	get isInUse() {
		return false;
	}
	leaveParents() {
		if (this.parents === null) return;
		for (const parent of this.parents) parent.children?.delete(this);
		this.parents = null;
	}
	family() {
		if (this.children === null) return [this];
		const ordered = /* @__PURE__ */ new Set();
		const entered = /* @__PURE__ */ new Set();
		const stack = [this];
		for (let top = stack.at(-1); top; top = stack.at(-1)) {
			if (entered.has(top)) ordered.add(stack.pop());
			else for (const child of top.children ?? []) stack.push(child);
			entered.add(top);
		}
		return [...ordered];
	}
	retire() {
		for (;;) {
			const family = this.family();
			const inUse = family.find((it) => it.isInUse);
			if (inUse) return inUse.notify(this);
			if (family.every((it) => !it.isInUse && !it.children?.size && it.destroy())) return true;
		}
	}
	notify(waiter) {
		this.waiters = [...this.waiters ?? [], waiter];
		return false;
	}
	released() {
		const { waiters } = this;
		if (waiters === null || this.isInUse) return;
		this.waiters = null;
		for (const waiter of waiters) waiter.retire();
	}
	destroy() {
		return true;
	}
};
function adopt(parent, child) {
	parent.children ??= /* @__PURE__ */ new Set();
	child.parents ??= /* @__PURE__ */ new Set();
	parent.children.add(child);
	child.parents.add(parent);
}

var LifeOwner = class extends Owner {
	keepers = /* @__PURE__ */ new Set();
	#isHolding = false;
	#isDestroying = false;
	constructor(instance, life) {
		super(instance);
		this.life = life;
		life.owner?.defer?.(() => this.kept?.letGo(this, true));
		life.owned = this;
	}
	get isInUse() {
		return this.life.holds > this.keepers.size + +this.#isHolding;
	}
	freed(how) {
		const handles = this.children;
		for (const handle of handles ?? []) handle.freed(`was within an object that ${how}`);
		this.kept?.freed();
	}
	ending(mayWait) {
		if (this.#isDestroying) this.life.owner.fail("busy");
		const family = new Set(mayWait ? [] : this.family());
		if (!mayWait && [...this.keepers].some(({ keeper }) => !keeper || !family.has(keeper)) || [...family].some((it) => it.isInUse)) return true;
		this.retire();
		return this.life.holds > 0;
	}
	retire() {
		const { life } = this;
		const { ended } = life;
		if (this.#isDestroying) return false;
		life.reopen();
		if (!this.#isHolding) life.hold();
		this.#isHolding = this.#isDestroying = true;
		const isDone = super.retire();
		this.#isDestroying = false;
		this.#isHolding = !isDone;
		if (ended) life.end(ended);
		if (isDone && !life.owner) this.kept?.letGo(this, true);
		if (isDone) life.release();
		return isDone;
	}
};

var OwnedValue = class extends Owner {
	constructor(instance, value, destructor) {
		super(instance);
		this.value = value;
		this.destructor = destructor;
	}
	destroy() {
		if (this.parents === null) return true;
		this.leaveParents();
		runDestructor(this.instance, this.destructor, this.value);
		return true;
	}
};
function destroyHandle(state, destroy) {
	state.destructor = null;
	state.ended = "";
	runDestructor(state.instance, destroy, state.handle);
	state.free = null;
	if (state.isInUse) return false;
	state.destroy();
	state.kept?.letGo(state, true);
	return true;
}
function prepareHandle(instance, state, destroy) {
	if (instance !== state.instance) fail("argument", `${state.label} is of another runtime`);
	state.check();
	if (destroy) state.destructor = () => destroyHandle(state, destroy);
	state.checkCanFree();
}
function own(state, value, destroy) {
	const { instance } = state;
	const life = state.current();
	const handle = value?.[HANDLE_STATE];
	if (state.shared) state.fail("unsupported");
	if (destroy !== void 0) checkFunction(destroy, "a destructor");
	if (value === null) return;
	if (handle) prepareHandle(instance, handle, destroy);
	else if (!destroy) checkFunction(value?.[Symbol.dispose], "the destructor of what is no handle");
	const child = handle ?? new OwnedValue(instance, value, destroy ?? ((it) => it[Symbol.dispose]()));
	adopt(life.owned ?? new LifeOwner(instance, life), child);
}

function printArena(arena) {
	const { name, budget } = arena;
	return `Arena(${[
		name && JSON.stringify(name),
		arena.isShared && "shared",
		arena.isAlive ? `${arena.liveBytes} live bytes` : "closed",
		budget < 1e400 && `budget ${budget}`
	].filter(Boolean).join(", ")})`;
}

var DEFAULT_ALIGNMENT = 16;
var Arena = class {
	#isArena = true;
	constructor(state) {
		if (state?.isPlain === void 0) fail("argument", "use runtime.arena, not new");
		this._state = state;
		this._result = void 0;
		state.setArena(this);
	}
	static _is(value) {
		return typeof value === "object" && value !== null && #isArena in value;
	}
	get name() {
		return this._state.name;
	}
	get budget() {
		return this._state.budget;
	}
	get isShared() {
		return this._state.shared;
	}
	get isAlive() {
		const { closed, life } = this._state;
		return !closed && (life?.isAlive ?? true);
	}
	get liveBytes() {
		return this._state.closed ? 0 : this._state.liveBytes;
	}
	allocate(size, alignment) {
		return typeof size === "object" && size?.alignment ? allocateArray(this._state, size, alignment) : allocate(this._state, size, alignment, true);
	}
	allocateUnzeroed(size, alignment) {
		return allocate(this._state, size, alignment, false);
	}
	allocateFrom(layout, value) {
		const plan = checkLayout(layout)._access.plan(this._state.instance.store, value);
		const segment = allocate(this._state, plan.size, layout.alignment, true);
		plan.store(segment, 0);
		return segment;
	}
	allocateString(text, encoding) {
		const codec = codecOf(encoding);
		const segment = this.allocateUnzeroed(encodedLength(text, codec) + codec.unit, codec.unit);
		putString(segment, 0, segment._size, text, codec, codec.unit);
		return segment;
	}
	copyIn(source) {
		const state = this._state;
		const { instance } = state;
		const type = state.shared ? void 0 : scalarOfArray(source);
		const size = type === void 0 ? 0 : outsideArraySize(instance.store, source);
		if (type === void 0 || size === 0) return copySegmentIn(state, rebase(instance.store, toSegment(source)));
		const to = state.allocate(size, DEFAULT_ALIGNMENT, false);
		copyArrayIn(instance.store, type, to._address, size, source);
		return to;
	}
	wrap(address, size) {
		checkSize(size, "a size");
		if (!isAddress(address) || address === 0 && size > 0) badArgument("an address", "a pointer", address);
		const life = this._state.current();
		life.store.bytesTo(fromWasm(address) + size);
		return new Segment(life, fromWasm(address), size, false);
	}
	adopt(address, size, cleanup) {
		checkFunction(cleanup, "a cleanup");
		const segment = this.wrap(address, size);
		this.defer(() => cleanup(segment._address));
		return segment;
	}
	lend(source) {
		const state = this._state;
		const segment = toSegment(source);
		if (segment.isNative) badArgument("what is lent", "a buffer or a heap segment", source);
		const life = state.current();
		if (state.shared) state.fail("unsupported");
		const { _address, _size, _readOnly, _life } = rebase(life.store, segment);
		if (_life.store.memory) return new Segment(life, _address, _size, _readOnly);
		return new Segment(state.backend.lend(state, segment), _address, _size, _readOnly);
	}
	defer(cleanup) {
		checkFunction(cleanup, "a cleanup");
		this._state.defer(cleanup);
	}
	own(value, destroy) {
		own(this._state, value, destroy);
		return value;
	}
	callback(parameters, result, handler, options) {
		const state = this._state;
		const site = declareCallback(state.backend, parameters, result, handler, options);
		const life = state.current();
		return new Callback(life, openDeferred(site, state, handler, life));
	}
	close() {
		end(this._state, 0);
	}
	retire() {
		end(this._state, 1);
	}
	reset() {
		end(this._state, 2);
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
		this._end(false);
	}
	_end(failed) {
		const { closed, shared, instance } = this._state;
		try {
			if (!closed) this._state.end(1);
		} catch (error) {
			if (shared && error?.code === "closed") return;
			if (!failed) throw error;
			instance.report(error);
		}
	}
};
function openArena(backend, name, budget, shared) {
	backend.instance.recovery.enter();
	const state = new ArenaState(backend, name, budget, shared);
	backend.open(state);
	const arena = new Arena(state);
	state.debug?.opened(arena, state);
	return arena;
}
function arenaOf(state) {
	const { arena } = state;
	return arena instanceof Arena ? arena : arena?.deref() ?? new Arena(state);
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
	checkAccess(from, 0, from._size, false);
	return holding(from, () => {
		const to = allocate(state, from._size, DEFAULT_ALIGNMENT, false);
		copy(to, 0, from);
		return to;
	});
}
function end(state, ending) {
	if (state.closed) state.fail("closed");
	state.instance.recovery.enter();
	state.end(ending);
}

var CHUNK_SIZES = [
	768,
	6144,
	49152,
	65536
];
var LARGE = 16384;
var Contents = class {
	counts = /* @__PURE__ */ new Uint32Array(1);
	chunks = [];
	chunksInUse = 0;
	blocks = [];
	cleanups = [];
	isResetting = false;
	endings = 0;
	start(state) {
		if (this.chunks.length > 0 && !state.hasGuards) this.#useNextChunk(state);
	}
	discard({ parts }, kept) {
		while (this.chunks.length > kept) parts.free(this.chunks.pop().address);
	}
	allocate(state, size, alignment, zeroed) {
		if (this.counts[0] + size > state.budget) return 0;
		if (size + alignment > LARGE || state.hasGuards) return this.#block(state, size, alignment, zeroed);
		let address = 0;
		while (!address && this.#hasNextChunk(state.instance, size + alignment)) {
			this.#useNextChunk(state);
			address = state.bump(size, alignment, zeroed);
		}
		return address;
	}
	#hasNextChunk(instance, room) {
		const { chunks } = this;
		if (this.chunksInUse < chunks.length) return true;
		const size = Math.max(room, CHUNK_SIZES[Math.min(chunks.length, CHUNK_SIZES.length - 1)]);
		const address = instance.malloc(size);
		if (address) chunks.push({
			address,
			size
		});
		return address !== 0;
	}
	#useNextChunk(state) {
		const { address, size } = this.chunks[this.chunksInUse++];
		state.instance.store.bytesTo(address + size);
		state.setWindow(address, address + size, this.counts, 0);
	}
	#block({ instance, debug }, size, alignment, zeroed) {
		const margin = debug?.guardSize ?? 0;
		const base = instance.malloc(size + alignment + 2 * margin);
		if (!base) return 0;
		const address = alignUp(base + margin, alignment);
		const guards = debug?.guardsAround(address, size);
		this.blocks.push({
			base,
			guards
		});
		this.counts[0] += size;
		if (zeroed) instance.store.bytesTo(address + size).fill(0, address, address + size);
		guards?.set();
		return address;
	}
	defer(cleanup) {
		this.cleanups.push(cleanup);
	}
	empty(state) {
		const { chunks } = this;
		if (this.cleanups.length + this.blocks.length > 0) this.#cleanUp(state);
		this.counts[0] = this.chunksInUse = 0;
		const kept = ++this.endings > 4 && chunks[0]?.size === CHUNK_SIZES[0] ? 1 : 0;
		if (state.closed && chunks.length > kept) this.discard(state.instance, kept);
	}
	#cleanUp(state) {
		const { instance } = state;
		const { cleanups, blocks } = this;
		this.isResetting = !state.closed;
		for (let next = cleanups.pop(); next; next = cleanups.pop()) runCleanup(instance, next);
		let corruption;
		for (let block = blocks.pop(); block; block = blocks.pop()) {
			const { guards } = block;
			const problem = guards?.describeDamage();
			if (guards && problem) corruption = state.debug?.corruption(state, problem, guards);
			guards?.poison();
			instance.parts.free(block.base);
		}
		this.isResetting = false;
		if (corruption) postpone(instance, corruption);
	}
};

var Foreign = class {
	name = "attached";
	instance = null;
	compiler = null;
	#older = /* @__PURE__ */ new Set();
	#newest = null;
	#spare = null;
	#global = null;
	start(instance, compiler) {
		this.instance = instance;
		this.compiler = compiler;
		viewsOf(instance.store);
		this.#global = new ArenaState(this, "global", 1e400, true);
		this.open(this.#global);
		this.#newest = null;
	}
	open(state) {
		const { store, debug } = this.instance;
		state.opened(this.#spare ?? new Contents(), new Life(store, state, null), debug !== null);
		this.#spare = null;
		state.data.start(state);
		if (this.#newest !== null) this.#older.add(this.#newest);
		this.#newest = state;
	}
	global() {
		return this.#global;
	}
	newLife(state) {
		if (state.data.isResetting) state.fail("busy");
		return new Life(this.instance.store, state, null);
	}
	allocate(state, size, alignment, zeroed) {
		return state.data.allocate(state, size, alignment, zeroed);
	}
	lend(state, range) {
		checkAccess(range, 0, range._size, false);
		return new Life(range._life.store, state, null).decidedBy(state.current());
	}
	defer(state, cleanup) {
		state.data.defer(cleanup);
	}
	end(state, ending) {
		if (state.data.isResetting) state.fail("busy");
		if (state === this.#global || state.shared && ending === 2) state.fail("unsupported");
		if (!state.ending(ending)) this.finish(state);
		else if (ending !== 1) state.fail("busy");
	}
	finish(state) {
		const { recovery } = this.instance;
		const { length } = recovery.pending;
		state.data.empty(state);
		if (state.closed) {
			if (state === this.#newest) this.#newest = null;
			else this.#older.delete(state);
			this.#spare?.discard(this.instance, 0);
			this.#spare = state.data;
		}
		throwSince(recovery, length);
	}
	liveBytes(state) {
		return state.data.counts[0];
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

function guardedMalloc({ parts, store, recovery }, size) {
	try {
		return protect(recovery, parts.malloc, size);
	} catch (error) {
		if (error instanceof SegmentError) throw error;
		if (show(store.buffer) === "SharedArrayBuffer") {
			parts.malloc = () => fail("memory", "the module's malloc has aborted, and cannot be used again", error);
			parts.free = () => {};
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
var isJump = ({ glue }, thrown) => thrown === 1e400 && glue !== void 0 || /^(EmscriptenSjLj|CppException|ExitStatus)$/.test(thrown?.constructor?.name) || thrown?.name === "ExitStatus" || thrown instanceof WebAssembly.RuntimeError && thrown.message.startsWith("Aborted(");
var FEW_GROWTHS = 16;
var SUSPENDED = "C has tried to suspend; call it through bindAsync, with no JavaScript in between";
function guard(instance) {
	const { parts, store } = instance;
	let growths = 0;
	instance.allocate = (size) => {
		const address = guardedMalloc(instance, size);
		if (store.bytes.length === 0 && !parts.glue && ++growths > FEW_GROWTHS) parts.free(parts.malloc(store.bytesTo(0).length >>> 3));
		return address;
	};
	parts.isJump = (thrown) => isJump(parts, thrown);
	parts.addFunction = (typed, wasm) => guardedAdd(parts, typed, wasm);
	instance.recovery.explain = (error) => error?.name === "SuspendError" ? new SegmentError("unsupported", SUSPENDED, { cause: error }) : error;
	return instance;
}

var Chore = class {
	constructor(run) {
		this.run = run;
	}
};
var Recovery = class {
	pending = [];
	saveStack = null;
	enter = null;
	restoreStack = null;
	setting = "";
	top = 0;
	doubts = 1;
	lastCut = null;
	mark = () => 0;
	explain = (error) => error;
	constructor(instance) {
		this.instance = instance;
	}
	useStack(stack, isWatched) {
		Object.assign(this, stack);
		if (!isWatched) return;
		this.top = this.saveStack();
		this.doubts--;
	}
	add(error) {
		this.pending.push(error);
		this.doubts++;
	}
	take(length) {
		const errors = [];
		const waiting = [];
		while (this.pending.length > length) {
			const taken = this.pending.splice(length);
			this.doubts -= taken.length;
			for (const it of taken) if (!(it instanceof Chore)) errors.push(it);
			else if (it.run()) waiting.push(it);
		}
		for (const it of waiting) this.add(it);
		return errors;
	}
	release(held) {
		try {
			held.release();
		} catch (error) {
			this.add(error);
		}
	}
	recover(error, stack, mark) {
		if (error instanceof WebAssembly.RuntimeError && fromWasm(this.saveStack()) > fromWasm(stack) + 2 ** 30) error.message += `; the C stack overflowed, so build with a larger ${this.setting}`;
		this.add(this.explain(error));
		this.restoreStack(stack);
		this.instance.core?.unwind(mark, stack);
	}
};

var pointedInto = ({ home }) => home?.instance ?? fail("unsupported", "a heap segment has no memory for a pointer to point into");
function viewMemory(store) {
	const { buffer } = store.memory;
	store.buffer = buffer;
	store.bytes = new Uint8Array(buffer, 0, buffer.byteLength);
	store.data = new DataView(buffer, 0, store.bytes.length);
	store.arrays = [];
	store.isPlain = null;
	store.views?.renewAll(store);
	return store.bytes;
}
var Instance = class {
	constructor(parts, onReport, core = null, makeDebugger = void 0) {
		const { memory } = parts;
		this.parts = parts;
		this.core = core;
		this.store = new Store(memory.buffer, MAX_ALIGNMENT, memory, viewMemory);
		this.store.instance = this;
		this.report = onReport ?? ((error) => console.warn(error));
		this.allocate = parts.malloc;
		this.recovery = new Recovery(this);
		this.scratch = new Scratch(this);
		this.retained = null;
		this.debug = makeDebugger?.(this) ?? null;
	}
	malloc(size) {
		return size < ADDRESS_LIMIT ? fromWasm(this.allocate(size)) : 0;
	}
};

var OPTIONS = {
	name: "string",
	budget: "number",
	shared: "boolean"
};
function openWith(backend, options) {
	checkOptions(options, OPTIONS);
	const { name = "", budget = 1e400, shared = false } = options;
	if (budget !== 1e400) checkSize(budget, "a budget");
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
		if (!this.#hasShownExports) this._instance.recovery.doubts++;
		this.#hasShownExports = true;
		return this._instance.parts.exports;
	}
	get globalArena() {
		this.#global ??= arenaOf(this._backend.global());
		return this.#global;
	}
	arena(options) {
		const backend = this._backend;
		return options === void 0 ? openArena(backend, "", 1e400, false) : openWith(backend, options);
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
		return bind(this._backend, target, parameters, result, { isAsync: true });
	}
	stats() {
		return this._backend.stats();
	}
	listArenas() {
		return this._backend.list().map((state) => ({
			name: state.name,
			liveBytes: state.liveBytes,
			origin: state.debug?.originOf(state) ?? ""
		}));
	}
	get [COPY]() {
		return SegmentError;
	}
	[INSPECT]() {
		const { debug, parts } = this._instance;
		return `Runtime(${`${this._backend.name}${debug ? ", debug" : ""}`}, ${parts.memory.buffer.byteLength} bytes of memory)`;
	}
};
var instanceOf$1 = (runtime) => runtime instanceof Runtime ? runtime._instance : badArgument("a runtime", "a Runtime", runtime);
function startRuntime(parts, options, debugging, core) {
	core?.observe(parts);
	const instance = new Instance(parts, options.onReport, core, options.debug ? debugging : void 0);
	guard(instance);
	if (!core) instance.recovery.useStack(stackOf(parts));
	return new Runtime(instance, core ?? new Foreign(), options);
}

var failLeftOut = (what) => fail("unsupported", `${what} is left out of bundles; import attach from 'memseg/full'`);
function attachWith({ debugging, Core }, module, options = {}) {
	checkOptions(options, RUNTIME_OPTIONS);
	if (options.debug && !debugging) failLeftOut("debug mode");
	const parts = findParts(module);
	const { glue } = parts;
	if (!glue || !hasCore(parts)) return startRuntime(parts, options, debugging);
	if (!Core) failLeftOut("the support for a module that is linked with memseg");
	if (Object.keys(glue).includes("memsegImports")) fail("busy", "the module is attached already; use that runtime");
	const core = new Core();
	const runtime = startRuntime(parts, options, debugging, core);
	glue.memsegImports = core.imports;
	return runtime;
}
function attach$1(module, options = {}) {
	return attachWith({
		debugging,
		Core
	}, module, options);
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
	const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
	return JSON.parse(decode(bytes, 0, bytes.length));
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
			this.#blockOf(fromWasm(serial)).freed = /* @__PURE__ */ new Error();
		},
		mseg_import_report: (...raws) => this.#hear(raws.map(fromWasm))
	};
	constructor(module) {
		this.#module = module;
	}
	serve(instance) {
		this.#instance = instance;
		if (instance.debug) instance.debug.checker = this;
		const { recovery } = instance;
		const recover = recovery.recover.bind(recovery);
		recovery.recover = (error, stack, mark) => {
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
		error.message += (places ? `\n  at ${places}` : "") + more;
		error.stack = own.replace(message, () => error.message);
		return error;
	}
	#blockOf(serial) {
		const slot = serial % REMEMBERED;
		if (this.#blocks[slot]?.serial !== serial) this.#blocks[slot] = { serial };
		return this.#blocks[slot];
	}
	narrow(address, size, name, isCopy) {
		const serial = fromWasm(this.#instance.parts.exports.mseg_check_narrow(address, size));
		Object.assign(this.#blockOf(serial), {
			name,
			isCopy
		});
	}
	#violation([action, address, size, start, room, serial, state]) {
		const deed = action === FREES ? "C freed" : `C ${action === READS ? "read" : "wrote"} ${bytes(size)} at`;
		const { name, isCopy, freed } = this.#blockOf(serial);
		const block = `the ${room}-byte ${name ?? (state & IS_NARROWED ? "allocation of an arena" : "block from malloc")}`;
		let problem = `${deed} offset ${address - start} of ${block}`;
		if (start === 0) problem = `${deed} address ${address}, ${action === FREES ? "which malloc did not give" : "through a null pointer"}`;
		else if (state & IS_FREED && isCopy) problem += ", after that call had ended; if C keeps the argument, give it a \"kept\" note";
		else if (state & IS_FREED) problem = action === FREES && address === start ? `C freed ${block} twice` : `${problem}, after it was freed`;
		const [freedAt] = state & IS_FREED && !isCopy && this.#placesIn(freed?.stack) || [];
		const error = new SegmentError("corrupt", problem);
		return this.#locate(error, here(), freedAt ? `\n  freed at ${freedAt}` : "");
	}
	#hear([status, ...rest]) {
		const stack = here();
		if (this.#placesIn(stack)?.length === 0) return;
		const [problem, arena, opened, ended] = rest.slice(0, 4).map((address) => readString(this.#instance.store, address));
		const [address, size] = rest.slice(4);
		const details = [
			address && `${bytes(size)} at address ${address}`,
			arena && `arena ${JSON.stringify(arena)}`,
			opened && `opened at ${opened}`,
			ended && `ended at ${ended}`
		].map((line) => line ? `\n  ${line}` : "");
		const error = new SegmentError(CODES[status], `${problem}`);
		if (this.#reports.push(this.#locate(error, stack, details.join(""))) === 1) Promise.resolve().then(() => this.passOnReports());
	}
	takeReport(error) {
		const code = error instanceof SegmentError && error.code;
		const index = this.#reports.findLastIndex((report) => report.code === code);
		return index < 0 ? error : this.#reports.splice(index, 1)[0];
	}
	passOnReports() {
		for (const report of this.#reports.splice(0)) this.#instance.report(report);
	}
	originOf({ cell }) {
		const { parts, store } = this.#instance;
		return cell && readString(store, fromWasm(parts.exports.mseg_check_origin(cell))) || "";
	}
};

var instantiate = (module, { imports, finish }) => WebAssembly.instantiate(module, imports).then(finish);
var initialize = (instance, { wasi }) => wasi ? wasi.initialize(instance) : instance.exports._initialize?.();
var partsOf$1 = (module, { exports }, memory = exports.memory) => ({
	module,
	memory,
	exports,
	find: (name) => exports[name],
	findGlobal: (name) => exports[name],
	malloc: exports.malloc,
	free: exports.free,
	table: exports.__indirect_function_table
});
var exportsName = (module, name) => WebAssembly.Module.exports(module).some((it) => it.name === name);

var withChecks = (launch) => ((module, options, ours = [], how = void 0) => {
	if (!exportsName(module, "mseg_check_narrow")) return launch(module, options, ours, how);
	const checker = new Checker(module);
	const { imports, finish } = launch(module, options, [{ env: checker.imports }, ...ours], how);
	return {
		imports,
		finish(instance) {
			const started = finish(instance);
			checker.serve(started[INSTANCE] ?? started);
			return started;
		}
	};
});

function bytesOf(base64) {
	const text = atob(base64);
	return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}
var plainCore = async () => bytesOf(require("../cores/memseg.cjs"));
var sharedCore = async () => bytesOf(require("../cores/memseg-threads.cjs"));

var SIZE = 1024;
var WANTED = 1025;
var isUndisturbed = ({ doubts, pending }) => doubts - pending.length === 1;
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
		const { parts, recovery } = this.#core.instance;
		const { mark } = recovery;
		this.#address = fromWasm(parts.exports.mseg_js_read_ahead(this.#core.result(21)));
		recovery.mark = () => {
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
		if (isUndisturbed(this.#core.instance.recovery)) this.#startOver();
		else this.#empty();
	}
	#watch(run) {
		return (...raws) => {
			if (this.#address === 0) return run(...raws);
			const { recovery } = this.#core.instance;
			this.#empty();
			recovery.doubts++;
			try {
				return run(...raws);
			} finally {
				recovery.doubts--;
			}
		};
	}
	#read(storage, offset, address, size) {
		if (fromWasm(address) === this.#address && this.#grant(storage, offset)) return 0;
		return this.#readExactly(storage, offset, address, size);
	}
	#grant(storage, offset) {
		const { instance, storages } = this.#core;
		if (!isUndisturbed(instance.recovery) || storages.storageOf(storage).isShared) return false;
		const at = wordAt(this.#address);
		const wanted = this.#words()[at + WANTED];
		if (this.#readExactly(storage, offset, this.#address, wanted) !== 0) return false;
		if (!this.#isDue) instance.recovery.add(this.#ending);
		this.#isDue = true;
		this.#words()[at + SIZE] = wanted;
		return true;
	}
};

function importsFor(module, sources) {
	const imports = Object.create(null);
	for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
		const holder = sources.map((source) => source?.[from]).find((it) => it?.[name] !== void 0);
		if (!holder) {
			let advice = `pass it in the ${from.startsWith("wasi") ? "wasi" : "imports"} option`;
			if (kind === "memory") advice = "if that is shared, use loadShared";
			if (name.startsWith("mseg_")) advice = "update memseg";
			fail("unsupported", `the module imports the ${kind} ${from}.${name}; ${advice}`);
		}
		const isMethod = kind === "function" && !Object.hasOwn(holder, name) && typeof holder[name] === "function";
		imports[from] ??= Object.create(null);
		imports[from][name] = isMethod ? holder[name].bind(holder) : holder[name];
	}
	return imports;
}
function link$1(module, options, ours, wasiImports, prepare) {
	const { wasi } = options;
	let memory;
	const system = wasiImports?.(wasi, () => memory);
	const unheard = { env: { emscripten_notify_memory_growth() {} } };
	const theirs = wasi ? [system, options.imports] : [options.imports, system];
	const imports = importsFor(module, [
		...ours,
		...theirs,
		unheard
	]);
	return {
		imports,
		finish(instance) {
			memory = instance.exports.memory ?? imports.env.memory;
			if (prepare) prepare(instance.exports);
			else initialize(instance, options);
			return partsOf$1(module, instance, memory);
		}
	};
}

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
	write(bytes) {
		for (const byte of bytes) if (byte === NEWLINE) this.#endLine();
		else this.#bytes.push(byte);
		if (!this.#willFlush) Promise.resolve().then(() => this.flush());
		this.#willFlush = true;
	}
	flush() {
		this.#willFlush = false;
		if (this.#bytes.length > 0) this.#endLine();
	}
	#endLine() {
		const bytes = Uint8Array.from(this.#bytes.splice(0));
		this.print(decode(bytes, 0, bytes.length));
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
	const bytes = new Uint8Array(data().buffer, fromWasm(address), fromWasm(size));
	for (let at = 0; at < bytes.length; at += RANDOM_CHUNK) {
		const chunk = new Uint8Array(Math.min(RANDOM_CHUNK, bytes.length - at));
		bytes.set(crypto.getRandomValues(chunk), at);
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
	const { imports, finish } = link$1(module, options, [{ env: core.imports }, ...more], wasiImports, prepare);
	const readAhead = !(options.imports || options.wasi) && exportsName(module, "mseg_js_read_ahead") ? new ReadAhead(core, imports) : null;
	return {
		imports,
		finish(instance) {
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

async function fetchOrRead(location) {
	if (!globalThis.process?.versions?.node || /^(https?|data|blob):/.test(`${location}`)) return fetch(location);
	const system = await Promise.resolve().then(() => /* @__PURE__ */ __toESM(require(
		/* @vite-ignore */
		/* webpackIgnore: true */
		["node", "fs/promises"].join(":")
	), 1)).catch(() => null);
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

var bundled;
async function load$2(source, options = {}) {
	checkOptions(options, LOAD_OPTIONS);
	const module = await (source === void 0 ? bundledCore() : compileModule(await source));
	return instantiate(module, withChecks(launchCore)(module, options));
}
function bundledCore() {
	bundled ??= plainCore().then(compileModule);
	return bundled.catch((error) => {
		bundled = void 0;
		throw error;
	});
}

var idOf$1 = (memory) => memoryIds.get(memory) ?? fail("unsupported", "only native memory of loadShared is shared; post a SharedArrayBuffer itself");
var stackLimits = /* @__PURE__ */ new WeakMap();
function onSpareStack(exports, name) {
	exports.__set_stack_limits?.(...NO_LIMITS);
	const status = exports[name]();
	exports.__set_stack_limits?.(...stackLimits.get(exports) ?? NO_LIMITS);
	return status;
}
async function loadShared$1(source, options = {}) {
	checkIsolated();
	checkOptions(options, LOAD_OPTIONS);
	const module = await compileModule(await (source === void 0 ? sharedCore() : source));
	return instantiate(module, withChecks(launchShared)(module, options));
}
function share(value) {
	const ticket = (memory, rest) => ({
		memseg: idOf$1(memory),
		...rest
	});
	if (value instanceof Segment) {
		const { _life, _address, _size, _readOnly } = value;
		return ticket(_life.store.memory, {
			handle: _life.ref,
			view: [
				_address,
				_size,
				_readOnly
			]
		});
	}
	if (value instanceof Arena) return ticket(value._state.instance.parts.memory, { handle: value._state.data });
	if (!(value instanceof Runtime)) badArgument("a value", "a Runtime, Arena or Segment", value);
	const { module, memory } = value._instance.parts;
	if (!globalThis.SharedArrayBuffer) fail("unsupported", "this engine has no SharedArrayBuffer; let each worker load its own");
	return ticket(memory, {
		module,
		memory
	});
}
async function joinRuntime$1(ticket, options = {}) {
	const { memseg, module, memory } = ticket ?? {};
	if (!module) badArgument("a ticket", "share(runtime)", ticket);
	checkOptions(options, LOAD_OPTIONS);
	memoryIds.set(memory, memseg);
	const launch = withChecks(launchCore)(module, options, [{ env: { memory } }], { prepare(exports) {
		options.wasi?.initialize({ exports: { memory: exports.memory } });
		const size = exports.__stack_pointer.value;
		if (onSpareStack(exports, "mseg_thread_join")) fail("memory", "there is no room for another stack");
		const top = exports.__stack_pointer.value;
		stackLimits.set(exports, [top, top - size]);
		exports.__set_stack_limits?.(top, top - size);
	} });
	return instantiate(module, launch);
}
function receive(runtime, ticket) {
	const instance = instanceOf$1(runtime);
	const { memseg, handle, view } = ticket ?? {};
	if (!handle || memseg !== idOf$1(instance.parts.memory)) badArgument("a ticket", "of an arena or segment of this memory", ticket);
	const core = coreOf$1(instance, "a ticket");
	const state = handle.flags & 8 ? core.global() : core.stateOf(handle);
	return view ? new Segment(state.life ?? state.current(), view[0], view[1], view[2]) : arenaOf(state);
}
function leaveRuntime(runtime) {
	const instance = instanceOf$1(runtime);
	const { parts, recovery, scratch } = instance;
	idOf$1(parts.memory);
	const core = coreOf$1(instance, "leaving");
	recovery.saveStack();
	if (scratch.used === 0) parts.free(takeBlock(scratch));
	const code = core.holds ? "busy" : CODES[onSpareStack(parts.exports, "mseg_thread_leave")];
	if (code === "busy") fail(code, "end the calls, borrows and confined arenas of this worker first");
	if (code === "unsupported") fail(code, "only a joined runtime can leave");
	core.shutDown(() => fail("closed", "this worker has left the runtime"));
	if (code === "corrupt") fail(code, "the C stack overflowed; build with a larger STACK_SIZE");
}

var elementOf = (name, size, alignment, takesBytes) => ({
	name,
	size,
	alignment,
	takesBytes
});
function findBytes(argument, alignment) {
	const { value, flags, call } = argument;
	const { store } = call;
	const segment = segmentOf(value);
	const home = segment?._life.store;
	if (segment) {
		if (home?.memory) addressIn(store, segment);
		segment._check((flags & 2) !== 0, home === store ? alignment : 1);
		argument.hold(segment);
		if (home === store) return;
	}
	const [buffer, offset, size] = segment && home ? [
		home.buffer,
		segment._address,
		segment._size
	] : locate(value);
	argument.size = size;
	if (buffer === store.memory?.buffer) argument.origin = offset;
	else argument.array = new Uint8Array(buffer, offset, size);
}
function takeBuffer(call, index, value, flags, scalar, element) {
	const argument = new Argument(call, index, value, flags);
	argument.element = element;
	if (value === null && flags & 4) return argument;
	findBytes(argument, element.alignment);
	const given = !argument.segment && arrayName(value)?.replace("Clamped", "") || scalar.arrayName;
	if (given !== scalar.arrayName && !(given === U8.arrayName && element.takesBytes)) badArgument("it", `a buffer of ${element.name}`, value);
	const { size } = argument;
	if (size % element.size !== 0) badArgument("its size", `a multiple of ${element.size}`, size);
	argument.count = size / element.size;
	return argument;
}
var isNative = ({ segment, call }) => segment?._life.store === call.store;
function isViewInPlace({ call, value, flags, origin, size, element }) {
	if (flags & (8 | 16 | 32) || call.isAsync || origin % element.alignment) return false;
	if (call.held !== null) return false;
	for (let other = call.last; other !== null; other = other.previous) if (!(other.origin < 0 || other.origin >= origin + size || other.origin + other.size <= origin) && other.value !== value && (flags | other.flags) & 2) return false;
	return true;
}
function twinCopy({ previous, value, flags, size, element }) {
	if (flags & (8 | 32)) return 0;
	for (let other = previous; other !== null; other = other.previous) {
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
		argument.address = argument.previous !== null && twinCopy(argument) || call.reserve(argument.size, argument.element.alignment, flags & 8 ? argument : void 0);
		if (flags & 1) copyIn(argument);
	}
	return argument.address;
}
function copyIn({ call, address, size, array, origin }) {
	const { store } = call;
	if (array !== null) copyArrayIn(store, U8, address, size, array);
	else if (origin >= 0) store.bytesTo(address + size).copyWithin(address, origin, origin + size);
}
function zeroBuffer(argument) {
	if (!argument.value || isNative(argument)) return;
	const { call, value, address } = argument;
	for (let other = argument.flags & 32 ? null : call.last; other; other = other.previous) if (other.value === value && other.address === address && other.flags & 1) return;
	zero(call.store, address, argument.size);
}
function copyBack(argument, count = argument.count) {
	if (!argument.value || argument.items || argument.address === argument.origin) return;
	const { call, address, array, origin } = argument;
	const size = count * argument.element.size;
	call.at = argument.index;
	if (array !== null) copyArrayOut(call, U8, address, size, array);
	else call.store.bytesTo(address + size).copyWithin(origin, address, address + size);
}
function copyArrayOut(call, scalar, address, size, array) {
	const view = call.scratch.output.over(call.store, scalar, address, size >>> scalar.shift);
	try {
		arraySet(array, view);
	} catch {
		failDetached();
	}
}

function noteRepeats(call, ...buffers) {
	for (let i = 1; i < buffers.length; i++) for (let j = 0; j < i; j++) if (buffers[i] === buffers[j]) call.isQuick = false;
}
var takeArray = (call, index, value, flags, scalar) => call.isQuick === true && arrayName(value) === scalar.arrayName && outsideArraySize(call.store, value) || takeOther(call, index, value, flags, scalar, scalar);
var takeOther = (call, index, value, flags, scalar, element) => call.isQuick && segmentOf(value)?._holdFor(call, flags & 2, element) || takeBuffer(call, index, value, flags, scalar, element);
function takeElements(call, index, value, flags, scalar, element = scalar) {
	if (flags & (8 | 32)) return takeBuffer(call, index, value, flags, scalar, element);
	const size = call.isQuick && arrayName(value) === scalar.arrayName && outsideArraySize(call.store, value);
	if (size && size % element.size === 0 && element.alignment <= 64) return size;
	return takeOther(call, index, value, flags, scalar, element);
}
function placeArray(call, index, value, taken, read) {
	if (typeof taken !== "number") return taken._address ?? placeBuffer(taken);
	call.at = index;
	const { scratch, store } = call;
	const address = scratch.take(taken) || call.reserve(taken, 1);
	if (read !== void 0) copyArrayIn(store, read, address, taken, value);
	return address;
}
var ZEROS = /* @__PURE__ */ new Uint8Array(1024);
var zeros = /* @__PURE__ */ Array(1024);
function zeroArray({ store }, taken, address) {
	if (typeof taken !== "number") return zeroBuffer(taken);
	if (taken >= zeros.length) return zero(store, address, taken);
	zeros[taken] ??= ZEROS.subarray(0, taken);
	arraySet(store.bytesTo(address + taken), zeros[taken], address);
}
function returnArray(call, index, value, taken, address, scalar, count, unit) {
	if (typeof taken !== "number") return copyBack(taken, count);
	call.at = index;
	copyArrayOut(call, scalar, address, count === void 0 ? taken : count * unit, value);
}
var countOf = (taken, unit) => typeof taken === "number" ? taken / (unit ?? 1) : taken.count ?? taken._size / (unit ?? 1);

var anyArrayLike = (value) => ({
	...U8,
	arrayName: arrayName(value)?.replace("Clamped", "") ?? U8.arrayName
});
function takeUntyped(call, index, value, flags) {
	const name = arrayName(value);
	return name === void 0 || name === U8.arrayName ? takeElements(call, index, value, flags, U8) : takeBuffer(call, index, value, flags, anyArrayLike(value), U8);
}

function lendBuffer({ call, index }, value, flags, element, source) {
	const { kind, byteLength, alignment, order, _type, _name } = element;
	const scalar = _type && order === "le" ? _type : void 0;
	const expected = !scalar || _name === "void" ? anyArrayLike(value) : scalar;
	const described = elementOf(kind, byteLength, alignment, !scalar);
	const argument = takeBuffer(call, index, value, flags | 32 | MEMBER, expected, described);
	if (source) {
		const { _life, _address } = source.original;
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
	const lists = [[], []];
	for (let it = last; it !== null; it = it.previous) if (it.flags & 2048) lists[+(typeof it.value === "function")].push(it);
	for (const list of lists) list.sort((a, b) => a.address - b.address);
	sorted.set(last, lists);
	return lists;
}
function lentMemberAt({ last }, address, size, isFunction) {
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
	for (let it = call.last; it !== null; it = it.previous) {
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
	if (!target?._life.store.memory || home.memory && home !== target._life.store) badMember(name, "an address, null, or a native segment or callback of the same runtime", value);
	target._life.check();
	return target._address;
}
function sequenceMember(value, count, name) {
	if (value?.length !== count) badMember(name, `an array of ${count}`, value);
	return value[RECORD_LAYOUT] ? [...value] : value;
}

var ONE_SCALAR = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));
function stage(argument, bytes, write, value) {
	const { call } = argument;
	argument.array = bytes;
	call.staged = new DataView(bytes.buffer);
	write(call, 0, value);
	call.staged = null;
}
function takeStruct(call, index, value, write, size, alignment, offset) {
	call.at = index;
	if (call.fixed === 0) return takeStaged(call, value, write, size, alignment);
	const address = call.fixed + offset;
	write(call, address, value);
	return address;
}
function takeStaged(call, value, write, size, alignment) {
	const argument = new Argument(call, call.at, value, 1 | 32);
	argument.element = elementOf("struct", size, alignment, true);
	argument.size = size;
	stage(argument, new Uint8Array(size), write, value);
	return argument;
}
var placeStruct = (taken) => typeof taken === "number" ? taken : placeBuffer(taken);
function reinterpret(call, index, value, write, read) {
	call.at = index;
	call.staged = ONE_SCALAR;
	try {
		write(call, 0, value);
		return read(call, 0);
	} finally {
		call.staged = null;
	}
}
function valueAt$1(call, index, address, read) {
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
function takeObjects(call, index, value, flags, scalar, element) {
	if (!isObjects(value)) return takeElements(call, index, value, flags, scalar, element);
	const argument = new Argument(call, index, value, flags);
	argument.element = element ?? scalar;
	argument.items = [];
	return argument;
}
function listObjects(argument) {
	if (!argument.items) return null;
	const { call, value } = argument;
	call.at = argument.index;
	const objects = Array.isArray(value) ? copyOfList(value) : [value];
	for (const item of argument.flags & 1 ? [] : objects) if (typeof item !== "object" || !item || Array.isArray(item) || ArrayBuffer.isView(item)) badArgument("a struct", "an object", item);
	argument.items = objects;
	argument.count = objects.length;
	argument.size = objects.length * argument.element.size;
	return objects;
}
function hasOwnCopy(argument) {
	const { call, value, flags } = argument;
	for (let other = flags & 32 ? null : call.last; other; other = other.previous) if (other !== argument && other.value === value) return false;
	return !(flags & 8);
}
function readObjects(argument, writeAll) {
	const objects = listObjects(argument);
	if (objects === null) return;
	const { call, size, element } = argument;
	if (element.alignment <= call.shared && hasOwnCopy(argument)) argument.address = call.scratch.take(size);
	if (argument.address === 0) stage(argument, newBytes(size), writeAll, objects);
	else writeAll(call, argument.address, objects);
}
var placeObjects = (call, index, value, taken, read) => taken.items ? placeBuffer(taken) : placeArray(call, index, value, taken, read);
function assignObjects(argument, assignAll, count = argument.count) {
	const { call, items } = argument;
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

function segmentFor(call, at, size) {
	if (!call.staged) return segmentAt(call.store, at, size);
	const segment = Segment.of(dataOf(call, 0)).asSlice(at, size);
	segment._life.store.home = call.store;
	return segment;
}
var reading = null;
var callBeingRead = () => reading;
var parentOfResult;
var parentBeingRead = () => parentOfResult;
var resultReader = (read, parent = null) => (call, at) => {
	parentOfResult = parent;
	try {
		return read(call, at);
	} finally {
		parentOfResult = void 0;
	}
};
var readerOf$1 = (layout) => (call, at) => {
	const { byteLength, _access } = layout;
	const segment = segmentFor(call, at, byteLength);
	reading = call;
	try {
		return _access.get.call(segment, 0);
	} finally {
		reading = null;
	}
};
var writerOf = (layout) => (call, at, value) => {
	const { byteLength, _access, _hasPointers } = layout;
	const { store } = call;
	if (!_hasPointers && value?.[RECORD_LAYOUT] && copyRecord(call, at, value, byteLength, layout)) return;
	_access.plan(store, value, true).store(segmentFor(call, at, byteLength).fill(0), 0);
};
function plan(argument, values, { _access }) {
	const { store } = argument.call;
	argument.planned = values.map((value) => _access.plan(store, value, true));
}
function planStruct(call, index, value, layout) {
	const argument = new Argument(call, index, value, 1 | 32);
	argument.element = elementOf(layout.kind, layout.byteLength, layout.alignment, true);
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
	const argument = takeObjects(call, index, objects, flags | 32 | MEMBER, described);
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
	const { planned } = argument;
	if (!planned) return;
	const { call, address, size, element } = argument;
	const { instance } = call.site;
	const { store } = call;
	call.at = argument.index;
	const holder = {
		call,
		index: argument.index,
		lendMember: (value, flags, of, source) => Array.isArray(value) ? lendObjects(argument, value, flags, of) : lendBuffer(argument, value, flags, of, source),
		label: "a copy",
		instance,
		finish() {},
		allocateFor: (_, room, alignment) => segmentAt(store, call.lend(new Block(instance, room, alignment)).address, room)
	};
	const life = new Life(store, holder, null);
	const segment = new Segment(life, address, size, false).fill(0);
	for (const [i, it] of planned.entries()) it.store(segment, i * element.size);
	const holds = life.links?.hold(segment);
	if (holds) call.lend(holds);
}
function replanObjects(argument, layout) {
	plan(argument, argument.items ?? [], layout);
	storePlanned(argument);
}

var same = (value) => value;
var swapping = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));
function swapper(from, to) {
	const nameOf = (type) => type.arrayName.replace("Array", "");
	const put = swapping[`set${nameOf(from)}`];
	const take = swapping[`get${nameOf(to)}`];
	return (value) => {
		put.call(swapping, 0, value, true);
		return take.call(swapping, 0, false);
	};
}
function scalarAccessors(layout) {
	const type = layout._type;
	const { kind } = layout;
	const swaps = layout.order === "be" && type.size > 1;
	const raw = swaps ? [
		U16,
		U32,
		U64
	][type.size >> 2] : type;
	const [load, store] = ["get", "set"].map((verb) => Segment.prototype[verb + raw.name.toUpperCase()]);
	const decode = swaps ? swapper(raw, type) : kind === "bool" ? Boolean : same;
	const encode = swaps ? swapper(type, raw) : same;
	const isPlain = !swaps && kind === type.name;
	return {
		raw,
		decode,
		encode,
		store,
		plan(home, value) {
			const number = encode(toNumber(home, layout, value));
			return {
				size: type.size,
				store: (segment, offset) => store.call(segment, offset, number)
			};
		},
		get: isPlain ? load : function(offset) {
			return decode(load.call(this, offset));
		},
		set: isPlain ? store : function(offset, value, name) {
			store.call(this, offset, encode(toNumber(this._life.store, layout, value, name)));
		}
	};
}
function toNumber(store, { kind, _type }, value, name) {
	if (kind === "bool") return isBool(value) ? +value : refuseMember(kind, value, name);
	if (kind === "pointer") return addressForMember(store, value, name);
	return _type?.accepts(value) ? value : refuseMember(kind, value, name);
}

function isSimple({ kind, inner, _fields: fields, _leaf, _isPartial }) {
	if (kind === "padding" || _leaf || _isPartial) return false;
	if (kind === "sequence") return isSimple(inner);
	return fields.every(({ name, offset, layout }, i) => name !== "__proto__" && isSimple(layout) && offset + layout.byteLength <= (fields[i + 1]?.offset ?? 1e400));
}
function filledBytes({ array, byteLength, kind, count, inner, _fields }) {
	if (array) return byteLength;
	if (kind === "sequence") return count * filledBytes(inner);
	return _fields.reduce((sum, { layout }) => sum + filledBytes(layout), 0);
}

var KINDS = /* @__PURE__ */ "f32 f64 i32 u32 pointer i16 u16 i8 u8 bool i64 u64".split(" ");
var GROUP = -1;
var SEQUENCE = -2;
function shapeOf(layout, name, offset = 0, next = null) {
	const isSequence = layout.kind === "sequence";
	let inner = isSequence ? shapeOf(layout.inner, name) : null;
	for (const field of [...layout._fields].reverse()) inner = shapeOf(field.layout, field.name, field.offset, inner);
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
function packScalar(shape, call, at, value) {
	const { code } = shape;
	const isLittle = shape.order === "le";
	const number = typeof value === "number" && (code < 2 || code === 2 && (value | 0) === value) ? value : toNumber(call.store, shape.layout, value, shape.name);
	const data = dataOf(call, at + 1);
	if (code === 0) data.setFloat32(at, number, isLittle);
	else if (code === 1) data.setFloat64(at, number, isLittle);
	else if (code < 5) data.setInt32(at, number, isLittle);
	else if (code < 7) data.setInt16(at, number, isLittle);
	else if (code < 10) data.setInt8(at, number);
	else data.setBigInt64(at, number, isLittle);
}
function pack(shape, call, at, value) {
	if (shape.code === GROUP) {
		if (!isObject(value)) refuseMember("struct", value, shape.name);
		for (let part = shape.inner; part !== null; part = part.next) if (part.code >= 0) packScalar(part, call, at + part.offset, value[part.name]);
		else pack(part, call, at + part.offset, value[part.name]);
	} else if (shape.code === SEQUENCE) {
		const element = shape.inner;
		const { count } = shape.layout;
		const items = sequenceMember(value, count, shape.name);
		for (let i = 0; i < count; i++) pack(element, call, at + i * element.layout.byteLength, items[i]);
	} else packScalar(shape, call, at, value);
}
function unpack(shape, data, at) {
	const isLittle = shape.order === "le";
	switch (shape.code) {
		case 0: return data.getFloat32(at, isLittle);
		case 1: return data.getFloat64(at, isLittle);
		case 2: return data.getInt32(at, isLittle);
		case 3:
		case 4: return data.getUint32(at, isLittle);
		case 5: return data.getInt16(at, isLittle);
		case 6: return data.getUint16(at, isLittle);
		case 7: return data.getInt8(at);
		case 8: return data.getUint8(at);
		case 9: return data.getUint8(at) !== 0;
		case 10: return data.getBigInt64(at, isLittle);
		case 11: return data.getBigUint64(at, isLittle);
		case GROUP: return unpackMembers(shape, data, at);
		default: return unpackElements(shape, data, at);
	}
}
function unpackMembers(shape, data, at) {
	const value = {};
	for (let part = shape.inner; part !== null; part = part.next) value[part.name] = unpack(part, data, at + part.offset);
	return value;
}
function unpackElements({ inner, layout }, data, at) {
	const element = inner;
	const values = [];
	for (let i = 0; i < layout.count; i++) values.push(unpack(element, data, at + i * element.layout.byteLength));
	return values;
}
function simpleWriter(layout, shape) {
	const size = layout.byteLength;
	const isPadded = filledBytes(layout) < size;
	return (call, at, value) => {
		if (shape.code < 0 && value?.[RECORD_LAYOUT] && copyRecord(call, at, value, size, layout)) return;
		if (isPadded) zeroPadding(dataOf(call, at + size), at, at + size);
		pack(shape, call, at, value);
	};
}
function moverOf(layout, job) {
	const size = layout.byteLength;
	const shape = isSimple(layout) ? shapeOf(layout) : null;
	const read = shape ? (call, at) => unpack(shape, dataOf(call, at + size), at) : readerOf$1(layout);
	const write = shape ? simpleWriter(layout, shape) : writerOf(layout);
	return {
		read,
		write,
		readAll: (call, at, count) => Array.from({ length: count }, (_, i) => read(call, at + i * size)),
		writeAll(call, at, values) {
			for (let i = 0; i < values.length; i++) write(call, at + i * size, values[i]);
		},
		assignAll(call, at, objects, count) {
			for (let i = 0; i < count; i++, at += size) {
				const object = objects[i];
				if (shape === null) assignMembers(object, read(call, at));
				else for (let part = shape.inner; part !== null; part = part.next) object[part.name] = unpack(part, dataOf(call, at + size), at + part.offset);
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
var load$1 = (code, name, layout, address, stage = "collect") => code.emit(stage, new Mover(layout, "read"), [code.call, address], {
	name,
	isSafe: true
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
function keyOf$1(name) {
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
function countScalars({ array, kind, count, inner, _fields }) {
	if (array) return 1;
	if (kind === "sequence") return count * Math.max(1, countScalars(inner));
	return _fields.reduce((sum, { layout }) => sum + countScalars(layout), 0);
}
var isPrintable = (layout) => isSimple(layout) && countScalars(layout) <= MOST_SCALARS;
var at = (offset) => offset === 0 ? "at" : `at + ${offset}`;
function access(verb, { _type, byteLength, order }, ...operands) {
	if (byteLength > 1) operands.push(`${order === "le"}`);
	return `data.${verb}${_type?.arrayName.replace("Array", "")}(${operands.join(", ")})`;
}
function partsOf({ kind, inner, count, _fields }, offset) {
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
	const parts = partsOf(layout, offset).map(([name, ...part]) => `${typeof name === "string" ? `${keyOf$1(name)}: ` : ""}${valueAt(...part)},`);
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
	#check({ kind, count, _type }, value, name) {
		const { scope, lines } = this;
		const label = name === void 0 ? "" : `, ${literalOf(name)}`;
		let source = value;
		if (kind === "pointer") source = `${scope.refer(addressMember)}(call, ${value}${label})`;
		if (kind === "sequence") source = `${scope.refer(sequenceMember)}(${value}, ${count}${label})`;
		const variable = source === "value" ? source : this.names.claim(name ?? "checked");
		if (variable !== source) lines.push(`const ${variable} = ${source};`);
		if (source !== value) return variable;
		const accepts = kind === "bool" ? isBool : _type?.accepts ?? isObject;
		const isWrong = accepts === isFloat ? `typeof ${variable} !== 'number'` : `!${scope.refer(accepts)}(${variable})`;
		const refusal = `${scope.refer(refuseMember)}('${_type ? kind : "struct"}', ${variable}${label})`;
		lines.push(`if (${isWrong}) ${refusal};`);
		return variable;
	}
	read(layout, value, offset, name) {
		const { array } = layout;
		const variable = this.#check(layout, value, name);
		if (array) this.#scalars.push({
			layout,
			offset,
			variable
		});
		for (const [key, part, start] of array ? [] : partsOf(layout, offset)) if (typeof key === "string") this.read(part, memberOf(variable, key), start, key);
		else this.read(part, `${variable}[${key}]`, start, name);
	}
	write(size) {
		const { scope, lines } = this;
		let filled = 0;
		const padTo = (end) => {
			if (end > filled) lines.push(`${scope.refer(zeroPadding)}(data, ${at(filled)}, ${at(end)});`);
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
	const struct = !layout.array && scope.identify(layout);
	if (struct) {
		const copy = `${scope.refer(copyRecord)}(call, at, value, ${size}, ${struct})`;
		body.lines.push(`if (value?.[${scope.refer(RECORD_LAYOUT)}] && ${copy}) return;`);
	}
	body.read(layout, "value", 0);
	body.write(size);
	return body.lines;
}
var JOBS = {
	read: ["", (layout, scope) => isPrintable(layout) ? [`const data = ${scope.refer(dataOf)}(call, ${at(layout.byteLength)});`, `return ${valueAt(layout, 0)};`] : [`return ${scope.refer(readerOf$1)}(${scope.refer(layout)})(call, at);`]],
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
		...indented([`const value = ${printMover(layout, "read", scope)}(call, at), object = objects[i];`, ...isPrintable(layout) ? layout._fields.map(({ name }) => `${memberOf("object", name)} = ${memberOf("value", name)};`) : [`${scope.refer(assignMembers)}(object, value);`]]),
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
var beginningOf = ({ state, begin, site, parameters, isCallback, call }) => [{
	operation: state,
	operands: [site],
	into: call
}, {
	operation: begin,
	operands: isCallback ? [call] : [
		call,
		ARGUMENT_COUNT,
		parameters.length
	]
}];
function variablesIn(given, found = /* @__PURE__ */ new Set()) {
	const operand = resolve$1(given);
	if (operand instanceof Variable) found.add(operand);
	if (operand instanceof Expression) for (const it of operand.operands) variablesIn(it, found);
	return found;
}
function variablesToDeclare({ steps, returned, cleanup, isCallback }) {
	const used = isCallback ? /* @__PURE__ */ new Set() : variablesIn(returned);
	for (const it of cleanup.flatMap(({ operands }) => operands)) variablesIn(it, used);
	return steps.flatMap(({ operands, into, unless, guard }) => {
		for (const it of operands) variablesIn(it, used);
		return into && (unless || guard || used.has(into)) ? [into] : [];
	});
}
var Printer = class {
	#names = /* @__PURE__ */ new Map();
	#setUp = [];
	constructor(procedure, scope) {
		this.procedure = procedure;
		this.scope = scope;
		this.free = new Names(scope.has);
		this.#names.set(ARGUMENT_COUNT, "arguments.length");
		this.parameters = procedure.parameters.map((it) => this.operand(it));
		this.error = this.free.claim("error");
		this.declared = variablesToDeclare(procedure);
	}
	operand(given) {
		const operand = resolve$1(given);
		if (typeof operand !== "symbol" && Object(operand) !== operand) return literalOf(operand);
		if (operand instanceof Expression) return operand.operation === listOf ? `[${this.#list(operand.operands)}]` : this.#apply(operand);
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
		const end = operands.findLastIndex((it) => resolve$1(it) !== void 0) + 1;
		return operands.slice(0, end).map((it) => this.operand(it)).join(", ");
	}
	#apply({ operation, operands }) {
		return `${this.operand(operation)}(${this.#list(operands)})`;
	}
	#catching(operation) {
		return `${this.operand(operation)}(${this.operand(this.procedure.call)}, ${this.error});`;
	}
	#statement(step) {
		const { into, unless, guard, awaits } = step;
		let line = `${awaits ? "await " : ""}${this.#apply(step)};`;
		if (into) line = `${this.declared.includes(into) ? "" : "const "}${this.operand(into)} = ${line}`;
		if (unless) line = `if (${this.operand(unless[0])} !== ${unless[1]}) ${line}`;
		return guard ? `try { ${line} } catch (${this.error}) { ${this.#catching(guard)} }` : line;
	}
	#body() {
		const { steps, returned, onError, cleanup, end, call, isCallback } = this.procedure;
		const first = beginningOf(this.procedure).map((it) => this.#statement(it));
		const firstValues = this.declared.map((it) => `${this.operand(it)} = ${literalOf(it.initial)}`);
		if (firstValues.length > 0) first.push(`let ${firstValues.join(", ")};`);
		const lines = steps.map((step) => this.#statement(step));
		const ending = [...cleanup, {
			operation: end,
			operands: [call]
		}].map((it) => this.#statement(it));
		const answer = resolve$1(returned) === void 0 ? [] : [`return ${this.operand(returned)};`];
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
		const { into, awaits } = step;
		if (into && into === resolve$1(returned) && !awaits && !this.declared.includes(into)) lines.splice(-1, 1, `return ${this.#apply(step)};`);
		else lines.push(...answer);
		return [
			...first,
			"try {",
			...indented(lines),
			last
		];
	}
	factory(more) {
		const { site, target, setUp, isAsync, isCallback } = this.procedure;
		const name = isCallback ? "callback" : this.procedure.name;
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
	new Printer(procedure, scope).factory(more);
	return new Printer(procedure, scope).factory(more);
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
		if (procedure.isCallback && ++this.#callbacks > MANY) {
			if (this.#shared.size === MANY) this.#shared.clear();
			this.#shared.set(source, make);
		}
		return make(...scope.values.keys());
	}
	#evaluate(source) {
		try {
			return new Function(`'use strict'; // ${this.#count++}\n${source}`)();
		} catch (error) {
			if (error instanceof SyntaxError || error instanceof RangeError) throw error;
			this.#isForbidden = true;
			return;
		}
	}
};
var compiler = /* @__PURE__ */ new Compiler();

function compiling(options = {}) {
	if (typeof options !== "object" || !options || options.compiler !== void 0) return options;
	return Object.setPrototypeOf({
		...options,
		compiler
	}, Object.getPrototypeOf(options));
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
		it._leaf?.name
	]}`;
	if (facts(a) !== facts(b)) return false;
	const innerOf = (it) => it.array ? it._target() : it.inner;
	if (a.inner && (a.array || a.kind === "sequence")) return isSameLayout(innerOf(a), innerOf(b), met);
	return a.members.every(({ name, offset, layout }, i) => {
		const other = b.members[i];
		return name === other.name && offset === other.offset && isSameLayout(layout, other.layout, met);
	});
}

function printLayout(layout, levels) {
	const { kind, members } = layout;
	if (layout.array) return layout.order === "be" ? `${kind}be` : kind;
	if (layout._leaf) return layout._leaf.name;
	if (kind === "padding") return `padding(${layout.byteLength})`;
	if (kind === "sequence") return `[${layout.count}]${printLayout(layout.inner, levels)}`;
	if (!levels) return kind;
	return `${kind} { ${members.map((m) => `${m.name === null ? "" : `${m.name}: `}${printLayout(m.layout, levels - 1)} @${m.offset}`).join(", ")} }`;
}

var MAX_DEPTH = 64;
var Layout = class Layout {
	constructor({ kind, byteLength = 0, alignment = 1, order = "le", _type, _family, _leaf, _flexible, _isPartial = false, _name, inner, count = 0, members = [] }) {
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
		this.array = _type?.Type;
		this._type = _type;
		this.inner = isGroup ? Object.freeze(Object.fromEntries(fields.map(({ name, layout }) => [name, layout]))) : inner;
		this.count = count;
		this.members = Object.freeze(members.map((member) => Object.freeze(member)));
		this._fields = fields;
		this.depth = depth;
		this._family = _family;
		this._leaf = _leaf;
		this._flexible = _flexible;
		this._isPartial = _isPartial;
		this._hasPointers = _leaf?.isPointer ?? parts.some((part) => part._hasPointers);
		this._name = _name;
		this._access = this._family.accessorsOf(this);
		Object.freeze(this);
	}
	withAlignment(alignment) {
		checkAlignment(alignment);
		return new Layout({
			...this,
			alignment
		});
	}
	withOrder(order) {
		if (!this.array || order !== "le" && order !== "be") fail("argument", `only a scalar has an order, 'le' or 'be'`);
		return new Layout({
			...this,
			order
		});
	}
	to(target) {
		if (this.kind !== "pointer") fail("argument", "only a pointer has a target");
		return new Layout({
			...this,
			inner: typeof target === "function" ? target : checkLayout(target)
		});
	}
	path(...steps) {
		return Object.freeze((this._family.resolve ?? resolveEmpty)(this, steps));
	}
	equals(other) {
		return other instanceof Layout && isSameLayout(this, other, /* @__PURE__ */ new Map());
	}
	toString() {
		return printLayout(this, 2);
	}
	get [IS_LAYOUT]() {
		return true;
	}
	_elements(segment) {
		return elements(segment, this);
	}
	_split(segment, parts) {
		return split(segment, this, parts);
	}
	_record(segment, offset) {
		return recordOf(segment.asSlice(offset, this._flexible ? void 0 : this.byteLength), this);
	}
	_recordAt(life, address, readOnly) {
		return recordOf(segmentOver(life, address, this, 1, readOnly), this);
	}
	_recordIn(handle, address) {
		return this._recordAt(lifeOfViews(handle), address, false);
	}
	_sizeAt(segment, offset) {
		return this._flexible?.(segment, offset) ?? this.byteLength;
	}
	_target() {
		return targetOf$1(this);
	}
	_follow(segment, offset, count) {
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
function groupParts(kind, pairs, padded, pack = 1e400) {
	let end = 0;
	let alignment = 1;
	const names = /* @__PURE__ */ new Set();
	const members = pairs.map(([name, given], index) => {
		if (name !== null && (typeof name !== "string" || names.has(name))) fail("argument", `member ${index} needs a name of its own, or null`);
		names.add(name);
		const bits = checkLayout(given)._leaf?.bits;
		const free = kind === "union" ? 0 : end;
		const own = Math.min(given.alignment, pack);
		const [start, layout] = bits ? bits.placeAt(free, pack !== 1e400) : [8 * alignUp(Math.ceil(free / 8), own), packedTo(given, pack)];
		const offset = Math.floor(start / 8);
		const gap = offset - Math.ceil(free / 8);
		if (!padded && gap > 0) fail("layout", `member ${name ?? index} needs c.padding(${gap}) before it`);
		if (bits?.width === 0 && name !== null) fail("layout", `member ${name} has no bits, and so can have no name`);
		end = Math.max(end, start + (bits ? bits.width : 8 * layout.byteLength));
		if (!bits || name !== null) alignment = Math.max(alignment, own);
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
	if (layout.array) return layout._access.get.call(segment, offset);
	segment._life.check();
	if (layout._leaf) return layout._leaf.get(segment, offset);
	const inner = layout.inner;
	if (layout.kind === "sequence") {
		const items = [];
		for (let i = 0; i < layout.count; i++) items.push(read(segment, inner, offset + i * inner.byteLength));
		return items;
	}
	const value = inner && { ...inner };
	for (const { name, layout: part, offset: at } of layout._fields) {
		value[name] = read(segment, part, offset + at);
		if (value[name] === void 0) delete value[name];
	}
	return value;
}
function extentOf({ offset, layout: { byteLength, _leaf } }) {
	const bits = _leaf?.bits;
	const start = offset + (bits?.shift ?? 0) / 8;
	return [start, start + (bits ? bits.width / 8 : byteLength)];
}
var Plan = class {
	pieces = [];
	partials = [];
	overlaps = false;
	#isInPartial = false;
	constructor(home, size) {
		this.home = home;
		this.size = size;
	}
	add(layout, offset, value, mayOverlap, name, parent) {
		const inner = layout.inner;
		const { _leaf: leaf, _isPartial: isPartial } = layout;
		const viewed = inner && value?.[RECORD_LAYOUT];
		if (layout.array) this.pieces.push({
			layout,
			offset,
			number: toNumber(this.home, layout, value, name),
			value,
			name
		});
		else if (leaf) {
			const number = leaf.check(this.home, value, name, parent);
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
		const fields = layout._fields;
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
			const measured = part._leaf?.measures;
			if (measured !== void 0 && value[measured] !== void 0) continue;
			const member = value[key];
			if (member === void 0 && this.#isInPartial) continue;
			this.add(part, offset + fields[i].offset, member, mayOverlap, key, value);
		}
	}
	reconcile() {
		const disagree = () => fail("argument", "the members of a union disagree; give only one");
		if (this.pieces.some(({ layout }) => layout._leaf?.isPointer)) disagree();
		const isVague = ({ layout, number }) => +(layout.kind === "bool" || Number.isNaN(number));
		this.pieces.sort((a, b) => isVague(b) - isVague(a));
		const trial = Segment.of(new ArrayBuffer(this.size));
		this.store(trial, 0);
		for (const { layout, offset, number } of this.pieces) {
			const given = layout.kind === "f32" ? Math.fround(number) : number;
			const stored = read(trial, layout, offset);
			const found = layout._leaf?.check(this.home, stored) ?? toNumber(this.home, layout, stored);
			if (found !== given && !Object.is(found, given)) disagree();
		}
	}
	store(segment, base) {
		for (const piece of this.pieces) {
			const prepare = piece.layout._leaf?.prepare;
			if (prepare) piece.number = prepare(segment, piece.number);
		}
		for (const { layout, offset } of this.partials) segment.asSlice(base + offset, layout.byteLength).fill(0);
		for (const { layout, offset, number, value, name } of this.pieces) {
			const { store, encode, assigned } = layout._access;
			if (layout.array) store.call(segment, base + offset, encode(number));
			else layout._leaf?.store(segment, base + offset, number);
			assigned?.(segment, base + offset, value, name);
		}
	}
};
function planWrite(home, layout, value, mayOverlap, name) {
	const plan = new Plan(home, layout.byteLength);
	plan.add(layout, 0, value, mayOverlap, name);
	if (plan.overlaps) plan.reconcile();
	return plan;
}
var groupAccessors = (layout) => ({
	get(offset) {
		return read(this, layout, offset);
	},
	set(offset, value, name) {
		const plan = planWrite(this._life.store, layout, value, false, name);
		withBytes(this, offset, plan.size, true, () => plan.store(this, offset));
	},
	plan: (home, value, mayOverlap = false) => planWrite(home, layout, value, mayOverlap)
});
var LEAVES = { accessorsOf: groupAccessors };

var GROUPS = {
	accessorsOf: groupAccessors,
	defineMembers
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
		_family: GROUPS
	});
}
function groupOf(parts) {
	const { kind, byteLength } = parts;
	const members = [...parts.members];
	const measured = /* @__PURE__ */ new Set();
	for (const [index, { layout }] of parts.members.entries()) layout._leaf?.joinIn?.(kind, members, index, measured);
	const tail = members.find(({ layout }) => layout._flexible);
	if (tail && (tail !== members.at(-1) || kind === "union" || tail.layout.kind !== "flexible")) fail("layout", "a flexible array must be the last member of the outermost struct");
	const _flexible = tail && ((segment, offset) => Math.max(byteLength, tail.offset + tail.layout._sizeAt(segment, offset + tail.offset)));
	return new Layout({
		...parts,
		members,
		_flexible,
		_family: GROUPS
	});
}
function structAt$1(kind, name, byteLength, alignment, list) {
	return groupOf({
		kind,
		byteLength,
		alignment,
		members: list().map(([name, offset, layout, bit = 0]) => {
			const most = (offset | alignment) & -(offset | alignment);
			return {
				name,
				offset,
				layout: layout._leaf?.bits?.placeAt(bit, true)[1] ?? packedTo(layout, most)
			};
		}),
		_name: name
	});
}
function partial(layout) {
	if (!/^(struct|union)$/.test(checkLayout(layout).kind)) refuseType(layout, "a struct or a union");
	return new Layout({
		...layout,
		_isPartial: true
	});
}

function takeValues(call, index, value, flags, layout) {
	const { kind, byteLength, alignment } = layout;
	const argument = new Argument(call, index, value, flags | 32);
	argument.element = elementOf(kind, byteLength, alignment, false);
	if (value === null && flags & 4) return argument;
	if (!Array.isArray(value)) badArgument("it", `an array of ${kind}s`, value);
	if (flags & 2 && !Object.isExtensible(value)) badArgument("it", "an array that can be changed", value);
	argument.items = [value];
	argument.count = value.length;
	argument.size = value.length * byteLength;
	return argument;
}
var takeValue = (call, index, value, layout) => takeValues(call, index, value === null ? null : [value], 1 | 4, layout);
function planValues(argument, layout) {
	const { items } = argument;
	planObjects(argument, layout);
	argument.items = items;
}
function replanValues(argument, layout) {
	argument.items = Array.from({ length: argument.count }, (_, i) => argument.value[i]);
	replanObjects(argument, layout);
}
function assignValues(argument, layout, count = argument.count) {
	const { call, value, address } = argument;
	if (value === null) return;
	call.at = argument.index;
	const read = readerOf$1(layout);
	const values = Array.from({ length: count }, (_, i) => read(call, address + i * layout.byteLength));
	for (let i = 0; i < count; i++) value[i] = values[i];
}
function lentValuesAt(call, index, address, flags, life, layout, count = 1) {
	const bytes = lentBufferAt(call, index, address, flags, life, layout.byteLength, count);
	return bytes && sequenceOf(layout, count)._record(bytes, 0);
}

var loansOfCalls = /* @__PURE__ */ new WeakMap();
var holderOf = ({ _life: { store } }) => store.memory ?? store.buffer;
var endOf = ({ _address, _size }) => _address + _size;
function outermost(segments) {
	let end = -1;
	segments.sort((a, b) => a._address - b._address || b._size - a._size);
	return segments.filter((it) => {
		const reachesFurther = endOf(it) > end;
		if (reachesFurther) end = endOf(it);
		return reachesFurther;
	});
}
var Loans = class {
	#originals = /* @__PURE__ */ new Map();
	constructor(call, core) {
		this.call = call;
		this.arena = openArena(core, call.site.name, 1e400, false);
		loansOfCalls.set(call, this);
	}
	add(segment) {
		const { _address, _size, _readOnly, _life } = segment;
		const lent = _life.store.memory ? this.arena.wrap(_address, _size) : this.arena.lend(segment);
		const segments = this.#originals.get(holderOf(segment))?.segments ?? [];
		segments.push(segment);
		this.#originals.set(holderOf(segment), {
			segments,
			isSorted: false
		});
		return _readOnly ? lent.asReadOnly() : lent;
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
			if (segments[middle]._address <= part._address) low = middle + 1;
			else high = middle;
		}
		const found = segments[low - 1];
		return found && endOf(part) <= endOf(found) ? found : void 0;
	}
	release() {
		loansOfCalls.delete(this.call);
		this.arena._end(false);
	}
};
var lend = (call, core, segment) => (loansOfCalls.get(call) ?? call.lend(new Loans(call, core))).add(segment);
function pastLoans(call, given) {
	const loans = call && loansOfCalls.get(call);
	const original = given._life.owner === loans?.arena._state && loans.originalOf(given);
	if (!original) return given;
	const { _address, _size, _readOnly } = given;
	return new Segment(original._life, _address, _size, _readOnly);
}

var wordsAt = (core, address, size) => core.words(wordAt(address + size)).slice(wordAt(address), wordAt(address + size));
function putWords(core, address, words) {
	const index = wordAt(address);
	const memory = core.words(index + words.length);
	for (let i = 0; i < words.length; i++) memory[index + i] = words[i];
}
function refIn(core, words, index) {
	const ref = refIn$1(words, index);
	const { memory } = core.instance.parts;
	const end = ref.cell + 16;
	return (end <= 4 * core.words().length || end <= memory.buffer.byteLength) && ref.cell % 8 === 0 ? ref : {
		...ref,
		cell: 0,
		flags: 0
	};
}
function wordsOfSegment(core, { _life: life, _address, _size, _readOnly }) {
	const { cell, flags, generation, storage } = life.ref;
	life.check();
	core.expose(life.owner);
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
	const life = state.life ?? state.current();
	const isReadOnly = (key & 1) !== 0;
	if (!(key & 2)) return new Segment(life, start, size, isReadOnly);
	if (life.isAlive && host !== core.result(21)) fail("unsupported", "the heap segment belongs to a host written in C; copy it in first");
	const known = life.direct ? core.storages.storageOf(storage) : void 0;
	const buffer = known?.store.buffer ?? /* @__PURE__ */ new ArrayBuffer(0);
	const store = heapStore(buffer, 2 ** (key >>> 8));
	const lent = new Life(store, state, {
		...ref,
		storage: known?.buffer ?? 0
	}).decidedBy(life);
	return new Segment(lent, (known?.base ?? 0) + start, size, isReadOnly);
}
function wordsOfArena(core, { _state: state }) {
	state.current();
	core.expose(state);
	const { cell, flags, generation } = state.data;
	return [
		flags,
		generation,
		cell
	];
}
var arenaOfWords = (core, words) => arenaOf(core.stateOf(refIn(core, words, 0)));

var coreFor = (site, index) => coreOf$1(site.instance, site.labelOf(index));
var isKnownToCore = (core, { _life }) => _life.ref !== null && _life.owner?.instance === core.instance;
function checkSegment(store, value) {
	const segment = rebase(store, segmentOf(value) ?? Segment.of(value));
	if (segment._life.store.memory) addressIn(store, segment);
	checkLendable(segment);
	return segment;
}
function takeSegment(call, index, value) {
	const argument = new Argument(call, index, value, 32);
	argument.hold(checkSegment(call.store, value));
	argument.count = argument.size;
	return argument;
}
function wordsOfArgument(argument, core) {
	const { call } = argument;
	const segment = argument.segment;
	call.at = argument.index;
	return wordsOfSegment(core, isKnownToCore(core, segment) ? segment : lend(call, core, segment));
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
	if (!Arena._is(value) || value._state.backend !== core) badArgument("it", "an arena of this runtime", value);
	value._state.current();
	return value;
}
function checkArena(call, index, value, core) {
	call.at = index;
	checkOpenArena(core, value);
}
function putArena(call, index, arena, address, core) {
	call.at = index;
	putWords(core, address, wordsOfArena(core, arena));
}
function arenaGivenAt(call, index, address, core) {
	call.at = index;
	return arenaOfWords(core, wordsAt(core, address, 16));
}
function checkSingle(call, index, length, note) {
	call.at = index;
	if (length > 1) fail("bounds", `it is one element, but seems to be given a length of ${length}; write the note ${note}`);
}

function leafLayout(kind, leaf, parts) {
	const { byteLength, alignment } = leaf.stored ?? {};
	return new Layout({
		kind,
		byteLength,
		alignment,
		...parts,
		_family: LEAVES,
		_leaf: leaf
	});
}

var scalar = (kind, type) => new Layout({
	kind,
	_type: type,
	_family: { accessorsOf: scalarAccessors },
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
		_family: LEAVES
	});
}

var memberLabel = (name) => name === void 0 ? "a member" : `member ${show(name)}`;
function checkTargetSegment(home, value, name, expected) {
	const segment = segmentOf(value);
	if (segment?._life.store !== pointedInto(home).store) badMember(name, expected, value);
	segment._life.check();
	return segment;
}
function lenderOf({ _life }) {
	const owner = _life.owner;
	return owner?.lendMember && owner;
}
var pointerLeaf = (kind, leaf) => leafLayout(kind, {
	...leaf,
	stored: pointer,
	isPointer: true
});

function argumentAround(call, address) {
	let argument = call.last;
	while (argument !== null && !(address >= argument.address && address < argument.address + argument.size)) argument = argument.previous;
	return argument;
}
function partOfArgument(call, address, given, readOnly) {
	const argument = argumentAround(call, address);
	if (argument === null) return void 0;
	const { store } = call;
	const { segment, index } = argument;
	const rest = argument.address + argument.size - address;
	const size = given ?? rest;
	if (segment?._life.store === store) return new Segment(segment._life, address, size, readOnly || segment._readOnly);
	if (size > rest) fail("bounds", `it runs ${size - rest} bytes past the end of parameter ${index}`);
	const copy = Segment.of(store.bytesTo(address + size).slice(address, address + size));
	Object.assign(copy._life.store, {
		home: store,
		alignment: MAX_ALIGNMENT
	});
	return readOnly ? copy.asReadOnly() : copy;
}

function nameOf(layout) {
	const text = layout._name ?? `${layout}`;
	return text.length > 100 ? `${text.slice(0, 96)} ...` : text;
}
function takeRecord(call, index, value, flags, layout) {
	if (value === null && flags & 4) return 0;
	const argument = new Argument(call, index, value, flags);
	const segment = segmentOf(value);
	if (!segment?._life.store.memory) badArgument("it", "a record in native memory", value);
	const address = addressIn(call.store, segment);
	segment._check((flags & 2) !== 0, 1);
	argument.hold(segment);
	const given = value[RECORD_LAYOUT];
	if (given && given !== layout && !given.equals(layout)) fail("argument", `it must be a record of ${nameOf(layout)}, not of ${nameOf(given)}`);
	checkPlace(segment, layout, 0);
	checkBounds(segment, 0, layout._sizeAt(segment, 0));
	return address;
}
var alone = (call, address) => lifeAt(call.site.instance, address);
function lent({ site: { instance } }, address, life) {
	if (!instance.parts.frees) return life;
	const memory = new CMemory(instance, address);
	Object.assign(memory.life, {
		owner: null,
		home: life,
		ref: null
	});
	life.watched ??= [];
	life.watched.push(memory);
	placesOf$1(instance).add(memory);
	return memory.life;
}
function recordAt(call, index, address, flags, layout, home = alone, parent, lookUp) {
	if (address === 0) return null;
	call.at = index;
	const readOnly = !(flags & 2);
	const part = lookUp?.(call, address, layout._flexible ? void 0 : layout.byteLength, readOnly);
	if (part) return layout._recordAt(part._life, part._address, part._readOnly);
	return layout._recordAt(home(call, address, parent), address, readOnly);
}
function viewAt(call, index, address, flags, element, count, home = alone, parent, lookUp) {
	const size = count * element.size;
	const readOnly = !(flags & 2);
	checkArrayAt(call, index, address, size, element.alignment);
	return lookUp?.(call, address, size, readOnly) ?? new Segment(home(call, lastByteOf(address, size), parent), address, size, readOnly);
}
var lastByteOf = (address, size) => address + Math.max(size - 1, 0);

var HandleState = class extends Owner {
	holds = 0;
	isInBriefCall = false;
	ended = "";
	isGone = false;
	isFreed = false;
	place = this;
	next = null;
	previous = this;
	life = null;
	destructor = null;
	root = this;
	#handle = null;
	constructor(type, address, isOwned, free, layout) {
		super(type.instance);
		this.type = type;
		this.quickType = type.places.frees?.poll ? null : type;
		this.address = address;
		this.isOwned = isOwned;
		this.free = free;
		this.layout = layout;
	}
	get label() {
		return `the ${this.type.name} handle`;
	}
	get handle() {
		const { debug } = this.instance;
		if (debug !== null) return debug.handleOf(this);
		this.#handle ??= new Handle(this);
		return this.#handle;
	}
	get isInUse() {
		const { recovery } = this.instance;
		return this.isInBriefCall && recovery.doubts > recovery.pending.length || this.holds > 0 || !!this.life?.holds;
	}
	get isOpen() {
		this.type.places.frees?.poll?.();
		return !this.ended;
	}
	check() {
		if (!this.isOpen) fail("closed", `${this.label} ${this.ended}`);
	}
	hold() {
		this.holds++;
	}
	release() {
		this.holds--;
		this.released();
	}
	finish() {
		this.released();
	}
	notify(waiter) {
		this.quickType = null;
		this.life?.end("was closed");
		return super.notify(waiter);
	}
	checkCanFree() {
		if (this.isOwned && this.free === null && this.destructor === null) fail("unsupported", `${this.label} has no free; declare one, or pass it as c.consumed`);
	}
	checkIdle(ownHolds) {
		this.holds -= ownHolds;
		const isBusy = this.family().some((it) => it.isInUse);
		this.holds += ownHolds;
		if (isBusy) fail("busy", `${this.label}, or what lives within it, is in use by a call or a borrow`);
	}
	close(mayWait) {
		const { recovery } = this.instance;
		const { length } = recovery.pending;
		const isAlone = this.children === null && this.destructor === null && this.free !== null && !this.isInUse;
		if (!isAlone) {
			this.checkCanFree();
			if (!mayWait) this.checkIdle(0);
		}
		const stack = recovery.enter();
		if (isAlone) this.#free(stack);
		else this.retire();
		throwSince(recovery, length);
	}
	retire() {
		if (this.isOwned) this.#retireAliases(true);
		if (super.retire()) return true;
		for (const it of this.family()) it.end("was closed");
		return false;
	}
	end(how) {
		if (this.ended) return;
		const { debug } = this.instance;
		this.ended = debug === null ? how : how + debug.handleEnded(this);
		this.quickType = null;
		this.life?.end(this.ended);
	}
	destroy() {
		if (this.destructor !== null) return this.destructor();
		if (!this.isGone) this.#free(this.instance.recovery.saveStack());
		return true;
	}
	#free(stack) {
		const { free } = this;
		if (free !== null) this.life?.links?.dropStale();
		this.#giveUp("was closed");
		this.hold();
		if (free !== null) runFree(this.instance, free, this.address, stack);
		this.leaveParents();
		if (this.isOwned) this.kept?.letGo(this, true);
		this.release();
	}
	leaveTable() {
		this.type.places.remove(this.place);
	}
	#giveUp(how) {
		this.end(how);
		if (!this.isGone) this.leaveTable();
		this.isGone = true;
		this.free = this.destructor = null;
	}
	freed(how) {
		for (const it of this.family()) {
			it.#giveUp(it === this ? how : `was within an object that ${how}`);
			it.isFreed = true;
			it.leaveParents();
		}
	}
	consume(name, isFree) {
		this.#retireAliases(isFree);
		for (const child of [...this.children ?? []].reverse()) child.retire();
		this.#giveUp(`was consumed by ${name}`);
	}
	#retireAliases(isFree) {
		for (const it of this.family()) it.retireAliases(isFree && this.isOwned ? this : void 0);
	}
	retireAliases(_released) {}
	consumed(isFreed) {
		this.leaveParents();
		this.kept?.letGo(this, isFreed);
	}
};
function checkHandle(type, value) {
	const state = Handle._stateOf(value);
	if (state?.type !== type) {
		if (state?.type.name === type.name) fail("argument", "it is of another runtime");
		const advice = value === null ? "; NULL needs nullable" : "";
		fail("argument", `it must be a ${type.name} handle, not ${show(value)}${advice}`);
	}
	state.check();
	return state;
}

var typesOf$1 = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function handleTypeOf(instance, name) {
	const types = typesOf$1(instance);
	if (!types.has(name)) types.set(name, {
		instance,
		name,
		places: placesOf$1(instance)
	});
	return types.get(name);
}

var rootOf = (owner) => owner instanceof HandleState ? owner.root : owner;
function liveWithin(state, parent) {
	adopt(parent, state);
	if (parent instanceof HandleState && parent.ended) state.end(parent.ended);
}
var lastAncestors = /* @__PURE__ */ new WeakMap();
function isWithin(owner, ancestor) {
	if (!owner || !ancestor.children?.size) return owner === ancestor;
	const above = /* @__PURE__ */ new Set([owner]);
	for (const next of above) {
		if (next === ancestor || lastAncestors.get(next) === ancestor) {
			lastAncestors.set(owner, ancestor);
			return true;
		}
		for (const parent of next.parents ?? []) above.add(parent);
	}
	return false;
}
function alsoWithin(state, parent) {
	if (!state.parents?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
}

var MEMORY = "";
var innerPlacesOf = /* @__PURE__ */ perInstance((instance) => new Places(instance));
var members = /* @__PURE__ */ new WeakMap();
function handlesIn(root, type) {
	const byType = members.get(root) ?? /* @__PURE__ */ new Map();
	if (!byType.has(type)) members.set(root, byType.set(type, /* @__PURE__ */ new Map()));
	return byType.get(type);
}
var BorrowedState = class extends HandleState {
	isUnclaimed = false;
	get label() {
		return this.type.name === MEMORY ? "the block" : super.label;
	}
	checkCanFree() {
		if (!this.isUnclaimed || this.destructor !== null) return;
		fail("unsupported", `${this.label} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
	}
	leaveTable() {
		if (this.root === this) return super.leaveTable();
		innerPlacesOf(this.instance).remove(this.place);
		handlesIn(this.root, this.type).delete(this.address);
	}
	retireAliases(released) {
		const { type, address } = this;
		if (released) {
			if (type.places.frees || otherReferenceTo(released)) return;
			for (let above = rootAbove(released); above; above = rootAbove(above)) handlesIn(above, type).get(address)?.retire();
		} else for (const places of [type.places, innerPlacesOf(this.instance)]) for (const place of placesNear(places, address)) {
			const other = stateAt(place, type, address);
			if (other && other !== this && !other.isOwned) other.retire();
		}
	}
};
function rootAbove({ parents }) {
	const [parent] = parents ?? [];
	return parent instanceof HandleState ? parent.root : void 0;
}
function stateAt(place, type, address) {
	if (place.type !== type || place.address !== address) return void 0;
	return place instanceof HandleState ? place : place.state.deref();
}
function findState(type, address, test) {
	const place = findPlace(type.places, address, (it) => {
		const state = stateAt(it, type, address);
		return state && test(state);
	});
	return place ? stateAt(place, type, address) : void 0;
}
var otherReferenceTo = (state) => findState(state.type, state.address, (it) => it.isOwned && it !== state);
function borrow(type, address, layout, parent, isUnclaimed = false) {
	const owned = findState(type, address, (it) => it.isOwned);
	if (owned) return owned;
	const root = parent && rootOf(parent);
	const known = (root && handlesIn(root, type).get(address)) ?? findState(type, address, (it) => it === (root ?? it));
	if (known) {
		known.layout ??= layout;
		return known;
	}
	const state = new BorrowedState(type, address, false, null, layout);
	state.isUnclaimed = isUnclaimed;
	if (root instanceof HandleState) root.place.weaken?.(state);
	(parent ? innerPlacesOf(type.instance) : type.places).add(state.place);
	if (parent && root) {
		state.root = root;
		handlesIn(root, type).set(address, state);
		liveWithin(state, parent);
	}
	return state;
}
function borrowWithin(type, address, layout, parent) {
	const state = borrow(type, address, layout, parent);
	if (!state.isOwned) alsoWithin(state, parent);
	return state;
}
function lifeWithin(parent, home, address) {
	const type = handleTypeOf(parent.instance, MEMORY);
	const life = lifeOfViews(borrowWithin(type, address - address % 8, void 0, parent));
	if (life.home === life) Object.assign(life, {
		home,
		ref: home.ref
	});
	return life;
}

function ownerOf(instance, value) {
	const life = value instanceof Life ? value : segmentOf(value)?._life;
	if (!life) return value ? Handle._stateOf(value) ?? void 0 : void 0;
	if (life.owner?.isGlobal) return void 0;
	return life.owned ?? new LifeOwner(instance, life);
}
function prepareParent(instance, value, index) {
	if (value === null) return;
	if (segmentOf(value)?._life.store !== instance.store && !Handle._stateOf(value)) {
		const what = `parameter ${index}, which gives its lifetime,`;
		badArgument(what, "a handle or a native segment", value);
	}
	ownerOf(instance, value);
}

function lifeInside(instance, address, life) {
	const { owner, home } = life;
	if (!owner || !instance.parts.frees) return life;
	if (owner.isGlobal) return lifeAt(instance, address);
	const parent = !owner.shared && !life.ended && ownerOf(instance, life);
	return parent ? lifeWithin(parent, home, address) : life;
}
function inside({ site: { instance } }, address, parent) {
	if (parent === null) return lifeAt(instance, address);
	return lifeInside(instance, address, segmentOf(parent)?._life ?? lifeOfViews(parent[HANDLE_STATE]));
}
function lifeBehind(instance, address, { home }) {
	if (!instance.parts.frees) return home;
	return home.owner instanceof CMemory ? lifeAt(instance, address) : lifeInside(instance, address, home);
}
function lifeGivenBy(call, address) {
	const { instance } = call.site;
	let owner;
	for (let it = instance.parts.frees ? null : call.last; it !== null; it = it.previous) if (it.held instanceof HandleState && !it.held.isGone) owner = it.held;
	return owner ? lifeOfViews(owner) : lifeAt(instance, address);
}
function endWithArgument(call, index, handle) {
	const state = handle?.[HANDLE_STATE];
	const argument = state && argumentAround(call, state.address);
	if (!argument) return;
	call.at = index;
	const life = argument.segment?._life;
	if (life?.store !== call.store) {
		if (argument.flags & 8) return;
		state.freed(`pointed into a copy of parameter ${argument.index} of ${call.site.name}, which has ended; pass a native segment`);
	} else if (!life.owner?.shared && !life.ended) {
		const parent = ownerOf(call.site.instance, life);
		if (parent) alsoWithin(state, parent);
	}
}

var sources = /* @__PURE__ */ new WeakMap();
function copyOf(original) {
	const { _address, _size, _readOnly, _life } = original;
	const bytes = _life.store.bytesTo(_address + _size).slice(_address, _address + _size);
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
		isChanged: !!(before && new Uint8Array(value._life.store.buffer))?.some((byte, i) => byte !== before?.[i])
	};
}
function synchronised(value) {
	sources.get(value)?.before?.set(new Uint8Array(value._life.store.buffer));
}

var BLOCK = 64;
var contains = (target, address, size) => target instanceof Segment && address >= target._address && address + size <= target._address + target._size;
var running = /* @__PURE__ */ new Set();
function heldSegmentAt(store, address, size) {
	for (const holds of running) {
		const found = holds.instance.store === store && holds.segmentAt(address, size);
		if (found) return found;
	}
}
var lifetimeOf$1 = (target) => target instanceof Segment ? target._life : target;
var allOf = (life) => ({
	_life: life,
	_address: 0,
	_size: ADDRESS_LIMIT,
	_readOnly: false
});
var Holds = class {
	targets = /* @__PURE__ */ new Set();
	#index = null;
	#earlier = null;
	constructor(segment, earlier) {
		this.instance = pointedInto(segment._life.store);
		running.add(this);
		const met = /* @__PURE__ */ new Set();
		const segments = [segment];
		try {
			for (const next of segments) for (const link of next._life.home.links?.within(next) ?? []) {
				const target = met.has(link) ? null : this.#hold(link, earlier);
				met.add(link);
				const reached = target instanceof Segment ? target : target?.life?.links && allOf(target.life);
				if (reached) segments.push(reached);
			}
		} catch (error) {
			this.release();
			throw error;
		}
		this.#earlier = earlier;
	}
	#hold(link, earlier) {
		const { _life: life, _address, _size } = link.struct;
		if (life.owner?.isFreed) return null;
		const target = link.verify(life.home === life ? link.struct : new Segment(life.home, _address, _size, false));
		if (target === null) return null;
		if (earlier?.targets.has(target) || this.targets.has(target)) return target;
		try {
			lifetimeOf$1(target).check();
		} catch (error) {
			throw located(error, link.label);
		}
		lifetimeOf$1(target).hold();
		this.targets.add(target);
		return target;
	}
	segmentAt(address, size) {
		if (this.#index === null) {
			this.#index = new RangeIndex();
			for (const it of this.targets) if (it instanceof Segment) for (const set of this.#index.setsAt(it._address, it._size)) set.add(it);
		}
		for (const it of this.#index.setsAt(address, 0)[0]) if (contains(it, address, size)) return it;
	}
	release() {
		running.delete(this);
		this.#earlier?.release();
		for (const target of this.targets) this.instance.recovery.release(lifetimeOf$1(target));
	}
};
var Links = class {
	#blocks = /* @__PURE__ */ new Map();
	#toCheck = 0;
	constructor(life) {
		this.life = life;
	}
	set(link) {
		const block = Math.floor(link.address / BLOCK);
		const links = this.#blocks.get(block) ?? [];
		const old = links.find(({ address }) => address === link.address);
		this.#toCheck += +!link.isInner - +(old?.isInner === false);
		this.#blocks.set(block, [...links.filter((it) => it !== old), link]);
	}
	targetAt(address) {
		const link = this.#blocks.get(Math.floor(address / BLOCK))?.find((it) => it.address === address);
		return link?.struct._life.owner?.isFreed ? void 0 : link?.target;
	}
	within({ _address: start, _size: size }) {
		const found = [];
		const look = (links = []) => {
			for (const link of links) if (link.address >= start && link.address < start + size) found.push(link);
		};
		if (size / BLOCK > this.#blocks.size) this.#blocks.forEach(look);
		else for (let at = Math.floor(start / BLOCK); at * BLOCK < start + size; at++) look(this.#blocks.get(at));
		return found;
	}
	hold(segment, earlier = null) {
		return this.#toCheck === 0 || this.within(segment).length === 0 ? earlier : new Holds(segment, earlier);
	}
	holdAll(isEnding, earlier) {
		const hold = () => this.hold(allOf(this.life), earlier);
		return isEnding ? destroying(hold) : hold();
	}
	dropStale() {
		const { life } = this;
		const { ended } = life;
		life.reopen();
		runCleanup(pointedInto(life.store), () => this.holdAll(true)?.release());
		if (ended) life.end(ended);
	}
};
function link(struct, offset, target, label, verify, isInner = false) {
	const { home } = struct._life;
	home.links ??= new Links(home);
	const address = struct._address + offset;
	home.links.set({
		address,
		struct,
		target,
		label,
		verify,
		isInner
	});
}
var targetAt = ({ _life, _address }, offset) => _life.home.links?.targetAt(_address + offset);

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
		link(struct, offset, target, memberLabel(name), (struct) => {
			const address = struct.getU32(offset);
			const size = sizeAt(struct, offset);
			if (length ? size === 0 : address === 0) return null;
			if (target === null && address !== 0) return null;
			if (isDestroying() && !target?.isAlive) {
				struct.setU32(offset, 0);
				length?.write(struct, offset, 0);
				return null;
			}
			if (target === null) fail("bounds", `${memberLabel(name)} is NULL, but ${length?.name} is not 0`);
			if (!contains(target, address, size)) fail("bounds", `${memberLabel(name)} has ${size} bytes at offset ${address - target._address}, outside ${describe(target)}`);
			return target;
		});
	}
	function sizeOutside(value, name) {
		if (typeof value !== "object") badMember(name, "a buffer, a native segment or null", value);
		if (Array.isArray(value) && element.members.length > 0) return value.length * byteLength;
		try {
			return segmentOf(value)?._size ?? locate(value)[2];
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
			const instance = pointedInto(struct._life.store);
			const { store } = instance;
			const address = struct.getU32(offset);
			if (address === 0) return null;
			const size = sizeAt(struct, offset);
			const call = callBeingRead();
			const lent = parentBeingRead() === void 0 && call && lentMemberAt(call, address, size, false);
			if (lent) return partOfLent(lent, address, length ? size : lent.address + lent.size - address, byteLength);
			const assigned = targetAt(struct, offset);
			const target = contains(assigned, address, 0) ? assigned : heldSegmentAt(store, address, size);
			if (target) return target.asSlice(address - target._address, length || least ? size : void 0);
			store.bytesTo(address + size);
			if (call) return partOfArgument(call, address, size, !writes) ?? givenBy(call, address, size);
			const last = lastByteOf(address, size);
			const life = struct.isNative ? lifeBehind(instance, last, struct._life) : lifeAt(instance, last);
			return new Segment(life, address, size, !writes);
		},
		check(home, value, name, parent) {
			const isNative = value === null || segmentOf(value)?._life.store.memory;
			const target = isNative && value !== null ? checkTargetSegment(home, value, name, EXPECTED) : null;
			const size = isNative ? target?._size ?? 0 : sizeOutside(value, name);
			const count = size / byteLength;
			if (writes && target?._readOnly) fail("readonly", `C writes to ${memberLabel(name)}`);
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
		store(struct, offset, { target, name, count, address = target?._address ?? 0 }) {
			length?.write(struct, offset, count);
			struct.setU32(offset, address);
			linkTo(struct, offset, target, name);
		},
		watch(struct, offset, name) {
			if (targetAt(struct, offset) === void 0) linkTo(struct, offset, null, name);
		}
	});
}

var buffers = /* @__PURE__ */ new WeakMap();
function listMember(element, direction, least = 0, length = void 0) {
	const { byteLength, alignment } = element;
	const isLone = element.members.length === 0;
	const struct = isLone ? structAt$1("struct", void 0, byteLength, alignment, () => [[
		"item",
		0,
		element
	]]) : element;
	const buffer = bufferMember(struct, direction, least, length)._leaf;
	return pointerLeaf("buffer", {
		...buffer,
		join: (given) => listMember(element, direction, least, given),
		get(parent, offset) {
			const bytes = buffer.get(parent, offset);
			if (bytes === null) return null;
			if (Array.isArray(bytes)) return isLone ? bytes.map(({ item }) => item) : bytes;
			const { store } = pointedInto(parent._life.store);
			const all = bytes.isNative ? bytes : segmentAt(store, parent.getU32(offset), bytes.byteLength);
			const list = Array.from({ length: bytes.byteLength / byteLength }, (_, i) => {
				const value = read(all, element, i * byteLength);
				return element._leaf ? value : Object.freeze(value);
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
		prepare(parent, checked) {
			if (checked.bytes !== null && lenderOf(parent)) badMember(checked.name, "an array, or null", checked.bytes);
			return buffer.prepare(parent, checked);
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
function coreLayout(kind, byteLength, { read, isZero, check, wordsOf }) {
	const coreIn = (store) => coreOf$1(pointedInto(store), `an mseg_${kind}`);
	return leafLayout(kind, {
		name: kind,
		isPointer: true,
		listMember,
		get(struct, offset) {
			const words = new Uint32Array(byteLength / 4);
			for (let i = 0; i < words.length; i++) words[i] = struct.getU32(offset + 4 * i);
			return read(coreIn(struct._life.store), words);
		},
		check: (home, value, name) => ({
			name,
			value: value === null || isZero(value) ? null : naming(name, () => check(coreIn(home), value))
		}),
		prepare: (struct, { name, value }) => value === null ? [] : naming(name, () => wordsOf(coreIn(struct._life.store), value, struct)),
		store(struct, offset, words) {
			for (let i = 0; i < byteLength / 4; i++) struct.setU32(offset + 4 * i, words[i] >>> 0);
		}
	}, {
		byteLength,
		alignment: 8
	});
}
var segmentLayout = /* @__PURE__ */ coreLayout("segment", 32, {
	read: (core, words) => pastLoans(callBeingRead(), segmentOfWords(core, words)),
	isZero: (value) => segmentOf(value)?._life.ref?.cell === 0,
	check: (core, value) => checkSegment(core.instance.store, value),
	wordsOf(core, segment, struct) {
		const lender = lenderOf(struct);
		if (lender) return wordsOfArgument(takeSegment(lender.call, lender.index, segment), core);
		if (!isKnownToCore(core, segment)) badArgument("it", "a segment of an arena of this runtime, as arena.lend gives", segment);
		return wordsOfSegment(core, segment);
	}
});
var arenaLayout = /* @__PURE__ */ coreLayout("arena", 16, {
	read: arenaOfWords,
	isZero: (value) => Arena._is(value) && value._state.data?.cell === 0,
	check: checkOpenArena,
	wordsOf: wordsOfArena
});

var coreOf = (slot, code) => code.once("core", coreFor, code.site, slot.at);
var receiving = (operation) => (slot, code, address) => code.emitAt(slot, "collect", operation, [address, coreOf(slot, code)], { name: slot.name });
var segmentKind = {
	name: "segment",
	places: ANYWHERE,
	passing: () => "copy",
	placeResult: placeCell,
	cell: (type) => type,
	hasLength: true,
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
var arenaKind = {
	name: "arena",
	places: ANYWHERE,
	passing: () => "copy",
	placeResult: placeCell,
	cell: (type) => type,
	parameter(slot, code) {
		code.emitAt(slot, "check", checkArena, [slot.value, coreOf(slot, code)]);
		code.emitAt(slot, "fill", putArena, [
			slot.value,
			placeCell(slot, code),
			coreOf(slot, code)
		]);
	},
	receive: /* @__PURE__ */ receiving(arenaGivenAt),
	answer(slot, code, value, address) {
		code.emitAt(slot, "answer", checkArena, [value, coreOf(slot, code)]);
		code.emitAt(slot, "answer", putArena, [
			value,
			address,
			coreOf(slot, code)
		]);
	}
};
var indirectKind = {
	name: "indirect",
	places: BOTH_WAYS,
	passing: () => "i",
	cell: pointerCell,
	isNullable: true,
	mayBeItem: true,
	parameter(slot, code) {
		code.take(slot, takeValue, slot.type.of);
		code.use(slot, "read", planValues, slot.type.of);
		code.place(slot, "place", placeBuffer);
		code.use(slot, "place", storePlanned);
	},
	follow: (slot) => [valueAt$1, new Mover(slot.type.of, "read")]
};
var VALUES = {
	take: (slot, code) => code.take(slot, takeValues, flagsOf(slot), slot.type.of),
	placeWhole: placeObjects,
	read(slot, code) {
		if (slot.type.reads) code.use(slot, "read", planValues, slot.type.of);
		return [replanValues, slot.type.of];
	},
	place(slot, code) {
		if (slot.type.reads) code.use(slot, "place", storePlanned);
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
	_family: {
		...layout._family,
		lowering: {
			kind,
			objects: VALUES,
			pointerTo
		}
	}
});
var segment = /* @__PURE__ */ withLowering(segmentLayout, segmentKind);
var arena = /* @__PURE__ */ withLowering(arenaLayout, arenaKind);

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
		this.type._access.set.call(segment, offset + this.distance, this.#toValue(count));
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
	stored: type,
	measures,
	joinIn,
	get: (segment, offset) => read(segment, type, offset),
	check: (home, value, name) => toNumber(home, type, value, name),
	store(segment, offset, number) {
		type._access.set.call(segment, offset, number);
		onSet?.(segment, offset);
	}
});
function joinIn(kind, members, index, measured) {
	const { name, offset, layout } = members[index];
	const { measures, stored } = layout._leaf;
	const at = members.findIndex((member) => member.name === measures);
	const join = (members[at]?.layout._leaf)?.join;
	if (!join || name === null || kind === "union" || measured.has(at)) fail("layout", `member ${name ?? index} cannot be the length of ${show(measures)}`);
	measured.add(at);
	const distance = offset - members[at].offset;
	const joined = join(new Length(name, stored, distance));
	const { watch } = joined._leaf;
	const replace = (i, layout) => {
		members[i] = {
			...members[i],
			layout: packedTo(layout, members[i].layout.alignment)
		};
	};
	replace(at, joined);
	replace(index, lengthMember(measures, stored, (segment, own) => watch?.(segment, own - distance, `${measures}`)));
}

function accessorsOf(layout) {
	const plain = scalarAccessors(layout);
	function assigned(struct, offset, value, name) {
		const segment = segmentOf(value);
		const target = segment?._life.store === struct._life.store ? segment : null;
		if (target === null && targetAt(struct, offset) === void 0) return;
		const verify = (it) => {
			if (!contains(target, plain.get.call(it, offset), 0)) return null;
			if (!isDestroying() || target?.isAlive) return target;
			it.setU32(offset, 0);
			return null;
		};
		link(struct, offset, target, memberLabel(name), verify, !target || target._life === struct._life);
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
	accessorsOf,
	lifeBehind(struct, offset, address) {
		const target = targetAt(struct, offset);
		if (contains(target, address, 0)) return target._life;
		return lifeBehind(struct._life.store.instance, address, struct._life);
	}
};
var pointerMember = (pointer) => new Layout({
	...pointer,
	_family: POINTER_MEMBERS
});

var isVisible = ({ name, layout }) => name !== null && /^([iu]\d+|bits|enum|length|struct)$/.test(layout.kind);
function readerOf(members) {
	const visible = members.filter(isVisible).map((member) => ({
		...member,
		inner: member.layout.kind === "struct" ? readerOf(member.layout._fields) : void 0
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
	write(_segment, _offset, _count) {},
	choose: (_home, _parent, most) => most
});
var storeChecked = (buffer, length, unit) => (struct, offset, checked) => {
	buffer.store(struct, offset, checked);
	if (checked.target !== null || checked.outside === null) return;
	const [label, count] = [memberLabel(checked.name), checked.size / unit];
	link(struct, offset, null, label, (struct) => {
		const needed = length.read(struct, offset);
		if (count < needed) fail("bounds", `${label} has ${count} elements, but ${needed} are needed`);
		return null;
	});
};
function sizedMember(member, unit, rule) {
	const { name, join } = member._leaf;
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
			const buffer = join(length)._leaf;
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
		const bytes = store.bytesTo(address + size + this.unit);
		encode(text, bytes, address, this.codec);
		bytes.fill(0, address + size, address + size + this.unit);
	}
	sizeAt(store, address, room) {
		const end = findTerminator(store.bytesTo(address + room), address, address + room, this.codec);
		return end < 0 ? end : end - address;
	}
	read(store, address, size) {
		const rest = () => Math.max(0, (store.memory?.buffer.byteLength ?? 0) - address);
		size ??= this.sizeAt(store, address, rest());
		if (size < 0) fail("unterminated", `the string at address ${address} runs off the end of memory`);
		return decode(store.bytesTo(address + size), address, address + size, this.codec);
	}
};

function textMember(options, length) {
	const form = new TextForm(options?.encoding, options?.units);
	const { unit, step } = form;
	const fixed = length ? void 0 : options?.count;
	return pointerLeaf("string", {
		name: options ? `text(${form.encoding}${step > 1 ? ", units" : ""})` : "string",
		join: (given) => textMember(options, given),
		get(struct, offset) {
			const { store } = pointedInto(struct._life.store);
			const address = struct.getU32(offset);
			if (address === 0) return null;
			const assigned = targetAt(struct, offset);
			const count = length?.read(struct, offset) ?? fixed;
			if (contains(assigned, address, 0)) checkAccess(assigned, address - assigned._address, (count ?? 0) * step, false);
			return form.read(store, address, count && count * step);
		},
		check(home, value, name, parent) {
			pointedInto(home);
			const text = typeof value === "string" ? value : null;
			const target = text !== null || value === null ? null : checkTargetSegment(home, value, name, "a string, a native segment or null");
			let size = text === null ? 0 : form.sizeOf(text, (length ?? fixed) !== void 0);
			if (target !== null) {
				const { _life, _address, _size } = target;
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
			const target = struct._life.home.owner?.allocateFor?.(struct._life.home, size + unit, unit) ?? fail("argument", `nothing would own a string in ${memberLabel(name)}; assign it a native segment`);
			form.write(target._life.store, target._address, size, text);
			return {
				...checked,
				target
			};
		},
		store(struct, offset, { target, name, count }) {
			length?.write(struct, offset, count);
			struct.setU32(offset, target?._address ?? 0);
			link(struct, offset, target, memberLabel(name), (struct) => {
				const address = struct.getU32(offset);
				if (!contains(target, address, 0)) return null;
				if (isDestroying() && !target?.isAlive) {
					struct.setU32(offset, 0);
					length?.write(struct, offset, 0);
					return null;
				}
				if (length && !contains(target, address, length.read(struct, offset) * step)) fail("bounds", `${memberLabel(name)} is shorter than ${length.name} says`);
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
	read({ _life, _address }, offset) {
		const { layout } = this;
		const own = new Segment(_life, _address + offset + this.distance, layout.byteLength, true);
		return read(own, layout, 0);
	}
	givenIn(home, parent) {
		const given = parent[this.name] ?? 0;
		return this.layout.kind === "enum" ? this.layout._leaf?.check(home, given, this.name) : given;
	}
	check(name, values, value) {
		if (!isAmong(value, values)) fail("argument", `member ${show(name)} is not in use while ${this.name} is ${value}`);
	}
};
var isAmong = (value, values = []) => values.some((it) => `${it}` === `${value}`);
function guarded(layout, tag, description, checkInUse, readers) {
	const { byteLength, alignment, _hasPointers: isPointer } = layout;
	const leaf = {
		...readers,
		name: `${layout} when ${tag.name} is ${description}`,
		isPointer,
		check(home, value, name, parent) {
			const plan = planWrite(home, layout, value, false, name);
			if (parent && !tag.isShared) checkInUse(value, name, tag.givenIn(home, parent));
			return {
				plan,
				value,
				name,
				isChecked: !!parent || tag.isShared
			};
		},
		store(segment, offset, { plan, value, name, isChecked }) {
			if (!isChecked) checkInUse(value, name, tag.read(segment, offset));
			plan.store(segment, offset);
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
	const members = union._fields.map(({ name, offset, layout }) => ({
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
		if (layout.kind !== "union" || !layout._fields.some((it) => it.name === name)) fail("layout", `${layout} is no union that has a member ${show(name)}`);
		if (!Array.isArray(values)) badArgument(`the case ${show(name)}`, "an array", values);
	}
	const joinIn = (kind, members, index) => {
		const { name, offset, layout: placed } = members[index];
		const found = members.find((it) => it.name === tagName);
		const stored = found?.layout._leaf?.stored ?? found?.layout;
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
		joinIn,
		get: alone,
		check: alone,
		store: alone
	};
	return leafLayout("when", leaf, {
		byteLength: layout.byteLength,
		alignment: layout.alignment
	});
}

var waiting = /* @__PURE__ */ new WeakMap();
var watched = /* @__PURE__ */ new WeakMap();
function placesOf({ call, items, array, address, origin, size }) {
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
	if (queueOf(argument.call.site.instance).length === 0) return;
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
			sets: index.setsAt(start, size).map((set) => set.add(input))
		};
	});
	watched.set(argument, () => {
		for (const { input, sets } of entries) for (const set of sets) set.delete(input);
	});
}
function announceOutput(argument) {
	if (queueOf(argument.call.site.instance).length < 2) return;
	for (const [holder, start, size] of placesOf(argument)) for (const set of waiting.get(holder)?.setsAt(start, size) ?? []) for (const input of set) {
		if (input.start >= start + size || input.end <= start) continue;
		watched.get(input.argument)?.();
		watched.set(input.argument, null);
	}
}
function refreshInput(argument, rewrite, operand) {
	const unwatch = watched.get(argument);
	if (unwatch !== null) return unwatch?.();
	argument.call.at = argument.index;
	if (argument.items) rewrite?.(argument, operand);
	else copyIn(argument);
}
var rewriteObjects = ({ call, address, items }, writeAll) => writeAll(call, address, items);

function tracksArguments({ signature, stages, call }, counts) {
	if (signature.isCallback || !signature.parameters.some(({ kind }) => counts(kind))) return false;
	const checks = stages.get("check") ?? [];
	if (!checks.some(({ operation }) => operation === takeAllAsArguments)) stages.set("check", [{
		operation: takeAllAsArguments,
		operands: [call]
	}, ...checks]);
	return true;
}

var passedByAddress = /* @__PURE__ */ new WeakSet();
var isCounted = ({ name, layout }) => layout.byteLength > 0 && (name !== null || !layout._leaf?.bits);
function onlyScalarOf(layout) {
	if (layout.array) return layout;
	if (layout._leaf?.stored) return layout._leaf.stored;
	if (layout._flexible) return void 0;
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
	const { _hasPointers } = layout;
	const [take, ...operands] = _hasPointers ? [planStruct, layout] : [
		takeStruct,
		new Mover(layout, "write"),
		...fixedRoom(code, layout)
	];
	const options = { name: `${slot.name}Arg` };
	slot.taken.set(code.emitAt(slot, "read", take, [slot.value, ...operands], options));
	code.place(slot, "place", _hasPointers ? placeBuffer : placeStruct);
	if (_hasPointers) placePlanned(slot, code, layout);
}
var mayHoldOutput = ({ kind, inner, members }) => kind === "buffer" || kind === "when" || (kind === "sequence" ? mayHoldOutput(inner) : members.some((it) => mayHoldOutput(it.layout)));
function placePlanned(slot, code, layout) {
	code.use(slot, "place", storePlanned);
	if (mayHoldOutput(layout)) code.emitAt(slot, "collect", returnMembers, []);
}
function readerFor({ type, riders }, { signature }) {
	const read = new Mover(type, "read");
	if (!mayHoldOutput(type) || signature.isCallback) return read;
	const parent = riders.find((it) => it.parent !== void 0)?.parent;
	return new Expression(resultReader, read, signature.parameters[parent ?? -1]?.value);
}
function toStack(slot, code, stage, value) {
	const movers = [new Mover(slot.type, "write"), new Mover(stackScalarOf(slot.type), "read")];
	return code.emitAt(slot, stage, reinterpret, [value, ...movers], { name: `${slot.name}Raw` });
}
var structKind = {
	name: "struct",
	places: ANYWHERE,
	passing(type) {
		if (!type.members.some(isCounted) || type._flexible) return void 0;
		const only = onlyScalarOf(type);
		return only ? passingOf(only) : "copy";
	},
	cell: (type) => type,
	placeResult: placeCell,
	parameter(slot, code) {
		const { type, passing, raw, name } = slot;
		if (passing !== "copy" && !type._hasPointers) return raw.set(toStack(slot, code, "read", slot.value));
		placeCopy(slot, code, type);
		if (passing !== "copy") raw.set(load$1(code, `${name}Raw`, stackScalarOf(type), raw.target, "fill"));
	},
	receive(slot, code, raw) {
		const { type, passing, name } = slot;
		const read = readerFor(slot, code);
		if (type._hasPointers) tracksArguments(code, (kind) => kind.hasLifetime || kind.hasLength);
		if (passing === "copy") {
			if (isSimple(type)) return load$1(code, name, type, raw);
			return code.emitAt(slot, "collect", valueAt$1, [raw, read], { name });
		}
		const scalar = stackScalarOf(type);
		const operands = [
			fromStack(scalar, raw),
			new Mover(scalar, "write"),
			read
		];
		return code.emitAt(slot, "collect", reinterpret, operands, { name });
	},
	answer(slot, code, value, address) {
		if (slot.passing !== "copy") return toStack(slot, code, "answer", value);
		code.emit("answer", new Mover(slot.type, "write"), [
			code.call,
			address,
			value
		]);
	}
};

var OBJECTS = {
	take: (slot, code, operands) => code.take(slot, takeObjects, ...operands),
	placeWhole: placeObjects,
	read(slot, code) {
		const { of: element, reads } = slot.type;
		const writeAll = new Mover(element, "writeAll");
		if (!reads) code.use(slot, "read", listObjects);
		else if (element._hasPointers) code.use(slot, "read", planObjects, element);
		else code.use(slot, "read", readObjects, writeAll);
		return element._hasPointers ? [replanObjects, element] : [rewriteObjects, writeAll];
	},
	place(slot, code) {
		if (slot.type.reads && slot.type.of._hasPointers) placePlanned(slot, code, slot.type.of);
	},
	collect: (slot, code, count) => code.use(slot, "collect", assignObjects, new Mover(slot.type.of, "assignAll"), count)
};

function published(layout) {
	GROUPS.resolve = resolve;
	GROUPS.lowering ??= {
		kind: structKind,
		objects: OBJECTS
	};
	return layout;
}

function listMemberOf({ _hasPointers, _leaf, kind, inner, members }) {
	if (!_hasPointers) return void 0;
	if (_leaf) return _leaf.listMember;
	if (kind === "sequence") return listMemberOf(inner);
	return members.map(({ layout }) => listMemberOf(layout)).find(Boolean);
}
var MEMBERS = {
	buffer({ of, reads, writes, count }) {
		const make = listMemberOf(of) ?? bufferMember;
		const direction = reads && writes ? "inout" : reads ? "in" : "out";
		return typeof count === "function" ? sizedMember(make(of, direction), of.byteLength, count) : make(of, direction, count);
	},
	string: () => textMember(),
	text: ({ details: { encoding, step }, count }) => textMember({
		encoding,
		units: step > 1,
		count
	}),
	length: ({ measures, of }) => lengthMember(measures, of)
};
function memberLayoutOf(type) {
	if (!(type instanceof Declaration)) return checkLayout(type).kind === "pointer" ? pointerMember(type) : type;
	const member = type.kind?.member ?? MEMBERS[type.kind?.name];
	const hasRule = typeof type.count === "function" && member !== MEMBERS.buffer;
	const isModified = type.only?.length || type.riders.length || type.counted || hasRule;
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
	list.items = items;
	list.count = items.length;
	return list;
}
function eachItem({ items }, operation, a, b) {
	if (items === null) return;
	let i = 0;
	try {
		for (; i < items.length; i++) operation(items[i], a, b);
	} catch (error) {
		throw located(error, `item ${i}`);
	}
}
function placeItems({ call, index, items }, place) {
	if (items === null) return;
	for (let i = 0; i < items.length; i++) items[i] = place(call, index, items[i]);
}
var checkCountOf = ({ call, index, value, count }, needed) => checkEnough(call, index, value, count, needed);
var checkShownSizeOf = (item) => checkShownSize(item.call, item.index, item.value, item);
function collectItems({ call, items }, operation, a, b) {
	for (const [i, item] of items?.entries() ?? []) try {
		operation(item, a, b);
	} catch (error) {
		call.note(located(error, `item ${i}`));
	}
}
function placeList({ call, index, items }) {
	if (items === null) return 0;
	call.at = index;
	const size = (items.length + 1) * POINTER.size;
	const address = call.reserve(size, POINTER.size);
	const data = call.store.dataTo(address + size);
	for (let i = 0; i < items.length; i++) {
		const item = items[i];
		data.setInt32(address + i * POINTER.size, typeof item === "number" ? item : item.address, true);
	}
	data.setInt32(address + size - POINTER.size, 0);
	return address;
}
function listAt(call, index, address, count, free, follow, ...operands) {
	const { instance } = call.site;
	const { store } = call;
	call.at = index;
	if (address === 0 && count !== 0) fail("argument", `${call.site.labelOf(index)} is NULL; declare it c.nullable`);
	const pointers = [];
	for (let at = address; pointers.length !== count; at += POINTER.size) {
		const pointer = store.dataTo(at + POINTER.size).getUint32(at, true);
		if (pointer === 0 && count === void 0) break;
		pointers.push(pointer);
	}
	const earlier = call.gain;
	call.gain = null;
	try {
		return pointers.map((pointer) => follow(call, index, pointer, ...operands));
	} finally {
		let gain = call.gain;
		for (call.gain = earlier; gain !== null; gain = gain.previous) call.gain = {
			state: gain.state,
			previous: call.gain
		};
		for (const pointer of pointers) if (free && pointer) runFree(instance, free, pointer);
	}
}

function holds(scalar, { _type, _leaf, order, kind, inner, members }) {
	if (_leaf?.stored) return holds(scalar, _leaf.stored);
	if (_type) return _type === scalar && order === "le";
	if (kind === "sequence") return holds(scalar, inner);
	return members.every(({ layout }) => holds(scalar, layout));
}
var arrayScalarOf = (element) => SCALARS.find((scalar) => holds(scalar, element)) ?? U8;
function describeElement(code, { kind, byteLength, alignment, order, _type }) {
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
		isItem: true
	};
}
var failModified = ({ label }) => fail("argument", `${label} cannot have items that are modified in this way`);
function forEachItem(list, code) {
	const use = (_, stage, operation, ...operands) => code.use(list, stage, stage === "collect" ? collectItems : eachItem, operation, ...operands);
	const own = {
		take: (_, operation, ...operands) => code.take(list, takeList, flagsOf(list), operation, ...operands),
		use,
		place: use,
		placeAt: (_, operation) => code.use(list, "place", placeItems, operation),
		count: (_, stage, count) => code.count(list, stage, count, [list.value, null])
	};
	return Object.assign(Object.create(code), own);
}
var listKind = {
	name: "array of pointers",
	places: ["parameter", "callbackParameter"],
	passing: () => "i",
	hasLength: true,
	isNullable: true,
	parameter(slot, code) {
		const { of, count } = slot.type;
		if (of.riders.length > 0 || of.counted || of.only?.includes("parameter") === false) failModified(slot);
		const needed = code.count(slot, "rule", count, [slot.value, null]);
		if (needed !== void 0) code.use(slot, "rule", checkCountOf, needed);
		of.kind.parameter(itemOf(slot), forEachItem(slot, code));
		slot.count.set(new Expression(countOf, slot.taken));
		code.place(slot, "fill", placeList);
	},
	follow(slot, code, count, within) {
		const item = itemOf(slot);
		if (item.type.only?.includes("callbackParameter") === false) failModified(slot);
		const each = code.count(slot, "follow", item.type.count);
		return [
			listAt,
			count,
			null,
			...item.type.kind.follow(item, code, each, within)
		];
	}
};

function copyingOut(code, element, count) {
	const { _type: scalar, order } = element;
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
	places: ["result"],
	passing: () => "i",
	cell: pointerCell,
	owned: freedOnceCopied,
	follow(slot, code, count, within) {
		const { of } = slot.type;
		if (!(of instanceof Declaration)) return copyingOut(code, of, count);
		const free = of.free === void 0 ? null : code.once("free", freeFunction, code.site, of.free);
		return [
			listAt,
			count,
			free,
			...of.kind.follow?.(itemOf(slot), code, of.count, within) ?? []
		];
	}
};
function array(element, count) {
	if (!element?.kind?.mayBeItem) {
		checkElements(element, count);
		return declare({
			kind: arrayKind,
			of: element,
			count
		});
	}
	const { kind, only, riders, within } = element;
	const isPlain = riders.length === +(within >= 0) && typeof element.count !== "function";
	if (!kind.places.includes("result") || only?.includes("result") === false || !isPlain) refuseType(element, "a string, a handle or a record");
	if (count !== void 0) checkCount(count);
	return declare({
		kind: arrayKind,
		of: element,
		count,
		only,
		riders,
		within
	});
}

var untypedByte = /* @__PURE__ */ (() => new Layout({
	...u8,
	_name: "void"
}))();

var voidKind = {
	name: "void",
	places: ["result", "callbackResult"],
	passing: () => "v",
	hasNoValue: true,
	isBrief: () => true
};
var none$1 = /* @__PURE__ */ declare({ kind: voidKind });

var objectsOf = ({ type: { of } }) => of.kind === "sequence" ? void 0 : of._family.lowering?.objects;
function lowerItem(slot, code, needed) {
	const { reads, writes } = slot.type;
	if (code.signature.hasRules) code.use(slot, "measure", checkShownSizeOf);
	if (needed !== void 0) code.use(slot, "rule", checkCountOf, needed);
	code.place(slot, "place", placeBuffer);
	if (!reads) code.use(slot, "commit", zeroBuffer);
	if (writes) code.use(slot, "collect", copyBack);
}
function lowerWhole(slot, code, needed, scalar, objects) {
	const { value, taken, raw, count, name } = slot;
	const { of: element, reads, writes, counted } = slot.type;
	const { hasRules, result } = code.signature;
	if (hasRules) code.emitAt(slot, "measure", checkShownSize, [value, taken]);
	if (needed !== void 0) code.emitAt(slot, "rule", checkEnough, [
		value,
		count,
		needed
	]);
	code.placeAt(slot, objects?.placeWhole ?? placeArray, value, taken, reads ? scalar : void 0);
	if (!reads) code.emit("commit", zeroArray, [
		code.call,
		taken,
		raw
	]);
	if (counted && !isInteger(result.type)) fail("argument", `${slot.label} needs an integer result`);
	const options = {
		name: `${name}Written`,
		unless: [value, null]
	};
	const written = counted ? code.emitAt(slot, "collect", countWritten, [result.final, count], options) : slot.written;
	const operands = [
		value,
		taken,
		raw,
		scalar,
		written,
		written && element.byteLength
	];
	if (writes) code.emitAt(slot, "collect", returnArray, operands);
	return written;
}
function noteRepeatsBefore(slot, code) {
	const buffers = code.signature.parameters.filter(({ kind }) => kind === bufferKind);
	if (slot === buffers[0] && buffers.length > 1 && !code.signature.isAsync) code.emit("check", noteRepeats, [code.call, ...buffers.map(({ value }) => value)], { isSafe: true });
}
var bufferKind = {
	name: "buffer",
	places: ["parameter", "callbackParameter"],
	passing: () => "i",
	hasLength: true,
	hasLifetime: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	parameter(slot, code) {
		const { of: element, reads, writes, count, nullable } = slot.type;
		const { isAsync } = code.signature;
		const objects = objectsOf(slot);
		const scalar = arrayScalarOf(element);
		const described = describeElement(code, element);
		noteRepeatsBefore(slot, code);
		const operands = [
			flagsOf(slot),
			scalar,
			described === scalar ? void 0 : described
		];
		const isPlain = described === scalar && !slot.isKept && !slot.isItem;
		const take = element === untypedByte ? takeUntyped : isPlain ? takeArray : takeElements;
		const taken = objects ? objects.take(slot, code, operands) : code.take(slot, take, ...operands);
		slot.count.set(new Expression(countOf, taken, element.byteLength > 1 ? element.byteLength : void 0));
		slot.shown.set(new Expression(shownAfter, slot.value, taken));
		const rereading = objects?.read(slot, code) ?? [];
		const needed = code.count(slot, "rule", count, nullable ? [slot.value, null] : void 0);
		if (writes && isAsync) code.use(slot, "collect", announceOutput);
		const written = (slot.isItem ? lowerItem : lowerWhole)(slot, code, needed, scalar, objects);
		objects?.place(slot, code);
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
	if (element?.kind?.mayBeItem) {
		if (writes) fail("argument", "an array of pointers is a c.in; its buffers may be c.out or c.inout");
		checkCount(count ?? 0);
		return declare({
			kind: listKind,
			of: element,
			count
		});
	}
	const of = element === none$1 ? untypedByte : element;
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
var input = /* @__PURE__ */ direction(true, false);
var out = /* @__PURE__ */ direction(false, true);
var inout = /* @__PURE__ */ direction(true, true);

var contextMember = () => leafLayout("context", {
	name: "context",
	stored: pointer,
	get() {},
	check() {},
	store: (struct, offset) => struct.setU32(offset, 0)
});

var contextKind = {
	name: "context",
	places: ["parameter", "callbackParameter"],
	passing: () => "i",
	isFilledIn: () => true,
	isBrief: () => true,
	member: contextMember
};
var context = /* @__PURE__ */ declare({ kind: contextKind });

function cursorMoved(call, index, cell, start, count, size = 1) {
	const bytes = dataOf(call, cell + 4).getUint32(cell, true) - start;
	if (bytes >= 0 && bytes <= count * size && bytes % size === 0) return bytes / size;
	call.at = index;
	return fail("bounds", `C moved the cursor by ${bytes} bytes, in ${count} elements of ${size}`);
}

function measure(slot, code) {
	const { of, measures } = slot.type;
	const { parameters, hasRules } = code.signature;
	const { count, kind } = parameters[measures];
	slot.value.set(passingOf(of) === "j" ? new Expression(toBigInt, count) : count);
	if (/^(u32|.64)$/.test(of.kind)) return;
	code.emitAt(slot, hasRules && !kind.isSizedByRule ? "measure" : "fill", checkOf(of), [slot.value]);
}
var lengthKind = {
	name: "length",
	places: ["parameter", "callbackParameter"],
	passing: ({ of }) => passingOf(of),
	isFilledIn: () => true,
	parameter: measure,
	receive: ({ type }, _, raw) => fromStack(type.of, raw)
};
function lengthOf(index, type = u32) {
	const isMember = typeof index === "string";
	if (!isMember) checkSize(index, "an index");
	if (!isInteger(type)) refuseType(type, "an integer");
	return declare({
		kind: lengthKind,
		measures: index,
		of: type,
		only: isMember ? [] : null
	});
}

var storedKindOf = (type) => kindOf(type) ?? (isLayout(type) && type.kind === "chars" ? structKind : void 0);
function placeLength(slot, code) {
	const { type, name, raw, value } = slot;
	measure(slot, code);
	if (type.of.byteLength === 4 && type.of.order === "le") raw.set(code.emitAt(slot, "fill", placeWord, [value], { name: `${name}At` }));
	else code.emit("fill", new Mover(type.of, "write"), [
		code.call,
		placeCell(slot, code, type.of),
		value
	]);
}
var outValueKind = {
	name: "value",
	places: ["parameter"],
	passing: () => "i",
	isFilledIn: ({ reads, measures }) => !reads || measures >= 0,
	isOutValue: true,
	parameter(slot, code) {
		const { of: type, reads, measures } = slot.type;
		const pointee = {
			...slot,
			type,
			kind: storedKindOf(type),
			passing: "copy"
		};
		if (measures >= 0) placeLength(slot, code);
		else if (reads) placeCopy(slot, code, type);
		else placeCell(pointee, code);
		const { kind, name, raw, final } = pointee;
		if (kind.follow) receive$2(pointee, code, load$1(code, `${name}Pointer`, u32, raw));
		else if (kind === structKind || kind.passing(type) === "copy" || !isLayout(type)) receive$2(pointee, code, raw);
		else final.set(load$1(code, name, type._leaf?.stored ?? type, raw));
	}
};
var outValue = (type) => {
	const of = withoutRiders(type);
	if (!storedKindOf(of)?.cell || type.only?.includes("result") === false) refuseType(type, "a result");
	return declare({
		kind: outValueKind,
		writes: true,
		of,
		riders: type.riders ?? []
	});
};
var inoutValue = (type) => {
	const isLength = kindOf(type) === lengthKind && !type.only;
	if (!isLength && !(isLayout(type) && storedKindOf(type))) refuseType(type, "a layout or a length");
	const start = isLength ? {
		measures: type.measures,
		of: type.of
	} : { of: type };
	return declare({
		kind: outValueKind,
		reads: true,
		writes: true,
		...start
	});
};

var cursorKind = {
	name: "cursor",
	places: ["parameter"],
	passing: () => "i",
	isOutValue: true,
	hasLength: true,
	parameter(slot, code) {
		const { name, count } = slot;
		const { buffer } = slot.type.details;
		const size = buffer.of.byteLength;
		const start = new Alias(0);
		slot.raw.set(code.emitAt(slot, "fill", placeWord, [start], { name: `${name}Cell` }));
		const operands = [
			slot.raw,
			start,
			count,
			size > 1 ? size : void 0
		];
		const written = code.emitAt(slot, "collect", cursorMoved, operands, { name: `${name}Moved` });
		slot.final.set(written);
		const inner = {
			...slot,
			type: buffer,
			kind: buffer.kind,
			raw: start,
			shown: new Alias(0)
		};
		buffer.kind.parameter({
			...inner,
			written
		}, code);
	}
};
var remainderKind = {
	name: "count of a cursor",
	places: ["parameter"],
	passing: () => "i",
	isFilledIn: () => true,
	parameter: placeLength
};
function cursor(type) {
	const isPlain = type instanceof Declaration && !type.only && !type.counted;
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

var functionParameter = (site, index, wasm, factory, fallback, waited) => new CallbackSite(site.instance, `the callback in ${site.labelOf(index)}`, {
	wasm,
	factory,
	fallback,
	waited
});
function takeFunction(call, index, value, flags, parameter) {
	if (value === null && flags & 4) return 0;
	const { instance, type } = parameter;
	const argument = new Argument(call, index, value, flags);
	if (typeof value === "function") return call.lend(parameter.open(value, null), argument).address;
	const callback = callbackOf(value);
	if (callback) {
		const address = addressIn(instance.store, callback);
		const { wasm } = callback._callee;
		if (wasm !== type.wasm) fail("argument", `it must be ${printType(type.wasm)}, not ${printType(wasm)}`);
		callback._life.hold();
		argument.held = callback._life;
		return address;
	}
	if (!isAddress(value)) badArgument("it", "a function, a Callback or an address", value);
	const found = functionAt(instance, value);
	if (isWasmFunction(found) && !canCallAs(found, type.wasm)) fail("argument", `function ${value} is declared as ${printType(type.wasm)}, but is of another type`);
	return value;
}

function checkedAddress(instance, wasm, value) {
	const callback = callbackOf(value);
	const address = callback ? addressIn(instance.store, callback) : value;
	const found = callback || address === 0 ? void 0 : functionAt(instance, address);
	return (callback ? callback._callee.wasm !== wasm : !!found && isWasmFunction(found) && !canCallAs(found, wasm)) ? fail("argument", `it must be a function of the type ${printType(wasm)}`) : address;
}
function functionMember(wasm, factory, fallback, waited) {
	const type = {
		wasm,
		factory,
		fallback,
		waited
	};
	const made = /* @__PURE__ */ new WeakMap();
	function siteFor(instance, name, caller, index = 0) {
		const sites = made.get(caller ?? instance) ?? [];
		const known = sites.find((it) => it.index === index && it.name === name);
		if (known) return known.site;
		const of = caller ? ` of ${caller.labelOf(index)}` : "";
		const site = new CallbackSite(instance, `the callback in ${memberLabel(name)}${of}`, type);
		made.set(caller ?? instance, [...sites, {
			index,
			name,
			site
		}]);
		return site;
	}
	function openInArena({ _life: { home } }, name, handler) {
		const { owner } = home;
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
				handler: value,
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
			const { name, handler, parent } = checked;
			if (!handler) return checked;
			const lender = lenderOf(struct);
			if (!lender) return openInArena(struct, name, handler.bind(parent));
			const { call, index } = lender;
			const argument = new Argument(call, index, handler, MEMBER);
			const site = siteFor(call.site.instance, name, call.site, index);
			argument.address = call.lend(site.open(handler.bind(parent), null), argument).address;
			return argument;
		},
		store: (struct, offset, { address }) => struct.setU32(offset, address >>> 0)
	});
}

var callbackNames = /* @__PURE__ */ new WeakMap();
var lowerHandler = ({ details }, name) => lowerCallback(name, details.parameters, details.result, details.options, callbackNames.get(details));
var functionKind = {
	name: "function",
	places: BOTH_WAYS,
	passing: () => "i",
	cell: pointerCell,
	isNullable: true,
	mayBeKept: true,
	member(type) {
		const { signature, procedure, fallback, waited } = lowerHandler(type, "the callback in a member");
		return functionMember(signature.wasm, run$1(procedure), fallback, waited);
	},
	parameter(slot, code) {
		const { signature, procedure, fallback, waited } = lowerHandler(slot.type, `the callback in ${slot.label}`);
		const operands = [
			slot.at,
			signature.wasm,
			procedure,
			fallback,
			waited
		];
		const parameter = code.once(`${slot.name}Type`, functionParameter, code.site, ...operands);
		slot.raw.set(code.take(slot, takeFunction, flagsOf(slot), parameter));
	},
	follow({ type: { details }, label, name }, code) {
		const names = callbackNames.get(details);
		const { signature, procedure } = lowerCall(label, details.parameters, details.result, { names });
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

var stateOf = /* @__PURE__ */ (() => Handle._stateOf)();
var handleType = ({ instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
	const state = value === null ? null : stateOf(value);
	if (state === null || state.quickType !== type || call.isQuick !== true) {
		holdHandle(call, index, value, flags, type);
		call.at = -2;
		if (state === null) return null;
	}
	if (call === call.site.outermost) state.isInBriefCall = true;
	else state.holds++;
	return state;
}
var addressOf$1 = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
	if (state === null) return;
	if (call === call.site.outermost) state.isInBriefCall = false;
	else state.holds--;
	if (state.quickType !== null) return;
	state.hold();
	call.recovery.release(state);
}
function holdHandle(call, index, value, flags, type) {
	if (call === call.site.outermost) call.recovery.enter();
	const argument = new Argument(call, index, value, flags);
	if (value === null && flags & 4) return argument;
	const state = checkHandle(type, value);
	state.hold();
	argument.held = state;
	argument.address = state.address;
	if (state.life?.links) argument.loan = state.life.links.holdAll((flags & 256) !== 0);
	return argument;
}
function checkNotFreed(call, index, state) {
	if (!state?.isFreed) return;
	call.at = index;
	state.check();
}
function checkConsumable({ call, index, held }) {
	if (!(held instanceof HandleState)) return;
	call.at = index;
	held.check();
	held.checkIdle(1);
}
function consume({ call, held, address, flags }) {
	if (held instanceof HandleState) {
		const isFree = (flags & 512) !== 0;
		held.consume(call.site.name, isFree);
		call.lend({ release: () => held.consumed(isFree) });
	}
	return address;
}
function handleAt(call, index, address, type, flags, layout, parent) {
	if (address === 0) return null;
	call.at = index;
	return (parent ? borrowWithin(type, address, layout, parent) : borrow(type, address, layout, parent, (flags & UNCLAIMED) !== 0)).handle;
}
function ownedHandleAt(call, index, address, type, free, layout) {
	if (address === 0) return null;
	call.at = index;
	const state = new HandleState(type, address, true, free, layout);
	call.gain = {
		state,
		previous: call.gain
	};
	type.places.add(state);
	return state.handle;
}
function ownedChildAt(call, index, address, type, free, layout, parent, collect) {
	const handle = ownedHandleAt(call, index, address, type, free, layout);
	const state = handle && stateOf(handle);
	if (state && parent) liveWithin(state, parent);
	if (state) collect?.(state);
	return handle;
}
function answerHandle(call, value, flags, type) {
	if (value === null && flags & 4) return 0;
	call.at = -1;
	const state = checkHandle(type, value);
	if (flags & 256) {
		state.checkIdle(0);
		if (state.kept) fail("busy", `${state.label} keeps memory, which nothing would then free`);
		state.consume(call.site.name);
		state.consumed(false);
	}
	return state.address;
}

var Kept = class {
	things = /* @__PURE__ */ new Map();
	next = null;
	previous = null;
	#isWaiting = false;
	constructor(instance, address) {
		this.instance = instance;
		this.address = address;
	}
	watch() {
		this.#isWaiting = this.address !== 0 && this.instance.parts.frees !== void 0;
		if (this.#isWaiting) placesOf$1(this.instance).add(this);
	}
	freed() {
		if (this.#isWaiting) placesOf$1(this.instance).remove(this);
		this.#isWaiting = false;
		postpone(this.instance, new Chore(() => this.#release(false)));
	}
	letGo(keeper, isFreed) {
		if (this.#isWaiting) return;
		if (!(keeper instanceof HandleState)) return this.#release(true);
		if (keeper.type.places.frees) return this.#release(isFreed);
		const other = otherReferenceTo(keeper);
		if (other) this.passTo(other);
		else this.#release(false);
	}
	passTo(heir) {
		if (this.#isWaiting || !heir) return;
		const { things } = this;
		const own = keptBy(heir);
		if (own === this) return;
		const [few, many] = [things, own.things].sort((a, b) => a.size - b.size);
		for (const letGo of few.values()) many.set({}, letGo);
		own.things = many;
		this.things = /* @__PURE__ */ new Map();
	}
	#release(isUnused) {
		const { things } = this;
		this.things = /* @__PURE__ */ new Map();
		for (const letGo of things.values()) runCleanup(this.instance, () => letGo(isUnused));
	}
};
function keptBy(keeper) {
	if (keeper.kept) return keeper.kept;
	const isHandle = keeper instanceof HandleState;
	const kept = new Kept(keeper.instance, isHandle ? keeper.address : 0);
	keeper.kept = kept;
	if (isHandle) keeper.place.kept = kept;
	if (isHandle && keeper.isFreed) kept.freed();
	else kept.watch();
	return kept;
}

var CHUNK$1 = 32768;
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
	credit = 0;
	#share = 0;
	isDue = false;
	constructor(instance) {
		this.instance = instance;
	}
	add(block) {
		this.#blocks.push(block);
		this.credit -= block.size + OVERHEAD;
	}
	copy(text) {
		let room = 3 * text.length + 1;
		if (this.#at + room > this.#end) {
			room = utf8Length(text) + 1;
			while (this.#at + room > this.#end) this.#nextHole();
		}
		const address = this.#at;
		const taken = (writeString(this.instance, address, room, text) | 7) + 1;
		this.#at += taken;
		this.credit -= taken;
		return address;
	}
	#nextHole() {
		if (this.#holes.length === 0) {
			const chunk = new Block(this.instance, CHUNK$1, 8);
			this.#blocks.push(chunk);
			this.#chunks.add(chunk);
			this.#holes.push(chunk.address + CHUNK$1, chunk.address);
		}
		this.credit -= this.#end - this.#at;
		this.#at = this.#holes.pop();
		this.#end = this.#holes.pop();
	}
	sweep(isNeeded) {
		const { buffer } = this.instance.store.memory;
		const share = buffer.byteLength / SHARE;
		this.credit += share - this.#share;
		this.#share = share;
		if (this.#blocks.length === 0 || this.credit >= 0 && !isNeeded) return;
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
		this.credit = share;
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
		const bytes = this.instance.store.bytesTo(start + CHUNK$1).subarray(start, start + CHUNK$1);
		let free = 0;
		for (let i = marks.indexOf(1); i >= 0; i = marks.indexOf(1, i + 1)) {
			const first = i && alignUp(bytes.lastIndexOf(0, 8 * i - 1) + 1, 8);
			if (first > free) this.#holes.push(start + first, start + free);
			free = alignUp(bytes.indexOf(0, 8 * i) + 1, 8) || CHUNK$1;
		}
		if (free < CHUNK$1) this.#holes.push(start + CHUNK$1, start + free);
	}
};
var retainedBy = (instance) => instance.retained ??= new Retained(instance);

function takeString(call, index, value, flags) {
	return call.isQuick && !(flags & (8 | 16)) && typeof value === "string" && !value.includes("\0") ? value : takeAnyString(call, index, value, flags);
}
function takeAnyString(call, index, value, flags) {
	const argument = new Argument(call, index, value, flags);
	if (typeof value === "string") {
		if (value.includes("\0")) badArgument("a C string", "free of NUL", value);
		const isMeasured = flags & 64 || call.site.instance.debug !== null;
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
	const address = call.scratch.take(room) || call.reserve(room, 1);
	writeString(call, address, room, taken);
	return address;
}
function placeAnyString(argument) {
	const { call, value, size } = argument;
	if (typeof value !== "string") return argument.address;
	argument.address = call.reserve(size, 1, argument.flags & 8 ? argument : void 0);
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
	if (used > 0 || queue.callbacks > 0 || queue.isRunning) return false;
	retainedBy(instance).sweep(isNeeded);
	return true;
}
function reclaimLater({ site: { instance } }) {
	const { retained, scratch } = instance;
	if (!retained || retained.credit >= 0 || retained.isDue) return;
	retained.isDue = true;
	postpone(instance, new Chore(() => retained.isDue = !sweep(instance, scratch.used)));
}
function reclaim(call) {
	const { instance } = call.site;
	const { retained } = instance;
	if (retained && retained.credit < 0 && !sweep(instance, call.used)) reclaimLater(call);
}
function takeLasting(call, index, value, flags) {
	reclaim(call);
	return takeString(call, index, value, value?.length > LONGEST_SHARING ? flags | 8 : flags);
}
function placeLasting(call, index, taken) {
	try {
		return place(call, index, taken);
	} catch {
		sweep(call.site.instance, call.used, true);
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
	const { loan } = taken;
	if (loan instanceof Block) {
		taken.loan = null;
		call.lend({ release: () => retainedBy(call.site.instance).add(loan) });
	}
	return taken.address;
}
function placeInChunk(call, index, text) {
	const address = retainedBy(call.site.instance).copy(text);
	placeWord(call, index, address);
	return address;
}

function checkParent(call, index, value, parent) {
	call.at = index;
	prepareParent(call.site.instance, value, parent);
}
var parentOf = (call, within) => ownerOf(call.site.instance, within);
function tieToParent(call, value, within) {
	const [state, parent] = [Handle._stateOf(value), parentOf(call, within)];
	if (!state || !parent || state.isGone) return;
	alsoWithin(state, parent);
	state.place.weakenIn?.(parent);
}
function checkKeepable(call, index, value, mustBeNative, keeper) {
	const { instance } = call.site;
	const { store } = call;
	call.at = index;
	reclaim(call);
	if (value === null) return;
	if (keeper === null) fail("argument", "the handle that would keep it is null");
	const life = (callbackOf(value) ?? segmentOf(value))?._life;
	if (life?.store !== store) {
		if (mustBeNative) badArgument("what C keeps and writes or follows", "a native segment", value);
	} else if (life.owner === null) fail("argument", "it is only lent to a callback, and cannot be kept");
	else if (life.home.owned instanceof HandleState) {
		if (!isWithin(ownerOf(instance, keeper), life.home.owned)) fail("argument", `it lives within ${life.home.owned.label}, and its keeper does not`);
	} else if (!life.home.owner?.shared) ownerOf(instance, life.home);
}
var keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
function keepLife({ home: life }, keeper) {
	const { owned, ended } = life;
	if (owned === keeper || owned instanceof HandleState || keeper?.kept?.things.has(life)) return;
	if (ended) life.reopen();
	const entry = { keeper };
	life.hold();
	owned?.keepers.add(entry);
	keep(keeper, life, () => {
		owned?.keepers.delete(entry);
		life.release();
	});
	if (ended) life.end(ended);
}
function keepCallback({ _life, _callee }, keeper) {
	if (_callee.handler === null || keeper?.kept?.things.has(_callee)) return;
	_callee.keepers++;
	keepLife(_life, keeper);
	keep(keeper, _callee, () => _callee.keepers--);
}
function handToKeeper(call, index, value, by) {
	if (!by) return;
	call.at = index;
	const keeper = keeperFor(call, by);
	const callback = callbackOf(value);
	if (callback) return keepCallback(callback, keeper);
	let argument = call.last;
	while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.previous;
	if (!argument) return;
	const { loan, segment } = argument;
	if (loan instanceof Block || loan && typeof value === "function") {
		argument.loan = null;
		const isOwn = keeper === parentOf(call, by);
		keep(keeper, loan, (isUnused) => isUnused && isOwn || !(loan instanceof Block) ? loan.release() : retainedBy(loan.instance).add(loan));
	} else if (segment) keepLife(segment._life, keeper);
}
function keeperFor(call, value) {
	const owner = parentOf(call, value);
	return owner && rootOf(owner);
}
function bequeath({ call, held }, ...heirs) {
	const heir = heirs.find((it) => it !== null);
	if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}

var registry;
var WeakPlace = class WeakPlace {
	next = null;
	previous = this;
	kept = null;
	#remake;
	#remade;
	constructor(state) {
		const { type, address, isOwned, free, parents, constructor: State } = state;
		const above = isOwned ? { parents } : { root: new HandleState(type, 0, false, null, void 0) };
		this.#remake = remaker(State, [
			type,
			address,
			isOwned,
			free
		], above);
		this.type = type;
		this.address = address;
		this.state = new WeakRef(state);
		registry ??= new FinalizationRegistry((place) => place.current().retire());
		registry.register(state, this);
		state.place = this;
	}
	weaken(child) {
		return new WeakPlace(child);
	}
	weakenIn(parent) {
		const state = this.current();
		if (!state.isOwned || !parent.children?.delete(state)) return;
		if (!(parent.children instanceof WeakChildren)) parent.children = new WeakChildren(parent.children);
		parent.children.add(this);
	}
	freed(how) {
		this.current().freed(how);
	}
	current() {
		const { kept, previous } = this;
		const state = this.state.deref();
		if (state) return state;
		this.#remade ??= Object.assign(this.#remake(), {
			place: this,
			kept,
			isGone: previous === this
		});
		return this.#remade;
	}
};
var remaker = (State, parts, fields) => () => Object.assign(new State(...parts), fields);
var WeakChildren = class extends Set {
	delete(child) {
		return super.delete(child) || super.delete(child.place);
	}
	*[Symbol.iterator]() {
		for (const child of this.values()) yield child instanceof WeakPlace ? child.current() : child;
	}
};
function makeCollected(state) {
	state.leaveTable();
	state.parents ??= /* @__PURE__ */ new Set();
	const place = new WeakPlace(state);
	state.type.places.add(place);
	for (const parent of state.parents) place.weakenIn(parent);
	state.instance.debug?.handleEnded(state);
}

function handleMember(typeName, layout) {
	const typeIn = (store) => handleTypeOf(pointedInto(store), typeName);
	return pointerLeaf("handle", {
		name: `${typeName} *`,
		get(struct, offset) {
			const type = typeIn(struct._life.store);
			const address = struct.getU32(offset);
			const assigned = targetAt(struct, offset);
			if (assigned instanceof HandleState && assigned.address === address) return assigned.handle;
			const { owned } = struct._life.home;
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

function typeOf$1({ type }, code) {
	const { name } = type.details;
	return code.once(`${name}Type`, handleType, code.site, name);
}
var isHandle = ({ kind, type }) => (kind.isOutValue ? type.of?.kind : kind)?.isHandle;
function lowerConsumed(slot, code, handles) {
	const { name, result, parameters } = code.signature;
	const isFree = slot.type.details.free === name;
	const flags = flagsOf(slot, isFree ? 256 | 512 : 256);
	code.take(slot, holdHandle, flags, handles);
	code.use(slot, "fill", checkConsumable);
	code.place(slot, "commit", consume);
	const heirs = [result, ...parameters].filter((it) => isHandle(it) && !it.type.details?.isConsumed);
	if (!isFree && heirs.length > 0) code.use(slot, "free", bequeath, ...heirs.map((it) => it.final));
}
function lowerUsed(slot, code, handles) {
	const { parameters, hasRules } = code.signature;
	const operands = [flagsOf(slot), handles];
	if (slot.isItem) return void code.take(slot, holdHandle, ...operands);
	const taking = [
		code.call,
		slot.at,
		slot.value,
		...operands
	];
	const state = code.hold("check", takeHandle, taking, `${slot.name}Arg`, releaseHandle);
	slot.raw.set(new Expression(addressOf$1, state));
	const hasGetters = parameters.some(({ type }) => (type.of ?? type).members?.length > 0);
	if (hasRules || hasGetters) code.emitAt(slot, "fill", checkNotFreed, [state]);
}
var lowerHandle = (slot, code, handles) => (slot.type.details.isConsumed ? lowerConsumed : lowerUsed)(slot, code, handles);
var ownedHandle = ({ details, only }, free = details.free) => ({
	details: {
		...details,
		free,
		isOwned: true
	},
	only: narrowed(only, ["result", "callbackParameter"])
});
var answerFlagsOf = (slot) => flagsOf(slot, slot.type.details.isConsumed ? 256 : 0);
var handleKind = {
	name: "handle",
	places: ANYWHERE,
	passing: () => "i",
	cell: pointerCell,
	isBrief: ({ details }) => !details.isConsumed,
	isNullable: true,
	hasLifetime: true,
	mayBeItem: true,
	mayBeWithin: true,
	isHandle: true,
	owned: ownedHandle,
	member: ({ details }) => handleMember(details.name, details.layout),
	parameter: (slot, code) => lowerHandle(slot, code, typeOf$1(slot, code)),
	follow(slot, code, _, within) {
		const { isOwned, isBorrowed, isCollected, free, layout } = slot.type.details;
		const type = typeOf$1(slot, code);
		const isFree = !within || isOwned && slot.type.within < 0;
		const parent = isFree ? void 0 : new Expression(parentOf, code.call, within);
		if (!slot.isItem && tracksArguments(code, (kind) => kind.hasLifetime && !kind.isHandle)) code.emitAt(slot, "verify", endWithArgument, [slot.final]);
		const flags = new Named(isFree && !isBorrowed && free !== void 0 ? UNCLAIMED : 0);
		if (!isOwned) return [
			handleAt,
			type,
			flags,
			layout,
			parent
		];
		const found = free === void 0 ? null : code.once("free", freeFunction, code.site, free);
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
	fallback: (_, onThrow) => onThrow === void 0 || onThrow === null ? 0 : badArgument("onThrow", "null", onThrow)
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
var borrowed = (type) => type instanceof Declaration && type.kind?.isHandle && !type.details.isOwned ? modify(type, { details: {
	...type.details,
	isBorrowed: true
} }, ["result", "callbackParameter"]) : refuseType(type, "a handle that is not owned");

var keyOf = (id) => typeof id === "object" ? `${Object.values(id).map(keyOf)}` : id;
function frozen(id) {
	if (typeof id === "object" && id) Object.values(id).forEach(frozen);
	return Object.freeze(id);
}
var IdTable = class {
	#byKey = /* @__PURE__ */ new Map();
	statesOf(key) {
		return [...this.#byKey.get(key) ?? []];
	}
	add(state) {
		this.#byKey.set(state.key, (this.#byKey.get(state.key) ?? /* @__PURE__ */ new Set()).add(state));
	}
	remove(state) {
		const others = this.#byKey.get(state.key);
		others?.delete(state);
		if (others?.size === 0) this.#byKey.delete(state.key);
		else if (state.isOwned && !this.statesOf(state.key).some(({ isOwned }) => isOwned)) for (const other of this.statesOf(state.key)) other.freed("was destroyed");
	}
	firstNear() {
		return null;
	}
};
var IdState = class extends HandleState {
	isUnclaimed = false;
	constructor(type, id, isOwned, free) {
		super(type, 0, isOwned, free && (() => free(id)), void 0);
		this.id = frozen(id);
		this.key = keyOf(id);
		this.table = type.places;
		this.table.add(this);
	}
	get handle() {
		return Object.assign(super.handle, { id: this.id });
	}
	isId(id) {
		return keyOf(id) === this.key;
	}
	abandon() {
		this.isOwned = false;
		this.free = null;
	}
	checkCanFree() {
		super.checkCanFree();
		if (this.isUnclaimed && this.destructor === null) fail("unsupported", `${this.label} may be C's own; say whose it is, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
	}
	retireAliases() {
		for (const other of this.table.statesOf(this.key)) if (other !== this && !this.isOwned && !other.isOwned) other.retire();
	}
};
var typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function idTypeOf(instance, name) {
	const types = typesOf(instance);
	if (!types.has(name)) types.set(name, {
		instance,
		name,
		places: new IdTable()
	});
	return types.get(name);
}
function borrowId(type, id, parent, isUnclaimed = false) {
	const open = type.places.statesOf(keyOf(id)).filter(({ ended }) => !ended);
	const known = open.find(({ isOwned }) => isOwned) ?? open[0];
	if (known) return known;
	const state = Object.assign(new IdState(type, id, false, null), { isUnclaimed });
	if (parent) liveWithin(state, parent);
	return state;
}

var idType = ({ instance }, name) => idTypeOf(instance, name);
var idOf = (handle) => handle[HANDLE_STATE].id;
var idDestructor = ({ instance }, name, factory) => factory(new Site(instance, name), findFunction(instance, name));
var borrowedId = (call, id, type, flags, parent) => call.cut === null ? borrowId(type, id, parent, (flags & UNCLAIMED) !== 0).handle : null;
function ownedId(call, id, type, free, parent) {
	const state = new IdState(type, id, true, free);
	call.gain = {
		state,
		previous: call.gain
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
		stored: scalarIn(layout),
		isPointer: true,
		get(struct, offset) {
			const assigned = targetAt(struct, offset);
			if (holds(struct, offset, assigned)) return assigned.handle;
			return borrowId(typeIn(struct._life.store), read(struct, layout, offset)).handle;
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
			layout._access.set.call(struct, offset, state.id);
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
		else retainedBy(this.instance).add(this.#block);
	}
};
function placeMade(call, index, size, alignment) {
	const argument = new Argument(call, index, null, 0);
	argument.address = call.lend(new Block(call.site.instance, size, alignment), argument).address;
	zero(call.store, argument.address, size);
	return argument;
}
var madeAddress = ({ address }) => address;
function madeHandle(argument, type, destructor, layout, parent, collect) {
	const { call, loan } = argument;
	const state = new MadeState(type, loan, destructor, layout);
	argument.loan = null;
	call.at = argument.index;
	call.gain = {
		state,
		previous: call.gain
	};
	type.places.add(state);
	if (parent) liveWithin(state, parent);
	collect?.(state);
	return state.handle;
}
var errorCount = ({ pending }) => pending.length;
function abandonIfFailed({ cut, pending }, handle, errors) {
	if (handle && (cut !== null || pending.length > errors)) handle[HANDLE_STATE].abandon();
}

function abandonOnFailure(slot, code) {
	const errors = code.emit("inspect", errorCount, [code.call], {
		name: "errors",
		isSafe: true
	});
	code.emit("free", abandonIfFailed, [
		code.call,
		slot.final,
		errors
	], { isSafe: true });
}
function parentOperand({ within }, code) {
	const parent = code.signature.parameters[within];
	return parent && new Expression(parentOf, code.call, parent.value);
}
var outHandleKind = {
	name: "allocated handle",
	places: ["parameter"],
	passing: () => "i",
	isFilledIn: () => true,
	isOutValue: true,
	parameter(slot, code) {
		const { of } = slot.type;
		const { name, free, layout, isCollected } = of.details;
		const struct = typeof layout === "function" ? layout() : layout;
		checkSized(struct);
		code.emit("rule", reclaim, [code.call]);
		const room = code.emitAt(slot, "place", placeMade, [struct.byteLength, struct.alignment], { name: `${slot.name}Arg` });
		slot.raw.set(new Expression(madeAddress, room));
		const operands = [
			room,
			code.once(`${name}Type`, handleType, code.site, name),
			free === void 0 ? null : code.once("free", freeFunction, code.site, free),
			layout,
			parentOperand(of, code),
			isCollected ? makeCollected : void 0
		];
		slot.final.set(code.emit("collect", madeHandle, operands, {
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
		riders: type.riders
	});
}

function plainSlotOf(slot) {
	const { id: type } = slot.type.details;
	return {
		...slot,
		type,
		kind: kindOf(type),
		riders: []
	};
}
var typeOf = ({ type: { details } }, code) => code.once(`${details.name}Type`, idType, code.site, details.name);
function destructorOf({ type: { details } }, code) {
	const { free, id } = details;
	if (typeof free !== "string") return free ?? null;
	const { procedure } = lowerCall(free, [id], none$1, { names: ["id"] });
	return code.once("free", idDestructor, code.site, free, procedure);
}
var idKind = {
	name: "id",
	places: ANYWHERE,
	passing: ({ details: { id } }) => kindOf(id)?.passing(id),
	cell: ({ details }) => details.id,
	placeResult: placeCell,
	isBrief: ({ details }) => !details.isConsumed && !!details.id.array,
	isHandle: true,
	hasLifetime: true,
	mayBeWithin: true,
	owned: ownedHandle,
	member: ({ details }) => idMember(details.name, details.id),
	parameter(slot, code) {
		lowerHandle({
			...slot,
			raw: new Alias(0),
			taken: new Alias(0)
		}, code, typeOf(slot, code));
		const plain = {
			...plainSlotOf(slot),
			value: new Alias(new Expression(idOf, slot.value))
		};
		if (plain.type.array) slot.raw.set(plain.value);
		else plain.kind.parameter?.(plain, code);
	},
	receive(slot, code, raw) {
		const { name, passing, type } = slot;
		const { isOwned, isBorrowed, free } = type.details;
		const plain = {
			...plainSlotOf(slot),
			name: `${name}Id`
		};
		const id = passing === "copy" ? load$1(code, plain.name, plain.type, raw) : plain.kind.receive?.(plain, code, raw);
		const parent = parentOperand(type, code);
		const flags = new Named(!parent && !isBorrowed && free !== void 0 ? UNCLAIMED : 0);
		const [make, how] = isOwned ? [ownedId, destructorOf(slot, code)] : [borrowedId, flags];
		if (isOwned && !code.signature.isCallback) abandonOnFailure(slot, code);
		const operands = [
			code.call,
			id,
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
	argument.address = call.reserve(size + form.unit, form.unit, kept);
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

var describeText = (code, { encoding, step }) => code.once(encoding, textForm, encoding, step > 1);
var textKind = {
	name: "text",
	places: BOTH_WAYS,
	passing: () => "i",
	cell: pointerCell,
	hasLength: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	owned: freedOnceCopied,
	parameter(slot, code) {
		const { details, count } = slot.type;
		if (count !== void 0) fail("argument", `${slot.label} has its own length, and takes no count`);
		const isSized = !slot.isItem && lengthSlotOf(slot, code.signature) !== void 0;
		const form = describeText(code, details);
		const argument = code.take(slot, takeText, flagsOf(slot, isSized ? 128 : 0), form);
		slot.count.set(new Expression(countOf, argument));
		code.place(slot, "place", placeText, form);
		if (!isSized || !code.signature.isAsync) return;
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
	const measuring = parameters.find(({ kind, type }) => kind.isOutValue && type.measures === slot.index);
	if (counted === void 0) return measuring;
	if (counted === false) return;
	const counter = counted === true ? result : parameters[counted];
	if (!isInteger(counter === result ? result.type : counter?.kind.isOutValue && counter.type.of)) fail("argument", `${slot.label} must be counted by an integer result or out-value`);
	return counter;
}
var outArrayKind = {
	name: "allocated output",
	places: ["parameter"],
	passing: () => "i",
	isFilledIn: () => true,
	isOutValue: true,
	hasLength: true,
	isSizedByRule: true,
	parameter(slot, code) {
		const { name, type, raw } = slot;
		const { form } = type.details;
		const cell = form ? [form.step, form.unit] : [type.of.byteLength, type.of.alignment];
		const room = code.count(slot, "rule", type.count);
		slot.count.set(room);
		raw.set(code.emitAt(slot, "place", takeCells, [...cell, room], { name: `${name}At` }));
		const counter = counterOf(slot, code.signature);
		const count = counter ? code.emitAt(slot, "follow", countWritten, [counter.final, room], { name: `${name}Written` }) : room;
		const [copy, ...operands] = form ? [
			counter ? textAt : terminatedTextAt,
			describeText(code, form),
			count
		] : copyingOut(code, type.of, count);
		slot.final.set(code.emitAt(slot, "follow", copy, [raw, ...operands], { name }));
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

var lifetimeOf = (code, within) => [
	within && (code.signature.isCallback ? lent : inside),
	within,
	tracksArguments(code, (kind) => kind.mayBeKept || kind.hasLength) ? partOfArgument : void 0
];
var recordKind = {
	name: "record",
	places: BOTH_WAYS,
	passing: () => "i",
	cell: pointerCell,
	isNullable: true,
	hasLifetime: true,
	mayBeItem: true,
	mayBeWithin: true,
	mayBeKept: true,
	parameter: (slot, code) => slot.raw.set(code.take(slot, takeRecord, flagsOf(slot), slot.type.of)),
	follow: (slot, code, _, within) => [
		recordAt,
		flagsOf(slot),
		slot.type.of,
		...lifetimeOf(code, within)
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
var viewKind = {
	name: "view",
	places: ["result"],
	passing: () => "i",
	cell: pointerCell,
	mayBeWithin: true,
	follow(slot, code, count, within) {
		const { of: element } = slot.type;
		const isLoose = element.array && element.order === "le";
		const described = describeElement(code, isLoose ? element.withAlignment(1) : element);
		return [
			viewAt,
			flagsOf(slot),
			described,
			count,
			...lifetimeOf(code, within)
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

var errnoOf = ({ instance: { parts } }) => fromWasm(parts.find("__errno_location")?.() ?? parts.findGlobal("errno")?.value ?? 0);
function exchange({ site }, address, value) {
	const data = site.instance.store.dataTo(address + 4);
	const before = data.getInt32(address, true);
	data.setInt32(address, value, true);
	return before;
}
var clearErrno = (call, address) => address && exchange(call, address, 0);
function takeErrno(call, address, before) {
	if (address === 0) return void 0;
	const errno = exchange(call, address, before);
	if (errno !== 0 && (call.isAsync || !queueOf(call.site.instance).isRunning)) exchange(call, address, errno);
	return errno;
}
function checkResult(call, check, result, errno, ...parameters) {
	if (call.cut !== null) return;
	call.at = -1;
	check(result, new CheckedCall(call.site.name, parameters, errno));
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
	throw code === "corrupt" && call.site.instance.core?.corruption() || new SegmentError(code, `C returned status ${raw}`);
}
var answerStatus = (value) => value === void 0 ? 0 : fail("argument", "return nothing, or throw");
function statusOf(error) {
	const { code, status = -1 } = error instanceof SegmentError ? error : {};
	if (code === "user" && isUserNumber(status)) return FIRST_USER_STATUS + status;
	if (code === "user" && isUserNumber(status - FIRST_USER_STATUS)) return status;
	const known = CODES.indexOf(code);
	return known > 0 ? known : CODES.indexOf("argument");
}

var statusKind = {
	name: "status",
	places: ["result", "callbackResult"],
	passing: () => "i",
	hasNoValue: true,
	receive: (_, code, raw) => code.emit("collect", checkStatus, [code.call, raw]),
	answer: (_, code, value) => code.emit("answer", answerStatus, [value], { name: "raw" }),
	fallback: () => statusOf
};
var status = /* @__PURE__ */ declare({ kind: statusKind });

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
	const address = (isOwned ? roomOfC : retainedRoom)(call.site.instance, size);
	writeString(call, address, size, value);
	return address;
}

var stringKind = {
	name: "string",
	places: ANYWHERE,
	passing: () => "i",
	cell: pointerCell,
	hasLength: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	owned: ({ only }, free = "free") => ({
		free,
		only: narrowed(only, ["result", "callbackResult"])
	}),
	parameter(slot, code) {
		const isCounted = !slot.isItem && lengthSlotOf(slot, code.signature) !== void 0;
		const counted = code.signature.hasRules ? 16 | 64 : 16;
		const [take, place] = slot.type.details?.operations ?? [takeString, placeString];
		const taken = code.take(slot, take, flagsOf(slot, isCounted ? counted : 0));
		slot.count.set(new Expression(countOf, taken));
		code.placeAt(slot, place, slot.taken);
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
	places: ["parameter"],
	passing: () => "i",
	isFilledIn: () => true,
	expand: ({ of }) => [...of, declare({
		kind: variadicKind,
		carries: of.length
	})],
	parameter(slot, code) {
		const { index, type, raw: block } = slot;
		let size = 0;
		for (const extra of code.signature.parameters.slice(index - type.carries, index)) {
			const isPromoted = extra.type.kind === "f32";
			const setter = SETTERS[isPromoted ? "d" : extra.passing];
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
var variadic = (...types) => declare({
	kind: variadicKind,
	of: types,
	only: []
});

var nullable = (type) => type instanceof Declaration && type.kind?.isNullable ? declare({
	...type,
	nullable: true
}) : type?._family?.lowering?.pointerTo?.(type) ?? refuseType(type, "a string, a buffer, a handle, a record or a function");
function owned(type, free) {
	if (!(type instanceof Declaration && type.kind?.owned)) refuseType(type, "c.string, c.array or a handle");
	if (free !== void 0) checkFree(free);
	return declare({
		...type,
		...type.kind.owned(type, free)
	});
}

var checking = (check) => (slot, code) => {
	const { call, signature } = code;
	if (slot !== signature.result) fail("argument", `${slot.label} cannot be checked; check the result`);
	const address = code.once("errnoAt", errnoOf, code.site);
	const before = code.emit("start", clearErrno, [call, address], { name: "oldErrno" });
	const errno = code.emit("inspect", takeErrno, [
		call,
		address,
		before
	], {
		name: "errno",
		isSafe: true
	});
	const value = slot.kind.hasNoValue ? void 0 : slot.final;
	const values = signature.parameters.map(({ final }) => final);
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
	if (hidesValue && type?.details?.isOwned) fail("argument", "an owned handle must be returned");
	return modify(type, {}, ["result"], {
		name: "checked",
		lower: checking(check),
		hidesValue
	});
}
var NON_NULL = {
	name: "nonNull",
	lower: (slot, code) => code.emitAt(slot, "verify", checkNonNull, [slot.final])
};
var nonNull = (type) => type instanceof Declaration && type.kind?.cell === pointerCell ? modify(type, {}, ["result"], NON_NULL) : refuseType(type, "a result that may be null");

function constant(type, value) {
	const kind = kindOf(withoutRiders(type));
	if (!kind?.parameter || kind.isFilledIn) refuseType(type, "a parameter that takes an argument");
	return modify(type, {}, ["parameter"], {
		name: "constant",
		fillsIn: { value }
	});
}

var keeping = (keeper) => (slot, code) => {
	const { parameters, result } = code.signature;
	const by = keeper === "result" ? result : parameters[keeper];
	const type = by?.kind.isOutValue ? by.type.of : by?.type;
	const isLater = by === result || by?.kind.isOutValue;
	const kind = type && kindOf(type);
	if (!(kind?.hasLifetime && !type.details?.isConsumed && (!isLater || kind.mayBeWithin)) || by === slot) fail("argument", `${slot.label} cannot be kept by ${by?.label ?? `parameter ${keeper}`}`);
	const mustBeNative = !!(slot.type.writes || slot.type.of?._hasPointers);
	if (!isLater) code.emitAt(slot, "read", checkParent, [by.value, by.index]);
	code.emitAt(slot, "read", checkKeepable, [
		slot.value,
		mustBeNative,
		isLater ? void 0 : by.value
	]);
	code.emitAt(slot, "free", handToKeeper, [slot.value, by.final]);
};
function kept(type, keeper) {
	if (keeper !== "result") checkSize(keeper, "a keeper that is not 'result'");
	if (!kindOf(withoutRiders(type))?.mayBeKept || type.isKept) refuseType(type, "a string, a buffer, a record, a function or c.pointer");
	return modify(type, { isKept: true }, ["parameter"], {
		name: "kept",
		lower: keeping(keeper)
	});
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

var SECRET = {
	name: "secret",
	lower(slot, code) {
		const { kind, type, raw, count } = slot;
		if (!kind.isOutValue) return code.use(slot, "check", wipeCopy);
		const size = type.details?.form?.step ?? type.of.byteLength;
		code.emit("commit", wipeCell, [
			code.call,
			raw,
			size,
			kind.hasLength ? count : void 0
		]);
	}
};
function secret(type) {
	const { kind, isKept, reads, of } = type instanceof Declaration ? type : {};
	const isOutput = kind?.isOutValue && !reads && !(of instanceof Declaration);
	if (isKept || !(isOutput || kind?.hasLength && kind.mayBeKept)) refuseType(type, "a buffer, a string or an output that C does not keep");
	return modify(type, { isKept: !isOutput }, ["parameter"], SECRET);
}

var livingWithin = (index) => (slot, code) => {
	const { parameters, result } = code.signature;
	const parent = parameters[index];
	const isConsumed = [parent, slot].some((it) => it?.type.details?.isConsumed);
	if (!parent?.kind.hasLifetime || isConsumed || parent === slot) fail("argument", `${slot.label} cannot live within parameter ${index}`);
	code.emitAt(slot, "read", checkParent, [parent.value, index]);
	if (slot !== result && slot.kind.isHandle) code.emit("commit", tieToParent, [
		code.call,
		slot.value,
		parent.value
	]);
};
function within(type, index) {
	checkSize(index, "an index");
	if (!(type instanceof Declaration ? type.kind?.mayBeWithin && type.within < 0 : isLayout(type) && type._hasPointers && !type._leaf)) refuseType(type, "a handle, a record, a view or a struct with pointers");
	return modify(type, { within: index }, type.kind.isHandle ? ["result", "parameter"] : ["result"], {
		name: "within",
		parent: index,
		lower: livingWithin(index)
	});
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
	const scalar = type._leaf?.stored ?? type;
	const isSigned = scalar.kind[0] === "i";
	const limit = 2 ** (isSigned ? width - 1 : width);
	const { get, store } = (scalar.byteLength === 8 ? wideAccess : narrowAccess)(isSigned, shift, width);
	const unit = 8 * scalar.byteLength;
	const leaf = {
		name: `${type}:${width}${shift ? ` from bit ${shift}` : ""}`,
		stored: scalar.kind === "bool" ? u8 : scalar,
		bits: {
			width,
			shift,
			placeAt(free, isPacked) {
				const start = width === 0 || !isPacked && free % unit + width > unit ? Math.ceil(free / unit) * unit : free;
				const byteLength = Math.ceil((start % 8 + width) / 8);
				return [start, bitField(type, width, start % 8, {
					byteLength,
					alignment: 1
				})];
			}
		},
		get: scalar.kind === "bool" ? (segment, offset) => get(segment, offset) !== 0 : get,
		check(home, value, name) {
			const number = type._leaf?.check(home, value, name) ?? toNumber(home, type, value, name);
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
		stored: [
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
	const { accepts } = type._type;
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
		stored: type,
		get: (segment, offset) => read(segment, type, offset),
		check(_, value, name) {
			return flags && accepts(value) && (BigInt(value) & ~allBits) === 0n ? value : byEither.get(value) ?? badMember(name, expected, value);
		},
		store: (segment, offset, number) => type._access.set.call(segment, offset, number)
	});
}

function flexibleOf(element, length) {
	const { byteLength, alignment } = element;
	let last = sequenceOf(element, 0);
	const sequenceFor = (count) => {
		if (last.count !== count) last = sequenceOf(element, count);
		return last;
	};
	const countAt = (segment, offset) => length ? length.read(segment, offset) : Math.floor((segment._size - offset) / byteLength);
	const layoutAt = (segment, offset) => {
		const count = countAt(segment, offset);
		checkBounds(segment, offset, count * byteLength);
		return packedTo(sequenceFor(count), segment.asSlice(offset).maxAlignment);
	};
	const leaf = {
		name: `[${length?.name ?? ""}]${element}`,
		isPointer: element._hasPointers,
		join: (given) => flexibleOf(element, given),
		get: (segment, offset) => read(segment, layoutAt(segment, offset), offset),
		live: (segment, offset) => layoutAt(segment, offset)._record(segment, offset),
		check(home, items, name, parent) {
			if (typeof items !== "object" || !Number.isInteger(items?.length)) badMember(name, "an array", items);
			const count = items.length;
			if (length && length.choose(home, parent, count) !== count) fail("argument", `member ${show(length.name)} must be ${count}, or be left out`);
			return {
				count,
				plan: planWrite(home, sequenceFor(count), items, false, name)
			};
		},
		sizeOf: ({ plan }) => plan.size,
		store(segment, offset, { count, plan }) {
			plan.store(segment, offset);
			length?.write(segment, offset, count);
		}
	};
	return leafLayout("flexible", leaf, {
		byteLength: 0,
		alignment,
		_flexible: (segment, offset) => countAt(segment, offset) * byteLength
	});
}
function flexible(element) {
	checkSized(element);
	return flexibleOf(element);
}

var c_exports = /* @__PURE__ */ __exportAll({
	arena: () => arena,
	array: () => array,
	bits: () => bits,
	bool: () => bool,
	borrowed: () => borrowed,
	chars: () => chars,
	checked: () => checked,
	constant: () => constant,
	consumed: () => consumed,
	context: () => context,
	cursor: () => cursor,
	enum: () => enumeration,
	explicitStruct: () => explicitStruct,
	explicitUnion: () => explicitUnion,
	f32: () => f32,
	f64: () => f64,
	flexible: () => flexible,
	function: () => functionPointer,
	handle: () => handle,
	i16: () => i16,
	i32: () => i32,
	i64: () => i64,
	i8: () => i8,
	id: () => id,
	in: () => input,
	inout: () => inout,
	inoutValue: () => inoutValue,
	int: () => int,
	kept: () => kept,
	lengthOf: () => lengthOf,
	long: () => long,
	nonNull: () => nonNull,
	nullable: () => nullable,
	out: () => out,
	outArray: () => outArray,
	outHandle: () => outHandle,
	outText: () => outText,
	outValue: () => outValue,
	owned: () => owned,
	padding: () => padding,
	partial: () => partial,
	pointer: () => pointer,
	record: () => record,
	secret: () => secret,
	segment: () => segment,
	sequence: () => sequence,
	size_t: () => size_t,
	status: () => status,
	string: () => string,
	struct: () => struct,
	text: () => text,
	u16: () => u16,
	u32: () => u32,
	u64: () => u64,
	u8: () => u8,
	uint: () => uint,
	ulong: () => ulong,
	union: () => union,
	variadic: () => variadic,
	view: () => view,
	void: () => none$1,
	when: () => when,
	within: () => within
});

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
function bindAll(started, api, names, { waiting, timing = atOnce }, bind) {
	const heir = Object.create(api);
	for (const [index, name] of names.entries()) {
		const property = timing(() => {
			const isAsync = !!waiting?.includes(name);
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
	const { instance, options } = started;
	return bindAll(started, api, Object.keys(functions), description, (name, isAsync, index) => {
		const site = new Site(instance, name);
		const target = find?.(site, isAsync, index) ?? instance.parts.find(name);
		return functions[name](site, target, api, options.checks);
	});
}

function runtimeFor(started) {
	started.runtime ??= new Runtime(guard(started.instance), new Foreign(), started.options);
	return started.runtime;
}
function runtimeOf(bindings) {
	return runtimeFor(behind.get(bindings) ?? badArgument("the bindings", "what a generated module's open gave", bindings));
}

function run(operation, segment, layout, offset, ...operands) {
	checkPlace(segment, layout, offset);
	if (!/^([iu](32|64)|pointer)$/.test(layout.kind)) badArgument("the layout", "a 32- or 64-bit integer", layout.kind);
	const { raw, encode, decode } = layout._access;
	checkAligned(segment, offset, raw.size);
	const [a, b] = operands.map((value) => encode(toNumber(segment._life.store, layout, value)));
	return withBytes(segment, offset, raw.size, operation !== "load", (bytes) => {
		const cell = viewOf(raw.Type, bytes.buffer, bytes.byteOffset, 1);
		if (operation !== "add" || layout.order === "le") return decode(Atomics[operation](cell, 0, a, b));
		for (;;) {
			const old = Atomics.load(cell, 0);
			const sum = encode(decode(old) + decode(a));
			if (Atomics.compareExchange(cell, 0, old, sum) === old) return decode(old);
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
	compareAndSet: (segment, layout, offset, expected, value) => run("compareExchange", segment, layout, offset, expected, value) === toNumber(segment._life.store, layout, expected)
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
	const source = checkSegment$1(from).asSlice(fromOffset, size, fromLayout.alignment);
	const target = checkSegment$1(to).asSlice(toOffset, size, toLayout.alignment);
	const swaps = unit > 1 && toLayout.order !== fromLayout.order;
	const { store } = to._life;
	const kernels = swaps && store.kernels;
	withBytes(target, 0, size, true, (bytes) => withBytes(source, 0, size, false, (original) => {
		const apart = kernels && from._life.store === store && !overlap(target, source);
		if (!apart) bytes.set(original);
		if (kernels) kernels.swap(target._address, (apart ? source : target)._address, size, unit);
		else if (swaps) swapAll(bytes, unit);
	}));
}

function allocator(segment, advances) {
	checkAccess(checkSegment$1(segment), 0, 0, true);
	const { _address: address } = segment;
	let used = 0;
	return { take(size, alignment = 1) {
		checkSize(size, "a size");
		checkAlignment(alignment);
		segment._life.check();
		const start = advances ? alignUp(address + used, alignment) - address : 0;
		if (start + size > segment._size) fail("exhausted", `${size} bytes at offset ${start} do not fit ${describe(segment)}`);
		const slice = segment.asSlice(start, size, alignment);
		used = start + size;
		return slice;
	} };
}
var slicingAllocator = (segment) => allocator(segment, true);
var prefixAllocator = (segment) => allocator(segment, false);

var VERSION = 1;
var UNION = 13;
var DESCRIPTION_WORDS = 7;
var MEMBER_WORDS = 9;
function parse(memory, address, depth) {
	const words = (at, count) => memory.get(sequenceOf(u32, count), at);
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
	for (const { name, layout } of [...inC._fields, ...inJs._fields]) {
		const [c, js] = [inC, inJs].map((side) => memberNamed(side, name));
		agree(`the offset of ${where}.${name}`, c?.offset, js?.offset);
		if (c?.layout === layout && js) compare(layout, js.layout, `${where}.${name}`);
	}
	agree(`the size of ${where}`, inC.byteLength, inJs.byteLength);
	if (!where.includes(".")) agree(`the alignment of ${where}`, inC.alignment, inJs.alignment);
}
function layoutOf(runtime, name, expected) {
	const instance = instanceOf$1(runtime);
	const key = `mseg_describe_${name}`;
	const describe = runtime.exports[key] ?? runtime.exports[`_${key}`];
	if (!describe) fail("argument", `the module exports no ${key}; add MSEG_EXPORT_DESCRIPTION(${name})`);
	const address = fromWasm(describe());
	const layout = parse(segmentAt(instance.store, 0, instance.parts.memory.buffer.byteLength), address, 0);
	if (expected !== void 0) compare(layout, checkLayout(expected), name);
	const described = expected ?? layout;
	if (instance.parts.find(`mseg_passing_${name}`)?.length === 1) passedByAddress.add(described);
	return published(described);
}

var Reader = class {
	constructor(bytes, at = 0) {
		this.bytes = bytes;
		this.at = at;
	}
	number() {
		let value = 0;
		for (let scale = 1;; scale *= 128) {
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

var CHUNK = 65536;
async function* chunksOf(stream) {
	const reader = stream.getReader();
	let next;
	try {
		for (next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
	} finally {
		if (!next?.done) {
			reader.cancel().catch(() => {});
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
	const segment = target instanceof Arena ? target.allocate(+(stated ?? fail("argument", "the source states no size; give a segment"))) : checkSegment$1(target);
	checkAccess(segment, 0, size ?? 0, true);
	let filled = 0;
	try {
		for await (const chunk of input.getReader ? chunksOf(input) : input) {
			const bytes = toSegment(chunk);
			segment.copyFrom(bytes, filled);
			filled += bytes._size;
		}
	} catch (error) {
		if (error instanceof SegmentError) throw error;
		fail("io", `the source failed after ${filled} bytes`, error);
	}
	return segment.asSlice(0, filled);
}
function toStream(segment) {
	checkAccess(checkSegment$1(segment), 0, 0, false);
	let sent = 0;
	return new ReadableStream({ pull(controller) {
		const size = Math.min(CHUNK, segment._size - sent);
		if (size) controller.enqueue(segment.asSlice(sent, size).copyOut());
		sent += size;
		if (sent === segment._size) controller.close();
	} }, { highWaterMark: 0 });
}

var attach = (module, options) => attach$1(module, compiling(options));
var load = (source, options) => load$2(source, compiling(options));
var loadShared = (source, options) => loadShared$1(source, compiling(options));
var joinRuntime = (ticket, options) => joinRuntime$1(ticket, compiling(options));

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
			callbackTableOf(instance).fromPool = (callee) => {
				const callees = taken[callee.wasm];
				const address = instance.parts.find(`memseg_callback_${callee.wasm}`)?.(callees.length);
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
	instance: started[INSTANCE] ?? started,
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
	instance.recovery.useStack(stackOf(parts));
	return startedOf(guard(instance), options);
}

var isWatched = ({ imports, wasi, debug }) => !(imports || wasi || debug);
function instanceOf(parts, options, description) {
	const instance = new Instance(parts, options.onReport, null, debuggingOf(description, options));
	instance.recovery.useStack(builtStack(parts), isWatched(options));
	return instance;
}
var launchAlone = (module, options, [imports], description) => ({
	imports,
	finish(instance) {
		initialize(instance, options);
		return instanceOf(partsOf$1(module, instance), options, description);
	}
});
function launchObserving(module, options, [imports], description) {
	let parts;
	const env = { mseg_import_freed: (address) => parts.frees.listener(address) };
	return {
		imports: {
			...imports,
			env
		},
		finish(instance) {
			initialize(instance, options);
			parts = observed(partsOf$1(module, instance));
			return instanceOf(parts, options, description);
		}
	};
}
function launchImporting(module, options, ours, description) {
	let parts;
	const { imports, finish } = link$1(module, options, [{ env: { mseg_import_freed: (address) => parts.frees.listener(address) } }, ...ours], description.wasi);
	let recovery = { doubts: 0 };
	let queue = { callbacks: 0 };
	const system = isWatched(options) && imports.wasi_snapshot_preview1 || {};
	for (const [name, answer] of Object.entries(system)) system[name] = (...raws) => {
		recovery.doubts++;
		queue.callbacks++;
		try {
			return answer(...raws);
		} finally {
			recovery.doubts--;
			queue.callbacks--;
		}
	};
	return {
		imports,
		finish(instance) {
			parts = observed(finish(instance));
			const started = guard(instanceOf(parts, options, description));
			({recovery} = started);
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
	const { imports, finish } = launch(module, options, [{ memseg_callbacks: pool?.imports }], description);
	return {
		imports,
		finish(instance) {
			const started = startedOf(finish(instance), options);
			pool?.serve(started.instance);
			return started;
		}
	};
}
function join(description, runtime, options) {
	checkFingerprint(description, runtime[INSTANCE].parts.find);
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
	const { imports, finish } = launchOf(description, module, options);
	return finish(new WebAssembly.Instance(module, imports));
}
function inlined(base64) {
	const text = atob(base64);
	const bytes = new Uint8Array(text.length);
	for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
	return bytes;
}

var startPlain = void 0;
async function openBindings$1({ entries, start, pooled, checks = [], ...rest }, source, options) {
	const pool = pooled && (() => callbackPool(pooled));
	const description = {
		...rest,
		checks: checksNamed(checks),
		launch: start ?? launchImporting,
		pool,
		attach: attach$1,
		debugging
	};
	const started = start === attach$1 ? startAttached(description, await source, options) : await startModule(description, source, options);
	const api = {};
	const byName = new Map(entries.map((it) => [it.name, it]));
	const waiting = [...byName.keys()].filter((name) => byName.get(name).isAsync);
	const timing = areMany(byName.size) ? onFirstRead : void 0;
	return bindAll(started, api, [...byName.keys()], {
		waiting,
		timing
	}, (name, isAsync) => {
		const { symbol = name, declare } = byName.get(name);
		const [parameters, result] = declare({
			c: c_exports,
			api,
			checks: started.options.checks
		});
		return bind(runtimeFor(started)._backend, symbol, parameters, result, {
			name,
			isAsync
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

var openBindings = (description, source, options) => openBindings$1(description, source, compiling(options));
var openLight = openBindings;

var openModule$2 = async (description, source, options) => bindingsOf(description, await startModule(description, source, options));
var openModuleSync$2 = (description, source, options) => bindingsOf(description, startModuleSync(description, source, options));
var openAttached$2 = (description, source, options) => bindingsOf(description, startAttached(description, source, options));

function checkLength(call, index, value, length, unit, note) {
	if (length < 0 || length >= (typeof length === "bigint" ? 2 ** 63 : 2 ** 31)) return;
	const isText = typeof value === "string";
	if (isText && length < value.length) return;
	const size = isText ? utf8Length(value) + 1 : segmentOf(value)?._size ?? 1e400;
	const count = Number(length);
	const advice = `write the note ${note}`;
	call.at = index;
	if (count * unit > size) fail("bounds", `it has ${isText ? size - 1 : size} bytes, but seems to be given a length of ${count}; ${advice}`);
	if (isText && count === value.length && count !== size - 1) fail("argument", `it has ${size - 1} bytes, but seems to be given its ${count} characters as its length; ${advice}`);
}
function closeDestroyed(call, value, note) {
	const how = `was passed to ${call.site.name}, which seems to free it; if it does not, write the note ${note}`;
	const segment = segmentOf(value);
	const object = segment ? segment._life.owner : value?.[HANDLE_STATE];
	if (object?.isFreed !== false || segment && segment._address !== object.address) return;
	object.retireAliases?.();
	object.freed(how);
	object.kept?.letGo(object, false);
}

function withMembers(value, layout) {
	if (value?.[HANDLE_STATE]) return value.record;
	if (Array.isArray(value)) return value[0];
	return layout && segmentOf(value) && !value[RECORD_LAYOUT] ? value.record(layout) : value;
}
function memberSize(value, path, layout) {
	const found = path.reduce((struct, name) => struct?.[name], withMembers(value, layout));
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
	return afterOpening(open(description, source, others), (_, { instance }) => {
		for (const name of names) {
			const [wasm, factory, fallback, waited] = types[name];
			const type = {
				wasm,
				factory,
				fallback,
				waited
			};
			const { address } = new CallbackSite(instance, `the extern ${name}`, type).open(externs[name].bind(externs), null);
			findFunction(instance, `memseg_supply_${name}`)(address);
		}
	});
};

var renamed = (symbols) => ({ instance, name }) => findFunction(instance, Object.hasOwn(symbols, name) ? symbols[name] : name);
var ofTypes = (types, { find, resumable, halvesOf } = {}) => (site, isAsync, index) => {
	const target = find?.(site, isAsync, index) ?? findFunction(site.instance, site.name);
	return checkTarget(site, target, types[index], isAsync ? resumable : void 0, halvesOf);
};

var SIGNS = [
	"emscripten_stack_get_current",
	"_emscripten_stack_restore",
	"stackSave"
];
function checkLibc({ parts }, libc, what) {
	const isEmscripten = parts.glue !== void 0 || SIGNS.some((name) => parts.find(name));
	if (isEmscripten === (libc === "emscripten")) return;
	fail("unsupported", `${what}, which may differ between WASI and Emscripten. ${isEmscripten ? "Emscripten built this module; generate the bindings with --compiler emcc" : "this module is not Emscripten's; generate the bindings with clang"}`);
}
var withLibc = (open, libc, what) => (description, source, options) => afterOpening(open(description, source, options), (_, { instance }) => checkLibc(instance, libc, what));
var forLibc = (libc, cause, factory) => (site, ...rest) => {
	checkLibc(site.instance, libc, `${site.name} depends on ${cause}`);
	return factory(site, ...rest);
};

function addressOf({ exports, glue }, symbol) {
	const found = Object.getOwnPropertyDescriptor(exports, glue ? `_${symbol}` : symbol)?.value;
	const address = found instanceof WebAssembly.Global ? found.value : found;
	return typeof address === "number" ? fromWasm(address) : fail("argument", `the module exports no variable "${symbol}"`);
}
function targetOf(parts, [symbol, , getter]) {
	const address = addressOf(parts, symbol);
	return getter ? () => new DataView(parts.memory.buffer)[getter](address, true) : () => address;
}
var withVariables = (open, variables) => (description, source, given) => afterOpening(open(description, source, given), (api, { instance, options }) => {
	for (const [name, variable] of Object.entries(variables)) {
		const [, factory] = variable;
		let read;
		const get = () => {
			read ??= factory(new Site(instance, name), targetOf(instance.parts, variable), api, options.checks);
			return read();
		};
		Object.defineProperty(api, name, { get });
	}
});

var withEverything = (open) => (description, source, options) => open({
	debugging,
	attach: attach$1,
	...description
}, source, options);
var openModule$1 = /* @__PURE__ */ withEverything(openModule$2);
var openModuleSync$1 = /* @__PURE__ */ withEverything(openModuleSync$2);
var openAttached$1 = /* @__PURE__ */ withEverything(openAttached$2);

var withCompiler = (open) => (description, source, options) => open(description, source, compiling(options));
var openModule = /* @__PURE__ */ withCompiler(openModule$1);
var openModuleSync = /* @__PURE__ */ withCompiler(openModuleSync$1);
var openAttached = /* @__PURE__ */ withCompiler(openAttached$1);

Object.defineProperty(exports, "ALONE", {
  enumerable: true,
  get: function () {
    return ALONE;
  }
});
Object.defineProperty(exports, "Arena", {
  enumerable: true,
  get: function () {
    return Arena;
  }
});
Object.defineProperty(exports, "CONSUMED", {
  enumerable: true,
  get: function () {
    return CONSUMED;
  }
});
Object.defineProperty(exports, "COUNTED", {
  enumerable: true,
  get: function () {
    return COUNTED;
  }
});
Object.defineProperty(exports, "F32", {
  enumerable: true,
  get: function () {
    return F32;
  }
});
Object.defineProperty(exports, "F64", {
  enumerable: true,
  get: function () {
    return F64;
  }
});
Object.defineProperty(exports, "FREES", {
  enumerable: true,
  get: function () {
    return FREES$1;
  }
});
Object.defineProperty(exports, "I16", {
  enumerable: true,
  get: function () {
    return I16;
  }
});
Object.defineProperty(exports, "I32", {
  enumerable: true,
  get: function () {
    return I32;
  }
});
Object.defineProperty(exports, "I64", {
  enumerable: true,
  get: function () {
    return I64;
  }
});
Object.defineProperty(exports, "I8", {
  enumerable: true,
  get: function () {
    return I8;
  }
});
Object.defineProperty(exports, "KEPT", {
  enumerable: true,
  get: function () {
    return KEPT;
  }
});
Object.defineProperty(exports, "MEASURED", {
  enumerable: true,
  get: function () {
    return MEASURED;
  }
});
Object.defineProperty(exports, "NULLABLE", {
  enumerable: true,
  get: function () {
    return NULLABLE;
  }
});
Object.defineProperty(exports, "READS", {
  enumerable: true,
  get: function () {
    return READS$1;
  }
});
Object.defineProperty(exports, "RECORD_LAYOUT", {
  enumerable: true,
  get: function () {
    return RECORD_LAYOUT;
  }
});
Object.defineProperty(exports, "RESULT", {
  enumerable: true,
  get: function () {
    return RESULT;
  }
});
Object.defineProperty(exports, "Runtime", {
  enumerable: true,
  get: function () {
    return Runtime;
  }
});
Object.defineProperty(exports, "SIZED", {
  enumerable: true,
  get: function () {
    return SIZED;
  }
});
Object.defineProperty(exports, "Segment", {
  enumerable: true,
  get: function () {
    return Segment;
  }
});
Object.defineProperty(exports, "SegmentError", {
  enumerable: true,
  get: function () {
    return SegmentError;
  }
});
Object.defineProperty(exports, "U16", {
  enumerable: true,
  get: function () {
    return U16;
  }
});
Object.defineProperty(exports, "U32", {
  enumerable: true,
  get: function () {
    return U32;
  }
});
Object.defineProperty(exports, "U64", {
  enumerable: true,
  get: function () {
    return U64;
  }
});
Object.defineProperty(exports, "U8", {
  enumerable: true,
  get: function () {
    return U8;
  }
});
Object.defineProperty(exports, "UNCLAIMED", {
  enumerable: true,
  get: function () {
    return UNCLAIMED;
  }
});
Object.defineProperty(exports, "WAITED", {
  enumerable: true,
  get: function () {
    return WAITED;
  }
});
Object.defineProperty(exports, "WRITES", {
  enumerable: true,
  get: function () {
    return WRITES;
  }
});
Object.defineProperty(exports, "abandonIfFailed", {
  enumerable: true,
  get: function () {
    return abandonIfFailed;
  }
});
Object.defineProperty(exports, "addressMember", {
  enumerable: true,
  get: function () {
    return addressMember;
  }
});
Object.defineProperty(exports, "addressOf", {
  enumerable: true,
  get: function () {
    return addressOf$1;
  }
});
Object.defineProperty(exports, "announceOutput", {
  enumerable: true,
  get: function () {
    return announceOutput;
  }
});
Object.defineProperty(exports, "answerHandle", {
  enumerable: true,
  get: function () {
    return answerHandle;
  }
});
Object.defineProperty(exports, "answerSegment", {
  enumerable: true,
  get: function () {
    return answerSegment;
  }
});
Object.defineProperty(exports, "answerStatus", {
  enumerable: true,
  get: function () {
    return answerStatus;
  }
});
Object.defineProperty(exports, "answerString", {
  enumerable: true,
  get: function () {
    return answerString;
  }
});
Object.defineProperty(exports, "arenaGivenAt", {
  enumerable: true,
  get: function () {
    return arenaGivenAt;
  }
});
Object.defineProperty(exports, "arenaLayout", {
  enumerable: true,
  get: function () {
    return arenaLayout;
  }
});
Object.defineProperty(exports, "arrayAt", {
  enumerable: true,
  get: function () {
    return arrayAt;
  }
});
Object.defineProperty(exports, "assignMembers", {
  enumerable: true,
  get: function () {
    return assignMembers;
  }
});
Object.defineProperty(exports, "assignObjects", {
  enumerable: true,
  get: function () {
    return assignObjects;
  }
});
Object.defineProperty(exports, "assignValues", {
  enumerable: true,
  get: function () {
    return assignValues;
  }
});
Object.defineProperty(exports, "atomics", {
  enumerable: true,
  get: function () {
    return atomics;
  }
});
Object.defineProperty(exports, "attach", {
  enumerable: true,
  get: function () {
    return attach;
  }
});
Object.defineProperty(exports, "attach$1", {
  enumerable: true,
  get: function () {
    return attach$1;
  }
});
Object.defineProperty(exports, "beginBrief", {
  enumerable: true,
  get: function () {
    return beginBrief;
  }
});
Object.defineProperty(exports, "beginCall", {
  enumerable: true,
  get: function () {
    return beginCall;
  }
});
Object.defineProperty(exports, "beginCallback", {
  enumerable: true,
  get: function () {
    return beginCallback;
  }
});
Object.defineProperty(exports, "bequeath", {
  enumerable: true,
  get: function () {
    return bequeath;
  }
});
Object.defineProperty(exports, "borrowedId", {
  enumerable: true,
  get: function () {
    return borrowedId;
  }
});
Object.defineProperty(exports, "boundFunctionAt", {
  enumerable: true,
  get: function () {
    return boundFunctionAt;
  }
});
Object.defineProperty(exports, "briefCallOf", {
  enumerable: true,
  get: function () {
    return briefCallOf;
  }
});
Object.defineProperty(exports, "bufferMember", {
  enumerable: true,
  get: function () {
    return bufferMember;
  }
});
Object.defineProperty(exports, "c_exports", {
  enumerable: true,
  get: function () {
    return c_exports;
  }
});
Object.defineProperty(exports, "callOf", {
  enumerable: true,
  get: function () {
    return callOf;
  }
});
Object.defineProperty(exports, "callWaiting", {
  enumerable: true,
  get: function () {
    return callWaiting;
  }
});
Object.defineProperty(exports, "callbackFailed", {
  enumerable: true,
  get: function () {
    return callbackFailed;
  }
});
Object.defineProperty(exports, "callbackPool", {
  enumerable: true,
  get: function () {
    return callbackPool;
  }
});
Object.defineProperty(exports, "caught", {
  enumerable: true,
  get: function () {
    return caught;
  }
});
Object.defineProperty(exports, "checkAnswer", {
  enumerable: true,
  get: function () {
    return checkAnswer;
  }
});
Object.defineProperty(exports, "checkArena", {
  enumerable: true,
  get: function () {
    return checkArena;
  }
});
Object.defineProperty(exports, "checkBool", {
  enumerable: true,
  get: function () {
    return checkBool;
  }
});
Object.defineProperty(exports, "checkConsumable", {
  enumerable: true,
  get: function () {
    return checkConsumable;
  }
});
Object.defineProperty(exports, "checkCountOf", {
  enumerable: true,
  get: function () {
    return checkCountOf;
  }
});
Object.defineProperty(exports, "checkEnough", {
  enumerable: true,
  get: function () {
    return checkEnough;
  }
});
Object.defineProperty(exports, "checkF32", {
  enumerable: true,
  get: function () {
    return checkF32;
  }
});
Object.defineProperty(exports, "checkF64", {
  enumerable: true,
  get: function () {
    return checkF64;
  }
});
Object.defineProperty(exports, "checkI16", {
  enumerable: true,
  get: function () {
    return checkI16;
  }
});
Object.defineProperty(exports, "checkI32", {
  enumerable: true,
  get: function () {
    return checkI32;
  }
});
Object.defineProperty(exports, "checkI64", {
  enumerable: true,
  get: function () {
    return checkI64;
  }
});
Object.defineProperty(exports, "checkI8", {
  enumerable: true,
  get: function () {
    return checkI8;
  }
});
Object.defineProperty(exports, "checkKeepable", {
  enumerable: true,
  get: function () {
    return checkKeepable;
  }
});
Object.defineProperty(exports, "checkLength", {
  enumerable: true,
  get: function () {
    return checkLength;
  }
});
Object.defineProperty(exports, "checkNonNull", {
  enumerable: true,
  get: function () {
    return checkNonNull;
  }
});
Object.defineProperty(exports, "checkNotFreed", {
  enumerable: true,
  get: function () {
    return checkNotFreed;
  }
});
Object.defineProperty(exports, "checkParent", {
  enumerable: true,
  get: function () {
    return checkParent;
  }
});
Object.defineProperty(exports, "checkPointer", {
  enumerable: true,
  get: function () {
    return checkPointer;
  }
});
Object.defineProperty(exports, "checkResult", {
  enumerable: true,
  get: function () {
    return checkResult;
  }
});
Object.defineProperty(exports, "checkShownSize", {
  enumerable: true,
  get: function () {
    return checkShownSize;
  }
});
Object.defineProperty(exports, "checkShownSizeOf", {
  enumerable: true,
  get: function () {
    return checkShownSizeOf;
  }
});
Object.defineProperty(exports, "checkSingle", {
  enumerable: true,
  get: function () {
    return checkSingle;
  }
});
Object.defineProperty(exports, "checkStatus", {
  enumerable: true,
  get: function () {
    return checkStatus;
  }
});
Object.defineProperty(exports, "checkU16", {
  enumerable: true,
  get: function () {
    return checkU16;
  }
});
Object.defineProperty(exports, "checkU32", {
  enumerable: true,
  get: function () {
    return checkU32;
  }
});
Object.defineProperty(exports, "checkU64", {
  enumerable: true,
  get: function () {
    return checkU64;
  }
});
Object.defineProperty(exports, "checkU8", {
  enumerable: true,
  get: function () {
    return checkU8;
  }
});
Object.defineProperty(exports, "checksNamed", {
  enumerable: true,
  get: function () {
    return checksNamed;
  }
});
Object.defineProperty(exports, "clearErrno", {
  enumerable: true,
  get: function () {
    return clearErrno;
  }
});
Object.defineProperty(exports, "closeDestroyed", {
  enumerable: true,
  get: function () {
    return closeDestroyed;
  }
});
Object.defineProperty(exports, "collectItems", {
  enumerable: true,
  get: function () {
    return collectItems;
  }
});
Object.defineProperty(exports, "compiler", {
  enumerable: true,
  get: function () {
    return compiler;
  }
});
Object.defineProperty(exports, "consume", {
  enumerable: true,
  get: function () {
    return consume;
  }
});
Object.defineProperty(exports, "contextMember", {
  enumerable: true,
  get: function () {
    return contextMember;
  }
});
Object.defineProperty(exports, "copyBack", {
  enumerable: true,
  get: function () {
    return copyBack;
  }
});
Object.defineProperty(exports, "copyElements", {
  enumerable: true,
  get: function () {
    return copyElements;
  }
});
Object.defineProperty(exports, "copyRecord", {
  enumerable: true,
  get: function () {
    return copyRecord;
  }
});
Object.defineProperty(exports, "coreFor", {
  enumerable: true,
  get: function () {
    return coreFor;
  }
});
Object.defineProperty(exports, "countBy", {
  enumerable: true,
  get: function () {
    return countBy;
  }
});
Object.defineProperty(exports, "countOf", {
  enumerable: true,
  get: function () {
    return countOf;
  }
});
Object.defineProperty(exports, "countWritten", {
  enumerable: true,
  get: function () {
    return countWritten;
  }
});
Object.defineProperty(exports, "cursorMoved", {
  enumerable: true,
  get: function () {
    return cursorMoved;
  }
});
Object.defineProperty(exports, "dataOf", {
  enumerable: true,
  get: function () {
    return dataOf;
  }
});
Object.defineProperty(exports, "debugging", {
  enumerable: true,
  get: function () {
    return debugging;
  }
});
Object.defineProperty(exports, "eachItem", {
  enumerable: true,
  get: function () {
    return eachItem;
  }
});
Object.defineProperty(exports, "elementOf", {
  enumerable: true,
  get: function () {
    return elementOf;
  }
});
Object.defineProperty(exports, "endBrief", {
  enumerable: true,
  get: function () {
    return endBrief;
  }
});
Object.defineProperty(exports, "endCall", {
  enumerable: true,
  get: function () {
    return endCall;
  }
});
Object.defineProperty(exports, "endCallback", {
  enumerable: true,
  get: function () {
    return endCallback;
  }
});
Object.defineProperty(exports, "endLoan", {
  enumerable: true,
  get: function () {
    return endLoan;
  }
});
Object.defineProperty(exports, "endWait", {
  enumerable: true,
  get: function () {
    return endWait;
  }
});
Object.defineProperty(exports, "endWithArgument", {
  enumerable: true,
  get: function () {
    return endWithArgument;
  }
});
Object.defineProperty(exports, "errnoOf", {
  enumerable: true,
  get: function () {
    return errnoOf;
  }
});
Object.defineProperty(exports, "errorCount", {
  enumerable: true,
  get: function () {
    return errorCount;
  }
});
Object.defineProperty(exports, "failed", {
  enumerable: true,
  get: function () {
    return failed;
  }
});
Object.defineProperty(exports, "forLibc", {
  enumerable: true,
  get: function () {
    return forLibc;
  }
});
Object.defineProperty(exports, "freeFunction", {
  enumerable: true,
  get: function () {
    return freeFunction;
  }
});
Object.defineProperty(exports, "freeOwned", {
  enumerable: true,
  get: function () {
    return freeOwned;
  }
});
Object.defineProperty(exports, "functionMember", {
  enumerable: true,
  get: function () {
    return functionMember;
  }
});
Object.defineProperty(exports, "functionParameter", {
  enumerable: true,
  get: function () {
    return functionParameter;
  }
});
Object.defineProperty(exports, "givenCount", {
  enumerable: true,
  get: function () {
    return givenCount;
  }
});
Object.defineProperty(exports, "halvesOf", {
  enumerable: true,
  get: function () {
    return halvesOf;
  }
});
Object.defineProperty(exports, "handToKeeper", {
  enumerable: true,
  get: function () {
    return handToKeeper;
  }
});
Object.defineProperty(exports, "handleAt", {
  enumerable: true,
  get: function () {
    return handleAt;
  }
});
Object.defineProperty(exports, "handleMember", {
  enumerable: true,
  get: function () {
    return handleMember;
  }
});
Object.defineProperty(exports, "handleType", {
  enumerable: true,
  get: function () {
    return handleType;
  }
});
Object.defineProperty(exports, "handlerOf", {
  enumerable: true,
  get: function () {
    return handlerOf;
  }
});
Object.defineProperty(exports, "holdHandle", {
  enumerable: true,
  get: function () {
    return holdHandle;
  }
});
Object.defineProperty(exports, "idDestructor", {
  enumerable: true,
  get: function () {
    return idDestructor;
  }
});
Object.defineProperty(exports, "idMember", {
  enumerable: true,
  get: function () {
    return idMember;
  }
});
Object.defineProperty(exports, "idOf", {
  enumerable: true,
  get: function () {
    return idOf;
  }
});
Object.defineProperty(exports, "idType", {
  enumerable: true,
  get: function () {
    return idType;
  }
});
Object.defineProperty(exports, "inlined", {
  enumerable: true,
  get: function () {
    return inlined;
  }
});
Object.defineProperty(exports, "inside", {
  enumerable: true,
  get: function () {
    return inside;
  }
});
Object.defineProperty(exports, "isBool", {
  enumerable: true,
  get: function () {
    return isBool;
  }
});
Object.defineProperty(exports, "isI16", {
  enumerable: true,
  get: function () {
    return isI16;
  }
});
Object.defineProperty(exports, "isI32", {
  enumerable: true,
  get: function () {
    return isI32;
  }
});
Object.defineProperty(exports, "isI64", {
  enumerable: true,
  get: function () {
    return isI64;
  }
});
Object.defineProperty(exports, "isI8", {
  enumerable: true,
  get: function () {
    return isI8;
  }
});
Object.defineProperty(exports, "isObject", {
  enumerable: true,
  get: function () {
    return isObject;
  }
});
Object.defineProperty(exports, "isU16", {
  enumerable: true,
  get: function () {
    return isU16;
  }
});
Object.defineProperty(exports, "isU32", {
  enumerable: true,
  get: function () {
    return isU32;
  }
});
Object.defineProperty(exports, "isU64", {
  enumerable: true,
  get: function () {
    return isU64;
  }
});
Object.defineProperty(exports, "isU8", {
  enumerable: true,
  get: function () {
    return isU8;
  }
});
Object.defineProperty(exports, "joinQueue", {
  enumerable: true,
  get: function () {
    return joinQueue;
  }
});
Object.defineProperty(exports, "joinRuntime", {
  enumerable: true,
  get: function () {
    return joinRuntime;
  }
});
Object.defineProperty(exports, "launchCore", {
  enumerable: true,
  get: function () {
    return launchCore;
  }
});
Object.defineProperty(exports, "launchImporting", {
  enumerable: true,
  get: function () {
    return launchImporting;
  }
});
Object.defineProperty(exports, "launchObserving", {
  enumerable: true,
  get: function () {
    return launchObserving;
  }
});
Object.defineProperty(exports, "launchShared", {
  enumerable: true,
  get: function () {
    return launchShared;
  }
});
Object.defineProperty(exports, "layoutOf", {
  enumerable: true,
  get: function () {
    return layoutOf;
  }
});
Object.defineProperty(exports, "leaveRuntime", {
  enumerable: true,
  get: function () {
    return leaveRuntime;
  }
});
Object.defineProperty(exports, "lengthMember", {
  enumerable: true,
  get: function () {
    return lengthMember;
  }
});
Object.defineProperty(exports, "lent", {
  enumerable: true,
  get: function () {
    return lent;
  }
});
Object.defineProperty(exports, "lentBufferAt", {
  enumerable: true,
  get: function () {
    return lentBufferAt;
  }
});
Object.defineProperty(exports, "lentLife", {
  enumerable: true,
  get: function () {
    return lentLife;
  }
});
Object.defineProperty(exports, "lentValuesAt", {
  enumerable: true,
  get: function () {
    return lentValuesAt;
  }
});
Object.defineProperty(exports, "listAt", {
  enumerable: true,
  get: function () {
    return listAt;
  }
});
Object.defineProperty(exports, "listMember", {
  enumerable: true,
  get: function () {
    return listMember;
  }
});
Object.defineProperty(exports, "listObjects", {
  enumerable: true,
  get: function () {
    return listObjects;
  }
});
Object.defineProperty(exports, "load", {
  enumerable: true,
  get: function () {
    return load;
  }
});
Object.defineProperty(exports, "loadShared", {
  enumerable: true,
  get: function () {
    return loadShared;
  }
});
Object.defineProperty(exports, "madeAddress", {
  enumerable: true,
  get: function () {
    return madeAddress;
  }
});
Object.defineProperty(exports, "madeHandle", {
  enumerable: true,
  get: function () {
    return madeHandle;
  }
});
Object.defineProperty(exports, "makeCollected", {
  enumerable: true,
  get: function () {
    return makeCollected;
  }
});
Object.defineProperty(exports, "memberSize", {
  enumerable: true,
  get: function () {
    return memberSize;
  }
});
Object.defineProperty(exports, "newCall", {
  enumerable: true,
  get: function () {
    return newCall;
  }
});
Object.defineProperty(exports, "none", {
  enumerable: true,
  get: function () {
    return none;
  }
});
Object.defineProperty(exports, "noteRepeats", {
  enumerable: true,
  get: function () {
    return noteRepeats;
  }
});
Object.defineProperty(exports, "ofTypes", {
  enumerable: true,
  get: function () {
    return ofTypes;
  }
});
Object.defineProperty(exports, "onFirstRead", {
  enumerable: true,
  get: function () {
    return onFirstRead;
  }
});
Object.defineProperty(exports, "openAttached", {
  enumerable: true,
  get: function () {
    return openAttached;
  }
});
Object.defineProperty(exports, "openBindings", {
  enumerable: true,
  get: function () {
    return openBindings;
  }
});
Object.defineProperty(exports, "openLight", {
  enumerable: true,
  get: function () {
    return openLight;
  }
});
Object.defineProperty(exports, "openModule", {
  enumerable: true,
  get: function () {
    return openModule;
  }
});
Object.defineProperty(exports, "openModuleSync", {
  enumerable: true,
  get: function () {
    return openModuleSync;
  }
});
Object.defineProperty(exports, "ownedChildAt", {
  enumerable: true,
  get: function () {
    return ownedChildAt;
  }
});
Object.defineProperty(exports, "ownedHandleAt", {
  enumerable: true,
  get: function () {
    return ownedHandleAt;
  }
});
Object.defineProperty(exports, "ownedId", {
  enumerable: true,
  get: function () {
    return ownedId;
  }
});
Object.defineProperty(exports, "parentOf", {
  enumerable: true,
  get: function () {
    return parentOf;
  }
});
Object.defineProperty(exports, "partOfArgument", {
  enumerable: true,
  get: function () {
    return partOfArgument;
  }
});
Object.defineProperty(exports, "placeArray", {
  enumerable: true,
  get: function () {
    return placeArray;
  }
});
Object.defineProperty(exports, "placeBuffer", {
  enumerable: true,
  get: function () {
    return placeBuffer;
  }
});
Object.defineProperty(exports, "placeItems", {
  enumerable: true,
  get: function () {
    return placeItems;
  }
});
Object.defineProperty(exports, "placeLasting", {
  enumerable: true,
  get: function () {
    return placeLasting;
  }
});
Object.defineProperty(exports, "placeList", {
  enumerable: true,
  get: function () {
    return placeList;
  }
});
Object.defineProperty(exports, "placeMade", {
  enumerable: true,
  get: function () {
    return placeMade;
  }
});
Object.defineProperty(exports, "placeObjects", {
  enumerable: true,
  get: function () {
    return placeObjects;
  }
});
Object.defineProperty(exports, "placeString", {
  enumerable: true,
  get: function () {
    return placeString;
  }
});
Object.defineProperty(exports, "placeStruct", {
  enumerable: true,
  get: function () {
    return placeStruct;
  }
});
Object.defineProperty(exports, "placeText", {
  enumerable: true,
  get: function () {
    return placeText;
  }
});
Object.defineProperty(exports, "placeWord", {
  enumerable: true,
  get: function () {
    return placeWord;
  }
});
Object.defineProperty(exports, "planObjects", {
  enumerable: true,
  get: function () {
    return planObjects;
  }
});
Object.defineProperty(exports, "planStruct", {
  enumerable: true,
  get: function () {
    return planStruct;
  }
});
Object.defineProperty(exports, "planValues", {
  enumerable: true,
  get: function () {
    return planValues;
  }
});
Object.defineProperty(exports, "pointerMember", {
  enumerable: true,
  get: function () {
    return pointerMember;
  }
});
Object.defineProperty(exports, "pointerType", {
  enumerable: true,
  get: function () {
    return pointerType;
  }
});
Object.defineProperty(exports, "prefixAllocator", {
  enumerable: true,
  get: function () {
    return prefixAllocator;
  }
});
Object.defineProperty(exports, "published", {
  enumerable: true,
  get: function () {
    return published;
  }
});
Object.defineProperty(exports, "putArena", {
  enumerable: true,
  get: function () {
    return putArena;
  }
});
Object.defineProperty(exports, "putSegment", {
  enumerable: true,
  get: function () {
    return putSegment;
  }
});
Object.defineProperty(exports, "putVariadic", {
  enumerable: true,
  get: function () {
    return putVariadic;
  }
});
Object.defineProperty(exports, "readInto", {
  enumerable: true,
  get: function () {
    return readInto;
  }
});
Object.defineProperty(exports, "readObjects", {
  enumerable: true,
  get: function () {
    return readObjects;
  }
});
Object.defineProperty(exports, "readerOf", {
  enumerable: true,
  get: function () {
    return readerOf$1;
  }
});
Object.defineProperty(exports, "receive", {
  enumerable: true,
  get: function () {
    return receive;
  }
});
Object.defineProperty(exports, "reclaim", {
  enumerable: true,
  get: function () {
    return reclaim;
  }
});
Object.defineProperty(exports, "reclaimLater", {
  enumerable: true,
  get: function () {
    return reclaimLater;
  }
});
Object.defineProperty(exports, "recordAt", {
  enumerable: true,
  get: function () {
    return recordAt;
  }
});
Object.defineProperty(exports, "refreshInput", {
  enumerable: true,
  get: function () {
    return refreshInput;
  }
});
Object.defineProperty(exports, "refuseMember", {
  enumerable: true,
  get: function () {
    return refuseMember;
  }
});
Object.defineProperty(exports, "reinterpret", {
  enumerable: true,
  get: function () {
    return reinterpret;
  }
});
Object.defineProperty(exports, "releaseHandle", {
  enumerable: true,
  get: function () {
    return releaseHandle;
  }
});
Object.defineProperty(exports, "renamed", {
  enumerable: true,
  get: function () {
    return renamed;
  }
});
Object.defineProperty(exports, "replanObjects", {
  enumerable: true,
  get: function () {
    return replanObjects;
  }
});
Object.defineProperty(exports, "replanValues", {
  enumerable: true,
  get: function () {
    return replanValues;
  }
});
Object.defineProperty(exports, "resultAt", {
  enumerable: true,
  get: function () {
    return resultAt;
  }
});
Object.defineProperty(exports, "resultReader", {
  enumerable: true,
  get: function () {
    return resultReader;
  }
});
Object.defineProperty(exports, "resumable", {
  enumerable: true,
  get: function () {
    return resumable;
  }
});
Object.defineProperty(exports, "resumeCallback", {
  enumerable: true,
  get: function () {
    return resumeCallback;
  }
});
Object.defineProperty(exports, "returnArray", {
  enumerable: true,
  get: function () {
    return returnArray;
  }
});
Object.defineProperty(exports, "returnMembers", {
  enumerable: true,
  get: function () {
    return returnMembers;
  }
});
Object.defineProperty(exports, "rewriteObjects", {
  enumerable: true,
  get: function () {
    return rewriteObjects;
  }
});
Object.defineProperty(exports, "runtimeOf", {
  enumerable: true,
  get: function () {
    return runtimeOf;
  }
});
Object.defineProperty(exports, "segmentGivenAt", {
  enumerable: true,
  get: function () {
    return segmentGivenAt;
  }
});
Object.defineProperty(exports, "segmentLayout", {
  enumerable: true,
  get: function () {
    return segmentLayout;
  }
});
Object.defineProperty(exports, "sequenceMember", {
  enumerable: true,
  get: function () {
    return sequenceMember;
  }
});
Object.defineProperty(exports, "sequenceOf", {
  enumerable: true,
  get: function () {
    return sequenceOf;
  }
});
Object.defineProperty(exports, "share", {
  enumerable: true,
  get: function () {
    return share;
  }
});
Object.defineProperty(exports, "shownAfter", {
  enumerable: true,
  get: function () {
    return shownAfter;
  }
});
Object.defineProperty(exports, "sizedMember", {
  enumerable: true,
  get: function () {
    return sizedMember;
  }
});
Object.defineProperty(exports, "slicingAllocator", {
  enumerable: true,
  get: function () {
    return slicingAllocator;
  }
});
Object.defineProperty(exports, "startPlain", {
  enumerable: true,
  get: function () {
    return startPlain;
  }
});
Object.defineProperty(exports, "startTurn", {
  enumerable: true,
  get: function () {
    return startTurn;
  }
});
Object.defineProperty(exports, "statusOf", {
  enumerable: true,
  get: function () {
    return statusOf;
  }
});
Object.defineProperty(exports, "storePlanned", {
  enumerable: true,
  get: function () {
    return storePlanned;
  }
});
Object.defineProperty(exports, "stringAt", {
  enumerable: true,
  get: function () {
    return stringAt;
  }
});
Object.defineProperty(exports, "structAt", {
  enumerable: true,
  get: function () {
    return structAt;
  }
});
Object.defineProperty(exports, "structAt$1", {
  enumerable: true,
  get: function () {
    return structAt$1;
  }
});
Object.defineProperty(exports, "suspendable", {
  enumerable: true,
  get: function () {
    return suspendable;
  }
});
Object.defineProperty(exports, "takeAllAsArguments", {
  enumerable: true,
  get: function () {
    return takeAllAsArguments;
  }
});
Object.defineProperty(exports, "takeArray", {
  enumerable: true,
  get: function () {
    return takeArray;
  }
});
Object.defineProperty(exports, "takeCell", {
  enumerable: true,
  get: function () {
    return takeCell;
  }
});
Object.defineProperty(exports, "takeCells", {
  enumerable: true,
  get: function () {
    return takeCells;
  }
});
Object.defineProperty(exports, "takeElements", {
  enumerable: true,
  get: function () {
    return takeElements;
  }
});
Object.defineProperty(exports, "takeErrno", {
  enumerable: true,
  get: function () {
    return takeErrno;
  }
});
Object.defineProperty(exports, "takeFixed", {
  enumerable: true,
  get: function () {
    return takeFixed;
  }
});
Object.defineProperty(exports, "takeFunction", {
  enumerable: true,
  get: function () {
    return takeFunction;
  }
});
Object.defineProperty(exports, "takeHandle", {
  enumerable: true,
  get: function () {
    return takeHandle;
  }
});
Object.defineProperty(exports, "takeLasting", {
  enumerable: true,
  get: function () {
    return takeLasting;
  }
});
Object.defineProperty(exports, "takeList", {
  enumerable: true,
  get: function () {
    return takeList;
  }
});
Object.defineProperty(exports, "takeObjects", {
  enumerable: true,
  get: function () {
    return takeObjects;
  }
});
Object.defineProperty(exports, "takePointer", {
  enumerable: true,
  get: function () {
    return takePointer;
  }
});
Object.defineProperty(exports, "takeRecord", {
  enumerable: true,
  get: function () {
    return takeRecord;
  }
});
Object.defineProperty(exports, "takeSegment", {
  enumerable: true,
  get: function () {
    return takeSegment;
  }
});
Object.defineProperty(exports, "takeString", {
  enumerable: true,
  get: function () {
    return takeString;
  }
});
Object.defineProperty(exports, "takeStruct", {
  enumerable: true,
  get: function () {
    return takeStruct;
  }
});
Object.defineProperty(exports, "takeText", {
  enumerable: true,
  get: function () {
    return takeText;
  }
});
Object.defineProperty(exports, "takeUntyped", {
  enumerable: true,
  get: function () {
    return takeUntyped;
  }
});
Object.defineProperty(exports, "takeValue", {
  enumerable: true,
  get: function () {
    return takeValue;
  }
});
Object.defineProperty(exports, "takeValues", {
  enumerable: true,
  get: function () {
    return takeValues;
  }
});
Object.defineProperty(exports, "terminatedTextAt", {
  enumerable: true,
  get: function () {
    return terminatedTextAt;
  }
});
Object.defineProperty(exports, "textAt", {
  enumerable: true,
  get: function () {
    return textAt;
  }
});
Object.defineProperty(exports, "textForm", {
  enumerable: true,
  get: function () {
    return textForm;
  }
});
Object.defineProperty(exports, "textMember", {
  enumerable: true,
  get: function () {
    return textMember;
  }
});
Object.defineProperty(exports, "tieToParent", {
  enumerable: true,
  get: function () {
    return tieToParent;
  }
});
Object.defineProperty(exports, "toBigInt", {
  enumerable: true,
  get: function () {
    return toBigInt;
  }
});
Object.defineProperty(exports, "toBool", {
  enumerable: true,
  get: function () {
    return toBool;
  }
});
Object.defineProperty(exports, "toF32", {
  enumerable: true,
  get: function () {
    return toF32;
  }
});
Object.defineProperty(exports, "toI16", {
  enumerable: true,
  get: function () {
    return toI16;
  }
});
Object.defineProperty(exports, "toI8", {
  enumerable: true,
  get: function () {
    return toI8;
  }
});
Object.defineProperty(exports, "toStream", {
  enumerable: true,
  get: function () {
    return toStream;
  }
});
Object.defineProperty(exports, "toU16", {
  enumerable: true,
  get: function () {
    return toU16;
  }
});
Object.defineProperty(exports, "toU32", {
  enumerable: true,
  get: function () {
    return toU32;
  }
});
Object.defineProperty(exports, "toU64", {
  enumerable: true,
  get: function () {
    return toU64;
  }
});
Object.defineProperty(exports, "toU8", {
  enumerable: true,
  get: function () {
    return toU8;
  }
});
Object.defineProperty(exports, "trapped", {
  enumerable: true,
  get: function () {
    return trapped;
  }
});
Object.defineProperty(exports, "untypedByte", {
  enumerable: true,
  get: function () {
    return untypedByte;
  }
});
Object.defineProperty(exports, "valueAt", {
  enumerable: true,
  get: function () {
    return valueAt$1;
  }
});
Object.defineProperty(exports, "valuesAt", {
  enumerable: true,
  get: function () {
    return valuesAt;
  }
});
Object.defineProperty(exports, "viewAt", {
  enumerable: true,
  get: function () {
    return viewAt;
  }
});
Object.defineProperty(exports, "waitTurn", {
  enumerable: true,
  get: function () {
    return waitTurn;
  }
});
Object.defineProperty(exports, "waitedFailed", {
  enumerable: true,
  get: function () {
    return waitedFailed;
  }
});
Object.defineProperty(exports, "wasiClocks", {
  enumerable: true,
  get: function () {
    return wasiClocks;
  }
});
Object.defineProperty(exports, "wasiExit", {
  enumerable: true,
  get: function () {
    return wasiExit;
  }
});
Object.defineProperty(exports, "wasiImports", {
  enumerable: true,
  get: function () {
    return wasiImports;
  }
});
Object.defineProperty(exports, "wasiInput", {
  enumerable: true,
  get: function () {
    return wasiInput;
  }
});
Object.defineProperty(exports, "wasiOutput", {
  enumerable: true,
  get: function () {
    return wasiOutput;
  }
});
Object.defineProperty(exports, "wasiRandom", {
  enumerable: true,
  get: function () {
    return wasiRandom;
  }
});
Object.defineProperty(exports, "wasiSleep", {
  enumerable: true,
  get: function () {
    return wasiSleep;
  }
});
Object.defineProperty(exports, "wasiWith", {
  enumerable: true,
  get: function () {
    return wasiWith;
  }
});
Object.defineProperty(exports, "wasmHook", {
  enumerable: true,
  get: function () {
    return wasmHook;
  }
});
Object.defineProperty(exports, "watchInput", {
  enumerable: true,
  get: function () {
    return watchInput;
  }
});
Object.defineProperty(exports, "whenMember", {
  enumerable: true,
  get: function () {
    return whenMember;
  }
});
Object.defineProperty(exports, "wipeCell", {
  enumerable: true,
  get: function () {
    return wipeCell;
  }
});
Object.defineProperty(exports, "wipeCopy", {
  enumerable: true,
  get: function () {
    return wipeCopy;
  }
});
Object.defineProperty(exports, "withChecks", {
  enumerable: true,
  get: function () {
    return withChecks;
  }
});
Object.defineProperty(exports, "withExterns", {
  enumerable: true,
  get: function () {
    return withExterns;
  }
});
Object.defineProperty(exports, "withLibc", {
  enumerable: true,
  get: function () {
    return withLibc;
  }
});
Object.defineProperty(exports, "withVariables", {
  enumerable: true,
  get: function () {
    return withVariables;
  }
});
Object.defineProperty(exports, "writerOf", {
  enumerable: true,
  get: function () {
    return writerOf;
  }
});
Object.defineProperty(exports, "zeroArray", {
  enumerable: true,
  get: function () {
    return zeroArray;
  }
});
Object.defineProperty(exports, "zeroBuffer", {
  enumerable: true,
  get: function () {
    return zeroBuffer;
  }
});
Object.defineProperty(exports, "zeroPadding", {
  enumerable: true,
  get: function () {
    return zeroPadding;
  }
});