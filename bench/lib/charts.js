// The plots. `Plot` is Observable Plot, which Node imports and the page loads as a script.
import { bytes, percent, time } from './format.js';
import { sweepPoints } from './sweep.js';

const [BLUE, ORANGE, GREEN, RED] = ['#2a6fc9', '#d9730d', '#2e8b57', '#c62f3b'];
const DIRECTIONS = { domain: ['in', 'out', 'inout'], range: [BLUE, ORANGE, GREEN] };
const WAYS = { domain: ['copy', 'view'], range: [ORANGE, BLUE] };

const SIZE_SCALE = { type: 'log', inset: 8 };

/** `text`, and not `tickFormat`, since a log scale would leave some ticks without a label. */
function sizeAxis(Plot, points) {
  const largest = Math.max(...points.map(({ size }) => size));
  const ticks = [2 ** 4, 2 ** 10, 2 ** 16, 2 ** 20, 2 ** 26].filter((size) => size <= largest);
  return Plot.axisX(ticks, { text: bytes, label: 'Size of the data' });
}

const distinct = (items, key) => [...new Set(items.map((item) => item[key]))];

/** Draws a title and a key inside the SVG, so that it stands alone as a file. */
function draw({ Plot, document }, title, { marks, ...options }) {
  const width = 860;
  const svg = Plot.plot({ document, width, marginTop: 70, marginBottom: 45, marks, ...options });
  const write = (text, attributes) => {
    const element = svg.ownerDocument.createElementNS(svg.namespaceURI, 'text');
    element.textContent = text;
    for (const entry of Object.entries({ y: 20, ...attributes })) element.setAttribute(...entry);
    svg.append(element);
  };
  write(title, { x: 6, 'text-anchor': 'start', 'font-size': 15, 'font-weight': 600 });
  const { domain, range } = options.color;
  for (const [i, name] of domain.entries()) {
    write(`● ${name}`, {
      x: width - 72 * (domain.length - i),
      'text-anchor': 'start',
      fill: range[i],
    });
  }
  // A strict content security policy refuses a style element, and nothing here needs Plot's.
  svg.querySelector('style')?.remove();
  svg.setAttribute('font-size', 12);
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', title);
  return svg;
}

/** The time of a call each way. `points` are of one platform and one direction. */
export function timePlot(tools, points, title) {
  const { Plot } = tools;
  const rows = points.flatMap((p) =>
    WAYS.domain.map((way) => ({ ...p, way, time: p[way].median })),
  );
  const powers = rows.map((row) => Math.log10(row.time));
  const [least, most] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const decades = Array.from({ length: most - least + 1 }, (_, i) => 10 ** (least + i));
  const place = { x: 'size', y: 'time', fx: 'kernel' };
  return draw(tools, title, {
    height: 380,
    marginLeft: 60,
    marginRight: 25,
    x: SIZE_SCALE,
    y: { type: 'log', domain: [decades[0], decades.at(-1)] },
    fx: { domain: distinct(points, 'kernel'), tickFormat: (name) => `${name} kernel`, label: null },
    color: WAYS,
    marks: [
      sizeAxis(Plot, points),
      Plot.axisY(decades, { text: time, label: null }),
      Plot.gridY(decades),
      Plot.line(rows, { ...place, stroke: 'way', strokeWidth: 2 }),
      Plot.dot(rows, { ...place, fill: 'way', r: 2.5 }),
    ],
  });
}

export function sharePlot(tools, points) {
  const { Plot } = tools;
  const platforms = distinct(points, 'platform');
  const place = { x: 'size', y: 'share', fx: 'kernel', fy: 'platform' };
  return draw(tools, 'The share of a call by copy that is spent copying', {
    height: 120 + 170 * platforms.length,
    marginLeft: 60,
    marginRight: 60,
    x: SIZE_SCALE,
    y: { domain: [0, 1], ticks: 4, tickFormat: percent, label: null, grid: true },
    fx: { domain: distinct(points, 'kernel'), tickFormat: (name) => `${name} kernel`, label: null },
    fy: { domain: platforms, label: null, padding: 0.15 },
    color: DIRECTIONS,
    marks: [
      sizeAxis(Plot, points),
      Plot.line(points, { ...place, stroke: 'direction', strokeWidth: 2 }),
      Plot.dot(points, { ...place, fill: 'direction', r: 2.5 }),
    ],
  });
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

/** The plot that says most: data that goes in and comes out, from JavaScript if it was measured. */
export function headlinePlot(tools, { results, platforms }) {
  const points = sweepPoints(results);
  const { platform, direction } = points.at(-1);
  const chosen = points.filter((p) => p.platform === platform && p.direction === direction);
  const crossing = { in: 'going in', out: 'coming out', inout: 'going in and out' }[direction];
  const title = `Time of one call, with its data ${crossing} (${platforms[platform].version})`;
  return timePlot(tools, chosen, title);
}
