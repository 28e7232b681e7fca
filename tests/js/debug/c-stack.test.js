import { c } from 'memseg';
import { assert, openRuntime, test, testEach, throwsCode } from '../support/index.js';

const bindDescend = (rt) => rt.bind('descend', [c.i32], c.i32);

test('in debug mode, a C stack that runs into the data is `corrupt`', async () => {
  const descend = bindDescend(await openRuntime({ fixture: 'deep-above-data', debug: true }));
  assert.equal(descend(200), 1 + 7 * 200);
  throwsCode('corrupt', () => descend(400), /C stack overflowed/);
});

testEach('a trap on a C stack below the data names STACK_SIZE', { fixture: 'deep' }, (rt) => {
  assert.throws(() => bindDescend(rt)(400), /STACK_SIZE/);
  assert.equal(bindDescend(rt)(200), 1 + 7 * 200);
  const wild = rt.bind('free', [c.pointer], c.void);
  assert.throws(
    () => wild(-16),
    (error) => !error.message.includes('STACK_SIZE'),
  );
});
