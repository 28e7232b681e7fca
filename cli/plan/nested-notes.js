// Struct notes that involve more than one direct member: paths into nested structs, and the tags
// that select a union's active member.

import { failAt } from '../failure.js';
import { constantOf } from './rules.js';
import { isInteger } from './texts.js';

/** @import { Mistakes } from '../failure.js' */
/** @import { Expression } from '../notes/expressions.js' */
/** @import { Item } from '../notes/parse.js' */
/** @import { Member } from '../read/types.js' */
/** @import { Simple } from '../read/values.js' */
/** @import { Said } from './said.js' */

/**
 * The notes that an outer struct has for one of its members.
 * @typedef {object} Nested
 * @property {Item[]} items about the member's own members
 * @property {Item[]} cases those of the items that depend on a tag beside the member
 */

/** @type {(path: string, head: string) => string} */
const below = (path, head) => (path.startsWith(`${head}.`) ? path.slice(head.length + 1) : path);

/**
 * Rewrites a size so that it is relative to the nested struct.
 * @type {(size: Expression | null, head: string) => Expression | null}
 */
function sizeBelow(size, head) {
  /** @param {Expression} part */
  const inner = (part) => /** @type {Expression} */ (sizeBelow(part, head));
  if (size?.kind === 'binary') return { ...size, left: inner(size.left), right: inner(size.right) };
  if (size?.kind === '()' || size?.kind === '-') return { ...size, of: inner(size.of) };
  if (size?.kind !== 'member' || size.name !== head) return size;
  const [name, ...path] = size.path;
  return path.length > 0 ? { kind: 'member', name, path } : { kind: 'name', name };
}

/**
 * Groups the items whose targets are paths by the first member of each path.
 * @type {(items: Item[], members: Member[], owner: string, mistakes: Mistakes) => Map<string, Nested>}
 */
export function nestedItems(items, members, owner, mistakes) {
  /** @type {Map<string, Nested>} */
  const found = new Map();
  /** @param {Item} item */
  function add(item) {
    const [head] = item.target.split('.');
    const { type } = members.find(({ name }) => name === head)?.use ?? {};
    if (!type?.members) failAt(item, `${owner} has no member ${head} that is a struct or a union`);
    const nested = found.get(head) ?? { items: [], cases: [] };
    found.set(head, nested);
    const [target, { when }] = [below(item.target, head), item];
    const inner = { ...item, target, sizes: item.sizes.map((size) => sizeBelow(size, head)) };
    if (!when) return nested.items.push(inner);
    if (when.tag.startsWith(`${head}.`))
      return nested.items.push({ ...inner, when: { ...when, tag: below(when.tag, head) } });
    if (type.kind !== 'union' || target.includes('.'))
      failAt(item, `${item.target} must be a member of a union that lies beside ${when.tag}`);
    nested.cases.push(inner);
    nested.items.push({ ...inner, when: undefined });
  }
  for (const item of items) if (item.target.includes('.')) mistakes.attempt(() => add(item));
  return found;
}

/**
 * The values of the tag for which a member is in use.
 * @param {NonNullable<Item['when']>} when
 * @param {Said} said to blame
 * @param {Member[]} members among which the tag must be
 * @param {Map<string, Simple>} constants
 */
export function tagValuesOf({ tag, values }, said, members, constants) {
  const { use } = members.find(({ name }) => name === tag) ?? {};
  if (!isInteger(use) && use?.type.layout !== 'bool')
    said.fail(`depends on ${tag}, which is no integer member beside it`);
  return values.map((expression) => {
    const value = constantOf(expression, { said, constants, indexOf: () => -1 });
    if (value === undefined || typeof value === 'string')
      said.fail('must depend on integer constants');
    if (use?.type.layout === 'bool') return !!value;
    return use?.type.size === 8 ? BigInt(value) : Number(value);
  });
}
