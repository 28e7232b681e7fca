// Which functions are bound, and under which symbol each is exported.

import { failAt } from '../failure.js';

/** @import { Note } from '../notes/parse.js' */
/** @import { CFunction } from '../read/header.js' */

/**
 * The names that `only` and `skip` notes leave out.
 * @type {(names: string[], notes: Note[]) => Set<string>}
 */
export function leftOut(names, notes) {
  const known = new Set(names);
  /** @param {'only' | 'skip'} kind */
  const matched = (kind) =>
    notes.flatMap((note) =>
      (note.kind === kind ? note.patterns : []).flatMap((pattern) => {
        const form = new RegExp(
          `^${pattern.replace(/[^\w*]/gu, (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`).replace(/\*+/g, '.*')}$`,
          'u',
        );
        const found = pattern.includes('*')
          ? names.filter((name) => form.test(name))
          : known.has(pattern)
            ? [pattern]
            : [];
        return found.length > 0
          ? found
          : failAt(
              note,
              `there is no function ${pattern.includes('*') ? 'like' : 'called'} ${pattern}`,
            );
      }),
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
