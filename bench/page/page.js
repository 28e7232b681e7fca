// The benchmark page's controls: Measure, Cancel, the progress and the answer.
import { find, say, setAvailable } from '../../examples/pages/controls.js';
import { bytes } from '../lib/format.js';
import { dataOf, shortSentence } from '../lib/sweep.js';
import { addCard, clearCards, loadPlots } from './cards.js';
import { measureWorks } from './measuring.js';

/** The AbortController of the run that is under way. */
let run;

function setRun(controller) {
  run = controller;
  setAvailable(find('#measure'), !run);
  setAvailable(find('#cancel'), Boolean(run));
  find('#progress').hidden = !run;
  find('progress').value = 0;
  find('#progress span').textContent = '';
}

/** The size stays out of the status line, or a screen reader would read out every one. */
function onReading({ work, size, pass, done }) {
  say('working', `Measuring ${work} work${pass ? ' again, where in doubt' : ''}…`);
  find('progress').value = done;
  find('#progress span').textContent = bytes(size);
}

function sayAnswer(sweeps) {
  const answer = `With ${dataOf(sweeps[0])}: ${shortSentence(sweeps).replace('For', 'for')}`;
  const advice = 'Stop other programs, and measure again.';
  if (sweeps.some(({ conclusion }) => conclusion.answer === 'noisy'))
    say('noisy', `${answer} ${advice}`);
  else if (sweeps.some(({ conclusion, points }) => conclusion.unsure.includes(points.at(-1))))
    say('done', `${answer} Larger sizes were too noisy to tell.`);
  else say('done', answer);
}

async function measure() {
  setRun(new AbortController());
  const { signal } = run;
  const [direction, largest] = [find('#direction').value, Number(find('#largest').value)];
  say('working', 'Starting…');
  clearCards();
  loadPlots();
  try {
    const sweeps = [];
    for await (const sweep of measureWorks({ direction, largest, signal, onReading })) {
      sweeps.push(sweep);
      addCard(sweep);
    }
    sayAnswer(sweeps);
  } catch (error) {
    if (signal.aborted) say('cancelled', 'Cancelled.');
    else say('failed', `The measurement stopped. ${error.message}`);
  } finally {
    setRun(undefined);
  }
}

find('#measure').onclick = () => run || measure();
find('#cancel').onclick = () => run?.abort();
setRun(undefined);
say('ready', 'Close other busy programs first. Sizes that stay in doubt are measured again.');
