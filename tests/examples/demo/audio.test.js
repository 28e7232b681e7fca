import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { answers, focused, outcome, overrides, PAGES, text, visit } from './site.js';

/** Keeps each AudioContext that the page makes, and holds its timers for the test to fire. */
function spy() {
  globalThis.contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
  globalThis.timers = new Map();
  let count = 0;
  globalThis.setTimeout = (callback) => timers.set(++count, callback) && count;
  globalThis.clearTimeout = (id) => timers.delete(id);
}

const visitAudio = () => visit(PAGES.Audio, { prepare: spy });

/** Waits until the page has made that many contexts, and has closed them all. */
const released = (page, count) =>
  page.waitForFunction(
    (count) => contexts.length === count && contexts.every(({ state }) => state === 'closed'),
    {},
    count,
  );

async function press(page, button) {
  await page.focus(button);
  await page.keyboard.press('Enter');
  return outcome(page);
}

const PLAYED = /^playing: Played \d+ Hz/;

test('the audio example echoes an impulse in a worklet', async () => {
  const { page, problems } = await visit(PAGES.Audio);
  const heard = await page.evaluate(async () => {
    const { createEcho } = await import('./echo.js');
    const context = new OfflineAudioContext(1, 1000, 8000);
    const echo = await createEcho(context, 300 / 8000);
    const buffer = context.createBuffer(1, 16, 8000);
    buffer.getChannelData(0)[5] = 1;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(echo).connect(context.destination);
    source.start();
    const samples = (await context.startRendering()).getChannelData(0);
    return [...samples.entries()].filter(([, sample]) => sample !== 0);
  });
  assert.deepEqual(heard, [
    [5, 1],
    [305, 0.5],
    [605, 0.25],
    [905, 0.125],
  ]);
  assert.deepEqual(problems, []);
});

test('the device is released by Stop, by silence and by leaving, and taken again by Play', async () => {
  const { page, problems } = await visitAudio();
  assert.match(await press(page, '#play'), PLAYED);
  assert.match(await press(page, '#play'), PLAYED);
  assert.match(await press(page, '#stop'), /^stopped: Stopped/);
  assert.equal(await focused(page), 'stop');
  await released(page, 1);

  assert.match(await press(page, '#play'), PLAYED);
  assert.equal(await page.evaluate(() => timers.size), 1);
  await page.evaluate(() => [...timers.values()][0]());
  assert.match(await outcome(page), /^stopped: The echo has died away/);
  await released(page, 2);

  assert.match(await press(page, '#play'), PLAYED);
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await released(page, 3);
  assert.deepEqual(problems, []);
});

test('a file that does not arrive is named, holds no device, and is fetched again', async () => {
  const { page } = await visitAudio();
  overrides.set('audio_echo.wasm', answers.dropped);
  assert.match(await press(page, '#play'), /^failed: Cannot play\. The WebAssembly module did not/);
  overrides.clear();
  overrides.set('processor.js', answers.missing);
  assert.match(await press(page, '#play'), /^failed: Cannot play\. A script did not load/);
  await released(page, 2);
  overrides.clear();
  assert.match(await press(page, '#play'), PLAYED);
});

test('Stop aborts the download of the module, and Play then starts anew', async () => {
  const { page } = await visitAudio();
  const asked = new Promise((done) => overrides.set('audio_echo.wasm', done));
  await page.click('#play');
  const response = await asked;
  const aborted = once(response, 'close', { signal: AbortSignal.timeout(60_000) });
  assert.equal(await text(page, '#status'), 'Starting the audio…');
  assert.match(await press(page, '#stop'), /^stopped/);
  await released(page, 1);
  await aborted;
  overrides.clear();
  assert.match(await press(page, '#play'), PLAYED);
});
