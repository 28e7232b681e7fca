// A member's declaration as a generated module writes it.

import { listMemberOf, memberLayoutOf } from '../../host-js/src/bind/compounds.js';
import { untypedByte } from '../../host-js/src/members/untyped.js';
import { whenMember } from '../../host-js/src/members/when.js';
import { callOf, recall, sourceOf } from './declared.js';

/** @import { Declared } from './declared.js' */

const UNTYPED = { source: 'untypedByte', value: untypedByte, uses: ['untypedByte'] };

/**
 * For each kind of declaration, the call that turns it into a member. A generated module uses that
 * call, because the declaration itself would pull the lowering of calls into a bundle.
 * @type {Record<string, (type: any) => [callee: string, ...unknown[]]>}
 */
const AS_MEMBER = {
  buffer: ({ of, reads, writes, count }) => [
    listMemberOf(of) ? 'listMember' : 'bufferMember',
    of === untypedByte ? UNTYPED : recall(of),
    reads && writes ? 'inout' : reads ? 'in' : 'out',
    count,
  ],
  string: () => ['textMember'],
  text: ({ details, count }) => [
    'textMember',
    { encoding: details.encoding, units: details.step > 1 || undefined, count },
  ],
  length: ({ measures, of }) => ['lengthMember', measures, recall(of)],
  handle: ({ details }) => ['handleMember', details.name, recall(details.layout)],
  id: ({ details }) => ['idMember', details.name, recall(details.id)],
  context: () => ['contextMember'],
};

/** @type {(declared: Declared) => Declared} */
export function asMember(declared) {
  const { source, uses, value } = declared;
  if (typeof value.count === 'function') {
    const plain = asMember({ source, value: { ...value, count: undefined } });
    return { ...callOf('sizedMember', [plain, value.of.byteLength, recall(value.count)]), value };
  }
  const [callee, ...args] =
    value.kind === 'pointer'
      ? ['pointerMember', declared]
      : (AS_MEMBER[value.kind.name]?.(value) ?? []);
  return callee ? { ...callOf(callee, args), value } : { source, uses, value };
}

/**
 * A member that depends on a tag.
 * @type {(member: Declared, tag: string, cases: any) => Declared}
 */
export function dependingOn({ source, uses = [], value }, tag, cases) {
  const parts = [tag, cases].map((it) => sourceOf(it));
  return {
    source: `whenMember(${parts.join(', ')}, ${source})`,
    uses: ['whenMember', ...uses],
    value: whenMember(tag, cases, memberLayoutOf(value)),
  };
}
