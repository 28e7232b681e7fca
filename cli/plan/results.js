// The declaration of what C gives: a result, or what an out-parameter points to.

import { coreTypeOf } from './core-types.js';
import { make, named } from './declared.js';
import { isPlainString, textType } from './texts.js';

/** @import { Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */
/** @import { Said } from './said.js' */
/** @import { Planner } from './signature.js' */

/**
 * The declaration that its type alone gives a pointer to one object: a string, a handle, a record,
 * a segment or an arena.
 * @type {(planner: Planner, use: Use, said: Said) => Declared | undefined}
 */
export function objectOf({ catalog }, use, said) {
  const of = /** @type {Use} */ (use.type.of);
  if (said.isText || isPlainString(use)) return textType(said, of, false);
  const handle = catalog.handleOf(use);
  if (handle || !of.type.members) return handle;
  if (coreTypeOf(of.type)) return make('nullable', catalog.storedAs(of));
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

/**
 * Applies the modifiers for ownership and lifetime.
 * @type {(planner: Planner, given: Declared, said: Said, freed: import('./frees.js').Freed) => Declared}
 */
export function withOwnership(planner, given, said, freed) {
  let declared = given;
  if (said.has('owned')) {
    if (declared.source.startsWith('c.record('))
      said.fail('can be owned only as a handle; add a note "handle TYPE free FUNCTION"');
    const free = said.clause('free');
    declared = make(
      'owned',
      declared,
      free && planner.context.frees.symbolFor(said.place, free, freed),
    );
  }
  if (said.isBorrowed && given.value.kind?.isHandle) declared = make('borrowed', declared);
  return withParent(planner, declared, said);
}

/** @type {(planner: Planner, declared: Declared, said: Said) => Declared} */
export function withParent(planner, declared, said) {
  const parent = planner.clauseTarget(said, 'within');
  return parent === undefined ? declared : make('within', declared, parent);
}

/** @type {(planner: Planner, use: Use, said: Said) => Declared} */
export function givenBy(planner, use, said) {
  const { catalog } = planner;
  if (use.type.kind === 'void') return named('void');
  const id = catalog.idOf(use);
  if (id) return withOwnership(planner, id, said, { id: use });
  if (use.type.members) return withParent(planner, catalog.byValue(use), said);
  if (use.type.kind !== 'pointer') return catalog.byValue(use);
  const known = said.has('raw') ? undefined : pointerResult(planner, use, said);
  if (!known) return named('pointer');
  const declared = withOwnership(planner, known, said, { target: use.type.of?.type });
  return said.has('nonnull') ? make('nonNull', declared) : declared;
}

/** What a callback returns, if that is a pointer or an id. @type {(planner: Planner, use: Use, said: Said) => Declared} */
function answerOf({ catalog }, use, said) {
  if (said.has('raw')) return named('pointer');
  const id = catalog.idOf(use);
  const handle = id ?? catalog.handleOf(use);
  if (handle) {
    const declared = said.has('consumed') ? make('consumed', handle) : handle;
    return id ? declared : make('nullable', declared);
  }
  const isText = isPlainString(use) || said.mentions('string', 'owned', 'borrowed');
  if (!isText || use.type.of?.type.size !== 1) return named('pointer');
  said.has('string');
  return said.isBorrowed || !said.has('owned') ? named('string') : make('owned', named('string'));
}

/** @type {(planner: Planner) => Declared} */
export function resultOf(planner) {
  const { result: said, catalog, context, subject } = planner;
  const { use } = said;
  if (use.aliases.includes('mseg_status') && !said.item) return named('status');
  if (subject.isCallback && (use.type.kind === 'pointer' || catalog.idOf(use)))
    return answerOf(planner, use, said);
  const declared = givenBy(planner, use, said);
  const check = subject.isCallback ? undefined : said.clause('checked');
  if (check === undefined) return declared;
  if (/^\d/.test(check)) said.fail('must be checked by a name');
  context.checks.add(check);
  return make(
    'checked',
    declared,
    { source: `checks.${check}`, value() {}, uses: ['checks'] },
    { hidden: said.has('hidden') || undefined },
  );
}
