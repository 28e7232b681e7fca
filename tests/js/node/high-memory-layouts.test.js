import { atomics, c, copyElements, readInto, slicingAllocator } from 'memseg';
import { assert, testEach } from '../support/index.js';

testEach(
  'strings, layouts, atomics and streams work above 2 GiB',
  { debug: false, fresh: true },
  (rt) =>
    rt.scope(async (arena) => {
      // Unzeroed, so that the pages are never touched.
      for (let i = 0; i < 4; i++) arena.allocateUnzeroed(2 ** 29);
      const high = arena.allocate(1 << 22);
      assert.ok(high.address > 2 ** 31);

      for (const encoding of ['utf8', 'utf16be']) {
        for (const text of ['hé', 'é'.repeat(100)]) {
          high.setString(0, text, encoding);
          assert.equal(high.getString(0, encoding), text);
        }
      }

      const Node = c.struct({ value: c.i32, next: c.pointer.to(() => Node) });
      const node = slicingAllocator(high).take(8, 8);
      node.set(Node, 0, { value: 1, next: node });
      assert.equal(Node.path('next').get(node), high.address);
      assert.equal(atomics.add(node, c.i32, 0, 1), 1);
      assert.equal(node.record(Node).next.next.value, 2);

      copyElements(high, 1024, c.i32.withOrder('be'), high, 0, c.i32, 100);
      assert.equal(high.getU8(1027), 2);
      assert.equal((await readInto(high, new Blob(['hi\0']))).getString(), 'hi');
    }),
);
