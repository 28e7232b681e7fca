import { assert, openRuntime, testEach, throwsCode, throwsSame } from '../support/index.js';
import { ramp } from '../support/values.js';

const debug = { debug: true, fixture: 'basic' };
const here = 'debug\\.test\\.js:\\d+';

for (const ending of ['close', 'retire', 'reset']) {
  testEach(`${ending} finds a write just outside an allocation, and still frees`, debug, (rt) => {
    for (const [offset, problem] of [
      [24, 'past the end'],
      [-1, 'before the start'],
    ]) {
      rt.scope(
        (arena) => {
          arena.allocate(8);
          const segment = arena.allocate(24);
          rt.exports.poke(segment.address + offset, 1);
          const message = new RegExp(`${problem}.* 24-byte .*"frame"\\s+allocated at .*${here}`);
          throwsCode('corrupt', () => arena[ending](), message);
          assert.deepEqual([segment.isAlive, rt.stats().liveBytes], [false, 0]);
        },
        { name: 'frame' },
      );
    }
  });
}

testEach('an overrun is found in a shared arena, and at the last release too', debug, (rt) => {
  for (const shared of [false, true]) {
    const arena = rt.arena({ shared });
    const segment = arena.allocate(8);
    const borrow = segment.borrow(Uint8Array);
    rt.exports.poke(segment.address + 8, 1);
    arena.retire();
    throwsCode('corrupt', () => borrow.release());
  }
});

testEach('freed memory is poisoned', debug, (rt) => {
  const { address } = rt.scope((arena) => arena.allocate(256).fill(1));
  assert.equal(rt.exports.peek(address + 128), 0xdd);
});

testEach(
  'a borrow is a copy unless it demands not, and an escaped view reaches nothing',
  debug,
  (rt) =>
    rt.scope((arena) => {
      for (const segment of [arena.copyIn(ramp(4)), arena.lend(ramp(4))]) {
        const escaped = segment.borrow(Uint8Array, (view) => view);
        escaped[0] = 9;
        assert.deepEqual([escaped.length, segment.getU8(0)], [0, 0]);
        assert.equal(
          segment.borrow(Uint8Array, (_, { isCopy }) => isCopy, { copy: false }),
          false,
        );
      }
    }),
);

testEach('overlapping borrows are corrupt if either writes', debug, (rt) => {
  const arena = rt.arena();
  const bytes = ramp(8);
  const native = arena.allocate(8);
  for (const [a, b] of [
    [native, native],
    [arena.lend(bytes), arena.lend(bytes)],
  ]) {
    const nest = (outer, inner, offset) => {
      const within = () => b.asSlice(offset).borrow(Uint8Array, () => 'both', { mode: inner });
      return a.asSlice(0, 4).borrow(Uint8Array, within, { mode: outer });
    };
    throwsCode('corrupt', () => nest('write', 'read', 3), /borrowed twice/);
    throwsCode('corrupt', () => nest('read', 'readwrite', 3));
    assert.deepEqual([nest('read', 'read', 3), nest('write', 'write', 4)], ['both', 'both']);
  }
  arena.close();
});

testEach('a write through a read borrow is corrupt', debug, (rt) => {
  const arena = rt.arena();
  const segment = arena.allocate(8);
  const write = (view) => view[5]++;
  throwsCode('corrupt', () => segment.asReadOnly().borrow(Uint8Array, write), /byte 5 /);
  assert.equal(segment.getU8(5), 0);
  throwsCode('corrupt', () => segment.borrow(Uint8Array, write, { mode: 'read', copy: false }));
  arena.close();
});

testEach('closed says where the arena was opened, and where it ended', debug, (rt) => {
  for (const [ending, verb, shared] of [
    ['close', 'closed'],
    ['reset', 'reset'],
    ['close', 'closed', true],
  ]) {
    const arena = rt.arena({ shared });
    const segment = arena.allocate(8);
    arena[ending]();
    const places = new RegExp(`opened at .*debug\\.test\\.js:(\\d+).*\\s+${verb} at .*js:(\\d+)`);
    const [, opened, ended] = throwsCode('closed', () => segment.getU8(0), places).message.match(
      places,
    );
    assert.equal(ended - opened, 2);
    arena[Symbol.dispose]();
  }
});

testEach('the list of open arenas has their origins in debug mode only', (rt, kind) => {
  const arena = rt.arena({ name: 'leak' });
  arena.allocate(24);
  const [{ name, liveBytes, origin }, ...others] = rt.listArenas();
  assert.deepEqual([name, liveBytes, others], ['leak', 24, []]);
  assert.match(origin, kind.debug ? new RegExp(here) : /^$/);
  arena.close();
});

testEach('a report goes to console.warn by default', { debug: true }, async (_, kind) => {
  const rt = await openRuntime(kind);
  const { warn } = console;
  const warnings = [];
  const writeAndFail = (view) => {
    view[0] = 1;
    throw 'mine';
  };
  const misuse = (arena) => arena.allocate(1).borrow(Uint8Array, writeAndFail, { mode: 'read' });
  console.warn = (error) => warnings.push(error.code);
  try {
    throwsSame('mine', () => rt.scope(misuse));
  } finally {
    console.warn = warn;
  }
  assert.deepEqual(warnings, ['corrupt']);
});
