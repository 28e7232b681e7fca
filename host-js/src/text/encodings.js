import { fail } from '../base/errors.js';

/** @typedef {'utf8' | 'latin1' | 'ascii' | 'utf16le' | 'utf16be' | 'utf32le' | 'utf32be'} Encoding */

/**
 * @typedef {object} Codec
 * @property {number} unit The bytes of a code unit, and so of the terminator.
 * @property {number} max The greatest code point that takes one unit.
 * @property {number} flip Turns a byte's little-endian place in its unit into its real one, by xor.
 */

/** @type {Codec} */
export const UTF8 = { unit: 1, max: 0x7f, flip: 0 };

/** @type {Record<Encoding, Codec>} */
const CODECS = {
  utf8: UTF8,
  latin1: { unit: 1, max: 0xff, flip: 0 },
  ascii: { unit: 1, max: 0x7f, flip: 0 },
  utf16le: { unit: 2, max: 0xffff, flip: 0 },
  utf16be: { unit: 2, max: 0xffff, flip: 1 },
  utf32le: { unit: 4, max: 0x10ffff, flip: 0 },
  utf32be: { unit: 4, max: 0x10ffff, flip: 3 },
};

export const REPLACEMENT = 0xfffd;

/** @param {number} point */
export const isSurrogate = (point) => point >>> 11 === 0x1b;

/** @param {Encoding} encoding @returns {Codec} */
export const codecOf = (encoding = 'utf8') =>
  CODECS[encoding]?.unit
    ? CODECS[encoding]
    : fail('argument', `the encoding must be one of ${Object.keys(CODECS)}`);

/**
 * Whether browsers' text codecs take this view: they refuse shared and resizable memory.
 * @param {Uint8Array} bytes
 */
export const isPlain = ({ buffer }) =>
  buffer instanceof ArrayBuffer && !(/** @type {{ resizable?: boolean }} */ (buffer).resizable);
