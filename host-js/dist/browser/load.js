import { CODES, LOAD_OPTIONS, badArgument, checkOptions, compileModule, fail, instantiate, takeBlock } from "./calls.js";
import { Arena, arenaOf, coreOf } from "./bind.js";
import { Segment } from "./segments.js";
import { NO_LIMITS, Runtime, checkIsolated, instanceOf, launchCore, launchShared, memoryIds, withChecks } from "./runtime.js";
function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}
var decode = (module) => bytesOf(module.default);
var beside = (base, name) => () => new URL(name, base);
var plainCore = () => import("../cores/memseg.js").then(decode, beside(import.meta.url, "../memseg.wasm"));
var sharedCore = () => import("../cores/memseg-threads.js").then(decode, beside(import.meta.url, "../memseg-threads.wasm"));
var bundled;
async function load(source, options = {}) {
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
var idOf = (memory) => memoryIds.get(memory) ?? fail("unsupported", "only native memory of loadShared is shared; post a SharedArrayBuffer itself");
var stackLimits = /* @__PURE__ */ new WeakMap();
function onSpareStack(exports, name) {
  exports.__set_stack_limits?.(...NO_LIMITS);
  const status = exports[name]();
  exports.__set_stack_limits?.(...stackLimits.get(exports) ?? NO_LIMITS);
  return status;
}
async function loadShared(source, options = {}) {
  checkIsolated();
  checkOptions(options, LOAD_OPTIONS);
  const module = await compileModule(await (source === void 0 ? sharedCore() : source));
  return instantiate(module, withChecks(launchShared)(module, options));
}
function share(value) {
  const ticket = (memory2, rest) => ({
    memseg: idOf(memory2),
    ...rest
  });
  if (value instanceof Segment) {
    const { w: _life, x: _address, B: _size, Pt: _readOnly } = value;
    return ticket(_life.store.memory, {
      handle: _life.ref,
      view: [
        _address,
        _size,
        _readOnly
      ]
    });
  }
  if (value instanceof Arena) return ticket(value.Yt.r.f.memory, { handle: value.Yt.data });
  if (!(value instanceof Runtime)) badArgument("a value", "a Runtime, Arena or Segment", value);
  const { module, memory } = value._instance.f;
  if (!globalThis.SharedArrayBuffer) fail("unsupported", "this engine has no SharedArrayBuffer; let each worker load its own");
  return ticket(memory, {
    module,
    memory
  });
}
async function joinRuntime(ticket, options = {}) {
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
  const instance = instanceOf(runtime);
  const { memseg, handle, view } = ticket ?? {};
  if (!handle || memseg !== idOf(instance.f.memory)) badArgument("a ticket", "of an arena or segment of this memory", ticket);
  const core = coreOf(instance, "a ticket");
  const state = handle.flags & 8 ? core.global() : core.stateOf(handle);
  return view ? new Segment(state.E ?? state.In(), view[0], view[1], view[2]) : arenaOf(state);
}
function leaveRuntime(runtime) {
  const instance = instanceOf(runtime);
  const { f: parts, t: recovery, u: scratch } = instance;
  idOf(parts.memory);
  const core = coreOf(instance, "leaving");
  recovery.q();
  if (scratch.m === 0) parts.free(takeBlock(scratch));
  const code = core.K ? "busy" : CODES[onSpareStack(parts.exports, "mseg_thread_leave")];
  if (code === "busy") fail(code, "end the calls, borrows and confined arenas of this worker first");
  if (code === "unsupported") fail(code, "only a joined runtime can leave");
  core.shutDown(() => fail("closed", "this worker has left the runtime"));
  if (code === "corrupt") fail(code, "the C stack overflowed; build with a larger STACK_SIZE");
}
export { joinRuntime, leaveRuntime, load, loadShared, receive, share };

//# sourceMappingURL=load.js.map