// Members that are pointers: buffers with their lengths, and strings.
import { c, Segment } from 'memseg';
import { onlyBinds, testWays, watchedRuntime } from '../support/calls.js';
import { assert, test, throwsCode } from '../support/index.js';
import { testVocabulary } from '../support/vocabulary.js';

const Stream = c.struct({
  next_in: c.in(c.u8),
  avail_in: c.lengthOf('next_in'),
  avail_out: c.lengthOf('next_out'),
  next_out: c.out(c.u8),
  message: c.string,
});
const During = c.nullable(c.function([], c.void));
const pumping = (rt, type = c.record(Stream)) => rt.bind('pump', [type, During], c.i32);

function openStream(arena, input = arena, output = arena) {
  const stream = arena.allocate(Stream).record(Stream);
  stream.next_in = input.copyIn(Uint8Array.of(1, 2, 3));
  stream.next_out = output.allocate(2);
  return stream;
}

testVocabulary('assigning a segment sets its pointer and its length', (rt) => {
  rt.scope((arena) => {
    const stream = openStream(arena);
    const output = stream.next_out;
    assert.deepEqual([stream.avail_in, stream.avail_out, stream.message], [3, 2, null]);
    assert.equal(pumping(rt)(stream, null), 2);
    assert.deepEqual([[...output.copyOut()], [...stream.next_in.copyOut()]], [[1, 2], [3]]);
    assert.deepEqual([stream.next_out.byteLength, stream.message], [0, 'full']);
    stream.next_in = null;
    assert.deepEqual([stream.next_in, stream.avail_in], [null, 0]);
  });
});

testVocabulary('a call checks and holds them, however it is given the struct', (rt) => {
  for (const type of [c.record(Stream), c.pointer, c.inout(Stream), c.inout(c.u8)]) {
    const pump = pumping(rt, type);
    rt.scope((arena) => {
      const other = rt.arena();
      const whole = arena.allocate(Stream);
      const stream = whole.record(Stream);
      for (const given of [stream, whole]) {
        stream.next_in = arena.allocate(1);
        stream.next_out = other.allocate(2);
        assert.equal(
          pump(given, () => throwsCode('busy', () => other.close())),
          1,
        );
      }
      stream.next_in = arena.allocate(1);
      other.close();
      throwsCode('closed', () => pump(whole, null), /parameter 0 of pump: member "next_out"/);
      assert.deepEqual([stream.avail_in, stream.next_out.isAlive], [1, false]);
    });
  }
});

testVocabulary('a pair that has left its segment is refused', (rt) => {
  const pump = pumping(rt);
  rt.scope((arena) => {
    const stream = openStream(arena);
    stream.avail_out = 3;
    throwsCode('bounds', () => pump(stream, null), /"next_out" has 3 bytes at offset 0, outside/);
    throwsCode('bounds', () => stream.next_out);
    stream.avail_out = 1;
    assert.equal(pump(stream, null), 1);
    const empty = arena.allocate(Stream).record(Stream);
    empty.avail_out = 1;
    throwsCode('bounds', () => pump(empty, null), /NULL, but avail_out is not 0/);
    const whole = arena.allocateFrom(Stream, stream);
    whole.setU32(0, whole.getU32(0) - 8);
    throwsCode('bounds', () => pump(whole, null), /"next_in"/);
  });
});

testVocabulary('a segment that has been used up may close', (rt) => {
  rt.scope((arena) => {
    const pump = pumping(rt);
    const stream = rt.scope((output) => {
      const opened = openStream(arena, arena, output);
      pump(opened, null);
      return opened;
    });
    assert.equal(pump(stream, null), 0);
  });
});

testVocabulary('a destructor is given a stale pair as NULL, and so still runs', (rt) => {
  const seen = [];
  rt.scope((arena) => {
    const stream = rt.scope((output) => openStream(arena, arena, output));
    rt.scope((other) => Object.assign(stream, { message: other.allocateString('gone') }));
    arena.own(stream, () => seen.push(pumping(rt)(stream, null), stream.next_out, stream.avail_in));
  });
  assert.deepEqual(seen, [0, null, 3]);
});

testVocabulary('what a member points to is followed, in circles too', (rt) => {
  const Holder = c.struct({ inner: c.inout(c.u8) });
  const same = rt.bind('same', [c.pointer], c.void);
  rt.scope((arena) => {
    const [first, second] = [arena.allocate(Holder), arena.allocate(Stream, 100)];
    first.record(Holder).inner = second;
    second.record(Stream).next_in = first;
    same(first);
    rt.scope((other) =>
      Object.assign(second.record(Stream, 20 * 99), { next_in: other.allocate(1) }),
    );
    throwsCode('closed', () => same(first), /"next_in"/);
    same(second.asSlice(20, 20 * 98));
  });
});

testVocabulary(
  'a member takes only what C can be given',
  (rt) => {
    rt.scope((arena) => {
      const stream = openStream(arena);
      const assigning = (members) => () => Object.assign(stream, members);
      for (const bad of [new Uint8Array(1), Segment.of(new ArrayBuffer(1)), 8, undefined]) {
        throwsCode('argument', assigning({ next_in: bad }), /native segment/);
      }
      throwsCode('readonly', assigning({ next_out: arena.allocate(1).asReadOnly() }));
      throwsCode('closed', assigning({ next_in: rt.scope((other) => other.allocate(1)) }));
      assert.deepEqual([stream.avail_in, stream.avail_out], [3, 2]);
      const Small = c.struct({ at: c.in(c.u16, { count: 2 }), count: c.lengthOf('at', c.u8) });
      const making = (value) => () => arena.allocateFrom(Small, value);
      throwsCode('argument', making({ at: arena.allocate(512) }), /"count"/);
      throwsCode('argument', making({ at: arena.allocate(5) }), /multiple of 2/);
      throwsCode('alignment', making({ at: arena.allocate(5).asSlice(1) }));
      throwsCode('bounds', making({ at: arena.allocate(2) }));
      throwsCode('bounds', making({ at: arena.allocate(4), count: 3 }));
      throwsCode('unsupported', () => Segment.of(new ArrayBuffer(20)).get(Stream));
    });
  },
  onlyBinds,
);

testVocabulary('a struct as an object has its members checked, held and moved on', (rt) => {
  const pump = pumping(rt, c.inout(Stream));
  const arena = rt.arena();
  const stream = {
    next_in: arena.copyIn(Uint8Array.of(1, 2, 3)),
    next_out: arena.allocate(2),
    message: null,
  };
  assert.equal(
    pump(stream, () => throwsCode('busy', () => arena.close())),
    2,
  );
  assert.deepEqual([stream.avail_in, stream.next_in.getU8(0), stream.message], [1, 3, 'full']);
  arena.close();
  throwsCode('closed', () => stream.next_in.getU8(0));
  throwsCode('closed', () => pump(stream, null));
});

testVocabulary("C's own struct comes back as a record", (rt) => {
  const stream = rt.bind('own_stream', [], c.record(Stream))();
  assert.deepEqual([[...stream.next_in.copyOut()], stream.message], [[7, 8, 9], 'mine']);
  stream.avail_in = 2;
  rt.scope((arena) => {
    stream.next_out = arena.allocate(8);
    assert.equal(pumping(rt)(stream, null), 2);
    throwsCode('argument', () => Object.assign(stream, { message: 'text' }), /nothing would own/);
  });
  assert.equal(rt.bind('same', [c.pointer], c.record(Stream))(null), null);
});

testVocabulary('c.record takes only a native record or segment of its layout', (rt) => {
  const pump = pumping(rt);
  rt.scope((arena) => {
    const room = arena.allocate(64);
    throwsCode('argument', () => pump({ next_in: null }, null), /native memory/);
    throwsCode('argument', () => pump(null, null));
    throwsCode('argument', () => pump(Segment.of(new ArrayBuffer(20)), null));
    throwsCode(
      'argument',
      () => pump(room.record(c.struct({ x: c.sequence(c.i32, 5) })), null),
      /a record of/,
    );
    throwsCode('bounds', () => pump(room.asSlice(0, 19), null));
    throwsCode('alignment', () => pump(room.asSlice(1), null));
    throwsCode('readonly', () => pump(room.asReadOnly(), null));
    assert.equal(pump(room.record(c.partial(Stream)), null), 0);
  });
});

const Person = c.struct({ name: c.chars(8), title: c.string, mood: c.enum({ sad: 0, glad: 1 }) });

testVocabulary('text members cross by value, in arrays, and as a lone pointer', (rt) => {
  const promote = rt.bind('promote', [Person], Person);
  const ada = { name: 'ada', title: 'Dr', mood: 'sad' };
  assert.deepEqual(promote(ada), { name: 'Dda', title: 'chief', mood: 1 });
  assert.equal(promote({ ...ada, title: null }).name, '?da');
  throwsCode(
    'bounds',
    () => promote({ ...ada, name: 'éééé' }),
    /parameter 0 of promote: member "name" has room for 7 bytes, not 8/,
  );
  throwsCode('argument', () => promote({ ...ada, title: 'a\0' }));
  throwsCode('argument', () => promote({ ...ada, title: 1 }), /member "title"/);
  const measure = rt.bind('measure_titles', [c.inout(Person), c.lengthOf(0)], c.u32);
  const people = [{ ...ada }, { ...ada, title: 'Baroness' }];
  assert.deepEqual([measure(people), people[1].title, people[1].mood], [10, 'Baroness', 0]);
  const Label = c.struct({ text: c.string });
  assert.deepEqual(rt.bind('label_rest', [Label], Label)({ text: 'abc' }), { text: 'bc' });
  const apply = rt.bind('apply', [c.function([c.int], Label), c.int], c.string);
  rt.scope((arena) =>
    assert.equal(
      apply(() => ({ text: arena.allocateString('x') }), 0),
      'x',
    ),
  );
  throwsCode('argument', () => apply(() => ({ text: 'x' }), 0), /nothing would own/);
});

testWays("a call's strings are freed, also when it fails", async (options) => {
  const { rt, heap } = await watchedRuntime(options, 'vocabulary');
  const promote = rt.bind(
    'promote',
    [c.struct({ a: c.string, b: c.string, c: c.string, d: c.int })],
    Person,
  );
  const value = { a: 'a', b: 'b', c: 'c', d: 0 };
  promote(value);
  const { size } = heap.blocks;
  heap.before = () => heap.blocks.size < size + 2;
  throwsCode('memory', () => promote(value), /parameter 0 of promote/);
  assert.equal(heap.blocks.size, size);
});

testVocabulary("a string in a record is put in the record's arena", (rt) => {
  const Named = c.struct({
    size: c.lengthOf('text', c.u64),
    text: c.text({ encoding: 'utf16le' }),
    all: c.sequence(c.string, 2),
  });
  const same = rt.bind('same', [c.record(Named)], c.void);
  rt.scope((arena) => {
    const named = arena.allocateFrom(Named, { text: 'a\0b', all: ['x', null] }).record(Named);
    assert.deepEqual(named.toJSON(), { size: 6n, text: 'a\0b', all: ['x', null] });
    same(named);
    named.size = 20n;
    throwsCode('bounds', () => same(named));
    throwsCode('bounds', () => named.text);
    named.text = null;
    rt.scope((other) => named.all.set(1, other.allocateString('y')));
    throwsCode('closed', () => named.all.get(1));
    throwsCode('closed', () => same(named));
    throwsCode('unterminated', () => named.all.set(1, arena.allocate(1).fill(1)));
  });
});

test('a member that makes no sense is refused', () => {
  for (const members of [
    { count: c.lengthOf('absent') },
    { at: c.pointer, count: c.lengthOf('at') },
    { at: c.in(c.u8), count: c.lengthOf(0) },
    { at: c.in(c.u8), one: c.lengthOf('at'), two: c.lengthOf('at') },
  ]) {
    throwsCode('layout', () => c.struct(members));
  }
  throwsCode('layout', () => c.union({ at: c.in(c.u8), count: c.lengthOf('at') }));
  throwsCode('layout', () => c.union({ at: c.in(c.u8, { count: () => 1 }) }));
  throwsCode('layout', () => c.sequence(c.lengthOf('at'), 1));
  for (const type of [c.void, c.owned(c.string), c.text({ count: () => 1 }), c.in(c.string)]) {
    throwsCode('argument', () => c.struct({ type }));
  }
});
