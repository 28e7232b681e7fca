// What `memseg bench` passes for each parameter of a function, from its types and its notes.

import { Failure, failAt } from '../failure.js';
import { recall } from '../plan/declared.js';
import { indexOf } from '../plan/said.js';
import { isInteger } from '../plan/texts.js';

/** @import { Expression } from '../notes/expressions.js' */
/** @import { FunctionEntry } from '../plan/module.js' */
/** @import { CFunction } from '../read/header.js' */
/** @import { Type, Use } from '../read/types.js' */
/** @import { Region } from './crossing.js' */

/**
 * A buffer with no `elements` has the count of them. A `length` is that of another buffer, and a
 * `cell` is a variable for C to write to, which may start with such a length.
 * @typedef {Omit<Region, 'size'> & { role: 'buffer', elements?: Expression }} BufferArgument
 * @typedef {BufferArgument
 *   | { role: 'count' }
 *   | { role: 'constant', value: unknown }
 *   | { role: 'length', of: number }
 *   | { role: 'cell', of?: number }} Argument
 * @typedef {{ name: string, from: CFunction, passed: Argument[] }} Subject
 */

/** As BENCH_MOST_BUFFERS in c/crossing.h. */
const MOST_BUFFERS = 16;

/** The functions that are measured when none is named. Their names imply their notes. */
const KERNELS = /** @type {const} */ ({
  kernel_in: 'in',
  kernel_out: 'out',
  kernel_inout: 'inout',
});

/** @type {(type: Type) => boolean} */
const holdsFloats = ({ kind, layout, of, members }) =>
  /^f\d/.test(layout ?? '') ||
  (kind === 'array' && holdsFloats(/** @type {Use} */ (of).type)) ||
  Boolean(members?.().some(({ use }) => holdsFloats(use.type)));

/** @type {(type: Type) => boolean} */
const holdsPointers = ({ kind, of, members }) =>
  kind === 'pointer' ||
  (kind === 'array' && holdsPointers(/** @type {Use} */ (of).type)) ||
  Boolean(members?.().some(({ use }) => holdsPointers(use.type)));

/**
 * The names that a size uses, with `undefined` for each part that reads memory.
 * @type {(size: Expression) => (string | undefined)[]}
 */
function namesIn(size) {
  if (size.kind === 'name') return [size.name];
  if (size.kind === 'binary') return [size.left, size.right].flatMap(namesIn);
  if (size.kind === 'call') return size.args.flatMap(namesIn);
  if (size.kind === '()' || size.kind === '-') return namesIn(size.of);
  return size.kind === 'number' ? [] : [undefined];
}

/** @type {(count: unknown) => Expression | undefined} */
function elementsOf(count) {
  if (typeof count === 'number') return { kind: 'number', value: count };
  return count ? recall(count).expression : undefined;
}

/**
 * Whether a call copies back only as much of an output as C says it wrote.
 * @type {(parameters: FunctionEntry['signature']['parameters'], index: number) => boolean}
 */
function isCounted(parameters, index) {
  const { kind, type } = parameters[index];
  if (kind.name !== 'allocated output') return type.counted === true;
  const hasCell = parameters.some((it) => it.kind.name === 'value' && it.type.measures === index);
  return type.details.counted === true || hasCell;
}

/**
 * Returns undefined if it cannot make an argument for the parameter.
 * @type {(entry: FunctionEntry, index: number) => Argument | undefined}
 */
function argumentFor({ signature: { parameters }, parameters: declared, from }, index) {
  const { kind, type } = parameters[index];
  const element = from.type.parameters?.[index].type.of?.type;
  /** @type {{ fillsIn?: { value: unknown } }[]} */
  const riders = declared[index].value.riders ?? [];
  const constant = riders.find(({ fillsIn }) => fillsIn)?.fillsIn;
  if (constant || kind.name === 'context') return { role: 'constant', value: constant?.value };
  if (kind.name === 'length') {
    const isCount = parameters[type.measures].type.count === undefined;
    return isCount ? { role: 'count' } : { role: 'length', of: type.measures };
  }
  if (!element || holdsPointers(element)) return undefined;
  if (kind.name === 'value') {
    if (type.measures >= 0) return { role: 'cell', of: type.measures };
    return type.reads ? undefined : { role: 'cell' };
  }
  const isMeasured = parameters.some((it) => it.type.measures === index);
  const elements = elementsOf(type.count);
  if (!['buffer', 'string', 'text', 'allocated output'].includes(kind.name)) return undefined;
  if (elements ? namesIn(elements).includes(undefined) : !isMeasured) return undefined;
  return {
    role: 'buffer',
    direction: type.writes ? (type.reads ? 'inout' : 'out') : 'in',
    elements,
    holdsFloats: holdsFloats(element),
    isCounted: index === parameters.findIndex((_, i) => isCounted(parameters, i)),
  };
}

/** @type {(entry: FunctionEntry) => Subject} */
function subjectOf(entry) {
  const { name, from, signature } = entry;
  const uses = from.type.parameters ?? [];
  const names = uses.map((_, i) => from.parameters[i]?.name);
  const label = (/** @type {number} */ i) => names[i] ?? i;
  /** @type {(problem: string) => never} */
  const fail = (problem) => failAt(from.places[0], `${name} cannot be measured: ${problem}`);
  if (from.prototype) fail('a note declares it, so call it from a function of your own');
  if (signature.result.type.free || signature.result.kind.name === 'array')
    fail('its result is memory of its own, and not a buffer that it is given');

  const found = uses.map((_, i) => argumentFor(entry, i));
  const sizes = found.flatMap((it) => (it?.role === 'buffer' && it.elements) || []);
  for (const i of sizes.flatMap(namesIn).map((it) => indexOf(it ?? '', names)))
    if (isInteger(uses[i])) found[i] ??= { role: 'count' };

  const pointer = uses.findIndex(({ type }, i) => !found[i] && type.kind === 'pointer');
  if (pointer >= 0) {
    const count = uses.findIndex((use, i) => isInteger(use) && found[i]?.role !== 'constant');
    const note = `${name}(${label(pointer)}[${count < 0 ? 'count' : label(count)}])`;
    fail(
      `${label(pointer)} must be a buffer of plain data that the count sizes, as the note "${note}" says, or a constant`,
    );
  }
  const counts = [...uses.keys()].filter((i) => found[i]?.role === 'count');
  if (counts.length === 0) fail('no count sizes its buffers');
  const open = [...uses.keys()].filter((i) => !found[i] || counts.lastIndexOf(i) > 0);
  if (open.length > 0) {
    const constants = open.map((i) => `${label(i)} = 1`).join(', ');
    fail(`only ${label(counts[0])} can vary, so give the rest in a note: "${name}(${constants})"`);
  }
  if (found.filter((it) => it?.role === 'buffer').length > MOST_BUFFERS)
    fail(`it has more than ${MOST_BUFFERS} buffers`);
  return { name, from, passed: /** @type {Argument[]} */ (found) };
}

/** @type {(entry: FunctionEntry, direction: Region['direction']) => Subject} */
function kernelOf({ name, from }, direction) {
  const [data, size, ...more] = from.type.parameters ?? [];
  if (data?.type.kind !== 'pointer' || !isInteger(size) || more.length > 0)
    failAt(from.places[0], `${name} must take a pointer and a size, or be named by --function`);
  return { name, from, passed: [{ role: 'buffer', direction }, { role: 'count' }] };
}

/**
 * @param {import('../plan/module.js').Plan} plan
 * @param {string} [name] the function that the user asked for
 * @returns {Subject[]}
 */
export function subjectsOf({ functions, omitted }, name) {
  const named = (/** @type {string} */ wanted) => functions.filter((it) => it.name === wanted);
  const subjects =
    name === undefined
      ? Object.entries(KERNELS).flatMap(([it, way]) => named(it).map((one) => kernelOf(one, way)))
      : named(name).map(subjectOf);
  if (subjects.length > 0) return subjects;
  if (name !== undefined && omitted.has(name))
    throw new Failure(`${name} cannot be measured: ${omitted.get(name)}`);
  const some = functions.slice(0, 8).map((it) => it.name);
  const choice = some.length ? `, such as ${some.join(', ')}` : '';
  const problem = name === undefined ? '' : `there is no function called ${name}; `;
  throw new Failure(`${problem}--function must name an external function of these files${choice}`);
}
