// Each kind's template. A kind does not refer to its own, so that a program without the compiler
// ships none.

import { arenaKind, arenaTemplate } from '../kinds/arena.js';
import { arrayKind, arrayTemplate } from '../kinds/array.js';
import { bufferKind, bufferTemplate } from '../kinds/buffer.js';
import { lengthKind, lengthTemplate } from '../kinds/length.js';
import { outValueKind, outValueTemplate } from '../kinds/out-value.js';
import { pointerKind, pointerTemplate } from '../kinds/pointer.js';
import { scalarKind, scalarTemplate } from '../kinds/scalar.js';
import { segmentKind, segmentTemplate } from '../kinds/segment.js';
import { statusKind, statusTemplate } from '../kinds/status.js';
import { stringKind, stringTemplate } from '../kinds/string.js';
import { structKind, structTemplate } from '../kinds/struct.js';
import { voidKind, voidTemplate } from '../kinds/void.js';

/** @type {() => Map<import('../declaration.js').Kind, import('./writer.js').Template>} */
const listTemplates = () =>
  new Map([
    [arenaKind, arenaTemplate],
    [arrayKind, arrayTemplate],
    [bufferKind, bufferTemplate],
    [lengthKind, lengthTemplate],
    [outValueKind, outValueTemplate],
    [pointerKind, pointerTemplate],
    [scalarKind, scalarTemplate],
    [segmentKind, segmentTemplate],
    [statusKind, statusTemplate],
    [stringKind, stringTemplate],
    [structKind, structTemplate],
    [voidKind, voidTemplate],
  ]);

export const TEMPLATES = /* @__PURE__ */ listTemplates();
