import { ADDRESS_LIMIT, Argument, Block, CONSUMED, COPY, HANDLE_STATE, INSPECT, KEPT, Life, NULLABLE, RESULT, SegmentError, badArgument, callbackOf, checkLayout, fail, perInstance, runCleanup, runFree, segmentOf, show, throwSince } from "./calls.js";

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
		for (const parent of this.parents ?? []) parent.children?.delete(this);
		this.parents = null;
	}
	letGo() {
		const { kept } = this;
		this.kept = null;
		for (const letGo of kept?.values() ?? []) runCleanup(this.instance, letGo);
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
function adopt(parent, child) {
	parent.children ??= /* @__PURE__ */ new Set();
	if (parent.children.has(child)) return;
	parent.children.add(child);
	child.parents = [...child.parents ?? [], parent];
}
function keep(keeper, thing, letGo) {
	if (!keeper) return;
	keeper.kept ??= /* @__PURE__ */ new Map();
	keeper.kept.set(thing, letGo);
}

var LifeOwner = class extends Owner {
	keepers = /* @__PURE__ */ new Set();
	#isHolding = false;
	#isDestroying = false;
	constructor(instance, life) {
		super(instance);
		this.life = life;
		life.owner?.defer(() => this.letGo());
		life.owned = this;
	}
	get isInUse() {
		return this.life.holds > this.keepers.size + +this.#isHolding;
	}
	keepFor(keeper) {
		this.life.hold();
		this.keepers.add(keeper);
		keep(keeper, this.life, () => {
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
		return checkLayout(typeof layout === "function" ? layout() : layout)._recordIn(this.#state, address);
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
		return SegmentError;
	}
	[INSPECT]() {
		return this.toString();
	}
};

var HandleState = class extends Owner {
	direct = true;
	holds = 0;
	ended = "";
	isGone = false;
	next = null;
	life = null;
	destructor = null;
	root = this;
	siblings = null;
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
		if (debug !== null) return debug.handleOf(this);
		this.#handle ??= new Handle(this);
		return this.#handle;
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
	checkCanFree() {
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
		if (!isAlone) this.checkCanFree();
		if (!isAlone && !mayWait) this.checkIdle(0);
		const stack = recovery.enter();
		if (isAlone) this.#free(stack);
		else this.retire();
		throwSince(recovery, length);
	}
	retire() {
		if (this.children === null && !this.isInUse && this.destroy()) return true;
		if (super.retire()) return true;
		for (const it of this.family()) it.end("was closed");
		return false;
	}
	end(how) {
		if (this.ended) return;
		const { debug } = this.instance;
		this.ended = debug === null ? how : how + debug.handleEnded(this);
		this.direct = false;
		this.life?.end(this.ended);
	}
	destroy() {
		if (this.destructor !== null) return this.destructor();
		if (!this.isGone) this.#free(this.instance.recovery.saveStack());
		return true;
	}
	#free(stack) {
		const { free } = this;
		if (free !== null && this.life !== null) this.life.links?.dropStale();
		this.#giveUp("was closed");
		this.hold();
		if (free !== null) runFree(this.instance, free, this.address, stack);
		if (this.parents !== null) this.leaveParents();
		if (this.kept !== null && this.isOwned) this.letGo();
		this.release();
	}
	#giveUp(how) {
		this.end(how);
		this.isGone = true;
		this.free = this.destructor = null;
		if (this.isOwned) this.table.remove(this);
		else this.siblings?.delete(this.table.keyOf(this.address));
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
function liveWithin(state, parent) {
	adopt(parent, state);
	if (!state.isOwned) state.root = rootOf(parent);
	if (parent instanceof HandleState && parent.ended) state.end(parent.ended);
}
function checkHandle(table, value) {
	const state = Handle._stateOf(value);
	if (state === null || state.table !== table) {
		if (state?.table.name === table.name) fail("argument", "it is of another runtime");
		const advice = value === null ? "; NULL needs c.nullable" : "";
		fail("argument", `it must be a ${table.name} handle, not ${show(value)}${advice}`);
	}
	state.check();
	return state;
}

const borrowed = /* @__PURE__ */ new WeakMap();
function borrowedIn(root) {
	const known = borrowed.get(root) ?? /* @__PURE__ */ new Map();
	borrowed.set(root, known);
	return known;
}
function borrowHandle(table, address, layout, parent) {
	const siblings = parent && borrowedIn(rootOf(parent));
	const known = table.find(address) ?? siblings?.get(table.keyOf(address));
	if (known) return known.handle;
	const state = new HandleState(table, address, false, null, layout);
	siblings?.set(table.keyOf(address), state);
	state.siblings = siblings ?? null;
	if (parent) liveWithin(state, parent);
	return state.handle;
}

const tablesOf = /* @__PURE__ */ perInstance(() => /* @__PURE__ */ new Map());
var HandleTable = class {
	#buckets = Array(16).fill(null);
	#shift = 28;
	#count = 0;
	constructor(instance, name, number) {
		this.instance = instance;
		this.name = name;
		this.number = number;
	}
	keyOf(address) {
		return this.number * ADDRESS_LIMIT + address;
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
	const byName = tablesOf(instance);
	if (!byName.has(name)) byName.set(name, new HandleTable(instance, name, byName.size));
	return byName.get(name);
}

const handleType = ({ instance }, name) => handleTableOf(instance, name);
function takeHandle(call, index, value, flags, type) {
	if (value === null && flags & 4) return 0;
	call.at = index;
	const state = checkHandle(type, value);
	if (call.held !== null || state.life !== null || call.isAsync) holdFully(call, value, flags, state);
	else {
		state.hold();
		call.held = state;
	}
	return state.address;
}
function holdFully(call, value, flags, state) {
	const argument = new Argument(call, call.at, value, flags);
	state.hold();
	argument.held = state;
	argument.address = state.address;
	if (state.life?.links) argument.loan = state.life.links.holdAll((flags & 256) !== 0);
	return argument;
}
function takeConsumed(call, index, value, flags, type) {
	if (value === null && flags & 4) return new Argument(call, index, value, flags);
	call.at = index;
	return holdFully(call, value, flags | 256, checkHandle(type, value));
}
function checkConsumable({ call, index, held }) {
	if (!(held instanceof HandleState)) return;
	call.at = index;
	held.check();
	held.checkIdle(1);
}
function consume({ call, held, address }) {
	if (held instanceof HandleState) {
		held.consume(call.site.name);
		call.lend({ release: () => held.consumed() });
	}
	return address;
}
function handleAt(call, index, address, type, layout, parent) {
	if (address === 0) return null;
	call.at = index;
	return borrowHandle(type, address, layout, parent);
}
function ownedHandleAt(call, index, address, type, free, layout) {
	if (address === 0) return null;
	call.at = index;
	const state = new HandleState(type, address, true, free, layout);
	call.gain = {
		state,
		previous: call.gain
	};
	return state.handle;
}
function ownedChildAt(call, index, address, type, free, layout, parent) {
	const handle = ownedHandleAt(call, index, address, type, free, layout);
	if (handle && parent) liveWithin(handle[HANDLE_STATE], parent);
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
		state.consumed();
	}
	return state.address;
}

function ownerOf(instance, value) {
	const life = value instanceof Life ? value : segmentOf(value)?._life;
	if (!life) return Handle._stateOf(value) ?? void 0;
	if (life.owner?.isGlobal) return void 0;
	return life.owned ?? new LifeOwner(instance, life);
}
function prepareParent(instance, value, index) {
	if (value === null) return;
	if (!Handle._stateOf(value) && segmentOf(value)?._life.store !== instance.store) {
		const what = `parameter ${index}, which gives its lifetime,`;
		badArgument(what, "a handle or a native segment", value);
	}
	ownerOf(instance, value);
}

function checkParent(call, index, value, parent) {
	call.at = index;
	prepareParent(call.site.instance, value, parent);
}
const parentOf = (call, within) => ownerOf(call.site.instance, within);
const isWithin = (owner, ancestor) => owner === ancestor || !!owner?.parents?.some((parent) => isWithin(parent, ancestor));
function checkKeepable(call, index, value, mustBeNative, keeper) {
	const { instance } = call.site;
	const { store } = call;
	call.at = index;
	if (value === null) return;
	if (keeper === null) fail("argument", "the handle that would keep it is null");
	const life = (callbackOf(value) ?? segmentOf(value))?._life;
	if (life?.store !== store) {
		if (mustBeNative) badArgument("what C keeps and writes or follows", "a native segment", value);
	} else if (life.owner === null) fail("argument", "it is only lent to a callback, and cannot be kept");
	else if (life.owned instanceof HandleState) {
		if (!isWithin(ownerOf(instance, keeper), life.owned)) fail("argument", `it lives within ${life.owned.label}, and its keeper does not`);
	} else if (!life.owner.shared) ownerOf(instance, life);
}
function keepLife(life, keeper) {
	const { owned, ended } = life;
	if (owned === keeper || owned instanceof HandleState || keeper?.kept?.has(life)) return;
	if (ended) life.reopen();
	if (owned instanceof LifeOwner) owned.keepFor(keeper ?? new Owner(owned.instance));
	else {
		life.hold();
		keep(keeper, life, () => life.release());
	}
	if (ended) life.end(ended);
}
function keepCallback({ _life, _callee }, keeper) {
	const letGo = !keeper?.kept?.has(_callee) && _callee.keepOpen();
	if (!letGo) return;
	keepLife(_life, keeper);
	keep(keeper, _callee, letGo);
}
function handToKeeper(call, index, value, by) {
	if (!by) return;
	call.at = index;
	const owner = ownerOf(call.site.instance, by);
	const keeper = owner && rootOf(owner);
	const callback = callbackOf(value);
	if (callback) return keepCallback(callback, keeper);
	let argument = call.last;
	while (argument && !(argument.index === index && argument.flags & 8)) argument = argument.previous;
	if (!argument) return;
	const loan = argument.loan;
	if (loan instanceof Block || loan?.close) {
		argument.loan = null;
		keep(keeper, loan, () => loan instanceof Block ? loan.release() : loan.close());
	} else if (argument.segment) keepLife(argument.segment._life, keeper);
}

export { Handle, HandleState, LifeOwner, Owner, adopt, answerHandle, borrowHandle, checkConsumable, checkHandle, checkKeepable, checkParent, consume, destroying, handToKeeper, handleAt, handleTableOf, handleType, isDestroying, ownedChildAt, ownedHandleAt, parentOf, runDestructor, takeConsumed, takeHandle };
//# sourceMappingURL=handles.js.map