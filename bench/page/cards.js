// The page's cards. Their sentences and tables do not wait for the plotting library, or need it.
import { find } from '../../examples/pages/controls.js';
import { notLoaded } from '../../examples/pages/download.js';
import { dataOf } from '../lib/sweep.js';
import { sweepCard } from '../lib/sweep-card.js';
import { sweepPlots } from '../lib/sweep-plots.js';

/** The global that each script defines. Plot needs d3 to be there first. */
const LIBRARIES = {
  d3: '../../node_modules/d3/dist/d3.min.js',
  Plot: '../../node_modules/@observablehq/plot/dist/plot.umd.min.js',
};

/** The sweep that each card's box of plots shows. */
const sweepOf = new Map();

function drawPlots() {
  const { Plot } = globalThis;
  if (!Plot) return;
  for (const [box, sweep] of sweepOf) {
    if (box.firstChild?.width.baseVal.value === box.clientWidth) continue;
    box.replaceChildren(...sweepPlots({ Plot, document }, sweep, box.clientWidth));
  }
}

// Drawing changes the height of what is observed, which is an error inside the observer's own call.
new ResizeObserver(() => requestAnimationFrame(drawPlots)).observe(find('.cards'));

const addScript = (src) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

/** Loads what is still missing of the plotting library, or says that there will be no plots. */
export async function loadPlots() {
  find('#plot-status').textContent = '';
  try {
    for (const [name, src] of Object.entries(LIBRARIES)) {
      if (!globalThis[name]) await addScript(src);
    }
    drawPlots();
  } catch {
    find('#plot-status').textContent = notLoaded('The script that draws the plots').message;
  }
}

export function clearCards() {
  sweepOf.clear();
  find('.cards').replaceChildren();
}

export function addCard(sweep) {
  const card = sweepCard({ document }, sweep, { subject: `${sweep.work} work, ${dataOf(sweep)}` });
  find('.cards').append(card);
  sweepOf.set(card.querySelector('.plots'), sweep);
  drawPlots();
}
