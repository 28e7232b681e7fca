// Numbers as people read them.

export function bytes(count) {
  const power = count < 1024 ? 0 : count < 1024 ** 2 ? 1 : 2;
  return `${Number((count / 1024 ** power).toPrecision(power ? 3 : 4))} ${['B', 'KiB', 'MiB'][power]}`;
}

export function time(nanoseconds) {
  const power = nanoseconds < 999.5 ? 0 : nanoseconds < 999.5e3 ? 1 : 2;
  return `${Number((nanoseconds / 1000 ** power).toPrecision(3))} ${['ns', 'µs', 'ms'][power]}`;
}

export const percent = (fraction) => `${Math.round(fraction * 100)}%`;

/** A row's name with its size, which counts allocations for an arena, and items for a buffer. */
export function label({ name, size }) {
  if (size === undefined) return name;
  return `${name} ${/^(arena|append)/.test(name) ? `×${size}` : bytes(size)}`;
}
