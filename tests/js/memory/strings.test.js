import { Segment } from 'memseg';
import { assert, spawn, test, testEach, throwsCode } from '../support/index.js';

const UNICODE = ['utf8', 'utf16le', 'utf16be', 'utf32le', 'utf32be'];
const heap = (size) => Segment.of(new ArrayBuffer(size));
const of = (...bytes) => Segment.of(Uint8Array.from(bytes));
const decode = (encoding, ...bytes) => of(...bytes).getString(0, encoding, bytes.length);

testEach('short and long text survives every Unicode encoding, U+FEFF included', (rt) =>
  rt.scope((arena) => {
    for (const encoding of UNICODE) {
      for (const text of [
        '',
        'a'.repeat(33),
        ...[1, 7, 3000].map((n) => '\ufeffaé€😀'.repeat(n)),
      ]) {
        assert.equal(arena.allocateString(text, encoding).getString(0, encoding), text);
      }
    }
  }),
);

test('text is the same in plain, shared and resizable memory', () => {
  const text = 'é'.repeat(100);
  const growing = { maxByteLength: 512 };
  for (const buffer of [
    new ArrayBuffer(256),
    new SharedArrayBuffer(256),
    new ArrayBuffer(256, growing),
    new SharedArrayBuffer(256, growing),
  ]) {
    const segment = Segment.of(buffer);
    assert.equal(segment.setString(3, text), 201);
    assert.equal(segment.getString(3), text);
  }
});

test('the library works where there is no TextEncoder or TextDecoder', async () => {
  const worker = await spawn(new URL('./no-text-codecs-worker.js', import.meta.url));
  try {
    assert.deepEqual(await worker.next(), {
      floats: 128,
      last: 63.5,
      text: ['é', 'é'.repeat(100)],
    });
  } finally {
    await worker.terminate();
  }
});

test('an unpaired surrogate is written as U+FFFD', () => {
  const segment = heap(512);
  for (const encoding of UNICODE) {
    for (const tail of ['', 'x'.repeat(40)]) {
      segment.setString(0, `\udc00${tail}\ud83d\ud83d\ude00\ud83d`, encoding);
      const expected = heap(512);
      const size = expected.setString(0, `\ufffd${tail}\ufffd😀\ufffd`, encoding);
      assert.equal(segment.asSlice(0, size).mismatch(expected.asSlice(0, size)), -1);
    }
  }
});

test('latin1 is ISO 8859-1, and a missing code point is one question mark', () => {
  const segment = heap(8);
  assert.equal(segment.setString(0, '\x80é€😀\ud800', 'latin1'), 6);
  assert.equal(segment.getString(0, 'latin1'), '\x80é???');
  assert.equal(segment.getString(0, 'ascii'), '\ufffd\ufffd???');
});

test('malformed input becomes U+FFFD, as Unicode advises', () => {
  assert.equal(decode('utf8', 0xed, 0xa0, 0x80), '\ufffd'.repeat(3));
  assert.equal(decode('utf16be', 0xd8, 0x3d, 0, 0x41), '\ufffdA');
  assert.equal(decode('utf16le', 0x41, 0, 0x3d, 0xd8), 'A\ufffd');
  assert.equal(decode('utf16le', 0x41, 0, 0x42), 'A\ufffd');
  assert.equal(decode('utf32le', 0, 0xd8, 0, 0, 0x41), '\ufffd\ufffd');
});

test('short and long UTF-8 agrees with TextDecoder on every run of four boundary bytes', () => {
  const edges = [
    0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5,
  ];
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const bytes = new Uint8Array(80).fill(0x2e);
  const segment = Segment.of(bytes);
  for (let n = 0; n < edges.length ** 4; n++) {
    for (let i = 0; i < 4; i++) bytes[i] = edges[Math.floor(n / edges.length ** i) % edges.length];
    const expected = decoder.decode(bytes.subarray(0, 4));
    assert.equal(segment.getString(0, 'utf8', 4), expected);
    assert.equal(segment.getString(0, 'utf8', 80), expected + '.'.repeat(76));
  }
});

test('text with a length keeps its NULs, and has no terminator', () => {
  const segment = heap(4).fill(0x2e);
  assert.equal(segment.setString(0, 'a\0b', 'utf8', { terminated: false }), 3);
  assert.equal(segment.getString(0, 'utf8', 4), 'a\0b.');
  assert.equal(segment.getString(4, 'utf8', 0), '');
  throwsCode('bounds', () => segment.getString(1, 'utf8', 4));
});

test('the search for a terminator stays inside the segment', () => {
  for (const size of [3, 100]) {
    const segment = heap(size + 8)
      .asSlice(0, size)
      .fill(0x41);
    for (const encoding of UNICODE)
      throwsCode('unterminated', () => segment.getString(0, encoding));
  }
  throwsCode('unterminated', () => of(0, 0x41, 0, 0, 0).asSlice(0, 4).getString(1, 'utf16le'));
});

test('a write that does not fit changes nothing, and one that fits touches no more', () => {
  for (const length of [4, 50]) {
    const whole = heap(256).fill(0x2e);
    const segment = whole.asSlice(0, length * 2);
    throwsCode('bounds', () => segment.setString(0, 'é'.repeat(length)));
    assert.equal(whole.getString(0, 'ascii', 256), '.'.repeat(256));
    segment.setString(0, 'é'.repeat(length), 'utf8', { terminated: false });
    assert.equal(
      whole.getString(0, 'utf8', 256),
      'é'.repeat(length) + '.'.repeat(256 - length * 2),
    );
  }
});

test('bad text, encodings, sizes and options are refused', () => {
  const segment = heap(8);
  for (const encoding of ['utf-8', 'constructor', null, 8])
    throwsCode('argument', () => segment.getString(0, encoding));
  throwsCode('argument', () => segment.getString(0, 'utf8', -1));
  throwsCode('argument', () => segment.getString('utf8'));
  throwsCode('argument', () => segment.setString(0, 12));
  throwsCode('argument', () => segment.setString(0, '', 'utf8', { terminate: false }));
});
