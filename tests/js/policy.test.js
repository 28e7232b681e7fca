// Guards the set-up of the other tests: without these, they would prove less than they seem to.
import { assert, canCompile, engine, inNode, test } from './support/index.js';

test('a browser runs the tests isolated, and with no code from strings', () => {
  const compile = () => Reflect.construct(Function, ['return 1']);
  if (canCompile) return assert.equal(compile()(), 1);
  if (!inNode) assert.equal(globalThis.crossOriginIsolated, true);
  assert.throws(compile, EvalError);
});

test('each assertion can fail', () => {
  const wrong = [
    () => assert.ok(0),
    () => assert.equal(0, -0),
    () => assert.notEqual(1, 1),
    () => assert.deepEqual([1, [2]], [1, [3]]),
    () => assert.deepEqual({ a: 1 }, { a: 1, b: undefined }),
    () => assert.deepEqual(Uint8Array.of(1), Int8Array.of(1)),
    () => assert.deepEqual(Uint8Array.of(1).buffer, Uint8Array.of(2).buffer),
    () => assert.notDeepEqual([1n], [1n]),
    () => assert.match('a', /b/),
    () => assert.throws(() => {}),
    () => assert.throws(assert.fail, TypeError),
    () => assert.throws(assert.fail, { code: 'bounds' }),
  ];
  for (const check of wrong) assert.throws(check, Error, `${check} passed`);
});

test('every engine but WebKit and Node before 24 runs the tests of JSPI', () => {
  const nodeLacksIt = () => Number.parseInt(process.versions.node, 10) < 24 || !canCompile;
  const mayLackIt = engine === 'webkit' || (engine === 'node' && nodeLacksIt());
  assert.ok('Suspending' in WebAssembly || mayLackIt);
});
