// The layouts that a module describes with MSEG_DESCRIBE. The format is in memseg/description.h.

import { checkAlignment } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { passedByAddress } from '../bind/kinds/struct.js';
import { published } from '../bind/published.js';
import { packedTo } from '../layout/compose.js';
import { f32, f64, i8, i16, i32, i64, pointer, u8, u16, u32, u64 } from '../layout/constructors.js';
import { MAX_DEPTH } from '../layout/layout.js';
import { memberNamed } from '../layout/path.js';
import { groupOf, sequenceOf } from '../members/groups.js';
import { checkLayout } from '../memory/recognise.js';
import { segmentAt } from '../module/segments.js';
import { instanceOf } from './runtime.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Segment } from '../memory/segment.js' */

const VERSION = 1;
const UNION = 13;
const DESCRIPTION_WORDS = 7;
const MEMBER_WORDS = 9;

/** @type {(memory: Segment, address: number, depth: number) => Layout} */
function parse(memory, address, depth) {
  const words = (/** @type {number} */ at, /** @type {number} */ count) =>
    memory.get(sequenceOf(u32, count), at);
  const [version, group, , byteLength, alignment, count, first] = words(address, DESCRIPTION_WORDS);
  if (version !== VERSION) fail('unsupported', `description version ${version}; update memseg`);
  if (depth >= MAX_DEPTH) fail('layout', 'the description is nested too deeply');
  checkAlignment(alignment);
  const members = [];
  for (let i = 0; i < count; i++) {
    const [label, offset, size, kind, nested, rank, ...counts] = words(
      first + i * MEMBER_WORDS * 4,
      MEMBER_WORDS,
    );
    const name = memory.getString(label);
    /** @type {Layout} */
    let layout =
      [i8, u8, i16, u16, i32, u32, i64, u64, f32, f64, pointer][kind - 1] ??
      parse(memory, nested, depth + 1);
    // A packed member has only the alignment that its place gives it.
    const bits = offset | alignment;
    layout = packedTo(layout, (bits & -bits) >>> 0);
    layout = counts.slice(0, rank).reduceRight(sequenceOf, layout);
    if (layout.byteLength !== size || offset + size > byteLength) {
      fail('layout', `the description of member ${show(name)} contradicts itself`);
    }
    members.push({ name, offset, layout });
  }
  members.sort((a, b) => a.offset - b.offset);
  return groupOf({ kind: group === UNION ? 'union' : 'struct', byteLength, alignment, members });
}

/**
 * Byte order and a pointer's target are not compared, since C does not describe them.
 * @type {(inC: Layout, inJs: Layout, where: string) => void}
 */
function compare(inC, inJs, where) {
  /** @type {(what: string, c: unknown, js: unknown) => void} */
  const agree = (what, c, js) => {
    if (c !== js)
      fail('layout', `${what} is ${c ?? 'missing'} in C, but ${js ?? 'missing'} in JavaScript`);
  };
  agree(where, inC.kind, inC.kind === 'u8' && inJs.kind === 'bool' ? 'u8' : inJs.kind);
  agree(`the length of ${where}`, inC.count, inJs.count);
  if (inC.kind === 'sequence') {
    compare(/** @type {Layout} */ (inC.inner), /** @type {Layout} */ (inJs.inner), `${where}[]`);
  }
  for (const { name, layout } of [...inC._fields, ...inJs._fields]) {
    const [c, js] = [inC, inJs].map((side) => memberNamed(side, name));
    agree(`the offset of ${where}.${name}`, c?.offset, js?.offset);
    if (c?.layout === layout && js) compare(layout, js.layout, `${where}.${name}`);
  }
  agree(`the size of ${where}`, inC.byteLength, inJs.byteLength);
  if (!where.includes('.')) agree(`the alignment of ${where}`, inC.alignment, inJs.alignment);
}

/**
 * The layout that the module exports with `MSEG_EXPORT_DESCRIPTION(name)`. Given your own, it
 * returns that, with its types, or fails with `layout` and names the member that differs.
 * @template {Layout} [L=Layout<'struct' | 'union', Record<string, any>>]
 * @param {import('./runtime.js').Runtime} runtime
 * @param {string} name
 * @param {L} [expected]
 * @returns {L}
 */
export function layoutOf(runtime, name, expected) {
  const instance = instanceOf(runtime);
  const key = `mseg_describe_${name}`;
  const describe = runtime.exports[key] ?? runtime.exports[`_${key}`];
  if (!describe)
    fail('argument', `the module exports no ${key}; add MSEG_EXPORT_DESCRIPTION(${name})`);
  const address = fromWasm(describe());
  const layout = parse(
    segmentAt(instance.store, 0, instance.parts.memory.buffer.byteLength),
    address,
    0,
  );
  if (expected !== undefined) compare(layout, checkLayout(expected), name);
  const described = expected ?? /** @type {L} */ (layout);
  if (instance.parts.find(`mseg_passing_${name}`)?.length === 1) passedByAddress.add(described);
  return published(described);
}
