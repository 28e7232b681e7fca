import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture, inTemporaryFolder } from '../../tools/lib/index.js';

/** Runs the native program, by 'copy' or by 'view'. The result is as those of wasm.js. */
export function convertNatively(program, way, source, runs = 1) {
  return inTemporaryFolder(async (folder) => {
    const [from, to] = [join(folder, 'from.rgba'), join(folder, 'to.rgba')];
    writeFileSync(from, source);
    const printed = await capture(program, [way, String(runs), from, to]);
    const [milliseconds, bytesCopied] = printed.split(' ').map(Number);
    return { pixels: readFileSync(to), milliseconds, bytesCopied };
  });
}
