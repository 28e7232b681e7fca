// Finds the C line of each stack frame, from the source map that cli/write/source-map.js puts in a
// module.

import { decode } from '../text/decode.js';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** How V8 and SpiderMonkey show a frame's offset in its module. JavaScriptCore shows none. */
const FRAME = /wasm-function\[\d+\]:(0x[\da-f]+)/g;

/** @type {(module: WebAssembly.Module) => { sources: string[], mappings: string }} */
function sourceMapOf(module) {
  const [section] = WebAssembly.Module.customSections(module, 'sourceMappingURL');
  if (!section) return { sources: [], mappings: '' };
  const url = new Uint8Array(section);
  // The URL follows its own length, whose bytes are skipped here.
  const text = atob(decode(url, url.lastIndexOf(44) + 1, url.length));
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return JSON.parse(decode(bytes, 0, bytes.length));
}

/** @param {string} segment */
function numbersOf(segment) {
  const numbers = [];
  let [value, shift] = [0, 0];
  for (const letter of segment) {
    const digit = DIGITS.indexOf(letter);
    value |= (digit & 31) << shift;
    shift += 5;
    if (digit & 32) continue;
    numbers.push(value & 1 ? -(value >>> 1) : value >>> 1);
    [value, shift] = [0, 0];
  }
  return numbers;
}

export class Lines {
  /** Where each stretch of code starts, in order. @type {number[]} */
  #offsets = [];
  /** The "file:line" of each, or '' if it is not the user's. @type {string[]} */
  #places = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const { sources, mappings } = sourceMapOf(module);
    const sums = [0, 0, 0, 0];
    for (const segment of mappings.split(',')) {
      const numbers = numbersOf(segment);
      for (const [i, number] of numbers.entries()) sums[i] += number;
      this.#offsets.push(sums[0]);
      this.#places.push(numbers.length > 1 ? `${sources[sums[1]]}:${sums[2] + 1}` : '');
    }
  }

  /** @param {number} offset */
  #placeAt(offset) {
    let [low, high] = [0, this.#offsets.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#offsets[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return this.#places[low - 1];
  }

  /**
   * The places of the user's C in a stack, innermost first, or undefined if it shows no offsets.
   * @param {string} [stack]
   */
  placesIn(stack = '') {
    const frames = [...stack.matchAll(FRAME)];
    if (frames.length === 0) return undefined;
    return frames.map(([, offset]) => this.#placeAt(Number(offset))).filter(Boolean);
  }
}
