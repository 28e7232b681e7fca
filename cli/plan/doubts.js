// Finds the doubts about a function's pointers: whatever the types and the notes leave unsaid, and
// no run-time check can observe.

import { withoutRiders } from '../../host-js/src/bind/declaration.js';
import { coreTypeOf } from './core-types.js';
import { kindNameOf } from './guesses.js';

/** @import { Type, Use } from '../read/types.js' */
/** @import { Catalog } from './catalog.js' */
/** @import { Declared } from './declared.js' */
/** @import { Guess } from './guesses.js' */
/** @import { Said } from './said.js' */
/** @import { Planner } from './signature.js' */

/**
 * A doubt is an assumption, a raw pointer, or a struct whose members may contain either.
 * @typedef {object} Doubt
 * @property {number} index of its parameter; the result comes last
 * @property {string} [assumes] the assumption, as a clause
 * @property {string} [raw] the name of a raw pointer
 * @property {boolean} [isMarked] whether a note says that the pointer is raw
 * @property {Type} [struct]
 * @property {boolean} [isInner] whether it is about a function that the parameter points to
 */

/** @typedef {Omit<Doubt, 'index'>} Found */

/** The doubts about a c.function's own parameters, by its `details`. @type {WeakMap<object, Doubt[]>} */
export const doubtsOfPointers = new WeakMap();

/**
 * Whether a declaration trusts an address from C, or a size from the caller, without a check.
 * @type {(value: any, isMeasured: boolean) => boolean}
 */
export function isRaw(value, isMeasured) {
  const { of, count } = withoutRiders(value);
  const kind = kindNameOf(value);
  const isList = kind === 'array of pointers';
  if (kind === 'buffer' && count === undefined && !isMeasured) return true;
  if (kind === 'cursor') return isRaw(value.details.buffer, true);
  if (isList || /^(value|buffer|array|view|allocated output)$/.test(kind))
    return !!of && isRaw(of, false);
  return kind === 'pointer';
}

/**
 * Whether a note marks the pointer as `raw`, or gives it the unchecked size `[]`.
 * @param {Said} said
 */
export const isMarkedRaw = (said) => said.mentions('raw') || said.sizes.includes(null);

/**
 * The struct whose members JavaScript reads or writes through a type. A handle's members are
 * private to C, unless a note describes them.
 * @type {(catalog: Catalog, use: Use) => Type | undefined}
 */
export function structIn(catalog, use) {
  const { kind, of, members } = use.type;
  if (catalog.handleKeyOf(use) && !(of && catalog.hasMemberNotes(of.type))) return undefined;
  if (members) return coreTypeOf(use.type) ? undefined : use.type;
  return of && kind !== 'function' ? structIn(catalog, of) : undefined;
}

/**
 * The assumption about a pointer that JavaScript passes with no note.
 * @type {(planner: Planner, index: number, value: any, guess: Guess, name: string) => string | undefined}
 */
function assumedOfArgument({ context, catalog, uses, cNames }, index, value, guess, name) {
  const length =
    guess.length !== undefined && (cNames[guess.length] ?? `parameter ${guess.length}`);
  if (guess.isFreed) return `C frees ${name}`;
  switch (kindNameOf(value)) {
    case 'string':
      return length ? `${length} is the length of ${name}` : `${name} is a terminated string`;
    case 'record':
      return `${name} is ${length ? `${length} elements` : 'one element'} that C does not keep`;
    case 'buffer':
    case 'array of pointers':
    case 'text':
    case 'function':
      return `C does not keep ${name}`;
    case 'id':
      return catalog.idOf(uses[index])?.free ? undefined : `C does not destroy ${name}`;
    case 'handle':
      return context.isBuilt || catalog.handleOf(uses[index])?.free
        ? undefined
        : `C does not free ${name}`;
  }
}

/**
 * The assumption about a pointer that C returns, as a result or through an out-value.
 * @type {(planner: Planner, said: Said, value: any, name: string) => string | undefined}
 */
function assumedOfGiven(planner, said, value, name) {
  if (said.mentions('owned', 'borrowed') || said.item?.clauses.has('within')) return undefined;
  const { of, details } = withoutRiders(value);
  const kind = kindNameOf(value);
  if (kind === 'array' && of.kind.name) return assumedOfGiven(planner, said, of, name);
  if (kind === 'string' && !said.isText && said.sizes.length === 0)
    return `${name} is a terminated string that stays C's`;
  if (/^(handle|id)$/.test(kind) && details.free) return `${name} stays C's`;
  if (/^(handle|record|view)$/.test(kind) && !planner.context.isBuilt)
    return `${name} stays valid while it is used`;
}

/** @type {(planner: Planner, index: number, value: any, guess: Guess, name: string) => string | undefined} */
function assumedOf(planner, index, value, guess, name) {
  const { saids, result, subject, settled } = planner;
  const said = saids[index] ?? result;
  const kind = kindNameOf(value);
  // A callback's arguments close when it returns, so only a string's length is in doubt.
  if (subject.isCallback && (kind !== 'string' || said.item)) return undefined;
  if (subject.isCallback)
    return said === result ? 'C does not free the result' : `${name} is a terminated string`;
  if (said === result) return assumedOfGiven(planner, said, value, name);
  if (guess.isSingle) return `${name} is one element`;
  if (kind === 'value') return assumedOfGiven(planner, said, withoutRiders(value).of, name);
  return said.item || settled.has(index)
    ? undefined
    : assumedOfArgument(planner, index, value, guess, name);
}

/** @type {(planner: Planner, index: number, all: Declared[], guess: Guess) => Found[]} */
function doubtsAt(planner, index, all, guess) {
  const { saids, result, cNames, catalog } = planner;
  const said = saids[index] ?? result;
  const { value } = all[index];
  const name = said === result ? 'the result' : (cNames[index] ?? `parameter ${index}`);
  if (said.item?.value || said.mentions('context')) return [];
  const isMeasured = all.some((it) => it.value.measures === index);
  if (isRaw(value, isMeasured)) return [{ raw: name, isMarked: isMarkedRaw(said) }];
  const [assumes, struct] = [
    assumedOf(planner, index, value, guess, name),
    structIn(catalog, said.use),
  ];
  const inner = doubtsOfPointers.get(withoutRiders(value).details) ?? [];
  return [
    ...(assumes ? [{ assumes }] : []),
    ...(struct ? [{ struct }] : []),
    ...inner.map((it) => ({
      ...it,
      assumes: it.assumes && `in ${name}, ${it.assumes}`,
      raw: it.raw && `${it.raw} of ${name}`,
      isInner: true,
    })),
  ];
}

/** @type {(planner: Planner, all: Declared[], guesses: Guess[]) => Doubt[]} `all` ends with the result */
export const doubtsOf = (planner, all, guesses) =>
  all.flatMap((_, index) =>
    doubtsAt(planner, index, all, guesses[index] ?? {}).map((it) => ({ ...it, index })),
  );
