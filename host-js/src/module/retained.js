// Copies that C may have kept a pointer to. Each stays until a scan finds no such pointer in the
// module's memory.

import { alignUp } from '../base/pointers.js';
import { utf8Length } from '../text/utf8.js';
import { Block, LINE } from './scratch.js';
import { writeString } from './strings.js';

/** @import { Instance } from './instance.js' */

/** Short strings lie together in chunks, because a malloc and a free would cost more than the call. */
const CHUNK = 32 * 1024;

/** A scan reads all of memory, so it waits for copies of this fraction of memory's size. */
const SHARE = 3;

/** The assumed overhead of a block, beyond its own bytes. */
const OVERHEAD = 128;

/** Memory is read in pieces of this size, so that an engine optimises the loop as a whole function. */
const PIECE = 65536;

/**
 * Marks each 8-byte granule from `low` that one of the words points to. Handling four words in each
 * iteration is twice as fast as handling one.
 * @type {(words: Int32Array, low: number, marks: Uint8Array) => void}
 */
function markFrom(words, low, marks) {
  const count = marks.length | 0;
  for (let i = 0; i < words.length; i += 4) {
    const a = (words[i] - low) >>> 3;
    const b = (words[i + 1] - low) >>> 3;
    const c = (words[i + 2] - low) >>> 3;
    const d = (words[i + 3] - low) >>> 3;
    if (a < count) marks[a] = 1;
    if (b < count) marks[b] = 1;
    if (c < count) marks[c] = 1;
    if (d < count) marks[d] = 1;
  }
}

export class Retained {
  /** @type {Block[]} */
  #blocks = [];
  /** Those of them that are chunks. @type {Set<Block>} */
  #chunks = new Set();
  /** The end and then the start of each free part of a chunk. @type {number[]} */
  #holes = [];
  /** The hole that is being filled. */
  #at = 0;
  #end = 0;
  /** The bytes that may still be copied before a scan is due. */
  credit = 0;
  #share = 0;
  /** Whether a scan is waiting for C to return. */
  isDue = false;

  /** @param {Instance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /** @param {Block} block */
  add(block) {
    this.#blocks.push(block);
    this.credit -= block.size + OVERHEAD;
  }

  /**
   * Copies a short string, and returns its address. The caller must store that in the module's memory
   * before the next scan. Memory may grow.
   * @param {string} text
   */
  copy(text) {
    let room = 3 * text.length + 1;
    if (this.#at + room > this.#end) {
      room = utf8Length(text) + 1;
      while (this.#at + room > this.#end) this.#nextHole();
    }
    const address = this.#at;
    const taken = (writeString(this.instance, address, room, text) | 7) + 1;
    this.#at += taken;
    this.credit -= taken;
    return address;
  }

  #nextHole() {
    if (this.#holes.length === 0) {
      const chunk = new Block(this.instance, CHUNK, 8);
      this.#blocks.push(chunk);
      this.#chunks.add(chunk);
      this.#holes.push(chunk.address + CHUNK, chunk.address);
    }
    this.credit -= this.#end - this.#at;
    this.#at = /** @type {number} */ (this.#holes.pop());
    this.#end = /** @type {number} */ (this.#holes.pop());
  }

  /**
   * Frees the copies that nothing points into. No C may be running, because its variables cannot be
   * scanned.
   * @param {boolean} [isNeeded] whether to scan even if there is credit left
   */
  sweep(isNeeded) {
    const { buffer } = /** @type {{ buffer: ArrayBufferLike }} */ (this.instance.store.memory);
    const share = buffer.byteLength / SHARE;
    // Memory may have grown since the credit was set.
    this.credit += share - this.#share;
    this.#share = share;
    if (this.#blocks.length === 0 || (this.credit >= 0 && !isNeeded)) return;
    const blocks = this.#blocks.sort((a, b) => a.address - b.address);
    const [{ address: low }, last] = [blocks[0], blocks[blocks.length - 1]];
    const marks = new Uint8Array(((last.address + last.size - low) >>> 3) + 1);
    // Skip the copies themselves, which hold no pointers. Their padding contains the allocator's
    // old links, which would keep their neighbours alive for ever.
    let at = 0;
    for (const { start, size } of [...blocks, { start: buffer.byteLength, size: 0 }]) {
      for (; at < start; at += PIECE) {
        const count = Math.min(start - at, PIECE) >>> 2;
        markFrom(new Int32Array(buffer, at, alignUp(count, 4)), low | 0, marks);
      }
      at = alignUp(start + size + LINE - 15, 16);
    }
    const bytes = new Uint8Array(buffer);
    this.#holes = [];
    this.#at = this.#end = 0;
    this.credit = share;
    this.#blocks = blocks.filter((block) => {
      const first = (block.address - low) / 8;
      const own = marks.subarray(first, first + (block.size >>> 3) + 1);
      const isPointedAt = own.includes(1);
      if (!isPointedAt) {
        this.#chunks.delete(block);
        // A freed block is scanned, so clear those old links.
        bytes.fill(0, block.start, block.start + block.size + LINE);
        block.release();
      } else if (this.#chunks.has(block)) this.#findHoles(block.address, own);
      return isPointedAt;
    });
  }

  /**
   * Keeps only the strings that are pointed into. Otherwise, data that looks like a pointer would
   * keep every chunk alive.
   * @type {(start: number, marks: Uint8Array) => void}
   */
  #findHoles(start, marks) {
    const bytes = this.instance.store.bytesTo(start + CHUNK).subarray(start, start + CHUNK);
    let free = 0;
    for (let i = marks.indexOf(1); i >= 0; i = marks.indexOf(1, i + 1)) {
      const first = i && alignUp(bytes.lastIndexOf(0, 8 * i - 1) + 1, 8);
      if (first > free) this.#holes.push(start + first, start + free);
      free = alignUp(bytes.indexOf(0, 8 * i) + 1, 8) || CHUNK;
    }
    if (free < CHUNK) this.#holes.push(start + CHUNK, start + free);
  }
}

/** @type {(instance: Instance) => Retained} */
export const retainedBy = (instance) => (instance.retained ??= new Retained(instance));
