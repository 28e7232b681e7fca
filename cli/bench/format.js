// Numbers as people read them.

/** @param {number} count */
export function bytes(count) {
  const power = count < 1024 ? 0 : count < 1024 ** 2 ? 1 : 2;
  return `${Number((count / 1024 ** power).toPrecision(power ? 3 : 4))} ${['B', 'KiB', 'MiB'][power]}`;
}

/** @param {number} nanoseconds */
export function time(nanoseconds) {
  const power = nanoseconds < 999.5 ? 0 : nanoseconds < 999.5e3 ? 1 : 2;
  return `${Number((nanoseconds / 1000 ** power).toPrecision(3))} ${['ns', 'µs', 'ms'][power]}`;
}

/** @param {number} fraction */
export const percent = (fraction) => `${Math.round(fraction * 100)}%`;

/**
 * A median with half its spread.
 * @param {import('./measure.js').Timing} timing
 */
export const timeAndSpread = ({ median, spread }) => `${time(median)} ±${percent(spread / 2)}`;
