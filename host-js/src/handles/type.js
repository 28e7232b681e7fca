// The handles of one C type in one runtime.

import { perInstance } from '../module/per-instance.js';
import { placesOf } from '../module/places.js';

/** @import { Instance } from '../module/instance.js' */

/** @typedef {{ instance: Instance, name: string, places: import('../module/places.js').Places }} HandleType */

/** @type {(instance: Instance) => Map<string, HandleType>} */
const typesOf = /* @__PURE__ */ perInstance(() => new Map());

/**
 * As in C, types of the same name are the same type.
 * @type {(instance: Instance, name: string) => HandleType}
 */
export function handleTypeOf(instance, name) {
  const types = typesOf(instance);
  if (!types.has(name)) types.set(name, { instance, name, places: placesOf(instance) });
  return /** @type {HandleType} */ (types.get(name));
}
