// A worker for workerd. A request names one of the cases, and the answer is its failure or "ok".
import assert from 'node:assert/strict';
import { attach, c, compiler, load, loadShared, SegmentError, wasmHook } from 'memseg';
import core from 'memseg/memseg.wasm';
import callsWasm from './calls.wasm';
import { checkPlain, checks, shopChecks } from './checks.js';
import { job } from './job.js';
import openPlain from './numbers.js';
import plainWasm from './numbers.wasm';
import * as shop from './shop.js';
import shopWasm from './shop.wasm';

const NO_FILES = { wasi_snapshot_preview1: new Proxy({}, { get: () => assert.fail }) };

function attachCalls(options) {
  const instance = new WebAssembly.Instance(callsWasm, NO_FILES);
  instance.exports._initialize();
  return attach(instance, options);
}

const openShop = () => shop.default(shopWasm, { checks });
const bindSum = (rt) => rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);

const refuses = (code, attempt, advice) =>
  assert.rejects(
    async () => attempt(),
    (error) => error instanceof SegmentError && error.code === code && advice.test(error.message),
  );

// Newer dates let a worker compile as it starts, and what it has learnt then must not mislead it.
const early = attachCalls({ compiler });
const earlyCount = early.bind('call_count', [], c.i32);

const { 'an async function waits, or says that the engine cannot': _, ...synchronous } = shopChecks;

const cases = {
  'a request compiles neither Wasm nor JavaScript'() {
    const empty = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
    assert.throws(() => new WebAssembly.Module(empty), WebAssembly.CompileError);
    assert.throws(() => Reflect.construct(Function, ['return 1']), EvalError);
  },

  async 'the core loads from its imported Module'() {
    const rt = await load(core);
    assert.equal(job(rt), '2,4,6');
    assert.equal(rt.globalArena.allocateString('text').getString(), 'text');
  },

  async 'a bound call works, with or without the compiler, and so does bindAsync'() {
    for (const rt of [attachCalls(), attachCalls({ compiler })]) {
      assert.equal(bindSum(rt)(Uint8Array.of(1, 2)), 3);
      assert.equal(await rt.bindAsync('length', [c.string], c.u32)('four'), 4);
    }
  },

  'a runtime from the start of the worker binds more in a request'() {
    const before = earlyCount();
    assert.equal(bindSum(early)(Uint8Array.of(1, 2)), 3);
    assert.equal(earlyCount(), before + 1);
  },

  'a declaration with too few parameters is refused': () =>
    refuses('argument', () => attachCalls().bind('sum', [c.u32], c.u32), /2 parameters/),

  'a generated module of scalars, arrays and strings works': async () =>
    checkPlain(await openPlain(plainWasm)),

  ...Object.fromEntries(
    Object.entries(synchronous).map(([name, check]) => [
      `in a generated module, ${name}`,
      async () => check(await openShop(), shop),
    ]),
  ),

  async 'what would compile Wasm says to import it'() {
    const bytes = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
    for (const attempt of [load, loadShared, () => load(bytes), () => wasmHook(bytes)]) {
      await refuses('unsupported', attempt, /import the \.wasm/);
    }
  },

  async 'a generated module that is not given its Module asks for it'() {
    await refuses('unsupported', openPlain, /Module/);
    await refuses('unsupported', () => shop.default(undefined, { checks }), /Module/);
  },

  async 'a callback that was not built in, or is asynchronous, points to memseg build'() {
    const byHand = () => early.scope((arena) => arena.callback([c.f32], c.f64, () => 0));
    await refuses('unsupported', byHand, /memseg build/);
    const api = await openShop();
    await refuses('unsupported', () => api.shop_wait(async () => 0), /synchronous/);
  },

  async 'debug mode works, or names the flag that it needs'() {
    const debugging = () => load(core, { debug: true });
    if (globalThis.WeakRef) assert.equal(job(await debugging()), '2,4,6');
    else await refuses('unsupported', debugging, /enable_weak_ref/);
  },
};

async function attempt(name) {
  try {
    await cases[name]();
    return 'ok';
  } catch (error) {
    return `${error}\n${error?.stack}`;
  }
}

export default {
  fetch: async (request) => new Response(await attempt(await request.text())),

  /** `workerd test` calls this. It sends each case to the worker as a request, and prints the answers. */
  async test(_, { self }) {
    const answers = {};
    for (const body of Object.keys(cases)) {
      answers[body] = await (await self.fetch('http://self/', { method: 'POST', body })).text();
    }
    console.log(JSON.stringify(answers));
  },
};
