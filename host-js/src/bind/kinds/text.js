// c.text: a string in any encoding. Where a length goes with it, it may hold NULs.

import { checkOptions } from '../../base/checks.js';
import { fail } from '../../base/errors.js';
import { SIZED } from '../../calls/flags.js';
import { refreshInput, watchInput } from '../../calls/hazards.js';
import { placeText, takeText, textAt, textForm } from '../../calls/texts.js';
import { countOf } from '../../calls/usual.js';
import { TextForm } from '../../module/text-form.js';
import { flagsOf } from '../code.js';
import { BOTH_WAYS, checkCount, declare } from '../declaration.js';
import { freedOnceCopied, pointerCell } from '../outputs.js';
import { Expression } from '../procedure.js';
import { lengthSlotOf } from '../signature.js';

/** @import { Segment } from '../../memory/segment.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {(code: import('../code.js').Code, form: TextForm) => unknown} */
export const describeText = (code, { encoding, step }) =>
  code.once(encoding, textForm, encoding, step > 1);

/** @type {Kind} */
const textKind = {
  name: 'text',
  places: BOTH_WAYS,
  passing: () => 'i',
  cell: pointerCell,
  hasLength: true,
  isNullable: true,
  mayBeItem: true,
  mayBeKept: true,
  owned: freedOnceCopied,
  parameter(slot, code) {
    const { details, count } = slot.type;
    if (count !== undefined)
      fail('argument', `${slot.label} has its own length, and takes no count`);
    const isSized = !slot.isItem && lengthSlotOf(slot, code.signature) !== undefined;
    const form = describeText(code, details);
    const argument = code.take(slot, takeText, flagsOf(slot, isSized ? SIZED : 0), form);
    slot.count.set(new Expression(countOf, argument));
    code.place(slot, 'place', placeText, form);
    if (!isSized || !code.signature.isAsync) return;
    code.use(slot, 'commit', watchInput);
    code.use(slot, 'start', refreshInput);
  },
  follow: ({ type }, code, count) => [textAt, describeText(code, type.details), count],
};

/**
 * A string, as c.string, but in any encoding and with or without a length.
 * @param {T.TextOptions & { count?: import('../declaration.js').Count }} [options] `count` is the
 *   length of a result or a member, which then needs no terminator
 * @returns {Declared<{ takes: string | Segment | Uint8Array, lends: string | null, gives: string | null,
 *   member: string | null, assigns: string | Segment | null }>}
 */
export function text(options = {}) {
  checkOptions(options, { encoding: 'string', units: 'boolean', count: typeof options?.count });
  const { encoding, units, count } = options;
  if (count !== undefined) checkCount(count);
  return declare({ kind: textKind, count, details: new TextForm(encoding, units) });
}
