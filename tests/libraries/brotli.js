// Builds examples/brotli in a folder, as docs/publishing.md does.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, sourcesOf } from '../../tools/lib/index.js';

/** Gives what the command printed. */
export async function buildBrotli(folder, ...options) {
  const source = join(await sourcesOf('brotli'), 'c');
  const files = readdirSync(source, { recursive: true }).filter((name) => name.endsWith('.c'));
  for (const name of ['brotli.notes', 'streams.js'])
    folder.write({ [name]: readFileSync(join(root, 'examples/brotli', name)) });
  return folder.run([
    'build',
    ...files.sort().map((name) => join(source, name)),
    ...['encode.h', 'decode.h'].flatMap((name) => [
      '--header',
      join(source, 'include/brotli', name),
    ]),
    ...['--notes', 'brotli.notes', '--strict', '-o', 'lib/brotli', ...options],
    ...['--', `-I${join(source, 'include')}`],
  ]);
}
