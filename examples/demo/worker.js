// Decodes and converts a picture. A large one takes seconds, which the page's thread cannot spare.
import { load, Segment } from 'memseg';
import { generatePicture } from '../convert/picture.js';
import { convertByCopy, convertByView } from '../convert/wasm.js';
import { compileModule } from '../pages/download.js';
import { answerCalls } from '../pages/worker-calls.js';
import { decode } from './decode.js';

const RUNS = 10;

/** The longest side of what the page is given to draw. */
const PREVIEW_SIDE = 1280;

function preview({ width, height }, pixels) {
  const scale = Math.min(1, PREVIEW_SIDE / Math.max(width, height));
  return createImageBitmap(new ImageData(pixels, width, height), {
    resizeWidth: Math.max(1, Math.round(width * scale)),
    resizeHeight: Math.max(1, Math.round(height * scale)),
    resizeQuality: 'medium',
  });
}

function convertBothWays(runtime, { pixels }) {
  const copy = convertByCopy(runtime, pixels, RUNS);
  const view = convertByView(runtime, pixels, RUNS);
  const difference = Segment.of(copy.pixels).mismatch(view.pixels);
  if (difference !== -1) throw new Error(`The two results differ at byte ${difference}.`);
  return { copy, view };
}

answerCalls({
  /** Gives `{ refusal }` if the fault is the file's. With no file, it converts a generated picture. */
  async convert(file) {
    const runtime = await load(await compileModule('examples/convert/convert.wasm'));
    const picture = file ? await decode(file) : generatePicture();
    if (picture.refusal) return picture;
    const ways = {};
    for (const [way, { pixels, ...cost }] of Object.entries(convertBothWays(runtime, picture))) {
      ways[way] = { ...cost, preview: await preview(picture, pixels) };
    }
    const { width, height, pixels } = picture;
    return { width, height, original: await preview(picture, pixels), ways };
  },
});
