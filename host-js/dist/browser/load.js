import { Arena, Core, Runtime, arenaOf, coreOf, instanceOf } from "./runtime.js";
import { CODES, badArgument, checkOptions, fail } from "./base.js";
import { Segment } from "./memory.js";
import { RUNTIME_OPTIONS, compileModule, startModule, wasiImports } from "./light.js";

function bytesOf(base64) {
	const text = atob(base64);
	return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}
const decode = (module) => bytesOf(module.default);
const beside = (base, name) => () => new URL(name, base);
const plainCore = () => import("../cores/memseg.js").then(decode, beside(import.meta.url, "../memseg.wasm"));
const sharedCore = () => import("../cores/memseg-threads.js").then(decode, beside(import.meta.url, "../memseg-threads.wasm"));

function checkLoadOptions(options) {
	checkOptions(options, {
		...RUNTIME_OPTIONS,
		imports: "object",
		wasi: "object"
	});
}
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
	const core = new Core();
	const ours = { env: {
		...core.imports,
		memory: shared
	} };
	return new Runtime(await startModule(module, options, [ours], wasiImports, prepare), core, options);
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
	if (!globalThis.SharedArrayBuffer) fail("unsupported", "this engine has no SharedArrayBuffer; let each worker load its own");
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