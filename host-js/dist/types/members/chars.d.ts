import type { Encoding } from '../text/encodings.js';
/** @import { Encoding } from '../text/encodings.js' */
/**
 * @param {number} count of code units, the terminator's included
 * @param {{ encoding?: Encoding, terminated?: boolean }} [options] with `terminated: false`, text may
 *   fill all of it
 * @returns {import('../layout/types.js').LeafLayout<'chars', string, string>}
 */
export declare function chars(count: number, options?: {
    encoding?: Encoding;
    terminated?: boolean;
}): import('../layout/types.js').LeafLayout<'chars', string, string>;
