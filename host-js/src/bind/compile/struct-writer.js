// ../codec.js, written out for one layout: every member by its name and at its offset.

import { isSimple } from '../codec.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Slot } from '../signature.js' */
/** @import { Lines, Writer } from './writer.js' */

/** More would make a function too large for an engine to optimise. */
const MOST_SCALARS = 128;

/** Cells up to this size are zeroed word by word. */
const SMALL_CELL = 128;

/** @typedef {{ layout: Layout, offset: number, variable: string }} Leaf a scalar that has been read */

/**
 * Any text as a string literal.
 * @type {(text: string | undefined) => string}
 */
export const quote = (text) => JSON.stringify(text) ?? 'undefined';

/** @type {(layout: Layout) => number} */
function countScalars({ array, kind, count, inner, _fields }) {
  if (array) return 1;
  if (kind === 'sequence') return count * Math.max(1, countScalars(/** @type {Layout} */ (inner)));
  return _fields.reduce((sum, { layout }) => sum + countScalars(layout), 0);
}

/** As in "Float32", for DataView's methods. @param {Layout} layout */
const viewTypeOf = (layout) => layout._type?.arrayName.replace('Array', '');

/**
 * As `store.dataTo`, with its usual case written out: an engine inlines only so much into a function.
 * @type {(address: string, size: number) => string}
 */
const dataTo = (address, size) =>
  `(${address} + ${size} < store.bytes.length ? store.data : store.dataTo(${address} + ${size}))`;

/** @type {(layout: Layout, at: string) => string} */
function get(layout, at) {
  const number = `data.get${viewTypeOf(layout)}(${at}, ${layout.order === 'le'})`;
  return layout.kind === 'bool' ? `${number} !== 0` : number;
}

/** @type {(layout: Layout, at: string, value: string) => string} */
const set = (layout, at, value) =>
  `data.set${viewTypeOf(layout)}(${at}, ${value}, ${layout.order === 'le'});`;

/**
 * An expression for a layout's value.
 * @type {(layout: Layout, offset: number, scalar: (layout: Layout, offset: number) => string) => string}
 */
function literal(layout, offset, scalar) {
  if (layout.array) return scalar(layout, offset);
  if (layout.kind === 'sequence') {
    const element = /** @type {Layout} */ (layout.inner);
    const item = (/** @type {number} */ i) =>
      literal(element, offset + i * element.byteLength, scalar);
    return `[${Array.from({ length: layout.count }, (_, i) => item(i)).join(', ')}]`;
  }
  const members = layout._fields.map(
    (field) => `${quote(field.name)}: ${literal(field.layout, offset + field.offset, scalar)}`,
  );
  return `{ ${members.join(', ')} }`;
}

export class StructWriter {
  /** @param {Writer} code */
  constructor(code) {
    this.code = code;
  }

  /**
   * Whether the methods below take a layout. Those that give a parameter's lines take any.
   * @param {Layout} layout
   */
  canWrite(layout) {
    return isSimple(layout) && countScalars(layout) <= MOST_SCALARS;
  }

  /**
   * Statements that read a value and check it, and leave each scalar in a variable.
   * @type {(layout: Layout, value: string, leaves: Leaf[], offset?: number, name?: string) => string}
   */
  #read(layout, value, leaves, offset = 0, name = undefined) {
    const { code } = this;
    const variable = code.temporary();
    const label = quote(name);
    const lines = [`${variable} = ${value};`];
    if (layout.array) {
      leaves.push({ layout, offset, variable });
      const checked = `toNumber(store, layouts.${layout.kind}, ${variable}, ${label})`;
      const number = layout.kind === 'bool' ? `+${variable}` : variable;
      lines.push(`${variable} = ${code.accepts(layout, variable)} ? ${number} : ${checked};`);
    } else if (layout.kind === 'sequence') {
      const element = /** @type {Layout} */ (layout.inner);
      lines.push(`${variable} = itemsOf(${variable}, ${layout.count}, ${label});`);
      for (let i = 0; i < layout.count; i++) {
        lines.push(
          this.#read(element, `${variable}[${i}]`, leaves, offset + i * element.byteLength, name),
        );
      }
    } else {
      lines.push(
        `if (typeof ${variable} !== 'object' || ${variable} === null) refuse(${label}, 'an object', ${variable});`,
      );
      for (const field of layout._fields) {
        const member = `${variable}[${quote(field.name)}]`;
        lines.push(this.#read(field.layout, member, leaves, offset + field.offset, field.name));
      }
    }
    return lines.join('\n');
  }

  /** @type {(leaves: Leaf[], at: string) => string} */
  #write(leaves, at) {
    return leaves
      .map(({ layout, offset, variable }) => set(layout, `${at} + ${offset}`, variable))
      .join('\n');
  }

  /**
   * An expression for the value at an offset of `data`.
   * @type {(layout: Layout, at: string) => string}
   */
  unpack(layout, at) {
    return literal(layout, 0, (scalar, offset) => get(scalar, `${at} + ${offset}`));
  }

  /**
   * An expression for the value at an address.
   * @type {(layout: Layout, address: string) => string}
   */
  load(layout, address) {
    const at = this.code.temporary();
    const data = this.code.local('data', 'null');
    return `(${at} = ${address}, ${data} = ${dataTo(at, layout.byteLength)}, ${this.unpack(layout, at)})`;
  }

  /** @type {(layout: Layout, address: string, value: string) => string} */
  storeScalar(layout, address, value) {
    return `{ const data = ${dataTo(address, layout.byteLength)}; ${set(layout, address, value)} }`;
  }

  /**
   * Zeroes a cell, but for the words that those leaves will fill. Scratch comes in whole words.
   * @type {(address: string, size: number, leaves?: Leaf[]) => string}
   */
  zero(address, size, leaves = []) {
    const isFilled = new Array(size <= SMALL_CELL ? size : 0).fill(false);
    for (const { offset, layout } of leaves)
      isFilled.fill(true, offset, offset + layout.byteLength);
    if (size > SMALL_CELL) return `zero(store, ${address}, ${size});`;
    const lines = [];
    for (let at = 0; at < size; at += 4) {
      if (isFilled.slice(at, at + 4).includes(false))
        lines.push(`data.setInt32(${address} + ${at}, 0);`);
    }
    if (lines.length === 0) return '';
    return `{ const data = ${dataTo(address, size)};\n${lines.join('\n')} }`;
  }

  /**
   * As `copyingSteps`. A record, or a layout that cannot be written out, goes through its codec.
   * @type {(slot: Slot, layout: Layout) => Lines}
   */
  copy(slot, layout) {
    const { code } = this;
    const { byteLength, alignment } = layout;
    const { value, raw } = code.namesOf(slot);
    const type = `${code.pathOf(slot)}.type${layout === slot.type ? '' : '.of'}`;
    const staging = this.#staging(slot);
    const stage = `${staging} = ${code.constant(`codecFor(${type}, store)`)}.stage(${value});`;
    const take = code.take(slot, byteLength, alignment);
    const copyTo = `${staging}.copyTo(store, ${raw}, ${byteLength});`;
    if (!this.canWrite(layout)) return { read: stage, place: `${take}\n${copyTo}` };
    /** @type {Leaf[]} */
    const leaves = [];
    return {
      read: `if (${value}?.[RECORD_LAYOUT] === ${code.constant(type)}) ${stage}
        else {
          ${this.#read(layout, value, leaves)}
        }`,
      place: `${take}
        if (${staging} !== null) ${copyTo}
        else {
          ${this.zero(raw, byteLength, leaves)}
          const data = ${dataTo(raw, byteLength)};
          ${this.#write(leaves, raw)}
        }`,
    };
  }

  /** @param {Slot} slot */
  #staging(slot) {
    const staging = this.code.local(`staging${slot.index}`, 'null');
    this.code.onRelease(slot, `if (${staging} !== null) ${staging}.giveBack();`);
    return staging;
  }

  /**
   * The scalar of a struct that is passed as one, if the stack has it just as the struct does.
   * @param {Layout} layout
   */
  #isPlainScalar(layout) {
    if (!this.canWrite(layout) || countScalars(layout) !== 1) return false;
    let isLittle = false;
    literal(layout, 0, ({ order }) => {
      isLittle = order === 'le';
      return '';
    });
    return isLittle;
  }

  /**
   * The lines of a struct that is passed as its one scalar.
   * @type {(slot: Slot) => Lines}
   */
  toStack(slot) {
    const { code } = this;
    const { value, raw } = code.namesOf(slot);
    if (!this.#isPlainScalar(slot.type)) return { guard: code.handOver };
    /** @type {Leaf[]} */
    const leaves = [];
    return {
      guard: `if (${value}?.[RECORD_LAYOUT] !== undefined) ${code.handOver}`,
      read: `${this.#read(slot.type, value, leaves)}
        ${raw} = ${this.#narrow(leaves[0].layout, leaves[0].variable)};`,
    };
  }

  /** @type {(layout: Layout) => ((raw: string) => string) | undefined} */
  fromStack(layout) {
    if (!this.#isPlainScalar(layout)) return undefined;
    return (raw) => literal(layout, 0, (scalar) => this.#narrow(scalar, raw));
  }

  /** @type {(layout: Layout, raw: string) => string} */
  #narrow({ kind }, raw) {
    const narrowed = `${this.code.constant(`ON_STACK.${kind}.narrow`)}(${raw})`;
    return kind === 'f32' ? `Math.fround(${narrowed})` : narrowed;
  }

  /**
   * The part of a buffer's lines that takes its structs as objects, if they can be written out.
   * @param {Slot} slot
   * @param {Layout} element
   */
  objects(slot, element) {
    if (!this.canWrite(element)) return undefined;
    const { code } = this;
    const { value, raw, count, size } = code.namesOf(slot);
    const { byteLength } = element;
    const isGiven = code.local(`isObjects${slot.index}`, 'false');
    const objects = code.local(`objects${slot.index}`, 'null');
    const staging = slot.type.reads && this.#staging(slot);
    /** @type {Leaf[]} */
    const leaves = [];
    const pack = () => `${staging} = Staging.takeZeroed(${size});
      const { data } = ${staging};
      for (let i = 0, at = 0; i < ${count}; i++, at += ${byteLength}) {
        ${this.#read(element, `${objects}[i]`, leaves)}
        ${this.#write(leaves, 'at')}
      }`;
    const fields = element._fields;
    // Every member is read before any is set, since a setter of the caller's may grow memory.
    const members = fields.map(
      (it, i) => `const member${i} = ${this.unpack(it.layout, `at + ${it.offset}`)};`,
    );
    const assignments = fields.map(({ name }, i) => `object[${quote(name)}] = member${i};`);
    return {
      isGiven,
      guard: `if (isObjects(${value})) ${isGiven} = true;\nelse ${code.handOver}`,
      read: `if (${isGiven}) {
          ${objects} = listObjects(${value}, ${slot.type.reads});
          ${count} = ${objects}.length;
          ${size} = ${count} * ${byteLength};
          ${staging ? pack() : ''}
        }`,
      place: staging ? `if (${isGiven}) ${staging}.copyTo(store, ${raw}, ${size});` : '',
      collect: (/** @type {string} */ written) => `if (${isGiven}) {
          for (let i = 0, at = ${raw}; i < ${written}; i++, at += ${byteLength}) {
            const data = ${dataTo('at', byteLength)};
            const object = ${objects}[i];
            ${[...members, ...assignments].join('\n')}
          }
        }`,
    };
  }
}
