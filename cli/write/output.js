// Putting a command's files in place: all of them, or none.

import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Failure } from '../failure.js';
import { verdictsOf } from '../plan/verdicts.js';
import { MARK, writeJavaScript } from './javascript.js';
import { starterNotes } from './starter-notes.js';
import { checkStrictly, summaryOf } from './summary.js';
import { writeTypeScript } from './typescript.js';

/**
 * The path that the output's files start with: the one given, or else the first input's name.
 * @type {(given: string | undefined, firstInput: string) => string}
 */
export function outputStem(given, firstInput) {
  const stem = (given ?? basename(firstInput).replace(/\.\w+$/, '')).replace(/\.(js|wasm)$/, '');
  if (/(^|[/\\])\.*$/.test(stem))
    throw new Failure(`-o ${given} is a folder; add the name that the files start with`);
  for (const path of [`${stem}.js`, `${stem}.d.ts`, `${stem}.wasm`]) {
    const found = statSync(path, { throwIfNoEntry: false });
    if (
      found &&
      (!found.isFile() || !(path.endsWith('.wasm') || readFileSync(path).includes(MARK)))
    ) {
      throw new Failure(
        `${path} is there already, and memseg did not write it; move it, or give another -o`,
      );
    }
  }
  return stem;
}

/**
 * The package.json by which Node would take a folder's .js files for CommonJS, as `npm init` has it.
 * @type {(folder: string) => string | undefined}
 */
function commonJsManifest(folder) {
  const manifest = join(folder, 'package.json');
  if (existsSync(manifest))
    return /"type"\s*:\s*"commonjs"/.test(readFileSync(manifest, 'utf8')) ? manifest : undefined;
  return dirname(folder) === folder ? undefined : commonJsManifest(dirname(folder));
}

/**
 * Writes the bindings, and the module if there is one, and prints a summary.
 * @param {string} stem
 * @param {import('../plan/module.js').Plan} plan
 * @param {import('./opening.js').Target} target
 * @param {{ wasm?: Uint8Array, offersNotes: boolean, isStrict?: boolean }} options
 */
export function writeOutput(stem, plan, target, { wasm, offersNotes, isStrict }) {
  const byEntry = verdictsOf(plan);
  const verdicts = [...byEntry.values()];
  if (isStrict) checkStrictly(verdicts);
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map(wasm && [['.wasm', wasm]]);
  files
    .set('.js', writeJavaScript(plan, target))
    .set('.d.ts', writeTypeScript(plan, target, byEntry));
  const written = [...files.keys()].map((extension) => stem + extension);
  const starter =
    offersNotes && verdicts.some(({ isSettled }) => !isSettled) ? `${stem}.notes` : undefined;
  // One that is there may hold the user's work.
  const isNew = starter !== undefined && !existsSync(starter);
  if (isNew) files.set('.notes', starterNotes(plan));

  mkdirSync(dirname(stem), { recursive: true });
  const drafts = mkdtempSync(join(dirname(stem), '.memseg-'));
  try {
    for (const [extension, content] of files)
      writeFileSync(join(drafts, `draft${extension}`), content);
    for (const extension of files.keys())
      renameSync(join(drafts, `draft${extension}`), stem + extension);
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
  console.log(
    `Wrote ${written.join(', ')}\n${summaryOf(plan, verdicts, `${stem}.js`, isNew ? starter : undefined)}`,
  );
  if (starter && !isNew) console.log(`${starter} was not used; pass it as --notes.`);
  const manifest = commonJsManifest(resolve(dirname(stem)));
  if (manifest) {
    console.log(
      `${stem}.js is an ES module, which Node will refuse: ${manifest} says "commonjs".\n` +
        'Run "npm pkg set type=module", or write it to a folder whose own package.json is {"type":"module"}.',
    );
  }
}
