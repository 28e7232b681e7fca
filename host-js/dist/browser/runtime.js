import { __exportAll } from "./rolldown-runtime.js";
import { ADDRESS_LIMIT, ArrayOutput, CODES, COPY, Callback, F32, F64, HANDLE_STATE, I16, I32, I64, I8, INSPECT, IS_LAYOUT, Life, NO_VIEWS, POINTER, RECORD_LAYOUT, RECORD_SEGMENT, SCALARS, SegmentError, Store, U16, U32, U64, U8, alignUp, arrayName, badArgument, checkAccess, checkAligned, checkAlignment, checkBounds, checkFunction, checkLayout, checkOptions, checkSize, codecOf, copyArrayIn, decode, describe, encode, encodeAscii, encodedLength, fail, findTerminator, fromWasm, indexAt, isAddress, isLayout, located, outsideArraySize, scalarOfArray, settle, show, toCount, viewOf, withBytes, zero } from "./base.js";
import { Segment, checkPlace, checkSegment, copy, copyOut, holding, move, newBytes, overlap, putString, segmentOf, sharedBytes, toSegment } from "./memory.js";
import { BareInstance, ON_STACK, RUNTIME_OPTIONS, Scratch, UNMEASURED, arrayScalarOf, behind, checkArrayType, checkEnough, checkShownSize, checkSource, compileModule, compilesWasmNow, isOfType, isWasmFunction, lazyBindings, leb, mallocString, promising, readString, refuseScalar, roomForText, sized, stackReader, startModule, stringSizeIn, suspending, withSignature, writeString } from "./light.js";

let destructors = 0;
const isDestroying = () => destructors > 0;
function destroying(work) {
	destructors++;
	try {
		return work();
	} finally {
		destructors--;
	}
}
function runDestructor({ recovery }, destroy, value) {
	destroying(() => recovery.runCleanup(() => destroy(value)));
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
	own(child) {
		this.children ??= /* @__PURE__ */ new Set();
		if (this.children.has(child)) return;
		this.children.add(child);
		child.parents = [...child.parents ?? [], this];
	}
	leaveParents() {
		for (const parent of this.parents ?? []) parent.children?.delete(this);
		this.parents = null;
	}
	keep(thing, letGo) {
		this.kept ??= /* @__PURE__ */ new Map();
		this.kept.set(thing, letGo);
	}
	letGo() {
		const { kept } = this;
		this.kept = null;
		for (const letGo of kept?.values() ?? []) this.instance.recovery.runCleanup(letGo);
	}
	family() {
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
var LifeOwner = class extends Owner {
	keepers = /* @__PURE__ */ new Set();
	#isHolding = false;
	#isDestroying = false;
	constructor(instance, life) {
		super(instance);
		this.life = life;
		life.owner?.defer(() => this.letGo());
		life.setOwned(this);
	}
	get isInUse() {
		return this.life.holds > this.keepers.size + +this.#isHolding;
	}
	keepFor(keeper) {
		this.life.hold();
		this.keepers.add(keeper);
		keeper.keep(this.life, () => {
			this.keepers.delete(keeper);
			this.life.release();
		});
	}
	ending(mayWait) {
		if (this.#isDestroying) this.life.owner.fail("busy");
		const family = new Set(mayWait ? [] : this.family());
		if (!mayWait && [...this.keepers].some((keeper) => !family.has(keeper)) || [...family].some((it) => it.isInUse)) return true;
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
		if (isDone && !life.owner) this.letGo();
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
function own(state, value, destroy) {
	const { instance } = state;
	const life = state.current();
	const handle = value?.[HANDLE_STATE];
	if (state.shared) state.fail("unsupported");
	if (destroy !== void 0) checkFunction(destroy, "a destructor");
	if (value === null) return;
	if (handle) handle.prepareToBeOwned(instance, destroy);
	else if (!destroy) checkFunction(value?.[Symbol.dispose], "the destructor of what is no handle");
	const child = handle ?? new OwnedValue(instance, value, destroy ?? ((it) => it[Symbol.dispose]()));
	(life.owned ?? new LifeOwner(instance, life)).own(child);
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
	constructor(instance, name, budget, shared) {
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
	get label() {
		return this.name ? `arena ${JSON.stringify(this.name)}` : "an unnamed arena";
	}
	opened(data, life, hasGuards) {
		this.data = data;
		this.life = life;
		this.hasGuards = hasGuards;
	}
	setArena(arena) {
		this.arena = this.instance.debug ? new WeakRef(arena) : arena;
	}
	current() {
		if (this.life?.direct === true) return this.life;
		if (this.closed) this.fail("closed");
		this.life ??= this.instance.backend.newLife(this);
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
	setCounts(counts) {
		this.counts = counts;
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
	zeroAhead(end, used) {
		const to = Math.min(end + 256 + 4 * used, this.limit);
		this.instance.store.bytesTo(to).fill(0, Math.max(this.zeroedTo, this.cursor), to);
		this.zeroedTo = to;
	}
	ending(ending) {
		const { life } = this;
		const { debug } = this.instance;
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
		this.instance.backend.defer(this, cleanup);
	}
	end(ending) {
		const { backend, recovery } = this.instance;
		if (this.life?.owned) recovery.protect(() => backend.end(this, ending));
		else backend.end(this, ending);
	}
	finish() {
		this.instance.backend.finish(this);
	}
	explain(reason) {
		return `${this.label} ${reason}${this.instance.debug?.history(this) ?? ""}`;
	}
	fail(code) {
		fail(code, this.explain(REASONS[code] ?? "failed"));
	}
	failToAllocate(size) {
		const live = this.instance.backend.liveBytes(this);
		const limit = live + size > this.budget ? `its budget is ${this.budget}; reset it, or raise the budget` : "the module's memory cannot grow that far";
		fail("memory", `${this.label} has ${live} live bytes and no room for ${size} more: ${limit}`);
	}
};

const DEFAULT_ALIGNMENT = 16;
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
		return this._state.closed ? 0 : this._state.instance.backend.liveBytes(this._state);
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
		const size = type === void 0 ? 0 : outsideArraySize(instance.store, source, type);
		if (type === void 0 || size === 0) return copySegmentIn(state, instance.rebase(toSegment(source)));
		const to = allocateChecked(state, size, DEFAULT_ALIGNMENT, false);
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
		checkAccess(segment, 0, segment._size, false);
		const life = state.current();
		if (state.shared) state.fail("unsupported");
		const { _address, _size, _readOnly, _life } = state.instance.rebase(segment);
		if (_life.store.memory) return new Segment(life, _address, _size, _readOnly);
		return new Segment(state.instance.backend.lend(state, _life.store), _address, _size, _readOnly);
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
		return this._state.instance.makeCallback(this, parameters, result, handler, options);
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
		return CODES;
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
function openArena(instance, name, budget, shared) {
	instance.recovery.enter();
	const state = new ArenaState(instance, name, budget, shared);
	instance.backend.open(state);
	const arena = new Arena(state);
	instance.debug?.opened(arena);
	return arena;
}
function arenaOf(state) {
	const { arena } = state;
	return arena instanceof Arena ? arena : arena?.deref() ?? new Arena(state);
}
function allocate(state, size, alignment = DEFAULT_ALIGNMENT, zeroed) {
	checkSize(size, "a size");
	checkAlignment(alignment);
	return allocateChecked(state, size, alignment, zeroed);
}
function allocateChecked(state, size, alignment, zeroed) {
	const address = state.bump(size, alignment, zeroed);
	if (address === 0) return allocateSlowly(state, size, alignment, zeroed);
	return new Segment(state.life, address, size, false);
}
function allocateSlowly(state, size, alignment, zeroed) {
	const { backend, debug, recovery } = state.instance;
	const life = state.current();
	recovery.enter();
	const address = size < ADDRESS_LIMIT ? backend.allocate(state, size, alignment, zeroed) : 0;
	if (address === 0) state.failToAllocate(size);
	life.store.bytesTo(address + size);
	debug?.allocated(state, address, size);
	return new Segment(life, address, size, false);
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

const returnedBy = ({ result, parameters }) => [...result.kind.hasNoValue || result.riders.some((it) => it.hidesValue) ? [] : [result], ...parameters.filter(({ kind }) => kind.isOutValue)];
const outputOf = (slot, signature) => slot.kind.result?.(slot, signature);
const cellOf = ({ kind, type }) => kind.cell?.(type);
function placingCell(slot, { instance }) {
	const { byteLength, alignment } = cellOf(slot);
	return (argument, frame) => {
		argument.raw = frame.take(argument, byteLength, alignment);
		zero(instance.store, argument.raw, byteLength);
	};
}
function receivingSteps(slot, signature, output, receive) {
	const isOutValue = slot.index !== signature.result.index;
	return {
		collect(argument, frame) {
			if (isOutValue || frame.hasReturned) argument.value = receive(argument.raw, frame);
		},
		...output.laterSteps,
		discard: output.discard
	};
}
function resultSteps(slot, signature) {
	if (slot.passing === "v") return {};
	const output = outputOf(slot, signature);
	return {
		place: slot.passing === "copy" && placingCell(slot, signature),
		...receivingSteps(slot, signature, output, output.fromWasm)
	};
}

const VIEWS = {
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

const checkIndex = (index, count) => {
	if (typeof index !== "number" || index >>> 0 !== index || index >= count) {
		if (!Number.isInteger(index)) checkSize(index, "an index");
		if (index < 0 || index >= count) fail("bounds", `index ${index} is outside ${count} elements`);
	}
	return index;
};
const membersByName = /* @__PURE__ */ new WeakMap();
function memberNamed(layout, name) {
	const byName = membersByName.get(layout) ?? new Map(layout.members.map((it) => [it.name, it]));
	membersByName.set(layout, byName);
	return name === null ? void 0 : byName.get(name);
}
const failStep = (layout, step) => fail("path", `${layout} has no ${show(step?.member ?? step)}`);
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
		slice: (segment, base = 0, ...indices) => checkSegment(segment).asSlice(place(segment, base, indices), layout.byteLength),
		get: (segment, base = 0, ...indices) => get.call(segment, place(segment, base, indices)),
		set(segment, base, ...rest) {
			const value = rest.pop();
			set.call(segment, place(segment, base, rest), value);
		}
	};
}

const prototypes = /* @__PURE__ */ new WeakMap();
function targetOf({ kind, inner }) {
	if (kind !== "pointer" || !inner) fail("argument", "only a c.pointer.to(layout) can be followed");
	return checkLayout(typeof inner === "function" ? inner() : inner);
}
function follow(segment, pointer, offset, count) {
	checkPlace(segment, pointer, offset);
	const target = targetOf(pointer);
	if (count !== 1e400) checkSize(count, "a count");
	if (!segment._life.store.memory) fail("unsupported", "a heap segment has no memory for a pointer to point into");
	const address = pointer._access.get.call(segment, offset);
	return address ? segmentOver(segment._life, address, target, count, segment._readOnly) : null;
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
	return count === 1 && layout._maker.flexible ? over(layout._sizeAt(segment, 0)) : segment;
}
function getterOf(layout) {
	const live = layout._maker.leaf?.live;
	if (live) return function(offset) {
		return live(this, offset);
	};
	if (!layout.inner) return layout._access.get;
	return function(offset) {
		if (!layout.array) return recordOf(this.asSlice(offset, layout.byteLength), layout);
		const target = follow(this, layout, offset, 1);
		return target && recordOf(target, targetOf(layout));
	};
}
const indexed = (length, item) => ({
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
				return get.call(this[RECORD_SEGMENT], offset);
			},
			set(value) {
				set.call(this[RECORD_SEGMENT], offset, value, name);
			}
		});
	}
}
function prototypeOf(layout) {
	const prototype = {
		[COPY]: CODES,
		[RECORD_LAYOUT]: layout,
		toJSON() {
			return layout._access.get.call(this[RECORD_SEGMENT], 0);
		},
		[INSPECT]() {
			const segment = this[RECORD_SEGMENT];
			try {
				return layout._access.get.call(segment, 0);
			} catch {
				return segment;
			}
		}
	};
	if (layout.kind === "struct" || layout.kind === "union") layout._maker.defineMembers?.(prototype, layout);
	else {
		const isSequence = layout.kind === "sequence";
		const element = isSequence ? layout.inner : layout;
		const count = isSequence ? layout.count : 1;
		const { byteLength } = element;
		const get = getterOf(element);
		const { set } = element._access;
		Object.assign(prototype, indexed(count, function(index) {
			return get.call(this[RECORD_SEGMENT], index * byteLength);
		}));
		prototype.set = function(index, value) {
			set.call(this[RECORD_SEGMENT], checkIndex(index, count) * byteLength, value);
		};
	}
	prototypes.set(layout, prototype);
	return prototype;
}
function recordOf(segment, layout) {
	const record = Object.create(prototypes.get(layout) ?? prototypeOf(layout));
	record[RECORD_SEGMENT] = segment;
	return Object.preventExtensions(record);
}

function checkElement(element) {
	const { byteLength, alignment } = checkLayout(element);
	if (element._maker.flexible) fail("layout", "a struct with a flexible array has no one size; pass it as a c.record");
	if (byteLength % alignment) fail("layout", `${byteLength}-byte elements cannot all be aligned to ${alignment}`);
	return element;
}
function countElements(segment, layout) {
	const { byteLength, alignment } = checkElement(layout);
	if (!byteLength || segment._size % byteLength) fail("argument", `${describe(segment)} is not made of ${byteLength}-byte elements`);
	checkAligned(segment, 0, alignment);
	return segment._size / byteLength;
}
const elements = (segment, layout) => indexed(countElements(segment, layout), (i) => segment.asSlice(i * layout.byteLength, layout.byteLength));
function split(segment, layout, parts) {
	const count = countElements(segment, layout);
	if (typeof parts !== "number" || parts >>> 0 !== parts || !parts) badArgument("parts", "a whole number from 1", parts);
	const start = (i) => (i * Math.floor(count / parts) + Math.min(i, count % parts)) * layout.byteLength;
	return Array.from({ length: parts }, (_, i) => segment.asSlice(start(i), start(i + 1) - start(i)));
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
		it._maker.name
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
	if (layout._maker.name) return layout._maker.name;
	if (kind === "padding") return `padding(${layout.byteLength})`;
	if (kind === "sequence") return `[${layout.count}]${printLayout(layout.inner, levels)}`;
	if (!levels) return kind;
	return `${kind} { ${members.map((m) => `${m.name === null ? "" : `${m.name}: `}${printLayout(m.layout, levels - 1)} @${m.offset}`).join(", ")} }`;
}

const MAX_DEPTH = 64;
var Layout = class Layout {
	constructor({ kind, byteLength = 0, alignment = 1, order = "le", _type, _maker, inner, count = 0, members = [] }) {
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
		this._maker = _maker;
		this._access = this._maker.accessorsOf(this);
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
		return Object.freeze((this._maker.resolve ?? resolveEmpty)(this, steps));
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
		return recordOf(segment.asSlice(offset, this._maker.flexible ? void 0 : this.byteLength), this);
	}
	_recordAt(life, address, readOnly) {
		return recordOf(segmentOver(life, address, this, 1, readOnly), this);
	}
	_sizeAt(segment, offset) {
		return this._maker.flexible?.(segment, offset) ?? this.byteLength;
	}
	_target() {
		return targetOf(this);
	}
	_follow(segment, offset, count) {
		return follow(segment, this, offset, count);
	}
	get [COPY]() {
		return CODES;
	}
	[INSPECT]() {
		return `Layout(${this}, ${this.byteLength} bytes, aligned to ${this.alignment})`;
	}
};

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
		return CODES;
	}
	constructor(parts) {
		Object.freeze(Object.assign(this, parts));
	}
};
const declare = (parts) => new Declaration(parts);
const narrowed = (only, places) => places.filter((place) => only?.includes(place) ?? true);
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
const withoutRiders = (type) => type instanceof Declaration && !type.kind ? type.of : type;
const refuseType = (type, expected) => badArgument("the type", expected, type?.[COPY] === CODES ? type.kind?.name ?? type.kind : type);
function checkFree(free) {
	if (typeof free !== "string") checkFunction(free, "a free that is no export's name");
}
function checkCount(count) {
	if (typeof count !== "function") checkSize(count, "a count");
}
function checkElements(element, count) {
	if (!checkElement(element).byteLength) badArgument("an element's size", "above 0", 0);
	checkCount(count);
}

const isInteger = (type) => type instanceof Layout && /^[iu]\d/.test(type.kind);
function rangeOf({ kind, byteLength }) {
	if (/^(bool|[iu]64)/.test(kind)) return [0, -1];
	const count = 2 ** (8 * byteLength);
	return kind[0] === "u" ? [0, count - 1] : [-count / 2, count / 2 - 1];
}
function scalarOutput({ type }, { instance }) {
	const { byteLength, _access } = type;
	return {
		fromWasm: ON_STACK[type.kind].narrow,
		load: (address) => _access.get.call(instance.segmentAt(address, byteLength), 0)
	};
}
const scalarKind = {
	name: "scalar",
	passing: (type) => ON_STACK[type.kind].passing,
	cell: (type) => type,
	holdsNothing: true,
	parameter({ type }) {
		const { accepts } = ON_STACK[type.kind];
		const [least, most] = rangeOf(type);
		return { check(argument) {
			const { value } = argument;
			argument.raw = typeof value === "number" && value >= least && value <= most && (value | 0) === value || accepts(value) ? value : refuseScalar(type, value);
		} };
	},
	result: scalarOutput,
	callbackParameter: scalarOutput,
	callbackResult({ type }) {
		const { accepts } = ON_STACK[type.kind];
		return { toWasm: (value) => accepts(value) ? value : refuseScalar(type, value) };
	}
};
const scalarSource = ({ type }, code) => ({
	fromWasm: (raw) => `${code.constant(`ON_STACK.${type.kind}.narrow`)}(${raw})`,
	load: (address) => code.structs.load(type, address)
});
const scalarTemplate = {
	parameter(slot, code) {
		const { value } = code.namesOf(slot);
		return {
			guard: `if (!${code.accepts(slot.type, value)}) ${code.handOver}`,
			raw: value
		};
	},
	output: scalarSource,
	answer: ({ type }, code) => code.accepts(type, "answer")
};

function addressIn(store, { _life: life, _address }) {
	life.check();
	if (life.store === store) return _address;
	return fail("argument", life.store.memory ? "it is of another runtime" : "a heap segment has no address; declare it c.in, c.out or c.inout");
}
function directSegment(store, value) {
	const segment = segmentOf(value);
	if (segment === void 0) return null;
	return segment._life.store === store && segment._life.direct === true ? segment : null;
}
function toAddress(store, type, value) {
	if (isAddress(value)) return value;
	if (value === null) return 0;
	const target = Callback._is(value) ? value : segmentOf(value);
	return target ? addressIn(store, target) : refuseScalar(type, value);
}
const pointerKind = {
	name: "pointer",
	passing: () => "i",
	cell: (type) => type,
	hasLifetime: true,
	mayBeKept: true,
	parameter: ({ type }, { instance: { store } }) => ({ check(argument, frame) {
		const segment = segmentOf(argument.value);
		argument.raw = toAddress(store, type, segment ?? argument.value);
		if (segment) frame.hold(argument, segment, false);
	} }),
	result: scalarOutput,
	callbackParameter: scalarOutput,
	callbackResult: ({ type }, { instance }) => ({ toWasm: (value) => toAddress(instance.store, type, value) })
};
const pointerTemplate = {
	parameter(slot, code) {
		const { value, raw, segment } = code.namesOf(slot);
		return {
			guard: `if (typeof ${value} === 'number') {
          if (!isAddress(${value})) ${code.handOver}
          ${raw} = ${value};
        } else if (${value} !== null) {
          ${segment} = directSegment(store, ${value});
          if (${segment} !== null) ${raw} = ${segment}._address;
          else if (isOpenCallback(store, ${value})) ${raw} = ${value}._address;
          else ${code.handOver}
        }`,
			check: code.hold(slot)
		};
	},
	output: scalarSource,
	answer: ({ type }, code) => code.accepts(type, "answer")
};

function kindOf(type) {
	if (type instanceof Declaration) return type.kind;
	if (!(type instanceof Layout)) return void 0;
	if (!type.array) return type._maker.kind;
	return type.kind === "pointer" ? pointerKind : scalarKind;
}
function slotOf(declared, index, label, place) {
	const type = withoutRiders(declared);
	const kind = kindOf(type);
	if (!kind && !isLayout(type)) badArgument(label, "a type of c", type);
	const passing = kind?.[place] && (declared.only?.includes(place) ?? true) && kind.passing(type);
	if (!passing) fail("argument", `${label} cannot be this ${type.kind.name ?? type.kind}`);
	const { riders = [], isKept = false } = declared;
	return {
		type,
		kind,
		passing,
		index,
		label,
		riders,
		isKept
	};
}
function lower(binder, name, declared, resultType, places) {
	if (!Array.isArray(declared)) badArgument(`the parameters of ${name}`, "an array", declared);
	const last = declared.at(-1);
	const types = last?.kind?.expand ? [...declared.slice(0, -1), ...last.kind.expand(last)] : declared;
	const parameters = Array.from(types, (type, i) => slotOf(type, i, `parameter ${i} of ${name}`, places[0]));
	const result = slotOf(resultType, parameters.length, `the result of ${name}`, places[1]);
	for (const { type, label } of parameters) if (type.measures >= 0 && !parameters[type.measures]?.kind.hasLength) fail("argument", `${label} measures parameter ${type.measures}, which has no length`);
	const passed = [...parameters];
	const carried = parameters.at(-1)?.type.carries ?? 0;
	passed.splice(-1 - carried, carried);
	if (result.passing === "copy") passed.unshift(result);
	const letters = passed.map(({ passing }) => passing === "copy" ? "i" : passing);
	return {
		binder,
		instance: binder.instance,
		name,
		parameters,
		given: parameters.filter(({ kind, type, riders }) => !kind.isFilledIn?.(type) && !riders.some((it) => it.fillsIn)),
		passed,
		result,
		wasm: (result.passing === "copy" ? "v" : result.passing) + letters.join(""),
		hasRules: parameters.some(({ type }) => [type.count, type.of?.count].some((count) => typeof count === "function")),
		isAsync: false
	};
}
const lengthSlotOf = ({ index }, { parameters }) => parameters.find(({ type }) => type.measures === index);
function stagesBefore({ hasRules, parameters }) {
	const late = !hasRules || parameters.some(({ kind }) => kind.isSizedByRule) ? ["measure"] : [];
	return [
		"supply",
		"check",
		"read",
		...hasRules ? ["measure"] : [],
		"rule",
		"place",
		...late,
		"fill",
		"commit"
	];
}
const STAGES_AFTER = [
	"inspect",
	"collect",
	"follow",
	"verify",
	"free"
];

const same = (value) => value;
const swapping = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));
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
function refuse(name, expected, value) {
	badArgument(name === void 0 ? "the value" : `member ${show(name)}`, expected, value);
}
function toNumber(store, { kind, _type }, value, name) {
	if (kind === "bool") return typeof value === "boolean" ? +value : refuse(name, "a boolean", value);
	if (_type?.accepts(value)) return value;
	if (kind !== "pointer") refuse(name, `a ${/[iu]64/.test(kind) ? "bigint" : "number"} that fits ${kind}`, value);
	if (value === null || isAddress(value)) return fromWasm(value);
	const target = Callback._is(value) ? value : segmentOf(value);
	if (!target?._life.store.memory || store.memory && store !== target._life.store) refuse(name, "an address, null, or a native segment or callback of the same runtime", value);
	target._life.check();
	return target._address;
}

function read(segment, layout, offset) {
	if (layout.array) return layout._access.get.call(segment, offset);
	segment._life.check();
	if (layout._maker.leaf) return layout._maker.leaf.get(segment, offset);
	const inner = layout.inner;
	if (layout.kind === "sequence") {
		const items = [];
		for (let i = 0; i < layout.count; i++) items.push(read(segment, inner, offset + i * inner.byteLength));
		return items;
	}
	const value = inner && { ...inner };
	for (const field of layout._fields) value[field.name] = read(segment, field.layout, offset + field.offset);
	return value;
}
function extentOf({ offset, layout: { byteLength, _maker } }) {
	const start = offset + (_maker.bits?.shift ?? 0) / 8;
	return [start, start + (_maker.bits ? _maker.bits.width / 8 : byteLength)];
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
		const { leaf, isPartial } = layout._maker;
		const viewed = inner && value?.[RECORD_LAYOUT];
		if (layout.array) this.pieces.push({
			layout,
			offset,
			number: toNumber(this.home, layout, value, name)
		});
		else if (leaf) {
			const number = leaf.check(this.home, value, name, parent);
			this.pieces.push({
				layout,
				offset,
				number
			});
			this.size = Math.max(this.size, offset + (leaf.sizeOf?.(number) ?? 0));
		} else if (viewed && !viewed.array) this.add(layout, offset, read(value[RECORD_SEGMENT], viewed, 0), true, name);
		else if (layout.kind === "sequence") {
			const count = this.#isInPartial && value?.length < layout.count ? value.length : layout.count;
			if (value?.length !== count) refuse(name, `an array of ${count}`, value);
			const items = viewed ? [...value] : value;
			for (let i = 0; i < count; i++) this.add(inner, offset + i * inner.byteLength, items[i], mayOverlap, name);
		} else if (inner) {
			if (typeof value !== "object" || !value) refuse(name, "an object", value);
			const wasInPartial = this.#isInPartial;
			if (isPartial) this.partials.push({
				layout,
				offset
			});
			this.#isInPartial ||= isPartial === true;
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
			const measured = part._maker.leaf?.measures;
			if (measured !== void 0 && value[measured] !== void 0) continue;
			const member = value[key];
			if (member === void 0 && this.#isInPartial) continue;
			this.add(part, offset + fields[i].offset, member, mayOverlap, key, value);
		}
	}
	reconcile() {
		const disagree = () => fail("argument", "the members of a union disagree; give only one");
		if (this.pieces.some(({ layout }) => layout._maker.leaf?.isPointer)) disagree();
		const isVague = ({ layout, number }) => +(layout.kind === "bool" || Number.isNaN(number));
		this.pieces.sort((a, b) => isVague(b) - isVague(a));
		const trial = Segment.of(new ArrayBuffer(this.size));
		this.store(trial, 0);
		for (const { layout, offset, number } of this.pieces) {
			const given = layout.kind === "f32" ? Math.fround(number) : number;
			const stored = read(trial, layout, offset);
			const found = layout._maker.leaf?.check(this.home, stored) ?? toNumber(this.home, layout, stored);
			if (found !== given && !Object.is(found, given)) disagree();
		}
	}
	store(segment, base) {
		for (const piece of this.pieces) {
			const prepare = piece.layout._maker.leaf?.prepare;
			if (prepare) piece.number = prepare(segment, piece.number);
		}
		for (const { layout, offset } of this.partials) segment.asSlice(base + offset, layout.byteLength).fill(0);
		for (const { layout, offset, number } of this.pieces) {
			const { store, encode } = layout._access;
			if (layout.array) store.call(segment, base + offset, encode(number));
			else layout._maker.leaf?.store(segment, base + offset, number);
		}
	}
};
function planWrite(home, layout, value, mayOverlap, name) {
	const plan = new Plan(home, layout.byteLength);
	plan.add(layout, 0, value, mayOverlap, name);
	if (plan.overlaps) plan.reconcile();
	return plan;
}
const groupAccessors = (layout) => ({
	get(offset) {
		return read(this, layout, offset);
	},
	set(offset, value, name) {
		const plan = planWrite(this._life.store, layout, value, false, name);
		withBytes(this, offset, plan.size, true, () => plan.store(this, offset));
	},
	plan: (home, value) => planWrite(home, layout, value, false)
});

function isObjects(value) {
	if (Array.isArray(value)) return true;
	if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
	if (segmentOf(value)) return false;
	return Object.getPrototypeOf(value) === Object.prototype || show(value) === "Object";
}
function listObjects(value, isRead) {
	const objects = Array.isArray(value) ? copyOfList(value) : [value];
	for (let i = 0; !isRead && i < objects.length; i++) {
		const item = objects[i];
		if (typeof item !== "object" || item === null || Array.isArray(item) || ArrayBuffer.isView(item)) badArgument("a struct", "an object", item);
	}
	return objects;
}
function copyOfList(array) {
	const copy = new Array(array.length);
	for (let i = 0; i < copy.length; i++) copy[i] = array[i];
	return copy;
}

const SIZE$1 = 16384;
const MOST_SPARES = 4;
const LOOP_LIMIT = 128;
const spares = [];
var Staging = class Staging {
	constructor(size) {
		this.bytes = newBytes(size);
		this.buffer = this.bytes.buffer;
		this.data = new DataView(this.buffer);
	}
	static take(size) {
		return size > SIZE$1 ? new Staging(size) : spares.pop() ?? new Staging(SIZE$1);
	}
	static takeZeroed(size) {
		const staging = Staging.take(size);
		if (size > LOOP_LIMIT) staging.bytes.fill(0, 0, size);
		else for (let i = 0; i < size; i += 4) staging.data.setInt32(i, 0);
		return staging;
	}
	giveBack() {
		if (this.bytes.length === SIZE$1 && spares.length < MOST_SPARES) spares.push(this);
	}
	copyTo(store, address, size) {
		if (size > LOOP_LIMIT || size % 4 !== 0) {
			store.bytesTo(address + size).set(new Uint8Array(this.buffer, 0, size), address);
			return;
		}
		const to = store.dataTo(address + size);
		for (let i = 0; i < size; i += 4) to.setInt32(address + i, this.data.getInt32(i, true), true);
	}
};

const KINDS = [
	"f32",
	"f64",
	"i32",
	"u32",
	"pointer",
	"i16",
	"u16",
	"i8",
	"u8",
	"bool",
	"i64",
	"u64"
];
const GROUP = -1;
const SEQUENCE = -2;
function isSimple({ kind, inner, _fields: fields, _maker }) {
	if (kind === "padding" || _maker.leaf || _maker.isPartial) return false;
	if (kind === "sequence") return isSimple(inner);
	return fields.every(({ name, offset, layout }, i) => name !== "__proto__" && isSimple(layout) && offset + layout.byteLength <= (fields[i + 1]?.offset ?? 1e400));
}
function shapeOf(layout, name, offset = 0) {
	const isSequence = layout.kind === "sequence";
	return {
		layout,
		code: isSequence ? SEQUENCE : KINDS.indexOf(layout.kind),
		isLittle: layout.order === "le",
		name,
		offset,
		parts: isSequence ? [shapeOf(layout.inner, name)] : layout._fields.map((field) => shapeOf(field.layout, field.name, field.offset))
	};
}
function itemsOf(value, count, name) {
	if (value?.length !== count) refuse(name, `an array of ${count}`, value);
	return value[RECORD_LAYOUT] ? [...value] : value;
}
function packScalar({ code, isLittle, layout, name }, value, data, at, home) {
	const number = typeof value === "number" && (code < 2 || code === 2 && (value | 0) === value) ? value : toNumber(home, layout, value, name);
	if (code === 0) data.setFloat32(at, number, isLittle);
	else if (code === 1) data.setFloat64(at, number, isLittle);
	else if (code < 5) data.setInt32(at, number, isLittle);
	else if (code < 7) data.setInt16(at, number, isLittle);
	else if (code < 10) data.setInt8(at, number);
	else data.setBigInt64(at, number, isLittle);
}
function pack(shape, value, data, at, home) {
	const { code, parts, layout, name } = shape;
	if (code === GROUP) {
		if (typeof value !== "object" || value === null) refuse(name, "an object", value);
		for (let i = 0; i < parts.length; i++) {
			const part = parts[i];
			const member = value[part.name];
			if (part.code >= 0) packScalar(part, member, data, at + part.offset, home);
			else pack(part, member, data, at + part.offset, home);
		}
	} else if (code === SEQUENCE) {
		const items = itemsOf(value, layout.count, name);
		const stride = parts[0].layout.byteLength;
		for (let i = 0; i < layout.count; i++) pack(parts[0], items[i], data, at + i * stride, home);
	} else packScalar(shape, value, data, at, home);
}
function unpack(shape, data, at) {
	const { isLittle } = shape;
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
		case GROUP: return unpackMembers(shape.parts, data, at);
		default: return unpackItems(shape.parts[0], shape.layout.count, data, at);
	}
}
function unpackItems(element, count, data, at) {
	const items = [];
	for (let i = 0; i < count; i++) items.push(unpack(element, data, at + i * element.layout.byteLength));
	return items;
}
function unpackMembers(parts, data, at) {
	const object = {};
	for (let i = 0; i < parts.length; i++) object[parts[i].name] = unpack(parts[i], data, at + parts[i].offset);
	return object;
}
var Codec = class {
	constructor(layout, home) {
		this.layout = layout;
		this.size = layout.byteLength;
		this.home = home;
		this.shape = isSimple(layout) ? shapeOf(layout) : null;
	}
	pack(value, staging, at) {
		if (this.shape !== null) pack(this.shape, value, staging.data, at, this.home);
		else planWrite(this.home, this.layout, value, true).store(Segment.of(staging.buffer), at);
	}
	stage(value) {
		const staging = Staging.takeZeroed(this.size);
		if (value?.[RECORD_LAYOUT] !== this.layout) this.pack(value, staging, 0);
		else checkSegment(segmentOf(value)).asSlice(0, this.size).copyTo(staging.bytes);
		return staging;
	}
	store(address, value) {
		const { shape, home, size } = this;
		if (shape !== null && shape.code >= 0) {
			packScalar(shape, value, home.dataTo(address + size), address, home);
			return;
		}
		const staging = this.stage(value);
		staging.copyTo(home, address, size);
		staging.giveBack();
	}
	unpack(data, at) {
		if (this.shape !== null) return unpack(this.shape, data, at);
		return read(Segment.of(data).asSlice(at, this.size), this.layout, 0);
	}
	load(address) {
		return this.unpack(this.home.dataTo(address + this.size), address);
	}
	isObjects(value) {
		return isObjects(value);
	}
	readObjects(argument, isRead) {
		const objects = listObjects(argument.value, isRead);
		argument.objects = objects;
		argument.count = objects.length;
		if (!isRead) return;
		const staging = Staging.takeZeroed(objects.length * this.size);
		argument.staging = staging;
		for (let i = 0; i < objects.length; i++) this.pack(objects[i], staging, i * this.size);
	}
	assignAll(objects, count, address) {
		const { shape, size, home } = this;
		for (let i = 0, at = address; i < count; i++, at += size) {
			const object = objects[i];
			if (shape === null) assignMembers(object, this.load(at));
			else for (const part of shape.parts) object[part.name] = unpack(part, home.dataTo(at + size), at + part.offset);
		}
	}
};
const codecFor = (layout, home) => new (layout._maker.Codec ?? Codec)(layout, home);
function assignMembers(object, members) {
	for (const [name, value] of Object.entries(members)) if (name !== "__proto__" || segmentOf(object)) object[name] = value;
	else Object.defineProperty(object, name, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}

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

const HEADROOM = 48e3;
function stackOf({ find }, source, given) {
	const global = source;
	const restore = given ?? ((value) => global.value = value);
	if (find("memseg_enter")) return {
		save: find("memseg_stack_save"),
		enter: find("memseg_enter"),
		restore
	};
	try {
		return {
			save: stackReader(source, 0),
			enter: stackReader(source, HEADROOM),
			restore
		};
	} catch {
		const save = typeof source === "function" ? source : () => global.value;
		return {
			save,
			enter: save,
			restore
		};
	}
}

const DETACHED = 14;
function coreImports(core) {
	const crossing = (use) => (storage, offset, address, size) => {
		let heap;
		try {
			heap = core.storages.get(storage).store.bytesTo(fromWasm(offset) + fromWasm(size));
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
		values[0] = Atomics.compareExchange(new Type(heap.buffer, offset, 1), 0, values[0], values[8 / size]);
	});
	return {
		mseg_import_read: crossing((heap, offset, address, size) => move(memory(address + size), address, heap, offset, size)),
		mseg_import_write: crossing((heap, offset, address, size) => move(heap, offset, memory(address + size), address, size)),
		mseg_import_compare_exchange: (storage, offset, size, values) => compareExchange(storage, offset, values, size),
		mseg_import_cleanup: (number) => core.instance.recovery.runCleanup(core.cleanups.take(number)),
		mseg_import_ending: (cell, ending) => +core.ending(fromWasm(cell), ending),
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
		this.segments = first.current().ref;
		this.start = start;
		this.openFlag = openFlag;
		this.usedAt = wordAt(this.arena.cell) + 10;
		this.putBack();
	}
	lendTo(state) {
		const { store, start } = this;
		store.bytesTo(start + SPARE_SIZE)[this.openFlag] = 1;
		this.user = state;
		state.opened(this.arena, new Life(store, state, null, this.segments), false);
		state.setWindow(start, start + SPARE_SIZE, store.views.u32, this.usedAt);
	}
	putBack() {
		const { store } = this;
		store.bytesTo(0)[this.openFlag] = 0;
		store.views.u32[this.usedAt] = 0;
		this.user = null;
	}
};

const SMALL = 640;
const WINDOW = 4096;
const MARGIN$1 = 64;
var Core = class {
	name = "core";
	instance = null;
	c = {};
	exchange = 0;
	#serialAt = 0;
	#serial = NO_VIEWS.u32;
	watched = /* @__PURE__ */ new Map();
	cleanups = new Numbered();
	storages = new Numbered();
	storageNumbers = /* @__PURE__ */ new Map();
	holds = 0;
	#global;
	#spare = null;
	#closesUntilSpare = 4;
	#patience = 4;
	imports = coreImports(this);
	start(instance) {
		const { exports } = instance.parts;
		const find = (name) => exports[name] ?? exports[`_${name}`];
		const version = find("mseg_abi_version")();
		if (version > 1) fail("unsupported", `the module has version ${version} of the core's ABI; update memseg`);
		const c = Object.fromEntries("start describe open global next stats allocate defer end check hold unhold access mismatch swap unwind open_flag".split(" ").map((name) => [name, find(`mseg_js_${name}`)]));
		this.c = c;
		this.instance = instance;
		const pointer = instance.parts.stackPointer ?? find("mseg_js_stack_save");
		instance.recovery.useStack(stackOf(instance.parts, pointer, find("mseg_js_stack_restore")));
		instance.store.useKernels({
			mismatch: (a, b, size) => fromWasm(c.mismatch(a, b, size)),
			swap: (to, from, size, unit) => c.swap(to, from, size, unit)
		});
		this.exchange = wordAt(c.start()) || fail("memory", "the core has no room to start");
		this.#serialAt = this.result(22);
	}
	shutDown(refuse) {
		for (const name in this.c) this.c[name] = refuse;
		this.instance.shutDown(refuse);
	}
	words(count = this.exchange + 23) {
		const { store } = this.instance;
		if (count > store.views.u32.length) store.bytesTo(4 * count);
		return store.views.u32;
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
		return (state && this.instance.debug?.corruption(state, problem, {
			address,
			size
		})) ?? new SegmentError("corrupt", `${problem}: ${size} bytes at address ${address}`);
	}
	expect(state, status) {
		if (status === 0) return;
		const code = CODES[status];
		if (code === "corrupt") throw this.corruption(state);
		state.fail(code);
	}
	protect(state, call, ref, argument) {
		this.instance.recovery.protect(() => this.expect(state, this.call(call, ref, argument)));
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
		if (name !== 0) instance.free(name);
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
		const life = new Life(this.instance.store, state, delegate, segments);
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
			this.instance.recovery.protect(() => this.call(this.c.unhold, ref));
		}
	}
	stateOf(ref) {
		const { instance } = this;
		const described = this.#describe(ref, () => {
			const known = this.watched.get(this.result(8 + 2));
			if (known) return known;
			const budget = this.result(16);
			const state = new ArenaState(instance, readString(instance.store, this.result(14)) ?? "", budget === NO_BUDGET ? 1e400 : budget, (ref.flags & 4) !== 0);
			this.#adopt(state);
			return state;
		});
		if (described) return described;
		const state = new ArenaState(instance, "", 1e400, (ref.flags & 4) !== 0);
		state.opened(ref, new Life(instance.store, state, this.#delegate(state, ref), ref), false);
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
		state.setCounts(this.words());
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
		this.instance.recovery.protect(() => {
			const status = this.call(this.c.end, state.data, ending);
			if ((status === 0 || CODES[status] === "corrupt") && state.shared) this.instance.debug?.ending(state, false);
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
		this.instance.recovery.protect(() => this.c.stats());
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
		const life = state.current();
		return new Life(store, state, life, {
			...life.ref,
			storage
		});
	}
	mark() {
		if (this.#serial.length === 0) this.#viewSerial();
		const serial = this.#serial;
		return serial[0] + serial[1] * 2 ** 32;
	}
	#viewSerial() {
		const at = wordAt(this.#serialAt);
		this.#serial = this.words(at + 2).subarray(at, at + 2);
	}
	unwind(mark) {
		this.c.unwind(mark);
	}
};
const coreOf = ({ backend }, what) => backend instanceof Core ? backend : fail("unsupported", `${what} needs a module that is linked with memseg`);

function writeRef(words, index, ref, flags) {
	words[index] = ref.flags | flags;
	words[index + 1] = ref.generation;
	words[index + 2] = ref.cell;
}
function writeSegment(core, address, { _life: life, _address, _size, _readOnly }) {
	const ref = life.ref;
	const { storage } = ref;
	life.check();
	core.expose(life.owner);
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
	let life = state.life ?? state.current();
	if (flags & 2) {
		if (host !== core.result(21)) fail("unsupported", "the heap segment belongs to a host written in C; copy it in first");
		const buffer = life.direct ? core.storages.get(storage).store.buffer : /* @__PURE__ */ new ArrayBuffer(0);
		const store = new Store(buffer, 2 ** (flags >>> 8), null);
		life = new Life(store, state, life, {
			...ref,
			storage
		});
	}
	return new Segment(life, start, size, (flags & 1) !== 0);
}
function writeArena(core, address, arena) {
	arena._state.current();
	core.expose(arena._state);
	writeRef(core.words(wordAt(address) + 3), wordAt(address), arena._state.data, 0);
}
function readArena(core, address) {
	return arenaOf(core.stateOf(core.refAt(wordAt(address))));
}

const CELL_OF_ARENA = {
	byteLength: 16,
	alignment: 8
};
function checkArena(instance, value) {
	if (!Arena._is(value) || value._state.instance !== instance) badArgument("it", "an arena of this runtime", value);
	value._state.current();
	return value;
}
function arenaOutput({ label }, { instance }) {
	const core = coreOf(instance, label);
	const load = (address) => readArena(core, fromWasm(address));
	return {
		fromWasm: load,
		load
	};
}
const arenaKind = {
	name: "arena",
	passing: () => "copy",
	cell: () => CELL_OF_ARENA,
	parameter(slot, signature) {
		const { instance } = signature;
		const core = coreOf(instance, slot.label);
		return {
			check: ({ value }) => checkArena(instance, value),
			place: placingCell(slot, signature),
			fill: ({ raw, value }) => writeArena(core, raw, value)
		};
	},
	result: arenaOutput,
	callbackParameter: arenaOutput,
	callbackResult({ label }, { instance }) {
		const core = coreOf(instance, label);
		return { toWasm: (value, address) => writeArena(core, address, checkArena(instance, value)) };
	}
};
const arena = /* @__PURE__ */ declare({ kind: arenaKind });
const arenaTemplate = { parameter(slot, code) {
	const { value, raw } = code.namesOf(slot);
	return {
		check: `checkArena(instance, ${value});`,
		place: code.placeCell(slot),
		fill: `writeArena(backend, ${raw}, ${value});`
	};
} };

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

var Suspension = class {
	constructor(done) {
		this.done = done;
	}
	failCall({ instance, binder, result }, release) {
		const { recovery, report } = instance;
		const ended = Promise.resolve(this.done).catch(report);
		binder.queue.waitFor(ended.then(() => recovery.runCleanup(release)));
		fail("unsupported", `${result.label} is a promise, or C has suspended; use bindAsync`);
	}
};

const failSplit = (name, cause) => fail("unsupported", `${name} has no 64-bit integers; check the declaration, give attach the glue's getTempRet0, or build with -sWASM_BIGINT`, cause);
const halvesOf = (raw) => typeof raw === "bigint" ? [raw, raw >> 32n].map((half) => Number(BigInt.asIntN(32, half))) : raw;
function adapt(target, { instance, name, wasm, result, isAsync }, isSplit) {
	const { asyncify, highHalf, afterCall } = instance.parts;
	const expected = wasm[0] === "j" ? "bigint" : "number";
	function call(raws) {
		try {
			return isSplit ? target(...raws.flatMap(halvesOf)) : target(...raws);
		} catch (error) {
			if (!(!isSplit && error instanceof TypeError && /BigInt/.test(error.message)) || !wasm.includes("j", 1)) throw error;
			if (!highHalf) failSplit(name, error);
			isSplit = true;
			return call(raws);
		}
	}
	function checked(raw) {
		afterCall?.();
		if (typeof raw === expected || wasm[0] === "v") return raw;
		if (typeof raw === "boolean" && expected === "number") return +raw;
		if (typeof raw === "number" && highHalf) return BigInt(highHalf() | 0) << 32n | BigInt(raw >>> 0);
		return fail("unsupported", `${result.label} is no ${expected}; check the declaration, and Emscripten's -sWASM_BIGINT`);
	}
	return (...raws) => {
		const sleeping = asyncify?.currData;
		if (sleeping && isAsync) fail("busy", `${name} cannot start while a call of the glue's own is asleep`);
		let raw = call(raws);
		if (asyncify?.currData && asyncify.currData !== sleeping) raw = asyncify.whenDone();
		if (typeof raw?.then !== "function") return checked(raw);
		if (!isAsync) throw new Suspension(raw);
		return raw.then(checked);
	};
}
function throughCcall(glue, call) {
	glue._memseg_call = call;
	try {
		return glue.ccall("memseg_call", "number", [], [], { async: true });
	} finally {
		delete glue._memseg_call;
	}
}
function ccallWaits(glue) {
	try {
		return !!glue && Object.keys(glue).includes("ccall") && throughCcall(glue, () => 0) instanceof Promise;
	} catch {
		return false;
	}
}
function awaitable(target, { instance, name }) {
	const { glue, asyncify, find } = instance.parts;
	const hasCcall = !asyncify && ccallWaits(glue);
	if (!(asyncify || hasCcall || find("asyncify_start_unwind"))) return isWasmFunction(target) ? promising(target) : target;
	if (isWasmFunction(target) || !(asyncify || hasCcall)) fail("unsupported", `Asyncify can resume ${name} only as an export of a module object that has ccall or Asyncify`);
	if (asyncify) return target;
	return (...raws) => throughCcall(glue, () => target(...raws));
}

const MOST_GUESSES = 1300;
const WASM_NAMES = {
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
function findTarget(instance, target) {
	const address = Callback._is(target) ? addressIn(instance.store, target) : target;
	if (typeof address === "number") return [functionAt(instance, address), `function ${address}`];
	const found = findFunction(instance, target);
	if (typeof target === "string") return [found, target];
	const { exports } = instance.parts;
	const name = Object.keys(exports).find((key) => exports[key] === found);
	if (name === void 0) return [found, `${found.name}` || "the function"];
	return [seeThroughStub(exports, name), name];
}
const canCallAs = (target, wasm) => [...wasm[0] === "v" ? "vijfd" : wasm[0]].some((it) => isOfType(target, it + wasm.slice(1)));
function guessType(target, declared) {
	const guesses = /* @__PURE__ */ new Set([declared.padEnd(target.length + 1, "i").slice(0, target.length + 1)]);
	for (const guess of guesses) {
		if (isOfType(target, guess)) return guess;
		for (let i = 0; i < guess.length && guesses.size < MOST_GUESSES; i++) for (const letter of i ? "ijfd" : "vijfd") guesses.add(guess.slice(0, i) + letter + guess.slice(i + 1));
	}
}
function printType(wasm) {
	const [result, ...parameters] = [...wasm].map((letter) => WASM_NAMES[letter]);
	return `(${parameters.join(", ")}) -> ${result}`;
}
function failMismatch({ length }, { name, wasm }, actual) {
	const count = `${length} parameter${length === 1 ? "" : "s"}`;
	const found = actual ? `${printType(actual)}, with ${count}` : `of another type, with ${count}`;
	fail("argument", `${name} is declared as ${printType(wasm)}, but in Wasm it is ${found}`);
}
function checkTarget(target, signature, isTrusted) {
	const { instance, name, wasm, isAsync } = signature;
	const { asyncify, afterCall, highHalf, module } = instance.parts;
	const adapted = (isSplit) => adapt(isAsync ? awaitable(target, signature) : target, signature, isSplit);
	if (!isWasmFunction(target)) return adapted(false);
	if (isTrusted && target.length === wasm.length - 1 || canCallAs(target, wasm)) return asyncify || afterCall || isAsync ? adapted(false) : target;
	if (target.length === wasm.length - 1 && !compilesWasmNow()) return adapted(false);
	if (canCallAs(target, wasm.replace(/^j/, "i").replaceAll("j", "ii"))) return module || wasm[0] === "j" && !highHalf ? failSplit(name) : adapted(true);
	return failMismatch(target, signature, guessType(target, wasm));
}

const pointerCell = () => ({
	byteLength: POINTER.size,
	alignment: POINTER.size
});
const freedOnceCopied = ({ only }, free = "free") => ({
	free,
	only: narrowed(only, ["result"])
});
function pointersAt(store, address, count) {
	const pointers = [];
	for (let at = address; pointers.length !== count; at += POINTER.size) {
		const pointer = store.dataTo(at + POINTER.size).getUint32(at, true);
		if (pointer === 0 && count === void 0) break;
		pointers.push(pointer);
	}
	return pointers;
}
function renewView(argument) {
	const { value, source } = argument;
	const scalar = scalarOfArray(value);
	if (!argument.isView || !source || !scalar || value[0] !== void 0) return;
	const buffer = source._life.store.currentBuffer();
	argument.value = viewOf(scalar.Type, buffer, source._address, source._size / scalar.size);
}
function pointedTo({ type }, { instance }, follow) {
	const { store, recovery } = instance;
	const free = type.free !== void 0 && findFunction(instance, type.free);
	return {
		fromWasm,
		load: (address) => store.dataTo(address + POINTER.size).getUint32(address, true),
		follow,
		laterSteps: {
			follow(argument, frame) {
				argument.pointee = argument.value;
				argument.value = null;
				if (argument.pointee === 0) return;
				if (typeof type.count === "function") frame.parameters.forEach(renewView);
				const within = type.within < 0 ? void 0 : frame.parameters[type.within].value;
				argument.value = follow(argument.pointee, frame.countBy(type.count), within);
			},
			free: free && (({ pointee }) => pointee && recovery.protect(free, pointee))
		}
	};
}

const LARGE$1 = 2 ** 24;
function checkArrayAt(store, { byteLength, alignment, array, order }, address, count) {
	const size = count * byteLength;
	if (size >= ADDRESS_LIMIT) fail("overflow", `an array of ${size} bytes is too large`);
	if (address % alignment !== 0 && !(array && order === "le")) fail("alignment", `address ${address} is not aligned to ${alignment}`);
	return store.dataTo(address + size);
}
function arrayCopier(element, instance) {
	const { store } = instance;
	const { _type: scalar, byteLength, order } = element;
	const codec = element._maker.kind?.codec?.(element, store);
	return (address, count) => {
		checkArrayAt(store, element, address, count);
		if (!scalar || order !== "le") {
			const items = [];
			for (let i = 0, at = address; i < count; i++, at += byteLength) items.push(codec ? codec.load(at) : instance.segmentAt(at, byteLength).get(element));
			return scalar ? scalar.Type.from(items) : items;
		}
		if (address % byteLength !== 0 || count >= LARGE$1) return copyOut(instance.segmentAt(address, count * byteLength), scalar.Type);
		const start = indexAt(address, scalar.shift);
		return store.views[scalar.name].slice(start, start + count);
	};
}
function pointersOutput(slot, signature) {
	const { instance } = signature;
	const { of: type } = slot.type;
	const { follow, discard } = outputOf({
		...slot,
		type,
		kind: type.kind
	}, signature);
	const free = type.free !== void 0 && findFunction(instance, type.free);
	return {
		...pointedTo(slot, signature, (address, count, within) => {
			const pointers = pointersAt(instance.store, address, count);
			try {
				return pointers.map((pointer) => follow?.(pointer, type.count, within));
			} finally {
				for (const pointer of pointers) if (free && pointer) instance.recovery.runFree(free, pointer);
			}
		}),
		discard: discard && ((items) => (items || []).forEach(discard))
	};
}
const arrayKind = {
	name: "array",
	passing: () => "i",
	cell: pointerCell,
	owned: freedOnceCopied,
	result: (slot, signature) => slot.type.of instanceof Declaration ? pointersOutput(slot, signature) : pointedTo(slot, signature, arrayCopier(slot.type.of, signature.instance))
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
	if (!kind.result || only?.includes("result") === false || !isPlain) refuseType(element, "a string, a handle or a record");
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
const arrayTemplate = { output(slot, code) {
	const { of: element } = slot.type;
	if (element instanceof Declaration || element.array || !code.structs.canWrite(element)) return {};
	const copyItems = code.constant(`(address, count) => {
      const data = checkArrayAt(store, ${code.constant(`${code.pathOf(slot)}.type.of`)}, address, count);
      const items = [];
      for (let i = 0; i < count; i++, address += ${element.byteLength}) {
        items.push(${code.structs.unpack(element, "address")});
      }
      return items;
    }`);
	return { follow: (address, count) => `${copyItems}(${address}, ${count})` };
} };

const STACK_MARGIN = 1024;
function reportOverlaps({ slot, source, raw }, { instance, parameters }) {
	if (!source) return;
	for (const other of parameters.slice(0, slot.index)) {
		const overlap = other.source ? sharedBytes(source, other.source) : 0;
		const isSame = raw === other.raw && source._size === other.source?._size;
		if (overlap > 0 && !isSame && (slot.type.writes || other.slot.type.writes)) {
			const message = `${slot.label} shares ${overlap} bytes with parameter ${other.slot.index}, and one writes`;
			instance.report(new SegmentError("corrupt", message));
		}
	}
}
function inspectGuards({ guards, source }, { instance }) {
	const offset = guards?.findDamage();
	if (offset !== void 0) fail("corrupt", `C wrote at offset ${offset}, outside its ${guards?.size} bytes`);
	const damage = source && instance.debug?.inspect(source);
	if (damage) throw damage;
}
function watchingStack({ instance }) {
	const end = fromWasm(instance.parts.stackEnd?.() ?? 0);
	if (end === 0) return {};
	const last = instance.segmentAt(end, STACK_MARGIN);
	return {
		fill(argument) {
			argument.snapshot = last.copyOut();
		},
		inspect({ snapshot }) {
			if (snapshot && last.mismatch(snapshot) >= 0) fail("corrupt", "the C stack overflowed; build with a larger one");
		}
	};
}
const debugSteps = (signature) => [[signature.result.index, watchingStack(signature)], ...[...signature.parameters, signature.result].map(({ index }) => [index, {
	fill: reportOverlaps,
	inspect: inspectGuards
}])];

const GUARD_SIZE = 16;
const GUARD_BYTE = 253;
const POISON_BYTE = 221;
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

const LEAST_GUARD = 256;
const MOST_GUARD = 2 ** 22;
var Argument = class {
	value = 0;
	raw = 0;
	count = 0;
	source = null;
	isView = false;
	isCopy = false;
	objects = null;
	staging = null;
	scratch = 0;
	scratchSize = 0;
	guards = null;
	snapshot = null;
	held = null;
	linked = null;
	loan = null;
	pointee = 0;
	constructor(slot) {
		this.slot = slot;
	}
	clear() {
		this.value = this.raw = this.count = this.scratch = this.pointee = 0;
		this.source = this.objects = this.staging = this.guards = null;
		this.held = this.linked = this.loan = null;
		this.isView = this.isCopy = false;
	}
};
var Frame = class {
	hasReturned = false;
	loans = null;
	errno = void 0;
	constructor({ instance, scratch, parameters, result }, copiesViews) {
		this.copiesViews = copiesViews;
		this.instance = instance;
		this.scratch = scratch;
		this.parameters = parameters.map((slot) => new Argument(slot));
		this.result = new Argument(result);
		this.holders = [this.result, ...this.parameters].filter(({ slot }) => !slot.kind.holdsNothing).reverse();
	}
	hold(argument, segment, writing) {
		const source = this.instance.rebase(segment);
		checkAccess(source, 0, source._size, writing);
		source._life.hold();
		argument.source = source;
		argument.isView = source !== segment;
		if (source._life.links !== null) argument.linked = source._life.links.hold(source);
		return source;
	}
	take(argument, size, alignment) {
		if (this.instance.debug !== null) return this.#takeGuarded(argument, size, alignment);
		argument.scratchSize = size;
		return this.#takeScratch(argument, alignment);
	}
	#takeScratch(argument, alignment) {
		const { scratch } = this;
		const { slot, scratchSize: size } = argument;
		argument.scratch = slot.isKept ? scratch.allocate(size, alignment) : scratch.take(size, alignment);
		return argument.scratch;
	}
	#takeGuarded(argument, size, alignment) {
		const width = alignUp(Math.min(size, MOST_GUARD) + LEAST_GUARD, Math.max(alignment, 64));
		argument.scratchSize = size + 2 * width;
		this.#takeScratch(argument, alignment);
		argument.guards = new Guards(this.instance.store, argument.scratch + width, size, width);
		argument.guards.set();
		return argument.guards.address;
	}
	setLoans(arena) {
		this.loans = arena;
	}
	countBy(count) {
		if (typeof count !== "function") return count;
		return toCount(count(...this.parameters.map(({ value }) => value)));
	}
	release() {
		const { holders, scratch } = this;
		if (this.loans !== null) this.#endLoans();
		for (let i = 0; i < holders.length; i++) {
			const argument = holders[i];
			if (argument.scratch !== 0) {
				if (argument.guards !== null) argument.guards.poison();
				scratch.giveBack(argument.scratch, argument.scratchSize);
			}
			if (argument.loan !== null) argument.loan.giveBack();
			if (argument.linked !== null) argument.linked.giveBack();
			if (argument.held !== null) this.instance.recovery.release(argument.held);
			if (argument.source !== null) this.instance.recovery.release(argument.source._life);
			if (argument.staging !== null) argument.staging.giveBack();
			argument.clear();
		}
		this.result.value = 0;
		this.hasReturned = false;
	}
	#endLoans() {
		const { loans } = this;
		this.loans = null;
		this.instance.recovery.attempt(() => loans?._end(false));
	}
};

const itemSlotOf = (slot) => ({
	...slot,
	type: declare({
		...slot.type.of,
		count: slot.type.of.kind.hasLength ? void 0 : slot.type.of.count
	}),
	kind: slot.type.of.kind,
	index: 0
});
var Items = class {
	constructor(site, steps, values) {
		this.steps = steps;
		this.frame = new Frame({
			...site,
			parameters: values.map(() => site.result)
		}, true);
		this.items = this.frame.parameters;
		for (let i = 0; i < values.length; i++) this.items[i].value = values[i];
	}
	run(stage) {
		for (const { [stage]: step } of this.steps) if (step) this.#each((item) => step(item, this.frame));
	}
	#each(step) {
		let i = 0;
		try {
			for (; i < this.items.length; i++) step(this.items[i]);
		} catch (error) {
			throw located(error, { label: `item ${i}` });
		}
	}
	checkEnough(needed) {
		this.#each(({ value, count }) => value !== null && checkEnough(count, needed));
	}
	writeTo(address) {
		const { items } = this;
		const data = this.frame.instance.store.dataTo(address + tableSize(items.length));
		for (let i = 0; i <= items.length; i++) data.setInt32(address + i * POINTER.size, items[i]?.raw ?? 0, true);
	}
	giveBack() {
		this.frame.release();
	}
};
const tableSize = (count) => (count + 1) * POINTER.size;
function itemsMakerOf(slot, signature) {
	const item = itemSlotOf(slot);
	const site = {
		...signature,
		parameters: [],
		result: item
	};
	const steps = [item.kind.parameter?.(item, site) ?? {}];
	if (signature.instance.debug) steps.push({ inspect: inspectGuards });
	return (value) => new Items(site, steps, Array.isArray(value) ? copyOfList(value) : badArgument("it", "an array", value));
}
const PASSED_ON = [
	"read",
	"measure",
	"commit",
	"start",
	"inspect",
	"collect"
];
const listKind = {
	name: "array of pointers",
	passing: () => "i",
	hasLength: true,
	isNullable: true,
	parameter(slot, signature) {
		const { of, count: rule, nullable } = slot.type;
		const makeItems = itemsMakerOf(slot, signature);
		if (of.riders.length > 0 || of.counted || of.only?.includes("parameter") === false) fail("argument", `${slot.label} cannot have items that are modified in this way`);
		return {
			...Object.fromEntries(PASSED_ON.map((stage) => [stage, ({ loan }) => loan?.run(stage)])),
			check(argument) {
				if (argument.value === null && nullable) return;
				argument.loan = makeItems(argument.value);
				argument.count = argument.loan.items.length;
				argument.loan.run("check");
			},
			rule({ loan, count }, frame) {
				if (loan && rule !== void 0) checkEnough(count, frame.countBy(rule));
				if (loan && of.count !== void 0) loan.checkEnough(frame.countBy(of.count));
			},
			place(argument, frame) {
				if (argument.loan === null) return;
				argument.raw = frame.take(argument, tableSize(argument.count), POINTER.size);
				argument.loan.run("place");
			},
			fill({ loan, raw }) {
				loan?.run("fill");
				loan?.writeTo(raw);
			}
		};
	},
	callbackParameter(slot, signature) {
		const item = {
			...slot,
			type: slot.type.of,
			kind: slot.type.of.kind
		};
		const { count: rule, nullable, only } = item.type;
		if (only?.includes("callbackParameter") === false) fail("argument", `${slot.label} cannot have items that are modified in this way`);
		const { follow } = item.kind.callbackParameter(item, signature);
		return {
			fromWasm,
			seesValues: typeof rule === "function",
			follow(address, count, lent, values = []) {
				if (address === 0 && count !== 0) fail("argument", `${slot.label} is NULL; declare it c.nullable`);
				const each = typeof rule === "function" ? toCount(rule(...values)) : rule;
				return pointersAt(signature.instance.store, address, count).map((pointer) => pointer === 0 && nullable ? null : follow(pointer, each, lent));
			}
		};
	}
};
const listTemplate = { parameter(slot, code) {
	const { of, count: rule, nullable } = slot.type;
	const own = code.templateOf(itemSlotOf(slot)).items?.(slot, code);
	if (own) return own;
	const { value, raw, count, size } = code.namesOf(slot);
	const makeItems = code.constant(`itemsMakerOf(${code.pathOf(slot)}, site)`);
	const items = code.loan(slot);
	const ifGiven = nullable ? `if (${value} !== null) ` : "";
	const itemRule = () => code.countBy(slot, ".of");
	return {
		...Object.fromEntries(PASSED_ON.map((stage) => [stage, `${items}?.run('${stage}');`])),
		check: `${ifGiven}{
        ${items} = ${makeItems}(${value});
        ${count} = ${items}.items.length;
        ${items}.run('check');
      }`,
		rule: `${ifGiven}{
        ${rule === void 0 ? "" : `checkEnough(${count}, ${code.countBy(slot)});`}
        ${of.count === void 0 ? "" : `${items}.checkEnough(${itemRule()});`}
      }`,
		place: `${ifGiven}{
        ${size} = tableSize(${count});
        ${code.take(slot, size, POINTER.size)}
        ${items}.run('place');
      }`,
		fill: `${items}?.run('fill');\n${items}?.writeTo(${raw});`
	};
} };

function countWritten(result, room) {
	if (result <= room) return Math.max(Number(result), 0);
	if (result >= (typeof result === "bigint" ? 2 ** 63 : 2 ** 31)) return 0;
	return fail("bounds", `C counted ${result} elements, in room for ${room}`);
}
function isInPlace({ value, slot: { type, isKept }, isView }, source, frame) {
	if (!isView) return source._life.store.memory !== null;
	if (isKept || frame.copiesViews) return false;
	const conflicts = (other) => other.value !== value && other.source !== null && (type.writes || other.slot.type.writes) && sharedBytes(source, other.source) > 0;
	return source._address % type.of.alignment === 0 && !type.counted && !frame.parameters.some(conflicts);
}
const earlierBuffers = ({ index }, { parameters }) => parameters.slice(0, index).filter(({ kind }) => kind === bufferKind);
function bufferSteps(slot, signature) {
	const { instance, result, parameters, hasRules } = signature;
	const { store, debug } = instance;
	const { of: element, reads, writes, count: rule, counted, nullable } = slot.type;
	const { byteLength, alignment } = element;
	if (counted && !isInteger(result.type)) fail("argument", `${slot.label} needs an integer result`);
	const scalar = arrayScalarOf(element);
	const output = new ArrayOutput(store, scalar);
	const codec = element.members.length > 0 ? element._maker.kind.codec(element, store) : null;
	const twins = slot.isKept ? [] : earlierBuffers(slot, signature).map(({ index }) => index);
	const inputs = parameters.filter(({ kind, type }) => kind === bufferKind && type.reads);
	function holdBytes(argument, frame) {
		const { value } = argument;
		const segment = segmentOf(value);
		const source = frame.hold(argument, segment ?? Segment.of(value), writes);
		if (source._life.store.memory) addressIn(store, source);
		if (!segment) checkArrayType(value, element);
		else if (segment === source && source.isNative) checkAligned(source, 0, alignment);
		return source._size;
	}
	function twinCopy(argument, size, frame) {
		for (let i = 0; i < twins.length; i++) {
			const { value, isCopy, raw, count, slot: other } = frame.parameters[twins[i]];
			if (value !== argument.value || !isCopy || raw % alignment !== 0) continue;
			if (count * other.type.of.byteLength === size) return raw;
		}
		return 0;
	}
	return {
		check(argument, frame) {
			const { value } = argument;
			let size = debug === null && arrayName(value) === scalar.arrayName ? outsideArraySize(store, value, scalar) : 0;
			if (size === 0) {
				if (value === null && nullable) return;
				if (codec?.isObjects(value)) argument.objects = [];
				else size = holdBytes(argument, frame);
			}
			const count = byteLength === 1 ? size : size / byteLength;
			if (!Number.isInteger(count)) badArgument("its size", `a multiple of ${byteLength}`, size);
			argument.count = count;
		},
		read: codec !== null && ((argument) => argument.objects && codec.readObjects(argument, reads)),
		measure: hasRules && (({ value, objects, count }) => value !== null && objects === null && checkShownSize(value, count * byteLength)),
		rule: rule !== void 0 && (({ value, count }, frame) => value !== null && checkEnough(count, frame.countBy(rule))),
		place(argument, frame) {
			const { value, source, staging } = argument;
			if (value === null) return;
			if (source !== null && isInPlace(argument, source, frame)) {
				argument.raw = source._address;
				return;
			}
			const size = argument.count * byteLength;
			const address = twinCopy(argument, size, frame) || frame.take(argument, size, alignment);
			argument.raw = address;
			argument.isCopy = true;
			if (!reads) return;
			if (source !== null) copy(instance.segmentAt(address, size), 0, source);
			else if (staging !== null) staging.copyTo(store, address, size);
			else copyArrayIn(store, scalar, address, size, value);
		},
		fill: !reads && (({ value, isCopy, isView, raw, count }, frame) => {
			if (!isCopy && !isView) return;
			for (let i = 0; i < inputs.length; i++) {
				const input = frame.parameters[inputs[i].index];
				if (input.raw === raw && input.value === value) return;
			}
			zero(store, raw, count * byteLength);
		}),
		collect: writes && ((argument, frame) => {
			const { value, source, objects, raw } = argument;
			if (value === null) return;
			const count = counted ? countWritten(frame.result.value, argument.count) : argument.count;
			if (!argument.isCopy) return;
			if (source !== null) copy(source, 0, instance.segmentAt(raw, count * byteLength));
			else if (objects !== null) codec?.assignAll(objects, count, raw);
			else output.copyOut(raw, count * byteLength, value);
		})
	};
}
const bufferKind = {
	name: "buffer",
	passing: () => "i",
	hasLength: true,
	hasLifetime: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	member: "buffer",
	parameter: bufferSteps,
	callbackParameter({ type: { of, writes }, label }, { instance: { store } }) {
		const { byteLength } = of;
		return {
			fromWasm,
			follow(address, count = 1, life = void 0) {
				const size = count * byteLength;
				if (address === 0 && size > 0) fail("argument", `${label} is NULL; declare it c.nullable`);
				store.bytesTo(address + size);
				return new Segment(life, address, size, !writes);
			}
		};
	}
};
const direction = (reads, writes) => (element, options = {}) => {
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
	checkElements(element, count === void 0 ? 0 : count);
	return declare({
		kind: bufferKind,
		of: element,
		reads,
		writes,
		count,
		counted
	});
};
const input = /* @__PURE__ */ direction(true, false);
const out = /* @__PURE__ */ direction(false, true);
const inout = /* @__PURE__ */ direction(true, true);
const bufferTemplate = { parameter(slot, code) {
	const { signature, handOver } = code;
	const { of: element, reads, writes, count: rule, counted, nullable } = slot.type;
	const { byteLength, alignment } = element;
	const { value, raw, count, size, segment } = code.namesOf(slot);
	const { arrayName: name, name: view, shift } = arrayScalarOf(element);
	const length = code.local(`length${slot.index}`, "0");
	const scalar = `SCALARS[${SCALARS.indexOf(arrayScalarOf(element))}]`;
	const isArray = code.local(`isArray${slot.index}`, "false");
	const objects = element.members.length > 0 ? code.structs.objects(slot, element) : void 0;
	const isCopy = objects ? `${isArray} || ${objects.isGiven}` : isArray;
	const ifGiven = nullable ? `if (${value} !== null) ` : "";
	const twins = earlierBuffers(slot, signature).map((it) => `${value} === ${code.namesOf(it).value}`);
	const written = counted ? `countWritten(${code.namesOf(signature.result).value}, ${count})` : count;
	const output = () => code.constant(`new ArrayOutput(store, ${scalar})`);
	const copyIn = `if (${isArray}) {
      if (${value}[${length} - 1] === undefined || ${value}[${length}] !== undefined) failDetached();
      if (${raw} + ${size} > store.bytes.length) store.bytesTo(${raw} + ${size});
      arraySet(store.views.${view}, ${value}, ${raw} >>> ${shift});
    }`;
	return {
		guard: `if (arrayName(${value}) === '${name}' && ${value}[0] !== undefined) {
          ${length} = arrayLength(${value});
          ${size} = ${length} * ${1 << shift};
          if (viewsMemory(store, ${value}, ${size})) ${handOver}
          ${isArray} = true;
        } else ${ifGiven}{
          ${segment} = directSegment(store, ${value});
          if (${segment} !== null) {
            ${raw} = ${segment}._address;
            ${size} = ${segment}._size;
            if (${raw} % ${alignment} !== 0${writes ? ` || ${segment}._readOnly` : ""}) ${handOver}
          } else ${objects ? objects.guard : handOver}
        }
        if (${size} % ${byteLength} !== 0) ${handOver}
        ${count} = ${size} / ${byteLength};
        ${twins.length ? `if ((${isCopy}) && (${twins.join(" || ")})) ${handOver}` : ""}`,
		check: code.hold(slot),
		read: objects?.read,
		measure: signature.hasRules && `if (${isArray} ? ${value}.byteLength !== ${size} || ${value}.length !== ${length} : ${segment} !== null) {
          checkShownSize(${value}, ${size});
        }`,
		rule: rule !== void 0 && `${ifGiven}checkEnough(${count}, ${code.countBy(slot)});`,
		place: `if (${isCopy}) ${code.take(slot, size, alignment)}
        ${reads ? copyIn : ""}
        ${objects ? objects.place : ""}`,
		fill: !reads && `if (${isCopy}) zero(store, ${raw}, ${size});`,
		collect: writes && `${ifGiven}{
          const written = ${written};
          if (${isArray}) ${output()}.copyOut(${raw}, written * ${byteLength}, ${value});
          ${objects ? objects.collect("written") : ""}
        }`
	};
} };

var constructors_exports = /* @__PURE__ */ __exportAll({
	bool: () => bool,
	f32: () => f32,
	f64: () => f64,
	i16: () => i16,
	i32: () => i32,
	i64: () => i64,
	i8: () => i8,
	int: () => int,
	long: () => long,
	padding: () => padding,
	pointer: () => pointer,
	size_t: () => size_t,
	u16: () => u16,
	u32: () => u32,
	u64: () => u64,
	u8: () => u8,
	uint: () => uint,
	ulong: () => ulong
});
const scalar = (kind, type) => new Layout({
	kind,
	_type: type,
	_maker: { accessorsOf: scalarAccessors },
	byteLength: type.size,
	alignment: type.size
});
const i8 = /* @__PURE__ */ scalar("i8", I8);
const u8 = /* @__PURE__ */ scalar("u8", U8);
const i16 = /* @__PURE__ */ scalar("i16", I16);
const u16 = /* @__PURE__ */ scalar("u16", U16);
const i32 = /* @__PURE__ */ scalar("i32", I32);
const u32 = /* @__PURE__ */ scalar("u32", U32);
const i64 = /* @__PURE__ */ scalar("i64", I64);
const u64 = /* @__PURE__ */ scalar("u64", U64);
const f32 = /* @__PURE__ */ scalar("f32", F32);
const f64 = /* @__PURE__ */ scalar("f64", F64);
const bool = /* @__PURE__ */ scalar("bool", U8);
const pointer = /* @__PURE__ */ scalar("pointer", POINTER);
const int = i32;
const uint = u32;
const long = i32;
const ulong = u32;
const size_t = u32;
function padding(byteLength) {
	checkSize(byteLength, "padding");
	if (!byteLength) fail("argument", "padding takes at least 1 byte");
	return new Layout({
		kind: "padding",
		byteLength,
		_maker: { accessorsOf: groupAccessors }
	});
}

const leafLayout = (kind, stored, own, { byteLength, alignment } = stored) => new Layout({
	kind,
	byteLength,
	alignment,
	_maker: {
		accessorsOf: groupAccessors,
		stored,
		...own
	}
});

const enumOutput = (slot, signature) => scalarOutput({
	...slot,
	type: slot.type._maker.stored
}, signature);
const enumCheckOf = ({ type }, { instance }) => (value) => type._maker.leaf.check(instance.store, value);
const enumKind = {
	name: "enum",
	passing: (type) => ON_STACK[type._maker.stored.kind].passing,
	cell: (type) => type,
	holdsNothing: true,
	parameter(slot, signature) {
		const check = enumCheckOf(slot, signature);
		return { check(argument) {
			argument.raw = argument.value = check(argument.value);
		} };
	},
	result: enumOutput,
	callbackParameter: enumOutput,
	callbackResult: (slot, signature) => ({ toWasm: enumCheckOf(slot, signature) })
};
function enumeration(values, options = {}) {
	checkOptions(options, {
		type: "object",
		flags: "boolean"
	});
	const { type = i32, flags = false } = options;
	if (!isInteger(type)) refuseType(type, "an integer");
	if (Object(values) !== values) badArgument("an enum's values", "an object", values);
	const { accepts } = ON_STACK[type.kind];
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
	return leafLayout("enum", type, {
		name: `enum ${type} { ${[...byName].map((pair) => pair.join(" = ")).join(flags ? " | " : ", ")} }`,
		kind: enumKind,
		leaf: {
			get: (segment, offset) => read(segment, type, offset),
			check(_, value, name) {
				return flags && accepts(value) && (BigInt(value) & ~allBits) === 0n ? value : byEither.get(value) ?? refuse(name, expected, value);
			},
			store: (segment, offset, number) => type._access.set.call(segment, offset, number)
		}
	});
}
const enumTemplate = { parameter(slot, code) {
	const { value } = code.namesOf(slot);
	return {
		check: `${value} = ${code.constant(`enumCheckOf(${code.pathOf(slot)}, site)`)}(${value});`,
		raw: value
	};
} };

function callWith(target, args) {
	const raw = (i) => args[i].raw;
	switch (args.length) {
		case 0: return target();
		case 1: return target(raw(0));
		case 2: return target(raw(0), raw(1));
		case 3: return target(raw(0), raw(1), raw(2));
		case 4: return target(raw(0), raw(1), raw(2), raw(3));
		case 5: return target(raw(0), raw(1), raw(2), raw(3), raw(4));
		case 6: return target(raw(0), raw(1), raw(2), raw(3), raw(4), raw(5));
		case 7: return target(raw(0), raw(1), raw(2), raw(3), raw(4), raw(5), raw(6));
		case 8: return target(raw(0), raw(1), raw(2), raw(3), raw(4), raw(5), raw(6), raw(7));
		default: return target(...args.map((argument) => argument.raw));
	}
}
var Program = class {
	constructor(site, steps) {
		const frame = new Frame(site, site.isAsync);
		const all = [...frame.parameters, frame.result];
		const stepsOf = (stages) => stages.flatMap((stage) => steps.flatMap(([index, { [stage]: run }]) => run ? [{
			run,
			argument: all[index]
		}] : []));
		this.site = site;
		this.recovery = site.instance.recovery;
		this.frame = frame;
		this.before = stepsOf(stagesBefore(site));
		this.start = stepsOf(["start"]);
		this.after = stepsOf(STAGES_AFTER);
		this.inputs = site.given.map(({ index }) => all[index]);
		this.passed = site.passed.map(({ index }) => all[index]);
		this.outputs = returnedBy(site).map(({ index }) => all[index]);
		this.discards = this.outputs.map(({ slot }) => steps.find(([index]) => index === slot.index)?.[1].discard);
	}
	prepare(values) {
		const { inputs } = this;
		for (let i = 0; i < inputs.length; i++) inputs[i].value = values[i];
		return this.runUntilError(this.before);
	}
	runUntilError(steps) {
		let i = 0;
		try {
			for (; i < steps.length; i++) {
				const { run, argument } = steps[i];
				run(argument, this.frame);
			}
		} catch (error) {
			this.recovery.pending.push(located(error, steps[i].argument.slot));
			return false;
		}
		return true;
	}
	call() {
		return callWith(this.site.target, this.passed);
	}
	returned(raw) {
		const { frame } = this;
		if (frame.result.slot.passing !== "copy") frame.result.raw = raw;
		frame.hasReturned = true;
	}
	collect() {
		const { frame, after, outputs } = this;
		for (let i = 0; i < after.length; i++) {
			const { run, argument } = after[i];
			try {
				run(argument, frame);
			} catch (error) {
				this.recovery.pending.push(located(error, argument.slot));
			}
		}
		if (outputs.length === 1) return outputs[0].value;
		if (outputs.length === 2) return [outputs[0].value, outputs[1].value];
		return outputs.length === 0 ? void 0 : outputs.map(({ value }) => value);
	}
	failure(answer, earlier) {
		const values = this.outputs.length === 1 ? [answer] : answer ?? [];
		for (let i = values.length - 1; i >= 0; i--) this.discards[i]?.(values[i]);
		return this.recovery.takeFirst(earlier);
	}
};
function programsOf(site, more = []) {
	const { instance, parameters, result } = site;
	const steps = parameters.map((slot) => [slot.index, slot.kind.parameter?.(slot, site) ?? {}]);
	steps.unshift([result.index, resultSteps(result, site)]);
	for (const slot of [result, ...parameters]) for (const rider of slot.riders) steps.push([slot.index, rider.steps(slot, site, rider)]);
	steps.push(...more, ...instance.debug ? debugSteps(site) : []);
	return () => new Program(site, steps);
}
const failArgumentCount = ({ name, given }, values) => fail("argument", `${name} takes ${given.length} arguments, not ${values.length}`);
function interpreter(site) {
	const { recovery, backend } = site.instance;
	const { length } = site.given;
	const newProgram = programsOf(site);
	let idle = null;
	return (...values) => {
		if (values.length !== length) failArgumentCount(site, values);
		const earlier = recovery.pending.length;
		const stack = recovery.enter();
		const mark = backend.mark();
		const program = idle ?? newProgram();
		idle = null;
		let answer;
		if (program.prepare(values)) {
			if (program.start.length > 0) program.runUntilError(program.start);
			try {
				program.returned(program.call());
			} catch (error) {
				if (error instanceof Suspension) error.failCall(site, () => program.frame.release());
				recovery.recover(error, stack, mark);
			}
			answer = program.collect();
		}
		program.frame.release();
		idle = program;
		if (recovery.pending.length > earlier) throw program.failure(answer, earlier);
		return answer;
	};
}

function holdAgain(argument) {
	const { source, linked } = argument;
	if (source === null) return;
	if (source._life.owner === null) source._life.check();
	if (source._life.links === null || !source.isAlive) return;
	argument.linked = source._life.links.hold(source, linked);
}
function asyncInterpreter(site) {
	const { name, given, parameters, binder, instance } = site;
	const { recovery, backend } = instance;
	const { queue } = binder;
	const newProgram = programsOf(site, parameters.map(({ index }) => [index, { start: holdAgain }]));
	return async (...values) => {
		if (values.length !== given.length) failArgumentCount(site, values);
		if (queue.isWaiting) fail("busy", `${name} would wait for ever for the call that is waiting for it`);
		const earlier = recovery.pending.length;
		recovery.enter();
		const program = newProgram();
		if (!program.prepare(values)) {
			program.frame.release();
			throw recovery.takeFirst(earlier);
		}
		const errors = recovery.takeSince(earlier);
		const endTurn = await queue.turn();
		let answer;
		try {
			const stack = recovery.enter();
			const mark = backend.mark();
			recovery.beginAsync(errors);
			const starts = program.runUntilError(program.start);
			try {
				if (starts) program.returned(await queue.runWaiting(true, () => program.call(), []));
			} catch (error) {
				recovery.recover(error, stack, mark);
			}
			recovery.endAsync();
			if (starts) answer = program.collect();
			program.frame.release();
		} finally {
			endTurn();
		}
		if (recovery.pending.length > 0) throw program.failure(answer, 0);
		return answer;
	};
}

var CallQueue = class {
	#last = Promise.resolve();
	isRunning = false;
	isWaiting = false;
	async turn() {
		const before = this.#last;
		let end;
		this.#last = new Promise((resolve) => {
			end = resolve;
		});
		await before;
		this.isRunning = true;
		return () => {
			this.isRunning = false;
			end();
		};
	}
	waitFor(ended) {
		this.#last = Promise.allSettled([this.#last, ended]);
	}
	runWaiting(isWaiting, run, values) {
		const before = this.isWaiting;
		this.isWaiting = isWaiting;
		try {
			return run(...values);
		} finally {
			this.isWaiting = before;
		}
	}
};

const QUARANTINE = 256;
var CallbackTable = class {
	#closed = {};
	#pool = null;
	constructor(parts, queue) {
		this.parts = parts;
		this.queue = queue;
	}
	usePool(pool) {
		this.#pool = pool;
	}
	take(wasm, isAsync) {
		const key = isAsync ? `async ${wasm}` : wasm;
		const closed = this.#closed[key];
		if (closed?.length > QUARANTINE) return closed.shift();
		const entry = {
			address: 0,
			key,
			run: () => {}
		};
		const { queue } = this;
		const run = (...raws) => queue.isWaiting ? queue.runWaiting(false, entry.run, raws) : entry.run(...raws);
		entry.address = isAsync ? 0 : this.#pool?.add(wasm, run) ?? 0;
		if (entry.address !== 0) return entry;
		const imported = isAsync ? suspending((...raws) => entry.run(...raws)) : run;
		let typed;
		try {
			typed = withSignature(wasm, imported);
		} catch (error) {
			return closed?.shift() ?? fail("unsupported", "this callback needs an engine that compiles Wasm at run time; `memseg build` builds some synchronous ones into a module", error);
		}
		entry.address = this.#add(typed, wasm) || fail("unsupported", "a callback needs a table that can grow: give wasmHook the bytes or URL of the .wasm, or link with --export-table --growable-table, or with -sALLOW_TABLE_GROWTH -sEXPORTED_RUNTIME_METHODS=addFunction");
		return entry;
	}
	#add(typed, wasm) {
		const { table, find } = this.parts;
		try {
			const address = table.grow(1);
			table.set(address, typed);
			return address;
		} catch {
			try {
				return find("addFunction")(typed, wasm);
			} catch {
				return 0;
			}
		}
	}
	giveBack(entry) {
		this.#closed[entry.key] ??= [];
		this.#closed[entry.key].push(entry);
	}
};

var Binder = class {
	constructor(instance, compiler) {
		if (compiler && !compiler._call) badArgument("compiler", "memseg's own, or null", compiler);
		this.instance = instance;
		this.compiler = instance.debug ? null : compiler;
		this.scratch = new Scratch(instance);
		this.queue = new CallQueue();
		this.table = new CallbackTable(instance.parts, this.queue);
	}
};
function bind(binder, what, parameters, result, { isAsync = false, name, isTrusted } = {}) {
	const { instance, compiler, scratch } = binder;
	const [target, ownName] = findTarget(instance, what);
	const site = {
		...lower(binder, name ?? ownName, parameters, result, ["parameter", "result"]),
		isAsync,
		scratch,
		target
	};
	const interpret = isAsync ? asyncInterpreter(site) : interpreter(site);
	site.target = checkTarget(target, site, isTrusted);
	return !isAsync && compiler?._call(site, interpret) || interpret;
}

const RETURNED = "the callback that was lent this segment has returned";
function invokerOf(site) {
	const { signature, outputs } = site;
	const makers = signature.given.map((slot) => {
		const { index, type } = slot;
		const { follow } = outputs[index];
		if (!follow) return (values) => values[index];
		const length = lengthSlotOf(slot, signature);
		return (values, lent) => {
			if (values[index] === 0 && type.nullable) return null;
			const rule = type.count ?? (length && values[length.index]);
			const count = rule === void 0 ? rule : toCount(typeof rule === "function" ? rule(...values) : rule);
			return follow(values[index], count, lent, values);
		};
	});
	return (values, lent) => {
		const handler = site.current();
		for (let i = 0; i < outputs.length; i++) values[i] = outputs[i].fromWasm(values[i]);
		if (makers.length === 1) return handler(makers[0](values, lent));
		if (makers.length === 2) return handler(makers[0](values, lent), makers[1](values, lent));
		return handler(...makers.map((make) => make(values, lent)));
	};
}
function endLoan(lent) {
	lent.end(RETURNED);
	if (lent.owned !== null) lent.owned.retire();
}
function callbackInterpreter(site) {
	const { instance, result } = site.signature;
	const { store, recovery, backend } = instance;
	const returnsCopy = result.passing === "copy";
	const invoke = invokerOf(site);
	return (...values) => {
		const earlier = recovery.pending.length;
		const stack = recovery.enter();
		const mark = backend.mark();
		const address = returnsCopy ? fromWasm(values.shift()) : 0;
		const lent = new Life(store);
		try {
			const raw = site.send(invoke(values, lent), address);
			recovery.throwSince(earlier);
			return raw;
		} catch (error) {
			return site.recover(error, earlier, stack, mark, address);
		} finally {
			endLoan(lent);
		}
	};
}
function asyncCallback(site) {
	const { instance, binder, result, name } = site.signature;
	const { store, recovery, backend } = instance;
	const invoke = invokerOf(site);
	const run = async (values) => {
		const stack = recovery.enter();
		const address = result.passing === "copy" ? fromWasm(values.shift()) : 0;
		const lent = new Life(store);
		try {
			return site.send(await binder.queue.runWaiting(true, invoke, [values, lent]), address);
		} catch (error) {
			return site.recover(error, recovery.pending.length, stack, backend.mark(), address);
		} finally {
			endLoan(lent);
		}
	};
	return (...values) => binder.queue.isRunning ? run(values) : fail("unsupported", `${name} is async, so C must be called through bindAsync`);
}

var CallbackSite = class {
	handler = null;
	#keepers = 0;
	#entry = null;
	address = 0;
	constructor(binder, name, types, resultType, options = {}) {
		checkOptions(options, {
			onThrow: typeof options?.onThrow,
			async: "boolean"
		});
		const { onThrow, async: isAsync = false } = options;
		const signature = lower(binder, name, types, resultType, ["callbackParameter", "callbackResult"]);
		const { parameters, result } = signature;
		this.signature = signature;
		this.isAsync = isAsync;
		this.life = binder.instance.forever;
		this.outputs = parameters.map((slot) => slot.kind.callbackParameter?.(slot, signature));
		this.answer = result.kind.callbackResult?.(result, signature);
		this.fallback = result.passing === "j" ? 0n : 0;
		if (onThrow === void 0) return;
		if (result.kind.hasNoValue || result.passing === "copy") fail("argument", "onThrow needs a scalar result");
		this.fallback = onThrow === null && result.kind.isNullable ? 0 : this.send(onThrow, 0);
	}
	open(life, handler) {
		if (this.#entry === null) {
			const { binder, wasm } = this.signature;
			const run = this.isAsync ? asyncCallback(this) : binder.compiler?._callback(this) ?? callbackInterpreter(this);
			this.#entry = binder.table.take(wasm, this.isAsync);
			this.#entry.run = run;
			this.address = this.#entry.address;
		}
		this.life = life;
		this.handler = handler;
	}
	pause() {
		this.handler = null;
	}
	close() {
		this.pause();
		if (this.#entry !== null) this.signature.binder.table.giveBack(this.#entry);
		this.#entry = null;
	}
	keepOpen() {
		this.#keepers++;
		return () => void this.#keepers--;
	}
	current() {
		if (this.life.direct !== true && this.#keepers === 0) this.life.check();
		return this.handler ?? fail("closed", `${this.signature.name} has ended; if C keeps it, declare it c.kept`);
	}
	send(value, address) {
		try {
			if (typeof value === "object" && typeof value?.then === "function") fail("unsupported", "it is a promise, but C cannot wait");
			return this.answer.toWasm(value, address);
		} catch (error) {
			throw located(error, this.signature.result);
		}
	}
	recover(error, earlier, stack, mark, address) {
		const { instance, result } = this.signature;
		const thrown = instance.recovery.keepFromC(error, earlier, stack, mark);
		if (result.passing === "copy") zero(instance.store, address, cellOf(result).byteLength);
		return this.answer.onThrow?.(thrown) ?? this.fallback;
	}
};
function makeCallback(binder, arena, parameters, result, handler, options) {
	checkFunction(handler, "a callback");
	const site = new CallbackSite(binder, "a callback", parameters, result, options);
	arena.defer(() => site.close());
	site.open(arena._state.current(), handler);
	return new Callback(site.life, site);
}

var FunctionLoan = class {
	constructor(site, idle) {
		this.site = site;
		this.idle = idle;
	}
	giveBack() {
		if (this.idle === null) return;
		this.site.pause();
		this.idle.push(this.site);
	}
	giveAway() {
		this.idle = null;
		return () => this.site.close();
	}
};
const addressOfFunction = (value) => typeof value === "number" ? value : value?.address ?? 0;
var FunctionParameter = class {
	#idle = [];
	constructor({ type, label }, { binder }) {
		const { parameters, result, options } = type.details;
		this.binder = binder;
		this.nullable = type.nullable;
		this.newSite = () => new CallbackSite(binder, `the callback in ${label}`, parameters, result, options);
		this.#idle.push(this.newSite());
		this.signature = this.#idle[0].signature;
	}
	check(value) {
		const { instance } = this.binder;
		if (typeof value === "function" || value === null && this.nullable) return null;
		if (Callback._is(value)) {
			addressIn(instance.store, value);
			const { wasm } = value._site.signature;
			if (wasm !== this.signature.wasm) fail("argument", `it must be ${printType(this.signature.wasm)}, not ${printType(wasm)}`);
			return value._life;
		}
		if (!isAddress(value)) badArgument("it", "a function, a Callback or an address", value);
		checkTarget(functionAt(instance, value), {
			...this.signature,
			name: `function ${value}`
		});
		return null;
	}
	lend(value) {
		if (typeof value !== "function") return null;
		const site = this.#idle.pop() ?? this.newSite();
		site.open(this.binder.instance.forever, value);
		return new FunctionLoan(site, this.#idle);
	}
};
function functionOutput(slot, signature) {
	const { parameters, result } = slot.type.details;
	const { binder, instance } = signature;
	lower(binder, slot.label, parameters, result, ["parameter", "result"]);
	const bound = /* @__PURE__ */ new WeakMap();
	return pointedTo(slot, signature, (address) => {
		if (address === 0) return null;
		const target = functionAt(instance, address);
		if (!bound.has(target)) bound.set(target, bind(binder, address, parameters, result));
		return bound.get(target);
	});
}
const functionKind = {
	name: "function",
	passing: () => "i",
	cell: pointerCell,
	isNullable: true,
	mayBeKept: true,
	parameter(slot, signature) {
		const parameter = new FunctionParameter(slot, signature);
		return {
			check(argument) {
				const life = parameter.check(argument.value);
				life?.hold();
				argument.held = life;
			},
			place(argument) {
				argument.loan = parameter.lend(argument.value);
				argument.raw = addressOfFunction(argument.loan?.site ?? argument.value);
			}
		};
	},
	result: functionOutput,
	callbackParameter: functionOutput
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
const functionTemplate = { parameter(slot, code) {
	const { value, raw } = code.namesOf(slot);
	const parameter = code.constant(`new FunctionParameter(${code.pathOf(slot)}, site)`);
	const held = code.local(`held${slot.index}`, "null");
	code.onRelease(slot, `if (${held} !== null) recovery.release(${held});`);
	const loan = code.loan(slot);
	return {
		check: `{ const life = ${parameter}.check(${value}); life?.hold(); ${held} = life; }`,
		place: `${loan} = ${parameter}.lend(${value});
        ${raw} = addressOfFunction(${loan}?.site ?? ${value});`
	};
} };

var Handle = class {
	#state;
	constructor(state) {
		if (state?.isOwned === void 0) fail("argument", "a handle comes from a call, not new");
		this.#state = state;
	}
	static _stateOf(value) {
		return typeof value === "object" && value !== null && #state in value ? value.#state : null;
	}
	get type() {
		return this.#state.table.name;
	}
	get address() {
		this.#state.check();
		return this.#state.address;
	}
	get isAlive() {
		return !this.#state.ended;
	}
	get record() {
		const { layout, label, address } = this.#state;
		if (!layout) fail("unsupported", `${label} has no layout`);
		this.#state.check();
		return checkLayout(typeof layout === "function" ? layout() : layout)._recordAt(this.#state.lifeOfViews(), address, false);
	}
	close() {
		this.#state.check();
		this.#state.close(false);
	}
	[Symbol.dispose]() {
		if (!this.#state.ended) this.#state.close(true);
	}
	toString() {
		const { table, address, isOwned, ended } = this.#state;
		return `Handle(${table.name} at ${address}${ended ? ", closed" : isOwned ? ", owned" : ""})`;
	}
	get [Symbol.toStringTag]() {
		return #state in this ? `a ${this.type} handle` : "Object";
	}
	get [HANDLE_STATE]() {
		return this.#state;
	}
	get [COPY]() {
		return CODES;
	}
	[INSPECT]() {
		return this.toString();
	}
};

var HandleState = class HandleState extends Owner {
	direct = true;
	holds = 0;
	ended = "";
	isGone = false;
	next = null;
	life = null;
	destructor = null;
	root = this;
	#handle = null;
	constructor(table, address, isOwned, free, layout) {
		super(table.instance);
		this.table = table;
		this.address = address;
		this.isOwned = isOwned;
		this.free = free;
		this.layout = layout;
		if (isOwned) table.add(this);
	}
	get label() {
		return `the ${this.table.name} handle`;
	}
	get handle() {
		const { debug } = this.instance;
		if (debug === null) {
			this.#handle ??= new Handle(this);
			return this.#handle;
		}
		const known = this.#handle?.deref();
		if (known) return known;
		const handle = new Handle(this);
		this.#handle = new WeakRef(handle);
		debug.watchHandle(handle, this);
		return handle;
	}
	get isDropped() {
		const isReferred = this.#handle.deref();
		return this.isOwned && !this.ended && this.parents === null && !isReferred;
	}
	get isInUse() {
		return this.holds > 0 || this.life !== null && this.life.holds > 0;
	}
	check() {
		if (this.ended) fail("closed", `${this.label} ${this.ended}`);
	}
	hold() {
		this.holds++;
	}
	release() {
		this.holds--;
		if (!this.direct) this.released();
	}
	finish() {
		this.released();
	}
	notify(waiter) {
		this.direct = false;
		this.life?.end("was closed");
		return super.notify(waiter);
	}
	lifeOfViews() {
		this.life ??= new Life(this.instance.store, this);
		this.life.setOwned(this);
		if (this.ended) this.life.end(this.ended);
		return this.life;
	}
	linkedMemory() {
		const { life } = this;
		return life?.links ? new Segment(life, 0, ADDRESS_LIMIT, false) : null;
	}
	holdLinks(isEnding) {
		const memory = this.linkedMemory();
		const hold = () => memory?._life.links?.hold(memory) ?? null;
		return isEnding ? destroying(hold) : hold();
	}
	liveWithin(parent) {
		parent.own(this);
		if (!this.isOwned) this.root = rootOf(parent);
		if (parent instanceof HandleState && parent.ended) this.#end(parent.ended);
	}
	prepareToBeOwned(instance, destructor) {
		if (instance !== this.instance) fail("argument", `${this.label} is of another runtime`);
		this.check();
		if (destructor) this.destructor = destructor;
		this.#checkCanFree();
	}
	#checkCanFree() {
		if (this.isOwned && this.free === null && this.destructor === null) fail("unsupported", `${this.label} has no free; declare one, or pass it as c.consumed`);
	}
	checkIdle(ownHolds) {
		this.holds -= ownHolds;
		const isBusy = this.children === null ? this.isInUse : this.family().some((it) => it.isInUse);
		this.holds += ownHolds;
		if (isBusy) fail("busy", `${this.label}, or what lives within it, is in use by a call or a borrow`);
	}
	close(mayWait) {
		const { recovery } = this.instance;
		const { length } = recovery.pending;
		const isAlone = this.children === null && this.destructor === null && this.free !== null && !this.isInUse;
		if (!isAlone) this.#checkCanFree();
		if (!isAlone && !mayWait) this.checkIdle(0);
		const stack = recovery.enter();
		if (isAlone) this.#free(stack);
		else this.retire();
		recovery.throwSince(length);
	}
	retire() {
		if (this.children === null && !this.isInUse && this.destroy()) return true;
		if (super.retire()) return true;
		for (const it of this.family()) it.#end("was closed");
		return false;
	}
	#end(how) {
		if (this.ended) return;
		const { debug } = this.instance;
		this.ended = debug === null ? how : how + debug.handleEnded(this);
		this.direct = false;
		this.life?.end(this.ended);
	}
	destroy() {
		if (this.destructor !== null) return this.#runDestructor();
		if (!this.isGone) this.#free(this.instance.recovery.saveStack());
		return true;
	}
	#free(stack) {
		const { free } = this;
		if (free !== null && this.life?.links) this.#dropStaleLinks();
		this.#giveUp("was closed");
		this.hold();
		if (free !== null) this.instance.recovery.runFree(free, this.address, stack);
		if (this.parents !== null) this.leaveParents();
		if (this.kept !== null && this.isOwned) this.letGo();
		this.release();
	}
	#dropStaleLinks() {
		const life = this.life;
		const { ended } = life;
		life.reopen();
		this.instance.recovery.runCleanup(() => this.holdLinks(true)?.giveBack());
		if (ended) life.end(ended);
	}
	#runDestructor() {
		const destructor = this.destructor;
		this.destructor = null;
		this.ended = "";
		runDestructor(this.instance, destructor, this.handle);
		this.free = null;
		if (this.isInUse) return false;
		this.destroy();
		this.letGo();
		return true;
	}
	#giveUp(how) {
		this.#end(how);
		this.isGone = true;
		this.free = this.destructor = null;
		if (this.isOwned) this.table.remove(this);
		else if (this.root !== this) borrowedIn(this.root).delete(keyOf(this.table, this.address));
	}
	consume(name) {
		for (const child of [...this.children ?? []].reverse()) child.retire();
		this.#giveUp(`was consumed by ${name}`);
	}
	consumed() {
		this.leaveParents();
		this.letGo();
	}
};
const rootOf = (owner) => owner instanceof HandleState ? owner.root : owner;
const borrowed = /* @__PURE__ */ new WeakMap();
const keyOf = (table, address) => table.number * ADDRESS_LIMIT + address;
function borrowedIn(root) {
	const known = borrowed.get(root) ?? /* @__PURE__ */ new Map();
	borrowed.set(root, known);
	return known;
}
function borrowHandle(table, address, layout, parent) {
	const siblings = parent && borrowedIn(rootOf(parent));
	const known = table.find(address) ?? siblings?.get(keyOf(table, address));
	if (known) return known.handle;
	const state = new HandleState(table, address, false, null, layout);
	siblings?.set(keyOf(table, address), state);
	if (parent) state.liveWithin(parent);
	return state.handle;
}
function checkHandle(table, value) {
	const state = Handle._stateOf(value);
	if (state?.table !== table) {
		if (state?.table.name === table.name) fail("argument", "it is of another runtime");
		const advice = value === null ? "; NULL needs c.nullable" : "";
		fail("argument", `it must be a ${table.name} handle, not ${show(value)}${advice}`);
	}
	state.check();
	return state;
}

const tables = /* @__PURE__ */ new WeakMap();
var HandleTable = class {
	#buckets = Array(16).fill(null);
	#shift = 28;
	#count = 0;
	constructor(instance, name, number) {
		this.instance = instance;
		this.name = name;
		this.number = number;
	}
	#bucketOf(address) {
		return Math.imul(address, 0x9e3779b1) >>> this.#shift;
	}
	add(state) {
		if (++this.#count * 8 > this.#buckets.length) this.#grow();
		this.#link(state);
	}
	#link(state) {
		const bucket = this.#bucketOf(state.address);
		state.next = this.#buckets[bucket];
		this.#buckets[bucket] = state;
	}
	#grow() {
		const old = this.#buckets;
		this.#buckets = Array(2 * old.length).fill(null);
		this.#shift--;
		for (let state of old) while (state !== null) {
			const { next } = state;
			this.#link(state);
			state = next;
		}
	}
	remove(state) {
		const bucket = this.#bucketOf(state.address);
		let before = this.#buckets[bucket];
		if (before === state) this.#buckets[bucket] = state.next;
		else {
			while (before.next !== state) before = before.next;
			before.next = state.next;
		}
		state.next = null;
		this.#count--;
	}
	find(address) {
		let state = this.#buckets[this.#bucketOf(address)];
		while (state !== null && state.address !== address) state = state.next;
		return state;
	}
};
function handleTableOf(instance, name) {
	const byName = tables.get(instance) ?? /* @__PURE__ */ new Map();
	tables.set(instance, byName);
	if (!byName.has(name)) byName.set(name, new HandleTable(instance, name, byName.size));
	return byName.get(name);
}

function checkHasLifetime(instance, value, what) {
	if (Handle._stateOf(value)) return;
	if ((segmentOf(value)?._life)?.store !== instance.store) badArgument(what, "a handle or a native segment", value);
}
function ownerOf(instance, value) {
	const life = value instanceof Life ? value : segmentOf(value)?._life;
	if (!life) return Handle._stateOf(value) ?? void 0;
	if (life.owner === instance.backend.global()) return void 0;
	return life.owned ?? new LifeOwner(instance, life);
}

const BLOCK = 64;
const contains = (target, address, size) => target instanceof Segment && address >= target._address && address + size <= target._address + target._size;
const running = /* @__PURE__ */ new Set();
function heldSegmentAt(store, address, size) {
	for (const { targets } of running) {
		const found = targets.find((it) => contains(it, address, size) && lifetimeOf(it).store === store);
		if (found) return found;
	}
}
const lifetimeOf = (target) => target instanceof Segment ? target._life : target;
var Holds = class {
	targets = [];
	#earlier = null;
	constructor(segment, earlier) {
		this.instance = segment._life.store.instance;
		running.add(this);
		const met = /* @__PURE__ */ new Set();
		const segments = [segment];
		try {
			for (const next of segments) for (const link of next._life.links?.within(next) ?? []) {
				const target = met.has(link) ? null : this.#hold(link, earlier);
				met.add(link);
				const reached = target instanceof Segment ? target : target?.linkedMemory();
				if (reached) segments.push(reached);
			}
		} catch (error) {
			this.giveBack();
			throw error;
		}
		this.#earlier = earlier;
	}
	#hold(link, earlier) {
		const target = link.verify();
		if (target === null) return null;
		if (earlier?.targets.includes(target)) return target;
		try {
			lifetimeOf(target).check();
		} catch (error) {
			throw located(error, link);
		}
		lifetimeOf(target).hold();
		this.targets.push(target);
		return target;
	}
	giveBack() {
		running.delete(this);
		this.#earlier?.giveBack();
		for (const target of this.targets) this.instance.recovery.release(lifetimeOf(target));
	}
};
var Links = class {
	#blocks = /* @__PURE__ */ new Map();
	constructor(allocate) {
		this.allocate = allocate;
	}
	set(address, target, verify, label) {
		const block = Math.floor(address / BLOCK);
		const others = this.#blocks.get(block)?.filter((link) => link.address !== address) ?? [];
		this.#blocks.set(block, [...others, {
			address,
			target,
			verify,
			label
		}]);
	}
	targetAt(address) {
		return this.#blocks.get(Math.floor(address / BLOCK))?.find((link) => link.address === address)?.target;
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
		return this.within(segment).length === 0 ? earlier : new Holds(segment, earlier);
	}
};
const linksOf = (life) => life.links ?? life.setLinks(new Links());

const instanceIn = ({ instance }) => instance;
function copyOfMemory(bytes, home) {
	const segment = Segment.of(bytes);
	segment._life.store.setInstance(instanceIn(home));
	return segment;
}
var StagedValues = class {
	#blocks = [];
	#holds = null;
	constructor({ layout, home }, values) {
		this.home = home;
		this.stride = layout.byteLength;
		this.plans = Array.from(values, (value) => planWrite(home, layout, value, true));
	}
	storeIn(segment) {
		segment.fill(0);
		for (const [i, plan] of this.plans.entries()) plan.store(segment, i * this.stride);
		return segment;
	}
	get data() {
		const buffer = new ArrayBuffer(this.stride);
		this.storeIn(copyOfMemory(buffer, this.home));
		return new DataView(buffer);
	}
	copyTo(store, address, size) {
		const instance = instanceIn(store);
		const life = new Life(store);
		const links = life.setLinks(new Links((room) => {
			const block = instance.malloc(room) || fail("memory", `the module has no room for ${room} bytes`);
			this.#blocks.push(block);
			return instance.segmentAt(block, room);
		}));
		this.#holds = links.hold(this.storeIn(new Segment(life, address, size, false)));
	}
	giveBack() {
		const instance = instanceIn(this.home);
		this.#holds?.giveBack();
		for (const block of this.#blocks) instance.recovery.attempt(() => instance.free(block));
	}
};
var PointerCodec = class extends Codec {
	stage(value) {
		return new StagedValues(this, [value]);
	}
	store(address, value) {
		new StagedValues(this, [value]).storeIn(new Segment(new Life(this.home), address, this.size, false));
	}
	unpack(data, at) {
		return read(copyOfMemory(data, this.home), this.layout, at);
	}
	load(address) {
		return read(instanceIn(this.home).segmentAt(address, this.size), this.layout, 0);
	}
	readObjects(argument, isRead) {
		super.readObjects(argument, false);
		if (isRead) argument.staging = new StagedValues(this, argument.objects ?? []);
	}
};

const pointedInto = ({ instance }) => instance ?? fail("unsupported", "a heap segment has no memory for a pointer to point into");
const memberLabel = (name) => name === void 0 ? "a member" : `member ${show(name)}`;
function checkTargetSegment(home, value, name, expected) {
	const segment = segmentOf(value);
	if (segment?._life.store !== pointedInto(home).store) refuse(name, expected, value);
	segment._life.check();
	return segment;
}
const pointerMember = (kind, leaf, own) => leafLayout(kind, pointer, {
	...own,
	Codec: PointerCodec,
	leaf: {
		...leaf,
		isPointer: true
	}
});

function handleMember({ details: { name: typeName, layout } }) {
	const tableIn = (store) => handleTableOf(pointedInto(store), typeName);
	return pointerMember("handle", {
		get(struct, offset) {
			const table = tableIn(struct._life.store);
			const address = struct.getU32(offset);
			const assigned = struct._life.links?.targetAt(struct._address + offset);
			if (assigned instanceof HandleState && assigned.address === address) return assigned.handle;
			const { owned } = struct._life;
			return address === 0 ? null : borrowHandle(table, address, layout, owned instanceof HandleState ? owned : void 0);
		},
		check(home, value, name) {
			try {
				return {
					name,
					state: value === null ? null : checkHandle(tableIn(home), value)
				};
			} catch (error) {
				throw located(error, { label: memberLabel(name) });
			}
		},
		store(struct, offset, { state, name }) {
			struct.setU32(offset, state?.address ?? 0);
			const verify = () => state?.address === struct.getU32(offset) ? state : null;
			linksOf(struct._life).set(struct._address + offset, state, verify, memberLabel(name));
		}
	}, { name: `${typeName} *` });
}

const tableOf = ({ type }, instance) => handleTableOf(instance, type.details.name);
function handleOutput(slot, signature) {
	const { instance } = signature;
	const { isOwned, free: freedBy, layout } = slot.type.details;
	const table = tableOf(slot, instance);
	const free = isOwned && freedBy !== void 0 ? findFunction(instance, freedBy) : null;
	const follow = (address, _, within) => {
		if (address === 0) return null;
		const parent = within ? ownerOf(instance, within) : void 0;
		if (!isOwned) return borrowHandle(table, address, layout, parent);
		const state = new HandleState(table, address, true, free, layout);
		if (parent && slot.type.within >= 0) state.liveWithin(parent);
		return state.handle;
	};
	const output = pointedTo(slot, signature, follow);
	return isOwned ? {
		...output,
		discard: (handle) => Handle._stateOf(handle)?.retire()
	} : output;
}
var Consuming = class {
	#isCommitted = false;
	constructor(state) {
		this.state = state;
	}
	commit(name) {
		this.state.consume(name);
		this.#isCommitted = true;
	}
	giveBack() {
		if (this.#isCommitted) this.state.consumed();
	}
};
function checkConsumable(state) {
	state.check();
	state.checkIdle(1);
}
const handleKind = {
	name: "handle",
	passing: () => "i",
	cell: pointerCell,
	isNullable: true,
	hasLifetime: true,
	mayBeItem: true,
	mayBeWithin: true,
	owned: ({ details, only }, free = details.free) => ({
		details: {
			...details,
			free,
			isOwned: true
		},
		only: narrowed(only, ["result", "callbackParameter"])
	}),
	member: (type) => handleMember(type),
	parameter(slot, { instance, name, isAsync }) {
		const table = tableOf(slot, instance);
		const { nullable, details } = slot.type;
		const { isConsumed } = details;
		return {
			check(argument) {
				if (argument.value === null && nullable) return;
				const state = checkHandle(table, argument.value);
				state.hold();
				argument.held = state;
				argument.raw = state.address;
				if (state.life?.links) argument.linked = state.holdLinks(isConsumed);
				if (isConsumed) argument.loan = new Consuming(state);
			},
			fill: isConsumed && (({ held }) => held && checkConsumable(held)),
			commit: isConsumed && (({ loan }) => loan?.commit(name)),
			start: isAsync && (({ held }) => held?.root.life?.owner === null && held.root.life.check())
		};
	},
	result: handleOutput,
	callbackParameter: handleOutput,
	callbackResult(slot, { instance, name }) {
		const table = tableOf(slot, instance);
		const { nullable, details } = slot.type;
		return { toWasm(value) {
			if (value === null && nullable) return 0;
			const state = checkHandle(table, value);
			if (details.isConsumed) {
				state.checkIdle(0);
				if (state.kept) fail("busy", `${state.label} keeps memory, which nothing would then free`);
				state.consume(name);
				state.consumed();
			}
			return state.address;
		} };
	}
};
function handle(name, options = {}) {
	if (typeof name !== "string" || !name) badArgument("a handle's type", "a name", name);
	checkOptions(options, {
		free: typeof options?.free,
		layout: typeof options?.layout
	});
	const { free, layout } = options;
	if (free !== void 0) checkFree(free);
	if (layout !== void 0 && typeof layout !== "function") checkLayout(layout);
	return declare({
		kind: handleKind,
		details: {
			name,
			free,
			layout
		}
	});
}
const consumed = (type) => type instanceof Declaration && type.kind === handleKind ? modify(type, { details: {
	...type.details,
	isConsumed: true
} }, ["parameter", "callbackResult"]) : refuseType(type, "a handle");
const handleTemplate = { parameter(slot, code) {
	const { nullable, details } = slot.type;
	const { value, raw } = code.namesOf(slot);
	const table = code.constant(`tableOf(${code.pathOf(slot)}, instance)`);
	const state = code.local(`state${slot.index}`, "null");
	const held = code.local(`held${slot.index}`, "null");
	code.onRelease(slot, `if (${held} !== null) {
        if (${held}.direct === true) ${held}.release();
        else recovery.release(${held});
      }`);
	const loan = details.isConsumed && code.loan(slot);
	const ifGiven = nullable ? `if (${value} !== null) ` : "";
	return {
		guard: `${ifGiven}{
        ${state} = Handle._stateOf(${value});
        if (${state} === null || ${state}.table !== ${table} || ${state}.direct !== true || ${state}.life?.links) ${code.handOver}
        ${raw} = ${state}.address;
      }`,
		check: `${ifGiven}{
        ${state}.hold();
        ${held} = ${state};
        ${loan ? `${loan} = new Consuming(${state});` : ""}
      }`,
		fill: loan && `${ifGiven}checkConsumable(${state});`,
		commit: loan && `${ifGiven}${loan}.commit(site.name);`
	};
} };

function measuring({ type: { of, measures } }, isPassed) {
	const { accepts, passing } = ON_STACK[of.kind];
	const [, most] = rangeOf(of);
	return (argument, frame) => {
		const { count } = frame.parameters[measures];
		const value = passing === "j" ? BigInt(count) : count;
		argument.value = count <= most || accepts(value) ? value : refuseScalar(of, value);
		if (isPassed) argument.raw = value;
	};
}
const lengthKind = {
	name: "length",
	passing: ({ of }) => ON_STACK[of.kind].passing,
	isFilledIn: () => true,
	holdsNothing: true,
	member: "length",
	parameter: (slot) => ({ measure: measuring(slot, true) }),
	callbackParameter: ({ type }) => ({ fromWasm: ON_STACK[type.of.kind].narrow })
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
function writeMeasuring(slot, code) {
	const { of, measures } = slot.type;
	const { value } = code.namesOf(slot);
	const { count } = code.namesOf(code.signature.parameters[measures]);
	return `${value} = ${ON_STACK[of.kind].passing === "j" ? `BigInt(${count})` : count};
    if (!${code.accepts(of, value)}) refuseScalar(${code.pathOf(slot)}.type.of, ${value});`;
}
const lengthTemplate = { parameter: (slot, code) => ({
	measure: writeMeasuring(slot, code),
	raw: code.namesOf(slot).value
}) };

const LACKS = {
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

function counterOf(slot, { parameters, result }) {
	const { counted } = slot.type.details;
	const measuring = parameters.find(({ kind, type }) => kind.isOutValue && type.measures === slot.index);
	if (counted === void 0) return measuring;
	if (counted === false) return;
	const counter = counted === true ? result : parameters[counted];
	if (!isInteger(counter === result ? result.type : counter?.kind.isOutValue && counter.type.of)) fail("argument", `${slot.label} must be counted by an integer result or out-value`);
	return counter;
}
function measuresOf({ type: { of, details } }) {
	const { form } = details;
	return form ? {
		step: form.step,
		alignment: form.unit
	} : {
		step: of.byteLength,
		alignment: of.alignment
	};
}
function trimmerOf({ type }, { instance }) {
	const { form } = type.details;
	const { store } = instance;
	const copy = form ? null : arrayCopier(type.of, instance);
	return (address, room, counted) => {
		const count = counted === void 0 ? room : countWritten(counted, room);
		if (copy) return copy(address, count);
		const size = form.sizeAt(store, address, count * form.step);
		if (counted !== void 0) return form.read(store, address, count * form.step);
		if (size < 0 && room > 0) fail("unterminated", "C filled it, and left no room for a terminator");
		return form.read(store, address, Math.max(size, 0));
	};
}
const outArrayKind = {
	name: "allocated output",
	passing: () => "i",
	isFilledIn: () => true,
	isOutValue: true,
	hasLength: true,
	isSizedByRule: true,
	parameter(slot, signature) {
		const { store } = signature.instance;
		const { step, alignment } = measuresOf(slot);
		const counter = counterOf(slot, signature);
		const trim = trimmerOf(slot, signature);
		return {
			rule(argument, frame) {
				argument.count = frame.countBy(slot.type.count);
			},
			place(argument, frame) {
				argument.raw = frame.take(argument, argument.count * step, alignment);
				zero(store, argument.raw, argument.count * step);
			},
			follow(argument, frame) {
				const counted = counter && (frame.parameters[counter.index] ?? frame.result).value;
				argument.value = trim(argument.raw, argument.count, counted);
			}
		};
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
const outArrayTemplate = { parameter(slot, code) {
	const { value, raw, count, size } = code.namesOf(slot);
	const { step, alignment } = measuresOf(slot);
	const counter = counterOf(slot, code.signature);
	const trim = code.constant(`trimmerOf(${code.pathOf(slot)}, site)`);
	return {
		rule: `${count} = ${code.countBy(slot)};
        ${size} = ${count} * ${step};`,
		place: `${code.take(slot, size, alignment)}
        zero(store, ${raw}, ${size});`,
		follow: `${value} = ${trim}(${raw}, ${count}, ${counter ? code.namesOf(counter).value : "undefined"});`
	};
} };

const passedByAddress = /* @__PURE__ */ new WeakSet();
const isCounted = ({ name, layout }) => layout.byteLength > 0 && (name !== null || !layout._maker.bits);
function onlyScalarOf(layout) {
	if (layout.array) return layout;
	if (layout._maker.stored) return layout._maker.stored;
	if (layout._maker.flexible) return void 0;
	const parts = layout.kind === "sequence" ? [layout.inner] : layout.members.filter(isCounted).map((member) => member.layout);
	const found = parts.length === 1 ? onlyScalarOf(parts[0]) : void 0;
	const only = (layout.kind !== "sequence" || layout.count === 1) && found?.byteLength === layout.byteLength ? found : void 0;
	if (only && passedByAddress.has(layout)) fail("argument", `C passes ${layout} by address, for a member that is not described; declare a c.in`);
	const last = layout.members.at(-1)?.layout;
	if (only && last?.kind === "sequence" && last.count === 0) fail("argument", `C passes ${layout} as a scalar if it ends in an array of [0], and by address if in one of []; declare the scalar, or a c.in`);
	return only;
}
const stackCodecOf = ({ type }, { instance }) => new Codec(onlyScalarOf(type).withOrder("le"), instance.store);
function toStack(slot, signature) {
	const codec = codecFor(slot.type, signature.instance.store);
	const onStack = stackCodecOf(slot, signature);
	return (value) => {
		const staging = codec.stage(value);
		const raw = onStack.unpack(staging.data, 0);
		staging.giveBack();
		return raw;
	};
}
function structOutput(slot, signature) {
	const codec = codecFor(slot.type, signature.instance.store);
	const load = (address) => codec.load(fromWasm(address));
	if (slot.passing === "copy") return {
		fromWasm: load,
		load
	};
	const onStack = stackCodecOf(slot, signature);
	const { narrow } = ON_STACK[onStack.layout.kind];
	return {
		fromWasm(raw) {
			const staging = onStack.stage(narrow(raw));
			const value = codec.unpack(staging.data, 0);
			staging.giveBack();
			return value;
		},
		load
	};
}
function copyingSteps(layout, { instance: { store } }) {
	const codec = codecFor(layout, store);
	const { byteLength, alignment } = layout;
	return {
		read(argument) {
			argument.staging = codec.stage(argument.value);
		},
		place(argument, frame) {
			argument.raw = frame.take(argument, byteLength, alignment);
			argument.staging?.copyTo(store, argument.raw, byteLength);
		}
	};
}
const structKind = {
	name: "struct",
	passing(type) {
		if (!type.members.some(isCounted) || type._maker.flexible) return void 0;
		const only = onlyScalarOf(type);
		return only ? ON_STACK[only.kind].passing : "copy";
	},
	cell: (type) => type,
	codec: codecFor,
	parameter(slot, signature) {
		if (slot.passing === "copy") return copyingSteps(slot.type, signature);
		if (slot.type._maker.Codec) {
			const onStack = stackCodecOf(slot, signature);
			return {
				...copyingSteps(slot.type, signature),
				fill(argument) {
					argument.raw = onStack.load(argument.raw);
				}
			};
		}
		const convert = toStack(slot, signature);
		return { read(argument) {
			argument.raw = convert(argument.value);
		} };
	},
	result: structOutput,
	callbackParameter: structOutput,
	callbackResult(slot, signature) {
		if (slot.passing !== "copy") return { toWasm: toStack(slot, signature) };
		const codec = codecFor(slot.type, signature.instance.store);
		return { toWasm: (value, address) => codec.store(address, value) };
	}
};
const structTemplate = {
	parameter: (slot, code) => slot.passing === "copy" ? code.structs.copy(slot, slot.type) : code.structs.toStack(slot),
	output({ type, passing }, code) {
		if (!code.structs.canWrite(type)) return {};
		const load = (address) => code.structs.load(type, address);
		if (passing === "copy") return {
			load,
			fromWasm: (raw) => load(`fromWasm(${raw})`)
		};
		return {
			load,
			fromWasm: code.structs.fromStack(type)
		};
	}
};

const pointeeOf = (slot) => ({
	...slot,
	type: slot.type.of,
	kind: kindOf(slot.type.of),
	passing: "copy"
});
function stepsBefore(slot, signature) {
	const { of, reads, measures } = slot.type;
	if (reads && measures < 0) return copyingSteps(of, signature);
	const place = placingCell(pointeeOf(slot), signature);
	if (!reads) return { place };
	const codec = codecFor(of, signature.instance.store);
	return {
		place,
		measure: measuring(slot, false),
		fill: ({ raw, value }) => codec.store(raw, value)
	};
}
const outValueKind = {
	name: "value",
	passing: () => "i",
	isFilledIn: ({ reads, measures }) => !reads || measures >= 0,
	isOutValue: true,
	parameter(slot, signature) {
		const pointee = pointeeOf(slot);
		const output = outputOf(pointee, signature);
		const load = output.load;
		return {
			...stepsBefore(slot, signature),
			...receivingSteps(pointee, signature, output, load)
		};
	}
};
const outValue = (type) => {
	const of = withoutRiders(type);
	if (!kindOf(of)?.cell || type.only?.includes("result") === false) refuseType(type, "a result");
	return declare({
		kind: outValueKind,
		writes: true,
		of,
		riders: type.riders ?? []
	});
};
const inoutValue = (type) => {
	const isLength = kindOf(type) === lengthKind && !type.only;
	if (!isLength && !(isLayout(type) && kindOf(type))) refuseType(type, "a layout or a length");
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
const outValueTemplate = { parameter(slot, code) {
	const { of, reads, measures } = slot.type;
	const { raw, value } = code.namesOf(slot);
	const pointee = pointeeOf(slot);
	const after = code.receive(pointee, (output) => output.load(raw));
	if (!reads) return {
		place: code.placeCell(pointee),
		...after
	};
	if (measures < 0) return {
		...code.structs.copy(slot, of),
		...after
	};
	return {
		place: code.take(slot, of.byteLength, of.alignment),
		measure: writeMeasuring(slot, code),
		fill: code.structs.storeScalar(of, raw, value),
		...after
	};
} };

function lifeWithin({ store, forever, backend }, within) {
	if (within instanceof Life) return within;
	return Handle._stateOf(within)?.lifeOfViews() ?? segmentOf(within)?._life ?? new Life(store, backend.global(), null, forever.ref);
}
function recordOutput(slot, signature) {
	const { of: layout, writes } = slot.type;
	return pointedTo(slot, signature, (address, _, within) => address === 0 ? null : layout._recordAt(lifeWithin(signature.instance, within), address, !writes));
}
function checkRecord({ of: layout }, value, segment) {
	const given = value[RECORD_LAYOUT];
	if (given && given !== layout && !given.equals(layout)) fail("argument", `it must be a record of ${layout}, not of ${given}`);
	checkPlace(segment, layout, 0);
	checkBounds(segment, 0, layout._sizeAt(segment, 0));
}
const recordKind = {
	name: "record",
	passing: () => "i",
	cell: pointerCell,
	isNullable: true,
	hasLifetime: true,
	mayBeItem: true,
	mayBeWithin: true,
	mayBeKept: true,
	parameter: ({ type }, { instance: { store } }) => ({ check(argument, frame) {
		const { value } = argument;
		if (value === null && type.nullable) return;
		const segment = segmentOf(value);
		if (!segment?.isNative) badArgument("it", "a record in native memory", value);
		argument.raw = addressIn(store, segment);
		checkRecord(type, value, frame.hold(argument, segment, type.writes));
	} }),
	result: recordOutput,
	callbackParameter: recordOutput
};
function record(layout, options = {}) {
	checkOptions(options, { readOnly: "boolean" });
	return declare({
		kind: recordKind,
		of: checkLayout(layout),
		writes: !options.readOnly
	});
}
const recordTemplate = { parameter(slot, code) {
	const { nullable, writes } = slot.type;
	const { value, raw, segment } = code.namesOf(slot);
	const ifGiven = nullable ? `if (${value} !== null) ` : "";
	return {
		guard: `${ifGiven}{
        ${segment} = directSegment(store, ${value});
        if (${segment} === null${writes ? ` || ${segment}._readOnly` : ""}) ${code.handOver}
        ${raw} = ${segment}._address;
      }`,
		check: `${code.hold(slot)}
        ${ifGiven}checkRecord(${code.constant(`${code.pathOf(slot)}.type`)}, ${value}, ${segment});`
	};
} };
const viewKind = {
	name: "view",
	passing: () => "i",
	cell: pointerCell,
	mayBeWithin: true,
	result(slot, signature) {
		const { instance } = signature;
		const { of: element, writes } = slot.type;
		return pointedTo(slot, signature, (address, count, within) => {
			checkArrayAt(instance.store, element, address, count);
			return new Segment(lifeWithin(instance, within), address, count * element.byteLength, !writes);
		});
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

const CELL_OF_SEGMENT = {
	byteLength: 32,
	alignment: 8
};
const isKnownToCore = (instance, value) => Segment._is(value) && value._life.ref !== null && value._life.owner?.instance === instance;
function lend(frame, name, segment) {
	const loans = frame.loans ?? openArena(frame.instance, name, 1e400, false);
	frame.setLoans(loans);
	const { _address, _size, _readOnly, _life } = segment;
	const lent = _life.store.memory ? loans.wrap(_address, _size) : loans.lend(segment);
	return _readOnly ? lent.asReadOnly() : lent;
}
function beyondLoan(frame, segment) {
	const { _address: start, _size: size, _life: life, _readOnly } = segment;
	if (!frame?.loans || life.owner !== frame.loans._state) return segment;
	const original = frame.parameters.find(({ source }) => source?._life.store.buffer === life.store.buffer && source._address <= start && start + size <= source._address + source._size)?.source;
	return original ? new Segment(original._life, start, size, _readOnly) : segment;
}
function segmentOutput({ label }, { instance }) {
	const core = coreOf(instance, label);
	const load = (address, frame) => beyondLoan(frame, readSegment(core, fromWasm(address)));
	return {
		fromWasm: load,
		load
	};
}
const segmentKind = {
	name: "segment",
	passing: () => "copy",
	cell: () => CELL_OF_SEGMENT,
	hasLength: true,
	parameter(slot, signature) {
		const { instance, name } = signature;
		const core = coreOf(instance, slot.label);
		return {
			check(argument, frame) {
				const { value } = argument;
				const source = frame.hold(argument, segmentOf(value) ?? Segment.of(value), false);
				if (source._life.store.memory) addressIn(instance.store, source);
				argument.count = source._size;
			},
			place: placingCell(slot, signature),
			fill({ raw, source }, frame) {
				const held = source;
				writeSegment(core, raw, isKnownToCore(instance, held) ? held : lend(frame, name, held));
			}
		};
	},
	result: segmentOutput,
	callbackParameter: segmentOutput,
	callbackResult({ label }, { instance }) {
		const core = coreOf(instance, label);
		return { toWasm(value, address) {
			if (!isKnownToCore(instance, value)) badArgument("it", "a segment of an arena of this runtime", value);
			writeSegment(core, address, value);
		} };
	}
};
const segment = /* @__PURE__ */ declare({ kind: segmentKind });
const segmentTemplate = { parameter(slot, code) {
	const { value, raw, count, segment: source } = code.namesOf(slot);
	return {
		guard: `${source} = directSegment(store, ${value});
        if (!isKnownToCore(instance, ${source})) ${code.handOver}
        ${count} = ${source}._size;`,
		check: code.hold(slot),
		place: code.placeCell(slot),
		fill: `writeSegment(backend, ${raw}, ${source});`
	};
} };

const FIRST_USER_STATUS = 65536;
const isUserNumber = (number) => (number & 65535) === number;
function statusOf(error) {
	const { code, status = -1 } = error instanceof SegmentError ? error : {};
	if (code === "user" && isUserNumber(status)) return FIRST_USER_STATUS + status;
	const known = CODES.indexOf(code);
	return known > 0 ? known : CODES.indexOf("argument");
}
const statusKind = {
	name: "status",
	passing: () => "i",
	hasNoValue: true,
	result: (_, { instance }) => ({ fromWasm(raw) {
		if (raw === 0) return;
		const status = raw - FIRST_USER_STATUS;
		if (isUserNumber(status)) throw new SegmentError("user", `C returned MSEG_USER_STATUS(${status})`, { status });
		const code = CODES[raw] ?? "argument";
		throw code === "corrupt" && instance.backend.corruption() || new SegmentError(code, `C returned status ${raw}`);
	} }),
	callbackResult: () => ({
		toWasm: (value) => value === void 0 ? 0 : fail("argument", "return nothing, or throw"),
		onThrow: statusOf
	})
};
const status = /* @__PURE__ */ declare({ kind: statusKind });
const statusTemplate = { answer: () => "answer === undefined" };

const LOOPED_ITEM = 48;
const stringOutput = (slot, signature) => pointedTo(slot, signature, (address, size) => readString(signature.instance.store, address, size));
const stringKind = {
	name: "string",
	passing: () => "i",
	cell: pointerCell,
	hasLength: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	owned: freedOnceCopied,
	member: "text",
	parameter({ type }, { instance: { store, debug }, hasRules }) {
		const isMeasured = hasRules || debug !== null;
		return {
			check(argument, frame) {
				const { value } = argument;
				if (typeof value === "string") {
					if (value.includes("\0")) badArgument("a C string", "free of NUL", value);
					if (isMeasured) argument.count = encodedLength(value);
				} else if (value !== null || !type.nullable) {
					const segment = segmentOf(value) ?? badArgument("it", "a string", value);
					const source = frame.hold(argument, segment, false);
					argument.raw = addressIn(store, source);
					argument.count = stringSizeIn(source);
				}
			},
			place(argument, frame) {
				const { value } = argument;
				if (typeof value !== "string") return;
				const room = isMeasured ? argument.count + 1 : roomForText(value);
				argument.raw = frame.take(argument, room, 1);
				argument.count = writeString(store, argument.raw, room, value);
			}
		};
	},
	result: stringOutput,
	callbackParameter: stringOutput
};
const string = /* @__PURE__ */ declare({ kind: stringKind });
const stringTemplate = {
	parameter(slot, code) {
		const { value, raw, count, size, segment } = code.namesOf(slot);
		const isText = `typeof ${value} === 'string'`;
		const { hasRules } = code.signature;
		return {
			guard: `if (${isText}) {
          if (${value}.includes('\\0')) ${code.handOver}
        } else ${slot.type.nullable ? `if (${value} !== null) ` : ""}{
          ${segment} = directSegment(store, ${value});
          if (${segment} === null) ${code.handOver}
          ${raw} = ${segment}._address;
        }`,
			check: `${code.hold(slot)}
        if (${segment} !== null) ${count} = stringSizeIn(${segment});
        ${hasRules ? `if (${isText}) ${count} = encodedLength(${value});` : ""}`,
			place: `if (${isText}) {
          ${size} = ${hasRules ? `${count} + 1` : `roomForText(${value})`};
          ${code.take(slot, size, 1)}
          ${count} = writeString(store, ${raw}, ${size}, ${value});
        }`
		};
	},
	output: (_, code) => ({
		fromWasm: (raw) => `fromWasm(${raw})`,
		load: (address) => code.structs.load(u32, address),
		follow: (address, count) => `readString(store, ${address}, ${count})`
	}),
	items(slot, code) {
		const { value, raw, count, size } = code.namesOf(slot);
		const { nullable, count: rule, of } = slot.type;
		if (code.signature.hasRules || rule !== void 0 || of.nullable) return void 0;
		const texts = code.local(`texts${slot.index}`, "null");
		const ifGiven = nullable ? `if (${value} !== null) ` : "";
		return {
			guard: `${ifGiven}{
        if (!Array.isArray(${value})) ${code.handOver}
        ${value} = ${texts} = copyOfList(${value});
        ${size} = roomForTexts(${texts});
        if (${size} < 0) ${code.handOver}
        ${count} = ${texts}.length;
      }`,
			place: `${ifGiven}{
        ${code.take(slot, size, POINTER.size)}
        writeTexts(store, ${raw}, ${size}, ${texts});
      }`
		};
	}
};
function roomForTexts(texts) {
	let room = POINTER.size;
	for (let i = 0; i < texts.length; i++) {
		const text = texts[i];
		if (typeof text !== "string" || text.length > 65536 || text.includes("\0")) return -1;
		room += POINTER.size + 3 * text.length + 1;
	}
	return room;
}
function writeTexts(store, address, room, texts) {
	const data = store.dataTo(address + room);
	const { bytes } = store;
	const last = address + POINTER.size * texts.length;
	let at = last + POINTER.size;
	for (let i = 0; i < texts.length; i++) {
		data.setUint32(address + POINTER.size * i, at, true);
		const text = texts[i];
		const { length } = text;
		const isWritten = length <= LOOPED_ITEM && encodeAscii(text, bytes, at) === length;
		at += isWritten ? length : writeString(store, at, 3 * length + 1, text);
		bytes[at++] = 0;
	}
	data.setUint32(last, 0, true);
}

function textOutput(slot, signature) {
	const form = slot.type.details;
	const { store } = signature.instance;
	return pointedTo(slot, signature, (address, count) => address === 0 ? null : form.read(store, address, count && count * form.step));
}
const isMeasured = (slot, signature) => lengthSlotOf(slot, signature) !== void 0;
const textKind = {
	name: "text",
	passing: () => "i",
	cell: pointerCell,
	hasLength: true,
	isNullable: true,
	mayBeItem: true,
	mayBeKept: true,
	owned: freedOnceCopied,
	member: "text",
	parameter(slot, signature) {
		const { instance } = signature;
		const { store } = instance;
		const { details: form, nullable, count } = slot.type;
		const mayHoldNul = isMeasured(slot, signature);
		if (count !== void 0) fail("argument", `${slot.label} has its own length, and takes no count`);
		return {
			check(argument, frame) {
				const { value } = argument;
				if (typeof value === "string") argument.count = form.sizeOf(value, mayHoldNul) / form.step;
				else if (value !== null || !nullable) {
					const isBytes = mayHoldNul && arrayName(value) === "Uint8Array";
					const segment = isBytes ? Segment.of(value) : segmentOf(value);
					const source = frame.hold(argument, segment ?? badArgument("it", "a string", value), false);
					if (!isBytes) {
						argument.raw = addressIn(store, source);
						checkAligned(source, 0, form.unit);
					}
					const size = mayHoldNul ? source._size : form.sizeAt(store, source._address, source._size);
					if (size < 0) fail("unterminated", "the segment holds no NUL");
					if (size % form.unit !== 0) badArgument("its size", `a multiple of ${form.unit}`, size);
					argument.count = size / form.step;
				}
			},
			place(argument, frame) {
				const { value, source, raw } = argument;
				if (value === null || raw !== 0) return;
				const size = argument.count * form.step;
				argument.raw = frame.take(argument, size + form.unit, form.unit);
				if (source !== null) copy(instance.segmentAt(argument.raw, size), 0, source);
				form.write(store, argument.raw, size, source === null ? value : "");
			}
		};
	},
	result: textOutput,
	callbackParameter: textOutput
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
const textTemplate = { parameter(slot, code) {
	const { value, raw, count, size } = code.namesOf(slot);
	const { details, nullable } = slot.type;
	const form = code.constant(`${code.pathOf(slot)}.type.details`);
	const ifGiven = nullable ? `if (${value} !== null) ` : "";
	return {
		guard: `${ifGiven}if (typeof ${value} !== 'string') ${code.handOver}`,
		check: `${ifGiven}{
        ${size} = ${form}.sizeOf(${value}, ${isMeasured(slot, code.signature)});
        ${count} = ${size} / ${details.step};
      }`,
		place: `${ifGiven}{
        ${code.take(slot, `${size} + ${details.unit}`, details.unit)}
        ${form}.write(store, ${raw}, ${size}, ${value});
      }`
	};
} };

const SETTERS = {
	i: "setInt32",
	copy: "setInt32",
	j: "setBigInt64",
	f: "setFloat32",
	d: "setFloat64"
};
function blockOf({ index, type }, { parameters }) {
	let size = 0;
	const extras = parameters.slice(index - type.carries, index).map((slot) => {
		const isPromoted = slot.type.kind === "f32";
		const setter = SETTERS[isPromoted ? "d" : slot.passing];
		const width = setter.endsWith("64") ? 8 : 4;
		const offset = alignUp(size, width);
		size = offset + width;
		return {
			slot,
			offset,
			setter,
			isPromoted
		};
	});
	return {
		size,
		extras
	};
}
const variadicKind = {
	name: "list of variadic arguments",
	passing: () => "i",
	isFilledIn: () => true,
	expand: ({ of }) => [...of, declare({
		kind: variadicKind,
		carries: of.length
	})],
	parameter(slot, signature) {
		const { store } = signature.instance;
		const { size, extras } = blockOf(slot, signature);
		return {
			place(argument, frame) {
				argument.raw = frame.take(argument, size, 8);
			},
			commit({ raw }, frame) {
				const data = store.dataTo(raw + size);
				for (const { slot, offset, setter, isPromoted } of extras) {
					const value = frame.parameters[slot.index].raw;
					data[setter](raw + offset, isPromoted ? Math.fround(value) : value, true);
				}
			}
		};
	}
};
const variadic = (...types) => declare({
	kind: variadicKind,
	of: types,
	only: []
});
const variadicTemplate = { parameter(slot, code) {
	const { raw } = code.namesOf(slot);
	const { size, extras } = blockOf(slot, code.signature);
	const stores = extras.map(({ slot, offset, setter, isPromoted }) => {
		const value = isPromoted ? `Math.fround(${code.rawOf(slot)})` : code.rawOf(slot);
		return `data.${setter}(${raw} + ${offset}, ${value}, true);`;
	});
	return {
		place: code.take(slot, size, 8),
		commit: `{ const data = store.dataTo(${raw} + ${size});\n${stores.join("\n")} }`
	};
} };

const ignore = () => void 0;
const voidKind = {
	name: "void",
	passing: () => "v",
	hasNoValue: true,
	result: () => ({ fromWasm: ignore }),
	callbackResult: () => ({ toWasm: ignore })
};
const none = /* @__PURE__ */ declare({ kind: voidKind });
const voidTemplate = { answer: () => "typeof answer !== 'object' && typeof answer !== 'function'" };

var Errno = class {
	constructor({ parts, store }) {
		this.store = store;
		this.address = fromWasm(parts.find("__errno_location")?.() ?? parts.errno?.value ?? 0);
	}
	clear() {
		if (this.address !== 0) this.store.dataTo(this.address + 4).setInt32(this.address, 0);
	}
	read() {
		const { store, address } = this;
		return address === 0 ? void 0 : store.dataTo(address + 4).getInt32(address, true);
	}
};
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
function checkedSteps(slot, { instance, name, result }, { check }) {
	if (slot !== result) fail("argument", `${slot.label} cannot be checked; check the result`);
	const errno = new Errno(instance);
	return {
		start: () => errno.clear(),
		inspect(_, frame) {
			frame.errno = errno.read();
		},
		verify({ value }, { hasReturned, parameters, errno }) {
			if (!hasReturned) return;
			const values = parameters.map((it) => it.value);
			check(slot.kind.hasNoValue ? void 0 : value, new CheckedCall(name, values, errno));
		}
	};
}
function checked(type, check, options = {}) {
	checkFunction(check, "a check");
	checkOptions(options, { hidden: "boolean" });
	const hidesValue = options.hidden === true;
	if (hidesValue && type?.details?.isOwned) fail("argument", "an owned handle must be returned");
	return modify(type, {}, ["result"], {
		steps: checkedSteps,
		check,
		hidesValue
	});
}
const checkedTemplate = { rider(slot, code, _, path) {
	const errno = code.constant("new Errno(instance)");
	const values = code.signature.parameters.map((it) => code.namesOf(it).value);
	const value = slot.kind.hasNoValue ? "undefined" : code.namesOf(slot).value;
	const call = `new CheckedCall(site.name, [${values.join(", ")}], ${code.local("errno", "0")})`;
	return {
		start: `${errno}.clear();`,
		inspect: `errno = ${errno}.read();`,
		verify: `if (hasReturned) ${code.constant(`${path}.check`)}(${value}, ${call});`
	};
} };
const failNull = () => fail("argument", "it is NULL, so the call has failed");
const nonNullSteps = () => ({ verify: ({ value }) => value === null && failNull() });
const nonNull = (type) => type instanceof Declaration && type.kind?.cell === pointerCell ? modify(type, {}, ["result"], { steps: nonNullSteps }) : refuseType(type, "a result that may be null");
const nonNullTemplate = { rider: (slot, code) => ({ verify: `if (${code.namesOf(slot).value} === null) failNull();` }) };

const constantSteps = (_slot, _signature, { value }) => ({ supply(argument) {
	argument.value = value;
} });
function constant(type, value) {
	const kind = kindOf(withoutRiders(type));
	if (!kind?.parameter || kind.isFilledIn) refuseType(type, "a parameter that takes an argument");
	return modify(type, {}, ["parameter"], {
		steps: constantSteps,
		value,
		fillsIn: true
	});
}
const constantTemplate = { rider: (slot, code, _, path) => ({ supply: `${code.namesOf(slot).value} = ${code.constant(`${path}.value`)};` }) };

function withinSteps({ label }, { instance, parameters }, { index }) {
	const parent = parameters[index];
	if (!parent?.kind.hasLifetime || parent.type.details?.isConsumed) fail("argument", `${label} cannot live within parameter ${index}`);
	return { read: (_, frame) => prepareParent(instance, frame.parameters[index].value, index) };
}
function prepareParent(instance, value, index) {
	if (value === null) return;
	checkHasLifetime(instance, value, `parameter ${index}, which gives its lifetime,`);
	ownerOf(instance, value);
}
function within(type, index) {
	checkSize(index, "an index");
	if (!(type instanceof Declaration && type.kind?.mayBeWithin) || type.within >= 0) refuseType(type, "a handle, a record or a view");
	return modify(type, { within: index }, ["result"], {
		steps: withinSteps,
		index
	});
}
const withinTemplate = { rider(_, code, { index }) {
	const { value } = code.namesOf(code.signature.parameters[index]);
	return { read: `prepareParent(instance, ${value}, ${index});` };
} };

const keeperOf = ({ parameters, result }, keeper) => keeper === "result" ? result : parameters[keeper];
const isReturned = ({ result }, slot) => slot === result || !!slot.kind.isOutValue;
function checkKeepable({ instance }, { type }, value, keeper) {
	if (value === null) return;
	if (keeper === null) fail("argument", "the handle that would keep it is null");
	const life = (Callback._is(value) ? value : segmentOf(value))?._life;
	if (life?.store !== instance.store) {
		if (type.writes || type.of?._maker?.Codec) badArgument("what C keeps and writes or follows", "a native segment", value);
	} else if (life.owner === null) fail("argument", "it is only lent to a callback, and cannot be kept");
	else if (life.owned instanceof HandleState) {
		if (!isWithin(ownerOf(instance, keeper), life.owned)) fail("argument", `it lives within ${life.owned.label}, and its keeper does not`);
	} else if (!life.owner.shared) ownerOf(instance, life);
}
const isWithin = (owner, ancestor) => owner === ancestor || !!owner?.parents?.some((parent) => isWithin(parent, ancestor));
function keepLife(life, keeper) {
	const { owned, ended } = life;
	if (owned === keeper || owned instanceof HandleState || keeper?.kept?.has(life)) return;
	if (ended) life.reopen();
	if (owned instanceof LifeOwner) owned.keepFor(keeper ?? new Owner(owned.instance));
	else {
		life.hold();
		keeper?.keep(life, () => life.release());
	}
	if (ended) life.end(ended);
}
function keepCallback({ _life, _site }, keeper) {
	if (_site.handler === null || keeper?.kept?.has(_site)) return;
	keepLife(_life, keeper);
	const letGo = _site.keepOpen();
	keeper?.keep(_site, letGo);
}
function handToKeeper({ instance, scratch }, by, value, life, copy, loan) {
	if (!by) return false;
	const owner = ownerOf(instance, by);
	const keeper = owner && rootOf(owner);
	if (Callback._is(value)) keepCallback(value, keeper);
	else if (life && copy === 0) keepLife(life, keeper);
	if (copy !== 0) {
		const block = scratch.giveAway(copy);
		keeper?.keep(block, () => instance.free(block));
	}
	if (loan) {
		const letGo = loan.giveAway();
		keeper?.keep(loan, letGo);
	}
	return true;
}
function keptSteps(slot, signature, { keeper }) {
	const site = signature;
	const by = keeperOf(signature, keeper);
	const type = by?.kind.isOutValue ? by.type.of : by?.type;
	const isLater = by && isReturned(signature, by);
	const kind = type && kindOf(type);
	if (!kind?.hasLifetime || by === slot || type.details?.isConsumed || isLater && !kind.mayBeWithin) fail("argument", `${slot.label} cannot be kept by ${by?.label ?? `parameter ${keeper}`}`);
	const keeperIn = (frame) => (frame.parameters[by.index] ?? frame.result).value;
	return {
		read({ value }, frame) {
			if (!isLater) prepareParent(site.instance, keeperIn(frame), by.index);
			checkKeepable(site, slot, value, isLater ? void 0 : keeperIn(frame));
		},
		free(argument, frame) {
			const { value, source, scratch, loan } = argument;
			if (handToKeeper(site, keeperIn(frame), value, source?._life, scratch, loan)) argument.scratch = 0;
		}
	};
}
function kept(type, keeper) {
	if (keeper !== "result") checkSize(keeper, "a keeper that is not 'result'");
	if (!kindOf(withoutRiders(type))?.mayBeKept || type.isKept) refuseType(type, "a string, a buffer, a record, a function or c.pointer");
	return modify(type, { isKept: true }, ["parameter"], {
		steps: keptSteps,
		keeper
	});
}
const keptTemplate = { rider(slot, code, { keeper }) {
	const by = keeperOf(code.signature, keeper);
	const isLater = isReturned(code.signature, by);
	const { value } = code.namesOf(slot);
	const owner = code.namesOf(by).value;
	const held = code.local(`held${slot.index}`, "null");
	const taken = code.local(`taken${slot.index}`, "0");
	const loan = code.local(`loan${slot.index}`, "null");
	return {
		read: `${isLater ? "" : `prepareParent(instance, ${owner}, ${by.index});`}
        checkKeepable(site, ${code.pathOf(slot)}, ${value}, ${isLater ? "undefined" : owner});`,
		free: `if (handToKeeper(site, ${owner}, ${value}, ${held}, ${taken}, ${loan})) ${taken} = 0;`
	};
} };

const CHUNK_SIZES = [
	768,
	6144,
	49152,
	65536
];
const LARGE = 16384;
var Contents = class {
	counts = /* @__PURE__ */ new Uint32Array(1);
	chunks = [];
	chunksInUse = 0;
	blocks = [];
	cleanups = [];
	isResetting = false;
	endings = 0;
	start(state) {
		if (this.chunks.length > 0 && !state.hasGuards) this.#nextChunk(state, 0);
	}
	discard(instance) {
		if (this.chunks.length > 0) instance.free(this.chunks[0].address);
	}
	allocate(state, size, alignment, zeroed) {
		if (this.counts[0] + size > state.budget) return 0;
		if (size + alignment > LARGE || state.hasGuards) return this.#block(state, size, alignment, zeroed);
		let address = 0;
		while (!address && this.#nextChunk(state, size + alignment)) address = state.bump(size, alignment, zeroed);
		return address;
	}
	#nextChunk(state, room) {
		const { chunks } = this;
		if (this.chunksInUse === chunks.length) {
			const size = Math.max(room, CHUNK_SIZES[Math.min(chunks.length, CHUNK_SIZES.length - 1)]);
			const address = state.instance.malloc(size);
			if (!address) return false;
			chunks.push({
				address,
				size
			});
		}
		const { address, size } = chunks[this.chunksInUse++];
		state.instance.store.bytesTo(address + size);
		state.setWindow(address, address + size, this.counts, 0);
		return true;
	}
	#block({ instance, hasGuards }, size, alignment, zeroed) {
		const margin = hasGuards ? 16 : 0;
		const base = instance.malloc(size + alignment + 2 * margin);
		if (!base) return 0;
		const address = alignUp(base + margin, alignment);
		const guards = hasGuards ? new Guards(instance.store, address, size) : null;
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
		const { instance, closed } = state;
		const { cleanups, blocks, chunks } = this;
		this.isResetting = !closed;
		for (let next = cleanups.pop(); next; next = cleanups.pop()) instance.recovery.runCleanup(next);
		let corruption;
		for (let block = blocks.pop(); block; block = blocks.pop()) {
			const { guards } = block;
			const problem = guards?.describeDamage();
			if (guards && problem) corruption = instance.debug?.corruption(state, problem, guards);
			guards?.poison();
			instance.free(block.base);
		}
		this.counts[0] = this.chunksInUse = 0;
		this.isResetting = false;
		const kept = ++this.endings > 4 && chunks[0]?.size === CHUNK_SIZES[0] ? 1 : 0;
		while (closed && chunks.length > kept) instance.free(chunks.pop().address);
		if (corruption) instance.recovery.postpone(corruption);
	}
};

var Foreign = class {
	name = "attached";
	instance = null;
	#older = /* @__PURE__ */ new Set();
	#newest = null;
	#spare = null;
	#global = null;
	start(instance) {
		const { parts, recovery } = instance;
		const { stackPointer, stackSave, stackRestore } = parts;
		const global = stackPointer ?? new WebAssembly.Global({
			value: "i32",
			mutable: true
		});
		const hasFunctions = !stackPointer && stackSave && stackRestore;
		recovery.useStack(hasFunctions ? stackOf(parts, stackSave, stackRestore) : stackOf(parts, global));
		this.instance = instance;
		this.#global = new ArenaState(instance, "global", 1e400, true);
		this.open(this.#global);
		this.#newest = null;
	}
	open(state) {
		const { store, debug } = this.instance;
		state.opened(this.#spare ?? new Contents(), new Life(store, state), debug !== null);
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
		return new Life(this.instance.store, state);
	}
	allocate(state, size, alignment, zeroed) {
		return state.data.allocate(state, size, alignment, zeroed);
	}
	lend(state, store) {
		return new Life(store, state, state.current());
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
			this.#spare?.discard(this.instance);
			this.#spare = state.data;
		}
		recovery.throwSince(length);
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
	corruption() {}
	mark() {
		return 0;
	}
	unwind() {}
};

const nullable = (type) => type instanceof Declaration && type.kind?.isNullable ? declare({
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

function here() {
	const errors = Error;
	const limit = errors.stackTraceLimit;
	errors.stackTraceLimit = 20;
	const { stack } = /* @__PURE__ */ new Error();
	errors.stackTraceLimit = limit;
	return stack;
}
function placeOf(stack) {
	const folder = String(import.meta.url).match(/^\w+:\/\/(.*\/host-js\/)(src|dist)\//)?.[1];
	const frames = stack?.split("\n").filter((line) => /:\d+:\d+\)?$/.test(line)) ?? [];
	const own = folder && frames.find((line) => !line.includes(folder));
	return (own ? [own] : frames).map((line) => line.trim().replace(/^at /, "")).join(" < ");
}

const PAGE$1 = 4096;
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

var Debugger = class {
	#traces = /* @__PURE__ */ new WeakMap();
	#origins = /* @__PURE__ */ new WeakMap();
	#borrowed = new RangeIndex();
	constructor(instance) {
		if (!globalThis.WeakRef) fail("unsupported", "debug mode needs WeakRef; in workerd, set the flag enable_weak_ref");
		this.instance = instance;
		this.borrows = /* @__PURE__ */ new Map();
		this.collected = new FinalizationRegistry((state) => {
			if (state.closed || state.life?.isAlive === false) return;
			const reason = `was garbage-collected while open, with ${instance.backend.liveBytes(state)} live bytes`;
			instance.report(new SegmentError("memory", state.explain(reason)));
		});
		this.collectedHandles = new FinalizationRegistry((state) => {
			if (!state.isDropped) return;
			const reason = `was garbage-collected while open${this.#madeAt(state)}`;
			instance.report(new SegmentError("memory", `${state.label} ${reason}`));
		});
	}
	#traceOf(state) {
		const trace = this.#traces.get(state) ?? { allocations: new RangeIndex() };
		this.#traces.set(state, trace);
		return trace;
	}
	opened(arena) {
		this.#traceOf(arena._state).opened = here();
		this.collected.register(arena, arena._state, arena._state);
	}
	ending(state, isReset) {
		const trace = this.#traceOf(state);
		trace.ended = here();
		trace.verb = isReset ? "reset" : "closed";
		trace.freeing = trace.allocations;
		trace.allocations = new RangeIndex();
		if (!isReset) this.collected.unregister(state);
	}
	watchHandle(handle, state) {
		if (!this.#origins.has(state)) this.#origins.set(state, here());
		if (state.isOwned) this.collectedHandles.register(handle, state, state);
	}
	handleEnded(state) {
		this.collectedHandles.unregister(state);
		return `${this.#madeAt(state)}\n  closed at ${placeOf(here())}`;
	}
	#madeAt(state) {
		return `\n  made at ${placeOf(this.#origins.get(state))}`;
	}
	originOf(state) {
		return placeOf(this.#traces.get(state)?.opened);
	}
	history(state) {
		const trace = this.#traces.get(state);
		return (trace?.opened ? `\n  opened at ${placeOf(trace.opened)}` : "") + (trace?.ended ? `\n  ${trace.verb} at ${placeOf(trace.ended)}` : "");
	}
	allocated(state, address, size) {
		const allocation = {
			address,
			size,
			origin: here()
		};
		for (const set of this.#traceOf(state).allocations.setsAt(address, size)) set.add(allocation);
	}
	corruption(state, problem, { address, size }) {
		const { allocations, freeing } = this.#traceOf(state);
		const origin = (allocationAt(allocations, address) ?? allocationAt(freeing, address))?.origin;
		const what = `the ${size}-byte allocation at address ${address} of ${state.label}`;
		const where = origin ? `\n  allocated at ${placeOf(origin)}` : "";
		return new SegmentError("corrupt", `${problem} of ${what}${where}`);
	}
	inspect(segment) {
		const { _address } = segment;
		const { owner, store } = segment._life;
		if (!store.memory || !owner?.hasGuards) return;
		const found = allocationAt(this.#traceOf(owner).allocations, _address);
		if (!found) return;
		const guards = new Guards(store, found.address, found.size);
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
		this.borrows.set(borrow, borrow._writes ? null : bytesOf(borrow.view).slice());
	}
	endBorrow(borrow) {
		const before = this.borrows.get(borrow);
		const { view, _copy: copy } = borrow;
		this.borrows.delete(borrow);
		for (const set of this.#near(borrow)) set.delete(borrow);
		if (view[0] === void 0) return;
		const changed = before ? bytesOf(view).findIndex((byte, i) => byte !== before[i]) : -1;
		if (copy?.buffer.transfer) copy.buffer.transfer(0);
		else if (copy) globalThis.structuredClone?.(0, { transfer: [copy.buffer] });
		if (changed >= 0) fail("corrupt", `byte ${changed} of ${describe(borrow._segment)} was written in a read borrow`);
	}
};
const allocationAt = (allocations, at) => [...allocations?.setsAt(at, 0)[0] ?? []].find(({ address, size }) => address <= at && at <= address + size);
function bytesOf(view) {
	return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

var ModuleInstance = class extends BareInstance {
	constructor(parts, backend, { debug, onReport }, makeCallback) {
		super(parts, backend, onReport);
		this.backend = backend;
		this.makeCallback = makeCallback;
		this.store.setInstance(this);
		this.debug = debug ? new Debugger(this) : null;
		backend.start(this);
		this.forever = new Life(this.store, null, null, backend.global().current().ref);
	}
	segmentAt(address, size) {
		return new Segment(this.forever, address, size, false);
	}
	rebase(segment) {
		const { store } = segment._life;
		if (store.memory || store.buffer !== this.parts.memory.buffer) return segment;
		segment._life.check();
		return new Segment(this.forever, segment._address, segment._size, segment._readOnly);
	}
	shutDown(refuse) {
		this.parts.malloc = refuse;
		this.recovery.shutDown(refuse);
	}
};

const OPTIONS = {
	name: "string",
	budget: "number",
	shared: "boolean"
};
var Runtime = class {
	#global;
	constructor(parts, backend, options) {
		if (!backend?.start) fail("argument", "use load or attach, not new");
		this._instance = new ModuleInstance(parts, backend, options, (...declared) => makeCallback(this._binder, ...declared));
		this._binder = new Binder(this._instance, options.compiler);
	}
	get exports() {
		return this._instance.parts.exports;
	}
	get globalArena() {
		this.#global ??= arenaOf(this._instance.backend.global());
		return this.#global;
	}
	arena(options) {
		if (options === void 0) return openArena(this._instance, "", 1e400, false);
		checkOptions(options, OPTIONS);
		const { name = "", budget = 1e400, shared = false } = options;
		if (budget !== 1e400) checkSize(budget, "a budget");
		if (name.includes("\0")) badArgument("a name", "free of NUL", name);
		return openArena(this._instance, name, budget, shared);
	}
	scope(use, options) {
		checkFunction(use, "a scope");
		const arena = this.arena(options);
		return settle(arena, use);
	}
	bind(target, parameters, result) {
		return bind(this._binder, target, parameters, result);
	}
	bindAsync(target, parameters, result) {
		return bind(this._binder, target, parameters, result, { isAsync: true });
	}
	stats() {
		return this._instance.backend.stats();
	}
	listArenas() {
		const { backend, debug } = this._instance;
		return backend.list().map((state) => ({
			name: state.name,
			liveBytes: backend.liveBytes(state),
			origin: debug?.originOf(state) ?? ""
		}));
	}
	get [COPY]() {
		return CODES;
	}
	[INSPECT]() {
		const { backend, debug, parts } = this._instance;
		return `Runtime(${`${backend.name}${debug ? ", debug" : ""}`}, ${parts.memory.buffer.byteLength} bytes of memory)`;
	}
};
const instanceOf = (runtime) => runtime instanceof Runtime ? runtime._instance : badArgument("a runtime", "a Runtime", runtime);

var CallbackPool = class {
	#runs = {};
	imports = {};
	exports = {};
	constructor(types) {
		for (const wasm of types) {
			const runs = [];
			this.#runs[wasm] = runs;
			this.imports[wasm] = (number, ...raws) => runs[number](...raws);
		}
	}
	serve(runtime) {
		this.exports = runtime.exports;
		runtime._binder.table.usePool(this);
	}
	add(wasm, run) {
		const address = this.exports[`memseg_callback_${wasm}`]?.(this.#runs[wasm].length) ?? 0;
		if (address !== 0) this.#runs[wasm].push(run);
		return address;
	}
};
async function startPlain(source, options, { wasi }) {
	checkOptions(options, {
		...RUNTIME_OPTIONS,
		imports: "object",
		wasi: "object"
	});
	const parts = await startModule(await compileModule(source), options, [], wasi);
	return new Runtime(parts, new Foreign(), options);
}
function bindEntry(runtime, { name, symbol = name, isAsync, declare, compile, callbacks }, given) {
	const { _binder: binder, _instance: instance } = runtime;
	const compiler = instance.debug ? null : {
		_call: (site, interpret) => site.name === name ? compile?.(site, interpret) : void 0,
		_callback: (site) => callbacks?.[site.signature.name]?.(site)
	};
	const isTrusted = instance.parts.find("memseg_enter") !== void 0;
	return bind({
		...binder,
		compiler
	}, symbol, ...declare(given), {
		name,
		isAsync,
		isTrusted
	});
}
async function openBindings(description, source, options = {}) {
	if (Object(options) !== options) badArgument("options", "an object", options);
	const { entries, start, pooled, checks: names = [], debug } = description;
	const { checks, ...rest } = options;
	for (const name of names) checkFunction(checks?.[name], `the option checks.${name}`);
	let runtime = await checkSource(source);
	if (runtime instanceof Runtime) checkOptions(rest, {});
	else {
		const pool = pooled && new CallbackPool(pooled);
		if (pool) rest.imports = Object.create(rest.imports ?? null, { memseg_callbacks: { value: pool.imports } });
		runtime = await start(runtime, {
			...rest,
			debug: rest.debug ?? debug
		}, description);
		pool?.serve(runtime);
	}
	const api = lazyBindings(entries, (entry, api) => bindEntry(runtime, entry, {
		c: null,
		api,
		checks
	}));
	behind.set(api, runtime);
	return api;
}

const fullC = () => ({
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
	bool,
	pointer,
	string,
	void: none,
	in: input,
	out,
	inout,
	nullable,
	lengthOf,
	outValue,
	inoutValue
});
function runtimeOf(bindings) {
	const found = behind.get(bindings) ?? badArgument("the bindings", "what a generated module's open gave", bindings);
	if (found instanceof Runtime) return found;
	if (found.runtime !== null) return found.runtime;
	const { instance, options } = found;
	const runtime = new Runtime({
		...instance.parts,
		bare: instance
	}, new Foreign(), options);
	const c = fullC();
	found.useRuntime(runtime, (entry, api) => bindEntry(runtime, {
		...entry,
		compile: void 0
	}, {
		c,
		api,
		checks: null
	}), directSegment);
	return runtime;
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
const atomics = {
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
	const source = checkSegment(from).asSlice(fromOffset, size, fromLayout.alignment);
	const target = checkSegment(to).asSlice(toOffset, size, toLayout.alignment);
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

const PAGE = 65536;
const ALIGNMENT = 16;
const MARGIN = 64;
const SIGN = 0x6d736567;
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
		const { address } = holes[at];
		holes[at] = {
			address: address + size,
			size: holes[at].size - size
		};
		if (holes[at].size === 0) holes.splice(at, 1);
		sizes.set(address, size);
		return address;
	}
	function free(address) {
		const size = sizes.get(address);
		if (size !== void 0 && sizes.delete(address)) addHole(address, size);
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
const exportEntry = (name, kind, index) => [
	...sized([...name].map((it) => it.charCodeAt(0))),
	kind,
	...leb(index)
];

const TABLES = 4;
const EXPORTS = 7;
const FUNCREF = 112;
const TABLE_EXPORT = 1;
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

const captured = /* @__PURE__ */ new WeakMap();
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

const SIGNS_OF_GLUE = [
	"_malloc",
	"_free",
	"calledRun",
	"ccall"
];
function peek(holder, key) {
	const property = Object.getOwnPropertyDescriptor(holder, key);
	return property?.enumerable && property.get ? holder[key] : property?.value;
}
const valuesOf = (holder) => Object.values(Object.getOwnPropertyDescriptors(holder)).map(({ value }) => value);
const exportsOf = (holder) => holder instanceof WebAssembly.Instance ? holder.exports : peek(holder, "exports");
function attach(module, options = {}) {
	checkOptions(options, RUNTIME_OPTIONS);
	const given = module;
	if (Object(given) !== given || given instanceof Promise || given instanceof WebAssembly.Module) badArgument("the module", "instantiated and awaited", module);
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
	const global = (name) => allNamed(name).find((it) => it instanceof WebAssembly.Global);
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
		glue,
		asyncify: glue && peek(glue, "Asyncify"),
		stackPointer: global("__stack_pointer"),
		errno: global("errno"),
		highHalf: find("getTempRet0") ?? find("_emscripten_tempret_get") ?? find("__get_temp_ret"),
		stackEnd: find("emscripten_stack_get_end") ?? (() => global("__stack_low")?.value),
		exports: glue ?? exports ?? holders.slice(1).find((it) => Object.keys(it).length > 0) ?? given,
		memory: memory ?? missing("memory", "RUNTIME_METHODS=HEAPU8"),
		...allocator(),
		table,
		stackSave: find("emscripten_stack_get_current") ?? find("stackSave"),
		stackRestore: find("_emscripten_stack_restore") ?? find("stackRestore")
	};
	if (typeof table?.length === "bigint" || isOfType(parts.malloc, "jj")) fail("unsupported", "the module has 64-bit addresses; build it for wasm32");
	if (!glue || !find("mseg_abi_version")) return new Runtime(parts, new Foreign(), options);
	if (peek(glue, "memsegImports")) fail("busy", "the module is attached already; use that runtime");
	const core = new Core();
	const runtime = new Runtime(parts, core, options);
	glue.memsegImports = core.imports;
	return runtime;
}

function pairsOf(members) {
	if (Array.isArray(members)) return Array.from(members, (pair) => [pair?.[0], pair?.[1]]);
	if (typeof members !== "object" || !members || members instanceof Layout || Symbol.iterator in members || Object.keys(members).some((name) => /^\d+$/.test(name))) fail("argument", "give members as [name, layout] pairs, or as an object with no integer or literal __proto__ key");
	return Object.entries(members);
}
const packedTo = (layout, most) => layout.alignment <= most ? layout : new Layout({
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
		const { bits } = checkLayout(given)._maker;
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

function bufferMember(type, length) {
	const { byteLength, alignment } = type.of;
	const { writes } = type;
	const least = type.count ?? 0;
	const sizeAt = (struct, offset) => (length ? length.read(struct, offset) : least) * byteLength;
	function link(struct, offset, target, name) {
		linksOf(struct._life).set(struct._address + offset, target, () => {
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
		}, memberLabel(name));
	}
	return pointerMember("buffer", {
		get(struct, offset) {
			const { store, forever } = pointedInto(struct._life.store);
			const address = struct.getU32(offset);
			if (address === 0) return null;
			const size = sizeAt(struct, offset);
			const assigned = struct._life.links?.targetAt(struct._address + offset);
			const target = contains(assigned, address, 0) ? assigned : heldSegmentAt(store, address, size);
			if (target) return target.asSlice(address - target._address, length || least ? size : void 0);
			store.bytesTo(address + size);
			return new Segment(struct.isNative ? struct._life : forever, address, size, !writes);
		},
		check(home, value, name, parent) {
			const target = value === null ? null : checkTargetSegment(home, value, name, "a native segment of this runtime, or null");
			const count = (target?._size ?? 0) / byteLength;
			if (target !== null) {
				if (writes && target._readOnly) fail("readonly", `C writes to ${memberLabel(name)}`);
				if (!Number.isInteger(count)) refuse(name, `a multiple of ${byteLength} bytes`, target._size);
				checkAligned(target, 0, alignment);
				checkEnough(count, least);
			}
			return {
				target,
				name,
				count: length?.choose(home, parent, count)
			};
		},
		store(struct, offset, { target, name, count }) {
			length?.write(struct, offset, count);
			struct.setU32(offset, target?._address ?? 0);
			link(struct, offset, target, name);
		}
	}, {
		name: `${type.reads ? "in" : ""}${writes ? "out" : ""}(${type.of}${least ? `, ${least}` : ""})`,
		join: (given) => bufferMember(type, given),
		watch(struct, offset, name) {
			if (struct._life.links?.targetAt(struct._address + offset) === void 0) link(struct, offset, null, name);
		}
	});
}

function allocateBeside(life, size, alignment, name) {
	const { owner, links } = life;
	if (links?.allocate) return links.allocate(size);
	if (owner instanceof ArenaState && owner.life === life) return arenaOf(owner).allocateUnzeroed(size, alignment);
	return fail("argument", `nothing would own a string in ${memberLabel(name)}; assign it a native segment`);
}
function textMember(type, length) {
	const form = type.details ?? new TextForm();
	const { unit, step } = form;
	return pointerMember("string", {
		get(struct, offset) {
			const { store } = pointedInto(struct._life.store);
			const address = struct.getU32(offset);
			if (address === 0) return null;
			const assigned = struct._life.links?.targetAt(struct._address + offset);
			const count = length?.read(struct, offset) ?? type.count;
			if (contains(assigned, address, 0)) checkAccess(assigned, address - assigned._address, (count ?? 0) * step, false);
			return form.read(store, address, count && count * step);
		},
		check(home, value, name, parent) {
			pointedInto(home);
			const text = typeof value === "string" ? value : null;
			const target = text !== null || value === null ? null : checkTargetSegment(home, value, name, "a string, a native segment or null");
			let size = text === null ? 0 : form.sizeOf(text, length !== void 0);
			if (target !== null) size = form.sizeAt(target._life.store, target._address, target._size);
			if (size < 0) fail("unterminated", `the segment for ${memberLabel(name)} holds no NUL`);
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
			const target = allocateBeside(struct._life, size + unit, unit, name);
			form.write(target._life.store, target._address, size, text);
			return {
				...checked,
				target
			};
		},
		store(struct, offset, { target, name, count }) {
			length?.write(struct, offset, count);
			struct.setU32(offset, target?._address ?? 0);
			linksOf(struct._life).set(struct._address + offset, target, () => {
				const address = struct.getU32(offset);
				if (!contains(target, address, 0)) return null;
				if (isDestroying() && !target?.isAlive) {
					struct.setU32(offset, 0);
					length?.write(struct, offset, 0);
					return null;
				}
				if (length && !contains(target, address, length.read(struct, offset) * step)) fail("bounds", `${memberLabel(name)} is shorter than ${length.name} says`);
				return target;
			}, memberLabel(name));
		}
	}, {
		name: type.details ? `text(${form.encoding}${step > 1 ? ", units" : ""})` : "string",
		join: (given) => textMember(type, given)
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
const isLength = (type) => type instanceof Declaration && type.kind?.member === "length";
const lengthMember = ({ of, measures }, measured, length) => leafLayout("length", of, {
	name: `${of} length of ${measures}`,
	leaf: {
		measures,
		get: (segment, offset) => read(segment, of, offset),
		check: (home, value, name) => toNumber(home, of, value, name),
		store(segment, offset, number) {
			of._access.set.call(segment, offset, number);
			if (length) measured?.layout._maker.watch?.(segment, offset - length.distance, measures);
		}
	}
});
const FORMS = {
	buffer: bufferMember,
	text: textMember,
	length: lengthMember
};
function memberLayoutOf(type) {
	if (!(type instanceof Declaration)) return checkLayout(type);
	const form = type.kind?.member;
	const isModified = type.only?.length || type.riders.length || type.counted || typeof type.count === "function";
	if (!form || isModified) refuseType(type, "a layout, or a plain buffer, string, length or handle");
	return (typeof form === "function" ? form : FORMS[form])(type);
}
function joinMembers({ kind, byteLength, members: placed }, types) {
	const members = [...placed];
	const measured = /* @__PURE__ */ new Set();
	const replace = (index, layout) => {
		members[index] = {
			...placed[index],
			layout: packedTo(layout, placed[index].layout.alignment)
		};
	};
	for (const [index, type] of types.entries()) {
		if (!isLength(type)) continue;
		const { name, offset } = placed[index];
		const at = placed.findIndex((member) => member.name === type.measures);
		const join = placed[at]?.layout._maker.join;
		if (!join || name === null || kind === "union" || measured.has(at)) fail("layout", `member ${name ?? index} cannot be the length of ${show(type.measures)}`);
		measured.add(at);
		const length = new Length(name, type.of, offset - placed[at].offset);
		replace(at, join(length));
		replace(index, lengthMember(type, members[at], length));
	}
	const tail = members.find(({ layout }) => layout._maker.flexible);
	if (!tail) return {
		members,
		flexible: void 0
	};
	if (tail !== members.at(-1) || kind === "union" || tail.layout.kind !== "flexible") fail("layout", "a flexible array must be the last member of the outermost struct");
	return {
		members,
		flexible: (segment, offset) => Math.max(byteLength, tail.offset + tail.layout._sizeAt(segment, offset + tail.offset))
	};
}

function compound(parts, own) {
	const Codec = [parts.inner, ...(parts.members ?? []).map((it) => it.layout)].find((part) => part?._maker.Codec)?._maker.Codec;
	const _maker = {
		accessorsOf: groupAccessors,
		resolve,
		defineMembers,
		kind: structKind,
		Codec,
		...own
	};
	return new Layout({
		...parts,
		_maker
	});
}
function sequence(element, count) {
	const inner = checkElement(memberLayoutOf(element));
	checkSize(count, "count");
	if (inner._maker.bits || isLength(element)) fail("layout", `${inner} stands only in a struct`);
	const { byteLength, alignment } = inner;
	return compound({
		kind: "sequence",
		byteLength: byteLength * count,
		alignment,
		inner,
		count
	});
}
function group(kind, members, padded, options = {}) {
	checkOptions(options, { pack: "number" });
	if (options.pack !== void 0) checkAlignment(options.pack);
	const pairs = pairsOf(members);
	const layouts = pairs.map(([name, type]) => [name, memberLayoutOf(type)]);
	const parts = groupParts(kind, layouts, padded, options.pack);
	const types = pairs.map(([, type]) => type);
	const joined = joinMembers(parts, types);
	return compound({
		...parts,
		members: joined.members
	}, { flexible: joined.flexible });
}
const struct = (members, options) => group("struct", members, true, options);
const union = (members, options) => group("union", members, true, options);
const explicitStruct = (members) => group("struct", members, false);
const explicitUnion = (members) => group("union", members, false);
function partial(layout) {
	if (!/^(struct|union)$/.test(checkLayout(layout).kind)) refuseType(layout, "a struct or a union");
	return new Layout({
		...layout,
		_maker: {
			...layout._maker,
			isPartial: true
		}
	});
}

const VERSION = 1;
const UNION = 13;
const DESCRIPTION_WORDS = 7;
const MEMBER_WORDS = 9;
function parse(memory, address, depth) {
	const words = (at, count) => memory.get(sequence(u32, count), at);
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
		layout = counts.slice(0, rank).reduceRight(sequence, layout);
		if (layout.byteLength !== size || offset + size > byteLength) fail("layout", `the description of member ${show(name)} contradicts itself`);
		members.push({
			name,
			offset,
			layout
		});
	}
	members.sort((a, b) => a.offset - b.offset);
	return compound({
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
	const instance = instanceOf(runtime);
	const key = `mseg_describe_${name}`;
	const describe = runtime.exports[key] ?? runtime.exports[`_${key}`];
	if (!describe) fail("argument", `the module exports no ${key}; add MSEG_EXPORT_DESCRIPTION(${name})`);
	const address = fromWasm(describe());
	const layout = parse(instance.segmentAt(0, instance.parts.memory.buffer.byteLength), address, 0);
	if (expected !== void 0) compare(layout, checkLayout(expected), name);
	const described = expected ?? layout;
	if (instance.parts.find(`mseg_passing_${name}`)?.length === 1) passedByAddress.add(described);
	return described;
}

const CHUNK = 65536;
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
	const segment = target instanceof Arena ? target.allocate(+(stated ?? fail("argument", "the source states no size; give a segment"))) : checkSegment(target);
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
	checkAccess(checkSegment(segment), 0, 0, false);
	let sent = 0;
	return new ReadableStream({ pull(controller) {
		const size = Math.min(CHUNK, segment._size - sent);
		if (size) controller.enqueue(segment.asSlice(sent, size).copyOut());
		sent += size;
		if (sent === segment._size) controller.close();
	} }, { highWaterMark: 0 });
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
const narrowAccess = (isSigned, shift, width) => ({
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
	const scalar = type._maker.stored ?? type;
	const isSigned = scalar.kind[0] === "i";
	const limit = 2 ** (isSigned ? width - 1 : width);
	const { get, store } = (scalar.byteLength === 8 ? wideAccess : narrowAccess)(isSigned, shift, width);
	const unit = 8 * scalar.byteLength;
	const own = {
		name: `${type}:${width}${shift ? ` from bit ${shift}` : ""}`,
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
		leaf: {
			get: scalar.kind === "bool" ? (segment, offset) => get(segment, offset) !== 0 : get,
			check(home, value, name) {
				const number = type._maker.leaf?.check(home, value, name) ?? toNumber(home, type, value, name);
				return number < limit && number >= (isSigned ? -limit : 0) ? number : refuse(name, `within ${width} ${isSigned ? "signed " : ""}bits`, value);
			},
			store
		}
	};
	return leafLayout("bits", scalar.kind === "bool" ? u8 : scalar, own, cell);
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
	const own = {
		name: `chars(${count}${encoding ? `, ${encoding}` : ""})`,
		leaf: {
			get: (segment, offset) => withBytes(segment, offset, byteLength, false, (bytes) => {
				const end = findTerminator(bytes, 0, byteLength, codec);
				return decode(bytes, 0, end < 0 ? byteLength : end, codec);
			}),
			check(_, text, name) {
				if (typeof text !== "string") refuse(name, "a string", text);
				const size = form.sizeOf(text, false);
				if (size <= room) return text;
				return fail("bounds", `${name === void 0 ? "the text" : `member ${show(name)}`} has room for ${room} bytes, not ${size}`);
			},
			store: (segment, offset, text) => withBytes(segment, offset, byteLength, true, (bytes) => void bytes.fill(0, encode(text, bytes, 0, codec)))
		},
		kind: structKind
	};
	return leafLayout("chars", [
		u8,
		u16,
		u32
	][unit >> 1], own, {
		byteLength,
		alignment: unit
	});
}

function flexibleOf(element, length) {
	const { byteLength, alignment } = element;
	let last = sequence(element, 0);
	const sequenceOf = (count) => {
		if (last.count !== count) last = sequence(element, count);
		return last;
	};
	const countAt = (segment, offset) => length ? length.read(segment, offset) : Math.floor((segment._size - offset) / byteLength);
	const layoutAt = (segment, offset) => {
		const count = countAt(segment, offset);
		checkBounds(segment, offset, count * byteLength);
		return packedTo(sequenceOf(count), segment.asSlice(offset).maxAlignment);
	};
	const own = {
		name: `[${length?.name ?? ""}]${element}`,
		Codec: element._maker.Codec,
		flexible: (segment, offset) => countAt(segment, offset) * byteLength,
		join: (given) => flexibleOf(element, given),
		leaf: {
			get: (segment, offset) => read(segment, layoutAt(segment, offset), offset),
			live: (segment, offset) => layoutAt(segment, offset)._record(segment, offset),
			check(home, items, name, parent) {
				if (typeof items !== "object" || !Number.isInteger(items?.length)) refuse(name, "an array", items);
				const count = items.length;
				if (length && length.choose(home, parent, count) !== count) fail("argument", `member ${show(length.name)} must be ${count}, or be left out`);
				return {
					count,
					plan: planWrite(home, sequenceOf(count), items, false, name)
				};
			},
			sizeOf: ({ plan }) => plan.size,
			store(segment, offset, { count, plan }) {
				plan.store(segment, offset);
				length?.write(segment, offset, count);
			}
		}
	};
	return leafLayout("flexible", void 0, own, {
		byteLength: 0,
		alignment
	});
}
function flexible(element) {
	checkElements(element, 0);
	return flexibleOf(element);
}

function structAt(kind, byteLength, alignment, list) {
	const listed = list();
	const members = listed.map(([name, offset, type, bit = 0]) => {
		const layout = memberLayoutOf(type);
		const most = (offset | alignment) & -(offset | alignment);
		return {
			name,
			offset,
			layout: layout._maker.bits?.placeAt(bit, true)[1] ?? packedTo(layout, most)
		};
	});
	const joined = joinMembers({
		kind,
		byteLength,
		members
	}, listed.map(([, , type]) => type));
	return compound({
		kind,
		byteLength,
		alignment,
		members: joined.members
	}, { flexible: joined.flexible });
}

export { Arena, CheckedCall, Consuming, Core, Errno, FunctionParameter, Handle, Runtime, STAGES_AFTER, Staging, Suspension, addressOfFunction, arena, arenaKind, arenaOf, arenaTemplate, array, arrayKind, arrayTemplate, atomics, attach, bits, bool, bufferKind, bufferTemplate, cellOf, chars, checkArena, checkArrayAt, checkConsumable, checkKeepable, checkRecord, checked, checkedSteps, checkedTemplate, codecFor, constant, constantSteps, constantTemplate, constructors_exports, consumed, copyElements, copyOfList, coreOf, countWritten, directSegment, endLoan, enumCheckOf, enumKind, enumTemplate, enumeration, explicitStruct, explicitUnion, f32, f64, failNull, findFunction, flexible, functionKind, functionPointer, functionTemplate, handToKeeper, handle, handleKind, handleTemplate, i16, i32, i64, i8, inout, inoutValue, input, instanceOf, int, isKnownToCore, isObjects, isSimple, itemsMakerOf, itemsOf, kept, keptSteps, keptTemplate, layoutOf, lengthKind, lengthOf, lengthSlotOf, lengthTemplate, listKind, listObjects, listTemplate, long, nonNull, nonNullSteps, nonNullTemplate, none, nullable, openBindings, out, outArray, outArrayKind, outArrayTemplate, outText, outValue, outValueKind, outValueTemplate, outputOf, owned, padding, partial, pointeeOf, pointer, pointerKind, pointerTemplate, prepareParent, readInto, record, recordKind, recordTemplate, refuse, returnedBy, roomForTexts, runtimeOf, scalarKind, scalarTemplate, segment, segmentKind, segmentTemplate, sequence, size_t, stagesBefore, startPlain, status, statusKind, statusTemplate, string, stringKind, stringTemplate, struct, structAt, structKind, structTemplate, tableOf, tableSize, text, textKind, textTemplate, toNumber, toStream, trimmerOf, u16, u32, u64, u8, uint, ulong, union, variadic, variadicKind, variadicTemplate, view, voidKind, voidTemplate, wasmHook, within, withinSteps, withinTemplate, writeArena, writeSegment, writeTexts };
//# sourceMappingURL=runtime.js.map