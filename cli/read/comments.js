// The comments of a C file, and which declaration each belongs to.

import { readText } from '../files.js';

/**
 * @typedef {object} Comment
 * @property {string} file
 * @property {number} line its first
 * @property {number} lastLine
 * @property {string[]} lines without their markers
 * @property {boolean} [isInside] whether code follows it on its last line
 * @property {boolean} isAlone whether no code comes before it on its line
 */

/** Comments, and the literals in which what looks like one is none. */
const TOKENS = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.|[^'\\\n])*'|\n/g;

/** A line with nothing but macros on it, such as one that marks the next line's function as exported. */
const ONLY_MACROS = /^\s*[A-Z_][A-Z_\d]*(\([^()]*\))?\s*$/;

/** @param {string} token */
const withoutMarkers = (token) =>
  token.startsWith('//')
    ? [token.replace(/^\/\/[/!]?<? ?/, '')]
    : token
        .replace(/^\/\*+!?<? ?|\s*\**\*\/$/g, '')
        .split('\n')
        .map((line) => line.replace(/^\s*\*+(?: |$)/, ''));

export class Comments {
  /** @type {Comment[]} */
  all = [];
  /** @type {Map<number, Comment>} */
  #byFirstLine = new Map();
  /** @type {Map<number, Comment>} */
  #byLastLine = new Map();
  #lines;
  #text;

  /** @param {string} file */
  constructor(file) {
    const text = readText(file).replace(/\r\n?/g, '\n');
    this.#text = text;
    this.#lines = ['', ...text.split('\n')];
    let [line, lineStart] = [1, 0];
    for (const { 0: token, index } of text.matchAll(TOKENS)) {
      if (token === '\n') [line, lineStart] = [line + 1, index + 1];
      if (token[0] !== '/') continue;
      const lines = withoutMarkers(token);
      const isAlone = !/\S/.test(text.slice(lineStart, index));
      const above = isAlone ? this.#byLastLine.get(line - 1) : undefined;
      // Comments on lines of their own, one under another, are one.
      /** @type {Comment} */
      const comment =
        above?.isAlone && !above.isInside
          ? above
          : { file, line, lastLine: line, lines: [], isAlone };
      if (comment !== above) {
        this.#byFirstLine.set(line, comment);
        this.all.push(comment);
      }
      while (comment.line + comment.lines.length < line) comment.lines.push('');
      for (const each of lines) comment.lines.push(each);
      if (/^[ \t]*\S/.test(text.slice(index + token.length, index + token.length + 200)))
        comment.isInside = true;
      line += token.split('\n').length - 1;
      comment.lastLine = line;
      this.#byLastLine.set(line, comment);
    }
  }

  /** The file's lines by number, without comments. A continued line includes its continuations. */
  get code() {
    const bare = this.#text.replace(TOKENS, (it) => (it[0] === '/' ? it.replace(/.+/g, ' ') : it));
    const lines = ['', ...bare.split('\n')];
    for (let i = lines.length - 2; i > 0; i--)
      if (lines[i].endsWith('\\'))
        [lines[i], lines[i + 1]] = [lines[i].slice(0, -1) + lines[i + 1], ''];
    return lines;
  }

  /**
   * The comments of a declaration: those just above it and on its last line or, failing those, one
   * just below it that no other declaration follows at once.
   * @type {(line: number, lastLine: number) => Comment[]}
   */
  of(line, lastLine) {
    let above = line - 1;
    while (ONLY_MACROS.test(this.#lines[above] ?? '') && !this.#byLastLine.has(above)) above--;
    const found = [this.#byLastLine.get(line), this.#byLastLine.get(above)]
      .filter((it) => it?.isAlone && (it.lastLine === line || !it.isInside))
      .slice(0, 1);
    const beside = this.#byFirstLine.get(lastLine);
    if (beside && !beside.isAlone && !beside.isInside) found.push(beside);
    const below = this.#byFirstLine.get(lastLine + 1);
    if (
      found.length === 0 &&
      below?.isAlone &&
      !below.isInside &&
      !this.#lines[below.lastLine + 1]?.trim()
    )
      found.push(below);
    return /** @type {Comment[]} */ (found);
  }
}

/**
 * Comments as documentation: without their notes, their indentation and the blank lines around them.
 * @param {Comment[]} comments
 */
export function documentationOf(comments) {
  const lines = comments
    .flatMap((comment) => comment.lines)
    .map((line) => line.replace(/@memseg\b.*/, '').trimEnd());
  const indent = Math.min(
    ...lines
      .slice(1)
      .filter(Boolean)
      .map((line) => line.search(/\S/)),
  );
  return lines
    .map((line, i) => (i === 0 ? line.trimStart() : line.slice(indent)))
    .join('\n')
    .trim();
}
