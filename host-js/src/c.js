// The `c` namespace: C's types, for layouts and for bound functions.

export { explicitStruct, explicitUnion, sequence, struct, union } from './bind/compounds.js';
export { arena } from './bind/kinds/arena.js';
export { array } from './bind/kinds/array.js';
export { inout, input as in, out } from './bind/kinds/buffer.js';
export { lengthOf } from './bind/kinds/length.js';
export { inoutValue, outValue } from './bind/kinds/out-value.js';
export { segment } from './bind/kinds/segment.js';
export { status } from './bind/kinds/status.js';
export { string } from './bind/kinds/string.js';
export { none as void } from './bind/kinds/void.js';
export { nullable, owned } from './bind/modifiers.js';
export * from './layout/constructors.js';
