import { readInto, Segment, toStream } from 'memseg';
import { assert, rejectsCode, test, testEach, throwsCode } from '../support/index.js';

const bytes = new Uint8Array(200_000).map((_, i) => i * 31 + (i >> 8));
const heap = (size) => Segment.of(new ArrayBuffer(size));

async function* twoChunks(between = () => {}) {
  yield bytes.subarray(0, 1000);
  between();
  yield bytes.slice(1000).buffer;
}

testEach('a Blob, a Response, a stream and an iterable are read into a segment', (rt) =>
  rt.scope(async (arena) => {
    const blob = new Blob([bytes]);
    const target = arena.allocate(bytes.length + 10);
    for (const source of [blob, new Response(bytes), blob.stream(), twoChunks()]) {
      assert.equal((await readInto(target.fill(0), source)).mismatch(bytes), -1);
    }
    assert.equal((await readInto(target, new Response(null))).byteLength, 0);
  }),
);

testEach('an arena allocates for a source that states its size', (rt) =>
  rt.scope(async (arena) => {
    const headers = { 'content-length': `${bytes.length}` };
    for (const source of [new Blob([bytes]), new Response(bytes, { headers })]) {
      assert.equal((await readInto(arena, source)).mismatch(bytes), -1);
    }
    assert.equal((await readInto(arena, new Blob([]))).byteLength, 0);
    assert.equal(arena.liveBytes, 2 * bytes.length);
    const zipped = new Response(bytes, { headers: { ...headers, 'content-encoding': 'gzip' } });
    for (const source of [twoChunks(), zipped])
      await rejectsCode('argument', readInto(arena, source), /give a segment/);
  }),
);

testEach('a read survives growth between chunks, and stops at a close', async (rt) => {
  const arena = rt.arena();
  const target = arena.allocate(bytes.length);
  const filled = await readInto(
    target,
    twoChunks(() => arena.allocate(1 << 24)),
  );
  assert.equal(filled.mismatch(bytes), -1);
  await rejectsCode(
    'closed',
    readInto(
      target,
      twoChunks(() => arena.close()),
    ),
  );
});

test('a source that is too long is cancelled, and a Blob is refused before any write', async () => {
  let cancelled = false;
  const endless = new ReadableStream({
    pull: (controller) => controller.enqueue(new Uint8Array(8)),
    cancel() {
      cancelled = true;
    },
  });
  await rejectsCode('bounds', readInto(heap(20), endless));
  assert.ok(cancelled);
  const small = heap(100_000);
  await rejectsCode('bounds', readInto(small, new Blob([bytes.subarray(0, 10), bytes])));
  assert.equal(small.getU8(1), 0);
});

test('a source that fails is io, with its cause', async () => {
  const cause = new Error('unplugged');
  const broken = new ReadableStream({ pull: (controller) => controller.error(cause) });
  assert.equal((await rejectsCode('io', readInto(heap(8), broken))).cause, cause);
  await rejectsCode('io', readInto(heap(8), new Response('gone', { status: 404 })), /404/);
  const used = new Response('text');
  await readInto(heap(8), used);
  await rejectsCode('io', readInto(heap(8), used));
  await rejectsCode('io', readInto(heap(8), used.body));
});

test('what is no source, no bytes or no target is refused', async () => {
  for (const source of ['photo.png', undefined, bytes, Promise.resolve(new Blob([]))]) {
    await rejectsCode('argument', readInto(heap(8), source));
  }
  const text = new Blob(['text']).stream().pipeThrough(new TextDecoderStream());
  await rejectsCode('argument', readInto(heap(8), text));
  await rejectsCode('argument', readInto(new Uint8Array(8), new Blob([])));
  await rejectsCode('readonly', readInto(heap(8).asReadOnly(), new Blob([])));
});

testEach('a segment streams out in chunks that outlive growth and the close', async (rt) => {
  const arena = rt.arena();
  const segment = arena.copyIn(bytes);
  assert.equal(segment.mismatch(await new Response(toStream(segment)).arrayBuffer()), -1);
  assert.ok((await toStream(segment.asSlice(0, 0)).getReader().read()).done);

  const reader = toStream(segment).getReader();
  const { value } = await reader.read();
  arena.allocate(1 << 25);
  assert.equal((await reader.read()).value[0], bytes[value.length]);
  arena.close();
  await rejectsCode('closed', reader.read());
  assert.equal(Segment.of(value).mismatch(bytes), value.length);
  throwsCode('closed', () => toStream(segment));
});

test('a cloned response that does not fit is `bounds`, and its stream is let go', async () => {
  const response = new Response(new Uint8Array(100 * 1024));
  const clone = response.clone();
  await rejectsCode('bounds', readInto(heap(2000), clone));
  assert.equal(clone.body.locked, false);
  assert.equal((await response.arrayBuffer()).byteLength, 100 * 1024);
});
