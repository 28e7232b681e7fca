// What a note says of one parameter, member or result. Whatever is never asked for does not suit its
// type, and is an error, so no word of a note is passed over in silence.

import { failAt } from '../failure.js';
import { ENCODINGS } from '../notes/parse.js';

/** @import { Item } from '../notes/parse.js' */
/** @import { Use } from '../read/types.js' */
/** @import { Mistakes, Place } from '../failure.js' */

/**
 * A type much as C would spell it.
 * @type {(use: Use) => string}
 */
export function spell({ type, isConst, aliases }) {
  const { kind, name, of } = type;
  if (aliases.length > 0 || !of)
    return `${isConst ? 'const ' : ''}${aliases[0] ?? (/struct|union/.test(kind) ? `${kind} ${name}`.trim() : name)}`;
  return kind === 'function'
    ? 'function'
    : `${spell(of)}${kind === 'array' ? '[]' : ' *'}`.replace('* *', '**');
}

export class Said {
  #asked = new Set();

  /**
   * @param {Item | undefined} item
   * @param {Place} place to blame if there is no item
   * @param {string} subject as in "parameter count of scale"
   * @param {Use} use
   */
  constructor(item, place, subject, use) {
    this.item = item;
    this.place = item ?? place;
    this.subject = subject;
    this.use = use;
    /** Its note's, or else those that its declaration has. @type {Item['sizes']} */
    this.sizes = item?.sizes ?? [];
  }

  /** @param {Item['sizes']} sizes */
  assumeSizes(sizes) {
    if (this.sizes.length === 0) this.sizes = sizes;
  }

  /** Without asking. @param {string[]} words */
  mentions(...words) {
    return words.some((word) => this.item?.words.has(word));
  }

  /** @param {string} word */
  has(word) {
    this.#asked.add(word);
    return this.mentions(word);
  }

  /** The first of some words that it has. @param {string[]} words */
  oneOf(words) {
    const found = words.find((word) => this.mentions(word));
    this.#asked.add(found);
    return found;
  }

  /**
   * Whether the note says `borrowed`, which conflicts with any modifier that transfers ownership.
   */
  get isBorrowed() {
    const isGivenUp = this.mentions('owned', 'consumed', 'raw') || this.item?.clauses.has('kept');
    return !isGivenUp && this.has('borrowed');
  }

  /** Whether the note has anything besides a `when` clause. */
  get speaksOfPointer() {
    const { words, sizes = [], callback } = this.item ?? {};
    return !!words?.size || sizes.length > 0 || !!callback;
  }

  get isText() {
    return this.mentions('string', ...ENCODINGS);
  }

  /** @param {string} word */
  clause(word) {
    this.#asked.add(word);
    return this.item?.clauses.get(word);
  }

  /** @param {number} index */
  size(index) {
    this.#asked.add(`size ${index}`);
    return this.sizes[index];
  }

  get value() {
    this.#asked.add('=');
    return this.item?.value;
  }

  get when() {
    this.#asked.add('when');
    return this.item?.when;
  }

  get callback() {
    this.#asked.add('(...)');
    return this.item?.callback;
  }

  /** @type {(problem: string) => never} */
  fail(problem) {
    failAt(this.place, `${this.subject} (${spell(this.use)}) ${problem}`);
  }

  finish() {
    const { words = [], clauses = new Map(), sizes = [], value, callback, when } = this.item ?? {};
    const all = [
      ...words,
      ...clauses.keys(),
      ...sizes.map((_, i) => `size ${i}`),
      value && '=',
      callback && '(...)',
      when && 'when',
    ];
    const left = all.find((word) => word && !this.#asked.has(word));
    const spelt = left === 'counted' ? 'length result' : left;
    if (left)
      this.fail(`cannot take ${left.startsWith('size ') ? 'this size' : `"${spelt}"`} here`);
  }
}

/**
 * The item that a note has for each of some parameters or members.
 * @type {(items: Item[], names: (string | undefined)[], owner: string, what: string, mistakes: Mistakes) => (Item | undefined)[]}
 */
export function itemsByIndex(items, names, owner, what, mistakes) {
  /** @type {(Item | undefined)[]} */
  const found = names.map(() => undefined);
  /** @param {Item} item */
  const add = (item) => {
    const index = indexOf(item.target, names);
    if (index < 0)
      failAt(
        item,
        `${owner} has no ${what} ${item.target}; it has ${names.map((name, i) => name ?? i).join(', ') || 'none'}`,
      );
    if (found[index]) failAt(item, `${what} ${item.target} of ${owner} has a note already`);
    found[index] = item;
  };
  for (const item of items) mistakes.attempt(() => add(item));
  return found;
}

/**
 * The index that a name or a position stands for, or -1.
 * @type {(target: string, names: (string | undefined)[]) => number}
 */
export function indexOf(target, names) {
  if (!/^\$?\d+$/.test(target)) return names.indexOf(target);
  const position = Number(target.replace('$', ''));
  return position < names.length ? position : -1;
}
