// Shortening the library's private property names in the build for browsers. A user's minifier must
// leave every property as it is, and these are a twentieth of what a page ships.

/**
 * No public API, option, generated module or foreign object may use one of these. `package-dist` checks the
 * first three, and the tests run on this build in each browser. The first 26 names are the most frequent,
 * and get one letter each.
 */
export const NAMES = `
  _address _life _size arrayName bytesTo earlier element ended enter given held holds isOwned
  isQuick label last life mark parts pending previous recovery scratch site taken views

  _access _active _callee _check _copy _elements _end _family _fields _flexible _follow _hasPointers
  _holdFor _isPartial _leaf _readOnly _record _recordAt _recordIn _result _segment _sizeAt _slotIn
  _split _state _stateOf _target _type _writes accepts accessorsOf afterCall alignedViews
  allocateFor arrayOf arrays assemble asyncify awaits backend begin beginBorrow beginCall block
  blocks bump callbacks carries checkBorrow checkCanFree checkIdle children chunks chunksInUse
  cleanup cleanups consume corruption counts current currentBuffer cursor cut dataTo defineMembers
  delegate describeDamage destroy destructor direct doubts dropStale emit emitAt endBorrow ending
  endings expand explain factory failToAllocate fallback family fillsIn final findDamage finish
  firstNear freed frees fromPool gain glue guard guardsAround guardSize handleEnded handleOf handler
  hasGuards hasLength hasLifetime hasNoValue hasRules hidesValue highHalf history holdAll home into
  isAsync isBrief isCallback isFilledIn isFreed isGlobal isGone isInUse isItem isJump isKept
  isNullable isOpen isOutValue isPlain isPointer isResetting isRunning isSafe isSizedByRule
  isWaiting items keepers kernels labelOf lastCut leaveParents leaveTable letGo lifeBehind limit
  links listener loan lowering mayBeItem mayBeKept mayBeWithin mayThrowOn measures near newLife note
  onError only openAndTake opened operands operation originOf outermost output over owner parents
  passed passing place placeAt places placeWhole planned poison poll pollBy procedure queue
  quickType readAhead recover registerOf registers released renew renewAll reopen report reserve
  restoreStack resultAt resultSize retained retireAliases returned riders room saveStack setArena
  setsAt setting setUp setWindow shown signature stackEnd stackPointer stackRestore stackSave staged
  stages staging stepsOf suspending takesBytes takeViews top tracksArguments unless upcall used
  usedAt useStack waited waiters wasWaiting watched zeroAhead zeroedTo
`
  .trim()
  .split(/\s+/);

const CAPITALS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Names such as `A` and `Ab`, which no other property has. */
const SHORT = ['', ...'abcdefghijklmnop'].flatMap((second) =>
  CAPITALS.map((first) => first + second),
);

export const shortenPrivateNames = {
  name: 'private names',
  async renderChunk(code, { fileName }) {
    const { transform } = await import('esbuild');
    const mangleProps = new RegExp(`^(${NAMES.join('|')})$`);
    const options = { sourcefile: fileName, sourcemap: 'external', mangleQuoted: true };
    const mangleCache = Object.fromEntries(NAMES.map((name, i) => [name, SHORT[i]]));
    return transform(code, { ...options, mangleProps, mangleCache });
  },
};
