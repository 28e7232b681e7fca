// What a function's name suggests about who owns its result, and whether it keeps a callback.

import { oneOf, wordsOf } from '../plan/words.js';

/** @import { CFunction } from '../read/header.js' */
/** @import { Use } from '../read/types.js' */

const isMaking = oneOf(`new create open alloc make dup duplicate copy clone parse load loads init
  compile encode decode detach`);
const isWriting = oneOf('print dump dumps render format serialize to');
const isFinding = oneOf('get find peek lookup');
const isKeeping = oneOf('set register add on install push');

/** The words of a function's name, without a version number as in `new2`. @param {CFunction} it */
const verbsOf = ({ name }) => wordsOf(name).map((word) => word.replace(/\d+$/, ''));

/** @param {CFunction} it */
export const looksMaking = (it) => verbsOf(it).some(isMaking) && !verbsOf(it).some(isFinding);

/** Whether a function seems to store its arguments in its first parameter. @param {CFunction} it */
export const looksKeeping = (it) => verbsOf(it).some(isKeeping);

/**
 * Whether a pointer that a function returns, as its result or through a parameter, seems to be the
 * caller's to free.
 * @type {(it: CFunction, given: Use) => boolean}
 */
export function looksNew(it, given) {
  const { type, isConst } = /** @type {Use} */ (given.type.of);
  const verbs = verbsOf(it);
  if (isConst || verbs.some(isFinding)) return false;
  const targets = (it.type.parameters ?? []).flatMap((use) => use.type.of ?? []);
  // A function that is given a buffer for text usually returns that buffer.
  if (type.name === 'char')
    return (
      (verbs.some(isMaking) || verbs.some(isWriting)) &&
      !targets.some((target) => target.type.name === 'char' && !target.isConst)
    );
  // Likewise, `init` returns the memory that it is given.
  const isInPlace = verbs.includes('init') && given === it.type.of && targets[0]?.isConst === false;
  return verbs.some(isMaking) && !isInPlace;
}

/**
 * The library's own replacement for `free`, if it has exactly one.
 * @param {CFunction[]} functions
 */
export function freeOfText(functions) {
  const found = new Set(
    functions.filter((it) => {
      const [first, ...others] = it.type.parameters ?? [];
      const takesMemory = first?.type.of?.type.kind === 'void' && others.length === 0;
      return takesMemory && verbsOf(it).at(-1) === 'free';
    }),
  );
  return found.size === 1 ? [...found][0].name : undefined;
}
