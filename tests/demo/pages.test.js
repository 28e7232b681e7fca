import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { writePng } from '../../examples/convert/png.js';
import { launch, open } from '../../tools/lib/browser.js';
import { inTemporaryFolder, root, run } from '../../tools/lib/index.js';

const demo = spawn(process.execPath, ['tools/demo.js', '0'], {
  cwd: root,
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => demo.kill());

async function printedUrl() {
  for await (const line of createInterface(demo.stdout)) {
    if (line.startsWith('Open ')) return new URL(line.split(' ')[1]);
  }
  throw new Error('the demo printed no URL');
}

const url = await printedUrl();
const browser = await launch('chromium');
after(() => Promise.all([browser.close(), demo.kill()]));

const text = (page, selector) => page.$eval(selector, (element) => element.textContent);

const firstPixel = (page, id) =>
  page.$eval(`#${id} canvas`, (canvas) => [
    ...canvas.getContext('2d').getImageData(0, 0, 1, 1).data,
  ]);

async function openDemo() {
  const opened = await open(browser, url.href);
  await opened.page.waitForSelector('[data-state=done], [data-state=failed]');
  assert.equal(await text(opened.page, '#status'), 'Both ways gave the same bytes.');
  return opened;
}

test('the page converts a picture both ways, and shows the cost of each', async () => {
  const { page, problems } = await openDemo();
  assert.equal(await text(page, '#copy .copied'), (2 * 1920 * 1080 * 4).toLocaleString('en'));
  assert.equal(await text(page, '#view .copied'), '0');
  for (const id of ['copy', 'view'])
    assert.match(await text(page, `#${id} .time`), /^\d+\.\d\d ms$/);
  assert.deepEqual(problems, []);
  mkdirSync(join(root, 'out'), { recursive: true });
  await page.setViewport({ width: 1200, height: 860 });
  await page.screenshot({ path: join(root, 'out/demo.png') });
});

test('a chosen photo is converted, and a broken one leaves the last result in place', () =>
  inTemporaryFolder(async (folder) => {
    const { page, problems } = await openDemo();
    const input = await page.$('input');
    const photo = join(folder, '<b>grey.png');
    const pixels = Uint8Array.of(100, 100, 100, 255, 0, 0, 0, 255);
    writePng(photo, { width: 2, height: 1, pixels });
    await input.uploadFile(photo);
    await page.waitForFunction(() => document.querySelector('.size').textContent === '2 × 1');
    assert.equal(await text(page, '.name'), '<b>grey.png');
    const [red, green, blue, alpha] = await firstPixel(page, 'copy');
    assert.ok(red > green && green > blue && alpha === 255, 'the pixel is not sepia');
    assert.deepEqual(await firstPixel(page, 'view'), [red, green, blue, alpha]);

    writeFileSync(join(folder, 'notes.png'), 'not a picture');
    await input.uploadFile(join(folder, 'notes.png'));
    await page.waitForSelector('[data-state=failed]');
    assert.match(await text(page, '#status'), /^Cannot convert notes\.png: it is not a picture/);
    assert.equal(await text(page, '.size'), '2 × 1');
    assert.deepEqual(problems, []);
  }));

test('a photo can be dropped on the page', async () => {
  const { page } = await openDemo();
  await page.evaluate(async () => {
    const { canvas } = new OffscreenCanvas(3, 5).getContext('2d');
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await canvas.convertToBlob({ type: 'image/jpeg' })], 'a.jpg'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await page.waitForFunction(() => document.querySelector('.name').textContent === 'a.jpg');
  assert.equal(await text(page, '#copy .copied'), '120');
});

test('the page links to the benchmarks and to the audio example', async () => {
  const { page } = await openDemo();
  const links = await page.$$eval('a', (anchors) => anchors.map(({ href }) => href));
  assert.deepEqual(
    links.map((link) => new URL(link).pathname),
    ['/examples/audio/', '/bench/page/'],
  );
  for (const link of links) assert.equal((await fetch(link)).status, 200, link);
});

test('the audio example echoes an impulse in a worklet', async () => {
  const { page, problems } = await open(browser, new URL('../audio/', url).href);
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
  await page.click('button');
  await page.waitForSelector('#status:not(:empty)');
  assert.match(await text(page, '#status'), /^Played \d+ Hz/);
  assert.deepEqual(problems, []);
});

test('a bad or busy port gets one line and a failing exit', async () => {
  for (const [port, message] of [
    ['http', /^usage: .*\n$/],
    [url.port, /^Cannot serve .*EADDRINUSE\n$/],
  ]) {
    const options = { quiet: true, check: false };
    const { status, stderr } = await run(process.execPath, ['tools/demo.js', port], options);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
