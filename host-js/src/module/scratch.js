// Where copies of arguments live during a call. It is never the C stack, which is small and traps
// when it overflows.

import { fail } from '../base/errors.js';
import { alignUp } from '../base/pointers.js';
import { KeptView } from '../memory/arrays.js';

/** @import { Instance } from './instance.js' */

/** Beyond this, copying costs far more than a malloc does (bench: bind/in). */
const KEPT = 32 * 1024;

/** Copies start on a cache line, which is a fifth faster at 1 KiB (bench: bind/in). */
export const LINE = 64;

/**
 * One block that an instance keeps, and uses as a stack. A call saves `used` when it begins, and
 * restores it when it ends. Every call takes at least a line, so `used` shows whether one is running.
 */
export class Scratch {
  /** The block as malloc returned it, or 0; then the start and the size of its aligned part. */
  block = 0;
  #start = 0;
  room = 0;
  used = 0;
  /** The views through which the last output was copied back, and the last text was encoded. */
  output = new KeptView();
  text = new KeptView();

  /** @param {Instance} instance */
  constructor(instance) {
    this.instance = instance;
  }

  /**
   * The address of room for `size` bytes, or 0 if they do not fit. Each copy takes whole lines, and at
   * least one, so that it has an address of its own.
   * @param {number} size
   */
  take(size) {
    const { used } = this;
    if (size >= this.room - used) return 0;
    this.used = used + (size | (LINE - 1)) + 1;
    return this.#start + used;
  }

  /**
   * Like `take`, but it first allocates the block if that would help. Memory may grow.
   * @param {number} size
   */
  openAndTake(size) {
    if (this.block === 0 && size < KEPT) {
      this.block = this.instance.malloc(KEPT + LINE);
      this.#start = alignUp(this.block, LINE);
      this.room = this.block && KEPT;
    }
    return this.take(size);
  }
}

/**
 * Removes a scratch's block and returns it for the caller to free, or returns 0 if there is none.
 * @param {Scratch} scratch
 */
export function takeBlock(scratch) {
  const { block } = scratch;
  scratch.block = scratch.room = 0;
  return block;
}

/** Room that does not fit in the scratch, or that must outlast the calls that share it. */
export class Block {
  /**
   * @param {Instance} instance
   * @param {number} size
   * @param {number} alignment
   */
  constructor(instance, size, alignment) {
    const boundary = Math.max(alignment, LINE);
    this.instance = instance;
    this.size = size;
    this.start =
      instance.malloc(size + boundary) ||
      fail('memory', `the module has no room for ${size} bytes`);
    this.address = alignUp(this.start, boundary);
  }

  release() {
    this.instance.parts.free(this.start);
  }
}
