// The first place at which two runs printed different things.

import { isUtf8 } from 'node:buffer';

/** @import { Run } from './program.js' */

const NEWLINE = 10;

/** How many bytes of a long line are shown before the difference, and after it. */
const REACH = 60;

const STREAMS = /** @type {const} */ ([
  ['stdout', 'standard output'],
  ['stderr', 'standard error'],
]);

/** @param {string} character */
const escaped = (character) => {
  const code = character.codePointAt(0)?.toString(16) ?? '';
  return code.length > 2 ? `\\u{${code}}` : `\\x${code.padStart(2, '0')}`;
};

/** @type {Record<string, string>} */
const ESCAPES = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };

/** Formats bytes as text, with invisible characters escaped. @param {Buffer} bytes */
function visible(bytes) {
  const [text, hidden] = isUtf8(bytes)
    ? [bytes.toString(), /(?! )[\p{C}\p{Z}\\]/gu]
    : [bytes.toString('latin1'), /[^ -~]|\\/g];
  return `"${text.replace(hidden, (character) => ESCAPES[character] ?? escaped(character))}"`;
}

/** @type {(output: Buffer, lineStart: number, at: number) => string} */
function excerpt(output, lineStart, at) {
  if (lineStart === output.length) return 'nothing more';
  const lineEnd = output.indexOf(NEWLINE, at) + 1 || output.length;
  /** Moves back to the start of a character of UTF-8. @param {number} place */
  const whole = (place) =>
    [0, 1, 2, 3].map((back) => place - back).find((i) => output[i] >> 6 !== 2) ?? place;
  const start = Math.max(lineStart, whole(at - REACH));
  const end = Math.min(lineEnd, whole(at + REACH));
  const [before, after] = [start > lineStart, end < lineEnd].map((isCut) => (isCut ? '...' : ''));
  return before + visible(output.subarray(start, end)) + after;
}

/**
 * Describes the first difference in three lines, or returns undefined if both runs printed the
 * same.
 * @param {Run[]} runs two
 */
export function firstDifference(runs) {
  const found = STREAMS.find(([stream]) => !runs[0][stream].equals(runs[1][stream]));
  if (!found) return undefined;
  const [stream, name] = found;
  const [one, other] = runs.map((run) => run[stream]);
  let [at, line, lineStart] = [0, 1, 0];
  while (one[at] === other[at]) {
    if (one[at++] !== NEWLINE) continue;
    line++;
    lineStart = at;
  }
  return [
    `${name} differs first in line ${line}, at byte ${at - lineStart + 1}:`,
    ...runs.map((run) => `  ${`${run.where}:`.padEnd(9)} ${excerpt(run[stream], lineStart, at)}`),
  ].join('\n');
}
