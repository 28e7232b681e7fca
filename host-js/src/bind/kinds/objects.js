// Buffers of structs, which may be given as plain objects.

import { rewriteObjects } from '../../calls/hazards.js';
import { planObjects, replanObjects, storePlanned } from '../../calls/layouts.js';
import { assignObjects, listObjects, readObjects, takeObjects } from '../../calls/objects.js';
import { Mover } from '../mover.js';

/** @type {import('./buffer.js').Objects} */
export const OBJECTS = {
  take: takeObjects,
  read(slot, code) {
    const { of: element, reads } = slot.type;
    const writeAll = new Mover(element, 'writeAll');
    if (!reads) code.use(slot, 'read', listObjects);
    else if (element._hasPointers) code.use(slot, 'read', planObjects, element);
    else code.use(slot, 'read', readObjects, writeAll);
    return element._hasPointers ? [replanObjects, element] : [rewriteObjects, writeAll];
  },
  place(slot, code) {
    if (slot.type.reads && slot.type.of._hasPointers) code.use(slot, 'place', storePlanned);
  },
  collect: (slot, code, count) =>
    code.use(slot, 'collect', assignObjects, new Mover(slot.type.of, 'assignAll'), count),
};
