// The report's plots of small operations and of targets. `Plot` is Observable Plot.
import { BLUE, drawPlot, GREEN, ORANGE, RED, svgText } from './svg.js';

const distinct = (items, key) => [...new Set(items.map((item) => item[key]))];

/** A plot with its title, and a key to its colours. */
function draw(tools, title, options) {
  const width = 860;
  const svg = drawPlot(tools, title, { width, marginTop: 70, marginBottom: 45, ...options });
  const { domain, range } = options.color;
  svg.append(
    svgText(tools, title, { x: 6, y: 20, 'font-size': 15, 'font-weight': 600 }),
    ...domain.map((name, i) =>
      svgText(tools, `● ${name}`, { x: width - 72 * (domain.length - i), y: 20, fill: range[i] }),
    ),
  );
  return svg;
}

/** Time against size, for the rows of 0 to 64 bytes. */
export function smallPlot(tools, results) {
  const { Plot } = tools;
  const rows = results.flatMap(({ platform, name, size, variants }) =>
    Object.entries(variants).map(([by, { median }]) => ({ platform, name, size, by, median })),
  );
  const line = { x: 'size', y: 'median', fx: 'name', fy: 'platform', stroke: 'by' };
  return draw(tools, 'Small bulk operations, in nanoseconds', {
    height: 120 + 150 * distinct(rows, 'platform').length,
    marginRight: 60,
    x: { ticks: [0, 8, 16, 32, 48, 64], label: 'Bytes' },
    y: { zero: true, label: null, grid: true },
    fx: { label: null },
    fy: { label: null, padding: 0.15 },
    color: { domain: ['libc', 'memseg'], range: [ORANGE, BLUE] },
    marks: [Plot.line(rows, line)],
  });
}

/** Each target's figures over its limit, so that 1 divides met from missed. */
export function targetPlot(tools, targets) {
  const { Plot } = tools;
  const rows = targets.flatMap(({ work, limit, figures }) =>
    figures.map(({ figure, met }) => {
      return { work, ratio: Math.max(figure / limit, 1 / 16), verdict: met ? 'met' : 'missed' };
    }),
  );
  const works = distinct(rows, 'work');
  return draw(tools, "Each platform's figure ÷ the target's limit", {
    height: 100 + 20 * works.length,
    marginTop: 40,
    marginLeft: 360,
    x: { type: 'log', base: 2, tickFormat: String, label: null, grid: true, nice: true },
    y: { domain: works, label: null, grid: true },
    color: { domain: ['met', 'missed'], range: [GREEN, RED] },
    marks: [Plot.ruleX([1]), Plot.dot(rows, { x: 'ratio', y: 'work', fill: 'verdict', r: 4 })],
  });
}
