// The value of a layout, to and from bytes that a call has already checked and held.
// compile/struct-writer.js writes the same out for one layout.

import { RECORD_LAYOUT } from '../base/brands.js';
import { refuse, toNumber } from '../layout/accessors.js';
import { planWrite, read } from '../layout/values.js';
import { checkSegment, Segment, segmentOf } from '../memory/segment.js';
import { isObjects, listObjects } from './objects.js';
import { Staging } from './staging.js';

/** @import { Layout } from '../layout/layout.js' */
/** @import { Store } from '../memory/store.js' */

/**
 * A layout whose every scalar has bytes of its own, in the form that is quickest to walk.
 * @typedef {object} Shape
 * @property {Layout} layout
 * @property {number} code a scalar's place in KINDS, or GROUP or SEQUENCE
 * @property {boolean} isLittle
 * @property {any} name of the member that it is, or is an element of
 * @property {number} offset in its parent
 * @property {Shape[]} parts a struct's members, or a sequence's element
 */

const KINDS = [
  'f32',
  'f64',
  'i32',
  'u32',
  'pointer',
  'i16',
  'u16',
  'i8',
  'u8',
  'bool',
  'i64',
  'u64',
];
const GROUP = -1;
const SEQUENCE = -2;

/**
 * Whether a value of a layout is just its scalars by name. Members that share bytes need more, and
 * so do those with their own conversions, and one named `__proto__`, which an assignment would not make.
 * @type {(layout: Layout) => boolean}
 */
export function isSimple({ kind, inner, _fields: fields, _maker }) {
  if (kind === 'padding' || _maker.leaf || _maker.isPartial) return false;
  if (kind === 'sequence') return isSimple(/** @type {Layout} */ (inner));
  return fields.every(
    ({ name, offset, layout }, i) =>
      name !== '__proto__' &&
      isSimple(layout) &&
      offset + layout.byteLength <= (fields[i + 1]?.offset ?? Infinity),
  );
}

/** @type {(layout: Layout, name?: string, offset?: number) => Shape} */
function shapeOf(layout, name, offset = 0) {
  const isSequence = layout.kind === 'sequence';
  return {
    layout,
    code: isSequence ? SEQUENCE : KINDS.indexOf(layout.kind),
    isLittle: layout.order === 'le',
    name,
    offset,
    parts: isSequence
      ? [shapeOf(/** @type {Layout} */ (layout.inner), name)]
      : layout._fields.map((field) => shapeOf(field.layout, field.name, field.offset)),
  };
}

/**
 * The items of a sequence's value, which may be a record.
 * @type {(value: any, count: number, name?: string) => ArrayLike<unknown>}
 */
export function itemsOf(value, count, name) {
  if (value?.length !== count) refuse(name, `an array of ${count}`, value);
  return value[RECORD_LAYOUT] ? [...value] : value;
}

/** @type {(shape: Shape, value: any, data: DataView, at: number, home: Store) => void} */
function packScalar({ code, isLittle, layout, name }, value, data, at, home) {
  const fits = typeof value === 'number' && (code < 2 || (code === 2 && (value | 0) === value));
  const number = fits ? value : toNumber(home, layout, value, name);
  if (code === 0) data.setFloat32(at, number, isLittle);
  else if (code === 1) data.setFloat64(at, number, isLittle);
  else if (code < 5) data.setInt32(at, number, isLittle);
  else if (code < 7) data.setInt16(at, number, isLittle);
  else if (code < 10) data.setInt8(at, number);
  else data.setBigInt64(at, number, isLittle);
}

/** @type {(shape: Shape, value: any, data: DataView, at: number, home: Store) => void} */
function pack(shape, value, data, at, home) {
  const { code, parts, layout, name } = shape;
  if (code === GROUP) {
    if (typeof value !== 'object' || value === null) refuse(name, 'an object', value);
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      const member = value[part.name];
      if (part.code >= 0) packScalar(part, member, data, at + part.offset, home);
      else pack(part, member, data, at + part.offset, home);
    }
  } else if (code === SEQUENCE) {
    const items = itemsOf(value, layout.count, name);
    const stride = parts[0].layout.byteLength;
    for (let i = 0; i < layout.count; i++) pack(parts[0], items[i], data, at + i * stride, home);
  } else packScalar(shape, value, data, at, home);
}

/** @type {(shape: Shape, data: DataView, at: number) => any} */
function unpack(shape, data, at) {
  const { isLittle } = shape;
  // biome-ignore format: a line for each of KINDS
  switch (shape.code) {
    case 0: return data.getFloat32(at, isLittle);
    case 1: return data.getFloat64(at, isLittle);
    case 2: return data.getInt32(at, isLittle);
    case 3: case 4: return data.getUint32(at, isLittle);
    case 5: return data.getInt16(at, isLittle);
    case 6: return data.getUint16(at, isLittle);
    case 7: return data.getInt8(at);
    case 8: return data.getUint8(at);
    case 9: return data.getUint8(at) !== 0;
    case 10: return data.getBigInt64(at, isLittle);
    case 11: return data.getBigUint64(at, isLittle);
    case GROUP: return unpackMembers(shape.parts, data, at);
    default: return unpackItems(shape.parts[0], shape.layout.count, data, at);
  }
}

/** @type {(element: Shape, count: number, data: DataView, at: number) => unknown[]} */
function unpackItems(element, count, data, at) {
  const items = [];
  for (let i = 0; i < count; i++)
    items.push(unpack(element, data, at + i * element.layout.byteLength));
  return items;
}

/** @type {(parts: Shape[], data: DataView, at: number) => object} */
function unpackMembers(parts, data, at) {
  /** @type {Record<string, unknown>} */
  const object = {};
  for (let i = 0; i < parts.length; i++)
    object[parts[i].name] = unpack(parts[i], data, at + parts[i].offset);
  return object;
}

export class Codec {
  /**
   * @param {Layout} layout
   * @param {Store} home the module's memory
   */
  constructor(layout, home) {
    this.layout = layout;
    this.size = layout.byteLength;
    this.home = home;
    /** Null where the layouts' own, general code does the work. */
    this.shape = isSimple(layout) ? shapeOf(layout) : null;
  }

  /**
   * Checks a value, and writes it over zeros. The members of a union may all be given, as C gave
   * them, if they agree.
   * @type {(value: unknown, staging: Staging, at: number) => void}
   */
  pack(value, staging, at) {
    if (this.shape !== null) pack(this.shape, value, staging.data, at, this.home);
    else planWrite(this.home, this.layout, value, true).store(Segment.of(staging.buffer), at);
  }

  /**
   * One value, checked, as bytes. A record of this layout keeps even those that have no name.
   * @param {any} value
   */
  stage(value) {
    const staging = Staging.takeZeroed(this.size);
    if (value?.[RECORD_LAYOUT] !== this.layout) this.pack(value, staging, 0);
    else checkSegment(segmentOf(value)).asSlice(0, this.size).copyTo(staging.bytes);
    return staging;
  }

  /** @type {(address: number, value: unknown) => void} */
  store(address, value) {
    const { shape, home, size } = this;
    if (shape !== null && shape.code >= 0) {
      packScalar(shape, value, home.dataTo(address + size), address, home);
      return;
    }
    const staging = this.stage(value);
    staging.copyTo(home, address, size);
    staging.giveBack();
  }

  /** @type {(data: DataView, at: number) => any} */
  unpack(data, at) {
    if (this.shape !== null) return unpack(this.shape, data, at);
    return read(Segment.of(data).asSlice(at, this.size), this.layout, 0);
  }

  /** @param {number} address in the module's memory */
  load(address) {
    return this.unpack(this.home.dataTo(address + this.size), address);
  }

  /** @param {unknown} value */
  isObjects(value) {
    return isObjects(value);
  }

  /**
   * Takes the objects that a buffer argument is and, if C reads them, their bytes.
   * @type {(argument: import('./frame.js').Argument, isRead: boolean) => void}
   */
  readObjects(argument, isRead) {
    const objects = listObjects(argument.value, isRead);
    argument.objects = objects;
    argument.count = objects.length;
    if (!isRead) return;
    const staging = Staging.takeZeroed(objects.length * this.size);
    argument.staging = staging;
    for (let i = 0; i < objects.length; i++) this.pack(objects[i], staging, i * this.size);
  }

  /**
   * Sets the members of a caller's objects from structs in the module's memory.
   * @type {(objects: any[], count: number, address: number) => void}
   */
  assignAll(objects, count, address) {
    const { shape, size, home } = this;
    for (let i = 0, at = address; i < count; i++, at += size) {
      const object = objects[i];
      if (shape === null) assignMembers(object, this.load(at));
      else {
        // The view is taken anew each time, since a setter of the caller's may grow memory.
        for (const part of shape.parts) {
          object[part.name] = unpack(part, home.dataTo(at + size), at + part.offset);
        }
      }
    }
  }
}

/**
 * A layout with pointers to follow brings a codec of its own.
 * @type {(layout: Layout, home: Store) => Codec}
 */
export const codecFor = (layout, home) => new (layout._maker.Codec ?? Codec)(layout, home);

/** @type {(object: any, members: object) => void} */
function assignMembers(object, members) {
  for (const [name, value] of Object.entries(members)) {
    if (name !== '__proto__' || segmentOf(object)) object[name] = value;
    else
      Object.defineProperty(object, name, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
  }
}
