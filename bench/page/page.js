// Runs the sweep in a worker, so that the page stays alive, and draws each series as it arrives.
import { headlinePlot, sharePlot } from '../lib/charts.js';
import { label } from '../lib/format.js';
import { sweepPoints } from '../lib/sweep.js';
import { asElement, sweepTable } from '../lib/tables.js';

const [form, select, button, progress, output, main] = [
  ...['form', 'select', 'button', 'progress', 'output', 'main'],
].map((tag) => document.querySelector(tag));

function show(results) {
  const tools = { Plot: globalThis.Plot, document };
  main.replaceChildren(
    headlinePlot(tools, { results, platforms: { browser: { version: 'this browser' } } }),
    sharePlot(tools, sweepPoints(results)),
    asElement(sweepTable(results), document),
  );
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  const finish = (text) => {
    worker.terminate();
    output.textContent = text;
    button.disabled = false;
    progress.hidden = true;
  };
  button.disabled = true;
  progress.hidden = false;
  main.replaceChildren();
  worker.onerror = ({ message }) => finish(`Failed: ${message ?? 'the worker did not load'}`);
  worker.onmessage = ({ data: { job, done, results, error } }) => {
    if (error) return finish(`Failed: ${error}`);
    if (results) show(results);
    if (job) output.textContent = label(job);
    progress.value = done;
    if (done === 1) finish('Done.');
  };
  worker.postMessage(Number(select.value));
});
