// What a JavaScript workload is, and what its inputs, digests and times are made with.

/**
 * One way of doing a workload. Inputs are arguments, so that the engine cannot compile one variant
 * for one particular array.
 * @typedef {object} Variant
 * @property {(arena: import('memseg').Arena) => any} make gives new inputs
 * @property {(inputs: any, turns: number) => unknown} run does the work
 * @property {(inputs: any) => ArrayBufferView} [output] the typed array that the work left
 */
/** @typedef {{ operations: number, variants: Record<string, Variant> }} Workload */

/**
 * Runs a schedule of measure.js, and gives the nanoseconds of each step.
 * @type {(schedule: number[][], run: (variant: number, turns: number) => unknown) => number[]}
 */
export function timeEach(schedule, run) {
  return schedule.map(([variant, turns]) => {
    const start = performance.now();
    run(variant, turns);
    return (performance.now() - start) * 1e6;
  });
}

/**
 * Fills a typed array with whole numbers below `limit`, the same ones for the same seed.
 * @type {<T extends import('memseg').TypedArray>(array: T, seed: number, limit?: number) => T}
 */
export function seeded(array, seed, limit = 256) {
  const convert = typeof array[0] === 'bigint' ? BigInt : Number;
  let state = seed;
  for (let i = 0; i < array.length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    array[i] = convert((state >>> 8) % limit);
  }
  return array;
}

/** @param {ArrayBufferView} view */
export function digest({ buffer, byteOffset, byteLength }) {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let hash = 0;
  for (let i = 0; i < byteLength; i++) hash = (Math.imul(hash, 33) + bytes[i]) | 0;
  return hash;
}
