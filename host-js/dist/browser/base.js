const INSPECT = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");
const IS_LAYOUT = /* @__PURE__ */ Symbol();
const SEGMENT = /* @__PURE__ */ Symbol();
const RECORD_LAYOUT = /* @__PURE__ */ Symbol();
const CALLBACK = /* @__PURE__ */ Symbol();
const HANDLE_STATE = /* @__PURE__ */ Symbol();
const INSTANCE = /* @__PURE__ */ Symbol();

const CODES = [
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
const COPY = /* @__PURE__ */ Symbol.for("memseg.copy");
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
	if ((value?.[COPY] ?? CODES) !== CODES) return "one from another copy of memseg";
	if (typeof value === "bigint") return `${value}n`;
	return Object(value) === value ? Object.prototype.toString.call(value).slice(8, -1) : String(value);
}
const located = (error, label) => error instanceof SegmentError ? new SegmentError(error.code, label + error.message.slice(error.code.length), {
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

const CELL = /* @__PURE__ */ new Uint8Array(8);
const isI8 = (v) => typeof v === "number" && v << 24 >> 24 === v;
const isU8 = (v) => typeof v === "number" && (v & 255) === v;
const isI16 = (v) => typeof v === "number" && v << 16 >> 16 === v;
const isU16 = (v) => typeof v === "number" && (v & 65535) === v;
const isI32 = (v) => typeof v === "number" && (v | 0) === v;
const isU32 = (v) => typeof v === "number" && v >>> 0 === v;
const isI64 = (v) => typeof v === "bigint" && BigInt.asIntN(64, v) === v;
const isU64 = (v) => typeof v === "bigint" && BigInt.asUintN(64, v) === v;
const isFloat = (v) => typeof v === "number";
const scalar = (name, Type, accepts) => ({
	name,
	size: Type.BYTES_PER_ELEMENT,
	alignment: Type.BYTES_PER_ELEMENT,
	shift: 31 - Math.clz32(Type.BYTES_PER_ELEMENT),
	Type,
	arrayName: Type.name,
	accepts,
	cell: viewOf(Type, CELL.buffer, 0, 1)
});
const I8 = scalar("i8", Int8Array, isI8);
const U8 = scalar("u8", Uint8Array, isU8);
const I16 = scalar("i16", Int16Array, isI16);
const U16 = scalar("u16", Uint16Array, isU16);
const I32 = scalar("i32", Int32Array, isI32);
const U32 = scalar("u32", Uint32Array, isU32);
const I64 = scalar("i64", BigInt64Array, isI64);
const U64 = scalar("u64", BigUint64Array, isU64);
const F32 = scalar("f32", Float32Array, isFloat);
const F64 = scalar("f64", Float64Array, isFloat);
const SCALARS = [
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
function countOf(Type, size) {
	const unit = typeof Type === "function" && Type.prototype?.BYTES_PER_ELEMENT;
	if (!unit) badArgument("the type", "a constructor such as Float32Array", Type);
	if (size % unit) badArgument("the size", `a multiple of ${unit}`, size);
	return size / unit;
}

const POINTER = U32;
const ADDRESS_LIMIT = 2 ** 32;
const MAX_ALIGNMENT = ADDRESS_LIMIT / 2;
const fromWasm = (raw) => raw >>> 0;
const isAddress = (value) => isI32(value) || isU32(value);
const indexAt = (address, shift) => address >>> shift;
const alignUp = (size, alignment) => size + (0 - size & alignment - 1);

const { prototype } = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array);
const getter = (name) => Function.prototype.call.bind(prototype.__lookupGetter__(name));
const arrayName = /* @__PURE__ */ getter(Symbol.toStringTag);
const arrayLength = /* @__PURE__ */ getter("length");
const arraySize = /* @__PURE__ */ getter("byteLength");
const arrayOffset = /* @__PURE__ */ getter("byteOffset");
const arrayBuffer = /* @__PURE__ */ getter("buffer");
const arraySet = /* @__PURE__ */ Function.prototype.call.bind(prototype.set);

const UTF8 = {
	unit: 1,
	max: 127,
	flip: 0
};
const CODECS = {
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
const REPLACEMENT = 65533;
const SHORT = "process" in globalThis ? 16 : 64;
const isSurrogate = (point) => point >>> 11 === 27;
const codecOf = (encoding = "utf8") => CODECS[encoding]?.unit ? CODECS[encoding] : fail("argument", `the encoding must be one of ${Object.keys(CODECS)}`);
const isPlain = ({ buffer }) => buffer instanceof ArrayBuffer && !buffer.resizable;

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
};
const NO_VIEWS = /* @__PURE__ */ new Views();
const NO_DATA = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(0));
var Store = class {
	constructor(buffer, alignment, memory) {
		this.buffer = buffer;
		this.alignment = alignment;
		this.memory = memory;
		this.bytes = NO_VIEWS.u8;
		this.views = memory ? new Views(NO_VIEWS) : NO_VIEWS;
		this.data = NO_DATA;
		this.takesCodecs = false;
		this.kernels = null;
		this.home = memory && this;
	}
	pointInto(home) {
		this.home = home;
	}
	useKernels(kernels) {
		this.kernels = kernels;
	}
	bytesTo(end) {
		const { length } = this.bytes;
		return end <= length && length > 0 ? this.bytes : this.#renew(end);
	}
	dataTo(end) {
		this.bytesTo(end);
		return this.data;
	}
	currentBuffer() {
		this.bytesTo(0);
		return this.buffer;
	}
	#renew(end) {
		if (this.memory) this.buffer = this.memory.buffer;
		const buffer = this.buffer;
		let bytes;
		try {
			bytes = new Uint8Array(buffer, 0, this.memory ? buffer.byteLength : void 0);
		} catch {
			fail("detached", "the buffer was transferred, or its memory has grown");
		}
		if (this.memory || !(buffer.resizable || buffer.growable)) this.bytes = bytes;
		if (this.memory) {
			for (const type of SCALARS) this.renewView(type);
			this.takesCodecs = isPlain(bytes);
			this.data = new DataView(buffer, 0, bytes.length);
		}
		if (end <= bytes.length) return bytes;
		const code = this.memory ? "bounds" : "detached";
		return fail(code, `${end} bytes are needed, but the buffer now has only ${bytes.length}`);
	}
	renewView({ name, size, Type }) {
		const { length } = this.bytes;
		const count = Math.floor(length / size);
		if (this.views[name].length >= count || length > ADDRESS_LIMIT) return;
		if (this.views === NO_VIEWS) this.views = new Views(NO_VIEWS);
		this.views[name] = viewOf(Type, this.buffer, 0, count);
	}
};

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
const LOOP_LIMIT = 64;
const viewsMemory = (store, array, size) => (arrayOffset(array) !== 0 || size > 4096) && arrayBuffer(array) === store.currentBuffer();
function outsideArraySize(store, array, type) {
	if (array[0] === void 0) return 0;
	const size = arrayLength(array) * type.size;
	return viewsMemory(store, array, size) ? 0 : size;
}
function failDetached() {
	fail("detached", "it lost its bytes to a transfer, growth or resize during the call");
}
function copyArrayIn(store, type, address, size, array) {
	const bytes = store.bytesTo(address + size);
	if (arrayLength(array) * type.size !== size) failDetached();
	try {
		if (type === U8) arraySet(bytes, array, address);
		else arraySet(store.views[type.name], array, indexAt(address, type.shift));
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
	#view = NO_VIEWS.u8;
	#address = 0;
	#type = U8;
	over(store, type, address, count) {
		if (address !== this.#address || count !== this.#view.length || type !== this.#type) {
			store.bytesTo(address + count * type.size);
			this.#view = new type.Type(store.buffer, address, count);
			this.#address = address;
			this.#type = type;
		}
		return this.#view;
	}
};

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
function access(segment, offset, type, writing = false, value = void 0) {
	const { size, cell } = type;
	const life = segment._life;
	const { store, delegate } = life;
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
	if (life.direct && address % size === 0) {
		store.renewView(type);
		life.takeViews();
	}
	return cell[0];
}
function elementOffset(index, size) {
	if (!Number.isInteger(index)) checkSize(index, "an index");
	return index * size;
}
const outOfLine = (cold) => new Proxy(cold, {});
const refuseRange = /* @__PURE__ */ outOfLine(checkAccess);
const refuseValue = /* @__PURE__ */ outOfLine((segment, type, value) => {
	checkAccess(segment, 0, 0, true);
	checkValue(type, value);
});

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

var Life = class {
	constructor(store, owner = null, delegate = null, ref = null) {
		this.direct = delegate === null;
		this.views = delegate === null ? store.views : NO_VIEWS;
		this.alignedViews = store.alignment >= 8 ? this.views : NO_VIEWS;
		this.holds = 0;
		this.store = store;
		this.owner = owner;
		this.delegate = delegate;
		this.ended = "";
		this.ref = ref;
		this.owned = null;
		this.links = null;
	}
	setOwned(owned) {
		this.owned = owned;
	}
	setLinks(links) {
		this.links = links;
		return links;
	}
	takeViews() {
		const { views, alignment } = this.store;
		this.views = views;
		if (alignment >= 8) this.alignedViews = views;
	}
	get isAlive() {
		try {
			this.delegate?.check();
			return !this.ended;
		} catch (error) {
			return error.code !== "closed";
		}
	}
	check() {
		if (this.direct === true) return;
		if (this.delegate) this.delegate.check();
		else fail("closed", this.owner ? `${this.owner.label} ${this.ended}` : this.ended);
	}
	hold() {
		if (this.direct === true) this.holds++;
		else if (this.delegate) this.delegate.hold();
		else this.check();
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
		this.takeViews();
		this.direct = true;
		this.ended = "";
	}
};

const HEAP_ALIGNMENT = 8;
function heapRange(source, options) {
	const [buffer, address, size] = locate(source);
	if (options !== void 0) checkOptions(options, { alignment: "number" });
	const alignment = options?.alignment ?? HEAP_ALIGNMENT;
	checkAlignment(alignment);
	if (options?.alignment && (alignment > HEAP_ALIGNMENT || address % alignment)) fail("alignment", `a view at byte ${address} of its buffer cannot promise ${alignment}`);
	return {
		_life: new Life(new Store(buffer, alignment, null)),
		_address: address,
		_size: size,
		_readOnly: false
	};
}
const byteArrayLength = (value) => arrayName(value) === "Uint8Array" && value[0] !== void 0 ? arrayLength(value) : 0;

const BATCH = 4096;
let madeDecoder;
function engineDecoder() {
	madeDecoder ??= globalThis.TextDecoder && new TextDecoder("utf-8", { ignoreBOM: true });
	return madeDecoder;
}
const readUnit = (bytes, at, { unit, flip }) => {
	let value = bytes[at + flip];
	for (let i = 1; i < unit; i++) value |= bytes[at + (i ^ flip)] << 8 * i;
	return value >>> 0;
};
function findTerminator(bytes, at, end, codec = UTF8) {
	const { unit } = codec;
	for (const start = at; at + unit <= end; at += unit) {
		if (unit === 1 && at - start > SHORT) {
			const found = bytes.subarray(at, end).indexOf(0);
			return found < 0 ? -1 : at + found;
		}
		if (!bytes[at] && !readUnit(bytes, at, codec)) return at;
	}
	return -1;
}
function decode(bytes, at, end, codec = UTF8) {
	const decoder = codec === UTF8 && end - at > SHORT && engineDecoder();
	if (decoder) return decoder.decode(isPlain(bytes) ? bytes.subarray(at, end) : bytes.slice(at, end));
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

let madeEncoder;
function engineEncoder() {
	madeEncoder ??= globalThis.TextEncoder && new TextEncoder();
	return madeEncoder;
}
const unitsOf = (point, codec) => {
	if (point <= codec.max) return 1;
	if (codec !== UTF8) return codec.unit;
	return point < 2048 ? 2 : point < 65536 ? 3 : 4;
};
function encodedLength(text, codec = UTF8) {
	if (typeof text !== "string") fail("argument", `the text must be a string, not ${typeof text}`);
	if (text.length > SHORT && !/[\x80-\uffff]/.test(text)) return text.length * codec.unit;
	let units = 0;
	for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) < 128) units++;
	else {
		const point = text.codePointAt(i);
		if (point > 65535) i++;
		units += unitsOf(point, codec);
	}
	return units * codec.unit;
}
function encode(text, bytes, at, codec = UTF8) {
	const encoder = codec === UTF8 && text.length > SHORT && engineEncoder();
	if (encoder) {
		if (isPlain(bytes)) return at + encoder.encodeInto(text, bytes.subarray(at, at + text.length * 3)).written;
		const encoded = encoder.encode(text);
		bytes.set(encoded, at);
		return at + encoded.length;
	}
	const { unit, flip, max } = codec;
	let i = unit === 1 ? encodeAscii(text, bytes, at) : 0;
	at += i;
	for (; i < text.length; i++) {
		let point = text.codePointAt(i);
		if (isSurrogate(point)) point = REPLACEMENT;
		if (unit > 1) {
			if (point > max) {
				at = writeUnit(bytes, at, text.charCodeAt(i++), unit, flip);
				point = text.charCodeAt(i);
			}
			at = writeUnit(bytes, at, point, unit, flip);
		} else if (point <= max) bytes[at++] = point;
		else if (codec !== UTF8) bytes[at++] = 63;
		else {
			let rest = unitsOf(point, codec) - 1;
			bytes[at++] = 65408 >> rest | point >> 6 * rest;
			while (rest--) bytes[at++] = 128 | point >> 6 * rest & 63;
		}
		if (point > 65535) i++;
	}
	return at;
}
const writeUnit = (bytes, at, value, unit, flip) => {
	for (let i = 0; i < unit; i++) bytes[at + (i ^ flip)] = value >> 8 * i;
	return at + unit;
};
function encodeAscii(text, bytes, at) {
	const { length } = text;
	for (let i = 0; i < length; i++) {
		const code = text.charCodeAt(i);
		if (code >= 128) return i;
		bytes[at + i] = code;
	}
	return length;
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
		return CODES;
	}
	get address() {
		this._life.check();
		return this._address;
	}
};

const PAGE = 4096;
var RangeIndex = class {
	#pages = /* @__PURE__ */ new Map();
	setsAt(address, size) {
		const sets = [];
		for (let page = Math.floor(address / PAGE); page * PAGE <= address + size; page++) {
			sets.push(this.#pages.get(page) ?? /* @__PURE__ */ new Set());
			this.#pages.set(page, sets[sets.length - 1]);
		}
		return sets;
	}
};

export { ADDRESS_LIMIT, CALLBACK, CODES, COPY, Callback, F32, F64, HANDLE_STATE, I16, I32, I64, I8, INSPECT, INSTANCE, IS_LAYOUT, KeptView, Life, MAX_ALIGNMENT, NO_VIEWS, POINTER, RECORD_LAYOUT, RangeIndex, SCALARS, SEGMENT, SHORT, SegmentError, Store, U16, U32, U64, U8, access, alignUp, arrayBuffer, arrayLength, arrayName, arrayOffset, arraySet, arraySize, badArgument, badMember, byteArrayLength, checkAccess, checkAligned, checkAlignment, checkBounds, checkFunction, checkOptions, checkSize, checkValue, codecOf, copyArrayIn, countOf, decode, describe, elementOffset, encode, encodedLength, engineDecoder, engineEncoder, fail, failDetached, findTerminator, fromWasm, heapRange, indexAt, isAddress, isI16, isI32, isI64, isI8, isU16, isU32, isU64, isU8, locate, located, outsideArraySize, refuseRange, refuseValue, scalarOfArray, settle, show, toCount, viewOf, withBytes, zero };
//# sourceMappingURL=base.js.map