// The notes that comments hold, after `@memseg`.

import { failAt } from '../failure.js';
import { parseNote, splitNotes, standsAlone } from './parse.js';

/** @import { Reading } from '../read/header.js' */

/**
 * @param {Reading[]} readings
 * @returns {import('./parse.js').Note[]}
 */
export function notesInComments(readings) {
  /** @param {import('../failure.js').Place} place */
  const keyOf = ({ file, line }) => `${line} ${file}`;
  const owners = new Map(
    readings.flatMap(({ functions }) =>
      functions.flatMap(({ name, comments }) =>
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
    return splitNotes(numbered, (text) => /(?:^|\s)@memseg\b(.*)/.exec(text)?.[1]).map((own) => {
      const name = owners.get(key);
      if (name === undefined && !standsAlone(own))
        failAt(own[0], 'this note stands above no function that is bound');
      const note = parseNote(own, name);
      return note.kind === 'prototype'
        ? failAt(note, 'a prototype can stand only in a notes file')
        : note;
    });
  });
}
