// The checks that a parameter with no note gets. A guess never changes a signature: it can only refuse a
// call, with an error that names the note to write.

import { guessedSingle } from '../../host-js/src/backend/kinds.js';
import { withoutRiders } from '../../host-js/src/bind/declaration.js';
import { guessedDestructor, guessedLength, mayBeKept } from '../../host-js/src/bind/guesses.js';
import { pointsToCoreType } from './core-types.js';
import { guessLength } from './guess-length.js';

/** @import { Declared } from './declared.js' */
/** @import { Planner } from './signature.js' */

/**
 * @typedef {object} Guess
 * @property {boolean} [isString] whether it is a string, whose copy lives while C points to it
 * @property {number} [length] the position of the integer that looks like its length
 * @property {number} [elementSize] of a raw pointer
 * @property {boolean} [isSingle] whether it is bound as one segment or arena, but may be an array
 * @property {boolean} [isFreed] whether the function looks like its destructor
 * @property {string} [note] what an error says to write, in quotes
 */

/** The name of a declaration's kind. @param {any} value */
export function kindNameOf(value) {
  const { kind } = withoutRiders(value);
  return /** @type {string} */ (kind.name ?? kind);
}

/** How a note would refer to this parameter. @type {(planner: Planner, index: number) => string} */
const targetOf = ({ cNames }, index) => cNames[index] ?? `${index}`;

/** @type {(planner: Planner, index: number, position: number, lifting: string) => string} */
function noteForLength(planner, index, position, lifting) {
  const { subject, cNames } = planner;
  const sized = `${targetOf(planner, index)}[${cNames[position] ?? `$${position}`}]`;
  return `"${subject.name}(${sized})" if it is that length, or ${lifting} if it is not`;
}

/** The integer that looks like a pointer's length, unless a note has given it another job. @type {(planner: Planner, index: number) => ReturnType<typeof guessLength>} */
function freeLengthOf({ subject, saids, uses, cNames, settled }, index) {
  const parameters = uses.map((use, i) => ({ use, name: cNames[i] }));
  const found = guessLength(subject.name, parameters, index);
  return found && !settled.has(found.position) && !saids[found.position].item?.value
    ? found
    : undefined;
}

/** @type {(planner: Planner, index: number) => Guess} */
function guessOfCoreType(planner, index) {
  const { position, mayBeBytes } = freeLengthOf(planner, index) ?? {};
  if (position === undefined || mayBeBytes) return {};
  const isInput = planner.uses[index].type.of?.isConst;
  // Outputs come last, so a count before an output is just as likely to count the elements of one
  // segment.
  if (!isInput && position < index) return { isSingle: true };
  const lifting = `"${planner.subject.name}(${isInput ? 'in' : 'out'} ${targetOf(planner, index)})"`;
  return {
    isSingle: true,
    length: position,
    note: noteForLength(planner, index, position, lifting),
  };
}

/** @type {(planner: Planner, index: number, declared: Declared) => Guess} */
function guessOf(planner, index, { value }) {
  const { subject, context, saids, uses, settled } = planner;
  if (subject.isCallback || saids[index].item || settled.has(index)) return {};
  const kind = kindNameOf(value);
  const isString = kind === 'string';
  // Do not guess for a function pointer that C returns, since no note could turn the check off.
  if (subject.isPointer) return { isString };
  if (pointsToCoreType(uses[index]))
    return saids[index].sizes.length > 0 ? {} : guessOfCoreType(planner, index);
  const target = targetOf(planner, index);
  const lifting = `"${subject.name}(${kind === 'pointer' ? 'raw' : 'borrowed'} ${target})"`;
  const isObject = kind === 'record' || (kind === 'handle' && !value.details.isConsumed);
  if (isObject && !context.isBuilt && context.destructors.freedBy(subject) === index)
    return { isFreed: true, note: lifting };
  if (!/^(string|record|pointer)$/.test(kind)) return {};
  const { position, mayBeBytes } = freeLengthOf(planner, index) ?? {};
  if (position === undefined) return { isString };
  const size = mayBeBytes ? 1 : uses[index].type.of?.type.size || 1;
  return {
    isString,
    length: position,
    elementSize: kind === 'pointer' ? size : undefined,
    note: noteForLength(planner, index, position, lifting),
  };
}

/** @type {(planner: Planner, declared: Declared[]) => Guess[]} */
export const guessesOf = (planner, declared) =>
  planner.uses.map((_, index) => guessOf(planner, index, declared[index]));

/**
 * Adds a guess to a declaration. Its source code is unchanged, because generated code contains only
 * the operations.
 * @type {(declared: Declared, guess: Guess) => Declared}
 */
export function withGuess(
  declared,
  { isString, isSingle, length, elementSize, isFreed, note = '' },
) {
  let value = isString ? mayBeKept(declared.value) : declared.value;
  if (length !== undefined)
    value = (isSingle ? guessedSingle : guessedLength)(value, length, note, elementSize);
  if (isFreed) value = guessedDestructor(value, note);
  return { ...declared, value };
}
