// Copies that C may have kept a pointer to. Each stays until a scan finds no such pointer in the
// module's memory.

import { alignUp } from '../base/pointers.js';
import { Block } from './scratch.js';

/** @import { Instance } from './instance.js' */

/** Short strings lie together in chunks, because a malloc and a free would cost more than the call. */
const CHUNK = 32 * 1024;

/** A scan reads all of memory, so it waits for copies of this fraction of memory's size. */
const SHARE = 4;

/** What a block is taken to cost, beyond its bytes. */
const OVERHEAD = 128;

/**
 * A byte for each 8 bytes from `low` to `high`, which is 1 if an aligned word points there.
 * @type {(words: Int32Array, low: number, high: number) => Uint8Array}
 */
function pointedAt(words, low, high) {
  const span = (high - low) >>> 0;
  const marks = new Uint8Array((span >>> 3) + 1);
  const base = low | 0;
  for (let i = 0; i < words.length; i++) {
    const offset = (words[i] - base) >>> 0;
    if (offset <= span) marks[offset >>> 3] = 1;
  }
  return marks;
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
   * Where a string of at most `room` bytes can be written, before a call of `written`. Memory may grow.
   * @param {number} room no more than a chunk has
   */
  roomFor(room) {
    while (this.#at + room > this.#end) {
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
    return this.#at;
  }

  /** @param {number} size of that string, without its terminator */
  written(size) {
    const taken = (size | 7) + 1;
    this.#at += taken;
    this.credit -= taken;
  }

  /** Frees what nothing points into. No C may be running, since its variables cannot be seen. */
  sweep() {
    const { buffer } = /** @type {{ buffer: ArrayBufferLike }} */ (this.instance.store.memory);
    const share = buffer.byteLength / SHARE;
    // Memory may have grown since the credit was set.
    this.credit += share - this.#share;
    this.#share = share;
    if (this.credit >= 0) return;
    const blocks = this.#blocks.sort((a, b) => a.address - b.address);
    const [{ address: low }, last] = [blocks[0], blocks[blocks.length - 1]];
    const marks = pointedAt(new Int32Array(buffer), low, last.address + last.size);
    this.#holes = [];
    this.#at = this.#end = 0;
    this.credit = share;
    this.#blocks = blocks.filter((block) => {
      const first = (block.address - low) / 8;
      const own = marks.subarray(first, first + (block.size >>> 3) + 1);
      const isPointedAt = own.includes(1);
      if (!isPointedAt) {
        this.#chunks.delete(block);
        block.release();
      } else if (this.#chunks.has(block)) this.#findHoles(block.address, own);
      return isPointedAt;
    });
  }

  /**
   * Only the strings that are pointed into stay, since data that looks like a pointer would otherwise
   * keep every chunk.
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
