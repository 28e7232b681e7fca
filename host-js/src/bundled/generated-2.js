// `memseg/generated/2`: everything that a generated module imports, besides `memseg/c`. It is only
// for those modules. Programs store them, so no name may be removed or change its meaning: see
// docs/architecture.md.

export {
  assignValues,
  lentValuesAt,
  planValues,
  replanValues,
  takeValue,
  takeValues,
} from '../backend/arrays.js';
export {
  answerSegment,
  arenaGivenAt,
  checkArena,
  checkSingle,
  coreFor,
  putArena,
  putSegment,
  segmentGivenAt,
  takeSegment,
} from '../backend/crossing.js';
export { listMember } from '../backend/list-member.js';
export { arenaLayout, segmentLayout } from '../backend/members.js';
export { RECORD_LAYOUT } from '../base/brands.js';
export {
  F32,
  F64,
  I8,
  I16,
  I32,
  I64,
  isBool,
  isI8,
  isI16,
  isI32,
  isI64,
  isObject,
  isU8,
  isU16,
  isU32,
  isU64,
  U8,
  U16,
  U32,
  U64,
} from '../base/scalars.js';
export { published } from '../bind/published.js';
export { answerString } from '../callbacks/answers.js';
export { endLoan, givenCount, lentBufferAt, lentLife } from '../callbacks/lent.js';
export { functionParameter, takeFunction } from '../callbacks/parameter.js';
export { callbackPool } from '../callbacks/pool.js';
export {
  beginCallback,
  callbackFailed,
  checkAnswer,
  endCallback,
  handlerOf,
  resultAt,
} from '../callbacks/upcall.js';
export { resumeCallback, WAITED, waitedFailed } from '../callbacks/waited.js';
export { partOfArgument } from '../calls/aliases.js';
export { arrayAt, freeFunction, freeOwned, valuesAt } from '../calls/arrays.js';
export {
  callWaiting,
  endWait,
  joinQueue,
  startTurn,
  suspendable,
  waitTurn,
} from '../calls/async.js';
export { beginBrief, briefCallOf, endBrief, failed } from '../calls/brief.js';
export {
  copyBack,
  elementOf,
  placeBuffer,
  zeroBuffer,
} from '../calls/buffers.js';
export {
  beginCall,
  callOf,
  caught,
  endCall,
  newCall,
  RESULT,
  takeAllAsArguments,
  trapped,
} from '../calls/call.js';
export { dataOf, placeWord, putVariadic, takeCell, takeCells, takeFixed } from '../calls/cells.js';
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
export { cursorMoved } from '../calls/cursors.js';
export {
  ALONE,
  CONSUMED,
  COUNTED,
  FREES,
  KEPT,
  MEASURED,
  NULLABLE,
  READS,
  SIZED,
  UNCLAIMED,
  WRITES,
} from '../calls/flags.js';
export { checkLength, closeDestroyed } from '../calls/guesses.js';
export { halvesOf } from '../calls/halves.js';
export {
  addressOf,
  answerHandle,
  checkConsumable,
  checkNotFreed,
  consume,
  handleAt,
  handleType,
  holdHandle,
  ownedChildAt,
  ownedHandleAt,
  releaseHandle,
  takeHandle,
} from '../calls/handles.js';
export { announceOutput, refreshInput, rewriteObjects, watchInput } from '../calls/hazards.js';
export { borrowedId, idDestructor, idOf, idType, ownedId } from '../calls/ids.js';
export {
  planObjects,
  planStruct,
  readerOf,
  replanObjects,
  resultReader,
  storePlanned,
  writerOf,
} from '../calls/layouts.js';
export { returnMembers } from '../calls/lent-members.js';
export {
  bequeath,
  checkKeepable,
  checkParent,
  handToKeeper,
  parentOf,
  tieToParent,
} from '../calls/lifetimes.js';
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
export { abandonIfFailed, errorCount, madeAddress, madeHandle, placeMade } from '../calls/made.js';
export { memberSize } from '../calls/member-sizes.js';
export {
  assignMembers,
  assignObjects,
  listObjects,
  placeObjects,
  readObjects,
  takeObjects,
} from '../calls/objects.js';
export { checkPointer, takePointer } from '../calls/pointers.js';
export { lent, recordAt, takeRecord, viewAt } from '../calls/records.js';
export { endWithArgument, inside } from '../calls/results.js';
export { resumable } from '../calls/resumable.js';
export { placeLasting, reclaim, reclaimLater, takeLasting } from '../calls/retained.js';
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
  toU8,
  toU16,
  toU32,
  toU64,
} from '../calls/scalars.js';
export { wipeCell, wipeCopy } from '../calls/secrets.js';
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
export { takeUntyped } from '../calls/untyped.js';
export {
  countOf,
  noteRepeats,
  placeArray,
  returnArray,
  takeArray,
  takeElements,
  zeroArray,
} from '../calls/usual.js';
export { debugging } from '../debug/debugger.js';
export { onFirstRead } from '../generated/bindings.js';
export { openAttached, openModule, openModuleSync } from '../generated/entry.js';
export * from '../generated/exports.js';
export { withExterns } from '../generated/externs.js';
export { ofTypes, renamed } from '../generated/find.js';
export { forLibc, withLibc } from '../generated/libc.js';
export { inlined } from '../generated/open.js';
export { checksNamed } from '../generated/options.js';
export { launchImporting } from '../generated/plain.js';
export { withVariables } from '../generated/variables.js';
export { makeCollected } from '../handles/collected.js';
export { refuseMember, sequenceMember } from '../layout/member-checks.js';
export { bufferMember } from '../members/buffer-member.js';
export { contextMember } from '../members/context-member.js';
export { functionMember } from '../members/function-member.js';
export { sequenceOf, structAt } from '../members/groups.js';
export { handleMember } from '../members/handle-member.js';
export { idMember } from '../members/id-member.js';
export { lengthMember } from '../members/length.js';
export { pointerMember } from '../members/pointer-member.js';
export { sizedMember } from '../members/sized-member.js';
export { textMember } from '../members/text-member.js';
export { untypedByte } from '../members/untyped.js';
export { whenMember } from '../members/when.js';
export { attach } from '../runtime/attach.js';
export { launchCore, launchShared } from '../runtime/launch.js';
export { wasiImports } from '../runtime/wasi.js';
