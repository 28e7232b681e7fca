// What debug mode adds to every call, whatever the kinds of its arguments.

import { fail, SegmentError } from '../base/errors.js';
import { sharedBytes } from '../memory/overlap.js';

/** @import { Step, Steps } from './declaration.js' */
/** @import { Signature } from './signature.js' */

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
function inspectGuards({ guards, source }, { instance }) {
  const offset = guards?.findDamage();
  if (offset !== undefined) {
    fail('corrupt', `C wrote at offset ${offset}, outside its ${guards?.size} bytes`);
  }
  const damage = source && instance.debug?.inspect(source);
  if (damage) throw damage;
}

/** @type {(signature: Signature) => [index: number, Steps][]} */
export const debugSteps = ({ parameters, result }) =>
  [...parameters, result].map(({ index }) => [
    index,
    { fill: reportOverlaps, inspect: inspectGuards },
  ]);
