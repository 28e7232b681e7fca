// Writes out the reader and the writer of a layout, with every member by its name and at its offset.
// ../walker.js does the same work for the runner.

import { RECORD_LAYOUT } from '../../base/brands.js';
import { isBool, isFloat, isObject } from '../../base/scalars.js';
import { dataOf } from '../../calls/cells.js';
import { readerOf, writerOf } from '../../calls/layouts.js';
import { assignMembers } from '../../calls/objects.js';
import { addressMember, copyRecord, zeroPadding } from '../../calls/structs.js';
import { refuseMember, sequenceMember } from '../../layout/member-checks.js';
import { isSimple } from '../shapes.js';
import { indented, keyOf, literalOf, memberOf, Names } from './text.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Mover } from '../mover.js' */
/** @import { Scope } from './print.js' */

/** More would make a function too large for an engine to optimise. */
const MOST_SCALARS = 128;

/** The variables that these functions have whatever their layout. */
const OWN_NAMES = /^(call|at|value|data)$/;

/** @typedef {{ layout: Layout, offset: number, variable: string }} Scalar one that has been read */

/** @type {(layout: Layout) => number} */
function countScalars({ array, kind, count, inner, _fields }) {
  if (array) return 1;
  if (kind === 'sequence') return count * Math.max(1, countScalars(/** @type {Layout} */ (inner)));
  return _fields.reduce((sum, { layout }) => sum + countScalars(layout), 0);
}

/** @param {Layout} layout */
const isPrintable = (layout) => isSimple(layout) && countScalars(layout) <= MOST_SCALARS;

/** @param {number} offset */
const at = (offset) => (offset === 0 ? 'at' : `at + ${offset}`);

/** @type {(verb: 'get' | 'set', layout: Layout, ...operands: string[]) => string} */
function access(verb, { _type, byteLength, order }, ...operands) {
  if (byteLength > 1) operands.push(`${order === 'le'}`);
  return `data.${verb}${_type?.arrayName.replace('Array', '')}(${operands.join(', ')})`;
}

/** @type {(layout: Layout, offset: number) => [name: string | number, Layout, offset: number][]} */
function partsOf({ kind, inner, count, _fields }, offset) {
  if (kind !== 'sequence') return _fields.map((it) => [it.name, it.layout, offset + it.offset]);
  const element = /** @type {Layout} */ (inner);
  return Array.from({ length: count }, (_, i) => [i, element, offset + i * element.byteLength]);
}

/**
 * An expression for the value at an offset of `data`.
 * @type {(layout: Layout, offset: number) => string}
 */
function valueAt(layout, offset) {
  if (layout.array)
    return access('get', layout, at(offset)) + (layout.kind === 'bool' ? ' !== 0' : '');
  const parts = partsOf(layout, offset).map(
    ([name, ...part]) =>
      `${typeof name === 'string' ? `${keyOf(name)}: ` : ''}${valueAt(...part)},`,
  );
  const [open, close] = layout.kind === 'sequence' ? '[]' : '{}';
  return [open, ...indented(parts), close].join('\n');
}

/** The statements of a writer. It reads and checks every member first, since a getter may grow memory. */
class WriterBody {
  /** @type {string[]} */
  lines = [];
  /** @type {Scalar[]} */
  #scalars = [];

  /** @param {Scope} scope */
  constructor(scope) {
    this.scope = scope;
    this.names = new Names((name) => OWN_NAMES.test(name) || scope.has(name));
  }

  /**
   * Checks a value, and returns the variable that holds it. The tests are small enough that an
   * engine always inlines them.
   * @type {(layout: Layout, value: string, name?: string) => string}
   */
  #check({ kind, count, _type }, value, name) {
    const { scope, lines } = this;
    const label = name === undefined ? '' : `, ${literalOf(name)}`;
    let source = value;
    if (kind === 'pointer') source = `${scope.refer(addressMember)}(call, ${value}${label})`;
    if (kind === 'sequence') source = `${scope.refer(sequenceMember)}(${value}, ${count}${label})`;
    const variable = source === 'value' ? source : this.names.claim(name ?? 'checked');
    if (variable !== source) lines.push(`const ${variable} = ${source};`);
    if (source !== value) return variable;
    const accepts = kind === 'bool' ? isBool : (_type?.accepts ?? isObject);
    const isWrong =
      accepts === isFloat
        ? `typeof ${variable} !== 'number'`
        : `!${scope.refer(accepts)}(${variable})`;
    const refusal = `${scope.refer(refuseMember)}('${_type ? kind : 'struct'}', ${variable}${label})`;
    lines.push(`if (${isWrong}) ${refusal};`);
    return variable;
  }

  /** @type {(layout: Layout, value: string, offset: number, name?: string) => void} */
  read(layout, value, offset, name) {
    const { array } = layout;
    const variable = this.#check(layout, value, name);
    if (array) this.#scalars.push({ layout, offset, variable });
    for (const [key, part, start] of array ? [] : partsOf(layout, offset)) {
      if (typeof key === 'string') this.read(part, memberOf(variable, key), start, key);
      else this.read(part, `${variable}[${key}]`, start, name);
    }
  }

  /** @param {number} size */
  write(size) {
    const { scope, lines } = this;
    let filled = 0;
    /** @param {number} end */
    const padTo = (end) => {
      if (end > filled) lines.push(`${scope.refer(zeroPadding)}(data, ${at(filled)}, ${at(end)});`);
    };
    lines.push(`const data = ${scope.refer(dataOf)}(call, ${at(size)});`);
    for (const { layout, offset, variable } of this.#scalars) {
      padTo(offset);
      lines.push(`${access('set', layout, at(offset), variable)};`);
      filled = offset + layout.byteLength;
    }
    padTo(size);
  }
}

/** @type {(layout: Layout, scope: Scope) => string[]} */
function writerLines(layout, scope) {
  const size = layout.byteLength;
  const body = new WriterBody(scope);
  const struct = !layout.array && scope.identify(layout);
  if (struct) {
    const copy = `${scope.refer(copyRecord)}(call, at, value, ${size}, ${struct})`;
    body.lines.push(`if (value?.[${scope.refer(RECORD_LAYOUT)}] && ${copy}) return;`);
  }
  body.read(layout, 'value', 0);
  body.write(size);
  return body.lines;
}

/**
 * For each job, the parameters after `call` and `at`, and the statements.
 * @type {Record<Mover['job'], [string, (layout: Layout, scope: Scope) => string[]]>}
 */
const JOBS = {
  read: [
    '',
    (layout, scope) =>
      isPrintable(layout)
        ? [
            `const data = ${scope.refer(dataOf)}(call, ${at(layout.byteLength)});`,
            `return ${valueAt(layout, 0)};`,
          ]
        : [`return ${scope.refer(readerOf)}(${scope.refer(layout)})(call, at);`],
  ],
  write: [
    ', value',
    (layout, scope) => {
      if (!isPrintable(layout))
        return [`${scope.refer(writerOf)}(${scope.refer(layout)})(call, at, value);`];
      // As in print.js, the first pass only collects the names.
      writerLines(layout, scope);
      return writerLines(layout, scope);
    },
  ],
  readAll: [
    ', count',
    (layout, scope) => [
      'const values = [];',
      `for (let i = 0; i < count; i++, at += ${layout.byteLength}) values.push(${printMover(layout, 'read', scope)}(call, at));`,
      'return values;',
    ],
  ],
  writeAll: [
    ', values',
    (layout, scope) => [
      `for (let i = 0; i < values.length; i++, at += ${layout.byteLength}) ${printMover(layout, 'write', scope)}(call, at, values[i]);`,
    ],
  ],
  assignAll: [
    ', objects, count',
    (layout, scope) => [
      `for (let i = 0; i < count; i++, at += ${layout.byteLength}) {`,
      ...indented([
        `const value = ${printMover(layout, 'read', scope)}(call, at), object = objects[i];`,
        ...(isPrintable(layout)
          ? layout._fields.map(
              ({ name }) => `${memberOf('object', name)} = ${memberOf('value', name)};`,
            )
          : [`${scope.refer(assignMembers)}(object, value);`]),
      ]),
      '}',
    ],
  ],
};

/**
 * Declares one of a layout's functions in the scope, and returns its name.
 * @type {(layout: Layout, job: Mover['job'], scope: Scope) => string}
 */
export function printMover(layout, job, scope) {
  const [parameters, linesOf] = JOBS[job];
  const rest = [`(call, at${parameters}) {`, ...indented(linesOf(layout, scope)), '}'];
  return scope.define(`${job}_${layout._name ?? layout.kind}`, rest.join('\n'));
}
