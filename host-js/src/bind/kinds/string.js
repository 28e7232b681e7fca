// c.string: NUL-terminated UTF-8.

import { COUNTED, MEASURED } from '../../calls/flags.js';
import { placeString, stringAt, takeString } from '../../calls/strings.js';
import { countOf } from '../../calls/usual.js';
import { flagsOf } from '../code.js';
import { BOTH_WAYS, declare } from '../declaration.js';
import { freedOnceCopied, pointerCell } from '../outputs.js';
import { Expression } from '../procedure.js';
import { lengthSlotOf } from '../signature.js';

/** @import { Segment } from '../../memory/segment.js' */
/** @import { Kind } from '../declaration.js' */
/** @import { Declared } from '../../layout/types.js' */
/** @import * as T from '../types.js' */

/** @type {Kind} */
const stringKind = {
  name: 'string',
  places: BOTH_WAYS,
  passing: () => 'i',
  cell: pointerCell,
  hasLength: true,
  isNullable: true,
  mayBeItem: true,
  mayBeKept: true,
  owned: freedOnceCopied,
  parameter(slot, code) {
    const isCounted = !slot.isItem && lengthSlotOf(slot, code.signature) !== undefined;
    const measured = isCounted && code.signature.hasRules && MEASURED;
    const [take, place] = slot.type.details?.operations ?? [takeString, placeString];
    const taken = code.take(
      slot,
      take,
      flagsOf(slot, { COUNTED: isCounted && COUNTED, MEASURED: measured }),
    );
    slot.count.set(new Expression(countOf, taken));
    code.placeAt(slot, place, slot.taken);
  },
  follow: (_slot, _code, size) => [stringAt, size],
};

/**
 * NUL-terminated UTF-8. As a result it stays C's, and NULL is null.
 * @type {Declared<{ takes: string | Segment, lends: string | null, gives: string | null,
 *   member: string | null, assigns: string | Segment | null }>}
 */
export const string = /* @__PURE__ */ declare({ kind: stringKind });
