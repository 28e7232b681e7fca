// From the files that the user names to a plan.

import { failAt } from '../failure.js';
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
 */

/**
 * Checks that the files are there, and reads the notes, whose mistakes are the quickest to find.
 * @param {Inputs} inputs
 */
export function readNotes({ sources, headers, notes }) {
  for (const file of [...sources, ...headers, ...notes]) checkFile(file);
  return notes.flatMap((file) => parseNotes(file, readText(file)));
}

/**
 * @param {import('../toolchain/compile.js').Settings} settings
 * @param {Inputs} inputs
 * @param {import('../notes/parse.js').Note[]} inFiles
 */
export async function planOf(settings, { sources, headers }, inFiles) {
  const prototypes = inFiles.flatMap((note) => (note.kind === 'prototype' ? [note.prototype] : []));
  const isSource = headers.length === 0;
  if (isSource && prototypes.length > 0)
    failAt(prototypes[0], 'a prototype needs the --header that it is for');
  const units = isSource ? sources.map((source) => [source]) : [headers];
  const readings = await inParallel(units, (files, i) =>
    readUnit(settings, files, { isSource, prototypes, name: `unit-${i}` }),
  );
  const notes = [...notesInComments(readings), ...inFiles];
  const plan = new Plan(readings, notes, sources.length > 0);
  plan.addAll(readings, notes);
  return plan;
}
