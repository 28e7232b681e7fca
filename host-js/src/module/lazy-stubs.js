// Some of Emscripten's glue exports a stub for each function, which on its first call replaces
// itself with the Wasm function and calls that.

/**
 * The Wasm function behind `holder[key]` if that is such a stub, and otherwise `holder[key]`. The
 * stub is stopped as it replaces itself, so no C runs.
 * @type {(holder: Record<string, any>, key: string) => Function}
 */
export function seeThroughStub(holder, key) {
  const property = Object.getOwnPropertyDescriptor(holder, key);
  const stub = property?.value ?? holder[key];
  if (!property?.configurable || !/^[\w$]+$/.test(key)) return stub;
  // As in `(a) => (f = Module['_f'] = exports.f)(a)`, with no call before the assignment.
  const start = /^(?:function\s*\(\)\s*\{\s*return|[\w$(),\s]+=>)\s*\((?:[\w$]+\s*=\s*)?/.source;
  const assignment = `[\\w$]+(?:\\.|\\[["'])${key.replaceAll('$', '\\$')}(?:["']\\])?\\s*=[^=]`;
  if (!new RegExp(start + assignment).test(Function.prototype.toString.call(stub))) return stub;
  let found = stub;
  Object.defineProperty(holder, key, {
    set(replacement) {
      found = replacement;
      throw found;
    },
  });
  try {
    stub();
  } catch {
    // That is the setter above, or a module that has not started.
  }
  Object.defineProperty(holder, key, property);
  return typeof found === 'function' ? found : stub;
}
