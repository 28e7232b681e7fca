// Buffers of structs, which may be given as plain objects.

import { rewriteObjects } from '../../calls/hazards.js';
import { planObjects, replanObjects } from '../../calls/layouts.js';
import {
  assignObjects,
  listObjects,
  placeObjects,
  readObjects,
  takeObjects,
} from '../../calls/objects.js';
import { Mover } from '../mover.js';
import { placePlanned } from './struct.js';

/** @type {import('./buffer.js').Objects} */
export const OBJECTS = {
  take: (slot, code, operands) => code.take(slot, takeObjects, ...operands),
  placeWhole: placeObjects,
  read(slot, code) {
    const { of: element, reads } = slot.type;
    const writeAll = new Mover(element, 'writeAll');
    if (!reads) code.use(slot, 'read', listObjects);
    else if (element._hasPointers) code.use(slot, 'read', planObjects, element);
    else code.use(slot, 'read', readObjects, writeAll);
    return element._hasPointers ? [replanObjects, element] : [rewriteObjects, writeAll];
  },
  place(slot, code) {
    if (slot.type.reads && slot.type.of._hasPointers) placePlanned(slot, code, slot.type.of);
  },
  collect: (slot, code, count) =>
    code.use(slot, 'collect', assignObjects, new Mover(slot.type.of, 'assignAll'), count),
};
