import { join } from 'node:path';
import { root, run } from '../../tools/lib/index.js';

/** Runs the benchmark's command, and gives `{ status, stdout, stderr }`. */
export const bench = (...args) =>
  run(process.execPath, [join(root, 'bench/run.js'), ...args], { quiet: true, check: false });

/** A result with made-up medians. */
export function row(platform, name, medians, size) {
  const variants = Object.entries(medians).map(([key, median]) => [key, { median, spread: 0 }]);
  return { platform, name, size, variants: Object.fromEntries(variants) };
}

export const recordOf = (...results) => ({
  format: 1,
  command: 'npm run bench',
  date: '2000-01-01',
  hardware: 'a test machine',
  coreBytes: 30_000,
  platforms: Object.fromEntries(
    results.map(({ platform }) => [platform, { version: 'Node 20.0' }]),
  ),
  absent: [],
  results,
});
