// Which functions are bound, and under which symbol each is exported.

import { failAt } from '../failure.js';

/** @import { Mistakes, Place } from '../failure.js' */
/** @import { Note } from '../notes/parse.js' */
/** @import { CFunction } from '../read/header.js' */

/**
 * The names that a name or a pattern stands for. In a pattern, `*` is any text.
 * @type {(pattern: string, names: Set<string>, place: Place) => string[]}
 */
export function matching(pattern, names, place) {
  if (!pattern.includes('*'))
    return names.has(pattern) ? [pattern] : failAt(place, `there is no function called ${pattern}`);
  const escaped = pattern.replace(/[^\w*]/gu, (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`);
  const form = new RegExp(`^${escaped.replace(/\*+/g, '.*')}$`, 'u');
  const found = [...names].filter((name) => form.test(name));
  return found.length > 0 ? found : failAt(place, `there is no function like ${pattern}`);
}

/**
 * The names that `only` and `skip` notes leave out. A constant is left out only by its whole name.
 * @type {(names: string[], constants: Map<string, unknown>, notes: Note[], mistakes: Mistakes) => Set<string>}
 */
export function leftOut(names, constants, notes, mistakes) {
  const known = new Set(names);
  /** @param {'only' | 'skip'} kind */
  const matched = (kind) =>
    notes.flatMap((note) =>
      (note.kind === kind ? note.patterns : []).flatMap((pattern) =>
        kind === 'skip' && constants.has(pattern)
          ? pattern
          : (mistakes.attempt(() => matching(pattern, known, note)) ?? []),
      ),
    );
  const only = new Set(matched('only'));
  return new Set([...matched('skip'), ...names.filter((name) => only.size > 0 && !only.has(name))]);
}

/**
 * Whether a function has no symbol until `memseg build` writes C that gives it one.
 * @param {CFunction} it
 */
export const needsGlue = ({ prototype, isStatic, isInline }) =>
  prototype ? !prototype.calls : isStatic || isInline;

/** @type {(it: CFunction, all: Map<string, CFunction>) => string} */
export function symbolOf(it, all) {
  const { prototype, name, symbol, isStatic } = it;
  if (!prototype) return isStatic ? `memseg_inline_${name}` : symbol;
  if (!prototype.calls) return `memseg_macro_${name}`;
  const called = all.get(prototype.calls);
  if (!called?.isVariadic || called.prototype)
    failAt(prototype, `there is no variadic function called ${prototype.calls}`);
  /** @type {(use?: import('../read/types.js').Use) => string} */
  const shape = (use) => use?.type.layout ?? use?.type.kind ?? '';
  const fixed = called.type.parameters ?? [];
  if (
    shape(it.type.of) !== shape(called.type.of) ||
    fixed.some((use, i) => shape(use) !== shape(it.type.parameters?.[i]))
  ) {
    failAt(prototype, `${name} must start as ${called.text} does`);
  }
  return symbolOf(called, all);
}
