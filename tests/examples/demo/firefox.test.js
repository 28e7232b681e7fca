// One pass through each page in Firefox. The other files try the details in Chromium.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { drop, outcome, PAGES, text, visit } from './site.js';

const inFirefox = { browser: 'firefox' };

test('the photo page converts a picture in Firefox, and names an SVG', async () => {
  const { page, problems } = await visit(PAGES.Photo, inFirefox);
  const grey = sharp({ create: { width: 3, height: 5, channels: 3, background: '#646464' } });
  assert.match(await drop(page, 'grey.png', await grey.png().toBuffer()), /^done: Both ways/);
  assert.equal(await text(page, '.size'), '3 × 5');
  assert.match(await drop(page, 'logo.svg', '<svg width="2" height="2"/>'), /is an SVG drawing/);
  assert.deepEqual(problems, []);
});

test('the audio page plays and stops in Firefox', async () => {
  const { page, problems } = await visit(PAGES.Audio, inFirefox);
  await outcome(page);
  await page.click('#play');
  assert.match(await outcome(page), /^playing: Played \d+ Hz/);
  await page.click('#stop');
  assert.match(await outcome(page), /^stopped/);
  assert.deepEqual(problems, []);
});

test('the benchmark page measures and plots in Firefox', async () => {
  const { page, problems } = await visit(PAGES.Benchmark, inFirefox);
  await outcome(page);
  // The first card takes every step that the second does.
  await page.select('#largest', '1048576');
  await page.click('#measure');
  await page.waitForSelector('.card svg, #status[data-state=failed]');
  assert.match(await text(page, '.sentence'), /^(Use a view from|Copy:|This run was too noisy)/);
  assert.deepEqual(problems, []);
});
