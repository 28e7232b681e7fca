// Sorts a module's functions into checked, assumed and raw, by their pointers and their structs' members.

import { reaching } from '../reach.js';
import { doubtsOfPointers, isMarkedRaw, isRaw, structIn } from './doubts.js';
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

/** The doubts about a member that is a function. @type {(plan: Plan, member: MemberEntry) => import('./doubts.js').Doubt[]} */
function doubtsOfMember({ catalog }, { declared }) {
  const details = catalog.functionMembers.planned.get(declared.value)?.declared.value.details;
  return doubtsOfPointers.get(details) ?? [];
}

/** Whether a member is a pointer, or an array of unknown length, that has no note. @type {(plan: Plan, member: MemberEntry) => boolean} */
export function isAssumedMember(plan, member) {
  const {
    said,
    declared: { value },
  } = member;
  if (doubtsOfMember(plan, member).some((it) => it.assumes || (it.raw && !it.isMarked)))
    return true;
  if (said.speaksOfPointer) return false;
  let { type } = said.use;
  while (type.kind === 'array' && type.of) type = type.of.type;
  if (kindNameOf(value) === 'handle') return !plan.isBuilt && !value.details.free;
  return type.kind === 'pointer' || value.kind === 'flexible';
}

/** @type {(plan: Plan, member: MemberEntry) => boolean} */
function isRawMember(plan, member) {
  const { said, declared } = member;
  if (doubtsOfMember(plan, member).some((it) => it.isMarked)) return true;
  return isMarkedRaw(said) || (said.sizes.length > 0 && isRaw(declared.value, true));
}

/**
 * For each struct, the names of the members that pass a test or lead to a struct with one that does.
 * @type {(plan: Plan, test: typeof isRawMember) => (struct: StructEntry) => string[]}
 */
function membersLeadingTo(plan, test) {
  const { catalog } = plan;
  /** @param {StructEntry} struct */
  const inUse = ({ members }) => members.filter(({ isUnused }) => !isUnused);
  /** @param {MemberEntry} member */
  const targetsOf = (member) => {
    const { said, isOpaque } = member;
    const own =
      isOpaque || said.mentions('raw', 'context') ? undefined : structIn(catalog, said.use);
    const types = [own, ...doubtsOfMember(plan, member).map(({ struct }) => struct)];
    return types.flatMap((type) => (type && catalog.knownLayoutOf(type)) ?? []);
  };
  const found = reaching(
    catalog.structs.filter((struct) => inUse(struct).some((it) => test(plan, it))),
    catalog.structs.flatMap((struct) =>
      inUse(struct)
        .flatMap(targetsOf)
        .map((target) => /** @type {[StructEntry, StructEntry]} */ ([struct, target])),
    ),
  );
  return (struct) =>
    inUse(struct)
      .filter((it) => test(plan, it) || targetsOf(it).some((target) => found.has(target)))
      .map(({ name }) => name);
}

/**
 * For each struct, the members that involve an assumption, directly or through nested structs.
 * @param {Plan} plan
 */
export const assumedMembersOf = (plan) => membersLeadingTo(plan, isAssumedMember);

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
