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
import { arrayScalarOf, checkEnough, checkShownSize } from '../buffers.js';
import { codecFor, itemsOf } from '../codec.js';
import { toCount } from '../declaration.js';
import { Handle } from '../handle.js';
import { endLoan } from '../interpret-callback.js';
import { checkArena } from '../kinds/arena.js';
import { checkArrayAt } from '../kinds/array.js';
import { countWritten } from '../kinds/buffer.js';
import { enumCheckOf } from '../kinds/enum.js';
import { addressOfFunction, FunctionParameter } from '../kinds/function.js';
import { Consuming, checkConsumable, tableOf } from '../kinds/handle.js';
import { itemsMakerOf, tableSize } from '../kinds/list.js';
import { trimmerOf } from '../kinds/out-array.js';
import { pointeeOf } from '../kinds/out-value.js';
import { directSegment, isOpenCallback } from '../kinds/pointer.js';
import { checkRecord } from '../kinds/record.js';
import { ON_STACK, refuseScalar } from '../kinds/scalar.js';
import { isKnownToCore } from '../kinds/segment.js';
import { roomForText, roomForTexts, stringSizeIn, writeTexts } from '../kinds/string.js';
import { copyOfList, isObjects, listObjects } from '../objects.js';
import { outputOf } from '../outputs.js';
import { CheckedCall, Errno, failNull } from '../riders/checked.js';
import { checkKeepable, handToKeeper } from '../riders/kept.js';
import { prepareParent } from '../riders/within.js';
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
  endLoan, codecFor, itemsOf, toCount, checkArena,
  checkArrayAt, checkEnough, countWritten, pointeeOf, directSegment,
  isOpenCallback, ON_STACK, refuseScalar, isKnownToCore, roomForText,
  stringSizeIn, outputOf, located, Staging, findFunction,
  Suspension, Handle, tableOf, Consuming, checkConsumable,
  prepareParent, checkKeepable, handToKeeper, Errno, CheckedCall,
  failNull, checkRecord, FunctionParameter, addressOfFunction, trimmerOf,
  itemsMakerOf, tableSize, roomForTexts, writeTexts, enumCheckOf,
  copyOfList,
};
