// From the files that the user names to a plan.

import { failAt, Mistakes } from '../failure.js';
import { checkFile, readText } from '../files.js';
import { notesInComments } from '../notes/in-comments.js';
import { parseNotes } from '../notes/parse.js';
import { readUnit } from '../read/header.js';
import { inParallel } from '../toolchain/run.js';
import { Plan } from './module.js';

/**
 * @typedef {object} Inputs
 * @property {string[]} sources
 * @property {string[]} headers what is bound; without any, the sources' own functions are
 * @property {string[]} notes
 * @property {boolean} [isBuilt] whether the command builds the module; by default, if there are sources
 */

/**
 * Checks that the files exist, and reads the notes. `planOf` later reports all mistakes together.
 * @param {Inputs} inputs
 */
export function readNotes({ sources, headers, notes }) {
  for (const file of [...sources, ...headers, ...notes]) checkFile(file);
  const mistakes = new Mistakes();
  return { inFiles: notes.flatMap((file) => parseNotes(file, readText(file), mistakes)), mistakes };
}

/**
 * Reads the sources too if an `extern` note names a function that the headers do not declare.
 * @param {import('../toolchain/compile.js').Settings} settings
 * @param {string[]} sources
 * @param {import('../read/header.js').Reading} reading of the headers
 * @param {import('../notes/parse.js').Note[]} notes
 */
async function addPrivateExterns(settings, sources, reading, notes) {
  const declared = new Set(reading.functions.map(({ name }) => name));
  if (notes.every((note) => note.kind !== 'extern' || declared.has(note.name))) return;
  const others = await inParallel(sources, (source, i) =>
    readUnit(settings, [source], { isSource: true, prototypes: [], name: `source-unit-${i}` }),
  );
  reading.imported = others
    .flatMap(({ imported }) => imported)
    .filter(({ name }) => !declared.has(name));
}

/**
 * @param {import('../toolchain/compile.js').Settings} settings
 * @param {Inputs} inputs
 * @param {ReturnType<typeof readNotes>} notes
 */
export async function planOf(settings, inputs, { inFiles, mistakes }) {
  const { sources, headers, isBuilt = sources.length > 0 } = inputs;
  const prototypes = inFiles.flatMap((note) => (note.kind === 'prototype' ? [note.prototype] : []));
  const isSource = headers.length === 0;
  const units = isSource ? sources.map((source) => [source]) : [headers];
  try {
    if (isSource && prototypes.length > 0)
      failAt(prototypes[0], 'a prototype needs the --header that it is for');
    const holdsCode = isBuilt && sources.length === 0;
    const readings = await inParallel(units, (files, i) =>
      readUnit(settings, files, { isSource, holdsCode, prototypes, name: `unit-${i}` }),
    );
    if (!isSource) await addPrivateExterns(settings, sources, readings[0], inFiles);
    const notes = [...notesInComments(readings, mistakes), ...inFiles];
    return new Plan(readings, notes, isBuilt, mistakes);
  } catch (error) {
    mistakes.add(error);
    throw mistakes.together();
  }
}
