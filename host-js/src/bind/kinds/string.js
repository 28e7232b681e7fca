// c.string: NUL-terminated UTF-8.

import { answerString } from '../../callbacks/answers.js';
import { COUNTED, MEASURED } from '../../calls/flags.js';
import { reclaimLater } from '../../calls/retained.js';
import { placeString, stringAt, takeString } from '../../calls/strings.js';
import { countOf } from '../../calls/usual.js';
import { flagsOf } from '../code.js';
import { ANYWHERE, declare, narrowed } from '../declaration.js';
import { pointerCell } from '../outputs.js';
import { Expression } from '../procedure.js';
import { lengthSlotOf } from '../signature.js';

/** @import { Segment } from '../../memory/segment.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {Kind} */
const stringKind = {
  name: 'string',
  places: ANYWHERE,
  passing: () => 'i',
  cell: pointerCell,
  hasLength: true,
  isNullable: true,
  mayBeItem: true,
  mayBeKept: true,
  owned: ({ only }, free = 'free') => ({
    free,
    only: narrowed(only, ['result', 'callbackResult']),
  }),
  parameter(slot, code) {
    const isCounted = !slot.isItem && lengthSlotOf(slot, code.signature) !== undefined;
    const counted = code.signature.hasRules ? COUNTED | MEASURED : COUNTED;
    const [take, place] = slot.type.details?.operations ?? [takeString, placeString];
    const taken = code.take(slot, take, flagsOf(slot, isCounted ? counted : 0));
    slot.count.set(new Expression(countOf, taken));
    code.placeAt(slot, place, slot.taken);
  },
  follow: (_slot, _code, size) => [stringAt, size],
  answer({ type }, code, value) {
    const isOwned = type.free !== undefined || undefined;
    if (!isOwned) code.emit('release', reclaimLater, [code.call]);
    return code.emit('answer', answerString, [code.call, value, isOwned], { name: 'raw' });
  },
};

/**
 * NUL-terminated UTF-8. As a result, C still owns the memory, and NULL becomes null.
 * @type {Declared<{ takes: string | Segment, lends: string | null, gives: string | null,
 *   answer: string | Segment | null, member: string | null, assigns: string | Segment | null }>}
 */
export const string = /* @__PURE__ */ declare({ kind: stringKind });
