import { load, Segment } from 'memseg';
import { generatePicture } from '../convert/picture.js';
import { convertByCopy, convertByView } from '../convert/wasm.js';

const RUNS = 10;
const WASM = new URL('../../build/wasi/examples/convert/convert.wasm', import.meta.url);

const find = (selector) => document.querySelector(selector);
const loading = load(WASM);
let latest = 0;

function say(state, text) {
  find('#status').dataset.state = state;
  find('#status').textContent = text;
}

function draw(id, { width, height }, pixels) {
  const canvas = Object.assign(find(`#${id} canvas`), { width, height });
  canvas.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
}

async function decode(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error('it is not a picture that this browser can read');
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { width, height, pixels: context.getImageData(0, 0, width, height).data };
}

function convert(runtime, name, picture) {
  const copy = convertByCopy(runtime, picture.pixels, RUNS);
  const view = convertByView(runtime, picture.pixels, RUNS);
  const difference = Segment.of(copy.pixels).mismatch(view.pixels);
  if (difference !== -1) throw new Error(`the two results differ at byte ${difference}`);

  draw('original', picture, picture.pixels);
  find('.name').textContent = name;
  find('.size').textContent = `${picture.width} × ${picture.height}`;
  const longest = Math.max(copy.milliseconds, view.milliseconds);
  for (const [id, { pixels, milliseconds, bytesCopied }] of Object.entries({ copy, view })) {
    draw(id, picture, pixels);
    find(`#${id} .time`).textContent = `${milliseconds.toFixed(2)} ms`;
    find(`#${id} .copied`).textContent = bytesCopied.toLocaleString('en');
    find(`#${id} meter`).value = longest && milliseconds / longest;
  }
}

async function show(name, decoding) {
  const turn = ++latest;
  say('working', `Converting ${name}…`);
  try {
    const [runtime, picture] = await Promise.all([loading, decoding]);
    // A small picture chosen later may have overtaken this one.
    if (turn !== latest) return;
    convert(runtime, name, picture);
    say('done', 'Both ways gave the same bytes.');
  } catch (error) {
    if (turn === latest) say('failed', `Cannot convert ${name}: ${error.message}.`);
  }
}

function choose([file]) {
  if (file) show(file.name, decode(file));
}

find('input').onchange = ({ target }) => {
  choose(target.files);
  // Or choosing the same file again would not count as a change.
  target.value = '';
};

for (const type of ['dragover', 'dragleave', 'drop']) {
  addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle('dragging', type === 'dragover');
    if (type === 'drop') choose(event.dataTransfer.files);
  });
}

show('A generated picture', generatePicture());
