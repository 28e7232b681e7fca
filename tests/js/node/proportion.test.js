// Ten times the work takes about ten times the steps. Steps are counted, never timed.
import { attach, c } from 'memseg';
import { Book, bindBooks, Page, PageHandle, Span } from '../support/books.js';
import { assert, openRuntime, test, testEach } from '../support/index.js';

/** How many items the language's own searches and iterators visit while `work` runs. */
function stepsOf(work) {
  let steps = 0;
  const iterators = [new Map().keys(), new Set().keys()].map(Object.getPrototypeOf);
  const real = [Array.prototype.find, ...iterators.map(({ next }) => next)];
  Array.prototype.find = function (matches) {
    return real[0].call(this, (...given) => ++steps && matches(...given));
  };
  iterators.forEach((prototype, i) => {
    prototype.next = function () {
      steps++;
      return real[i + 1].call(this);
    };
  });
  try {
    work();
  } finally {
    [Array.prototype.find, iterators[0].next, iterators[1].next] = real;
  }
  return steps;
}

function assertInProportion(count, work) {
  const [few, many] = [count, 10 * count].map((n) => stepsOf(() => work(n)));
  assert.ok(
    many <= 13 * Math.max(few, count),
    `${few} steps for ${count}, and ${many} for ten times as many`,
  );
}

const debug = { fixture: 'calls', debug: true };

testEach('debug calls on slices', debug, (rt) => {
  const sum = rt.bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);
  assertInProportion(500, (count) =>
    rt.scope((arena) => {
      for (let i = 0; i < count; i++) sum(arena.allocate(64).asSlice(1));
    }),
  );
});

testEach('live debug borrows', debug, (rt) => {
  assertInProportion(500, (count) =>
    rt.scope((arena) => {
      const borrows = Array.from({ length: count }, () => arena.allocate(64).borrow(Uint8Array));
      for (const borrow of borrows) borrow.release();
    }),
  );
});

test('paths into one struct', () => {
  assertInProportion(500, (count) => {
    const names = Array.from({ length: count }, (_, i) => `member${i}`);
    const Wide = c.struct(names.map((name) => [name, c.i32]));
    names.forEach((name, i) => void assert.equal(Wide.path(name).offset(), 4 * i));
  });
});

test("growths of an attached module's memory", async () => {
  const growths = [];
  for (const count of [20_000, 200_000]) {
    const rt = await openRuntime({ core: false });
    const { memory } = rt.exports;
    const arena = rt.arena();
    const buffers = new Set();
    for (let i = 0; i < count; i++) {
      arena.allocateUnzeroed(1024);
      buffers.add(memory.buffer);
    }
    growths.push(buffers.size);
    assert.ok(memory.buffer.byteLength < 1.3 * 1024 * count);
  }
  assert.ok(growths[1] < 2 * growths[0], `${growths} growths`);
});

const books = { fixture: 'books', debug: false };

testEach('references to one object, closed oldest first', books, (rt) => {
  const { make, ref } = bindBooks(rt);
  assertInProportion(2000, (count) => {
    const all = [make('a')];
    for (let i = 1; i < count; i++) all.push(ref(all[0]));
    for (const book of all) book.close();
  });
});

testEach('one shared object, found within many owners', books, (rt) => {
  const { make } = bindBooks(rt);
  const shared = rt.bind(() => 8, [Book], c.within(PageHandle, 0));
  assertInProportion(500, (count) => {
    const all = Array.from({ length: count }, () => make('a'));
    for (const book of all) shared(book);
    for (const book of all) book.close();
  });
});

testEach('structs with a buffer member, in and out', books, (rt) => {
  const sum = rt.bind('sum_spans', [c.inout(Span), c.lengthOf(0)], c.i32);
  assertInProportion(2000, (count) =>
    rt.scope((arena) => {
      const spans = Array.from({ length: count }, () => ({ items: arena.allocate(64).fill(1) }));
      assert.equal(sum(spans), count);
    }),
  );
});

testEach('a list in one arena, passed as it grows', books, (rt) => {
  const numberOf = rt.bind('page_number', [c.record(Page)], c.i32);
  assertInProportion(500, (count) =>
    rt.scope((arena) => {
      for (let i = 0, next = null; i < count; i++) {
        next = arena.allocateFrom(Page, { number: i, next });
        assert.equal(numberOf(next), i);
      }
    }),
  );
});

// This is last, since Node 20 has no such memory, and misreads detached views once it has seen one.
test('accesses to a memory whose buffer is resizable make no views', () => {
  const buffer = new ArrayBuffer(2 ** 16, { maxByteLength: 2 ** 17 });
  let looks = 0;
  const rt = attach({
    get HEAPU8() {
      looks++;
      return new Uint8Array(buffer);
    },
    malloc: () => 1024,
    free() {},
  });
  const before = rt.globalArena.wrap(1024, 4000);
  buffer.resize(2 ** 17);
  const after = rt.globalArena.wrap(2 ** 16, 4000);
  looks = 0;
  for (let i = 0; i < 1000; i++) {
    before.setI32At(i, i);
    after.setI32At(i, before.getI32At(i) * 2);
  }
  assert.equal(new Int32Array(buffer, 2 ** 16)[999], 1998);
  assert.equal(looks, 0);
});
