import { c } from 'memseg';
import { onlyBinds, testCalls } from '../support/calls.js';
import { assert, throwsCode } from '../support/index.js';
import { testVocabulary } from '../support/vocabulary.js';

const formatting = (rt, ...extras) =>
  rt.bind('format', [c.outText(200), c.lengthOf(0), c.string, c.variadic(...extras)], c.void);

testVocabulary('variadic arguments are promoted and aligned as C does', (rt) => {
  const format = formatting(rt, c.i16, c.f32, c.u8, c.i64, c.bool, c.f64, c.string, c.u32);
  assert.equal(
    format(
      '%d %.10f %d %lld %d %.10f %s %u',
      -2,
      0.1,
      255,
      -(2n ** 40n),
      true,
      0.1,
      'é',
      2 ** 32 - 1,
    ),
    '-2 0.1000000015 255 -1099511627776 1 0.1000000000 é 4294967295',
  );
  throwsCode('argument', () => formatting(rt, c.i16)('%d', 40_000), /parameter 3 of format/);
  throwsCode('argument', () => formatting(rt, c.i16)('%d'), /takes 2 arguments/);
});

testVocabulary('a variadic argument may be of any kind', (rt) => {
  const extras = c.variadic(c.outValue(c.i32), c.outText(8), c.out(c.f32));
  const float = new Float32Array(1);
  const scan = rt.bind('scan', [c.string, c.constant(c.string, '%d %7s %f'), extras], c.i32);
  assert.deepEqual([scan('12 word 0.5', float), float[0]], [[3, 12, 'word'], 0.5]);
  assert.equal(formatting(rt, c.lengthOf(4), c.text())('%.*s', 'abc'), 'abc');
});

testVocabulary(
  'c.variadic stands only last, and not in a callback',
  (rt) => {
    throwsCode('argument', () => rt.bind('scan', [c.variadic(), c.string], c.i32));
    throwsCode('argument', () => rt.bind('scan', [c.variadic(c.variadic())], c.i32));
    rt.scope((arena) =>
      throwsCode('argument', () => arena.callback([c.variadic()], c.void, () => {})),
    );
  },
  onlyBinds,
);

testVocabulary('a constant is passed, and checked, as any argument', (rt) => {
  assert.equal(rt.bind('twice', [c.constant(c.int, 21)], c.int)(), 42);
  const sized = c.text({ count: (_, size) => size });
  assert.equal(rt.bind('same_sized', [c.constant(c.string, 'abc'), c.size_t], sized)(2), 'ab');
  throwsCode('argument', rt.bind('twice', [c.constant(c.int, 0.5)], c.int), /parameter 0 of twice/);
  throwsCode('argument', () => c.constant(c.lengthOf(0), 1));
  throwsCode('argument', () => rt.bind('twice', [c.int], c.constant(c.int, 1)));
});

testVocabulary('a check sees the result, the arguments and errno', (rt) => {
  const seen = [];
  const check = (result, { name, parameters, errno }) => {
    seen.push([result, name, parameters, errno]);
    if (result < 0) throw new RangeError(`errno ${errno}`);
  };
  const failWith = rt.bind('fail_with', [c.int], c.checked(c.int, check));
  assert.throws(() => failWith(44), /errno 44/);
  assert.equal(failWith(0), 0);
  assert.equal(rt.bind('fail_with', [c.int], c.checked(c.void, check))(5), undefined);
  assert.deepEqual(seen, [
    [-1, 'fail_with', [44], 44],
    [0, 'fail_with', [0], 0],
    [undefined, 'fail_with', [5], 5],
  ]);
});

testVocabulary('a failed check frees what the call handed over', (rt) => {
  let freed = 0;
  const text = c.owned(c.string, (address) => {
    freed++;
    rt.exports.free(address);
  });
  const join = rt.bind('join', [c.lengthOf(1), c.in(c.string)], c.checked(text, JSON.parse));
  assert.throws(() => join(['a']), SyntaxError);
  assert.equal(freed, 1);
  throwsCode('argument', () => c.checked(c.int, 'throw'));
  throwsCode('argument', () => rt.bind('same', [c.outValue(c.checked(c.int, () => {}))], c.void));
});

testCalls('a check is not run after a trap, and errno must be exported', { core: false }, (rt) => {
  const checked = c.checked(c.void, (_, call) => call.errno);
  throwsCode('unsupported', () => rt.bind('same_i32', [c.int], checked)(1), /errno/);
  assert.throws(
    () => rt.bind('write_then_trap', [c.out(c.u8)], checked)(new Uint8Array(8)),
    WebAssembly.RuntimeError,
  );
});

const Mode = c.enum({ read: 1, write: 2, both: 3 });

testVocabulary('an enum takes its own numbers and names', (rt) => {
  const twice = rt.bind('twice', [Mode], Mode);
  assert.deepEqual([twice('read'), twice(2), twice('both')], [2, 4, 6]);
  for (const bad of [0, 4, 'READ', 'toString', 1n, null]) {
    throwsCode('argument', () => twice(bad), /parameter 0 of twice.*one of read, write, both/);
  }
  const flags = rt.bind('twice', [c.enum({ a: 1, b: 8 }, { type: c.u8, flags: true })], c.int);
  assert.deepEqual([flags(9), flags(0), flags('b')], [18, 0, 16]);
  throwsCode('argument', () => flags(2), /a combination of a, b/);
  const apply = rt.bind('apply', [c.function([Mode], Mode), c.int], c.int);
  assert.equal(
    apply((mode) => (mode === 1 ? 'write' : 'read'), 1),
    2,
  );
  assert.equal(rt.bind('same', [c.inoutValue(Mode)], c.void)('both'), 3);
  assert.deepEqual(rt.bind('same', [c.in(Mode)], c.array(Mode, 2))(Int32Array.of(1, 2)), [1, 2]);
  for (const bad of [
    () => c.enum({ a: 0.5 }),
    () => c.enum(null),
    () => c.enum({}, { type: c.f32 }),
  ]) {
    throwsCode('argument', bad);
  }
});
