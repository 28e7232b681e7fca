// The photo page: takes a file, has a worker convert it, and shows the results.
import { find, say } from '../pages/controls.js';
import { startWorker } from '../pages/worker-calls.js';

const WORKER = new URL('./worker.js', import.meta.url);

/** The AbortController of the latest conversion. */
let latest;

function draw(id, bitmap) {
  const { width, height } = bitmap;
  const canvas = Object.assign(find(`#${id} canvas`), { width, height });
  canvas.getContext('2d').drawImage(bitmap, 0, 0);
  bitmap.close();
}

function show(name, { width, height, original, ways }) {
  draw('original', original);
  find('.name').textContent = name;
  find('.size').textContent = `${width} × ${height}`;
  const longest = Math.max(ways.copy.milliseconds, ways.view.milliseconds);
  for (const [id, { preview, milliseconds, bytesCopied }] of Object.entries(ways)) {
    draw(id, preview);
    find(`#${id} .time`).textContent = `${milliseconds.toFixed(2)} ms`;
    find(`#${id} .copied`).textContent = bytesCopied.toLocaleString('en');
    find(`#${id} meter`).value = longest && milliseconds / longest;
  }
}

/**
 * Each picture has a worker of its own. Ending it gives back the module's memory, which never
 * shrinks, and leaves nothing of a failure for the next picture. `remark` follows the outcome.
 */
async function convert(file, remark = '') {
  const name = file?.name ?? 'A generated picture';
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  say('working', `Converting ${file?.name ?? 'a generated picture'}…`);
  find('.cards').setAttribute('aria-busy', true);
  try {
    const worker = startWorker(WORKER, signal);
    const result = await worker.call('convert', file).finally(worker.end);
    if (result.refusal) say('failed', `Cannot convert ${name}: ${result.refusal}.${remark}`);
    else {
      show(name, result);
      say('done', `Both ways gave the same bytes.${remark}`);
    }
  } catch (error) {
    if (signal.aborted) return;
    say('failed', error.message);
  }
  find('.cards').setAttribute('aria-busy', false);
}

function choose([file, ...others]) {
  if (!file) return;
  const left = others.length === 1 ? `${others[0].name} was` : `${others.length} other files were`;
  convert(file, others.length ? ` The page takes one picture at a time, so ${left} left out.` : '');
}

function onDrop({ files, types }) {
  if (files.length > 0) return choose(files);
  const what = types.includes('text/uri-list')
    ? 'That is a link, and this page downloads nothing. Save the picture'
    : 'That is not a file. Save the picture';
  // Or the outcome of a conversion that is under way would replace this message.
  latest?.abort();
  find('.cards').setAttribute('aria-busy', false);
  say('failed', `${what}, and drop its file here.`);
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
    if (type === 'drop') onDrop(event.dataTransfer);
  });
}

convert();
