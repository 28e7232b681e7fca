// docs/copy-or-view.svg: the answer in a sentence, over the plots of light work and of heavy work.
import { svgElement, svgText } from './svg.js';
import { headlineSweeps, settingOf, shortSentence, sweepsIn } from './sweep.js';
import { sweepPlots } from './sweep-plots.js';

const [WIDTH, MARGIN, PLOTS_TOP] = [860, 12, 84];

const CAPTIONS = {
  light: 'Light work, about as fast as memory',
  heavy: 'Heavy work, such as a hash',
};

const heightOf = (svg) => Number(svg.getAttribute('height'));

/** Gives the text of the file. */
export function sweepFigure(tools, record) {
  const sweeps = headlineSweeps(sweepsIn(record.results));
  const columnWidth = (WIDTH - 2 * MARGIN) / sweeps.length;
  const plots = sweeps.map((sweep) => sweepPlots(tools, sweep, columnWidth));
  const columns = plots.map(([saving, time], i) => {
    time.setAttribute('y', heightOf(saving) + MARGIN);
    const caption = CAPTIONS[sweeps[i].work];
    return svgElement(
      tools,
      'g',
      { transform: `translate(${MARGIN + i * columnWidth} ${PLOTS_TOP})` },
      svgText(tools, caption, { y: -8, 'font-size': 14, 'font-weight': 700 }),
      saving,
      time,
    );
  });
  const height = PLOTS_TOP + heightOf(plots[0][0]) + heightOf(plots[0][1]) + 2 * MARGIN;
  const answer = shortSentence(sweeps);
  // SVG does not wrap text, and a bold letter is about 0.6 of its size wide.
  const fontSize = Math.min(15, Math.floor((WIDTH - 2 * MARGIN) / (0.6 * answer.length)));
  const svg = svgElement(
    tools,
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...{ width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}` },
      ...{ color: '#222', fill: 'currentColor', 'font-family': 'system-ui, sans-serif' },
      ...{ role: 'img', 'aria-label': answer },
    },
    // White behind it, since an image cannot take its colours from the page that shows it.
    svgElement(tools, 'rect', { width: '100%', height: '100%', fill: 'white' }),
    svgText(tools, answer, { x: MARGIN, y: 26, 'font-size': fontSize, 'font-weight': 700 }),
    svgText(tools, settingOf(sweeps, record), { x: MARGIN, y: 45, 'font-size': 12 }),
    ...columns,
  );
  return `${svg.outerHTML.replace(/(\.\d\d)\d{5,}/g, '$1')}\n`;
}
