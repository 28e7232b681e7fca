// Where in the user's program something happened.

/** V8 keeps ten frames by default, and a close that goes through C has used those up. */
export function here() {
  const errors = /** @type {any} */ (Error);
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = 20;
  const { stack } = new Error();
  errors.stackTraceLimit = limit;
  return stack;
}

/**
 * The first frame outside the library or, in a bundle that has no such frame, all of them.
 * @param {string | undefined} stack
 * @param {Set<string>} bound the names of C's functions, whose frames are in a generated module
 */
export function placeOf(stack, bound) {
  // A frame of the built library names its source instead, if source maps are on.
  const folder = String(import.meta.url).match(/^\w+:\/\/(.*\/host-js\/)(src|dist)\//)?.[1];
  const frames = stack?.split('\n').filter((line) => /:\d+:\d+\)?$/.test(line)) ?? [];
  /** @param {string} line */
  const isBound = (line) => bound.has(/([\w$]+?)_?(@| \(| \[)/.exec(line)?.[1] ?? '');
  const own = folder && frames.find((line) => !line.includes(folder) && !isBound(line));
  const chosen = own ? [own] : frames;
  return chosen.map((line) => line.trim().replace(/^at /, '')).join(' < ');
}
