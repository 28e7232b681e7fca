import { Argument, Block, CONSUMED, COPY, Chore, FREES, HANDLE_STATE, INSPECT, KEPT, Life, NULLABLE, RESULT, SegmentError, UNCLAIMED, badArgument, callbackOf, checkLayout, fail, findPlace, lifeOfViews, perInstance, placesOf, postpone, reclaim, retainedBy, runCleanup, runFree, segmentOf, show, throwSince } from "./calls.js";
import { CMemory, argumentAround, lifeAt } from "./segments.js";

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

var HandleState = class extends Owner {
	holds = 0;
	ended = "";
	isGone = false;
	isFreed = false;
	place = this;
	next = null;
	previous = null;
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
		return this.holds > 0 || this.life !== null && this.life.holds > 0;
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
		if (!isAlone) this.checkCanFree();
		if (!isAlone && !mayWait) this.checkIdle(0);
		const stack = recovery.enter();
		if (isAlone) this.#free(stack);
		else this.retire();
		throwSince(recovery, length);
	}
	retire() {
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
	#giveUp(how) {
		this.end(how);
		if (!this.isGone) this.type.places.remove(this.place);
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
	consume(name) {
		for (const it of this.family()) it.retireAliases();
		for (const child of [...this.children ?? []].reverse()) child.retire();
		this.#giveUp(`was consumed by ${name}`);
	}
	retireAliases() {}
	consumed(isFreed) {
		this.leaveParents();
		this.kept?.letGo(this, isFreed);
	}
};
function checkHandle(type, value) {
	const state = Handle._stateOf(value);
	if (state?.type !== type) {
		if (state?.type.name === type.name) fail("argument", "it is of another runtime");
		const advice = value === null ? "; NULL needs c.nullable" : "";
		fail("argument", `it must be a ${type.name} handle, not ${show(value)}${advice}`);
	}
	state.check();
	return state;
}

const typesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
function handleTypeOf(instance, name) {
	const types = typesOf(instance);
	if (!types.has(name)) types.set(name, {
		instance,
		name,
		places: placesOf(instance)
	});
	return types.get(name);
}

const rootOf = (owner) => owner instanceof HandleState ? owner.root : owner;
function liveWithin(state, parent) {
	adopt(parent, state);
	if (parent instanceof HandleState && parent.ended) state.end(parent.ended);
}

const MEMORY = "";
var BorrowedState = class extends HandleState {
	isUnclaimed = false;
	get label() {
		return this.type.name === MEMORY ? "C's memory" : super.label;
	}
	checkCanFree() {
		if (!this.isUnclaimed || this.destructor !== null) return;
		fail("unsupported", `${this.label} may be C's own, so closing it would free nothing; say which, with the note "-> owned" or "-> borrowed" (c.owned or c.borrowed)`);
	}
	retireAliases() {
		for (const place of this.type.places.near(this.address)) {
			const other = stateAt(place, this.type, this.address);
			if (other && other !== this && !other.isOwned) other.retire();
		}
	}
};
function stateAt(place, type, address) {
	if (place.type !== type || place.address !== address) return void 0;
	return place instanceof HandleState ? place : place.state.deref();
}
function borrow(type, address, layout, parent, isUnclaimed = false) {
	const root = parent && rootOf(parent);
	let known;
	findPlace(type.places, address, (place) => {
		const state = stateAt(place, type, address);
		if (state?.isOwned || state && state.root === (root ?? state)) known = state;
		return known?.isOwned;
	});
	if (known) {
		known.layout ??= layout;
		return known;
	}
	const state = new BorrowedState(type, address, false, null, layout);
	state.isUnclaimed = isUnclaimed;
	if (root) state.root = root;
	if (parent) liveWithin(state, parent);
	if (root instanceof HandleState) root.place.weaken?.(state);
	type.places.add(state.place);
	return state;
}
const lastAncestors = /* @__PURE__ */ new WeakMap();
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
function borrowWithin(type, address, layout, parent) {
	const state = borrow(type, address, layout, parent);
	if (!state.isOwned) alsoWithin(state, parent);
	return state;
}
function alsoWithin(state, parent) {
	if (!state.parents?.has(parent) && !isWithin(parent, state)) liveWithin(state, parent);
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
	if (!owner || owner.isGlobal) return owner ? lifeAt(instance, address) : life;
	const parent = instance.parts.frees && !owner.shared && !life.ended && ownerOf(instance, life);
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
	if (life?.store !== call.store) state.freed(`pointed into a copy of parameter ${argument.index} of ${call.site.name}, which has ended; pass a native segment`);
	else if (!life.owner?.shared && !life.ended) {
		const parent = ownerOf(call.site.instance, life);
		if (parent) alsoWithin(state, parent);
	}
}

const stateOf = /* @__PURE__ */ (() => Handle._stateOf)();
const handleType = ({ instance }, name) => handleTypeOf(instance, name);
function takeHandle(call, index, value, flags, type) {
	const state = value === null ? null : stateOf(value);
	if (state === null || state.quickType !== type || call.isQuick !== true) {
		holdHandle(call, index, value, flags, type);
		call.at = -2;
		if (state === null) return null;
	}
	state.holds++;
	return state;
}
const addressOf = (state) => state === null ? 0 : state.address;
function releaseHandle(call, state) {
	if (state === null) return;
	if (state.quickType !== null) state.holds--;
	else call.recovery.release(state);
}
function holdHandle(call, index, value, flags, type) {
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
		held.consume(call.site.name);
		call.lend({ release: () => held.consumed((flags & 512) !== 0) });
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
		if (this.#isWaiting) placesOf(this.instance).add(this);
	}
	freed() {
		if (this.#isWaiting) placesOf(this.instance).remove(this);
		this.#isWaiting = false;
		postpone(this.instance, new Chore(() => this.#release(false)));
	}
	letGo(keeper, isFreed) {
		if (this.#isWaiting) return;
		if (!(keeper instanceof HandleState)) return this.#release(true);
		const { type, address } = keeper;
		if (type.places.frees) return this.#release(isFreed);
		const other = findPlace(type.places, address, (it) => stateAt(it, type, address)?.isOwned);
		if (other) this.passTo(stateAt(other, type, address));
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

function checkParent(call, index, value, parent) {
	call.at = index;
	prepareParent(call.site.instance, value, parent);
}
const parentOf = (call, within) => ownerOf(call.site.instance, within);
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
const keep = (keeper, thing, letGo) => keeper && keptBy(keeper).things.set(thing, letGo);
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
		keep(keeper, loan, (isUnused) => isUnused || !(loan instanceof Block) ? loan.release() : retainedBy(loan.instance).add(loan));
	} else if (segment) keepLife(segment._life, keeper);
}
function keeperFor(call, value) {
	const owner = ownerOf(call.site.instance, value);
	return owner && rootOf(owner);
}
function bequeath({ call, held }, ...heirs) {
	const heir = heirs.find((it) => it !== null);
	if (held instanceof HandleState && heir) held.kept?.passTo(keeperFor(call, heir));
}

let registry;
var WeakPlace = class WeakPlace {
	next = null;
	previous = null;
	kept = null;
	constructor(state) {
		this.type = state.type;
		this.address = state.address;
		this.free = state.free;
		this.parents = state.isOwned ? state.parents : null;
		this.state = new WeakRef(state);
		registry ??= new FinalizationRegistry((place) => place.collected());
		registry.register(state, this);
		state.place = this;
	}
	weaken(child) {
		return new WeakPlace(child);
	}
	freed(how) {
		(this.state.deref() ?? this.#revive()).freed(how);
	}
	collected() {
		if (this.previous !== this) this.#revive().retire();
	}
	#revive() {
		const state = new HandleState(this.type, this.address, this.free !== null, this.free, void 0);
		state.place = this;
		state.kept = this.kept;
		return state;
	}
};
function makeCollected(state) {
	const { places } = state.type;
	places.remove(state);
	places.add(new WeakPlace(state));
	state.instance.debug?.handleEnded(state);
}

export { Handle, HandleState, LifeOwner, Owner, addressOf, adopt, answerHandle, bequeath, borrow, checkConsumable, checkHandle, checkKeepable, checkNotFreed, checkParent, consume, destroying, endWithArgument, handToKeeper, handleAt, handleType, handleTypeOf, holdHandle, inside, isDestroying, lifeBehind, lifeGivenBy, makeCollected, ownedChildAt, ownedHandleAt, parentOf, releaseHandle, runDestructor, takeHandle };
//# sourceMappingURL=handles.js.map