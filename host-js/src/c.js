// The `c` namespace: C's types, for layouts and for bound functions.

export { arena, segment } from './backend/kinds.js';
export {
  explicitStruct,
  explicitUnion,
  sequence,
  struct,
  union,
  when,
} from './bind/compounds.js';
export { array } from './bind/kinds/array.js';
export { inout, input as in, out } from './bind/kinds/buffer.js';
export { context } from './bind/kinds/context.js';
export { cursor } from './bind/kinds/cursor.js';
export { functionPointer as function } from './bind/kinds/function.js';
export { borrowed, consumed, handle } from './bind/kinds/handle.js';
export { id } from './bind/kinds/id.js';
export { lengthOf } from './bind/kinds/length.js';
export { outArray, outText } from './bind/kinds/out-array.js';
export { outHandle } from './bind/kinds/out-handle.js';
export { inoutValue, outValue } from './bind/kinds/out-value.js';
export { record, view } from './bind/kinds/record.js';
export { status } from './bind/kinds/status.js';
export { string } from './bind/kinds/string.js';
export { text } from './bind/kinds/text.js';
export { variadic } from './bind/kinds/variadic.js';
export { none as void } from './bind/kinds/void.js';
export { nullable, owned } from './bind/modifiers.js';
export { checked, nonNull } from './bind/riders/checked.js';
export { constant } from './bind/riders/constant.js';
export { kept } from './bind/riders/kept.js';
export { secret } from './bind/riders/secret.js';
export { within } from './bind/riders/within.js';
export * from './layout/constructors.js';
export { bits } from './members/bits.js';
export { chars } from './members/chars.js';
export { enumeration as enum } from './members/enum.js';
export { flexible } from './members/flexible.js';
export { partial } from './members/groups.js';
