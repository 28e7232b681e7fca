// Converts a picture to sepia with one C kernel in four ways, and checks that they agree.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'memseg';
import { build, ensure, Failure, root, userPath } from '../../tools/lib/index.js';
import { convertNatively } from './native.js';
import { generatePicture } from './picture.js';
import { readPicture, writePicture } from './picture-file.js';
import { convertByCopy, convertByView } from './wasm.js';

const RUNS = 10;

const USAGE = 'usage: npm start [-- photo.jpg [result.png]]';

const TIMING = `Each time is the fastest of ${RUNS} calls of the kernel, with its checks and borrows.
  By copy:        it includes copying each pixel in and out. In Wasm the pixels stay in
                  ArrayBuffers; natively the borrows are told to copy.
  By shared view: the pixels are in an arena already, and are converted where they lie.
None includes decoding, first putting the pixels in place, or reading the result.`;

/** Turns whatever goes wrong with a file into one line. */
async function withFile(verb, path, action) {
  try {
    return await action(path);
  } catch (error) {
    const known = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    throw new Failure(
      `Cannot ${verb} ${path}: ${known[error.code] ?? error.message.split('\n')[0]}`,
    );
  }
}

function isSameFile(a, b) {
  const [one, other] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false }));
  return one.dev === other?.dev && one.ino === other.ino;
}

async function convertInEveryWay(pixels) {
  await ensure('cmake', 'cc', 'wasi', 'binaryen');
  console.log('Building the kernel, natively and for Wasm');
  const program = join(await build('native', 'convert_native'), 'examples/convert/convert_native');
  const runtime = await load(join(await build('wasi', 'convert'), 'examples/convert/convert.wasm'));
  return {
    'native, by copy': await convertNatively(program, 'copy', pixels, RUNS),
    'native, by shared view': await convertNatively(program, 'view', pixels, RUNS),
    'Wasm, by copy': convertByCopy(runtime, pixels, RUNS),
    'Wasm, by shared view': convertByView(runtime, pixels, RUNS),
  };
}

function printTable(results) {
  const row = (way, time, copied) =>
    console.log(way.padEnd(24), time.padStart(10), copied.padStart(15));
  row('', 'time', 'bytes copied');
  for (const [way, { milliseconds, bytesCopied }] of Object.entries(results)) {
    row(way, `${milliseconds.toFixed(2)} ms`, bytesCopied.toLocaleString('en'));
  }
}

export async function start(args) {
  if (args.includes('--help')) return console.log(USAGE);
  if (args.length > 2 || args.some((arg) => arg.startsWith('-'))) throw new Failure(USAGE);
  const [input, output = join(root, 'out/sepia.png')] = args.map(userPath);
  const picture = input ? await withFile('read', input, readPicture) : generatePicture();
  if (input && (await withFile('write', output, () => isSameFile(input, output)))) {
    throw new Failure(`Cannot write ${output}: it is the input; name another file after it`);
  }

  const results = await convertInEveryWay(picture.pixels);
  const [[firstWay, { pixels }], ...others] = Object.entries(results);
  for (const [way, result] of others) {
    if (!pixels.equals(new Uint8Array(result.pixels))) {
      throw new Failure(`The outputs differ: "${way}" is not the same as "${firstWay}"`);
    }
  }
  await withFile('write', output, (path) => writePicture(path, { ...picture, pixels }));

  console.log(`\n${input ?? 'A generated picture'}, ${picture.width} x ${picture.height}\n`);
  printTable(results);
  console.log(`\n${TIMING}\n\nAll four outputs are the same bytes. Wrote ${output}`);
}
