// The members of a struct or a union, at the compiler's offsets.

import { SegmentError } from '../../host-js/src/base/errors.js';
import { listMemberOf } from '../../host-js/src/bind/compounds.js';
import { Mistakes } from '../failure.js';
import { make, named, Unbindable } from './declared.js';
import { memberRuleOf, refuseSize } from './member-rules.js';
import { asMember, dependingOn } from './member-sources.js';
import { nestedItems, tagValuesOf } from './nested-notes.js';
import { itemsByIndex, Said } from './said.js';
import { isInteger, isPlainString, textOptions, textType } from './texts.js';

/** @import { Item } from '../notes/parse.js' */
/** @import { Member, Type, Use } from '../read/types.js' */
/** @import { Catalog } from './catalog.js' */
/** @import { Declared } from './declared.js' */

/**
 * @typedef {object} MemberEntry
 * @property {string} name
 * @property {number} bit its offset
 * @property {Declared} declared
 * @property {Declared} [stored] that with its tag, if it has one
 * @property {'member' | 'union'} [dependence] whether the member itself depends on a tag, or its members do
 * @property {any} [element] the layout that a bit-field or a flexible array was made from
 * @property {Said} said
 * @property {string} doc
 * @property {boolean} isShared whether it is read together with others of its union
 * @property {boolean} isUnused whether no value of its union's tag puts it in use
 * @property {boolean} isOpaque whether it is given as bytes, since JavaScript has no value for its type
 */

/** @typedef {Member & { isShared: boolean, count?: Declared }} Flat `count` is a size that no one member holds */

/**
 * A struct's members as C sees them, with the members of anonymous structs and unions inlined.
 * @type {(type: Type, start?: number, isShared?: boolean) => Flat[]}
 */
export const flatten = (type, start = 0, isShared = false) =>
  (type.members?.() ?? []).flatMap((member) => {
    const shares = isShared || type.kind === 'union';
    return member.name
      ? [{ ...member, bit: start + member.bit, isShared: shares }]
      : flatten(member.use.type, start + member.bit, shares);
  });

/** @type {(catalog: Catalog, member: Flat, said: Said) => Declared} */
function pointerMember(catalog, { use, isShared, count }, said) {
  const of = /** @type {Use} */ (use.type.of);
  if (said.has('raw')) return named('pointer');
  if (said.has('context')) return named('context');
  const isPlain = isPlainString(use) || (said.mentions('borrowed') && of.type.name === 'char');
  if (!isShared && (isPlain || of.type.members || catalog.handleOf(use))) said.has('borrowed');
  // Reading a union reads all its members, and only one of those holds a pointer that can be followed.
  if (said.isText || (isPlain && !isShared && !said.mentions('in'))) {
    if (typeof count?.value === 'function')
      said.fail('is a string, so its size must be a constant or one member; for bytes, say "in"');
    return textType(said, of, said.size(0) !== undefined, count);
  }
  if (said.sizes.length > 0) {
    said.size(0);
    const direction = said.oneOf(['in', 'out', 'inout']) ?? (of.isConst ? 'in' : 'inout');
    return make(direction, catalog.memberElementOf(said), { count });
  }
  const handle = catalog.handleOf(use);
  if (handle) return isShared ? named('pointer') : handle;
  if (!of.type.members) return named('pointer');
  const target = catalog.laterLayoutOf(of.type);
  return {
    source: `c.pointer.to(${target.source})`,
    value: named('pointer').value.to(target.value),
    uses: ['c', ...(target.uses ?? [])],
  };
}

/** @type {(catalog: Catalog, member: Flat, said: Said, owner: string, isLast: boolean) => Declared} */
function memberType(catalog, member, said, owner, isLast) {
  const { name, use, width, isShared, text } = member;
  const { kind, of, count } = use.type;
  const fallback = `${owner}_${name}`;
  if (width !== undefined) return make('bits', catalog.storedAs(use), width);
  if (of?.type.kind === 'function' && (said.callback || said.isBorrowed))
    return catalog.functionMembers.add(said, text ?? '', fallback);
  if (kind === 'pointer') return pointerMember(catalog, member, said);
  // On an array or a struct, `raw` only marks the pointers inside it.
  if (kind !== 'scalar' && of?.type.kind !== 'scalar') said.has('raw');
  if (kind === 'array' && of && count && said.isText)
    return make('chars', count, { encoding: textOptions(said, of).encoding });
  if (kind === 'array' && of && !count) {
    if (!isLast || isShared) return make('sequence', catalog.elementOf(of, fallback), 0);
    said.size(0);
    return make('flexible', catalog.elementOf(of, fallback));
  }
  const declared = (!isShared && catalog.idOf(use)) || catalog.storedAs(use, fallback);
  // Reading a union reads all its members, and another member's bytes are not a valid segment.
  if (declared.value._flexible || (isShared && listMemberOf(declared.value)))
    throw new Unbindable();
  return declared;
}

/** @type {(a: Flat, b: Flat) => boolean} */
function overlaps(a, b) {
  const endOf = (/** @type {Flat} */ it) => it.bit + (it.width ?? 8 * it.use.type.size);
  return a.bit < endOf(b) && b.bit < endOf(a);
}

class MemberPlanner {
  mistakes = new Mistakes();
  /** Maps the index of each length to the member that it measures. @type {Map<number, string>} */
  #lengths = new Map();

  /**
   * @param {Catalog} catalog
   * @param {Type} type
   * @param {string} owner
   * @param {Item[]} items
   * @param {string[]} [selected] the members that can be in use, if a tag outside this union chooses one
   */
  constructor(catalog, type, owner, items, selected) {
    const { mistakes } = this;
    const flat = flatten(type).sort((a, b) => a.bit - b.bit);
    this.catalog = catalog;
    this.type = type;
    this.owner = owner;
    this.selected = selected;
    this.nested = nestedItems(items, flat, owner, mistakes);
    this.members = flat.map((member) => {
      const nested = this.nested.get(member.name);
      return nested ? { ...member, use: catalog.withNotes(member.use, nested) } : member;
    });
    const names = flat.map(({ name }) => name);
    const own = items.filter(({ target }) => !target.includes('.'));
    const place = { file: type.file ?? '', line: type.line ?? 0 };
    this.saids = itemsByIndex(own, names, owner, 'member', mistakes).map(
      (item, i) => new Said(item, place, `member ${names[i]} of ${owner}`, this.members[i].use),
    );
    for (const index of names.keys()) mistakes.attempt(() => this.#noteLengthOf(index));
  }

  /** @param {number} index */
  #noteLengthOf(index) {
    const { members } = this;
    /** @type {Said} */
    const said = this.saids[index];
    const [size] = said.sizes;
    if (!size) return;
    const at = members.findIndex(({ name }) => size.kind === 'name' && name === size.name);
    if (at >= 0 && isInteger(members[at].use) && !members[at].width && !this.#lengths.has(at))
      return void this.#lengths.set(at, members[index].name);
    if (said.use.type.kind !== 'pointer') refuseSize(said);
    const count = memberRuleOf(size, said, members, this.catalog.constants);
    if (typeof count.value === 'function' && (said.item?.when || members[index].isShared))
      said.fail('is in a union, so its size must be a constant');
    members[index] = { ...members[index], count };
  }

  /**
   * A member's tag, and the values for which the member is active. If other members of its union
   * have a tag, a member without one is never active.
   * @type {(index: number) => { tag: string, cases: any, dependence: 'member' | 'union' } | undefined}
   */
  #conditionOf(index) {
    const { members, saids, catalog, nested } = this;
    const [member, said] = [members[index], saids[index]];
    /** @type {(when: NonNullable<Item['when']>, blamed: Said) => unknown[]} */
    const valuesOf = (when, blamed) => tagValuesOf(when, blamed, members, catalog.constants);
    const { when } = said;
    if (when) return { tag: when.tag, cases: valuesOf(when, said), dependence: 'member' };
    const items = nested.get(member.name)?.cases ?? [];
    const tag = items[0]?.when?.tag;
    if (tag) {
      const cases = items.map((item) => {
        const blamed = new Said(
          item,
          item,
          `member ${member.name}.${item.target} of ${this.owner}`,
          member.use,
        );
        if (item.when?.tag !== tag) blamed.fail(`must depend on ${tag}, as the others do`);
        return [item.target, item.when && valuesOf(item.when, blamed)];
      });
      return { tag, cases: Object.fromEntries(cases), dependence: 'union' };
    }
    const other = saids.find((it, i) => it.item?.when && overlaps(members[i], member))?.item?.when;
    return other && other.tag !== member.name
      ? { tag: other.tag, cases: [], dependence: 'member' }
      : undefined;
  }

  /** @type {(index: number, isShared: boolean) => Pick<MemberEntry, 'declared' | 'element' | 'isOpaque'>} */
  #declare(index, isShared) {
    const { catalog, members, owner } = this;
    const [member, said] = [{ ...members[index], isShared }, this.saids[index]];
    const { use } = member;
    try {
      const measured = this.#lengths.get(index);
      const declared = measured
        ? make('lengthOf', measured, catalog.storedAs(use))
        : memberType(catalog, member, said, owner, index === members.length - 1);
      said.finish();
      const { kind } = declared.value;
      const element =
        kind === 'bits'
          ? catalog.storedAs(use)
          : kind === 'flexible'
            ? catalog.elementOf(/** @type {Use} */ (use.type.of))
            : undefined;
      const isOpaque = 'isOpaque' in declared && !!declared.isOpaque;
      return { declared: asMember(declared), element: element?.value, isOpaque };
    } catch (error) {
      if (!(error instanceof Unbindable || error instanceof SegmentError)) throw error;
      if (said.item) said.fail(`cannot be this: ${error.message}`);
      return { declared: make('sequence', named('u8'), use.type.size), isOpaque: true };
    }
  }

  /** @type {(index: number) => MemberEntry} */
  entryOf(index) {
    const { catalog, type, selected } = this;
    const { name, bit, line, isShared: isInUnion } = this.members[index];
    const said = this.saids[index];
    const { tag, cases, dependence } = this.mistakes.attempt(() => this.#conditionOf(index)) ?? {};
    const isShared = isInUnion && dependence !== 'member' && !selected;
    const parts = this.#declare(index, isShared);
    const doc = line === type.line ? '' : catalog.docAt({ file: type.file, line });
    const isUnused = selected
      ? !selected.includes(name)
      : dependence === 'member' && cases.length === 0;
    const entry = { name, bit, said, doc, isShared, isUnused, ...parts };
    try {
      return tag
        ? { ...entry, dependence, stored: dependingOn(parts.declared, tag, cases) }
        : entry;
    } catch (error) {
      if (!(error instanceof SegmentError)) throw error;
      const item = said.item ?? this.nested.get(name)?.cases[0];
      return new Said(item, said.place, said.subject, said.use).fail(
        `cannot be this: ${error.message}`,
      );
    }
  }
}

/** @type {(catalog: Catalog, type: Type, owner: string, items: Item[], selected?: string[]) => MemberEntry[]} */
export function membersOf(catalog, type, owner, items, selected) {
  const planner = new MemberPlanner(catalog, type, owner, items, selected);
  const { members, mistakes } = planner;
  const entries = members.flatMap((_, i) => mistakes.attempt(() => planner.entryOf(i)) ?? []);
  mistakes.check();
  return entries;
}
