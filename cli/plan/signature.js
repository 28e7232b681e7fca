// One function's parameters and result, from its type and its notes: which parameter sizes which, and
// what each name in a note refers to. parameters.js and results.js choose each declaration.

import { make } from './declared.js';
import { parameterNames } from './names.js';
import { ruleOf } from './rules.js';
import { indexOf, itemsByIndex, Said } from './said.js';
import { memberSource } from './struct-arguments.js';
import { isInteger } from './texts.js';

/** @import { Mistakes, Place } from '../failure.js' */
/** @import { Expression } from '../notes/expressions.js' */
/** @import { Signature } from '../notes/parse.js' */
/** @import { Type, Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */
/** @import { Scope } from './rules.js' */

/**
 * What all the functions of a module share.
 * @typedef {object} Context
 * @property {import('./catalog.js').Catalog} catalog
 * @property {Scope['constants']} constants
 * @property {(place: Place, name: string, count: number) => void} call notes that a size needs a function
 * @property {import('./frees.js').Frees} frees
 * @property {Set<string>} checks
 * @property {boolean} isBuilt whether the command builds the module, so that its frees are observed
 * @property {import('./guess-destructor.js').Destructors} destructors
 * @property {(use: Use, note: Signature | undefined, text: string, isResult: boolean) => Declared | undefined} functionPointer
 */

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {string[]} [aliases] its other names
 * @property {Type} type
 * @property {Place} place
 * @property {{ name?: string, text?: string, isNonNull?: boolean, sizes?: (Expression | null)[] }[]} parameters
 * @property {Expression[]} [resultSizes] those that a variable's declaration has
 * @property {Signature[]} notes
 * @property {boolean} [isCallback]
 * @property {boolean} [isPointer] whether it is a function that C gives, which can have no notes
 */

export class Planner {
  /** The parameters that another one's note has settled. @type {Map<number, Declared>} */
  settled = new Map();
  /** The buffers whose length C is told. @type {Set<number>} */
  measured = new Set();

  /**
   * @param {Context} context
   * @param {Subject} subject
   * @param {Mistakes} mistakes
   */
  constructor(context, subject, mistakes) {
    const { name, type, place, parameters, notes } = subject;
    this.context = context;
    this.catalog = context.catalog;
    this.subject = subject;
    this.uses = /** @type {Use[]} */ (type.parameters);
    this.cNames = this.uses.map((_, i) => parameters[i]?.name);
    this.names = parameterNames(this.cNames);
    /** The same, followed by a name for the result. */
    this.ruleNames = parameterNames([...this.cNames, 'result']);
    const items = itemsByIndex(
      notes.flatMap((note) => note.items),
      this.cNames,
      name,
      'parameter',
      mistakes,
    );
    this.saids = items.map(
      (item, i) =>
        new Said(item, place, `parameter ${this.cNames[i] ?? i} of ${name}`, this.uses[i]),
    );
    const results = notes.flatMap(({ result }) => result ?? []);
    this.result = new Said(
      results.at(-1),
      place,
      `the result of ${name}`,
      /** @type {Use} */ (type.of),
    );
    if (results.length > 1) mistakes.attempt(() => this.result.fail('has a note already'));
    for (const [i, said] of this.saids.entries()) said.assumeSizes(parameters[i]?.sizes ?? []);
    if (!this.result.isText && !this.result.mentions('raw'))
      this.result.assumeSizes(subject.resultSizes ?? []);
    // An input says how much there is, and an output must then have room for that.
    const isInput = (/** @type {number} */ i) =>
      !!this.uses[i].type.of?.isConst || this.saids[i].mentions('in');
    const order = [...this.uses.keys()].sort((a, b) => Number(isInput(b)) - Number(isInput(a)));
    for (const index of order) mistakes.attempt(() => this.#settleLengthOf(index));
    this.#settleOutCounts(this.result.sizes[0]);
  }

  /**
   * The parameter that a size is, if it is only that. After a position, a lone number is a position too.
   * @type {(size: Expression | null | undefined, said?: Said) => number}
   */
  referenceIn(size, said) {
    const isPosition = size?.kind === 'number' && /^\d/.test(said?.item?.target ?? '');
    return size?.kind === 'name'
      ? indexOf(size.name, this.cNames)
      : isPosition
        ? indexOf(`${size.value}`, this.cNames)
        : -1;
  }

  /** @type {(said: Said, word: string) => number | 'result' | undefined} */
  clauseTarget(said, word) {
    const target = said.clause(word);
    const index = target === undefined ? -1 : indexOf(target, this.cNames);
    if (target === undefined || index >= 0) return target === undefined ? target : index;
    return target === 'result' && word === 'kept'
      ? target
      : said.fail(`names ${target}, which is no parameter`);
  }

  /** Whether C itself gives the array, through a pointer to a pointer. @param {number} index */
  isGivenByC(index) {
    const said = this.saids[index];
    return (
      this.uses[index].type.of?.type.kind === 'pointer' &&
      said.mentions('out') &&
      !said.mentions('cursor') &&
      said.sizes.length < 2
    );
  }

  /** @param {number} index */
  #isFree(index) {
    return index >= 0 && !this.settled.has(index) && !this.saids[index].item;
  }

  /** @param {number} index */
  #settleLengthOf(index) {
    const said = this.saids[index];
    const [size] = said.sizes;
    if (this.uses[index].type.kind !== 'pointer' || said.mentions('raw') || said.item?.value)
      return;
    if (this.isGivenByC(index)) return this.#settleOutCounts(size, said);
    const pointer = size?.kind === '*' ? this.referenceIn(size.of, said) : -1;
    if (said.mentions('cursor')) return this.#settleCursor(index, pointer);
    const named = said.item?.clauses.has('length') ? this.clauseTarget(said, 'length') : undefined;
    if (typeof named === 'number') {
      if (!this.#measure(index, named, this.uses[named].type.kind === 'pointer'))
        said.fail('must have its length in an integer that has no note');
    } else if (said.mentions('new') || (this.subject.isCallback && pointer >= 0)) {
      if (this.#isFree(pointer) && isInteger(this.uses[pointer].type.of))
        this.#settle(pointer, 'inoutValue');
    } else if (
      this.#measure(index, pointer >= 0 ? pointer : this.referenceIn(size, said), pointer >= 0)
    )
      this.measured.add(index);
  }

  /** @type {(index: number, pointer: number) => void} `pointer` is the parameter that points to its count, or -1 */
  #settleCursor(index, pointer) {
    /** @type {Said} */
    const said = this.saids[index];
    if (said.use.type.of?.type.kind !== 'pointer')
      said.fail('cannot be a cursor, which is a pointer to a pointer');
    const length = pointer >= 0 ? pointer : this.referenceIn(said.sizes[0], said);
    if (!this.#measure(index, length, pointer >= 0, 'cursor'))
      said.fail('must be sized by a parameter that has no note, as in "cursor next[*available]"');
  }

  /** @type {(index: number, length: number, isPointer: boolean, through?: string) => boolean} */
  #measure(index, length, isPointer, through = 'inoutValue') {
    const use = isPointer ? this.uses[length]?.type.of : this.uses[length];
    if (!this.#isFree(length) || !use || !isInteger(use)) return false;
    const type = this.catalog.storedAs(use);
    const declared = make('lengthOf', index, type.source === 'c.u32' ? undefined : type);
    this.settled.set(length, isPointer ? make(through, declared) : declared);
    return true;
  }

  /**
   * Makes an out-value of a pointer to a count. A callback gets a segment of one element instead.
   * @type {(index: number, how: 'outValue' | 'inoutValue') => void}
   */
  #settle(index, how) {
    const of = /** @type {Use} */ (this.uses[index].type.of);
    const type = this.catalog.storedAs(of);
    this.settled.set(
      index,
      this.subject.isCallback
        ? make(of.isConst ? 'in' : 'inout', type, { count: 1 })
        : make(how, type),
    );
  }

  /**
   * Makes an out-value of each pointer through which C gives the size of what it gives.
   * @type {(size: Expression | null | undefined, said?: Said) => void}
   */
  #settleOutCounts(size, said) {
    if (size?.kind === 'binary')
      for (const part of [size.left, size.right]) this.#settleOutCounts(part, said);
    if (size?.kind === '()') this.#settleOutCounts(size.of, said);
    const index = size?.kind === '*' ? this.referenceIn(size.of, said) : -1;
    if (this.#isFree(index) && isInteger(this.uses[index].type.of)) this.#settle(index, 'outValue');
  }

  /** @type {(said: Said) => Scope} */
  scopeOf(said) {
    const { context, cNames, saids, settled, subject, ruleNames: names } = this;
    const uses = [...this.uses, this.result.use];
    // C has returned by the time that an array which it gives is read, so its size may be the result.
    const hasResult =
      said !== this.result &&
      this.isGivenByC(saids.indexOf(said)) &&
      !subject.isCallback &&
      !cNames.includes('result') &&
      !context.constants.has('result');
    return {
      said,
      constants: context.constants,
      indexOf: (name) => (hasResult && name === 'result' ? saids.length : indexOf(name, cNames)),
      call: (name, count) => context.call(said.place, name, count),
      member: (index, path) =>
        index < saids.length
          ? memberSource(this, said, index, path)
          : said.fail('cannot be sized by a member of the result'),
      memberUses: ['memberSize'],
      read(index, how) {
        const use = how === 'pointee' ? uses[index].type.of : uses[index];
        if (how === 'argument') return names[index];
        if (!isInteger(use))
          said.fail(
            `is sized by ${names[index]}, which is no ${how === 'pointee' ? 'pointer to an ' : ''}integer`,
          );
        const isValue =
          settled.has(index) ||
          (saids[index]?.mentions('out', 'inout') && saids[index].sizes.length === 0);
        if (how === 'pointee' && !isValue)
          said.fail(`is sized by *${names[index]}, which must then be out or inout`);
        const source =
          how === 'pointee' && subject.isCallback
            ? `${names[index]}.get${use?.type.layout?.toUpperCase()}(0)`
            : names[index];
        return use?.type.size === 8 ? `Number(${source})` : source;
      },
    };
  }

  /**
   * The rule for one of an item's sizes; nothing for `[]`.
   * @type {(said: Said, which: number) => Declared | undefined}
   */
  ruleOf(said, which) {
    /** @type {(it: Expression) => Expression} */
    const byName = (it) =>
      this.referenceIn(it, said) >= 0
        ? { kind: 'name', name: `$${this.referenceIn(it, said)}` }
        : it;
    const size = said.size(which);
    if (!size) return undefined;
    return ruleOf(
      size.kind === '*' ? { kind: '*', of: byName(size.of) } : byName(size),
      this.scopeOf(said),
      this.ruleNames,
    );
  }
}
