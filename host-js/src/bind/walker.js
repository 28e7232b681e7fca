// The readers and writers of layouts that the runner uses. print-struct.js prints their
// equivalents.

import { RECORD_LAYOUT } from '../base/brands.js';
import { isObject } from '../base/scalars.js';
import { dataOf } from '../calls/cells.js';
import { readerOf, writerOf } from '../calls/layouts.js';
import { assignMembers } from '../calls/objects.js';
import { copyRecord, zeroPadding } from '../calls/structs.js';
import { toNumber } from '../layout/accessors.js';
import { refuseMember, sequenceMember } from '../layout/member-checks.js';
import { filledBytes, isSimple } from './shapes.js';

/** @import { Call } from '../calls/call.js' */
/** @import { Reader, Writer } from '../calls/structs.js' */
/** @import { Layout } from '../layout/layout.js' */

/**
 * A simple layout, in the form that is quickest to walk.
 * @typedef {object} Shape
 * @property {Layout} layout
 * @property {number} code a scalar's place in KINDS, or GROUP or SEQUENCE
 * @property {Layout['order']} order
 * @property {any} name of the member that it is, or is an element of
 * @property {number} offset in its parent
 * @property {Shape | null} inner a struct's first member, or a sequence's element
 * @property {Shape | null} next member of its struct
 */

const KINDS = /* @__PURE__ */ 'f32 f64 i32 u32 pointer i16 u16 i8 u8 bool i64 u64'.split(' ');
const GROUP = -1;
const SEQUENCE = -2;

/** @type {(layout: Layout, name?: string, offset?: number, next?: Shape | null) => Shape} */
function shapeOf(layout, name, offset = 0, next = null) {
  const isSequence = layout.kind === 'sequence';
  let inner = isSequence ? shapeOf(/** @type {Layout} */ (layout.inner), name) : null;
  for (const field of [...layout._fields].reverse())
    inner = shapeOf(field.layout, field.name, field.offset, inner);
  const code = isSequence ? SEQUENCE : KINDS.indexOf(layout.kind);
  return { layout, code, order: layout.order, name, offset, inner, next };
}

/** @type {(shape: Shape, call: Call, at: number, value: any) => void} */
function packScalar(shape, call, at, value) {
  const { code } = shape;
  const isLittle = shape.order === 'le';
  const fits = typeof value === 'number' && (code < 2 || (code === 2 && (value | 0) === value));
  const number = fits ? value : toNumber(call.store, shape.layout, value, shape.name);
  // The view is taken anew each time, since a getter of the caller's may grow memory.
  const data = dataOf(call, at + 1);
  if (code === 0) data.setFloat32(at, number, isLittle);
  else if (code === 1) data.setFloat64(at, number, isLittle);
  else if (code < 5) data.setInt32(at, number, isLittle);
  else if (code < 7) data.setInt16(at, number, isLittle);
  else if (code < 10) data.setInt8(at, number);
  else data.setBigInt64(at, number, isLittle);
}

/** @type {(shape: Shape, call: Call, at: number, value: any) => void} */
function pack(shape, call, at, value) {
  if (shape.code === GROUP) {
    if (!isObject(value)) refuseMember('struct', value, shape.name);
    for (let part = shape.inner; part !== null; part = part.next) {
      if (part.code >= 0) packScalar(part, call, at + part.offset, value[part.name]);
      else pack(part, call, at + part.offset, value[part.name]);
    }
  } else if (shape.code === SEQUENCE) {
    const element = /** @type {Shape} */ (shape.inner);
    const { count } = shape.layout;
    const items = sequenceMember(value, count, shape.name);
    for (let i = 0; i < count; i++)
      pack(element, call, at + i * element.layout.byteLength, items[i]);
  } else packScalar(shape, call, at, value);
}

/** @type {(shape: Shape, data: DataView, at: number) => any} */
function unpack(shape, data, at) {
  const isLittle = shape.order === 'le';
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
    case GROUP: return unpackMembers(shape, data, at);
    default: return unpackElements(shape, data, at);
  }
}

/** @type {(shape: Shape, data: DataView, at: number) => object} */
function unpackMembers(shape, data, at) {
  /** @type {any} */
  const value = {};
  for (let part = shape.inner; part !== null; part = part.next)
    value[part.name] = unpack(part, data, at + part.offset);
  return value;
}

/** @type {(shape: Shape, data: DataView, at: number) => unknown[]} */
function unpackElements({ inner, layout }, data, at) {
  const element = /** @type {Shape} */ (inner);
  const values = [];
  for (let i = 0; i < layout.count; i++)
    values.push(unpack(element, data, at + i * element.layout.byteLength));
  return values;
}

/** @type {(layout: Layout, shape: Shape) => Writer} */
function simpleWriter(layout, shape) {
  const size = layout.byteLength;
  const isPadded = filledBytes(layout) < size;
  return (call, at, value) => {
    if (shape.code < 0 && value?.[RECORD_LAYOUT] && copyRecord(call, at, value, size, layout))
      return;
    if (isPadded) zeroPadding(dataOf(call, at + size), at, at + size);
    pack(shape, call, at, value);
  };
}

/** @type {(layout: Layout, job: import('./mover.js').Mover['job']) => Function} */
export function moverOf(layout, job) {
  const size = layout.byteLength;
  const shape = isSimple(layout) ? shapeOf(layout) : null;
  /** @type {Reader} */
  const read = shape ? (call, at) => unpack(shape, dataOf(call, at + size), at) : readerOf(layout);
  const write = shape ? simpleWriter(layout, shape) : writerOf(layout);
  /** @type {Record<typeof job, (call: Call, at: number, values: any, count: number) => unknown>} */
  const movers = {
    read,
    write,
    readAll: (call, at, count) =>
      Array.from({ length: count }, (_, i) => read(call, at + i * size)),
    writeAll(call, at, values) {
      for (let i = 0; i < values.length; i++) write(call, at + i * size, values[i]);
    },
    assignAll(call, at, objects, count) {
      for (let i = 0; i < count; i++, at += size) {
        const object = objects[i];
        if (shape === null) assignMembers(object, read(call, at));
        // The view is taken anew each time, since a setter of the caller's may grow memory.
        else
          for (let part = shape.inner; part !== null; part = part.next)
            object[part.name] = unpack(part, dataOf(call, at + size), at + part.offset);
      }
    },
  };
  return movers[job];
}
