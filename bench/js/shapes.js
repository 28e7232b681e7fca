// The everyday shapes of call. Each has inputs that differ from one call to the next, `glued` and
// `bound`, which give the function to time, and `use`, which calls that on one input.
import { c } from 'memseg';
import { seeded } from './common.js';

const INPUTS = 64;

/** One input for each of some numbers from `least` to `most`. */
const varied = (least, most, make) => () =>
  Array.from(seeded(new Uint32Array(INPUTS), 7, most - least + 1), (n, i) => make(least + n, i));

const bytes = (size, seed) => seeded(new Uint8Array(size), seed);

/** Decoded, as text from a file or the network is, and so in one piece. */
const text = (size, seed) => new TextDecoder().decode(bytes(size, seed).map((n) => 97 + (n % 26)));

const Vector = c.struct({ x: c.f32, y: c.f32, z: c.f32 });
const Particle = c.struct({ position: c.f64, speed: c.f32, bounces: c.i32 });
const bindEnds = (rt) => rt.bind('ends', [c.in(c.u8), c.lengthOf(0)], c.i32);

const bytesIn = (least, most) => ({
  inputs: varied(least, most, bytes),
  glued: (glue) => glue.ends,
  bound: bindEnds,
  use: (ends, input) => ends(input),
});

const stringIn = (least, most) => ({
  inputs: varied(least, most, text),
  glued: (glue) => glue.initials,
  bound: (rt) => rt.bind('initials', [c.string], c.i32),
  use: (initials, input) => initials(input),
});

export const shapes = {
  bytes: bytesIn(16, 512),
  'large-bytes': bytesIn(40_000, 120_000),
  string: stringIn(32, 40),
  'long-string': stringIn(900, 1116),
  'string-out': {
    inputs: varied(0, 15, (number) => number),
    glued: (glue) => glue.labelOf,
    bound: (rt) => rt.bind('label_of', [c.u32], c.string),
    use: (labelOf, number) => labelOf(number).length,
  },
  structs: {
    inputs: varied(0, 99, (n, i) => [0.5, 0.25].map((x) => ({ x: n + x, y: i + x, z: x }))),
    glued: (glue) => glue.vectorSum,
    bound: (rt) => rt.bind('vector_sum', [Vector, Vector], Vector),
    use(vectorSum, pair) {
      const sum = vectorSum(pair[0], pair[1]);
      return sum.x + sum.y + sum.z;
    },
  },
  objects: {
    inputs: varied(90, 110, (length) =>
      Array.from({ length }, (_, i) => ({ position: i + 0.5, speed: i + 0.25, bounces: i })),
    ),
    glued: (glue) => glue.particlesStep,
    bound: (rt) => rt.bind('particles_step', [c.inout(Particle), c.lengthOf(0)], c.void),
    use(step, particles) {
      step(particles);
      return particles[89].position + particles[0].bounces;
    },
  },
  'sized-output': {
    inputs: varied(16, 512, (size) => new Uint8Array(size)),
    glued: (glue) => glue.produce,
    bound: (rt) => rt.bind('produce', [c.out(c.u8), c.inoutValue(c.lengthOf(0)), c.u8], c.i32),
    use: (produce, output) => output[produce(output, output.length & 0xff)[1] - 1],
  },
  'seven-arguments': {
    inputs: varied(16, 512, bytes),
    glued: (glue) => glue.sample,
    bound: (rt) =>
      rt.bind('sample', [c.in(c.u8), c.lengthOf(0), c.i32, c.i32, c.u32, c.f32, c.f64], c.i32),
    use: (sample, pixels) => sample(pixels, pixels[0], pixels[1], 4, 1.5, 0.25),
  },
  'owned-array': {
    inputs: varied(4, 64, (limit) => limit),
    glued: (glue) => glue.countUp,
    bound: (rt) =>
      rt.bind('count_up', [c.i32, c.outValue(c.u32)], c.owned(c.array(c.i32, (_, count) => count))),
    use: (countUp, limit) => countUp(limit)[0][limit - 1],
  },
  callback: {
    operations: 16,
    inputs: varied(16, 200, (size) => size),
    glued(glue, { visit_chunks }) {
      const visitor = glue.visitor((chunk) => chunk[0] + chunk.length);
      return (size) => visit_chunks(visitor, size);
    },
    bound(rt) {
      const visitChunks = rt.bind('visit_chunks', [c.pointer, c.u32], c.i32);
      const handler = (chunk) => chunk.getU8(0) + chunk.byteLength;
      const visitor = rt.arena().callback([c.in(c.u8), c.lengthOf(0)], c.i32, handler);
      return (size) => visitChunks(visitor, size);
    },
    use: (visitChunks, size) => visitChunks(size),
  },
  scope: {
    inputs: varied(16, 512, bytes),
    glued: (glue) => glue.ends,
    bound(rt) {
      const ends = bindEnds(rt);
      return (input) => rt.scope((arena) => ends(arena.copyIn(input)));
    },
    use: (ends, input) => ends(input),
  },
};

/** The variant of a session that calls `call` on each input in turn. */
export function variantOf({ inputs, use }, call) {
  let next = 0;
  function run(all, turns) {
    let total = 0;
    for (let turn = 0; turn < turns; turn++) {
      total += use(call, all[next]);
      next = (next + 1) % INPUTS;
    }
    return total;
  }
  return { make: inputs, run };
}
