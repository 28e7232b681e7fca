import { ADDRESS_LIMIT, CODES, COPY, Life, MAX_ALIGNMENT, RECORD_LAYOUT, SCALARS, SHORT, SegmentError, Store, U8, alignUp, arrayLength, arrayName, arraySize, badArgument, checkAccess, checkOptions, decode, encode, encodedLength, engineDecoder, engineEncoder, fail, failDetached, findTerminator, fromWasm, heapRange, isAddress, isFloat, isI16, isI32, isI64, isI8, isU16, isU32, isU64, isU8, located, scalarOfArray, show } from "./base.js";

const TYPE_CODES = {
	i: 127,
	j: 126,
	f: 125,
	d: 124
};
const leb = (n) => n < 128 ? [n] : [n & 127 | 128, ...leb(n >>> 7)];
const sized = (items) => [...leb(items.length), ...items];
const typeOf = (signature) => [96, ...[signature.slice(1), signature[0]].flatMap((letters) => sized([...letters].flatMap((letter) => TYPE_CODES[letter] ?? [])))];
const compile = (sections) => new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, ...sections));
function compilesWasmNow() {
	try {
		return !!compile([]);
	} catch {
		return false;
	}
}
const modules = /* @__PURE__ */ new Map();
function link(key, imported, sections) {
	const module = modules.get(key) ?? compile(sections());
	const { exports } = new WebAssembly.Instance(module, { "": { "": imported } });
	modules.set(key, module);
	return exports[""];
}
const withSignature = (signature, target) => link(signature, target, () => [
	1,
	...sized([1, ...typeOf(signature)]),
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
	return link(`${isGlobal}${frameSize}`, source, () => [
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
		...typeOf("i"),
		96,
		0,
		...vectors,
		96,
		...vectors,
		0
	];
}
function stackReaderCode(read, firstType, frameSize) {
	const calls = (type) => Array(frameSize / 1600).fill([
		65,
		0,
		17,
		...leb(firstType + type),
		0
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
const isWasmFunction = (target) => /^\d+$/.test(target.name);
function isOfType(target, signature) {
	try {
		return isWasmFunction(target) && !!withSignature(signature, target);
	} catch {
		return false;
	}
}
const jspi = WebAssembly;
const promising = (target) => jspi.promising?.(target) ?? target;
const suspending = (run) => jspi.Suspending ? new jspi.Suspending(run) : fail("unsupported", "an async callback needs an engine with JSPI");

const ON_STACK = {
	i8: {
		accepts: isI8,
		narrow: (raw) => raw << 24 >> 24,
		passing: "i"
	},
	u8: {
		accepts: isU8,
		narrow: (raw) => raw & 255,
		passing: "i"
	},
	i16: {
		accepts: isI16,
		narrow: (raw) => raw << 16 >> 16,
		passing: "i"
	},
	u16: {
		accepts: isU16,
		narrow: (raw) => raw & 65535,
		passing: "i"
	},
	i32: {
		accepts: isI32,
		narrow: (raw) => raw | 0,
		passing: "i"
	},
	u32: {
		accepts: isU32,
		narrow: (raw) => raw >>> 0,
		passing: "i"
	},
	i64: {
		accepts: isI64,
		narrow: (raw) => raw,
		passing: "j"
	},
	u64: {
		accepts: isU64,
		narrow: (raw) => BigInt.asUintN(64, raw),
		passing: "j"
	},
	f32: {
		accepts: isFloat,
		narrow: (raw) => raw,
		passing: "f"
	},
	f64: {
		accepts: isFloat,
		narrow: (raw) => raw,
		passing: "d"
	},
	bool: {
		accepts: (value) => typeof value === "boolean",
		narrow: (raw) => (raw & 255) !== 0,
		passing: "i"
	},
	pointer: {
		accepts: isAddress,
		narrow: fromWasm,
		passing: "i"
	}
};
const refuseScalar = ({ kind }, value) => badArgument("it", `${/[iu]64/.test(kind) ? "a bigint " : ""}of type ${kind}`, value);

function readString(store, address, size) {
	if (address === 0) return null;
	if (size !== void 0) return textAt(store, address, size);
	let bytes = store.bytesTo(0);
	let end = bytes.indexOf(0, address);
	if (end < 0) {
		bytes = store.bytesTo(store.memory?.buffer.byteLength ?? 0);
		end = bytes.indexOf(0, address);
	}
	if (end < 0) fail("unterminated", `the string at address ${address} runs off the end of memory`);
	return textAt(store, address, end - address);
}
function textAt(store, address, size) {
	const bytes = store.bytesTo(address + size);
	const decoder = size > SHORT && store.takesCodecs ? engineDecoder() : void 0;
	if (decoder === void 0) return decode(bytes, address, address + size);
	return decoder.decode(new Uint8Array(store.buffer, address, size));
}
function writeString(store, address, room, text) {
	const bytes = store.bytesTo(address + room);
	const encoder = text.length > SHORT && store.takesCodecs ? engineEncoder() : void 0;
	const size = encoder === void 0 ? encode(text, bytes, address) - address : encoder.encodeInto(text, store.viewForText(address, room)).written;
	bytes[address + size] = 0;
	return size;
}
function mallocString(instance, text) {
	const room = encodedLength(text) + 1;
	const address = instance.malloc(room) || fail("memory", `the module has no room for ${show(text)}`);
	writeString(instance.store, address, room, text);
	return address;
}
const UNMEASURED = 65536;
const roomForText = (text) => (text.length > 65536 ? encodedLength(text) : 3 * text.length) + 1;
function stringSizeIn({ _life, _address: start, _size: size }) {
	const end = findTerminator(_life.store.bytesTo(start + size), start, start + size);
	return end < 0 ? fail("unterminated", "the segment holds no NUL") : end - start;
}

function holds(scalar, { _type, _maker, order, kind, inner, members }) {
	if (_maker.stored) return holds(scalar, _maker.stored);
	if (_type) return _type === scalar && order === "le";
	if (kind === "sequence") return holds(scalar, inner);
	return members.every(({ layout }) => holds(scalar, layout));
}
const arrayScalarOf = (element) => SCALARS.find((scalar) => holds(scalar, element)) ?? U8;
function checkArrayType(value, element) {
	if (arrayName(value) === void 0) return;
	const scalar = scalarOfArray(value);
	if (holds(scalar, element) || scalar === U8 && (!element.array || element.order !== "le")) return;
	badArgument("it", `a buffer of ${element.kind}`, value);
}
function checkShownSize(value, size) {
	const name = arrayName(value);
	if (name !== void 0 && arraySize(value) !== size) failDetached();
	if (!(name === void 0 ? value.byteLength === size || value[RECORD_LAYOUT] : value.byteLength === size && value.length === arrayLength(value))) fail("argument", `it has ${size} bytes, but shows a size rule another size`);
}
function checkEnough(count, needed) {
	if (count < needed) fail("bounds", `it has ${count} elements, but ${needed} are needed`);
}

const KEPT = 32768;
const LINE = 64;
const roomFor = (size) => (size | 63) + 1;
var Scratch = class {
	#block = 0;
	#start = 0;
	#end = 0;
	#top = 0;
	#copies = 0;
	#allocated = /* @__PURE__ */ new Map();
	constructor(instance) {
		this.instance = instance;
	}
	take(size, alignment) {
		const top = this.#top;
		if (size >= this.#end - top || alignment > 64) return this.#takeSlowly(size, alignment);
		this.#top = top + roomFor(size);
		this.#copies++;
		return top;
	}
	#takeSlowly(size, alignment) {
		if (this.#block === 0 && size < KEPT && alignment <= 64) {
			this.#keep(this.instance.malloc(32832));
			if (this.#block !== 0) return this.take(size, alignment);
		}
		return this.allocate(size, alignment);
	}
	allocate(size, alignment) {
		const boundary = Math.max(alignment, 64);
		const block = this.instance.malloc(size + boundary) || fail("memory", `the module has no room for ${size} bytes`);
		const address = alignUp(block, boundary);
		this.#allocated.set(address, block);
		return address;
	}
	#keep(block) {
		this.#block = block;
		this.#start = this.#top = alignUp(block, 64);
		this.#end = block && this.#start + KEPT;
	}
	giveBack(address, size) {
		if (address >= this.#end || address < this.#start) this.#free(address);
		else if (--this.#copies === 0) this.#top = this.#start;
		else if (address + roomFor(size) === this.#top) this.#top = address;
	}
	giveAway(address) {
		const block = this.#allocated.get(address);
		this.#allocated.delete(address);
		return block;
	}
	#free(address) {
		try {
			this.instance.free(this.giveAway(address));
		} catch (error) {
			this.instance.recovery.pending.push(error);
		}
	}
	freeKept() {
		if (this.#block === 0 || this.#copies > 0) return;
		this.instance.free(this.#block);
		this.#keep(0);
	}
};

const NONE = Symbol();
const isJump = (error) => show(error) === "WebAssembly.Exception" || /^(EmscriptenSjLj|CppException|ExitStatus)$/.test(error?.constructor?.name) || error?.name === "ExitStatus" || error instanceof WebAssembly.RuntimeError && error.message.startsWith("Aborted(");
var Recovery = class {
	pending = [];
	saveStack = () => 0;
	enter = this.saveStack;
	restoreStack = () => {};
	#jump = NONE;
	#carrier = NONE;
	#suspended = null;
	constructor(instance) {
		this.instance = instance;
	}
	useStack({ save, enter, restore }) {
		this.saveStack = save;
		this.enter = enter;
		this.restoreStack = restore;
	}
	shutDown(refuse) {
		this.enter = this.saveStack = refuse;
	}
	postpone(error) {
		if (this.pending.push(error) > 1) return;
		Promise.resolve().then(() => this.#passOnUnclaimed());
	}
	#passOnUnclaimed() {
		for (const unclaimed of this.takeSince(0)) if (this.#suspended) this.#suspended.push(unclaimed);
		else this.instance.report(unclaimed);
	}
	beginAsync(errors) {
		this.#passOnUnclaimed();
		this.#suspended = errors;
	}
	endAsync() {
		this.#passOnUnclaimed();
		for (const error of this.#suspended ?? []) this.pending.push(error);
		this.#suspended = null;
	}
	takeSince(length) {
		return this.pending.splice(length);
	}
	takeFirst(length) {
		const errors = this.takeSince(length);
		this.#carrier = errors.includes(this.#jump) ? errors[0] : NONE;
		return errors[0];
	}
	#takeAsOne(length) {
		const errors = this.takeSince(length);
		return errors.length > 1 ? new AggregateError(errors, `${errors.length} errors`) : errors[0];
	}
	throwSince(length) {
		if (this.pending.length > length) throw this.#takeAsOne(length);
	}
	attempt(step) {
		try {
			step();
		} catch (error) {
			this.pending.push(error);
		}
	}
	release(life) {
		if (life.direct === true) life.release();
		else this.#releaseSlowly(life);
	}
	#releaseSlowly(life) {
		this.attempt(() => life.release());
	}
	recover(error, stack, mark) {
		if (isJump(error) || !(error instanceof Error || show(error) === "Error")) this.#jump = error;
		if (error instanceof WebAssembly.RuntimeError && fromWasm(this.saveStack()) > fromWasm(stack) + 2 ** 30) error.message += "; the C stack overflowed, so build with a larger STACK_SIZE";
		const cannotWait = error?.name === "SuspendError";
		this.pending.push(cannotWait ? new SegmentError("unsupported", "C has tried to suspend; call it through bindAsync, with no JavaScript in between", { cause: error }) : error);
		for (;;) {
			this.restoreStack(stack);
			try {
				this.instance.backend.unwind(mark);
				return;
			} catch (another) {
				if (/^(Range|Internal)Error$/.test(another?.name)) throw another;
				this.pending.push(another);
			}
		}
	}
	keepFromC(error, length, stack, mark) {
		if (error === this.#carrier) {
			this.#carrier = NONE;
			if (error !== this.#jump) this.postpone(error);
			throw this.#jump;
		}
		if (isJump(error) || error === 1e400 && this.instance.parts.glue) throw error;
		this.recover(error, stack, mark);
		this.#jump = NONE;
		const thrown = this.#takeAsOne(length);
		this.postpone(thrown);
		return thrown;
	}
	protect(call, argument) {
		const { length } = this.pending;
		const stack = this.saveStack();
		const mark = this.instance.backend.mark();
		let result;
		try {
			result = call(argument);
		} catch (error) {
			this.recover(error, stack, mark);
		}
		this.throwSince(length);
		return result;
	}
	runFree(free, address, stack = this.saveStack()) {
		const mark = this.instance.backend.mark();
		try {
			free(address);
		} catch (error) {
			const { length } = this.pending;
			this.recover(error, stack, mark);
			this.postpone(this.#takeAsOne(length));
		}
	}
	runCleanup(cleanup) {
		const { enter } = this;
		this.enter = this.saveStack;
		try {
			this.protect(() => cleanup());
		} catch (error) {
			this.postpone(error);
		}
		this.enter = enter;
	}
};

const FEW_GROWTHS = 16;
var BareInstance = class {
	#growths = 0;
	constructor(parts, backend, onReport) {
		const { bare, memory } = parts;
		this.parts = parts;
		this.backend = backend;
		this.store = bare ? bare.store : new Store(memory.buffer, MAX_ALIGNMENT, memory);
		this.report = onReport ?? ((error) => console.warn(error));
		this.recovery = bare ? bare.recovery : new Recovery(this);
	}
	malloc(size) {
		if (size >= ADDRESS_LIMIT) return 0;
		const { parts, store, recovery } = this;
		try {
			const address = fromWasm(recovery.protect(parts.malloc, size));
			if (store.bytes.length === 0 && !parts.glue && ++this.#growths > FEW_GROWTHS) parts.free(parts.malloc(store.bytesTo(0).length >>> 3));
			return address;
		} catch (error) {
			if (error instanceof SegmentError) throw error;
			if (show(store.buffer) === "SharedArrayBuffer") {
				parts.malloc = () => fail("memory", "the module's malloc has aborted, and cannot be used again", error);
				parts.free = () => {};
			}
			return fail("memory", `the module's malloc threw when asked for ${size} bytes`, error);
		}
	}
	free(address) {
		this.parts.free(address);
	}
};

const behind = /* @__PURE__ */ new WeakMap();
const checkSource = (source) => source === null ? fail("unsupported", "the .wasm cannot be found from here; pass open its Module, bytes or URL") : source;
function lazyBindings(entries, bindEntry) {
	const api = {};
	const heir = Object.create(api);
	for (const entry of entries) {
		let value;
		const bind = () => {
			try {
				return bindEntry(entry, api);
			} catch (error) {
				if (!(error instanceof SegmentError)) throw error;
				const refuse = () => fail(error.code, error.message.slice(error.code.length + 2), error);
				return entry.isAsync ? async () => refuse() : refuse;
			}
		};
		Object.defineProperty(api, entry.name, {
			get: () => value ??= bind(),
			set: (given) => value = given,
			enumerable: true,
			configurable: true
		});
	}
	for (const _ in heir) break;
	return api;
}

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
async function startModule(module, options, ours, wasiImports, prepare) {
	const { wasi } = options;
	const system = wasiImports?.(wasi, () => memory);
	const unheard = { env: { emscripten_notify_memory_growth() {} } };
	const theirs = wasi ? [system, options.imports] : [options.imports, system];
	const imports = importsFor(module, [
		...ours,
		...theirs,
		unheard
	]);
	const instance = await WebAssembly.instantiate(module, imports);
	const exports = instance.exports;
	const { memory = imports.env.memory, malloc, free, errno } = exports;
	if (prepare) prepare(exports);
	else if (wasi) wasi.initialize(instance);
	else exports._initialize?.();
	const { __indirect_function_table: table, __stack_pointer: stackPointer } = exports;
	const find = (name) => exports[name];
	return {
		memory,
		exports,
		find,
		malloc,
		free,
		table,
		stackPointer,
		errno,
		module
	};
}

const RUNTIME_OPTIONS = {
	debug: "boolean",
	onReport: "function",
	compiler: "object"
};

async function fetchOrRead(location) {
	if (!globalThis.process?.versions?.node || /^(https?|data|blob):/.test(`${location}`)) return fetch(location);
	const system = await import(
		/* @vite-ignore */
		/* webpackIgnore: true */
		["node", "fs/promises"].join(":")
).catch(() => null);
	if (!system) return fetch(location);
	return system.readFile(/^file:/.test(`${location}`) ? new URL(location) : location);
}
function checkMayCompile(cause) {
	if (compilesWasmNow()) return;
	fail("unsupported", "Wasm cannot be compiled here: import the .wasm and pass that Module, or allow 'wasm-unsafe-eval'", cause);
}
async function compileModule(source, rewrite) {
	if (source instanceof WebAssembly.Module) return source;
	const isLocation = typeof source === "string" || typeof source?.href === "string";
	const name = isLocation ? `${source}`.slice(0, 200) : source?.url || "the source";
	let bytes = source;
	try {
		if (isLocation) bytes = await fetchOrRead(source);
		if (bytes?.ok === false) fail("io", `the server answered ${bytes.status} for ${name}`);
		if (bytes?.arrayBuffer) bytes = await bytes.arrayBuffer();
	} catch (error) {
		if (error instanceof SegmentError) throw error;
		checkMayCompile(error);
		const { message } = error;
		fail("io", `cannot read ${name}: ${message}; if a bundler has moved it, pass its bytes`, error);
	}
	if (bytes?.byteLength === void 0) badArgument("the source", "a URL, bytes, a Response or a Module (options come second)", source);
	return WebAssembly.compile(rewrite?.(bytes) ?? bytes).catch((error) => {
		checkMayCompile(error);
		fail("argument", `${name} is not a Wasm module that this engine runs: ${error.message}`, error);
	});
}

const SUCCESS = 0;
const BAD_FILE = 8;
const INVALID = 28;
const NOT_SEEKABLE = 70;
const STDOUT = 1;
const STDERR = 2;
const TERMINAL = 2;
const NEWLINE = 10;
const RANDOM_CHUNK = 65536;
var Lines = class {
	#bytes = [];
	constructor(print) {
		this.print = print;
	}
	write(bytes) {
		for (const byte of bytes) if (byte === NEWLINE) this.#endLine();
		else if (this.#bytes.push(byte) === 1) Promise.resolve().then(() => this.flush());
	}
	flush() {
		if (this.#bytes.length > 0) this.#endLine();
	}
	#endLine() {
		const bytes = Uint8Array.from(this.#bytes.splice(0));
		this.print(decode(bytes, 0, bytes.length));
	}
};
function exitError(status) {
	const error = new SegmentError("unsupported", `C called exit(${status}), but has no process to end`);
	return Object.assign(error, {
		name: "ExitStatus",
		status
	});
}
function describeAsTerminal(data, address) {
	for (let at = 0; at < 24; at += 4) data.setUint32(fromWasm(address) + at, at ? 0 : TERMINAL, true);
	return SUCCESS;
}
function builtInWasi(memory) {
	const data = () => new DataView(memory().buffer);
	const streams = {
		[STDOUT]: new Lines((line) => console.log("%s", line)),
		[STDERR]: new Lines((line) => console.error("%s", line))
	};
	const giveTime = (address, nanoseconds) => {
		data().setBigUint64(fromWasm(address), nanoseconds, true);
		return SUCCESS;
	};
	return {
		fd_write(fd, vectors, count, written) {
			const stream = streams[fd];
			if (!stream) return BAD_FILE;
			let total = 0;
			for (let i = 0, at = fromWasm(vectors); i < count; i++, at += 8) {
				const size = data().getUint32(at + 4, true);
				stream.write(new Uint8Array(memory().buffer, data().getUint32(at, true), size));
				total += size;
			}
			data().setUint32(fromWasm(written), total, true);
			return SUCCESS;
		},
		fd_fdstat_get: (fd, address) => streams[fd] ? describeAsTerminal(data(), address) : BAD_FILE,
		fd_seek: (fd) => streams[fd] ? NOT_SEEKABLE : BAD_FILE,
		fd_close: (fd) => streams[fd] ? SUCCESS : BAD_FILE,
		clock_res_get: (clock, address) => clock > 3 ? INVALID : giveTime(address, 1000000n),
		clock_time_get(clock, _precision, address) {
			if (clock > 3) return INVALID;
			const milliseconds = clock === 0 ? Date.now() : (globalThis.performance ?? Date).now();
			return giveTime(address, BigInt(Math.round(milliseconds * 1e3)) * 1000n);
		},
		random_get(address, size) {
			const bytes = new Uint8Array(memory().buffer, fromWasm(address), fromWasm(size));
			for (let at = 0; at < bytes.length; at += RANDOM_CHUNK) bytes.set(crypto.getRandomValues(new Uint8Array(Math.min(RANDOM_CHUNK, bytes.length - at))), at);
			return SUCCESS;
		},
		proc_exit(status) {
			for (const stream of Object.values(streams)) stream?.flush();
			throw exitError(status);
		}
	};
}
function wrapWasi(given, memory) {
	const wrapped = Object.entries(given).map(([name, call]) => [name, (...args) => call(...args)]);
	return {
		...Object.fromEntries(wrapped),
		fd_fdstat_get: (fd, address) => fd === STDOUT ? describeAsTerminal(new DataView(memory().buffer), address) : given.fd_fdstat_get(fd, address)
	};
}
const wasiImports = (wasi, memory) => ({ wasi_snapshot_preview1: wasi ? wrapWasi(wasi.wasiImport, memory) : builtInWasi(memory) });

var Copy = class {
	_address = 0;
	_readOnly = false;
	reads = false;
	constructor(store, { _life, _address, _size }) {
		this._life = new Life(store);
		this._size = this.byteLength = _size;
		this.home = _life.store.buffer === store.currentBuffer() ? store : _life.store;
		this.start = _address;
	}
	move(isBack) {
		const { home, start, _address, _size } = this;
		const own = home.bytesTo(start + _size).subarray(start, start + _size);
		const copy = this._life.store.bytesTo(_address + _size).subarray(_address, _address + _size);
		if (isBack) own.set(copy);
		else if (this.reads) copy.set(own);
		else copy.fill(0);
	}
};
function usualFormOf(store, type, value, copies) {
	const { kind, of, nullable, reads, writes } = type;
	const segment = value?.[COPY] === CODES && value._life ? value : void 0;
	if (value === null && (nullable || kind === "pointer")) return value;
	if (segment && (kind === "buffer" ? segment.isNative : kind === "string" || kind === "pointer")) {
		segment._life.check();
		fail("argument", segment._life.store.memory ? "it is of another runtime" : "a heap segment has no address; declare it c.in, c.out or c.inout");
	}
	if (kind === "string") {
		if (typeof value !== "string") badArgument("it", "a string", value);
		return value.includes("\0") ? badArgument("a C string", "free of NUL", value) : value;
	}
	if (kind !== "buffer") return ON_STACK[kind].accepts(value) ? value : refuseScalar(type, value);
	const range = segment ?? heapRange(value);
	const scalar = SCALARS.find(({ name }) => name === of.kind) ?? U8;
	checkAccess(range, 0, range._size, writes);
	if ((scalarOfArray(value) ?? scalar) !== scalar) badArgument("it", `a buffer of ${of.kind}`, value);
	if (range._size % scalar.size) badArgument("its size", `a multiple of ${scalar.size}`, range._size);
	const copy = copies.get(value) ?? new Copy(store, range);
	copy.reads ||= reads;
	copies.set(value, copy);
	return copy;
}
function callWithCopies({ name, parameters, instance, scratch }, compiled, values) {
	const given = parameters.filter(({ type }) => type.kind);
	if (values.length !== given.length) fail("argument", `${name} takes ${given.length} arguments, not ${values.length}`);
	const copies = /* @__PURE__ */ new Map();
	const each = (step, all) => all.map((value, i) => {
		try {
			return step(value, given[i].type);
		} catch (error) {
			throw located(error, given[i]);
		}
	});
	const usual = each((value, type) => usualFormOf(instance.store, type, value, copies), values);
	let hasRun = false;
	instance.recovery.enter();
	try {
		each((copy) => {
			if (!(copy instanceof Copy) || copy._address) return;
			copy._address = scratch.take(copy._size, 8);
			copy.move(false);
		}, usual);
		hasRun = true;
		return compiled(...usual);
	} catch (error) {
		hasRun &&= !(error instanceof SegmentError && error.message.includes(`: parameter `));
		throw error;
	} finally {
		try {
			each((copy, { writes }) => hasRun && writes && copy?.move(true), usual);
		} finally {
			for (const copy of copies.values()) if (copy._address) scratch.giveBack(copy._address, copy._size);
		}
	}
}

const buffer = (reads, writes) => (of, options) => ({
	...options,
	kind: "buffer",
	of,
	reads,
	writes
});
const LIGHT_C = {
	in: /* @__PURE__ */ buffer(true, false),
	out: /* @__PURE__ */ buffer(false, true),
	inout: /* @__PURE__ */ buffer(true, true),
	nullable: (type) => ({
		...type,
		nullable: true
	}),
	lengthOf: (_, of = { kind: "u32" }) => ({ of }),
	outValue: () => ({}),
	inoutValue: (length) => length
};
let findSegment = () => null;
const lightSegment = (store, value) => value instanceof Copy ? value : findSegment(store, value);
var LightModule = class {
	runtime = null;
	#bindFully = null;
	constructor(parts, options) {
		const { memseg_stack_save: save, memseg_enter: enter, __stack_pointer: pointer } = parts.exports;
		if (!enter) fail("argument", "the .wasm is not the one that these bindings were built with");
		this.options = options;
		this.instance = new BareInstance(parts, {
			mark: () => 0,
			unwind() {}
		}, options.onReport);
		this.instance.recovery.useStack({
			save,
			enter,
			restore: (value) => pointer.value = value
		});
		this.scratch = new Scratch(this.instance);
	}
	useRuntime(runtime, bindFully, directSegment) {
		this.runtime = runtime;
		this.#bindFully = bindFully;
		findSegment = directSegment;
	}
	bind(entry, api) {
		const { instance, scratch } = this;
		const { name, symbol = name } = entry;
		const c = new Proxy(LIGHT_C, { get: (own, kind) => Reflect.get(own, kind) ?? { kind } });
		const [types, type] = entry.declare({
			c,
			api,
			checks: null
		});
		const target = instance.parts.find(symbol);
		if (target?.length !== types.length) fail("argument", `the module exports no function "${symbol}" as declared`);
		const site = {
			instance,
			scratch,
			target,
			name,
			parameters: types.map((type, i) => ({
				type,
				label: `parameter ${i} of ${name}`
			})),
			result: {
				type,
				label: `the result of ${name}`
			}
		};
		let fully;
		const compiled = entry.compile(site, (...values) => {
			fully ??= this.#bindFully?.(entry, api);
			return fully ? fully(...values) : callWithCopies(site, compiled, values);
		});
		return compiled;
	}
};
async function openLight({ entries, wasi }, source, options = {}) {
	checkOptions(options, {
		...RUNTIME_OPTIONS,
		imports: "object",
		wasi: "object"
	});
	if (options.debug) fail("unsupported", "these bindings have no debug mode; build them with --debug");
	const light = new LightModule(await startModule(await compileModule(await checkSource(source)), options, [], wasi), options);
	const api = lazyBindings(entries, (entry, api) => light.bind(entry, api));
	behind.set(api, light);
	return api;
}

export { BareInstance, ON_STACK, RUNTIME_OPTIONS, Scratch, UNMEASURED, arrayScalarOf, behind, checkArrayType, checkEnough, checkShownSize, checkSource, compileModule, compilesWasmNow, isOfType, isWasmFunction, lazyBindings, leb, lightSegment, mallocString, openLight, promising, readString, refuseScalar, roomForText, sized, stackReader, startModule, stringSizeIn, suspending, wasiImports, withSignature, writeString };
//# sourceMappingURL=light.js.map