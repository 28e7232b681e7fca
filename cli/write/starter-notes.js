// A first file of notes, with a guess for each pointer that is not checked. Every line is a comment.

import { pointsToCoreType } from '../plan/core-types.js';
import { structIn } from '../plan/doubts.js';
import { guessLength, isUserData } from '../plan/guess-length.js';
import { kindNameOf } from '../plan/guesses.js';
import { isInteger } from '../plan/texts.js';
import { assumedMembersOf, isAssumedMember } from '../plan/verdicts.js';
import { oneOf, wordsOf } from '../plan/words.js';

/** @import { StructEntry } from '../plan/catalog.js' */
/** @import { Parameter } from '../plan/guess-length.js' */
/** @import { FunctionEntry, Plan } from '../plan/module.js' */
/** @import { Type, Use } from '../read/types.js' */

const HEAD = `# Guesses for the pointers that are not checked. Many will be wrong, so check each against the
# library's manual, replace any "?", take its "#" away, and pass this file as --notes.
# A note promises that C does not keep the pointer. If C does, write "kept by" and what keeps it.
`;

const isMaking = oneOf('new create open alloc make dup duplicate copy clone parse load init');

/** @param {Type} type */
const nameOf = ({ typedefs, name }) => typedefs[0] ?? name;

/**
 * The position of a parameter's length, which for an output may come through a pointer.
 * @type {(name: string, all: Parameter[], index: number) => number | undefined}
 */
function lengthPosition(name, all, index) {
  const next = all[index + 1]?.use.type.of;
  const isRoom = !all[index].use.type.of?.isConst && isInteger(next) && !next?.isConst;
  const seen = isRoom && next ? all.with(index + 1, { ...all[index + 1], use: next }) : all;
  return guessLength(name, seen, index)?.position;
}

/**
 * The position of the count that goes with a cursor, as `avail_in` does with `next_in`; or -1.
 * @type {(all: Parameter[], index: number) => number}
 */
function cursorCountOf(all, index) {
  const [first, ...rest] = wordsOf(all[index].name);
  if (first !== 'next' || !all[index].use.type.of?.type.of) return -1;
  return all.findIndex(
    ({ name, use }) => isInteger(use.type.of) && `${wordsOf(name).slice(1)}` === `${rest}`,
  );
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
    for (const { from } of functions) {
      const [use] = from.type.parameters ?? [];
      if (destructors.freedBy(from) !== 0 || this.#hasFree(use)) continue;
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
   * The modifier to suggest for a pointer that C returns.
   * @type {(owner: string, use: Use) => string}
   */
  #given(owner, use) {
    const { type, isConst } = /** @type {Use} */ (use.type.of);
    const isText = type.name === 'char';
    if (!isText && !this.plan.destructors.keyOf(use)) return 'raw';
    const isNew = !isConst && wordsOf(owner).some(isMaking);
    return isNew && (isText || this.#hasFree(use)) ? 'owned' : 'borrowed';
  }

  /** The note for a pointer that has no length. @type {(owner: string, use: Use, target: string) => string} */
  #unsized(owner, use, target) {
    const of = /** @type {Use} */ (use.type.of);
    const { type, isConst } = of;
    if (type.members || (isConst && type.name === 'char')) return `borrowed ${target}`;
    const isFreeing = wordsOf(owner).includes('free');
    if (isFreeing || !/^(scalar|pointer)$/.test(type.kind)) return `raw ${target}`;
    if (isConst || (type.size === 1 && type.layout !== 'bool')) return `${target}[?]`;
    if (type.kind === 'scalar') return `out ${target}`;
    const given = this.#given(owner, of);
    return `${given === 'raw' ? '' : 'out '}${given} ${target}`;
  }

  /**
   * @param {FunctionEntry} entry
   * @param {Set<number>} open the parameters that want a note, from which a length is taken out
   */
  #parameters({ from, parameters }, open) {
    const uses = from.type.parameters ?? [];
    const all = uses.map((use, i) => ({ use, name: from.parameters[i]?.name }));
    const freed = this.plan.destructors.freedBy(from);
    return all.flatMap(({ use, name }, index) => {
      if (!open.has(index) || all.some((_, i) => cursorCountOf(all, i) === index)) return [];
      const target = name ?? `${index}`;
      // The arguments of a variadic function's `...` are one declaration.
      const kind = parameters[index] ? kindNameOf(parameters[index].value) : 'pointer';
      if (kind === 'id') return [`borrowed ${target}`];
      if (this.#hasFree(use)) return index === freed ? [`consumed ${target}`] : [];
      const mayBeArray = pointsToCoreType(use) && /^(value|segment|arena)$/.test(kind);
      if (kind === 'value' && !mayBeArray) return [];
      if (!mayBeArray && !/^(string|record|pointer)$/.test(kind)) return [`borrowed ${target}`];
      const hasCallback = uses.some(({ type }) => type.of?.type.kind === 'function');
      if (hasCallback && use.type.of?.type.kind === 'void' && wordsOf(name).some(isUserData))
        return [`context ${target}`];
      const count = cursorCountOf(all, index);
      if (count >= 0) return [`cursor ${target}[*${all[count].name}]`];
      const at = lengthPosition(from.name, all, index);
      if (at === undefined) return [this.#unsized(from.name, use, target)];
      open.delete(at);
      const length = all[at].name ?? `$${at}`;
      return [uses[at].type.of ? `out ${target}[*${length}]` : `${target}[${length}]`];
    });
  }

  /** @param {FunctionEntry} entry */
  functionLines(entry) {
    const { from, doubts, names } = entry;
    const unsettled = doubts.filter((it) => !it.struct && !it.isMarked);
    const open = new Set(unsettled.filter((it) => !it.isInner).map(({ index }) => index));
    const items = this.#parameters(entry, open).join(', ');
    const returned = from.type.of;
    // Once a suggested `handle` note gives a type its `free`, each result must say who owns it.
    const needsOwner = returned && this.handleNotes.has(this.plan.destructors.keyOf(returned));
    const result =
      returned && (open.has(names.length) || needsOwner) && this.#given(from.name, returned);
    const inner = unsettled
      .filter((it) => it.isInner)
      .map((it) => it.assumes ?? `${it.raw} is raw`);
    const lines = [
      inner.length > 0 && `# No guess where ${inner.join('; ')}.`,
      (items || result) &&
        `#   ${entry.name}${items && `(${items})`}${result ? ` -> ${result}` : ''}`,
    ].filter(Boolean);
    return lines.length > 0 ? [`# ${from.text.replace(/^extern /, '')}`, ...lines] : [];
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
      const at = kind === 'handle' ? undefined : guessLength('', all, index)?.position;
      if (at !== undefined && !measuring.has(at) && members[at].declared.value.array) {
        measuring.add(at);
        return [`${name}[${members[at].name}]`];
      }
      if (kind === 'flexible') return [`${name}[?]`];
      return [
        `${kind !== 'pointer' || said.use.type.of?.type.members ? 'borrowed' : 'raw'} ${name}`,
      ];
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
  ];
  const blocks = [
    ...ofTypes.map((notes) => notes.map((note) => `#   ${note}`)),
    ...plan.functions.map((entry) => starter.functionLines(entry)),
  ].filter((lines) => lines.length > 0);
  return [HEAD, ...blocks.map((lines) => `${lines.join('\n')}\n`)].join('\n');
}
