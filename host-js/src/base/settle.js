// Tying a resource to a function call, or to the promise that the call returns.

/**
 * Calls `use(resource)`, or `use(view, resource)` if there is a view, and ends the resource on return, on throw, or when a returned
 * promise settles.
 * @template T
 * @template {{ _result: any, _end(failed: boolean): void }} R
 * @param {R} resource
 * @param {(first: any, second?: any) => T} use
 * @param {unknown} [view]
 * @returns {T}
 */
export function settle(resource, use, view) {
  try {
    // Not a local: live across the ending, it makes V8 keep the accumulator of an inlined loop on
    // the stack, which is four times slower (bench: span).
    resource._result = view === undefined ? use(resource) : use(view, resource);
    if (isPromise(resource._result)) return later(resource, resource._result);
  } catch (error) {
    resource._end(true);
    throw error;
  }
  resource._end(false);
  return resource._result;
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

/** @param {any} value */
function isPromise(value) {
  return typeof value === 'object' && typeof value?.then === 'function';
}
