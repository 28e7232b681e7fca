// Matches notes to functions. A note names one function, or several by a pattern.

import { failAt } from '../failure.js';
import { indexOf } from './said.js';
import { matching } from './selection.js';

/** @import { Mistakes } from '../failure.js' */
/** @import { Item, Note, Signature } from '../notes/parse.js' */
/** @import { CFunction } from '../read/header.js' */
/** @import { Use } from '../read/types.js' */

/** @typedef {Note & { name: string, signature: Signature }} FunctionNote */

/**
 * Whether an item of a pattern note applies to this type. Most items apply only to pointers.
 * @type {(item: Item, use: Use | undefined) => boolean}
 */
function suits({ words, sizes, clauses, callback }, use) {
  const said = [...words, ...clauses.keys()].filter((it) => it !== 'checked' && it !== 'hidden');
  if (!use || use.type.kind === 'void') return false;
  return use.type.kind === 'pointer' || (said.length === 0 && sizes.length === 0 && !callback);
}

/** How specific a pattern is. The most specific one wins. @param {FunctionNote} note */
const closenessOf = ({ name }) => name.replaceAll('*', '').length;

/** The index of the parameter that an item is about; a result comes last. @type {(item: Item, it: CFunction) => number} */
const slotOf = ({ target }, { parameters }) =>
  target
    ? indexOf(
        target,
        parameters.map(({ name }) => name),
      )
    : parameters.length;

/** @param {Signature} signature */
const itemsOf = ({ items, result }) => (result ? [...items, result] : items);

export class FunctionNotes {
  /** @type {Map<CFunction, Signature[]>} */
  #own = new Map();
  /**
   * The items that patterns give each function, with how specific each pattern is.
   * @type {Map<CFunction, [Signature, number][]>}
   */
  #shared = new Map();

  /**
   * @param {Map<string, CFunction>} functions by each of their names
   * @param {Map<string, string>} omitted
   * @param {Note[]} notes
   * @param {Mistakes} mistakes
   */
  constructor(functions, omitted, notes, mistakes) {
    this.functions = functions;
    this.names = new Set(functions.keys());
    const all = /** @type {FunctionNote[]} */ (
      notes.filter(({ kind }) => kind === 'function' || kind === 'extern')
    );
    const patterns = all.filter(({ name }) => name.includes('*'));
    for (const note of all)
      if (!note.name.includes('*')) mistakes.attempt(() => this.#addOwn(note, omitted));
    for (const note of patterns.sort((a, b) => closenessOf(b) - closenessOf(a)))
      mistakes.attempt(() => this.#addPattern(note));
  }

  /** @type {(note: FunctionNote, omitted: Map<string, string>) => void} */
  #addOwn(note, omitted) {
    if (!this.names.has(note.name) && omitted.has(note.name))
      failAt(note, `${note.name} cannot be bound: ${omitted.get(note.name)}`);
    for (const it of this.#namedBy(note)) this.#own.set(it, [...this.own(it), note.signature]);
  }

  /** @param {FunctionNote} note */
  #namedBy(note) {
    const names = matching(note.name, this.names, note);
    return new Set(names.map((name) => /** @type {CFunction} */ (this.functions.get(name))));
  }

  /**
   * Applies each item to the functions that have such a parameter, unless a more specific note
   * describes it.
   * @param {FunctionNote} note
   */
  #addPattern(note) {
    const { signature } = note;
    const closeness = closenessOf(note);
    const unused = new Set(itemsOf(signature));
    for (const it of this.#namedBy(note)) {
      const uses = [...(it.type.parameters ?? []), it.type.of];
      const shared = this.#shared.get(it) ?? [];
      const closer = shared.flatMap(([other, rank]) => (rank > closeness ? [other] : []));
      const taken = [...this.own(it), ...closer].flatMap(itemsOf).map((item) => slotOf(item, it));
      const suitable = itemsOf(signature).filter((item) => suits(item, uses[slotOf(item, it)]));
      for (const item of suitable) unused.delete(item);
      const given = suitable.filter((item) => !taken.includes(slotOf(item, it)));
      const items = given.filter(({ target }) => target);
      const result = given.find(({ target }) => !target);
      this.#shared.set(it, [...shared, [{ ...signature, items, result }, closeness]]);
    }
    const [item] = unused;
    if (!item) return;
    const what = item.target ? `parameter ${item.target}` : 'result';
    failAt(item, `no function like ${note.name} has a ${what} that this note suits`);
  }

  /** The notes that give a function's full name. @param {CFunction} it */
  own(it) {
    return this.#own.get(it) ?? [];
  }

  /** A function's own notes, followed by those from patterns. @param {CFunction} it */
  all(it) {
    return [...this.own(it), ...(this.#shared.get(it) ?? []).map(([signature]) => signature)];
  }
}
