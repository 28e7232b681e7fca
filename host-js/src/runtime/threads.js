// One memory for many workers. Each has an instance and a runtime of its own, and what crosses
// between them is a ticket: plain data that postMessage can carry.

import { Arena, arenaOf } from '../arena/arena.js';
import { FOREVER } from '../backend/abi.js';
import { coreOf } from '../backend/core.js';
import { badArgument, checkOptions } from '../base/checks.js';
import { CODES, fail } from '../base/errors.js';
import { Segment } from '../memory/segment.js';
import { takeBlock } from '../module/scratch.js';
import { withChecks } from './checked.js';
import { sharedCore } from './cores.js';
import { checkIsolated, launchCore, launchShared, memoryIds, NO_LIMITS } from './launch.js';
import { LOAD_OPTIONS } from './options.js';
import { instanceOf, Runtime } from './runtime.js';
import { compileModule } from './source.js';
import { instantiate } from './start.js';

/** @import { LoadOptions } from './options.js' */
/** @import { Source } from './source.js' */

/**
 * What `share` makes of a T. Its contents are private.
 * @template T
 * @typedef {{ readonly memseg: number, readonly of?: T }} Ticket
 */

/** @type {(memory: any) => number} */
const idOf = (memory) =>
  memoryIds.get(memory) ??
  fail(
    'unsupported',
    'only native memory of loadShared is shared; post a SharedArrayBuffer itself',
  );

/** The top and the end of each worker's stack, by its exports. @type {WeakMap<object, number[]>} */
const stackLimits = /* @__PURE__ */ new WeakMap();

/**
 * Calls an export of wasm/threads/worker.c, whose stack lies outside a worker's limits.
 * @type {(exports: Record<string, any>, name: string) => number}
 */
function onSpareStack(exports, name) {
  exports.__set_stack_limits?.(...NO_LIMITS);
  const status = exports[name]();
  exports.__set_stack_limits?.(...(stackLimits.get(exports) ?? NO_LIMITS));
  return status;
}

/**
 * As `load`, with a memory that workers can share: the bundled shared-memory core, or your own C
 * built with THREADS.
 * @param {Source | PromiseLike<Source>} [source]
 * @param {LoadOptions} [options]
 * @returns {Promise<Runtime>}
 */
export async function loadShared(source, options = {}) {
  checkIsolated();
  checkOptions(options, LOAD_OPTIONS);
  const module = await compileModule(await (source === undefined ? sharedCore() : source));
  return instantiate(module, withChecks(launchShared)(module, options));
}

/**
 * A ticket to post to a worker. It holds nothing open, and can be used any number of times.
 * @template {Runtime | Arena | Segment} T
 * @param {T} value
 * @returns {Ticket<T>}
 */
export function share(value) {
  /** @type {(memory: unknown, rest: object) => Ticket<T>} */
  const ticket = (memory, rest) => ({ memseg: idOf(memory), ...rest });
  if (value instanceof Segment) {
    const { _life, _address, _size, _readOnly } = value;
    return ticket(_life.store.memory, { handle: _life.ref, view: [_address, _size, _readOnly] });
  }
  if (value instanceof Arena) {
    return ticket(value._state.instance.parts.memory, { handle: value._state.data });
  }
  if (!(value instanceof Runtime)) badArgument('a value', 'a Runtime, Arena or Segment', value);
  const { module, memory } = value._instance.parts;
  // WebKitGTK makes a shared memory all the same, and then refuses to post it.
  if (!globalThis.SharedArrayBuffer) {
    fail('unsupported', 'this engine has no SharedArrayBuffer; let each worker load its own');
  }
  return ticket(memory, { module, memory });
}

/**
 * Starts this worker's own runtime on a shared memory, with a stack and thread-local storage that
 * `leaveRuntime` gives back.
 * @param {Ticket<Runtime>} ticket
 * @param {LoadOptions} [options]
 * @returns {Promise<Runtime>}
 */
export async function joinRuntime(ticket, options = {}) {
  const { memseg, module, memory } = /** @type {any} */ (ticket) ?? {};
  if (!module) badArgument('a ticket', 'share(runtime)', ticket);
  checkOptions(options, LOAD_OPTIONS);
  memoryIds.set(memory, memseg);
  const launch = withChecks(launchCore)(module, options, [{ env: { memory } }], {
    prepare(exports) {
      options.wasi?.initialize({ exports: { memory: exports.memory } });
      // The first stack starts at address 0, so the pointer that an instance starts with is its size.
      const size = exports.__stack_pointer.value;
      if (onSpareStack(exports, 'mseg_thread_join'))
        fail('memory', 'there is no room for another stack');
      const top = exports.__stack_pointer.value;
      stackLimits.set(exports, [top, top - size]);
      exports.__set_stack_limits?.(top, top - size);
    },
  });
  return instantiate(module, launch);
}

/**
 * The arena or segment of a ticket. If that has closed, or is confined to another thread, each use
 * of it says so.
 * @template {Arena | Segment} T
 * @param {Runtime} runtime
 * @param {Ticket<T>} ticket
 * @returns {T}
 */
export function receive(runtime, ticket) {
  const instance = instanceOf(runtime);
  const { memseg, handle, view } = /** @type {any} */ (ticket) ?? {};
  if (!handle || memseg !== idOf(instance.parts.memory)) {
    badArgument('a ticket', 'of an arena or segment of this memory', ticket);
  }
  const core = coreOf(instance, 'a ticket');
  const state = handle.flags & FOREVER ? core.global() : core.stateOf(handle);
  return /** @type {T} */ (
    view ? new Segment(state.life ?? state.current(), view[0], view[1], view[2]) : arenaOf(state)
  );
}

/**
 * Gives back a joined runtime's stack, thread-local storage and pools. It is `closed` from then on.
 * @param {Runtime} runtime
 */
export function leaveRuntime(runtime) {
  const instance = instanceOf(runtime);
  const { parts, recovery, scratch } = instance;
  idOf(parts.memory);
  const core = coreOf(instance, 'leaving');
  recovery.saveStack(); // closed, the second time
  // A call that is using the scratch makes leaving `busy` below.
  if (scratch.used === 0) parts.free(takeBlock(scratch));
  const code = core.holds ? 'busy' : CODES[onSpareStack(parts.exports, 'mseg_thread_leave')];
  if (code === 'busy')
    fail(code, 'end the calls, borrows and confined arenas of this worker first');
  if (code === 'unsupported') fail(code, 'only a joined runtime can leave');
  core.shutDown(() => fail('closed', 'this worker has left the runtime'));
  if (code === 'corrupt') fail(code, 'the C stack overflowed; build with a larger STACK_SIZE');
}
