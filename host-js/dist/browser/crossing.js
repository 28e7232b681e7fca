import { ALONE, Arena, Argument, addressIn, arenaOf, coreOf, openArena, rebase, wordAt } from "./runtime.js";
import { ADDRESS_LIMIT, Life, Store, badArgument, fail } from "./base.js";
import { Segment, segmentOf } from "./memory.js";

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

const coreFor = (site, index) => coreOf(site.instance, site.labelOf(index));
var Loans = class {
	constructor(arena) {
		this.arena = arena;
	}
	giveBack() {
		this.arena._end(false);
	}
};
function* argumentsOf(call) {
	for (let argument = call.last; argument !== null; argument = argument.previous) yield argument;
}
const loansOf = (call) => [...argumentsOf(call)].find(({ loan }) => loan instanceof Loans)?.loan;
const isKnownToCore = (core, { _life }) => _life.ref !== null && _life.owner?.instance === core.instance;
function takeSegment(call, index, value) {
	const { store } = call.site;
	const argument = new Argument(call, index, value, 32);
	const segment = rebase(store, segmentOf(value) ?? Segment.of(value));
	if (segment._life.store.memory) addressIn(store, segment);
	segment._check(false, 1);
	argument.hold(segment);
	argument.count = segment._size;
	return argument;
}
function putSegment(argument, address, core) {
	const { call } = argument;
	const segment = argument.segment;
	call.at = argument.index;
	writeSegment(core, address, isKnownToCore(core, segment) ? segment : lend(call, core, segment));
}
function lend(call, core, segment) {
	const { arena } = loansOf(call) ?? call.lend(new Loans(openArena(core, call.site.name, 1e400, false)));
	const { _address, _size, _readOnly, _life } = segment;
	const lent = _life.store.memory ? arena.wrap(_address, _size) : arena.lend(segment);
	return _readOnly ? lent.asReadOnly() : lent;
}
function segmentGivenAt(call, index, address, core) {
	call.at = index;
	const given = readSegment(core, address);
	const { _address: start, _size: size, _life: life, _readOnly } = given;
	if (life.owner !== loansOf(call)?.arena._state) return given;
	const original = [...argumentsOf(call)].findLast(({ segment }) => segment?._life.store.buffer === life.store.buffer && segment._address <= start && start + size <= segment._address + segment._size)?.segment;
	return original ? new Segment(original._life, start, size, _readOnly) : given;
}
function answerSegment(value, address, core) {
	if (!value || segmentOf(value) !== value || !isKnownToCore(core, value)) badArgument("it", "a segment of an arena of this runtime", value);
	writeSegment(core, address, value);
}
function checkArena(call, index, value, core) {
	call.at = index;
	if (!Arena._is(value) || value._state.backend !== core) badArgument("it", "an arena of this runtime", value);
	value._state.current();
}
function putArena(call, index, arena, address, core) {
	call.at = index;
	writeArena(core, address, arena);
}
function arenaGivenAt(call, index, address, core) {
	call.at = index;
	return readArena(core, address);
}

export { answerSegment, arenaGivenAt, checkArena, coreFor, putArena, putSegment, segmentGivenAt, takeSegment };
//# sourceMappingURL=crossing.js.map