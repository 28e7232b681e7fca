// Converts a PNG from a colour profile to sRGB, with a LittleCMS that someone else compiled.
import { readFileSync } from 'node:fs';
import { instantiate } from 'lcms-wasm';
import { readPicture, writePicture } from '../convert/picture-file.js';
import { converter } from './convert.js';
import { wideGamutProfile } from './profile.js';

const [input, output, profile] = process.argv.slice(2);
try {
  if (!output) throw new Error('usage: node examples/lcms/main.js in.png out.png [profile.icc]');
  const image = await readPicture(input, { ignoreIcc: true });
  const convert = converter(await instantiate());
  const pixels = convert(image.pixels, profile ? readFileSync(profile) : wideGamutProfile());
  await writePicture(output, { ...image, pixels });
  console.log(`${output}: ${image.width} x ${image.height} pixels in sRGB`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
