// Makes a random declaration's calls, and logs what C sees and what the caller gets.
import assert from 'node:assert/strict';

export const SEED = Number(process.env.MEMSEG_SEED ?? 20_260_101);
const EVENTS = ['none', 'none', 'none', 'grow', 'trap', 'nest', 'call back'];

export const randomCalls = (choose, declaration) =>
  choose.list(1, 5, () => ({ ...declaration.randomCall(), event: choose.of(EVENTS) }));

/** What is left of a value or an error when identity is set aside. */
function plain(value) {
  if (value instanceof Error) return { name: value.name, message: value.message.split('\n')[0] };
  if (Array.isArray(value)) return value.map(plain);
  if (value?.hexDump) return value.isAlive ? value.copyOut() : 'closed';
  return value?.toJSON ? value.toJSON() : value;
}

/** `bindTo(inC)` gives the function to call, whose C is that. `rt` must be new. */
export async function play(rt, declaration, calls, bindTo, isAsync) {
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
    if (call.event === 'nest' && waiting.length && !isAsync) makeCall();
    current = call;
    if (call.event === 'call back' && callback) {
      const pointer = exports.__indirect_function_table.get(callback.address);
      log.push({ answered: pointer(...raws) });
    }
    const result = declaration.respond(rt, raws, call);
    if (call.event === 'trap') exports.write_then_trap(8);
    return result;
  }
  const bound = await bindTo(inC);

  function makeCall() {
    current = waiting.shift();
    const values = current.makeValues(arena);
    const note = (key) => (outcome) =>
      log.push({ [key]: plain(outcome), after: values.map(plain) });
    if (isAsync) return bound(...values).then(note('returned'), note('threw'));
    try {
      return note('returned')(bound(...values));
    } catch (error) {
      return note('threw')(error);
    }
  }

  const stack = exports.__stack_pointer.value;
  while (waiting.length) await makeCall();
  assert.equal(exports.__stack_pointer.value, stack);
  arena.close();
  return log;
}

/** Asserts that the logs of that many declarations were worth comparing. */
export function checkVariety(t, logs) {
  const entries = logs.flat();
  const counts = ['returned', 'threw', 'calledBack'].map(
    (key) => entries.filter((it) => key in it).length,
  );
  t.diagnostic(`${counts[0]} returned, ${counts[1]} threw, and ${counts[2]} called back`);
  assert.ok(
    counts[0] > logs.length / 2 && counts[1] > logs.length / 4 && counts[2] > logs.length / 40,
  );
}
