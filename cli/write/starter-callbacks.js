// The notes that the starter file suggests for a callback's own parameters, and for user data.

import { withoutRiders } from '../../host-js/src/bind/declaration.js';
import { doubtsOfPointers } from '../plan/doubts.js';
import { parametersOfPointers } from '../plan/functions.js';
import { guessLength, isUserData } from '../plan/guess-length.js';
import { isPlainString } from '../plan/texts.js';
import { wordsOf } from '../plan/words.js';

/** @import { Parameter } from '../plan/guess-length.js' */

/**
 * The position of the parameter that looks like user data, or -1. That is a `void *` with a name
 * that says so, or else one with no length that is called `data` or has no name.
 * @param {Parameter[]} all
 */
export function contextIn(all) {
  /** @param {Parameter} it */
  const isUntyped = ({ use: { type } }) => type.of?.type.kind === 'void' && !type.of.isConst;
  const named = all.findIndex((it) => isUntyped(it) && wordsOf(it.name).some(isUserData));
  if (named >= 0) return named;
  return all.findLastIndex(
    (it, i) => isUntyped(it) && /(^|data)$/i.test(it.name ?? '') && !guessLength('', all, i),
  );
}

/**
 * The notes for a callback's parameters, in parentheses, or nothing if it needs none.
 * @param {string} owner the name of the callback
 * @param {any} value its c.function
 */
export function callbackItems(owner, value) {
  const { details } = withoutRiders(value);
  const all = parametersOfPointers.get(details) ?? [];
  const doubts = (doubtsOfPointers.get(details) ?? []).filter((it) => !it.struct && !it.isInner);
  // The only parameter of a replacement for `free` is the memory to free.
  const context = all.length === 1 && wordsOf(owner).includes('free') ? -1 : contextIn(all);
  const measuring = new Set();
  const items = all.flatMap(({ name, use }, index) => {
    const { of } = use.type;
    if (!of || !doubts.some((it) => it.index === index)) return [];
    const target = name ?? `${index}`;
    if (index === context) return [`context ${target}`];
    const isData = /^(void|scalar|pointer)$/.test(of.type.kind);
    const at = isData ? guessLength('', all, index)?.position : undefined;
    if (at !== undefined && !measuring.has(at)) {
      measuring.add(at);
      return [`${target}[${all[at].name ?? `$${at}`}]`];
    }
    if (isPlainString(of)) return [`${target}[]`];
    return [`${of.isConst && of.type.name === 'char' ? 'borrowed' : 'raw'} ${target}`];
  });
  return items.length > 0 ? `(${items.join(', ')})` : '';
}
