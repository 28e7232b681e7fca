// A picture file as RGBA pixels, upright, by the browser's own decoders.

/** The most that desktop browsers all give a canvas on a side, and 512 MiB of pixels. */
const MOST = { side: 32_767, pixels: 2 ** 27 };

const UNREADABLE = 'it is not a picture that this browser can read, or is damaged or too large';

const VECTOR = 'it is an SVG drawing, which this page does not support. Export it as PNG first';

/** A worker cannot draw SVG. A file's type is only a guess from its name, so its start counts too. */
const isSvg = async (file) =>
  file.type === 'image/svg+xml' ||
  /^\s*(<[?!].*)?<svg[\s>]/s.test(await file.slice(0, 4096).text());

/** A canvas that is too large throws no error in some browsers: it just stays empty. */
function workingContext(width, height) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  const corner = [width - 1, height - 1, 1, 1];
  context.fillRect(...corner);
  if (!context.getImageData(...corner).data[3]) throw new RangeError('the canvas stays empty');
  context.clearRect(...corner);
  return context;
}

function pixelsOf(bitmap) {
  const { width, height } = bitmap;
  const tooLarge = `at ${width} × ${height} it is too large`;
  if (Math.max(width, height) > MOST.side || width * height > MOST.pixels) {
    const megapixels = Math.floor(MOST.pixels / 1e6);
    return {
      refusal: `${tooLarge}. The limits are ${MOST.side} pixels a side and ${megapixels} megapixels`,
    };
  }
  try {
    const context = workingContext(width, height);
    context.drawImage(bitmap, 0, 0);
    return { width, height, pixels: context.getImageData(0, 0, width, height).data };
  } catch {
    return { refusal: `${tooLarge} for this browser` };
  }
}

/** Gives `{ width, height, pixels }`, or `{ refusal }`, which says what is wrong with the file. */
export async function decode(file) {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return { refusal: (await isSvg(file).catch(() => false)) ? VECTOR : UNREADABLE };
  const picture = pixelsOf(bitmap);
  bitmap.close();
  return picture;
}
