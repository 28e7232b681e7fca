// The two plots of one sweep. Each is drawn for the width that it gets, so that its text never shrinks.
import { estimate } from '../../cli/bench/point.js';
import { inShort } from '../../cli/bench/wording.js';
import { bytes, percent, time } from './format.js';
import { BLUE, drawPlot, ORANGE, RED, svgElement, svgText } from './svg.js';

const MARGINS = { marginLeft: 58, marginRight: 22, marginTop: 50, marginBottom: 26 };
const TICKS = [2 ** 4, 2 ** 10, 2 ** 16, 2 ** 20, 2 ** 26];

/** In a plot narrower than this, the labels of 64 KiB and 1 MiB would meet, and a key needs two lines. */
const NARROW = 380;
const KEY_LINE = 16;

/** Sizes go by fours, so a size stands for those from half of it to twice it. */
const HALF_STEP = 2;

/** The lowest saving drawn. A call that takes twice as long by view has this one. */
const FLOOR = -1;

/** A title, and under it the lines of a key. Each line is a list of `[symbol, colour, words]`. */
function heading(tools, title, lines) {
  const entry = ([symbol, fill, words], i) => [
    svgElement(tools, 'tspan', { fill, dx: i ? 10 : 0, 'font-weight': 700 }, symbol),
    ` ${words}`,
  ];
  const place = (i) => ({ y: 33 + i * KEY_LINE, 'text-anchor': 'start' });
  return [
    svgText(tools, title, { y: 14, 'font-size': 13, 'font-weight': 600 }),
    ...lines.map((line, i) => svgElement(tools, 'text', place(i), ...line.flatMap(entry))),
  ];
}

/** Draws marks over an axis of sizes, on which the range where a view pays is shaded. */
function draw(tools, { points, conclusion }, { title, key, marks, ...options }) {
  const { Plot } = tools;
  const { answer, from, to, largest } = conclusion;
  const [first, last] = [points[0].size, points.at(-1).size];
  const isNarrow = options.width < NARROW;
  const ticks = TICKS.filter((size) => size >= first && size <= last).filter(
    (size) => !isNarrow || size !== 2 ** 16 || last < 2 ** 20,
  );
  const lines = isNarrow && key.length > 2 ? [key.slice(0, 2), key.slice(2)] : [key];
  const paying = answer === 'view' ? [[from / HALF_STEP, (to ?? largest) * HALF_STEP]] : [];
  const svg = drawPlot(tools, `${title}, by size of data: ${inShort(conclusion)}`, {
    ...MARGINS,
    marginTop: MARGINS.marginTop + (lines.length - 1) * KEY_LINE,
    ...options,
    x: { type: 'log', domain: [first / HALF_STEP, last * HALF_STEP] },
    marks: [
      // `text`, and not `tickFormat`, since a log scale would leave some ticks without a label.
      Plot.axisX(ticks, { text: bytes, label: null }),
      Plot.rect(paying, { x1: '0', x2: '1', fill: BLUE, fillOpacity: 0.12, className: 'pays' }),
      ...marks,
    ],
  });
  svg.append(...heading(tools, title, lines));
  return svg;
}

/** The answer in words, in the room that the plot keeps above 100%. */
function answerMarks(Plot, conclusion, width) {
  const { answer, from } = conclusion;
  const start = answer === 'view' ? [from] : [];
  return [
    Plot.ruleX(start, { y2: 1, y1: FLOOR, className: 'from' }),
    Plot.text([inShort(conclusion)], {
      frameAnchor: 'top-right',
      dx: -6,
      dy: 5,
      fontSize: 13,
      lineWidth: width < NARROW ? 12 : undefined,
      fontWeight: 700,
      className: 'verdict',
    }),
  ];
}

/** The share of a call that a view saves, with its uncertainty and the share that it must reach. */
function savingPlot(tools, sweep, width) {
  const { Plot } = tools;
  const { unsure } = sweep.conclusion;
  const rows = sweep.points.map((point) => {
    return { size: point.size, ...estimate(point), isSure: !unsure.includes(point) };
  });
  const lowest = Math.min(0, ...rows.map(({ least }) => least));
  const bottom = Math.max(FLOOR, Math.floor(lowest * 4) / 4);
  const ticks = [FLOOR, -0.5, 0, 0.5, 1].filter((tick) => tick >= bottom);
  const tickText = (tick) => `${tick === FLOOR ? '≤' : ''}${percent(tick)}`;
  const [place, range] = [
    { x: 'size', y: 'share' },
    { x: 'size', y1: 'least', y2: 'most' },
  ];
  return draw(tools, sweep, {
    title: 'Share of a call that a view saves',
    key: [
      ['●', BLUE, 'with its uncertainty'],
      ['- -', 'currentColor', 'enough to pay'],
      ...(unsure.length ? [['×', RED, 'noisy']] : []),
    ],
    width,
    height: 270,
    y: { domain: [bottom, 1], clamp: true, insetTop: width < NARROW ? 38 : 24 },
    marks: [
      Plot.axisY(ticks, { text: tickText, label: null }),
      Plot.gridY(ticks),
      Plot.ruleY([0], { strokeOpacity: 0.5 }),
      Plot.line(rows, { x: 'size', y: 'needed', strokeDasharray: '4 4', strokeWidth: 1 }),
      Plot.areaY(rows, { ...range, fill: BLUE, fillOpacity: 0.25 }),
      Plot.ruleX(rows, { ...range, stroke: BLUE, strokeWidth: 2, className: 'uncertainty' }),
      Plot.line(rows, { ...place, stroke: BLUE, strokeWidth: 1 }),
      Plot.dot(rows, { ...place, filter: 'isSure', fill: BLUE, r: 2.5 }),
      Plot.dot(rows, {
        ...place,
        filter: ({ isSure }) => !isSure,
        symbol: 'times',
        stroke: RED,
        strokeWidth: 2,
        r: 4,
        className: 'unsure',
      }),
      ...answerMarks(Plot, sweep.conclusion, width),
    ],
  });
}

function timePlot(tools, sweep, width) {
  const { Plot } = tools;
  const all = sweep.points.map((point) => ({ size: point.size, ...estimate(point) }));
  const rows = all.filter(({ isKnown }) => isKnown);
  const powers = all.flatMap(({ copy, view }) => [copy, view].map(Math.log10));
  const [least, most] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const decades = Array.from({ length: most - least + 1 }, (_, i) => 10 ** (least + i));
  return draw(tools, sweep, {
    title: 'Time of one call',
    key: [
      ['■', ORANGE, 'by copy'],
      ['●', BLUE, 'by view'],
    ],
    width,
    height: 230,
    y: { type: 'log', domain: [decades[0], decades.at(-1)] },
    marks: [
      Plot.axisY(decades, { text: time, label: null }),
      Plot.gridY(decades),
      Plot.line(rows, { x: 'size', y: 'copy', stroke: ORANGE }),
      Plot.dot(rows, { x: 'size', y: 'copy', fill: ORANGE, symbol: 'square', r: 3 }),
      Plot.line(rows, { x: 'size', y: 'view', stroke: BLUE }),
      Plot.dot(rows, { x: 'size', y: 'view', fill: BLUE, r: 2.5 }),
    ],
  });
}

export const sweepPlots = (tools, sweep, width) =>
  [savingPlot, timePlot].map((plot) => plot(tools, sweep, width));
