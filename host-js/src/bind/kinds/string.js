// c.string: NUL-terminated UTF-8.

import { badArgument } from '../../base/checks.js';
import { POINTER } from '../../base/pointers.js';
import { u32 } from '../../layout/constructors.js';
import { segmentOf } from '../../memory/segment.js';
import {
  readString,
  roomForText,
  stringSizeIn,
  UNMEASURED,
  writeString,
} from '../../module/strings.js';
import { encodeAscii, encodedLength } from '../../text/encode.js';
import { declare } from '../declaration.js';
import { freedOnceCopied, pointedTo, pointerCell } from '../pointees.js';
import { addressIn } from './pointer.js';

/** @import { Segment } from '../../memory/segment.js' */
/** @import { Template } from '../compile/writer.js' */
/** @import { Kind, Output } from '../declaration.js' */
/** @import { Signature, Slot } from '../signature.js' */
/** @import * as T from '../types.js' */

/** The engine's encoder needs a new view for each item of a list, so a loop wins for longer (bench: bind/strings). */
const LOOPED_ITEM = 48;

/** @type {(slot: Slot, signature: Signature) => Output} */
const stringOutput = (slot, signature) =>
  pointedTo(slot, signature, (address, size) =>
    readString(signature.instance.store, address, size),
  );

/** @type {Kind} */
export const stringKind = {
  name: 'string',
  passing: () => 'i',
  cell: pointerCell,
  hasLength: true,
  isNullable: true,
  mayBeItem: true,
  mayBeKept: true,
  owned: freedOnceCopied,
  member: 'text',
  parameter({ type }, { instance: { store, debug }, hasRules }) {
    // Debug mode's guard starts right after the terminator.
    const isMeasured = hasRules || debug !== null;
    return {
      check(argument, frame) {
        const { value } = argument;
        if (typeof value === 'string') {
          if (value.includes('\0')) badArgument('a C string', 'free of NUL', value);
          if (isMeasured) argument.count = encodedLength(value);
        } else if (value !== null || !type.nullable) {
          const segment = segmentOf(value) ?? badArgument('it', 'a string', value);
          const source = frame.hold(argument, segment, false);
          argument.raw = addressIn(store, source);
          argument.count = stringSizeIn(source);
        }
      },
      place(argument, frame) {
        const { value } = argument;
        if (typeof value !== 'string') return;
        const room = isMeasured ? argument.count + 1 : roomForText(value);
        argument.raw = frame.take(argument, room, 1);
        argument.count = writeString(store, argument.raw, room, value);
      },
    };
  },
  result: stringOutput,
  callbackParameter: stringOutput,
};

/**
 * NUL-terminated UTF-8. As a result it stays C's, and NULL is null.
 * @type {T.Declared<{ takes: string | Segment, lends: string | null, gives: string | null,
 *   member: string | null, assigns: string | Segment | null }>}
 */
export const string = /* @__PURE__ */ declare({ kind: stringKind });

/** @type {Template} */
export const stringTemplate = {
  parameter(slot, code) {
    const { value, raw, count, size, segment } = code.namesOf(slot);
    const isText = `typeof ${value} === 'string'`;
    const { hasRules } = code.signature;
    return {
      guard: `if (${isText}) {
          if (${value}.includes('\\0')) ${code.handOver}
        } else ${slot.type.nullable ? `if (${value} !== null) ` : ''}{
          ${segment} = directSegment(store, ${value});
          if (${segment} === null) ${code.handOver}
          ${raw} = ${segment}._address;
        }`,
      check: `${code.hold(slot)}
        if (${segment} !== null) ${count} = stringSizeIn(${segment});
        ${hasRules ? `if (${isText}) ${count} = encodedLength(${value});` : ''}`,
      place: `if (${isText}) {
          ${size} = ${hasRules ? `${count} + 1` : `roomForText(${value})`};
          ${code.take(slot, size, 1)}
          ${count} = writeString(store, ${raw}, ${size}, ${value});
        }`,
    };
  },
  output: (_, code) => ({
    fromWasm: (raw) => `fromWasm(${raw})`,
    load: (address) => code.structs.load(u32, address),
    follow: (address, count) => `readString(store, ${address}, ${count})`,
  }),
  // The pointers and all the texts share one piece of scratch.
  items(slot, code) {
    const { value, raw, count, size } = code.namesOf(slot);
    const { nullable, count: rule, of } = slot.type;
    if (code.signature.hasRules || rule !== undefined || of.nullable) return undefined;
    const texts = code.local(`texts${slot.index}`, 'null');
    const ifGiven = nullable ? `if (${value} !== null) ` : '';
    return {
      guard: `${ifGiven}{
        if (!Array.isArray(${value})) ${code.handOver}
        ${value} = ${texts} = copyOfList(${value});
        ${size} = roomForTexts(${texts});
        if (${size} < 0) ${code.handOver}
        ${count} = ${texts}.length;
      }`,
      place: `${ifGiven}{
        ${code.take(slot, size, POINTER.size)}
        writeTexts(store, ${raw}, ${size}, ${texts});
      }`,
    };
  },
};

/**
 * Enough bytes for texts, their pointers and a NULL; or -1 unless each is a short C string.
 * @param {unknown[]} texts
 */
export function roomForTexts(texts) {
  let room = POINTER.size;
  for (let i = 0; i < texts.length; i++) {
    const text = texts[i];
    if (typeof text !== 'string' || text.length > UNMEASURED || text.includes('\0')) return -1;
    room += POINTER.size + 3 * text.length + 1;
  }
  return room;
}

/** @type {(store: import('../../memory/store.js').Store, address: number, room: number, texts: string[]) => void} */
export function writeTexts(store, address, room, texts) {
  const data = store.dataTo(address + room);
  const { bytes } = store;
  const last = address + POINTER.size * texts.length;
  let at = last + POINTER.size;
  for (let i = 0; i < texts.length; i++) {
    data.setUint32(address + POINTER.size * i, at, true);
    const text = texts[i];
    const { length } = text;
    const isWritten = length <= LOOPED_ITEM && encodeAscii(text, bytes, at) === length;
    at += isWritten ? length : writeString(store, at, 3 * length + 1, text);
    bytes[at++] = 0;
  }
  data.setUint32(last, 0, true);
}
