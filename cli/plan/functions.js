// The declaration of a whole function, or of a pointer to one.

import { SegmentError } from '../../host-js/src/base/errors.js';
import { callbackNames } from '../../host-js/src/bind/kinds/function.js';
import { Failure, Mistakes } from '../failure.js';
import { parseExpression } from '../notes/expressions.js';
import { Tokens } from '../notes/tokens.js';
import { make, Unbindable } from './declared.js';
import { doubtsOf, doubtsOfPointers } from './doubts.js';
import { guessesOf, withGuess } from './guesses.js';
import { parameterOf } from './parameters.js';
import { resultOf } from './results.js';
import { Planner } from './signature.js';

/** @import { Expression } from '../notes/expressions.js' */
/** @import { Signature } from '../notes/parse.js' */
/** @import { CFunction, Reading } from '../read/header.js' */
/** @import { Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */
/** @import { Context, Subject } from './signature.js' */

/** @typedef {{ names: string[], parameters: Declared[], result: Declared, doubts: import('./doubts.js').Doubt[] }} Planned */

/**
 * The C parameters of a c.function, by its `details`.
 * @type {WeakMap<object, import('./guess-length.js').Parameter[]>}
 */
export const parametersOfPointers = new WeakMap();

/** @type {(context: Context, subject: Subject) => Planned} */
export function planSignature(context, subject) {
  const mistakes = new Mistakes();
  const planner = new Planner(context, subject, mistakes);
  /** @type {(said: import('./said.js').Said, declare: () => Declared) => Declared} */
  const blaming = (said, declare) => {
    try {
      const declared = declare();
      said.finish();
      return declared;
    } catch (error) {
      if (!(error instanceof SegmentError || error instanceof Unbindable)) throw error;
      // Report a mistake in a note first, before the reason why the function cannot be bound.
      if (!said.item) mistakes.check();
      throw said.item
        ? said.fail(`cannot be this: ${error.message.replace(/^\w+: /, '')}`)
        : new Unbindable(error.message);
    }
  };
  const all = /** @type {Declared[]} */ ([
    ...planner.saids.map((said, index) =>
      mistakes.attempt(() => blaming(said, () => parameterOf(planner, index))),
    ),
    mistakes.attempt(() => blaming(planner.result, () => resultOf(planner))),
  ]);
  mistakes.check();
  const guesses = guessesOf(planner, all);
  return {
    names: planner.names,
    parameters: guesses.map((guess, index) => withGuess(all[index], guess)),
    result: all[guesses.length],
    doubts: doubtsOf(planner, all, guesses),
  };
}

/** @type {(count: number) => Expression[]} */
export const fixedSize = (count) => [{ kind: '()', of: { kind: 'number', value: BigInt(count) } }];

/**
 * The size that a parameter's own declaration gives it, as `T key[32]` or `T values[count]` do.
 * @type {(it: CFunction, index: number, typedefs: Map<string, Reading['typedefs'][number]>) => Expression[]}
 */
export function declaredSizes({ parameters, counts, places, type }, index, typedefs) {
  const { extent, text, name } = parameters[index];
  const words = /[*[(]/.test(text)
    ? []
    : (text.match(/[\w$]+/g) ?? []).filter((word) => word !== name);
  // A typedef of an array hides the brackets.
  const count = counts[index] ?? words.map((word) => typedefs.get(word)?.type.count).find(Boolean);
  if (count) return fixedSize(count);
  if (!extent || extent.includes('(')) return [];
  try {
    const tokens = new Tokens([{ ...places[0], text: extent }]);
    const size = parseExpression(tokens);
    tokens.finish();
    const isNumber = (/** @type {string} */ word) =>
      type.parameters?.[parameters.findIndex((it) => it.name === word)]?.type.kind === 'scalar';
    return /^\*|[-+*/]\s*\*/.test(extent) || !extent.match(/\b[A-Za-z_$][\w$]*/g)?.every(isNumber)
      ? []
      : [size];
  } catch (error) {
    if (error instanceof Failure) return [];
    throw error;
  }
}

const TYPE_WORDS =
  /^(void|char|short|int|long|float|double|signed|unsigned|_Bool|bool|const|volatile|_*restrict_*)$/;

/**
 * The names in the last list of parameters of some C. A function's type has none of its own.
 * @type {(text: string, count: number) => { name?: string }[]}
 */
function namesIn(text, count) {
  let list = text.replace(/__attribute__.*/, '').trim();
  list = /\(((?:[^()]|\([^()]*\))*)\)$/.exec(list)?.[1] ?? '';
  const parts = list.replace(/\(\s*\*\s*([\w$]*)\s*\)\s*\([^()]*\)/g, '*$1').split(',');
  return parts.length !== count
    ? []
    : parts.map((part) => {
        const words =
          part.replace(/\[.*|\b(const|volatile|struct|union|enum)\b/g, '').match(/[\w$]+/g) ?? [];
        const last = words[words.length - 1];
        return { name: words.length > 1 && !TYPE_WORDS.test(last) ? last : undefined };
      });
}

/**
 * A pointer to a function, unless that is one which cannot be bound.
 * @param {Context} context
 * @param {Use} use
 * @param {Signature[]} notes
 * @param {string} text that declares it
 * @param {boolean} isCalled whether JavaScript calls it, and is not called through it
 * @returns {Declared | undefined}
 */
export function planFunctionPointer(context, use, notes, text, isCalled) {
  const { type, aliases } = use.type.kind === 'pointer' ? /** @type {Use} */ (use.type.of) : use;
  const name = use.aliases[0] ?? aliases[0] ?? 'the callback';
  const parameters = namesIn(text, type.parameters?.length ?? 0);
  try {
    if (type.isVariadic) throw new Unbindable('it is variadic');
    const place = notes[0] ?? { file: '', line: 0 };
    const planned = planSignature(context, {
      name,
      type,
      place,
      parameters,
      notes,
      isCallback: !isCalled,
      isPointer: isCalled,
    });
    const declared = make('function', planned.parameters, planned.result, {
      async: notes.some((note) => note.isAsync) || undefined,
    });
    callbackNames.set(declared.value.details, planned.names);
    doubtsOfPointers.set(declared.value.details, planned.doubts);
    parametersOfPointers.set(
      declared.value.details,
      (type.parameters ?? []).map((use, i) => ({ use, name: parameters[i]?.name })),
    );
    return declared;
  } catch (error) {
    if (!(error instanceof Unbindable) || notes.length > 0) throw error;
    return undefined;
  }
}
