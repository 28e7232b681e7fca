// Where copies of arguments live during a call. It is never the C stack, which is small and traps
// when it overflows.

import { GUARD_BYTE, POISON_BYTE } from '../debug.js';
import { fail } from '../errors.js';
import { alignUp } from '../layout/compose.js';

/** @import { Machine } from '../machine.js' */

/** Beyond this, copying costs far more than a malloc does (the "bind/in" benchmark). */
export const KEPT = 32 * 1024;

/** Copies start on a cache line: a fifth faster at 1 KiB (the same benchmark). */
export const LINE = 64;

/** In debug mode an overrun should land in the guard, and leave the module's heap whole. */
const LEAST_GUARD = 256;
const MOST_GUARD = 2 ** 22;

/** A stack in one block that the runtime keeps. A call puts `top` back when it ends. */
export class Scratch {
  /** False from a release, when the thread may have left, until a full call has got through. */
  isAwake = false;
  block = 0;
  /** A multiple of LINE. */
  top = 0;
  end = 0;

  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
  }

  /** Frees the block, unless a call is using it. */
  release() {
    this.isAwake = false;
    if (!this.end || this.end - this.top < KEPT) return;
    this.machine.parts.free(this.block);
    this.top = this.end = 0;
  }

  /**
   * Runs `call` with a block of its own in place of the kept one, if that would let these arguments
   * take the quick path. Large copies flush the caches, so that a long path costs tens of µs.
   * @param {any[]} values
   * @param {(...values: any[]) => unknown} call
   * @param {(...values: any[]) => unknown} otherwise
   */
  enlarged(values, call, otherwise) {
    const { machine, top, end } = this;
    let size = 0;
    for (const value of values) {
      if (Object(value) !== value || value._life?.store === machine.store) continue;
      // The malloc may grow memory, and nothing here would save a view of it.
      if (!ArrayBuffer.isView(value) || value.buffer === machine.parts.memory.buffer) size = NaN;
      size += value.length * value.BYTES_PER_ELEMENT + LINE;
    }
    let block = 0;
    try {
      if (size > Math.max(KEPT, end - top) && size < 2 ** 31)
        block = machine.malloc(size + KEPT + LINE);
    } catch {
      // `otherwise` meets the same failure, and can name the parameter.
    }
    if (!block) return otherwise(...values);
    this.top = alignUp(block, LINE);
    this.end = this.top + size + KEPT;
    try {
      return call(...values);
    } finally {
      this.top = top;
      this.end = end;
      machine.parts.free(block);
    }
  }

  /**
   * Takes `size` bytes, which may grow memory.
   * @param {number} size
   * @param {number} alignment at least LINE
   * @param {(() => void)[]} undo gets what gives them back
   * @param {(check: () => void) => void} later in debug mode, gets the check of their guards
   */
  take(size, alignment, undo, later) {
    const { machine } = this;
    const guard = machine.debug ? Math.min(size, MOST_GUARD) + LEAST_GUARD : 0;
    const room = size + 2 * guard + alignment;
    if (!this.end && room <= KEPT) {
      this.block = machine.malloc(KEPT + LINE);
      this.top = alignUp(this.block, LINE);
      this.end = this.block && this.top + KEPT;
    }
    const { top } = this;
    let start = top;
    if (top + room <= this.end) {
      this.top += alignUp(room, LINE);
      undo.push(() => (this.top = top));
    } else {
      start = machine.malloc(room) || fail('memory', `the module has no room for ${size} bytes`);
      undo.push(() => machine.parts.free(start));
    }
    const address = alignUp(start + guard, alignment);
    if (guard) {
      /** @type {(from: number, to: number) => Uint8Array} */
      const bytes = (from, to) => machine.store.reach(to).subarray(from, to);
      bytes(start, start + room).fill(GUARD_BYTE);
      undo.push(() => bytes(address, address + size).fill(POISON_BYTE));
      later(() => {
        for (const from of [address + size, address - guard]) {
          const at = bytes(from, from + guard).findLastIndex((byte) => byte !== GUARD_BYTE);
          if (at >= 0)
            fail('corrupt', `C wrote at offset ${from + at - address}, outside its ${size} bytes`);
        }
      });
    }
    return address;
  }
}
