import { attach, c } from 'memseg';
import { testCalls } from '../support/calls.js';
import { assert, instantiate, test, throwsCode } from '../support/index.js';

const debug = { debug: true };

testCalls('an output sized at 3 bytes a pixel for RGBA is `corrupt`, naming it', debug, (rt) => {
  const convert = rt.bind('rgb_to_rgba', [c.in(c.u8), c.out(c.u8), c.u32], c.void);
  for (const pixels of [1, 100, 100_000]) {
    const rgb = new Uint8Array(3 * pixels);
    throwsCode('corrupt', () => convert(rgb, rgb.slice(), pixels), /parameter 1 of rgb_to_rgba/);
    convert(rgb, new Uint8Array(4 * pixels), pixels);
  }
});

testCalls('a write on either side of any copy is found', debug, (rt) => {
  const poke = rt.bind('poke_at', [c.inout(c.u8), c.i32], c.void);
  for (const offset of [-200, -1, 4, 200]) {
    throwsCode('corrupt', () => poke(new Uint8Array(4), offset), new RegExp(`offset ${offset}\\b`));
  }
  throwsCode('corrupt', () => rt.bind('poke_at', [c.string, c.i32], c.void)('ab', 3));
  throwsCode('corrupt', () => rt.bind('poke_at', [c.outValue(c.u16), c.i32], c.void)(2));
});

testCalls('a write past a native argument is found by the call that made it', debug, (rt) => {
  for (const type of [c.out(c.u8), c.pointer]) {
    const poke = rt.bind('poke_at', [type, c.i32], c.void);
    rt.scope((arena) => {
      const segment = arena.allocate(4);
      poke(segment, 3);
      throwsCode('corrupt', () => poke(segment, 4), /parameter 0 of poke_at/);
    });
  }
});

test('overlapping arguments of which one writes are reported, and the call goes on', async () => {
  const reports = [];
  const rt = attach(await instantiate('plain/calls'), {
    debug: true,
    onReport: (error) => reports.push(error),
  });
  const addOne = rt.bind('add_one', [c.out(c.u8), c.in(c.u8), c.lengthOf(1)], c.void);
  const array = Uint8Array.of(1, 2, 3, 4);
  rt.scope((arena) => {
    const native = arena.allocate(4);
    addOne(array, array);
    addOne(native, native.asReadOnly());
    addOne(array.subarray(0, 2), array.subarray(2));
    addOne(native, array);
    rt.bind('distance', [c.in(c.u8), c.in(c.u8)], c.u32)(array, array.subarray(1));
    assert.deepEqual(reports, []);
    addOne(array.subarray(1), array.subarray(0, 3));
    addOne(native.asSlice(0, 3), native.asSlice(1));
  });
  assert.deepEqual([...array], [5, 6, 7, 5]);
  assert.deepEqual(
    reports.map(({ code }) => code),
    ['corrupt', 'corrupt'],
  );
  assert.match(reports[0].message, /parameter 1 of add_one shares 2 bytes with parameter 0/);
});

testCalls('a copy that C keeps past the call is poisoned', debug, (rt) => {
  const kept = rt.bind('same_i32', [c.in(c.u8)], c.pointer)(Uint8Array.of(1));
  assert.equal(rt.exports.sum(kept, 1), 0xdd);
});
