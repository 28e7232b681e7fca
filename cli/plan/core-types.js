// memseg's own structs, which JavaScript has as a Segment and an Arena wherever they appear.

import { arena, segment } from '../../host-js/src/c.js';
import { remember } from './declared.js';

/** @import { Type, Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */

/**
 * A generated module has the bare layout, since the member of `c` would bring the lowering of calls
 * into a bundle.
 * @type {(source: string, value: unknown) => Declared}
 */
const bare = (source, value) => remember({ source, value, uses: [source] });

/** By the tag of each struct. */
const CORE_TYPES = new Map([
  ['mseg_segment', bare('segmentLayout', segment)],
  ['mseg_arena', bare('arenaLayout', arena)],
]);

/** The declaration of a type that is one of them. @param {Type | undefined} type */
export const coreTypeOf = (type) =>
  type?.kind === 'struct' && type.members ? CORE_TYPES.get(type.name) : undefined;

/** Whether a type is a pointer to one of them. @param {Use} use */
export const pointsToCoreType = ({ type }) =>
  type.kind === 'pointer' && !!coreTypeOf(type.of?.type);

/** Whether a layout is that of one of them. @param {any} layout */
export const isCoreLayout = (layout) => layout === segment || layout === arena;
