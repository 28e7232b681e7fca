import { replay } from '../../compat/conformance/replay.js';
import { assert, readText, testEach } from '../support/index.js';

const vectors = await readText('tests/compat/conformance/vectors.txt');

testEach('every vector gives the result that the JDK gave', async (rt) => {
  const { passed, failures } = await replay(vectors, rt);
  assert.deepEqual(failures.slice(0, 10), []);
  assert.equal(passed, vectors.match(/ => /g).length);
});

testEach('a wrong, unknown or malformed vector fails', { debug: false }, async (rt) => {
  const good = ['arena a0 confined => ok', 'alloc s0 a0 8 8 => ok'];
  const bad = [
    'get s0 i32 le aligned 0 => ok 00000001',
    'get s0 i32 le aligned 0 => err bounds',
    'get s0 i32 le aligned 8 => err closed|alignment',
    'get s0 i32 le aligned 8 => ok 00000000',
    'get s0 i32 le aligned 0 0 => ok 00000000',
    'get s0 i32 le aligned x => err argument',
    'get s1 i32 le aligned 0 => err argument',
    'get s0 i32 le aligned 0',
    'toString s0 => ok',
  ];
  const { passed, failed, failures } = await replay(['case 0', ...good, ...bad].join('\n'), rt);
  assert.deepEqual([passed, failed], [good.length, bad.length]);
  assert.match(failures[0], /^line 4: .* got: ok 00000000$/);
});
