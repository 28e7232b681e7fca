import { c, Segment } from 'memseg';
import { assert, test, testEach, throwsCode } from '../support/index.js';

test('a hex dump shows offsets, bytes and printable ASCII', () => {
  const segment = Segment.of(new TextEncoder().encode('Hello, memory\n\0\x7f~é'));
  assert.deepEqual(segment.hexDump().split('\n'), [
    '00000000  48 65 6c 6c 6f 2c 20 6d 65 6d 6f 72 79 0a 00 7f  |Hello, memory...|',
    '00000010  7e c3 a9                                         |~..|',
  ]);
  assert.equal(segment.asSlice(0, 0).hexDump(), '');
});

testEach('segments and arenas print their state, and still do once closed', (rt) => {
  const arena = rt.arena({ name: 'frame', budget: 64 });
  const segment = arena.allocate(17).fill(0xab);
  const place = `at 0x${segment.address.toString(16)}, arena "frame"`;
  assert.equal(`${segment}`, `Segment(17 bytes ${place}, <${'ab '.repeat(16)}...>)`);
  assert.equal(`${arena}`, 'Arena("frame", 17 live bytes, budget 64)');
  arena.close();
  assert.equal(`${segment.asReadOnly()}`, `Segment(17 bytes ${place}, read-only, closed)`);
  assert.equal(`${arena}`, 'Arena("frame", closed, budget 64)');
  throwsCode('closed', () => segment.hexDump());
  assert.equal(rt.scope(String, { shared: true }), 'Arena(shared, 0 live bytes)');
});

test('a heap segment prints its bytes', () => {
  assert.equal(`${Segment.of(Uint8Array.of(1, 2))}`, 'Segment(2 bytes on the heap, <01 02>)');
});

test('a layout prints two levels of members', () => {
  const inner = c.union({ port: c.u16.withOrder('be'), deeper: c.struct({ x: c.u8 }) });
  assert.equal(
    `${c.struct([
      ['list', c.sequence(inner, 2)],
      [null, c.padding(4)],
    ])}`,
    'struct { list: [2]union { port: u16be @0, deeper: struct @0 } @0, padding(4) @4 }',
  );
});
