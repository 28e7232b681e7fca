// A size that a note takes from a member of an argument.

import { HANDLE_STATE, RECORD_LAYOUT } from '../base/brands.js';
import { badMember } from '../base/checks.js';
import { fail, show } from '../base/errors.js';
import { segmentOf } from '../memory/recognise.js';

/** @import { Layout } from '../layout/layout.js' */

/**
 * A struct argument in a form that has its members as properties.
 * @type {(value: any, layout?: Layout) => any}
 */
function withMembers(value, layout) {
  if (value?.[HANDLE_STATE]) return value.record;
  if (Array.isArray(value)) return value[0];
  const isBare = layout && segmentOf(value) && !value[RECORD_LAYOUT];
  return isBare ? value.record(layout) : value;
}

/**
 * @param {unknown} value a record, a handle, an object or a segment
 * @param {string[]} path the names that lead to the member
 * @param {Layout} [layout] of a struct that may be given as a segment
 * @returns {number}
 */
export function memberSize(value, path, layout) {
  const found = path.reduce((struct, name) => struct?.[name], withMembers(value, layout));
  const name = path.join('.');
  if (!Number.isInteger(found) && typeof found !== 'bigint') badMember(name, 'an integer', found);
  return found < 0
    ? fail('bounds', `its size comes from member ${show(name)}, which is ${found}`)
    : Number(found);
}
