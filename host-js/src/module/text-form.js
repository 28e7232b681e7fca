// Text in any encoding, in a module's memory: what c.text, c.outText, c.chars and text members share.

import { badArgument } from '../base/checks.js';
import { fail } from '../base/errors.js';
import { decode, findTerminator } from '../text/decode.js';
import { encode, encodedLength } from '../text/encode.js';
import { codecOf } from '../text/encodings.js';

/** @import { Store } from '../memory/store.js' */
/** @import { Encoding } from '../text/encodings.js' */

/** The characters that each single-byte encoding lacks. The codecs would write "?" for them. */
const LACKS = { latin1: /[\u0100-\uffff]/, ascii: /[\u0080-\uffff]/ };

export class TextForm {
  /**
   * @param {Encoding} [encoding]
   * @param {boolean} [inUnits] whether a length counts code units, and not bytes
   */
  constructor(encoding = 'utf8', inUnits = false) {
    this.encoding = encoding;
    this.codec = codecOf(encoding);
    /** The bytes of a code unit, and so of the terminator. */
    this.unit = this.codec.unit;
    /** The bytes that a length of 1 stands for. */
    this.step = inUnits ? this.unit : 1;
  }

  /**
   * Checks a text, and returns its size in bytes without the terminator.
   * @type {(text: string, mayHoldNul: boolean) => number}
   */
  sizeOf(text, mayHoldNul) {
    if (!mayHoldNul && text.includes('\0')) badArgument('a C string', 'free of NUL', text);
    if (LACKS[/** @type {'ascii'} */ (this.encoding)]?.test(text)) {
      badArgument('the text', `within ${this.encoding}`, text);
    }
    return encodedLength(text, this.codec);
  }

  /**
   * Writes a text of that size, and a terminator.
   * @type {(store: Store, address: number, size: number, text: string) => void}
   */
  write(store, address, size, text) {
    const bytes = store.bytesTo(address + size + this.unit);
    encode(text, bytes, address, this.codec);
    bytes.fill(0, address + size, address + size + this.unit);
  }

  /**
   * The bytes before the first terminator in a range, or -1.
   * @type {(store: Store, address: number, room: number) => number}
   */
  sizeAt(store, address, room) {
    const end = findTerminator(store.bytesTo(address + room), address, address + room, this.codec);
    return end < 0 ? end : end - address;
  }

  /**
   * The text at an address: of that size, or up to its terminator.
   * @type {(store: Store, address: number, size?: number) => string}
   */
  read(store, address, size) {
    const rest = () => Math.max(0, (store.memory?.buffer.byteLength ?? 0) - address);
    size ??= this.sizeAt(store, address, rest());
    if (size < 0)
      fail('unterminated', `the string at address ${address} runs off the end of memory`);
    return decode(store.bytesTo(address + size), address, address + size, this.codec);
  }
}
