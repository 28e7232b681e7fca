import assert from 'node:assert/strict';
import { test } from 'node:test';
import { upwardPaths } from '../../tools/lib/layers.js';

test('an import or a type from a higher layer is found, and one from a lower layer is not', () => {
  const text = `import { a } from '../bind/a.js'; import { b } from '../base/b.js'; import { c } from './c.js';
    /** @import { D } from '../arena/d.js' */ /** @type {import('../index.js').E} */`;
  const found = upwardPaths('host-js/src/calls/call.js', text);
  assert.deepEqual(found, ['../bind/a.js', '../arena/d.js', '../index.js']);
});
