// The notes that comments hold, after `@memseg`.

import { failAt } from '../failure.js';
import { parseNote, splitNotes, standsAlone } from './parse.js';

/** @import { Reading } from '../read/header.js' */

/** @type {(lines: import('./parse.js').Line[], owner: string | undefined) => import('./parse.js').Note} */
function noteOf(lines, owner) {
  if (owner === undefined && !standsAlone(lines))
    failAt(lines[0], 'this note stands above no function that is bound');
  const note = parseNote(lines, owner);
  return note.kind === 'prototype'
    ? failAt(note, 'a prototype can stand only in a notes file')
    : note;
}

/**
 * @param {Reading[]} readings
 * @param {import('../failure.js').Mistakes} mistakes
 * @returns {import('./parse.js').Note[]}
 */
export function notesInComments(readings, mistakes) {
  /** @param {import('../failure.js').Place} place */
  const keyOf = ({ file, line }) => `${line} ${file}`;
  const owners = new Map(
    readings.flatMap(({ functions, imported, variables }) =>
      [...variables, ...imported, ...functions].flatMap(({ name, comments }) =>
        comments.map((it) => /** @type {const} */ ([keyOf(it), name])),
      ),
    ),
  );
  // A header that several sources include is read with each.
  const comments = new Map(
    readings.flatMap(({ comments }) =>
      comments.map((it) => /** @type {const} */ ([keyOf(it), it])),
    ),
  );
  return [...comments].flatMap(([key, { file, line, lines }]) => {
    const numbered = lines.map((text, i) => ({ file, line: line + i, text }));
    return splitNotes(numbered, (text) => /(?:^|\s)@memseg\b(.*)/.exec(text)?.[1]).flatMap(
      (own) => mistakes.attempt(() => noteOf(own, owners.get(key))) ?? [],
    );
  });
}
