// c.in, c.out and c.inout: a pointer to elements. A native segment goes by its address, and
// anything else as a copy. What counts as a buffer is in ../buffers.js.

import { badArgument, checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { arrayName } from '../../base/intrinsics.js';
import { fromWasm } from '../../base/pointers.js';
import { SCALARS } from '../../base/scalars.js';
import { checkAligned } from '../../memory/access.js';
import { ArrayOutput, copyArrayIn, outsideArraySize, zero } from '../../memory/arrays.js';
import { copy } from '../../memory/bulk.js';
import { sharedBytes } from '../../memory/overlap.js';
import { Segment, segmentOf } from '../../memory/segment.js';
import { arrayScalarOf, checkArrayType, checkEnough, checkShownSize } from '../buffers.js';
import { checkCount, checkElements, declare } from '../declaration.js';
import { listKind } from './list.js';
import { addressIn } from './pointer.js';
import { isInteger } from './scalar.js';

/** @import { Layout } from '../../layout/layout.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Steps } from '../declaration.js' */
/** @import { Argument, Frame } from '../frame.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/**
 * How many elements C wrote, by its result. A negative one is an error code, and so is one that
 * would be negative if its type were signed, such as (size_t)-1.
 * @type {(result: number | bigint, room: number) => number}
 */
export function countWritten(result, room) {
  if (result <= room) return Math.max(Number(result), 0);
  if (result >= (typeof result === 'bigint' ? 2 ** 63 : 2 ** 31)) return 0;
  return fail('bounds', `C counted ${result} elements, in room for ${room}`);
}

/**
 * Whether C is given the caller's own bytes. A view of the module's memory must act as a copy would,
 * so it is copied where the difference could show.
 * @type {(argument: Argument, source: Segment, frame: Frame) => boolean}
 */
function isInPlace({ value, slot: { type, isKept }, isView }, source, frame) {
  if (!isView) return source._life.store.memory !== null;
  if (isKept || frame.copiesViews) return false;
  const conflicts = (/** @type {Argument} */ other) =>
    other.value !== value &&
    other.source !== null &&
    (type.writes || other.slot.type.writes) &&
    sharedBytes(source, other.source) > 0;
  return (
    source._address % type.of.alignment === 0 && !type.counted && !frame.parameters.some(conflicts)
  );
}

/**
 * The earlier buffers, which may be given the same array as this one.
 * @type {(slot: Slot, signature: Signature) => Slot[]}
 */
const earlierBuffers = ({ index }, { parameters }) =>
  parameters.slice(0, index).filter(({ kind }) => kind === bufferKind);

/** @type {(slot: Slot, signature: Signature) => Steps} */
function bufferSteps(slot, signature) {
  const { instance, result, parameters, hasRules } = signature;
  const { store, debug } = instance;
  const { of: element, reads, writes, count: rule, counted, nullable } = slot.type;
  const { byteLength, alignment } = element;
  if (counted && !isInteger(result.type)) fail('argument', `${slot.label} needs an integer result`);
  const scalar = arrayScalarOf(element);
  const output = new ArrayOutput(store, scalar);
  const codec = element.members.length > 0 ? element._maker.kind.codec(element, store) : null;
  const twins = slot.isKept ? [] : earlierBuffers(slot, signature).map(({ index }) => index);
  const inputs = parameters.filter(({ kind, type }) => kind === bufferKind && type.reads);

  /** @type {(argument: Argument, frame: Frame) => number} its size */
  function holdBytes(argument, frame) {
    const { value } = argument;
    const segment = segmentOf(value);
    const source = frame.hold(argument, segment ?? Segment.of(value), writes);
    if (source._life.store.memory) addressIn(store, source);
    if (!segment) checkArrayType(value, element);
    else if (segment === source && source.isNative) checkAligned(source, 0, alignment);
    return source._size;
  }

  /**
   * In place means in place: one array passed twice has one copy. This gives its address, or 0.
   * @type {(argument: Argument, size: number, frame: Frame) => number}
   */
  function twinCopy(argument, size, frame) {
    for (let i = 0; i < twins.length; i++) {
      const { value, isCopy, raw, count, slot: other } = frame.parameters[twins[i]];
      if (value !== argument.value || !isCopy || raw % alignment !== 0) continue;
      if (count * other.type.of.byteLength === size) return raw;
    }
    return 0;
  }

  return {
    check(argument, frame) {
      const { value } = argument;
      // Debug mode compares arguments as segments, to report those that overlap.
      const isArray = debug === null && arrayName(value) === scalar.arrayName;
      let size = isArray ? outsideArraySize(store, value, scalar) : 0;
      if (size === 0) {
        if (value === null && nullable) return;
        if (codec?.isObjects(value)) argument.objects = [];
        else size = holdBytes(argument, frame);
      }
      // A division takes as long as all the checks above.
      const count = byteLength === 1 ? size : size / byteLength;
      if (!Number.isInteger(count)) badArgument('its size', `a multiple of ${byteLength}`, size);
      argument.count = count;
    },
    read: codec !== null && ((argument) => argument.objects && codec.readObjects(argument, reads)),
    measure:
      hasRules &&
      (({ value, objects, count }) =>
        value !== null && objects === null && checkShownSize(value, count * byteLength)),
    rule:
      rule !== undefined &&
      (({ value, count }, frame) => value !== null && checkEnough(count, frame.countBy(rule))),
    place(argument, frame) {
      const { value, source, staging } = argument;
      if (value === null) return;
      if (source !== null && isInPlace(argument, source, frame)) {
        argument.raw = source._address;
        return;
      }
      const size = argument.count * byteLength;
      const address = twinCopy(argument, size, frame) || frame.take(argument, size, alignment);
      argument.raw = address;
      argument.isCopy = true;
      if (!reads) return;
      if (source !== null) copy(instance.segmentAt(address, size), 0, source);
      else if (staging !== null) staging.copyTo(store, address, size);
      else copyArrayIn(store, scalar, address, size, value);
    },
    // After every input, so that an output is still in the cache when C writes it.
    fill:
      !reads &&
      (({ value, isCopy, isView, raw, count }, frame) => {
        if (!isCopy && !isView) return;
        for (let i = 0; i < inputs.length; i++) {
          const input = frame.parameters[inputs[i].index];
          if (input.raw === raw && input.value === value) return;
        }
        zero(store, raw, count * byteLength);
      }),
    collect:
      writes &&
      ((argument, frame) => {
        const { value, source, objects, raw } = argument;
        if (value === null) return;
        const count = counted ? countWritten(frame.result.value, argument.count) : argument.count;
        if (!argument.isCopy) return;
        if (source !== null) copy(source, 0, instance.segmentAt(raw, count * byteLength));
        else if (objects !== null) codec?.assignAll(objects, count, raw);
        else output.copyOut(raw, count * byteLength, value);
      }),
  };
}

/** @type {Kind} */
export const bufferKind = {
  name: 'buffer',
  passing: () => 'i',
  hasLength: true,
  hasLifetime: true,
  isNullable: true,
  mayBeItem: true,
  mayBeKept: true,
  member: 'buffer',
  parameter: bufferSteps,
  callbackParameter({ type: { of, writes }, label }, { instance: { store } }) {
    const { byteLength } = of;
    return {
      fromWasm,
      follow(address, count = 1, life = undefined) {
        const size = count * byteLength;
        if (address === 0 && size > 0) fail('argument', `${label} is NULL; declare it c.nullable`);
        store.bytesTo(address + size);
        return new Segment(/** @type {any} */ (life), address, size, !writes);
      },
    };
  },
};

/** @type {(reads: boolean, writes: boolean) => any} */
const direction =
  (reads, writes) =>
  (/** @type {any} */ element, /** @type {T.OutOptions} */ options = {}) => {
    // `count` has either of two types, and checkElements checks it.
    const anyCount = { count: typeof options?.count };
    checkOptions(options, writes ? { ...anyCount, counted: 'boolean' } : anyCount);
    const { count, counted = false } = options;
    if (element?.kind?.mayBeItem) {
      if (writes)
        fail('argument', 'an array of pointers is a c.in; its buffers may be c.out or c.inout');
      checkCount(count ?? 0);
      return declare({ kind: listKind, of: element, count });
    }
    checkElements(element, count === undefined ? 0 : count);
    return declare({ kind: bufferKind, of: element, reads, writes, count, counted });
  };

/**
 * A buffer that C reads. Of strings, buffers, handles or records, it is an array of pointers.
 * @type {(<Item extends T.Declared<{ takes: unknown }> & { kind?: undefined }>(element: Item, options?: T.InOptions) => T.ListOrAny<Item>)
 *   & (<L extends Layout>(element: L, options?: T.InOptions) => T.BufferType<L>)}
 */
export const input = /* @__PURE__ */ direction(true, false);

/**
 * A buffer that C fills. Its copy starts zeroed.
 * @type {<L extends Layout>(element: L, options?: T.OutOptions) => T.BufferType<L>}
 */
export const out = /* @__PURE__ */ direction(false, true);

/**
 * A buffer that C reads and changes.
 * @type {<L extends Layout>(element: L, options?: T.OutOptions) => T.BufferType<L>}
 */
export const inout = /* @__PURE__ */ direction(true, true);

/**
 * Takes the element's own typed array, a native segment, or objects, and no array twice.
 * @type {Template}
 */
export const bufferTemplate = {
  parameter(slot, code) {
    const { signature, handOver } = code;
    const { of: element, reads, writes, count: rule, counted, nullable } = slot.type;
    const { byteLength, alignment } = element;
    const { value, raw, count, size, segment } = code.namesOf(slot);
    const { arrayName: name, name: view, shift } = arrayScalarOf(element);
    const length = code.local(`length${slot.index}`, '0');
    const scalar = `SCALARS[${SCALARS.indexOf(arrayScalarOf(element))}]`;
    const isArray = code.local(`isArray${slot.index}`, 'false');
    const objects = element.members.length > 0 ? code.structs.objects(slot, element) : undefined;
    const isCopy = objects ? `${isArray} || ${objects.isGiven}` : isArray;
    const ifGiven = nullable ? `if (${value} !== null) ` : '';
    const twins = earlierBuffers(slot, signature).map(
      (it) => `${value} === ${code.namesOf(it).value}`,
    );
    const written = counted
      ? `countWritten(${code.namesOf(signature.result).value}, ${count})`
      : count;
    const output = () => code.constant(`new ArrayOutput(store, ${scalar})`);
    // As copyArrayIn. Looking for the last element and one beyond is quicker than asking for the size.
    const copyIn = `if (${isArray}) {
      if (${value}[${length} - 1] === undefined || ${value}[${length}] !== undefined) failDetached();
      if (${raw} + ${size} > store.bytes.length) store.bytesTo(${raw} + ${size});
      arraySet(store.views.${view}, ${value}, ${raw} >>> ${shift});
    }`;
    return {
      guard: `if (arrayName(${value}) === '${name}' && ${value}[0] !== undefined) {
          ${length} = arrayLength(${value});
          ${size} = ${length} * ${1 << shift};
          if (viewsMemory(store, ${value}, ${size})) ${handOver}
          ${isArray} = true;
        } else ${ifGiven}{
          ${segment} = directSegment(store, ${value});
          if (${segment} !== null) {
            ${raw} = ${segment}._address;
            ${size} = ${segment}._size;
            if (${raw} % ${alignment} !== 0${writes ? ` || ${segment}._readOnly` : ''}) ${handOver}
          } else ${objects ? objects.guard : handOver}
        }
        if (${size} % ${byteLength} !== 0) ${handOver}
        ${count} = ${size} / ${byteLength};
        ${twins.length ? `if ((${isCopy}) && (${twins.join(' || ')})) ${handOver}` : ''}`,
      check: code.hold(slot),
      read: objects?.read,
      measure:
        signature.hasRules &&
        `if (${isArray} ? ${value}.byteLength !== ${size} || ${value}.length !== ${length} : ${segment} !== null) {
          checkShownSize(${value}, ${size});
        }`,
      rule: rule !== undefined && `${ifGiven}checkEnough(${count}, ${code.countBy(slot)});`,
      place: `if (${isCopy}) ${code.take(slot, size, alignment)}
        ${reads ? copyIn : ''}
        ${objects ? objects.place : ''}`,
      fill: !reads && `if (${isCopy}) zero(store, ${raw}, ${size});`,
      collect:
        writes &&
        `${ifGiven}{
          const written = ${written};
          if (${isArray}) ${output()}.copyOut(${raw}, written * ${byteLength}, ${value});
          ${objects ? objects.collect('written') : ''}
        }`,
    };
  },
};
