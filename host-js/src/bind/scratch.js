// Where copies of arguments live during a call. It is never the C stack, which is small and traps
// when it overflows.

import { fail } from '../base/errors.js';
import { alignUp } from '../base/pointers.js';

/** @import { BareInstance } from '../module/bare-instance.js' */

/** Beyond this, copying costs far more than a malloc does (bench: bind/in). */
const KEPT = 32 * 1024;

/** Copies start on a cache line, which is a fifth faster at 1 KiB (bench: bind/in). */
export const LINE = 64;

/**
 * Whole lines, and at least one, so that every copy has an address of its own.
 * @param {number} size at most KEPT
 */
const roomFor = (size) => (size | (LINE - 1)) + 1;

/**
 * One block that the runtime keeps, and malloc for what does not fit in it. Copies may be given
 * back in any order; the block is reused soonest if the newest goes first.
 */
export class Scratch {
  /** The kept block as malloc gave it, or 0; then its part that is aligned. */
  #block = 0;
  #start = 0;
  #end = 0;
  /** Where the next copy goes, and how many are in the block. */
  #top = 0;
  #copies = 0;
  /** The copies outside the block, by address: the block of each. @type {Map<number, number>} */
  #allocated = new Map();

  /** @param {BareInstance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /**
   * The address of room for `size` bytes. Memory may grow.
   * @type {(size: number, alignment: number) => number}
   */
  take(size, alignment) {
    const top = this.#top;
    if (size >= this.#end - top || alignment > LINE) return this.#takeSlowly(size, alignment);
    this.#top = top + roomFor(size);
    this.#copies++;
    return top;
  }

  /** @type {(size: number, alignment: number) => number} */
  #takeSlowly(size, alignment) {
    if (this.#block === 0 && size < KEPT && alignment <= LINE) {
      this.#keep(this.instance.malloc(KEPT + LINE));
      if (this.#block !== 0) return this.take(size, alignment);
    }
    return this.allocate(size, alignment);
  }

  /**
   * As `take`, in a block of its own.
   * @type {(size: number, alignment: number) => number}
   */
  allocate(size, alignment) {
    const boundary = Math.max(alignment, LINE);
    const block =
      this.instance.malloc(size + boundary) ||
      fail('memory', `the module has no room for ${size} bytes`);
    const address = alignUp(block, boundary);
    this.#allocated.set(address, block);
    return address;
  }

  /** @param {number} block or 0 for none */
  #keep(block) {
    this.#block = block;
    this.#start = this.#top = alignUp(block, LINE);
    this.#end = block && this.#start + KEPT;
  }

  /**
   * Gives back what `take` gave. If the module's free throws, that is left pending.
   * @type {(address: number, size: number) => void}
   */
  giveBack(address, size) {
    if (address >= this.#end || address < this.#start) this.#free(address);
    else if (--this.#copies === 0) this.#top = this.#start;
    else if (address + roomFor(size) === this.#top) this.#top = address;
  }

  /**
   * Makes what `allocate` gave the caller's to free, and gives its block.
   * @param {number} address
   */
  giveAway(address) {
    const block = /** @type {number} */ (this.#allocated.get(address));
    this.#allocated.delete(address);
    return block;
  }

  /** @param {number} address */
  #free(address) {
    try {
      this.instance.free(this.giveAway(address));
    } catch (error) {
      this.instance.recovery.pending.push(error);
    }
  }

  /** Frees the kept block, unless a call is using it. */
  freeKept() {
    if (this.#block === 0 || this.#copies > 0) return;
    this.instance.free(this.#block);
    this.#keep(0);
  }
}
