// Numbers as people read them.

/** @param {number} count */
export function bytes(count) {
  const power = count < 1024 ? 0 : count < 1024 ** 2 ? 1 : 2;
  return `${Number((count / 1024 ** power).toPrecision(power ? 3 : 4))} ${['B', 'KiB', 'MiB'][power]}`;
}

/** @param {number} nanoseconds */
export function time(nanoseconds) {
  const power = [999.5, 999.5e3, 999.5e6].filter((least) => nanoseconds >= least).length;
  return `${Number((nanoseconds / 1000 ** power).toPrecision(3))} ${['ns', 'µs', 'ms', 's'][power]}`;
}

/** @param {number} fraction */
export const percent = (fraction) => `${Math.round(fraction * 100)}%`;

/**
 * A median with half its spread.
 * @param {import('./measure.js').Timing} timing
 */
export const timeAndSpread = ({ median, spread }) => `${time(median)} ±${percent(spread / 2)}`;
