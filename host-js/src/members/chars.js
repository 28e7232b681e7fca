// c.chars: text in an array of a fixed size, as `char name[16]`.

import { badMember, checkOptions, checkSize } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { u8, u16, u32 } from '../layout/constructors.js';
import { withBytes } from '../memory/access.js';
import { TextForm } from '../module/text-form.js';
import { decode, findTerminator } from '../text/decode.js';
import { encode } from '../text/encode.js';
import { leafLayout } from './leaf.js';

/** @import { Encoding } from '../text/encodings.js' */

/**
 * @param {number} count of code units, the terminator's included
 * @param {{ encoding?: Encoding, terminated?: boolean }} [options] with `terminated: false`, text may
 *   fill all of it
 * @returns {import('../layout/types.js').LeafLayout<'chars', string, string>}
 */
export function chars(count, options = {}) {
  checkSize(count, 'a count');
  checkOptions(options, { encoding: 'string', terminated: 'boolean' });
  const { encoding, terminated = true } = options;
  const form = new TextForm(encoding);
  const { unit, codec } = form;
  const byteLength = count * unit;
  const room = terminated ? byteLength - unit : byteLength;
  if (count === 0) fail('layout', 'c.chars takes at least 1 unit');
  /** @type {import('../layout/layout.js').Leaf} */
  const leaf = {
    name: `chars(${count}${encoding ? `, ${encoding}` : ''})`,
    stored: [u8, u16, u32][unit >> 1],
    get: (segment, offset) =>
      withBytes(segment, offset, byteLength, false, (bytes) => {
        const end = findTerminator(bytes, 0, byteLength, codec);
        return decode(bytes, 0, end < 0 ? byteLength : end, codec);
      }),
    check(_, text, name) {
      if (typeof text !== 'string') badMember(name, 'a string', text);
      const size = form.sizeOf(text, false);
      if (size <= room) return text;
      return fail(
        'bounds',
        `${name === undefined ? 'the text' : `member ${show(name)}`} has room for ${room} bytes, not ${size}`,
      );
    },
    store: (segment, offset, text) =>
      withBytes(
        segment,
        offset,
        byteLength,
        true,
        (bytes) => void bytes.fill(0, encode(text, bytes, 0, codec)),
      ),
  };
  return leafLayout('chars', leaf, { byteLength });
}
