// All that emitted code may name, besides what its site holds.

import { writeArena, writeSegment } from '../../backend/structs.js';
import { RECORD_LAYOUT } from '../../base/brands.js';
import { arrayLength, arrayName, arraySet } from '../../base/intrinsics.js';
import { fromWasm, isAddress } from '../../base/pointers.js';
import { refuse, toNumber } from '../../layout/accessors.js';
import {
  bool,
  f32,
  f64,
  i8,
  i16,
  i32,
  i64,
  pointer,
  u8,
  u16,
  u32,
  u64,
} from '../../layout/constructors.js';
import { ArrayOutput, failDetached, viewsMemory, zero } from '../../memory/arrays.js';
import { Life } from '../../memory/life.js';
import { writeString } from '../../module/strings.js';
import { encodedLength } from '../../text/encode.js';
import { arrayScalarOf, checkShownSize } from '../buffers.js';
import { RETURNED } from '../callback.js';
import { Codec, itemsOf } from '../codec.js';
import { toCount } from '../declaration.js';
import { checkArena } from '../kinds/arena.js';
import { checkArrayAt } from '../kinds/array.js';
import { checkEnough, countWritten } from '../kinds/buffer.js';
import { pointeeOf } from '../kinds/out-value.js';
import { directSegment, isOpenCallback } from '../kinds/pointer.js';
import { ON_STACK, refuseScalar } from '../kinds/scalar.js';
import { isKnownToCore } from '../kinds/segment.js';
import { roomForText, stringSizeIn } from '../kinds/string.js';
import { isObjects, listObjects } from '../objects.js';
import { outputOf } from '../outputs.js';
import { located } from '../signature.js';
import { Staging } from '../staging.js';
import { Suspension } from '../suspension.js';
import { findFunction } from '../target.js';

// biome-ignore format: a list
export const support = {
  layouts: { i8, u8, i16, u16, i32, u32, i64, u64, f32, f64, bool, pointer },
  writeArena, writeSegment, RECORD_LAYOUT, arrayName, arrayLength, arraySet,
  fromWasm, isAddress, refuse, toNumber, ArrayOutput,
  failDetached, viewsMemory, zero, Life, writeString,
  encodedLength, arrayScalarOf, checkShownSize, isObjects, listObjects,
  RETURNED, Codec, itemsOf, toCount, checkArena,
  checkArrayAt, checkEnough, countWritten, pointeeOf, directSegment,
  isOpenCallback, ON_STACK, refuseScalar, isKnownToCore, roomForText,
  stringSizeIn, outputOf, located, Staging, findFunction,
  Suspension,
};
