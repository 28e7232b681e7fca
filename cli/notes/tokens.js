// The words, numbers and signs of one note.

import { failAt } from '../failure.js';

/** @import { Place } from '../failure.js' */

const TOKEN =
  /[\p{ID_Start}_$][\p{ID_Continue}$]*|\d+\.\d\w*(?:(?<=[eE])[-+]\d\w*)?|\d\w*|"(?:\\.|[^"\\])*"|->|==|<<|>>|\S/gu;

/** Deeper than any real note, and shallow enough for the stack. */
const MOST_TOKENS = 2000;

/** @param {string | undefined} token */
export const isName = (token = '') => /^[\p{ID_Start}_$]/u.test(token);

/** @param {string | undefined} token */
export const isNumber = (token = '') => /^\d/.test(token);

export class Tokens {
  #at = 0;
  /** @type {(Place & { text: string })[]} */
  #tokens;

  /** @param {(Place & { text: string })[]} lines at least one */
  constructor(lines) {
    this.#tokens = lines.flatMap(({ file, line, text }) =>
      (text.match(TOKEN) ?? []).map((text) => ({ file, line, text })),
    );
    this.end = lines[lines.length - 1];
    if (this.#tokens.length > MOST_TOKENS) failAt(lines[0], 'this note is too long');
  }

  /** @returns {Place} of the next token */
  get place() {
    const { file, line } = this.#tokens[this.#at] ?? this.end;
    return { file, line };
  }

  /** @returns {string | undefined} */
  peek(ahead = 0) {
    return this.#tokens[this.#at + ahead]?.text;
  }

  next() {
    return this.#tokens[this.#at++].text;
  }

  /** Whether the next token lies between square brackets. */
  get isInBrackets() {
    const before = this.#tokens.slice(0, this.#at).map(({ text }) => text);
    return before.lastIndexOf('[') > before.lastIndexOf(']');
  }

  /** Takes the next token if it is this one. @param {string} text */
  take(text) {
    const isNext = this.peek() === text;
    if (isNext) this.#at++;
    return isNext;
  }

  /** @type {(expected: string) => never} */
  fail(expected) {
    const found = this.peek();
    failAt(
      this.place,
      `expected ${expected}, not ${found === undefined ? 'the end of the note' : JSON.stringify(found)}`,
    );
  }

  /** @param {string} text */
  expect(text) {
    if (!this.take(text)) this.fail(`"${text}"`);
  }

  /** @param {string} what */
  name(what) {
    return isName(this.peek()) ? this.next() : this.fail(what);
  }

  /**
   * Items with commas between, up to a closing token.
   * @type {<T>(close: string | undefined, item: () => T) => T[]}
   */
  list(close, item) {
    const items = [];
    while (this.peek() !== close && this.peek() !== '->') {
      items.push(item());
      if (!this.take(',')) break;
    }
    if (close !== undefined && !this.take(close)) this.fail(`"," or "${close}"`);
    return items;
  }

  finish() {
    if (this.peek() !== undefined) this.fail('the end of the note');
  }
}
