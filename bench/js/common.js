// What the JavaScript workloads share.

export const COUNT = 1024;

/** Runs a schedule of lib/measure.js through `run(variant, turns)`. */
export function timeEach(schedule, run) {
  return schedule.map(([variant, turns]) => {
    const start = performance.now();
    run(variant, turns);
    return (performance.now() - start) * 1e6;
  });
}

/** Fills a typed array with whole numbers below `limit`, the same ones for the same seed. */
export function seeded(array, seed, limit = 256) {
  const convert = typeof array[0] === 'bigint' ? BigInt : Number;
  let state = seed;
  for (let i = 0; i < array.length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    array[i] = convert((state >>> 8) % limit);
  }
  return array;
}

export function digest({ buffer, byteOffset, byteLength }) {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let hash = 0;
  for (let i = 0; i < byteLength; i++) hash = (Math.imul(hash, 33) + bytes[i]) | 0;
  return hash;
}
