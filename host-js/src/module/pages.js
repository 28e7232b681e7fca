// malloc and free for a module that has none: over pages that memseg adds to its memory, or over a
// region that the module offers.

import { checkSize } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { alignUp } from '../base/pointers.js';

const PAGE = 65536;
const ALIGNMENT = 16;

/**
 * A module may hide an allocator that takes all of memory for its own. It then writes at one end or
 * the other of our pages, so so many bytes there are left as a sign.
 */
const MARGIN = 64;
const SIGN = 0x6d736567;

/** @typedef {{ address: number, size: number }} Region */

/**
 * @param {any} memory
 * @param {Region} [region] to use instead of new pages
 * @returns {Pick<import('./instance.js').Parts, 'malloc' | 'free' | 'afterCall'>}
 */
export function pageAllocator(memory, region) {
  /** By address, with no two that touch. @type {Region[]} */
  const holes = [];
  /** @type {Map<number, number>} */
  const sizes = new Map();
  /** The addresses of the margins. @type {number[]} */
  const margins = [];
  let words = new Int32Array(0);
  /** @param {number} end */
  const wordsTo = (end) => {
    if (words.length * 4 < end) words = new Int32Array(memory.buffer);
    return words;
  };

  /** @type {(address: number, size: number) => void} */
  function addHole(address, size) {
    const at = holes.findLastIndex((hole) => hole.address < address) + 1;
    holes.splice(at, 0, { address, size });
    for (const i of [at, at - 1]) {
      const [hole, next] = [holes[i], holes[i + 1]];
      if (hole && hole.address + hole.size === next?.address)
        hole.size += holes.splice(i + 1, 1)[0].size;
    }
  }

  /** @param {number} size */
  function grow(size) {
    const added = alignUp(size + 2 * MARGIN, PAGE);
    let start;
    try {
      start = memory.grow(added / PAGE) * PAGE;
    } catch {
      return false;
    }
    const end = start + added - MARGIN;
    // Pages that follow our last ones take the place of their margin.
    const follows = margins.at(-1) === start - MARGIN;
    if (follows) margins.pop();
    for (const margin of follows ? [end] : [start, end]) {
      wordsTo(end + MARGIN).fill(SIGN, margin / 4, (margin + MARGIN) / 4);
      margins.push(margin);
    }
    start += follows ? -MARGIN : MARGIN;
    addHole(start, end - start);
    return true;
  }

  /** @type {(wanted: number) => number} */
  function malloc(wanted) {
    const size = alignUp(wanted || 1, ALIGNMENT);
    const at = holes.findIndex((hole) => hole.size >= size);
    if (at < 0) return !region && grow(size) ? malloc(size) : 0;
    const hole = holes[at];
    const { address } = hole;
    hole.address += size;
    hole.size -= size;
    if (hole.size === 0) holes.splice(at, 1);
    sizes.set(address, size);
    return address;
  }

  /** @param {number} address */
  function free(address) {
    const size = /** @type {number} */ (sizes.get(address));
    if (sizes.delete(address)) addHole(address, size);
  }

  function afterCall() {
    for (const margin of margins) {
      const view = wordsTo(margin + MARGIN);
      for (let at = margin / 4; at < (margin + MARGIN) / 4; at++) {
        if (view[at] !== SIGN) {
          fail(
            'corrupt',
            'C wrote to the pages that memseg added; give attach its malloc and free, or a heap',
          );
        }
      }
    }
  }

  if (!region) return { malloc, free, afterCall };
  const { address, size } = region;
  checkSize(address, "a heap's address");
  checkSize(size, "a heap's size");
  if (address + size > memory.buffer.byteLength) fail('bounds', 'the heap lies outside the memory');
  const start = alignUp(address || 1, ALIGNMENT);
  addHole(start, address + size - start);
  return { malloc, free };
}
