// C that suspends through the engine's JSPI.
import { attach, c } from 'memseg';
import { assert, rejectsCode, testEach, throwsCode } from '../support/index.js';
import { race } from '../support/races.js';

const waiting = { fixture: 'waiting', bothWays: true };
const Wait = c.function([c.int], c.int, { async: true, onThrow: 7 });
const nextTask = () => new Promise((done) => setTimeout(done));
const copying = (rt, type = Wait) =>
  rt.bindAsync('wait_then_copy', [type, c.out(c.u8), c.in(c.u8), c.lengthOf(2)], c.int);

/** A function that C waits for, which says when it has been called. */
function gate() {
  const opened = {};
  opened.reached = new Promise((reach) => {
    opened.wait = () =>
      new Promise((resolve, reject) => reach(Object.assign(opened, { resolve, reject }) && 0));
  });
  return opened;
}

/** An import that suspends, as a function pointer. Unlike a callback, memseg does not see it. */
function rawImport(rt, wait) {
  // biome-ignore format: a section a line
  const reexporting = new WebAssembly.Module(Uint8Array.of(
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
    1, 6, 1, 0x60, 1, 0x7f, 1, 0x7f,
    2, 5, 1, 0, 0, 0, 0,
    7, 4, 1, 0, 0, 0,
  ));
  const imports = { '': { '': new WebAssembly.Suspending(wait) } };
  const table = rt.exports.__indirect_function_table;
  const address = table.grow(1);
  table.set(address, new WebAssembly.Instance(reexporting, imports).exports['']);
  return address;
}

if (!WebAssembly.Suspending) {
  // Only WebKit and Node before 24 may come here: see tests/js/policy.test.js.
  testEach('without JSPI, an async callback is unsupported', waiting, (rt) =>
    rejectsCode(
      'unsupported',
      copying(rt)(async () => 0, new Uint8Array(1), new Uint8Array(1)),
      /JSPI/,
    ),
  );
} else {
  testEach('overlapping calls keep their frames, whatever wakes first', waiting, async (rt) => {
    const nest = rt.bindAsync('nest', [c.pointer, c.int, c.int], c.int);
    const nestNow = rt.bind('nest', [c.function([c.int], c.int), c.int, c.int], c.int);
    const stack = rt.exports.__stack_pointer.value;
    await rt.scope(async (arena) => {
      for (let seed = 1; seed <= 10; seed++) {
        const damage = await race(seed, (wait) => {
          const pointer =
            seed % 2 ? arena.callback([c.int], c.int, wait, { async: true }) : rawImport(rt, wait);
          return {
            start: (token, depth) => nest(pointer, token, depth),
            meanwhile: () => nestNow(() => 0, 99, 5),
          };
        });
        assert.equal(damage, 0);
      }
    });
    assert.equal(rt.exports.__stack_pointer.value, stack);
  });

  testEach(
    'the race does find damage when there is no queue',
    { fixture: 'waiting' },
    async (rt) => {
      const nest = WebAssembly.promising(rt.exports.nest);
      const stack = rt.exports.__stack_pointer.value;
      const unqueued = (wait) => {
        const pointer = rawImport(rt, wait);
        return { start: (token, depth) => nest(pointer, token, depth), meanwhile: () => 0 };
      };
      assert.ok((await race(1, unqueued)) > 0);
      rt.exports.__stack_pointer.value = stack;
    },
  );

  testEach('growth or a close while a call is suspended loses nothing', waiting, async (rt) => {
    const opened = gate();
    const arena = rt.arena();
    const output = new Uint8Array(2);
    const done = copying(rt)(opened.wait, output, arena.copyIn(Uint8Array.of(1, 2)));
    await opened.reached;
    throwsCode('busy', () => arena.close());
    arena.retire();
    rt.exports.memory.grow(1);
    rt.scope((other) => other.allocate(4096).fill(9));
    opened.resolve(3);
    assert.deepEqual([await done, [...output], rt.stats().openArenas], [3, [1, 2], 0]);
  });

  testEach(
    "a rejection or a late trap is its own call's, and the stack is put back",
    waiting,
    async (rt) => {
      const stack = rt.exports.__stack_pointer.value;
      const failure = new Error('rejected');
      const rejecting = () => nextTask().then(() => Promise.reject(failure));
      const outputs = [0, 1, 2, 3].map(() => new Uint8Array(1));
      const waits = [
        rejecting,
        () => nextTask().then(() => -1),
        rawImport(rt, rejecting),
        async () => 4,
      ];
      const copy = copying(rt);
      const results = await Promise.allSettled(
        waits.map((wait, i) => copy(wait, outputs[i], Uint8Array.of(9))),
      );
      assert.deepEqual(
        results.map(({ reason, value }) => reason?.name ?? value),
        ['Error', 'RuntimeError', 'Error', 4],
      );
      // C runs on after a callback's rejection, but not after an import's.
      assert.deepEqual(
        outputs.flatMap((it) => [...it]),
        [9, 9, 0, 9],
      );
      assert.equal(rt.exports.__stack_pointer.value, stack);
    },
  );

  testEach(
    "an exception waits through later suspensions, and is no other call's",
    waiting,
    async (rt) => {
      let waits = 0;
      const add = rt.bind('add', [c.int, c.int], c.int);
      const wait = async () => {
        if (waits++ === 0) throw new RangeError('first');
        await nextTask();
        return add(1, -1);
      };
      await assert.rejects(
        rt.bindAsync('nest', [Wait, c.int, c.int], c.int)(wait, 1, 2),
        RangeError,
      );
      assert.equal(waits, 5);
    },
  );

  testEach(
    'an async callback keeps what it was lent until its promise settles',
    waiting,
    async (rt) => {
      const type = c.function([c.inout(c.u8), c.lengthOf(0)], c.int, { async: true });
      let lent;
      const wait = async (bytes) => {
        lent = bytes;
        await nextTask();
        bytes.setU8(1, 40);
        return 2;
      };
      assert.deepEqual(
        [await rt.bindAsync('wait_with_bytes', [type], c.int)(wait), lent.isAlive],
        [42, false],
      );
    },
  );

  testEach('a call that would wait for the one that waits for it is busy', waiting, async (rt) => {
    const add = rt.bindAsync('add', [c.int, c.int], c.int);
    const nest = rt.bindAsync('nest', [Wait, c.int, c.int], c.int);
    await rejectsCode(
      'busy',
      nest(() => add(0, 0), 1, 0),
      /add would wait for ever/,
    );
    await rejectsCode(
      'busy',
      nest(
        rawImport(rt, () => add(0, 0)),
        1,
        0,
      ),
    );
    let waits = 0;
    await rejectsCode(
      'busy',
      nest(() => (waits++ ? add(0, 0) : nextTask().then(() => 0)), 1, 1),
    );
    assert.equal(await add(1, 2), 3);
  });

  testEach(
    'two runtimes over one instance share its queue',
    { ...waiting, core: false },
    async (rt, _, { options }) => {
      const stack = rt.exports.__stack_pointer.value;
      const calls = [rt, attach(rt.exports, options)].map((each, i) =>
        each.bindAsync('nest', [Wait, c.int, c.int], c.int)(
          () => nextTask().then(() => 0),
          i + 1,
          2 - i,
        ),
      );
      assert.deepEqual(
        [await Promise.all(calls), rt.exports.__stack_pointer.value],
        [[0, 0], stack],
      );
    },
  );

  testEach('C that suspends under bind is refused by name', waiting, (rt) => {
    const nest = rt.bind('nest', [Wait, c.int, c.int], c.int);
    const stack = rt.exports.__stack_pointer.value;
    for (const wait of [async () => 0, rawImport(rt, async () => 0)]) {
      throwsCode('unsupported', () => nest(wait, 1, 1), /bindAsync/);
    }
    assert.equal(rt.exports.__stack_pointer.value, stack);
  });
}
