// Tying a resource to a function call, or to the promise that the call returns.

/**
 * Calls `use(argument, resource)`, and ends the resource on return, on throw, or when a returned
 * promise settles.
 * @template A, T
 * @template {{ _end(failed: boolean): void }} R
 * @param {R} resource
 * @param {(argument: A, resource: R) => T} use
 * @param {A} argument
 * @returns {T}
 */
export function settle(resource, use, argument) {
  let result;
  try {
    result = use(argument, resource);
    if (typeof (/** @type {any} */ (result)?.then) === 'function') return later(resource, result);
  } catch (error) {
    resource._end(true);
    throw error;
  }
  resource._end(false);
  return result;
}

/** @type {(resource: { _end(failed: boolean): void }, promise: unknown) => any} */
function later(resource, promise) {
  return Promise.resolve(promise).then(
    (value) => {
      resource._end(false);
      return value;
    },
    (error) => {
      resource._end(true);
      throw error;
    },
  );
}
