// The time of each call, by every way.
import { time } from '../../cli/bench/format.js';
import { measure } from '../../cli/bench/measure.js';
import { shapes } from './shapes.js';

/** Throws a Disagreement if two ways give different results. */
async function timeCall(engine, name, effort, tries = 3) {
  const session = await engine.session();
  try {
    const timings = await measure(session, { name, workload: name }, effort);
    if (tries === 1 || Object.values(timings).every(({ median }) => median > 0)) return timings;
  } finally {
    await session.end();
  }
  // A stall during calibration can leave slices too short for a browser's clock.
  return timeCall(engine, name, effort, tries - 1);
}

export async function callsTable(engine, effort) {
  const rows = [];
  const logs = [];
  for (const [name, shape] of Object.entries(shapes)) {
    const { glue, generated, plain, embind } = await timeCall(engine, name, effort);
    const over = (peer) => (peer ? (generated.median / peer.median).toFixed(2) : '');
    const times = [generated, glue, embind].map((way) => (way ? time(way.median) : ''));
    rows.push([name, ...times, over(glue), over(embind), over(plain)]);
    if (!shape.module)
      logs.push([glue, embind].map((it) => Math.log(generated.median / it.median)));
  }
  const mean = (i) => Math.exp(logs.reduce((sum, row) => sum + row[i], 0) / logs.length).toFixed(2);
  rows.splice(logs.length, 0, ['Geometric mean of these', '', '', '', mean(0), mean(1), '']);
  return {
    engine: engine.name.split('.')[0],
    title: `Calls in ${engine.name}`,
    head: ['Call', 'Generated', 'Glue', 'Embind', '÷ glue', '÷ Embind', '÷ plain object'],
    rows,
  };
}

/** The engines' tables side by side, each with only its own time and its ratios to the two peers. */
export const callsSummary = (tables) => ({
  head: ['Call', ...tables.flatMap(({ engine }) => [engine, '÷ glue', '÷ Embind'])],
  rows: tables[0].rows.map(([name], i) => [
    name,
    ...tables.flatMap(({ rows }) => [1, 4, 5].map((column) => rows[i][column])),
  ]),
});
