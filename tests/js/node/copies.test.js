// Two copies of the library in one program, as two versions among its dependencies make.
import * as ours from 'memseg';
import * as theirs from '../../../host-js/dist/browser/index.js';
import { assert, fixture, rejectsCode, test, throwsCode } from '../support/index.js';

test("another copy's objects are refused by name, wherever they are given", async () => {
  const { c, Segment } = ours;
  const module = await fixture('core/handles');
  const [rt, other] = [await ours.load(module), await theirs.load(module)];
  const [arena, foreign] = [rt.arena(), other.arena()];
  const [Pair, TheirPair] = [c, theirs.c].map((it) => it.struct({ a: it.i32, b: it.i32 }));
  const segment = foreign.allocate(8);
  const callback = foreign.callback([], theirs.c.void, () => {});
  const pass = (type, value) => rt.bind(() => {}, [type], c.void)(value);
  for (const use of [
    ...[c.pointer, c.string, c.segment, c.in(c.u8), c.out(Pair)].map(
      (type) => () => pass(type, segment),
    ),
    () => pass(c.inout(Pair), segment.record(TheirPair)),
    () => pass(c.pointer, callback),
    () => pass(c.arena, foreign),
    () => pass(theirs.c.i32, 1),
    () => pass(theirs.c.string, ''),
    () => c.in(TheirPair),
    () => c.nullable(theirs.c.string),
    () => arena.copyIn(segment),
    () => arena.allocate(8).set(c.pointer, 0, segment),
    () => Segment.of(new ArrayBuffer(8)).get(TheirPair),
    () => ours.share(segment),
    () => ours.layoutOf(other, 'point'),
    () => ours.leaveRuntime(other),
  ]) {
    throwsCode('argument', use, /another copy of memseg/);
  }
  await rejectsCode('argument', ours.readInto(foreign, new Blob([])), /another copy of memseg/);
  assert.deepEqual([arena.liveBytes, foreign.liveBytes], [8, 8]);
});
