// Rewriting a module's bytes so that its table of functions is exported and can grow. Linkers fix the
// table's size unless told otherwise, which leaves no room for callbacks.

import { leb, sized } from './wasm.js';

const TABLES = 4;
const EXPORTS = 7;
const FUNCREF = 0x70;
const TABLE_EXPORT = 1;

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** An unsigned LEB128 number. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 0x7f) * scale;
      if (!(byte & 0x80)) return value;
    }
  }

  /** Bytes that follow their own count. */
  counted() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  rest() {
    return this.bytes.subarray(this.at);
  }
}

/**
 * The table section, with no maximum for its first table.
 * @param {Reader} section
 */
function withoutMaximum(section) {
  const count = section.number();
  const isFixed = count > 0 && section.number() === FUNCREF && section.number() === 1;
  if (!isFixed) return undefined;
  const initial = section.number();
  section.number();
  return [...leb(count), FUNCREF, 0, ...leb(initial), ...section.rest()];
}

/**
 * The export section, with the first table in it.
 * @param {Reader} section
 */
function withTableExported(section) {
  const count = section.number();
  const entries = section.rest();
  for (let i = 0; i < count && section.at < section.bytes.length; i++) {
    section.counted();
    if (section.number() === TABLE_EXPORT) return undefined;
    section.number();
  }
  const name = [...'__indirect_function_table'].map((letter) => letter.charCodeAt(0));
  return [...leb(count + 1), ...entries, ...sized(name), TABLE_EXPORT, 0];
}

/**
 * Bytes that are no valid module come back as they are, for the engine to refuse in its own words.
 * @param {ArrayBuffer | ArrayBufferView} source
 */
export function withOpenTable(source) {
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  const reader = new Reader(bytes, 8);
  /** @type {ArrayLike<number>[]} */
  const pieces = [];
  let copied = 0;
  let hasTable = false;
  for (let id = 0; id !== EXPORTS && reader.at < bytes.length; ) {
    id = reader.number();
    const start = reader.at;
    const section = new Reader(reader.counted());
    if (reader.at > bytes.length) return bytes;
    hasTable ||= id === TABLES && section.bytes[0] > 0;
    let content;
    if (id === TABLES) content = withoutMaximum(section);
    if (id === EXPORTS && hasTable) content = withTableExported(section);
    if (!content) continue;
    pieces.push(bytes.subarray(copied, start), sized(content));
    copied = reader.at;
  }
  if (copied === 0) return bytes;
  pieces.push(bytes.subarray(copied));
  const rewritten = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    rewritten.set(piece, at);
    at += piece.length;
  }
  return rewritten;
}
