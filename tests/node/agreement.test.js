// Compiled and interpreted calls must agree: on what C sees, on what the caller gets, and on errors.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { openRuntime } from '../js/support/index.js';
import { watchWay } from '../js/support/ways.js';
import { chooser, randomDeclaration } from './random-calls.js';

const SEED = 20_260_101;
const RUNS = 1000;
const EVENTS = ['none', 'none', 'none', 'grow', 'trap', 'nest', 'call back'];

/** Every source that the compiler has made a function of. */
const sources = new Set();
globalThis.Function = new Proxy(Function, {
  construct(target, texts) {
    sources.add(texts.at(-1));
    return Reflect.construct(target, texts);
  },
});

/** What is left of a value or an error when identity is set aside. */
function plain(value) {
  if (value instanceof Error) return { name: value.name, message: value.message };
  if (Array.isArray(value)) return value.map(plain);
  if (value?.hexDump) return value.isAlive ? value.copyOut() : 'closed';
  return value?.toJSON ? value.toJSON() : value;
}

function outcomeOf(run) {
  try {
    return { returned: plain(run()) };
  } catch (error) {
    return { threw: plain(error) };
  }
}

/** Makes the calls on a new runtime, so that the first is a first use, and logs all that happens. */
async function play(way, core, declaration, calls) {
  const watch = watchWay(way);
  const rt = await openRuntime({ core, fixture: 'calls', ...watch.options });
  const { exports } = rt;
  const arena = rt.arena();
  const log = [];
  const waiting = [...calls];
  let current;

  const callback = declaration.callbackOf(arena, (...values) => {
    log.push({ calledBack: values.map(plain) });
    return current.answer;
  });

  function inC(...raws) {
    const call = current;
    log.push({ raws, bytes: declaration.bytesAt(rt, raws, call) });
    if (call.event === 'grow') exports.memory.grow(1);
    if (call.event === 'nest' && waiting.length) makeCall();
    current = call;
    if (call.event === 'call back' && callback) {
      const pointer = exports.__indirect_function_table.get(callback.address);
      log.push({ answered: pointer(...raws) });
    }
    const result = declaration.respond(rt, raws, call);
    if (call.event === 'trap') exports.write_then_trap(8);
    return result;
  }
  const bound = rt.bind(inC, declaration.parameters, declaration.result);

  function makeCall() {
    const call = waiting.shift();
    const values = call.makeValues(arena);
    current = call;
    log.push({ ...outcomeOf(() => bound(...values)), after: values.map(plain) });
  }

  const stack = exports.__stack_pointer.value;
  while (waiting.length) makeCall();
  assert.equal(exports.__stack_pointer.value, stack);
  arena.close();
  return { log, counts: watch.counts };
}

test('the two ways agree on random declarations and arguments', async (t) => {
  const total = { compiled: 0, interpreted: 0, threw: 0, calledBack: 0 };
  const property = fc.asyncProperty(fc.gen(), async (generate) => {
    const choose = chooser(generate);
    const declaration = randomDeclaration(choose);
    const calls = choose.list(1, 5, () => ({
      ...declaration.randomCall(),
      event: choose.of(EVENTS),
    }));
    const core = choose.chance(2);
    const interpreted = await play('interpreted', core, declaration, calls);
    const compiled = await play('compiled', core, declaration, calls);
    assert.deepEqual(compiled.log, interpreted.log);
    assert.equal(interpreted.counts.compiled, 0);
    for (const key of ['compiled', 'interpreted']) total[key] += compiled.counts[key];
    for (const key of ['threw', 'calledBack'])
      total[key] += compiled.log.filter((it) => key in it).length;
  });
  await fc.assert(property, {
    seed: Number(process.env.MEMSEG_SEED ?? SEED),
    numRuns: RUNS,
    unbiased: true,
    endOnFailure: true,
  });
  t.diagnostic(JSON.stringify(total));
  assert.ok(
    total.compiled > RUNS && total.compiled > 3 * total.interpreted,
    'too few were compiled',
  );
  assert.ok(
    total.threw > RUNS / 4 && total.calledBack > RUNS / 20,
    'too few failed, or called back',
  );
});

test('emitted code calls only what it is given, also where it seldom goes', () => {
  const known = new Set([
    'if',
    'for',
    'catch',
    'return',
    'BigInt',
    'interpret',
    'target',
    'handler',
  ]);
  assert.ok(sources.size > RUNS);
  for (const source of sources) {
    const given = source.match(/const \{ (.*) \} = support;/)[1].split(', ');
    for (const [, name] of source.matchAll(/(?<![.\w])(?!constant)([a-zA-Z]\w*) ?\(/g)) {
      assert.ok(known.has(name) || given.includes(name), `${name} is not defined`);
    }
  }
});
