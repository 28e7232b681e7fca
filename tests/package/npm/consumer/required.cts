// Compiled as CommonJS and never run.
import { load, type Segment } from 'memseg';
import * as c from 'memseg/c';

export const firstHalf = (segment: Segment) => segment.asSlice(0, segment.byteLength / 2);

export async function bindSum() {
  const sum = (await load()).bind('sum', [c.in(c.u8), c.lengthOf(0)], c.u32);
  // @ts-expect-error: a string has no bytes
  sum('text');
  return sum;
}
