// Detects that C has slept, in an Emscripten module that hides `Asyncify` but has `ccall`.

/** @typedef {Record<string, any>} Glue */

/** The function that ccall is about to call, and what it returned. @type {() => unknown} */
let next;
/** @type {unknown} */
let returned;

/**
 * Unless C has slept, ccall passes its result through Promise.resolve, which returns this same
 * promise.
 */
const AWAKE = /* @__PURE__ */ Promise.resolve();

/**
 * Calls a function through ccall, which finds it by name on the module object.
 * @type {(glue: Glue, call: () => unknown) => unknown}
 */
function ccall(glue, call) {
  if (!Object.hasOwn(glue, '_memseg_call')) {
    const value = () => {
      returned = next();
      return AWAKE;
    };
    Object.defineProperty(glue, '_memseg_call', { value, configurable: true });
  }
  next = call;
  return glue.ccall('memseg_call', 'number', [], [], { async: true });
}

/**
 * Wraps a function so that it returns a promise if C sleeps.
 * @type {(glue: Glue, target: Function) => Function}
 */
export const throughCcall =
  (glue, target) =>
  (/** @type {unknown[]} */ ...raws) => {
    const outcome = ccall(glue, () => target(...raws));
    return outcome === AWAKE ? returned : outcome;
  };

/**
 * Whether a module hides `Asyncify`, but has a ccall that waits for it. Only then does ccall wrap a
 * plain result in a promise; under JSPI it throws.
 * @param {import('../module/instance.js').Parts} parts
 */
export function hasOnlyCcall({ glue = {}, asyncify }) {
  if (asyncify || !Object.keys(glue).includes('ccall')) return false;
  Object.defineProperty(glue, '_memseg_probe', { value: () => 0, configurable: true });
  try {
    return glue.ccall('memseg_probe', 'number', [], [], { async: true }) instanceof Promise;
  } catch {
    return false;
  } finally {
    delete glue._memseg_probe;
  }
}
