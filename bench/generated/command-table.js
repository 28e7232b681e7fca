// The time that the command takes, from its start to its exit.
import { quantile } from '../../cli/bench/measure.js';
import { memseg, write } from './build.js';
import { headerOf } from './sources.js';

async function medianSeconds(args, runs) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await memseg(...args);
    times.push((performance.now() - start) / 1000);
  }
  return quantile(times, 0.5);
}

/** The headers have `count` declarations, and ten times that. */
export async function commandTable(count, runs) {
  const build = await medianSeconds(['build', 'scale.c'], runs);
  const rows = [["`memseg build` of the README's `scale`, warm", `${build.toFixed(2)} s`]];
  const binds = [];
  for (const size of [count, 10 * count]) {
    write(`header-${size}.h`, headerOf(size));
    binds.push(await medianSeconds(['bind', `header-${size}.h`], runs));
    rows.push([`\`memseg bind\` of ${size} declarations`, `${binds.at(-1).toFixed(2)} s`]);
  }
  rows.push(['The larger ÷ the smaller', (binds[1] / binds[0]).toFixed(1)]);
  return { title: 'The command', head: ['Work', 'Time'], rows };
}
