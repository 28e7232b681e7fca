// Sweeps of copy against view, as a record holds them. The rule that answers them is in cli/bench.
import { conclude } from '../../cli/bench/conclusion.js';
import { quantile } from '../../cli/bench/measure.js';
import { estimate } from '../../cli/bench/point.js';
import { inShort, inWords } from '../../cli/bench/wording.js';

const DIRECTIONS = { in: 'going in', out: 'coming out', inout: 'going in and out' };

export const isSweep = ({ name }) => name.startsWith('crossing/');

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/**
 * A record's result for each point. It keeps every reading, so that a saved run gives the same
 * answer. `peaks` has the bytes that one call adds at the largest size, by `copy` and by `view`.
 */
export function sweepResults({ platform, name }, points, peaks) {
  return points.map((point) => {
    const { size, readings } = point;
    const variant = (way) => ({
      median: estimate(point)[way],
      spread: quantile(
        readings.map((reading) => reading[way].spread),
        0.5,
      ),
      peakBytes: point === points.at(-1) ? peaks[way] : undefined,
    });
    const variants = { copy: variant('copy'), view: variant('view') };
    return { platform, name, size, variants, readings };
  });
}

/** Gives `{ platform, work, direction, points, conclusion, peaks }` for each sweep among results. */
export function sweepsIn(results) {
  return groupBy(results.filter(isSweep), (row) => `${row.platform} ${row.name}`).map((rows) => {
    const { platform, name, size, variants } = rows.at(-1);
    const [, work, direction] = name.split('/');
    // A saved result with no `readings` was measured once.
    const points = rows.map((row) => ({
      size: row.size,
      readings: row.readings ?? [row.variants],
    }));
    const [copy, view] = [variants.copy.peakBytes, variants.view.peakBytes];
    const peaks = copy && view ? { size, copy, view } : undefined;
    return { platform, work, direction, points, conclusion: conclude(points), peaks };
  });
}

/** The sweeps that say most: data that goes in and out, from JavaScript, if those were measured. */
export function headlineSweeps(sweeps) {
  const { platform, direction } = sweeps.at(-1);
  return sweeps.filter((sweep) => sweep.platform === platform && sweep.direction === direction);
}

export const dataOf = ({ direction }) => `data ${DIRECTIONS[direction]}`;

export const subjectOf = (sweep) => `${sweep.work} work on ${sweep.platform}, ${dataOf(sweep)}`;

export const fullSentence = (sweep) =>
  `For ${subjectOf(sweep)}, ${inWords(sweep.conclusion, sweep.points)}`;

/** One sentence for sweeps that differ only in their work. */
export function shortSentence(sweeps) {
  const clauses = groupBy(sweeps, ({ conclusion }) => inShort(conclusion)).map((alike) => {
    const works = alike.map(({ work }) => work).join(' and ');
    return `${works} work, ${inShort(alike[0].conclusion)}`;
  });
  return `For ${clauses.join('; for ')}.`;
}

/** Where such sweeps ran, and which way their data went. */
export const settingOf = ([sweep], { platforms }) =>
  `${platforms[sweep.platform].version}, ${dataOf(sweep)}`;

export const leadSentence = (sweeps, record) =>
  `${shortSentence(sweeps).slice(0, -1)} (${settingOf(sweeps, record)}).`;
