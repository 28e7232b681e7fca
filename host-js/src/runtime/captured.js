// What a hook has seen, which is where `attach` looks for the parts that a module hides.

/**
 * The exports and the imports that each hook has seen.
 * @type {WeakMap<object, Record<string, any>[]>}
 */
export const captured = /* @__PURE__ */ new WeakMap();
