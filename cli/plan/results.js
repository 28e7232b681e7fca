// The declaration of what C gives: a result, or what an out-parameter points to.

import { make, named } from './declared.js';
import { isPlainString, textType } from './texts.js';

/** @import { Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */
/** @import { Said } from './said.js' */
/** @import { Planner } from './signature.js' */

/**
 * What a pointer to one thing is from its type alone, if it is a string, a handle or a record.
 * @type {(planner: Planner, use: Use, said: Said) => Declared | undefined}
 */
export function objectOf({ catalog }, use, said) {
  const of = /** @type {Use} */ (use.type.of);
  if (said.isText || isPlainString(use)) return textType(said, of, false);
  const handle = catalog.handleOf(use);
  if (handle || !of.type.members) return handle;
  return make('record', catalog.layoutOf(of.type), { readOnly: of.isConst || undefined });
}

/** @type {(planner: Planner, use: Use, said: Said) => Declared | undefined} */
function pointerResult(planner, use, said) {
  const { catalog, context } = planner;
  const of = /** @type {Use} */ (use.type.of);
  if (of.type.kind === 'function') return context.functionPointer(use, undefined, '', true);
  const isText = of.type.name === 'char' && said.mentions('owned', 'borrowed');
  if (said.sizes.length === 0)
    return isText ? textType(said, of, false) : objectOf(planner, use, said);
  const count = planner.ruleOf(said, 0);
  if (of.type.kind === 'pointer') {
    const item =
      of.type.of?.type.name === 'char'
        ? textType(said, /** @type {Use} */ (of.type.of), false)
        : objectOf(planner, of, said);
    if (item) return make('array', item, count);
  }
  if (!count) said.fail('needs a size');
  if (said.has('view'))
    return make('view', catalog.elementOf(of), count, { readOnly: of.isConst || undefined });
  return said.isText || isPlainString(use)
    ? textType(said, of, true, count)
    : make('array', catalog.elementOf(of), count);
}

/** @type {(planner: Planner, use: Use, said: Said) => Declared} */
export function givenBy(planner, use, said) {
  if (use.type.kind === 'void') return named('void');
  if (use.type.kind !== 'pointer') return planner.catalog.byValue(use);
  let declared = said.has('raw') ? undefined : pointerResult(planner, use, said);
  if (!declared) return named('pointer');
  if (said.has('owned')) {
    if (declared.source.startsWith('c.record('))
      said.fail('can be owned only as a handle; add a note "handle TYPE free FUNCTION"');
    const free = said.clause('free');
    declared = make('owned', declared, free && planner.context.symbolOfFree(said.place, free));
  }
  if (said.isBorrowed && declared === planner.catalog.handleOf(use))
    declared = make('borrowed', declared);
  const parent = planner.clauseTarget(said, 'within');
  if (parent !== undefined) declared = make('within', declared, parent);
  return said.has('nonnull') ? make('nonNull', declared) : declared;
}

/** @type {(planner: Planner) => Declared} */
export function resultOf(planner) {
  const { result: said, catalog, context, subject } = planner;
  const { use } = said;
  if (use.aliases.includes('mseg_status') && !said.item) return named('status');
  if (subject.isCallback && use.type.kind === 'pointer') {
    const handle = said.has('raw') ? undefined : catalog.handleOf(use);
    if (!handle) return named('pointer');
    return make('nullable', said.has('consumed') ? make('consumed', handle) : handle);
  }
  const declared = givenBy(planner, use, said);
  const check = subject.isCallback ? undefined : said.clause('checked');
  if (check === undefined) return declared;
  if (/^\d/.test(check)) said.fail('must be checked by a name');
  context.checks.add(check);
  return make(
    'checked',
    declared,
    { source: `checks.${check}`, value() {} },
    { hidden: said.has('hidden') || undefined },
  );
}
