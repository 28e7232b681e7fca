// What the times of copy and of view mean.
import { conclude } from '../../cli/bench/conclusion.js';
import { briefly } from '../../cli/bench/wording.js';

/** A point for each measured size: the two ways do the same work, so they differ by the copying. */
export function sweepPoints(results) {
  return results
    .filter(({ name }) => name.startsWith('crossing/'))
    .map(({ platform, name, size, variants: { copy, view } }) => {
      const [, kernel, direction] = name.split('/');
      const share = Math.max(0, 1 - view.median / copy.median);
      return { platform, kernel, direction, size, copy, view, share };
    });
}

/** The sizes at which a view pays, as a table's cell. */
export const paysFrom = (points) =>
  briefly(conclude(points.map(({ size, copy, view }) => ({ size, readings: [{ copy, view }] }))));

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** The points of each platform, kernel and direction, smallest first. */
export const sweeps = (results) =>
  groupBy(sweepPoints(results), (p) => `${p.platform} ${p.kernel} ${p.direction}`);
