// The benchmark page in Chromium: once with real timings, and otherwise with made-up ones.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  answers,
  focused,
  outcome,
  overflow,
  overrides,
  PAGES,
  text,
  visit,
} from '../examples/demo/site.js';

/**
 * Puts a worker with a made-up clock in the real one's place.
 * `cost(way, size, workload, step)` runs there, and gives the nanoseconds of a call.
 */
function timeWith(cost) {
  const source = `
    import { answerCalls } from '/examples/pages/worker-calls.js';
    let opened;
    answerCalls({
      open(module, workload, size) {
        opened = [size, workload];
        return { operations: 1, variants: ['copy', 'view'] };
      },
      check: () => '',
      time: (steps) => steps.map(([way, turns], step) => turns * (${cost})(way, ...opened, step)),
      peaks: (module, workload, size) => ({ copy: 2 * size, view: size }),
    });`;
  overrides.set('/bench/page/worker.js', answers.script(source));
}

const steady = (way, size, workload) =>
  way && size >= 4096 && workload.includes('light') ? 5e4 : 1e5;

const STEADY =
  'done: With data going in and out: for light work, use a view from 4 KiB to 64 MiB; for heavy work, copy at every size up to 64 MiB.';

async function measure(page) {
  await page.focus('#measure');
  await page.keyboard.press('Enter');
  return outcome(page);
}

const texts = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));

const plotsDrawn = (page) =>
  page.waitForFunction(() => {
    const plots = [...document.querySelectorAll('svg')];
    const fits = (svg) => svg.width.baseVal.value === svg.parentNode.clientWidth;
    return plots.length === 4 && plots.every(fits);
  });

/** Asserts that no text of a card is too small, is cut off, or overlaps another. */
async function assertLegible(page) {
  assert.equal(await overflow(page), 0);
  const illegible = await page.$$eval('svg text, td, th', (all) => {
    const shown = all.filter((element) => element.checkVisibility());
    const boxes = shown.map((element) => element.getBoundingClientRect());
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    return shown.flatMap((element, i) => {
      const { height, left, right } = boxes[i];
      const frame = element.closest('svg, .card').getBoundingClientRect();
      const isCut = left < frame.left - 1 || right > frame.right + 1;
      const overlaps = boxes.some((other, j) => j !== i && meet(boxes[i], other));
      return height < 11 || isCut || overlaps ? [element.textContent] : [];
    });
  });
  assert.deepEqual(illegible, []);
}

test('the page runs the real sweep and plots it, under a strict security policy', async () => {
  const { page, problems } = await visit(PAGES.Benchmark);
  await page.select('#largest', '1048576');
  await page.select('#direction', 'out');
  assert.match(await measure(page), /^(done|noisy): With data coming out: for light /);
  await plotsDrawn(page);
  assert.deepEqual(await texts(page, 'h2'), [
    'Light work, data coming out',
    'Heavy work, data coming out',
  ]);
  // Nine sizes for each kind of work, or on a busy machine one or two fewer.
  const { length } = await page.$$('tbody tr');
  assert.ok(length >= 14 && length <= 18, `${length}`);
  assert.equal((await page.$$('.uncertainty line')).length, length);
  assert.match(await text(page, '.card .note'), /^One call on \d+ .iB adds [\d.]+ .i?B of memory/);
  assert.deepEqual(problems, []);
});

test('the answer leads, is marked on the plot, and all fits a phone at full size', async () => {
  timeWith(steady);
  const { page, problems } = await visit(PAGES.Benchmark);
  assert.equal(await measure(page), STEADY);
  assert.equal(await focused(page), 'measure');
  await page.setViewport({ width: 320, height: 844 });
  await plotsDrawn(page);
  const verdicts = await page.$$eval('.verdict text', (all) =>
    all.map(({ childNodes }) => [...childNodes].map((line) => line.textContent).join(' ')),
  );
  assert.deepEqual(verdicts, [
    'use a view from 4 KiB to 64 MiB',
    'copy at every size up to 64 MiB',
  ]);
  assert.deepEqual(await texts(page, '.key dt'), await texts(page, 'thead th'));
  await assertLegible(page);
  assert.deepEqual(problems, []);
});

test('a run that is too noisy says so, and gives no size', async () => {
  timeWith((way, _size, _workload, step) => (way ? 0.9e3 : 1e3) * 1.2 ** (step >> 1));
  const { page } = await visit(PAGES.Benchmark, { width: 320 });
  assert.match(
    await measure(page),
    /^noisy: With data going in and out: for light and heavy work, this run was too noisy to answer\. Stop other programs/,
  );
  await plotsDrawn(page);
  assert.equal((await page.$$('.unsure path')).length, 24);
  assert.equal(await page.$('.from line'), null);
  await assertLegible(page);
});

test('progress is in plain words, Cancel ends a run, and the next run is whole', async () => {
  timeWith(() => {
    for (;;);
  });
  const { page, problems } = await visit(PAGES.Benchmark);
  await page.focus('#measure');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#progress span:not(:empty)');
  await page.keyboard.press('Enter');
  assert.deepEqual(await texts(page, '#status, #progress span'), ['Measuring light work…', '16 B']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  assert.equal(await outcome(page), 'cancelled: Cancelled.');
  assert.equal(await focused(page), 'cancel');
  timeWith(steady);
  assert.equal(await measure(page), STEADY);
  assert.deepEqual(problems, []);
});

test('Cancel ends a run whose module never arrives', async () => {
  overrides.set('bench_calls.wasm', answers.never);
  const { page } = await visit(PAGES.Benchmark);
  await page.click('#measure');
  await page.click('#cancel');
  assert.equal(await outcome(page), 'cancelled: Cancelled.');
});

test('without a script of the plots the answer still comes, and the next run has plots', async () => {
  timeWith(steady);
  const { page } = await visit(PAGES.Benchmark);
  for (const script of ['d3.min.js', 'plot.umd.min.js']) {
    overrides.set(script, answers.missing);
    assert.equal(await measure(page), STEADY);
    await page.waitForSelector('#plot-status:not(:empty)');
    assert.match(await text(page, '#plot-status'), /^The script that draws the plots did not load/);
    assert.equal((await page.$$('tbody tr')).length, 24);
    overrides.delete(script);
  }
  assert.equal(await measure(page), STEADY);
  await plotsDrawn(page);
  assert.equal(await text(page, '#plot-status'), '');
});

test('a missing module, a missing script or a failing call ends the run with its reason', async () => {
  const { page } = await visit(PAGES.Benchmark);
  for (const [file, reason] of [
    ['bench_calls.wasm', /^failed: .* The WebAssembly module did not load/],
    ['/js/session.js', /^failed: .* A script did not load/],
  ]) {
    overrides.set(file, answers.dropped);
    assert.match(await measure(page), reason);
    overrides.clear();
  }
  timeWith(() => {
    throw new RangeError('Out of memory');
  });
  assert.equal(await measure(page), 'failed: The measurement stopped. Out of memory');
  timeWith(steady);
  assert.equal(await measure(page), STEADY);
});
