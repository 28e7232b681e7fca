// Which functions look like destructors. A wrong guess closes an object that is still alive, so the
// name must say that the function ends the object itself, and not something that the object holds.

import { keyOf } from './catalog.js';
import { oneOf, wordsOf } from './words.js';

/** @import { CFunction } from '../read/header.js' */
/** @import { Use } from '../read/types.js' */
/** @import { Catalog } from './catalog.js' */

const isFreeing = oneOf('free destroy delete del dispose');
/** These verbs mean freeing only if the type has no function with a stronger verb. */
const isEnding = oneOf('close release finalize drop unref');
const isVerb = (/** @type {string} */ word) => isFreeing(word) || isEnding(word);
const isQuestion = oneOf('is has can should get num count bytes on set');
const isRetaining = oneOf('ref reference retain addref incref acquire');

/** A name's words, without a version such as `_v2`, and with a verb split off as in `gzclose` and `freestate`. @param {string} name */
export const actionOf = (name) =>
  wordsOf(name)
    .filter((word) => !/^v?\d+$/.test(word))
    .flatMap(
      (word) =>
        (/^(.+)(close|free)$/.exec(word) ?? /^(free)(.{3,})$/.exec(word))?.slice(1) ?? [word],
    );

/** Every name of a pointer's type, in one string of lower-case letters. @param {Use} use */
function spellingOf({ aliases, type: { of } }) {
  const names = [...aliases, ...(of?.aliases ?? []), of?.type.name];
  return names.map((name) => wordsOf(name).join('')).join(' ');
}

export class Destructors {
  /** The pointer types that C returns. C never frees a struct that only its callers create. */
  #given = new Set();
  /** The types that are reference-counted, so that a release may leave the object alive. */
  #counted = new Set();
  /** The types that have a function whose name explicitly says that it frees them. */
  #freed = new Set();
  #catalog;

  /**
   * @param {CFunction[]} functions
   * @param {Catalog} catalog
   */
  constructor(functions, catalog) {
    this.#catalog = catalog;
    for (const { name, type } of functions) {
      const { parameters = [], of: result } = type;
      for (const use of [result, ...parameters.map((it) => it.type.of)])
        if (use && !use.type.of?.isConst) this.#given.add(this.keyOf(use));
      if (
        parameters.length === 1 &&
        !parameters[0].type.of?.isConst &&
        wordsOf(name).some(isRetaining)
      )
        this.#counted.add(this.keyOf(parameters[0]));
    }
    for (const it of functions) {
      const use = actionOf(it.name).some(isFreeing) && it.type.parameters?.[this.freedBy(it)];
      if (use) this.#freed.add(this.keyOf(use));
    }
  }

  /** The key that identifies the type of a handle or a record. @param {Use} use */
  keyOf(use) {
    const { kind, of } = use.type;
    if (kind !== 'pointer' || !of) return undefined;
    return this.#catalog.handleKeyOf(use) ?? (of.type.members && keyOf(of.type));
  }

  /**
   * The index of the parameter that a function seems to free, or -1.
   * @param {Pick<CFunction, 'name' | 'type'>} it
   */
  freedBy({ name, type: { parameters = [], of: result } }) {
    const index = parameters.length - 1;
    const use = parameters[index];
    const key = use && this.keyOf(use);
    if (!key || index > 1 || this.#counted.has(key)) return -1;
    if (!this.#catalog.handleKeyOf(use) && !this.#given.has(key)) return -1;
    if (result?.type.kind !== 'void' && (result?.type.kind !== 'scalar' || use.type.of?.isConst))
      return -1;
    const words = actionOf(name);
    const verb = words.findLastIndex(isVerb);
    if (verb < 0 || words.some(isQuestion)) return -1;
    if (!words.some(isFreeing) && this.#freed.has(key)) return -1;
    const spelling = spellingOf(use);
    const namesType = (/** @type {string} */ word) => spelling.includes(word);
    const object = words.slice(verb + 1);
    // After another parameter, as in `pool_free_node(pool, node)`, the name must say which is freed.
    if (index === 1) {
      const other = this.keyOf(parameters[0]);
      const named = object.length > 0 ? object : words.slice(verb - 1, verb);
      const isOwn = (/** @type {string} */ word) => !spellingOf(parameters[0]).includes(word);
      return other && named.every(namesType) && named.some(isOwn) ? index : -1;
    }
    if (object.length > 0) return object.every(namesType) ? index : -1;
    return verb < 2 || namesType(words[verb - 1]) ? index : -1;
  }
}
