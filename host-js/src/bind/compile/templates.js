// The template of each kind, and of each rider by its steps. Neither refers to its own, so that a
// program without the compiler ships none.

import { arenaKind, arenaTemplate } from '../kinds/arena.js';
import { arrayKind, arrayTemplate } from '../kinds/array.js';
import { bufferKind, bufferTemplate } from '../kinds/buffer.js';
import { enumKind, enumTemplate } from '../kinds/enum.js';
import { functionKind, functionTemplate } from '../kinds/function.js';
import { handleKind, handleTemplate } from '../kinds/handle.js';
import { lengthKind, lengthTemplate } from '../kinds/length.js';
import { listKind, listTemplate } from '../kinds/list.js';
import { outArrayKind, outArrayTemplate } from '../kinds/out-array.js';
import { outValueKind, outValueTemplate } from '../kinds/out-value.js';
import { pointerKind, pointerTemplate } from '../kinds/pointer.js';
import { recordKind, recordTemplate } from '../kinds/record.js';
import { scalarKind, scalarTemplate } from '../kinds/scalar.js';
import { segmentKind, segmentTemplate } from '../kinds/segment.js';
import { statusKind, statusTemplate } from '../kinds/status.js';
import { stringKind, stringTemplate } from '../kinds/string.js';
import { structKind, structTemplate } from '../kinds/struct.js';
import { textKind, textTemplate } from '../kinds/text.js';
import { variadicKind, variadicTemplate } from '../kinds/variadic.js';
import { voidKind, voidTemplate } from '../kinds/void.js';
import { checkedSteps, checkedTemplate, nonNullSteps, nonNullTemplate } from '../riders/checked.js';
import { constantSteps, constantTemplate } from '../riders/constant.js';
import { keptSteps, keptTemplate } from '../riders/kept.js';
import { withinSteps, withinTemplate } from '../riders/within.js';

/** @type {() => Map<unknown, import('./writer.js').Template>} */
const listTemplates = () =>
  new Map(
    /** @type {[unknown, import('./writer.js').Template][]} */ ([
      [arenaKind, arenaTemplate],
      [arrayKind, arrayTemplate],
      [bufferKind, bufferTemplate],
      [enumKind, enumTemplate],
      [functionKind, functionTemplate],
      [handleKind, handleTemplate],
      [listKind, listTemplate],
      [outArrayKind, outArrayTemplate],
      [recordKind, recordTemplate],
      [textKind, textTemplate],
      [variadicKind, variadicTemplate],
      [checkedSteps, checkedTemplate],
      [constantSteps, constantTemplate],
      [keptSteps, keptTemplate],
      [nonNullSteps, nonNullTemplate],
      [withinSteps, withinTemplate],
      [lengthKind, lengthTemplate],
      [outValueKind, outValueTemplate],
      [pointerKind, pointerTemplate],
      [scalarKind, scalarTemplate],
      [segmentKind, segmentTemplate],
      [statusKind, statusTemplate],
      [stringKind, stringTemplate],
      [structKind, structTemplate],
      [voidKind, voidTemplate],
    ]),
  );

export const TEMPLATES = /* @__PURE__ */ listTemplates();
