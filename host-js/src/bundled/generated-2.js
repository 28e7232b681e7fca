// `memseg/generated/2`: all that a module written by the command imports, besides `memseg/c`. It is for
// those modules alone. Programs store them, so no name may go or change its meaning: see
// docs/architecture.md.

export {
  answerSegment,
  arenaGivenAt,
  checkArena,
  coreFor,
  putArena,
  putSegment,
  segmentGivenAt,
  takeSegment,
} from '../backend/crossing.js';
export { RECORD_LAYOUT } from '../base/brands.js';
export { F32, F64, I8, I16, I32, I64, U8, U16, U32, U64 } from '../base/scalars.js';
export { published } from '../bind/published.js';
export { givenCount, lentBufferAt, lentLife } from '../callbacks/lent.js';
export { functionParameter, takeFunction } from '../callbacks/parameter.js';
export { callbackPool } from '../callbacks/pool.js';
export {
  beginCallback,
  callbackFailed,
  checkAnswer,
  checkPending,
  endCallback,
  handlerOf,
  resultAt,
} from '../callbacks/upcall.js';
export { callAsyncHandler, WAITED } from '../callbacks/waited.js';
export { arrayAt, freeFunction, freeOwned, valuesAt } from '../calls/arrays.js';
export {
  callWaiting,
  endWait,
  joinQueue,
  startTurn,
  suspendable,
  waitTurn,
} from '../calls/async.js';
export {
  copyBack,
  elementOf,
  placeBuffer,
  zeroBuffer,
} from '../calls/buffers.js';
export {
  beginAnew,
  beginBrief,
  beginCall,
  caught,
  endBrief,
  endCall,
  endScalars,
  RESULT,
  trapped,
} from '../calls/call.js';
export { dataOf, putVariadic, takeCell } from '../calls/cells.js';
export {
  answerStatus,
  checkNonNull,
  checkResult,
  checkStatus,
  clearErrno,
  errnoOf,
  statusOf,
  takeErrno,
} from '../calls/checked.js';
export * from '../calls/flags.js';
export {
  answerHandle,
  checkConsumable,
  consume,
  handleAt,
  handleType,
  ownedChildAt,
  ownedHandleAt,
  takeConsumed,
  takeHandle,
} from '../calls/handles.js';
export { announceOutput, refreshInput, rewriteObjects, watchInput } from '../calls/hazards.js';
export {
  planObjects,
  planStruct,
  readerOf,
  replanObjects,
  storePlanned,
  writerOf,
} from '../calls/layouts.js';
export { checkKeepable, checkParent, handToKeeper, parentOf } from '../calls/lifetimes.js';
export {
  checkCountOf,
  checkShownSizeOf,
  collectItems,
  eachItem,
  listAt,
  placeItems,
  placeList,
  takeList,
} from '../calls/lists.js';
export {
  assignMembers,
  assignObjects,
  listObjects,
  readObjects,
  takeObjects,
} from '../calls/objects.js';
export { checkPointer, takePointer } from '../calls/pointers.js';
export { recordAt, takeRecord, viewAt } from '../calls/records.js';
export {
  checkBool,
  checkF32,
  checkF64,
  checkI8,
  checkI16,
  checkI32,
  checkI64,
  checkU8,
  checkU16,
  checkU32,
  checkU64,
  toBigInt,
  toBool,
  toF32,
  toI8,
  toI16,
  toI32,
  toU8,
  toU16,
  toU32,
  toU64,
} from '../calls/scalars.js';
export {
  checkEnough,
  checkShownSize,
  countBy,
  countWritten,
  shownAfter,
} from '../calls/sizes.js';
export { placeString, stringAt, takeString } from '../calls/strings.js';
export {
  addressMember,
  copyRecord,
  placeStruct,
  reinterpret,
  takeStruct,
  valueAt,
  zeroPadding,
} from '../calls/structs.js';
export { boundFunctionAt, pointerType } from '../calls/target.js';
export { placeText, takeText, terminatedTextAt, textAt, textForm } from '../calls/texts.js';
export {
  countOf,
  noteRepeats,
  placeArray,
  returnArray,
  takeArray,
  zeroArray,
} from '../calls/usual.js';
export { debugging } from '../debug/debugger.js';
export { openAttached, openModule, openModuleSync } from '../generated/entry.js';
export * from '../generated/exports.js';
export { ofTypes, renamed } from '../generated/find.js';
export { inlined } from '../generated/open.js';
export { checksNamed } from '../generated/options.js';
export { launchImporting } from '../generated/plain.js';
export {
  boolMember,
  f32Member,
  f64Member,
  i8Member,
  i16Member,
  i32Member,
  i64Member,
  sequenceMember,
  structMember,
  u8Member,
  u16Member,
  u32Member,
  u64Member,
} from '../layout/member-checks.js';
export { bufferMember } from '../members/buffer-member.js';
export { sequenceOf, structAt } from '../members/groups.js';
export { handleMember } from '../members/handle-member.js';
export { lengthMember } from '../members/length.js';
export { textMember } from '../members/text-member.js';
export { attach } from '../runtime/attach.js';
export { launchCore, launchShared } from '../runtime/launch.js';
export { wasiImports } from '../runtime/wasi.js';
