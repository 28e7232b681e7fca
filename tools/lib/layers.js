// Checks that each folder of host-js/src refers only to those below it, in its imports and its types.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Failure, root } from './run.js';

/** From the lowest. The entry points are above them all. docs/architecture.md says what each holds. */
const LAYERS =
  'base text memory layout module handles calls callbacks members bind debug arena backend runtime generated'.split(
    ' ',
  );

const folderOf = (file) => file.split('/')[2];
const heightOf = (file) =>
  LAYERS.includes(folderOf(file)) ? LAYERS.indexOf(folderOf(file)) : Infinity;

/** The paths in a file's text that lead to a higher layer. */
export function upwardPaths(file, text) {
  return [...text.matchAll(/(@import[^']*|import\(|from )'(\.[^']+)'/g)].flatMap(
    ([, how, path]) => {
      const target = posix.join(posix.dirname(file), path);
      // A segment's public methods take layouts, and a layout's take segments.
      const isMutual =
        how !== 'from ' && folderOf(file) === 'memory' && folderOf(target) === 'layout';
      return heightOf(target) > heightOf(file) && !isMutual ? [path] : [];
    },
  );
}

export function checkLayers(files) {
  const findings = files.flatMap((file) =>
    upwardPaths(file, readFileSync(join(root, file), 'utf8')).map(
      (path) => `${file} refers to ${path}, in a higher layer`,
    ),
  );
  if (findings.length > 0) throw new Failure(findings.join('\n'));
}
