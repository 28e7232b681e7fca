// Pointer members of a struct that C owns, and that JavaScript reaches through its handle.
import { c } from 'memseg';
import { assert, throwsCode } from '../support/index.js';
import { testVocabulary } from '../support/vocabulary.js';

const Stream = c.struct({
  next_in: c.in(c.u8),
  avail_in: c.lengthOf('next_in'),
  avail_out: c.lengthOf('next_out'),
  next_out: c.out(c.u8),
  message: c.string,
});
const StreamHandle = c.handle('stream', { free: 'free', layout: Stream });
const During = c.nullable(c.function([], c.void));

function openStream(rt, input, output, free) {
  const stream = rt.bind('malloc', [c.u32], c.owned(StreamHandle, free))(Stream.byteLength);
  Object.assign(stream.record, {
    next_in: input.copyIn(Uint8Array.of(1, 2, 3)),
    next_out: output.allocate(2),
    message: null,
  });
  return stream;
}

testVocabulary("a call checks and holds what a handle's members were assigned", (rt) => {
  const pump = rt.bind('pump', [StreamHandle, During], c.i32);
  rt.scope((arena) => {
    const output = rt.arena();
    const stream = arena.own(openStream(rt, arena, output));
    stream.record.avail_out = 3;
    throwsCode('bounds', () => pump(stream, null), /parameter 0 of pump: member "next_out"/);
    stream.record.avail_out = 1;
    assert.equal(
      pump(stream, () => throwsCode('busy', () => output.close())),
      1,
    );
    stream.record.avail_out = 1;
    output.close();
    throwsCode('closed', () => pump(stream, null), /parameter 0 of pump: member "next_out"/);
    assert.equal(stream.record.avail_in, 2);
  });
});

testVocabulary('the members of a handle are checked wherever a call reaches it', (rt) => {
  const Holder = c.struct({ stream: StreamHandle });
  rt.scope((arena) => {
    const stream = arena.own(rt.scope((output) => openStream(rt, arena, output)));
    for (const [type, value] of [
      [StreamHandle, stream],
      [c.in(StreamHandle), [stream]],
      [c.record(Holder), arena.allocateFrom(Holder, { stream })],
      [c.in(Holder), { stream }],
    ]) {
      throwsCode('closed', () => rt.bind('same', [type], c.void)(value), /member "next_out"/);
    }
  });
});

testVocabulary("a handle's destructor is given a stale member as NULL", (rt) => {
  const seen = [];
  const look = (address) => {
    seen.push([...new Uint32Array(rt.exports.memory.buffer, address + 4, 3)]);
    rt.exports.free(address);
  };
  rt.scope((arena) => {
    const stale = () => rt.scope((output) => openStream(rt, arena, output, look));
    stale().close();
    rt.bind(look, [c.consumed(StreamHandle)], c.void)(stale());
  });
  assert.deepEqual(seen, Array(2).fill([3, 0, 0]));
});
