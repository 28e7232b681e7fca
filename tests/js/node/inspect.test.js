import { inspect } from 'node:util';
import { c } from 'memseg';
import { assert, testEach } from '../support/index.js';

testEach('console.log shows segments, arenas, layouts and records', (rt) => {
  const Point = c.struct({ tag: c.u8, x: c.f64 });
  const arena = rt.arena();
  const segment = arena.allocate(Point);
  const point = Object.assign(segment.record(Point), { x: 1.5 });
  assert.equal(inspect(Point), 'Layout(struct { tag: u8 @0, x: f64 @8 }, 16 bytes, aligned to 8)');
  assert.equal(inspect(point), '{ tag: 0, x: 1.5 }');
  assert.equal(inspect(segment), `${segment}`);
  assert.equal(inspect(arena), 'Arena(16 live bytes)');
  arena.close();
  assert.match(inspect(point), /^Segment\(16 bytes .* closed\)$/);
});

testEach('console.log shows a runtime in one line', (rt, { core, debug }) => {
  const kind = `${core ? 'core' : 'attached'}${debug ? ', debug' : ''}`;
  const size = rt.exports.memory.buffer.byteLength;
  assert.equal(inspect(rt), `Runtime(${kind}, ${size} bytes of memory)`);
});
