// Decides whether a module needs to observe C's frees.

import { Declaration } from '../../host-js/src/bind/declaration.js';

/**
 * Whether a value from C can be a record or a view, which stays in C's memory.
 * @type {(type: unknown) => boolean}
 */
const staysInPlace = (type) =>
  type instanceof Declaration &&
  (['record', 'view'].includes(type.kind?.name) || staysInPlace(type.of));

/** @type {(slot: import('../../host-js/src/bind/signature.js').Slot) => boolean} */
const receivesInPlace = ({ kind, type }) =>
  kind.name === 'function'
    ? type.details.parameters.some(staysInPlace)
    : !!kind.isOutValue && staysInPlace(type);

/**
 * Whether JavaScript can end up holding memory that C may free. That is a handle, or a record or
 * view that comes from a result, an out-value, a callback's argument or a member.
 * @param {import('./module.js').Plan} plan
 */
export const hasWatched = ({ catalog, functions, variables }) =>
  catalog.handles.size > 0 ||
  catalog.structs.some(({ members }) =>
    members.some(({ declared }) => declared.value instanceof Declaration),
  ) ||
  [...functions, ...variables].some(
    ({ signature }) =>
      staysInPlace(signature.result.type) || signature.parameters.some(receivesInPlace),
  );
