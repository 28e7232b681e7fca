// Numbers and rows as people read them.
import { bytes } from '../../cli/bench/format.js';

export * from '../../cli/bench/format.js';

/** A row's name with its size, which counts allocations for an arena, and items for a buffer. */
export function label({ name, size }) {
  if (size === undefined) return name;
  return `${name} ${/^(arena|append)/.test(name) ? `×${size}` : bytes(size)}`;
}
