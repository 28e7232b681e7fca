// The lengths that the starter notes suggest. The user reviews these, so they go further than the
// guesses that can reject a call.

import { guessLength, isBufferWord, isSizeType } from '../plan/guess-length.js';
import { isInteger } from '../plan/texts.js';
import { wordsOf } from '../plan/words.js';

/** @import { CFunction } from '../read/header.js' */
/** @import { Use } from '../read/types.js' */
/** @import { Parameter } from '../plan/guess-length.js' */

/**
 * Whether a pointer may be an output whose room comes through the next parameter. Two pointers to
 * wide integers, as in `(int *offset, int *size)`, are more often two separate results.
 * @type {(pointer: Parameter, next: Parameter | undefined) => boolean}
 */
function hasRoomIn({ name = '', use: { type } }, next) {
  const room = next?.use.type.of;
  if (type.of?.isConst || !isInteger(room) || room?.isConst) return false;
  const isWide = isInteger(type.of) && Number(type.of?.type.size) > 2;
  return !isWide || /s$|^(out|dst|dest)/i.test(name) || wordsOf(name).some(isBufferWord);
}

/**
 * Whether bytes are followed by a size that belongs to no other pointer, as in
 * `(const void *src, size_t compressedSize)`.
 * @type {(owner: string, all: Parameter[], index: number) => boolean}
 */
function precedesSize(owner, all, index) {
  const [element, next] = [all[index].use.type.of?.type, all[index + 1]];
  const isBytes = element?.kind === 'void' || (element?.size === 1 && element.name !== 'char');
  if (!isBytes || !all[index].use.type.of?.isConst || !isInteger(next?.use)) return false;
  return (
    /(size|len|length)$/i.test(next.name ?? '') &&
    !all.some(({ use }, i) => use.type.of && guessLength(owner, all, i)?.position === index + 1)
  );
}

/**
 * The position of a parameter's length, which for an output may come through a pointer.
 * @type {(owner: string, all: Parameter[], index: number) => number | undefined}
 */
export function lengthPosition(owner, all, index) {
  const next = all[index + 1];
  const room = hasRoomIn(all[index], next) && next.use.type.of;
  const seen = room ? all.with(index + 1, { ...next, use: room }) : all;
  const found = guessLength(owner, seen, index)?.position;
  return found ?? (precedesSize(owner, all, index) ? index + 1 : undefined);
}

/**
 * Whether C seems to allocate bytes and return their count, as in `size_t encode(uint8_t **output)`.
 * @type {(owner: CFunction, use: Use) => boolean}
 */
export function isCountedByResult({ type }, use) {
  const pointer = use.type.of;
  const element = pointer?.type.kind === 'pointer' && !pointer.isConst && pointer.type.of;
  return (
    !!element &&
    element.type.size === 1 &&
    !element.isConst &&
    isSizeType(/** @type {Use} */ (type.of))
  );
}

/**
 * Whether a pointer seems to mark a range together with another, as in `(text, text_end)`. Each
 * buffer gets a copy of its own, so no size would be right for such pointers.
 * @type {(all: Parameter[], index: number) => boolean}
 */
export function isInRange(all, index) {
  const element = all[index].use.type.of?.type;
  const alike = all.filter(({ use }) => use.type.of?.type === element);
  const isText = element?.size === 1 && alike.some(({ use }) => use.type.of?.isConst);
  return isText && alike.slice(1).some(({ name }) => wordsOf(name).at(-1) === 'end');
}

/**
 * The position of the count that goes with a cursor, as `avail_in` does with `next_in`; or -1.
 * @type {(all: Parameter[], index: number) => number}
 */
export function cursorCountOf(all, index) {
  const [first, ...rest] = wordsOf(all[index].name);
  if (first !== 'next' || !all[index].use.type.of?.type.of) return -1;
  return all.findIndex(
    ({ name, use }) => isInteger(use.type.of) && `${wordsOf(name).slice(1)}` === `${rest}`,
  );
}
