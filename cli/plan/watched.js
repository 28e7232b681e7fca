// Whether a module has any use for observed frees.

import { Declaration } from '../../host-js/src/bind/declaration.js';

/**
 * Whether a value that C gives can be a record or a view, which stays in C's memory.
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
 * Whether JavaScript can come to hold memory that C may free: a handle, or a record or view that C
 * gives as a result, as an out-value, to a callback or in a member.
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
