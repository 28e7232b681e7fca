import { load } from 'memseg';
import dependency from './requiring.cjs';

const { memseg, c } = dependency;
globalThis.result = load().then((rt) =>
  rt.scope((arena) => {
    const numbers = arena.copyIn(memseg.Segment.of(Int32Array.of(2, 4, 6)));
    return [0, 4, 8].map((offset) => numbers.get(c.i32, offset)).join();
  }),
);
