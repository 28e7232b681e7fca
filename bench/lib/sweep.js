// What the times of copy and of view mean.

/** A view is worth having once it saves this share of a call, and this many nanoseconds. */
export const WORTH = { share: 0.1, nanoseconds: 100 };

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

/** The smallest size from which the view is worth having at every measured size, if there is one. */
export function breakEven(points) {
  const lastNotWorth = points.findLastIndex(
    ({ share, copy }) => share < WORTH.share || share * copy.median < WORTH.nanoseconds,
  );
  return points[lastNotWorth + 1]?.size;
}

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** The points of each platform, kernel and direction, smallest first. */
export const sweeps = (results) =>
  groupBy(sweepPoints(results), (p) => `${p.platform} ${p.kernel} ${p.direction}`);
