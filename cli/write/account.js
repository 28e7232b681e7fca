// What the command says when it has finished, and the guesses that it offers as a start for notes.

import { withoutRiders } from '../../host-js/src/bind/declaration.js';
import { isInteger } from '../plan/texts.js';
import { wrapped } from './wrapped.js';

/** @import { FunctionEntry, Plan } from '../plan/module.js' */

/**
 * Whether a declaration takes C's word for an address, or the caller's for a size.
 * @type {(declared: any, all?: any[], index?: number) => boolean}
 */
function isRaw(declared, all = [], index = -1) {
  const type = withoutRiders(declared);
  const { kind, of, details, count } = type;
  if (declared.riders?.some((/** @type {any} */ it) => it.fillsIn)) return false;
  if (kind.name === 'function')
    return [...details.parameters, details.result].some((it, i, list) => isRaw(it, list, i));
  if (kind.name === 'buffer')
    return count === undefined && !all.some((it) => it.measures === index && index >= 0);
  return kind === 'pointer' || (/^(value|array of pointers)$/.test(kind.name) && isRaw(of));
}

/** The indices of a function's raw pointers; that of its result comes last. @param {FunctionEntry} entry */
function rawIndices({ parameters, result }) {
  const all = [
    ...parameters.flatMap(({ value }) => (value.kind?.expand ? value.of : [value])),
    result.value,
  ];
  return [...all.keys()].filter((index) => isRaw(all[index], all, index));
}

/** @param {Plan} plan */
export const rawFunctions = ({ functions }) =>
  functions.filter((entry) => rawIndices(entry).length > 0);

/** @param {FunctionEntry} entry */
function guessFor(entry) {
  const { name, parameters, type } = entry.from;
  const uses = type.parameters ?? [];
  const labelOf = (/** @type {number} */ i) => parameters[i].name ?? `${i}`;
  const guesses = rawIndices(entry).flatMap((i) => {
    const of = uses[i]?.type.of;
    if (!of || of.type.kind === 'function') return [];
    const direction = of.isConst ? '' : 'out ';
    const size =
      parameters[i].name && !parameters[i + 1]?.name
        ? `$${i + 1}`
        : parameters[i + 1] && labelOf(i + 1);
    if (isInteger(uses[i + 1]) && of.type.kind !== 'pointer')
      return [`${direction}${labelOf(i)}[${size}]`];
    if (of.type.size <= 1)
      return isInteger(uses[i + 1]?.type.of) && !of.isConst
        ? [`out ${labelOf(i)}[*${size}]`]
        : [`${direction}${labelOf(i)}[?]`];
    return of.isConst ? [`${labelOf(i)}[?]`] : [`out ${labelOf(i)}`];
  });
  const isText = rawIndices(entry).includes(uses.length) && type.of?.type.of?.type.size === 1;
  const guess = `${guesses.length ? `(${guesses.join(', ')})` : ''}${isText ? ' -> string' : ''}`;
  return `# ${entry.from.text.replace(/^extern /, '')}\n${guess && `#   ${name}${guess}\n`}`;
}

/** @param {Plan} plan */
export function starterNotes(plan) {
  const handles = [...plan.catalog.handles.values()]
    .filter(({ free }) => !free)
    .map(({ type }) => `#   handle ${type} free ?\n`);
  return [
    `# Guesses for the functions that take or give a raw pointer. One in three may be wrong, so check each
# against the library's manual, take its "#" away, and pass this file as --notes.\n`,
    ...(handles.length ? [handles.join('')] : []),
    ...rawFunctions(plan).map(guessFor),
  ].join('\n');
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @type {(plan: Plan, script: string, starter: string | undefined) => string} */
export function accountOf(plan, script, starter) {
  const { functions, constants, catalog, omitted } = plan;
  const raw = rawFunctions(plan).map(({ name }) => name);
  const others = [
    counted(constants.length, 'constant'),
    counted(catalog.structs.length, 'layout'),
    counted(catalog.handles.size, 'handle'),
  ];
  return [
    `${counted(functions.length, 'function')}, ${others.join(', ')}.`,
    `${functions.length - raw.length} safe, ${raw.length} with a raw pointer${raw.length ? `:\n${wrapped(raw, '  ')}` : '.'}`,
    starter && `Notes can make those safe: ${starter} has guesses.`,
    omitted.size > 0 &&
      `Not bound: ${counted(omitted.size, 'name')}, which ${script} lists with the reasons.`,
  ]
    .filter(Boolean)
    .join('\n');
}
