// A first file of notes, with a guess for each pointer that is not checked. Every line is a comment.

import { keyOf } from '../plan/catalog.js';
import { pointsToCoreType } from '../plan/core-types.js';
import { structIn } from '../plan/doubts.js';
import { actionOf } from '../plan/guess-destructor.js';
import { guessLength } from '../plan/guess-length.js';
import { kindNameOf } from '../plan/guesses.js';
import { assumedMembersOf, isAssumedMember } from '../plan/verdicts.js';
import { oneOf, wordsOf } from '../plan/words.js';
import { prototypeOf } from './functions.js';
import { callbackItems, contextIn } from './starter-callbacks.js';
import { cursorCountOf, isCountedByResult, isInRange, lengthPosition } from './starter-lengths.js';
import { freeOfText, looksKeeping, looksMaking, looksNew } from './starter-owners.js';

/** @import { StructEntry } from '../plan/catalog.js' */
/** @import { FunctionEntry, Plan } from '../plan/module.js' */
/** @import { CFunction } from '../read/header.js' */
/** @import { Type, Use } from '../read/types.js' */

const HEAD = `# Guesses for the pointers that are not checked. Many will be wrong, so check each against the
# library's manual, replace any "?", take its "#" away, and pass this file as --notes.
# A note promises that C does not keep the pointer. If C does, write "kept by" and what keeps it.
`;

/** Such a pointer leads into an argument, as the `endptr` of `strtod` does. */
const isRestWord = oneOf('end endp endptr tail rest');
const isTextWord = oneOf('name text str path title label message');

/** Whether a name ends as that of a string does. @param {string} name */
const namesText = (name) => /(string|name)$/i.test(name) || isTextWord(wordsOf(name).at(-1) ?? '');

/** @param {Type} type */
const nameOf = ({ typedefs, name }) => typedefs[0] ?? name;

/**
 * A function whose one parameter is a `T **`, as if it took the `T *`. Any other is unchanged.
 * @type {(it: CFunction) => CFunction}
 */
function dereferenced(it) {
  const [first, ...others] = it.type.parameters ?? [];
  const inner = others.length === 0 ? first?.type.of : undefined;
  return inner?.type.kind === 'pointer' ? { ...it, type: { ...it.type, parameters: [inner] } } : it;
}

class Starter {
  /** The note for each type that seems to have a destructor, by the type's key. @type {Map<unknown, string>} */
  handleNotes = new Map();
  /** @type {Plan} */
  plan;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.assumedIn = assumedMembersOf(plan);
    const { destructors, catalog, functions } = plan;
    const free = freeOfText(functions.map(({ from }) => from));
    /** The clause for text or bytes that the caller owns. */
    this.freeOfText = free ? ` free ${free}` : '';
    const freeing = functions
      .map(({ from }) =>
        plan.isBuilt && destructors.freedBy(from) < 0 ? dereferenced(from) : from,
      )
      .filter((it) => destructors.freedBy(it) === 0);
    /** @param {CFunction} it */
    const freedKeyOf = (it) => destructors.keyOf(/** @type {Use[]} */ (it.type.parameters)[0]);
    const freed = new Set(
      freeing.filter((it) => actionOf(it.name).includes('free')).map(freedKeyOf),
    );
    /** Where a type has both, `destroy` usually undoes `init` and leaves the object allocated. */
    this.clearing = new Set(
      freeing.filter((it) => actionOf(it.name).includes('destroy') && freed.has(freedKeyOf(it))),
    );
    for (const from of freeing) {
      const [use] = from.type.parameters ?? [];
      if (this.clearing.has(from) || this.#hasFree(use)) continue;
      const type = catalog.handleOf(use)?.type || nameOf(/** @type {Use} */ (use.type.of).type);
      this.handleNotes.set(
        destructors.keyOf(use),
        `handle ${type || use.aliases[0]} free ${from.name}`,
      );
    }
  }

  /** @param {Use} use */
  #hasFree(use) {
    const { destructors, catalog } = this.plan;
    return this.handleNotes.has(destructors.keyOf(use)) || !!catalog.handleOf(use)?.free;
  }

  /**
   * The words to suggest before and after the name of a pointer that C returns.
   * @type {(owner: CFunction, use: Use) => [modifier: string, clause: string]}
   */
  #given(owner, use) {
    const isText = use.type.of?.type.name === 'char';
    if (!isText && !this.plan.destructors.keyOf(use)) return ['raw', ''];
    if (!looksNew(owner, use) || !(isText || this.#hasFree(use))) return ['borrowed', ''];
    return ['owned', isText ? this.freeOfText : ''];
  }

  /** The note for a pointer that has no length. @type {(owner: CFunction, use: Use, target: string) => string} */
  #unsized(owner, use, target) {
    const of = /** @type {Use} */ (use.type.of);
    const { type, isConst } = of;
    if (type.members || (isConst && type.name === 'char')) return `borrowed ${target}`;
    const isFreeing =
      (wordsOf(owner.name).includes('free') && !looksMaking(owner)) ||
      this.plan.destructors.freedBy(dereferenced(owner)) === 0;
    if (isFreeing || !/^(scalar|pointer)$/.test(type.kind)) return `raw ${target}`;
    if (isConst && type.size === 1 && namesText(target)) return `string ${target}`;
    if (isConst || (type.size === 1 && type.layout !== 'bool')) return `${target}[?]`;
    if (type.kind === 'scalar') return `${/state$/i.test(target) ? 'inout' : 'out'} ${target}`;
    if (type.of?.type.name === 'char' && wordsOf(target).some(isRestWord))
      return `out borrowed ${target}`;
    const [modifier, clause] = this.#given(owner, of);
    return `${modifier === 'raw' ? '' : 'out '}${modifier} ${target}${clause}`;
  }

  /**
   * The note for a parameter that is a callback.
   * @type {(owner: CFunction, index: number, value: unknown, target: string) => string}
   */
  #callback(owner, index, value, target) {
    const { parameters = [], of: result } = owner.type;
    /** @param {Use} [use] */
    const isHandle = (use) => use && (this.#hasFree(use) || this.plan.catalog.handleKeyOf(use));
    const keeper =
      looksMaking(owner) && isHandle(result)
        ? 'result'
        : looksKeeping(owner) && isHandle(parameters[0]) && (owner.parameters[0]?.name ?? '0');
    const own = this.isNamedCallback(parameters[index]) ? '' : callbackItems(target, value);
    if (keeper) return `${target}${own} kept by ${keeper}`;
    return own ? `${target}${own}` : `borrowed ${target}`;
  }

  /**
   * Whether a function pointer has a typedef that a `callback` note can describe.
   * @type {(use: Use, except?: string) => boolean}
   */
  isNamedCallback({ aliases, type }, except) {
    const names = [...aliases, ...(type.of?.aliases ?? [])].filter((name) => name !== except);
    return this.plan.callbacks.some(({ name }) => names.includes(name.exported));
  }

  /**
   * @param {FunctionEntry} entry
   * @param {Set<number>} open the parameters that want a note, from which a length is taken out
   */
  #parameters({ from, parameters }, open) {
    const uses = from.type.parameters ?? [];
    const all = uses.map((use, i) => ({ use, name: from.parameters[i]?.name }));
    const hasCallback = uses.some(({ type }) => type.of?.type.kind === 'function');
    const freed = this.plan.destructors.freedBy(from);
    const ofFreed = this.clearing.has(from) ? 'borrowed' : 'consumed';
    return all.flatMap(({ use, name }, index) => {
      if (!open.has(index) || all.some((_, i) => cursorCountOf(all, i) === index)) return [];
      const target = name ?? `${index}`;
      // The arguments of a variadic function's `...` are one declaration.
      const kind = parameters[index] ? kindNameOf(parameters[index].value) : 'pointer';
      if (kind === 'id') return [`borrowed ${target}`];
      if (this.#hasFree(use)) return index === freed ? [`${ofFreed} ${target}`] : [];
      if (kind === 'function')
        return [this.#callback(from, index, parameters[index].value, target)];
      const mayBeArray = pointsToCoreType(use) && /^(value|segment|arena)$/.test(kind);
      if (kind === 'value' && !mayBeArray) return [];
      if (!mayBeArray && !/^(string|record|pointer)$/.test(kind)) return [`borrowed ${target}`];
      if (hasCallback && index === contextIn(all)) return [`context ${target}`];
      if (isInRange(all, index)) return [`raw ${target}`];
      const count = cursorCountOf(all, index);
      if (count >= 0) return [`cursor ${target}[*${all[count].name}]`];
      const at = lengthPosition(from.name, all, index);
      if (isCountedByResult(from, use) && (at === undefined || !uses[at].type.of))
        return [`out owned ${target}[result]${this.freeOfText}`];
      if (at === undefined) return [this.#unsized(from, use, target)];
      open.delete(at);
      const length = all[at].name ?? `$${at}`;
      return [uses[at].type.of ? `out ${target}[*${length}]` : `${target}[${length}]`];
    });
  }

  /** @param {FunctionEntry} entry */
  functionLines(entry) {
    const { from, doubts, names } = entry;
    const unsettled = doubts.filter((it) => !it.struct && !it.isMarked && !it.isInner);
    const open = new Set(unsettled.map(({ index }) => index));
    const items = this.#parameters(entry, open).join(', ');
    const returned = from.type.of;
    // Once a suggested `handle` note gives a type its `free`, each result must say who owns it.
    const needsOwner = returned && this.handleNotes.has(this.plan.destructors.keyOf(returned));
    const result =
      returned && (open.has(names.length) || needsOwner) && this.#given(from, returned);
    if (!items && !result) return [];
    return [
      `# ${prototypeOf(entry)}`,
      `#   ${entry.name}${items && `(${items})`}${result ? ` -> ${result.join('')}` : ''}`,
    ];
  }

  /** @param {StructEntry} struct */
  structNotes(struct) {
    const { plan } = this;
    const { type, members } = struct;
    const all = members.map(({ name, said }) => ({ name, use: said.use }));
    const assumed = new Set(this.assumedIn(struct));
    const measuring = new Set();
    const items = members.flatMap((member, index) => {
      const { name, said, declared, isShared } = member;
      const inner = structIn(plan.catalog, said.use);
      // A note cannot describe the members of an unnamed struct.
      if (assumed.has(name) && inner && !nameOf(inner)) return [`raw ${name}`];
      if (!isAssumedMember(plan, member)) return [];
      const kind = kindNameOf(declared.value);
      if (isShared || kind === 'sequence') return [`raw ${name}`];
      if (this.isNamedCallback(said.use)) return [`borrowed ${name}`];
      const target = said.use.type.of?.type;
      // A struct cannot have a buffer of its own type.
      const isOne = kind === 'handle' || (target?.members && keyOf(target) === keyOf(type));
      const at = isOne ? undefined : guessLength('', all, index)?.position;
      if (at !== undefined && !measuring.has(at) && members[at].declared.value.array) {
        measuring.add(at);
        return [`${name}[${members[at].name}]`];
      }
      if (kind === 'flexible') return [`${name}[?]`];
      if (kind !== 'pointer' || target?.members) return [`borrowed ${name}`];
      return [`${target?.name === 'char' && namesText(name) ? 'string' : 'raw'} ${name}`];
    });
    return nameOf(type) && items.length > 0 ? [`${nameOf(type)} { ${items.join(', ')} }`] : [];
  }
}

/** @param {Plan} plan */
export function starterNotes(plan) {
  const starter = new Starter(plan);
  const ofTypes = [
    [...starter.handleNotes.values()],
    plan.catalog.structs.flatMap((struct) => starter.structNotes(struct)),
    plan.callbacks.flatMap(({ name, use, declared }) => {
      // A typedef of another callback type has that type's note.
      if (starter.isNamedCallback(use, name.exported)) return [];
      const items = callbackItems(name.exported, declared.value);
      return items ? [`callback ${name.exported}${items}`] : [];
    }),
  ];
  // A note applies to all of a function's names, so a second note would be an error.
  const distinct = new Map(plan.functions.map((entry) => [entry.from, entry]));
  const blocks = [
    ...ofTypes.map((notes) => notes.map((note) => `#   ${note}`)),
    ...[...distinct.values()].map((entry) => starter.functionLines(entry)),
  ].filter((lines) => lines.length > 0);
  return [HEAD, ...blocks.map((lines) => `${lines.join('\n')}\n`)].join('\n');
}
