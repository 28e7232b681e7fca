// The `c` namespace: C's types, for layouts and for bound functions.

export * from './bind/index.js';
export * from './layout/index.js';
