// c.when: members of a union that are in use only while a tag has certain values.

import { badArgument } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { packedTo } from '../layout/compose.js';
import { Layout } from '../layout/layout.js';
import { getterOf } from '../layout/record.js';
import { planWrite, read } from '../layout/values.js';
import { Segment } from '../memory/segment.js';
import { leafLayout } from './leaf.js';

/** @import { MemberLeaf } from './leaf.js' */

/** @typedef {readonly (number | bigint | boolean)[]} Values */

/**
 * The member that selects which others are active. Its position is relative to one of those
 * members.
 */
class Tag {
  /**
   * @param {string} name
   * @param {Layout} layout
   * @param {number} distance
   * @param {boolean} isShared whether it lies in the union itself, so that writing a member writes it
   */
  constructor(name, layout, distance, isShared) {
    this.name = name;
    this.layout = layout;
    this.distance = distance;
    this.isShared = isShared;
  }

  /** The record of a union has only the union's bytes, and the tag lies beside those. @type {(segment: Segment, offset: number) => unknown} */
  read({ _life, _address }, offset) {
    const { layout } = this;
    const own = new Segment(_life, _address + offset + this.distance, layout.byteLength, true);
    return read(own, layout, 0);
  }

  /**
   * The value that the tag will have once this struct value is written.
   * @type {(home: import('../memory/store.js').Store, parent: any) => unknown}
   */
  givenIn(home, parent) {
    const given = parent[this.name] ?? 0;
    return this.layout.kind === 'enum' ? this.layout._leaf?.check(home, given, this.name) : given;
  }

  /** @type {(name: string | undefined, values: Values | undefined, value: unknown) => void} */
  check(name, values, value) {
    if (!isAmong(value, values))
      fail('argument', `member ${show(name)} is not in use while ${this.name} is ${value}`);
  }
}

/** @type {(value: unknown, values?: Values) => boolean} */
const isAmong = (value, values = []) => values.some((it) => `${it}` === `${value}`);

/**
 * A layout that is read and written as `layout` is, after a check of the tag.
 * @param {Layout} layout
 * @param {Tag} tag
 * @param {string} description
 * @param {(value: any, name: string | undefined, tagValue: unknown) => void} checkInUse
 * @param {Pick<MemberLeaf, 'get' | 'live'>} readers
 * @returns {Layout}
 */
function guarded(layout, tag, description, checkInUse, readers) {
  const { byteLength, alignment, _hasPointers: isPointer } = layout;
  /** @type {MemberLeaf} */
  const leaf = {
    ...readers,
    name: `${layout} when ${tag.name} is ${description}`,
    isPointer,
    check(home, value, name, parent) {
      const plan = planWrite(home, layout, value, false, name);
      if (parent && !tag.isShared) checkInUse(value, name, tag.givenIn(home, parent));
      return { plan, value, name, isChecked: !!parent || tag.isShared };
    },
    store(segment, offset, { plan, value, name, isChecked }) {
      if (!isChecked) checkInUse(value, name, tag.read(segment, offset));
      plan.store(segment, offset);
    },
  };
  return leafLayout('when', leaf, { byteLength, alignment });
}

/** @type {(layout: Layout, name: string, tag: Tag, values?: Values) => Layout} */
function conditional(layout, name, tag, values) {
  const live = getterOf(layout);
  return guarded(layout, tag, `${values}`, (_, __, tagValue) => tag.check(name, values, tagValue), {
    get: (segment, offset) =>
      isAmong(tag.read(segment, offset), values) ? read(segment, layout, offset) : undefined,
    live(segment, offset) {
      tag.check(name, values, tag.read(segment, offset));
      return live.call(segment, offset);
    },
  });
}

/** @type {(union: Layout, tag: Tag, cases: Map<string, Values>) => Layout} */
function selecting(union, tag, cases) {
  const members = union._fields.map(({ name, offset, layout }) => ({
    name,
    offset,
    layout: conditional(
      layout,
      name,
      new Tag(tag.name, tag.layout, tag.distance - offset, false),
      cases.get(name),
    ),
  }));
  const inUse = new Layout({ ...union, members });
  const live = getterOf(inUse);
  /** @type {Parameters<typeof guarded>[3]} */
  const checkInUse = (value, _, tagValue) => {
    for (const { name } of members)
      if (Object.hasOwn(value, name)) tag.check(name, cases.get(name), tagValue);
  };
  return guarded(union, tag, [...cases].join(' '), checkInUse, {
    get: (segment, offset) => read(segment, inUse, offset),
    live: (segment, offset) => live.call(segment, offset),
  });
}

/**
 * @param {string} tagName of another member of the same struct or union
 * @param {Values | Record<string, Values>} cases the tag's values for the member, or for each member of a union
 * @param {Layout} layout
 * @returns {any}
 */
export function whenMember(tagName, cases, layout) {
  const byName = Array.isArray(cases) ? undefined : new Map(Object.entries(cases ?? {}));
  for (const [name, values] of byName ?? []) {
    if (layout.kind !== 'union' || !layout._fields.some((it) => it.name === name))
      fail('layout', `${layout} is no union that has a member ${show(name)}`);
    if (!Array.isArray(values)) badArgument(`the case ${show(name)}`, 'an array', values);
  }
  /** @type {MemberLeaf['joinIn']} */
  const joinIn = (kind, members, index) => {
    const { name, offset, layout: placed } = members[index];
    const found = members.find((it) => it.name === tagName);
    const stored = found?.layout._leaf?.stored ?? found?.layout;
    if (!found || !/^([iu]\d+|bool)$/.test(stored?.kind ?? '') || name === null)
      fail(
        'layout',
        `member ${name ?? index} needs an integer member ${show(tagName)} for its tag`,
      );
    const distance = found.offset - offset;
    const isShared = kind === 'union' || (distance >= 0 && distance < layout.byteLength);
    const tag = new Tag(tagName, found.layout, distance, isShared);
    const inner = packedTo(layout, placed.alignment);
    const joined = byName
      ? selecting(inner, tag, byName)
      : conditional(inner, name, tag, /** @type {Values} */ (cases));
    members[index] = { name, offset, layout: joined };
  };
  const alone = () => fail('layout', 'c.when stands only in a struct or a union');
  const leaf = {
    name: `${layout} when ${tagName}`,
    joinIn,
    get: alone,
    check: alone,
    store: alone,
  };
  return leafLayout('when', leaf, { byteLength: layout.byteLength, alignment: layout.alignment });
}
