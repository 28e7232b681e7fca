// How a lower layer recognises the values of a higher one, without importing their classes.

/** Node, Deno and Bun print what a method of this name returns. */
export const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

/** A property of every Layout. */
export const IS_LAYOUT = /* @__PURE__ */ Symbol();

/**
 * The key for a value's segment: the value itself, or the segment behind a record. This key and
 * that of a record's layout are symbols, because any string may be a member's name.
 */
export const SEGMENT = /* @__PURE__ */ Symbol();
export const RECORD_LAYOUT = /* @__PURE__ */ Symbol();

/** The key by which a Callback is recognised. */
export const CALLBACK = /* @__PURE__ */ Symbol();

/** The key for a Handle's state, which `arena.own` uses. */
export const HANDLE_STATE = /* @__PURE__ */ Symbol();

/** The instance behind a Runtime. */
export const INSTANCE = /* @__PURE__ */ Symbol();
