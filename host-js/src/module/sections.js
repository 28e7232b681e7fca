// Reading and rewriting the sections of a module's bytes.

import { leb, sized } from './wasm.js';

export class Reader {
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
 * A module with some sections changed. Bytes that are cut short come back as they are, for the engine
 * to refuse in its own words.
 * @param {Uint8Array} bytes
 * @param {(id: number, section: Reader) => ArrayLike<number>[] | undefined} rewrite gives a section's
 *   new content, in pieces
 */
export function withSections(bytes, rewrite) {
  const reader = new Reader(bytes, 8);
  /** @type {ArrayLike<number>[]} */
  const pieces = [];
  /** @param {ArrayLike<number>[]} parts */
  const sizeOf = (parts) => parts.reduce((size, part) => size + part.length, 0);
  let copied = 0;
  while (reader.at < bytes.length) {
    const id = reader.number();
    const start = reader.at;
    const section = new Reader(reader.counted());
    if (reader.at > bytes.length) return bytes;
    const content = rewrite(id, section);
    if (!content) continue;
    pieces.push(bytes.subarray(copied, start), leb(sizeOf(content)), ...content);
    copied = reader.at;
  }
  if (copied === 0) return bytes;
  pieces.push(bytes.subarray(copied));
  const rewritten = new Uint8Array(sizeOf(pieces));
  let at = 0;
  for (const piece of pieces) {
    rewritten.set(piece, at);
    at += piece.length;
  }
  return rewritten;
}

/**
 * An entry of the export section.
 * @type {(name: string, kind: number, index: number) => number[]}
 */
export const exportEntry = (name, kind, index) => [
  ...sized([...name].map((it) => it.charCodeAt(0))),
  kind,
  ...leb(index),
];
