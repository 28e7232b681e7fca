// libjpeg-turbo, configured by its own CMake through the package's toolchain files.
import { join } from 'node:path';
import { emscriptenEnv } from '../../tools/lib/index.js';
import { libjpegTurbo } from '../../tools/lib/libraries.js';
import { testPortable } from './portable.js';
import { Project } from './support.js';

const folder = new Project('libjpeg-turbo');

/** This build type takes half as long as the library's default. */
const library = (how, toolchain) =>
  libjpegTurbo(
    join(folder.path, `jpeg-${how}`),
    ['--toolchain', toolchain, '-DCMAKE_BUILD_TYPE=MinSizeRel'],
    emscriptenEnv(),
  );

testPortable(folder, {
  name: 'jpeg',
  library,
  headers: ['turbojpeg.h'],
  notes: `only tjInitCompress, tjInitDecompress, tjCompress2, tjDecompress2, tjGetErrorStr2
    handle tjhandle
    tjCompress2(srcBuf[pitch * height], out owned jpegBuf[*jpegSize] free tjFree, out jpegSize)
    tjDecompress2(jpegBuf[jpegSize], out dstBuf[pitch * height])
    tjGetErrorStr2 -> string`,
  expected: [0, true, -1, 'Not a JPEG file: starts with 0xff 0x00'],
});
