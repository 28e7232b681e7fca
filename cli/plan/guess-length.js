// Guesses which integer parameter is the length of a pointer. A wrong guess rejects a correct call
// until the user writes a note, so this ignores names that often mean something else.

import { isInteger } from './texts.js';
import { oneOf, wordsOf } from './words.js';

/** @import { Use } from '../read/types.js' */

/** @typedef {{ name?: string, use: Use }} Parameter */

/**
 * What an integer's name reveals about it.
 * @typedef {object} Length
 * @property {string} subject what it measures, as "source" in `sourceLen`; or nothing
 * @property {'length' | 'count' | 'size'} unit a `size` may be in bytes
 * @property {boolean} isLimit whether it is the most that C may use, as in `max_len`
 */

const isLengthWord = oneOf('len length');
const isCountWord = oneOf('n nb num number count cnt nmemb');
const isSizeWord = oneOf('size sz cb byte bytes');
const isLimitWord = oneOf('max maximum capacity cap room');
const isFiller = oneOf('of u ui dw in ptr avail available');
export const isBufferWord = oneOf('buf buff buffer data bytes mem');
const isVague = oneOf('str string text char chars item items elem elems element elements');
export const isUserData = oneOf('user userdata udata ud ctx context opaque arg cookie');
const isObject = (/** @type {string} */ word) => isUserData(word) || /^(self|h|handle)$/.test(word);

/** Functions such as `strncmp`, whose integer is a limit that a shorter string may stay under. */
const STOPS_AT_END = /n(i|case)?cmp|n(cpy|cat|dup|len)(?![a-z])/i;

/** Splits the words of names such as `buflen` and `nbytes`. @param {string} word */
const unglued = (word) =>
  /^(.+?)(len|length|size|sz|count)$/.exec(word)?.slice(1) ??
  /^(num|n)(?!umber$|memb$)(.{2,}s|byte|elem)$/.exec(word)?.slice(1) ?? [word];

/**
 * Whether an integer with no name looks like a length: by its type, or as the only integer at that
 * place in a function such as `bind_text(statement *, const char *, int)`.
 * @type {(owner: string, use: Use, next: Parameter | undefined) => boolean}
 */
const isUnnamedLength = (owner, use, next) =>
  isSizeType(use) || (/(text|blob|bytes)\d*$/i.test(owner) && !isInteger(next?.use));

/** @type {(owner: string, parameter: Parameter, next: Parameter | undefined) => Length | undefined} */
function lengthIn(owner, { name, use }, next) {
  if (!isInteger(use) || use.type.values) return undefined;
  if (name === undefined)
    return isUnnamedLength(owner, use, next)
      ? { subject: '', unit: 'size', isLimit: false }
      : undefined;
  const words = wordsOf(name).flatMap(unglued);
  const isLimit = words.some(isLimitWord);
  const isUnit = (/** @type {string} */ it) =>
    isSizeWord(it) || isLengthWord(it) || isCountWord(it);
  if (!words.some(isUnit) && !(isLimit && words.at(-1) !== 'max' && words[0] !== 'max'))
    return undefined;
  const subject = words.filter((it) => !isUnit(it) && !isLimitWord(it));
  return {
    subject: subject.filter((it, i) => !isFiller(it) || (it === 'in' && i === 0)).join(''),
    unit: words.some(isSizeWord) ? 'size' : words.some(isLengthWord) ? 'length' : 'count',
    isLimit,
  };
}

/** @param {Use['type']} type */
const isOpaque = ({ size, kind }) => size === 0 && kind !== 'void';

/** @param {Use} use */
export const isSizeType = ({ aliases }) => aliases.some((alias) => /size_t$/.test(alias));

/**
 * Whether a length's subject is a pointer's name, such as `zName`, `key_ptr` or `points`.
 * @type {(subject: string, pointer: Parameter) => boolean}
 */
function namesPointer(subject, { name }) {
  const words = wordsOf(name);
  const bare = words.filter(
    (it) => !/^(a|ap|az|p|z|sz|psz|lp|ptr|str)$/.test(it) && !isBufferWord(it),
  );
  const singular = (/** @type {string} */ word) => word.replace(/(?<=.)s$/, '');
  return [words, bare].some((it) => subject !== '' && singular(it.join('')) === singular(subject));
}

/**
 * Whether a pointer to a struct looks like an array. The `n` in `reserve(vector *it, size_t n)` is no
 * length, and such an object usually holds pointers or arrays of its own.
 * @type {(pointer: Parameter, integer: Parameter, length: Length, isFirst: boolean) => boolean}
 */
function looksLikeArray({ name, use }, integer, { unit }, isFirst) {
  const { type, isConst } = /** @type {Use} */ (use.type.of);
  const last = wordsOf(name).at(-1) ?? '';
  if (/[^su]s$|^(arr|array)$/.test(last)) return true;
  if (unit === 'size' || isObject(last)) return false;
  const isPlain = type.members?.().every((it) => it.use.type.kind === 'scalar');
  return isPlain || (isConst && !isFirst && (integer.name !== 'n' || isSizeType(integer.use)));
}

/**
 * Whether an integer is the length of the pointer beside it, although its name does not mention
 * that pointer.
 * @type {(pointer: Parameter, integer: Parameter, length: Length, index: number, isAfter: boolean) => boolean}
 */
function measuresNeighbour(pointer, integer, length, index, isAfter) {
  const { subject, unit } = length;
  const { type, isConst } = /** @type {Use} */ (pointer.use.type.of);
  const words = wordsOf(pointer.name);
  const isAny = isBufferWord(subject) || isVague(subject) || (isConst && subject === 'input');
  if (subject && !(isAfter && isAny)) return false;
  if (type.members) return looksLikeArray(pointer, integer, length, index === 0);
  if (type.kind === 'void' && words.some(isObject)) return false;
  if (type.name !== 'char' || words.some(isBufferWord)) return true;
  // Beside a string, a count is just as likely to be a number of repeats, or an index.
  if (unit === 'count') return isAfter && isSizeType(integer.use) && integer.name === 'n';
  return isAfter || unit === 'length';
}

/**
 * @param {string} name of the function
 * @param {Parameter[]} parameters
 * @param {number} index of a pointer among those
 * @returns {{ position: number, mayBeBytes: boolean } | undefined}
 */
export function guessLength(name, parameters, index) {
  const pointer = parameters[index];
  const { type, isConst } = /** @type {Use} */ (pointer.use.type.of);
  if (isOpaque(type) || /realloc/i.test(name)) return undefined;
  if (isConst && type.size === 1 && STOPS_AT_END.test(name)) return undefined;
  // C may stop reading before a limit, but it may write all the way up to it.
  const lengths = parameters
    .map((it, i) => lengthIn(name, it, parameters[i + 1]))
    .map((it) => (it?.isLimit && isConst ? undefined : it));
  /** @param {number} at */
  const isNeighbour = (at) => {
    const length = at < index && !parameters[at]?.name ? undefined : lengths[at];
    return !!length && measuresNeighbour(pointer, parameters[at], length, index, at > index);
  };
  // An integer between two pointers belongs to the first, unless that is a handle and the second
  // points to structs.
  const first = parameters[index - 2]?.use.type;
  const isTaken =
    first?.kind === 'pointer' && !(type.members && first.of && isOpaque(first.of.type));
  const before = isTaken ? [] : [index - 1];
  // After a word, as in `page_num`, `num` is a number rather than a count.
  const named = lengths.findIndex(
    (it, at) =>
      it && namesPointer(it.subject, pointer) && !/.num$/i.test(parameters[at].name ?? ''),
  );
  const position = named >= 0 ? named : [index + 1, ...before].find(isNeighbour);
  if (position === undefined) return undefined;
  return { position, mayBeBytes: lengths[position]?.unit === 'size' };
}
