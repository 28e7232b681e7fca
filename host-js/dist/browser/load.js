import { Arena, Core, RUNTIME_OPTIONS, Runtime, arenaOf, compileModule, coreOf, instanceOf } from "./runtime.js";
import { CODES, Segment, SegmentError, badArgument, checkOptions, decode, fail, fromWasm } from "./memory.js";

function bytesOf({ default: base64 }) {
	const text = atob(base64);
	return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}
const beside = (base, name) => () => new URL(name, base);
const plainCore = () => import("../cores/memseg.js").then(bytesOf, beside(import.meta.url, "../memseg.wasm"));
const sharedCore = () => import("../cores/memseg-threads.js").then(bytesOf, beside(import.meta.url, "../memseg-threads.wasm"));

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

function checkLoadOptions(options) {
	checkOptions(options, {
		...RUNTIME_OPTIONS,
		imports: "object",
		wasi: "object"
	});
}
const WASI = "wasi_snapshot_preview1";
let bundled;
async function load(source, options = {}) {
	checkLoadOptions(options);
	if (source !== void 0) return instantiate(await compileModule(await source), options);
	bundled ??= plainCore().then(compileModule);
	return instantiate(await bundled.catch((error) => {
		bundled = void 0;
		throw error;
	}), options);
}
async function instantiate(module, options, shared, prepare) {
	if (!WebAssembly.Module.exports(module).some(({ name }) => name === "mseg_abi_version")) fail("unsupported", "the module lacks the memseg core: build it with memseg_add_module, or instantiate it and use attach");
	const { wasi } = options;
	const core = new Core();
	const ours = { env: {
		...core.imports,
		memory: shared
	} };
	const imports = importsFor(module, wasi ? [
		ours,
		{ [WASI]: wrapWasi(wasi.wasiImport, () => memory) },
		options.imports
	] : [
		ours,
		options.imports,
		{ [WASI]: builtInWasi(() => memory) }
	]);
	const instance = await WebAssembly.instantiate(module, imports);
	const exports = instance.exports;
	const { memory = imports.env.memory, malloc, free } = exports;
	if (prepare) prepare(exports);
	else if (wasi) wasi.initialize(instance);
	else exports._initialize?.();
	const { __indirect_function_table: table, __stack_pointer: stackPointer, errno } = exports;
	const find = (name) => exports[name];
	return new Runtime({
		memory,
		exports,
		find,
		malloc,
		free,
		table,
		stackPointer,
		errno,
		module
	}, core, options);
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

const ids = /* @__PURE__ */ new WeakMap();
const idOf = (memory) => ids.get(memory) ?? fail("unsupported", "only native memory of loadShared is shared; post a SharedArrayBuffer itself");
function start({ memseg, module, memory }, options, prepare) {
	checkLoadOptions(options);
	ids.set(memory, memseg);
	return instantiate(module, options, memory, prepare);
}
async function loadShared(source, options = {}) {
	if (globalThis.crossOriginIsolated === false) fail("unsupported", "serve the page with Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp");
	const module = await compileModule(await (source === void 0 ? sharedCore() : source));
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
	return start({
		memseg: Math.random(),
		module,
		memory
	}, options);
}
function share(value) {
	const ticket = (memory, rest) => ({
		memseg: idOf(memory),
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
	return ticket(memory, {
		module,
		memory
	});
}
async function joinRuntime(ticket, options = {}) {
	if (!ticket?.module) badArgument("a ticket", "share(runtime)", ticket);
	return start(ticket, options, ({ memory, mseg_thread_join: join }) => {
		options.wasi?.initialize({ exports: { memory } });
		if (join()) fail("memory", "there is no room for another stack");
	});
}
function receive(runtime, ticket) {
	const instance = instanceOf(runtime);
	const { memseg, handle, view } = ticket ?? {};
	if (!handle || memseg !== idOf(instance.parts.memory)) badArgument("a ticket", "of an arena or segment of this memory", ticket);
	const core = coreOf(instance, "a ticket");
	const state = handle.flags & 8 ? core.global() : core.stateOf(handle);
	return view ? new Segment(state.life ?? state.current(), view[0], view[1], view[2]) : arenaOf(state);
}
function leaveRuntime(runtime) {
	const instance = instanceOf(runtime);
	const { parts, recovery } = instance;
	idOf(parts.memory);
	const core = coreOf(instance, "leaving");
	recovery.saveStack();
	runtime._binder.scratch.freeKept();
	const code = core.holds ? "busy" : CODES[parts.exports.mseg_thread_leave()];
	if (code === "busy") fail(code, "end the calls, borrows and confined arenas of this worker first");
	if (code === "unsupported") fail(code, "only a joined runtime can leave");
	core.shutDown(() => fail("closed", "this worker has left the runtime"));
	if (code === "corrupt") fail(code, "the C stack overflowed; build with a larger STACK_SIZE");
}

export { joinRuntime, leaveRuntime, load, loadShared, receive, share };
//# sourceMappingURL=load.js.map