// c.id: an integer or a struct that names one of C's objects, which JavaScript holds as a Handle.

import { HANDLE_STATE } from '../base/brands.js';
import { borrowId, IdState, idTypeOf } from '../handles/ids.js';
import { liveWithin } from '../handles/within.js';
import { findFunction } from '../module/functions.js';
import { Site } from './call.js';
import { UNCLAIMED } from './flags.js';

/** @import { IdType } from '../handles/ids.js' */
/** @import { Owner } from '../handles/owner.js' */
/** @import { Call } from './call.js' */

/** @type {(site: Site, name: string) => IdType} */
export const idType = ({ instance }, name) => idTypeOf(instance, name);

/** The value to pass to C for a handle that has been checked. @param {any} handle */
export const idOf = (handle) => handle[HANDLE_STATE].id;

/**
 * The function that destroys the object of an id.
 * @type {(site: Site, name: string, factory: import('./target.js').Factory) => Function}
 */
export const idDestructor = ({ instance }, name, factory) =>
  factory(new Site(instance, name), findFunction(instance, name));

/**
 * The handle for an id that C still owns. If C trapped or threw there is none, although zero is a
 * valid id.
 * @type {(call: Call, id: unknown, type: IdType, flags: number, parent?: Owner) => unknown}
 */
export const borrowedId = (call, id, type, flags, parent) =>
  call.cut === null ? borrowId(type, id, parent, (flags & UNCLAIMED) !== 0).handle : null;

/**
 * The handle for an id that C hands over.
 * @type {(call: Call, id: unknown, type: IdType, free: Function | null, parent?: Owner) => unknown}
 */
export function ownedId(call, id, type, free, parent) {
  const state = new IdState(type, id, true, free);
  call.gain = { state, previous: call.gain };
  if (parent) liveWithin(state, parent);
  return state.handle;
}
