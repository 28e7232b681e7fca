// Chooses the declaration of each parameter. Its name never affects that choice: a pointer stays
// raw unless its type or a note explains it.

import { isValueOf } from '../../host-js/src/bind/kinds/scalar.js';
import { coreTypeOf, isCoreLayout } from './core-types.js';
import { make, named } from './declared.js';
import { givenBy, objectOf, withOwnership, withParent } from './results.js';
import { constantOf } from './rules.js';
import { isPlainString, textOptions, textType } from './texts.js';

/** @import { Expression } from '../notes/expressions.js' */
/** @import { Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */
/** @import { Said } from './said.js' */
/** @import { Planner } from './signature.js' */

/** @type {(planner: Planner, said: Said, expression: Expression) => Declared} */
function constantParameter(planner, said, expression) {
  const { use } = said;
  const value =
    constantOf(expression, planner.scopeOf(said)) ?? said.fail('must be given a constant');
  if (typeof value === 'string' && use.type.of?.type.name === 'char')
    return make('constant', named('string'), value);
  const layout = use.type.kind === 'pointer' ? 'pointer' : (use.type.layout ?? '');
  const isNumber = typeof value === 'bigint' || typeof value === 'number';
  let given =
    /^[iu]64$/.test(layout) && Number.isInteger(Number(value)) && isNumber
      ? BigInt(value)
      : isNumber
        ? Number(value)
        : value;
  if (layout === 'bool' && (given === 0 || given === 1)) given = given === 1;
  if (!layout || !isValueOf(named(layout).value, given))
    said.fail(`cannot be ${typeof value === 'string' ? 'a string' : value}`);
  return make('constant', named(layout), layout === 'pointer' && given === 0 ? null : given);
}

/** @type {(said: Said, of: Use, unlessConst?: string) => string} */
function directionOf(said, of, unlessConst = 'inout') {
  const direction = said.oneOf(['in', 'out', 'inout']) ?? (of.isConst ? 'in' : unlessConst);
  return of.isConst && direction !== 'in'
    ? said.fail(`is const, and so cannot be ${direction}`)
    : direction;
}

/**
 * A struct that the call makes for C to initialise.
 * @param {Planner} planner
 * @param {Said} said
 */
function allocatedHandle(planner, said) {
  const handle = planner.catalog.handleOf(said.use);
  if (!handle?.struct)
    said.fail(
      'needs a size, or to be a struct with members and a note "handle TYPE free FUNCTION"',
    );
  if (!said.mentions('owned')) said.fail('is a handle that the call makes, so say "new owned"');
  return make(
    'outHandle',
    withOwnership(planner, handle, said, { target: said.use.type.of?.type }),
  );
}

/** @type {(planner: Planner, said: Said, of: Use) => Declared} */
function cursorParameter({ catalog }, said, of) {
  const element = of.type.of ?? said.fail('cannot be a cursor');
  said.size(0);
  const buffer = make(directionOf(said, element), catalog.bufferElementOf(element));
  return make('cursor', said.has('nullable') ? make('nullable', buffer) : buffer);
}

/** @type {(planner: Planner, said: Said, of: Use) => Declared} */
function allocatedOutput(planner, said, of) {
  if (said.sizes.length === 0 && !of.isConst) return allocatedHandle(planner, said);
  const count = planner.ruleOf(said, 0) ?? said.fail('needs a size');
  const [size] = said.sizes;
  if (of.isConst) said.fail('is const, and so cannot be new');
  const pointer = size?.kind === '*' ? planner.referenceIn(size.of, said) : -1;
  const counted = said.clause('counted') ? true : pointer >= 0 ? pointer : undefined;
  if (said.isText) return make('outText', count, { ...textOptions(said, of), counted });
  return make('outArray', planner.catalog.elementOf(of), count, { counted });
}

/** @type {(planner: Planner, index: number, of: Use) => Declared} */
function sizedParameter(planner, index, of) {
  const { catalog, saids, uses } = planner;
  const said = saids[index];
  const isMeasured = planner.measured.has(index);
  if (isMeasured) said.size(0);
  const count = isMeasured ? undefined : planner.ruleOf(said, 0);
  const inner = of.type.kind === 'pointer' ? /** @type {Use} */ (of.type.of) : undefined;
  if (inner && said.sizes.length > 1) {
    return make(
      'in',
      make(directionOf(said, inner), catalog.bufferElementOf(inner), {
        count: planner.ruleOf(said, 1),
      }),
      { count },
    );
  }
  const item =
    inner &&
    (inner.type.name === 'char' ? textType(said, inner, false) : objectOf(planner, of, said));
  if (item) {
    said.has('in');
    return make('in', item, { count });
  }
  if (inner && said.sizes[0]?.kind === '*' && !said.mentions('in', 'inout'))
    said.fail(
      'would be an array of addresses; if C advances it through one buffer, put "cursor" before it',
    );
  if (said.isText || (isMeasured && isPlainString(uses[index]) && !said.mentions('in'))) {
    return isMeasured
      ? textType(said, of, true)
      : said.fail('is a string, so its size must be a parameter of its own');
  }
  const counted = said.clause('counted') ? true : undefined;
  return make(directionOf(said, of), catalog.bufferElementOf(of), { count, counted });
}

/** @type {(planner: Planner, said: Said, of: Use) => Declared} */
function pointerToOne(planner, said, of) {
  const direction = directionOf(said, of);
  if (of.type.kind === 'void') said.fail('needs a size');
  if (direction === 'in' || planner.subject.isCallback)
    return make(direction, planner.catalog.storedAs(of), { count: 1 });
  if (of.type.kind !== 'pointer' && said.isText)
    said.fail('is one character; for text, say "new string" and a size');
  if (of.type.kind === 'pointer' && said.item?.clauses.has('counted'))
    said.fail(`is allocated by C, so say "${said.item.target}[result]" instead of "length result"`);
  return direction === 'out'
    ? make('outValue', givenBy(planner, of, said))
    : make('inoutValue', planner.catalog.storedAs(of));
}

/**
 * A pointer to one segment or arena, which is an output unless it is const, as in memseg's own functions.
 * @type {(planner: Planner, said: Said, of: Use) => Declared}
 */
function pointerToCoreType({ catalog, subject }, said, of) {
  const direction = directionOf(said, of, 'out');
  const type = catalog.storedAs(of);
  // Wasm passes such a struct by value as the address of a copy.
  if (direction === 'in') return type;
  if (subject.isCallback) return make(direction, type, { count: 1 });
  return make(direction === 'out' ? 'outValue' : 'inoutValue', type);
}

/**
 * Applies `borrowed` to a pointer that is neither a handle nor a record, which makes it a string or
 * a single element.
 * @type {(planner: Planner, said: Said, of: Use) => Declared}
 */
function borrowedOne({ catalog }, said, of) {
  if (of.type.name === 'char') return textType(said, of, false);
  if (of.type.size <= 1 && of.type.layout !== 'bool') said.fail('needs a size, or "string"');
  return make(directionOf(said, of), catalog.storedAs(of), { count: 1 });
}

/** @type {(planner: Planner, said: Said, handle: import('./catalog.js').HandleEntry) => Declared} */
function handleParameter({ subject }, said, handle) {
  const { isBorrowed } = said;
  if (subject.isCallback) return said.has('owned') ? make('owned', handle) : handle;
  const frees = [subject.name, ...(subject.aliases ?? [])].includes(handle.free ?? '');
  if (frees && isBorrowed) said.fail(`cannot be borrowed, since ${subject.name} frees it`);
  return said.has('consumed') || frees ? make('consumed', handle) : handle;
}

/** @type {(planner: Planner, index: number) => Declared | undefined} */
function pointerParameter(planner, index) {
  const { context, subject, saids, uses } = planner;
  const [said, use] = [saids[index], uses[index]];
  const of = /** @type {Use} */ (use.type.of);
  const { text = '', isNonNull } = subject.parameters[index] ?? {};
  const { isBorrowed } = said;
  if (of.type.kind === 'function') {
    const declared = context.functionPointer(use, said.callback, text, !!subject.isCallback);
    // A call through NULL traps, so passing it does no silent harm.
    return declared && !isNonNull && !said.mentions('nullable')
      ? make('nullable', declared)
      : declared;
  }
  if (said.has('new')) return allocatedOutput(planner, said, of);
  if (planner.isGivenByC(index) && !subject.isCallback) return pointerToOne(planner, said, of);
  if (said.sizes.length > 0) return sizedParameter(planner, index, of);
  if (coreTypeOf(of.type)) return pointerToCoreType(planner, said, of);
  if (said.mentions('in', 'out', 'inout') && !isPlainString(use))
    return pointerToOne(planner, said, of);
  if (isPlainString(use)) said.has('in');
  const declared = objectOf(planner, use, said);
  const handle = planner.catalog.handleOf(use);
  if (!declared && isBorrowed) return borrowedOne(planner, said, of);
  return handle && declared === handle ? handleParameter(planner, said, handle) : declared;
}

/**
 * Applies `kept by`, or for a handle `within`.
 * @type {(planner: Planner, declared: Declared, said: Said) => Declared}
 */
function withLifetime(planner, declared, said) {
  const keeper = planner.clauseTarget(said, 'kept');
  if (!declared.value.kind.isHandle || planner.subject.isCallback)
    return keeper === undefined ? declared : make('kept', declared, keeper);
  if (keeper === undefined) return withParent(planner, declared, said);
  const user = keeper === 'result' ? '->' : said.clause('kept');
  return said.fail(
    `is a handle, so say that its keeper must close first: "${user} within ${said.item?.target}"`,
  );
}

/** @type {(planner: Planner, index: number) => Declared} */
export function parameterOf(planner, index) {
  const said = planner.saids[index];
  const settled = planner.settled.get(index);
  if (settled) return settled;
  const { value, use } = said;
  if (value) return constantParameter(planner, said, value);
  const id = planner.catalog.idOf(use);
  if (id) return withLifetime(planner, handleParameter(planner, said, id), said);
  if (use.type.kind !== 'pointer') return planner.catalog.byValue(use);
  if (said.has('context')) return named('context');
  if (said.has('cursor')) return cursorParameter(planner, said, /** @type {Use} */ (use.type.of));
  // In `out raw`, `raw` describes the pointer that C stores.
  const known =
    said.has('raw') && !planner.isGivenByC(index) ? undefined : pointerParameter(planner, index);
  const isMarked =
    /\b_Nullable\b/.test(planner.subject.parameters[index]?.text ?? '') &&
    (known?.value.kind.isNullable || isCoreLayout(known?.value)) &&
    !known?.value.nullable;
  const isNullable = said.has('nullable') || isMarked;
  let declared = known && isNullable ? make('nullable', known) : (known ?? named('pointer'));
  if (said.has('secret')) declared = make('secret', declared);
  return withLifetime(planner, declared, said);
}
