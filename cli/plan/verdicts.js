// Sorts a module's functions into checked, assumed and raw, by their pointers and their structs' members.

import { reaching } from '../reach.js';
import { isMarkedRaw, isRaw, structIn } from './doubts.js';
import { kindNameOf } from './guesses.js';

/** @import { StructEntry } from './catalog.js' */
/** @import { MemberEntry } from './members.js' */
/** @import { Entry, Plan } from './module.js' */

/**
 * @typedef {object} Verdict
 * @property {Entry} entry
 * @property {'checked' | 'assumed' | 'raw'} level
 * @property {string[]} assumptions
 * @property {string[]} raw the names of its raw pointers
 * @property {string[]} unmarked those of them that no note says are raw
 * @property {boolean} isSettled whether the notes leave nothing to say
 */

/** Whether a member is a pointer, or an array of unknown length, that has no note. @type {(plan: Plan, member: MemberEntry) => boolean} */
export function isAssumedMember({ isBuilt }, { said, declared: { value } }) {
  if (said.item) return false;
  let { type } = said.use;
  while (type.kind === 'array' && type.of) type = type.of.type;
  if (kindNameOf(value) === 'handle') return !isBuilt && !value.details.free;
  return type.kind === 'pointer' || value.kind === 'flexible';
}

/** @param {MemberEntry} member */
const isRawMember = ({ said, declared }) =>
  !!said.item && (isMarkedRaw(said) || (said.sizes.length > 0 && isRaw(declared.value, true)));

/**
 * For each struct, the names of the members that pass a test or lead to a struct with one that does.
 * @type {(plan: Plan, test: (member: MemberEntry) => boolean) => (struct: StructEntry) => string[]}
 */
function membersLeadingTo({ catalog }, test) {
  /** @param {MemberEntry} member */
  const targetOf = ({ said, isOpaque }) => {
    const type = isOpaque || said.mentions('raw') ? undefined : structIn(catalog, said.use);
    return type && catalog.knownLayoutOf(type);
  };
  /** @type {Map<StructEntry | undefined, unknown>} */
  const found = reaching(
    /** @type {(StructEntry | undefined)[]} */ (
      catalog.structs.filter((it) => it.members.some(test))
    ),
    catalog.structs.flatMap((it) =>
      it.members.map(
        (member) => /** @type {[StructEntry, StructEntry | undefined]} */ ([it, targetOf(member)]),
      ),
    ),
  );
  return ({ members }) =>
    members.filter((it) => test(it) || found.has(targetOf(it))).map(({ name }) => name);
}

/** For each struct, the members behind which something is assumed. @param {Plan} plan */
export const assumedMembersOf = (plan) =>
  membersLeadingTo(plan, (member) => isAssumedMember(plan, member));

/** @type {(plan: Plan) => Map<Entry, Verdict>} of its functions and its externs */
export function verdictsOf(plan) {
  const assumedIn = assumedMembersOf(plan);
  const rawIn = membersLeadingTo(plan, isRawMember);
  /** @type {(entry: Entry) => Verdict} */
  const verdictOf = (entry) => {
    const { doubts } = entry;
    const structs = new Set(
      doubts.flatMap(({ struct }) => (struct && plan.catalog.knownLayoutOf(struct)) ?? []),
    );
    /** @type {(membersIn: typeof rawIn) => string[]} */
    const named = (membersIn) =>
      [...structs].flatMap((struct) => {
        const names = membersIn(struct);
        const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
        return names.length > 0 ? [`${struct.name.exported} { ${shown.join(', ')} }`] : [];
      });
    const assumptions = [
      ...doubts.flatMap(({ assumes }) => assumes ?? []),
      ...named(assumedIn).map((members) => `the pointers in ${members} are valid`),
    ];
    const raw = [...doubts.flatMap((it) => it.raw ?? []), ...named(rawIn)];
    const unmarked = doubts.flatMap((it) => (it.raw && !it.isMarked ? [it.raw] : []));
    const level = raw.length > 0 ? 'raw' : assumptions.length > 0 ? 'assumed' : 'checked';
    const isSettled = assumptions.length === 0 && unmarked.length === 0;
    return { entry, level, assumptions, raw, unmarked, isSettled };
  };
  return new Map([...plan.functions, ...plan.externs].map((entry) => [entry, verdictOf(entry)]));
}
