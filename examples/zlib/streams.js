// zlib's z_stream as a TransformStream.
import * as c from 'memseg/c';

const [NO_FLUSH, FINISH] = [0, 4];
const [STREAM_END, NEED_DICTIONARY, NO_PROGRESS] = [1, 2, -5];
const CHUNK = 16 * 1024;

const ZStream = c.struct([
  ['next_in', c.in(c.u8)],
  ['avail_in', c.lengthOf('next_in', c.uint)],
  ['total_in', c.ulong],
  ['next_out', c.out(c.u8)],
  ['avail_out', c.lengthOf('next_out', c.uint)],
  ['total_out', c.ulong],
  ['msg', c.string],
  // zlib's own: its state, its allocator, and four numbers.
  [null, c.padding(28)],
]);
const Stream = c.record(ZStream);
const VERSION = [c.constant(c.string, '1.3'), c.constant(c.int, ZStream.byteLength)];

const Status = c.checked(c.int, (status, { name, parameters: [stream] }) => {
  const isError = status === NEED_DICTIONARY || (status < 0 && status !== NO_PROGRESS);
  if (isError) throw new Error(`${name}: ${stream.msg ?? `status ${status}`}`);
});

/** `start(stream)` sets a z_stream up for `step`, and `end` destroys it. */
function transform(rt, start, step, end) {
  const arena = rt.arena({ name: 'zlib stream' });
  let [stream, input, output, isAtEnd] = [];

  /** Nothing ends a stream that has failed, so this does. */
  const closingOnError =
    (body) =>
    (...values) => {
      try {
        body(...values);
      } catch (error) {
        arena[Symbol.dispose]();
        throw error;
      }
    };

  function drain(flush, controller) {
    do {
      stream.next_out = output;
      isAtEnd = step(stream, flush) === STREAM_END;
      const size = CHUNK - stream.avail_out;
      if (size > 0) controller.enqueue(output.asSlice(0, size).copyOut());
    } while (stream.avail_out === 0 && !isAtEnd);
    if (stream.avail_in > 0) throw new Error('there is more after the end of the stream');
  }

  return new TransformStream({
    start: closingOnError(() => {
      [input, output] = [arena.allocate(CHUNK), arena.allocate(CHUNK)];
      stream = arena.allocate(ZStream).record(ZStream);
      start(stream);
      arena.own(stream, end);
    }),
    transform: closingOnError((bytes, controller) => {
      if (!(bytes instanceof Uint8Array)) throw new TypeError('a chunk must be a Uint8Array');
      for (let at = 0; at < bytes.length; at += CHUNK) {
        const part = bytes.subarray(at, at + CHUNK);
        stream.next_in = input.asSlice(0, part.length).copyFrom(part);
        drain(NO_FLUSH, controller);
      }
    }),
    flush: closingOnError((controller) => {
      drain(FINISH, controller);
      if (!isAtEnd) throw new Error('the stream is cut short');
      arena.close();
    }),
    cancel: () => arena[Symbol.dispose](),
  });
}

/** Gives `deflate(level)` and `inflate()`, which each make a TransformStream of bytes. */
export function zlibStreams(rt) {
  const startDeflate = rt.bind('deflateInit_', [Stream, c.int, ...VERSION], Status);
  const startInflate = rt.bind('inflateInit_', [Stream, ...VERSION], Status);
  const [deflate, inflate] = ['deflate', 'inflate'].map((name) => [
    rt.bind(name, [Stream, c.int], Status),
    rt.bind(`${name}End`, [Stream], c.void),
  ]);
  return {
    deflate: (level = 6) => transform(rt, (stream) => startDeflate(stream, level), ...deflate),
    inflate: () => transform(rt, startInflate, ...inflate),
  };
}
