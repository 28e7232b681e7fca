// Shortening the library's private property names in the build for browsers. A user's minifier must
// leave every property as it is, and these are a twentieth of what a page ships.

/**
 * No public API, option, generated module or foreign object may use one of these. The `dist` suite checks the
 * first three, and the tests run on this build in each browser.
 */
export const NAMES = `
  _access _active _address _callee _check _copy _elements _end _family _fields _flexible _follow
  _hasPointers _holdFor _isPartial _leaf _life _readOnly _record _recordAt _recordIn _result
  _segment _size _sizeAt _slotIn _split _state _stateOf _target _type _writes accepts accessorsOf
  alignedViews allocateFor argumentCount arrayName arrayOf arrays assemble awaits backend begin
  beginBorrow beginCall block blocks bump bytesTo callbacks carries checkBorrow checkCanFree
  checkIdle children chunks chunksInUse cleanup cleanups consume counts current currentBuffer cursor
  cut dataTo defineMembers delegate describeDamage destroy destructor direct doubts earlier element
  emitAt endBorrow ended ending enter expand explain factory failToAllocate fallback family fillsIn
  final findDamage finish firstNear freed frees fromPool gain given guard handleEnded handleOf
  handler hasGuards hasLength hasLifetime hasNoValue hasRules held hidesValue highHalf holdAll holds
  home into isAsync isBrief isCallback isFilledIn isFreed isGlobal isGone isInUse isItem isJump
  isKept isNullable isOpen isOutValue isOwned isPlain isPointer isQuick isResetting isRunning isSafe
  isSizedByRule isWaiting items keepers kernels label labelOf last lastCut leaveParents leaveTable
  letGo life lifeBehind links listener loan lowering mark mayBeItem mayBeKept mayBeWithin mayThrowOn
  measures near newLife note onError only openAndTake opened operands operation originOf outermost
  output over owner parents parts passed passing pending place placeAt placeWhole places planned
  poll pollBy previous procedure queue quickType recover recovery registerOf registers released
  renew renewAll reopen report reserve restoreStack resultAt resultSize retained retireAliases
  returned riders room saveStack scratch setArena setCounts setUp setWindow setsAt setting shown
  signature site stackEnd stackPointer staged stages staging stepsOf suspending takeViews taken
  takesBytes top tracksArguments unless upcall useStack used usedAt views waited waiters wasWaiting
  watched zeroAhead zeroedTo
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
