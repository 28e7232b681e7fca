import { c, load } from 'memseg';
import { fixture, test, throwsCode } from '../support/index.js';

test('mapping a file is unsupported in Wasm, and brings in no WASI import', async () => {
  const rt = await load(await fixture('core/mapping'));
  const flush = rt.bind('flush', [c.segment], c.status);
  throwsCode('unsupported', rt.bind('map_file', [], c.status));
  rt.scope((arena) => throwsCode('unsupported', () => flush(arena.allocate(8))));
});
