// Numbers and rows as people read them.
import { bytes } from '../../cli/bench/format.js';

export * from '../../cli/bench/format.js';

/** A row's name with its size, which for an arena counts allocations. */
export function label({ name, size }) {
  if (size === undefined) return name;
  return `${name} ${name.startsWith('arena/') ? `×${size}` : bytes(size)}`;
}
