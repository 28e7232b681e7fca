// What debug mode adds to every call, whatever the kinds of its arguments.

import { fail, SegmentError } from '../base/errors.js';
import { fromWasm } from '../base/pointers.js';
import { sharedBytes } from '../memory/overlap.js';

/** @import { Step, Steps } from './declaration.js' */
/** @import { Signature } from './signature.js' */

/** A call that writes this near the end of the C stack has very likely gone past it. */
const STACK_MARGIN = 1024;

/** @type {Step} */
function reportOverlaps({ slot, source, raw }, { instance, parameters }) {
  if (!source) return;
  for (const other of parameters.slice(0, slot.index)) {
    const overlap = other.source ? sharedBytes(source, other.source) : 0;
    const isSame = raw === other.raw && source._size === other.source?._size;
    if (overlap > 0 && !isSame && (slot.type.writes || other.slot.type.writes)) {
      const message = `${slot.label} shares ${overlap} bytes with parameter ${other.slot.index}, and one writes`;
      instance.report(new SegmentError('corrupt', message));
    }
  }
}

/** @type {Step} */
export function inspectGuards({ guards, source }, { instance }) {
  const offset = guards?.findDamage();
  if (offset !== undefined) {
    fail('corrupt', `C wrote at offset ${offset}, outside its ${guards?.size} bytes`);
  }
  const damage = source && instance.debug?.inspect(source);
  if (damage) throw damage;
}

/**
 * Above the data, as linkers put it by default, a C stack that overflows does not trap. Its last
 * bytes are only compared, since Emscripten keeps a mark of its own there.
 * @type {(signature: Signature) => Steps}
 */
function watchingStack({ instance }) {
  const end = fromWasm(instance.parts.stackEnd?.() ?? 0);
  if (end === 0) return {};
  const last = instance.segmentAt(end, STACK_MARGIN);
  return {
    fill(argument) {
      argument.snapshot = last.copyOut();
    },
    inspect({ snapshot }) {
      if (snapshot && last.mismatch(snapshot) >= 0)
        fail('corrupt', 'the C stack overflowed; build with a larger one');
    },
  };
}

/** @type {(signature: Signature) => [index: number, Steps][]} */
export const debugSteps = (signature) => [
  [signature.result.index, watchingStack(signature)],
  ...[...signature.parameters, signature.result].map(
    ({ index }) =>
      /** @type {[number, Steps]} */ ([index, { fill: reportOverlaps, inspect: inspectGuards }]),
  ),
];
