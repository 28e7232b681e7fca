// Notes, which say what C's types cannot. docs/reference/notes.md has their grammar.

import { failAt } from '../failure.js';
import { parseExpression } from './expressions.js';
import { isName, isNumber, Tokens } from './tokens.js';

/** @import { Mistakes, Place } from '../failure.js' */
/** @import { Expression } from './expressions.js' */

/** @typedef {Place & { text: string }} Line */

/**
 * The part of a note that describes one parameter, member or result.
 * @typedef {object} Said
 * @property {string} target a name or a position, or for a member a path with dots; '' for a result
 * @property {Set<string>} words
 * @property {(Expression | null)[]} sizes null for `[]`
 * @property {Expression} [value]
 * @property {Map<string, string>} clauses by their first word; `length result` is "counted"
 * @property {{ tag: string, values: Expression[] }} [when]
 * @property {Signature} [callback]
 * @typedef {Place & Said} Item
 */

/** @typedef {Place & { items: Item[], result?: Item, isAsync: boolean }} Signature */

/**
 * A function that a note declares in C: a macro, or one way to call a variadic function.
 * @typedef {Place & { name: string, before: string, after: string, calls?: string }} Prototype
 */

/**
 * @typedef {Place & ({ kind: 'function' | 'extern' | 'callback', name: string, signature: Signature }
 *   | { kind: 'struct', name: string, items: Item[] }
 *   | { kind: 'partial', name: string }
 *   | { kind: 'handle', name: string, free?: string, isCollected: boolean }
 *   | { kind: 'only' | 'skip', patterns: string[] }
 *   | { kind: 'prototype', prototype: Prototype })} Note
 */

export const ENCODINGS = ['utf8', 'latin1', 'ascii', 'utf16le', 'utf16be', 'utf32le', 'utf32be'];
const WORDS = new Set([
  ...'in out inout new owned consumed nullable nonnull string units raw view hidden'.split(' '),
  ...['borrowed', 'secret', 'context', 'cursor', ...ENCODINGS],
]);
const CLAUSES = new Set(['within', 'free', 'length', 'checked', 'kept']);

/** @param {string | undefined} token */
const isTarget = (token) => isName(token) || isNumber(token);

/**
 * Whether the tokens from here to the end of an item are all clauses. A parameter may be called `out`
 * or `length`, and this tells it from the word.
 * @type {(tokens: Tokens, ahead: number) => boolean}
 */
function areClauses(tokens, ahead) {
  const word = tokens.peek(ahead) ?? '';
  if (!isTarget(word)) return true;
  if (word === 'when' && isName(tokens.peek(ahead + 1))) return true;
  if (word === 'kept' && tokens.peek(ahead + 1) !== 'by') return false;
  const size = word === 'kept' ? 3 : 2;
  return (
    CLAUSES.has(word) && isTarget(tokens.peek(ahead + size - 1)) && areClauses(tokens, ahead + size)
  );
}

/** @param {Tokens} tokens */
function parsePath(tokens) {
  let path = tokens.next();
  while (tokens.take('.')) path += `.${tokens.name("a member's name")}`;
  return path;
}

/** What follows `when`, as in `type == A or B`. @param {Tokens} tokens */
function parseCondition(tokens) {
  const tag = isName(tokens.peek()) ? parsePath(tokens) : tokens.fail("a member's name");
  if (!tokens.take('==')) tokens.fail('"=="');
  const values = [parseExpression(tokens)];
  while (tokens.take('or')) values.push(parseExpression(tokens));
  return { tag, values };
}

/** @type {(tokens: Tokens, isResult: boolean, depth: number) => Item} */
function parseItem(tokens, isResult, depth) {
  /** @type {Item} */
  const item = { ...tokens.place, target: '', words: new Set(), sizes: [], clauses: new Map() };
  const isAsync =
    !isResult && tokens.peek() === 'async' && !areClauses(tokens, 1) && tokens.take('async');
  while (WORDS.has(tokens.peek() ?? '') && (isResult || !areClauses(tokens, 1)))
    item.words.add(tokens.next());
  if (!isResult)
    item.target = isTarget(tokens.peek()) ? parsePath(tokens) : tokens.fail('a name or a position');
  while (tokens.take('[')) {
    item.sizes.push(tokens.peek() === ']' ? null : parseExpression(tokens));
    tokens.expect(']');
  }
  if (!isResult && tokens.take('=')) item.value = parseExpression(tokens);
  else if (!isResult && (isAsync || tokens.peek() === '('))
    item.callback = parseSignature(tokens, isAsync, depth + 1);
  while (isTarget(tokens.peek())) {
    if (!item.when && tokens.take('when')) {
      item.when = parseCondition(tokens);
      continue;
    }
    const first = CLAUSES.has(tokens.peek() ?? '') ? tokens.next() : failUnknown(tokens, item);
    const word = first === 'length' && tokens.peek() === 'result' ? 'counted' : first;
    if (word === 'kept') tokens.expect('by');
    if (item.clauses.has(word)) failAt(tokens.place, `"${first}" is said twice`);
    item.clauses.set(
      word,
      isTarget(tokens.peek()) ? tokens.next() : tokens.fail(`a name after "${word}"`),
    );
  }
  return item;
}

/** @type {(tokens: Tokens, item: Item) => never} */
function failUnknown(tokens, { target, sizes }) {
  const word = target && sizes.length === 0 && !WORDS.has(target) ? target : tokens.peek();
  failAt(tokens.place, `${JSON.stringify(word)} is no word of the notes`);
}

/** @type {(tokens: Tokens, isAsync: boolean, depth: number, isBare?: boolean) => Signature} */
function parseSignature(tokens, isAsync, depth, isBare = false) {
  const { place } = tokens;
  if (depth > 4) tokens.fail('a note that nests less deeply');
  const item = () => parseItem(tokens, false, depth);
  const items = tokens.take('(')
    ? tokens.list(')', item)
    : isBare
      ? tokens.list(undefined, item)
      : [];
  if (!tokens.take('->')) return { ...place, items, isAsync };
  if (!isName(tokens.peek()) && tokens.peek() !== '[') tokens.fail('what the result is');
  return { ...place, items, isAsync, result: parseItem(tokens, true, depth) };
}

/** @type {(place: Place, word: string, text: string) => Prototype} */
function parsePrototype(place, word, text) {
  const form =
    word === 'macro'
      ? /^([^(]*[\s*])([\w$]+)\s*(\(.*\))()$/
      : /^([^(]*[\s*])([\w$]+)\s*(\(.*\))\s*=\s*([\w$]+)$/;
  const [, before, name, after, calls] = (!/[{};]/.test(text) && form.exec(text.trim())) || [];
  if (!name)
    failAt(
      place,
      `expected a prototype, as in "${word} int name(int value)${word === 'macro' ? '' : ' = function'}"`,
    );
  return { ...place, name, before, after, calls: calls || undefined };
}

/** @param {Line[]} lines */
const textOf = (lines) =>
  lines
    .map(({ text }) => text)
    .join(' ')
    .trim();

/** Whether a note is about something else than the function that its comment stands above. @param {Line[]} lines */
export const standsAlone = (lines) =>
  /^((handle|partial|callback|only|skip|macro|variadic)\s+[^\s,=([-]|[^\s(]+\s*\{)/.test(
    textOf(lines),
  );

/**
 * @param {Line[]} lines
 * @param {string} [name] of the function whose comment it is in, which the note then leaves out
 * @returns {Note}
 */
export function parseNote(lines, name) {
  const place = { file: lines[0].file, line: lines[0].line };
  const [, word, rest = ''] = /^(\S*)\s*(.*)$/s.exec(textOf(lines)) ?? [];
  const isAlone = standsAlone(lines);
  if (name !== undefined && word === 'skip' && !rest)
    return { ...place, kind: 'skip', patterns: [name] };
  if (isAlone && (word === 'macro' || word === 'variadic'))
    return { ...place, kind: 'prototype', prototype: parsePrototype(place, word, rest) };
  if (isAlone && (word === 'only' || word === 'skip'))
    return { ...place, kind: word, patterns: rest.split(/[\s,]+/).filter(Boolean) };
  const tokens = new Tokens(lines);
  const note = { ...place, ...(isAlone ? parseAlone(tokens) : parseFunction(tokens, name)) };
  tokens.finish();
  return /** @type {Note} */ (note);
}

/**
 * A function's name, in which `*` stands for any text.
 * @param {Tokens} tokens
 */
function parsePattern(tokens) {
  let pattern = tokens.peek() === '*' ? '' : tokens.name("a function's name");
  while (tokens.take('*')) pattern += `*${isTarget(tokens.peek()) ? tokens.next() : ''}`;
  return pattern;
}

/** @type {(tokens: Tokens, name?: string) => object} */
function parseFunction(tokens, name) {
  const kind = tokens.take('extern') ? 'extern' : 'function';
  const isNamed = name !== undefined || isName(tokens.peek(1)) || tokens.peek(1) === '*';
  const isAsync = isNamed && tokens.take('async');
  return {
    kind,
    name: name ?? (kind === 'extern' ? tokens.name("a function's name") : parsePattern(tokens)),
    signature: parseSignature(tokens, isAsync, 0, name !== undefined),
  };
}

/** @type {(tokens: Tokens) => object} */
function parseAlone(tokens) {
  const word = tokens.name("a type's name");
  if (tokens.take('{'))
    return {
      kind: 'struct',
      name: word,
      items: tokens.list('}', () => parseItem(tokens, false, 0)),
    };
  const isAsync = word === 'callback' && isName(tokens.peek(1)) && tokens.take('async');
  const name = tokens.name("a type's name");
  if (word === 'callback')
    return { kind: word, name, signature: parseSignature(tokens, isAsync, 0) };
  if (word === 'handle') {
    const free = tokens.take('free') ? tokens.name("a function's name") : undefined;
    if (!free && tokens.peek() === 'collected') tokens.fail('"free" and a function');
    return { kind: word, name, free, isCollected: tokens.take('collected') };
  }
  return word === 'partial' ? { kind: word, name } : tokens.fail('"{"');
}

/**
 * The notes in some lines. One goes on to the next line while a bracket is open, or after a comma.
 * @type {(lines: Line[], startOf: (text: string) => string | undefined) => Line[][]} `startOf` gives the
 *   text of a note that starts in a line
 */
export function splitNotes(lines, startOf) {
  /** @type {Line[][]} */
  const notes = [];
  let [depth, goesOn] = [0, false];
  for (const line of lines) {
    const own = goesOn ? line.text : startOf(line.text);
    if (own === undefined) continue;
    const text = own.replace(/("(?:\\.|[^"\\])*")|#.*/gs, '$1').trim();
    if (!text && !goesOn) continue;
    if (!goesOn) notes.push([]);
    notes[notes.length - 1].push({ ...line, text });
    for (const letter of text.replace(/"(\\.|[^"\\])*"/g, ''))
      depth += Number('([{'.includes(letter)) - Number(')]}'.includes(letter));
    goesOn = depth > 0 || text.endsWith(',');
    if (!goesOn) depth = 0;
  }
  return notes;
}

/** @type {(file: string, text: string, mistakes: Mistakes) => Note[]} */
export function parseNotes(file, text, mistakes) {
  const lines = text.split(/\r\n|[\r\n]/).map((text, i) => ({ file, line: i + 1, text }));
  return splitNotes(lines, (text) => text).flatMap(
    (note) => mistakes.attempt(() => parseNote(note)) ?? [],
  );
}
