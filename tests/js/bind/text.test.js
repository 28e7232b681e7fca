import { c, Segment } from 'memseg';
import { assert, throwsCode } from '../support/index.js';
import { testVocabulary } from '../support/vocabulary.js';

const lengthOfFirst = (_, length) => length;

testVocabulary('text crosses in each encoding', (rt) => {
  for (const encoding of ['utf8', 'latin1', 'ascii', 'utf16le', 'utf16be', 'utf32le', 'utf32be']) {
    const type = c.text({ encoding });
    const text = { latin1: 'café', ascii: 'cafe' }[encoding] ?? 'é€😀'.repeat(30);
    const expected = Segment.of(new ArrayBuffer(512));
    const size = expected.setString(0, text, encoding);
    const bytes = rt.bind('same', [type], c.array(c.u8, size))(text);
    assert.deepEqual(bytes, expected.asSlice(0, size).copyOut());
    const same = rt.bind('same', [c.nullable(type)], type);
    assert.deepEqual([same(text), same(''), same(null)], [text, '', null]);
    rt.scope((arena) => assert.equal(same(arena.allocateString(text, encoding)), text));
  }
});

testVocabulary('text with a length may hold NULs, and is counted in bytes or units', (rt) => {
  for (const [units, expected] of [
    [false, 8],
    [true, 4],
  ]) {
    const options = { encoding: 'utf16le', units };
    const parameters = [c.text(options), c.lengthOf(0)];
    const same = rt.bind('same_sized', parameters, c.text({ ...options, count: lengthOfFirst }));
    assert.deepEqual([same('a\0😀'), same('')], ['a\0😀', '']);
    const bytes = Uint8Array.of(97, 0, 0, 0);
    rt.scope((arena) => assert.deepEqual([same(bytes), same(arena.copyIn(bytes))], ['a\0', 'a\0']));
    throwsCode('argument', () => same(bytes.subarray(1)), /multiple of 2/);
    assert.equal(rt.bind(lengthOfFirst, parameters, c.u32)('a\0😀'), expected);
  }
  throwsCode('argument', () => rt.bind('same', [c.text()], c.pointer)('a\0'), /free of NUL/);
});

testVocabulary('text that its encoding lacks is refused', (rt) => {
  const passing = (encoding) => rt.bind('same', [c.text({ encoding })], c.pointer);
  throwsCode('argument', () => passing('latin1')('€'), /parameter 0 of same.*latin1/);
  throwsCode('argument', () => passing('ascii')('é'));
  throwsCode('argument', () => passing('utf8')(null));
  throwsCode('argument', () => c.text({ encoding: 'ebcdic' }));
  throwsCode('argument', () => rt.bind('same', [c.text({ count: 1 })], c.pointer));
  rt.scope((arena) =>
    throwsCode('unterminated', () => passing('utf16le')(arena.copyIn(Uint8Array.of(0, 1, 1, 0)))),
  );
});

const copying = (rt, output, result = c.void) =>
  rt.bind('copy_some', [output, c.inoutValue(c.lengthOf(0)), c.in(c.u8), c.lengthOf(2)], result);

testVocabulary('an output that the call allocates is trimmed to what C wrote', (rt) => {
  const bytes = Uint8Array.of(1, 2, 3);
  const roomy = c.outArray(c.u8, (_out, _room, _input, size) => 2 * size);
  assert.deepEqual(copying(rt, roomy)(bytes), [bytes, 3]);
  assert.deepEqual(copying(rt, c.outArray(c.u8, 2))(bytes), [Uint8Array.of(1, 2), 2]);
  assert.deepEqual(copying(rt, c.outArray(c.u8, 0))(bytes), [new Uint8Array(0), 0]);
  assert.deepEqual(copying(rt, c.outArray(c.u8, 1e5, { counted: true }), c.i32)(bytes), [
    3,
    bytes,
    3,
  ]);
  const Pair = c.struct({ a: c.u8, b: c.u8 });
  const whole = [c.outArray(Pair, 2), c.inoutValue(c.u32), c.in(c.u8), c.lengthOf(2)];
  assert.deepEqual(rt.bind('copy_some', whole, c.void)(4, bytes)[0], [
    { a: 1, b: 2 },
    { a: 3, b: 0 },
  ]);
});

testVocabulary('a count of what was written is checked', (rt) => {
  const counting = (count) => rt.bind(() => count, [c.outArray(c.u8, 2, { counted: true })], c.i32);
  assert.deepEqual(counting(-1)(), [-1, new Uint8Array(0)]);
  throwsCode('bounds', counting(3), /counted 3/);
  for (const counted of [true, 2, 9]) {
    throwsCode('argument', () => copying(rt, c.outArray(c.u8, 2, { counted })), /counted by/);
  }
  throwsCode('memory', () => rt.bind('same', [c.outArray(c.f64, 2 ** 40)], c.void)());
});

testVocabulary('text that the call allocates ends at its terminator or its count', (rt) => {
  const format = rt.bind('format', [c.outText(6), c.lengthOf(0), c.string, c.variadic()], c.i32);
  assert.deepEqual(
    [format('é'), format('too long')],
    [
      [2, 'é'],
      [8, 'too l'],
    ],
  );
  const wide = copying(rt, c.outText(8, { encoding: 'utf16be' }));
  assert.deepEqual(wide(Uint8Array.of(0, 97, 0, 0, 0, 98)), ['a\0b', 6]);
  const unsized = [c.outText(2), c.inoutValue(c.u32), c.in(c.u8), c.lengthOf(2)];
  throwsCode('unterminated', () => rt.bind('copy_some', unsized, c.void)(2, Uint8Array.of(1, 2)));
});
