import { atomics, c, Segment } from 'memseg';
import { parent } from '../support/workers.js';

const { post, next } = parent();
const { buffer, turns, workers } = await next();
const segment = Segment.of(buffer);
const bigEndian = c.u64.withOrder('be');

// Starts together with the others, so that the additions really race.
atomics.add(segment, c.i32, 16, 1);
while (atomics.load(segment, c.i32, 16) < workers);

for (let i = 0; i < turns; i++) {
  atomics.add(segment, c.i32, 0, 1);
  atomics.add(segment, bigEndian, 8, 1n);
}
post('done');
