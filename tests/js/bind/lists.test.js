import { c } from 'memseg';
import { assert, throwsCode } from '../support/index.js';
import { testVocabulary } from '../support/vocabulary.js';

const joining = (rt, list) => rt.bind('join', [c.lengthOf(1), list], c.owned(c.string));

testVocabulary('an array of strings ends in a NULL', (rt) => {
  for (const item of [c.string, c.nullable(c.string), c.text()]) {
    const join = joining(rt, c.in(item));
    for (const texts of [[], [''], ['a', 'é€😀', 'b'.repeat(100)], ['c'.repeat(70_000), 'd']]) {
      assert.equal(join(texts), texts.map((text) => `${text}|`).join(''));
    }
    rt.scope((arena) => assert.equal(join(['a', arena.allocateString('b')]), 'a|b|'));
  }
  assert.equal(joining(rt, c.in(c.nullable(c.string)))([null, 'a']), '|a|');
  assert.equal(joining(rt, c.nullable(c.in(c.string)))(null), null);
});

testVocabulary('a wrong item is named', (rt) => {
  const join = joining(rt, c.in(c.string));
  for (const bad of [null, 1, 'a\0b', undefined]) {
    throwsCode('argument', () => join(['a', bad]), /parameter 1 of join: item 1/);
  }
  for (const bad of ['ab', null, new Set(['a'])])
    throwsCode('argument', () => join(bad), /an array/);
  throwsCode('bounds', () => joining(rt, c.in(c.string, { count: 2 }))(['a']));
});

testVocabulary("an array's items are read once, by their indices", (rt) => {
  const texts = ['a', 'b'];
  let reads = 0;
  Object.defineProperty(texts, 0, { get: () => 'x'.repeat(++reads) });
  texts[Symbol.iterator] = () => ['other'].values();
  assert.deepEqual([joining(rt, c.in(c.string))(texts), reads], ['x|b|', 1]);
});

const mixing = (rt, direction) => {
  const count = (...parameters) => parameters[3];
  const out = c.in(direction(c.f32, { count }), { count: (_out, _in, channels) => channels });
  return rt.bind('mix', [out, c.in(c.in(c.f32, { count })), c.lengthOf(1), c.i32], c.void);
};

testVocabulary('an array of buffers copies each in its direction', (rt) => {
  rt.scope((arena) => {
    for (const [direction, first] of [
      [c.out, [3, 4]],
      [c.inout, [13, 14]],
    ]) {
      const outputs = [Float32Array.of(10, 10), arena.allocate(c.f32, 2)];
      mixing(rt, direction)(
        outputs,
        [Float32Array.of(1, 2), arena.copyIn(Float32Array.of(3, 4))],
        2,
      );
      assert.deepEqual([[...outputs[0]], [...outputs[1].copyOut(Float32Array)]], [first, [1, 2]]);
    }
  });
});

testVocabulary('the same buffers may be in two arrays, even as views of the memory', (rt) => {
  const mix = mixing(rt, c.out);
  mix([], [], 0);
  rt.scope((arena) =>
    arena.copyIn(Float32Array.of(1, 2)).borrow(Float32Array, (view) => {
      const channels = [view.subarray(0, 1), view.subarray(1)];
      mix(channels, channels, 1);
      assert.deepEqual([...view], [2, 1]);
    }),
  );
});

testVocabulary('each buffer of an array is checked', (rt) => {
  const mix = mixing(rt, c.out);
  const two = new Float32Array(2);
  throwsCode('bounds', () => mix([two], [two, two], 2), /parameter 0 of mix: it has 1/);
  throwsCode('bounds', () => mix([two], [two.subarray(1)], 2), /parameter 1 of mix: item 0/);
  throwsCode('argument', () => mix([two], [new Int32Array(2)], 2));
  const closed = rt.scope((arena) => arena.allocate(8));
  rt.scope((arena) => throwsCode('closed', () => mix([arena.allocate(8), closed], [two], 2)));
});

testVocabulary(
  'debug mode finds an overrun of an item',
  (rt) => {
    const mix = rt.bind('mix', [c.in(c.out(c.f32)), c.in(c.in(c.f32)), c.i32, c.i32], c.void);
    const input = Float32Array.of(1e38, 1e38);
    throwsCode('corrupt', () => mix([new Float32Array(1)], [input], 1, 2), /item 0/);
  },
  { debug: true },
);

testVocabulary('an array of strings comes back, and each owned one is freed', (rt) => {
  const freed = [];
  const free = (address) => freed.push(rt.exports.free(address));
  const all = rt.bind('split', [c.string], c.owned(c.array(c.owned(c.string, free))));
  assert.deepEqual([all('abc'), all(''), freed.length], [['a', 'b', 'c'], [], 3]);
  assert.deepEqual(rt.bind('split', [c.string], c.owned(c.array(c.string, 2)))('a'), ['a', null]);
  throwsCode('argument', () => c.array(c.in(c.u8)));
});

testVocabulary("a NULL among a callback's buffers is null only if that is declared", (rt) => {
  const firstBytesOf = (item) => {
    let firsts;
    const hear = c.function([c.lengthOf(1), c.in(item)], c.i32);
    rt.bind(
      'tell_words',
      [hear],
      c.i32,
    )((words) => {
      firsts = words.map((word) => word?.getU8(0) ?? word);
      return 0;
    });
    return firsts;
  };
  assert.deepEqual(firstBytesOf(c.nullable(c.in(c.u8))), [0x6f, null, 0x74]);
  throwsCode('argument', () => firstBytesOf(c.in(c.u8)), /NULL; declare it c.nullable/);
});

testVocabulary('a callback is given arrays of strings and of buffers', (rt) => {
  const heard = [];
  for (const parameters of [
    [c.lengthOf(1), c.in(c.string)],
    [c.i32, c.in(c.string)],
  ]) {
    rt.bind(
      'tell_words',
      [c.function(parameters, c.i32)],
      c.i32,
    )((...all) => heard.push(all.at(-1)));
  }
  assert.deepEqual(heard, [['one', null, 'three'], ['one']]);
  const channel = c.out(c.f32, { count: (_out, _channels, frames) => frames });
  const fill = c.function([c.in(channel), c.lengthOf(0), c.i32], c.void);
  const render = rt.bind('render', [fill], c.f32);
  const fillBoth = ([left, right]) => {
    left.setF32At(1, 1);
    right.setF32At(1, 2);
    throwsCode('bounds', () => right.setF32At(2, 3));
  };
  assert.equal(render(fillBoth), 21);
});
