// memseg's own structs, which appear in JavaScript as a Segment and an Arena wherever C uses them.

import { arena, segment } from '../../host-js/src/c.js';
import { remember } from './declared.js';

/** @import { Type, Use } from '../read/types.js' */
/** @import { Declared } from './declared.js' */

/**
 * A generated module uses the bare layout, because the one in `c` would pull the lowering of calls
 * into a bundle.
 * @type {(source: string, value: unknown) => Declared}
 */
const bare = (source, value) => remember({ source, value, uses: [source] });

/** By the tag of each struct. */
const CORE_TYPES = new Map([
  ['mseg_segment', bare('segmentLayout', segment)],
  ['mseg_arena', bare('arenaLayout', arena)],
]);

/**
 * The declaration for a type, if it is mseg_segment or mseg_arena.
 * @param {Type | undefined} type
 */
export const coreTypeOf = (type) =>
  type?.kind === 'struct' && type.members ? CORE_TYPES.get(type.name) : undefined;

/** Whether a type is a pointer to mseg_segment or mseg_arena. @param {Use} use */
export const pointsToCoreType = ({ type }) =>
  type.kind === 'pointer' && !!coreTypeOf(type.of?.type);

/** Whether a layout is that of mseg_segment or mseg_arena. @param {any} layout */
export const isCoreLayout = (layout) => layout === segment || layout === arena;
