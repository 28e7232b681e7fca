// Writes the C that calls the measured function, as c/function.h declares it. That C comes after
// the function's own declaration, so each target's compiler converts the arguments and sizes the
// elements.

import { indexOf, spell } from '../plan/said.js';
import { isInteger } from '../plan/texts.js';

/** @import { Expression } from '../notes/expressions.js' */
/** @import { Use } from '../read/types.js' */
/** @import { Subject } from './subject.js' */

const MODES = { in: 1, out: 2, inout: 3 };

/** More elements than any size of the sweep has, even if they are bits. */
const MOST_COUNT = 2 ** 30;

/** @param {unknown} value */
function literalOf(value) {
  if (typeof value === 'string')
    return `"${[...Buffer.from(value)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}"`;
  if (typeof value === 'bigint') return `(__INT64_TYPE__)${BigInt.asUintN(64, value)}ULL`;
  const number = Number(value ?? 0);
  if (Number.isNaN(number)) return '__builtin_nan("")';
  if (!Number.isFinite(number)) return `(${Math.sign(number)} * __builtin_inf())`;
  return `(${Math.abs(number) < 2 ** 53 ? number : number.toExponential()})`;
}

/**
 * A type's size, which may differ between the targets if it has a name.
 * @param {Use} use
 */
function sizeOf(use) {
  const { kind, name, values, size } = use.type;
  if (kind === 'void') return '1';
  const isNamed = use.aliases.length > 0 || (name && !values && kind !== 'array');
  return isNamed ? `sizeof(${spell(use)})` : `${size}`;
}

/** @param {Subject} subject */
export function writeAdapter({ from, passed }) {
  const { name } = from;
  const uses = /** @type {Use[]} */ (from.type.parameters);
  const names = uses.map((_, i) => from.parameters[i]?.name);
  const pointee = (/** @type {number} */ i) => /** @type {Use} */ (uses[i].type.of);
  const buffers = passed.flatMap((it, index) => (it.role === 'buffer' ? [{ ...it, index }] : []));

  /** @type {(size: Expression) => string} */
  function sizeText(size) {
    if (size.kind === 'binary')
      return `(${sizeText(size.left)} ${size.operator} ${sizeText(size.right)})`;
    if (size.kind === 'call') return `${size.name}(${size.args.map(sizeText).join(', ')})`;
    if (size.kind === '()') return sizeText(size.of);
    if (size.kind === '-') return `(-${sizeText(size.of)})`;
    if (size.kind !== 'name') return `(__INT64_TYPE__)${'value' in size && size.value}`;
    const index = indexOf(size.name, names);
    return `(__INT64_TYPE__)${index < 0 ? size.name : argumentText(index)}`;
  }

  /** @param {number} index */
  function elementsText(index) {
    const { elements } = buffers.find((it) => it.index === index) ?? {};
    return elements ? sizeText(elements) : 'memseg_count';
  }

  /** @type {(index: number) => string} */
  function argumentText(index) {
    const it = passed[index];
    if (it.role === 'count') return 'memseg_count';
    if (it.role === 'length') return elementsText(it.of);
    if (it.role === 'cell') return `(void *)&memseg_${index}`;
    if (it.role === 'buffer') return `memseg_${index}`;
    const isAddress = uses[index].type.kind === 'pointer' && typeof it.value !== 'string';
    return `${isAddress ? '(void *)(__SIZE_TYPE__)' : ''}${literalOf(it.value)}`;
  }

  const cells = passed.flatMap((it, i) => {
    if (it.role !== 'cell') return [];
    return it.of === undefined
      ? `__INT64_TYPE__ memseg_${i}[${sizeOf(pointee(i))} / 8 + 1] = {0};`
      : `${spell(pointee(i))} memseg_${i} = ${elementsText(it.of)};`;
  });
  const call = `memseg_function(${passed.map((_, i) => argumentText(i)).join(', ')})`;

  /** The call, which returns the bytes of a counted output, or else a digest of its result. */
  function statements() {
    const result = /** @type {Use} */ (from.type.of);
    const counted = buffers.find(({ isCounted }) => isCounted)?.index;
    if (counted !== undefined) {
      const cell = passed.findIndex((it) => it.role === 'cell' && it.of === counted);
      const written = cell < 0 ? call : `(${call}, memseg_${cell})`;
      return [`return (int)${written} * (int)${sizeOf(pointee(counted))};`];
    }
    if (isInteger(result)) return [`return (int)${call};`];
    return result.type.kind === 'scalar'
      ? [`return memseg_bits(${call});`]
      : [`${call};`, 'return 0;'];
  }

  const { size, layout } = uses[passed.findIndex(({ role }) => role === 'count')].type;
  const mostCount = Math.min(MOST_COUNT, 2 ** (8 * size - Number(layout?.startsWith('i'))) - 1);
  /** @param {(typeof buffers)[number]} buffer */
  const describe = ({ direction, holdsFloats, elements }) =>
    `{${MODES[direction]}, ${Number(Boolean(holdsFloats))}, ${Number(elements?.kind === 'number')}}`;

  return `#pragma GCC system_header
const memseg_bench_buffer memseg_bench_buffers[] = {${buffers.map(describe).join(', ')}, {0, 0, 0}};
const __INT64_TYPE__ memseg_bench_most_count = ${mostCount};

__INT64_TYPE__ memseg_bench_bytes(unsigned memseg_buffer, __INT64_TYPE__ memseg_count) {
${buffers.map(({ index }, i) => `    if (memseg_buffer == ${i}) return ${elementsText(index)} * (__INT64_TYPE__)${sizeOf(pointee(index))};`).join('\n')}
    return 0;
}

static int memseg_bits(double memseg_value) {
    int memseg_halves[2];
    __builtin_memcpy(memseg_halves, &memseg_value, 8);
    return memseg_halves[0] ^ memseg_halves[1];
}

/* Calling through this pointer prevents inlining, and so specialising for constant arguments. */
static __typeof__(${name}) *volatile memseg_function = ${name};

int memseg_bench_function(${buffers.map(({ index }) => `void *memseg_${index}`).join(', ')}, __SIZE_TYPE__ memseg_count) {
${[...cells, ...statements()].map((line) => `    ${line}`).join('\n')}
}

int memseg_bench_call(void *const *memseg_buffers, __SIZE_TYPE__ memseg_count) {
    return memseg_bench_function(${buffers.map((_, i) => `memseg_buffers[${i}]`).join(', ')}, memseg_count);
}
`;
}
