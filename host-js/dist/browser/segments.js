import { Argument, COPY, F32, F64, I16, I32, I64, I8, INSPECT, Life, MAX_ALIGNMENT, NULLABLE, RECORD_LAYOUT, SEGMENT, SegmentError, Store, U16, U32, U64, U8, WRITES, access, addressIn, alignUp, arrayLength, arrayName, arraySet, badArgument, checkAccess, checkAligned, checkAlignment, checkArrayAt, checkBounds, checkFunction, checkLayout, checkOptions, checkSize, codecOf, copy, copyOut, countOf$1 as countOf, decode, describe, elementOffset, encode, encodedLength, fail, fill, findPlace, findTerminator, isI16, isI32, isI64, isI8, isU16, isU32, isU64, isU8, locate, mismatch, move, newBytes, placesOf, refuseRange, refuseValue, segmentOf, settle, toCount, viewOf } from "./calls.js";

const OPTIONS = {
	mode: "string",
	copy: "boolean"
};
var Borrow = class {
	constructor(segment, Type, options) {
		if (options !== void 0) checkOptions(options, OPTIONS);
		const { _life: life, _address: address, _size: size } = segment;
		const mode = options?.mode ?? (segment._readOnly ? "read" : "readwrite");
		if (mode !== "readwrite" && mode !== "read" && mode !== "write") badArgument("mode", "read, write or readwrite", mode);
		const count = countOf(Type, size);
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

const HEAP_ALIGNMENT = 8;
function viewHeap(store) {
	const buffer = store.buffer;
	try {
		const bytes = new Uint8Array(buffer);
		if (!(buffer.resizable || buffer.growable)) store.bytes = bytes;
		return bytes;
	} catch {
		return fail("detached", "the buffer was transferred, or its memory has grown");
	}
}
function heapRange(source, options) {
	const [buffer, address, size] = locate(source);
	if (options !== void 0) checkOptions(options, { alignment: "number" });
	const alignment = options?.alignment ?? HEAP_ALIGNMENT;
	checkAlignment(alignment);
	if (options?.alignment && (alignment > HEAP_ALIGNMENT || address % alignment)) fail("alignment", `a view at byte ${address} of its buffer cannot promise ${alignment}`);
	return {
		_life: new Life(new Store(buffer, alignment, null, viewHeap)),
		_address: address,
		_size: size,
		_readOnly: false
	};
}
const byteArrayLength = (value) => arrayName(value) === "Uint8Array" && value[0] !== void 0 ? arrayLength(value) : 0;

const bufferOf = ({ _life: { store } }) => (store.memory ?? store).buffer;
function sharedBytes(a, b) {
	if (bufferOf(a) !== bufferOf(b)) return 0;
	return Math.min(a._address + a._size, b._address + b._size) - Math.max(a._address, b._address);
}
const isSameRange = (a, b) => a._address === b._address && a._size === b._size && bufferOf(a) === bufferOf(b);
function overlap(a, b) {
	const size = sharedBytes(a, b);
	return size > 0 ? a.asSlice(Math.max(0, b._address - a._address), size) : null;
}
function offsetIn(view, segment) {
	const offset = bufferOf(view) === bufferOf(segment) ? view._address - segment._address : -1;
	if (offset < 0 || offset + view._size > segment._size) fail("bounds", `${describe(view)} does not lie inside ${describe(segment)}`);
	return offset;
}

const ROW = 16;
const hex = (value, digits) => value.toString(16).padStart(digits, "0");
const hexOf = (bytes) => Array.from(bytes, (byte) => hex(byte, 2)).join(" ");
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

const { isInteger } = Number;
const indexOf = (segment, offset, shift, length) => {
	const size = 1 << shift;
	if (isInteger(offset) && offset >= 0 && offset + size <= segment._size) {
		const address = segment._address + offset;
		const index = address >>> shift;
		if ((address & size - 1) === 0 && index < length >>> 0) return index;
		if (segment._life.ended === "") return -1;
	}
	throw refuseRange(segment, offset, size, false);
};
var Segment = class Segment {
	#isSegment = true;
	constructor(life, address, size, readOnly) {
		if (life?.holds === void 0) fail("argument", "use Segment.of or arena.allocate, not new");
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
		if (!(call.held === null && life.store === call.store && life.direct && life.home.links === null) || writing && this._readOnly || this._address % alignment || this._size % size) return;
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
		return overlap(this, checkSegment(other));
	}
	offsetIn(segment) {
		return offsetIn(this, checkSegment(segment));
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
		return i >= 0 ? view[i] : access(this, offset, I8);
	}
	setI8(offset, value) {
		const view = this._life.views.i8;
		const i = indexOf(this, offset, 0, view.length);
		if (this._readOnly || !isI8(value)) throw refuseValue(this, I8, value);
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
		const view = this._life.views.u8;
		const i = indexOf(this, offset, 0, view.length);
		return i >= 0 ? view[i] : access(this, offset, U8);
	}
	setU8(offset, value) {
		const view = this._life.views.u8;
		const i = indexOf(this, offset, 0, view.length);
		if (this._readOnly || !isU8(value)) throw refuseValue(this, U8, value);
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
		const view = this._life.views.i16;
		const i = indexOf(this, offset, 1, view.length);
		return i >= 0 ? view[i] : access(this, offset, I16);
	}
	setI16(offset, value) {
		const view = this._life.views.i16;
		const i = indexOf(this, offset, 1, view.length);
		if (this._readOnly || !isI16(value)) throw refuseValue(this, I16, value);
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
		const view = this._life.views.u16;
		const i = indexOf(this, offset, 1, view.length);
		return i >= 0 ? view[i] : access(this, offset, U16);
	}
	setU16(offset, value) {
		const view = this._life.views.u16;
		const i = indexOf(this, offset, 1, view.length);
		if (this._readOnly || !isU16(value)) throw refuseValue(this, U16, value);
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
		const view = this._life.views.i32;
		const i = indexOf(this, offset, 2, view.length);
		return i >= 0 ? view[i] : access(this, offset, I32);
	}
	setI32(offset, value) {
		const view = this._life.views.i32;
		const i = indexOf(this, offset, 2, view.length);
		if (this._readOnly || !isI32(value)) throw refuseValue(this, I32, value);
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
		const view = this._life.views.u32;
		const i = indexOf(this, offset, 2, view.length);
		return i >= 0 ? view[i] : access(this, offset, U32);
	}
	setU32(offset, value) {
		const view = this._life.views.u32;
		const i = indexOf(this, offset, 2, view.length);
		if (this._readOnly || !isU32(value)) throw refuseValue(this, U32, value);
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
		const view = this._life.views.i64;
		const i = indexOf(this, offset, 3, view.length);
		return i >= 0 ? view[i] : access(this, offset, I64);
	}
	setI64(offset, value) {
		const view = this._life.views.i64;
		const i = indexOf(this, offset, 3, view.length);
		if (this._readOnly || !isI64(value)) throw refuseValue(this, I64, value);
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
		const view = this._life.views.u64;
		const i = indexOf(this, offset, 3, view.length);
		return i >= 0 ? view[i] : access(this, offset, U64);
	}
	setU64(offset, value) {
		const view = this._life.views.u64;
		const i = indexOf(this, offset, 3, view.length);
		if (this._readOnly || !isU64(value)) throw refuseValue(this, U64, value);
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
		const view = this._life.views.f32;
		const i = indexOf(this, offset, 2, view.length);
		return i >= 0 ? view[i] : access(this, offset, F32);
	}
	setF32(offset, value) {
		const view = this._life.views.f32;
		const i = indexOf(this, offset, 2, view.length);
		if (this._readOnly || typeof value !== "number") throw refuseValue(this, F32, value);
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
		const view = this._life.views.f64;
		const i = indexOf(this, offset, 3, view.length);
		return i >= 0 ? view[i] : access(this, offset, F64);
	}
	setF64(offset, value) {
		const view = this._life.views.f64;
		const i = indexOf(this, offset, 3, view.length);
		if (this._readOnly || typeof value !== "number") throw refuseValue(this, F64, value);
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
const toSegment = (source) => source instanceof Segment ? source : Segment.of(source);

const lentLife = (call) => new Life(call.store);
function endLoan(_, life) {
	if (life === null) return;
	life.end("the callback that was lent this segment has returned");
	if (life.owned !== null) life.owned.retire();
}
const givenCount = (given) => toCount(given);
function lentBufferAt(call, index, address, flags, life, size, count = 1) {
	if (address === 0 && flags & 4) return null;
	if (address === 0 && count > 0) fail("argument", `${call.site.labelOf(index)} is NULL; declare it c.nullable`);
	call.store.bytesTo(address + count * size);
	return new Segment(life, address, count * size, !(flags & 2));
}

var CMemory = class {
	next = null;
	previous = null;
	isFreed = false;
	label = "C's memory";
	constructor(instance, address) {
		this.instance = instance;
		this.address = address;
		this.life = new Life(instance.store, this, null, instance.core?.global().life?.ref);
		this.life.pollBy(instance.parts.frees?.poll);
	}
	finish() {}
	freed(how) {
		if (this.instance.parts.frees) placesOf(this.instance).remove(this);
		this.isFreed = true;
		this.life.end(how);
		this.life.owned?.freed(how);
	}
};
function lifeAt(instance, address) {
	const places = instance.parts.frees && placesOf(instance);
	const known = places && findPlace(places, address, (it) => it instanceof CMemory);
	const memory = known ?? new CMemory(instance, address);
	if (!known) places?.add(memory);
	return memory.life;
}
const segmentAt = (store, address, size) => new Segment(new Life(store), address, size, false);
function rebase(store, segment) {
	const { _life: life, _address, _size, _readOnly } = segment;
	if (life.store.memory || life.store.buffer !== store.memory?.buffer) return segment;
	life.check();
	return new Segment(new Life(store), _address, _size, _readOnly);
}

function allocator(segment, advances) {
	checkAccess(checkSegment(segment), 0, 0, true);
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
const slicingAllocator = (segment) => allocator(segment, true);
const prefixAllocator = (segment) => allocator(segment, false);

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
const alone = (call, address) => lifeAt(call.site.instance, address);
const lent = (_call, _address, life) => life;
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
const lastByteOf = (address, size) => address + Math.max(size - 1, 0);

export { CMemory, Segment, argumentAround, checkPlace, checkSegment, endLoan, givenCount, lastByteOf, lent, lentBufferAt, lentLife, lifeAt, overlap, partOfArgument, prefixAllocator, putString, rebase, recordAt, segmentAt, sharedBytes, slicingAllocator, takeRecord, toSegment, viewAt, viewHeap };
//# sourceMappingURL=segments.js.map