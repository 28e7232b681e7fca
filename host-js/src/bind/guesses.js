// The declarations that the command uses where there is no note. A guess never changes a function's
// parameters or result: it can only keep memory longer, or reject a call.

import { checkLength, closeDestroyed } from '../calls/guesses.js';
import { placeLasting, takeLasting } from '../calls/retained.js';
import { declare, modify } from './declaration.js';

/** @import { Declaration } from './declaration.js' */

/**
 * A c.string whose copy stays for as long as the module's memory points into it.
 * @param {Declaration} string
 */
export const mayBeKept = (string) =>
  declare({ ...string, details: { operations: [takeLasting, placeLasting] } });

/**
 * A string, a record or a pointer, beside an integer that looks like its length.
 * @param {any} type
 * @param {number} position of that integer
 * @param {string} note
 * @param {number} [unit] the bytes of an element, if the type does not say
 */
export const guessedLength = (type, position, note, unit = type.of?.byteLength ?? 1) =>
  modify(type, {}, ['parameter'], {
    name: 'guessed length',
    lower(slot, code) {
      const length = code.signature.parameters[position].value;
      code.emitAt(slot, 'rule', checkLength, [slot.value, length, unit, note]);
    },
  });

/**
 * A handle or a record that the function seems to free.
 * @type {(type: any, note: string) => any}
 */
export const guessedDestructor = (type, note) =>
  modify(type, {}, ['parameter'], {
    name: 'guessed destructor',
    lower: (slot, code) => code.emit('inspect', closeDestroyed, [code.call, slot.value, note]),
  });
