import { c } from 'memseg';
import { assert, throwsCode } from '../support/index.js';
import { testVocabulary } from '../support/vocabulary.js';

const IntFunction = c.function([c.int], c.int);
const TWICE = 1;
const HALF = 2;

testVocabulary('a function pointer is bound by its address', (rt) => {
  const { function_named: addressOf, __indirect_function_table: table } = rt.exports;
  assert.equal(rt.bind(addressOf(TWICE), [c.int], c.int)(4), 8);
  throwsCode(
    'argument',
    () => rt.bind(addressOf(HALF), [c.int], c.int),
    /function \d+ .*\(f64\) -> f64/,
  );
  for (const bad of [0, table.length, -1, 0.5, Number.NaN]) {
    throwsCode('argument', () => rt.bind(bad, [c.int], c.int), /no function at address/);
  }
  const inC = rt.scope((arena) => {
    const bound = rt.bind(
      arena.callback([c.int], c.int, (n) => n + 1),
      [c.int],
      c.int,
    );
    assert.equal(bound(1), 2);
    return bound;
  });
  throwsCode('closed', () => inC(1));
});

testVocabulary('a function pointer comes back as a function', (rt) => {
  const named = rt.bind('function_named', [c.int], IntFunction);
  const twice = named(TWICE);
  assert.deepEqual([twice(4), named(0), named(TWICE) === twice], [8, null, true]);
  throwsCode('argument', () => named(HALF), /the result of function_named/);
  throwsCode('argument', () => rt.bind('function_named', [c.int], c.function([c.void], c.int)));
});

testVocabulary('a function, a callback or an address of the right type goes in', (rt) => {
  const apply = rt.bind('apply', [IntFunction, c.int], c.int);
  const addressOf = rt.exports.function_named;
  const nested = (n) => (n ? apply(nested, n - 1) + apply((m) => m, n) : 0);
  assert.deepEqual([apply(nested, 4), apply(addressOf(TWICE), 4)], [10, 8]);
  assert.equal(rt.bind('apply', [c.nullable(IntFunction), c.int], c.int)(null, 1), -1);
  const arena = rt.arena();
  const closing = () => throwsCode('busy', () => arena.close()).code.length;
  const callback = arena.callback([c.int], c.int, closing);
  assert.equal(apply(callback, 0), 4);
  for (const bad of [null, 0, 'twice', addressOf(HALF), arena.callback([], c.void, () => {})]) {
    throwsCode('argument', () => apply(bad, 1), /parameter 0 of apply/);
  }
  arena.close();
  throwsCode('closed', () => apply(callback, 1));
});

testVocabulary('functions that live for a call take turns with a few places in the table', (rt) => {
  const apply = rt.bind('apply', [c.function([c.int], c.int, { onThrow: 9 }), c.int], c.int);
  const table = rt.exports.__indirect_function_table;
  assert.throws(() => apply(() => JSON.parse(''), 0), SyntaxError);
  const { length } = table;
  for (let i = 0; i < 1000; i++)
    assert.equal(
      apply((n) => n + i, 1),
      i + 1,
    );
  assert.ok(table.length <= length + 256);
  throwsCode('argument', () => rt.bind('apply', [c.function([c.void], c.int), c.int], c.int));
  throwsCode('argument', () => c.function(c.int, c.int));
});
