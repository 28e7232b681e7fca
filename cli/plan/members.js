// The members of a struct or a union, at the compiler's offsets.

import { SegmentError } from '../../host-js/src/base/errors.js';
import { Mistakes } from '../failure.js';
import { callOf, make, named, recall, Unbindable } from './declared.js';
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
 * @property {any} [element] the layout that a bit-field or a flexible array was made from
 * @property {Said} said
 * @property {string} doc
 * @property {boolean} isShared whether it shares its bytes with others, in a union
 * @property {boolean} isOpaque whether it is given as bytes, since JavaScript has no value for its type
 */

/**
 * C's view of a struct, in which the members of an unnamed member are its own.
 * @type {(type: Type, start: number, isShared: boolean) => (Member & { isShared: boolean })[]}
 */
const flatten = (type, start, isShared) =>
  (type.members?.() ?? []).flatMap((member) => {
    const shares = isShared || type.kind === 'union';
    return member.name
      ? [{ ...member, bit: start + member.bit, isShared: shares }]
      : flatten(member.use.type, start + member.bit, shares);
  });

/** @type {(catalog: Catalog, use: Use, said: Said, isShared: boolean) => Declared} */
function pointerMember(catalog, use, said, isShared) {
  const of = /** @type {Use} */ (use.type.of);
  if (said.has('raw')) return named('pointer');
  const isPlain = isPlainString(use) || (said.mentions('borrowed') && of.type.name === 'char');
  if (!isShared && (isPlain || of.type.members || catalog.handleOf(use))) said.has('borrowed');
  // Reading a union reads all its members, and only one of those holds a pointer that can be followed.
  if (said.isText || (isPlain && !isShared && !said.mentions('in')))
    return textType(said, of, said.size(0) !== undefined);
  if (said.sizes.length > 0) {
    const size = said.size(0);
    const direction = said.oneOf(['in', 'out', 'inout']) ?? (of.isConst ? 'in' : 'inout');
    return make(direction, catalog.elementOf(of), {
      count: size?.kind === 'number' ? Number(size.value) : undefined,
    });
  }
  const handle = catalog.handleOf(use);
  if (handle) return isShared ? named('pointer') : handle;
  if (!of.type.members) return named('pointer');
  const target = catalog.laterLayoutOf(of.type);
  return {
    source: `c.pointer.to(${target.source})`,
    value: named('pointer').value.to(target.value),
    uses: ['c'],
  };
}

/** @type {(catalog: Catalog, member: Member & { isShared: boolean }, said: Said, owner: string, isLast: boolean) => Declared} */
function memberType(catalog, { name, use, width, isShared }, said, owner, isLast) {
  const { kind, of, count } = use.type;
  const fallback = `${owner}_${name}`;
  if (width !== undefined) return make('bits', catalog.storedAs(use), width);
  if (kind === 'pointer') return pointerMember(catalog, use, said, isShared);
  // On an array or a struct, `raw` only marks the pointers inside it.
  if (kind !== 'scalar' && of?.type.kind !== 'scalar') said.has('raw');
  if (kind === 'array' && of && count && said.isText)
    return make('chars', count, { encoding: textOptions(said, of).encoding });
  if (kind === 'array' && of && !count) {
    if (!isLast || isShared) return make('sequence', catalog.elementOf(of, fallback), 0);
    said.size(0);
    return make('flexible', catalog.elementOf(of, fallback));
  }
  const declared = catalog.storedAs(use, fallback);
  if (declared.value._flexible) throw new Unbindable();
  return declared;
}

/**
 * For each kind of declaration, the call that makes it a member. A generated module has that in place
 * of the declaration, which would bring the lowering of calls into a bundle.
 * @type {Record<string, (type: any) => [callee: string, ...unknown[]]>}
 */
const AS_MEMBER = {
  buffer: ({ of, reads, writes, count }) => [
    'bufferMember',
    recall(of),
    reads && writes ? 'inout' : reads ? 'in' : 'out',
    count,
  ],
  string: () => ['textMember'],
  text: ({ details }) => [
    'textMember',
    { encoding: details.encoding, units: details.step > 1 || undefined },
  ],
  length: ({ measures, of }) => ['lengthMember', measures, recall(of)],
  handle: ({ details }) => ['handleMember', details.name, recall(details.layout)],
};

/** @type {(declared: Declared) => Declared} */
function asMember(declared) {
  if (declared.value.kind === 'pointer')
    return { ...callOf('pointerMember', [declared]), value: declared.value };
  const [callee, ...args] = AS_MEMBER[declared.value.kind.name]?.(declared.value) ?? [];
  return callee ? { ...callOf(callee, args), value: declared.value } : declared;
}

/** @type {(catalog: Catalog, type: Type, owner: string, items: Item[]) => MemberEntry[]} */
export function membersOf(catalog, type, owner, items) {
  const members = flatten(type, 0, false).sort((a, b) => a.bit - b.bit);
  const names = members.map(({ name }) => name);
  const place = { file: type.file ?? '', line: type.line ?? 0 };
  const mistakes = new Mistakes();
  const saids = itemsByIndex(items, names, owner, 'member', mistakes).map(
    (item, i) => new Said(item, place, `member ${names[i]} of ${owner}`, members[i].use),
  );
  /** The member that each length measures. @type {Map<number, string>} */
  const lengths = new Map();
  for (const [i, said] of saids.entries()) {
    const [size] = said.sizes;
    if (!size || (size.kind === 'number' && !said.isText && members[i].use.type.kind === 'pointer'))
      continue;
    const at = size.kind === 'name' ? names.indexOf(size.name) : -1;
    if (at < 0 || !isInteger(members[at].use) || members[at].width || lengths.has(at))
      mistakes.attempt(() => said.fail('must be sized by an integer member of its own'));
    else lengths.set(at, names[i]);
  }
  /** @type {(member: (typeof members)[number], i: number) => MemberEntry} */
  const entryOf = (member, i) => {
    const { name, bit, use, isShared, line } = member;
    const doc = line === type.line ? '' : catalog.docAt({ file: type.file, line });
    const said = saids[i];
    try {
      const measured = lengths.get(i);
      const declared = measured
        ? make('lengthOf', measured, catalog.storedAs(use))
        : memberType(catalog, member, said, owner, i === members.length - 1);
      said.finish();
      const element =
        declared.value.kind === 'bits'
          ? catalog.storedAs(use)
          : declared.value.kind === 'flexible'
            ? catalog.elementOf(/** @type {Use} */ (use.type.of))
            : undefined;
      return {
        name,
        bit,
        said,
        doc,
        isShared,
        declared: asMember(declared),
        element: element?.value,
        isOpaque: !!(/** @type {any} */ (declared).isOpaque),
      };
    } catch (error) {
      if (!(error instanceof Unbindable || error instanceof SegmentError)) throw error;
      if (said.item) said.fail(`cannot be this: ${error.message}`);
      return {
        name,
        bit,
        said,
        doc,
        isShared,
        declared: make('sequence', named('u8'), use.type.size),
        isOpaque: true,
      };
    }
  };
  const entries = members.flatMap((member, i) => mistakes.attempt(() => entryOf(member, i)) ?? []);
  mistakes.check();
  return entries;
}
